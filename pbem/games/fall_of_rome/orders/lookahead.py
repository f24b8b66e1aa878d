"""Where each answer to a decision leads, with the seat's orders ahead played after it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, TypeVar

from pbem.api import AmbiguousOrder, Text, Unanswered, imaginary_dice, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import perils, rescues
from pbem.games.fall_of_rome.decisions.actions import DEEDS
from pbem.games.fall_of_rome.moments import ACTION_STEP
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.orders.lines import MOVE_VERBS, TURN_VERBS, tried
from pbem.games.fall_of_rome.rules import endings, events, targets, turns
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import PendingEvent, Playing, State, Step, Turn
from pbem.games.fall_of_rome.view import View

A = TypeVar("A", bound=act.Action)
#: With no more enemy cubes than this to remove, a win is within the reach of one turn's battles.
_REACH = 6


class Outcome(NamedTuple):
    #: 3 if the game is won; 2 if the orders ahead win it; 1 if it can be won now with no die.
    win: int
    #: The orders ahead that can still be carried out: each one's number, and where.
    orders: frozenset[tuple[int, str]] = frozenset()
    #: The tribes with which the seat could forge an alliance where it stands.
    alliances: frozenset[str] = frozenset()
    enemies_left: int = 0
    risk: float = 0

    def shortfall(self, other: "Outcome") -> Text | None:
        """Say in what this is worse than the other outcome, if in anything."""
        if self.win != other.win:
            return text("your answer could decide whether you win") if self.win < other.win else None
        if self.risk > other.risk:
            return text("your answer could decide whether the game is lost")
        if not self.orders >= other.orders:
            return text("your answer could undo an order that you have given")
        if not self.alliances >= other.alliances:
            return text("your answer could cost an alliance")
        if self.enemies_left > other.enemies_left:
            return text("your answer could decide whether you win")
        return None


def obvious(view: View, answers: Sequence[A], orders: Sequence[Order]) -> A:
    """Return the first answer that is in no way worse than another. Raises Unanswered if there is none."""
    outcomes = [outcome(view, answer, orders) for answer in answers]
    shortfalls = [next(filter(None, map(each.shortfall, outcomes)), None) for each in outcomes]
    if None not in shortfalls:
        raise Unanswered(shortfalls[0])
    return answers[shortfalls.index(None)]


def outcome(view: View, answer: act.Action, orders: Sequence[Order]) -> Outcome:
    """Judge an answer that draws no card, taking it that the other players agree."""
    position = view.copy()
    assert isinstance(position, View)
    game = Playing(position, imaginary_dice())
    game.seat = view.me
    try:
        RUNNER.carry_out(game, answer)
        while position.step.kind == "consent":
            RUNNER.carry_out(game, act.Consent(True))
    except endings.GameOver as ending:
        return Outcome(3 if ending.by == endings.PEACE else -1)
    can_win, alliances, left = _can_win(position), _alliances(position, view.me), _enemies_left(position)
    rehearsal = _Rehearsal(position, orders)
    if rehearsal.is_won and rehearsal.is_sure:
        return Outcome(2)
    risk = 0 if rehearsal.is_won or can_win else perils.risk(rehearsal.at_the_draw or position)
    return Outcome(int(can_win), frozenset(rehearsal.carried_out), alliances, left, risk)


def _sets_held(state: State, seat: str) -> list[str]:
    held = (name for name, tribe in box.TRIBES.items() if len(state.cards_of(seat, name)) >= tribe.alliance)
    return [tribe for tribe in held if tribe not in state.allies]


def _alliances(state: State, seat: str) -> frozenset[str]:
    pawn = state.pawn if state.pawn.seat == seat else next(pawn for pawn in state.pawns if pawn.seat == seat)
    anywhere = pawn.role == box.MERCATOR
    return frozenset(
        tribe for tribe in _sets_held(state, seat) if anywhere or tribe in state.cubes_in(pawn.city)
    )


def _can_win(state: State) -> bool:
    """Say whether the current player's alliances, or anybody's events, could win the game now."""
    threats = endings.threats(state)
    if len(threats) <= state.turn.actions and _alliances(state, state.pawn.seat) >= {*threats}:
        return True
    return any(rescues.winning_event(state, seat) for seat in state.seats)


def _enemies_left(state: State) -> int:
    """Count the cubes that must still go for a win, if few. An alliance in hand spares its tribe's."""
    spared = _sets_held(state, state.pawn.seat)
    return min(sum(cube.tribe not in spared for cube in rescues.enemy_cubes(state)), _REACH + 1)


class _Rehearsal:
    """Plays orders on a position. Battles change nothing, nor do the other players or the barbarians."""

    def __init__(self, position: View, orders: Sequence[Order]) -> None:
        self.position, self.game = position, Playing(position, imaginary_dice())
        self.carried_out: set[tuple[int, str]] = set()
        #: The position at the end of the current turn's actions, if the orders go on past it.
        self.at_the_draw: State | None = None
        #: No die and no card has come between.
        self.is_sure, self.is_won = True, False
        self._is_acting = position.on_turn and position.turn.moment in ACTION_STEP
        for number, order in enumerate(orders):
            if not self.is_won and order.verb in (*TURN_VERBS, "play") and order.verb != "wait":
                self._play(number, order)

    def _play(self, number: int, order: Order) -> None:
        position = self.position
        if order.verb == "done":
            self._is_acting = False
            return
        if order.verb != "play" and not (self._is_acting and turns.can_act(position)):
            self._begin_next_turn()
        if self._is_acting:
            position.steps = list(reversed(turns.turn_steps(position)))
        else:
            position.steps.append(Step("window", (position.me,)))
        noted = number, "" if order.verb in (*MOVE_VERBS, "play") else position.here
        if not CONDITIONS.hold(order.conditions, position):
            # The condition of an alliance only guards against its lapsing: it is still wanted.
            self.carried_out |= set() if order.verb == "forge" else {noted}
            return
        with suppress(AmbiguousOrder):
            if actions := tried(position, order):
                self.carried_out.add(noted)
                self.is_sure &= not order.moment
                self._carry_out(actions)

    def _begin_next_turn(self) -> None:
        position = self.position
        self.at_the_draw = self.at_the_draw or position.copy()
        number = next(
            n for n in count(position.turn.number + 1) if position.pawn_in_turn(n).seat == position.me
        )
        position.turn = Turn(number, position.pawns.index(position.pawn_in_turn(number)))
        self._is_acting, self.is_sure = True, False

    def _carry_out(self, actions: list[act.Action]) -> None:
        first, turn = actions[0], self.position.turn
        try:
            if isinstance(first, act.Battle):
                self.is_sure = False
                self.game.update_turn(actions=turn.actions - (not turn.free_battle), free_battle="")
            elif isinstance(first, act.Play):
                aims = tuple(each for each in actions if isinstance(each, act.Target))
                if first.event in (box.AUDENTES, box.MELIUS) or (first.event in targets.AIMS and not aims):
                    self.is_sure = False
                else:
                    events.resolve(self.game, PendingEvent(self.position.me, first, aims))
            else:
                next(deed for deed in DEEDS if deed.takes(first)).perform(self.game, first)
        except endings.GameOver:
            self.is_won = True
