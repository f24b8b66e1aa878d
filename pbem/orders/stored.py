"""A seat's stored orders: those that it has given and that are not yet spent.

Orders are stored as they were typed and read again when needed, so a save holds no game's parse trees.
"""

from typing import Any

from msgspec import Struct, json

from pbem.language.standing import Plan, StandingOrders
from pbem.orders.statements import Heading, Orders, understand
from pbem.orders.vocabulary import Rulebook


class Ahead(Struct, frozen=True, array_like=True):
    """One order, waiting for its stage."""

    line: str
    #: Which of the line's orders it is.
    part: int
    stage: int
    turn: int
    mark: int
    #: The `if` line above it, until that has been judged.
    guard: str = ""
    #: Where the line stood in its file, counting orders only.
    position: int = 0
    #: Earlier `if` lines with no orders under them. If one holds, it is that one's turn, to do nothing.
    unless: tuple[str, ...] = ()


class Standing(Struct, frozen=True, array_like=True):
    line: str
    #: The one battle or round that it was given for; empty if it lasts.
    span: str = ""


class StoredOrders(Struct, omit_defaults=True):
    standing: list[Standing] = []
    ahead: list[Ahead] = []
    #: The player has answered the question put to them, and nothing has happened since.
    heard: bool = False
    #: An order has lapsed, and the player has not yet been heard.
    lapsed: bool = False
    language: str = "en"


def lines_of(stored: StoredOrders) -> set[str]:
    return {order.line for order in stored.standing} | {ahead.line for ahead in stored.ahead}


def stored_size(stored: StoredOrders) -> int:
    """Return the bytes that its orders take in a save."""
    return len(json.encode([stored.standing, stored.ahead]))


def statement_of(book: Rulebook, seat: str, ahead: Ahead) -> Orders:
    statement = understand(book, seat, ahead.line)
    assert isinstance(statement, Orders)
    return statement


def order_of(book: Rulebook, seat: str, ahead: Ahead) -> Any:
    return statement_of(book, seat, ahead).orders[ahead.part]


def guard_of(book: Rulebook, seat: str, heading: str) -> Any:
    """Read an `if` line; None where there is no condition."""
    statement = understand(book, seat, heading) if heading else Heading(None)
    assert isinstance(statement, Heading)
    return statement.guard


def plan_of(book: Rulebook, seat: str, standing: Standing) -> Plan:
    plan = understand(book, seat, standing.line)
    assert isinstance(plan, Plan)
    return plan


def standing_orders(book: Rulebook, seat: str, stored: StoredOrders) -> StandingOrders:
    return StandingOrders(
        [(plan_of(book, seat, order), order.line) for order in stored.standing], book.planner.spans
    )
