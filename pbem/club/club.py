"""A club as one pass of the mailbox, or one command of its organiser, works on it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from pbem.club.register import Member, Register
from pbem.club.settings import FILE, ClubSettings, is_club
from pbem.club.summaries import Summaries
from pbem.club.tournaments import Tournament
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.language.words import suggestion
from pbem.mail.settings import Settings
from pbem.saves.pace import present
from pbem.sealing.identity import Identity

DAY = timedelta(days=1)


@dataclass
class Club:
    root: Path
    settings: ClubSettings
    referee: Identity
    #: The mailbox's own.
    address: str
    register: Register
    summaries: Summaries
    now: datetime
    #: What has happened, for the organiser's log.
    notes: list[str] = field(default_factory=list)

    def member_at(self, address: str) -> Member | None:
        member = self.register.at(address)
        return None if member is None or member.has_left else member

    def member(self, name: str) -> Member:
        """Find a member by name, or refuse with the nearest."""
        member = self.register.named(name)
        if member is None or member.has_left:
            names = [member.name for member in self.register.members()]
            hint = suggestion(name, names, text("'members' lists them"))
            raise Refusal(text("no member is called '{name}'", name=name), hint=hint)
        return member

    def tournament(self, name: str) -> Tournament:
        """Find a tournament by name, or refuse with the nearest."""
        if found := self.register.tournament(name.lower()):
            return found
        hint = suggestion(name, self.register.tournament_signatures(), text("'tournaments' lists them"))
        raise Refusal(text("no tournament is called '{name}'", name=name), hint=hint)

    def put_tournament(self, tournament: Tournament) -> None:
        self.register.put_tournament(tournament.signed(self.referee))

    def take_allowance(self, *limits: tuple[str, int, timedelta]) -> bool:
        """Count one more of each thing, unless any has reached its limit within its time."""
        if any(self.register.counted(what, self.now - within) >= most for what, most, within in limits):
            return False
        for what in {what for what, _, _ in limits}:
            self.register.count(what, self.now)
        return True


@contextmanager
def open_club(referee: Identity, root: Path) -> Iterator[Club]:
    if not is_club(root):
        raise Refusal(
            f"this is not a club: it has no {FILE}", hint="'pbem club setup' makes one", where=str(root)
        )
    settings, address = ClubSettings.of(root), Settings.of(root).address
    with closing(Register(root)) as register, closing(Summaries(root)) as summaries:
        if not summaries.token:
            summaries.refresh_all()
        yield Club(root, settings, referee, address, register, summaries, present())
