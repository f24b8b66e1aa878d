"""What one line can be. The forms here are the same in every game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec import Struct

from pbem.engine.errors import BadOrder, UnreadableOrder
from pbem.engine.text import text
from pbem.language.standing import ALWAYS, Plan
from pbem.language.words import Words, for_example, suggestion, words_of
from pbem.orders import consents, fallbacks
from pbem.orders.consents import Away, Consent
from pbem.orders.vocabulary import Rulebook

LANGUAGES = {"en": ("en", "english", "angielski"), "pl": ("pl", "polish", "polski")}
VERBS = (
    "if",
    "otherwise",
    "next",
    "plan",
    "forget",
    "cancel",
    "continue",
    "resign",
    "say",
    "language",
    "same",
)
_THIS = ("this", "for this")
_SAY = re.compile(r"say\b\s*(?:to\s+(?P<to>[^\s:,]+)\s*[:,]?|:)?\s*(?P<message>.*)", re.IGNORECASE)


class Orders(Struct, frozen=True):
    orders: tuple[Any, ...]
    #: Carry them out even if the enemy has come near.
    anyway: bool
    #: The orders after each `or else`. Their parts are numbered on from those of `orders`.
    fallbacks: tuple[tuple[Any, ...], ...] = ()

    def order(self, part: int) -> Any:
        return sum(self.fallbacks, self.orders)[part]

    @property
    def alternatives(self) -> list[range]:
        """The parts of the first choice, and then of each fallback."""
        ranges = [range(len(self.orders))]
        for orders in self.fallbacks:
            ranges.append(range(ranges[-1].stop, ranges[-1].stop + len(orders)))
        return ranges

    def first_parts(self, part: int) -> list[int]:
        """List the parts of the first choice that a part stands for."""
        parts = next(parts for parts in self.alternatives if part in parts)
        return [part - parts.start] if len(parts) == len(self.orders) else list(range(len(self.orders)))

    def next_parts(self, left: list[int]) -> list[int]:
        """List the parts that take the place of these, which have failed; none if there is no fallback."""
        for parts, following in pairwise(self.alternatives):
            if left[0] in parts and len(parts) == len(following):
                return [part + len(parts) for part in left]
            if left == list(parts):
                return list(following)
        return []


class Heading(Struct, frozen=True):
    """`if ...`, or `otherwise` for a guard of None."""

    guard: Any


class NamedPlan(Struct, frozen=True):
    lines: tuple[str, ...]
    name: str = "none"


class Forget(Struct, frozen=True):
    plan: Plan


class Say(Struct, frozen=True):
    #: A seat, or None for everybody.
    to: str | None
    message: str


class Language(Struct, frozen=True):
    code: str


class Keyword(Struct, frozen=True):
    word: str


NEXT_TURN, CANCEL_AHEAD = Keyword("next turn"), Keyword("cancel ahead")
CONTINUE, RESIGN = Keyword("continue"), Keyword("resign")
SAME_ORDERS = Keyword("same orders")
Statement = Orders | Plan | Heading | NamedPlan | Forget | Say | Language | Keyword | Consent | Away

_KEYWORDS: dict[str, Statement] = {
    "next turn": NEXT_TURN,
    "cancel ahead": CANCEL_AHEAD,
    "cancel orders ahead": CANCEL_AHEAD,
    "continue": CONTINUE,
    "resign": RESIGN,
    "same orders": SAME_ORDERS,
    "same moves": SAME_ORDERS,
    "forget all": NamedPlan(()),
    "plan none": NamedPlan(()),
    "otherwise": Heading(None),
    "else": Heading(None),
}


def understand(book: Rulebook, seat: str, line: str) -> Statement:
    """Read one line. What it means does not depend on the position."""
    return book.remembered((seat, line), lambda: _statement(book, seat, line))


def _statement(book: Rulebook, seat: str, line: str) -> Statement:
    if said := _SAY.fullmatch(line):
        return _message(book, said["to"], said["message"])
    if line.startswith(">"):
        raise UnreadableOrder(
            text("this line is quoted"), hint=text("delete it, or take away the '>' to give the order")
        )
    words = Words(line, seat)
    if keyword := words.take(*_KEYWORDS):
        words.end(keyword)
        return _KEYWORDS[keyword]
    if words.take("if"):
        return Heading(book.vocabulary.read_guard(words))
    if book.planner.named_plans and words.take("plan"):
        example = f"plan {book.planner.sensible_plan}"
        name = words.expect(*book.planner.named_plans, example=example)
        words.end(example)
        return NamedPlan(book.planner.named_plans[name], name)
    if words.take("language"):
        return _language(words)
    if words.take("forget"):
        plan = _with_fallbacks(book, seat, words.left, anyway=False)
        if not isinstance(plan, Plan):
            hint = text("after 'forget' comes 'all', or a standing order as you gave it")
            raise UnreadableOrder(text("that is not a standing order"), hint=hint)
        return Forget(plan)
    if consent := consents.read(line):
        # A game from outside pbem may have had an order of its own in these words.
        with suppress(BadOrder):
            return _order(book, seat, words)
        return consent
    return _order(book, seat, words)


def _order(book: Rulebook, seat: str, words: Words) -> Orders | Plan:
    anyway = bool(words.remove("anyway"))
    read = _with_fallbacks(book, seat, words.left, anyway)
    if read is None:
        first = words.left[0] if words else ""
        elsewise = text("the order form lists the orders; a remark starts with '#'")
        hint = suggestion(first, (*book.vocabulary.verbs, *VERBS), elsewise)
        for keyword in (NEXT_TURN, CANCEL_AHEAD, SAME_ORDERS):
            if first == keyword.word.split()[0]:
                hint = for_example(keyword.word)
        raise UnreadableOrder(text("no order starts with '{words}'", words=first), hint=hint)
    return read


def _with_fallbacks(book: Rulebook, seat: str, words: tuple[str, ...], anyway: bool) -> Orders | Plan | None:
    read, parts = partial(_read, book, seat), fallbacks.parted(words)
    if (first := read(parts[0])) is None:
        return None
    if isinstance(first, Plan):
        return fallbacks.read_with_fallbacks(read, parts, first)
    return Orders(tuple(first), anyway, fallbacks.read_fallbacks(read, parts, first))


def _read(book: Rulebook, seat: str, left: tuple[str, ...]) -> Sequence[Any] | Plan | None:
    """Read one of the game's own lines, or a standing order after `this move` or `this turn`."""
    words = Words("", seat)
    words.left = left
    scope = words.take(*(f"{start} {span}" for span in book.planner.shared_spans for start in _THIS))
    if not scope:
        return book.vocabulary.read(words, seat)
    rest, plan = words.left, None
    with suppress(BadOrder):
        plan = book.vocabulary.read(words, seat)
    if not isinstance(plan, Plan) or plan.span:
        words.left = (ALWAYS, *rest)
        plan = book.vocabulary.read(words, seat)
    if not isinstance(plan, Plan) or plan.span:
        hint = text("after '{words}' comes a standing order with no other time in it", words=scope)
        raise UnreadableOrder(text("that is not a standing order"), hint=hint)
    return replace(plan, span=scope.split()[-1])


def _message(book: Rulebook, to: str | None, message: str) -> Say:
    seat = "".join(words_of(to or "all"))
    seats: dict[str, str | None] = {"all": None}
    seats |= {"".join(words_of(name)): name for name in book.game.seats}
    if seat not in seats:
        hint = text(
            "choose from {seats}; a message that begins with 'to' goes after 'say:'",
            seats=["all", *book.game.seats],
        )
        raise UnreadableOrder(text("no seat is called '{words}'", words=seat), hint=hint)
    if not message:
        raise UnreadableOrder(text("the line stops short"), hint=for_example("say Good luck!"))
    return Say(seats[seat], message)


def _language(words: Words) -> Language:
    name = words.expect(*(name for names in LANGUAGES.values() for name in names), example="language pl")
    words.end("language pl")
    return Language(next(code for code, names in LANGUAGES.items() if name in names))
