"""From longitude and latitude to the picture."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path

from pbem.engine.chart import Board, Spot

WIDTH = 1920
_MARGIN = 12
_FINEST_DETAIL = 2.5


class Projection:
    """Equirectangular, seen through the board's lenses."""

    def __init__(self, board: Board) -> None:
        (west, south), (east, north) = board.south_west, board.north_east
        mid_lon, mid_lat = (west + east) / 2, (south + north) / 2
        self._aspect = math.cos(math.radians(mid_lat))
        self._lenses = [(self._flat(lens.spot), lens.radius, lens.magnification - 1) for lens in board.lenses]
        left, right = self._magnified((west, mid_lat)).real, self._magnified((east, mid_lat)).real
        top, bottom = self._magnified((mid_lon, north)).imag, self._magnified((mid_lon, south)).imag
        self._origin = complex(left, top)
        self._scale = WIDTH / (right - left)
        self.height = round((bottom - top) * self._scale)

    def __call__(self, spot: Spot) -> complex:
        point = (self._magnified(spot) - self._origin) * self._scale
        return complex(round(point.real), round(point.imag))

    def _flat(self, spot: Spot) -> complex:
        return complex(spot[0] * self._aspect, -spot[1])

    def _magnified(self, spot: Spot) -> complex:
        """Project a spot through the lenses.

        A lens pushes the rest of the world outwards instead of squeezing its neighbours.
        """
        point = flat = self._flat(spot)
        for centre, radius, gain in self._lenses:
            point += (flat - centre) * gain / math.hypot(1, abs(flat - centre) / radius)
        return point

    def shores(self) -> Iterator[list[complex]]:
        """Yield the outline of each piece of land, without detail that is too fine or out of sight."""
        for line in Path(__file__).with_name("coast.txt").read_text("ascii").splitlines():
            if line.startswith("#"):
                continue
            steps = [int(step) for step in line.split()]
            spots = zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)
            shore = self._thinned([self((lon / 100, lat / 100)) for lon, lat in spots])
            if len(shore) > 2:
                yield shore

    def _thinned(self, shore: list[complex]) -> list[complex]:
        kept = shore[:1]
        for point, after in pairwise([*shore[1:], shore[0]]):
            if abs(point - kept[-1]) >= _FINEST_DETAIL and not self._is_out_of_sight(kept[-1], point, after):
                kept.append(point)
        return kept

    def _is_out_of_sight(self, *points: complex) -> bool:
        """Say whether all these points lie past the same edge of the picture."""
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return (
            min(max(xs), max(ys)) < -_MARGIN or min(xs) > WIDTH + _MARGIN or min(ys) > self.height + _MARGIN
        )
