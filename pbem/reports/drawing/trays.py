"""A tray holds all that stands in one place, and is tied to it by a line."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations

from pbem.engine.chart import Mark, Piece, Stack
from pbem.engine.text import worded
from pbem.reports.drawing import pieces, symbols
from pbem.reports.drawing.geometry import Box, path
from pbem.reports.drawing.lettering import measure, text_element
from pbem.reports.drawing.symbols import FAINT_INK, INK, PAPER, RED

_PAD = 3
_HEAD, _HEAD_SIZE = 20, 14
_CAPTION, _CAPTION_SIZE = 17, 14
_SWORDS = 18
_BETWEEN_STACKS = 12
_LONGEST_LINE = 190
#: Room for 1 to 9 pieces face up.
_WIDTHS = (60, 78, 135, 198, 261, 324, 450, 576)


@dataclass
class Tray:
    """Boxes are measured from its own corner."""

    heading: str
    mark: Mark | None
    width: int = 0
    height: int = 0
    captions: list[tuple[str, Box]] = field(default_factory=list)
    pieces: list[tuple[Piece, Box]] = field(default_factory=list)

    @property
    def fighting(self) -> bool:
        return self.mark is not None and self.mark.kind == "battle"

    @property
    def awkwardness(self) -> float:
        """Rate a tray's shape, the lower the better. Squat trays with no empty corner read best."""
        return (self.width + 1.3 * self.height) / 3 + self.width * self.height / 900


def arrangements(
    name: str, stacks: Sequence[Stack], mark: Mark | None, language: NullTranslations
) -> list[Tray]:
    """List a tray's possible shapes, best first. With a name, the tray says whose it is."""
    heading = ": ".join(filter(None, (name, worded(mark.caption, language) if mark else "")))
    trays = (_arranged(heading, stacks, mark, width, language) for width in _WIDTHS)
    distinct = {(tray.width, tray.height): tray for tray in trays}
    return sorted(distinct.values(), key=lambda tray: tray.awkwardness)


def _arranged(
    heading: str, stacks: Sequence[Stack], mark: Mark | None, room: int, language: NullTranslations
) -> Tray:
    tray = Tray(heading, mark)
    y = _PAD + _HEAD if heading else _PAD
    if heading:
        tray.width = min(measure(heading, _HEAD_SIZE), _LONGEST_LINE) + 4 * _PAD + (_SWORDS if mark else 0)
    room = max(room, tray.width - 2 * _PAD)
    x, tray.height = _PAD, y if stacks else _HEAD
    for stack in stacks:
        caption = worded(stack.caption, language)
        title = Box(1, -1, min(measure(caption, _CAPTION_SIZE), _LONGEST_LINE), _CAPTION)
        boxes = _rows(stack.pieces, room, _CAPTION if caption else 0)
        width = max(box.x + box.width for box in (title, *boxes))
        if x + width > room + _PAD:
            x, y = _PAD, tray.height
        if caption:
            tray.captions.append((caption, title.moved(x, y)))
        tray.pieces += [(piece, box.moved(x, y)) for piece, box in zip(stack.pieces, boxes, strict=True)]
        tray.width = max(tray.width, x + width + _PAD)
        tray.height = max(tray.height, *(y + box.y + box.height + _PAD for box in boxes))
        x += width + _BETWEEN_STACKS
    return tray


def _rows(stack: Sequence[Piece], room: int, y: int) -> list[Box]:
    boxes, x, tallest = [], 0, 0
    for width, height in map(pieces.size, stack):
        if x + width > room:
            x, y, tallest = 0, y + tallest, 0
        boxes.append(Box(x, y, width, height))
        x, tallest = x + width + _PAD, max(tallest, height + _PAD)
    return boxes


def leader_line(tray: Tray, box: Box, home: complex) -> str:
    """Draw the line from a tray to its place. A long one is thin, so as not to be taken for a road."""
    end = box.nearest(home)
    ink, weight = RED if tray.fighting else INK, 3 if abs(end - home) < 90 else 1.5
    return f'<path d="{path((home, end))}" stroke="{ink}" stroke-width="{weight}"/>'


def drawn(tray: Tray, box: Box, language: NullTranslations) -> str:
    def moved(inner: Box) -> Box:
        return inner.moved(box.x, box.y)

    fighting = tray.fighting
    parts = [symbols.tile(box, "square", PAPER, RED if fighting else FAINT_INK, 2 if fighting else 1)]
    if tray.heading:
        band = RED if fighting else FAINT_INK
        indent = 2 * _PAD + (_SWORDS if tray.mark else 0)
        room = Box(indent, 0, tray.width - indent - 2 * _PAD, _HEAD - 1)
        parts.append(symbols.tile(box._replace(height=_HEAD - 1), "square", band, band))
        parts.append(text_element(tray.heading, _HEAD_SIZE, moved(room), "#fff"))
        if tray.mark:
            parts.append(symbols.swords(box.corner + (12 + 10j), "#fff"))
    parts += [text_element(words, _CAPTION_SIZE, moved(room), FAINT_INK) for words, room in tray.captions]
    parts += [pieces.drawn(piece, moved(room), language) for piece, room in tray.pieces]
    return "".join(parts)
