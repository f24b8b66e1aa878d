"""The empty board. It is worked out once, so names stay where the reader last saw them."""

import cmath
import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise

from pbem.engine.chart import Board, Holding, LinkKind, Place, Spot
from pbem.reports.drawing import holdings, symbols, trails
from pbem.reports.drawing.geometry import Box, path, smoothed
from pbem.reports.drawing.lettering import escaped, measure, text_element
from pbem.reports.drawing.projection import WIDTH, Projection
from pbem.reports.drawing.provinces import Provinces
from pbem.reports.drawing.space import CLEARANCE, Space

_VALUE = 20
_HALO = f' stroke="{symbols.LAND}" stroke-width="3.5" paint-order="stroke"'
_LAYERS: tuple[LinkKind, ...] = ("lane", "track", "road", "highway", "pass", "high_pass", "crossing")


class Backdrop:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.project = Projection(board)
        self.width, self.height = WIDTH, self.project.height
        self.points = {place.name: self.project(place.spot) for place in board.places}
        self.markers = {name: Box.around(point, CLEARANCE - 3) for name, point in self.points.items()}
        self.space = Space(self.width, self.height, self.points.values())
        self._routes: dict[tuple[str, str], list[complex]] = {}
        self._lines: dict[LinkKind, list[list[complex]]] = defaultdict(list)
        self._lay_links()
        self._stretches = trails.laid(board.trails, self.route, self.points, self.project)
        for stretch in self._stretches:
            self.space.avoid_strongly(stretch.line)
            if stretch.is_first:
                self.space.take(Box.around(stretch.line[0], trails.SOURCE))
        self.labels = self._lay_labels()
        self.provinces = Provinces(board, self.points, self.project, self.space) if board.provinces else None
        earth = self._sea() + self.provinces.names if self.provinces else self._waters() + self._land()
        self.ground = earth + self._links() + trails.drawn(self._stretches)

    def route(self, origin: str, destination: str) -> list[complex]:
        return self._routes.get((origin, destination)) or [self.points[origin], self.points[destination]]

    def _lay_links(self) -> None:
        for link in self.board.links:
            one, other = link.ends
            bends = [self.points[one], *map(self.project, link.via), self.points[other]]
            route = smoothed(bends)
            self._routes[one, other], self._routes[other, one] = route, route[::-1]
            if link.kind == "course":
                continue
            line = bends[:2] if link.kind == "lane" else route
            self._lines[link.kind].append(line)
            self.space.avoid(line)
            if link.kind == "crossing":
                self.space.avoid_strongly(line)
            elif link.kind in ("pass", "high_pass"):
                self.space.take(Box.around((line[0] + line[-1]) / 2, 9))
            elif link.kind == "lane":
                self.space.take(Box.around(line[-1], 3))
        for border in self._borders():
            self.space.avoid(border)

    def _lay_labels(self) -> dict[str, Box]:
        for box in self.markers.values():
            self.space.take(box)
        labels = {}
        for place in sorted(self.board.places, key=lambda place: (place.kind == "sea", -place.value)):
            words, size = _name(place)
            shape = (measure(words, size) + (_VALUE if place.value else 0), size + 1, 0)
            bearing = place.name_bearing
            towards = 0 if bearing is None else cmath.rect(1, math.radians(bearing - 90))
            found = self.space.find(self.points[place.name], CLEARANCE, [shape], pull=3, towards=towards)
            assert found, "an empty board has room for its names"
            labels[place.name] = found[1]
            self.space.take(found[1])
        return labels

    def _borders(self) -> list[list[complex]]:
        edges = Counter(edge for place in self.board.places for edge in sorted(_edges(place)))
        return [list(map(self.project, edge)) for edge, seas in edges.items() if seas > 1]

    def _waters(self) -> str:
        parts = [f'<rect width="{self.width}" height="{self.height}" fill="{symbols.WATERS[0]}"/>']
        tints: dict[Place, str] = {}
        for sea in (place for place in self.board.places if place.outline):
            beside = [tint for other, tint in tints.items() if _edges(other) & _edges(sea)]
            tints[sea] = min(symbols.WATERS, key=beside.count)
            parts.append(
                f'<path data-place="{escaped(sea.name)}" d="{path(map(self.project, sea.outline))}z"'
                f' fill="{tints[sea]}" shape-rendering="crispEdges"/>'
            )
        return "".join(parts) + symbols.borders(self._borders())

    def _shores(self) -> str:
        return "".join(
            f"{path(shore[:1])}l"
            + "".join(f"{(b - a).real: .0f}{(b - a).imag: .0f}" for a, b in pairwise(shore))
            + "z"
            for shore in self.project.shores()
        )

    def _land(self) -> str:
        return f'<path data-land="" d="{self._shores()}" fill="{symbols.LAND}" stroke="{symbols.SHORE}"/>'

    def _sea(self) -> str:
        """Draw the sea with holes for the land, so that it trims the provinces beneath it to the coast."""
        data = f"M-9-9h{self.width + 18}v{self.height + 18}H-9z{self._shores()}"
        style = f'fill-rule="evenodd" fill="{symbols.WATERS[0]}" stroke="{symbols.SHORE}"'
        return f'<path data-land="" d="{data}" {style}/>'

    def _links(self) -> str:
        return "".join(symbols.links(kind, self._lines[kind]) for kind in _LAYERS if kind in self._lines)

    def place(self, place: Place, *, halo: bool, holding: Holding | None = None) -> str:
        """Draw a place's marker and name, in one group that is easy to tap."""
        point, box = self.points[place.name], self.labels[place.name]
        nearest = min((abs(other - point) for other in self.points.values() if other != point), default=99)
        parts = [
            symbols.circle(point, min(round(nearest / 2), 40), 'fill="none" pointer-events="all"'),
            holdings.drawn(holding, point) if holding else symbols.marker(place.kind, point),
        ]
        if place.value:
            parts.append(symbols.value(place.value, complex(box.x + 8, box.centre.imag)))
            box = box._replace(x=box.x + _VALUE, width=box.width - _VALUE)
        words, size = _name(place)
        ink, style = (symbols.SEA_INK, ' font-style="italic"') if place.kind == "sea" else (symbols.INK, "")
        parts.append(text_element(words, size, box, ink, extra=style + _HALO * halo))
        return f'<g data-place="{escaped(place.name)}">{"".join(parts)}</g>'


def _name(place: Place) -> tuple[str, int]:
    if place.kind == "sea":
        return place.name, 21
    return (place.name.upper(), 17) if place.value else (place.name, 16)


def _edges(sea: Place) -> set[tuple[Spot, Spot]]:
    return {(min(edge), max(edge)) for edge in pairwise(sea.outline + sea.outline[:1])}


@lru_cache(maxsize=4)
def backdrop(board: Board) -> Backdrop:
    return Backdrop(board)
