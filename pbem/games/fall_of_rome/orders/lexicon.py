"""The names of cities, tribes, roles, events and cards, in Latin, English and Polish."""

from pbem.api import Names, UnreadableOrder, Words, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import state
from pbem.games.fall_of_rome.components import CARDS, CITIES, CITY, COLOUR, REVOLT, TREASURY
from pbem.games.fall_of_rome.names import PEOPLES, colours_of
from pbem.language.words import arabic

#: All the cards that some words may mean.
Cards = tuple[str, ...]

_TRIBES = {
    "orange": "Saxons & Franks, Anglo-Saxons & Franks, Anglo-Saxons, Saxons, Anglosasi oraz Frankowie, "
    "Anglosasi, Anglosasów, Anglosasami, Frankowie, Franków, Frankami, Franci, pomarańczowy, "
    "pomarańczowa, pomarańczowe",
    "black": "Wandalowie, Wandalów, Wandalami, Vandali, czarny, czarna, czarne",
    "green": "Hunowie, Hunów, Hunami, Hunni, zielony, zielona, zielone",
    "white": "Goths, Wizygoci, Wizygotów, Wizygotami, Visigothi, biały, biała, białe",
    "blue": "Goths, Ostrogoci, Ostrogotów, Ostrogotami, Ostrogothi, niebieski, niebieska, niebieskie",
}
_ROLES = {
    box.CONSUL: "Konsul",
    box.MAGISTER: "Magister, General, Dowódca",
    box.MERCATOR: "Merchant, Kupiec",
    box.CLASSIS: "Praefectus, Classis, Admiral, Prefekt floty",
    box.FABRUM: "Praefectus, Fabrum, Engineer, Inżynier",
    box.REGINA: "Regina, Queen, Królowa",
    box.VESTALIS: "Vestal, Westalka",
}
_EVENTS = {
    box.ABUNDANS: "Abundans, Abundans Cautela",
    box.ALEA: "Alea, The die is cast, Kości zostały rzucone",
    box.AUDENTES: "Audentes, Audentes Fortuna, Fortune favours the bold",
    box.CARPE: "Carpe, Seize the day, Chwytaj dzień",
    box.DO_UT_DES: "Do Ut",
    box.FESTINA: "Festina, Make haste slowly, Spiesz się powoli",
    box.HIC: "Hic, Hic Manebimus",
    box.HOMO: "Homo, Homo Faber",
    box.MELIUS: "Melius, Melius Cavere",
    box.MORS: "Mors, Mors Tua",
    box.MORTUI: "Mortui",
    box.SI_VIS: "Si Vis, Si Vis Pacem, Para Bellum",
    box.VAE: "Vae, Woe to the vanquished, Biada zwyciężonym",
    box.VENI: "Veni",
}


def _spellings(others: dict[str, str]) -> dict[str, list[str]]:
    return {name: [name, PEOPLES.get(name, name), *also.split(", ")] for name, also in others.items()}


CITY_NAMES = Names(text("a city"), {name: (name, *city.also) for name, city in CITIES.items()})
TRIBE_NAMES = Names(text("a tribe"), _spellings(_TRIBES), PEOPLES.__getitem__)
ROLE_NAMES = Names(text("a role"), _spellings(_ROLES))
EVENT_NAMES = Names(text("an event"), _spellings(_EVENTS))
_CARD_NAMES = Names(
    text("a card"),
    {name: (name, *city.also) for name, city in CITIES.items()} | _spellings(_EVENTS | _TRIBES),
)

IN, TO = ("in", "at", "w", "we"), ("to", "do")
LEGION_WORDS = (
    "legions", "legion", "legionow", "legiony", "legionem", "legionami", "legionista", "legioniste",
    "legionistow", "legionistami",
)  # fmt: skip
CUBE_WORDS = ("barbarians", "barbarian", "cubes", "cube", "barbarzyncow", "barbarzynca", "barbarzyncy")
_NUMBERS = {
    1: ("a", "an", "one", "jeden", "jednego", "jednym", "jedna"),
    2: ("two", "dwa", "dwoch", "dwoma", "dwiema"),
    3: ("three", "trzy", "trzech", "trzema"),
    4: ("four", "cztery", "czterech"),
}
_MOMENTS = {
    state.BEFORE_ACTIONS: ("before actions", "przed akcjami"),
    state.AFTER_ACTION: ("after an action", "after action", "after actions", "between actions", "po akcji"),
    state.AFTER_BATTLE: ("after a battle", "after battle", "after battles", "po bitwie"),
    state.BEFORE_DRAW: ("before draw", "before drawing", "przed dobieraniem"),
    state.BETWEEN_REVOLTS: ("between revolts", "miedzy buntami"),
    state.AFTER_DRAW: ("after draw", "after drawing", "po dobieraniu"),
    state.BEFORE_INVASIONS: ("before invasions", "before invasion", "przed najazdami"),
    state.BETWEEN_INVASIONS: ("between invasions", "miedzy najazdami"),
    state.AFTER_INVASIONS: ("after invasions", "after invasion", "po najazdach"),
}


def sees(names: Names, words: Words) -> bool:
    return bool(names.match(words.left)[0])


def names_a_city_card(words: tuple[str, ...]) -> bool:
    return bool(CITY_NAMES.match(words[TRIBE_NAMES.match(words)[0] :])[0])


def read_tribe(words: Words) -> str:
    tribe = TRIBE_NAMES.read(words)
    words.take(*CUBE_WORDS)
    return tribe


def sees_number(words: Words) -> bool:
    return bool(words) and words.left[0].isdecimal()


def take_number(words: Words) -> int | None:
    if number := next((number for number, names in _NUMBERS.items() if words.take(*names)), None):
        return number
    return words.number("") if words and arabic(words.left[0]).isdecimal() else None


def remove_moment(words: Words) -> str:
    words.remove("at every moment", "at any moment")
    moment = next((moment for moment, phrases in _MOMENTS.items() if words.remove(*phrases)), "")
    if {"before", "after", "between", "przed", "po", "miedzy"} & set(words.left):
        hint = text("choose from {choices}", choices=list(_MOMENTS))
        raise UnreadableOrder(text("name one of the moments at which events are played"), hint=hint)
    return moment


def spell_moment(moment: str) -> str:
    return _MOMENTS[moment][0] if moment else ""


def read_cards(words: Words) -> Cards:
    """Read a colour and a city in either order, or just one of them; an event; or a revolt."""
    words.take("a", "an")
    if words.take("revolts", "revolt", "bunt"):
        return (REVOLT,)
    first = _CARD_NAMES.read(words)
    if first in box.EVENTS:
        return (first,)
    colour, city = ("", first) if first in CITIES else (first, "")
    if colour and sees(CITY_NAMES, words):
        city = CITY_NAMES.read(words)
    elif (
        city and (length := TRIBE_NAMES.match(words.left)[0]) and not CITY_NAMES.match(words.left[length:])[0]
    ):
        colour = TRIBE_NAMES.read(words)
    words.take("cards", "card")
    if found := tuple(card for card in CARDS if colour in ("", COLOUR[card]) and city in ("", CITY[card])):
        return found
    raise UnreadableOrder(text("{city} has no card of that colour", city=city), hint=colours_of(city))


def read_card_list(words: Words, *until: str) -> tuple[Cards, ...]:
    cards = [read_cards(words)]
    while words and not words.sees(*until):
        cards.append(read_cards(words))
    return tuple(cards)


def read_player(words: Words) -> str:
    """Read a seat, a role, or the treasury."""
    if words.take("treasury", "skarbiec", "skarbca"):
        return TREASURY
    if words.take("p", "player", "gracz"):
        return f"p{words.number('p2')}"
    return ROLE_NAMES.read(words)
