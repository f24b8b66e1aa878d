"""From the bytes that an editor saved to numbered lines of orders."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from pbem.engine.errors import Refusal
from pbem.engine.text import printable, text

MAX_BYTES = 256 * 1024
MAX_ORDERS = 200
MAX_LINE = 600

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = ("cp1250", "cp1252", "iso-8859-2", "cp852", "cp850", "mac-roman")
_BULLET = re.compile(
    r"^(?:[-*+•·◦▪‣●○■–—−\uf0b7\uf0a7]+\s*)?"
    r"(?:\(?\d{1,3}(?:[.):](?!\d)|(?=\s))|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s))?\s*",
    re.IGNORECASE,
)
_HEADING_AND_ORDER = re.compile(
    r"((?:if\b[^:]*|otherwise|else|next\s+turn)\s*):\s*([^\s\d].*)", re.IGNORECASE
)
_IF_THEN = re.compile(r"(if\b[^:]*?)[\s,]+then\s+([^\s:].*)", re.IGNORECASE)
_MESSAGE = re.compile(r"say\b", re.IGNORECASE)


class Line(Struct, frozen=True):
    text: str
    number: int = 0
    source: str = ""

    @property
    def where(self) -> str:
        return f"{self.source}:{self.number}" if self.source else f"line {self.number}"


def readings(data: bytes) -> Iterator[str]:
    """The text that these bytes may be, the likeliest first. Only a legacy code page is ever in doubt."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            yield data.decode(encoding, "replace")
            return
    if data.count(0) * 4 > len(data):
        yield data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be", "replace")
        return
    try:
        yield data.decode("utf-8")
    except UnicodeDecodeError:
        for encoding in _CODE_PAGES:
            with suppress(UnicodeDecodeError):
                yield data.removeprefix(codecs.BOM_UTF8).decode(encoding)


def split_lines(orders: str, source: str = "", limited: bool = True) -> list[Line]:
    """The lines that hold an order, without comments, bullets or invisible characters.

    The audit reads them not `limited`: a limit says what may be sent today, not what was once played.
    """
    if limited and len(orders) > MAX_BYTES:
        raise too_long(source)
    lines = []
    for number, raw in enumerate(re.split(r"\r*\n|[\r\x85\u2028\u2029]", orders), start=1):
        line = _BULLET.sub("", unicodedata.normalize("NFC", printable(raw)).strip(), count=1)
        if not _MESSAGE.match(line):
            line = line.partition("#")[0].strip()
        if limited and len(line) > MAX_LINE:
            why = text("this line is longer than {n} characters", n=MAX_LINE)
            raise Refusal(why, hint=text("write one order to a line"), where=Line("", number, source).where)
        if any(char.isalnum() for char in line):
            joined = _HEADING_AND_ORDER.fullmatch(line) or _IF_THEN.fullmatch(line)
            parts = [part.strip() for part in (joined.groups() if joined else [line])]
            lines += [Line(part, number, source) for part in parts if any(map(str.isalnum, part))]
        if limited and len(lines) > MAX_ORDERS:
            raise too_long(source)
    return lines


def too_long(source: str) -> Refusal:
    return Refusal(
        text("orders are limited to {n} lines and {size} KB", n=MAX_ORDERS, size=MAX_BYTES // 1024),
        hint=text("check that this is the right file"),
        where=source,
    )
