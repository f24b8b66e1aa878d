"""What a seat may know, and the way back from that to a full state."""

from typing import TypeVar

from pbem.api import Dice, SeatedView
from pbem.games.hannibal.components import BATTLE_DECK, CAVALRY, DECK, SIDES
from pbem.games.hannibal.state import Position, State, Step, public_parts

T = TypeVar("T")
_OVER = Step("over")


class View(Position, SeatedView, kw_only=True):
    seat: str | None
    hand_sizes: dict[str, int]
    battle_hand_sizes: dict[str, int]

    def held(self, side: str) -> int:
        return self.hand_sizes[side]

    def battle_held(self, side: str) -> int:
        return self.battle_hand_sizes.get(side, 0)

    @property
    def step(self) -> Step:
        """The decision that is open."""
        return _OVER if self.result else self.steps[-1]

    @property
    def asked(self) -> str:
        """The kind of that step, if it is this seat's."""
        return self.step.kind if self.step.side == self.seat else ""

    @property
    def unseen(self) -> list[int]:
        """The strategy cards in the deck or in a hand that is not shown."""
        seen = {*self.discards, *self.removed, *(card for hand in self.hands.values() for card in hand)}
        return [card for card in DECK if card not in seen]


def view_of(state: State, seat: str | None, all_shown: bool = False) -> View:
    shown = SIDES if all_shown else (seat,)
    is_mover = state.operation is not None and state.operation.side in shown
    return View(
        **public_parts(state),
        # The playbook prints both hands of a tutorial.
        hands={side: hand for side, hand in state.hands.items() if state.tutorial or side in shown},
        battle_hands={side: hand for side, hand in state.battle_hands.items() if side in shown},
        itinerary=state.itinerary if is_mover else (),
        seat=seat,
        hand_sizes={side: state.held(side) for side in SIDES},
        battle_hand_sizes={side: state.battle_held(side) for side in SIDES if state.battle_hands},
    )


def imagine(view: View, dice: Dice) -> State:
    hands, deck = dict(view.hands), view.unseen
    for side in SIDES:
        if side not in hands:
            hands[side] = tuple(sorted(_some(deck, view.held(side), dice)))
    return State(
        **public_parts(view), hands=hands, battle_hands=_battle_hands(view, dice), itinerary=view.itinerary
    )


def _battle_hands(view: View, dice: Dice) -> dict[str, tuple[str, ...]]:
    hands = dict(view.battle_hands)
    if not view.battle_hand_sizes:
        return hands
    known = {side: hands.get(side, view.fight.exposed.get(side, ())) for side in view.battle_hand_sizes}
    deck = list(BATTLE_DECK)
    for card in (
        *(card for _, card in view.fight.played),
        *(card for hand in known.values() for card in hand),
    ):
        if card != CAVALRY:
            deck.remove(card)
    return {
        side: tuple(sorted([*hand, *_some(deck, view.battle_held(side) - len(hand), dice)]))
        for side, hand in known.items()
    }


def _some(pile: list[T], count: int, dice: Dice) -> list[T]:
    """Deal a run of the pile from a random start. Any hand that fits will do, and this takes one draw."""
    start = dice.pick(range(len(pile) - count + 1)) if count else 0
    drawn, pile[start : start + count] = pile[start : start + count], []
    return drawn
