"""A mail that has come, taken apart. Nothing in it is trusted yet."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import parseaddr, parsedate_to_datetime

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.mail import bodies
from pbem.mail.automatic import Automatic, recognised
from pbem.mail.codes import Code
from pbem.mail.quoting import Typed
from pbem.mail.trimming import LOST_TEXT
from pbem.saves import mime
from pbem.saves.addresses import mailable
from pbem.saves.reading import Parcel, parcels

_CLOCK_SKEW = timedelta(minutes=2)
_LONGEST_HEAD = 256 * 1024
_MESSAGE_ID = re.compile(r"<[!-;?-~=]{3,250}>")


@dataclass(frozen=True)
class Incoming:
    id: str
    #: Empty if it cannot be answered.
    sender: str
    subject: str
    message_id: str
    date: datetime | None
    #: A bounce, an auto-reply or a list's mail.
    automatic: Automatic | None
    code: Code | None
    typed: Typed
    #: The lines of each attached text file, by its name.
    attached: dict[str, list[str]]
    #: The names of other attachments that could hold orders.
    unopened: list[str]
    parcels: list[Parcel]
    #: Why a sealed block could not be read.
    damage: Refusal | None

    @classmethod
    def parsed(cls, data: bytes) -> "Incoming":
        with mime.opened(data) as message:
            return cls._of(message, identify(data))

    def not_after(self, now: datetime) -> "Incoming":
        """Drop a date that is yet to come: the mail would overtake all that its sender writes until then."""
        return replace(self, date=None) if self.date and self.date > now + _CLOCK_SKEW else self

    @classmethod
    def _of(cls, message: Message, key: str) -> "Incoming":
        body, (texts, unopened) = bodies.body(message), bodies.attachments(message)
        sender, subject = parseaddr(_raw_header(message, "from"))[1], _header(message, "subject")
        found = [block for part in message.walk() if _may_hold_blocks(part) for block in _blocks(part)]
        sealed = [block for block in found if isinstance(block, Parcel)]
        ids = _MESSAGE_ID.findall(_raw_header(message, "message-id"))
        typed = Typed.of(body)
        return cls(
            id=key,
            sender=mailable(sender),
            subject=subject,
            message_id=ids[0] if ids and "=?" not in ids[0] else "",
            date=_date(message),
            automatic=recognised(message),
            code=next(filter(None, map(Code.first_in, _places_of_a_code(message, body, subject))), None),
            typed=replace(typed, is_cut_short=typed.is_cut_short or LOST_TEXT in message),
            attached={name: Typed.of(content).lines for name, content in texts.items()},
            unopened=unopened,
            parcels=list(dict.fromkeys(sealed)),
            damage=next((block for block in found if isinstance(block, Refusal)), None),
        )


def identify(data: bytes) -> str:
    """Return an id that is the same for each delivery of a mail, whatever the servers add on top."""
    head, *body = re.split(rb"\n\n", data.replace(b"\r\n", b"\n"), maxsplit=1)
    headers = BytesHeaderParser().parsebytes(head[:_LONGEST_HEAD])
    own = [str(headers[name]) for name in ("message-id", "from", "date", "subject", "in-reply-to")]
    return hashlib.sha256(ascii(own).encode() + b"".join(body).strip()).hexdigest()[:32]


def _places_of_a_code(message: Message, body: str, subject: str) -> Iterator[str]:
    """Yield where a reply code may stand. The plain twin is put together only if it is needed."""
    # The header first: it tells which mail was answered even if the quotation has been edited.
    yield _header(message, "in-reply-to")
    yield body
    yield bodies.body(message, prefers_html=False)
    yield from reversed(_header(message, "references").split())
    yield subject


def _header(message: Message, name: str) -> str:
    return " ".join(message.get(name, "").split())


def _raw_header(message: Message, name: str) -> str:
    """Return a header with its encoded words left encoded, so that none of them can pass for an address."""
    values = [value for key, value in message.raw_items() if key.lower() == name]
    return " ".join(values[0][: mime.MAX_FIELD].split()) if values else ""


def _date(message: Message) -> datetime | None:
    if written := _header(message, "date"):
        with tolerated("read a mail's date", ValueError, OverflowError):
            date = parsedate_to_datetime(written)
            return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None


def _may_hold_blocks(part: Message) -> bool:
    return not part.is_multipart() and part.get_content_maintype() not in bodies.MEDIA


def _blocks(part: Message) -> list[Parcel | Refusal]:
    try:
        found = parcels(bodies.decoded(part).encode(errors="replace"))
    except Refusal as refusal:
        return [refusal]
    return [block for block in found if block.kind in ("join", "orders")]
