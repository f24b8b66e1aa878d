"""Playing one seat's orders on an imagined state, by the engine's own loop, as far as can be known."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from msgspec.structs import replace

from pbem.engine.dice import Dice, imaginary_dice
from pbem.engine.events import Event
from pbem.engine.game import Decision
from pbem.engine.loop import Answer, Ask, play_round
from pbem.orders.policy import OrderPolicy
from pbem.orders.stored import StoredOrders, order_of
from pbem.orders.trial import Trial
from pbem.orders.vocabulary import Rulebook

T = TypeVar("T")


@dataclass
class Answered:
    """One of the seat's decisions, and how it was answered."""

    view: Any
    actions: list[Any]
    #: Of the single orders that answered it, if any did.
    trial: Trial | None
    by_standing_order: bool


@dataclass
class Preview:
    #: The seat's last view that no die or reveal has touched, unless the preview looks past those.
    view: Any
    answered: list[Answered] = field(default_factory=list)
    #: It stopped at orders that could not be carried out; or at a decision that nothing answers.
    failed: Trial | None = None
    is_asked: bool = False
    is_simultaneous: bool = False
    #: The view just after the last actions, if all that they do is certain, whoever is asked next.
    position: Any = None


def preview(book: Rulebook, seat: str, state: Any, stored: StoredOrders, stage: int | None = None) -> Preview:
    """Play the seat's decisions up to a die, a reveal, another seat's turn, or the end of this `stage`.

    The orders that are used are taken out of `stored`.
    """
    game, dice, policy = book.game, imaginary_dice(), _Previewed(book, seat, stored)
    played = Preview(game.view(state, seat))
    played.position = played.view
    while stage in (None, book.vocabulary.now(played.view).stage):
        # A forecast begins where its player has been consulted already.
        policy.may_consult = stage is None or bool(played.answered)
        if (events := _answer(book, state, policy, dice, played)) is None:
            break
        if not dice.drawn and not any(event.reveals for event in events):
            events = []
            while (
                not dice.drawn and (waived := _waive(book, seat, state, dice, looks_ahead=False)) is not None
            ):
                events += waived
        if dice.drawn or any(event.reveals for event in events):
            break
        played.view = played.position = game.view(state, seat)
    return played


def look_past_dice(book: Rulebook, seat: str, state: Any, stored: StoredOrders, face: int) -> Preview:
    """Play on as if every die showed this face and the other seats waived what they can, up to a draw."""
    dice, policy = _OneFace(face), _Previewed(book, seat, stored)
    played = Preview(book.game.view(state, seat))
    try:
        while _answer(book, state, policy, dice, played) is not None or (
            not played.is_asked and not played.failed and _waive(book, seat, state, dice, True) is not None
        ):
            played.view = book.game.view(state, seat)
    except _CardDrawn:
        # What comes after it would name cards that the player may never hold.
        played.is_asked = False
    return played


def section(
    book: Rulebook, seat: str, stored: StoredOrders, stage: int, heading: str
) -> tuple[StoredOrders, list[tuple[int, Any]]]:
    """Return the orders for one stage under one `if` line, and the orders for earlier stages."""
    due = [replace(a, guard="") for a in stored.ahead if a.stage == stage and a.guard in ("", heading)]
    earlier = [(a.stage, order_of(book, seat, a)) for a in stored.ahead if a.stage < stage]
    return StoredOrders(stored.standing, due), earlier


def _answer(
    book: Rulebook, state: Any, policy: "_Previewed", dice: Dice, played: Preview
) -> list[Event] | None:
    """Play the seat's open decision, and note it. None if it has none, or its orders do not answer it."""
    pending = book.game.pending(state)
    if all(decision.seat != policy.seat for decision in pending):
        return None
    played.is_simultaneous = len(pending) > 1
    policy.log = played.answered
    progress = play_round(book.game, state, {policy.seat: policy}, dice)
    if not progress.questions:
        return progress.events
    if policy.trial and policy.trial.faults:
        played.failed = policy.trial
        policy.stored.ahead = [ahead for ahead in policy.stored.ahead if ahead not in policy.trial.orders]
    else:
        played.is_asked = True
    return None


def _waive(book: Rulebook, seat: str, state: Any, dice: Dice, looks_ahead: bool) -> list[Event] | None:
    """Play another seat's open decision, if it is taken to waive it."""
    game, pending = book.game, book.game.pending(state)
    if len(pending) != 1 or (other := pending[0].seat) == seat:
        return None
    view = game.view(state, other)
    action = book.vocabulary.waiver(view) if looks_ahead else book.vocabulary.presumed(view)
    return None if action is None else game.apply(state, other, action, dice)


class _Previewed(OrderPolicy):
    """A seat's policy that stops at the first fault, and logs its answers."""

    may_consult = True
    log: list[Answered]

    def review(self, view: Any) -> Ask | None:
        consulted = super().review(view)
        return consulted if self.may_consult else None

    def answer(self, view: Any, decision: Decision) -> Answer | Ask:
        reply = super().answer(view, decision)
        if self.trial and self.trial.faults:
            return Ask()
        if isinstance(reply, Answer):
            by_standing_order = self.trial is None and any(line for _, line in reply.actions)
            self.log.append(
                Answered(view, [action for action, _ in reply.actions], self.trial, by_standing_order)
            )
        return reply


class _CardDrawn(Exception):
    pass


class _OneFace(Dice):
    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self) -> int:
        return self.face

    def pick(self, choices: Sequence[T]) -> T:
        raise _CardDrawn
