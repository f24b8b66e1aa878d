"""Arrows run beside their road, keeping to the right, so that traffic both ways stays apart."""

from collections.abc import Sequence

from pbem.engine.chart import Arrow
from pbem.reports.drawing.geometry import Box, heading, path, points_along
from pbem.reports.drawing.lettering import numeral
from pbem.reports.drawing.symbols import PAINTS, PAPER, tile

BADGE = 9
_CLEAR_OF_PLACES = 15
_DASHES = {"advance": "", "voyage": ' stroke-dasharray="13 5"', "retreat": ' stroke-dasharray="3 4"'}


def course(route: Sequence[complex], lane: int, name: Box) -> list[complex]:
    """Return the points of an arrow along a route.

    `lane` counts the arrows that already go this way. The head stops short of the `name` at its end.
    """
    points = points_along(route, 4)
    clear = min(_CLEAR_OF_PLACES, abs(route[-1] - route[0]) / 4)
    points = [p for p in points if min(abs(p - route[0]), abs(p - route[-1])) >= clear]
    if len(points) < 2:
        points = [route[0], route[-1]]
    last = len(points) - 1
    line = [
        point + heading(points[max(at - 3, 0)], points[min(at + 3, last)]) * (7 + 11 * lane) * 1j
        for at, point in enumerate(points)
    ]
    while len(line) > 10 and min(name.distance(line[-1]), name.distance(line[-4])) < 2:
        line.pop()
    return line


def drawn(arrow: Arrow, line: Sequence[complex]) -> str:
    paint = PAINTS[arrow.colour]
    weight, head = (2.6, 12) if arrow.earlier else (6, 17)
    tip = line[-1]
    shaft = [point for point in line if abs(point - tip) >= head - 2] or [line[0]]
    forward = heading(shaft[-1], tip)
    data = path([*shaft[:-1:3], shaft[-1]])
    barbs = path(tip + forward * head * corner for corner in (0, -1 + 0.55j, -0.8, -1 - 0.55j))
    stroke = (
        f'<path d="{data}" fill="none" stroke="{paint.bold}" stroke-width="{weight}"{_DASHES[arrow.kind]}/>'
    )
    if arrow.earlier:
        return f'{stroke}<path d="{barbs}z" fill="{PAPER}" stroke="{paint.bold}" stroke-width="2"/>'
    casing = f'<path d="{data}" fill="none" stroke="{PAPER}" stroke-width="{weight + 3}"/>'
    return f'{casing}{stroke}<path d="{barbs}z" fill="{paint.bold}" stroke="{paint.edge}"/>'


def badge(arrow: Arrow, box: Box) -> str:
    """Draw how many went, on a piece of their side's shape."""
    paint = PAINTS[arrow.colour]
    shape = "disc" if arrow.shape == "rounded" else arrow.shape
    return tile(box, shape, PAPER, paint.bold, 2) + numeral(arrow.count, 15, box.centre, paint.edge)
