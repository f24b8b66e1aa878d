"""Standing orders, and the named plan. Their one topic is with the decision about bonuses."""

from collections.abc import Mapping
from typing import ClassVar

from pbem.api import ALWAYS, DecisionPlanner, Plan, StandingGrammar, Text, text
from pbem.games.caesar.decisions.bonuses import BONUS_TOPIC, WITHOUT_TARGET
from pbem.games.caesar.orders.conditions import CONDITIONS
from pbem.games.caesar.rules.turns import RUNNER
from pbem.games.caesar.view import View

STANDING_GRAMMAR = StandingGrammar([BONUS_TOPIC], CONDITIONS, "always use wealth", first_words=(ALWAYS,))


class CaesarPlans(DecisionPlanner[View]):
    runner, grammar = RUNNER, STANDING_GRAMMAR
    named_plans: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "usual": tuple(f"always use {bonus}" for bonus in WITHOUT_TARGET)
    }
    sensible_plan = "usual"

    def describe(self, plan: Plan, seat: str) -> Text:
        order, limits = BONUS_TOPIC.describe(plan), list(map(CONDITIONS.describe, plan.conditions))
        return text("{order} Only {limits}.", order=order, limits=limits) if limits else order
