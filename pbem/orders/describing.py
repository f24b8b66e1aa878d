"""What a file does besides its orders: standing orders, messages and the like, in words."""

from collections.abc import Iterator

from pbem.engine.errors import BadOrder
from pbem.engine.text import Text, text
from pbem.language.standing import Plan
from pbem.orders import statements as said
from pbem.orders.conflicts import conflicts, outranked
from pbem.orders.consents import Away, Consent
from pbem.orders.filing import Fault, Filing
from pbem.orders.lines import Line
from pbem.orders.stored import Standing, StoredOrders, plan_of, planned_orders, standing_orders


def standing_changes(filing: Filing, before: StoredOrders) -> Iterator[Text | Fault]:
    """Yield each change to the standing orders, and each warning."""
    book, seat = filing.book, filing.seat
    held = {(plan := plan_of(book, seat, order)).key: plan for order in before.standing}
    planned = [plan_of(book, seat, order) for order in planned_orders(book, before)]
    after = standing_orders(book, seat, filing.added_to(before))
    given: dict[object, tuple[Line, Plan]] = {}
    typed_out = filing.typed_out_plan(before)
    for line, statement in filing.plan_first(typed_out):
        match statement:
            case Plan() if line in typed_out:
                yield book.planner.describe(statement, seat)
                held[statement.key] = statement
                planned.append(statement)
            case said.NamedPlan():
                passing = {key: plan for key, plan in held.items() if plan.span and statement.lines}
                if len(passing) < len(held) or not statement.lines:
                    yield text("All earlier standing orders are dropped.")
                plans = [plan_of(book, seat, Standing(order)) for order in statement.lines]
                held = passing | {plan.key: plan for plan in plans}
                planned = plans if book.planner.puts_own_lines_first else []
                yield from (book.planner.describe(plan, seat) for plan in plans)
            case said.Forget(plan=plan) if plan.key in held:
                given.pop(plan.key, None)
                yield text("Dropped: {order}", order=book.planner.describe(held.pop(plan.key), seat))
            case said.Forget():
                hint = text("the order form lists your standing orders")
                yield Fault(line, BadOrder(text("you have no such standing order"), hint=hint))
            case Plan(key=key):
                yield book.planner.describe(statement, seat)
                if key in held and held[key] != statement:
                    yield text("It takes the place of: {order}", order=book.planner.describe(held[key], seat))
                for old in planned:
                    if (
                        old.key != key
                        and held.get(old.key) == old
                        and book.planner.supersedes(statement, old)
                    ):
                        del held[old.key]
                        yield text("It takes the place of: {order}", order=book.planner.describe(old, seat))
                for old in outranked(book.planner, filing.view, after, statement):
                    yield text("It comes before: {order}", order=book.planner.describe(old, seat))
                if key in given and given[key][1] != statement:
                    why = text("this takes the place of '{order}'", order=given[key][0].text)
                    hint = text("to keep both, narrow one to a place, some blocks or a condition")
                    yield Fault(line, BadOrder(why, hint=hint))
                held[key], given[key] = statement, (line, statement)
                if caution := book.planner.caution(statement) or book.planner.doubt(filing.view, statement):
                    yield Fault(line, BadOrder(caution))
                elif (statement, line.text) in after.plans:
                    found = conflicts(book.planner, seat, filing.view, after, statement)
                    yield from (Fault(line, conflict) for conflict in found)


def other_effects(filing: Filing, before: StoredOrders) -> Iterator[Text]:
    for _, statement in filing.statements:
        match statement:
            case said.Say(to=None):
                yield text("Say to everybody: {message}", message=statement.message)
            case said.Say():
                yield text("Say to {seat} alone: {message}", seat=statement.to, message=statement.message)
            case said.Language():
                yield text("Your reports will be in this language: {code}", code=statement.code)
            case Consent() | Away():
                yield statement.effect
            case said.CANCEL_AHEAD:
                yield text("Your earlier orders ahead are cancelled.")
            case said.RESIGN:
                yield text("You RESIGN. This cannot be undone.")
    if not filing.has(said.CANCEL_AHEAD):
        for order in dict.fromkeys(old.line for old in filing.displaced(before)):
            yield text("Your earlier order is replaced: {order}", order=order)
