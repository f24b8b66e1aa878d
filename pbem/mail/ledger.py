"""What the mailbox has done and has still to do, in SQLite. The games themselves are in their saves."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.mail.incoming import identify
from pbem.saves.reading import FORMAT
from pbem.saves.versions import UPGRADE

_TABLES = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS marks (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS games (folder BLOB PRIMARY KEY, id TEXT, wake INTEGER);
CREATE INDEX IF NOT EXISTS games_by_id ON games (id);
CREATE INDEX IF NOT EXISTS games_by_wake ON games (wake);
CREATE TABLE IF NOT EXISTS seats (
    game TEXT, seat TEXT, address TEXT COLLATE NOCASE, PRIMARY KEY (game, seat)
);
CREATE INDEX IF NOT EXISTS seats_by_address ON seats (address);
CREATE TABLE IF NOT EXISTS incoming (id TEXT UNIQUE, data BLOB);
CREATE INDEX IF NOT EXISTS unanswered ON incoming (id) WHERE data IS NOT NULL;
CREATE TABLE IF NOT EXISTS letters (
    serial INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT, seat TEXT, address TEXT, topic TEXT, report INTEGER,
    written INTEGER, tries INTEGER DEFAULT 0, retry INTEGER, sent INTEGER, data BLOB,
    UNIQUE (game, seat, address, topic)
);
CREATE INDEX IF NOT EXISTS unsent ON letters (retry) WHERE sent IS NULL;
CREATE TABLE IF NOT EXISTS answers (whom TEXT, at INTEGER);
CREATE INDEX IF NOT EXISTS answers_by_whom ON answers (whom, at);
CREATE TABLE IF NOT EXISTS stops (
    game TEXT, seat TEXT, address TEXT, save INTEGER, last_letter INTEGER, restarted INTEGER,
    PRIMARY KEY (game, seat, address)
);
CREATE TABLE IF NOT EXISTS receipts (letter INTEGER PRIMARY KEY, text TEXT, answers TEXT);
CREATE TRIGGER IF NOT EXISTS receipt_sent AFTER UPDATE OF data ON letters
    BEGIN DELETE FROM receipts WHERE letter = old.serial; END;
CREATE TRIGGER IF NOT EXISTS receipt_dropped AFTER DELETE ON letters
    BEGIN DELETE FROM receipts WHERE letter = old.serial; END;
"""

#: Stands for the seat in a letter from a club to one of its members.
MEMBER = "member"
#: How often such a letter is offered to a server that refuses it: for about two days.
_TRIES_TO_A_MEMBER = 12
_Statement = tuple[str, tuple[object, ...]]


@dataclass(frozen=True)
class ReceiptText:
    """What a report says in place of a receipt that has not left yet."""

    text: str
    #: The id of the mail that it answers.
    answers: str


@dataclass(frozen=True)
class Letter:
    #: Empty for a stranger.
    game: str
    seat: str
    to: str
    #: One letter is written for each topic, however often it is asked for.
    topic: str
    written: datetime
    data: bytes
    #: The number of the save that it reports.
    report: int | None = None
    serial: int = 0
    tries: int = 0
    receipt: ReceiptText | None = None

    @property
    def is_worth_another_try(self) -> bool:
        return bool(self.game) or (self.seat == MEMBER and self.tries < _TRIES_TO_A_MEMBER)


def _seconds(moment: datetime | None) -> int | None:
    return int(moment.timestamp()) if moment else None


def _name(folder: str) -> bytes:
    """Encode a folder's name, which need not be valid text."""
    return folder.encode(errors="surrogateescape")


class Ledger:
    """The database of the mail that has come, the letters to send, and the games that are served.

    Each method that writes is one transaction. A mail's content is kept only until it is dealt with.
    """

    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)
        self._db = sqlite3.connect(path)
        (found,) = self._db.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            self._db.close()
            why = f"it is in format {found}; this is pbem {__version__}, which reads format {FORMAT}"
            raise Refusal(why, hint=UPGRADE, where=str(path))
        self._db.executescript(_TABLES + ("" if found else f"PRAGMA user_version = {FORMAT};"))

    def close(self) -> None:
        self._db.close()

    def _write(self, *statements: _Statement) -> None:
        with self._db:
            for statement in statements:
                self._db.execute(*statement)

    def _one(self, query: str, *values: object) -> object:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None

    def _folders(self, where: str, *values: object) -> list[str]:
        rows = self._db.execute(f"SELECT folder FROM games WHERE {where}", values)
        return [folder.decode(errors="surrogateescape") for (folder,) in rows]

    def mark(self, name: str) -> str:
        return str(self._one("SELECT value FROM marks WHERE name = ?", name) or "")

    def set_mark(self, name: str, value: str) -> None:
        self._write(("REPLACE INTO marks VALUES (?, ?)", (name, value)))

    def receive(self, data: bytes, mark: str, value: str) -> None:
        """Keep a mail, unless it has come before; and with it, how far its source has been read."""
        self._write(
            ("INSERT OR IGNORE INTO incoming VALUES (?, ?)", (identify(data), data)),
            ("REPLACE INTO marks VALUES (?, ?)", (mark, value)),
        )

    def unanswered(self) -> Iterator[tuple[str, bytes]]:
        query = "SELECT rowid, id FROM incoming INDEXED BY unanswered WHERE data IS NOT NULL"
        for row, mail in sorted(self._db.execute(query)):
            yield mail, self._db.execute("SELECT data FROM incoming WHERE rowid = ?", (row,)).fetchone()[0]

    def answer(self, mail: str, letters: Iterable[Letter], counted: Iterable[str], now: datetime) -> None:
        """Mark a mail as answered, and queue its letters.

        `counted` names those whose allowance of answers these use up.
        """
        self._write(
            ("UPDATE incoming SET data = NULL WHERE id = ?", (mail,)),
            *(statement for letter in letters for statement in self._queueing(letter)),
            *(("INSERT INTO answers VALUES (?, ?)", (whom, _seconds(now))) for whom in counted),
        )

    def answers_today(self, whom: str, now: datetime) -> int:
        query = "SELECT count(*) FROM answers WHERE whom = ? AND at > ?"
        return int(self._db.execute(query, (whom, _seconds(now - timedelta(days=1)))).fetchone()[0])

    def folders(self) -> list[str]:
        return self._folders("1")

    def folders_of(self, game: str) -> list[str]:
        """List the folders of a game, given its id or the beginning of that."""
        return self._folders("id >= ? AND id < ?", game, f"{game}g")

    def unread_folders(self) -> list[str]:
        return self._folders("id IS NULL")

    def due(self, now: datetime) -> list[str]:
        return self._folders("wake <= ? ORDER BY wake", _seconds(now))

    def check_soon(self, folders: Iterable[str]) -> None:
        query = "INSERT INTO games VALUES (?, NULL, 0) ON CONFLICT (folder) DO UPDATE SET wake = 0"
        self._write(*((query, (_name(folder),)) for folder in folders))

    def name_game(self, folder: str, game: str) -> None:
        self._write(("UPDATE games SET id = ? WHERE folder = ? AND id IS NOT ?", (game, _name(folder), game)))

    def check_at(self, folder: str, until: datetime | None) -> None:
        self._write(("UPDATE games SET wake = ? WHERE folder = ?", (_seconds(until), _name(folder))))

    def forget(self, folder: str) -> None:
        self._write(("DELETE FROM games WHERE folder = ?", (_name(folder),)))

    def seat(self, game: str, addresses: Mapping[str, str]) -> None:
        """Record a game's addresses, and drop what waits for one that is no longer its seat's."""
        if dict(self._db.execute("SELECT seat, address FROM seats WHERE game = ?", (game,))) == addresses:
            return
        self._write(
            ("DELETE FROM seats WHERE game = ?", (game,)),
            *(("INSERT INTO seats VALUES (?, ?, ?)", (game, *entry)) for entry in addresses.items()),
            (
                "DELETE FROM letters WHERE game = ?1 AND sent IS NULL "
                "AND (seat, address) NOT IN (SELECT seat, address FROM seats WHERE game = ?1)",
                (game,),
            ),
        )

    def seats_at(self, address: str) -> list[tuple[str, str]]:
        return list(self._db.execute("SELECT game, seat FROM seats WHERE address = ?", (address,)))

    def _queueing(self, letter: Letter) -> Iterator[_Statement]:
        key = (letter.game, letter.seat, letter.to, letter.topic)
        yield (
            "INSERT OR IGNORE INTO letters (game, seat, address, topic, report, written, retry, data) "
            "VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
            (*key, letter.report, _seconds(letter.written), letter.data),
        )
        if letter.receipt:
            yield (
                "INSERT OR IGNORE INTO receipts SELECT serial, ?, ? FROM letters "
                "WHERE (game, seat, address, topic) = (?, ?, ?, ?) AND sent IS NULL",
                (letter.receipt.text, letter.receipt.answers, *key),
            )

    def queue(self, letter: Letter, instead_of: Letter | None = None) -> None:
        dropped = [("DELETE FROM letters WHERE serial = ?", (instead_of.serial,))] if instead_of else []
        self._write(*self._queueing(letter), *dropped)

    def waiting_receipt(self, game: str, seat: str, address: str) -> Letter | None:
        """Return the seat's newest receipt that no server has been offered yet."""
        query = (
            "SELECT serial, topic, written, data, text, answers FROM letters "
            "JOIN receipts ON letter = serial "
            "WHERE (game, seat, address) = (?, ?, ?) AND tries = 0 ORDER BY serial DESC"
        )
        if (row := self._db.execute(query, (game, seat, address)).fetchone()) is None:
            return None
        serial, topic, written, data, *receipt = row
        when = datetime.fromtimestamp(written, UTC)
        return Letter(game, seat, address, topic, when, data, serial=serial, receipt=ReceiptText(*receipt))

    def has(self, game: str, seat: str, address: str, topic: str) -> bool:
        query = "SELECT 1 FROM letters WHERE (game, seat, address, topic) = (?, ?, ?, ?)"
        return bool(self._one(query, game, seat, address, topic))

    def sent_at(self, game: str, seat: str, topic: str) -> datetime | None:
        """Return when the seat was last sent a letter on a topic, at any of its addresses."""
        sent = self._one(
            "SELECT max(sent) FROM letters WHERE game = ? AND seat = ? AND topic = ?", game, seat, topic
        )
        return datetime.fromtimestamp(sent, UTC) if isinstance(sent, int) else None

    def last_report(self, game: str, seat: str, address: str) -> int | None:
        query = "SELECT max(report) FROM letters WHERE (game, seat, address) = (?, ?, ?)"
        number = self._one(query, game, seat, address)
        return number if isinstance(number, int) else None

    def reported(self, game: str, seat: str, address: str, since: int) -> datetime | None:
        """Return when the seat was first sent a report of that save or a later one."""
        query = "SELECT min(sent) FROM letters WHERE (game, seat, address) = (?, ?, ?) AND report >= ?"
        sent = self._one(query, game, seat, address, since)
        return datetime.fromtimestamp(sent, UTC) if isinstance(sent, int) else None

    def delayed_answer(
        self, game: str, seat: str, address: str, since: datetime, by: timedelta, now: datetime
    ) -> datetime | None:
        """Return when the last answer to the seat left, of those since then that waited longer than `by`.

        One that still waits counts as leaving now.
        """
        query = (
            "SELECT max(coalesce(sent, ?1)) FROM letters WHERE (game, seat, address) = (?2, ?3, ?4) "
            "AND topic LIKE 'answer %' AND written >= ?5 AND coalesce(sent, ?1) - written > ?6"
        )
        left = self._one(query, _seconds(now), game, seat, address, _seconds(since), by.total_seconds())
        return datetime.fromtimestamp(left, UTC) if isinstance(left, int) else None

    def stop_time(self, game: str, seat: str, address: str, save: int) -> None:
        """Stop a seat's time for the decision that is open at that save."""
        query = "REPLACE INTO stops SELECT ?, ?, ?, ?, coalesce(max(serial), 0), NULL FROM letters"
        self._write((query, (game, seat, address, save)))

    def restart_time(self, game: str, seat: str, address: str, now: datetime) -> None:
        """Start a seat's time again, if it is stopped."""
        where, key = "(game, seat, address) = (?, ?, ?) AND restarted IS NULL", (game, seat, address)
        if self._one(f"SELECT 1 FROM stops WHERE {where}", *key):
            self._write(
                (f"UPDATE stops SET restarted = ? WHERE {where}", (_seconds(now), *key)),
                ("UPDATE games SET wake = 0 WHERE id = ?", (game,)),
            )

    def stoppage(self, game: str, seat: str, address: str, since: int) -> tuple[bool, datetime | None]:
        """Say whether the seat's time was stopped at that save or a later one, and when it started again."""
        seated, key = "(game, seat, address) = (?, ?, ?)", (game, seat, address, since)
        query = f"SELECT last_letter, restarted FROM stops WHERE {seated} AND save >= ?"
        if (row := self._db.execute(query, key).fetchone()) is None:
            return False, None
        query = f"SELECT min(sent) FROM letters WHERE {seated} AND report >= ? AND serial > ?"
        times = [time for time in (row[1], self._one(query, *key, row[0])) if isinstance(time, int)]
        return True, datetime.fromtimestamp(min(times), UTC) if times else None

    def forget_reports(self, game: str, since: int) -> None:
        """Treat the reports of that save and later ones as never written."""
        self._write(("DELETE FROM letters WHERE game = ? AND report >= ?", (game, since)))

    def reset_future_times(self, now: datetime) -> None:
        """Bring back to the present whatever a clock that ran fast has dated."""
        at = (_seconds(now),)
        self._write(
            ("UPDATE letters SET sent = ?1 WHERE sent > ?1", at),
            ("UPDATE letters SET retry = ?1 WHERE retry > ?1", at),
            ("UPDATE stops SET restarted = ?1 WHERE restarted > ?1", at),
            ("DELETE FROM answers WHERE at > ?1", at),
        )

    def unsent(self, now: datetime) -> Iterator[Letter]:
        due = "SELECT serial FROM letters INDEXED BY unsent WHERE sent IS NULL AND retry <= ?"
        query = (
            "SELECT game, seat, address, topic, written, data, report, tries FROM letters WHERE serial = ?"
        )
        for (serial,) in sorted(self._db.execute(due, (_seconds(now),))):
            game, seat, to, topic, written, data, report, tries = self._db.execute(
                query, (serial,)
            ).fetchone()
            yield Letter(
                game, seat, to, topic, datetime.fromtimestamp(written, UTC), data, report, serial, tries
            )

    def waiting(self) -> int:
        return int(
            self._db.execute("SELECT count(*) FROM letters INDEXED BY unsent WHERE sent IS NULL").fetchone()[
                0
            ]
        )

    def sent(self, letter: Letter, now: datetime) -> None:
        self._write(
            ("UPDATE letters SET sent = ?, data = NULL WHERE serial = ?", (_seconds(now), letter.serial))
        )

    def put_off(self, letter: Letter, until: datetime) -> None:
        query = "UPDATE letters SET tries = tries + 1, retry = ? WHERE serial = ?"
        self._write((query, (_seconds(until), letter.serial)))
