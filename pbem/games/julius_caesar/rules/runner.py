"""The registry of Julius Caesar's steps."""

from typing import Any

from msgspec.structs import replace

from pbem.api import IllegalOrder, Offer, StepRunner, Text, text
from pbem.games.julius_caesar.state import Play
from pbem.games.julius_caesar.steps import Step
from pbem.games.julius_caesar.view import View

RUNNER: StepRunner[Play, Step, Any] = StepRunner()


def refusal(why: Text, rule: str, hint: Text) -> IllegalOrder:
    return IllegalOrder(why, rule=rule, hint=hint)


def choose_from(places: list[str]) -> Text:
    return text("choose from {places}", places=places)


def offers_at(view: View, step: Step) -> list[Offer]:
    """List what the order form would offer if this step were the open decision."""
    return list(RUNNER.decisions[step.kind].offers(replace(view, steps=[step]), step))
