"""How a space on a border is drawn, empty or with a token across it."""

from gettext import NullTranslations

from pbem.engine.chart import BorderSpace, BorderToken, Glyph, Piece
from pbem.reports.drawing import pieces
from pbem.reports.drawing.geometry import Box, pair, path
from pbem.reports.drawing.lettering import numeral
from pbem.reports.drawing.symbols import GOLD, INK, PAINTS, PAPER, circle, tile

RADIUS = 36
_EMPTY = 28
_GLYPHS: dict[Glyph, tuple[str, str]] = {
    "sword": ("m17-17-2 9-16 16 5 5-3 3-5-5-8 8-5-5 8-8-5-5 3-3 5 5 16-16z", "#4a4f57"),
    "shield": ("m0-19q7 5 15 5v12q0 14-15 21q-15-7-15-21v-12q8 0 15-5z", "#8a5a22"),
    "ship": ("m-20 5h40q-3 11-12 11h-16q-9 0-12-11zm21-3v-22q13 7 14 22zm-3 0h-12q2-11 12-17z", "#1f567a"),
}


def space(empty: BorderSpace, centre: complex) -> str:
    rim = f'fill="{PAPER}" stroke="{INK}" stroke-width="2.4"'
    outline, ink = _GLYPHS[empty.glyph]
    radii = [RADIUS - 1, _EMPTY] if empty.ringed else [_EMPTY]
    rings = (circle(centre, radius, rim) for radius in radii)
    return "".join(rings) + f'<path d="M{pair(centre)}{outline}" fill="{ink}"/>'


def token(laid: BorderToken, centre: complex, facing: complex, language: NullTranslations) -> str:
    """Draw a token on a border. `facing` is a step of length 1 towards the first of its two regions."""
    look, paint, along = laid.look, PAINTS[laid.look.colour], facing * 1j
    box = Box.around(centre, RADIUS if look.shape == "disc" else RADIUS - 3)
    parts = [tile(box, look.shape, GOLD, INK, 19), tile(box, look.shape, GOLD, GOLD, 15)] if laid.lit else []
    parts.append(tile(box, look.shape, paint.fill, paint.edge, 2.5))
    if laid.values:
        line = path([centre - along * (RADIUS - 5), centre + along * (RADIUS - 5)])
        parts.append(f'<path d="{line}" stroke="{paint.ink}" stroke-width="2"/>')
        parts += [
            numeral(value, 33, centre + facing * reach, paint.ink)
            for value, reach in zip(laid.values, (18, -18), strict=True)
        ]
    else:
        cross = f"M{pair(centre)}m-14-14 28 28m0-28-28 28"
        parts.append(f'<path d="{cross}" stroke="{paint.ink}" stroke-width="3" opacity=".7"/>')
    if laid.marker:
        parts.append(marker(laid.marker, centre + along * (RADIUS + 4), language))
    return "".join(parts)


def marker(piece: Piece, centre: complex, language: NullTranslations) -> str:
    """Draw a marker with a pale rim, so that it stands out on its own colour."""
    rim = tile(Box.around(centre, 16), piece.look.shape, PAPER, INK, 1.5)
    return rim + pieces.drawn(piece, Box.around(centre, 13), language)
