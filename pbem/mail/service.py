"""One pass of `mail run`: fetch, answer, tend the games that need it, send."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.mail import backing_off, fetching, sending, unread
from pbem.mail.clock import note_time
from pbem.mail.club_part import ClubPart
from pbem.mail.dispatching import Dispatcher
from pbem.mail.game import MailGame
from pbem.mail.ledger import Ledger
from pbem.mail.passes import CLUB, Pass, PassResult
from pbem.mail.server_refusals import Declined, Throttled
from pbem.mail.settings import Settings
from pbem.mail.upkeep import SOON, GameUpkeep
from pbem.saves.folder import CHANGED_GAMES, Folder
from pbem.saves.pace import present
from pbem.sealing.identity import Identity

_BETWEEN_PASSES = 60
#: Some disks keep a folder's time only to two seconds.
_SETTLED_NS = 3 * 10**9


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
        self.current = Pass(self.referee, self.root, self.settings, self.ledger, self.club, now or present())
        self.now, self.done = self.current.now, self.current.done
        dispatcher = Dispatcher(self.current, note_time(self.ledger, self.now, self.done.notes))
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
            dispatcher.read(mail, data)
        self._note_changed_games()
        self._keep_up_all(self.ledger.due(self.now), holds)
        if self.club:
            self._ask_club(
                lambda club: club.keep_up(
                    replace(holds, everywhere=holds.everywhere or CLUB in self.current.stuck)
                )
            )
            self._keep_up_all(self._note_changed_games(), holds)
            self._ask_club(lambda club: club.queue_letters())
        self._send()
        self._ask_club(lambda club: club.publish())
        self.done.unsent = self.ledger.waiting()
        return self.done

    def _ask_club(self, work: Callable[[ClubPart], None]) -> None:
        if self.club:
            with self.current.contained(CLUB):
                work(self.club)

    def _keep_up_all(self, names: list[str], holds: unread.Holds) -> None:
        for name in names:
            self._keep_up(name, not holds.covers(name) and name not in self.current.stuck)

    def pause(self, troubled: bool) -> None:
        """Wait between passes; after a failure for the whole time, so that no server is asked too often."""
        if troubled:
            time.sleep(_BETWEEN_PASSES)
        else:
            self.source.wait(_BETWEEN_PASSES)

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
            with self.current.contained(name):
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

    def _keep_up(self, name: str, all_mail_read: bool) -> None:
        wake: datetime | None = self.now + SOON
        with self.current.contained(name):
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
