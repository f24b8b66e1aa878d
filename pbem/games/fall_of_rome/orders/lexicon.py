"""The names of cities, tribes, roles, events and cards, in Latin, English and Polish."""

from pbem.api import Names, UnreadableOrder, Words, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.names import PEOPLES, VOCABULARY, colours_of

#: All the cards that some words may mean.
Cards = tuple[str, ...]


_CITIES = {name: (name, *city.also) for name, city in box.CITIES.items()}


def _spellings(table: str) -> dict[str, tuple[str, ...]]:
    return {name: (name, *others) for name, others in VOCABULARY[table].items()}


CITY_NAMES = Names(text("a city"), _CITIES)
TRIBE_NAMES = Names(text("a tribe"), _spellings("tribes"), PEOPLES.__getitem__)
ROLE_NAMES, EVENT_NAMES = (
    Names(text("a role"), _spellings("roles")),
    Names(text("an event"), _spellings("events")),
)
_CARD_NAMES = Names(text("a card"), _CITIES | _spellings("events") | _spellings("tribes"))
IN, TO = ("in", "at", "w", "we"), ("to", "do")
LEGION_WORDS, CUBE_WORDS = VOCABULARY["pieces"]["legions"], VOCABULARY["pieces"]["barbarians"]


def sees(names: Names, words: Words) -> bool:
    return bool(names.match(words.left)[0])


def names_a_city_card(words: tuple[str, ...]) -> bool:
    return bool(CITY_NAMES.match(words[TRIBE_NAMES.match(words)[0] :])[0])


def read_tribe(words: Words) -> str:
    tribe = TRIBE_NAMES.read(words)
    words.take(*CUBE_WORDS)
    return tribe


def take_number(words: Words) -> int | None:
    if number := next((int(n) for n, names in VOCABULARY["numbers"].items() if words.take(*names)), None):
        return number
    return words.number("") if words.sees_number() else None


def remove_moment(words: Words) -> str:
    words.remove("at every moment", "at any moment")
    moment = next((moment for moment, phrases in VOCABULARY["moments"].items() if words.remove(*phrases)), "")
    if {"before", "after", "between", "przed", "po", "miedzy"} & set(words.left):
        hint = text("choose from {choices}", choices=list(VOCABULARY["moments"]))
        raise UnreadableOrder(text("name one of the moments at which events are played"), hint=hint)
    return moment


def spell_moment(moment: str) -> str:
    return VOCABULARY["moments"][moment][0] if moment else ""


def read_cards(words: Words) -> Cards:
    """Read a colour and a city in either order, or just one of them; an event; or a revolt."""
    words.take("a", "an")
    if words.take("revolts", "revolt", "bunt"):
        return (box.REVOLT,)
    first = _CARD_NAMES.read(words)
    if first in box.EVENTS:
        return (first,)
    colour, city = ("", first) if first in box.CITIES else (first, "")
    if colour and sees(CITY_NAMES, words):
        city = CITY_NAMES.read(words)
    elif (
        city and (length := TRIBE_NAMES.match(words.left)[0]) and not CITY_NAMES.match(words.left[length:])[0]
    ):
        colour = TRIBE_NAMES.read(words)
    words.take("cards", "card")
    if found := tuple(
        card for card in box.CARDS if colour in ("", box.COLOUR[card]) and city in ("", box.CITY[card])
    ):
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
        return box.TREASURY
    if words.take("p", "player", "gracz"):
        return f"p{words.number('p2')}"
    return ROLE_NAMES.read(words)
