"""The calls that the page makes, as the plain data that it sends."""

from typing import Annotated

from msgspec import Meta, Struct

from pbem.engine.text import printable
from pbem.orders.lines import MAX_ORDERS
from pbem.saves.terms import GameId, SeatName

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
    #: The player goes on from the save that it holds, although that contradicts those that they have seen.
    accept_fork: bool = False
    #: The referee's, from the link that opened the page.
    address: str = ""

    @property
    def source(self) -> str:
        return printable(self.name) or "the pasted text"


class Follow(_Request, frozen=True):
    """Open the report that a mail's link holds. This and the next three are for a hosted board."""

    report: str


class Skipped(_Request, frozen=True):
    """List the saves that are needed to check the chain up to this one."""

    data: bytes
    name: str = ""


class Play(_Request, frozen=True):
    """Carry on a game against the bot, or begin one."""

    title: str
    seat: str | None = None
    afresh: bool = False


class Key(_Request, frozen=True):
    """Give a backup of the key, or of a new one if there is none."""

    #: Delete the key, and all that is kept of real games.
    forget: bool = False


class AtSave(_Request, frozen=True, kw_only=True):
    game: GameId
    #: None for the newest.
    number: int | None = None
    seat: SeatName | None = None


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
    #: As `seal --unchecked`: for a save under other rules.
    unchecked: bool = False


Request = Games | Take | Follow | Skipped | Play | Key | Open | Edit | Try | Send
