"""When an order applies, and what the position may be by then."""

from enum import IntEnum

from pbem.engine.dice import imaginary_dice
from pbem.engine.errors import AmbiguousOrder, IllegalOrder
from pbem.engine.text import Text, text
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.components import LABELS, SIDES
from pbem.games.julius_caesar.imagine import imagine
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.grammar import Guard, Order
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.cards import card_in_effect, first_step
from pbem.games.julius_caesar.state import TURNS, WINTER, YEARS
from pbem.games.julius_caesar.view import View
from pbem.orders.vocabulary import Forecast, Timing


class Phase(IntEnum):
    DEPLOY = 0
    DISCARD = 1
    CARD = 2
    COMMAND = 3
    BATTLE = 4
    WINTER = 5


_VERBS = {
    Phase.DEPLOY: ("swap",),
    Phase.DISCARD: ("discard",),
    Phase.CARD: ("play",),
    Phase.COMMAND: ("move", "sail", "levy", "main attack", "surprise", "jupiter", "defect", "vulcan"),
    Phase.BATTLE: ("battle", "fire", "pass", "retreat", "hit", "regroup"),
    Phase.WINTER: ("port", "disband"),
}
PHASE_OF_VERB = {verb: phase for phase, verbs in _VERBS.items() for verb in verbs}
_COMMAND_STEPS = (
    steps.Command, steps.MainAttacks, steps.SurpriseAttack,
    steps.JupiterEvent, steps.Defection, steps.VulcanEvent,
)  # fmt: skip
_PHASE_OF_DECISION = {
    "deploy": Phase.DEPLOY,
    "discard": Phase.DISCARD,
    "card": Phase.CARD,
    **dict.fromkeys((step.decision for step in _COMMAND_STEPS), Phase.COMMAND),
    **dict.fromkeys(("battle", "battle_turn", "hit", "regroup"), Phase.BATTLE),
    **dict.fromkeys(("port", "disband"), Phase.WINTER),
}


def _slot(year: int, turn: int, phase: Phase) -> Timing:
    """A stage reads as digits: 134 is year 1, turn 3, battles. The discard goes with turn 1."""
    return Timing(year * 100 + turn * 10 + phase, year * 10 + turn, phase in (Phase.COMMAND, Phase.BATTLE))


def _parts(stage: int) -> tuple[int, int, Phase]:
    return stage // 100, stage // 10 % 10, Phase(stage % 10)


def phase_of(stage: int) -> Phase:
    return _parts(stage)[2]


def _year(year: int) -> list[Timing]:
    phases = (Phase.CARD, Phase.COMMAND, Phase.BATTLE)
    turns = [_slot(year, turn, phase) for turn in range(1, TURNS + 1) for phase in phases]
    return [_slot(year, 1, Phase.DISCARD), *turns, _slot(year, WINTER, Phase.WINTER)]


_CALENDAR = [_slot(0, 1, Phase.DEPLOY), *(slot for year in range(1, YEARS + 1) for slot in _year(year))][:-1]


def now(view: View) -> Timing:
    if not view.steps:
        return _slot(YEARS + 1, 0, Phase.DEPLOY)
    return _slot(view.year, max(view.turn, 1), _PHASE_OF_DECISION[view.steps[-1].decision])


def when(stage: int) -> Text:
    year, turn, phase = _parts(stage)
    return {
        Phase.DEPLOY: text("Deployment"),
        Phase.DISCARD: text("Year {year}, the discard", year=year),
        Phase.CARD: text("Year {year}, turn {turn}, the card", year=year, turn=turn),
        Phase.COMMAND: text("Year {year}, turn {turn}, your command phase", year=year, turn=turn),
        Phase.BATTLE: text("Year {year}, turn {turn}, the battles", year=year, turn=turn),
        Phase.WINTER: text("Year {year}, winter", year=year),
    }[phase]


def _own_command(view: View) -> list[steps.Step]:
    return [step for step in view.steps if isinstance(step, _COMMAND_STEPS) and step.side == view.seat]


def schedule(view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool) -> Timing | None:
    """The next stage for such an order, in no earlier turn than the line above it."""
    current = now(view)
    passed = phase_of(current.stage) is Phase.COMMAND and not _own_command(view)
    turn = (earlier[-1][0] if earlier else current).turn + next_turn
    left = [slot for slot in _CALENDAR if slot.stage >= current.stage + passed and slot.turn >= turn]
    if order.verb == "done":
        return _schedule_done(view, left)
    slot = next((slot for slot in left if phase_of(slot.stage) is PHASE_OF_VERB[order.verb]), None)
    if slot is None:
        raise IllegalOrder(
            text("no time for such an order is left in this game"),
            rule="2.0",
            hint=text("leave this line out"),
        )
    if order.verb == "discard" and slot != current and 0 < view.turn < TURNS:
        raise IllegalOrder(
            text("this year's discard has been made"),
            rule="2.1",
            hint=text("use 'play' for this turn's card"),
        )
    if order.verb in ("play", "discard") and any(slot == old and order != other for old, other in earlier):
        raise AmbiguousOrder(
            text("you have already named a card for this turn"),
            rule="2.1",
            hint=text("name one card; write 'next turn' above a card for the turn after"),
        )
    if slot == current and PHASE_OF_VERB[order.verb] is Phase.BATTLE and order.block in LABELS:
        _check_engaged(view, order.block)
    return slot


def _schedule_done(view: View, left: list[Timing]) -> Timing | None:
    """`done` closes the first thing in its turn that can be closed."""
    slot = next((slot for slot in left if phase_of(slot.stage) not in (Phase.DISCARD, Phase.CARD)), None)
    if slot is None or phase_of(slot.stage) is not Phase.BATTLE:
        return slot
    return slot if view.decision == "regroup" else None


def _check_engaged(view: View, block: str) -> None:
    regrouping = [step.place for step in view.steps if isinstance(step, steps.Regrouping)]
    if own_block(view, block).place not in (*view.contests, *regrouping):
        raise IllegalOrder(
            text("{block} is in no battle", block=block_name(block, view.side)),
            rule="7.1",
            hint=text("leave this line out"),
        )


def holds(guard: Guard, view: View) -> bool:
    card = view.played[-1][view.enemy]
    cards = {card, card_in_effect(card, view.enemy, view.played[:-1])}
    in_order = guard.first in (None, view.player1 == view.side)
    return in_order and (not guard.enemy_cards or not cards.isdisjoint(guard.enemy_cards))


def implies(guard: Guard, other: Guard) -> bool:
    same_cards = bool(guard.enemy_cards) and set(guard.enemy_cards) <= set(other.enemy_cards)
    return other.first in (None, guard.first) and (same_cards or not other.enemy_cards)


def foresee(view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]) -> Forecast | None:
    year, turn, phase = _parts(stage)
    if year != view.year or not view.steps:
        return None
    state, side = imagine(view, imaginary_dice()), view.side
    if phase is Phase.WINTER and view.turn == WINTER:
        # Nothing that the enemy does in winter changes which ports are Friendly.
        state.steps = [step for step in state.steps if isinstance(step, steps.ForSide) and step.side == side]
        return Forecast(state, sure=True)
    if phase is Phase.CARD:
        state.hands[side] = _hand_left(view, earlier)
        state.turn, state.face_down, state.steps = turn, {}, [steps.CardPhase(list(SIDES))]
        return Forecast(state, sure=True)
    if phase is not Phase.COMMAND:
        return None
    if stage == now(view).stage:
        state.steps = _own_command(view)
        return Forecast(state, sure=False) if state.steps else None
    card = _card_for(view, stage, earlier)
    if card is None or turn != len(view.played) + 1:
        return None
    state.turn, state.contests = turn, {}
    state.steps = [first_step(side, card_in_effect(card, side, view.played))]
    for block in state.blocks.values():
        block.moved, block.came_from, block.reserve = False, None, False
    if view.contests or (card == "Apollo" and turn == 1):
        return None
    settled = isinstance(view.steps[-1], steps.Together)
    return Forecast(state, sure=settled and (guard is None or guard.first is True))


def _hand_left(view: View, earlier: list[tuple[int, Order]]) -> list[str]:
    hand = list(view.hand)
    for _, order in earlier:
        if order.verb in ("play", "discard") and order.what in hand:
            hand.remove(order.what)
    return hand


def _card_for(view: View, stage: int, earlier: list[tuple[int, Order]]) -> str | None:
    named = [order.what for at, order in earlier if at == stage - 1 and order.what in view.hand]
    return view.face_down or next(iter(named), view.hand[0] if len(view.hand) == 1 else None)
