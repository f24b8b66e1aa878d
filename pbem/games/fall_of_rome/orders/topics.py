"""Standing orders that put `always` before an order, such as `always draw 3`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct

from pbem.api import ALL_BUT, NEVER, Plan, Plans, Text, Topic, UnreadableOrder, Words, for_example, text
from pbem.games.fall_of_rome.components import TRIBES
from pbem.games.fall_of_rome.names import (
    PEOPLES,
    cards_and_colours,
    joined,
    tribe_name,
    whole_colours,
)
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.orders.lines import is_now, spell_order
from pbem.games.fall_of_rome.view import View


@dataclass(frozen=True)
class RepeatedOrder(Topic):
    """A plan's `choice` is the order, None where the choice is left to pbem, or NEVER."""

    name: str
    says: Callable[[Order], Text]
    samples: tuple[str, ...]
    #: The words that leave the choice to pbem, if there are any, and what it then does.
    judgement: tuple[str, Text] | None = None
    #: What `never` says, of `names`. A topic has it if it has a judgement.
    spares: Text | None = None

    @property
    def openings(self) -> tuple[str, ...]:
        return (f"{self.name} {self.judgement[0]}",) if self.judgement else ()

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        words.take("cards", "card", "first")
        but = self.read_spared(words) if words.take(*ALL_BUT) else ()
        words.end(f"always {phrase}")
        if plan.choice == NEVER:
            raise UnreadableOrder(
                text("name what is to be spared"), hint=for_example(f"never {self.name} white")
            )
        return Plan(self.name, None, but_pieces=but)

    def read_spared(self, words: Words) -> tuple[str, ...]:
        """Read the tribes or cards that are never to be chosen."""
        if self.name != "remove":
            return sum(lexicon.read_card_list(words), ())
        tribes = [lexicon.read_tribe(words)]
        while words:
            tribes.append(lexicon.read_tribe(words))
        return tuple(tribes)

    def spell(self, plan: Plan) -> str:
        if plan.choice == NEVER:
            return f"never {self.name} {_spelled(plan.pieces)}"
        if plan.but_pieces:
            return f"always {self.name} all but {_spelled(plan.but_pieces)}"
        return f"always {spell_order(plan.choice) if plan.choice else self.openings[0]}"

    def describe(self, plan: Plan) -> Text:
        if plan.choice not in (None, NEVER):
            return self.says(plan.choice)
        assert self.judgement and self.spares
        spared = self.spares.filled({"names": _named(plan.pieces or plan.but_pieces)})
        if plan.choice == NEVER:
            return spared
        return joined(self.judgement[1], spared) if plan.but_pieces else self.judgement[1]

    def examples(self, view: View) -> list[str]:
        never = [f"never {self.samples[0].removesuffix(' first')}"] if self.judgement else []
        return [*(f"always {order}" for order in (*self.openings, *self.samples)), *never]


class Situation(Struct, frozen=True):
    """What a decision must know, besides the view, to follow standing orders."""

    #: False under rules revision 1, in which pbem did not look where its own choices led.
    looks_ahead: bool


def holding(plans: Plans, topic: Topic) -> list[tuple[Plan, str]]:
    """List the standing orders on a topic whose moment it is, and whose conditions hold."""
    return [
        (plan, line)
        for plan, line in plans.standing.on(topic.name)
        if is_now(plans.view, plan.place or "") and CONDITIONS.hold(plan.conditions, plans.view)
    ]


def narrowest_first(plans: Plans, topic: Topic) -> list[tuple[Plan, str]]:
    """List those that hold in the order of `StandingOrders.applying`, whatever they are about."""
    spans = (*plans.standing.spans, "")

    def breadth(entry: tuple[Plan, str]) -> tuple[int, ...]:
        plan, line = entry
        scope = not plan.pieces, not plan.but_pieces, not plan.place, not plan.conditions
        return spans.index(plan.span), plans.is_from_plan(line), *scope

    return sorted(holding(plans, topic), key=breadth)


def _named(spared: tuple[str, ...]) -> Sequence[Text | str]:
    return list(map(tribe_name, spared)) if {*spared} <= {*TRIBES} else cards_and_colours(spared)


def _spelled(spared: tuple[str, ...]) -> str:
    colours, others = whole_colours(spared)
    return ", ".join(sorted(PEOPLES.get(name, name) for name in others) + colours)
