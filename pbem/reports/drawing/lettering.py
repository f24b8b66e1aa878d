"""Text that is escaped, and keeps to a known box in any font."""

import unicodedata
from html import escape

from pbem.engine.text import printable
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.png import FONT

FONTS = f"'{FONT}','Source Sans 3','Segoe UI',Roboto,Helvetica,Arial,sans-serif"

#: Source Sans Pro Semibold, in hundredths of the font's size.
_WIDTHS = {
    letter: width
    for width, letters in {
        20: " ",
        27: "|',.:;Iijlł·",
        32: "!()-[]f{}",
        36: "/\\rt",
        44: "*?sz",
        48: '"J_cvxy–',
        52: "#$+0123456789<=>EFLVY^aegk~Ł",
        56: "ACSTXZ`bdhnopqu",
        60: "BKPR",
        64: "&DGNU",
        68: "HOQ",
        76: "Mw",
        84: "W%m@",
    }.items()
    for letter in letters
}
_NOT_XML = {0xFFFE: None, 0xFFFF: None}


def escaped(words: str) -> str:
    """Make words safe as the content of an element or of an attribute."""
    return escape(printable(words).translate(_NOT_XML))


def measure(words: str, size: int) -> int:
    letters = unicodedata.normalize("NFD", printable(words))
    return round(sum(_WIDTHS.get(c, 0 if unicodedata.combining(c) else 90) for c in letters) * size / 100)


def text_element(
    words: str, size: int, box: Box, fill: str, *, centred: bool = False, extra: str = ""
) -> str:
    """Draw one line of text, squeezed if it is wider than the box."""
    width = min(measure(words, size), box.width)
    x = box.x + (box.width - width) / 2 if centred else box.x
    y = round(box.y + box.height / 2 + size * 0.32)
    return (
        f'<text x="{x:g}" y="{y}" font-size="{size}" fill="{fill}" textLength="{width}"'
        f' lengthAdjust="spacingAndGlyphs"{extra}>{escaped(words)}</text>'
    )


def numeral(number: int, size: int, centre: complex, fill: str) -> str:
    """Draw a number. It is not measured, since digits are much the same width in every font."""
    return (
        f'<text x="{centre.real:.0f}" y="{centre.imag + size * 0.33:.0f}" font-size="{size}" fill="{fill}"'
        f' text-anchor="middle">{number:d}</text>'
    )
