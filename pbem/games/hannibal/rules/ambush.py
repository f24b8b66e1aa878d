"""Cards 7 and 8 as counters: the question waits for as long as their losses would change nothing."""

from pbem.games.hannibal.components import ENEMY, HOSTILE_TRIBES, PROVINCE_OF
from pbem.games.hannibal.rules import attrition, forces
from pbem.games.hannibal.state import Position, Troops

#: The moment that the cards answer, as a counter step names it.
TRIBES = "tribes"


def _possible(position: Position) -> int:
    """Return how many of the cards the enemy might hold."""
    return sum(position.might_hold(ENEMY[position.acting.side], card) for card in HOSTILE_TRIBES)


def note_entry(position: Position) -> None:
    """Record that the party has entered a space in which the cards could strike it."""
    march = position.mover
    if PROVINCE_OF[march.space] in attrition.WILDS and march.party.cus and _possible(position):
        march.wilds = march.space


def is_due(position: Position) -> bool:
    """Say whether the cards could be played on steps about which the enemy has not been asked."""
    return position.march is not None and bool(position.march.wilds)


def can_spare(position: Position, dropped: Troops) -> bool:
    """Say whether the party could drop these troops, and march on, even after the worst that the cards do."""
    left = position.mover.party - dropped
    worst = _possible(position) * attrition.table(attrition.AMBUSH_COLUMN, 6)
    least = forces.CONSULAR_ARMY if forces.has_consul(position, position.mover.party) else 1
    return not dropped.elephants and left.foot - worst >= least
