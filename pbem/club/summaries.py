"""Where each game of a folder stands in public. It is kept, so that only changed games are read."""

import os
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from pbem import games
from pbem.club.database import Database
from pbem.club.settings import OWN
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.game import Result
from pbem.engine.plain import decoded
from pbem.engine.text import Text, text
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.reading import about
from pbem.saves.record import dossier
from pbem.saves.save import Save
from pbem.saves.versions import refusing_bad_contents

#: It is told how many games have been read, and of how many.
Progress = Callable[[int, int], None]


class GameSummary(Struct, frozen=True):
    #: Of its folder.
    name: str
    id: str
    game: str
    referee: str
    #: The name at each seat today; and of each person who began, to whom the result belongs.
    players: dict[str, str]
    began: dict[str, str]
    waiting_for: list[str]
    #: None until it begins.
    number: int | None = None
    turns: int = 0
    score: Text | None = None
    deadline: datetime | None = None
    #: The deadline in words, with its time zone.
    due: str = ""
    #: When the newest save was made, if the game has a clock.
    moved: datetime | None = None
    result: Result | None = None
    #: Those whose missed deadline ended it.
    no_shows: list[str] = []
    #: Two people played it against each other from start to end.
    rated: bool = False
    revealed: bool = False

    @classmethod
    def of(cls, path: Path) -> "GameSummary":
        if not path.name.isprintable():
            raise Refusal("its name cannot be shown", hint="rename the folder", where=ascii(str(path)))
        folder = Folder.at(path)
        terms, save = folder.terms(), folder.newest()
        names = {seat: player.name for seat, player in (save or terms).players.items()}
        first = folder.read(0) if save and save.contents.handovers else save or terms
        began = {seat: player.name for seat, player in first.players.items() if not player.bot}
        summary = cls(
            path.name, terms.id, terms.game, terms.referee, names, began, folder.waiting_for(terms, save)
        )
        if save is None:
            return summary
        with about(str(path)), refusing_bad_contents(save.contents.pbem):
            return summary._at(save, folder)

    def _at(self, save: Save, folder: Folder) -> "GameSummary":
        contents, title = save.contents, games.find(self.game)
        clock, ruling = contents.clock, contents.ruling
        is_forfeit = contents.result and ruling and ruling.missed and ruling.kind != "move"
        return msgspec.structs.replace(
            self,
            number=save.number,
            turns=contents.turns,
            score=title.narrator().score(dossier(save).view),
            deadline=clock.due if clock and save.deadline else None,
            due=save.deadline,
            moved=clock.made if clock else None,
            result=contents.result,
            no_shows=[self.players[seat] for seat in ruling.seats or self.began]
            if ruling and is_forfeit
            else [],
            rated=self.began == self.players and len({*self.began.values()}) == 2 and not title.cooperative,
            revealed=folder.reveal_file.exists(),
        )

    @property
    def heading(self) -> str:
        return games.find(self.game).heading

    @property
    def winners(self) -> list[str]:
        seats = self.result.winners if self.result else []
        return [self.began.get(seat, self.players[seat]) for seat in seats]

    @property
    def awaited(self) -> list[str]:
        return [self.players[seat] for seat in self.waiting_for]

    @property
    def seating(self) -> list[str]:
        """List the players, with their seats once those are settled."""
        if self.number is None:
            return list(self.players.values())
        return [f"{name} ({seat})" for seat, name in self.players.items()]

    @property
    def state(self) -> Text:
        """Say who has won, or who is waited for and until when."""
        if self.result:
            if self.winners:
                return text("The game is over: won by {players}.", players=self.winners)
            return text("The game is over, and nobody has won.")
        if not self.awaited:
            return text("Waiting for the referee.")
        if self.number is None:
            return text("Waiting for {players} to join.", players=self.awaited)
        if self.due:
            return text("Waiting for {players} until {when}.", players=self.awaited, when=self.due)
        return text("Waiting for {players}.", players=self.awaited)


def game_folders(root: Path) -> list[Path]:
    return sorted(path for path in root.iterdir() if Folder.at(path).holds_a_game)


def _stamp(game: Path) -> str:
    """Return what changes whenever a game's summary may. A folder's time moves when a file is put into it."""
    stamps = []
    # Without `Path`, whose making would take longer than the looking, in a club of a thousand games.
    for part in ("", "/saves", "/inbox"):
        with suppress(FileNotFoundError, NotADirectoryError):
            stat = os.stat(f"{game}{part}")  # noqa: PTH116
            stamps.append(f"{stat.st_ino}:{stat.st_mtime_ns}")
    return " ".join(stamps)


class Summaries(Database):
    """Every change gets the next revision, so that a site can ask what has changed since it was written."""

    if_damaged = "delete it: it is made again from the games"
    tables = """
    CREATE TABLE IF NOT EXISTS games (
        serial INTEGER PRIMARY KEY, name TEXT UNIQUE, stamp TEXT, summary BLOB, running INTEGER,
        revision INTEGER, result_revision INTEGER
    );
    CREATE INDEX IF NOT EXISTS games_by_revision ON games (revision);
    CREATE INDEX IF NOT EXISTS games_by_result ON games (result_revision);
    CREATE INDEX IF NOT EXISTS running_games ON games (running, revision);
    CREATE TABLE IF NOT EXISTS players (player TEXT, game TEXT, PRIMARY KEY (player, game));
    CREATE INDEX IF NOT EXISTS players_by_game ON players (game);
    CREATE TABLE IF NOT EXISTS origin (token TEXT);
    """

    def __init__(self, root: Path, on_disk: bool = True) -> None:
        super().__init__(root / OWN / "summaries.sqlite" if on_disk else None)
        self._root = root

    @property
    def token(self) -> str:
        """Tell this file from one that was made again. It is empty until every game has been read once."""
        return str(self.one("SELECT token FROM origin") or "")

    @property
    def revision(self) -> int:
        return int(self.one("SELECT max(revision) FROM games") or 0)

    def refresh(self, name: str) -> GameSummary | None:
        """Read a game again. None says that it is not there."""
        path = self._root / name
        stamp = _stamp(path)
        summary = GameSummary.of(path) if Folder.at(path).holds_a_game else None
        with self.transaction():
            before = self.get(name)
            if summary == before:
                self.rows("UPDATE games SET stamp = ? WHERE name = ?", stamp, name)
            else:
                self._store(name, stamp, summary, before)
        return summary

    def catch_up(self, names: Iterable[str]) -> None:
        """Read games again. One that is damaged stays as it was last read; the mailbox reports it."""
        for name in names:
            with tolerated("read a game of the club", Refusal, OSError):
                self.refresh(name)

    def _store(self, name: str, stamp: str, summary: GameSummary | None, before: GameSummary | None) -> None:
        revision, is_of_a_result = self.revision + 1, any(one and one.result for one in (summary, before))
        self.rows("INSERT OR IGNORE INTO games (name) VALUES (?)", name)
        self.rows(
            "UPDATE games SET stamp = ?, summary = ?, running = ?, revision = ?, "
            "result_revision = coalesce(?, result_revision) WHERE name = ?",
            stamp,
            summary and msgspec.json.encode(summary),
            summary and summary.result is None,
            revision,
            revision if is_of_a_result else None,
            name,
        )
        self.rows("DELETE FROM players WHERE game = ?", name)
        for player in {*summary.players.values()} if summary else ():
            self.rows("INSERT INTO players VALUES (?, ?)", player, name)

    def refresh_all(self, progress: Progress | None = None) -> list[Refusal]:
        """Read the games whose folders have changed. Return what is wrong with those that cannot be read."""
        known = dict(self.rows("SELECT name, stamp FROM games WHERE summary NOTNULL"))
        entries = {path.name: path for path in self._root.iterdir()}
        changed = [
            name for name, stamp in known.items() if name not in entries or _stamp(entries[name]) != stamp
        ]
        changed += sorted(name for name in entries.keys() - known if Folder.at(entries[name]).holds_a_game)
        problems = []
        for count, name in enumerate(changed, start=1):
            try:
                self.refresh(name)
            except Refusal as refusal:
                problems.append(refusal)
            except OSError as error:
                problems.append(files.explained(error, str(self._root / name)))
            if progress:
                progress(count, len(changed))
        if not self.token:
            self.rows("INSERT INTO origin VALUES (?)", secrets.token_hex(8))
        return problems

    def _where_is(self, clause: str, *values: object) -> list[GameSummary]:
        found = self.column(f"SELECT summary FROM games WHERE summary NOTNULL AND {clause}", *values)
        return [decoded(summary, GameSummary) for summary in found]

    def get(self, name: str) -> GameSummary | None:
        return next(iter(self._where_is("name = ?", name)), None)

    def every(self) -> list[GameSummary]:
        return self._where_is("1 ORDER BY name")

    def finished(self) -> list[GameSummary]:
        return self._where_is("running = 0")

    def latest(self, running: bool, most: int) -> list[GameSummary]:
        return self._where_is("running = ? ORDER BY revision DESC LIMIT ?", running, most)

    def of_player(self, player: str) -> list[GameSummary]:
        """List a player's games, the last to change first."""
        return self._where_is(
            "name IN (SELECT game FROM players WHERE player = ?) ORDER BY revision DESC", player
        )

    def numbered(self, serials: range) -> list[GameSummary]:
        return self._where_is("serial >= ? AND serial < ? ORDER BY serial", serials.start, serials.stop)

    @property
    def last_serial(self) -> int:
        return int(self.one("SELECT max(serial) FROM games") or 0)

    def count_running(self) -> int:
        return int(self.one("SELECT count(*) FROM games WHERE running = 1"))

    def changed_since(self, revision: int) -> Iterable[tuple[int, str]]:
        """List the serial and the name of each game that has changed, come or gone."""
        return self.rows("SELECT serial, name FROM games WHERE revision > ?", revision)

    def results_changed_since(self, revision: int) -> bool:
        return bool(self.one("SELECT 1 FROM games WHERE result_revision > ? LIMIT 1", revision))
