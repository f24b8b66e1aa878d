"""Rules 2.1, 4.2 and 4.3: a new turn, who plays first in it, and who plays next."""

from collections.abc import Iterable

from pbem.api import YesNo, text
from pbem.games.hannibal.actions import DONE, Do, Done
from pbem.games.hannibal.components import CAMPAIGNS, CARTHAGE, ENEMY, NAVAL_VICTORY, ROME
from pbem.games.hannibal.decisions.base import DECLINE, BaseDecision, YesOrNo
from pbem.games.hannibal.orders.grammar import deed
from pbem.games.hannibal.rules import cards
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Operation, Play, Position, Step
from pbem.games.hannibal.view import View

#: The note on Rome's first card when it has claimed the first play.
OPENING = "opening"

GO_FIRST = deed("go first", text("Play first."))
GO_SECOND = deed(
    "go second",
    text("Let Rome play first."),
    actions=lambda view, order: [DONE if view.asked == "claim" else Do("go second")],
)
PLAYING_FIRST = YesNo("go first", text("play first in a turn"), opposites=("go second",))


@RUNNER.procedure("new_turn")
def new_turn(play: Play, step: Step) -> None:
    """Rule 2.1. The step of the first turn may name a side, and its adjustments (rule 15)."""
    state = play.state
    state.turn += 1
    state.plays, state.marched, state.clashes = {}, {}, ()
    state.effects = tuple(card for card in state.effects if card != NAVAL_VICTORY)
    play.tell("turn", "", turn=state.turn)
    cards.reshuffle_if_due(play)
    play.then(Step("deal"), Step("initiative"))
    if state.turn > 1:
        play.then(Step("reinforcement"))
    elif step.n:
        play.then(Step("adjust", step.side, n=step.n))


@RUNNER.procedure("initiative")
def initiative(play: Play, step: Step) -> None:
    state = play.state
    may_open = not state.tutorial or state.scenario.rome_may_open
    if may_open and any(state.might_hold(ROME, card) for card in CAMPAIGNS):
        play.then(Step("claim", ROME))
    else:
        _carthage_decides(play)


def _carthage_decides(play: Play) -> None:
    play.then(Step("next_card" if play.state.tutorial else "first", CARTHAGE))


@RUNNER.decision("claim", rule="4.2")
class Claiming(YesOrNo):
    prompt = text("Say whether you go first, with a Campaign card.")
    forms = (GO_FIRST, GO_SECOND, DECLINE)
    standing = (PLAYING_FIRST,)
    always_asked = True

    def check(self, position: View, step: Step, action: Do | Done) -> None:
        super().check(position, step, action)
        if action != DONE and not any(card in CAMPAIGNS for card in position.hands[ROME]):
            raise refusal(text("Rome goes first only with a Campaign card"), self.rule, text("say 'pass'"))

    def apply(self, play: Play, step: Step, action: Do | Done) -> None:
        if action == DONE:
            _carthage_decides(play)
        else:
            play.tell("first", ROME, first=ROME)
            play.then(Step("next_card", ROME, note=OPENING))

    def spell(self, view: View, action: Do | Done) -> str:
        return "go second" if action == DONE else "go first"


@RUNNER.decision("first", rule="4.2")
class ChoosingFirst(BaseDecision[Do]):
    prompt = text("Say who plays first.")
    forms = (GO_FIRST, GO_SECOND)
    standing = (PLAYING_FIRST,)
    yes_and_no = GO_FIRST.action, GO_SECOND.action

    def options(self, position: Position, step: Step) -> Iterable[Do]:
        return Do("go first"), Do("go second")

    def apply(self, play: Play, step: Step, action: Do) -> None:
        first = CARTHAGE if action.deed == "go first" else ROME
        play.tell("first", CARTHAGE, first=first)
        play.then(Step("next_card", first))


@RUNNER.procedure("next_card")
def next_card(play: Play, step: Step) -> None:
    """Rule 4.3."""
    state = play.state
    state.operation = None
    for side in (step.side, ENEMY[step.side]):
        if state.held(side):
            state.operation = Operation(side)
            state.plays[side] = state.plays.get(side, 0) + 1
            play.then(Step("card", side, note=step.note), Step("next_card", ENEMY[side]))
            return
    play.then(Step("winter"), Step("isolation"), Step("victory_check"))
