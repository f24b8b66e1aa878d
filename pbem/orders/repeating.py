"""`same orders`: the lines of the section above, or the orders that have lapsed, written out again."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.errors import BadOrder
from pbem.orders import statements as said
from pbem.orders.lines import MAX_ORDERS, Line
from pbem.orders.stored import Ahead, StoredOrders, order_of, statement_of
from pbem.orders.vocabulary import Rulebook


class WrittenOut(Struct):
    lines: list[Line] = []
    #: By a line's position, the only orders of it that are given. The others have been carried out.
    parts: dict[int, set[int]] = {}


def written_out(book: Rulebook, seat: str, lines: list[Line], stored: StoredOrders) -> WrittenOut:
    """Put in the place of each `same orders` the lines that it stands for. With none, it stays as it is."""
    written, lapsed = WrittenOut(), _lapsed(book, seat, stored)
    # The positions of the orders under the latest `if`, and under the one before it.
    section: list[int] | None = None
    above: list[int] = []
    for line in lines:
        statement, start = _understood(book, seat, line), len(written.lines)
        if isinstance(statement, said.Heading):
            above, section = section or [], []
        elif statement == said.NEXT_TURN:
            above, section = [], None
        again: list[tuple[str, set[int] | None]] = []
        if statement == said.SAME_ORDERS and start <= MAX_ORDERS:
            if above:
                again = [(written.lines[at].text, written.parts.get(at)) for at in above]
            else:
                again, lapsed = list(lapsed), []
        for words, parts in again or [(line.text, None)]:
            if parts is not None:
                written.parts[len(written.lines)] = parts
            written.lines.append(replace(line, text=words) if again else line)
        if section is not None and (again or isinstance(statement, said.Orders)):
            section += range(start, len(written.lines))
    return written


def _understood(book: Rulebook, seat: str, line: Line) -> said.Statement | None:
    with suppress(BadOrder):
        return said.understand(book, seat, line.text)
    return None


def _lapsed(book: Rulebook, seat: str, stored: StoredOrders) -> list[tuple[str, set[int]]]:
    """List the lines that have lapsed, and those that sending them again would cancel, with their parts."""

    def is_cancelled(old: Ahead) -> bool:
        return any(
            ahead.stage == old.stage
            and book.vocabulary.replaces(order_of(book, seat, ahead), order_of(book, seat, old))
            for ahead in stored.lapsed_orders
        )

    found: dict[tuple[int, str], set[int]] = {}
    for ahead in (*stored.lapsed_orders, *filter(is_cancelled, stored.ahead)):
        parts = statement_of(book, seat, ahead).first_parts(ahead.part)
        found.setdefault((ahead.position, ahead.line), set()).update(parts)
    return [(line, found[position, line]) for position, line in sorted(found, key=lambda key: key[0])]
