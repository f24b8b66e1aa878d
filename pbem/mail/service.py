"""One pass of `mail run`: fetch, answer, tend the games that need it, send."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.engine.faults import LOG, OwnFault, log_setback
from pbem.engine.text import printable
from pbem.mail import backing_off, fetching, mishaps, sending, strangers, unread
from pbem.mail.allowances import SEAT_LIMIT, UNPROVED_LIMIT, allowance
from pbem.mail.answering import READ_ONLY_COMMANDS, MessageHandler, Response
from pbem.mail.clock import note_time
from pbem.mail.club_part import ClubPart
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import Ledger, Letter
from pbem.mail.requests import Request
from pbem.mail.server_refusals import Declined, Throttled
from pbem.mail.settings import Settings
from pbem.mail.upkeep import SOON, GameUpkeep
from pbem.saves import files
from pbem.saves.folder import CHANGED_GAMES, Folder
from pbem.saves.pace import present
from pbem.sealing.identity import Identity

_BETWEEN_PASSES = 60
#: Stands for the club among the folders that have failed in a pass.
_CLUB = "club.yaml"
#: Some disks keep a folder's time only to two seconds.
_SETTLED_NS = 3 * 10**9


@dataclass
class PassResult:
    read: int = 0
    sent: int = 0
    unsent: int = 0
    #: How many games were looked at.
    checked: int = 0
    notes: list[str] = field(default_factory=list)
    problems: list[Refusal] = field(default_factory=list)


@contextmanager
def open_service(referee: Identity, root: Path) -> Iterator["MailService"]:
    from filelock import FileLock, Timeout

    settings, own = Settings.of(root), root / CHANGED_GAMES.parent
    own.mkdir(mode=0o700, exist_ok=True)
    (root / CHANGED_GAMES).mkdir(exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(own / "lock", timeout=0))
        except Timeout as error:
            why = "another 'pbem mail run' is serving this folder"
            raise Refusal(why, hint="leave the work to it", where=str(root)) from error
        try:
            ledger = stack.enter_context(closing(Ledger(own / "ledger.sqlite")))
            source = stack.enter_context(closing(fetching.source(root, settings)))
            yield MailService(referee, root, settings, ledger, source)
        except sqlite3.Error as error:
            hint = "check the free space; if it is damaged, delete it: only the newest reports are sent again"
            raise Refusal(
                f"it cannot be used: {error}", hint=hint, where=str(own / "ledger.sqlite")
            ) from error


@dataclass
class MailService:
    referee: Identity
    root: Path
    settings: Settings
    ledger: Ledger
    source: fetching.Source
    club: ClubPart | None = None

    def run(self, now: datetime | None = None, everything: bool = False) -> PassResult:
        self.now, self.done = now or present(), PassResult()
        #: Folders with mail that could not be dealt with. Their later mail waits behind it.
        self.stuck: set[str] = set()
        self.last_pass = note_time(self.ledger, self.now, self.done.notes)
        self._ask_club(lambda club: club.begin(self.now, self.done.notes))
        try:
            holds = unread.account_for(
                self.source.fetch(self.ledger), self.ledger, self.now, self.done.problems
            )
        except Refusal as refusal:
            self.done.problems.append(refusal)
            holds = unread.Holds(everywhere=True)
        self._find_games(everything)
        for mail, data in self.ledger.unanswered():
            self._read(mail, data)
        self._note_changed_games()
        self._keep_up_all(self.ledger.due(self.now), holds)
        if self.club:
            self._ask_club(
                lambda club: club.keep_up(replace(holds, everywhere=holds.everywhere or _CLUB in self.stuck))
            )
            self._keep_up_all(self._note_changed_games(), holds)
            self._ask_club(lambda club: club.queue_letters())
        self._send()
        self._ask_club(lambda club: club.publish())
        self.done.unsent = self.ledger.waiting()
        return self.done

    def _ask_club(self, work: Callable[[ClubPart], None]) -> None:
        if self.club:
            with self.contained(_CLUB):
                work(self.club)

    def _keep_up_all(self, names: list[str], holds: unread.Holds) -> None:
        for name in names:
            self._keep_up(name, not holds.covers(name) and name not in self.stuck)

    def pause(self, troubled: bool) -> None:
        """Wait between passes; after a failure for the whole time, so that no server is asked too often."""
        if troubled:
            time.sleep(_BETWEEN_PASSES)
        else:
            self.source.wait(_BETWEEN_PASSES)

    @contextmanager
    def contained(self, name: str) -> Iterator[None]:
        """Note a failure in one game, so that it stops no other."""
        try:
            yield
        except sqlite3.Error:
            raise
        except Exception as error:
            self._note_failure(name, error)

    def _note_failure(self, name: str, error: Exception) -> None:
        problem = _as_problem(error, str(self.root / name))
        if name not in self.stuck:
            self.done.problems.append(problem)
        self.stuck.add(name)

    def _find_games(self, everything: bool) -> None:
        """Note the games that have come or gone.

        The folder is listed only when its time says that something came or went.
        """
        changed = self.root.stat().st_mtime_ns
        if everything or self.ledger.mark("listed") != str(changed):
            known = set(self.ledger.folders())
            here = {path.name for path in self.root.iterdir() if not path.name.startswith(".")}
            for name in known - here:
                self._forget(name)
            self.ledger.check_soon(
                name for name in sorted(here - (set() if everything else known)) if self._is_game(name)
            )
            if time.time_ns() - changed > _SETTLED_NS:
                self.ledger.set_mark("listed", str(changed))
        self._note_changed_games()
        for name in self.ledger.due(self.now):
            with self.contained(name):
                self._register(name)

    def _is_game(self, name: str) -> bool:
        return Folder.at(self.root / name).holds_a_game

    def _note_changed_games(self) -> list[str]:
        markers = sorted((self.root / CHANGED_GAMES).iterdir())
        names = [marker.name for marker in markers if self._is_game(marker.name)]
        self.ledger.check_soon(names)
        for marker in markers:
            marker.unlink()
        return names

    def _register(self, name: str) -> None:
        game = Folder.at(self.root / name).terms().id
        if copies := [other for other in self.ledger.folders_of(game) if other != name]:
            raise Refusal(f"it is a copy of the game in {copies[0]}", hint="keep copies in another folder")
        self.ledger.name_game(name, game)

    def _read(self, key: str, data: bytes) -> None:
        try:
            mail = Incoming.parsed(data)
        except Refusal as refusal:
            self._set_aside(key, data, refusal)
            return
        except Exception as error:
            LOG.exception("pbem failed on parsing a mail")
            self._set_aside(key, data, error)
            return
        mail = mail.not_after(self.now)
        if self.club and self._is_for_the_club(self.club, mail, data):
            return
        named = {parcel.game for parcel in mail.parcels} | ({mail.code.game} if mail.code else set())
        named |= {code.game for code in mail.automatic.codes} if mail.automatic else set()
        names = sorted({name for game in named if len(game) >= 12 for name in self.ledger.folders_of(game)})
        if self.stuck & set(names) or (named and not names and self.ledger.unread_folders()):
            return
        handlers = []
        for name in names:
            with self.contained(name):
                handlers.append(
                    handler := MessageHandler(
                        MailGame(self.referee, self.root / name),
                        mail,
                        self.settings.address,
                        self.now,
                        self.last_pass,
                    )
                )
                try:
                    handler.handle()
                except OwnFault as fault:
                    self._set_aside(key, data, fault)
                    return
                except (Refusal, OSError):
                    raise
                except Exception as error:
                    # It would fail again, and keep the game's later mail waiting for good.
                    LOG.exception("pbem failed on a mail")
                    self._set_aside(key, data, error)
                    return
        if not self.stuck & set(names):
            self._answer(mail, handlers)

    def _is_for_the_club(self, club: ClubPart, mail: Incoming, data: bytes) -> bool:
        """Let the club take a mail. If the club cannot work, what may be its mail waits for the next pass."""
        try:
            if not club.takes(mail):
                return False
            self.ledger.answer(mail.id, [], [], self.now)
            self.done.read += 1
        except sqlite3.Error:
            raise
        except (Refusal, OSError) as error:
            if mail.code and self.ledger.folders_of(mail.code.game):
                return False
            self._note_failure(_CLUB, error)
        except Exception as error:
            LOG.exception("pbem failed on a mail to the club")
            self._set_aside(mail.id, data, error)
        return True

    def _set_aside(self, key: str, data: bytes, error: Exception) -> None:
        path = self.root / CHANGED_GAMES.parent / "unreadable" / f"{key}.eml"
        files.write(path, data, private=True)
        self.ledger.answer(key, *self._stop_senders_time(mishaps.Unreadable(key, data)), self.now)
        cause = error if isinstance(error, Refusal) else type(error).__name__
        why = f"this mail could not be dealt with ({cause}), and is set aside"
        self.done.problems.append(
            Refusal(why, hint="if it is a player's, ask them to send it again", where=str(path))
        )

    def _stop_senders_time(self, mail: mishaps.Unreadable) -> tuple[list[Letter], list[str]]:
        """Stop the time of whoever sent an unreadable mail. Return its answers, and whose they are."""
        letters, counted = [], []
        limit = SEAT_LIMIT if mail.codes else UNPROVED_LIMIT
        for name in sorted(
            {name for game in mail.games(self.ledger) for name in self.ledger.folders_of(game)}
        ):
            with self.contained(name):
                game = MailGame(self.referee, self.root / name)
                if game.save is None or game.save.contents.result:
                    continue
                for seat in mail.seats(game):
                    self.ledger.stop_time(game.terms.id, seat, game.addresses[seat], game.number)
                    why = f"a mail {'to' if mail.automatic else 'from'} {game.save.who(seat)} was lost"
                    self.done.problems.append(mishaps.time_stopped(game, seat, why))
                    whom = f"{game.terms.id} {seat} unread {'with' if mail.codes else 'without'} a code"
                    if not mail.automatic and self.ledger.answers_today(whom, self.now) < limit:
                        letters.append(mail.answer(game, seat, self.settings.address, self.now))
                        counted.append(whom)
        return letters, counted

    def _note_contact(self, mail: Incoming, game: MailGame) -> None:
        """Stop a seat's time if this is a bounce of its mail, or start it again if a mail was answered."""
        if mail.automatic:
            self.done.problems += mishaps.bounced(game, mail.automatic, self.ledger)
            return
        seat = game.seat_of(mail.code)
        # An answer to an earlier decision does not show that the player has heard of this one.
        if seat and mail.code and game.save and mail.code.number >= game.save.open_since:
            self.ledger.restart_time(game.terms.id, seat, game.addresses[seat], self.now)

    def _answer(self, mail: Incoming, handlers: list[MessageHandler]) -> None:
        for handler in handlers:
            self._note_contact(mail, handler.game)
        if not any(handler.answers for handler in handlers):
            handlers = handlers + self._by_address(mail)
        letters, counted = [], []
        for handler in handlers:
            for answer in handler.answers:
                whom, limit = allowance(handler, answer)
                allowed = answer.owed or self.ledger.answers_today(whom, self.now) < limit
                letters += [answer.letter] if allowed else []
                counted += [whom] if allowed and not answer.owed else []
                self._note(handler, answer, allowed)
        if not any(handler.answers or handler.recognised for handler in handlers):
            refusals = [refusal for handler in handlers for refusal in handler.seatless_refusals]
            letters, counted = strangers.answer(mail, refusals, self.ledger, self.settings.address, self.now)
            if letters and not self._may_write_to(mail.sender):
                letters = []
        if mail.automatic:
            sender, subject = mail.sender or "a mail system", printable(mail.subject[:100])
            self.done.notes.append(f"{mail.automatic.kind} from {sender} was not answered: {subject}")
        self.ledger.answer(mail.id, letters, counted, self.now)
        self.done.read += 1

    def _may_write_to(self, address: str) -> bool:
        if self.club is None or self.ledger.seats_at(address):
            return True
        with self.contained(_CLUB):
            return self.club.may_write_to(address)
        return False

    def _note(self, handler: MessageHandler, answer: Response, allowed: bool) -> None:
        held_back = "" if allowed else " (not answered: too many today)"
        self.done.notes.append(f"{handler.game.folder.path.name}: {answer.summary}{held_back}")

    def _by_address(self, mail: Incoming) -> list[MessageHandler]:
        """Find the seats of a mail that has no reply code, by its sender.

        A From line proves nothing, so it can only have the seat's own address sent what it may ask for.
        """
        request, handlers = Request.of(mail), []
        if request.command in READ_ONLY_COMMANDS and strangers.may_answer(mail, self.now):
            for game, seat in self.ledger.seats_at(mail.sender):
                for name in self.ledger.folders_of(game):
                    with self.contained(name):
                        handler = MessageHandler(
                            MailGame(self.referee, self.root / name), mail, self.settings.address, self.now
                        )
                        if handler.game.addresses.get(seat) and not handler.game.folder.reveal_file.exists():
                            handler.serve(seat, request)
                            handlers.append(handler)
        return handlers

    def _keep_up(self, name: str, all_mail_read: bool) -> None:
        wake: datetime | None = self.now + SOON
        with self.contained(name):
            self._register(name)
            upkeep = GameUpkeep(
                MailGame(self.referee, self.root / name), self.ledger, self.settings, self.now, all_mail_read
            )
            try:
                wake = upkeep.run()
            except OSError:
                wake = self.now  # The disk may have room again by the next pass.
                raise
            self.done.notes += [f"{name}: {note}" for note in dict.fromkeys(upkeep.notes)]
            self.done.problems += upkeep.problems
            if self.club:
                later, wake = wake, self.now  # Should the club fail, it hears of the game again.
                self.club.note_game(name)
                wake = later
        if self._is_game(name):
            self.ledger.check_at(name, wake)
        else:
            self._forget(name)
        self.done.checked += 1

    def _forget(self, name: str) -> None:
        self._ask_club(lambda club: club.note_game(name))
        self.ledger.forget(name)

    def _send(self) -> None:
        pause = backing_off.SendingPause(
            self.ledger, f"{self.settings.smtp} {self.settings.smtp_login}", self.now
        )
        if pause.is_running:
            self.done.notes.append(
                f"The server refused to send more: mail waits until {pause.until:%H:%M} UTC."
            )
            return
        with closing(sending.sink(self.root, self.settings)) as sink:
            for letter in backing_off.due_letters(self.ledger, self.now):
                try:
                    sink.send(letter)
                except Declined as refusal:
                    self.done.problems.append(refusal)
                    if letter.is_worth_another_try:
                        backing_off.put_off(letter, refusal, self.ledger, self.now)
                        continue
                except Refusal as refusal:
                    if isinstance(refusal, Throttled):
                        pause.begin(refusal, letter)
                    self.done.problems.append(refusal)
                    return
                else:
                    self.done.sent += 1
                    pause.end()
                self.ledger.sent(letter, self.now)


def _as_problem(error: Exception, where: str) -> Refusal:
    if isinstance(error, Refusal):
        return Refusal(error.why, hint=error.hint, where=error.where or where)
    if isinstance(error, OSError):
        log_setback("read or write a game of the mailbox", error)
        return files.explained(error, where)
    LOG.error("pbem failed on a game of the mailbox", exc_info=error)
    return Refusal(
        f"pbem failed on this game ({type(error).__name__})",
        hint="'pbem resolve' on it shows more",
        where=where,
    )
