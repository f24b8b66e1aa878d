"""Rules 10.9 and 11.3 to 11.5: where an army goes when it has withdrawn, or been beaten."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pbem.api import Cited, Offer, Plans, Text, Words, passes, text
from pbem.games.hannibal.actions import Retreat, Shelter
from pbem.games.hannibal.components import ENEMY, ROADS
from pbem.games.hannibal.decisions.base import DividingTroops, place_preference
from pbem.games.hannibal.orders.grammar import Order, form
from pbem.games.hannibal.orders.marches import read_spaces
from pbem.games.hannibal.rules import attrition, campaigns, encounters, forces, retreats, victory
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import NOBODY, Play, Position, Step, Troops
from pbem.games.hannibal.view import View

#: To make no retreat at all, where there is none to make.
PERISH = Retreat(())


def read_retreat(words: Words, phrase: str = "retreat") -> Iterator[Order]:
    if phrase == "perish":
        yield Order("retreat")
    elif words.take("inside"):
        yield Order("retreat", inside=True)
    else:
        via = read_spaces(words) if words.take("via") else []
        words.take("to")
        *before, last = read_spaces(words)
        later = read_spaces(words) if words.take("via") else []
        yield Order("retreat", space=last, via=(*via, *before, *later))


def _way_meant(view: View, order: Order) -> list[Retreat | Shelter]:
    """Return, of the routes that fit the order, the one that loses least."""
    goal = view.step.space if order.inside else order.space
    if not goal:
        return [PERISH]
    if view.asked != "retreat":
        return [Retreat((goal,))]
    if goal == view.step.space:
        return [Shelter()]
    exact, flights = (*order.via, goal), retreats.flights(view, view.side)
    fitting = [flight for flight in flights if flight.route[-1] == goal and {*order.via} <= {*flight.route}]
    best = min(fitting, key=lambda flight: (flight.route != exact, flight.lost), default=None)
    return [Retreat(best.route if best else exact)]


def _spell_way(route: tuple[str, ...], inside: bool) -> str:
    if inside:
        return "retreat inside"
    if not any(route):
        return "perish"
    return f"retreat to {route[-1]} via {', '.join(route[:-1])}" if route[1:] else f"retreat to {route[0]}"


RETREAT = form(
    "(retreat|perish) to {route:space}",
    Retreat,
    read=read_retreat,
    actions=_way_meant,
    spell=lambda view, action: _spell_way(action.route, action.route == (view.step.space,)),
    spell_order=lambda order: _spell_way((*order.via, order.space), order.inside),
)
SHELTER = form("shelter {detail:troops}", Shelter)
FALLING_BACK = place_preference(
    "retreat",
    text("choose where to fall back to"),
    {"safest": text("the safest space"), "inside": text("inside the walls")},
)


def _toll(view: View, way: Retreat) -> int:
    """Return the CUs that are lost on the way."""
    flights = retreats.flights(view, view.side) if view.asked == "retreat" else []
    return next((flight.lost for flight in flights if flight.route == way.route), 0)


def safest_first(view: View, actions: Iterable[Retreat | Shelter]) -> list[tuple[str, Retreat | Shelter]]:
    """Rank the ways out: by the CUs lost on the way, then the enemy's strength nearby, then one's own."""
    side, here = view.side, view.step.space

    def peril(way: Retreat) -> tuple[int, ...]:
        space = way.route[-1]
        threat = sum(view.field(ENEMY[side], near).cus for near in (space, *ROADS[space]))
        return _toll(view, way), threat, -view.force(side, space).cus, not view.holds_city(side, space)

    ways = sorted((way for way in actions if isinstance(way, Retreat) and way.route), key=peril)
    ranked: list[tuple[str, Retreat | Shelter]] = [
        ("inside" if way.route == (here,) else way.route[-1], way) for way in ways
    ]
    all_fit = view.field(side, here).cus <= forces.room(view, here)
    ranked.insert(0 if all_fit else len(ranked), ("inside", Shelter()))
    return [*ranked, ("", PERISH)]


def _returning(position: Position, side: str) -> Troops:
    """Return what is left of a sortie."""
    battle = position.fight
    if side != battle.aggressor or not battle.sortie:
        return NOBODY
    field = position.field(side, battle.space)
    cus = battle.sortie.cus
    elephants = max(min(battle.sortie.elephants, field.elephants, cus), cus - field.foot)
    return Troops(cus, elephants, battle.sortie.generals, battle.sortie.train and field.train)


def _entitled(position: Position, step: Step) -> Troops:
    """Return those who may go inside the city at which the battle was fought."""
    side, space = step.side, step.space
    # A sortie on its own withdraws whole.
    is_whole = step.kind == "withdraw" and not position.mover.way
    if step.note or is_whole or not position.holds_city(side, space):
        return NOBODY
    if step.kind == "withdraw" or position.is_besieged(side, space):
        return _returning(position, side)
    return position.field(side, space)


class _Leaving(DividingTroops[Retreat | Shelter]):
    """Some may first go inside the walls; the step's note then says so."""

    forms = (RETREAT, SHELTER)
    standing = (FALLING_BACK,)

    def arises(self, position: Position, step: Step) -> bool:
        return bool(position.field(step.side, step.space))

    @abstractmethod
    def routes(self, position: Position, step: Step) -> list[tuple[str, ...]]: ...

    @abstractmethod
    def can_get_away(self, position: Position, step: Step) -> bool:
        """Say whether the force has a way out if it stays together."""

    @abstractmethod
    def leave(self, play: Play, step: Step, route: tuple[str, ...]) -> None: ...

    def options(self, position: Position, step: Step) -> Iterator[Retreat | Shelter]:
        yield from map(Shelter, forces.DIVISIONS if _entitled(position, step) else ())
        yield from map(Retreat, self.routes(position, step))

    def is_always_asked(self, position: Position, step: Step) -> bool:
        """Rule 5.4 may bar each division that `options` lists, and still allow one that can be typed."""
        return any(passes(self.troops, position, step, Shelter(detail)) for detail in forces.DIVISIONS)

    def _check_consuls(self, position: Position, step: Step, sheltered: Troops) -> None:
        """Rule 5.4: those who go inside part from those who leave, unless all would otherwise be lost."""
        if not self.can_get_away(position, step):
            return
        leaving = position.field(step.side, step.space) - sheltered
        if forces.has_consul(position, sheltered):
            sheltered += Troops(position.garrison(step.side, step.space).cus)
        forces.check_consuls(position, leaving, sheltered)

    def troops(self, position: Position, step: Step, action: Shelter) -> Troops:
        if not (pool := _entitled(position, step)):
            raise refusal(text("these troops may not go inside the walls"), "11.5")
        return encounters.behind_walls(pool, action, forces.room(position, step.space))

    def check(self, position: Position, step: Step, action: Retreat | Shelter) -> None:
        if isinstance(action, Shelter):
            self._check_consuls(position, step, self.troops(position, step, action))
        elif action.route not in (routes := self.routes(position, step)):
            ends = sorted({route[-1] for route in routes if route})
            raise refusal(
                text("the rules allow no such way"), self.rule, text("they may go to: {spaces}", spaces=ends)
            )

    def apply(self, play: Play, step: Step, action: Retreat | Shelter) -> None:
        if isinstance(action, Retreat):
            self.leave(play, step, action.route)
            return
        troops = self.troops(play.state, step, action)
        _spend(play.state, step.side, step.space, troops)
        encounters.shelter(play, step.side, step.space, troops)
        play.then(replace(step, note="sheltered"))

    def follow(self, view: View, plans: Plans) -> Cited:
        return plans.preferred(FALLING_BACK, safest_first(view, self.shown(view)))


def _spend(position: Position, side: str, space: str, troops: Troops) -> None:
    if side == position.fight.aggressor:
        campaigns.carry(position, position.fight.space, space, troops, campaigns.SPENT)


@RUNNER.decision("withdraw", rule="10.9")
class Withdrawing(_Leaving):
    prompt = text("Say where your army withdraws to.")

    def routes(self, position: Position, step: Step) -> list[tuple[str, ...]]:
        return [(space,) for space in retreats.withdrawals(position, step.side)]

    def can_get_away(self, position: Position, step: Step) -> bool:
        return bool(retreats.withdrawals(position, step.side))

    def leave(self, play: Play, step: Step, route: tuple[str, ...]) -> None:
        troops = play.state.field(step.side, step.space)
        _spend(play.state, step.side, route[0], troops)
        if route[0] == step.space:
            encounters.shelter(play, step.side, step.space, troops)
        else:
            encounters.slip_away(play, step.side, step.space, route[0], troops, "withdraw")


def _catch_on_the_way(play: Play, side: str, spaces: tuple[str, ...]) -> None:
    """Rules 7.4 and 12.6: this side's lone generals and siege train, where retreating CUs pass."""
    for space in spaces:
        lone = play.state.field(side, space)
        if lone and not lone.cus and not play.state.holds_city(side, space):
            forces.destroy(play, side, space, lone, "caught")


@RUNNER.decision("retreat", rule="11.3")
class Retreating(_Leaving):
    prompt = text("Say where your army retreats to.")

    def routes(self, position: Position, step: Step) -> list[tuple[str, ...]]:
        return [flight.route for flight in retreats.flights(position, step.side)] or [PERISH.route]

    def can_get_away(self, position: Position, step: Step) -> bool:
        cus = position.field(step.side, step.space).cus
        return any(
            flight.swept or flight.lost < max(cus, 1) for flight in retreats.flights(position, step.side)
        )

    def leave(self, play: Play, step: Step, route: tuple[str, ...]) -> None:
        state, side = play.state, step.side
        flight = next((flight for flight in retreats.flights(state, side) if flight.route == route), None)
        for space in flight.swept if flight else ():
            swept = state.field(side, space)
            forces.take(state, side, space, swept)
            forces.put(state, side, step.space, state.forces[side].pop(step.space) + swept)
            play.tell("swept", side, space=space, troops=swept)
            forces.open_gates(play, space)
        retreats.lose_train(play, side, step.space)
        troops = state.field(side, step.space)
        if flight is None or 0 < troops.cus == flight.lost:
            retreats.perish(play, side, troops, "trapped")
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

    def explain(self, view: View, action: Retreat | Shelter) -> list[Text]:
        if isinstance(action, Shelter) or action == PERISH:
            return super().explain(view, action)
        route, lost = list(action.route), _toll(view, action)
        return [text("Retreat by {spaces}; CUs lost on the way: {n}.", spaces=route, n=lost)]

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        legal = self.shown(view)
        tolls = {way: _toll(view, way) for way in legal if isinstance(way, Retreat)}
        for lost in sorted(set(tolls.values())):
            note = (
                text("There is no way out:") if PERISH in tolls else text("CUs lost on the way: {n}", n=lost)
            )
            yield Offer(note, self.lines(view, (way for way in tolls if tolls[way] == lost)))
        if Shelter() in legal:
            yield Offer(text("First, as many as fit may go inside:"), ["shelter"])
