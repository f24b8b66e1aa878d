"""The board, generals, cards, tables and scenarios."""

from pathlib import Path

from msgspec import Struct

from pbem.api import read_data

CARTHAGE, ROME = SIDES = ("carthage", "rome")
CAPITALS = {CARTHAGE: "Carthago", ROME: "Roma"}
AFRICA, IBERIA, ITALIA = "Africa", "Iberia", "Italia"
NUMIDIAS = ("Western Numidia", "Eastern Numidia")
HANNIBAL, AFRICANUS = "Hannibal", "Africanus"

ROAD, PASS, ALPS, STRAIT, SEA = "road", "pass", "alps", "strait", "sea"
COSTS = {ROAD: 1, PASS: 2, ALPS: 2, STRAIT: 2, SEA: 3}

#: The five types of battle card that an attack can have.
FRONTAL, LEFT, RIGHT, PROBE, ENVELOPMENT = TACTICS = ("frontal", "left", "right", "probe", "envelopment")
RESERVE = "reserve"
#: Card 6, when it serves as a battle card.
CAVALRY = "cavalry"

# The strategy cards that other rules speak of.
NATIVE_GUIDE, MAHARBAL, PHILIP, TRAITOR, SPY, CHARM, NAVAL_VICTORY = 5, 6, 9, 18, 20, 28, 29
IBERIANS_DESERT, NUMIDIANS_DESERT, BAD_WEATHER, FRIGHT, PIRATES, TREACHERY = 31, 32, 41, 42, 50, 54
HANNO_COUNSELS, CATO_COUNSELS, ALLY_DESERTS, STORMS, TRUCE = 57, 58, 59, 60, 64
GUILE, DIFFICULTIES, LIES = 65, 68, 79
HOSTILE_TRIBES, FORCED_MARCHES = (7, 8), (61, 62, 63)
#: With the generals that each activates.
CAMPAIGNS = {33: 3, 34: 3, 37: 2, 38: 2, 39: 2, 40: 2}


class Space(Struct, frozen=True):
    name: str
    city: int = 0
    wall: bool = False
    port: int | None = None
    tribe: bool = False
    start: str = ""
    also: tuple[str, ...] = ()


class Province(Struct, frozen=True):
    name: str
    spaces: list[Space]
    region: str = ""
    allies: int = 1
    minor: bool = False
    also: tuple[str, ...] = ()


class General(Struct, frozen=True):
    name: str
    side: str
    strategy: int
    battle: int
    #: The region that he cannot leave.
    confined: str = ""
    #: `regain` is a counterattack in a battle that he began, and `seize` one in a battle that he did not.
    tests: dict[str, int] = {}
    reconstructed: bool = False
    also: tuple[str, ...] = ()


class Card(Struct, frozen=True):
    number: int
    name: str
    ops: int
    side: str = "both"
    kind: str = "event"
    once: bool = False
    peaceful: bool = False
    polish: str = ""
    reconstructed: bool = False

    def is_for(self, side: str) -> bool:
        return self.side in (side, "both")


class Deployed(Struct, frozen=True):
    side: str
    space: str
    cus: int
    elephants: int = 0
    generals: tuple[str, ...] = ()


class Scenario(Struct, frozen=True):
    seats: tuple[str, ...]
    forces: list[Deployed]
    #: Empty for the whole board.
    provinces: tuple[str, ...] = ()
    pcs: dict[str, tuple[str, ...]] = {}
    hands: dict[str, tuple[int, ...]] = {}
    consuls: tuple[str, ...] = ()
    proconsul: str = ""
    #: A province that Carthage may not enter.
    barred: str = ""
    effects: tuple[int, ...] = ()
    forbidden: tuple[str, ...] = ()
    #: A city against which Rome has a point.
    siege: str = ""
    rome_may_open: bool = False


class Components(Struct, frozen=True):
    turns: list[tuple[str, int]]
    provinces: list[Province]
    links: dict[str, dict[str, list[str]]]
    generals: list[General]
    cards: list[Card]
    battle_cards: dict[str, int]
    attrition_columns: list[int]
    attrition: list[list[int]]
    retreat: dict[str, list[int]]
    naval: tuple[str, ...]
    siege_dice: dict[str, tuple[str, ...]]
    scenarios: list[Scenario]


COMPONENTS = read_data(Path(__file__).with_name("components.yaml"), Components)
PROVINCES = {province.name: province for province in COMPONENTS.provinces}
SPACES = {space.name: space for province in COMPONENTS.provinces for space in province.spaces}
MEMBERS = {name: tuple(space.name for space in province.spaces) for name, province in PROVINCES.items()}
PROVINCE_OF = {space: province for province, spaces in MEMBERS.items() for space in spaces}
REGION_OF = {space: PROVINCES[province].region for space, province in PROVINCE_OF.items()}
PORTS = tuple(name for name, space in SPACES.items() if space.port is not None)
GENERALS = {general.name: general for general in COMPONENTS.generals}
CONSUL_POOL = tuple(
    name
    for name, each in GENERALS.items()
    if each.side == ROME and name != AFRICANUS and not each.reconstructed
)
CARDS = {card.number: card for card in COMPONENTS.cards}
DECK = tuple(number for number, card in CARDS.items() if not card.reconstructed)
BATTLE_DECK = tuple(sorted(kind for kind, count in COMPONENTS.battle_cards.items() for _ in range(count)))
BOARDS = [
    {space for province in scenario.provinces or PROVINCES for space in MEMBERS[province]}
    for scenario in COMPONENTS.scenarios
]


def _links() -> dict[str, dict[str, str]]:
    links: dict[str, dict[str, str]] = {name: {} for name in SPACES}
    for way, listed in COMPONENTS.links.items():
        for one, others in listed.items():
            for other in others:
                links[one][other] = links[other][one] = way
    return links


#: For each space, its neighbours and the way to each.
LINKS = _links()
ROADS = {name: tuple(sorted(to for to, way in ways.items() if way == ROAD)) for name, ways in LINKS.items()}
ENEMY = {CARTHAGE: ROME, ROME: CARTHAGE}
