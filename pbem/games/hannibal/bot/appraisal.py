"""What things are worth to the bot. A point is about one plain PC in a contested province."""

from functools import cache

from pbem.games.hannibal import components as box
from pbem.games.hannibal.rules import battles
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.view import View

CU = 1.1
_PROVINCE = 3.0
#: Rome makes good its losses more easily.
_DREAD = {box.CARTHAGE: 1.3, box.ROME: 0.9}


def gain(view: View, space: str, taken: int = 0) -> float:
    """Return the worth of making a space one's own, with `taken` others of its province already won."""
    side, province = view.side, box.PROVINCE_OF[space]
    if box.PROVINCES[province].minor:
        return 0.25
    majority = len(box.MEMBERS[province]) // 2 + 1
    short = majority - view.share(side, province) - taken
    worth = 0.45 + (_PROVINCE / (short + 1) if short > 0 else 0.3 if short == 0 else 0)
    return worth + (denial(view, space, taken) if view.pcs.get(space) == box.ENEMY[side] else 0)


def denial(view: View, space: str, taken: int = 0) -> float:
    """Return the worth of the enemy's losing a space."""
    province = box.PROVINCE_OF[space]
    spare = view.share(box.ENEMY[view.side], province) - taken - len(box.MEMBERS[province]) // 2
    counts = spare > 0 and not box.PROVINCES[province].minor
    return 0.4 + (
        _PROVINCE / (spare + 1) * (1.2 if box.REGION_OF[space] == box.ITALIA else 1) if counts else 0
    )


def edge(view: View, space: str, ours: Troops, theirs: Troops) -> float:
    """Return an army's lead in battle cards. A better general and elephants count for a little more."""
    cards = battles.strength(view, view.side, space, ours) - battles.strength(
        view, box.ENEMY[view.side], space, theirs
    )
    skill = [view.general(each.commander).battle if each.generals else 0 for each in (ours, theirs)]
    return cards + 0.6 * (skill[0] - skill[1]) + 0.5 * (ours.elephants - theirs.elephants)


def battle(view: View, space: str, ours: Troops, theirs: Troops) -> float:
    chance = min(max(0.5 + 0.07 * edge(view, space, ours, theirs), 0.05), 0.95)
    # A rout may be the end of a general who cannot come back.
    mortal = (4 if ours.cus > 6 else 12) if ours.commander in (box.HANNIBAL, box.AFRICANUS) else 0
    return -mortal * (1 - chance) + 1.6 * CU * (
        chance * min(theirs.cus, 4) - (1 - chance) * min(ours.cus, 4) * _DREAD[view.side]
    )


@cache
def _within_two(space: str) -> set[str]:
    return {far for close in box.ROADS[space] for far in (close, *box.ROADS[close])} - {space}


def threat(view: View, space: str, ours: Troops) -> float:
    """Return what the strongest enemy army within two roads could do to troops left there."""
    near = _within_two(space)
    armies = [
        army
        for at, army in view.forces[box.ENEMY[view.side]].items()
        if at in near and army.cus and army.generals
    ]
    return 0.5 * min([0, *(battle(view, space, ours, army) for army in armies)]) if armies else 0


def siege(view: View, space: str, ours: Troops) -> float:
    points = view.sieges[space].points if space in view.sieges else 0
    prize = (
        14
        if space in box.CAPITALS.values() and ours.cus >= 8
        else gain(view, space) + bool(box.SPACES[space].city)
    )
    return prize * (0.3 + 0.25 * points) - 0.35 * CU
