"""The map of a position."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from pbem.api import News, read_data, text
from pbem.engine import chart as draw
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import CITIES, ROMA, TRIBES
from pbem.games.fall_of_rome.names import tribe_name
from pbem.games.fall_of_rome.state import Pawn
from pbem.games.fall_of_rome.telling import story
from pbem.games.fall_of_rome.view import View


class _Bend(Struct):
    ends: tuple[str, str]
    via: tuple[draw.Spot, ...]


class _Map(Struct):
    south_west: draw.Spot
    north_east: draw.Spot
    cities: dict[str, draw.Spot]
    bends: list[_Bend]
    sources: dict[str, dict[str, draw.Spot]]


_LOOKS = {
    "orange": draw.Look("orange", emblem="triangle"),
    "black": draw.Look("black", emblem="cross"),
    "green": draw.Look("green", emblem="diamond"),
    "white": draw.Look("white", emblem="ring"),
    "blue": draw.Look("blue", emblem="bars"),
}
_LEGIONS, _FORT, _PAWN = (
    draw.Look("red", "disc"),
    draw.Look("red", "rounded", "tower"),
    draw.Look("purple", "rounded"),
)


def _board() -> draw.Board:
    drawn = read_data(Path(__file__).with_name("map.yaml"), _Map)
    bends = {bend.ends: bend.via for bend in drawn.bends}
    trodden = {
        frozenset(step) for tribe in TRIBES.values() for path in tribe.paths for step in pairwise(path)
    }
    lines = [(name, other) for name, city in CITIES.items() for other in city.lines]
    return draw.Board(
        drawn.south_west,
        drawn.north_east,
        places=tuple(
            draw.Place(
                name, drawn.cities[name], "great_port" if name == ROMA else "port" if city.port else "town"
            )
            for name, city in CITIES.items()
        ),
        links=tuple(
            draw.Link(ends, "course" if frozenset(ends) in trodden else "road", bends.get(ends, ()))
            for ends in lines
        ),
        lenses=(draw.Lens((10, 45), 5, 1.35),),
        trails=tuple(
            draw.Trail(_LOOKS[name], path, drawn.sources[name][path[0]])
            for name, tribe in TRIBES.items()
            for path in tribe.paths
        ),
    )


BOARD = _board()


def chart(view: View, news: list[News]) -> draw.Chart:
    rates = text("Invasion rate {n}, recruitment rate {m}.", n=view.invasion_rate, m=view.recruitment_rate)
    return draw.Chart(
        story.heading(view, view.turn.number),
        BOARD,
        notes=(story.score(view), rates, story.turns_left(view)),
        stacks=tuple(stack for city in CITIES for stack in _stacks(view, city)),
        marks=tuple(_marks(view)),
        legend=_legend(view),
    )


def _pawn(view: View, pawn: Pawn) -> draw.Piece:
    name = pawn.role.removeprefix("Praefectus ").split()[0]
    face = draw.Face(name, rating="" if view.is_solo else pawn.seat)
    return draw.Piece(_PAWN, face, lit=pawn == view.pawn and not view.result)


def _stacks(view: View, city: str) -> Iterator[draw.Stack]:
    yield draw.Stack(city, tuple(draw.Piece(_LOOKS[tribe]) for tribe in view.cubes_in(city)))
    romans = [_pawn(view, pawn) for pawn in view.pawns if pawn.city == city]
    romans += [draw.Piece(_LEGIONS, count=view.legions_in(city))] if city in view.legions else []
    yield draw.Stack(city, (*romans, draw.Piece(_FORT)) if city in view.forts else tuple(romans))


def _marks(view: View) -> Iterator[draw.Mark]:
    danger = outlook.in_danger(view)
    yield from (draw.Mark(city, "battle") for city in danger)
    yield from (draw.Mark(city, "fought") for city in outlook.at_risk(view) if city not in danger)


def _legend(view: View) -> tuple[tuple[draw.Key, ...], ...]:
    paths = tuple(
        draw.Key(
            draw.Trail(look, ()),
            text("{tribe}, allied", tribe=tribe_name(name)) if name in view.allies else tribe_name(name),
        )
        for name, look in _LOOKS.items()
    )
    return (
        paths,
        (
            draw.Key(draw.Piece(_LEGIONS, count=2), text("legions")),
            draw.Key(draw.Piece(_FORT), text("fort")),
            draw.Key(draw.Place("", (0, 0), "port"), text("port")),
            draw.Key(draw.Link(("", ""), "road"), text("line with no path")),
        ),
        (
            draw.Key(draw.Piece(_LOOKS["green"]), text("barbarian")),
            draw.Key(draw.Mark("", "fought"), text("one more cube sacks it")),
            draw.Key(draw.Mark("", "battle"), text("and that may come next")),
        ),
    )
