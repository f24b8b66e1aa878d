"""Taking one step of a game again, from the save before it and the orders in its record."""

from collections import deque
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.events import Event
from pbem.engine.faults import log_setback
from pbem.engine.game import Decision
from pbem.engine.loop import Answer, Ask
from pbem.orders.policy import OrderPolicy
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders, lines_of
from pbem.orders.vocabulary import Rulebook
from pbem.referee.agreeing import players_step
from pbem.referee.applying_rulings import apply_ruling, for_missed_deadline
from pbem.referee.comparing import SignedSave, Unverifiable, loaded
from pbem.referee.judging import Accepted, Opened, check_orders, in_force, read_in_time
from pbem.referee.stepping import BotRefused, SaveStep
from pbem.saves.pace import present


class Replay:
    """One step, to be checked against the save that it made."""

    def __init__(self, before: Opened | None, opened: Opened, earlier: Callable[[int], Opened]) -> None:
        self.save, self.record, self.keys = opened.save, opened.record, opened.keys
        self.signed = SignedSave(opened)
        self.revision = revision = opened.save.contents.rules
        self.before = before and replace(before, replayed_as=revision)
        # Naming `self` here would make a cycle, which keeps each save in memory long after its step.
        self.earlier = lambda number: replace(earlier(number), replayed_as=revision)
        self._by_this_release = (self.save.contents.pbem, self.revision) == (
            __version__,
            self.signed.game.revision,
        )
        #: This pbem would not take some of the orders, though the one that made the save may have.
        self._has_unreadable_orders = False
        self._bots: deque[tuple[str, str]] = deque()
        self._given: dict[str, set[str]] = {}

    def check(self) -> SaveStep:
        """Return the step, or raise a Refusal that says how it differs from the save."""
        if self.before:
            loaded(self.before.record.state, self.signed.game.state_type)
        try:
            self.signed.compare(step := self._taken(self._begun()))
            return step
        except Refusal as difference:
            if self.revision < self.signed.game.revision and (again := self._replay_ignoring_pauses()):
                return again
            if self._has_unreadable_orders or (
                isinstance(difference, BotRefused) and not self._by_this_release
            ):
                raise Unverifiable(
                    f"this pbem understands its orders differently, and {difference}"
                ) from difference
            raise

    def _replay_ignoring_pauses(self) -> SaveStep | None:
        """Return the step, if its orders and draws reach the signed position with the pauses left free."""
        try:
            step = self._begun()
            self._given = {seat: lines_of(stored) for seat, stored in step.session.stored.items()}
            step.session.policy = lambda book, seat, stored: _PolicyIgnoringPauses(
                book, seat, stored, self, step.session
            )
            self.signed.compare_ignoring_pauses(self._taken(step), self._given)
        except Refusal as difference:
            log_setback("replay a step with other pauses", difference)
            return None
        return step

    def _begun(self) -> SaveStep:
        save, before = self.save, self.before
        if before is None:
            return SaveStep.first(save.terms, save.first_seats, self.keys, self.revision)
        files = self._files(before)
        ruling, clock = save.contents.ruling, save.contents.clock
        if ruling and not ruling.agreed:
            return self._ruled(before, files)
        step = players_step(before, files, self.earlier, clock.made if clock else present())[0]
        if ruling != (step.ruling if step else None):
            raise Refusal("its ruling is not what the players' own consents come to")
        if step is None:
            raise Refusal("it was made without the orders that the game was waiting for")
        return step

    def _files(self, before: Opened) -> list[Accepted]:
        try:
            files = [read_in_time(file, before, self.earlier) for file in self.record.files]
            talk = [read_in_time(file, before, self.earlier) for file in self.record.talk_files]
            for file in files + talk:
                if file.review.errors and not self._by_this_release:
                    self._has_unreadable_orders = True
                else:
                    check_orders(file)
        except Refusal as refusal:
            raise Refusal(f"it uses a file that should have been refused: {refusal}") from refusal
        if self.record.version == 1:
            files = [replace(file, rank=(0, 0, file.submission.orders.counter)) for file in files]
        by_id = {file.submission.id: replace(file, for_talk_only=True) for file in talk}
        return list((by_id | {file.submission.id: file for file in in_force(files)}).values())

    def _ruled(self, before: Opened, files: list[Accepted]) -> SaveStep:
        save = self.save
        ruling, clock = save.contents.ruling, save.contents.clock
        assert ruling
        if ruling.missed and (clock is None or ruling != for_missed_deadline(before, files, clock.made)):
            raise Refusal("its ruling is not what the terms lay down for a deadline missed at that time")
        seat = ruling.seats[0] if ruling.seats else ""
        successor = (save.players[seat], save.contents.seats.get(seat)) if seat in save.players else None
        return apply_ruling(ruling, before, files, self.earlier, successor)

    def _taken(self, step: SaveStep) -> SaveStep:
        def bot(session: Session, seat: str) -> str:
            if not self.has_bot_orders(seat):
                raise Refusal(f"it lacks the orders of the bot at {seat}")
            return self._bots.popleft()[1]

        if self.save.contents.clock:
            step.now = self.save.contents.clock.made
        self._bots = deque(self.record.bots)
        step.take(bot)
        return step

    def has_bot_orders(self, seat: str) -> bool:
        return bool(self._bots) and self._bots[0][0] == seat

    def note_orders(self, seat: str, stored: StoredOrders) -> None:
        self._given[seat] |= lines_of(stored)


class _PolicyIgnoringPauses:
    """A seat's policy, made to stop where the signed save stands and nowhere before it."""

    def __init__(
        self, book: Rulebook, seat: str, stored: StoredOrders, replay: Replay, session: Session
    ) -> None:
        self.book, self.seat, self.replay, self.session = book, seat, replay, session
        self.policy = OrderPolicy(book, seat, stored)
        replay.note_orders(seat, stored)

    def review(self, view: Any) -> Ask | None:
        consulted, replay = self.policy.review(view), self.replay
        if self.session.drawn == replay.record.drawn and replay.signed.has_position(self.session.state):
            return Ask()
        return consulted if replay.has_bot_orders(self.seat) else None

    def answer(self, view: Any, decision: Decision) -> Answer | Ask:
        reply = self.policy.answer(view, decision)
        if isinstance(reply, Answer) or self.replay.has_bot_orders(self.seat):
            return reply
        # A question that the earlier rules did not put is waived, or has only one answer. No move is chosen.
        waiver = self.book.vocabulary.presumed(view)
        actions = self.book.game.legal_actions(view) if waiver is None else [waiver]
        return Answer([(actions[0], "")]) if len(actions) == 1 else reply

    def moved_on(self) -> None:
        self.policy.moved_on()

    def remarks(self) -> list[Event]:
        return self.policy.remarks()
