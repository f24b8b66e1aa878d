"""The text of a mail, and of its attachments, as their sender saw them."""

import re
from email.message import Message

from pbem.engine.faults import tolerated
from pbem.mail import markup
from pbem.orders.lines import as_text

_MAX_PARTS = 100
#: The main types of the parts that hold no text.
MEDIA = ("image", "audio", "video")
#: What pbem itself attaches, and what mail programs add: none of it was typed.
_NOT_TYPED = (".yaml", ".pbem", ".zip", ".p7s", ".asc", ".sig", ".vcf")
#: Exchange makes such an attachment of the text that follows a picture.
_REST_OF_BODY = re.compile(r"ATT\d{5}\.(?:txt|html?)", re.IGNORECASE)


def decoded(part: Message) -> str:
    data, charset = part.get_payload(decode=True), part.get_content_charset()
    if not isinstance(data, bytes):
        return ""
    if charset:
        with tolerated("decode a mail in the charset that it names", LookupError, ValueError):
            return data.decode("cp1252" if charset == "iso-8859-1" else charset)
    return as_text(data)


def body(message: Message, prefers_html: bool = True) -> str:
    """Return a mail's texts, one below the other.

    Of alternatives, HTML keeps the writer's lines and strokes, which the plain twin loses.
    """
    return "\n\n".join(map(_text, _shown(message, prefers_html)[:_MAX_PARTS]))


def attachments(message: Message) -> tuple[dict[str, str], list[str]]:
    """Return the attached texts by name, and the names of other attachments that could hold orders."""
    texts, others = dict[str, str](), list[str]()
    for part in _leaves(message)[:_MAX_PARTS]:
        name = (part.get_filename() or part.get_content_type()) if _is_attached(part) else ""
        is_picture = part.get_content_maintype() in MEDIA
        if not name or is_picture or name.lower().endswith(_NOT_TYPED):
            continue
        if name.lower().endswith(".txt") or part.get_content_type() == "text/plain":
            texts[name if name not in texts else f"{name} ({len(texts) + 1})"] = decoded(part)
        else:
            others.append(name)
    return {name: content for name, content in texts.items() if "BEGIN PBEM" not in content}, others


def _inner(message: Message) -> list[Message]:
    """List a multipart's parts. An attached mail has none, since its sender did not type it now."""
    is_multipart = message.get_content_maintype() == "multipart" and message.is_multipart()
    return [part for part in message.get_payload() if isinstance(part, Message)] if is_multipart else []


def _leaves(message: Message) -> list[Message]:
    return [leaf for part in _inner(message) for leaf in _leaves(part)] or [message]


def _is_attached(part: Message) -> bool:
    name = part.get_filename()
    return bool(name and not _REST_OF_BODY.fullmatch(name)) or part.get_content_type() == "message/rfc822"


def _shown(message: Message, prefers_html: bool) -> list[Message]:
    if not (inner := _inner(message)):
        is_text = message.get_content_type() in ("text/plain", "text/html")
        return [message] if is_text and not _is_attached(message) else []
    each = [_shown(part, prefers_html) for part in inner]
    if message.get_content_subtype() != "alternative":
        return [part for parts in each for part in parts]

    def merit(parts: list[Message]) -> tuple[bool, bool]:
        has_html = any(part.get_content_subtype() == "html" for part in parts)
        return any(decoded(part).strip() for part in parts), has_html == prefers_html

    return max(each, key=merit)


def _text(part: Message) -> str:
    if part.get_content_subtype() == "html":
        return markup.from_html(decoded(part))
    flowed, tight = (str(part.get_param(name, "")).lower() for name in ("format", "delsp"))
    return markup.unflowed(decoded(part), tight == "yes") if flowed == "flowed" else decoded(part)
