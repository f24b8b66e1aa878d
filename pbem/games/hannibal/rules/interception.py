"""Rules 8 and 9: interception, avoiding battle and pursuit."""

from collections.abc import Iterable, Iterator

from pbem.engine.errors import passes
from pbem.engine.text import text
from pbem.games.hannibal.actions import DONE, Avoid, Command, Do, Done, Go, Intercept, Retreat, Sail, Shelter
from pbem.games.hannibal.components import ENEMY, ROADS, SEA
from pbem.games.hannibal.rules import encounters, forces, movement, naval, victory, weather
from pbem.games.hannibal.rules.choice import Choice, Offer, refusal
from pbem.games.hannibal.state import Attempt, Play, Position, Step, Troops

Reaction = Avoid | Intercept | Done


def _detachment(position: Position, action: Avoid | Intercept, stack: Troops, pool: Troops) -> Troops:
    """Rules 8.2 and 9.1: a subordinate of any rank leaves the commander behind with a CU, a consul with 5."""
    general = action.general
    if general != stack.commander:
        kept = forces.CONSULAR_ARMY if forces.has_consul(position, stack) else 1
        usual = Troops(max(min(pool.cus, stack.cus - kept, forces.ON_THE_MARCH), 0))
    else:
        usual = Troops(min(pool.cus, forces.ON_THE_MARCH), pool.elephants, pool.generals, pool.train)
    party = forces.detach(pool, action.detail, usual, general)
    left = stack - party
    forces.check_rank(position, general, party)
    if stack.commander in party.generals[1:]:
        why = text("a subordinate who tries this leaves {general} behind", general=stack.commander)
        raise refusal(why, "8.2", text("give the order to {general}", general=stack.commander))
    forces.check_consuls(position, party, left)
    if stack.commander in left.generals and party.cus and not left.cus:
        raise refusal(
            text("{general} must keep a CU", general=stack.commander), "8.2", text("take fewer CUs")
        )
    return party


def interceptors(position: Position, side: str, action: Intercept) -> Attempt:
    march, enemy = position.mover, ENEMY[side]
    space = forces.locate(position, side, action.general)
    if position.truce:
        raise refusal(text("there is no fighting during the Truce"), "14.1")
    if space not in ROADS[march.space]:
        why = text("{general} is not one road away from {space}", general=action.general, space=march.space)
        raise refusal(why, "8.1")
    if position.force(enemy, march.space).cus > march.party.cus:
        raise refusal(text("the enemy already had CUs in {space}", space=march.space), "8.1")
    if forces.is_shut_in(position, side, space):
        raise refusal(text("a garrison cannot march away past enemy CUs"), "8.2")
    if any(attempt.space == space for attempt in march.attempts):
        raise refusal(text("only one attempt may be made from {space}", space=space), "8.2")
    stack = position.stack_of(action.general, space)
    party = _detachment(position, action, stack, stack)
    if not party.cus:
        raise refusal(text("it takes at least 1 CU"), "8.1")
    forces.check_confinement(party, march.space)
    return Attempt(space, party)


def is_clear(position: Position, side: str, space: str) -> bool:
    """Rules 9.2 and 10.9: troops that slip away may enter it."""
    return (
        space in position.board
        and not position.is_hostile(side, space)
        and not position.field(ENEMY[side], space).cus
    )


def _check_parting(position: Position, side: str, party: Troops) -> None:
    """Rule 5.4: those inside the walls are left behind too."""
    forces.check_consuls(position, party, position.force(side, position.mover.space) - party)


def refuges(position: Position, side: str, party: Troops) -> list[str]:
    """Rule 9.2. The space itself stands for the inside of its city."""
    march = position.mover
    spaces = [
        space
        for space in ROADS[march.space]
        if space != march.origin and is_clear(position, side, space) and not forces.strays(party, space)
    ]
    if not passes(_check_parting, position, side, party):
        spaces = []
    has_walls = position.holds_city(side, march.space) and party.cus <= forces.room(position, march.space)
    return spaces + [march.space] * has_walls


def avoiders(position: Position, side: str, action: Avoid) -> Attempt:
    march = position.mover
    stack = pool = position.field(side, march.space)
    if action.general not in stack.generals or not march.party.cus:
        raise refusal(text("no enemy army has come upon {general}", general=action.general), "9.1")
    if any(attempt.space == march.space for attempt in march.attempts):
        raise refusal(text("only one attempt may be made from {space}", space=march.space), "9.1")
    for failed in (attempt.troops for attempt in march.baffled if attempt.space == march.space):
        foot, elephants = (
            min(pool.foot, stack.foot - failed.foot),
            min(pool.elephants, stack.elephants - failed.elephants),
        )
        foot, elephants = max(foot, 0), max(elephants, 0)
        pool = Troops(foot + elephants, elephants, (pool - failed).generals, pool.train)
    if action.general not in pool.generals:
        raise refusal(text("troops that failed to intercept an army cannot avoid it"), "8.7")
    party = _detachment(position, action, stack, pool)
    if not refuges(position, side, party):
        _check_parting(position, side, party)
        raise refusal(text("these troops have nowhere to go"), "9.2")
    return Attempt(march.space, party)


class Reacting(Choice[Reaction]):
    """Every attempt is declared before any is rolled."""

    takes, rule = Reaction, "6.4"

    def arises(self, position: Position, step: Step) -> bool:
        attempts = (action for action in self.options(position, step) if action != DONE)
        return bool(position.mover.attempts) or any(passes(self.check, position, step, a) for a in attempts)

    def options(self, position: Position, step: Step) -> Iterator[Reaction]:
        for space, stack in position.stacks(step.side):
            if space == step.space or space in ROADS[step.space]:
                kind = Avoid if space == step.space else Intercept
                yield from (kind(name, detail) for name in stack.generals for detail in forces.DIVISIONS)
        yield DONE

    def check(self, position: Position, step: Step, action: Reaction) -> None:
        if not isinstance(action, Done):
            self._attempt(position, step.side, action)

    def _attempt(self, position: Position, side: str, action: Avoid | Intercept) -> Attempt:
        if isinstance(action, Avoid):
            return avoiders(position, side, action)
        return interceptors(position, side, action)

    def carry_out(self, play: Play, step: Step, action: Reaction) -> None:
        march, side = play.state.mover, step.side
        if not isinstance(action, Done):
            attempt = self._attempt(play.state, side, action)
            weather.close_window(play.state)
            march.attempts += (attempt,)
            kind = "avoiding" if isinstance(action, Avoid) else "intercepting"
            play.tell(kind, side, space=step.space, troops=attempt.troops)
            play.then(step)
            return
        rolls = [Step("try_avoid", side, troops=a.troops) for a in march.attempts if a.space == step.space]
        for attempt in (attempt for attempt in march.attempts if attempt.space != step.space):
            rolls += [
                Step("counter", side, step.space, names=("guile",)),
                Step("counter", ENEMY[side], step.space, names=("lies",)),
                Step("try_intercept", side, attempt.space, troops=attempt.troops),
            ]
        play.then(*rolls, Step("commander", side, step.space), Step("intercepted", ENEMY[side], step.space))


def try_avoid(play: Play, step: Step) -> None:
    """Rules 9.1 and 9.3."""
    march = play.state.mover
    if forces.test(play, step.troops.commander, "avoid"):
        play.then(Step("refuge", step.side, march.space, troops=step.troops))
    elif play.state.field(step.side, march.space).cus:
        march.cornered = True
    else:
        forces.destroy(play, step.side, march.space, step.troops, "caught")


class Slipping(Choice[Retreat]):
    takes, rule = Retreat, "9.2"

    def options(self, position: Position, step: Step) -> Iterable[Retreat]:
        return [Retreat((space,)) for space in refuges(position, step.side, step.troops)]

    def carry_out(self, play: Play, step: Step, action: Retreat) -> None:
        (space,) = action.route
        play.state.mover.quarry = space
        if space == step.space:
            encounters.shelter(play, step.side, space, step.troops)
        else:
            slip_away(play, step.side, step.space, space, step.troops, "avoid")


def slip_away(play: Play, side: str, origin: str, space: str, troops: Troops, way: str) -> None:
    forces.take(play.state, side, origin, troops)
    play.tell("move", side, origin=origin, space=space, way=way, troops=troops)
    forces.arrive(play, side, space, troops)
    forces.open_gates(play, origin)
    victory.check_arrival(play)


def penalty(position: Position, side: str, space: str) -> int:
    """Rule 8.3."""
    return position.pcs.get(space) == ENEMY[side] and not position.force(side, space).cus


def try_intercept(play: Play, step: Step) -> None:
    """An optional card may have settled it, as the step's note."""
    state, march, side, party = play.state, play.state.mover, step.side, step.troops
    if step.note == "lies" or not (
        step.note == "guile"
        or forces.test(play, party.commander, "intercept", penalty(state, side, march.space))
    ):
        march.baffled += (Attempt(step.space, party),)
        return
    march.intercepted = True
    forces.take(state, side, step.space, party, state.is_inside(party.commander, step.space))
    forces.put(state, side, march.space, party)
    forces.stamp(state, party)
    play.tell("move", side, origin=step.space, space=march.space, way="intercept", troops=party)
    forces.open_gates(play, step.space)
    victory.check_arrival(play)


class ChoosingCommander(Choice[Command]):
    """Rule 8.3: where interceptors have joined others of their rank."""

    takes, rule = Command, "8.3"

    def arises(self, position: Position, step: Step) -> bool:
        stack, march = position.field(step.side, step.space), position.mover
        came_as_one = any(set(attempt.troops.generals) == set(stack.generals) for attempt in march.attempts)
        return march.intercepted and not came_as_one and bool(forces.rivals(position, stack))

    def options(self, position: Position, step: Step) -> Iterable[Command]:
        stack = position.field(step.side, step.space)
        return [Command(name) for name in (stack.commander, *forces.rivals(position, stack))]

    def carry_out(self, play: Play, step: Step, action: Command) -> None:
        movement.command(play, action.general)


class Intercepted(Choice[Do | Shelter]):
    takes, rule = Do | Shelter, "8.4"

    def arises(self, position: Position, step: Step) -> bool:
        return position.mover.intercepted

    def options(self, position: Position, step: Step) -> Iterable[Do | Shelter]:
        return Do("fight"), Do("back up"), *map(Shelter, forces.DIVISIONS)

    def check(self, position: Position, step: Step, action: Do | Shelter) -> None:
        march = position.mover
        if isinstance(action, Shelter):
            if march.way != SEA:
                raise refusal(text("only an army that came by sea may take shelter"), "8.6")
            troops = encounters.behind_walls(march.party, action, forces.room(position, step.space))
            naval.check_landing_inside(position, step.space, troops)
            forces.check_consuls(position, march.party - troops, troops)
            return
        super().check(position, step, action)
        if action.deed == "fight" and not march.party.cus:
            raise refusal(text("a lone general must back up"), "8.4", text("say 'back up'"))

    def carry_out(self, play: Play, step: Step, action: Do | Shelter) -> None:
        state, march = play.state, play.state.mover
        if action == Do("fight"):
            play.tell("stand", step.side)
            return
        # The step beneath is the contact that is now declined.
        state.steps.pop()
        if isinstance(action, Shelter):
            troops = encounters.behind_walls(march.party, action, forces.room(state, step.space))
            encounters.shelter(play, step.side, step.space, troops)
            march.party -= troops
            movement.finish(play)
        if march.party:
            play.then(Step("back_up", step.side))


def back_up(play: Play, step: Step) -> None:
    """Rule 8.5."""
    state, march, side = play.state, play.state.mover, step.side
    left = march.space
    movement.stop(state)
    if march.way == SEA and not encounters.make_voyage(play, march.origin):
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
    encounters.cross(play)


def fell_back(play: Play, step: Step) -> None:
    play.state.mover.weary = True
    forces.settle(play, step.space)
    forces.settle(play, play.state.mover.space)


def go_on(play: Play, step: Step) -> None:
    """Rule 9.4. An itinerary that leads further has already answered."""
    state = play.state
    if any(isinstance(leg, Go | Sail) for leg in state.itinerary):
        _pursue(play)
    elif movement.can_move(state.mover):
        play.then(Step("pursuit", step.side))


def _pursue(play: Play) -> bool:
    march = play.state.mover
    if not (succeeds := forces.test(play, march.general, "pursue")):
        march.weary = True
        movement.stop(play.state)
    return succeeds


class Pursuing(Offer):
    rule, deed = "9.4", "pursue"

    def carry_out(self, play: Play, step: Step, action: Do | Done) -> None:
        if action == DONE:
            movement.stop(play.state)
        elif _pursue(play):
            play.state.itinerary = ()
