"""When orders apply. A stage is one player's turn, and the set-up is stage 0."""

from itertools import count

from msgspec.structs import replace

from pbem.engine.dice import imaginary_dice
from pbem.engine.errors import IllegalOrder
from pbem.engine.text import Text, text
from pbem.games.fall_of_rome.components import CARPE, REGINA, VENI, VESTALIS
from pbem.games.fall_of_rome.orders.order import CARD_VERBS, TURN_VERBS, Order
from pbem.games.fall_of_rome.rules import battles, checks, events, preparation, turns
from pbem.games.fall_of_rome.state import ACTION_STEP, BEFORE_DRAW, Turn
from pbem.games.fall_of_rome.view import View, imagine
from pbem.orders.vocabulary import Forecast, Timing

_REPLIES = ("agree", "refuse", "pass")
_ROLE_VERBS = {"place": REGINA, "draw": VESTALIS, "put back": VESTALIS, "buy": VESTALIS}
#: Each part of a mark is below this.
_BASE = 1000


def schedule(view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool) -> Timing:
    now = view.turn.number
    if order.verb in ("role", "start"):
        if now:
            raise IllegalOrder(text("the set-up is over"), hint=text("delete this line"))
        return Timing(0, 0)
    stage = max([now, *(slot.stage for slot, _ in earlier)])
    so_far = [old for slot, old in earlier if slot.stage == stage]
    if next_turn:
        stage = _own_turn(view, stage + 1)
    elif order.verb in TURN_VERBS:
        last = next((old for old in so_far[::-1] if old.verb == "done" or old.subject in (CARPE, VENI)), None)
        if last and last.verb == "done":
            hint = text("for your next turn, put 'next turn' above this line")
            raise IllegalOrder(text("this comes after 'done'"), hint=hint)
        is_open = view.turn.moment in ACTION_STEP and (last or view.turn.moment != BEFORE_DRAW)
        stage = _own_turn(view, max(stage + (stage == now and not is_open), 1))
    elif order.verb in _REPLIES:
        stage = now
    return Timing(max(stage, 1), max(stage, 1))


def _own_turn(view: View, earliest: int) -> int:
    return next(number for number in count(earliest) if view.pawn_in_turn(number).seat == view.seat)


def replaces(order: Order, older: Order) -> bool:
    """A new action starts the turn's list afresh. Any other order changes only its like."""
    if order.verb in TURN_VERBS:
        return older.verb in TURN_VERBS or (older.verb in CARD_VERBS and not older.moment)
    if order.verb in ("agree", "refuse"):
        return older.verb in ("agree", "refuse")
    return order.verb == older.verb and (order.verb != "play" or order.subject == older.subject)


def mark(view: View) -> int:
    turn = view.turn
    return ((turn.number * _BASE + view.revolts + view.sacks) * _BASE + turn.refusals) * 2 + turn.gift


def danger(view: View, order: Order, known: int) -> Text | None:
    if order.verb not in TURN_VERBS:
        return None
    rest, gift = divmod(known, 2)
    rest, refusals = divmod(rest, _BASE)
    written, shocks = divmod(rest, _BASE)
    is_fresh = written == view.turn.number
    if not is_fresh and view.revolts + view.sacks != shocks:
        return text("there has been a revolt or a sack since you wrote it")
    if view.turn.refusals > refusals * is_fresh:
        return text("another player has refused something since you wrote it")
    if order.verb == "done" and view.turn.actions and view.turn.gift > gift * is_fresh:
        return text("another player has given you more actions")
    return None


def foresee(view: View, stage: int) -> Forecast | None:
    """The rest of this turn after a battle that changed nothing; or the next turn, on the board as it is."""
    state = imagine(view, imaginary_dice())
    if stage == view.turn.number:
        if view.question != "actions" or not any(battles.candidates(view)):
            return None
        actions = view.turn.actions - (not view.turn.free_battle)
        state.turn = replace(view.turn, actions=max(actions, 0), free_battle="")
    else:
        pawn = view.pawn_in_turn(stage)
        is_next = stage == _own_turn(view, view.turn.number + 1)
        if not is_next or preparation.unplaced(view, view.me) or view.question == "actions":
            return None
        state.turn = Turn(stage, view.pawns.index(pawn))
    state.steps = list(turns.turn_steps(state)[::-1])
    return Forecast(state, sure=False)


def doubt(view: View, order: Order) -> None:
    if order.verb == "play" and not order.tentative:
        checks.check_held(view, view.me, order.subject, events.RULE)
    own = [pawn.role for pawn in view.pawns if pawn.seat == view.seat]
    if (role := _ROLE_VERBS.get(order.verb)) and all(own) and role not in own:
        hint = text("to add legions, 'recruit'; or as the Consul, 'reinforce'")
        why = text("only the {role} can do that", role=role)
        raise IllegalOrder(why, rule=role, hint=hint if role == REGINA else text("delete this line"))
