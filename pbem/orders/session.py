"""A game in progress, with every seat's stored: files of orders go in, events and questions come out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pbem.engine.dice import Dice, SeededDice
from pbem.engine.events import Event
from pbem.engine.loop import Policy, Question, play_on
from pbem.orders import statements as said
from pbem.orders.checking import Review, answers, review
from pbem.orders.filing import Filing
from pbem.orders.lines import Line
from pbem.orders.policy import OrderPolicy
from pbem.orders.stored import StoredOrders
from pbem.orders.vocabulary import Rulebook

MESSAGE, RESIGNED = "orders.message", "orders.resigned"


def spoken(seat: str, say: said.Say) -> Event:
    args = {"seat": seat, "to": say.to, "message": say.message}
    return Event(MESSAGE, args, audience=(seat, say.to) if say.to else None)


@dataclass
class Session:
    book: Rulebook
    state: Any
    stored: dict[str, StoredOrders]
    dice: Dice
    questions: list[Question] = field(default_factory=list)
    #: What has been done, and what has happened, since the session was made.
    actions: list[tuple[str, Any]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    #: The audit lifts the limits on orders, and may put a policy of its own around each policy.
    limited: bool = True
    policy: Callable[[Rulebook, str, StoredOrders], Policy] = OrderPolicy

    @classmethod
    def begin(cls, book: Rulebook, dice: Dice) -> "Session":
        state, events = book.game.set_up(dice)
        session = cls(book, state, {seat: StoredOrders() for seat in book.game.seats}, dice, events=events)
        session.play_on()
        return session

    @property
    def drawn(self) -> int:
        """How many dice and draws the game has used."""
        assert isinstance(self.dice, SeededDice)
        return self.dice.drawn

    def view(self, seat: str | None) -> Any:
        return self.book.game.view(self.state, seat)

    def question(self, seat: str) -> Question | None:
        return next((question for question in self.questions if question.seat == seat), None)

    def review(self, seat: str, lines: list[Line], card_only: bool = False) -> Review:
        view, stored = self.view(seat), self.stored[seat]
        return review(self.book, seat, view, stored, self.question(seat), lines, card_only, self.limited)

    def file(self, filing: Filing, current: bool = True, silently: bool = False) -> None:
        """Take in orders that have passed review. `current`: they were written for this position.

        `silently` leaves their messages to the caller.
        """
        seat = filing.seat
        self.stored[seat] = filing.added_to(self.stored[seat])
        self.stored[seat].heard |= current and filing.decides and self.question(seat) is not None
        self.events += [] if silently else [spoken(seat, say) for say in filing.messages]
        if filing.has(said.RESIGN) and self.book.game.pending(self.state):
            self.events += [Event(RESIGNED, {"seat": seat}), *self.book.game.resign(self.state, seat)]
            self.questions = [
                q for q in self.questions if q.seat != seat and self.book.game.pending(self.state)
            ]

    def unanswered(self) -> list[str]:
        """List the seats that the game still waits for, given what has been filed."""
        return [
            question.seat
            for question in self.questions
            if not answers(self.book, self.view(question.seat), self.stored[question.seat], question)
        ]

    def play_on(self) -> None:
        policies = {seat: self.policy(self.book, seat, stored) for seat, stored in self.stored.items()}
        progress = play_on(self.book.game, self.state, policies, self.dice)
        self.questions = progress.questions
        self.actions += progress.actions
        self.events += progress.events
