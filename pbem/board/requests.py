"""The calls that the page makes, as the plain data that it sends."""

from typing import Annotated

from msgspec import Meta, Struct

from pbem.orders.lines import MAX_ORDERS
from pbem.saves.terms import GameId

Lines = Annotated[list[str], Meta(max_length=MAX_ORDERS)]


class _Request(Struct, frozen=True, kw_only=True, tag_field="call", tag=str.lower):
    #: Of the page. If it is empty, that of the player's reports is used.
    language: str = ""


class Games(_Request, frozen=True):
    """List the player's games."""


class Take(_Request, frozen=True):
    """Read a dropped or pasted file."""

    data: bytes
    name: str = ""
    #: The player has seen the invitation that it holds, and takes the seat.
    join: bool = False
    #: Where the sides are bid for, as `pbem join --bid` takes it.
    bid: str | None = None


class AtSave(_Request, frozen=True, kw_only=True):
    game: GameId
    #: None for the newest.
    number: int | None = None
    seat: str | None = None


class Open(AtSave, frozen=True):
    """Show a save: all that does not turn on the draft."""


class OnDraft(AtSave, frozen=True, kw_only=True):
    text: str = ""
    #: The seat whose turn is being tried out, if it is not the player's own.
    partner: str = ""


class Edit(OnDraft, frozen=True):
    """Change the draft, keep it, and show where it leads."""

    #: Orders for its end, and lines for above its orders, such as messages and standing orders.
    add: Lines = []
    note: Lines = []
    #: The lines come from another player, so nothing but orders is taken from them.
    orders_only: bool = False
    #: The number of a line to delete.
    remove: int = 0
    #: The player wants to give orders ahead.
    ahead: bool = False


class Try(OnDraft, frozen=True):
    """Say what each of these lines would do if it came next, or why it is refused."""

    lines: Lines = []


class Send(OnDraft, frozen=True):
    """Seal the draft."""

    address: str = ""


Request = Games | Take | Open | Edit | Try | Send
