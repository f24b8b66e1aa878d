"""The map of a position, as one reader may see it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import cast

from pbem.api import News, Text, text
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

# fmt: off
#: Places drawn off their true sites, to keep them apart or the map small.
_NUDGED: dict[str, Spot] = {
    "Messana": (15.05, 38.1), "Rhegium": (16.05, 38.15), "Syracuse": (15.15, 36.95),
    "Treveri": (6.9, 48.5), "Cenabum": (1.91, 47.6), "Tingis": (-5.65, 35.55), "Gades": (-6.3, 36.75),
    "Byzantium": (28.8, 41.2), "Nicomedia": (30.0, 40.65), "Memphis": (31.25, 30.0),
    "Atlanticus": (-9.0, 35.6), "Propontis": (27.85, 40.7), "Hadriaticum": (15.4, 42.8),
    "Aegaeum": (25.1, 38.9), "Internum": (18.6, 35.6), "Egypticum": (29.0, 33.7),
}

_NAME_BEARINGS = {
    "Aleria": 90, "Antioch": 90, "Lilybaeum": 30, "Nicomedia": 135, "Pergamum": 90, "Salamis": 270,
    "Sipontum": 90, "Thessalonika": 270, "Damascus": 90, "Jerusalem": 90, "Rome": 270, "Appia": 120,
    "Pelusium": 110, "Asculum": 45, "Hadriaticum": 135, "Rhegium": 90, "Massilia": 100, "Syracuse": 90,
    "Athena": 90, "Ephesus": 150, "Alexandria": 300, "Internum": 180, "Hispanum": 160, "Tingis": 120,
    "Messana": 300,
}

#: Each border ends at the ports that touch both of its seas.
_WATERS: dict[str, tuple[Spot, ...]] = {
    "Atlanticus": ((-5.3, 36.4), (-5.65, 35.55), (-6, 26), (-16, 26), (-16, 53), (10, 53), (-1, 43)),
    "Hispanum": ((-5.65, 35.55), (-5.3, 36.4), (0, 43), (5, 45), (8.93, 44.41), (9.1, 42.3), (9.11, 39.22),
                 (10.06, 37.06), (8, 35), (-4, 34)),
    "Tyrrhenum": ((10.06, 37.06), (9.11, 39.22), (9.1, 42.3), (8.93, 44.41), (10.5, 44.6), (16, 40.4),
                  (16.4, 38.8), (16.05, 38.15), (15.05, 38.1), (14, 37.6), (12.43, 37.8)),
    "Internum": ((10.06, 37.06), (12.43, 37.8), (14, 37.6), (15.05, 38.1), (16.05, 38.15), (16.45, 38.8),
                 (16.1, 40.5), (17.94, 40.64), (19.7, 40.3), (23.3, 38.3), (22.4, 37.6), (23, 36.6),
                 (25.16, 35.3), (23, 32.3), (21, 29), (9, 31)),
    "Hadriaticum": ((19.7, 40.3), (17.94, 40.64), (15, 41), (11, 44.5), (13, 46.6), (20.5, 43)),
    "Egypticum": ((23, 32.3), (25.16, 35.3), (28.4, 36.9), (37, 38), (36, 30.5), (25, 30.5)),
    "Aegaeum": ((25.16, 35.3), (23, 36.6), (22.5, 37.6), (23.3, 38.2), (21.5, 39.5), (23, 41.5), (27, 41),
                (26.65, 40.5), (26.9, 40.1), (29, 38), (28.4, 36.9)),
    "Propontis": ((26.9, 40.1), (26.65, 40.5), (27.4, 41.3), (28.8, 41.2), (29.4, 41), (30.5, 40.8),
                  (29, 40)),
    "Pontus Euxinus": ((29.4, 41), (28.8, 41.2), (26.5, 42), (28, 49), (44, 49), (44, 40), (31, 40.7)),
}

#: Where a port that touches several seas, or whose sea is far off, has its anchorage in each.
_LANES: dict[str, dict[str, tuple[Spot, ...]]] = {
    "Tingis": {"Atlanticus": ((-6.85, 35.5),), "Hispanum": ((-4.4, 35.85), (0, 36.7))},
    "Genua": {"Hispanum": ((8.4, 43.5),), "Tyrrhenum": ((9.6, 43.6), (10.4, 41.8))},
    "Caralis": {"Hispanum": ((8.5, 38.55),), "Tyrrhenum": ((10.1, 39.05),)},
    "Utica": {"Hispanum": ((9.15, 37.65),), "Tyrrhenum": ((10.5, 37.8),), "Internum": ((11.5, 36.6),)},
    "Lilybaeum": {"Tyrrhenum": ((11.7, 38.25),), "Internum": ((12.4, 37.1), (14.6, 36))},
    "Messana": {"Tyrrhenum": ((14.75, 38.65),), "Internum": ((15.55, 37.62),)},
    "Rhegium": {"Tyrrhenum": ((15.6, 38.7),), "Internum": ((16.5, 37.6),)},
    "Brundisium": {"Hadriaticum": ((18.1, 41.3),), "Internum": ((18.95, 39.95),)},
    "Creta": {"Internum": ((23.9, 34.9),), "Aegaeum": ((25.1, 36.15),), "Egypticum": ((25.9, 34.55),)},
    "Byzantium": {"Propontis": ((28.55, 40.68),), "Pontus Euxinus": ((29.15, 41.85),)},
    "Burdigala": {"Atlanticus": ((-2.2, 44.9), (-9.3, 43.9), (-10.1, 38.5))},
}

#: Bends that keep roads on land and ships at sea.
_BENDS: dict[tuple[str, str], tuple[Spot, ...]] = {
    ("Genua", "Rome"): ((10.5, 44), (11.3, 42.7)), ("Genua", "Massilia"): ((7.2, 44.2),),
    ("Massilia", "Narbo"): ((4, 44),), ("Narbo", "Tarraco"): ((2.4, 42),),
    ("Carthago Nova", "Tarraco"): ((-0.9, 39.6),), ("Carthago Nova", "Gades"): ((-3.4, 37),),
    ("Gades", "Olisipo"): ((-7.3, 37.8),), ("Aquileia", "Ravenna"): ((11.7, 45.7),),
    ("Aquileia", "Salone"): ((15.2, 45.3),), ("Asculum", "Ravenna"): ((13, 43.5),),
    ("Asculum", "Sipontum"): ((14.4, 41.9),), ("Neapolis", "Rome"): ((13.7, 41.6),),
    ("Neapolis", "Rhegium"): ((15.9, 40.3), (16.5, 39)), ("Brundisium", "Sipontum"): ((16.4, 41),),
    ("Brundisium", "Neapolis"): ((16.2, 40.65),), ("Dyrrachium", "Salone"): ((19.2, 42.8),),
    ("Athena", "Thessalonika"): ((22.3, 38.9), (22.2, 40.1)), ("Athena", "Pylos"): ((22.5, 37.9),),
    ("Aenos", "Thessalonika"): ((24.8, 41.5),), ("Aenos", "Byzantium"): ((27.3, 41.4),),
    ("Aenos", "Pergamum"): ((26.7, 40.2),), ("Byzantium", "Nicomedia"): ((29.5, 41.05),),
    ("Nicomedia", "Pergamum"): ((28.6, 39.8),), ("Nicomedia", "Sinope"): ((32.6, 41.3),),
    ("Perga", "Tarsus"): ((32.9, 36.7),), ("Antioch", "Tarsus"): ((36.5, 37.3),),
    ("Jerusalem", "Pelusium"): ((34.3, 30.8),), ("Alexandria", "Catabathmus"): ((28.3, 30.6),),
    ("Catabathmus", "Cyrene"): ((23.2, 31.8),), ("Tacape", "Thubactus"): ((11.6, 32.5),),
    ("Cyrene", "Thubactus"): ((20.5, 31.9), (20.3, 29.9), (18.3, 30.1), (15.5, 31.1)),
    ("Tacape", "Utica"): ((9.7, 35),), ("Iomnium", "Utica"): ((7.3, 36.6),),
    ("Iomnium", "Siga"): ((1.3, 35.9),), ("Siga", "Tingis"): ((-3.8, 34.7),),
    ("Sala", "Siga"): ((-3.6, 33.9),), ("Lilybaeum", "Syracuse"): ((13.9, 37.3),),
    ("Messana", "Syracuse"): ((14.8, 37.5),), ("Lilybaeum", "Messana"): ((13.8, 37.85),),
    ("Atlanticus", "Hispanum"): ((-5.5, 36), (0, 36.6)), ("Hispanum", "Tyrrhenum"): ((9.2, 41.4),),
    ("Tyrrhenum", "Internum"): ((11.2, 37.8), (13.5, 36)), ("Hadriaticum", "Internum"): ((19.4, 41),),
    ("Internum", "Aegaeum"): ((24.2, 35.8),), ("Aegaeum", "Propontis"): ((26, 40.1),),
}
# fmt: on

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


def _board() -> draw.Board:
    cities = [Place(c.name, (c.lon, c.lat), _PORTS[c.port], c.vp) for c in CITIES.values()]
    seas = [Place(s.name, (s.lon, s.lat), "sea", outline=_WATERS[s.name]) for s in SEAS.values()]
    roads = {ends: _ROADS[road] for road, links in COMPONENTS.roads.items() for ends in links}
    links = [
        *(Link(ends, kind, _BENDS.get(ends, ())) for ends, kind in roads.items()),
        *(Link(ends, "course", via) for ends, via in _BENDS.items() if ends not in roads),
        *(Link((port, sea), "lane", via) for port, lanes in _LANES.items() for sea, via in lanes.items()),
    ]
    return draw.Board(
        south_west=(-11.0, 29.0),
        north_east=(39.8, 49.4),
        places=tuple(
            replace(p, spot=_NUDGED.get(p.name, p.spot), name_bearing=_NAME_BEARINGS.get(p.name))
            for p in (*seas, *cities)
        ),
        links=tuple(links),
        lenses=(Lens((14, 40.8), 4.5, 1.65), Lens((27.8, 40.4), 2.2, 1.5)),
    )


BOARD = _board()


def chart(view: View, news: list[News]) -> Chart:
    """`news` is what the reader has been told since they last acted."""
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
    """The shape is the owner's, since a defector keeps its colour."""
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
    """The last two game turns or winters in which anything moved, latest first. More would be a tangle."""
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
    """One for all of a side's blocks that took the same step. An earlier one gives way to a later."""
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
