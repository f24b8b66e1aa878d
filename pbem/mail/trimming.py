"""Reading a mail piece by piece, and leaving out the large attachments that can hold no orders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import chain

from pbem.mail.bodies import MEDIA
from pbem.saves.mime import MAX_CONTAINERS, MAX_FIELD, MAX_PARTS
from pbem.saves.reading import MAX_FILE

#: How much is read at a time. A smaller mail is kept as it is, and so is a smaller attachment.
PIECE = 1024 * 1024
#: The header that is put on a mail which has lost text, so that its receipt can say so.
LOST_TEXT = "X-Pbem-Lost-Text"


@dataclass(frozen=True)
class Trimmed:
    data: bytes
    #: False if some text was left out too, which the sender may have typed.
    all_text: bool = True


@dataclass
class _Part:
    #: The boundary line above it, and its headers.
    head: bytearray
    body: bytearray = field(default_factory=bytearray)
    #: Empty while its headers are being read.
    kind: str = ""
    is_cut: bool = False

    @property
    def limit(self) -> int:
        if self.kind.startswith("text/"):
            return MAX_FILE // 2
        return 0 if self.kind.partition("/")[0] in MEDIA else PIECE

    def cut(self) -> int:
        """Give up the body, and return how many bytes that frees.

        The top of a plain text stays, since orders are typed there. Cut HTML would hide its plain twin.
        """
        before, self.is_cut = len(self.body), True
        kept = self.body.rfind(b"\n", 0, PIECE // 16) + 1 if self.kind == "text/plain" else 0
        del self.body[kept:]
        return before - kept


def trimmed(pieces: Iterable[bytes]) -> Trimmed:
    """Put a mail together from its pieces. A large part keeps its headers and loses its body."""
    rest = iter(pieces)
    first = next(rest, b"")
    if len(first) < PIECE:
        return Trimmed(first)
    mail = _Mail()
    fits = all(mail.take(line) for line in _lines(chain([first], rest)))
    lost_text = any(part.is_cut and part.kind.startswith("text/") for part in mail.parts)
    data = b"".join(bytes_ for part in mail.parts for bytes_ in (part.head, part.body))
    all_text = fits and not lost_text
    return Trimmed((data if all_text else f"{LOST_TEXT}: yes\r\n".encode() + data)[:MAX_FILE], all_text)


class _Mail:
    """The parts that have been read so far, split at their boundaries (RFC 2046, 5.1.1)."""

    def __init__(self) -> None:
        self.parts = [_Part(bytearray())]
        self._boundaries: list[bytes] = []
        self._size = self._headers_from = 0
        self._at_line_start = True

    def take(self, line: bytes) -> bool:
        """Add a line, or a stretch of a very long one. Say whether there is room for more."""
        part, starts = self.parts[-1], self._at_line_start
        self._at_line_start = line.endswith(b"\n")
        if starts and line.startswith(b"--") and self._is_boundary(sign := line.rstrip()[2:]):
            self.parts.append(_Part(bytearray(line), kind="" if sign in self._boundaries else "epilogue"))
            self._headers_from = len(line)
        elif not part.kind:
            part.head += line
            if starts and not line.strip(b"\r\n"):
                self._end_headers(part)
        elif part.is_cut:
            return True
        else:
            part.body += line
            if len(part.body) > part.limit:
                self._size -= part.cut()
        self._size += len(line)
        while self._size > MAX_FILE:
            if not (freed := max(self.parts, key=lambda one: len(one.body)).cut()):
                return False
            self._size -= freed
        return len(self.parts) <= MAX_PARTS and len(self._boundaries) <= MAX_CONTAINERS

    def _is_boundary(self, sign: bytes) -> bool:
        return sign in self._boundaries or sign.removesuffix(b"--") in self._boundaries

    def _end_headers(self, part: _Part) -> None:
        headers = BytesHeaderParser().parsebytes(bytes(part.head[self._headers_from :][: PIECE // 4]))
        # Splitting a header's parameters takes time by the square of their number.
        described = Message()
        described["content-type"] = str(headers.get("content-type", "text/plain"))[:MAX_FIELD]
        part.kind = described.get_content_type()
        encoding = str(headers.get("content-transfer-encoding", "")).strip().lower()
        if part.kind.startswith("multipart/") and (boundary := described.get_boundary()):
            self._boundaries.append(boundary.encode(errors="replace"))
        elif part.kind == "message/rfc822" and encoding not in ("base64", "quoted-printable"):
            self.parts.append(_Part(bytearray()))
            self._headers_from = 0


def _lines(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Split pieces into lines. A line longer than any boundary's may come in stretches."""
    rest = b""
    for piece in pieces:
        data, start = rest + piece, 0
        while end := data.find(b"\n", start) + 1:
            yield data[start:end]
            start = end
        rest = data[start:]
        if len(rest) > MAX_FIELD:
            yield rest
            rest = b""
    if rest:
        yield rest
