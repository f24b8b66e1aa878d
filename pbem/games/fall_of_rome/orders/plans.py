"""Standing orders as a whole: how their lines are read, and the named plans."""

import dataclasses

from msgspec.structs import replace

from pbem.api import (
    ALL_BUT,
    ALWAYS,
    NEVER,
    Condition,
    DecisionPlanner,
    Plan,
    StandingGrammar,
    Text,
    UnreadableOrder,
    Words,
    text,
    topics_of,
)
from pbem.games.fall_of_rome.decisions.event_cards import ASKING_EXAMPLE
from pbem.games.fall_of_rome.names import VOCABULARY
from pbem.games.fall_of_rome.orders import impossible
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS, implies, remove_conditions
from pbem.games.fall_of_rome.orders.grammar import GRAMMAR
from pbem.games.fall_of_rome.orders.lines import CARD_VERBS, read_orders
from pbem.games.fall_of_rome.orders.topics import RepeatedOrder, Situation
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.view import View

_VERBS = ("ask", "play", "buy", "agree", "refuse", "discard", "draw", "put back", "remove", "place")
_NEVER_VERBS = ("ask", "agree", "discard", "put back", "remove")
_MODES, _ASK = {"always": ALWAYS, "zawsze": ALWAYS, "never": NEVER, "nigdy": NEVER}, ("ask", "pytaj")


class _Grammar(StandingGrammar):
    """A line starts with `always`, `never` or `ask`. A plan's `place` is a moment, or what is agreed to."""

    def read(self, words: Words) -> Plan | None:
        if not words.sees(*_MODES, *_ASK):
            return None
        mode = _MODES.get(words.take(*_MODES), ALWAYS)
        conditions = remove_conditions(words)
        words.remove("me", "mnie")
        if any(words.sees(*topic.openings) for topic in self.topics):
            plan = self.read_topic(words, Plan("", mode))
        else:
            plan = self._read_sparing(words, mode) or self._read_repeated(words)
        return dataclasses.replace(plan, conditions=conditions)

    def _read_sparing(self, words: Words, mode: str) -> Plan | None:
        """Read what follows `never`, or an order with `all but`; None if the line is neither."""
        for topic in self.topics:
            if isinstance(topic, RepeatedOrder) and topic.judgement:
                verbs = GRAMMAR.forms[topic.name].pattern.openings
                if mode == NEVER and words.take(*verbs):
                    return Plan(topic.name, NEVER, pieces=topic.read_spared(words))
                if mode != NEVER and words.take(*(f"{verb} {but}" for verb in verbs for but in ALL_BUT)):
                    return Plan(topic.name, None, but_pieces=topic.read_spared(words))
        if mode == NEVER:
            hint = text("after 'never' comes one of {choices}", choices=list(_NEVER_VERBS))
            raise UnreadableOrder(text("that is not a standing order"), hint=hint)
        return None

    def _read_repeated(self, words: Words) -> Plan:
        if not (orders := read_orders(words)):
            raise words.puzzled(_VERBS, self.example)
        order = orders[0]
        if order.verb not in _VERBS:
            hint = text("after 'always' comes one of {choices}", choices=list(_VERBS))
            raise UnreadableOrder(text("that is not a standing order"), hint=hint)
        if order.verb in ("agree", "refuse"):
            return Plan("consent", order.verb)
        if order.verb in CARD_VERBS:
            return Plan("play", order, order.moment or None, (order.subject,))
        cards = tuple(each.card for each in orders if each.card) or order.cards
        return Plan(order.verb, replace(order, cards=cards), None, sum(cards, ()) + order.names)

    def describe(self, plan: Plan) -> Text:
        sentence, when = self.topic(plan.topic).describe(plan), list(map(CONDITIONS.fact, plan.conditions))
        return (
            text("{sentence} Only when {conditions}.", sentence=sentence, conditions=when)
            if when
            else sentence
        )


STANDING_GRAMMAR = _Grammar(
    topics_of(RUNNER), CONDITIONS, ASKING_EXAMPLE, first_words=("always", "never", "ask")
)


class RomePlans(DecisionPlanner[View]):
    runner, grammar = RUNNER, STANDING_GRAMMAR
    named_plans = VOCABULARY["plans"]
    sensible_plan = "usual"
    own_lines_first_since = 2

    def situation(self, view: View) -> Situation:
        return Situation(looks_ahead=not self.predates(2))

    def is_stop(self, plan: Plan) -> bool:
        return super().is_stop(plan) and plan.choice != NEVER

    def implies(self, condition: Condition, other: Condition) -> bool:
        return implies(condition, other)

    def doubt(self, view: View, plan: Plan) -> Text | None:
        if plan.topic == "play" and (fault := impossible.card_fault(view, plan.choice)):
            return text("this can never be carried out: {why}", why=fault.why)
        return None
