"""What a standing order's conditions are judged on."""

from msgspec import Struct

from pbem.api import Text, text
from pbem.games.hannibal.components import CARTHAGE, ENEMY, SPACES
from pbem.games.hannibal.rules import battles
from pbem.games.hannibal.state import NOBODY, Position, Troops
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
    #: The counter card that is being weighed would change nothing that matters.
    is_needless: bool = False
    #: The audit is replaying a save of rules revision 1, whose standing orders asked less.
    as_revision_1: bool = False

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.ours.commander,)


def meeting(view: View, ours: Troops, bonus: int = 0) -> Situation:
    """Return the battle that these troops would fight at the mover's. `bonus` is the inactive side's."""
    side, space = view.side, view.mover.space
    theirs = view.field(ENEMY[side], space)
    cards, their_cards = (
        battles.strength(view, each, space, troops) + (0 if each == view.acting.side else bonus)
        for each, troops in ((side, ours), (ENEMY[side], theirs))
    )
    return Situation(space, ours, theirs, cards, their_cards)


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


def estimate(position: Position, side: str, met: Situation) -> Text:
    """Say how many BCs each side would draw, this side first, with and without a charge of elephants."""
    dealt = text("about {ours} BCs to {theirs}", ours=met.cards, theirs=met.their_cards)
    punic, romans = (met.ours, met.theirs) if side == CARTHAGE else (met.theirs, met.ours)
    if not punic.elephants:
        return dealt
    ours, theirs = (
        (met.cards, met.their_cards - punic.elephants)
        if side == CARTHAGE
        else (met.cards - punic.elephants, met.their_cards)
    )
    return text(
        "{dealt}, or {ours} to {theirs} if the elephants' charge succeeds ({n} in 6)",
        dealt=dealt,
        ours=max(ours, 0),
        theirs=max(theirs, 0),
        n=6 - battles.charge_must_beat(position, romans),
    )
