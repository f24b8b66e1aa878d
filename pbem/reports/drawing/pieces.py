"""How a piece is drawn, face up or face down."""

from gettext import NullTranslations

from pbem.engine.chart import Emblem, Face, Look, Piece
from pbem.engine.text import worded
from pbem.reports.drawing.geometry import Box, pair
from pbem.reports.drawing.lettering import escaped, measure, numeral, text_element
from pbem.reports.drawing.symbols import PAINTS, tile

_FACE_UP, _FACE_DOWN = (60, 40), (24, 24)
_EMBLEMS: dict[Emblem, str] = {
    "triangle": "m0-6 6 11h-12z",
    "ring": "m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0z",
    "cross": "m0-6v12m-6-6h12",
    "diamond": "m0-6 6 6-6 6-6-6z",
    "bars": "m-6-3h12m-12 6h12",
    "tower": "m-6 7v-14h3v3h1.5v-3h3v3h1.5v-3h3v14z",
}


def size(piece: Piece) -> tuple[int, int]:
    return _FACE_UP if piece.face else _FACE_DOWN


def drawn(piece: Piece, box: Box, language: NullTranslations) -> str:
    look, paint = piece.look, PAINTS[piece.look.colour]
    body = tile(box, look.shape, paint.fill, paint.edge)
    if piece.lit:
        body += tile(box, look.shape, "none", "#fff", 5) + tile(box, look.shape, "none", "#e01010", 3)
    if piece.face:
        body += _face(piece.face, box, paint.ink, language)
        return f'<g data-piece="{escaped(piece.id)}">{body}</g>' if piece.id else body
    if piece.count:
        return body + numeral(piece.count, 18, box.centre, paint.ink)
    return body + emblem(look, box.centre)


def emblem(look: Look, centre: complex) -> str:
    if not look.emblem:
        return ""
    outline = f"M{pair(centre)}{_EMBLEMS[look.emblem]}"
    return f'<path d="{outline}" fill="none" stroke="{PAINTS[look.colour].ink}" stroke-width="1.8"/>'


def _face(face: Face, box: Box, ink: str, language: NullTranslations) -> str:
    name = worded(face.name, language)
    room = Box(box.x + 3, box.y + 2, box.width - 6, 15)
    parts, name_ink = [], ink
    if face.banded:
        gold, band = PAINTS["yellow"], Box(box.x + 1, box.y + 1, box.width - 2, 17)
        parts, name_ink = [tile(band, "square", gold.fill, gold.edge)], gold.ink
    type_size = 14 if measure(name, 14) <= room.width else 13
    parts.append(text_element(name, type_size, room, name_ink, centred=True))
    if face.strength is not None:
        across = 16 if face.strength > 9 else 11
        parts.append(numeral(face.strength, 22, box.corner + complex(across, 28), ink))
    if face.rating:
        parts.append(text_element(face.rating, 16, Box(box.x + 33, box.y + 20, 24, 18), ink, centred=True))
    left, full = face.steps
    if full:
        # A gauge beside the strength, filled from the bottom.
        pace = min(5, 19 / full)
        bars = [f"M{box.x + 20} {box.y + 35 - step * pace:g}h7" for step in range(full)]
        for data, weight in (("".join(bars[:left]), pace * 0.7), ("".join(bars[left:]), 0.8)):
            if data:
                parts.append(f'<path d="{data}" stroke="{ink}" stroke-width="{weight:.2g}"/>')
    return "".join(parts)
