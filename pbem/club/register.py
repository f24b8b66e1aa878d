"""The club's own data: members, open challenges, the games that it opened, tournaments, and mail to send."""

from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from pbem.club.database import Database
from pbem.club.proposals import Proposal
from pbem.club.settings import OWN
from pbem.club.tournaments import Tournament
from pbem.engine.plain import decoded
from pbem.language.words import folded

FILE = Path(OWN, "register.sqlite")
#: The longest time over which anything is counted.
LONGEST_COUNT = timedelta(days=30)
#: What the club has still to do for a game: open it, see that it is joined, put it away, or nothing.
Stage = Literal["planned", "joining", "given up", "settled"]
_T = TypeVar("_T")


class Member(Struct, frozen=True):
    #: Standings go by it, so it never changes, and stays taken when its member leaves.
    name: str
    address: str
    has_key: bool = False
    language: str = "en"
    has_left: bool = False


class Challenge(Struct):
    """A game that waits for its players: those who were named, and anybody for its open seats."""

    number: int
    proposal: Proposal
    closes: datetime
    #: The names of those who are in, the challenger first.
    seated: list[str]
    #: For each address that has been asked and has not answered, how the challenger named it.
    asked: dict[str, str] = {}
    open_seats: int = 0


class ClubGame(Struct, frozen=True):
    """A game that the club has opened, or is about to."""

    name: str
    id: str
    proposal: Proposal
    #: In the order of the proposal's seats.
    players: list[str]
    tournament: str = ""


class Topic(Struct, frozen=True):
    """What the code at the top of a club's mail stands for."""

    serial: int
    address: str
    #: The number of the challenge that the mail was about, or 0.
    challenge: int
    #: The commands that the mail asked to have confirmed, until they are.
    commands: str | None
    made: int


def seconds(moment: datetime | None) -> int | None:
    return int(moment.timestamp()) if moment else None


def name_key(name: str) -> str:
    """Return what is the same for all names that a reader could take for one another."""
    return "".join(filter(str.isalnum, folded(name)))


class Register(Database):
    if_damaged = "put it back from a backup, with 'pbem club restore'"
    tables = """
    CREATE TABLE IF NOT EXISTS members (key TEXT PRIMARY KEY, address TEXT UNIQUE COLLATE NOCASE, data BLOB);
    CREATE TABLE IF NOT EXISTS decided (address TEXT PRIMARY KEY COLLATE NOCASE, welcome INTEGER);
    CREATE TABLE IF NOT EXISTS stopped (mailbox TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS counts (what TEXT, at INTEGER);
    CREATE INDEX IF NOT EXISTS counts_by_what ON counts (what, at);
    CREATE TABLE IF NOT EXISTS topics (
        serial INTEGER PRIMARY KEY, address TEXT COLLATE NOCASE, challenge INTEGER, commands TEXT,
        made INTEGER
    );
    CREATE INDEX IF NOT EXISTS topics_by_address ON topics (address, challenge, made);
    CREATE TABLE IF NOT EXISTS challenges (
        number INTEGER PRIMARY KEY AUTOINCREMENT, closes INTEGER, data BLOB
    );
    CREATE INDEX IF NOT EXISTS challenges_by_date ON challenges (closes);
    CREATE TABLE IF NOT EXISTS games (name TEXT PRIMARY KEY, stage TEXT, wake INTEGER, data BLOB);
    CREATE INDEX IF NOT EXISTS games_by_wake ON games (wake);
    CREATE TABLE IF NOT EXISTS watchers (game TEXT, member TEXT, seen INTEGER, PRIMARY KEY (game, member));
    CREATE TABLE IF NOT EXISTS tournaments (name TEXT PRIMARY KEY, wake INTEGER, signature TEXT, data BLOB);
    CREATE TABLE IF NOT EXISTS outbox (topic TEXT UNIQUE, address TEXT, to_member INTEGER, data BLOB);
    CREATE TABLE IF NOT EXISTS answered (mail TEXT PRIMARY KEY);
    """

    def __init__(self, root: Path) -> None:
        super().__init__(root / FILE)

    def _all(self, kind: type[_T], table_and_clause: str, *values: object) -> list[_T]:
        return [decoded(data, kind) for data in self.column(f"SELECT data FROM {table_and_clause}", *values)]

    def _first(self, kind: type[_T], table_and_clause: str, *values: object) -> _T | None:
        return next(iter(self._all(kind, table_and_clause, *values)), None)

    def members(self) -> list[Member]:
        return [member for member in self._all(Member, "members ORDER BY key") if not member.has_left]

    def named(self, name: str) -> Member | None:
        """Find who has a name, even if they have left."""
        return self._first(Member, "members WHERE key = ?", name_key(name))

    def at(self, address: str) -> Member | None:
        """Find who has an address, even if they have left."""
        return self._first(Member, "members WHERE address = ?", address)

    def put_member(self, member: Member) -> None:
        data = msgspec.json.encode(member)
        self.rows("REPLACE INTO members VALUES (?, ?, ?)", name_key(member.name), member.address, data)

    def welcome(self, address: str) -> bool | None:
        """Return whether the organiser has invited an address, or removed its member; None if neither."""
        welcome = self.one("SELECT welcome FROM decided WHERE address = ?", address)
        return None if welcome is None else bool(welcome)

    def set_welcome(self, address: str, welcome: bool) -> None:
        self.rows("REPLACE INTO decided VALUES (?, ?)", address, welcome)

    def is_stopped(self, mailbox: str) -> bool:
        return bool(self.one("SELECT 1 FROM stopped WHERE mailbox = ?", mailbox))

    def stop(self, mailbox: str) -> None:
        self.rows("REPLACE INTO stopped VALUES (?)", mailbox)

    def counted(self, what: str, since: datetime) -> int:
        return int(self.one("SELECT count(*) FROM counts WHERE what = ? AND at > ?", what, seconds(since)))

    def count(self, what: str, now: datetime) -> None:
        self.rows("DELETE FROM counts WHERE what = ? AND at < ?", what, seconds(now - LONGEST_COUNT))
        self.rows("INSERT INTO counts VALUES (?, ?)", what, seconds(now))

    def topic(self, serial: int) -> Topic | None:
        return next((Topic(*row) for row in self.rows("SELECT * FROM topics WHERE serial = ?", serial)), None)

    def lasting_topic(self, address: str, challenge: int) -> Topic:
        """Return the one topic of all mail to an address about a challenge, or about nothing."""
        clause = "address = ? AND challenge = ? AND made = 0"
        for row in self.rows(f"SELECT * FROM topics WHERE {clause}", address, challenge):
            return Topic(*row)
        return self._add_topic(address, challenge, None, 0)

    def topic_to_confirm(self, address: str, commands: str, now: datetime) -> Topic:
        return self._add_topic(address, 0, commands, int(now.timestamp()))

    def _add_topic(self, *values: object) -> Topic:
        return Topic(*self.rows("INSERT INTO topics VALUES (NULL, ?, ?, ?, ?) RETURNING *", *values)[0])

    def forget_commands(self, topic: Topic) -> None:
        self.rows("UPDATE topics SET commands = NULL WHERE serial = ?", topic.serial)

    def challenges(self) -> list[Challenge]:
        return self._all(Challenge, "challenges ORDER BY number")

    def challenge(self, number: int) -> Challenge | None:
        return self._first(Challenge, "challenges WHERE number = ?", number)

    def challenges_closed(self, now: datetime) -> list[Challenge]:
        return self._all(Challenge, "challenges WHERE closes < ?", seconds(now))

    def next_challenge_number(self) -> int:
        return int(self.one("SELECT seq FROM sqlite_sequence WHERE name = 'challenges'") or 0) + 1

    def put_challenge(self, challenge: Challenge) -> None:
        data = msgspec.json.encode(challenge)
        self.rows(
            "REPLACE INTO challenges VALUES (?, ?, ?)", challenge.number, seconds(challenge.closes), data
        )

    def drop_challenge(self, challenge: Challenge) -> None:
        self.rows("DELETE FROM challenges WHERE number = ?", challenge.number)

    def game(self, name: str) -> ClubGame | None:
        return self._first(ClubGame, "games WHERE name = ?", name)

    def stage(self, name: str) -> Stage:
        stage: Stage = self.one("SELECT stage FROM games WHERE name = ?", name)
        return stage

    def plan_game(self, game: ClubGame) -> None:
        self.rows("INSERT INTO games VALUES (?, 'planned', 0, ?)", game.name, msgspec.json.encode(game))

    def games_due(self, stage: Stage, now: datetime) -> list[ClubGame]:
        return self._all(ClubGame, "games WHERE wake <= ? AND stage = ?", seconds(now), stage)

    def set_stage(self, name: str, stage: Stage, wake: datetime | None) -> None:
        self.rows("UPDATE games SET stage = ?, wake = ? WHERE name = ?", stage, seconds(wake), name)

    def watchers(self, game: str) -> dict[str, int]:
        """Return for each member who watches a game the number of the last save that they were sent."""
        return dict(self.rows("SELECT member, seen FROM watchers WHERE game = ?", game))

    def watched_by(self, member: str) -> list[str]:
        return self.column("SELECT game FROM watchers WHERE member = ? ORDER BY game", member)

    def watch(self, game: str, member: str, seen: int) -> None:
        self.rows("REPLACE INTO watchers VALUES (?, ?, ?)", game, member, seen)

    def unwatch(self, game: str, member: str) -> None:
        self.rows("DELETE FROM watchers WHERE game = ? AND member = ?", game, member)

    def tournament_signatures(self) -> dict[str, str]:
        return dict(self.rows("SELECT name, signature FROM tournaments ORDER BY name"))

    def tournament_document(self, name: str) -> dict[str, Any] | None:
        return self._first(dict[str, Any], "tournaments WHERE name = ?", name)

    def tournament(self, name: str) -> Tournament | None:
        document = self.tournament_document(name)
        return msgspec.convert(document["tournament"], Tournament) if document else None

    def tournaments(self) -> list[Tournament]:
        return list(filter(None, map(self.tournament, self.tournament_signatures())))

    def tournaments_due(self, now: datetime) -> list[str]:
        return self.column("SELECT name FROM tournaments WHERE wake <= ?", seconds(now))

    def put_tournament(self, document: dict[str, Any]) -> None:
        """Keep a signed record, and have the next pass look at it."""
        name, data = document["tournament"]["name"], msgspec.json.encode(document)
        self.rows("REPLACE INTO tournaments VALUES (?, 0, ?, ?)", name, document["signature"], data)

    def wake_tournament(self, name: str, when: datetime | None) -> None:
        self.rows("UPDATE tournaments SET wake = ? WHERE name = ?", seconds(when), name)

    def post(self, topic: str, address: str, to_member: bool, data: bytes) -> None:
        self.rows("INSERT INTO outbox VALUES (?, ?, ?, ?)", topic, address, to_member, data)

    def posted(self) -> list[tuple[str, str, int, bytes]]:
        return self.rows("SELECT * FROM outbox ORDER BY rowid")

    def drop_posted(self, topic: str) -> None:
        self.rows("DELETE FROM outbox WHERE topic = ?", topic)

    def is_answered(self, mail: str) -> bool:
        return bool(self.one("SELECT 1 FROM answered WHERE mail = ?", mail))

    def note_answered(self, mail: str) -> None:
        self.rows("INSERT INTO answered VALUES (?)", mail)
