"""Building a mail: its thread, its text and HTML, its map and its attachments."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from email import message_from_bytes, policy
from email.headerregistry import Address
from email.message import EmailMessage, MIMEPart
from email.utils import format_datetime

from pbem.engine.text import printable

#: Stands in the HTML for the address of the map, which differs in each mail.
MAP = "cid:\x01map\x01"
_TYPES = {"txt": ("text", "plain"), "zip": ("application", "zip")}
#: 76 is the longest line of quoted-printable (RFC 2045, 6.7), and of a header with encoded words (RFC 2047).
_POLICY = policy.SMTP.clone(cte_type="7bit", max_line_length=76, refold_source="none")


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
    message, (user, _, domain) = EmailMessage(_POLICY), envelope.sender.rpartition("@")
    unique = hashlib.sha256(f"{envelope.thread} {envelope.to} {envelope.topic}".encode()).hexdigest()[:10]
    references = [
        found for found in (envelope.thread and f"<{envelope.thread}@{domain}>", envelope.answers) if found
    ]
    message["From"] = Address("pbem referee", user, domain)
    message["To"] = envelope.to
    # A name that looks like an encoded word would be decoded.
    message["Subject"] = printable(envelope.subject).replace("=?", "= ?")
    message["Date"] = format_datetime(envelope.date)
    # Folded, a long message id would be made into encoded words, which breaks the thread.
    message.set_raw("Message-ID", f"<{envelope.label}.{unique}@{domain}>")
    if references:
        message.set_raw("In-Reply-To", references[-1])
        message.set_raw("References", " ".join(references))
    message["Auto-Submitted"] = "auto-replied" if envelope.answers else "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"
    message.set_content(content.text, cte="quoted-printable")
    # Some mail programs keep pictures by their id, and would show an earlier map again.
    picture = f"map.{unique}@{domain}"
    if content.html:
        html = content.html.replace(MAP, f"cid:{picture}")
        message.add_alternative(html, subtype="html", cte="quoted-printable")
    if content.png:
        page = message.get_body(("html",))
        assert isinstance(page, MIMEPart)
        page.add_related(
            content.png, "image", "png", cid=f"<{picture}>", filename="map.png", disposition="inline"
        )
        page.set_param("type", "text/html")  # RFC 2387, 3.1.
    for name, attached in content.attachments.items():
        main, sub = _TYPES.get(name.rpartition(".")[2], ("application", "octet-stream"))
        data = attached.encode() if isinstance(attached, str) else attached
        if main == "text":
            data = data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")  # RFC 2046, 4.1.1.
        message.add_attachment(
            data, main, sub, filename=name, params={"charset": "utf-8"} if main == "text" else {}
        )
    # An address has no encoded form for accents in its name (RFC 6532).
    return message.as_bytes(policy=_POLICY.clone(utf8=not (envelope.sender + envelope.to).isascii()))


def attachments_of(data: bytes) -> dict[str, bytes]:
    """Take the attachments out of a mail that was composed here."""
    parts = message_from_bytes(data, policy=policy.default).iter_attachments()
    found = {str(part.get_filename()): part.get_payload(decode=True) for part in parts}
    return {name: content for name, content in found.items() if isinstance(content, bytes)}
