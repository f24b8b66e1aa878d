"""The map of a position."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from pbem.api import News, read_data, text
from pbem.engine.chart import (
    Board,
    Chart,
    Face,
    Key,
    Lens,
    Link,
    Look,
    Mark,
    Piece,
    Place,
    Spot,
    Stack,
    Trail,
)
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import CITIES, CLASSIS, FABRUM, ROMA, TRIBES
from pbem.games.fall_of_rome.names import tribe_name
from pbem.games.fall_of_rome.state import Pawn
from pbem.games.fall_of_rome.telling import story
from pbem.games.fall_of_rome.view import View


class _Bend(Struct):
    ends: tuple[str, str]
    via: tuple[Spot, ...]


class _Map(Struct):
    south_west: Spot
    north_east: Spot
    cities: dict[str, Spot]
    bends: list[_Bend]
    sources: dict[str, dict[str, Spot]]


_LOOKS = {
    "orange": Look("orange", emblem="triangle"),
    "black": Look("black", emblem="cross"),
    "green": Look("green", emblem="diamond"),
    "white": Look("white", emblem="ring"),
    "blue": Look("blue", emblem="bars"),
}
_LEGIONS, _FORT, _PAWN = Look("red", "disc"), Look("red", "rounded", "tower"), Look("purple", "rounded")


def _board() -> Board:
    drawn = read_data(Path(__file__).with_name("map.yaml"), _Map)
    bends = {bend.ends: bend.via for bend in drawn.bends}
    trodden = {
        frozenset(step) for tribe in TRIBES.values() for path in tribe.paths for step in pairwise(path)
    }
    lines = [(name, other) for name, city in CITIES.items() for other in city.lines]
    return Board(
        drawn.south_west,
        drawn.north_east,
        places=tuple(
            Place(name, drawn.cities[name], "great_port" if name == ROMA else "port" if city.port else "town")
            for name, city in CITIES.items()
        ),
        links=tuple(
            Link(ends, "course" if frozenset(ends) in trodden else "road", bends.get(ends, ()))
            for ends in lines
        ),
        lenses=(Lens((10, 45), 5, 1.35),),
        trails=tuple(
            Trail(_LOOKS[name], path, drawn.sources[name][path[0]])
            for name, tribe in TRIBES.items()
            for path in tribe.paths
        ),
    )


BOARD = _board()


def chart(view: View, news: list[News]) -> Chart:
    rates = text("Invasion rate {n}, recruitment rate {m}.", n=view.invasion_rate, m=view.recruitment_rate)
    return Chart(
        story.heading(view, view.turn.number),
        BOARD,
        notes=(story.score(view), rates, story.turns_left(view)),
        stacks=tuple(stack for city in CITIES for stack in _stacks(view, city)),
        marks=tuple(_marks(view)),
        legend=_legend(view),
    )


def _pawn(view: View, pawn: Pawn) -> Piece:
    name = pawn.role.split()[pawn.role in (CLASSIS, FABRUM)]
    face = Face(name, rating="" if view.is_solo else pawn.seat)
    return Piece(_PAWN, face, lit=pawn == view.pawn and not view.result)


def _stacks(view: View, city: str) -> Iterator[Stack]:
    yield Stack(city, tuple(Piece(_LOOKS[tribe]) for tribe in view.cubes_in(city)))
    romans = [_pawn(view, pawn) for pawn in view.pawns if pawn.city == city]
    romans += [Piece(_LEGIONS, count=view.legions_in(city))] * (city in view.legions)
    yield Stack(city, (*romans, *[Piece(_FORT)] * (city in view.forts)))


def _marks(view: View) -> Iterator[Mark]:
    danger = outlook.in_danger(view)
    yield from (Mark(city, "battle") for city in danger)
    yield from (Mark(city, "fought") for city in outlook.at_risk(view) if city not in danger)


def _legend(view: View) -> tuple[tuple[Key, ...], ...]:
    paths = tuple(
        Key(
            Trail(look, ()),
            text("{tribe}, allied", tribe=tribe_name(name)) if name in view.allies else tribe_name(name),
        )
        for name, look in _LOOKS.items()
    )
    return (
        paths,
        (
            Key(Piece(_LEGIONS, count=2), text("legions")),
            Key(Piece(_FORT), text("fort")),
            Key(Place("", (0, 0), "port"), text("port")),
            Key(Link(("", ""), "road"), text("line with no path")),
        ),
        (
            Key(Piece(_LOOKS["green"]), text("barbarian")),
            Key(Mark("", "fought"), text("one more cube sacks it")),
            Key(Mark("", "battle"), text("and that may come next")),
        ),
    )
