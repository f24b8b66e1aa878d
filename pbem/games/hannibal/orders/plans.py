"""Standing orders: their scope, and the named plans. Each decision has its own topics."""

from dataclasses import replace
from typing import Any, Self, cast

from msgspec import structs

from pbem.api import (
    ALWAYS,
    ASK,
    NEVER,
    Answer,
    Ask,
    Condition,
    DecisionPlanner,
    Plan,
    StandingGrammar,
    StandingOrders,
    Text,
    Wish,
    Words,
    text,
    topics_of,
)
from pbem.games.hannibal.components import ALLY_DESERTS, GENERALS, MAHARBAL, SPACES
from pbem.games.hannibal.orders import safeguards
from pbem.games.hannibal.orders.conditions import CONDITIONS, implies
from pbem.games.hannibal.orders.grammar import GRAMMAR
from pbem.games.hannibal.orders.lexicon import VOCABULARY
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.view import View

_PARTS = VOCABULARY["parts of plans"]
_EXAMPLE = "no counters for this move"
#: For each topic, the mode in which an order with a condition keeps troops from harm.
_SAFE_MODES = {"avoid": ALWAYS, "shelter": ALWAYS, "withdraw": ALWAYS, "fight": NEVER}


def _named_plans(without: str = "") -> dict[str, tuple[str, ...]]:
    return {
        name: tuple(line for part in parts if part != without for line in _PARTS[part])
        for name, parts in VOCABULARY["plans"].items()
    }


class _StandingGrammar(StandingGrammar):
    """A province as the scope is kept as a condition. The pieces of a `play` order are its cards."""

    def read(self, words: Words) -> Plan | None:
        if words.take("no counters", "no counter cards"):
            return _no_counters(words)
        if words.sees("play", "counter") and {"when", "if"} & set(words.left):
            words.left = (ALWAYS, "play", *words.left[1:])
        plan = super().read(words)
        if plan and plan.place and plan.place not in SPACES:
            return replace(plan, place=None, conditions=(Condition("in", plan.place), *plan.conditions))
        return plan

    def spell_scope(self, plan: Plan) -> list[str]:
        return super().spell_scope(
            replace(plan, pieces=_generals(plan.pieces), but_pieces=_generals(plan.but_pieces))
        )

    def describe_scope(self, plan: Plan) -> list[Text]:
        span = [text("in this battle")] if plan.span == "battle" else []
        generals = [text("with {general} in command", general=name) for name in _generals(plan.pieces)]
        return [*span, *super().describe_scope(plan), *generals]


def _no_counters(words: Words) -> Plan:
    """Read what follows `no counters`: how long it holds."""
    words.take("for", "in", "during")
    span = words.expect("this move", "this turn", "this battle", example=_EXAMPLE).split()[-1]
    words.end(_EXAMPLE)
    return Plan("play", Wish(NEVER), span=span)


def _generals(pieces: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(piece for piece in pieces if piece in GENERALS)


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
    named_plans = _named_plans()
    sensible_plan = "careful"
    spans = ("battle", "move")
    own_lines_first_since = 2
    implies = staticmethod(implies)

    def as_of(self, revision: int) -> Self:
        earlier: Any = super().as_of(revision)
        if earlier.predates(2):
            earlier.named_plans = _named_plans(without="thrift")
        return cast(Self, earlier)

    def span(self, view: View, name: str) -> str | None:
        """Tell battles and moves apart. A move is one's own whole card, or one march of the enemy's."""
        if view.operation is None or (name == "battle" and view.battle is None):
            return None
        card, marches = f"{view.turn} {sum(view.plays.values())}", len(view.acting.activated)
        if name == "battle":
            return f"{card} {marches}"
        if view.acting.side == view.seat:
            return f"move {card}"
        return f"move {card} {marches if view.march else marches + 1}"

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        """Answer by the standing orders, but ask where a named plan would decide something grave."""
        reply = super().follow(view, standing, just_heard)
        if isinstance(reply, Ask) or just_heard or not standing.from_plan:
            return reply
        if why := safeguards.reason_to_ask(view, [action for action, _ in reply.actions], standing.ahead):
            own = [(plan, line) for plan, line in standing.plans if line not in standing.from_plan]
            by_own = super().follow(view, StandingOrders(own, standing.spans), just_heard)
            if isinstance(by_own, Ask) or any(line in standing.from_plan for _, line in reply.actions):
                return Ask(safeguards.left_to_player(why))
        return reply

    def is_safety_order(self, plan: Plan) -> bool:
        return bool(plan.conditions) and _SAFE_MODES.get(plan.topic) == plan.mode

    def situation(self, view: View) -> Any:
        met = RUNNER.decisions[view.asked].situation(view)
        return structs.replace(met, as_revision_1=True) if self.predates(2) else met

    def caution(self, plan: Plan) -> Text | None:
        if plan.choice.mode == ASK and {str(MAHARBAL), str(ALLY_DESERTS)} & set(plan.pieces):
            return text("to choose the round for this card, say 'ask lead' and 'ask match'")
        return None
