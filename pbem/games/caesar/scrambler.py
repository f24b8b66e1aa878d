"""What is secret in Caesar!: which of a side's tokens are in its hand, in its bag or face down."""

from msgspec.structs import replace

from pbem.api import Dice, Scrambler
from pbem.games.caesar.actions import PlaceFaceDown
from pbem.games.caesar.components import POISON
from pbem.games.caesar.state import State


def scramble_tokens(state: State, reader: str | None, dice: Dice) -> None:
    """Mix each other side's unseen tokens. Auto-Brutus's row lies face up."""
    for side, camp in state.camps.items():
        if side == reader or state.is_brutus(side):
            continue
        down = sorted(
            name for name, laid in state.borders.items() if (laid.side, laid.face) == (side, "down")
        )
        camp.bag = sorted([*camp.bag, *camp.hand, *(state.borders[name].token for name in down)])
        camp.hand = sorted(dice.draw(camp.bag) for _ in camp.hand)
        for name in down:
            state.borders[name] = replace(state.borders[name], token=dice.draw(camp.bag))


SCRAMBLER = Scrambler(
    scrambles=(scramble_tokens,),
    secret_fields={PlaceFaceDown: ("token",)},
    shown={POISON: ("token",)},
)
