"""One game as the mailbox sees it: its newest save, its addresses and its reply codes."""

import hmac
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.mail.codes import Code
from pbem.referee import succession
from pbem.referee.judging import Opened
from pbem.referee.run import referee_of
from pbem.saves.addresses import is_address
from pbem.saves.folder import RESTORE, Folder
from pbem.saves.reading import about
from pbem.saves.terms import RefereeKeys
from pbem.sealing.identity import Identity


class MailGame:
    """A game as it stands now, with its addresses. Make another after anything that may have made a save."""

    def __init__(self, identity: Identity | None, path: Path) -> None:
        self.folder = Folder.at(path)
        self.referee, self.terms = referee_of(self.folder, identity)
        self.keys = RefereeKeys.of(self.referee, self.terms.id)
        with self.folder.locked():
            self.save = self.folder.newest()
            addresses = succession.current_addresses(self.folder, self.save)
        self.players = (self.save or self.terms).players
        self.successors = addresses.successors
        self.addresses = {
            seat: addresses.seats[seat]
            for seat, player in self.players.items()
            if not player.bot and is_address(addresses.seats.get(seat, ""))
        }
        self._opened: dict[int, Opened] = {}

    def again(self) -> "MailGame":
        return MailGame(self.referee, self.folder.path)

    @property
    def number(self) -> int:
        return self.save.number if self.save else 0

    def opened(self, number: int) -> Opened:
        if self.save is None or number > self.number:
            why = f"a mail answers save {number}, which is not here"
            raise Refusal(why, hint="restore the game's missing saves", where=str(self.folder.path))
        if number not in self._opened:
            with about(str(self.folder.save_file(number)), RESTORE):
                save = self.save if number == self.number else self.folder.read(number)
                self._opened[number] = Opened.of(save, self.keys)
        return self._opened[number]

    @property
    def newest(self) -> Opened:
        return self.opened(self.number)

    def language(self, seat: str) -> str:
        return self.newest.record.accounts[seat].stored.language if self.save else "en"

    def joined_as(self, seat: str) -> str:
        """Return the name from which a seat's key and codes follow. A draw of sides changes neither."""
        return self.save.joined_as(seat) if self.save else seat

    def seat_for(self, joined_as: str) -> str:
        return self.save.seat_for(joined_as) if self.save else joined_as

    def plain_reply_key(self, seat: str) -> Identity:
        return succession.plain_reply_key(
            self.referee, self.terms, self.joined_as(seat), succession.handovers_of(self.save, seat)
        )

    def code(self, seat: str, number: int) -> Code:
        handovers = succession.handovers_of(self.save, seat)
        return Code.of(
            self.referee, self.terms, self.joined_as(seat), handovers, self.addresses[seat], number
        )

    def seat_of(self, code: Code | None) -> str | None:
        for seat in self.addresses:
            if code and hmac.compare_digest(str(code), str(self.code(seat, code.number))):
                return seat
        return None

    def in_clear(self, seat: str) -> bool:
        """Say whether the seat's secrets may be mailed as they are. Without a key there is no other way."""
        return self.players[seat].plain or not self.terms.blind
