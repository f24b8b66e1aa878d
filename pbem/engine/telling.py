"""How a game tells a reader what happened, where things stand and what is wanted. Reports lay it out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic

from msgspec import Struct

from pbem.engine.events import News
from pbem.engine.game import View
from pbem.engine.text import Text

if TYPE_CHECKING:
    from pbem.engine.chart import Chart


@dataclass(frozen=True)
class Passage:
    """One thing that happened."""

    text: Text
    #: The seat that it happened to or that did it, if any. A side that the rules play counts as one more.
    seat: str | None = None
    dice: tuple[int, ...] = ()
    #: The faces that score.
    scoring: tuple[int, ...] = ()
    #: The reader's own order that did it, where that was given ahead or left standing.
    order: str = ""
    #: It follows from the passage before, as a hit does from a roll.
    follows: bool = False
    #: Nothing changed, so a report may fold it away.
    quiet: bool = False
    #: What it is told of, where that is not the seat's name, as when one player has several pawns.
    who: Text | str = ""


@dataclass(frozen=True)
class Chapter:
    title: Text
    #: 0 for a turn, 1 for a battle in it, 2 for a round of that.
    depth: int = 0
    passages: list[Passage] = field(default_factory=list)


def player_of(seat: str, part: Text | str) -> Text:
    """Name a seat's player in a sentence: in a report as `Ann (part)`, and elsewhere by the part alone."""
    return Text("{part}", {"part": part, "player_of": seat})


class Item(Struct, frozen=True):
    text: Text | str
    #: What a tap on it means: `piece:NAME`, `place:NAME` or `card:NAME`.
    subject: str = ""


Row = tuple[Item, list[Item]]


def row(label: Item | Text | str, *cells: Item | Text | str | None, subject: str = "") -> Row:
    """Make a row of a table. A cell that is None or blank is left out."""
    first = label if isinstance(label, Item) else Item(label, subject)
    return first, [cell if isinstance(cell, Item) else Item(cell) for cell in cells if cell]


class Table(Struct, frozen=True):
    """Rows of a label and what stands beside it. `key` lets a template find it."""

    key: str
    title: Text
    rows: list[Row]


def tables(*parts: tuple[str, Text, Iterable[Row]]) -> list[Table]:
    """Make a table of each key, title and rows. One that has no rows is left out."""
    made = (Table(key, title, list(rows)) for key, title, rows in parts)
    return [table for table in made if table.rows]


@dataclass(frozen=True)
class Choice:
    """Kept, with Menu, for games written for pbem 0.1.0. Nothing reads them: the board uses the draft."""

    line: str
    subjects: tuple[str, ...] = ()
    rank: int = 0
    slot: str = ""
    budget: str = ""
    shares: str = ""
    needs: str = ""
    gives: str = ""
    repeats: int = 0


@dataclass(frozen=True)
class Menu:
    choices: list[Choice]
    budgets: dict[str, tuple[Text, int]] = field(default_factory=dict)
    needs: str = ""
    opening: str = ""
    closing: str = ""
    names: Mapping[str, Text | str] = field(default_factory=dict)


class Offer(Struct, frozen=True):
    """Part of an order form: a note, and lines that are ready to use."""

    note: Text
    orders: list[str] = []
    #: The lines are many and alike, so at the keyboard a few stand for the rest.
    routine: bool = False
    #: It and the offers after it are for orders ahead, which nobody needs at a keyboard.
    opens_ahead: bool = False


class Narrator(ABC, Generic[View]):
    """It is given views and news only, so it cannot tell a secret."""

    @abstractmethod
    def seat_name(self, seat: str) -> Text: ...

    def part(self, view: View, seat: str) -> Text:
        """Name a seat as things stand, such as by the role that it has drawn. Its player's name is added."""
        return self.seat_name(seat)

    @abstractmethod
    def date(self, view: View) -> Text: ...

    @abstractmethod
    def outcome(self, view: View) -> Text | None:
        """Say how the game ended, once it has."""

    def dangers(self, view: View) -> list[Text]:
        """Say how the view's seat, or for the public any seat, may soon lose. Reports lead with this."""
        return []

    def score(self, view: View) -> Text | None:
        """Say in a line how the game stands, for a list of many games."""
        return None

    def headlines(self, view: View, news: list[News]) -> list[Text]:
        """Sum up the story and the score."""
        return []

    @abstractmethod
    def story(self, view: View, news: list[News]) -> list[Chapter]: ...

    @abstractmethod
    def position(self, view: View) -> list[Table]: ...

    @abstractmethod
    def wanted(self, view: View) -> Text:
        """Say what a seat that is waited for must do."""

    @abstractmethod
    def offers(self, view: View) -> list[Offer]:
        """List the real choices of a seat that is waited for."""

    def guide(self, view: View) -> list[Offer]:
        """List other orders that are of use now, with examples."""
        return []

    def menus(self, view: View) -> list[Menu]:
        """Kept for games written for pbem 0.1.0. pbem does not call it."""
        return []

    def chart(self, view: View, news: list[News]) -> "Chart | None":
        """Describe the map; None for a game that has none."""
        return None
