"""Tokens into and out of the bags."""

from bisect import insort

from pbem_old_caesar.state import Play


def take(play: Play, side: str, token: str) -> None:
    hand = play.state.camps[side].hand
    if play.state.is_brutus(side):
        hand.append(token)
    else:
        insort(hand, token)


def draw(play: Play, side: str) -> bool:
    """Step 3: with an empty bag, the game goes on without the draw."""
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
