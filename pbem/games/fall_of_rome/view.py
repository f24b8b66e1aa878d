"""What a seat may know, and the way back from that to a full state."""

from operator import attrgetter
from typing import Any

from pbem.api import Dice
from pbem.games.fall_of_rome.state import Layer, State

#: All that lies face up or can be counted out, and is immutable. The barbarian deck is not among it.
_PUBLIC = (
    "caput_mundi", "revolt_cards", "turn", "pawns", "forts", "allies", "revolts", "decline", "sacks", "piles",
    "city_cards", "events_in_deck", "unseen_events", "on_top", "discards", "barbarian_discards", "banished",
    "seer", "result", "troubles",
)  # fmt: skip
_public_values = attrgetter(*_PUBLIC)


class View(State, kw_only=True):
    seat: str | None

    @property
    def me(self) -> str:
        assert self.seat, "the public has no seat"
        return self.seat

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.me]

    @property
    def on_turn(self) -> bool:
        return self.turn.number > 0 and self.pawn.seat == self.seat

    @property
    def question(self) -> str:
        """The kind of decision that is open to this seat, if any."""
        return self.step.kind if self.seat in self.step.deciding and not self.result else ""


def _public(state: State) -> dict[str, Any]:
    return dict(zip(_PUBLIC, _public_values(state), strict=True), **state.mutable_parts())


def view_of(state: State, seat: str | None, all_shown: bool = False) -> View:
    layers = state.layers
    if state.seer not in ("", seat) and not all_shown:
        layers = tuple(Layer(layer.cards, ("",) * len(layer.arranged)) for layer in layers)
    return View(**_public(state), layers=layers, seat=seat)


def imagine(view: View, dice: Dice) -> State:
    layers = []
    for layer in view.layers:
        cards = list(layer.cards)
        layers.append(Layer(layer.cards, tuple(card or dice.draw(cards) for card in layer.arranged)))
    return State(**_public(view), layers=tuple(layers))
