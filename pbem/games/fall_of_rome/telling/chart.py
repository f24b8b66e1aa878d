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
from pbem.games.maps import Drawing


class _Bend(Struct):
    ends: tuple[str, str]
    via: tuple[draw.Spot, ...]


class _Map(Drawing):
    cities: dict[str, draw.Spot]
    bends: list[_Bend]
    sources: dict[str, dict[str, draw.Spot]]


_MAP = read_data(Path(__file__).with_name("map.yaml"), _Map)


def _board() -> draw.Board:
    bends = {bend.ends: bend.via for bend in _MAP.bends}
    places = [
        draw.Place(name, _MAP.cities[name], "great_port" if name == ROMA else "port" if city.port else "town")
        for name, city in CITIES.items()
    ]
    paths = [(name, path) for name, tribe in TRIBES.items() for path in tribe.paths]
    trails = [draw.Trail(_MAP.looks[tribe], path, _MAP.sources[tribe][path[0]]) for tribe, path in paths]
    trodden = {frozenset(step) for _, path in paths for step in pairwise(path)}
    links = [
        draw.Link(ends, "course" if frozenset(ends) in trodden else "road", bends.get(ends, ()))
        for ends in ((name, other) for name, city in CITIES.items() for other in city.lines)
    ]
    return _MAP.board(places=places, links=links, trails=trails)


BOARD = _board()


def chart(view: View, news: list[News]) -> draw.Chart:
    rates = text("Invasion rate {n}, recruitment rate {m}.", n=view.invasion_rate, m=view.recruitment_rate)
    return draw.Chart(
        story.heading(view, view.turn.number),
        BOARD,
        notes=(story.score(view), rates, story.turns_left(view)),
        stacks=tuple(stack for city in CITIES for stack in _stacks(view, city)),
        marks=tuple(_marks(view)),
        legend=(tuple(_path_key(view, tribe) for tribe in TRIBES), *_MAP.columns()),
    )


def _pawn(view: View, pawn: Pawn) -> draw.Piece:
    name = pawn.role.removeprefix("Praefectus ").split()[0]
    face = draw.Face(name, rating="" if view.is_solo else pawn.seat)
    return draw.Piece(_MAP.looks[pawn.role], face, pawn.role, pawn == view.pawn and not view.result)


def _stacks(view: View, city: str) -> Iterator[draw.Stack]:
    yield draw.Stack(city, tuple(draw.Piece(_MAP.looks[tribe]) for tribe in view.cubes_in(city)))
    romans = [_pawn(view, pawn) for pawn in view.pawns if pawn.city == city]
    romans += [draw.Piece(_MAP.looks["legions"], count=view.legions_in(city))] if city in view.legions else []
    yield draw.Stack(city, (*romans, draw.Piece(_MAP.looks["fort"])) if city in view.forts else tuple(romans))


def _marks(view: View) -> Iterator[draw.Mark]:
    danger = outlook.in_danger(view)
    yield from (draw.Mark(city, "battle") for city in danger)
    yield from (draw.Mark(city, "fought") for city in outlook.at_risk(view) if city not in danger)


def _path_key(view: View, tribe: str) -> draw.Key:
    meaning = text("{tribe}, allied", tribe=tribe_name(tribe)) if tribe in view.allies else tribe_name(tribe)
    return draw.Key(draw.Trail(_MAP.looks[tribe], ()), meaning)
