"""All that one reader may know of a game at one save. Reports are made from this and nothing else."""

from dataclasses import dataclass, field
from typing import Any

from pbem.engine.events import News, news_for
from pbem.engine.loop import Question
from pbem.games.title import Title
from pbem.orders.agreements import Agreements
from pbem.orders.draft import Draft
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders
from pbem.orders.vocabulary import Rulebook

RULING = "referee.ruling"
#: Opens the log of a game whose sides were drawn or bid for.
SIDES = "referee.sides"


@dataclass(frozen=True)
class Dossier:
    title: Title
    book: Rulebook
    #: What the referee called this game, and the number of the save.
    name: str
    number: int
    #: Each seat's player, by name.
    players: dict[str, str]
    waiting_for: list[str]
    #: None for the public.
    seat: str | None
    view: Any
    news: list[News]
    question: Question | None
    stored: StoredOrders
    #: In words, if there is one; and what is done if it is missed.
    deadline: str = ""
    missed: str = ""
    #: The seats that the referee seals for.
    keyless: tuple[str, ...] = ()
    #: A ruling has ended the game, which its own rules know nothing of.
    drawn: bool = False
    agreements: Agreements = field(default_factory=Agreements)
    #: How many seats people hold, and how many days each of them may be away in the whole game.
    people: int = 0
    days_away: int = 0
    #: The save was made for the players' consents, and has played nothing.
    only_consents: bool = False

    def draft(self, text: str = "", source: str = "") -> Draft:
        """Return what this seat's unsent orders come to."""
        assert self.seat, "the public gives no orders"
        return Draft(
            self.book, self.seat, self.view, self.stored, self.question, text, source, self.title.phrasebook
        )

    @classmethod
    def of(cls, title: Title, session: Session, seat: str | None) -> "Dossier":
        """Make the dossier of a game that is in memory and has no saves, as in a test."""
        return cls(
            title=title,
            book=session.book,
            name=title.name,
            number=1,
            players={name: name for name in session.stored},
            waiting_for=[question.seat for question in session.questions],
            seat=seat,
            view=session.view(seat),
            news=news_for(seat, session.events),
            question=session.question(seat) if seat else None,
            stored=session.stored[seat] if seat else StoredOrders(),
        )
