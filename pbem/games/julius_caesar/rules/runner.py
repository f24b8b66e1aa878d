"""The registry of Julius Caesar's steps."""

from typing import Any

from msgspec.structs import replace

from pbem.api import IllegalOrder, Offer, StepRunner, Text, text
from pbem.games.julius_caesar.actions import Action
from pbem.games.julius_caesar.state import Play
from pbem.games.julius_caesar.steps import Step
from pbem.games.julius_caesar.view import View


class _Runner(StepRunner[Play, Step, Any]):
    def validate(self, view: View, action: Action) -> None:
        if not (view.decision and self.decisions[view.decision].takes(action)):
            raise out_of_turn()
        self.decisions[view.decision].check(view, view.steps[-1], action)

    def carry_out(self, play: Play, action: Action) -> None:
        assert self.decisions[play.state.steps[-1].kind].takes(action), f"{action} was not validated"
        super().carry_out(play, action)


RUNNER = _Runner()


def out_of_turn() -> IllegalOrder:
    why = text("the game does not wait for such an order at this point")
    return refusal(why, "2.0", text("the order form lists what is wanted of you"))


def refusal(why: Text, rule: str, hint: Text) -> IllegalOrder:
    return IllegalOrder(why, rule=rule, hint=hint)


def choose_from(places: list[str]) -> Text:
    return text("choose from {places}", places=places)


def offers_at(view: View, step: Step) -> list[Offer]:
    """List what the order form would offer if this step were the open decision."""
    return list(RUNNER.decisions[step.kind].offers(replace(view, steps=[step]), step))
