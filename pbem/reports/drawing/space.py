"""Finds room for boxes, so that none covers another."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import count
from math import hypot

from pbem.reports.drawing.geometry import Box, heading, points_along

CELL = 4
#: Nothing is put this near to the middle of a place.
CLEARANCE = 16
_MARGIN = 2
#: Costs, on a scale where standing one pixel further from home costs 1.
_OVER_A_LINE = 3.2
_OVER_AN_ARROW = 5.0
_LEADER_HIDDEN = 14.0
_BY_A_NEIGHBOUR = 1.5
_WRONG_DIRECTION = 200.0

#: Width and height in pixels, and the cost of choosing that shape.
Option = tuple[int, int, float]


class Space:
    """A grid whose rows are bit masks. What is taken is never covered; lines are, if need be."""

    def __init__(self, width: int, height: int, homes: Iterable[complex]) -> None:
        self._columns, self._rows = width // CELL, height // CELL
        self._homes = list(homes)
        self._taken = [0] * self._rows
        self._lines = [0] * self._rows
        self._arrows = [0] * self._rows

    def copy(self) -> "Space":
        twin = copy(self)
        twin._taken, twin._lines, twin._arrows = self._taken[:], self._lines[:], self._arrows[:]
        return twin

    def take(self, box: Box) -> None:
        self._fill(self._taken, box)

    def is_free(self, box: Box) -> bool:
        mask, rows = self._cells(box)
        return not any(self._taken[row] & mask for row in rows)

    def is_crossed(self, box: Box) -> bool:
        """Say whether a line runs through a box."""
        mask, rows = self._cells(box)
        return any((self._lines[row] | self._arrows[row]) & mask for row in rows)

    def avoid(self, line: Sequence[complex]) -> None:
        """Keep off this line where that is easy."""
        for point in points_along(line, CELL):
            if 0 <= point.imag < self._rows * CELL and point.real >= 0:
                self._lines[int(point.imag) // CELL] |= 1 << int(point.real) // CELL

    def avoid_strongly(self, line: Sequence[complex], radius: int = 3) -> None:
        """Go well out of the way to keep off this line."""
        for point in points_along(line, 2 * radius):
            self._fill(self._arrows, Box.around(point, radius))

    def find(
        self, home: complex, clearance: int, options: Sequence[Option], pull: float, towards: complex = 0
    ) -> tuple[int, Box] | None:
        """Find the best room near `home`: which option, and its box.

        `pull` multiplies the cost of distance, and `towards` is the direction to prefer.
        """
        x, y = round(home.real / CELL), round(home.imag / CELL)
        neighbours = [other for other in self._homes if 0 < abs(other - home) < 180]
        best, lowest = None, float("inf")
        for gap in _gaps(clearance // CELL, self._columns):
            if gap * CELL * pull >= lowest:
                break
            for index, (width, height, cost) in enumerate(options):
                # One pixel is added, so that boxes never touch.
                across, down = width // CELL + 1, height // CELL + 1
                for distance, dx, dy in _ring(gap, across, down):
                    if cost + distance * pull >= lowest:
                        break
                    total = cost + distance * pull + self._clutter(x + dx, y + dy, across, down)
                    if total < lowest:
                        box = Box((x + dx) * CELL + 1, (y + dy) * CELL + 1, width, height)
                        total += self._ambiguity(home, box, neighbours)
                        if towards:
                            total += abs(heading(home, box.centre) - towards) * _WRONG_DIRECTION
                        if total < lowest:
                            best, lowest = (index, box), total
        return best

    def _clutter(self, x: int, y: int, across: int, down: int) -> float:
        if min(x, y, self._columns - x - across, self._rows - y - down) < _MARGIN:
            return float("inf")
        mask = ((1 << across) - 1) << x
        for row in self._taken[y : y + down]:
            if row & mask:
                return float("inf")
        lines = arrows = 0
        for row in range(y, y + down):
            lines += (self._lines[row] & mask).bit_count()
            arrows += (self._arrows[row] & mask).bit_count()
        return lines * _OVER_A_LINE + arrows * _OVER_AN_ARROW

    def _ambiguity(self, home: complex, box: Box, neighbours: list[complex]) -> float:
        """Rate how hard it would be to tell whose box it is."""
        end = box.nearest(home)
        reach = abs(end - home)
        rival = min((box.distance(other) for other in neighbours), default=reach + 99)
        hidden = 0
        for step in range(CLEARANCE + 2, min(int(reach), 200), 6):
            point = home + (end - home) * step / reach
            if max(abs(point.real - home.real), abs(point.imag - home.imag)) > CLEARANCE:
                hidden += not self.is_free(Box(int(point.real), int(point.imag), 1, 1))
        # Far from home a box is named, and its neighbours matter no more.
        return max(0, min(reach, 40) + 14 - rival) * _BY_A_NEIGHBOUR + hidden * _LEADER_HIDDEN

    def _cells(self, box: Box) -> tuple[int, range]:
        left, right = max(box.x // CELL, 0), max((box.x + box.width - 1) // CELL + 1, 0)
        rows = range(max(box.y // CELL, 0), min((box.y + box.height - 1) // CELL + 1, self._rows))
        return (1 << right) - (1 << left), rows

    def _fill(self, grid: list[int], box: Box) -> None:
        mask, rows = self._cells(box)
        for row in rows:
            grid[row] |= mask


def _gaps(first: int, last: int) -> Iterator[int]:
    """Yield distances ever further apart, since a box that cannot be near need not be placed finely."""
    gap = first
    for step in count(3):
        if gap > last:
            return
        yield gap
        gap += min(step // 2, 6)


@lru_cache(maxsize=1024)
def _ring(gap: int, across: int, down: int) -> list[tuple[float, int, int]]:
    """List the distance and corner of each box that stands `gap` cells from a point, nearest first."""
    ring = [(far, x, y) for far, x in _side(gap, across) for y in (-gap - down, gap)]
    return sorted(ring + [(far, x, y) for far, y in _side(gap, down) for x in (-gap - across, gap)])


@lru_cache(maxsize=1024)
def _side(gap: int, length: int) -> list[tuple[float, int]]:
    """List the distance and offset of each box along one side of a ring.

    Being off centre counts as a little further away.
    """
    starts = {*range(-gap - length, gap, min(3 + gap // 6, 8)), -length // 2, gap}
    return [((hypot(gap, max(at, -at - length, 0)) + abs(at + length / 2) / 4) * CELL, at) for at in starts]
