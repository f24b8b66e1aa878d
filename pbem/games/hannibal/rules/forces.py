"""Rules 1, 5 and 7.4: moving troops about, dividing them, and what follows when two sides meet."""

from msgspec.structs import replace

from pbem.api import counted, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Detail
from pbem.games.hannibal.rules import weather
from pbem.games.hannibal.rules.runner import refusal
from pbem.games.hannibal.state import NOBODY, Play, Position, Step, Troops

CUS_TO_BESIEGE = 3
ON_THE_MARCH, CONSULAR_ARMY, ELEPHANTS, HANNIBALS_DEATH = 10, 5, 4, 5
#: The divisions that are listed among a seat's choices. Any other can be typed.
DIVISIONS = (Detail(), Detail(1), Detail(5, generals=()))


def put(position: Position, side: str, space: str, troops: Troops, inside: bool = False) -> None:
    """Rule 5.3: among equals, the newcomer commands."""
    stacks = position.garrisons if inside else position.forces[side]
    stack = troops + stacks.get(space, NOBODY)
    stacks[space] = replace(stack, generals=tuple(sorted(stack.generals, key=position.rank, reverse=True)))


def take(position: Position, side: str, space: str, troops: Troops, inside: bool = False) -> None:
    stacks = position.garrisons if inside else position.forces[side]
    if left := stacks.get(space, NOBODY) - troops:
        stacks[space] = left
    else:
        stacks.pop(space, None)


def is_shut_in(position: Position, side: str, space: str) -> bool:
    return position.holds_city(side, space) and position.field(box.ENEMY[side], space).cus > 0


def arrive(play: Play, side: str, space: str, troops: Troops) -> None:
    """Troops that come to a space other than by marching into it. With the enemy outside, they go in."""
    put(play.state, side, space, troops, is_shut_in(play.state, side, space))
    stamp(play.state, troops)
    settle(play, space)


def stamp(position: Position, troops: Troops) -> None:
    position.clock += 1
    position.marched.update(dict.fromkeys(troops.generals, position.clock))


def room(position: Position, space: str) -> int:
    return box.SPACES[space].city - position.garrisons.get(space, NOBODY).cus


def settle(play: Play, space: str) -> None:
    """Rules 7.4 and 12.6: enemy CUs catch lone generals and the siege train, unless walls are at hand."""
    state = play.state
    for side in box.SIDES:
        lone = state.field(side, space)
        if lone and not lone.cus and state.field(box.ENEMY[side], space).cus:
            if state.holds_city(side, space):
                take(state, side, space, lone)
                put(state, side, space, lone, inside=True)
            else:
                destroy(play, side, space, lone, "caught")
    open_gates(play, space)


def open_gates(play: Play, space: str) -> None:
    """Rule 12.4. With the enemy gone and his march over, a garrison loses nothing by coming out."""
    state = play.state
    if (siege := state.sieges.get(space)) and not state.field(siege.side, space).cus:
        del state.sieges[space]
        play.tell("siege_lifted", siege.side, space=space)
    if space in state.garrisons:
        side = state.pcs[space]
        if not state.field(box.ENEMY[side], space) and (state.march is None or state.acting.side == side):
            outside = state.forces[side].pop(space, NOBODY)
            put(state, side, space, outside + state.garrisons.pop(space))


def destroy(play: Play, side: str, space: str, troops: Troops, cause: str, inside: bool = False) -> None:
    """Remove a force: its CUs are lost, and its generals displaced."""
    take(play.state, side, space, troops, inside)
    play.tell("destroyed", side, space=space, troops=troops, cause=cause)
    for general in troops.generals:
        _displace(play, general)


def _displace(play: Play, general: str) -> None:
    """Rule 7.5."""
    state = play.state
    state.proconsul = "" if state.proconsul == general else state.proconsul
    if general not in (box.HANNIBAL, box.AFRICANUS):
        state.displaced += (general,)
        return
    weather.close_window(state)
    state.dead += (general,)
    play.tell("killed", box.GENERALS[general].side, general=general)
    if general == box.HANNIBAL and state.battle:
        state.battle.mourning = HANNIBALS_DEATH
    elif general == box.HANNIBAL:
        play.then(Step("demand", box.CARTHAGE, n=HANNIBALS_DEATH, note="hannibal"))


def detach(pool: Troops, detail: Detail, usual: Troops, leader: str = "") -> Troops:
    """Return the part of `pool` that `detail` means. `usual` fills its gaps."""
    cus, elephants = detail.cus, detail.elephants
    if cus is None:
        cus = usual.cus if elephants is None else max(min(usual.cus, pool.foot + elephants), elephants)
    if cus > pool.cus:
        raise refusal(
            counted("there is only {n} CU to take", "there are only {n} CUs to take", pool.cus), "6.1"
        )
    least, most = max(cus - pool.foot, 0), min(cus, pool.elephants)
    if elephants is None:
        elephants = min(max(usual.elephants, least), most)
    if not least <= elephants <= most:
        why = text("of {n} CUs here, from {least} to {most} are elephants", n=cus, least=least, most=most)
        raise refusal(why, "1.5", text("the number of CUs includes the elephants"))
    named = usual.generals if detail.generals is None else detail.generals
    for general in (*named, *detail.without):
        if general not in pool.generals:
            raise refusal(text("{general} is not among these troops", general=general), "5.3")
    if detail.train and not pool.train:
        raise refusal(text("the siege train is not here"), "12.6")
    others = (name for name in named if name not in detail.without)
    generals = tuple(dict.fromkeys([leader, *others] if leader else others))
    return Troops(cus, elephants, generals, usual.train if detail.train is None else detail.train)


def check_rank(position: Position, leader: str, party: Troops) -> None:
    """Rules 5.2, 5.3 and 6.1."""
    for general in party.generals:
        if position.rank(general) > position.rank(leader):
            why = text("{general} outranks {leader}, and will not follow him", general=general, leader=leader)
            raise refusal(why, "5.2", text("give the order to {general}", general=general))
    if party.cus > ON_THE_MARCH:
        raise refusal(text("an army marches with at most 10 CUs"), "6.1", text("leave the others behind"))


def is_outranked(position: Position, general: str, stack: Troops) -> bool:
    return position.rank(stack.commander) > position.rank(general)


def has_consul(position: Position, troops: Troops) -> bool:
    return any(general in position.consuls for general in troops.generals)


def check_consuls(position: Position, party: Troops, left: Troops, is_passing: bool = False) -> None:
    """Rule 5.4, when `party` marches away from `left`."""
    goes, stays = has_consul(position, party), has_consul(position, left)
    if goes and party.cus < CONSULAR_ARMY and (left.cus or stays):
        why = text("a consul may not march with fewer than 5 CUs and leave others behind")
        raise refusal(why, "5.4", text("take 5 CUs, or all that there are"))
    if stays and left.cus < CONSULAR_ARMY and (party.cus or goes or is_passing):
        why = text("a consul may not be left with fewer than 5 CUs")
        raise refusal(why, "5.4", text("leave him 5 CUs, or stay with him"))


def strays(troops: Troops, space: str) -> tuple[str, ...]:
    """Rule 5.5: the generals who may not go there."""
    return tuple(
        name for name in troops.generals if box.GENERALS[name].confined not in ("", box.REGION_OF[space])
    )


def check_confinement(troops: Troops, space: str) -> None:
    for general in strays(troops, space):
        why = text("{general} cannot leave {region}", general=general, region=box.GENERALS[general].confined)
        raise refusal(why, "5.5", text("go without {general}", general=general))


def locate(position: Position, side: str, general: str) -> str:
    if not (space := position.generals(side).get(general)):
        why = text("{general} is not one of your generals on the map", general=general)
        raise refusal(why, "5.1", text("yours are: {generals}", generals=sorted(position.generals(side))))
    return space


def rivals(position: Position, stack: Troops) -> list[str]:
    """List the commander's equals."""
    return [general for general in stack.generals[1:] if not is_outranked(position, general, stack)]


def check_command(position: Position, side: str, general: str) -> None:
    stack = position.stack_of(general, locate(position, side, general))
    if general not in rivals(position, stack):
        why = text("{general} commands there already, or is outranked", general=general)
        raise refusal(why, "5.1")


def give_command(position: Position, general: str) -> None:
    side = box.GENERALS[general].side
    space = position.generals(side)[general]
    inside, alone = position.is_inside(general, space), Troops(generals=(general,))
    take(position, side, space, alone, inside)
    put(position, side, space, alone, inside)


def needed(position: Position, general: str, test: str) -> int:
    ratings = position.general(general)
    return ratings.tests.get(test, ratings.battle)


def test(play: Play, general: str, kind: str, penalty: int = 0) -> bool:
    """Rule 1.6."""
    die, most = play.dice.roll(), needed(play.state, general, kind) - penalty
    play.tell("test", box.GENERALS[general].side, general=general, test=kind, die=die, needs=most)
    return die <= most


def capacity(position: Position, side: str, space: str) -> int:
    """Rule 3.2: how many new CUs a space can take."""
    if position.is_besieged(side, space):
        return 0
    return room(position, space) if is_shut_in(position, side, space) else 99


def recruit(play: Play, side: str, space: str, troops: Troops) -> None:
    cus = min(troops.cus, capacity(play.state, side, space))
    troops = Troops(cus, min(troops.elephants, cus))
    play.tell("recruits", side, space=space, troops=troops)
    arrive(play, side, space, troops)
