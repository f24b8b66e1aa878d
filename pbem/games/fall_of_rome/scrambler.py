"""What is secret in Fall of Rome. Hands lie face up, and a deck has no order until Melius Cavere sets one."""

from pbem.api import Dice, Scrambler
from pbem.games.fall_of_rome.actions import Arrange
from pbem.games.fall_of_rome.components import MELIUS
from pbem.games.fall_of_rome.rules.decks import AN_EVENT
from pbem.games.fall_of_rome.state import Layer, State


def scramble_barbarian_deck(state: State, reader: str | None, dice: Dice) -> None:
    """Change which cards Melius Cavere has set on top, and their order, unless the reader played it."""
    if reader == state.seer:
        return
    layers = []
    for layer in state.layers:
        cards = sorted(layer.cards)
        layers.append(Layer(tuple(cards), tuple(dice.draw(cards) for _ in layer.arranged)))
    state.layers = tuple(layers)


SCRAMBLER = Scrambler(
    scrambles=(scramble_barbarian_deck,),
    secret_fields={Arrange: ("cards",)},
    # Their order is public too, which the discards do not keep.
    shown={"invasion": ("card",)},
    favoured=(AN_EVENT, MELIUS),
)
