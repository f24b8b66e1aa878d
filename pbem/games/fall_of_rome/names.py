"""What things are called in reports and refusals. Cities, roles and events keep their Latin names."""

from collections.abc import Iterable

from pbem.api import Text, counted, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import state
from pbem.games.fall_of_rome.components import CITY, COLOUR, COLOURS, REVOLT, TREASURY, TRIBES
from pbem.games.fall_of_rome.state import State

#: What orders call each tribe.
PEOPLES = {
    "orange": "Franks",
    "black": "Vandals",
    "green": "Huns",
    "white": "Visigoths",
    "blue": "Ostrogoths",
}
_TRIBES = {
    "orange": text("Saxons & Franks"),
    "black": text("Vandals"),
    "green": text("Huns"),
    "white": text("Visigoths"),
    "blue": text("Ostrogoths"),
}
_COLOURS = {
    "orange": text("orange"),
    "black": text("black"),
    "green": text("green"),
    "white": text("white"),
    "blue": text("blue"),
}
_MOMENTS = {
    state.BEFORE_ACTIONS: text("before actions"),
    state.AFTER_ACTION: text("after an action"),
    state.AFTER_BATTLE: text("after a battle"),
    state.BEFORE_DRAW: text("before the draw"),
    state.BETWEEN_REVOLTS: text("between revolts"),
    state.AFTER_DRAW: text("after the draw"),
    state.BEFORE_INVASIONS: text("before invasions"),
    state.BETWEEN_INVASIONS: text("between invasions"),
    state.AFTER_INVASIONS: text("after invasions"),
    "": text("at any moment"),
}


def seat_name(seat: str) -> Text:
    return text("Player {n}", n=seat[1:])


def holder_name(position: State, holder: str) -> Text | str:
    """A player goes by their role, where they have just one."""
    if holder == TREASURY:
        return text("the treasury")
    roles = [pawn.role for pawn in position.pawns if pawn.seat == holder]
    return roles[0] if len(roles) == 1 and roles[0] else seat_name(holder)


def tribe_name(tribe: str) -> Text:
    return _TRIBES[tribe]


def colour_name(colour: str) -> Text:
    return _COLOURS[colour]


def moment_name(moment: str) -> Text:
    return _MOMENTS[moment]


def card_name(card: str) -> Text | str:
    if card == REVOLT:
        return text("Revolt")
    return text("{colour} {city}", colour=_COLOURS[COLOUR[card]], city=CITY[card]) if card in CITY else card


def card_names(cards: Iterable[str]) -> list[Text | str]:
    return [card_name(card) for card in cards]


def cube_names(cubes: Iterable[str]) -> list[Text]:
    cubes = list(cubes)
    return [
        text("{tribe} ×{n}", tribe=_TRIBES[tribe], n=cubes.count(tribe)) for tribe in TRIBES if tribe in cubes
    ]


def legions(n: int) -> Text:
    return counted("{n} legion", "{n} legions", n)


def colours_of(city: str) -> Text:
    return text("{city} is {colours}", city=city, colours=list(map(colour_name, COLOURS[city])))


def joined(first: Text, second: Text) -> Text:
    return text("{first} {second}", first=first, second=second)


#: The standard and the corrupt option of each event.
EFFECTS = {
    box.ABUNDANS: (text("two invasions fewer this turn"), text("no invasion this turn")),
    box.ALEA: (
        text("choose the dice of one battle this turn"),
        text("choose the dice of all this turn's battles"),
    ),
    box.AUDENTES: (
        text("after the draw, the current player draws 2 more"),
        text("after the draw, the current player draws 4 more"),
    ),
    box.CARPE: (text("2 more actions this turn"), text("4 more actions this turn")),
    box.DO_UT_DES: (
        text("two players in one city swap a city card"),
        text("any two players swap a city card"),
    ),
    box.FESTINA: (
        text("one pawn goes anywhere with up to 3 legions"),
        text("any pawns go to one city, each with up to 3 legions"),
    ),
    box.HIC: (text("up to 2 legions in each of 3 forts"), text("up to 3 legions in every fort")),
    box.HOMO: (
        text("the current player takes the card of their city from the discards"),
        text("the current player takes any city card from the discards"),
    ),
    box.MELIUS: (
        text("see and arrange the next 6 barbarian cards"),
        text("see 6 barbarian cards, take one out of the game and arrange the rest"),
    ),
    box.MORS: (
        text("a legion replaces one barbarian"),
        text("legions replace up to 3 barbarians in one city"),
    ),
    box.MORTUI: (text("remove up to 2 cubes of one tribe"), text("remove up to 4 cubes of one tribe")),
    box.SI_VIS: (
        text("a fort in any city"),
        text("a fort in any city, and a pawn goes there with up to 3 legions"),
    ),
    box.VAE: (
        text("after a battle, remove as many barbarians again from one other city"),
        text("after a battle, remove as many barbarians again from any cities"),
    ),
    box.VENI: (
        text("the current pawn goes anywhere with up to 3 legions, and may battle for free"),
        text("the current pawn goes anywhere with up to 3 legions, and may battle for free and lose none"),
    ),
}
