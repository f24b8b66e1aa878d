"""The colours, and how places, links and marks are drawn."""

import cmath
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pbem.engine.chart import Colour, LinkKind, MarkKind, PlaceKind, Shape
from pbem.reports.drawing.geometry import Box, pair, path
from pbem.reports.drawing.lettering import numeral

INK = "#2b2118"
#: For what is written on a bright piece, which stays bright when map.css darkens the map.
ON_BRIGHT = "#2b1a05"
FAINT_INK = "#66553f"
PAPER = "#fffaf0"
LAND = "#f3e9cd"
SHORE = "#7fa0a8"
SEA_INK = "#1f567a"
#: Neighbouring seas take different ones.
WATERS = ("#a8cde2", "#b5d9de", "#9dc2dd", "#b2d1ea")
RED = "#b71f1b"
GOLD = "#f7c531"


class Paint(NamedTuple):
    fill: str
    edge: str
    ink: str
    #: For arrows, which must stand out from both land and sea.
    bold: str


PAINTS: dict[Colour, Paint] = {
    "tan": Paint("#e9b468", "#6f4210", ON_BRIGHT, "#e07b12"),
    "green": Paint("#276b41", "#10361f", "#fff", "#1c7d45"),
    "blue": Paint("#2b55b4", "#142a60", "#fff", "#2b55b4"),
    "red": Paint("#b9302a", "#5d1210", "#fff", "#cf2f27"),
    "yellow": Paint("#f4d53f", "#75610a", ON_BRIGHT, "#d4ae00"),
    "purple": Paint("#74409a", "#381b4e", "#fff", "#74409a"),
    "black": Paint("#333", "#000", "#fff", "#333"),
    "white": Paint("#fafafa", "#555", ON_BRIGHT, "#888"),
    "pink": Paint("#f3a6c8", "#8a2a58", ON_BRIGHT, "#d9559a"),
    "teal": Paint("#127c7e", "#073f40", "#fff", "#127c7e"),
    "brown": Paint("#7a4a24", "#3b210d", "#fff", "#7a4a24"),
    "grey": Paint("#c4c4c4", "#444", ON_BRIGHT, "#6b6b6b"),
    "orange": Paint("#f58a1f", "#7a3c00", ON_BRIGHT, "#e8770a"),
}

_ROAD = "#8a6a48"
_STROKES: dict[LinkKind, tuple[str, ...]] = {
    "highway": (f'stroke="{_ROAD}" stroke-width="6"', 'stroke="#fff6dc" stroke-width="2.4"'),
    "road": (f'stroke="{_ROAD}" stroke-width="2.2" stroke-dasharray="8 4"',),
    "track": (f'stroke="{_ROAD}" stroke-width="2"',),
    "pass": (f'stroke="{INK}" stroke-width="2.4" stroke-dasharray="3 4"',),
    "high_pass": (f'stroke="{INK}" stroke-width="2.4" stroke-dasharray="3 4"',),
    "crossing": (
        f'stroke="{SEA_INK}" stroke-width="8"',
        'stroke="#fff" stroke-width="5" stroke-dasharray="3 3"',
    ),
    "lane": (f'stroke="{SEA_INK}" stroke-width="1.6"',),
    "course": (),
}
#: One bare peak, or two under snow.
_PEAKS = {"pass": 'm-8 6 8-14 8 14z" fill="#a98d62', "high_pass": 'm-13 7 8-17 6 11 4-7 8 13z" fill="#fff'}


def links(kind: LinkKind, lines: Sequence[Sequence[complex]]) -> str:
    data = "".join(map(path, lines))
    drawn = "".join(f'<path d="{data}" fill="none" {stroke}/>' for stroke in _STROKES[kind])
    if kind == "lane":
        buoy = f'fill="#fff" stroke="{SEA_INK}" stroke-width="1.6"'
        drawn += "".join(circle(line[-1], 3.5, buoy) for line in lines)
    if kind in _PEAKS:
        middles = ((line[len(line) // 2] + line[(len(line) - 1) // 2]) / 2 for line in lines)
        drawn += "".join(f'<path d="M{pair(middle)}{_PEAKS[kind]}" stroke="{INK}"/>' for middle in middles)
    return drawn


def borders(lines: Iterable[Sequence[complex]]) -> str:
    data = "".join(map(path, lines))
    return f'<path d="{data}" fill="none" stroke="#3f7fa8" stroke-width="2.6" stroke-dasharray="11 4 3 4"/>'


def tile(box: Box, shape: Shape, fill: str, edge: str, weight: float = 1) -> str:
    side = min(box.width, box.height)
    radius = {"square": 0, "rounded": min(side // 3, 8), "disc": side // 2}[shape]
    return (
        f'<rect x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"'
        + (f' rx="{radius}"' if radius else "")
        + f' fill="{fill}" stroke="{edge}"'
        + (f' stroke-width="{weight:g}"/>' if weight != 1 else "/>")
    )


def circle(centre: complex, radius: float, style: str) -> str:
    return f'<circle cx="{centre.real:g}" cy="{centre.imag:g}" r="{radius:g}" {style}/>'


def _stroked(start: complex, moves: str, colour: str, weight: float) -> str:
    return f'<path d="M{pair(start)}{moves}" fill="none" stroke="{colour}" stroke-width="{weight:g}"/>'


def marker(kind: PlaceKind, centre: complex) -> str:
    if kind == "town":
        return circle(centre, 7, f'fill="{PAPER}" stroke="{INK}" stroke-width="2.4"')
    if kind == "sea":
        waves = "m-7-3q1.8-3 3.5 0t3.5 0 3.5 0 3.5 0m-14 6q1.8-3 3.5 0t3.5 0 3.5 0 3.5 0"
        return circle(centre, 11, 'fill="#e4f2f7" stroke="#3f7fa8"') + _stroked(centre, waves, SEA_INK, 1.4)
    if kind == "port":
        anchor = "m0-6v11.5m-3-8.5h6m-8 4q1 4.5 5 4.5t5-4.5"
        disc = circle(centre, 9.5, f'fill="{PAPER}" stroke="{INK}" stroke-width="1.6"')
        return disc + _stroked(centre, anchor, SEA_INK, 1.6)
    anchor = "m0-8.5v16m-4-12h8m-11 5.5q1.5 6.5 7 6.5t7-6.5"
    disc = circle(centre, 13, f'fill="#173f5f" stroke="{PAPER}" stroke-width="1.6"')
    return disc + _stroked(centre, anchor, "#fff", 2.2)


def value(points: int, centre: complex) -> str:
    shield = f'<path d="M{pair(centre)}m-8-9h16v10q0 6-8 9q-8-3-8-9z" fill="{GOLD}" stroke="#7a5608"/>'
    return shield + numeral(points, 16, centre, ON_BRIGHT)


def burst(kind: MarkKind, centre: complex, radius: int = 24) -> str:
    """Draw a battle behind a place's marker: solid if it is still to be fought, and hollow if it is over."""
    if kind == "siege":
        return circle(
            centre, radius - 2, f'fill="{PAPER}" stroke="{RED}" stroke-width="5" stroke-dasharray="4 3"'
        )
    rays = (cmath.rect(radius * (0.66 if ray % 2 else 1), cmath.pi * ray / 10) for ray in range(20))
    fill, edge = ("#e03a24", "#7d100d") if kind == "battle" else (PAPER, RED)
    return f'<path d="{path(centre + ray for ray in rays)}z" fill="{fill}" stroke="{edge}"/>'


def swords(centre: complex, colour: str) -> str:
    return _stroked(centre, "m-6-6 12 12m0-12-12 12m0-5 5 5m2 0 5-5", colour, 1.7)
