"""Standing orders: their scope, and which of several applies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

ALWAYS, NEVER, ASK = MODES = ("always", "never", "ask")
#: The spans that every game has, the shorter first.
MOVE, TURN = SHARED_SPANS = ("move", "turn")


class Wish(Struct, frozen=True):
    """The usual `choice` of a plan."""

    mode: str
    #: In order of preference.
    names: tuple[str, ...] = ()
    #: What is never chosen, as after `all but`.
    but: tuple[str, ...] = ()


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
    #: What `all but` takes out of its scope.
    but_places: tuple[str, ...] = ()
    but_pieces: tuple[str, ...] = ()

    @property
    def subject(self) -> tuple[Any, ...]:
        """Its topic and its scope."""
        left_out = frozenset((*self.but_places, *self.but_pieces))
        return self.topic, self.place, frozenset(self.pieces), self.span, left_out

    @property
    def key(self) -> tuple[Any, ...]:
        """A plan takes the place of an older one with the same key."""
        return *self.subject, frozenset(self.conditions)

    @property
    def mode(self) -> Any:
        """What it says to do, without its lists: the mode of a Wish, or else the whole choice."""
        return getattr(self.choice, "mode", self.choice)

    def covers(self, place: str | None, piece: tuple[str, ...]) -> bool:
        """Say whether a place and a piece, given by its name and then its kind, are in its scope."""
        if place in self.but_places or set(piece) & set(self.but_pieces):
            return False
        return self.place in (None, place) and (not self.pieces or bool(set(piece) & set(self.pieces)))


class StandingOrders(Struct, frozen=True):
    """A seat's plans, each with the line that it was typed as."""

    plans: list[tuple[Plan, str]]
    #: The game's spans, the shortest first.
    spans: tuple[str, ...] = ()
    #: The lines that came with a named plan. The player's own come before them.
    from_plan: frozenset[str] = frozenset()
    #: The seat's orders ahead that are still to be carried out, which a named plan must not undo.
    ahead: tuple[Any, ...] = ()
    #: The player is at the referee's keyboard, so nothing need be passed over to save a wait.
    at_keyboard: bool = False

    def on(self, topic: str) -> list[tuple[Plan, str]]:
        """List the plans on a topic: those for a shorter span first, and the player's own first."""
        return sorted((entry for entry in self.plans if entry[0].topic == topic), key=self._rank)

    def _rank(self, entry: tuple[Plan, str]) -> tuple[int, bool]:
        return (*self.spans, "").index(entry[0].span), entry[1] in self.from_plan

    def applying(
        self,
        topic: str,
        place: str | None = None,
        piece: tuple[str, ...] = (),
        holds: Callable[[Any], bool] = bool,
    ) -> Iterator[tuple[Plan, str]]:
        """Yield the plans that fit, the narrowest first. `piece` is a piece's name, then its kind.

        A shorter span comes first; then the player's own line; a plan for the piece; for its kind; for all
        but some; for the place; for all places but some; one with a condition; and last of all, the order
        in which they were written.
        """

        def breadth(entry: tuple[Plan, str]) -> tuple[int, ...]:
            plan = entry[0]
            named = [rank for rank, name in enumerate(piece) if name in plan.pieces]
            by_piece = min(named, default=len(piece)), not plan.but_pieces
            by_place = plan.place is None, not plan.but_places
            return *self._rank(entry), *by_piece, *by_place, not plan.conditions

        for plan, line in sorted(self.on(topic), key=breadth):
            if plan.covers(place, piece) and all(map(holds, plan.conditions)):
                yield plan, line
