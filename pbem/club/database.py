"""What the club's two SQLite files share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.saves.reading import FORMAT
from pbem.saves.versions import UPGRADE

#: How long to wait for another pbem that is writing.
_WAIT_SECONDS = 120


class Database:
    #: The statements that make the tables, and what to do about a damaged file.
    tables: str
    if_damaged: str

    def __init__(self, path: Path | None) -> None:
        """Open a file, or make it. With no path, all is kept in memory."""
        self._where = str(path)
        if path:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        with self._refusing():
            self._db = sqlite3.connect(path or ":memory:", _WAIT_SECONDS, isolation_level=None)
        found = self.one("PRAGMA user_version")
        if found > FORMAT:
            why = f"it is in format {found}; this is pbem {__version__}, which reads format {FORMAT}"
            raise Refusal(why, hint=UPGRADE, where=self._where)
        if not found:
            with self._refusing():
                self._db.executescript(f"BEGIN; {self.tables} PRAGMA user_version = {FORMAT}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            hint = f"check the free space; if it is damaged, {self.if_damaged}"
            raise Refusal(f"it cannot be used: {error}", hint=hint, where=self._where) from error

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._refusing():
            return self._db.execute(statement, values).fetchall()

    def one(self, statement: str, *values: object) -> Any:
        """Return the first value that a statement gives, or None."""
        return next((row[0] for row in self.rows(statement, *values)), None)

    def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(statement, *values)]

    @contextmanager
    def transaction(self, keep: bool = True) -> Iterator[None]:
        """Keep all of a block's changes, or none if it raises. One may stand inside another."""
        is_inner = self._db.in_transaction
        self.rows("SAVEPOINT inner" if is_inner else "BEGIN IMMEDIATE")
        try:
            yield
        except BaseException:
            keep = False
            raise
        finally:
            # SQLite itself rolls back when the disk is full.
            if self._db.in_transaction:
                if not keep:
                    self.rows("ROLLBACK TO inner" if is_inner else "ROLLBACK")
                if keep or is_inner:
                    self.rows("RELEASE inner" if is_inner else "COMMIT")
