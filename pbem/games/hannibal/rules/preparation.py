"""Setting up the war, or a tutorial."""

from pbem.api import Dice
from pbem.games.hannibal.components import BOARDS, COMPONENTS, ROME, SIDES, SPACES
from pbem.games.hannibal.rules import forces
from pbem.games.hannibal.state import Corrections, Play, Siege, State, Step, Troops


def set_up(tutorial: int, older_sieges: bool, corrections: Corrections, dice: Dice) -> Play:
    scenario = COMPONENTS.scenarios[tutorial]
    spaces = [space for space in SPACES.values() if space.name in BOARDS[tutorial]]
    pcs = {space.name: space.start for space in spaces if space.start}
    if corrections.tutorial_pcs:
        pcs = {name: side for name, side in pcs.items() if SPACES[name].city or SPACES[name].tribe}
        pcs |= {name: side for side, names in scenario.pcs.items() for name in names if SPACES[name].city}
    pcs |= {
        name: side for side, names in (corrections.tutorial_pcs or scenario.pcs).items() for name in names
    }
    state = State(
        tutorial=tutorial,
        older_sieges=older_sieges,
        corrections=corrections,
        turn=int(tutorial > 0),
        pcs=pcs,
        tribes=tuple(space.name for space in spaces if space.tribe),
        forces={side: {} for side in SIDES},
        sieges={scenario.siege: Siege(ROME, 1)} if scenario.siege else {},
        consuls=scenario.consuls,
        proconsul=scenario.proconsul,
        effects=scenario.effects,
        steps=[Step("initiative" if tutorial else "new_turn")],
        hands={side: scenario.hands.get(side, ()) for side in SIDES},
    )
    for force in scenario.forces:
        troops = Troops(force.cus, force.elephants, force.generals)
        forces.put(state, force.side, force.space, troops, forces.is_shut_in(state, force.side, force.space))
    play = Play(state, dice)
    play.tell("set_up", "")
    return play


def give_handicap(play: Play, side: str, adjustments: int) -> None:
    """Rule 15: have the war's first turn begin with a side's PC adjustments."""
    play.state.steps = [Step("new_turn", side, n=adjustments)]
    play.tell("handicap", side, n=adjustments)
