"""Standing orders, and the named plan. Their one topic is with the decision about bonuses."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from pbem.api import (
    ALWAYS,
    Answer,
    Ask,
    Condition,
    DecisionPlanner,
    Plan,
    StandingGrammar,
    StandingOrders,
    Text,
    text,
)
from pbem.games.caesar.decisions.bonuses import BONUS_TOPIC, WITHOUT_TARGET
from pbem.games.caesar.orders.conditions import CONDITIONS, implies
from pbem.games.caesar.rules.turns import RUNNER
from pbem.games.caesar.view import View


class _StandingGrammar(StandingGrammar):
    def describe(self, plan: Plan) -> Text:
        order, limits = BONUS_TOPIC.describe(plan), list(map(CONDITIONS.describe, plan.conditions))
        return text("{order} Only {limits}.", order=order, limits=limits) if limits else order


STANDING_GRAMMAR = _StandingGrammar([BONUS_TOPIC], CONDITIONS, "always use wealth", first_words=(ALWAYS,))


class CaesarPlans(DecisionPlanner[View]):
    runner, grammar = RUNNER, STANDING_GRAMMAR
    named_plans: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "usual": tuple(f"always use {bonus}" for bonus in WITHOUT_TARGET)
    }
    sensible_plan = "usual"
    spans = ("move", "turn")

    def span(self, view: View, name: str) -> str:
        """Both last for one of the seat's rounds: the one being played, or else its next."""
        return f"{name} {view.round_due}"

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        if self.predates(2):
            # Then a named plan's line was followed as blindly as the player's own.
            standing = replace(standing, from_plan=frozenset())
        return super().follow(view, standing, just_heard)

    def implies(self, condition: Condition, other: Condition) -> bool:
        return implies(condition, other)
