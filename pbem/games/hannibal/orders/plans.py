"""Standing orders: their scope, and the named plans. Each decision has its own topics."""

from dataclasses import replace
from typing import Any

from pbem.api import (
    ALWAYS,
    ASK,
    NEVER,
    Condition,
    DecisionPlanner,
    Plan,
    StandingGrammar,
    Text,
    Words,
    text,
    topics_of,
)
from pbem.games.hannibal.components import ALLY_DESERTS, GENERALS, MAHARBAL, SPACES
from pbem.games.hannibal.orders.conditions import CONDITIONS
from pbem.games.hannibal.orders.grammar import GRAMMAR
from pbem.games.hannibal.orders.lexicon import VOCABULARY
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.view import View

_PARTS = VOCABULARY["parts of plans"]
_PLANS = {name: sum((_PARTS[part] for part in parts), ()) for name, parts in VOCABULARY["plans"].items()}


class _StandingGrammar(StandingGrammar):
    """A province as the scope is kept as a condition. The pieces of a `play` order are its cards."""

    def read(self, words: Words) -> Plan | None:
        plan = super().read(words)
        if plan and plan.place and plan.place not in SPACES:
            return replace(plan, place=None, conditions=(Condition("in", plan.place), *plan.conditions))
        return plan

    def spell_scope(self, plan: Plan) -> list[str]:
        return super().spell_scope(replace(plan, pieces=_generals(plan)))

    def describe_scope(self, plan: Plan) -> list[Text]:
        span = [text("in this battle")] if plan.span else []
        generals = [text("with {general} in command", general=name) for name in _generals(plan)]
        return [*span, *super().describe_scope(plan), *generals]


def _generals(plan: Plan) -> tuple[str, ...]:
    return tuple(piece for piece in plan.pieces if piece in GENERALS)


STANDING_GRAMMAR = _StandingGrammar(
    topics_of(RUNNER),
    CONDITIONS,
    CONDITIONS.example,
    place=GRAMMAR.terms["area"],
    piece=GRAMMAR.terms["general"],
    spans={"battle": ("this battle", "in this battle", "for this battle")},
    first_words=(ALWAYS, NEVER, ASK, "at", "in", "for", "this"),
)


class HannibalPlans(DecisionPlanner[View]):
    runner, grammar = RUNNER, STANDING_GRAMMAR
    named_plans = _PLANS
    sensible_plan = "careful"
    spans = ("battle",)

    def span(self, view: View, name: str) -> str | None:
        if view.battle is None:
            return None
        return f"{view.turn} {sum(view.plays.values())} {len(view.acting.activated)}"

    def situation(self, view: View) -> Any:
        return RUNNER.decisions[view.asked].situation(view)

    def caution(self, plan: Plan) -> Text | None:
        if plan.choice.mode == ASK and {str(MAHARBAL), str(ALLY_DESERTS)} & set(plan.pieces):
            return text("to choose the round for this card, say 'ask lead' and 'ask match'")
        return None
