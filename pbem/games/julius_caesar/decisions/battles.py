"""Rule 7.1: Player 1 chooses the next battle."""

from collections.abc import Iterable

from pbem.api import Cited, Plans, Words, text
from pbem.games.julius_caesar.actions import Fight
from pbem.games.julius_caesar.components import SIDES
from pbem.games.julius_caesar.decisions.base import BaseDecision
from pbem.games.julius_caesar.names import WORDING
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.orders.lexicon import read_place, read_places
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction, first_of
from pbem.games.julius_caesar.rules.battles import begin_round
from pbem.games.julius_caesar.rules.runner import RUNNER, choose_from
from pbem.games.julius_caesar.state import Play, State
from pbem.games.julius_caesar.steps import Battle, BattlePhase, Phase
from pbem.games.julius_caesar.view import View

_BEST, _WORST = "best odds first", "worst odds first"


class _BattleOrderTopic(BaseTopic):
    name, openings = "battle", ("battles", "battle")
    asked_as, link = "battle order", "at"
    samples = ("always battles at Rome, Genua, then best odds first", f"always battles {_BEST}")
    says = WORDING["on the next battle"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        words.take("at")
        names = () if words.sees("best", "worst") else read_places(words)
        if odds := words.take("best", "worst"):
            names += (_BEST if odds == "best" else _WORST,)
        words.take("odds")
        words.take("first")
        return Instruction("battles", names)


@RUNNER.decision(BattlePhase.kind, rule="7.1")
class ChoosingBattle(BaseDecision[BattlePhase, Fight]):
    prompt = text("Choose the next battle.")
    pattern = "battle at {place}"
    example, says = "battle at Rome", text("Fight the battle at {place} next.")
    phase = Phase.BATTLE
    standing = (_BattleOrderTopic(),)

    def read(self, words: Words) -> list[Order]:
        orders: list[Order] = []
        while not orders or (words and not words.take("first")):
            words.take("at", "on", "in", "to")
            orders.append(Order("battle", place=read_place(words)))
        return orders

    def arises(self, state: State, step: BattlePhase) -> bool:
        return bool(state.contests)

    def options(self, view: View, step: BattlePhase) -> Iterable[Fight]:
        return map(Fight, sorted(view.contests))

    def check(self, view: View, step: BattlePhase, action: Fight) -> None:
        if action.place not in view.contests:
            why = text("there is no battle at {place}", place=action.place)
            raise self.refusal(why, choose_from(sorted(view.contests)))

    def apply(self, play: Play, step: BattlePhase, action: Fight) -> None:
        state, place = play.state, action.place
        for block in state.blocks.values():
            # Else these marks would tell hidden blocks apart as they leave the field.
            block.moved, block.came_from = False, None
        state.steps.append(Battle(step.side, place))
        contest = state.contests[place]
        reserves = {side: len(state.at(place, side)) - len(state.on_field(place, side)) for side in SIDES}
        play.tell(
            "battle", place=place, attacker=contest.attacker, surprise=contest.surprise, reserves=reserves
        )
        begin_round(play, place, 1, state.on_field(place))

    def is_due(self, view: View, order: Order) -> bool:
        return order.place in view.contests

    def follow(self, view: View, plans: Plans) -> Cited:
        def odds(place: str) -> float:
            return view.count(place, view.side) / view.count(place, view.enemy)

        wish, line = self.standing[0].instruction(plans)
        places = [place for place in wish.names if place in view.contests]
        if wish.names[-1] in (_BEST, _WORST):
            places += sorted(sorted(view.contests), key=odds, reverse=_BEST in wish.names)
        return first_of(map(Fight, places), line)
