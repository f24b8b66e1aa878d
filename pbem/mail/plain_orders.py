"""What a plain reply's orders come to: a preview, talk of resigning, or exact lines to seal."""

import re
from dataclasses import dataclass

from pbem.engine.errors import BadOrder, UnreadableOrder
from pbem.engine.text import text
from pbem.language.words import words_of
from pbem.mail.requests import Request
from pbem.orders.draft import Draft
from pbem.orders.lines import split_lines
from pbem.orders.loose_consents import exact_line, with_doubtful_refused
from pbem.orders.parts import Part
from pbem.orders.statements import RESIGN
from pbem.orders.typed import TypedReview, loose_reader, review_parts

_SAY = re.compile(
    r"(?P<say>say)\b\s*(?P<to>to\s+[^\s:,]+)?\s*(?P<colon>:)?[\s,]*(?P<message>.*)", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[.!?;,:]+\s+|\s+[-–—]\s+|\s+(?:and|then|i|potem)\s+")
#: Of a message, so many clauses are looked at for orders.
_MOST_CLAUSES = 12


@dataclass(frozen=True)
class PlainOrders:
    review: TypedReview
    #: It says `resign` beside talk or a fault, and may not mean it.
    may_not_mean_to_resign: bool
    is_preview: bool

    @classmethod
    def of(cls, request: Request) -> "PlainOrders":
        """Read the orders of a request that has its seat's draft."""
        empty = request.draft
        assert empty
        read = empty.review_of(split_lines(request.text, as_typed=True))
        parts = [_unless_it_hides_orders(part, read, empty) for part in read.parts]
        parts = with_doubtful_refused(parts, request.skipped)
        if parts != read.parts:
            read = review_parts(empty, parts)
        is_unsure = read.filing.has(RESIGN) and any(part.is_talk or part.error for part in read.parts)
        return cls(read, is_unsure, request.command == "check" or _asks_for_a_check(read.talk))


def _asks_for_a_check(talk: list[str]) -> bool:
    """Say whether talk beside orders may ask for a preview, as `Could you check these?` does."""
    return any(re.match("check|preview|sprawdz", word) for line in talk for word in words_of(line))


def _unless_it_hides_orders(part: Part, read: TypedReview, empty: Draft) -> Part:
    """Refuse a message that seems to run on into orders. It would be passed on before its writer knew."""
    said = _SAY.fullmatch(part.line.text)
    if part.error or not said or (said["colon"] and not said["to"]):
        return part
    is_prose = not said["say"].islower()
    # An exact line is its writer's own choice, unless they owe orders and have given no others.
    if not is_prose and (said["to"] or empty.question is None or read.filing.decides):
        return part
    message = said["message"]
    starts = [found.end() for found in _CLAUSE_END.finditer(message)][:_MOST_CLAUSES]
    for start in [*starts, 0] if is_prose and not said["to"] else starts:
        rest = message[start:]
        # Advice to a partner is orders by its nature, but not in the first person.
        if said["to"] and not re.match(r"I\b|[Mm]y\b", rest):
            continue
        if _reads_as_orders(rest, empty) if is_prose else _answers(rest, empty):
            return Part(part.line, error=_runs_on(rest, f"say {said['to']}:" if said["to"] else "say:"))
    return part


def _reads_as_orders(typed: str, empty: Draft) -> bool:
    reader = loose_reader(empty)
    return bool(exact_line(typed) or (reader and reader.gives_orders(typed))) or _answers(typed, empty)


def _answers(typed: str, empty: Draft) -> bool:
    """Say whether words are legal orders for the seat, or the beginning of some."""
    draft = empty.rewritten(typed)
    return draft.is_sound and bool(draft.review.filing.ahead)


def _runs_on(orders: str, start: str) -> BadOrder:
    return UnreadableOrder(
        text(
            "this message seems to run on into orders, which the others would read: '{words}'", words=orders
        ),
        hint=text(
            "put your orders on a line of their own; to send it all as a message, start it with '{start}'",
            start=start,
        ),
    )
