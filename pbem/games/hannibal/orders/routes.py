"""The way between two spaces, where an order does not spell it out."""

from heapq import heappop, heappush

from pbem.games.hannibal.components import ALPS, COSTS, ENEMY, LINKS, PASS, ROADS
from pbem.games.hannibal.rules.movement import is_open
from pbem.games.hannibal.state import Position

#: MP; then spaces with enemy CUs on the way, passes, and spaces where an enemy could intercept.
Cost = tuple[int, int, int, int]


def ways(position: Position, side: str, origin: str, most: int, goal: str = "") -> dict[str, tuple[str, ...]]:
    """The route to each space within `most` MP: the shortest, then the safest, then the first by name."""
    foes = position.forces[ENEMY[side]]
    watched = {
        near for space, troops in foes.items() if troops.cus and troops.generals for near in ROADS[space]
    }
    found: dict[str, tuple[str, ...]] = {}
    frontier: list[tuple[Cost, tuple[str, ...]]] = [((0, 0, 0, 0), (origin,))]
    while frontier and goal not in found:
        (mp, held, passes, exposed), route = heappop(frontier)
        if (space := route[-1]) in found:
            continue
        found[space] = route[1:]
        held += space != origin and position.field(ENEMY[side], space).cus > 0
        for to, way in LINKS[space].items():
            if to not in found and mp + COSTS[way] <= most and to in position.board:
                cost = mp + COSTS[way], held, passes + (way in (PASS, ALPS)), exposed + (to in watched)
                if is_open(position, side, space, to):
                    heappush(frontier, (cost, (*route, to)))
    return found


def route(position: Position, side: str, origin: str, goal: str) -> tuple[str, ...]:
    """Return the way to a space; or with none, the one step that the rules will refuse."""
    if goal in LINKS[origin]:
        return (goal,)
    return ways(position, side, origin, 99, goal).get(goal) or (goal,)
