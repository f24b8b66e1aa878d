"""The map of a position, as one reader may see it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import cast

from msgspec import Struct

from pbem.api import News, Text, read_data, text
from pbem.engine import chart as draw
from pbem.engine.chart import Arrow, Chart, Key, Lens, Link, Look, Mark, Piece, Place, Spot, Stack
from pbem.games.julius_caesar.components import (
    CAESAR,
    CITIES,
    COMPONENTS,
    LABELS,
    POMPEY,
    SEAS,
    SIDES,
)
from pbem.games.julius_caesar.names import side_name
from pbem.games.julius_caesar.rules.battles import initiative
from pbem.games.julius_caesar.state import WINTER, YEARS
from pbem.games.julius_caesar.view import View

_ROADS: dict[str, draw.LinkKind] = {"major": "highway", "minor": "road", "strait": "crossing"}
_PORTS: dict[str | None, draw.PlaceKind] = {None: "town", "minor": "port", "major": "great_port"}
_MOVES: dict[str, draw.ArrowKind] = {
    "move": "advance",
    "regroup": "advance",
    "sail": "voyage",
    "to_port": "voyage",
    "retreat": "retreat",
}
_LOOKS = {CAESAR: Look("tan", "square", "triangle"), POMPEY: Look("green", "rounded", "ring")}


class _Drawing(Struct):
    """What map.yaml holds."""

    sites: dict[str, Spot]
    bearings: dict[str, int]
    waters: dict[str, tuple[Spot, ...]]
    lanes: dict[str, dict[str, tuple[Spot, ...]]]
    bends: list[tuple[tuple[str, str], tuple[Spot, ...]]]


def _board() -> draw.Board:
    drawing = read_data(Path(__file__).with_name("map.yaml"), _Drawing)
    bends, lanes = dict(drawing.bends), drawing.lanes
    cities = [Place(c.name, (c.lon, c.lat), _PORTS[c.port], c.vp) for c in CITIES.values()]
    seas = [Place(s.name, (s.lon, s.lat), "sea", outline=drawing.waters[s.name]) for s in SEAS.values()]
    roads = {ends: _ROADS[road] for road, links in COMPONENTS.roads.items() for ends in links}
    links = [
        *(Link(ends, kind, bends.get(ends, ())) for ends, kind in roads.items()),
        *(Link(ends, "course", via) for ends, via in bends.items() if ends not in roads),
        *(Link((port, sea), "lane", via) for port in lanes for sea, via in lanes[port].items()),
    ]
    return draw.Board(
        south_west=(-11.0, 29.0),
        north_east=(39.8, 49.4),
        places=tuple(
            replace(p, spot=drawing.sites.get(p.name, p.spot), name_bearing=drawing.bearings.get(p.name))
            for p in (*seas, *cities)
        ),
        links=tuple(links),
        lenses=(Lens((14, 40.8), 4.5, 1.65), Lens((27.8, 40.4), 2.2, 1.5)),
    )


BOARD = _board()


def chart(view: View, news: list[News]) -> Chart:
    """Draw the position. `news` is what the reader has been told since they last acted."""
    turns = _last_turns(news)
    return Chart(
        title=text("Julius Caesar"),
        board=BOARD,
        notes=tuple(_notes(view)),
        stacks=tuple(stack for place in sorted(view.stacks) for stack in _stacks(view, place)),
        arrows=tuple(_arrows(turns)),
        marks=_marks(view, [item for turn in turns for item in turn]),
        legend=_legend(view),
    )


def _notes(view: View) -> Iterator[Text]:
    if view.result:
        yield text("The game is over")
    elif view.turn == WINTER:
        yield text("Year {year} of {years}, winter", year=view.year, years=YEARS)
    elif view.turn:
        yield text("Year {year} of {years}, turn {turn}", year=view.year, years=YEARS, turn=view.turn)
    else:
        yield text("Year {year} of {years}", year=max(view.year, 1), years=YEARS)
    yield text("Victory points: Caesar {caesar}, Pompey {pompey}", **view.points)
    yield text("Secret: for {side} only", side=side_name(view.seat)) if view.seat else text("Public map")


def _look(side: str, colour: str) -> Look:
    """Return a block's look. The shape is the owner's, since a defector keeps its colour."""
    return replace(_LOOKS[side], colour=cast(draw.Colour, colour))


def _face_up(view: View, block: str, owner: str, place: str, strength: int) -> Piece:
    label, contest, battle = LABELS[block], view.contests.get(place), view.battle
    rating = initiative(block, contest is not None and contest.attacker == owner) + str(label.firepower)
    return Piece(
        _look(owner, label.colour),
        draw.Face(label.name, strength, rating, (strength // label.per_step, label.steps)),
        id=block if owner == view.seat else "",
        lit=battle is not None and battle is view.steps[-1] and block in battle.ready,
    )


def _stacks(view: View, place: str) -> Iterator[Stack]:
    groups: dict[tuple[str, bool], list[Piece]] = {(s, r): [] for s in SIDES for r in (False, True)}
    backs: Counter[tuple[str, bool, str]] = Counter()
    for alike in view.stacks[place]:
        if alike.side != view.seat:
            backs[alike.side, alike.reserve, alike.colour] += alike.count
    for name, label in LABELS.items():
        if (own := view.blocks.get(name)) and own.place == place:
            groups[own.owner, own.reserve].append(_face_up(view, name, own.owner, place, own.strength))
        elif (face := view.faces.get(name)) and face.place == place:
            reserve = not backs[face.owner, False, label.colour]
            backs[face.owner, reserve, label.colour] -= 1
            groups[face.owner, reserve].append(_face_up(view, name, face.owner, place, face.strength))
    for (side, reserve, colour), count in sorted(backs.items()):
        groups[side, reserve] += [Piece(_look(side, colour))] * count
    contest = view.contests.get(place)
    for (side, reserve), pieces in groups.items():
        caption: draw.Words = ""
        if reserve:
            caption = text("in reserve")
        elif contest:
            caption = text("attacking") if contest.attacker == side else text("defending")
        if pieces:
            yield Stack(place, tuple(pieces), caption)


def _last_turns(news: list[News]) -> list[list[News]]:
    """Return the last two game turns or winters in which anything moved, the latest first."""
    turns: list[list[News]] = [[]]
    for item in news:
        if item.kind in ("cards", "winter"):
            turns.append([])
        elif item.kind in (*_MOVES, "battle_end", "jupiter", "defect", "cleopatra"):
            turns[-1].append(item)
    return [turn for turn in reversed(turns) if turn][:2]


def _paths(turn: list[News]) -> Iterator[tuple[str, draw.ArrowKind, list[str]]]:
    struck = None
    for item in turn:
        if item.kind in _MOVES:
            yield item.args["side"], _MOVES[item.kind], item.args["path"]
        elif item.kind == "cleopatra":
            yield item.args["side"], "advance", [item.args["origin"], "Alexandria"]
        elif item.kind == "jupiter":
            struck = item.args["place"]
        elif item.kind == "defect" and struck:
            yield item.args["side"], "advance", [struck, item.args["place"]]


def _arrows(turns: list[list[News]]) -> Iterator[Arrow]:
    """Yield an arrow for all of a side's blocks that took one step. A later one hides an earlier."""
    taken: set[tuple[str, str]] = set()
    for age, turn in enumerate(turns):
        legs = Counter(
            (side, "voyage" if kind == "advance" and SEAS.keys() & leg else kind, leg)
            for side, kind, path in _paths(turn)
            for leg in pairwise(path)
            if leg not in taken
        )
        taken |= {leg for _, _, leg in legs}
        for (side, kind, leg), count in sorted(legs.items()):
            look = _LOOKS[side]
            yield Arrow(*leg, look.colour, kind, count, earlier=age > 0, shape=look.shape)


def _marks(view: View, news: list[News]) -> tuple[Mark, ...]:
    marks: dict[str, Mark] = {}
    for item in news:
        if item.kind == "battle_end":
            place = item.args["place"]
            marks[place] = Mark(place, "fought", text("{side} won", side=side_name(item.args["side"])))
    for place in view.contests:
        marks[place] = Mark(place, "battle", text("battle"))
    if battle := view.battle:
        marks[battle.place] = Mark(battle.place, "battle", text("round {number}", number=battle.round))
    return tuple(marks[place] for place in sorted(marks))


def _legend(view: View) -> tuple[tuple[Key, ...], ...]:
    own = _LOOKS[view.seat or CAESAR]
    place, link, arrow = Place("", (0, 0)), Link(("", ""), "road"), Arrow("", "", own.colour, shape=own.shape)
    return (
        (
            Key(Piece(own, draw.Face(text("name"), 2, "C3", (2, 3))), text("strength 2 of 3, rating C3")),
            Key(Piece(_LOOKS[CAESAR]), text("Caesar's block, face down")),
            Key(Piece(_LOOKS[POMPEY]), text("Pompey's block, face down")),
            Key(Piece(Look("blue")), text("Cleopatra")),
            Key(Piece(Look("white"), lit=True), text("its battle turn")),
            Key(Mark("", "battle"), text("battle to be decided")),
            Key(Mark("", "fought"), text("battle just fought")),
        ),
        (
            Key(replace(link, kind="highway"), text("major road")),
            Key(link, text("minor road")),
            Key(replace(link, kind="crossing"), text("strait")),
            Key(replace(arrow, count=2), text("2 blocks moved")),
            Key(replace(arrow, kind="voyage"), text("by sea")),
            Key(replace(arrow, kind="retreat"), text("retreat")),
            Key(replace(arrow, earlier=True), text("an earlier move")),
        ),
        (
            Key(place, text("inland city")),
            Key(replace(place, kind="port"), text("minor port")),
            Key(replace(place, kind="great_port"), text("major port")),
            Key(replace(place, value=1), text("victory value")),
            Key(replace(place, kind="sea"), text("sea")),
            Key("border", text("border of two seas")),
            Key(replace(link, kind="lane"), text("port on this sea")),
        ),
    )
