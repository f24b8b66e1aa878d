"""Rule 6.4: all that happens when an army enters a space."""

from pbem.api import text
from pbem.games.hannibal.actions import Shelter
from pbem.games.hannibal.components import ALPS, COSTS, ENEMY, NATIVE_GUIDE, PASS, SEA
from pbem.games.hannibal.rules import ambush, attrition, clashes, forces, movement, naval, victory, weather
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Battle, Play, Position, Step, Troops

CUS_TO_OVERRUN = 5
_PASS_MODIFIERS, _GUIDED = {ALPS: 0, PASS: -2}, -3


@RUNNER.procedure("travel")
def travel(play: Play, step: Step) -> None:
    state, march, way = play.state, play.state.mover, step.note
    if march.stopped:
        march.heading = ""
        return
    march.spent += COSTS[way]
    if way == SEA:
        state.acting.sailor = march.general
        if not make_voyage(play, step.space):
            march.heading = ""
            return
    play.tell("move", step.side, origin=march.space, space=step.space, way=way, troops=march.party)
    movement.shift(play, step.space, COSTS[way], inside=bool(step.n))
    march.way, march.attempts, march.intercepted, march.cornered = way, (), False, False
    if step.n:
        return
    enemy = ENEMY[step.side]
    play.then(
        Step("entered", step.side),
        Step("gates", enemy, step.space),
        Step("react", enemy, step.space),
        Step("contact", step.side),
    )
    if play.pauses_as_revision_1:
        play.then(Step("counter", enemy, step.space, names=("ambush",)))
    else:
        ambush.note_entry(state)
    cross(play)


def takes_a_roll(position: Position, way: str) -> bool:
    """Rules 6.3 and 7.3: whether a die is rolled for the step that has been announced."""
    march = position.mover
    if way == SEA:
        return naval.must_roll(position, march.space, march.heading, march.party)
    return way in _PASS_MODIFIERS and march.party.cus > 0


def make_voyage(play: Play, port: str) -> bool:
    """Rule 7.3: False if the party is turned back or sunk."""
    state, march = play.state, play.state.mover
    outcome = naval.voyage(play, port)
    if outcome == naval.SUNK:
        movement.finish(play)
        forces.destroy(play, state.acting.side, march.space, march.party, "sunk", movement.is_inside(state))
        forces.open_gates(play, march.space)
    elif outcome == naval.RETURNS:
        movement.stop(state)
    return outcome == naval.ARRIVES


def cross(play: Play) -> None:
    """Rule 6.3."""
    march, operation = play.state.mover, play.state.acting
    if march.way in _PASS_MODIFIERS:
        modifier = _PASS_MODIFIERS[march.way] + (_GUIDED if operation.benefit == NATIVE_GUIDE else 0)
        attrition.roll(play, operation.side, march.space, march.party, march.way, modifier)


@RUNNER.procedure("entered")
def entered(play: Play, step: Step) -> None:
    victory.check_arrival(play)


def behind_walls(pool: Troops, action: Shelter, room: int) -> Troops:
    """Return who goes inside unless told otherwise: all that fit, the generals only with the last CU."""
    cus = min(pool.cus, room) if action.detail.cus is None else action.detail.cus
    usual = pool if cus == pool.cus else Troops(cus)
    troops = forces.detach(pool, action.detail, usual)
    if troops.cus > room:
        raise refusal(text("the city has room for {n} more", n=room), "6.8")
    if not troops:
        raise refusal(text("there is nobody to take"), "6.8")
    return troops


def shelter(play: Play, side: str, space: str, troops: Troops) -> None:
    forces.take(play.state, side, space, troops)
    forces.put(play.state, side, space, troops, inside=True)
    play.tell("shelter", side, space=space, troops=troops)


def is_overrun(party: Troops, foes: Troops) -> bool:
    """Rule 6.5."""
    return party.cus >= CUS_TO_OVERRUN and foes.cus == 1 and not foes.generals


def meets_resistance(position: Position) -> bool:
    """Say whether the party is about to fight a battle, or to catch a general."""
    march = position.mover
    foes = position.field(ENEMY[position.acting.side], march.space)
    return march.party.cus > 0 and bool(foes.cus or foes.generals) and not is_overrun(march.party, foes)


@RUNNER.procedure("contact")
def contact(play: Play, step: Step) -> None:
    """Bring on the meeting of two forces. `step.troops` have come out of the city."""
    state, march, side = play.state, play.state.mover, step.side
    foes = state.field(ENEMY[side], march.space)
    if foes.cus and not state.field(side, march.space).cus:
        # Attrition took his last CU on the way in.
        play.then(Step("back_up", side))
        return
    if foes and state.field(side, march.space).cus:
        clashes.note(play)
    if is_overrun(march.party, foes):
        forces.destroy(play, ENEMY[side], march.space, foes, "overrun")
    elif foes.cus:
        weather.close_window(state)
        movement.finish(play)
        state.battle = Battle(march.space, side, side, sortie=step.troops)
        play.tell("battle", side, space=march.space)
        play.then(Step("join", side, march.space), Step("array"))
        return
    if march.quarry:
        play.then(Step("go_on", side))
    forces.settle(play, march.space)


def is_clear(position: Position, side: str, space: str) -> bool:
    """Rules 9.2 and 10.9: troops that slip away may enter it."""
    return (
        space in position.board
        and not position.is_hostile(side, space)
        and not position.field(ENEMY[side], space).cus
    )


def slip_away(play: Play, side: str, origin: str, space: str, troops: Troops, way: str) -> None:
    forces.take(play.state, side, origin, troops)
    play.tell("move", side, origin=origin, space=space, way=way, troops=troops)
    forces.arrive(play, side, space, troops)
    forces.open_gates(play, origin)
    victory.check_arrival(play)


@RUNNER.procedure("back_up")
def back_up(play: Play, step: Step) -> None:
    """Rule 8.5."""
    state, march, side = play.state, play.state.mover, step.side
    left = march.space
    movement.stop(state)
    if march.way == SEA and not make_voyage(play, march.origin):
        if state.field(side, left).cus:
            play.then(Step("contact", side))
            return
        # A lone general is cast up among the enemy. A sinking has ended the march already.
        if march.general in state.field(side, left).generals:
            movement.finish(play)
        forces.settle(play, left)
        return
    play.tell("move", side, origin=left, space=march.origin, way="back", troops=march.party)
    movement.shift(play, march.origin, 0, forces.is_shut_in(state, side, march.origin))
    play.then(Step("fell_back", side, left))
    cross(play)


@RUNNER.procedure("fell_back")
def fell_back(play: Play, step: Step) -> None:
    play.state.mover.weary = True
    forces.settle(play, step.space)
    forces.settle(play, play.state.mover.space)
