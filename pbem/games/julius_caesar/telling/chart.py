"""The map of a position, as one reader may see it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import cast

from pbem.api import News, Text, read_data, text
from pbem.engine import chart as draw
from pbem.games.julius_caesar import components as box
from pbem.games.julius_caesar.names import side_name
from pbem.games.julius_caesar.rules.battles import initiative
from pbem.games.julius_caesar.state import WINTER, YEARS
from pbem.games.julius_caesar.view import View
from pbem.games.maps import Drawing

_PORTS: dict[str | None, draw.PlaceKind] = {None: "town", "minor": "port", "major": "great_port"}


class _Map(Drawing):
    sites: dict[str, draw.Spot]
    bearings: dict[str, int]
    waters: dict[str, tuple[draw.Spot, ...]]
    lanes: dict[str, dict[str, tuple[draw.Spot, ...]]]
    bends: list[tuple[tuple[str, str], tuple[draw.Spot, ...]]]
    roads: dict[str, draw.LinkKind]
    moves: dict[str, draw.ArrowKind]


_MAP = read_data(Path(__file__).with_name("map.yaml"), _Map)


def _board() -> draw.Board:
    bends, lanes = dict(_MAP.bends), _MAP.lanes
    cities = [draw.Place(c.name, (c.lon, c.lat), _PORTS[c.port], c.vp) for c in box.CITIES.values()]
    seas = [draw.Place(s.name, (s.lon, s.lat), "sea", outline=_MAP.waters[s.name]) for s in box.SEAS.values()]
    roads = {ends: _MAP.roads[road] for road, links in box.COMPONENTS.roads.items() for ends in links}
    links = [
        *(draw.Link(ends, kind, bends.get(ends, ())) for ends, kind in roads.items()),
        *(draw.Link(ends, "course", via) for ends, via in bends.items() if ends not in roads),
        *(draw.Link((port, sea), "lane", via) for port in lanes for sea, via in lanes[port].items()),
    ]
    places = [
        replace(p, spot=_MAP.sites.get(p.name, p.spot), name_bearing=_MAP.bearings.get(p.name))
        for p in (*seas, *cities)
    ]
    return _MAP.board(places=places, links=links)


BOARD = _board()


def chart(view: View, news: list[News]) -> draw.Chart:
    """Draw the position. `news` is what the reader has been told since they last acted."""
    turns = _last_turns(news)
    return draw.Chart(
        title=text("Julius Caesar"),
        board=BOARD,
        battle=view.battle.place if view.battle else "",
        notes=tuple(_notes(view)),
        stacks=tuple(stack for place in sorted(view.stacks) for stack in _stacks(view, place)),
        arrows=tuple(_arrows(turns)),
        marks=_marks(view, [item for turn in turns for item in turn]),
        legend=_MAP.columns(own=_MAP.looks[view.seat or box.CAESAR]),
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


def _look(side: str, colour: str) -> draw.Look:
    """Return a block's look. The shape is the owner's, since a defector keeps its colour."""
    return replace(_MAP.looks[side], colour=cast(draw.Colour, colour))


def _face_up(view: View, block: str, owner: str, place: str, strength: int) -> draw.Piece:
    label, contest, battle = box.LABELS[block], view.contests.get(place), view.battle
    rating = initiative(block, contest is not None and contest.attacker == owner) + str(label.firepower)
    return draw.Piece(
        _look(owner, label.colour),
        draw.Face(label.name, strength, rating, (strength // label.per_step, label.steps)),
        id=block if owner == view.seat else "",
        lit=battle is not None and battle is view.steps[-1] and block in battle.ready,
    )


def _stacks(view: View, place: str) -> Iterator[draw.Stack]:
    groups: dict[tuple[str, bool], list[draw.Piece]] = {(s, r): [] for s in box.SIDES for r in (False, True)}
    backs: Counter[tuple[str, bool, str]] = Counter()
    for alike in view.stacks[place]:
        if alike.side != view.seat:
            backs[alike.side, alike.reserve, alike.colour] += alike.count
    for name, label in box.LABELS.items():
        if (own := view.blocks.get(name)) and own.place == place:
            groups[own.owner, own.reserve].append(_face_up(view, name, own.owner, place, own.strength))
        elif (face := view.faces.get(name)) and face.place == place:
            reserve = not backs[face.owner, False, label.colour]
            backs[face.owner, reserve, label.colour] -= 1
            groups[face.owner, reserve].append(_face_up(view, name, face.owner, place, face.strength))
    for (side, reserve, colour), count in sorted(backs.items()):
        groups[side, reserve] += [draw.Piece(_look(side, colour))] * count
    contest = view.contests.get(place)
    for (side, reserve), pieces in groups.items():
        caption: draw.Words = ""
        if reserve:
            caption = text("in reserve")
        elif contest:
            caption = text("attacking") if contest.attacker == side else text("defending")
        if pieces:
            yield draw.Stack(place, tuple(pieces), caption)


def _last_turns(news: list[News]) -> list[list[News]]:
    """Return the last two game turns or winters in which anything moved, the latest first."""
    turns: list[list[News]] = [[]]
    for item in news:
        if item.kind in ("cards", "winter"):
            turns.append([])
        elif item.kind in (*_MAP.moves, "battle_end", "jupiter", "defect", "cleopatra"):
            turns[-1].append(item)
    return [turn for turn in reversed(turns) if turn][:2]


def _paths(turn: list[News]) -> Iterator[tuple[str, draw.ArrowKind, list[str]]]:
    struck = None
    for item in turn:
        if item.kind in _MAP.moves:
            yield item.args["side"], _MAP.moves[item.kind], item.args["path"]
        elif item.kind == "cleopatra":
            yield item.args["side"], "advance", [item.args["origin"], "Alexandria"]
        elif item.kind == "jupiter":
            struck = item.args["place"]
        elif item.kind == "defect" and struck:
            yield item.args["side"], "advance", [struck, item.args["place"]]


def _arrows(turns: list[list[News]]) -> Iterator[draw.Arrow]:
    """Yield an arrow for all of a side's blocks that took one step. A later one hides an earlier."""
    taken: set[tuple[str, str]] = set()
    for age, turn in enumerate(turns):
        legs = Counter(
            (side, "voyage" if kind == "advance" and box.SEAS.keys() & leg else kind, leg)
            for side, kind, path in _paths(turn)
            for leg in pairwise(path)
            if leg not in taken
        )
        taken |= {leg for _, _, leg in legs}
        for (side, kind, leg), count in sorted(legs.items()):
            look = _MAP.looks[side]
            yield draw.Arrow(*leg, look.colour, kind, count, earlier=age > 0, shape=look.shape)


def _marks(view: View, news: list[News]) -> tuple[draw.Mark, ...]:
    marks: dict[str, draw.Mark] = {}
    for item in news:
        if item.kind == "battle_end":
            place = item.args["place"]
            marks[place] = draw.Mark(place, "fought", text("{side} won", side=side_name(item.args["side"])))
    for place in view.contests:
        marks[place] = draw.Mark(place, "battle", text("battle"))
    if battle := view.battle:
        marks[battle.place] = draw.Mark(battle.place, "battle", text("round {number}", number=battle.round))
    return tuple(marks[place] for place in sorted(marks))
