"""Standing orders as a whole: how their lines are read, and the named plans."""

import dataclasses

from msgspec.structs import replace

from pbem.api import DecisionPlanner, Plan, StandingGrammar, Text, UnreadableOrder, Words, text, topics_of
from pbem.games.fall_of_rome.decisions.event_cards import ASKING_EXAMPLE
from pbem.games.fall_of_rome.names import VOCABULARY
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS, remove_conditions
from pbem.games.fall_of_rome.orders.lines import CARD_VERBS, read_orders
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.view import View

_VERBS = ("ask", "play", "buy", "agree", "refuse", "discard", "draw", "put back", "remove", "place")


class _Grammar(StandingGrammar):
    """Every line starts with `always`. A plan's `place` is a moment, or what is agreed to."""

    def read(self, words: Words) -> Plan | None:
        if not words.take("always", "zawsze"):
            return None
        conditions = remove_conditions(words)
        words.remove("me", "mnie")
        if any(words.sees(*topic.openings) for topic in self.topics):
            return dataclasses.replace(self.read_topic(words, Plan("", None)), conditions=conditions)
        return dataclasses.replace(self._read_repeated(words), conditions=conditions)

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
            return Plan("play", order, order.moment, (order.subject,))
        cards = tuple(each.card for each in orders if each.card) or order.cards
        return Plan(order.verb, replace(order, cards=cards), None, sum(cards, ()) + order.names)

    def describe(self, plan: Plan) -> Text:
        sentence, when = self.topic(plan.topic).describe(plan), list(map(CONDITIONS.fact, plan.conditions))
        return (
            text("{sentence} Only when {conditions}.", sentence=sentence, conditions=when)
            if when
            else sentence
        )


STANDING_GRAMMAR = _Grammar(topics_of(RUNNER), CONDITIONS, ASKING_EXAMPLE, first_words=("always",))


class RomePlans(DecisionPlanner[View]):
    runner, grammar = RUNNER, STANDING_GRAMMAR
    named_plans = VOCABULARY["plans"]
    sensible_plan = "usual"
