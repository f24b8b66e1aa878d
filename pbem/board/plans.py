"""A seat's standing orders and orders ahead in words, and the lines that the page lets it build more from."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from pbem.board import editing
from pbem.board.maps import Plain
from pbem.board.screen import Screen
from pbem.engine.errors import BadOrder
from pbem.engine.text import Text, text
from pbem.language.standing import ALWAYS, Plan
from pbem.orders.decisions import DecisionPlanner
from pbem.orders.draft import Draft
from pbem.orders.statements import understand

_SPANS = {"battle": text("this battle only"), "move": text("this move only"), "turn": text("this turn only")}


def of_draft(screen: Screen, draft: Draft) -> Plain:
    """Describe the stored orders as they would be once the draft is sent."""
    filing, vocabulary = draft.review.filing, draft.book.vocabulary
    after, numbers = filing.added_to(draft.stored), {line.text: line.number for line in filing.lines}
    kept = [ahead for ahead in after.ahead if ahead not in filing.ahead and ahead.part == 0]
    return {
        "standing": [
            {**_worded(screen, draft, order.line), "is_new": order not in draft.stored.standing}
            # A line of the draft is taken back by deleting it, and any other by `forget`.
            | {"number": numbers.get(order.line, 0)}
            for order in after.standing
        ],
        "ahead": [
            {
                "when": screen.words.say(vocabulary.when(ahead.stage)),
                "guard": _worded(screen, draft, ahead.guard)["says"],
                "line": ahead.line,
            }
            for ahead in kept
        ],
    }


def samples(screen: Screen) -> Plain:
    """List the named plans, and lines to start from: standing orders, their conditions, and `if` lines."""
    draft = screen.draft("")
    planner, given = draft.book.planner, screen.game_file
    orders = [*planner.examples(draft.view), *given.standing]
    return {
        "named": [
            {"line": f"plan {name}", "name": name, "orders": [_worded(screen, draft, line) for line in lines]}
            for name, lines in planner.named_plans.items()
        ],
        "orders": [_worded(screen, draft, line) for line in orders],
        "names": given.names,
        "kinds": given.kinds,
        "scopes": [_scope(screen, draft, scope, orders) for scope in given.scopes],
        "conditions": [_condition(screen, draft, condition, orders) for condition in given.conditions],
        "headings": [_worded(screen, draft, line) for line in given.headings],
    }


def _scope(screen: Screen, draft: Draft, scope: str, orders: list[str]) -> Plain:
    """Say what a sample scope keeps an order to. `name` is for the field that offers it."""
    unscoped = (order for order in orders if order.startswith(f"{ALWAYS} "))
    plan = next(_plans(draft, (f"{scope} {order}" for order in unscoped)), Plan("", None))
    name: Text | str = _SPANS.get(plan.span, scope)
    says = name
    if plan.place:
        name, says = text("one place"), text("only at {place}", place=plan.place)
    elif plan.pieces:
        name = says = text("some pieces")
    return {"line": scope, "name": screen.words.say(name), "says": screen.words.say(says)}


def _condition(screen: Screen, draft: Draft, condition: str, orders: list[str]) -> Plain:
    """Say a sample condition in words; or as it is typed, if its game has no grammar to ask."""
    planner, says = draft.book.planner, condition
    plans = _plans(draft, (f"{order} when {condition}" for order in orders))
    if isinstance(planner, DecisionPlanner) and (plan := next(plans, None)) and plan.conditions:
        says = screen.words.say(planner.grammar.conditions.describe(plan.conditions[-1]))
    return {"line": condition, "says": says}


def _plans(draft: Draft, lines: Iterable[str]) -> Iterator[Plan]:
    """Yield the standing orders among these lines. Not every order takes a scope or a condition."""
    for line in lines:
        with suppress(BadOrder):
            if isinstance(plan := understand(draft.book, draft.seat, line), Plan):
                yield plan


def _worded(screen: Screen, draft: Draft, line: str) -> Plain:
    return {"line": line, "says": screen.words.say(editing.meaning(draft, line))}
