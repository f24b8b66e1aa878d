"""Rule 7.3, Mars and Neptune: what an attacker declares once his moves are made."""

from collections.abc import Iterable, Iterator, Mapping

from pbem.api import Cited, Plans, Words, ambiguous, text
from pbem.games.julius_caesar.actions import MainAttack, Surprise
from pbem.games.julius_caesar.decisions.base import BaseDecision
from pbem.games.julius_caesar.names import WORDING
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.orders.lexicon import read_places
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction, first_of
from pbem.games.julius_caesar.rules.runner import RUNNER, choose_from, refusal
from pbem.games.julius_caesar.state import Contest, Play, State
from pbem.games.julius_caesar.steps import MainAttacks, Phase, SurpriseAttack
from pbem.games.julius_caesar.view import View

SURPRISE_EVENTS = ("Mars", "Neptune")


def attacks_by(side: str, contests: Mapping[str, Contest]) -> list[str]:
    return [
        place for place, contest in contests.items() if contest.attacker == side and contest.entries[side]
    ]


def _undeclared(side: str, contests: Mapping[str, Contest]) -> list[str]:
    return [place for place in attacks_by(side, contests) if contests[place].main is None]


def _check_attacking(place: str, places: list[str], rule: str) -> None:
    if place not in places:
        raise refusal(
            text("you have no attack on {place} to declare", place=place), rule, choose_from(places)
        )


def _attacks_meant(view: View, order: Order) -> list[str]:
    """List the undeclared attacks that an order could be for."""
    places = _undeclared(view.side, view.contests)
    if order.place:
        return [place for place in places if place == order.place]
    return [place for place in places if order.origin in view.contests[place].entries[view.side]]


class _MainAttackTopic(BaseTopic):
    name, openings = "main_attack", ("main attack",)
    asked_as, link = "main attack", "from"
    samples = ("always main attack strongest",)
    limits = ("place",)
    says = WORDING["on the main attack"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        if not words.take("from"):
            words.expect("strongest", example=self.samples[0])
            return Instruction("main attack strongest")
        origins = read_places(words)
        return Instruction(phrase, (*origins, "strongest") if words.take("strongest") else origins)


@RUNNER.decision(MainAttacks.kind, rule="7.3")
class ChoosingMainAttack(BaseDecision[MainAttacks, MainAttack]):
    prompt = text("Name your main attack.")
    pattern = "(main attack) [(on|at|) {place}] from {origin}"
    example, says = "main attack on Rome from Genua", text("Make the main attack on {place} from {origin}.")
    phase = Phase.COMMAND
    standing = (_MainAttackTopic(),)

    def meant(self, view: View, order: Order) -> list[MainAttack]:
        places = _attacks_meant(view, order) or [order.place or _undeclared(view.side, view.contests)[0]]
        if len(places) > 1:
            raise ambiguous(f"from {order.origin}", places)
        return [MainAttack(places[0], order.origin)]

    def arises(self, state: State, step: MainAttacks) -> bool:
        return bool(_undeclared(step.side, state.contests))

    def options(self, view: View, step: MainAttacks) -> Iterator[MainAttack]:
        for place, contest in view.contests.items():
            yield from (MainAttack(place, origin) for origin in contest.entries[step.side])

    def forced(self, view: View, step: MainAttacks) -> MainAttack | None:
        for place in _undeclared(step.side, view.contests):
            if len(origins := view.contests[place].entries[step.side]) == 1:
                return MainAttack(place, origins[0])
        return None

    def check(self, view: View, step: MainAttacks, action: MainAttack) -> None:
        place, origin = action.place, action.origin
        _check_attacking(place, _undeclared(step.side, view.contests), self.rule)
        if origin not in (entries := view.contests[place].entries[step.side]):
            why = text("none of your blocks entered {place} from {origin}", place=place, origin=origin)
            raise self.refusal(why, choose_from(entries))

    def apply(self, play: Play, step: MainAttacks, action: MainAttack) -> None:
        state = play.state
        state.contests[action.place].main = action.origin
        attackers = [state.blocks[name] for name in state.at(action.place, step.side)]
        for block in attackers:
            block.reserve = block.came_from != action.origin
        reserves = sum(block.reserve for block in attackers)
        play.tell("main_attack", side=step.side, place=action.place, origin=action.origin, reserves=reserves)

    def is_due(self, view: View, order: Order) -> bool:
        return bool(_attacks_meant(view, order))

    def follow(self, view: View, plans: Plans) -> Cited:
        place = _undeclared(view.side, view.contests)[0]
        wish, line = self.standing[0].instruction(plans, place)

        def strength(origin: str) -> int:
            blocks = [view.blocks[name] for name in view.own_at(place)]
            return sum(block.strength for block in blocks if block.came_from == origin)

        entries = sorted(view.contests[place].entries[view.side], key=strength, reverse=True)
        wanted = wish.names or ("strongest",)
        origins = [entry for name in wanted for entry in entries if name in (entry, "strongest")]
        return first_of((MainAttack(place, origin) for origin in origins), line)


@RUNNER.decision(SurpriseAttack.kind, rule="Mars, Neptune")
class Surprising(BaseDecision[SurpriseAttack, Surprise]):
    prompt = text("Name the battle in which you surprise the enemy.")
    pattern = "surprise (at|on|in|to|) {place}"
    example, says = "surprise at Rome", text("Surprise the enemy at {place}.")
    phase = Phase.COMMAND
    keeps_step = False

    def options(self, view: View, step: SurpriseAttack) -> Iterable[Surprise]:
        return map(Surprise, view.contests)

    def check(self, view: View, step: SurpriseAttack, action: Surprise) -> None:
        _check_attacking(action.place, attacks_by(step.side, view.contests), self.rule)

    def apply(self, play: Play, step: SurpriseAttack, action: Surprise) -> None:
        play.state.contests[action.place].surprise = True
        play.tell("surprise", side=step.side, place=action.place)
