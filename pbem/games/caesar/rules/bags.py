"""Tokens into and out of the bags."""

from bisect import insort

from pbem.games.caesar.components import POISON, opponent
from pbem.games.caesar.state import Play


def take(play: Play, side: str, token: str) -> None:
    hand = play.state.camps[side].hand
    if play.state.is_brutus(side):
        hand.append(token)
    else:
        insort(hand, token)


def draw(play: Play, side: str) -> bool:
    """Draw a token, and say whether there was one. Step 3: the game goes on with an empty bag."""
    bag = play.state.camps[side].bag
    if not bag:
        return False
    take(play, side, token := play.dice.draw(bag))
    if play.state.is_brutus(side):
        play.tell("draw", side=side, token=token)
    else:
        play.tell("draw", side=side).confide(side, token=token)
    return True


def put_back(play: Play, side: str, token: str) -> None:
    camp = play.state.camps[side]
    camp.hand.remove(token)
    insort(camp.bag, token)


def poison(play: Play) -> None:
    """Send a random token of the opponent's back to the bag."""
    enemy = opponent(play.side)
    put_back(play, enemy, token := play.dice.pick(play.state.camps[enemy].hand))
    play.tell(POISON, token=token)
