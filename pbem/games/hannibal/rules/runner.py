"""The registry of Hannibal's steps."""

from typing import Any

from pbem.api import IllegalOrder, StepRunner, Text, imaginary_dice, text
from pbem.games.hannibal.actions import Action
from pbem.games.hannibal.state import Play, Step
from pbem.games.hannibal.view import View, imagine, view_of

RUNNER: StepRunner[Play, Step, Any] = StepRunner()
#: The steps that carry on the play of a card. To the player they are one decision.
CARD_STEPS = ("card", "operations", "control", "target")
MARCH_STEPS = ("operations", "activate", "march")


def refusal(why: Text, rule: str, hint: Text | None = None) -> IllegalOrder:
    return IllegalOrder(why, rule=rule, hint=hint or text("the order form lists your choices"))


def after(view: View, action: Action) -> View:
    """Return the seat's view once an action has been taken, with made-up dice."""
    play = Play(imagine(view, imaginary_dice()), imaginary_dice())
    RUNNER.carry_out(play, action)
    RUNNER.run(play)
    return view_of(play.state, view.seat)
