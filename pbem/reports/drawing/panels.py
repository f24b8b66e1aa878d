"""The title and the legend."""

from dataclasses import replace
from gettext import NullTranslations
from typing import NamedTuple

from pbem.engine.chart import (
    Arrow,
    BorderSpace,
    BorderToken,
    Chart,
    Holding,
    Key,
    Link,
    Mark,
    Piece,
    Place,
    Trail,
)
from pbem.engine.text import worded
from pbem.reports.drawing import arrows, border_pieces, holdings, pieces, symbols, trails
from pbem.reports.drawing.geometry import Box, pair, points_along
from pbem.reports.drawing.lettering import measure, text_element
from pbem.reports.drawing.symbols import FAINT_INK, INK, PAPER, RED

_EDGE = 16
_PAD = 12
_SAMPLE = 60
_ROW, _SIZE = 24, 15
_BORDER_ROW, _SHRUNK = 46, 0.55
_LONGEST_KEY, _LONGEST_TITLE = 170, 380


class Panel(NamedTuple):
    box: Box
    drawn: str


def _framed(box: Box, parts: list[str]) -> Panel:
    return Panel(box, symbols.tile(box, "square", PAPER, FAINT_INK, 2) + "".join(parts))


def title(chart: Chart, picture_width: int, language: NullTranslations) -> Panel:
    """Lay out the title and the notes, in the top right corner."""
    lines = [(worded(chart.title, language).upper(), 32, RED)]
    lines += [(worded(note, language), 19, INK) for note in chart.notes]
    width = min(max(measure(words, size) for words, size, _ in lines), _LONGEST_TITLE) + 2 * _PAD
    x, y = picture_width - _EDGE - width - 2 * _PAD, _EDGE + _PAD
    parts = []
    for words, size, ink in lines:
        parts.append(text_element(words, size, Box(x + _PAD, y, width, size + 6), ink, centred=True))
        y += size + 6
    return _framed(Box(x, _EDGE, width + 2 * _PAD, y + _PAD - _EDGE), parts)


def legend(chart: Chart, picture_height: int, language: NullTranslations) -> Panel:
    """Lay out the legend, in the bottom left corner."""
    height = max(sum(map(_height, column)) for column in chart.legend) + 2 * _PAD
    x, top = _EDGE + _PAD, picture_height - _EDGE - height
    parts = []
    for column in chart.legend:
        meanings = [worded(key.meaning, language) for key in column]
        width = min(max(measure(meaning, _SIZE) for meaning in meanings), _LONGEST_KEY)
        y = top + _PAD
        for key, meaning in zip(column, meanings, strict=True):
            parts.append(_sample(key, Box(x, y, _SAMPLE, _height(key)), language))
            parts.append(text_element(meaning, _SIZE, Box(x + _SAMPLE + 8, y, width, _height(key)), INK))
            y += _height(key)
        x += _SAMPLE + 8 + width + _PAD
    return _framed(Box(_EDGE, top, x - _EDGE, height), parts)


def _height(key: Key) -> int:
    if isinstance(key.sample, BorderSpace | BorderToken):
        return _BORDER_ROW
    if isinstance(key.sample, Holding):
        return _ROW + 6
    return pieces.size(key.sample)[1] + 4 if isinstance(key.sample, Piece) else _ROW


def _sample(key: Key, box: Box, language: NullTranslations) -> str:
    centre = box.centre
    line = [centre - 26, centre + 26]
    match key.sample:
        case Piece() as piece:
            width, height = pieces.size(piece)
            room = Box(box.x + (box.width - width) // 2, box.y + 2, width, height)
            return pieces.drawn(replace(piece, id=""), room, language)
        case Arrow() as arrow:
            count = arrows.badge(arrow, Box.around(centre - 8, arrows.BADGE)) if arrow.count else ""
            return arrows.drawn(arrow, points_along(line, 4)) + count
        case Mark(kind=kind):
            return symbols.burst(kind, centre, 11)
        case Place() as place:
            return symbols.value(place.value, centre) if place.value else symbols.marker(place.kind, centre)
        case Holding() as holding:
            return holdings.drawn(holding, centre)
        case Link() as link:
            return symbols.links(link.kind, [line])
        case Trail(look=look):
            return trails.drawn(
                [trails.Stretch(look, points_along([centre - 18, centre + 30], 4), is_first=True)]
            )
        case BorderSpace() as space:
            return _shrunk(border_pieces.space(space, 0j), centre)
        case BorderToken() as token:
            return _shrunk(border_pieces.token(token, 0j, -1, language), centre)
        case _:
            return symbols.borders([line])


def _shrunk(drawn: str, centre: complex) -> str:
    return f'<g transform="translate({pair(centre)}) scale({_SHRUNK})">{drawn}</g>'
