"""Rule 4.1: the strategy deck and the hands."""

from pbem.api import text
from pbem.games.hannibal.components import CATO_COUNSELS, COMPONENTS, DECK, HANNO_COUNSELS, SIDES, TRUCE
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, State, Step


def reshuffle_if_due(play: Play) -> None:
    state = play.state
    left = len(DECK) - len(state.discards) - len(state.removed)
    if TRUCE in state.discards or left < len(SIDES) * COMPONENTS.turns[state.turn - 1][1]:
        state.discards = ()
        state.effects = tuple(card for card in state.effects if card not in (HANNO_COUNSELS, CATO_COUNSELS))
        play.tell("reshuffle", "")


@RUNNER.procedure("deal")
def deal(play: Play, step: Step) -> None:
    state = play.state
    deck = [card for card in DECK if card not in state.discards and card not in state.removed]
    for side in SIDES:
        state.hands[side] = tuple(
            sorted(play.dice.draw(deck) for _ in range(COMPONENTS.turns[state.turn - 1][1]))
        )
        play.tell("deal", side, n=state.held(side)).confide(side, cards=list(state.hands[side]))


def check_held(position: Position, side: str, card: int) -> None:
    if card not in position.hands[side]:
        hint = text("you hold: {cards}", cards=list(position.hands[side]))
        raise refusal(text("card {card} is not in your hand", card=card), "4.4", hint)


def give_up(state: State, side: str, card: int) -> None:
    state.hands[side] = tuple(other for other in state.hands[side] if other != card)


def discard(state: State, side: str, card: int, for_good: bool = False) -> None:
    give_up(state, side, card)
    if for_good:
        state.removed = tuple(sorted((*state.removed, card)))
    else:
        state.discards = tuple(sorted((*state.discards, card)))
