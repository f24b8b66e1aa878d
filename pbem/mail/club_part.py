"""What a pass of the mailbox asks of a club, where its folder is one."""

from datetime import datetime
from typing import Protocol

from pbem.mail.incoming import Incoming
from pbem.mail.unread import Holds


class ClubPart(Protocol):
    def begin(self, now: datetime, notes: list[str]) -> None: ...

    def takes(self, mail: Incoming) -> bool:
        """Answer a mail if it is for the club and not for a game, and say whether it was."""

    def may_write_to(self, address: str) -> bool:
        """Count an answer to a stranger against the club's stricter limits, or say that it may not go."""

    def note_game(self, name: str) -> None:
        """Hear that a game may have changed, come or gone."""

    def keep_up(self, holds: Holds) -> None:
        """Open games, run tournaments, and drop what has waited too long."""

    def queue_letters(self) -> None: ...

    def publish(self) -> None: ...
