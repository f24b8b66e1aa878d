"""A board of regions: their borders, the spaces on those, and how each region stands."""

from collections.abc import Iterator
from gettext import NullTranslations
from itertools import pairwise

from pbem.engine.chart import BorderSpace, Chart, Region, Standing
from pbem.engine.text import worded
from pbem.reports.drawing import border_pieces
from pbem.reports.drawing.backdrop import Backdrop
from pbem.reports.drawing.geometry import Box, heading, path
from pbem.reports.drawing.lettering import escaped, measure, numeral, text_element
from pbem.reports.drawing.symbols import FAINT_INK, GOLD, INK, ON_BRIGHT, PAINTS, PAPER, tile

_NAME, _PRIZE = 23, 21
_HEAD, _ROW, _ITEM, _PAD = 32, 38, 36, 8
_LONGEST = 210


class Regions:
    def __init__(self, chart: Chart, board: Backdrop, language: NullTranslations) -> None:
        self._chart, self._board, self._language = chart, board, language
        self._regions = {region.name: region for region in chart.board.regions}
        self._standings = {name: Standing(name) for name in self._regions}
        self._standings |= {standing.region: standing for standing in chart.standings}
        self._plaques = {name: self._plaque_box(region) for name, region in self._regions.items()}

    @property
    def boxes(self) -> list[Box]:
        spots = (self._board.project(space.spot) for space in self._chart.board.spaces)
        return [*self._plaques.values(), *(Box.around(spot, border_pieces.RADIUS) for spot in spots)]

    def layers(self) -> Iterator[tuple[str, str]]:
        """Yield each layer, with the place that it belongs to, if any."""
        if not self._regions:
            return
        board, tokens = self._board, {token.space: token for token in self._chart.tokens}
        shapes = {name: f"{path(self._corners(region))}z" for name, region in self._regions.items()}
        whole, outlines = (
            f"M-999-999h{board.width + 1998}v{board.height + 1998}H-999z",
            "".join(shapes.values()),
        )
        yield "", f'<path d="{whole}{outlines}" fill-rule="evenodd" fill="{FAINT_INK}" opacity=".42"/>'
        for name, shape in shapes.items():
            colour = self._standings[name].colour
            fill = (
                f'fill="{PAINTS[colour].bold}" opacity=".3"' if colour else 'fill="none" pointer-events="all"'
            )
            yield name, f'<path data-place="{escaped(name)}" d="{shape}" {fill}/>'
        yield "", f'<path d="{outlines}" fill="none" stroke="#5a4630" stroke-width="3.5"/>'
        for name in self._regions:
            yield name, f'<g data-place="{escaped(name)}">{self._plaque(name)}</g>'
        for space in self._chart.board.spaces:
            centre = board.project(space.spot)
            drawn = (
                border_pieces.token(tokens[space.name], centre, self.facing(space), self._language)
                if space.name in tokens
                else border_pieces.space(space, centre)
            )
            yield space.name, f'<g data-place="{escaped(space.name)}">{drawn}</g>'

    def label(self, name: str) -> str:
        """Return what the reader calls a region."""
        return worded(self._regions[name].label or name, self._language)

    def _corners(self, region: Region) -> list[complex]:
        return list(map(self._board.project, region.outline))

    def facing(self, space: BorderSpace) -> complex:
        """Return a step from the space into its first region, square to the border."""
        region = self._regions[space.between[0]]
        corners, at = self._corners(region), region.outline.index(space.spot)
        before, here, after = corners[at - 1], corners[at], corners[(at + 1) % len(corners)]
        is_clockwise = sum((a.conjugate() * b).imag for a, b in pairwise([*corners, corners[0]])) > 0
        return heading(0, heading(before, here) + heading(here, after)) * (1j if is_clockwise else -1j)

    def _prize_width(self, standing: Standing) -> int:
        prize = worded(standing.prize or standing.note, self._language)
        return min(measure(prize, _PRIZE), _LONGEST) + 2 * _PAD if prize else 0

    def _row_width(self, standing: Standing) -> int:
        return self._prize_width(standing) + _ITEM * (len(standing.tallies) + len(standing.pieces))

    def _plaque_box(self, region: Region) -> Box:
        row = self._row_width(self._standings[region.name])
        width = max(min(measure(self.label(region.name).upper(), _NAME), _LONGEST), row) + 2 * _PAD
        height, centre = _HEAD + _ROW if row else _HEAD, self._board.project(region.spot)
        return Box(round(centre.real - width / 2), round(centre.imag - height / 2), width, height)

    def _plaque(self, name: str) -> str:
        box, standing = self._plaques[name], self._standings[name]
        edge = PAINTS[standing.colour].bold if standing.colour else FAINT_INK
        head = Box(box.x + _PAD, box.y + 2, box.width - 2 * _PAD, _HEAD - 2)
        parts = [
            tile(box, "rounded", PAPER, edge, 3.5 if standing.colour else 1.2),
            text_element(self.label(name).upper(), _NAME, head, INK, centred=True),
        ]
        x, y = box.x + (box.width - self._row_width(standing)) // 2, box.y + _HEAD
        if width := self._prize_width(standing):
            chip, prize = (
                Box(x, y + 1, width - 2, 30),
                worded(standing.prize or standing.note, self._language),
            )
            parts += [
                tile(chip, "rounded", GOLD if standing.prize else PAINTS["grey"].fill, "#7a5608"),
                text_element(prize, _PRIZE, chip, ON_BRIGHT, centred=True),
            ]
        centre = complex(x + width + _ITEM // 2, y + 16)
        for piece in standing.pieces:
            parts.append(border_pieces.marker(piece, centre, self._language))
            centre += _ITEM
        for look, count in standing.tallies:
            paint = PAINTS[look.colour]
            parts += [
                tile(Box.around(centre, 15), look.shape, PAPER, paint.bold, 2.5),
                numeral(count, 22 if count < 10 else 19, centre, paint.fill),
            ]
            centre += _ITEM
        return "".join(parts)
