"""Greetings, signatures and footers, and a message that a mail program has wrapped."""

import re
from collections.abc import Callable
from enum import IntEnum

from pbem.mail.quoting import SAY, WRAPS_AT
from pbem.orders.passages import UNFINISHED

_COURTESY = re.compile(
    r"(?!.*\b(?:check|sprawd[zź])\b)"
    r"(?:(?:hi|hello|hey|dear|cześć|hej|witam|dzień dobry)(?:,? \w+(?: (?:and|i) \w+)?)?"
    r"|(?:(?:best|kind|warm|many) )?"
    r"(?:regards|wishes|thanks|thank you|cheers|best|pozdrawiam|pozdrowienia|dzięki)"
    r"(?:,? \w+)?)\W*",
    re.IGNORECASE,
)
#: A name, as people sign: "Alan", "- Ann Example".
_NAME = re.compile(r"[-–—~/ ]*(?:[^\W\d_]+[.'’-]? ?){1,3}")
#: It would pass for a card's two numbers.
_TELEPHONE = re.compile(r"\d{3}-\d{3,}")
_POSTSCRIPT = re.compile(r"(?:P\.? ?){1,2}S\b[.:,\s-]*(?!.*\b(?:say|resign)\b)", re.IGNORECASE)
#: Every receipt says where the game stands, so beside orders this asks for nothing more.
_STATUS = re.compile(r"(?:status|stan)(?:,? please)?\W*", re.IGNORECASE)
#: No mail program wraps later than this.
_WRAPS_BY = 80


class Likeness(IntEnum):
    """How much a line by itself is like an order."""

    NONE = 0
    #: It names something of the game's, and may belong to the order above it.
    NAMING = 1
    #: It may be an order that cannot be read.
    NEAR = 2
    ORDER = 3


def with_messages_joined(lines: list[str], likeness: Callable[[str], Likeness]) -> list[str]:
    """Put the wrapped end of a `say` back on its line."""
    joined, message, above = list(lines), None, ""
    for at, line in enumerate(lines):
        if message is not None and _goes_on(above, line, likeness):
            joined[message], joined[at] = f"{joined[message]} {line}", ""
        else:
            message = at if SAY.match(line) else None
        above = line
    return joined


def _goes_on(above: str, line: str, likeness: Callable[[str], Likeness]) -> bool:
    """Say whether a line ends the message above. To join one that names a piece could publish a secret."""
    if not (WRAPS_AT <= len(above) <= _WRAPS_BY and line) or SAY.match(line) or line.startswith("#"):
        return False
    is_called_for = above[-1].isalpha() and UNFINISHED.search(above) and line[0].islower()
    return likeness(line) is Likeness.NONE or bool(is_called_for and line != "resign")


def may_be_talk(lines: list[str], index: int, skipped: list[str]) -> bool:
    """Say whether a line may be mere talk: a question, a message's wrapped end, or a taunt's start."""
    wrapped = index > 0 and SAY.match(lines[index - 1]) and len(lines[index - 1]) >= WRAPS_AT
    remarks = [line for line in skipped if not _COURTESY.fullmatch(line) and line.endswith((".", "!", "?"))]
    return bool("?" in lines[index] or wrapped or remarks)


def without_courtesies(
    passages: list[list[str]], likeness: Callable[[str], Likeness]
) -> tuple[list[str], list[str]]:
    """Blank greetings, and a signature with no '--' above it. Return the lines, and what was left out."""
    passages = [[_without_postscript_mark(line, likeness) for line in lines] for lines in passages]
    ends = [_end_of_orders(lines, likeness) for lines in passages]
    others = (line for lines in passages for line in lines if line and not _STATUS.fullmatch(line))
    has_orders = any(likeness(line) is Likeness.ORDER for line in others)
    kept, skipped = list[str](), list[str]()
    for lines, end in zip(passages, ends, strict=True):
        # A first passage with no order may be a bad one. A later one is a footer.
        end = end or (0 if kept and any(ends) else len(lines))
        for at, line in enumerate(lines):
            is_apart = any(kept) and not kept[-1]
            is_left_out = (
                at >= end
                or _COURTESY.fullmatch(line)
                or (is_apart and _is_signed(line, likeness))
                or (has_orders and _STATUS.fullmatch(line))
            )
            kept.append("" if is_left_out else line)
            skipped += [line] if line and is_left_out else []
        kept.append("")
    return kept, skipped


def _without_postscript_mark(line: str, likeness: Callable[[str], Likeness]) -> str:
    mark = _POSTSCRIPT.match(line)
    rest = line[mark.end() :] if mark else ""
    return rest if rest and likeness(rest) is Likeness.ORDER else line


def _end_of_orders(lines: list[str], likeness: Callable[[str], Likeness]) -> int:
    """Return where the signature begins; 0 if nothing is like an order.

    Only closing paragraphs with nothing like an order in them are a signature: a bad line among
    orders stays, and is refused. Below a closing greeting or a name, only a sound order is one.
    """
    polite = [bool(_COURTESY.fullmatch(line)) for line in lines]
    last, is_closed = None, False
    for at, line in enumerate(lines):
        if not line or polite[at] or _is_signed(line, likeness):
            is_closed |= bool(line) and last is not None
        elif is_closed:
            # A motto may begin with "Say".
            if likeness(_TELEPHONE.sub("", line)) is Likeness.ORDER and not line.startswith("Say"):
                last, is_closed = at, False
        elif likeness(line) >= Likeness.NEAR:
            last = at
    if last is None:
        return 0
    below = range(last + 1, len(lines))
    return next((at for at in below if polite[at] or _is_signed(lines[at], likeness)), len(lines))


def _is_signed(line: str, likeness: Callable[[str], Likeness]) -> bool:
    """Say whether the orders end here: at an empty line, or at a name that is nothing of the game's."""
    return not line or (bool(_NAME.fullmatch(line)) and line.istitle() and likeness(line) is Likeness.NONE)
