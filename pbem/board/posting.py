"""A sealed file, or a plain reply, in the shapes in which a player can send it."""

from email import policy
from email.message import EmailMessage
from email.utils import getaddresses
from urllib.parse import quote

from pbem.board.maps import Plain
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import printable
from pbem.saves import mime
from pbem.saves.addresses import is_address

#: Some systems cut a longer link, or do not open it, and say nothing.
MAX_MAILTO = 2000


def ways_to_send(name: str, content: str, subject: str, address: str) -> Plain:
    """Return a sealed file with a link and a draft for a mail program, and as a forum post."""
    # No encoded word may stand in an address (RFC 2047, section 5).
    subject, mail = printable(subject), EmailMessage(policy.SMTP if address.isascii() else policy.SMTPUTF8)
    # This header has a mail program open the file as a draft.
    mail["Subject"], mail["X-Unsent"] = subject, "1"
    if address:
        mail["To"] = address
    mail.set_content(content)
    link = _mailto(address, subject, content)
    return {
        "name": name,
        "file": content,
        "address": address,
        "fits": len(link) <= MAX_MAILTO,
        "mailto": link,
        "mail": mail.as_string(),
        "post": f"[code]\n{content.strip()}\n[/code]\n",
        "bgg": f"[c]\n{content.strip()}\n[/c]\n",
    }


def ways_to_reply(address: str, subject: str, body: str) -> Plain:
    """Return a plain reply to copy, and a link that starts its mail: empty, if the reply is too long."""
    subject = printable(subject)
    fits = len(_mailto(address, subject, body)) <= MAX_MAILTO
    return {
        "address": address,
        "text": body,
        "fits": fits,
        "mailto": _mailto(address, subject, body if fits else ""),
    }


def _mailto(address: str, subject: str, body: str) -> str:
    lines = quote(body.replace("\n", "\r\n"), "")
    return f"mailto:{quote(address, '@')}?subject={quote(subject, '')}&body={lines}"


def sender_of(data: bytes) -> str:
    """Return the address that a saved mail wants its answers at; empty for any other file."""
    with tolerated("read the sender of a mail", Refusal):
        for mail in mime.mails(data)[-1:]:
            with mime.opened(mail) as message:
                senders = getaddresses([str(message["reply-to"] or message["from"] or "")])
                return next((address for _, address in senders if is_address(address)), "")
    return ""
