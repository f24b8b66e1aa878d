"""Changing a draft's text as a tap asks, and saying what a line would do."""

from collections.abc import Collection
from contextlib import suppress

from pbem.engine.errors import BadOrder, IllegalOrder
from pbem.engine.text import Text, text
from pbem.language.standing import Plan
from pbem.orders import consents
from pbem.orders import statements as said
from pbem.orders.draft import Draft, NextChoice
from pbem.orders.filing import Fault
from pbem.orders.lines import split_lines


def with_note(draft: Draft, line: str) -> Draft:
    """Put a line that is no order above the orders, where it does not part the last of them from the next."""
    lines, filing = draft.text.splitlines(), draft.review.filing
    orders = (at for at, statement in filing.statements if _is_among_orders(statement))
    at = next((line.number - 1 for line in orders), len(lines))
    return draft.rewritten("".join(f"{one}\n" for one in (*lines[:at], " ".join(line.split()), *lines[at:])))


def without_line(draft: Draft, number: int) -> Draft:
    lines = enumerate(draft.text.splitlines(), start=1)
    return draft.rewritten("".join(f"{line}\n" for at, line in lines if at != number))


def carried_over(draft: Draft, told: Collection[said.Say]) -> str:
    """Return a draft's text without the lines that hold only consents, days away and messages in `told`."""
    filing = draft.review.filing
    dropped = {line.number for line, _ in filing.consents}
    dropped |= {line.number for line, one in filing.statements if one in told}
    dropped -= {
        line.number
        for line, one in filing.statements
        if not isinstance(one, consents.Consent | consents.Away) and one not in told
    }
    lines = enumerate(draft.text.splitlines(), start=1)
    return "".join(f"{line}\n" for at, line in lines if at not in dropped)


def _is_among_orders(statement: said.Statement) -> bool:
    return isinstance(statement, said.Orders | said.Heading) or statement == said.NEXT_TURN


def objection(draft: Draft, line: str, orders_only: bool = False) -> Fault | None:
    """Return why a line cannot follow the draft, if it cannot: it is refused, or it would only lapse."""
    if not orders_only and _is_consent(line):
        return None  # It goes above the orders, and is checked when they are sealed.
    longer = draft.followed_by(line)
    last = len(longer.text.splitlines())
    for fault in longer.mistakes:
        if fault.line is None or fault.line.number == last:
            return fault
    statements = [statement for at, statement in longer.review.filing.statements if at.number == last]
    if orders_only and not all(map(_is_among_orders, statements)):
        return Fault(None, IllegalOrder(text("only moves are taken from advice")))
    if not (statements and isinstance(statements[-1], said.Orders)) or (longer.is_sound and longer.is_played):
        return None
    lapses = (fault for fault in longer.warnings if fault.line and fault.line.number == last)
    return next(lapses, Fault(None, IllegalOrder(text("that cannot be done now"))))


def _is_consent(line: str) -> bool:
    with suppress(BadOrder):
        return consents.read(line) is not None
    return False


def meaning(draft: Draft, line: str) -> Text | str:
    """Say in a sentence what a line does if it comes next."""
    vocabulary = draft.book.vocabulary
    try:
        statement = said.understand(draft.book, draft.seat, split_lines(line)[0].text)
    except (BadOrder, IndexError):
        return line
    if isinstance(statement, Plan):
        return draft.book.planner.describe(statement, draft.seat)
    if isinstance(statement, said.Heading):
        return (vocabulary.explain_guard(statement.guard) or line) if statement.guard else text("otherwise")
    if statement in (said.NEXT_TURN, said.CONTINUE):
        return text("My next turn") if statement == said.NEXT_TURN else text("Go on by my standing orders.")
    choice = _choice(draft, line)
    return next(iter(vocabulary.explain(choice.view, [choice.action])), line) if choice else line


def _choice(draft: Draft, line: str) -> NextChoice | None:
    found = next((choice for choice in draft.next_choices if choice.label == line), None)
    return found or next((choice for choice in draft.later_choices if choice.label == line), None)
