"""Rule 2: the removal of PCs, the Victory Check, and the tutorials' goals."""

from msgspec.structs import replace

from pbem.games.hannibal import components as box
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step

#: The provinces of Italia other than Latium.
ITALIAN_ALLIES = 6
#: For the tutorials that are won on arrival: who, where, and with how many elephants.
_ARRIVALS = {4: ("Hasdrubal", "Lucania", 0), 5: (box.HANNIBAL, "Gallia Cisalpina", 1)}


@RUNNER.procedure("demand")
def demand(play: Play, step: Step) -> None:
    """Rule 2.3."""
    if step.n:
        play.tell("demand", step.side, n=step.n, cause=step.note)
        if step.n > len(play.state.plain_pcs(step.side)):
            play.end(box.ENEMY[step.side], "collapse")
        else:
            play.then(replace(step, kind="remove"))


@RUNNER.procedure("victory_check")
def victory_check(play: Play, step: Step) -> None:
    """Rule 2.4."""
    if play.state.tutorial:
        play.end(box.CARTHAGE if _carthage_has_its_goal(play.state) else box.ROME, "goal")
        return
    carthage, rome = (len(play.state.provinces(side)) for side in box.SIDES)
    play.tell("count", "", carthage=carthage, rome=rome)
    leader = box.ROME if rome > carthage else box.CARTHAGE
    play.then(
        Step("demand", box.ENEMY[leader], n=abs(rome - carthage), note="provinces"), Step("verdict", leader)
    )


def has_italia(position: Position) -> bool:
    """Rule 2.4: say whether Carthage controls all of Italia but Latium."""
    return len(position.provinces(box.CARTHAGE, box.ITALIA)) >= ITALIAN_ALLIES


@RUNNER.procedure("verdict")
def verdict(play: Play, step: Step) -> None:
    """Rules 2.4 and 2.5. The step's side led on the count that was made before the removals."""
    if has_italia(play.state):
        play.end(box.CARTHAGE, "italia")
    elif play.state.turn == len(box.COMPONENTS.turns):
        play.end(step.side, "provinces")
    else:
        play.then(Step("new_turn"))


def _carthage_has_its_goal(position: Position) -> bool:
    def has_army(space: str) -> bool:
        force = position.force(box.CARTHAGE, space)
        return bool(force.cus and force.generals)

    def standing(side: str) -> tuple[int, int]:
        return len(position.provinces(side)), sum(troops.cus for _, troops in position.stacks(side))

    match position.tutorial:
        case 1:
            return len(position.provinces(box.CARTHAGE, box.IBERIA)) >= len(
                position.provinces(box.ROME, box.IBERIA)
            )
        case 2:
            return (
                position.controls(box.CARTHAGE, "Celtiberia") and has_army("Saguntum") and has_army("Cartala")
            )
        case 3:
            return position.controls(box.CARTHAGE, "Gallia Cisalpina") and has_army("Nicaea")
        case 6:
            return standing(box.CARTHAGE) >= standing(box.ROME)
    return False


def has_arrived(position: Position) -> bool:
    """Say whether the goal of a tutorial that is won on arrival is met."""
    if position.tutorial not in _ARRIVALS:
        return False
    general, province, elephants = _ARRIVALS[position.tutorial]
    space = position.generals(box.CARTHAGE).get(general, "")
    return (
        box.PROVINCE_OF.get(space) == province and position.force(box.CARTHAGE, space).elephants >= elephants
    )


def check_arrival(play: Play) -> None:
    if has_arrived(play.state):
        play.end(box.CARTHAGE, "goal")
