"""The board on a static host, where this Python runs in the page: saves, mails' links, keys and practice."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from pbem import games
from pbem.board import requests as ask
from pbem.board.answering import Answerer
from pbem.board.builds import Builds
from pbem.board.calls import Board, Opened, in_order
from pbem.board.links import Link
from pbem.board.maps import Plain
from pbem.board.replying import ReplyBoard, link_in
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import Text, printable, text
from pbem.orders.lines import as_text
from pbem.orders.statements import LANGUAGES
from pbem.player import backup
from pbem.player.memory import Memory
from pbem.saves import files
from pbem.saves.folder import Folder, parse_save
from pbem.saves.home import Home
from pbem.saves.reading import MAX_FILE, about
from pbem.sealing.identity import Identity, fingerprint

if TYPE_CHECKING:
    from pbem.table.board_play import LocalBoard

#: So many saves are fetched from a club's site to close a gap in the chain.
_MOST_SKIPPED = 30
#: A game against the bot is found by an empty file, named for its id.
_ID_FILE = "?" * 32


class HostedBoard(Board):
    """All that it keeps is under `root`. Make another when something else has changed that."""

    def __init__(self, root: str | Path, builds: str = "{}", running: str = "") -> None:
        super().__init__(Home(Path(root, "home")))
        self._root, self._replies = Path(root), ReplyBoard(self.home)
        with tolerated("read the list of builds", msgspec.DecodeError):
            self.builds = self._replies.builds = replace(
                msgspec.json.decode(builds, type=Builds), running=running
            )
        self._practice: dict[str, LocalBoard] = {}

    def answer_text(self, call: str) -> str:
        return self.answer(call.encode()).decode()

    def _holder(self, request: ask.AtSave) -> Answerer | None:
        """Return the board that has this game, unless it is played by saves."""
        for note in self._root.glob(f"practice/*/{request.game}"):
            return self._practice_board(note.parent)
        return self._replies if self._replies.holds(request) else None

    def _answer(self, request: ask.Request) -> Plain:
        if isinstance(request, ask.AtSave) and (other := self._holder(request)):
            try:
                return other._answer(request)
            finally:
                self._game_folder = other._game_folder
        if isinstance(request, ask.Follow):
            return self._replies.take(Link.read(request.report))
        if isinstance(request, ask.Skipped):
            return self._skipped(request)
        if isinstance(request, ask.Play):
            return self._play(request)
        if isinstance(request, ask.Key):
            return self._key(request)
        return super()._answer(request)

    def games(self, request: ask.Games) -> Plain:
        listed, identity = super().games(request), self.home.identity()
        return listed | {
            "games": in_order([*listed["games"], *self._replies.entries()]),
            "begun": sorted(path.name for path in self._root.glob("practice/*")),
            "key": identity and fingerprint(identity.key),
        }

    def take(self, request: ask.Take) -> Plain:
        if len(request.data) <= MAX_FILE:
            with about(request.source):
                if backup.is_backup(page := as_text(request.data)):
                    return {"key": fingerprint(backup.restore(self.home, page).key)}
                if link := link_in(request.data):
                    return self._replies.take(link)
        if request.join and self.home.identity() is None:
            return {"needs_key": True}
        taken = super().take(request)
        if (where := taken.get("open")) and where["seat"] is None:
            return {"open": self._replies.where(where["game"], where["number"]) or where}
        return taken

    def _skipped(self, request: ask.Skipped) -> Plain:
        """List the saves between the last that the player has seen and this one, which is not yet taken."""
        save = parse_save(Path(printable(request.name)), request.data)
        last = max(
            (seen for seen in Memory(self.home, save.terms.id).seen if seen < save.number),
            default=save.number,
        )
        skipped = range(last + 1, save.number)
        return {"skipped": list(skipped) if len(skipped) <= _MOST_SKIPPED else []}

    def warnings(self, opened: Opened) -> list[Text]:
        if opened.player or not opened.save.contents.waiting_for:
            return super().warnings(opened)
        advice = [text("This is what the public sees.")]
        if self.home.identity() is None:
            advice.append(text("If you play with a key, go to your games and open its backup."))
        if any(seat.plain for seat in opened.save.contents.seats.values()):
            advice.append(
                text(
                    "If you play by plain reply, open the mail's link, or its attachment that ends in .board."
                )
            )
        return advice

    def _key(self, request: ask.Key) -> Plain:
        """Give a backup, or forget everything. A new key is kept only once its backup has been opened."""
        if request.forget:
            shutil.rmtree(self.home.path, ignore_errors=True)
            self._opened = None
            return {}
        identity = self.home.identity() or Identity()
        name = f"pbem-key-{fingerprint(identity.key)[:9]}.txt"
        return {"name": name, "file": backup.backup(self.home, identity)}

    def _folder(self, title: str) -> Path:
        return self._root / "practice" / games.find(title).name

    def _play(self, request: ask.Play) -> Plain:
        """Carry on an unfinished game against the bot, or begin one. It has a key of its own."""
        from pbem.table.play import sit_down

        folder = self._folder(request.title)
        is_kept = not request.afresh and any(folder.glob(_ID_FILE))
        newest = Folder.at(folder / "game").newest() if is_kept else None
        if newest is None or newest.contents.result:
            self._practice.pop(folder.name, None)
            shutil.rmtree(folder, ignore_errors=True)
            language = request.language if request.language in LANGUAGES else "en"
            try:
                sit_down(
                    Home(folder / "home"), request.title, folder / "game", request.seat, False, {}, language
                )
            except Refusal:
                shutil.rmtree(folder, ignore_errors=True)
                raise
            files.write(folder / Folder.at(folder / "game").terms().id, "")
        return {"open": self._practice_board(folder).start}

    def _practice_board(self, folder: Path) -> "LocalBoard":
        from pbem.referee.publishing import Layout
        from pbem.table.board_play import LocalBoard

        if folder.name not in self._practice:
            board = LocalBoard(Home(folder / "home"), folder / "game", Layout(reports=False), self.builds)
            self._practice[folder.name] = board
        return self._practice[folder.name]
