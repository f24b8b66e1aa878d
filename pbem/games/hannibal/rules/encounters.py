"""Rule 6.4: all that happens when an army enters a space."""

from collections.abc import Iterable

from pbem.engine.text import text
from pbem.games.hannibal.actions import DONE, Done, Shelter
from pbem.games.hannibal.components import ALPS, COSTS, ENEMY, NATIVE_GUIDE, PASS, SEA, SPACES
from pbem.games.hannibal.rules import attrition, forces, movement, naval, victory, weather
from pbem.games.hannibal.rules.choice import Choice, refusal
from pbem.games.hannibal.state import NOBODY, Battle, Play, Position, Step, Troops

CUS_TO_OVERRUN = 5
_PASS_MODIFIERS, _GUIDED = {ALPS: 0, PASS: -2}, -3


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
        Step("counter", enemy, step.space, names=("ambush",)),
        Step("entered", step.side),
        Step("gates", enemy, step.space),
        Step("react", enemy, step.space),
        Step("contact", step.side),
    )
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
        modifier = _PASS_MODIFIERS[march.way] + _GUIDED * (operation.benefit == NATIVE_GUIDE)
        attrition.roll(play, operation.side, march.space, march.party, march.way, modifier)


def entered(play: Play, step: Step) -> None:
    victory.check_arrival(play)


def behind_walls(pool: Troops, action: Shelter, room: int) -> Troops:
    """Unless told otherwise, as many as fit; the generals go in only with the last CU."""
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


class ManningWalls(Choice[Shelter | Done]):
    """Rule 6.8. `Done` has everybody stand outside."""

    takes, rule = Shelter | Done, "6.8"

    def arises(self, position: Position, step: Step) -> bool:
        side, space = step.side, step.space
        is_free = position.holds_city(side, space) and not position.is_besieged(side, space)
        return is_free and position.mover.party.cus > 0 and bool(position.force(side, space))

    def options(self, position: Position, step: Step) -> Iterable[Shelter | Done]:
        return *map(Shelter, forces.DIVISIONS), DONE

    def check(self, position: Position, step: Step, action: Shelter | Done) -> None:
        if isinstance(action, Shelter):
            behind_walls(position.force(step.side, step.space), action, SPACES[step.space].city)

    def carry_out(self, play: Play, step: Step, action: Shelter | Done) -> None:
        state, side, space = play.state, step.side, step.space
        forces.put(state, side, space, state.garrisons.pop(space, NOBODY))
        if isinstance(action, Shelter):
            troops = behind_walls(state.field(side, space), action, SPACES[space].city)
            shelter(play, side, space, troops)


def is_overrun(party: Troops, foes: Troops) -> bool:
    """Rule 6.5."""
    return party.cus >= CUS_TO_OVERRUN and foes.cus == 1 and not foes.generals


def meets_resistance(position: Position) -> bool:
    """Whether the party is about to fight a battle, or to catch a general."""
    march = position.mover
    foes = position.field(ENEMY[position.acting.side], march.space)
    return march.party.cus > 0 and bool(foes.cus or foes.generals) and not is_overrun(march.party, foes)


def contact(play: Play, step: Step) -> None:
    """`step.troops` have come out of the city."""
    state, march, side = play.state, play.state.mover, step.side
    foes = state.field(ENEMY[side], march.space)
    if foes.cus and not state.field(side, march.space).cus:
        # Attrition took his last CU on the way in.
        play.then(Step("back_up", side))
        return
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
