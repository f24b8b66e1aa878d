"""When orders apply. A stage is one player's turn, and the set-up is stage 0."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from pbem.api import (
    BadOrder,
    DecisionVocabulary,
    Forecast,
    IllegalOrder,
    Opening,
    Plan,
    Text,
    Timing,
    UnreadableOrder,
    Words,
    for_example,
    imaginary_dice,
    text,
)
from pbem.engine.events import news_for
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import CARPE, REGINA, VENI, VESTALIS
from pbem.games.fall_of_rome.decisions.battles import FIGHTING
from pbem.games.fall_of_rome.decisions.set_up import unplaced
from pbem.games.fall_of_rome.moments import ACTION_STEP, BEFORE_DRAW
from pbem.games.fall_of_rome.names import holder_name
from pbem.games.fall_of_rome.orders import impossible, lapses, lines
from pbem.games.fall_of_rome.orders.grammar import GRAMMAR, Order
from pbem.games.fall_of_rome.orders.plans import STANDING_GRAMMAR
from pbem.games.fall_of_rome.rules import checks, events, turns
from pbem.games.fall_of_rome.rules.endings import PEACE
from pbem.games.fall_of_rome.rules.runner import RUNNER, carry_out
from pbem.games.fall_of_rome.state import Playing, State, Turn
from pbem.games.fall_of_rome.view import View, imagine

Earlier = Sequence[tuple[Timing, Order]]
_PRESUMED: dict[str, act.Action] = {"window": act.Pass(), "consent": act.Consent(True)}
_ROLE_VERBS = {"place": REGINA, "draw": VESTALIS, "put back": VESTALIS, "buy": VESTALIS}


class RomeOrders(DecisionVocabulary[View, act.Action, Order]):
    runner, grammar, standing_grammar = RUNNER, GRAMMAR, STANDING_GRAMMAR
    verbs = (*GRAMMAR.forms, "always", "never", "ask", "try")
    spell_order, is_skipped = staticmethod(lines.spell_order), staticmethod(lines.is_skipped)

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        return STANDING_GRAMMAR.read(words) or lines.read_orders(words)

    def read_guard(self, words: Words) -> Any:
        why = text("in this game a condition goes at the end of its line")
        raise UnreadableOrder(why, hint=for_example("battle if 2 barbarians"))

    def actions(self, view: View, order: Order) -> list[act.Action]:
        return [] if lines.is_skipped(view, order) else super().actions(view, order)

    def explain(self, view: View, actions: list[act.Action]) -> list[Text]:
        said = super().explain(view, actions) if len(actions) == 1 else []
        return [*said, *_outcomes(view, actions)]

    def presumed(self, view: View) -> act.Action | None:
        return _PRESUMED.get(view.question)

    def when(self, stage: int) -> Text:
        return text("Turn {n}", n=stage) if stage else text("Set-up")

    def now(self, view: View) -> Timing:
        return Timing(view.turn.number, view.turn.number)

    def schedule(self, view: View, order: Order, earlier: Earlier, next_turn: bool) -> Timing:
        now = view.turn.number
        if order.verb in ("role", "start"):
            if now:
                raise IllegalOrder(text("the set-up is over"), hint=text("delete this line"))
            return Timing(0, 0)
        stage = max([now, *(timing.stage for timing, _ in earlier)])
        so_far = [old for timing, old in earlier if timing.stage == stage]
        if next_turn:
            stage = _own_turn(view, stage + 1)
        elif order.verb in lines.TURN_VERBS:
            last = next(
                (old for old in so_far[::-1] if old.verb == "done" or old.subject in (CARPE, VENI)), None
            )
            if last and last.verb == "done":
                hint = text("for your next turn, put 'next turn' above this line")
                raise IllegalOrder(text("this comes after 'done'"), hint=hint)
            is_open = view.turn.moment in ACTION_STEP and (last or view.turn.moment != BEFORE_DRAW)
            stage = _own_turn(view, now + 1 if stage == now and not is_open else max(stage, 1))
        elif order.verb in ("agree", "refuse", "pass"):
            stage = now
        return Timing(max(stage, 1), max(stage, 1))

    def underpins(self, order: Order) -> bool:
        return order.verb in lines.TURN_VERBS

    def replaces(self, order: Order, older: Order) -> bool:
        """Have a new action start the turn's list afresh. Any other order changes only its like."""
        if order.verb in lines.TURN_VERBS:
            return older.verb in lines.TURN_VERBS or (older.verb in lines.CARD_VERBS and not older.moment)
        if order.verb in ("agree", "refuse"):
            return older.verb in ("agree", "refuse")
        return order.verb == older.verb and (order.verb != "play" or order.subject == older.subject)

    def mark(self, view: View) -> int:
        return lapses.Seen.of(view).packed()

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        if order.verb not in lines.TURN_VERBS:
            return None
        return lapses.danger(view, order, lapses.Seen.unpacked(mark), any_change_counts=self.predates(2))

    def impossible(
        self, view: View, stage: int, orders: Sequence[Order], earlier: list[tuple[int, Order]]
    ) -> Iterable[tuple[int, BadOrder]]:
        return impossible.faults(view, stage, orders)

    def foresee(
        self, view: View, stage: int, guard: Any, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        """Foresee the rest of this turn after a battle that changed nothing; or the seat's next turn."""
        if stage != view.turn.number:
            state = None if view.question == "actions" else self.suppose(view, stage, guard, earlier)
            return state and Forecast(state, sure=False)
        if view.question != "actions" or not any(FIGHTING.options(view, view.step)):
            return None
        actions = view.turn.actions if view.turn.free_battle else max(view.turn.actions - 1, 0)
        return Forecast(_in_turn(view, replace(view.turn, actions=actions, free_battle="")), sure=False)

    def openings(self, view: View, orders: Earlier) -> list[Opening]:
        """Open the seat's next turn, once this one has all its actions."""
        is_acting = view.on_turn and view.turn.actions and all(order.verb != "done" for _, order in orders)
        if is_acting or any(timing.stage > view.turn.number for timing, _ in orders):
            return []
        return [Opening(_own_turn(view, view.turn.number + 1), "next turn")]

    def suppose(self, view: View, stage: int, guard: Any, earlier: list[tuple[int, Order]]) -> Any:
        """Return the start of the seat's next turn, on the board as it is."""
        if stage != _own_turn(view, view.turn.number + 1) or unplaced(view, view.me):
            return None
        return _in_turn(view, Turn(stage, view.pawns.index(view.pawn_in_turn(stage))))

    def doubt(self, view: View, order: Order) -> None:
        if order.verb == "play" and not order.tentative:
            checks.check_held(view, view.me, order.subject, events.RULE)
        own = [pawn.role for pawn in view.pawns if pawn.seat == view.seat]
        if (role := _ROLE_VERBS.get(order.verb)) and all(own) and role not in own:
            hint = text("to add legions, 'recruit'; or as the Consul, 'reinforce'")
            why = text("only the {role} can do that", role=role)
            raise IllegalOrder(why, rule=role, hint=hint if role == REGINA else text("delete this line"))


def _own_turn(view: View, earliest: int) -> int:
    return next(number for number in itertools.count(earliest) if view.pawn_in_turn(number).seat == view.seat)


def _in_turn(view: View, turn: Turn) -> State:
    state = imagine(view, imaginary_dice())
    state.turn = turn
    state.steps = list(reversed(turns.turn_steps(state)))
    return state


def _outcomes(view: View, actions: list[act.Action]) -> Iterator[Text]:
    """Tell what the real rules do on an imagined state, up to the first die or card."""
    from pbem.games.fall_of_rome.telling.sentences import told

    if any(isinstance(action, act.Battle) and not action.faces for action in actions):
        return
    game = Playing(imagine(view, imaginary_dice()), imaginary_dice())
    for action in actions:
        carry_out(game, view.me, action)
    while not game.state.result and game.state.step.kind == "consent":
        seat = game.state.step.seats[0]
        yield text("If {player} agrees:", player=holder_name(view, seat))
        carry_out(game, seat, act.Consent(True))
    for news in news_for(view.seat, list(takewhile(lambda event: not event.reveals, game.events))):
        if news.kind == "end":
            yield text("That WINS the game.") if news.args["by"] == PEACE else text("That LOSES the game.")
        elif news.kind != "consent" or news.args["seat"] == view.seat:
            yield told(view, news.kind, news.args)
