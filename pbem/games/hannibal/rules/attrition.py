"""Rule 13: attrition, the choice of losses, and isolation."""

from bisect import bisect_right
from collections.abc import Iterator

from pbem.api import distances
from pbem.games.hannibal.components import ALPS, CARTHAGE, COMPONENTS, ENEMY, LINKS, PASS, ROME, SPACES
from pbem.games.hannibal.rules import weather
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step, Troops

ELEPHANT_ROW = 6
#: Where Hostile Tribes strike, and the column of the table that they use.
WILDS, AMBUSH_COLUMN = ("Gallia Transalpina", "Liguria"), 5


def table(size: int, roll: int) -> int:
    row = COMPONENTS.attrition[min(max(roll, 1), len(COMPONENTS.attrition)) - 1]
    return row[bisect_right(COMPONENTS.attrition_columns, size) - 1]


def roll(
    play: Play, side: str, space: str, troops: Troops, cause: str, modifier: int = 0, size: int = 0
) -> None:
    """Rule 13.1. `size` picks a column other than the force's own."""
    if troops.cus:
        weather.close_window(play.state)
        die = play.dice.roll()
        lost = min(table(size or troops.cus, die + modifier), troops.cus)
        play.tell("attrition", side, space=space, cause=cause, die=die, modifier=modifier, n=lost)
        play.then(losses(side, space, troops, lost, cause, die + modifier >= ELEPHANT_ROW))


def losses(side: str, space: str, troops: Troops, count: int, cause: str, an_elephant: bool = False) -> Step:
    count = min(count, troops.cus)
    least = max(count - troops.foot, min(int(an_elephant), troops.elephants, count))
    return Step("suffer", side, space, count, cause, troops=Troops(troops.cus, troops.elephants), least=least)


@RUNNER.procedure("winter")
def winter(play: Play, step: Step) -> None:
    """Rule 13.2."""
    state = play.state
    play.tell("winter", "", turn=state.turn)
    play.then(
        *(
            Step("wintering", side, space)
            for side in (CARTHAGE, ROME)
            for space in sorted(state.forces[side])
            if state.is_hostile(side, space)
        )
    )


@RUNNER.procedure("wintering")
def wintering(play: Play, step: Step) -> None:
    roll(play, step.side, step.space, play.state.field(step.side, step.space), "winter")


def supplied(position: Position, side: str) -> set[str]:
    """Rule 13.3: the spaces from which a path can be traced."""
    sources = {space for space, troops in position.stacks(side) if troops.cus}
    sources |= {
        space
        for space, owner in position.pcs.items()
        if owner == side and (SPACES[space].port is not None or not position.is_plain(space))
    }

    def beyond(origin: str) -> Iterator[str]:
        for space, way in LINKS[origin].items():
            if way not in (PASS, ALPS) and space in position.board:
                is_open = not position.is_hostile(side, space) and not position.field(ENEMY[side], space).cus
                if is_open or position.pcs.get(space) == side:
                    yield space

    return set(distances(sources, beyond))


def isolated(position: Position, side: str) -> list[str]:
    return sorted({*position.plain_pcs(side)} - supplied(position, side))


@RUNNER.procedure("isolation")
def isolation(play: Play, step: Step) -> None:
    for side in (ROME, CARTHAGE):
        if spaces := isolated(play.state, side):
            for space in spaces:
                del play.state.pcs[space]
            play.tell("isolated", side, spaces=spaces)
