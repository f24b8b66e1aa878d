"""Rules 10.9 and 11: after the battle."""

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import text
from pbem.games.hannibal.components import CARTHAGE, COMPONENTS, ENEMY, ENVELOPMENT, PROBE, ROAD, ROADS, SEA
from pbem.games.hannibal.rules import attrition, campaigns, clashes, encounters, forces
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops

LONGEST_RETREAT, LARGE_DIE = 4, 5
MODIFIERS = {ENVELOPMENT: 2, PROBE: -2}


class Flight(Struct, frozen=True):
    route: tuple[str, ...]
    #: The CUs lost on the way, and the spaces whose friends are swept along.
    lost: int
    swept: tuple[str, ...]


def defeat(play: Play, loser: str) -> None:
    space = play.state.fight.space
    play.tell("defeat", loser, space=space, round=play.state.fight.rounds).reveals = True
    clashes.note(play, winner=ENEMY[loser])
    play.then(Step("rout", loser, space), Step("flee", loser, space), Step("aftermath", loser, space))
    _casualties(play, ENEMY[loser])


def withdraw(play: Play, side: str) -> None:
    space = play.state.fight.space
    play.tell("withdrawal", side, space=space)
    play.then(Step("withdraw", side, space), Step("aftermath", space=space))
    _casualties(play, ENEMY[side])


def _casualties(play: Play, roller: str) -> None:
    """Rules 10.10 and 11.1."""
    state, battle = play.state, play.state.fight
    state.battle_hands, battle.exposed = {}, {}
    if battle.rounds:
        die = play.dice.roll()
        lost = attrition.table(battle.rounds, die)
        play.tell("casualties", roller, die=die, rounds=battle.rounds, n=lost)
        elephant = die >= attrition.ELEPHANT_ROW
        play.then(
            *(
                attrition.losses(
                    side, battle.space, state.field(side, battle.space), lost, "casualties", elephant
                )
                for side in (roller, ENEMY[roller])
            )
        )


@RUNNER.procedure("rout")
def rout(play: Play, step: Step) -> None:
    """Rule 11.2."""
    state, battle, side = play.state, play.state.fight, step.side
    troops = state.field(side, step.space)
    if not troops.cus:
        return
    size, die = "large" if battle.strength[side] >= LARGE_DIE else "small", play.dice.roll()
    modifier = MODIFIERS.get(battle.tactic, 0)
    if faces := state.corrections.retreat_dice.get(size):
        lost, modifier = faces.get(battle.tactic, faces["other"])[die - 1], 0
    else:
        lost = COMPONENTS.retreat[size][min(max(die + modifier, 0), 7)]
    play.tell("rout", side, die=die, modifier=modifier, size=size, n=min(lost, troops.cus))
    if lost >= troops.cus:
        perish(play, side, troops, "routed")
    else:
        play.then(attrition.losses(side, step.space, troops, lost, "rout", an_elephant=True))


def perish(play: Play, side: str, troops: Troops, cause: str) -> None:
    battle = play.state.fight
    battle.lost[side] = battle.lost.get(side, 0) + troops.cus
    forces.destroy(play, side, battle.space, troops, cause)


def _first_steps(position: Position, side: str) -> list[str]:
    """Rules 10.9 and 11.5: the aggressor goes back the way that he came, and nobody else goes that way."""
    march = position.mover
    if side != position.fight.aggressor:
        return [space for space in ROADS[march.space] if space != march.origin or march.way == SEA]
    return [march.origin] if march.way == ROAD else []


def flights(position: Position, side: str) -> list[Flight]:
    """Rules 11.3 to 11.5: every legal route."""
    march, cus = position.mover, position.field(side, position.fight.space).cus
    is_barred = side != position.fight.aggressor and march.way != SEA
    barred = {march.space, march.origin if is_barred else ""}
    found: list[Flight] = []

    def follow(route: tuple[str, ...], lost: int, left: int, swept: tuple[str, ...]) -> None:
        space = route[-1]
        foes, friends = position.field(ENEMY[side], space).cus, position.field(side, space).cus
        if space in barred or space not in position.board or (foes and not cus):
            return
        toll = min(position.is_hostile(side, space) + foes, left)
        lost, left = lost + toll, left - toll
        if not foes and (position.pcs.get(space) == side or friends > left):
            found.append(Flight(route, lost, swept))
        elif len(route) < LONGEST_RETREAT:
            if 0 < friends <= left:
                left, swept = left + friends, (*swept, space)
            for onward in ROADS[space]:
                if onward not in route:
                    follow((*route, onward), lost, left, swept)

    for space in _first_steps(position, side):
        follow((space,), 0, cus, ())
    nearest = min((len(flight.route) for flight in found), default=0)
    least = min((flight.lost for flight in found if len(flight.route) == nearest), default=0)
    return [flight for flight in found if len(flight.route) == nearest or flight.lost < least]


def withdrawals(position: Position, side: str) -> list[str]:
    """Rule 10.9. The space itself stands for the inside of its city."""
    space = position.fight.space
    if side == position.fight.aggressor and not position.mover.way:
        return [space]
    troops = position.field(side, space)
    return [
        to
        for to in _first_steps(position, side)
        if encounters.is_clear(position, side, to) and not forces.strays(troops, to)
    ]


def check_withdrawal(position: Position, side: str) -> None:
    """Rules 10.9 and 5.4: the army needs somewhere to go, and may not choose to leave a consul short."""
    battle = position.fight
    if not withdrawals(position, side):
        raise refusal(text("these troops have nowhere to go"), "10.9")
    # An aggressor has not yet reached the garrison, so he does not part from it.
    if side != battle.aggressor and (inside := position.garrison(side, battle.space)):
        forces.check_consuls(position, position.field(side, battle.space), inside)


@RUNNER.procedure("flee")
def flee(play: Play, step: Step) -> None:
    lose_train(play, step.side, step.space)
    play.then(replace(step, kind="retreat"))


def lose_train(play: Play, side: str, space: str) -> None:
    """Rule 12.6: the siege train does not survive a retreat."""
    if play.state.field(side, space).train:
        forces.destroy(play, side, space, Troops(train=True), "routed")


@RUNNER.procedure("aftermath")
def aftermath(play: Play, step: Step) -> None:
    """Rule 11.6. The step's side is the loser, if there is one."""
    state, battle = play.state, play.state.fight
    campaigns.spend(state, step.space, state.field(battle.aggressor, step.space))
    forces.settle(play, step.space)
    state.battle = None
    owed = {CARTHAGE: battle.mourning}
    if step.side:
        owed[step.side] = owed.get(step.side, 0) + battle.lost.get(step.side, 0) // 2
    play.then(*(Step("demand", side, n=count, note="battle") for side, count in owed.items()))
