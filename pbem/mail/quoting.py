"""What a person typed, without what their mail program put below it."""

import re
from collections.abc import Callable

from pbem.engine.text import printable
from pbem.mail import codes
from pbem.orders.lines import MAX_LINE, MAX_ORDERS

#: Far more than orders may have, so that what is cut short is still refused.
_WIDEST, _MOST = 2 * MAX_LINE, 10 * MAX_ORDERS
_WRAPS_AT = 55
_CUT = re.compile(r">|--\s*$|-*\s*BEGIN PBEM ")
#: A line with no words, or one like "--- Original message ---".
_RULE = re.compile(r"[\W_]*|-{2,}[^-]*-{2,}")
#: "From: ...", in any language. Orders have colons too, but only after these words.
_FIELD = re.compile(r"(?!(?:say|if|else|otherwise|next|check)\b)\*?[^\W\d][^\d:：#]{0,24}[:：](?!\d)", re.I)
#: It opens with the sender, which no order with a colon in it resembles.
_FROM = re.compile(r"^\*?(?:from|od|von|de|da|van|fra|från|от)\s*[:：]|@|\bpbem\b", re.IGNORECASE)
_SAY = re.compile(r"[\W\d]*say\b", re.IGNORECASE)
_DATED = re.compile(r"\b20\d\d(?!\d)|\b\d{1,2}[:.]\d\d\b|\b\d+/\d+/\d+|\S@\S")
_WROTE = re.compile(r"(?:wrote|writes|pisze|napisa\S+|schrieb.*|écrit|escribió|scritto|schreef.*)\s*:$", re.I)
_FOOTER = re.compile(
    r"(?:sent (?:from|with|via|using)|get (?:outlook|bluemail)|wys[łl]an[eoa] (?:z|przez|za)|pobierz|uzyskaj"
    r"|von meinem|gesendet (?:von|mit)|envoyé (?:de|depuis|à)|enviado (?:de|desde|do)|inviato da"
    r"|verzonden|verstuurd|skickat från|отправлено)\b",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"(?!.*\b(?:check|sprawd[zź])\b)"
    r"(?:(?:hi|hello|hey|dear|cześć|hej|witam|dzień dobry)(?:,? \w+(?: (?:and|i) \w+)?)?"
    r"|(?:(?:best|kind|warm|many) )?"
    r"(?:regards|wishes|thanks|thank you|cheers|best|pozdrawiam|pozdrowienia|dzięki)"
    r"(?:,? \w+)?)\W*",
    re.IGNORECASE,
)


def above_the_quote(body: str) -> list[str]:
    """Return the lines that the sender wrote above the quoted mail. Every line keeps its number."""
    lines = [printable(line).strip()[:_WIDEST] for line in body[: _WIDEST * _MOST].splitlines()[:_MOST]]
    for index, line in enumerate(lines):
        if (
            _CUT.match(line)
            or _FOOTER.match(line)
            or _is_marker(line)
            or _opens_header(lines[index : index + 4])
        ):
            lines = lines[:index]
            break
    while lines and _RULE.fullmatch(lines[-1]) and lines[-1] != ":":
        lines.pop()
    return lines[: _attribution(lines)]


def _is_marker(line: str) -> bool:
    return codes.PATTERN.search(line) is not None


def _opens_header(lines: list[str]) -> bool:
    """Say whether these lines begin a quoted mail's header.

    Outlook quotes with no '>', under From, Sent, To and Subject.
    """
    fields = sum(_FIELD.match(line) is not None for line in lines)
    return bool(_FIELD.match(lines[0]) and _FROM.search(lines[0])) and fields >= 3


def _attribution(lines: list[str]) -> int:
    """Find where "On Monday, X wrote:" begins.

    In any language it has a date or an address; it may be wrapped.
    """
    start = len(lines)
    if not (lines and (lines[-1].endswith((":", "：")) or "@" in lines[-1])):
        return start
    for index in reversed(range(max(0, len(lines) - 3), len(lines))):
        line = lines[index]
        if not line or _SAY.match(line):
            break
        if _DATED.search(line.partition("#")[0]) or _WROTE.search(line):
            start = index
    return start


def may_be_talk(lines: list[str], index: int, skipped: list[str]) -> bool:
    """Say whether a line may be mere talk: a question, a message's wrapped end, or a taunt's start."""
    wrapped = index > 0 and _SAY.match(lines[index - 1]) and len(lines[index - 1]) >= _WRAPS_AT
    remarks = [line for line in skipped if not _COURTESY.fullmatch(line) and line.endswith((".", "!", "?"))]
    return bool("?" in lines[index] or wrapped or remarks)


def without_courtesies(lines: list[str], is_order: Callable[[str], bool]) -> tuple[list[str], list[str]]:
    """Blank greetings, and a signature with no '--' above it. Return the lines, and what was left out.

    Only a closing paragraph with nothing like an order in it is a signature: a bad line among
    orders stays, and is refused.
    """
    polite = [bool(_COURTESY.fullmatch(line)) for line in lines]
    orders = [index for index, line in enumerate(lines) if not polite[index] and is_order(line)]
    below = range(orders[-1] + 1, len(lines)) if orders else range(0)
    end = next((index for index in below if not lines[index] or polite[index]), len(lines))
    kept = ["" if polite[index] else line for index, line in enumerate(lines[:end])]
    return kept, [line for index, line in enumerate(lines) if line and (polite[index] or index >= end)]
