"""Who would win at the year's end, as things stand or after a change. All of it is public."""

from collections.abc import Iterator, Mapping
from itertools import product

from pbem.api import Result
from pbem.games.julius_caesar.components import CLEOPATRA, LABELS, SIDES, opponent, victory_value
from pbem.games.julius_caesar.rules.turns import victory
from pbem.games.julius_caesar.state import TURNS
from pbem.games.julius_caesar.view import View

#: For some places, the side that holds each; empty if neither does.
Holders = Mapping[str, str]


def _holders(view: View) -> dict[str, str]:
    """Return who would hold each city that has a value, once Cleopatra has gone home (rule 8.1)."""
    sides: dict[str, set[str]] = {}
    queen = ""
    for place, stack in view.stacks.items():
        for backs in stack:
            if backs.colour == LABELS[CLEOPATRA].colour:
                queen = backs.side
            elif victory_value(place):
                sides.setdefault(place, set()).add(backs.side)
    if queen and "Alexandria" not in view.contests:
        sides.setdefault("Alexandria", {queen})
    return {
        place: min(held) for place, held in sides.items() if len(held) == 1 and place not in view.contests
    }


def points_at_year_end(view: View, changed: Holders | None = None) -> dict[str, int]:
    points = {side: sum(LABELS[name].side == opponent(side) for name in view.killed) for side in SIDES}
    for place, side in {**_holders(view), **(changed or {})}.items():
        if side:
            points[side] += victory_value(place)
    return points


def result_at_year_end(view: View, changed: Holders | None = None, trophy_for: str = "") -> Result | None:
    """Return how the game would end if these places changed hands, and that side killed one more leader."""
    points = points_at_year_end(view, changed)
    if trophy_for:
        points[trophy_for] += 1
    in_rome = {**_holders(view), **(changed or {})}.get("Rome")
    return victory(points, view.year, [in_rome] if in_rome else [])


def decides_game(view: View, one: Holders, other: Holders, trophy_for: str = "") -> bool:
    """Say whether, in the year's last turn, the game may end otherwise after the other change than the one.

    `trophy_for` goes with the other. Battles that are still to be fought may go either way.
    """
    if view.turn != TURNS:
        return False
    return any(
        _winners(result_at_year_end(view, {**fought, **one}))
        != _winners(result_at_year_end(view, {**fought, **other}, trophy_for))
        for fought in _outcomes(view)
    )


def _winners(result: Result | None) -> list[str] | None:
    return result.winners if result else None


def _outcomes(view: View) -> Iterator[Holders]:
    places = [place for place in view.contests if victory_value(place)]
    return (dict(zip(places, sides, strict=True)) for sides in product(SIDES, repeat=len(places)))
