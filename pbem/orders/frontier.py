"""Where a draft leaves off: the positions in which its next line would be carried out."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.dice import imaginary_dice
from pbem.engine.plain import clone
from pbem.orders import statements as said
from pbem.orders.filing import Filing
from pbem.orders.preview import Preview, look_past_dice, section
from pbem.orders.stored import Ahead, StoredOrders, guard_of, order_of
from pbem.orders.trial import Trial
from pbem.orders.vocabulary import Opening

_FACES = range(1, 7)


class Point(Struct):
    """A decision of the seat's that one more line could answer, or add to."""

    view: Any
    stage: int
    #: The line would be an order ahead: the position is supposed, and the line may lapse.
    is_ahead: bool = False
    #: Where the line would join those above it in one answer, the action that ends that answer without it.
    closing: Any = None
    #: The actions that a draft offers here, each with its line, once they have been listed.
    offered: list[tuple[Any, str]] | None = None


class _Run(Struct):
    played: Preview
    #: The orders that it has not used.
    left: StoredOrders


class Frontier:
    """Plays a draft on imagined states, past dice and into later stages, to find what can follow it."""

    def __init__(self, filing: Filing, before: StoredOrders, is_asked: bool) -> None:
        self.filing, self.book, self.seat = filing, filing.book, filing.seat
        self._stored = filing.added_to(before)
        self._stored.heard = is_asked and (self._stored.heard or filing.decides)
        self._now = self.book.vocabulary.now(filing.view).stage

    @cached_property
    def is_played(self) -> bool:
        """Say whether the draft's last order is carried out, in at least one course of events."""
        return any(self._trial_of_last(run.played) for run in self._runs)

    @property
    def looks_ahead(self) -> bool:
        if self.ends_with_heading or not self.filing.ahead:
            return self.ends_with_heading
        found = self._trial_of_last(self._runs[0].played) if self._runs else None
        if found is None or self._is_later(self.filing.ahead[-1].stage):
            return True
        return any(one.is_supposed for one in self._runs[0].played.answered[: found[0]])

    @property
    def stops_short(self) -> bool:
        """Say whether the draft's last order begins an answer that needs more."""
        found = self._runs and self._trial_of_last(self._runs[0].played)
        return bool(found and found[1].is_unfinished)

    @cached_property
    def points(self) -> list[Point]:
        """List the decisions that a line could answer if it simply followed the draft."""
        if self.ends_with_heading:
            return list(self._under_heading())
        if not self.filing.ahead:
            return self._first_points()
        points = [point for run in self._runs for point in self._points_of(run.played)]
        return [
            point for at, point in enumerate(points) if all(point.view != old.view for old in points[:at])
        ]

    @property
    def position(self) -> tuple[Any, bool]:
        """Return the view as the draft would leave it, and whether that is only supposed."""
        if self.points and (self.filing.ahead or self.ends_with_heading):
            return self.points[0].view, self.points[0].is_ahead
        if not self.filing.ahead or not self._runs:
            return self.filing.view, False
        played = self._runs[0].played
        return played.view, played.is_supposed or self._is_later(self.filing.ahead[-1].stage)

    @cached_property
    def openings(self) -> list[Opening]:
        orders = self.filing.scheduled
        return self.book.vocabulary.openings(self._runs_now[0].played.view, orders)

    def later(self, stage: int, heading: str) -> list[Point]:
        """Return the first decision of a later stage, if the game can suppose it."""
        points = (
            self._next_point(run.played, 0, is_later=True) for run in self._runs_later(stage, heading)[:1]
        )
        return [point for found in points for point in found[:1] if point.stage == stage]

    @property
    def ends_with_heading(self) -> bool:
        parts = [
            one
            for _, one in self.filing.statements
            if isinstance(one, said.Orders | said.Heading) or one == said.NEXT_TURN
        ]
        return bool(parts) and not isinstance(parts[-1], said.Orders)

    def _is_later(self, stage: int) -> bool:
        """Say whether a stage has yet to begin. Even the present one may, while another seat moves."""
        return stage != self._now or any(opening.stage == stage for opening in self.openings)

    def _first_points(self) -> list[Point]:
        """Return the open decision; and if the seat has no real one yet, the first that would come."""
        game, view = self.book.game, self.filing.view
        state = game.imagine(view, imaginary_dice())
        points = [Point(view, self._now)] if any(one.seat == self.seat for one in game.pending(state)) else []
        if points and game.forced(view) is None:
            return points
        # Any order would answer a consultation, so the game is not stopped for one.
        played = self._played(state, replace(self._stored, heard=True))[0].played
        return points + self._next_point(played, 0, is_later=False)

    def _under_heading(self) -> Iterator[Point]:
        """Yield the first decision of each stage that could follow. The filing will show which it is."""
        for stage in dict.fromkeys(opening.stage for opening in self.openings):
            yield from self.later(stage, self.filing.heading)

    @cached_property
    def _runs_now(self) -> list[_Run]:
        return self._played(self.book.game.imagine(self.filing.view, imaginary_dice()), self._stored)

    @cached_property
    def _runs(self) -> list[_Run]:
        """The courses of events in which the last order could be carried out."""
        if not self.filing.ahead:
            return []
        last = self.filing.ahead[-1]
        if not self._is_later(last.stage) or any(self._trial_of_last(run.played) for run in self._runs_now):
            return self._runs_now
        return self._runs_later(last.stage, last.guard)

    def _runs_later(self, goal: int, heading: str) -> list[_Run]:
        """Play the draft's later stages one after the other up to `goal`, each from where the last ended."""
        view, left = self._runs_now[0].played.view, clone(self._runs_now[0].left)
        runs: list[_Run] = []
        between = {one.stage for one in left.ahead if self._now <= one.stage < goal}
        for stage in [*sorted(filter(self._is_later, between)), goal]:
            due, earlier = section(self.book, self.seat, left, stage, heading)
            is_under = stage == goal or any((one.stage, one.guard) == (stage, heading) for one in left.ahead)
            guard = guard_of(self.book, self.seat, heading if is_under else "")
            state = self.book.vocabulary.suppose(view, stage, guard, earlier)
            if runs := [] if state is None else self._played(state, due):
                view, left.ahead = runs[0].played.view, [one for one in left.ahead if one.stage > stage]
        return runs

    def _played(self, state: Any, stored: StoredOrders) -> list[_Run]:
        """Play orders with each face of the dice, if any is rolled. The furthest course comes first."""
        runs = []
        for face in _FACES:
            start, left = clone(state, self.book.game.state_type), clone(stored)
            runs.append(_Run(look_past_dice(self.book, self.seat, start, left, face), left))
            if not runs[0].played.has_rolled:
                break
        return sorted(runs, key=lambda run: (not self._trial_of_last(run.played), len(run.left.ahead)))

    def _trial_of_last(self, played: Preview) -> tuple[int, Trial] | None:
        """Return the trial that has the draft's last order, and how many answers come up to and with it.

        If another order of the same line answers a later decision, it is that one's trial.
        """
        found = None
        for count, trial in enumerate([*(one.trial for one in played.answered), played.failed], start=1):
            if trial and (trial.is_unfinished or not trial.faults):
                parts = [ahead.part for ahead in trial.orders if self._is_of_last_line(ahead)]
                if parts and (found or max(parts) >= self.filing.ahead[-1].part):
                    found = count, trial
        return found

    def _is_of_last_line(self, ahead: Ahead) -> bool:
        return any(
            (ahead.line, ahead.position, ahead.stage) == (last.line, last.position, last.stage)
            for last in self.filing.ahead[-1:]
        )

    def _points_of(self, played: Preview) -> list[Point]:
        if not (found := self._trial_of_last(played)):
            return []
        (count, trial), is_later = found, self._is_later(self.filing.ahead[-1].stage)
        if trial.closing is not None or trial.is_unfinished:
            orders = [order_of(self.book, self.seat, ahead) for ahead in trial.orders]
            view = self.book.vocabulary.so_far(trial.view, orders)
            if view is not None and (trial.is_unfinished or self.book.game.forced(view) is None):
                is_supposed = (
                    played.is_supposed if trial.is_unfinished else played.answered[count - 1].is_supposed
                )
                return [Point(view, trial.orders[0].stage, is_later or is_supposed, trial.closing)]
        return self._next_point(played, count, is_later)

    def _next_point(self, played: Preview, count: int, is_later: bool) -> list[Point]:
        """Return the first real decision after so many answers, and the one at which the player is asked."""
        views = [(one.view, one.is_supposed) for one in played.answered[count:]]
        views = [(view, supposed) for view, supposed in views if self.book.game.forced(view) is None][:1]
        if played.is_asked and any(self.book.game.candidates(played.view)):
            views.append((played.view, played.is_supposed))
        now = self.book.vocabulary.now
        return [Point(view, now(view).stage, is_later or supposed) for view, supposed in views]
