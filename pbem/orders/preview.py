"""Playing one seat's orders on an imagined state, by the engine's own loop, as far as can be known."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.dice import Dice, imaginary_dice
from pbem.engine.events import Event, news_for
from pbem.engine.game import Decision
from pbem.engine.loop import Answer, Ask, play_round
from pbem.orders.policy import OrderPolicy
from pbem.orders.stored import StoredOrders, order_of
from pbem.orders.trial import Trial
from pbem.orders.vocabulary import Rulebook

T = TypeVar("T")


class Answered(Struct):
    """One of the seat's decisions, and how it was answered."""

    view: Any
    actions: list[Any]
    #: Of the single orders that answered it, if any did.
    trial: Trial | None
    #: A die, or what another seat does, could keep it from coming like this.
    is_supposed: bool = False


class Preview(Struct):
    #: The seat's last view that no die or reveal has touched, unless the preview looks past those.
    view: Any
    answered: list[Answered] = []
    #: It stopped at orders that could not be carried out; or at a decision that nothing answers.
    failed: Trial | None = None
    is_asked: bool = False
    is_simultaneous: bool = False
    #: It has gone past a die or another seat's decision, or began from a forecast that is not sure.
    is_supposed: bool = False
    has_rolled: bool = False


def preview(book: Rulebook, seat: str, state: Any, stored: StoredOrders, stage: int | None = None) -> Preview:
    """Play the seat's decisions up to a die, a reveal, another seat's turn, or the end of this `stage`.

    The orders that are used are taken out of `stored`.
    """
    game, dice, policy = book.game, imaginary_dice(), _Previewed(book, seat, stored)
    played, presume = Preview(game.view(state, seat)), book.vocabulary.presumed
    while stage in (None, book.vocabulary.now(played.view).stage):
        # A forecast begins where its player has been consulted already.
        policy.may_consult = stage is None or bool(played.answered)
        if (events := _answer(book, state, policy, dice, played)) is None:
            break
        if not any(event.reveals for event in events):
            events = []
            while not dice.drawn and (presumed := _for_another(book, seat, state, dice, presume)) is not None:
                events += presumed
        if dice.drawn or any(event.reveals for event in events):
            break
        played.view = game.view(state, seat)
    return played


def look_past_dice(book: Rulebook, seat: str, state: Any, stored: StoredOrders, face: int) -> Preview:
    """Play on as if every die showed this face and the other seats waived what they can.

    It stops short of a draw or a reveal, since what follows would name things that are made up,
    unless the game supposes what follows one of the seat's own.
    """
    dice, policy = _OneFace(face), _Previewed(book, seat, stored)
    played = Preview(book.game.view(state, seat))
    while answered := _play_until_draw(book, state, policy, dice, played):
        state = book.vocabulary.past_draw(answered.view, answered.actions, draws := _NthKind(face))
        if state is None:
            break
        played.view, played.is_supposed = book.game.view(state, seat), True
        played.has_rolled = dice.has_rolled = dice.has_rolled or draws.has_drawn
    return played


def _play_until_draw(
    book: Rulebook, state: Any, policy: "_Previewed", dice: "_OneFace", played: Preview
) -> Answered | None:
    """Play as far as can be known. If an answer of the seat's own draws or reveals, return that answer."""
    seat, is_own = policy.seat, True
    with suppress(_CardDrawn):
        while True:
            is_own = True
            if (events := _answer(book, state, policy, dice, played)) is None:
                is_own = False
                if played.is_asked or played.failed:
                    break
                if (events := _for_another(book, seat, state, dice, book.vocabulary.waiver)) is None:
                    break
                played.is_supposed = True
            played.has_rolled = dice.has_rolled
            played.is_supposed |= dice.has_rolled
            if news_for(seat, [event for event in events if event.reveals]):
                break
            played.view = book.game.view(state, seat)
    return played.answered[-1] if is_own else None


def section(
    book: Rulebook, seat: str, stored: StoredOrders, stage: int, heading: str
) -> tuple[StoredOrders, list[tuple[int, Any]]]:
    """Return the orders for one stage under one `if` line, and the orders for earlier stages."""
    due = [replace(a, guard="") for a in stored.ahead if a.stage == stage and a.guard in ("", heading)]
    turns = {a.turn for a in due}
    on_the_way = [a for a in stored.ahead if a.guard in ("", heading) or a.turn not in turns]
    earlier = [(a.stage, order_of(book, seat, a)) for a in on_the_way if a.stage < stage]
    return StoredOrders(stored.standing, due, from_plan=stored.from_plan), earlier


def _answer(
    book: Rulebook, state: Any, policy: "_Previewed", dice: Dice, played: Preview
) -> list[Event] | None:
    """Play the seat's open decision, and note it. None if it has none, or its orders do not answer it."""
    pending = book.game.pending(state)
    if all(decision.seat != policy.seat for decision in pending):
        return None
    played.is_simultaneous = len(pending) > 1
    policy.played = played
    progress = play_round(book.game, state, {policy.seat: policy}, dice)
    if not progress.questions:
        return progress.events
    if policy.trial and policy.trial.faults:
        played.failed = policy.trial
        policy.stored.ahead = [ahead for ahead in policy.stored.ahead if ahead not in policy.trial.orders]
    else:
        played.is_asked = True
    return None


def _for_another(
    book: Rulebook, seat: str, state: Any, dice: Dice, presume: Callable[[Any], Any]
) -> list[Event] | None:
    """Play another seat's open decision, if `presume` has an action for its view."""
    game, pending = book.game, book.game.pending(state)
    if len(pending) != 1 or (other := pending[0].seat) == seat:
        return None
    action = presume(game.view(state, other))
    return None if action is None else game.apply(state, other, action, dice)


class _Previewed(OrderPolicy):
    """A seat's policy that stops at the first fault, and logs its answers."""

    may_consult = True
    played: Preview

    def review(self, view: Any) -> Ask | None:
        consulted = super().review(view)
        return consulted if self.may_consult else None

    def answer(self, view: Any, decision: Decision) -> Answer | Ask:
        reply = super().answer(view, decision)
        if self.trial and self.trial.faults:
            return Ask()
        if isinstance(reply, Answer):
            actions = [action for action, _ in reply.actions]
            self.played.answered.append(Answered(view, actions, self.trial, self.played.is_supposed))
        return reply


class _CardDrawn(Exception):
    pass


class _OneFace(Dice):
    def __init__(self, face: int) -> None:
        self.face, self.has_rolled = face, False

    def roll(self) -> int:
        self.has_rolled = True
        return self.face

    def pick(self, choices: Sequence[T]) -> T:
        raise _CardDrawn


class _NthKind(Dice):
    """Draws the nth kind of thing in a pile, so that the six faces try up to six kinds."""

    def __init__(self, face: int) -> None:
        self.face, self.has_drawn = face, False

    def pick(self, choices: Sequence[T]) -> T:
        self.has_drawn = True
        kinds = [choice for at, choice in enumerate(choices) if choice not in choices[:at]]
        return kinds[(self.face - 1) % len(kinds)]
