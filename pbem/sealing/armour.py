"""ASCII armour that survives quoting, re-wrapping, code tags and HTML."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Iterator

from pbem.sealing import SealError

_WIDTH = 64
_CHECK = 6
_GAP = r"[\s>|_*]{1,200}"
_MARKER = re.compile(rf"(BEGIN|END){_GAP}PBEM{_GAP}(INVITATION|JOIN|ORDERS|SAVE|RECEIPT)")
_OUR_NAME = re.compile(r"PBEM(?!_HOME)")
_WIDE = str.maketrans("=&", "＝＆")
_MARKUP = re.compile(r"<[A-Za-z/!][^<>]{0,2000}>|\[/?[A-Za-z]{1,12}(?:[=:][^\[\]]{0,200})?\]")
_SOFT_BREAK = re.compile(r"=\r?\n")
_QUOTED_PRINTABLE = re.compile(r"=([0-9A-F]{2})")
_NAMED_QUOTE = re.compile(r"^[ \t]*\w{1,20}>", re.MULTILINE)
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/]+")


def _checksum(data: bytes) -> bytes:
    """Return the checksum that tells damage in the mail from forgery. It protects nothing."""
    return hashlib.sha256(data).digest()[:_CHECK]


def wrap(kind: str, data: bytes) -> str:
    body = base64.b64encode(data + _checksum(data)).decode().rstrip("=")
    lines = [body[start : start + _WIDTH] for start in range(0, len(body), _WIDTH)]
    return "\n".join(
        [f"-----BEGIN PBEM {kind.upper()}-----", *lines, f"-----END PBEM {kind.upper()}-----", ""]
    )


def capacity(characters: int) -> int:
    """Return how many bytes an armour of at most so many characters can hold."""
    lines = characters // (_WIDTH + 1) - 2  # Each marker takes less than a line.
    return lines * _WIDTH * 3 // 4 - _CHECK


def unwrap_all(page: str) -> Iterator[tuple[str, bytes | SealError]]:
    """Yield each armoured block in a text, or what is wrong with it, with the kind that its marker names."""
    page, begin = _cleaned(page), None
    for marker in _MARKER.finditer(page):
        if marker[1] == "END":
            block = (
                _decode(page[begin.end() : marker.start()])
                if begin
                else SealError("its beginning is missing")
            )
            yield marker[2].lower(), block
        elif begin:
            yield begin[2].lower(), _without_end()
        begin = marker if marker[1] == "BEGIN" else None
    if begin:
        yield begin[2].lower(), _without_end()


def _without_end() -> SealError:
    return SealError("it is truncated: its END line is missing")


def without_markers(words: str) -> str:
    """Change a user's text just enough that no part of it can be read as the marker of an armour."""
    words = _OUR_NAME.sub("pbem", words)
    # A reader undoes a mail's encoding and HTML's entities, and either could spell the marker.
    spaced = words.replace("<", " ").replace("[", " ")
    if ("=" in words or "&" in words) and _OUR_NAME.search(_cleaned(spaced)):
        return words.translate(_WIDE)
    return words


def _cleaned(page: str) -> str:
    if not page.isascii():
        unseen = [ord(char) for char in set(page) if unicodedata.category(char) == "Cf"]
        page = page.translate(dict.fromkeys(unseen)) if unseen else page
        page = page.encode("ascii", "replace").decode().replace("?", " ")
    # Our base64 has no '=' of its own, so any is a mail's transfer encoding.
    page = _MARKUP.sub(" ", _SOFT_BREAK.sub("", page))
    page = _QUOTED_PRINTABLE.sub(lambda found: chr(int(found[1], 16)) if found[1] < "80" else " ", page)
    if "&" in page:
        import html

        page = html.unescape(re.sub(r"&#\d{8,}", " ", page))
    return _NAMED_QUOTE.sub(" ", page)


def _decode(body: str) -> bytes | SealError:
    digits = _NOT_BASE64.sub("", body)
    decoded = base64.b64decode(digits + "==") if len(digits) % 4 != 1 else b""
    data = decoded[:-_CHECK]
    if not data or decoded[-_CHECK:] != _checksum(data):
        return SealError("it is truncated or damaged: its checksum does not match")
    return data
