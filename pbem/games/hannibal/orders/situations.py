"""What a standing order's conditions are judged on."""

from msgspec import Struct

from pbem.games.hannibal.components import ENEMY, SPACES
from pbem.games.hannibal.rules import battles
from pbem.games.hannibal.state import NOBODY, Troops
from pbem.games.hannibal.view import View


class Situation(Struct, frozen=True):
    """The meeting that a standing order is asked about."""

    place: str = ""
    ours: Troops = NOBODY
    theirs: Troops = NOBODY
    #: The battle cards that each side holds, or would be dealt.
    cards: int = 0
    their_cards: int = 0
    round: int = 0

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.ours.commander,)


def meeting(view: View, ours: Troops, bonus: int = 0) -> Situation:
    """Return the battle that these troops would fight at the mover's. `bonus` is the inactive side's."""
    side, space = view.side, view.mover.space
    theirs = view.field(ENEMY[side], space)
    cards = (
        battles.strength(view, each, space, troops) + (0 if each == view.acting.side else bonus)
        for each, troops in ((side, ours), (ENEMY[side], theirs))
    )
    return Situation(space, ours, theirs, *cards)


def present(view: View, with_garrison: bool) -> Situation:
    """Return the battle at hand, or the one that the march may bring; else just the space of the decision."""
    side, enemy, step, march = view.side, ENEMY[view.side], view.step, view.march
    if march is None:
        return Situation(step.space, view.force(side, step.space) if step.space in SPACES else step.troops)
    space = march.space
    if view.battle and view.battle_hand_sizes:
        held = view.battle_held(side), view.battle_held(enemy)
        return Situation(space, view.field(side, space), view.field(enemy, space), *held, view.battle.rounds)
    ours = view.force(side, space) if with_garrison else view.field(side, space)
    return meeting(view, ours, march.intercepted - march.cornered)
