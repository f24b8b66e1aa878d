"""Reading a file of orders into a seat's stored orders."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from msgspec import Struct

from pbem.engine.errors import BadOrder, IllegalOrder
from pbem.engine.plain import clone
from pbem.engine.text import text
from pbem.language.standing import MOVE, Plan
from pbem.orders import statements as said
from pbem.orders.consents import Away, Consent
from pbem.orders.lines import Line
from pbem.orders.stored import (
    Ahead,
    Standing,
    StoredOrders,
    order_of,
    plan_of,
    planned_orders,
    standing_orders,
)
from pbem.orders.vocabulary import Rulebook, Timing

MAX_STANDING = 40
#: Orders in one file, counting each block of a line.
MAX_AHEAD = 300
#: In bytes: a seat's messages in one save, and all its orders that wait in a save. They keep a save readable.
MAX_TALK = 12 * 1024
MAX_STORED = 96 * 1024


class Fault(Struct, frozen=True):
    """`line` is None when the fault lies with the orders as a whole."""

    line: Line | None
    error: BadOrder


@dataclass
class Filing:
    """One file of orders, understood against the view that it was written for."""

    book: Rulebook
    seat: str
    view: Any
    lines: list[Line]
    #: A card file, which an order file may come with.
    card_only: bool = False
    #: False in the audit, which holds no file to today's limits.
    limited: bool = True
    #: By a line's position, the only orders of it that are given, where `same orders` has brought it back.
    parts: dict[int, set[int]] = field(default_factory=dict)
    statements: list[tuple[Line, said.Statement]] = field(default_factory=list)
    ahead: list[Ahead] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._scheduled: list[tuple[Timing, Any]] = []
        #: The orders that lead up to the line being read: not those of other replies to the same move.
        self._path: list[tuple[Timing, Any]] = []
        self._trunk = self._path
        self._branches: dict[str, list[tuple[Timing, Any]]] = {}
        #: The `if` lines of the turn being read, each with its guard; and those that have orders.
        self._headings: dict[str, Any] = {}
        self._filled: set[str] = set()
        self._heading = ""
        self._heading_turn: int | None = None
        self._next_turn = False
        #: The path and `_next_turn` as they stood at the first `if`, and whether each section starts there.
        self._fork: tuple[list[tuple[Timing, Any]], bool] = [], False
        self._is_forked = False
        for position, line in enumerate(self.lines):
            try:
                self._read(position, line)
            except BadOrder as error:
                self.faults.append(Fault(line, error))
            if self.limited and len(self.ahead) > MAX_AHEAD:
                why = text("a file holds at most {n} orders, counting each block", n=MAX_AHEAD)
                self.faults.append(Fault(line, IllegalOrder(why, hint=text("give the rest later"))))
                self.ahead = []
                break

    def _read(self, position: int, line: Line) -> None:
        statement = said.understand(self.book, self.seat, line.text)
        if isinstance(statement, said.Heading):
            self._open(line, statement.guard)
        elif statement == said.NEXT_TURN:
            self._end_headings()
            self._next_turn = True
        elif isinstance(statement, said.Orders):
            self._check_fallbacks(statement)
            for part, order in enumerate(statement.orders[: MAX_AHEAD + 1 if self.limited else None]):
                if part in self.parts.get(position, (part,)):
                    self._schedule(position, line, part, order)
        elif statement == said.SAME_ORDERS:
            raise IllegalOrder(
                text("no order of yours has just lapsed, and no 'if' above has orders to repeat"),
                hint=text("write the orders out"),
            )
        elif isinstance(statement, Plan) and statement.span == MOVE and not self._span(statement):
            raise IllegalOrder(
                text("this order holds only for a move that is being made, and none is"),
                hint=text("start it with 'this turn' or with 'always'"),
            )
        elif isinstance(statement, Plan) and statement.span and not self._span(statement):
            raise IllegalOrder(
                text("this order holds only for a battle that is being fought, and none is"),
                hint=text("start it with 'always', or with 'at' and a place; to do nothing now, say 'done'"),
            )
        elif statement == said.RESIGN and (self._heading or self._next_turn):
            raise _unconditional(self._heading or said.NEXT_TURN.word)
        elif isinstance(statement, Consent) and statement.binds and (self._heading or self._next_turn):
            self._check_unconditional(line, statement)
        self.statements.append((line, statement))

    def _check_unconditional(self, line: Line, consent: Consent) -> None:
        """Refuse a consent that seems to hang on the heading above it. An offer may just end the file."""
        heading = self._heading or said.NEXT_TURN.word
        if consent.verb == "accept" or self._next_turn or self._heading_turn is None:
            raise _unconditional(heading)
        why = text("this counts at once, whether or not '{heading}' holds", heading=heading)
        self.warnings.append(Fault(line, BadOrder(why)))

    def _check_fallbacks(self, statement: said.Orders) -> None:
        """Refuse an `or else` whose orders are for another time than those before it."""
        if not statement.fallbacks:
            return
        firsts = [orders[0] for orders in (statement.orders, *statement.fallbacks)]
        timings = {
            self.book.vocabulary.schedule(self.view, one, self._path, self._next_turn) for one in firsts
        }
        if len(timings) > 1:
            raise IllegalOrder(
                text("the orders before and after 'or else' are not for the same time"),
                hint=text("write a line for each"),
            )

    def _open(self, line: Line, guard: Any) -> None:
        outlasts_turn = self.book.vocabulary.outlasts_turn
        if self._headings and outlasts_turn([guard]) and not outlasts_turn(list(self._headings.values())):
            self._end_headings()
        if not self._headings:
            self._fork, self._is_forked = (list(self._path), self._next_turn), False
        elif self._is_forked:
            self._path, self._next_turn = list(self._fork[0]), self._fork[1]
        # The same condition in other words is the same section.
        self._heading = next((old for old, other in self._headings.items() if other == guard), line.text)
        self._heading_turn = None
        if self.book.vocabulary.replies:
            self._trunk = self._trunk if self._branches else self._path
            self._path = self._branches.setdefault(self._heading, list(self._trunk))
            self._next_turn = self._path == self._trunk
        if self._heading in self._headings:
            return
        for old, other in self._headings.items():
            if other is None or (guard is not None and self.book.vocabulary.implies(guard, other)):
                why = text("this is never reached, because '{heading}' comes first", heading=old)
                self.warnings.append(Fault(line, BadOrder(why, hint=text("put the narrower case on top"))))
                break
        self._headings[self._heading] = guard

    def _end_headings(self) -> None:
        self._heading, self._headings, self._filled = "", {}, set()
        self._path, self._branches = max(self._branches.values(), key=len, default=self._path), {}

    def _schedule(self, position: int, line: Line, part: int, order: Any) -> None:
        vocabulary = self.book.vocabulary
        slot = vocabulary.schedule(self.view, order, self._path, self._next_turn)
        if slot is None:
            return
        if not self._next_turn and vocabulary.is_far_off(self.view, slot, self._path):
            self._warn_of_delay(line, slot)
        self._scheduled.append((slot, order))
        self._path.append((slot, order))
        self._next_turn = False
        # An `if` reaches to the next heading, or to the end of its turn.
        outlasts = bool(self._headings) and vocabulary.outlasts_turn(list(self._headings.values()))
        if self._heading_turn not in (None, slot.turn) and not outlasts:
            self._end_headings()
        opens_section, self._heading_turn = self._heading_turn is None, slot.turn
        is_governed = bool(self._heading) and vocabulary.governs(list(self._headings.values()), slot)
        if self._heading and opens_section and not is_governed:
            raise _unconditional(self._heading)
        guard = self._heading if is_governed else ""
        # Such sections may be for different times, so each names all that come before it.
        self._is_forked |= is_governed and vocabulary.is_judged_late(list(self._headings.values()))
        above = takewhile(lambda heading: guard not in ("", heading), self._headings)
        unless = tuple(heading for heading in above if self._is_forked or heading not in self._filled)
        self._filled.add(guard)
        mark = vocabulary.mark_under(self.view, self._headings.get(guard))
        self.ahead.append(Ahead(line.text, part, slot.stage, slot.turn, mark, guard, position, unless, guard))

    def _warn_of_delay(self, line: Line, slot: Timing) -> None:
        why = text("this is not for now; it is kept for: {when}", when=self.book.vocabulary.when(slot.stage))
        if all(fault.line is not line for fault in self.warnings):
            hint = text("if you did not mean that, leave this line out")
            self.warnings.append(Fault(line, BadOrder(why, hint=hint)))

    def _span(self, plan: Plan) -> str:
        return (plan.span and self.book.running_span(self.view, plan.span)) or ""

    @property
    def scheduled(self) -> list[tuple[Timing, Any]]:
        """Each order with its timing, as `ahead` lists them."""
        return self._scheduled

    @property
    def heading(self) -> str:
        """The `if` line that a further order would stand under; empty if there is none."""
        return self._heading

    @property
    def headings(self) -> list[str]:
        """The `if` lines of the last turn that the file speaks of."""
        return list(self._headings)

    def stage_for(self, line: str) -> int | None:
        """Return the stage of a further line's first order; None if it has none, or could not be filed."""
        try:
            statement = said.understand(self.book, self.seat, line)
            if not isinstance(statement, said.Orders):
                return None
            timing = self.book.vocabulary.schedule(
                self.view, statement.orders[0], self._path, self._next_turn
            )
        except BadOrder:
            return None
        return timing.stage if timing else None

    def has(self, statement: said.Statement) -> bool:
        return any(statement == other for _, other in self.statements)

    @property
    def messages(self) -> list[said.Say]:
        return [statement for _, statement in self.statements if isinstance(statement, said.Say)]

    @property
    def consents(self) -> list[tuple[Line, Consent | Away]]:
        return [(line, one) for line, one in self.statements if isinstance(one, Consent | Away)]

    @property
    def has_talk(self) -> bool:
        """Say whether it has anything for the other players: a message or a consent."""
        return bool(self.messages or self.consents)

    @property
    def is_only_talk(self) -> bool:
        """Say whether it has nothing else."""
        return 0 < len(self.messages) + len(self.consents) == len(self.lines)

    @property
    def talk(self) -> int:
        """The bytes that its messages take."""
        return sum(message_size(say.message) for say in self.messages)

    @property
    def decides(self) -> bool:
        """More than talk: only then does it answer a stop. A card for later leaves that to its order file."""
        if self.card_only:
            return any(ahead.stage == self.book.vocabulary.now(self.view).stage for ahead in self.ahead)
        idle = said.Say | said.Language | Consent | Away
        return any(not isinstance(statement, idle) for _, statement in self.statements)

    def displaced(self, stored: StoredOrders) -> list[Ahead]:
        """List the older orders ahead that these cancel, or take the place of."""
        if self.has(said.CANCEL_AHEAD):
            return list(stored.ahead)
        replaces = self.book.vocabulary.replaces
        return [
            old
            for old in stored.ahead
            if any(
                slot.stage == old.stage and replaces(order, order_of(self.book, self.seat, old))
                for slot, order in self._scheduled
            )
        ]

    def added_to(self, stored: StoredOrders) -> StoredOrders:
        """Return the stored orders with these put ahead of older ones that would answer the same decision."""
        stored = clone(stored)
        displaced = self.displaced(stored)
        stored.ahead = self.ahead + [old for old in stored.ahead if old not in displaced]
        planned, own_first = self._note_named_plan(stored), self.book.planner.puts_own_lines_first
        typed_out = self.typed_out_plan(stored)
        for line, statement in self.plan_first(typed_out):
            match statement:
                case said.NamedPlan():
                    passing = [order for order in stored.standing if order.span and statement.lines]
                    stored.standing = passing + [Standing(order) for order in statement.lines]
                    planned = list(stored.standing[len(passing) :]) if own_first else []
                case said.Forget():
                    stored.standing = self._without(stored.standing, statement.plan)
                    planned = self._without(planned, statement.plan)
                case Plan():
                    replaced = self.replaced_by(statement, stored.standing, planned)
                    stored.standing = [order for order in stored.standing if order not in replaced]
                    stored.standing.append(Standing(line.text, self._span(statement)))
                    planned = [order for order in planned if order not in replaced]
                    planned += stored.standing[-1:] if line in typed_out else []
                case said.Language():
                    stored.language = statement.code
        stored.from_plan = len(planned) if own_first and stored.standing else None
        return stored

    def typed_out_plan(self, before: StoredOrders) -> list[Line]:
        """Return the lines that are a named plan's, whole and unchanged, as the order form writes them out.

        They count as that plan for a player who has no lasting standing orders yet.
        """
        is_named = any(isinstance(statement, said.NamedPlan) for _, statement in self.statements)
        if is_named or not self.book.planner.puts_own_lines_first or not all(o.span for o in before.standing):
            return []
        texts = tuple(line.text for line in self.lines)
        for plan in sorted(self.book.planner.named_plans.values(), key=len, reverse=True):
            for at in range(len(texts)):
                if texts[at : at + len(plan)] == plan:
                    return self.lines[at : at + len(plan)]
        return []

    def plan_first(self, typed_out: list[Line]) -> list[tuple[Line, said.Statement]]:
        """List the statements with a named plan first, so that it cannot wipe out its own exceptions."""
        return sorted(
            self.statements,
            key=lambda entry: not (isinstance(entry[1], said.NamedPlan) or entry[0] in typed_out),
        )

    def _note_named_plan(self, stored: StoredOrders) -> list[Standing]:
        """Return the named plan's lines, having dropped those that older lines of the player's replace."""
        planned = planned_orders(self.book, stored)
        if stored.from_plan is None and planned:
            in_force = {line for _, line in standing_orders(self.book, self.seat, stored).plans}
            stored.standing = [order for order in stored.standing if order.line in in_force]
        return [order for order in planned if order in stored.standing]

    def replaced_by(self, plan: Plan, standing: list[Standing], planned: list[Standing]) -> list[Standing]:
        """List the standing orders whose place a new one takes. `planned` are those of a named plan."""
        return [
            order
            for order in standing
            if (old := plan_of(self.book, self.seat, order)).key == plan.key
            or (order in planned and self.book.planner.supersedes(plan, old))
        ]

    def _without(self, standing: list[Standing], plan: Plan) -> list[Standing]:
        return [order for order in standing if plan_of(self.book, self.seat, order).key != plan.key]


def message_size(message: str) -> int:
    """Return the bytes that a message takes in a save, with the names of its sender and its reader."""
    return len(message.encode(errors="replace")) + 40


def _unconditional(heading: str) -> IllegalOrder:
    return IllegalOrder(
        text("this order cannot depend on '{heading}'", heading=heading), hint=text("put it above that line")
    )
