"""Standing orders that put `always` before an order, such as `always draw 3`."""

from collections.abc import Callable
from dataclasses import dataclass

from pbem.api import Plan, Plans, Text, Topic, Words
from pbem.games.fall_of_rome.components import CARDS, COLOUR
from pbem.games.fall_of_rome.names import card_name, colour_name
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.orders.lexicon import Cards
from pbem.games.fall_of_rome.orders.lines import is_now, spell_order
from pbem.games.fall_of_rome.view import View


@dataclass(frozen=True)
class RepeatedOrder(Topic):
    """A plan's `choice` is the order, or None where the choice is left to pbem."""

    name: str
    says: Callable[[Order], Text]
    samples: tuple[str, ...]
    #: The words that leave the choice to pbem, if there are any, and what it then does.
    judgement: tuple[str, Text] | None = None

    @property
    def openings(self) -> tuple[str, ...]:
        return (f"{self.name} {self.judgement[0]}",) if self.judgement else ()

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        words.take("cards", "card", "first")
        words.end(f"always {phrase}")
        return Plan(self.name, None)

    def spell(self, plan: Plan) -> str:
        return f"always {spell_order(plan.choice) if plan.choice else self.openings[0]}"

    def describe(self, plan: Plan) -> Text:
        return self.judgement[1] if self.judgement and not plan.choice else self.says(plan.choice)

    def examples(self, view: View) -> list[str]:
        return [f"always {order}" for order in (*self.openings, *self.samples)]


def holding(plans: Plans, topic: Topic) -> list[tuple[Plan, str]]:
    """List the standing orders on a topic whose moment it is, and whose conditions hold."""
    return [
        (plan, line)
        for plan, line in plans.standing.on(topic.name)
        if is_now(plans.view, plan.place or "") and CONDITIONS.hold(plan.conditions, plans.view)
    ]


def cards_and_colours(cards: Cards) -> list[Text | str]:
    """Name cards, and a whole colour by its name alone."""
    whole = [
        colour
        for colour in dict.fromkeys(COLOUR.values())
        if all(card in cards for card in CARDS if COLOUR[card] == colour)
    ]
    return [*map(colour_name, whole), *(card_name(card) for card in cards if COLOUR.get(card) not in whole)]
