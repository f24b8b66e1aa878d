"""Rules 13.1 and 2.3: which CUs are lost, and which PCs are given up."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from pbem.api import Cited, Plans, Preference, Term, Unanswered, Words, counted, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Lose, Remove
from pbem.games.hannibal.decisions.base import BaseDecision, place_preference
from pbem.games.hannibal.orders import lexicon, safeguards
from pbem.games.hannibal.orders.grammar import Order, counted_noun, read_each
from pbem.games.hannibal.rules import attrition, campaigns, forces, prospects, victory
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops
from pbem.games.hannibal.view import View

#: The causes that strike only the troops on the march.
_ON_THE_WAY = (box.PASS, box.ALPS, "storm", "ambush")
#: The orders that may count on one's own PC in the space that they name.
_NEED_A_PC = ("raise", "target", "retreat", "post")
_IN_BATTLE = ("casualties", "rout")


def _ways_to_lose(position: Position, step: Step) -> list[Lose]:
    """Rule 12.7: the owner also shares out losses between a sortie and the army that it joined."""
    battle = position.battle
    sortie = battle.sortie.cus if battle and step.note in _IN_BATTLE and step.side == battle.aggressor else 0
    return [
        Lose(elephants, sortied)
        for elephants in range(step.least, min(step.n, step.troops.elephants) + 1)
        for sortied in range(max(step.n - (step.troops.cus - sortie), 0), min(step.n, sortie) + 1)
    ]


@RUNNER.procedure("suffer")
def suffer(play: Play, step: Step) -> None:
    first, *others = _ways_to_lose(play.state, step)
    if others:
        play.then(replace(step, kind="losses"))
    elif step.n:
        Losing().apply(play, step, first)


def _read_elephants(words: Words) -> str:
    words.expect(*lexicon.ELEPHANTS, example="always lose infantry")
    return "elephants"


@RUNNER.decision("losses", rule="13.1")
class Losing(BaseDecision[Lose]):
    prompt = text("CUs lost in {space}: {n}. Say which.")
    pattern = "lose"
    standing = (
        Preference(
            "lose",
            text("choose the CUs to lose"),
            {"infantry": text("elephants last"), "elephants": text("elephants first")},
            Term("elephants", _read_elephants),
        ),
    )

    def read(self, words: Words) -> Order:
        example, counts = "lose 1 elephant", dict[str, Any]()
        while words or not counts:
            count = 0 if words.take("no") else words.number(example)
            word = words.expect(*lexicon.ELEPHANTS, "sortied", example=example)
            counts["sortied" if word == "sortied" else "elephants"] = count
        return Order("lose", **counts)

    def meant(self, view: View, order: Order) -> Lose:
        return Lose(order.elephants, order.sortied)

    def spell(self, view: View, action: Lose) -> str:
        return self.spell_order(action)

    def spell_order(self, lost: Lose | Order) -> str:
        line = f"lose {counted_noun(lost.elephants, 'elephant')}"
        return f"{line}, {lost.sortied} sortied" if lost.sortied else line

    def options(self, position: Position, step: Step) -> Iterable[Lose]:
        return _ways_to_lose(position, step)

    def check(self, position: View, step: Step, action: Lose) -> None:
        if action.elephants < step.least:
            raise refusal(text("at least {n} of these losses must be elephants", n=step.least), self.rule)
        super().check(position, step, action)

    def apply(self, play: Play, step: Step, action: Lose) -> None:
        state, side, lost = play.state, step.side, Troops(step.n, action.elephants)
        on_the_way = step.note in _ON_THE_WAY
        inside = (
            state.is_inside(state.mover.party.commander, step.space)
            if on_the_way
            else not state.field(side, step.space).cus
        )
        forces.take(state, side, step.space, lost, inside)
        play.tell("loss", side, space=step.space, troops=lost)
        campaigns.strike_off(state, side, step.space, lost)
        if on_the_way:
            state.mover.party -= lost
        if battle := state.battle:
            battle.lost[side] = battle.lost.get(side, 0) + step.n
            battle.sortie -= Troops(action.sortied)
        else:
            forces.open_gates(play, step.space)

    def follow(self, view: View, plans: Plans) -> Cited:
        (wish, line), ways = plans.wish(self.standing[0]), self.shown(view)
        return [(ways[0] if wish.names[0] == "infantry" else ways[-1], line)]


@RUNNER.decision("remove", rule="2.3")
class Removing(BaseDecision[Remove]):
    prompt = counted("Give up {n} plain PC.", "Give up {n} plain PCs.", 0)
    pattern, says = "remove {space:place}", text("Give up your PC in {space}.")
    standing = (
        place_preference(
            "remove", text("choose the PCs to give up"), {"cheapest": text("those that matter least")}
        ),
    )
    is_routine = True

    def read(self, words: Words) -> Iterator[Order]:
        return read_each("remove", words)

    def arises(self, position: Position, step: Step) -> bool:
        return step.n > 0

    def options(self, position: Position, step: Step) -> Iterable[Remove]:
        return map(Remove, sorted(position.plain_pcs(step.side)))

    def check(self, position: Position, step: Step, action: Remove) -> None:
        if position.pcs.get(action.space) != step.side or not position.is_plain(action.space):
            why = text("you have no plain PC in {space}", space=action.space)
            raise refusal(why, self.rule, text("cities and tribes cannot be given up"))

    def apply(self, play: Play, step: Step, action: Remove) -> None:
        del play.state.pcs[action.space]
        play.tell("removed", step.side, spaces=[action.space])
        play.then(replace(step, n=step.n - 1))

    def follow(self, view: View, plans: Plans) -> Cited:
        lasting = attrition.supplied(view, view.side)
        spaces = sorted(view.plain_pcs(view.side), key=lambda s: (s in lasting, _worth(view, s), s))
        if plans.is_from_plan(plans.wish(self.standing[0])[1]):
            spaces = _least_harmful_first(view, plans, spaces)
        return plans.preferred(self.standing[0], [(space, Remove(space)) for space in spaces])


def _least_harmful_first(view: View, plans: Plans, spaces: list[str]) -> list[str]:
    """Put last the PCs that a win, a province or an order ahead needs. Raises Unanswered if one must go."""
    side, camps = view.side, view.generals(view.side)
    named = {
        camps.get(order.space, order.space) for order in plans.standing.ahead if order.verb in _NEED_A_PC
    }
    provinces = len(prospects.after_isolation(view).provinces(side))

    def harm(space: str) -> tuple[bool, int, bool]:
        without = replace(view, pcs={at: owner for at, owner in view.pcs.items() if at != space})
        loses_italia = victory.has_italia(view) and not victory.has_italia(without)
        return (
            loses_italia,
            provinces - len(prospects.after_isolation(view, space).provinces(side)),
            space in named,
        )

    harms = {space: harm(space) for space in spaces}
    _, lost, is_named = min(harms.values())
    spare = len(spaces) - view.step.n - prospects.provinces_behind(view, side)
    is_decisive = view.step.note != "provinces" and (prospects.is_last_turn(view) or spare < view.step.n)
    if lost and is_decisive and not plans.just_heard:
        raise Unanswered(
            safeguards.left_to_player(text("you must give up a province, which may decide the war"))
        )
    if is_named and not plans.just_heard:
        raise Unanswered(safeguards.left_to_player(text("the cheapest PC is one that an order ahead needs")))
    return sorted(spaces, key=harms.__getitem__)


def _worth(view: View, space: str) -> tuple[bool, bool, int, bool, bool]:
    """Rate one's own PC. The cheapest costs no province, bears no troops, and has most to spare."""
    side, province = view.side, box.PROVINCE_OF[space]
    spare = view.share(side, province) - len(box.MEMBERS[province]) // 2 - 1
    counts = not box.PROVINCES[province].minor
    safety = spare + 1 - 2 * (box.REGION_OF[space] == box.ITALIA)
    return (
        counts and spare == 0,
        bool(view.force(side, space)),
        -safety if counts else -9,
        space in box.PORTS,
        counts,
    )
