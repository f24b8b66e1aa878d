"""What a plain reply's orders come to: a preview, talk of resigning, or exact lines to seal."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice

from pbem.engine.errors import BadOrder, Refusal, UnreadableOrder
from pbem.engine.text import text
from pbem.language.words import words_of
from pbem.mail.requests import Request
from pbem.orders.draft import Draft
from pbem.orders.lines import split_lines
from pbem.orders.loose_consents import gives_one, with_doubtful_refused
from pbem.orders.parts import Part
from pbem.orders.statements import RESIGN
from pbem.orders.typed import TypedReview, loose_reader, review_parts

_SAY = re.compile(
    r"(?P<say>say)\b\s*(?P<to>to\s+[^\s:,]+)?\s*(?P<colon>:)?[\s,]*(?P<message>.*)", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[.!?;,:]+\s+|\s+[-–—]\s+|\s+(?:and|then|i|potem)\s+")
#: An order that is everyday talk too, and tells no secret.
_DONE = re.compile(r"\bdone\b[.!]*", re.IGNORECASE)
#: Of a reply's messages, so many clauses are looked at for orders.
_MOST_EXAMINED = 60


@dataclass(frozen=True)
class _Suspect:
    """The rest of a message, from one of its clauses on."""

    words: str
    #: The line begins with a capital, as a sentence does.
    is_prose: bool
    #: How to begin the line so that all of it is sent.
    exact_start: str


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
        parts = with_doubtful_refused(_with_hidden_orders_refused(read, empty), request.skipped)
        if parts != read.parts:
            read = review_parts(empty, parts)
        is_unsure = read.filing.has(RESIGN) and any(part.is_talk or part.error for part in read.parts)
        return cls(read, is_unsure, request.command == "check" or _asks_for_a_check(read.talk))


def _asks_for_a_check(talk: list[str]) -> bool:
    """Say whether talk beside orders may ask for a preview, as `Could you check these?` does."""
    return any(re.match("check|preview|sprawdz", word) for line in talk for word in words_of(line))


def _with_hidden_orders_refused(read: TypedReview, empty: Draft) -> list[Part]:
    """Refuse each message that seems to run on into orders. It would be passed on before its writer knew."""
    reader = cache(lambda: loose_reader(empty))
    owes_orders = empty.question is not None and not read.filing.decides
    suspects = ((at, one) for at, part in enumerate(read.parts) for one in _suspects(part, owes_orders))
    parts = list(read.parts)
    for at, suspect in islice(suspects, _MOST_EXAMINED):
        if parts[at].error:
            continue
        loose, words = reader(), _DONE.sub("", suspect.words)
        reads_as_orders = gives_one(words) or (loose is not None and loose.gives_orders(words))
        is_worth_trying = reads_as_orders or loose is None or loose.has_a_name(words)
        if (reads_as_orders and suspect.is_prose) or (is_worth_trying and _are_legal_orders(words, empty)):
            parts[at] = Part(parts[at].line, error=_runs_on(suspect.words, suspect.exact_start))
    return parts


def _suspects(part: Part, owes_orders: bool) -> Iterator[_Suspect]:
    said = _SAY.fullmatch(part.line.text)
    if not said or (said["colon"] and not said["to"]):
        return
    is_prose, message = not said["say"].islower(), said["message"]
    # An exact line is its writer's own choice, unless they owe orders and have given no others.
    if not is_prose and (said["to"] or not owes_orders):
        return
    starts = [found.end() for found in _CLAUSE_END.finditer(message)]
    for start in [*starts, 0] if is_prose and not said["to"] else starts:
        # Advice to a partner is orders by its nature, but not in the first person.
        if not said["to"] or re.match(r"I\b|[Mm]y\b", message[start:]):
            yield _Suspect(message[start:], is_prose, f"say {said['to']}:" if said["to"] else "say:")


def _are_legal_orders(typed: str, empty: Draft) -> bool:
    with suppress(Refusal):  # Too long a sentence is no order.
        draft = empty.rewritten(typed)
        return draft.is_sound and bool(draft.review.filing.ahead)
    return False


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
