"""Points, boxes and curves in the picture. A point is a complex number: x + yj, with y downwards."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, point: complex, radius: int) -> "Box":
        return cls(round(point.real) - radius, round(point.imag) - radius, 2 * radius, 2 * radius)

    @property
    def corner(self) -> complex:
        return complex(self.x, self.y)

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def nearest(self, point: complex) -> complex:
        return complex(
            min(max(point.real, self.x), self.x + self.width),
            min(max(point.imag, self.y), self.y + self.height),
        )

    def distance(self, point: complex) -> float:
        x, y = point.real - self.x, point.imag - self.y
        return hypot(max(-x, x - self.width, 0), max(-y, y - self.height, 0))


def heading(start: complex, end: complex) -> complex:
    """Return a step of length 1 from start towards end. Times 1j, it points to the right of the way."""
    return (end - start) / abs(end - start) if end != start else 1


def smoothed(line: Sequence[complex]) -> list[complex]:
    """Return a line with its corners cut, and its ends where they were."""
    points = list(line)
    for _ in range(2 if len(points) > 2 else 0):
        cuts = [a + (b - a) * part for a, b in pairwise(points) for part in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return points


def points_along(line: Sequence[complex], pace: float) -> list[complex]:
    """List points along a line, at most `pace` apart."""
    points = [line[0]]
    for start, end in pairwise(line):
        steps = int(abs(end - start) / pace) + 1
        points += [start + (end - start) * step / steps for step in range(1, steps + 1)]
    return points


def pair(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def path(points: Iterable[complex]) -> str:
    """Write points as SVG path data."""
    return "M" + " ".join(map(pair, points))
