"""Rule 2: the removal of PCs, the Victory Check, and the tutorials' goals."""

from msgspec.structs import replace

from pbem.games.hannibal.components import (
    CARTHAGE,
    COMPONENTS,
    ENEMY,
    HANNIBAL,
    IBERIA,
    ITALIA,
    PROVINCE_OF,
    ROME,
    SIDES,
)
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step

#: The provinces of Italia other than Latium.
ITALIAN_ALLIES = 6
#: For the tutorials that are won on arrival: who, where, and with how many elephants.
_ARRIVALS = {4: ("Hasdrubal", "Lucania", 0), 5: (HANNIBAL, "Gallia Cisalpina", 1)}


@RUNNER.procedure("demand")
def demand(play: Play, step: Step) -> None:
    """Rule 2.3."""
    if step.n:
        play.tell("demand", step.side, n=step.n, cause=step.note)
        if step.n > len(play.state.plain_pcs(step.side)):
            play.end(ENEMY[step.side], "collapse")
        else:
            play.then(replace(step, kind="remove"))


@RUNNER.procedure("victory_check")
def victory_check(play: Play, step: Step) -> None:
    """Rule 2.4."""
    if play.state.tutorial:
        play.end(CARTHAGE if _carthage_has_its_goal(play.state) else ROME, "goal")
        return
    carthage, rome = (len(play.state.provinces(side)) for side in SIDES)
    play.tell("count", "", carthage=carthage, rome=rome)
    leader = ROME if rome > carthage else CARTHAGE
    play.then(
        Step("demand", ENEMY[leader], n=abs(rome - carthage), note="provinces"), Step("verdict", leader)
    )


@RUNNER.procedure("verdict")
def verdict(play: Play, step: Step) -> None:
    """Rules 2.4 and 2.5. The step's side led on the count that was made before the removals."""
    if len(play.state.provinces(CARTHAGE, ITALIA)) >= ITALIAN_ALLIES:
        play.end(CARTHAGE, "italia")
    elif play.state.turn == len(COMPONENTS.turns):
        play.end(step.side, "provinces")
    else:
        play.then(Step("new_turn"))


def _carthage_has_its_goal(position: Position) -> bool:
    def has_army(space: str) -> bool:
        force = position.force(CARTHAGE, space)
        return bool(force.cus and force.generals)

    def standing(side: str) -> tuple[int, int]:
        return len(position.provinces(side)), sum(troops.cus for _, troops in position.stacks(side))

    match position.tutorial:
        case 1:
            return len(position.provinces(CARTHAGE, IBERIA)) >= len(position.provinces(ROME, IBERIA))
        case 2:
            return position.controls(CARTHAGE, "Celtiberia") and has_army("Saguntum") and has_army("Cartala")
        case 3:
            return position.controls(CARTHAGE, "Gallia Cisalpina") and has_army("Nicaea")
        case 6:
            return standing(CARTHAGE) >= standing(ROME)
    return False


def has_arrived(position: Position) -> bool:
    """Whether the goal of a tutorial that is won on arrival is met."""
    if position.tutorial not in _ARRIVALS:
        return False
    general, province, elephants = _ARRIVALS[position.tutorial]
    space = position.generals(CARTHAGE).get(general, "")
    return PROVINCE_OF.get(space) == province and position.force(CARTHAGE, space).elephants >= elephants


def check_arrival(play: Play) -> None:
    if has_arrived(play.state):
        play.end(CARTHAGE, "goal")
