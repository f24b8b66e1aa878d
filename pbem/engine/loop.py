"""The loop over decisions: play on until somebody must be asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from msgspec import Struct

from pbem.engine.dice import Dice
from pbem.engine.events import Event
from pbem.engine.game import AnyGame, Decision
from pbem.engine.text import Text

#: The kind of a question put to a seat that has no decision of its own at that moment.
CONSULTATION = "consultation"


class Question(Struct, frozen=True, omit_defaults=True):
    """Why the game waits for a seat. That it waits is public; the rest is for that seat alone."""

    seat: str
    kind: str
    why: Text | None = None


class Ask(Struct, frozen=True):
    """A policy's way of saying that the player must decide."""

    why: Text | None = None


class Answer(Struct, frozen=True):
    """Actions for one decision, each with the order that it comes from, if the report should name it."""

    actions: list[tuple[Any, str]]


class Policy(Protocol):
    """Whatever decides for a seat between its player's files. It sees only that seat's view."""

    def review(self, view: Any) -> Ask | None:
        """Called before every decision, whoever's it is. An Ask stops the game to consult the player."""

    def answer(self, view: Any, decision: Decision) -> Answer | Ask:
        """Answer a decision. The answer is spent only at `moved_on`, as simultaneous ones close together."""

    def moved_on(self) -> None:
        """Note that the decisions have been answered, and are about to be carried out."""

    def remarks(self) -> list[Event]:
        """Return what the policy has to tell its player since it was last asked."""


@dataclass
class Progress:
    actions: list[tuple[str, Any]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    #: Empty when the game is over.
    questions: list[Question] = field(default_factory=list)


def play_on(game: AnyGame, state: Any, policies: Mapping[str, Policy], dice: Dice) -> Progress:
    """Play rounds of decisions until a player must be asked, or the game is over."""
    progress = Progress()
    while game.pending(state) and not progress.questions:
        played = play_round(game, state, policies, dice)
        progress.actions += played.actions
        progress.events += played.events
        progress.questions = played.questions
    return progress


def play_round(game: AnyGame, state: Any, policies: Mapping[str, Policy], dice: Dice) -> Progress:
    """Put the open decisions to these seats' policies, and carry out the answers unless one of them asks."""
    answers, questions = _poll(game, state, policies, game.pending(state))
    progress = Progress([], [event for policy in policies.values() for event in policy.remarks()], questions)
    if questions:
        return progress
    for policy in policies.values():
        policy.moved_on()
    for seat, answer in answers.items():
        for action, order in answer.actions:
            game.validate(game.view(state, seat), action)
            events = game.apply(state, seat, action, dice)
            if order and events:
                events[0].confide(seat, order=order)
            progress.actions.append((seat, action))
            progress.events += events
    return progress


def _poll(
    game: AnyGame, state: Any, policies: Mapping[str, Policy], decisions: list[Decision]
) -> tuple[dict[str, Answer], list[Question]]:
    deciding = {decision.seat: decision for decision in decisions}
    answers, questions = {}, []
    for seat, policy in policies.items():
        view = game.view(state, seat)
        decision = deciding.get(seat)
        reply: Answer | Ask | None = policy.review(view)
        if reply is None and decision:
            reply = policy.answer(view, decision)
        if isinstance(reply, Ask):
            questions.append(Question(seat, decision.kind if decision else CONSULTATION, reply.why))
        elif reply:
            answers[seat] = reply
    return answers, questions
