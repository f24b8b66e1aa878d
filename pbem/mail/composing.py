"""Building a mail: its thread, its text and HTML, its map and its attachments."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage, MIMEPart
from email.utils import format_datetime

from pbem.engine.text import printable

MAP = "map@pbem"
_TYPES = {"txt": ("text", "plain"), "zip": ("application", "zip")}
_BUILT = policy.SMTP.clone(cte_type="7bit")
#: Folded at 78, a long message id is made into encoded words, which breaks the thread.
_WRITTEN = _BUILT.clone(max_line_length=998)


@dataclass
class Content:
    text: str
    html: str = ""
    png: bytes = b""
    attachments: Mapping[str, str | bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Envelope:
    sender: str
    to: str
    subject: str
    date: datetime
    #: Goes into the message id, and comes back in a reply's In-Reply-To.
    label: str
    #: What makes this mail unlike any other.
    topic: str
    #: The same for all of a game's mail to one seat.
    thread: str = ""
    #: The id of the mail that it answers.
    answers: str = ""


def composed(envelope: Envelope, content: Content) -> bytes:
    message, (user, _, domain) = EmailMessage(_BUILT), envelope.sender.rpartition("@")
    unique = hashlib.sha256(f"{envelope.thread} {envelope.to} {envelope.topic}".encode()).hexdigest()[:10]
    references = [
        found for found in (envelope.thread and f"<{envelope.thread}@{domain}>", envelope.answers) if found
    ]
    message["From"] = Address("pbem referee", user, domain)
    message["To"] = envelope.to
    # A name that looks like an encoded word would be decoded.
    message["Subject"] = printable(envelope.subject).replace("=?", "= ?")
    message["Date"] = format_datetime(envelope.date)
    message["Message-ID"] = f"<{envelope.label}.{unique}@{domain}>"
    if references:
        message["In-Reply-To"], message["References"] = references[-1], " ".join(references)
    message["Auto-Submitted"] = "auto-replied" if envelope.answers else "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"
    message.set_content(content.text, cte="quoted-printable")
    if content.html:
        message.add_alternative(content.html, subtype="html", cte="quoted-printable")
    if content.png:
        page = message.get_body(("html",))
        assert isinstance(page, MIMEPart)
        page.add_related(
            content.png, "image", "png", cid=f"<{MAP}>", filename="map.png", disposition="inline"
        )
    for name, attached in content.attachments.items():
        main, sub = _TYPES.get(name.rpartition(".")[2], ("application", "octet-stream"))
        data = attached.encode() if isinstance(attached, str) else attached
        message.add_attachment(
            data, main, sub, filename=name, params={"charset": "utf-8"} if main == "text" else {}
        )
    # An address has no encoded form for accents in its name (RFC 6532).
    return message.as_bytes(policy=_WRITTEN.clone(utf8=not (envelope.sender + envelope.to).isascii()))
