"""What a seat may know, and the way back from that to a full state."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Dice, SeatedView
from pbem.games.caesar.components import SIDES
from pbem.games.caesar.state import Camp, Laid, Position, State


class SeenCamp(Struct):
    #: Empty if it is behind a screen.
    hand: list[str]
    in_hand: int
    in_bag: int
    #: The tokens in the bag, behind a screen or face down, all together. Anyone could count them out.
    unseen: list[str]
    centurions: list[str]
    pool: int
    senate: list[int]
    rounds: int


class View(Position, SeatedView):
    seat: str | None
    camps: dict[str, SeenCamp]

    @property
    def camp(self) -> SeenCamp:
        return self.camps[self.side]

    @property
    def round_due(self) -> int:
        """The seat's round that is being played, or else its next."""
        return self.camp.rounds if self.on_turn else self.camp.rounds + 1

    @property
    def on_turn(self) -> bool:
        return self.result is None and self.turn.side == self.seat


def view_of(state: State, seat: str | None, all_shown: bool = False) -> View:
    shown = [side for side in SIDES if all_shown or side == seat or state.is_brutus(side)]
    borders = {
        name: replace(laid, token="") if laid.face == "down" and laid.side not in shown else laid
        for name, laid in state.borders.items()
    }
    camps = {side: _seen(state, side, side in shown) for side in SIDES}
    return View(borders=borders, **_public(state), seat=seat, camps=camps)


def _public(position: Position) -> dict[str, Any]:
    return {
        "open": dict(position.open),
        "closed": dict(position.closed),
        "spare": sorted(position.spare),
        "border_control": position.border_control,
        "solo": position.solo,
        "turn": position.turn,
        "result": position.result,
    }


def _seen(state: State, side: str, shown: bool) -> SeenCamp:
    camp = state.camps[side]
    face_down = [laid.token for laid in state.borders.values() if (laid.side, laid.face) == (side, "down")]
    return SeenCamp(
        hand=list(camp.hand) if shown else [],
        in_hand=len(camp.hand),
        in_bag=len(camp.bag),
        unseen=sorted(camp.bag if shown else camp.bag + camp.hand + face_down),
        centurions=list(camp.centurions),
        pool=camp.pool,
        senate=list(camp.senate),
        rounds=camp.rounds,
    )


def imagine(view: View, dice: Dice) -> State:
    camps = {}
    for side, seen in view.camps.items():
        bag = list(seen.unseen)
        hand = list(seen.hand) or sorted(dice.draw(bag) for _ in range(seen.in_hand))
        camps[side] = Camp(hand, bag, list(seen.centurions), seen.pool, list(seen.senate), seen.rounds)
    borders: dict[str, Laid] = {
        name: laid if laid.token else replace(laid, token=dice.draw(camps[laid.side].bag))
        for name, laid in view.borders.items()
    }
    return State(borders=borders, **_public(view), camps=camps)
