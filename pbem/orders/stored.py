"""A seat's stored orders: those that it has given and that are not yet spent.

Orders are stored as they were typed and read again when needed, so a save holds no game's parse trees.
"""

from typing import Any

from msgspec import Struct, json

from pbem.language.standing import Plan, StandingOrders
from pbem.orders.named_plans import count_from_plan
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
    #: The `if` line above it, whether or not that has been judged.
    under: str = ""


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
    #: How many of the lasting standing orders, from the first, came with a named plan; None if not noted.
    from_plan: int | None = None
    #: The orders that have lapsed at the open decision, for `same orders`.
    lapsed_orders: list[Ahead] = []
    #: The player is at the referee's keyboard.
    at_keyboard: bool = False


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
    return statement_of(book, seat, ahead).order(ahead.part)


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
    plans = [(plan_of(book, seat, order), order.line) for order in stored.standing]
    planned = frozenset(order.line for order in planned_orders(book, stored))
    if stored.from_plan is None:
        # pbem 0.1.0 kept a named plan's line beside one of the player's own that takes its place.
        own = [plan for plan, line in plans if line not in planned]
        plans = [
            (plan, line)
            for plan, line in plans
            if line not in planned or not any(book.planner.supersedes(other, plan) for other in own)
        ]
    ahead = tuple(order_of(book, seat, ahead) for ahead in stored.ahead)
    return StandingOrders(plans, book.spans, planned, ahead, stored.at_keyboard)


def planned_orders(book: Rulebook, stored: StoredOrders) -> list[Standing]:
    """List the standing orders that came with a named plan, and give way to the player's own."""
    if not book.planner.puts_own_lines_first:
        return []
    lasting = [order for order in stored.standing if not order.span]
    if stored.from_plan is not None:
        return lasting[: stored.from_plan]
    lines = [order.line for order in lasting]
    return lasting[: book.remembered(("from plan", *lines), lambda: count_from_plan(book, lines))]
