"""What one run of the referee works with, and what it reports."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from typing import Any

from msgspec.structs import replace

from pbem.engine.errors import Refusal
from pbem.orders.checking import Review
from pbem.referee import succession
from pbem.referee.judging import Opened
from pbem.referee.publishing import Layout
from pbem.referee.talk import Talk
from pbem.saves.folder import RESTORE, Folder
from pbem.saves.reading import Parcel, about
from pbem.saves.ruling import Ruling
from pbem.saves.save import Save
from pbem.saves.submission import Submission
from pbem.saves.terms import RefereeKeys, Terms
from pbem.sealing.identity import Identity, fingerprint


@dataclass
class ParcelResult:
    """What became of one sealed block."""

    parcel: Parcel
    #: Known only once a signature or an invitation has proved it.
    seat: str | None = None
    submission: Submission | None = None
    review: Review | None = None
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Resolution:
    """What a run of `resolve` has done."""

    terms: Terms
    #: The newest save; None until everybody has joined.
    save: Save | None
    advanced: bool = False
    waiting_for: list[str] = field(default_factory=list)
    #: What became of each file that was not refused. These give no secret away.
    notes: list[str] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    results: list[ParcelResult] = field(default_factory=list)
    #: A save that this run made for a ruling.
    ruled: Save | None = None
    #: The messages that wait for a save; and for the referee, how to pass on those that have just come.
    talk: list[Talk] = field(default_factory=list)
    to_pass_on: list[str] = field(default_factory=list)
    #: What the players offered, answered or announced in this run's saves, as the public is told it.
    consents: list[dict[str, Any]] = field(default_factory=list)
    #: The referee's ruling has yet to be made, because the players' consents had come before it.
    ruling_put_off: bool = False

    def who(self, seat: str) -> str:
        return (self.save or self.terms).who(seat)


def referee_of(folder: Folder, identity: Identity | None) -> tuple[Identity, Terms]:
    terms = folder.terms()
    if identity is None or identity.key != terms.referee:
        raise Refusal(
            f"this game belongs to another referee, whose key is {fingerprint(terms.referee)}",
            hint="set PBEM_HOME to the folder that holds the referee's identity.key",
            where=str(folder.path),
        )
    return identity, terms


class ResolveRun:
    """A game as one run finds it under the lock."""

    def __init__(
        self, referee: Identity, folder: Folder, terms: Terms, layout: Layout, now: datetime
    ) -> None:
        self.now = now
        self.referee, self.folder, self.terms, self.layout = referee, folder, terms, layout
        self.keys = RefereeKeys.of(referee, terms.id)
        save = folder.newest()
        self.newest = self.open(save) if save else None
        self.earlier = cache(lambda number: self.open(folder.read(number)))
        #: The saves of a run that was cut short. To its user, this run is that one again.
        self.unfinished = folder.unfinished(save.number if save else -1)
        self.addresses = succession.current_addresses(folder, save)

    def open(self, save: Save) -> Opened:
        with about(str(self.folder.save_file(save.number)), RESTORE):
            save.check_rules_known()
            return Opened.of(save, self.keys)

    def who(self, seat: str) -> str:
        return (self.newest.save if self.newest else self.terms).who(seat)

    def already_made(self, ruling: Ruling) -> Save | None:
        """Find the save in which a run that was cut short made this ruling. It must not be made twice."""
        for save in (self.earlier(number).save for number in self.unfinished):
            made = save.contents.ruling
            to = made.to if made and ruling.to is None else ruling.to
            if made and made == replace(ruling, reason=made.reason, to=to):
                return save
        return None
