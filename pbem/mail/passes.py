"""What the parts of one pass share: the mailbox, the time, and what has been done or has failed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.engine.faults import LOG, log_setback
from pbem.mail.club_part import ClubPart
from pbem.mail.ledger import Ledger
from pbem.mail.settings import Settings
from pbem.saves import files
from pbem.sealing.identity import Identity

#: Stands for the club among the folders that have failed in a pass.
CLUB = "club.yaml"


@dataclass
class PassResult:
    read: int = 0
    sent: int = 0
    unsent: int = 0
    #: How many games were looked at.
    checked: int = 0
    notes: list[str] = field(default_factory=list)
    problems: list[Refusal] = field(default_factory=list)


@dataclass
class Pass:
    referee: Identity
    root: Path
    settings: Settings
    ledger: Ledger
    club: ClubPart | None
    now: datetime
    done: PassResult = field(default_factory=PassResult)
    #: Folders with mail that could not be dealt with. Their later mail waits behind it.
    stuck: set[str] = field(default_factory=set)

    @contextmanager
    def contained(self, name: str) -> Iterator[None]:
        """Note a failure in one game, so that it stops no other."""
        try:
            yield
        except sqlite3.Error:
            raise
        except Exception as error:
            self.note_failure(name, error)

    def note_failure(self, name: str, error: Exception) -> None:
        problem = _as_problem(error, str(self.root / name))
        if name not in self.stuck:
            self.done.problems.append(problem)
        self.stuck.add(name)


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
