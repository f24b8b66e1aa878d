"""A tournament's record: its entrants, pairings and awards, signed so that anybody can check it."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pbem import __version__
from pbem.club.proposals import Proposal
from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.saves.pace import Moment, Span
from pbem.saves.reading import FORMAT, check_format, typed
from pbem.saves.terms import GameId, Hex32
from pbem.saves.versions import written_by
from pbem.sealing.identity import Identity, is_signed

System = Literal["round-robin", "swiss", "ladder"]
#: The name of a tournament, or of a game that the club opens. It is a file's name and part of a link.
Slug = Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,59}\Z")]
Cause = Literal["organiser", "not joined", "closing date", "drop-out"]
MOST_ENTRANTS = {"round-robin": 16, "swiss": 128, "ladder": 128}


class Pairing(Struct, frozen=True):
    game: Slug
    id: GameId
    #: Where sides are taken in turn, the first has the game's first seat.
    players: tuple[str, str]


class Round(Struct):
    began: Moment
    #: None in a ladder, whose games take as long as they take.
    closes: Moment | None
    pairings: list[Pairing]
    byes: list[str]
    knockout: bool = False


class Award(Struct, frozen=True):
    """A result that was given and not played for. With no winner and no draw, both players lose."""

    by: Cause
    winner: str = ""
    drawn: bool = False
    reason: str = ""


class Tournament(Struct):
    name: Slug
    referee: Hex32
    system: System
    proposal: Proposal
    #: It starts when this many have entered, or else at `starts`.
    places: int
    starts: Moment | None
    #: From a round's start to its closing date; in a ladder, from one round's start to the next.
    round_length: Span
    #: Of a Swiss tournament: its rounds (0 for enough to find a leader), and how many play the knockout.
    swiss_rounds: int = 0
    knockout: int = 0
    #: In the order of entry, which is the last tie-break.
    entrants: list[str] = []
    dropped: list[str] = []
    rounds: list[Round] = []
    #: By the name of the game.
    awards: dict[str, Award] = {}
    #: The games whose no-shows have been dropped already, and may have entered again.
    forfeits: list[str] = []
    ended: bool = False

    @property
    def active(self) -> list[str]:
        return [name for name in self.entrants if name not in self.dropped]

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for round_ in self.rounds for pairing in round_.pairings]

    @property
    def has_enough_to_start(self) -> bool:
        return len(self.entrants) >= (2 if self.system == "ladder" and not self.starts else self.places)

    @property
    def date(self) -> datetime | None:
        """Return the date of its start; once it has started, the round's closing date."""
        if self.ended:
            return None
        return self.rounds[-1].closes if self.rounds else self.starts

    def signed(self, referee: Identity) -> dict[str, Any]:
        data = plain(self)
        signature = referee.sign("tournament", data)
        return {"format": FORMAT, "pbem": __version__, "tournament": data, "signature": signature}

    @classmethod
    def checked(cls, document: Any) -> "Tournament":
        check_format(document)
        with written_by(document.get("pbem")):
            record = typed(document.get("tournament"), cls)
        if not is_signed(
            record.referee, str(document.get("signature")), "tournament", document["tournament"]
        ):
            raise Refusal("the referee's signature does not match: it has been edited")
        named = [name for pairing in record.pairings for name in pairing.players]
        if not {*named, *(name for round_ in record.rounds for name in round_.byes)} <= {*record.entrants}:
            raise Refusal("it pairs somebody who has not entered")
        return record
