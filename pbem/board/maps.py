"""A chart as layers that a page can change one by one."""

from collections import Counter
from collections.abc import Iterator
from gettext import NullTranslations
from typing import Any

from pbem.engine.chart import Chart, Piece
from pbem.engine.text import worded
from pbem.reports.drawing import panels, pieces, svg
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.layout import MapLayout

Plain = dict[str, Any]


class LiveMap:
    """One position. Its trays stay where those of `settled` are, so that nothing jumps when a piece moves."""

    def __init__(self, chart: Chart, language: NullTranslations, settled: "LiveMap | None" = None) -> None:
        self.chart, self._language = chart, language
        self.layout: MapLayout = MapLayout(
            chart, language, bare=True, settled=settled.layout if settled else None
        )
        self.layers: dict[str, svg.Layer] = {}
        counts = Counter[str]()
        for layer in svg.layers(chart, self.layout, language):
            name = "|".join((layer.kind, *layer.places))
            counts[name] += 1
            self.layers[f"{name}|{counts[name]}"] = layer

    def as_json(self, known: "LiveMap | None" = None) -> Plain:
        """Describe the layers, without the markup of those that the page has from `known`."""
        layers = [
            {"key": key, "kind": layer.kind, "places": layer.places}
            | ({} if known and known.layers.get(key) == layer else {"drawn": layer.drawn})
            for key, layer in self.layers.items()
        ]
        return {"width": self.layout.backdrop.width, "height": self.layout.height, "layers": layers}

    def with_key(self) -> Plain:
        """Describe the layers, and what holds for every position on this board."""
        return {
            **self.as_json(),
            "anchors": self.anchors,
            "labels": self.labels,
            "legend": self.legend(),
            "lettering": self.lettering,
        }

    @property
    def anchors(self) -> dict[str, tuple[float, float, int]]:
        """Return the middle of each place that can be tapped, and the radius of a ring round it."""
        board, project = self.chart.board, self.layout.backdrop.project
        spots = [(each.name, each.spot, 18) for each in board.places]
        spots += [(each.name, each.spot, 46) for each in board.spaces]
        spots += [(each.name, each.spot, 62) for each in board.regions]
        return {name: (project(spot).real, project(spot).imag, radius) for name, spot, radius in spots}

    @property
    def labels(self) -> dict[str, str]:
        """Return what the reader calls each region, and each space between two."""
        board, label = self.chart.board, self.layout.regions.label
        regions = {each.name: label(each.name) for each in board.regions}
        return regions | {each.name: "-".join(map(label, each.between)) for each in board.spaces}

    @property
    def lettering(self) -> int:
        """Return the size of the map's smallest names."""
        return 16 if self.chart.board.places else 23

    def named_pieces(self) -> Iterator[tuple[Piece, str, str]]:
        """Yield each piece that can be given orders, with its name and its place."""
        for stack in self.chart.stacks:
            for piece in stack.pieces:
                if piece.id and piece.face:
                    yield piece, worded(piece.face.name, self._language), stack.place

    def legend(self) -> list[str]:
        """Draw each column of the legend by itself, so that a narrow screen can stack them."""
        columns = [Chart("", self.chart.board, legend=(column,)) for column in self.chart.legend]
        return [_framed(*panels.legend(column, 0, self._language)) for column in columns]

    def battle(self) -> list[Plain]:
        """Describe each stack in the battle that is being fought, with its pieces drawn one by one."""
        return [
            {"caption": worded(stack.caption, self._language), "pieces": list(map(self._piece, stack.pieces))}
            for stack in self.chart.stacks
            if stack.place == self.chart.battle and stack.pieces
        ]

    def _piece(self, piece: Piece) -> Plain:
        width, height = pieces.size(piece)
        drawn = pieces.drawn(piece, Box(3, 3, width, height), self._language)
        face = piece.face
        said = [worded(face.name, self._language), face.strength, face.rating] if face else [piece.count]
        return {
            "drawn": _framed(Box(0, 0, width + 6, height + 6), drawn),
            "subject": f"piece:{piece.id}" if piece.id else "",
            "label": " ".join(str(part) for part in said if part),
        }


def _framed(box: Box, drawn: str) -> str:
    frame = f'viewBox="{box.x} {box.y} {box.width} {box.height}" width="{box.width}" height="{box.height}"'
    return f"<svg {frame}>{drawn}</svg>"
