"""The map, blocks and cards."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from pbem.api import read_data

CAESAR = "caesar"
POMPEY = "pompey"
SIDES = (CAESAR, POMPEY)
COLOURS = {CAESAR: "tan", POMPEY: "green"}
CLEOPATRA = "Cleopatra"

Road = Literal["major", "minor", "strait"]


class City(Struct, frozen=True):
    name: str
    lon: float
    lat: float
    vp: int = 0
    port: Literal["minor", "major"] | None = None
    also: tuple[str, ...] = ()


class Sea(Struct, frozen=True):
    name: str
    lon: float
    lat: float
    adjacent: tuple[str, ...]
    ports: tuple[str, ...]
    also: tuple[str, ...] = ()


class Label(Struct, frozen=True):
    """What is printed on a block (3.1)."""

    id: str
    side: str
    type: Literal["leader", "legion", "auxilia", "equitatus", "elephant", "ballista", "navis", "cleopatra"]
    steps: int
    initiative: str
    firepower: int
    levy: str
    start: str
    #: The Ballista's initiative when it attacks (7.42).
    attacking: str | None = None
    #: The strength of one step: 2 for the Elephant (7.41).
    per_step: int = 1
    third_leader: bool = False

    @property
    def name(self) -> str:
        return self.id[2:] if self.id[1] == " " else self.id

    @property
    def full_strength(self) -> int:
        return self.steps * self.per_step

    @property
    def colour(self) -> str:
        return "blue" if self.id == CLEOPATRA else COLOURS[self.side]

    @property
    def is_navis(self) -> bool:
        return self.type == "navis"

    @property
    def is_leader(self) -> bool:
        return self.type == "leader"


class Card(Struct, frozen=True):
    name: str
    count: int
    moves: int = 0
    levies: int = 0
    also: tuple[str, ...] = ()

    @property
    def is_event(self) -> bool:
        return self.moves == 0


class Components(Struct, frozen=True):
    cities: list[City]
    seas: list[Sea]
    roads: dict[Road, list[tuple[str, str]]]
    blocks: list[Label]
    cards: list[Card]


COMPONENTS = read_data(Path(__file__).with_name("components.yaml"), Components)
CITIES = {city.name: city for city in COMPONENTS.cities}
SEAS = {sea.name: sea for sea in COMPONENTS.seas}
LABELS = {label.id: label for label in COMPONENTS.blocks}
CARDS = {card.name: card for card in COMPONENTS.cards}
DECK = tuple(card.name for card in COMPONENTS.cards for _ in range(card.count))

#: From each place, the cities that a road or strait leads to.
ROADS: dict[str, dict[str, Road]] = {place: {} for place in (*CITIES, *SEAS)}
for _road, _ends in COMPONENTS.roads.items():
    for _one, _other in _ends:
        ROADS[_one][_other] = ROADS[_other][_one] = _road

#: From each place, where one step takes a Navis (6.2).
WATERS: dict[str, tuple[str, ...]] = {
    **{city: tuple(sea.name for sea in SEAS.values() if city in sea.ports) for city in CITIES},
    **{sea.name: sea.adjacent + sea.ports for sea in SEAS.values()},
}


def opponent(side: str) -> str:
    return POMPEY if side == CAESAR else CAESAR


def adjacent(place: str) -> tuple[str, ...]:
    return (*ROADS[place], *WATERS[place])


def one_step(block: str, place: str) -> tuple[str, ...]:
    """Return where a block of this type can get from `place` in one step."""
    return WATERS[place] if LABELS[block].is_navis else tuple(ROADS[place])


def victory_value(place: str) -> int:
    return CITIES[place].vp if place in CITIES else 0
