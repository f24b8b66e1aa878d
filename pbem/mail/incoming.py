"""A mail that has come, taken apart. Nothing in it is trusted yet."""

import hashlib
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import parseaddr, parsedate_to_datetime

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.mail import markup
from pbem.mail.codes import Code
from pbem.mail.quoting import above_the_quote
from pbem.orders.lines import as_text
from pbem.saves import mime
from pbem.saves.addresses import mailable
from pbem.saves.reading import Parcel, parcels

_MAX_PARTS = 100
_CLOCK_SKEW = timedelta(minutes=2)
_LONGEST_HEAD = 256 * 1024
_MESSAGE_ID = re.compile(r"<[!-;?-~=]{3,250}>")
#: RFC 3834's signs of a machine, and those of the programs that ignore it.
_MACHINE_HEADERS = (
    *("list-id", "list-post", "list-unsubscribe", "mailing-list"),
    *("x-autoreply", "x-autorespond", "x-failed-recipients"),
)
_MACHINE_SENDER = re.compile(
    r"(?:mailer-daemon|postmaster|listserv|majordomo|(?:do-?not|no)[-_.]?reply.*|owner-.*|.*-(?:request|bounces))@",
    re.IGNORECASE,
)
_MACHINE_SUBJECT = re.compile(
    r"auto(?:matic)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|undeliver|odpowiedź automatyczna"
    r"|automatyczna odpowiedź|autoodpowiedź|automatische antwort|réponse automatique",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Incoming:
    id: str
    #: Empty if it cannot be answered.
    sender: str
    subject: str
    message_id: str
    date: datetime | None
    #: A bounce, an auto-reply or a list's mail.
    automatic: bool
    bounce: bool
    code: Code | None
    #: The lines above the quoted text, or else those of an attached text file.
    typed: list[str]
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
        parts = _leaves(message)[:_MAX_PARTS]
        attached = [part for part in parts if part.get_filename()]
        bodies = _bodies([part for part in parts if not part.get_filename()])
        typed = above_the_quote(bodies[0]) if bodies else []
        for part in attached:
            is_text = str(part.get_filename()).lower().endswith(".txt")
            if is_text and not any(typed) and "BEGIN PBEM" not in (content := _decoded(part)):
                typed = above_the_quote(content)
        sender, subject = parseaddr(_raw_header(message, "from"))[1], _header(message, "subject")
        found = [block for part in message.walk() if _may_hold_blocks(part) for block in _blocks(part)]
        sealed = [block for block in found if isinstance(block, Parcel)]
        bounce = message.get_content_type() == "multipart/report" or _header(message, "return-path") == "<>"
        # The header first: it tells which mail was answered even if the quotation has been edited.
        places = (_header(message, "in-reply-to"), *bodies, subject)
        ids = _MESSAGE_ID.findall(_raw_header(message, "message-id"))
        return cls(
            id=key,
            sender=mailable(sender),
            subject=subject,
            message_id=ids[0] if ids and "=?" not in ids[0] else "",
            date=_date(message),
            automatic=bounce or _is_automatic(message, sender, subject),
            bounce=bounce,
            code=next(filter(None, map(Code.first_in, places)), None),
            typed=typed,
            parcels=list(dict.fromkeys(sealed)),
            damage=next((block for block in found if isinstance(block, Refusal)), None),
        )


def identify(data: bytes) -> str:
    """Return an id that is the same for each delivery of a mail, whatever the servers add on top."""
    head, *body = re.split(rb"\n\n", data.replace(b"\r\n", b"\n"), maxsplit=1)
    headers = BytesHeaderParser().parsebytes(head[:_LONGEST_HEAD])
    own = [str(headers[name]) for name in ("message-id", "from", "date", "subject", "in-reply-to")]
    return hashlib.sha256(ascii(own).encode() + b"".join(body).strip()).hexdigest()[:32]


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


def _is_automatic(message: Message, sender: str, subject: str) -> bool:
    return bool(
        _header(message, "auto-submitted").partition(";")[0].strip().lower() not in ("", "no")
        or _header(message, "precedence").lower() in ("bulk", "junk", "list", "auto_reply")
        or any(name in message for name in _MACHINE_HEADERS)
        or _MACHINE_SENDER.match(sender)
        or _MACHINE_SUBJECT.match(subject)
    )


def _leaves(message: Message) -> list[Message]:
    """List a mail's single parts, but not those of an attached mail, which its sender did not type now."""
    if message.get_content_maintype() == "multipart" and message.is_multipart():
        return [leaf for part in message.get_payload() if isinstance(part, Message) for leaf in _leaves(part)]
    return [] if message.is_multipart() else [message]


def _bodies(parts: list[Message]) -> list[str]:
    """List a mail's texts.

    HTML first: it keeps the writer's lines, which Gmail and Outlook re-wrap in the plain twin.
    """
    bodies = [markup.from_html(_decoded(part)) for part in parts if part.get_content_type() == "text/html"]
    plain = []
    for part in parts:
        if part.get_content_type() == "text/plain":
            flowed, tight = (str(part.get_param(name, "")).lower() for name in ("format", "delsp"))
            plain.append(
                markup.unflowed(_decoded(part), tight == "yes") if flowed == "flowed" else _decoded(part)
            )
    # Apple Mail may put what was typed into a plain part of its own, ahead of the quotation's HTML.
    typed_first = plain and bodies and not any(above_the_quote(bodies[0]))
    return plain + bodies if typed_first else bodies + plain


def _decoded(part: Message) -> str:
    data, charset = part.get_payload(decode=True), part.get_content_charset()
    if not isinstance(data, bytes):
        return ""
    if charset:
        with tolerated("decode a mail in the charset that it names", LookupError, ValueError):
            return data.decode("cp1252" if charset == "iso-8859-1" else charset)
    return as_text(data)


def _may_hold_blocks(part: Message) -> bool:
    return not part.is_multipart() and part.get_content_maintype() not in ("image", "audio", "video")


def _blocks(part: Message) -> list[Parcel | Refusal]:
    try:
        found = parcels(_decoded(part).encode(errors="replace"))
    except Refusal as refusal:
        return [refusal]
    return [block for block in found if block.kind in ("join", "orders")]
