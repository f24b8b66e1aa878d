"""Rules 10.9 and 11: after the battle."""

from abc import abstractmethod
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.errors import passes
from pbem.engine.text import text
from pbem.games.hannibal.actions import Retreat, Shelter
from pbem.games.hannibal.components import CARTHAGE, COMPONENTS, ENEMY, ENVELOPMENT, PROBE, ROAD, ROADS, SEA
from pbem.games.hannibal.rules import attrition, campaigns, encounters, forces, interception, victory
from pbem.games.hannibal.rules.choice import Choice, refusal
from pbem.games.hannibal.state import NOBODY, Play, Position, Step, Troops

LONGEST_RETREAT, LARGE_DIE = 4, 5
_MODIFIERS = {ENVELOPMENT: 2, PROBE: -2}
#: To make no retreat at all, where there is none to make.
PERISH = Retreat(())


class Flight(Struct, frozen=True):
    route: tuple[str, ...]
    #: The CUs lost on the way, and the spaces whose friends are swept along.
    lost: int
    swept: tuple[str, ...]


def defeat(play: Play, loser: str) -> None:
    space = play.state.fight.space
    play.tell("defeat", loser, space=space, round=play.state.fight.rounds).reveals = True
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


def rout(play: Play, step: Step) -> None:
    """Rule 11.2."""
    state, battle, side = play.state, play.state.fight, step.side
    troops = state.field(side, step.space)
    if not troops.cus:
        return
    size, die = "large" if battle.strength[side] >= LARGE_DIE else "small", play.dice.roll()
    modifier = _MODIFIERS.get(battle.tactic, 0)
    if faces := state.corrections.retreat_dice.get(size):
        lost, modifier = faces.get(battle.tactic, faces["other"])[die - 1], 0
    else:
        lost = COMPONENTS.retreat[size][min(max(die + modifier, 0), 7)]
    play.tell("rout", side, die=die, modifier=modifier, size=size, n=min(lost, troops.cus))
    if lost >= troops.cus:
        _perish(play, side, troops, "routed")
    else:
        play.then(attrition.losses(side, step.space, troops, lost, "rout", an_elephant=True))


def _perish(play: Play, side: str, troops: Troops, cause: str) -> None:
    battle = play.state.fight
    battle.lost[side] = battle.lost.get(side, 0) + troops.cus
    forces.destroy(play, side, battle.space, troops, cause)


def _first_steps(position: Position, side: str) -> list[str]:
    """Rules 10.9 and 11.5: the aggressor goes back the way that he came, and nobody else goes that way."""
    march = position.mover
    if side != position.fight.aggressor:
        return [space for space in ROADS[march.space] if space != march.origin or march.way == SEA]
    return [march.origin] * (march.way == ROAD)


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


def _returning(position: Position, side: str) -> Troops:
    """What is left of a sortie."""
    battle = position.fight
    if side != battle.aggressor or not battle.sortie:
        return NOBODY
    field = position.field(side, battle.space)
    cus = battle.sortie.cus
    elephants = max(min(battle.sortie.elephants, field.elephants, cus), cus - field.foot)
    return Troops(cus, elephants, battle.sortie.generals, battle.sortie.train and field.train)


def _entitled(position: Position, step: Step) -> Troops:
    """Those who may go inside the city at which the battle was fought."""
    side, space = step.side, step.space
    # A sortie on its own withdraws whole.
    is_whole = step.kind == "withdraw" and not position.mover.way
    if step.note or is_whole or not position.holds_city(side, space):
        return NOBODY
    if step.kind == "withdraw" or position.is_besieged(side, space):
        return _returning(position, side)
    return position.field(side, space)


def withdrawals(position: Position, side: str) -> list[str]:
    """Rule 10.9. The space itself stands for the inside of its city."""
    space = position.fight.space
    if side == position.fight.aggressor and not position.mover.way:
        return [space]
    troops = position.field(side, space)
    return [
        to
        for to in _first_steps(position, side)
        if interception.is_clear(position, side, to) and not forces.strays(troops, to)
    ]


def check_withdrawal(position: Position, side: str) -> None:
    """Rules 10.9 and 5.4: the army needs somewhere to go, and may not choose to leave a consul short."""
    battle = position.fight
    if not withdrawals(position, side):
        raise refusal(text("these troops have nowhere to go"), "10.9")
    # An aggressor has not yet reached the garrison, so he does not part from it.
    if side != battle.aggressor and (inside := position.garrison(side, battle.space)):
        forces.check_consuls(position, position.field(side, battle.space), inside)


class _Leaving(Choice[Retreat | Shelter]):
    """Some may first go inside the walls; the step's note then says so."""

    takes = Retreat | Shelter

    def arises(self, position: Position, step: Step) -> bool:
        return bool(position.field(step.side, step.space))

    @abstractmethod
    def routes(self, position: Position, step: Step) -> list[tuple[str, ...]]: ...

    @abstractmethod
    def can_get_away(self, position: Position, step: Step) -> bool:
        """Whether the force has a way out if it stays together."""

    @abstractmethod
    def leave(self, play: Play, step: Step, route: tuple[str, ...]) -> None: ...

    def options(self, position: Position, step: Step) -> Iterator[Retreat | Shelter]:
        yield from map(Shelter, forces.DIVISIONS if _entitled(position, step) else ())
        yield from map(Retreat, self.routes(position, step))

    def is_always_asked(self, position: Position, step: Step) -> bool:
        """Rule 5.4 may bar each division that `options` lists, and still allow one that can be typed."""
        return any(passes(self._sheltered, position, step, Shelter(detail)) for detail in forces.DIVISIONS)

    def _check_consuls(self, position: Position, step: Step, sheltered: Troops) -> None:
        """Rule 5.4: those who go inside part from those who leave, unless all would otherwise be lost."""
        if not self.can_get_away(position, step):
            return
        leaving = position.field(step.side, step.space) - sheltered
        if forces.has_consul(position, sheltered):
            sheltered += Troops(position.garrison(step.side, step.space).cus)
        forces.check_consuls(position, leaving, sheltered)

    def _sheltered(self, position: Position, step: Step, action: Shelter) -> Troops:
        if not (pool := _entitled(position, step)):
            raise refusal(text("these troops may not go inside the walls"), "11.5")
        return encounters.behind_walls(pool, action, forces.room(position, step.space))

    def check(self, position: Position, step: Step, action: Retreat | Shelter) -> None:
        if isinstance(action, Shelter):
            self._check_consuls(position, step, self._sheltered(position, step, action))
        elif action.route not in (routes := self.routes(position, step)):
            ends = sorted({route[-1] for route in routes if route})
            raise refusal(
                text("the rules allow no such way"), self.rule, text("they may go to: {spaces}", spaces=ends)
            )

    def carry_out(self, play: Play, step: Step, action: Retreat | Shelter) -> None:
        if isinstance(action, Retreat):
            self.leave(play, step, action.route)
            return
        troops = self._sheltered(play.state, step, action)
        _spend(play.state, step.side, step.space, troops)
        encounters.shelter(play, step.side, step.space, troops)
        play.then(replace(step, note="sheltered"))


def _spend(position: Position, side: str, space: str, troops: Troops) -> None:
    if side == position.fight.aggressor:
        campaigns.carry(position, position.fight.space, space, troops, campaigns.SPENT)


class Withdrawing(_Leaving):
    rule = "10.9"

    def routes(self, position: Position, step: Step) -> list[tuple[str, ...]]:
        return [(space,) for space in withdrawals(position, step.side)]

    def can_get_away(self, position: Position, step: Step) -> bool:
        return bool(withdrawals(position, step.side))

    def leave(self, play: Play, step: Step, route: tuple[str, ...]) -> None:
        troops = play.state.field(step.side, step.space)
        _spend(play.state, step.side, route[0], troops)
        if route[0] == step.space:
            encounters.shelter(play, step.side, step.space, troops)
        else:
            interception.slip_away(play, step.side, step.space, route[0], troops, "withdraw")


def flee(play: Play, step: Step) -> None:
    _lose_train(play, step.side, step.space)
    play.then(replace(step, kind="retreat"))


def _lose_train(play: Play, side: str, space: str) -> None:
    """Rule 12.6: the siege train does not survive a retreat."""
    if play.state.field(side, space).train:
        forces.destroy(play, side, space, Troops(train=True), "routed")


def _catch_on_the_way(play: Play, side: str, spaces: tuple[str, ...]) -> None:
    """Rules 7.4 and 12.6: this side's lone generals and siege train, where retreating CUs pass."""
    for space in spaces:
        lone = play.state.field(side, space)
        if lone and not lone.cus and not play.state.holds_city(side, space):
            forces.destroy(play, side, space, lone, "caught")


class Retreating(_Leaving):
    rule = "11.3"

    def routes(self, position: Position, step: Step) -> list[tuple[str, ...]]:
        return [flight.route for flight in flights(position, step.side)] or [PERISH.route]

    def can_get_away(self, position: Position, step: Step) -> bool:
        cus = position.field(step.side, step.space).cus
        return any(flight.swept or flight.lost < max(cus, 1) for flight in flights(position, step.side))

    def leave(self, play: Play, step: Step, route: tuple[str, ...]) -> None:
        state, side = play.state, step.side
        flight = next((flight for flight in flights(state, side) if flight.route == route), None)
        for space in flight.swept if flight else ():
            swept = state.field(side, space)
            forces.take(state, side, space, swept)
            forces.put(state, side, step.space, state.forces[side].pop(step.space) + swept)
            play.tell("swept", side, space=space, troops=swept)
            forces.open_gates(play, space)
        _lose_train(play, side, step.space)
        troops = state.field(side, step.space)
        if flight is None or 0 < troops.cus == flight.lost:
            _perish(play, side, troops, "trapped")
            return
        _spend(state, side, route[-1], troops)
        forces.take(state, side, step.space, troops)
        play.tell("retreat", side, origin=step.space, route=list(route), troops=troops)
        _catch_on_the_way(play, ENEMY[side], route[:-1] if troops.cus else ())
        forces.arrive(play, side, route[-1], troops)
        if strays := forces.strays(troops, route[-1]):
            forces.destroy(play, side, route[-1], Troops(generals=strays), "strayed")
        play.then(attrition.losses(side, route[-1], troops, flight.lost, "flight"))
        victory.check_arrival(play)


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
