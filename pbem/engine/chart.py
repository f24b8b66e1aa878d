"""A game's map as plain data. It holds only what its reader may know, so drawing it tells no secret."""

from dataclasses import dataclass, field
from typing import Literal

from pbem.engine.text import Text

#: Longitude and latitude, in degrees.
Spot = tuple[float, float]
#: A proper name is a plain string; all else can be translated.
Words = Text | str

PlaceKind = Literal["town", "port", "great_port", "sea"]
#: A lane joins a port to a sea. A course is not drawn: it only steers arrows.
LinkKind = Literal["highway", "road", "track", "pass", "high_pass", "crossing", "lane", "course"]
ArrowKind = Literal["advance", "voyage", "retreat"]
MarkKind = Literal["battle", "fought", "siege"]
Colour = Literal[
    "tan", "green", "blue", "red", "yellow", "purple", "black", "white", "orange",
    "pink", "teal", "brown", "grey"
]  # fmt: skip
Shape = Literal["square", "rounded", "disc"]
Emblem = Literal["triangle", "ring", "cross", "diamond", "bars", "tower"]
Glyph = Literal["sword", "shield", "ship"]


@dataclass(frozen=True)
class Place:
    name: str
    spot: Spot
    kind: PlaceKind = "town"
    #: What it is worth, shown beside the name unless it is 0.
    value: int = 0
    #: A sea's waters, running on under the land. An edge that two seas share is their border.
    outline: tuple[Spot, ...] = ()
    #: The compass bearing of its name, where the clearest side would make it look like another's.
    name_bearing: int | None = None


@dataclass(frozen=True)
class Link:
    ends: tuple[str, str]
    kind: LinkKind
    #: Bends on the way from the first end. A lane is drawn only as far as the first.
    via: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Look:
    """Shape and emblem tell sides apart for readers who cannot tell the colours."""

    colour: Colour
    shape: Shape = "square"
    emblem: Emblem | None = None


@dataclass(frozen=True)
class Trail:
    """A one-way route over links, such as a migration. Those of one look may share a stretch."""

    look: Look
    places: tuple[str, ...]
    #: Where it comes from, before its first place.
    source: Spot | None = None


@dataclass(frozen=True)
class Region:
    """An area of land and sea. A board that has regions is veiled outside them."""

    name: str
    #: Where its name and standing go.
    spot: Spot
    outline: tuple[Spot, ...]
    #: What the map calls it, where that depends on the reader's language.
    label: Text | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Province:
    """The land that lies nearest to its places. A Standing of the same name tints it."""

    name: str
    places: tuple[str, ...]
    #: Near where its name goes; None for one that needs no name of its own.
    spot: Spot | None = None


@dataclass(frozen=True)
class BorderSpace:
    name: str
    #: Two regions, and a corner that both their outlines have.
    between: tuple[str, str]
    spot: Spot
    glyph: Glyph
    ringed: bool = False


@dataclass(frozen=True)
class Lens:
    """Enlarges a crowded region where it lies, which saves an inset that roads would have to jump to."""

    spot: Spot
    #: In degrees of latitude.
    radius: float
    magnification: float


@dataclass(frozen=True)
class Board:
    """All that stays the same from turn to turn."""

    south_west: Spot
    north_east: Spot
    places: tuple[Place, ...]
    links: tuple[Link, ...] = ()
    lenses: tuple[Lens, ...] = ()
    regions: tuple[Region, ...] = ()
    spaces: tuple[BorderSpace, ...] = ()
    trails: tuple[Trail, ...] = ()
    provinces: tuple[Province, ...] = ()
    #: Land that is nearest to one of these belongs to no province, as across a strait.
    outskirts: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Face:
    name: Words
    strength: int | None = None
    rating: str = ""
    #: Steps left, and steps at full strength.
    steps: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Piece:
    """Without a face it is drawn small: a block from behind, a cube, a token."""

    look: Look
    face: Face | None = None
    #: Set where the reader may give it orders. It is drawn only with a face.
    id: str = ""
    #: It is the one to act.
    lit: bool = False
    #: A small piece that stands for several shows their number in place of its emblem.
    count: int = 0


@dataclass(frozen=True)
class Stack:
    """The stacks of one place are shown together, in the order given."""

    place: str
    pieces: tuple[Piece, ...]
    caption: Words = ""


@dataclass(frozen=True)
class Arrow:
    origin: str
    destination: str
    colour: Colour
    kind: ArrowKind = "advance"
    #: How many went; 0 shows no number.
    count: int = 0
    #: From before the latest moves.
    earlier: bool = False
    shape: Shape = "square"


@dataclass(frozen=True)
class Mark:
    place: str
    kind: MarkKind
    caption: Words = ""


@dataclass(frozen=True)
class BorderToken:
    """It lies across a border space."""

    space: str
    look: Look
    #: What faces the space's first and second region. None shows its back.
    values: tuple[int, int] | None
    #: It is new.
    lit: bool = False
    #: A small piece that sits on it.
    marker: Piece | None = None


@dataclass(frozen=True)
class Standing:
    """What a region shows under its name."""

    region: str
    #: Its holder's, to tint it with.
    colour: Colour | None = None
    #: What lies there to be won.
    prize: Words = ""
    tallies: tuple[tuple[Look, int], ...] = ()
    #: Drawn small, with no face.
    pieces: tuple[Piece, ...] = ()
    #: Shown where it has no prize, such as that it is tied.
    note: Words = ""


@dataclass(frozen=True)
class Holding:
    """Whose a place is. It is drawn as the place's marker."""

    place: str
    #: None if it is nobody's.
    look: Look | None = None
    kind: Literal["plain", "city", "tribe"] = "plain"
    has_port: bool = False


@dataclass(frozen=True)
class Key:
    """A line of the legend. The places that a sample names are ignored."""

    sample: (
        Piece | Arrow | Mark | Place | Link | Trail | BorderSpace | BorderToken | Holding | Literal["border"]
    )
    meaning: Words


@dataclass(frozen=True)
class Chart:
    title: Words
    board: Board
    #: Lines under the title.
    notes: tuple[Words, ...] = ()
    stacks: tuple[Stack, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    #: Its columns.
    legend: tuple[tuple[Key, ...], ...] = ()
    tokens: tuple[BorderToken, ...] = ()
    standings: tuple[Standing, ...] = ()
    holdings: tuple[Holding, ...] = ()
    #: Where the battle is that is being fought now, if one is.
    battle: str = ""
