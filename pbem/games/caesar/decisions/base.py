"""What the two decisions have in common: saying what an action will come to."""

from collections.abc import Sequence
from typing import TypeVar

from pbem.api import DecisionType, Dice, Text, imaginary_dice, text
from pbem.games.caesar.actions import Action
from pbem.games.caesar.names import bonus_name, place_name, side_name
from pbem.games.caesar.orders.grammar import EXTRA_TURN, Order
from pbem.games.caesar.rules.placing import can_place
from pbem.games.caesar.rules.turns import RUNNER
from pbem.games.caesar.state import Play, Step
from pbem.games.caesar.view import View, imagine

A = TypeVar("A", bound=Action)
_EXTRA_TURN_FOLLOWS = text(
    "Your extra turn follows. You will be asked for its placement, unless your orders give one."
)
_NOTHING_TO_PLACE = text(
    "No token in your hand fits a space: unless you get one that does, you LOSE the game."
)


class BaseDecision(DecisionType[Play, View, Step, A]):
    #: A hand is secret, and a bonus can always be declined.
    always_asked = True

    def explain(self, view: View, action: A) -> list[Text]:
        return [*super().explain(view, action), *self.outlook(view, action), *self.still_asked(view, action)]

    def outlook(self, view: View, action: A) -> list[Text]:
        play = tried(view, action, dice := imaginary_dice())
        return [] if dice.drawn else outcome(view, play)

    def still_asked(self, view: View, action: A) -> list[Text]:
        """Say what is asked after a draw or in an extra turn, since the preview of a file stops there."""
        play = tried(view, action, dice := imaginary_dice())
        turn = play.state.turn
        if turn.bonuses and dice.drawn:
            asked = text("After the draw you will be asked about {bonuses}, unless your orders cover that.")
            return [asked.filled({"bonuses": list(map(bonus_name, turn.bonuses))})]
        goes_on = turn.again and not (turn.bonuses or play.state.result)
        may_place = can_place(play.state, play.camp.hand + play.camp.bag)
        return [_EXTRA_TURN_FOLLOWS] if goes_on and may_place else []


def tried(view: View, action: Action, dice: Dice) -> Play:
    """Carry out an action on an imagined state, up to the turn's next decision or its refill."""
    play = Play(imagine(view, imaginary_dice()), dice)
    RUNNER.carry_out(play, action)
    return play


def outcome(view: View, play: Play) -> list[Text]:
    """Say which provinces an action that was tried has closed, and whether it ends the game."""
    said = [
        text(
            "That closes {province}, which goes to {winner}; you take {bonus}.",
            province=place_name(args["province"]),
            winner=side_name(view, args["winner"]) if args["winner"] else text("nobody"),
            bonus=bonus_name(args["bonus"]),
        )
        for args in (event.args for event in play.events if event.kind == "close")
    ]
    if winner := play.state.winner:
        said.append(text("That WINS the game.") if winner == view.side else text("That LOSES the game."))
    elif play.state.turn.again and not view.turn.again and not can_place(play.state, play.camp.hand):
        said.append(_NOTHING_TO_PLACE)
    return said


def next_placement(orders: Sequence[Order]) -> tuple[int, list[int]]:
    """Return the index of the first placement, or else the end; and that of its EXTRA_TURN, in a list."""
    at = next((at for at, order in enumerate(orders) if order.border), len(orders))
    return at, [at + 1] if EXTRA_TURN in orders[at + 1 : at + 2] else []
