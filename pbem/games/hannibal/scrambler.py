"""What is secret in Hannibal: the strategy cards and battle cards in hand, and the rest of a march."""

from collections import Counter

from pbem.api import Dice, Scrambler
from pbem.games.hannibal.actions import Go
from pbem.games.hannibal.components import ALLY_DESERTS, BATTLE_DECK, DECK, SIDES, SPY
from pbem.games.hannibal.state import State

_MESSENGER_INTERCEPTED = 55


def scramble_strategy_cards(state: State, reader: str | None, dice: Dice) -> None:
    """Deal the other hands afresh. The playbook prints both hands of a tutorial."""
    if state.tutorial:
        return
    seen = {*state.discards, *state.removed, *state.hands.get(reader or "", ())}
    deck = [card for card in DECK if card not in seen]
    for side in SIDES:
        if side != reader:
            state.hands[side] = tuple(sorted(dice.draw(deck) for _ in state.hands[side]))


def scramble_battle_cards(state: State, reader: str | None, dice: Dice) -> None:
    """Deal the other battle hands afresh, but for the cards that a spy has exposed."""
    if not state.battle_hands:
        return
    known = {
        side: state.battle_hands[side] if side == reader else state.fight.exposed.get(side, ())
        for side in SIDES
    }
    seen = [card for _, card in state.fight.played] + [card for cards in known.values() for card in cards]
    deck = sorted((Counter(BATTLE_DECK) - Counter(seen)).elements())
    for side, cards in known.items():
        drawn = [dice.draw(deck) for _ in state.battle_hands[side][len(cards) :]]
        state.battle_hands[side] = tuple(sorted([*cards, *drawn]))


def scramble_itinerary(state: State, reader: str | None, dice: Dice) -> None:
    """Give the other side's march no next leg, or a new one, which may be a leg that it cannot make."""
    # A side that is asked for its next leg is known to have given none.
    if state.march and state.acting.side != reader and state.steps[-1].kind != "march":
        state.itinerary = dice.pick([(), *((Go(space),) for space in sorted(state.board))])


SCRAMBLER = Scrambler(
    scrambles=(scramble_strategy_cards, scramble_battle_cards, scramble_itinerary),
    shown={"deserter": ("tactic",)},
    favoured=(_MESSENGER_INTERCEPTED, SPY, ALLY_DESERTS),
)
