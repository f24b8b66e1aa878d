"""When an order applies, and what the position may be by then."""

from collections.abc import Sequence
from typing import Any

from pbem.api import AmbiguousOrder, Condition, Forecast, Opening, Text, Timing, clone, imaginary_dice, text
from pbem.games.julius_caesar.components import LABELS, SIDES
from pbem.games.julius_caesar.decisions.cards import first_step, possible_first_players
from pbem.games.julius_caesar.imagine import imagine
from pbem.games.julius_caesar.names import WORDING, block_name
from pbem.games.julius_caesar.orders.conditions import Guard, kinds_of
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.runner import RUNNER, refusal
from pbem.games.julius_caesar.rules.turns import card_in_effect
from pbem.games.julius_caesar.state import TURNS, WINTER, YEARS
from pbem.games.julius_caesar.steps import CardPhase, Phase, Regrouping, Step, Together
from pbem.games.julius_caesar.view import View

Earlier = list[tuple[int, Order]]


def _timing(year: int, turn: int, phase: Phase) -> Timing:
    """Number a stage as saves hold it: 134 is year 1, turn 3, battles. The discard goes with turn 1."""
    return Timing(year * 100 + turn * 10 + phase, year * 10 + turn, phase in (Phase.COMMAND, Phase.BATTLE))


def _parts(stage: int) -> tuple[int, int, Phase]:
    return stage // 100, stage // 10 % 10, Phase(stage % 10)


def phase_of(stage: int) -> Phase:
    return _parts(stage)[2]


def _year(year: int) -> list[Timing]:
    phases = (Phase.CARD, Phase.COMMAND, Phase.BATTLE)
    turns = [_timing(year, turn, phase) for turn in range(1, TURNS + 1) for phase in phases]
    return [_timing(year, 1, Phase.DISCARD), *turns, _timing(year, WINTER, Phase.WINTER)]


_CALENDAR = [_timing(0, 1, Phase.DEPLOY), *(one for year in range(1, YEARS + 1) for one in _year(year))][:-1]


def now(view: View) -> Timing:
    if not view.steps:
        return _timing(YEARS + 1, 0, Phase.DEPLOY)
    return _timing(view.year, max(view.turn, 1), RUNNER.decisions[view.steps[-1].kind].phase)


def when(stage: int) -> Text:
    year, turn, phase = _parts(stage)
    return WORDING["stages"][phase.name].filled({"year": year, "turn": turn})


def decision_for(order: Order) -> Any:
    """Return a decision that has the order's form. Only `done` belongs to several."""
    return next(decision for decision in RUNNER.decisions.values() if order.verb in decision.verbs)


def _own_command(view: View) -> list[Step]:
    return [step for step in view.own_steps if RUNNER.decisions[step.kind].phase is Phase.COMMAND]


def schedule(view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool) -> Timing | None:
    """Return the next stage for such an order, in no earlier turn than the line above it."""
    current = now(view)
    passed = phase_of(current.stage) is Phase.COMMAND and not _own_command(view)
    turn = max((timing.turn for timing, _ in earlier), default=current.turn) + (1 if next_turn else 0)
    first = current.stage + (1 if passed else 0)
    left = [timing for timing in _CALENDAR if timing.stage >= first and timing.turn >= turn]
    if order.verb == "done":
        return _schedule_done(view, left)
    phase = decision_for(order).phase
    timing = next((timing for timing in left if phase_of(timing.stage) is phase), None)
    if timing is None:
        why = text("the last chance for this order has passed")
        raise refusal(why, "2.0", text("leave this line out"))
    if order.verb == "discard" and timing != current and 0 < view.turn < TURNS:
        why = text("this year's discard has been made")
        raise refusal(why, "2.1", text("use 'play' for this turn's card"))
    if order.verb in ("play", "discard") and any(timing == old and order != other for old, other in earlier):
        raise AmbiguousOrder(
            text("you have already named a card for this turn"),
            rule="2.1",
            hint=text("name one card; write 'next turn' above a card for the turn after"),
        )
    if timing == current and phase is Phase.BATTLE and order.block in LABELS:
        _check_engaged(view, order.block)
    return timing


def is_for_this_winter(view: View, order: Order, earlier: list[tuple[Timing, Order]]) -> bool:
    """Say whether it is winter and this is a winter order, though lines above it begin the next year."""
    opening = _timing(view.year + 1, 1, Phase.CARD).turn
    is_wintry = view.turn == WINTER and order.verb in ("port", "disband")
    return is_wintry and all(timing.turn <= opening for timing, _ in earlier)


def is_far_off(view: View, timing: Timing, earlier: Sequence[tuple[Timing, Order]]) -> bool:
    """Say whether an order leaps into next year with no card above it, or to winter from an early turn."""
    year, _, phase = _parts(timing.stage)
    last_year, last_turn, _ = _parts(max([now(view).stage, *(old.stage for old, _ in earlier)]))
    if phase is Phase.WINTER:
        return year > last_year or last_turn < TURNS
    return year > last_year > 0 and phase not in (Phase.DISCARD, Phase.CARD)


def _schedule_done(view: View, left: list[Timing]) -> Timing | None:
    """Return the first stage in its turn that `done` can close."""
    timing = next(
        (timing for timing in left if phase_of(timing.stage) not in (Phase.DISCARD, Phase.CARD)), None
    )
    if timing is None or phase_of(timing.stage) is not Phase.BATTLE:
        return timing
    return timing if view.decision == "regroup" else None


def _check_engaged(view: View, block: str) -> None:
    regrouping = [step.place for step in view.steps if isinstance(step, Regrouping)]
    if own_block(view, block).place not in (*view.contests, *regrouping):
        why = text("{block} is in no battle", block=block_name(block, view.side))
        raise refusal(why, "7.1", text("leave this line out"))


def foresee(view: View, stage: int, guard: Guard | None, earlier: Earlier) -> Forecast | None:
    """Foresee the rest of this winter, a later card of this year, or the seat's next command phase."""
    year, turn, phase = _parts(stage)
    if year != view.year or not view.steps:
        return None
    state, side = imagine(view, imaginary_dice()), view.side
    if phase is Phase.WINTER and view.turn == WINTER:
        # Nothing that the enemy does in winter changes which ports are Friendly.
        state.steps = clone(view).own_steps
        return Forecast(state, sure=True)
    if phase is Phase.CARD:
        state.hands[side] = _hand_left(view, earlier)
        state.turn, state.face_down, state.steps = turn, {}, [CardPhase(list(SIDES))]
        return Forecast(state, sure=True)
    if phase is not Phase.COMMAND:
        return None
    if stage == now(view).stage:
        state.steps = _own_command(clone(view))
        return Forecast(state, sure=False) if state.steps else None
    card = _card_for(view, stage, earlier)
    if card is None or turn != len(view.played) + 1 or view.contests or (card == "Apollo" and turn == 1):
        return None
    state.turn, state.steps = turn, [first_step(view, card)]
    for block in state.blocks.values():
        block.moved, block.came_from, block.reserve = False, None, False
    is_first = guard is None or (guard[0] == Condition("first") and kinds_of([guard]) <= {"first", "enemy"})
    return Forecast(state, sure=isinstance(view.steps[-1], Together) and is_first)


def card_after_battles(view: View, stage: int, earlier: Earlier) -> str | None:
    """Return the card in effect, if only this turn's battles come before this command phase; else None.

    It is empty if no card has been named yet.
    """
    is_next = stage == _timing(view.year, view.turn + 1, Phase.COMMAND).stage
    if not (is_next and phase_of(now(view).stage) is Phase.BATTLE):
        return None
    return card_in_effect(_card_for(view, stage, earlier) or "", view.side, view.played)


def _hand_left(view: View, earlier: Earlier) -> list[str]:
    hand = list(view.hand)
    for _, order in earlier:
        if order.card in hand:
            hand.remove(order.card)
    return hand


def _card_for(view: View, stage: int, earlier: Earlier) -> str | None:
    named = [order.card for at, order in earlier if at == stage - 1 and order.card in view.hand]
    return view.face_down or next(iter(named), view.hand[0] if len(view.hand) == 1 else None)


def openings(view: View, orders: Sequence[tuple[Timing, Order]]) -> list[Opening]:
    """Open the seat's next card; and once that is known, the command phase that it gives."""
    if not (view.steps and (view.hand or view.face_down)):
        return []
    choosing, commanding = (
        _timing(view.year, len(view.played) + 1, phase) for phase in (Phase.CARD, Phase.COMMAND)
    )
    card = _card_for(view, commanding.stage, [(timing.stage, order) for timing, order in orders])
    if card is None:
        return [Opening(choosing.stage)]
    if (orders[-1][0] if orders else now(view)).turn < commanding.turn:
        return [Opening(commanding.stage, "next turn")]
    players = possible_first_players(view, card)
    headings = {view.side: "if first", view.enemy: "if second"}
    return [Opening(commanding.stage, line) for side, line in headings.items() if side in players]
