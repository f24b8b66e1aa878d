"""Drawing Cards and the Hand Limit: what needs no decision."""

from pbem.games.fall_of_rome.components import HAND_LIMIT, REVOLT, VESTALIS
from pbem.games.fall_of_rome.moments import AFTER_DRAW, BETWEEN_REVOLTS
from pbem.games.fall_of_rome.rules import decks, pieces
from pbem.games.fall_of_rome.rules.endings import EXHAUSTION, GameOver
from pbem.games.fall_of_rome.state import Playing, State, Step

USUAL, VESTAL = 2, 3


def begin(game: Playing) -> None:
    state = game.state
    if state.deck_size < USUAL:
        raise GameOver(EXHAUSTION)
    game.update_turn(moment=AFTER_DRAW, slain=0)
    game.then(Step("open", moment=AFTER_DRAW), Step("hand limit"))
    if state.pawn.role == VESTALIS and state.deck_size >= VESTAL:
        game.then(Step("draw", (state.pawn.seat,)))
    else:
        keep(game, turn_up(game, USUAL))


def turn_up(game: Playing, count: int) -> tuple[str, ...]:
    """Draw player cards together, so that their order is not told."""
    cards = pieces.with_(decks.draw_player_card(game) for _ in range(count))
    game.tell("draw", cards=list(cards)).reveals = True
    return cards


def keep(game: Playing, cards: tuple[str, ...]) -> None:
    """Take drawn cards in hand, and set off the revolts. Events can be played between two, not before."""
    pieces.take_into_hand(game.state, game.state.pawn.seat, *(card for card in cards if card != REVOLT))
    revolts = [Step("open", moment=BETWEEN_REVOLTS), Step("revolt")] * cards.count(REVOLT)
    game.then(*revolts[1:])


def over_the_limit(state: State) -> str:
    """Return the first seat that must discard. A draw is settled, revolts and all, before the limit is."""
    if any(step.kind in ("hand limit", "revolt") for step in state.steps):
        return ""
    return next((seat for seat in state.seats if len(state.hands[seat]) > HAND_LIMIT), "")
