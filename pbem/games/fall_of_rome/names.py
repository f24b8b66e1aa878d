"""What things are called in reports and refusals. Cities, roles and events keep their Latin names."""

from collections.abc import Iterable
from pathlib import Path

from pbem.api import Text, counted, player_of, read_vocabulary, read_wording, text
from pbem.games.fall_of_rome.components import CARDS, CITY, COLOUR, COLOURS, REVOLT, TREASURY, TRIBES
from pbem.games.fall_of_rome.state import State

WORDING, VOCABULARY = read_wording(Path(__file__).parent), read_vocabulary(Path(__file__).parent)
#: What orders call each tribe.
PEOPLES = {tribe: spellings[0] for tribe, spellings in VOCABULARY["tribes"].items()}


def seat_name(seat: str) -> Text:
    return text("Player {n}", n=seat[1:])


def part(position: State, seat: str) -> Text:
    """Name a seat by its role, or until it has one as orders do. One who plays alone is the Emperor."""
    roles = [pawn.role for pawn in position.pawns if pawn.seat == seat]
    return text("Emperor") if roles[1:] else Text("{role}", {"role": roles[0] or seat})


def holder_name(position: State, holder: str) -> Text:
    """Name a holder of cards: the treasury or a player."""
    return text("the treasury") if holder == TREASURY else player_of(holder, part(position, holder))


def tribe_name(tribe: str) -> Text:
    return WORDING["tribes"][tribe]


def colour_name(colour: str) -> Text:
    return WORDING["colours"][colour]


def moment_name(moment: str) -> Text:
    return WORDING["moments"][moment]


def card_name(card: str) -> Text | str:
    if card == REVOLT:
        return text("Revolt")
    return (
        text("{colour} {city}", colour=WORDING["colours"][COLOUR[card]], city=CITY[card])
        if card in CITY
        else card
    )


def card_names(cards: Iterable[str]) -> list[Text | str]:
    return [card_name(card) for card in cards]


def cube_names(cubes: Iterable[str]) -> list[Text]:
    cubes = list(cubes)
    return [
        text("{tribe} ×{n}", tribe=WORDING["tribes"][tribe], n=cubes.count(tribe))
        for tribe in TRIBES
        if tribe in cubes
    ]


def legions(n: int) -> Text:
    return counted("{n} legion", "{n} legions", n)


def colours_of(city: str) -> Text:
    return text("{city} is {colours}", city=city, colours=list(map(colour_name, COLOURS[city])))


def joined(first: Text, second: Text) -> Text:
    return text("{first} {second}", first=first, second=second)


def effect(event: str, corrupt: bool) -> Text:
    return WORDING["corrupt options" if corrupt else "standard options"][event]


def whole_colours(cards: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """Part some cards into the colours of which they are all the cards, and the rest."""
    whole = [colour for colour in TRIBES if all(card in cards for card in CARDS if COLOUR[card] == colour)]
    return whole, [card for card in dict.fromkeys(cards) if COLOUR.get(card) not in whole]


def cards_and_colours(cards: tuple[str, ...]) -> list[Text | str]:
    """Name cards, and a whole colour by its name alone."""
    colours, others = whole_colours(cards)
    return [*map(colour_name, colours), *map(card_name, others)]
