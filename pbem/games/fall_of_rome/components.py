"""The board, the cards and the pieces. A tribe goes by its colour, and a card by its colour and city."""

from pathlib import Path

from msgspec import Struct

from pbem.api import read_data

ROMA = "Roma"
LEGIONS, FORTS = "legions", "forts"
REVOLT, TREASURY = "revolt", "treasury"

CONSUL, MAGISTER, MERCATOR = "Consul", "Magister Militum", "Mercator"
CLASSIS, FABRUM, REGINA, VESTALIS = "Praefectus Classis", "Praefectus Fabrum", "Regina Foederata", "Vestalis"
ROLES = (CONSUL, MAGISTER, MERCATOR, CLASSIS, FABRUM, REGINA, VESTALIS)

ABUNDANS, ALEA, AUDENTES = "Abundans Cautela Non Nocet", "Alea Iacta Est", "Audentes Fortuna Iuvat"
CARPE, DO_UT_DES, FESTINA = "Carpe Diem", "Do Ut Des", "Festina Lente"
HIC, HOMO, MELIUS = "Hic Manebimus Optime", "Homo Faber Fortunae Suae", "Melius Cavere Quam Pavere"
MORS, MORTUI, SI_VIS = "Mors Tua Vita Mea", "Mortui Non Mordent", "Si Vis Pacem Para Bellum"
VAE, VENI = "Vae Victis", "Veni Vidi Vici"
EVENTS = (
    ABUNDANS,
    ALEA,
    AUDENTES,
    CARPE,
    DO_UT_DES,
    FESTINA,
    HIC,
    HOMO,
    MELIUS,
    MORS,
    MORTUI,
    SI_VIS,
    VAE,
    VENI,
)

ACTIONS, HAND_LIMIT, ESCORT, MOST_DICE, MOST_CUBES, LAST_DECLINE = 4, 7, 3, 3, 3, 8
SPECIAL = 6


class Tribe(Struct, frozen=True):
    cubes: int
    #: The cards that an alliance takes.
    alliance: int
    paths: list[tuple[str, ...]]


class City(Struct, frozen=True):
    port: bool = False
    lines: tuple[str, ...] = ()
    also: tuple[str, ...] = ()


class Components(Struct, frozen=True):
    tribes: dict[str, Tribe]
    cities: dict[str, City]
    days: dict[str, float]
    printed: list[str]
    legions: int
    forts: int
    invasion_rate: list[int]
    recruitment_rate: list[int]
    die: list[tuple[int, int]]


COMPONENTS = read_data(Path(__file__).with_name("components.yaml"), Components)
TRIBES, CITIES = COMPONENTS.tribes, COMPONENTS.cities
PORTS = tuple(name for name, city in CITIES.items() if city.port)
NEIGHBOURS = {
    name: sorted([*city.lines, *(other for other in CITIES if name in CITIES[other].lines)])
    for name, city in CITIES.items()
}
#: For each card, the migration path that ends at its city.
PATHS = {
    f"{colour} {city}": path[: at + 1]
    for colour, tribe in TRIBES.items()
    for path in tribe.paths
    for at, city in enumerate(path)
}
CARDS = tuple(sorted(PATHS))
#: Events have neither, so look them up with `get`.
COLOUR = {card: card.partition(" ")[0] for card in CARDS}
CITY = {card: card.partition(" ")[2] for card in CARDS}
COLOURS = {city: tuple(colour for colour in TRIBES if f"{colour} {city}" in PATHS) for city in CITIES}
#: Saves hold no fractions.
HALF_DAYS = {city: round(2 * days) for city, days in COMPONENTS.days.items()}
