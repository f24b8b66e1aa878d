"""Trails run along links, side by side where they share one. Each stretch shows its emblem and its way."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pbem.engine.chart import Look, Spot, Trail
from pbem.reports.drawing import pieces
from pbem.reports.drawing.geometry import heading, pair, path, points_along
from pbem.reports.drawing.symbols import PAINTS, circle

#: The radius of the disc that a trail starts from.
SOURCE = 11
_APART = 8
#: A stretch of fewer points than this has room for its arrowhead alone.
_ROOMY = 20


class Stretch(NamedTuple):
    look: Look
    line: list[complex]
    #: It starts at the trail's source.
    is_first: bool = False
    #: How far along its signs stand, so that those of neighbours keep apart.
    along: float = 0.5


def laid(
    trails: Sequence[Trail],
    route: Callable[[str, str], list[complex]],
    points: Mapping[str, complex],
    project: Callable[[Spot], complex],
) -> list[Stretch]:
    sources = dict.fromkeys((trail.look, trail.source, trail.places[0]) for trail in trails)
    stretches = [
        Stretch(look, points_along([project(spot), points[first]], 4), is_first=True)
        for look, spot, first in sources
        if spot
    ]
    sharing: dict[tuple[str, str], dict[Look, str]] = defaultdict(dict)
    for trail in trails:
        for origin, end in pairwise(trail.places):
            sharing[min(origin, end), max(origin, end)][trail.look] = origin
    for ends, origins in sharing.items():
        middle = points_along(route(*ends), 4)
        for lane, (look, origin) in enumerate(origins.items()):
            aside = lane - (len(origins) - 1) / 2
            line = [
                point
                + heading(middle[max(at - 1, 0)], middle[min(at + 1, len(middle) - 1)]) * aside * _APART * 1j
                for at, point in enumerate(middle)
            ]
            forward = origin == ends[0]
            along = 0.5 + aside * (0.3 if forward else -0.3)
            stretches.append(Stretch(look, line if forward else line[::-1], along=along))
    return stretches


def drawn(stretches: Sequence[Stretch]) -> str:
    return "".join(map(_ribbon, stretches)) + "".join(map(_arrowhead_and_emblem, stretches))


def _ribbon(stretch: Stretch) -> str:
    paint, data = PAINTS[stretch.look.colour], path([*stretch.line[:-1:5], stretch.line[-1]])
    return "".join(
        f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{weight}"/>'
        for colour, weight in ((paint.edge, 6.5), (paint.fill, 4.5))
    )


def _arrowhead_and_emblem(stretch: Stretch) -> str:
    look, line = stretch.look, stretch.line
    paint, at = PAINTS[look.colour], round((len(line) - 1) * stretch.along)
    style = f'fill="{paint.fill}" stroke="{paint.edge}"'
    forward = heading(line[max(at - 1, 0)], line[min(at + 1, len(line) - 1)])
    has_emblem = not stretch.is_first and len(line) >= _ROOMY
    tip = line[at] + forward * (18 if has_emblem or stretch.is_first else 8)
    signs = (
        f'<path d="{path(tip + forward * 15 * corner for corner in (0, -1 + 0.6j, -1 - 0.6j))}z" {style}/>'
    )
    if stretch.is_first:
        signs += circle(line[0], SOURCE, style) + pieces.emblem(look, line[0])
    elif has_emblem:
        disc = circle(0j, 10.5, style) + pieces.emblem(look, 0j)
        signs += f'<g transform="translate({pair(line[at] - forward * 5)}) scale(.75)">{disc}</g>'
    return signs
