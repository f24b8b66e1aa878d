"""From the bytes that an editor saved to numbered lines of orders."""

import codecs
import math
import re
import unicodedata

from msgspec import Struct

from pbem.engine.errors import Refusal
from pbem.engine.text import printable, text

MAX_BYTES = 256 * 1024
MAX_ORDERS = 200
MAX_LINE = 600

#: Windows' Western code page is left out: in a short file the library takes Polish for it. Its
#: punctuation, and most of its German and French letters, are the same in cp1250.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250", "iso8859_2", "cp852"]
_BULLET = re.compile(
    r"^(?:[-*+•·◦▪‣●○■–—−\uf0b7\uf0a7]+\s*)?"
    r"(?:\(?\d{1,3}(?:[.):](?!\d)|(?=\s))|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s))?\s*",
    re.IGNORECASE,
)
_HEADING_AND_ORDER = re.compile(
    r"((?:if\b[^:]*|otherwise|else|next\s+turn)\s*):\s*([^\s\d].*)", re.IGNORECASE
)
_IF_THEN = re.compile(r"(if\b[^:]*?)[\s,]+then\s+([^\s:].*)", re.IGNORECASE)
#: Such a line is a comment, unless a player's file gives no answer without it: `#19 for ops`.
CITED_CARD = re.compile(r"#\d+\b")
_MESSAGE = re.compile(r"say\b", re.IGNORECASE)


class Line(Struct, frozen=True):
    text: str
    number: int = 0
    source: str = ""
    #: The whole line, where `text` is only a part of it: a number in front may be no bullet.
    uncut: str = ""
    #: The sentence that `text` is the exact form of, if it was typed in other words.
    typed: str = ""

    @property
    def where(self) -> str:
        return f"{self.source}:{self.number}" if self.source else f"line {self.number}"


class LineTooLong(Refusal):
    """Its `where` is a line of the orders, where that of other refusals is a file."""


def as_text(data: bytes) -> str:
    """Decode a file, in whatever encoding it was saved."""
    from charset_normalizer import from_bytes

    # With no threshold, every encoding that fits is listed, however much of the file is base64 or markup.
    matches = from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # The library ranks by looks, and would put cp1250 ahead of UTF-8 for "say 5€".
    best = max(matches, key=lambda match: match.encoding == "utf_8" and "\0" not in str(match))
    return str(best).lstrip("\ufeff")


def split_lines(orders: str, source: str = "", limited: bool = True, as_typed: bool = False) -> list[Line]:
    """List the lines that hold an order, without comments, bullets or invisible characters.

    The audit reads them not `limited`: a limit says what may be sent today, not what was once played.
    """
    if limited and len(orders) > MAX_BYTES:
        raise too_long(source)
    lines = []
    for number, raw in enumerate(re.split(r"\r*\n|[\r\x85\u2028\u2029]", orders), start=1):
        whole = unicodedata.normalize("NFC", printable(raw)).strip()
        line = _BULLET.sub("", whole, count=1)
        if not (_MESSAGE.match(line) or (as_typed and CITED_CARD.match(line) and len(line) <= MAX_LINE)):
            line = line.partition("#")[0].strip()
        if limited and len(line) > MAX_LINE:
            why = text("this line is longer than {n} characters", n=MAX_LINE)
            raise LineTooLong(
                why, hint=text("write one order to a line"), where=Line("", number, source).where
            )
        if any(char.isalnum() for char in line):
            joined = _HEADING_AND_ORDER.fullmatch(line) or _IF_THEN.fullmatch(line)
            parts = [part.strip() for part in (joined.groups() if joined else [line])]
            uncut = "" if parts == [whole] else whole[:MAX_LINE]
            lines += [Line(part, number, source, uncut) for part in parts if any(map(str.isalnum, part))]
        if limited and len(lines) > MAX_ORDERS:
            raise too_long(source)
    return lines


def too_long(source: str) -> Refusal:
    return Refusal(
        text("orders are limited to {n} lines and {size} KB", n=MAX_ORDERS, size=MAX_BYTES // 1024),
        hint=text("check that this is the right file"),
        where=source,
    )
