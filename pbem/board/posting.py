"""A sealed file in the three shapes in which a player can send it."""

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


def ways_to_send(name: str, content: str, subject: str, address: str) -> Plain:
    """Return a sealed file with a link and a draft for a mail program, and as a forum post."""
    subject, mail = printable(subject), EmailMessage(policy.SMTP)
    # This header has a mail program open the file as a draft.
    mail["Subject"], mail["X-Unsent"] = subject, "1"
    if address:
        mail["To"] = address
    mail.set_content(content)
    body = content.replace("\n", "\r\n")
    return {
        "name": name,
        "file": content,
        "address": address,
        "mailto": f"mailto:{quote(address, '@')}?subject={quote(subject, '')}&body={quote(body, '')}",
        "mail": mail.as_string(),
        "post": f"[code]\n{content.strip()}\n[/code]\n",
    }


def sender_of(data: bytes) -> str:
    """Return the address that a saved mail wants its answers at; empty for any other file."""
    with tolerated("read the sender of a mail", Refusal):
        for mail in mime.mails(data)[-1:]:
            with mime.opened(mail) as message:
                senders = getaddresses([str(message["reply-to"] or message["from"] or "")])
                return next((address for _, address in senders if is_address(address)), "")
    return ""
