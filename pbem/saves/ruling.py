"""What a save says in public of the referee's own doing."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pbem.saves.submission import Count
from pbem.saves.terms import Player, Seat, SeatName

MAX_REASON = 300


class Ruling(Struct, frozen=True, omit_defaults=True):
    kind: Literal["take-back", "replace", "move", "concede", "draw", "holiday"]
    seats: list[SeatName] = []
    reason: Annotated[str, Meta(max_length=MAX_REASON)] = ""
    #: The save that a take-back returns to.
    to: Count | None = None
    #: The referee wrote the orders of a move; else the bot did.
    dictated: bool = False
    #: It is what the terms lay down for a missed deadline.
    missed: bool = False
    #: Of a holiday.
    days: Annotated[str, Meta(max_length=22)] = ""
    #: The players whose own consents made it, in the order in which they gave them. Else it is the referee's.
    agreed: list[SeatName] = []


class Handover(Struct, frozen=True):
    """A seat has changed hands, or keys. Every later save repeats this."""

    seat: SeatName
    number: Count
    former: Seat
    player: Player
