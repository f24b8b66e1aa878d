"""Answers for a seat from its stored orders: single orders, then what is forced, then standing orders."""

from typing import Any

from msgspec.structs import replace

from pbem.engine.errors import BadOrder, IllegalOrder, UnfinishedOrders
from pbem.engine.events import Event
from pbem.engine.game import Decision
from pbem.engine.loop import Answer, Ask
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.orders.stored import Ahead, StoredOrders, guard_of, order_of, plan_of, standing_orders, statement_of
from pbem.orders.trial import Trial, try_out
from pbem.orders.vocabulary import Rulebook

LAPSED, UNUSED = "orders.lapsed", "orders.unused"


class OrderPolicy:
    def __init__(self, book: Rulebook, seat: str, stored: StoredOrders) -> None:
        self.book, self.seat, self.stored = book, seat, stored
        #: The trial behind the latest answer, or behind the lapse that took its place.
        self.trial: Trial | None = None
        self._remarks: list[Event] = []

    def review(self, view: Any) -> Ask | None:
        self.trial = None
        self._tidy(view)
        if self.stored.heard:
            return None
        if self.stored.lapsed:
            return Ask(text("one of your orders has lapsed"))
        standing = standing_orders(self.book, self.seat, self.stored)
        return self.book.planner.consult(view, standing, bool(self._due(view)))

    def answer(self, view: Any, decision: Decision) -> Answer | Ask:
        forced = self.book.game.forced(view)
        if trial := self._try_next(view):
            self.trial, chosen = trial, trial.orders
            if not self.trial.faults:
                return Answer(
                    [(action, "" if self.stored.heard else line) for action, line in self.trial.actions]
                )
            if any(self.book.vocabulary.underpins(order_of(self.book, self.seat, each)) for each in chosen):
                self.trial = replace(self.trial, orders=self._due(view))
            self._lapse(self.trial)
            if forced is None:
                self._lapse_the_rest(view)
                self.stored.lapsed = True
                return Ask(text("one of your orders has lapsed"))
        if forced is not None:
            return Answer([(forced, "")])
        reply = self.book.planner.follow(
            view, standing_orders(self.book, self.seat, self.stored), self.stored.heard
        )
        if isinstance(reply, Ask) and self.stored.heard and (chosen := self._choose(view, insist=True)):
            self.trial = self._try_out(view, chosen)
        return reply

    def moved_on(self) -> None:
        if self.trial:
            self._drop(self.trial.orders)
        self.stored.heard = self.stored.lapsed = False
        self.stored.lapsed_orders = []

    def remarks(self) -> list[Event]:
        remarks, self._remarks = self._remarks, []
        return remarks

    def _tidy(self, view: Any) -> None:
        """Drop what has had its time, and settle each `if` that can now be judged."""
        book, stored = self.book, self.stored
        stored.standing = [
            order
            for order in stored.standing
            if not order.span or order.span == book.running_span(view, plan_of(book, self.seat, order).span)
        ]
        if not stored.ahead:
            return
        now = book.vocabulary.now(view)
        unused = [ahead for ahead in stored.ahead if ahead.stage < now.stage]
        guarded = [ahead for ahead in stored.ahead if ahead.guard and ahead.turn == now.turn]
        if ripe := [ahead for ahead in guarded if self._can_judge(view, ahead, guarded)]:
            heading = next((ahead.guard for ahead in ripe if self._is_reached(ahead, view)), None)
            unused += [a for a in guarded if a.guard != heading and (a in ripe or heading in a.unless)]
            stored.ahead = [
                replace(ahead, guard="") if (ahead.guard, ahead.turn) == (heading, now.turn) else ahead
                for ahead in stored.ahead
            ]
        self._drop(unused)
        if lines := list(dict.fromkeys(ahead.line for ahead in unused if ahead.part == 0)):
            self._remarks.append(Event(UNUSED, {"orders": lines}, audience=(self.seat,)))

    def _can_judge(self, view: Any, ahead: Ahead, guarded: list[Ahead]) -> bool:
        guards = [guard_of(self.book, self.seat, heading) for heading in (*ahead.unless, ahead.guard)]
        stage = min(other.stage for other in guarded if other.guard == ahead.guard)
        return self.book.vocabulary.can_judge(view, guards, stage)

    def _is_reached(self, ahead: Ahead, view: Any) -> bool:
        return self._holds(ahead.guard, view) and not any(self._holds(other, view) for other in ahead.unless)

    def _holds(self, heading: str, view: Any) -> bool:
        guard = guard_of(self.book, self.seat, heading)
        return guard is None or self.book.vocabulary.holds(guard, view)

    def _due(self, view: Any) -> list[Ahead]:
        if not self.stored.ahead:
            return []
        stage = self.book.vocabulary.now(view).stage
        return [ahead for ahead in self.stored.ahead if ahead.stage == stage and not ahead.guard]

    def _choose(self, view: Any, insist: bool) -> list[Ahead]:
        due = self._due(view)
        orders = [order_of(self.book, self.seat, ahead) for ahead in due]
        return [due[index] for index in self.book.vocabulary.choose(view, orders, insist)] if due else []

    def _try_next(self, view: Any) -> Trial | None:
        """Try the orders for the open decision, with its fallback in the place of each line that fails."""
        while chosen := self._choose(view, insist=False):
            if any(self._is_skipped(view, ahead) and self._replace_by_fallback(ahead) for ahead in chosen):
                continue
            trial = self._try_out(view, chosen)
            if not (trial.faults and self._fall_back(*trial.faults[0])):
                return trial
        return None

    def _fall_back(self, failed: Ahead, error: BadOrder) -> bool:
        """Put what follows `or else` in the place of a line's orders, if they are clear but illegal."""
        is_illegal = isinstance(error, IllegalOrder) and not isinstance(error, UnfinishedOrders)
        return is_illegal and self._replace_by_fallback(failed)

    def _is_skipped(self, view: Any, ahead: Ahead) -> bool:
        statement = statement_of(self.book, self.seat, ahead)
        return bool(statement.fallbacks) and self.book.vocabulary.is_skipped(
            view, statement.order(ahead.part)
        )

    def _replace_by_fallback(self, failed: Ahead) -> bool:
        waiting = self.stored.ahead
        left = [ahead for ahead in waiting if replace(ahead, part=failed.part) == failed]
        parts = statement_of(self.book, self.seat, failed).next_parts([ahead.part for ahead in left])
        if parts:
            at = waiting.index(left[0])
            rest = [ahead for ahead in waiting[at:] if ahead not in left]
            self.stored.ahead = [*waiting[:at], *(replace(failed, part=part) for part in parts), *rest]
        return bool(parts)

    def _try_out(self, view: Any, chosen: list[Ahead]) -> Trial:
        return try_out(self.book, self.seat, view, chosen)

    def _lapse(self, trial: Trial) -> None:
        self._drop(trial.orders)
        self.stored.lapsed_orders = self.stored.lapsed_orders + trial.orders
        ahead, error = trial.faults[0]
        lines = list(dict.fromkeys(ahead.line for ahead in trial.orders))
        args = {"order": ahead.line, "orders": lines, "why": plain(error.why), "rule": error.rule}
        self._remarks.append(Event(LAPSED, args, audience=(self.seat,)))

    def _lapse_the_rest(self, view: Any) -> None:
        """Lapse the other orders for this decision that must fail too, so that one answer mends all."""
        while (trial := self._try_next(view)) and trial.faults:
            self._lapse(trial)

    def _drop(self, orders: list[Ahead]) -> None:
        self.stored.ahead = [ahead for ahead in self.stored.ahead if ahead not in orders]
