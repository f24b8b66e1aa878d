"""Provinces that are given only by their places: each place has the land that is nearest to it."""

import cmath
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

from pbem.engine.chart import Board, Spot, Standing
from pbem.reports.drawing.geometry import Box, path
from pbem.reports.drawing.lettering import measure, text_element
from pbem.reports.drawing.space import Space
from pbem.reports.drawing.symbols import FAINT_INK, LAND, PAINTS

#: A place has no land further off than this.
_REACH = 104
_RIM = [cmath.rect(_REACH, cmath.pi * corner / 8) for corner in range(16)]
_NAME = 16
_BEYOND = "#e2dcc8"
#: A corner, with the place that lies across the edge that starts there; empty for none.
Corner = tuple[complex, str]


class Provinces:
    def __init__(
        self, board: Board, points: Mapping[str, complex], project: Callable[[Spot], complex], space: Space
    ) -> None:
        homes = {place: province.name for province in board.provinces for place in province.places}
        self._shapes = dict.fromkeys(homes.values(), "")
        borders, sites = [], [*points.items(), *(("", project(spot)) for spot in board.outskirts)]
        for place, province in homes.items():
            cell = _cell(points[place], sites)
            self._shapes[province] += f"{path(_whole(corner) for corner, _ in cell)}z"
            for (start, across), (end, _) in pairwise([*cell, cell[0]]):
                if homes.get(across, "") < province:
                    borders.append(path((_whole(start), _whole(end))))
        style = (
            f'fill="none" stroke="{FAINT_INK}" stroke-width="3.5" stroke-linecap="round" stroke-opacity=".4"'
        )
        self._borders = f'<path d="{"".join(borders)}" {style}/>'
        self.boxes: list[Box] = []
        self.names = "".join(
            self._name(province.name.upper(), project(province.spot), space)
            for province in board.provinces
            if province.spot
        )

    def _name(self, words: str, point: complex, space: Space) -> str:
        width = measure(words, _NAME)
        box = Box(round(point.real - width / 2), round(point.imag - _NAME / 2), width, _NAME + 1)
        if not space.is_free(box):
            found = space.find(point, 0, [(box.width, box.height, 0)], pull=3)
            assert found, "an empty board has room for its names"
            box = found[1]
        space.take(box)
        self.boxes.append(box)
        return text_element(words, _NAME, box, FAINT_INK, extra=' font-style="italic"')

    def tinted(self, standings: Sequence[Standing]) -> Iterator[str]:
        """Yield the layers that go under the sea."""
        yield f'<rect width="100%" height="100%" fill="{_BEYOND}"/>'
        tints = {each.region: _paler(PAINTS[each.colour].bold) for each in standings if each.colour}
        for name, shape in self._shapes.items():
            yield f'<path d="{shape}" fill="{tints.get(name, LAND)}"/>'
        yield self._borders


def _paler(colour: str) -> str:
    ink, land = (bytes.fromhex(each[1:] if len(each) == 7 else each[1] * 6) for each in (colour, "#fff8e8"))
    return "#" + bytes(round(0.22 * one + 0.78 * other) for one, other in zip(ink, land, strict=True)).hex()


def _whole(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _cell(home: complex, sites: Sequence[tuple[str, complex]]) -> list[Corner]:
    cell = [(home + corner, "") for corner in _RIM]
    for other, point in sites:
        if 0 < abs(point - home) < 2 * _REACH:
            cell = list(_cut(cell, (home + point) / 2, (point - home).conjugate(), other))
    return cell


def _cut(cell: list[Corner], middle: complex, outwards: complex, other: str) -> Iterator[Corner]:
    """Yield the corners of what lies on the near side of the line through `middle`."""
    beyond = [((corner - middle) * outwards).real for corner, _ in cell]
    for at, (start, across) in enumerate(cell):
        here, there, end = beyond[at], beyond[(at + 1) % len(cell)], cell[(at + 1) % len(cell)][0]
        if here <= 0:
            yield start, across
        if (here <= 0) != (there <= 0):
            yield start + (end - start) * here / (here - there), other if here <= 0 else across
