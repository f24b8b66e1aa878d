"""What a game needs when it has changed or its time has come: invitations, reports, reminders, deadlines."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from pbem.engine.errors import Refusal
from pbem.engine.events import News
from pbem.engine.faults import contained
from pbem.engine.text import Text, text
from pbem.mail.answering import LAYOUT
from pbem.mail.clock import counted_from
from pbem.mail.game import MailGame
from pbem.mail.ledger import Ledger, Letter
from pbem.mail.letters import LetterWriter
from pbem.mail.mishaps import time_stopped
from pbem.mail.settings import Settings
from pbem.referee import revealing, ruling
from pbem.referee.authorship import messages_in
from pbem.referee.resolving import resolve
from pbem.referee.stories import told_to
from pbem.referee.talk import Talk
from pbem.reports import notices
from pbem.saves.pace import length
from pbem.saves.save import Save

SOON = timedelta(minutes=10)
#: A report or an answer that leaves later than this starts its reader's time afresh.
_LATE_REPORT = timedelta(hours=1)
_JUST_AFTER = timedelta(seconds=1)
#: How often the referee hears again of a stopped time that holds up a deadline.
_TELL_AGAIN = timedelta(days=1)


@dataclass
class GameUpkeep:
    game: MailGame
    ledger: Ledger
    settings: Settings
    now: datetime
    #: All of this game's mail has been fetched and read, so silence means that nothing was sent.
    all_mail_read: bool
    notes: list[str] = field(default_factory=list)
    problems: list[Refusal] = field(default_factory=list)
    _unwritten: bool = False

    def run(self) -> datetime | None:
        """Play on and queue what is due.

        Return when the game must next be looked at, even if nothing comes.
        """
        outcome = resolve(self.game.referee, self.game.folder.path, [], LAYOUT, now=self.now)
        self.problems += [
            Refusal(refusal.why, hint=refusal.hint, where=refusal.where) for refusal in outcome.refusals
        ]
        if outcome.advanced:
            self.game = self.game.again()
        self._post()
        self._pass_on(outcome.talk)
        save = self.game.save
        wake = None
        if save is not None:
            wake = (
                self._close(save) if save.contents.result else self._check_deadline(save, outcome.waiting_for)
            )
        if self.game.folder.unfinished(self.game.number):
            return self.now  # The disk may have room for the reports by the next pass.
        return min(wake or self.now + SOON, self.now + SOON) if self._unwritten else wake

    def _once(
        self,
        seat: str,
        topic: str,
        write: Callable[[LetterWriter, str], Letter],
        to: str = "",
        instead_of: Letter | None = None,
    ) -> None:
        game = self.game
        if not self.ledger.has(
            game.terms.id, f"{seat} next" if to else seat, to or game.addresses[seat], topic
        ):
            writer = LetterWriter(game, seat, self.settings.address, self.now)
            with contained("a mail to a player") as attempt:
                letter = write(writer, topic)
            if isinstance(attempt.error, OSError):
                raise attempt.error
            if attempt.error:
                self._unwritten = True
                why = f"a mail to {(game.save or game.terms).who(seat)} could not be written"
                hint = "it is tried again, and their time does not run; meanwhile send them the save yourself"
                self.problems.append(Refusal(why, hint=hint, where=str(game.folder.path)))
                return
            self.ledger.queue(letter, instead_of)
            self.problems += writer.template_faults

    def _post(self) -> None:
        game = self.game
        invited = {seat: one for seat, one in game.successors.items() if one.address and not one.player.plain}
        self.ledger.seat(
            game.terms.id, game.addresses | {f"{seat} next": one.address for seat, one in invited.items()}
        )
        for seat, one in invited.items():
            topic = f"invitation {hashlib.sha256(one.nonce.encode()).hexdigest()[:8]}"
            self._once(seat, topic, partial(LetterWriter.invitation, successor=one), one.address)
        self._notice_lost_saves()
        for seat, player in game.players.items():
            if seat in game.addresses:
                self._post_to(seat)
            elif not player.bot:
                self.notes.append(f"{player.name} ({seat}) has no address; 'pbem mail address' gives one")

    def _notice_lost_saves(self) -> None:
        """Have the newest save mailed, if one that was mailed is no longer the folder's."""
        game, mark = self.game, f"mailed {self.game.terms.id}"
        if game.save is None or (mailed := self.ledger.mark(mark)) == f"{game.number} {game.save.hash}":
            return
        number, _, digest = mailed.partition(" ")
        if mailed and (int(number) > game.number or game.folder.read(int(number)).hash != digest):
            self.ledger.forget_reports(game.terms.id, min(int(number), game.number))
            self.ledger.set_mark(f"restored {game.terms.id}", digest[:8])
            why = f"a later save existed: save {number} was mailed to the players, and is no longer here"
            hint = f"put it back from a player's mail; meanwhile the game goes on from save {game.number}"
            self.problems.append(Refusal(why, hint=hint, where=str(game.folder.path)))
        self.ledger.set_mark(mark, f"{game.number} {game.save.hash}")

    def _post_to(self, seat: str) -> None:
        game = self.game
        if game.save is None:
            self._once(seat, "invitation", LetterWriter.invitation)
            return
        last = self.ledger.last_report(game.terms.id, seat, game.addresses[seat])
        held = [change.number for change in game.save.contents.handovers if change.seat == seat]
        if last is None and self.ledger.has(
            game.terms.id, game.joined_as(seat), game.addresses[seat], "invitation"
        ):
            last = -1
        # The topic makes the Message-ID, and mail programs hide a second mail with the same one.
        restored = self.ledger.mark(f"restored {game.terms.id}")
        # A new address, or a game that is new to this mailbox, starts from the newest save.
        for number in range(max([game.number if last is None else last + 1, *held]), game.number + 1):
            receipt = self.ledger.waiting_receipt(game.terms.id, seat, game.addresses[seat])
            passed_on = self._passed_on(seat, number)
            write = partial(LetterWriter.report, number=number, receipt=receipt, passed_on=passed_on)
            self._once(seat, f"report {number} {restored}".strip(), write, instead_of=receipt)

    def _pass_on(self, waiting: list[Talk]) -> None:
        for talk in waiting:
            for seat in filter(talk.heard_by, self.game.addresses):
                self._once(seat, f"talk {talk.file}", partial(LetterWriter.talk, talk=talk))

    def _passed_on(self, seat: str, number: int) -> list[News]:
        """List the messages of a save that were mailed to a seat before it was made."""
        game, opened = self.game, self.game.opened(number)
        said = [
            event
            for file in (*opened.record.files, *opened.record.talk_files)
            if self.ledger.has(game.terms.id, seat, game.addresses[seat], f"talk {file.id}")
            for event in messages_in(opened.save, file.orders.seat, file.orders.text)
        ]
        return told_to(seat, said)

    def _reported(self, seat: str, since: int) -> datetime | None:
        """Return when the seat's time began to run on the report of that save."""
        sent = self.ledger.reported(self.game.terms.id, seat, self.game.addresses[seat], since)
        return sent and counted_from(self.ledger, sent)

    def _stoppage(self, seat: str, save: Save) -> tuple[bool, datetime | None]:
        address = self.game.addresses.get(seat, "")
        return self.ledger.stoppage(self.game.terms.id, seat, address, save.open_since)

    def _is_stopped(self, seat: str, save: Save) -> bool:
        stopped, restarted = self._stoppage(seat, save)
        return stopped and restarted is None

    def _check_deadline(self, save: Save, late: list[str]) -> datetime | None:
        pace, clock, game = save.terms.pace, save.contents.clock, self.game
        if pace is None or clock is None:
            return None
        if self.now < (reminder := clock.due - length(pace.remind)):
            return reminder
        if not self.all_mail_read and self.now > clock.due:
            return self.now
        stopped = [seat for seat in late if self._is_stopped(seat, save)]
        running = [seat for seat in late if seat not in stopped]
        if self.now <= clock.due:
            told = text(
                "A reminder: the game waits for your orders. {deadline}",
                deadline=notices.deadline(save.deadline, pace.missed),
            )
            self._remind(running, f"reminder {clock.due}", told)
            return clock.due + _JUST_AFTER
        for seat in stopped:
            why = f"the deadline has passed, but mail to or from {save.who(seat)} was lost, so the game waits"
            self.problems.append(time_stopped(game, seat, why))
        if pace.missed == "wait":
            told = text(
                "The deadline was {when}, and the game still waits for your orders.", when=save.deadline
            )
            self._remind(running, f"overdue {clock.due}", told)
        if stopped:
            return self.now + _TELL_AGAIN
        if pace.missed == "wait":
            return None
        if any(seat not in game.addresses or seat in game.successors for seat in late):
            self.notes.append(
                "the deadline has passed for a seat with no address, "
                "or one that is changing hands: it is left to you"
            )
            return None
        for seat in late:
            if (sent := self._reported(seat, save.open_since)) is None:
                return self.now + SOON
            # Until a refusal reaches them, a player believes that they have moved.
            answered = self.ledger.delayed_answer(
                game.terms.id, seat, game.addresses[seat], clock.since, _LATE_REPORT, self.now
            )
            sent = max(filter(None, (sent, answered, self._stoppage(seat, save)[1])))
            if sent > clock.since + _LATE_REPORT and self.now <= (due := pace.deadline(sent, clock.holidays)):
                return due + _JUST_AFTER
        outcome = ruling.enforce_deadline(game.referee, game.folder.path, LAYOUT, self.now)
        if outcome.ruled:
            self.notes.append(str(notices.ruling(outcome.ruled.ruling_told)))
        self.game = game.again()
        self._post()
        return self.now

    def _remind(self, seats: list[str], topic: str, told: Text) -> None:
        def write(writer: LetterWriter, topic: str) -> Letter:
            return writer.note(topic, [told, *writer.how(self.game.number), writer.commands()])

        for seat in filter(self.game.addresses.__contains__, seats):
            self._once(seat, topic, write)

    def _close(self, save: Save) -> datetime | None:
        game, after = self.game, self.settings.reveal_after
        if not game.folder.reveal_file.exists():
            if after is None or not game.addresses:
                return None
            sent = [self._reported(seat, save.number) for seat in game.addresses]
            if not any(sent):
                return self.now + SOON
            if self.now < (time := max(filter(None, sent)) + length(after)):
                return time
            revealing.reveal(game.referee, game.folder.path)
            self.notes.append("revealed")
        for seat in game.addresses:
            self._once(seat, "revealed", LetterWriter.revealed)
        return None
