"""Standing orders: their scope, and which of several applies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

ALWAYS, NEVER, ASK = MODES = ("always", "never", "ask")


class Wish(Struct, frozen=True):
    """The usual `choice` of a plan."""

    mode: str
    #: In order of preference.
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    """One standing order. The game gives meaning to each part."""

    #: What it settles, such as who takes hits.
    topic: str
    choice: Any
    place: str | None = None
    #: Pieces or kinds of piece; empty for all.
    pieces: tuple[str, ...] = ()
    #: All must hold.
    conditions: tuple[Any, ...] = ()
    #: Names the stretch of play, such as this battle, at whose end it is dropped; empty if it lasts.
    span: str = ""

    @property
    def key(self) -> tuple[Any, ...]:
        """A plan takes the place of an older one with the same key."""
        return self.topic, self.place, frozenset(self.pieces), frozenset(self.conditions), self.span


class StandingOrders(Struct, frozen=True):
    """A seat's plans, each with the line that it was typed as."""

    plans: list[tuple[Plan, str]]
    #: The game's spans, the shortest first.
    spans: tuple[str, ...] = ()

    def on(self, topic: str) -> list[tuple[Plan, str]]:
        return [(plan, line) for plan, line in self.plans if plan.topic == topic]

    def applying(
        self,
        topic: str,
        place: str | None = None,
        piece: tuple[str, ...] = (),
        holds: Callable[[Any], bool] = bool,
    ) -> Iterator[tuple[Plan, str]]:
        """Yield the plans that fit, the narrowest first. `piece` is a piece's name, then its kind.

        A shorter span comes first; then a plan for the piece; for its kind; for the place; one with a
        condition; and last of all, the order in which they were written.
        """

        def breadth(entry: tuple[Plan, str]) -> tuple[int, int, bool, bool]:
            plan = entry[0]
            named = [rank for rank, name in enumerate(piece) if name in plan.pieces]
            span = (*self.spans, "").index(plan.span)
            return span, min(named, default=len(piece)), plan.place is None, not plan.conditions

        for plan, line in sorted(self.on(topic), key=breadth):
            in_scope = plan.place in (None, place) and (not plan.pieces or set(piece) & set(plan.pieces))
            if in_scope and all(map(holds, plan.conditions)):
                yield plan, line
