"""Where the bot's generals might go, and what that is worth."""

from collections.abc import Iterator

from msgspec import Struct

from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import DONE, Activate, Besiege, Detail, Drop, Go, Leg, PickUp, Sail
from pbem.games.hannibal.bot import appraisal
from pbem.games.hannibal.orders import routes
from pbem.games.hannibal.rules import encounters, forces, naval
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.view import View

_FAR = 30
_THEATRES = (box.ITALIA, box.IBERIA, box.AFRICA)
#: Where the tutorials are won.
_GOALS = {2: "Cartala", 3: "Taurini", 4: "Paestum", 5: "Taurini"}


class Venture(Struct, frozen=True):
    value: float
    general: str
    legs: tuple[Leg, ...]
    #: The roads and passes take this many MP; or it goes by sea, with this many CUs.
    length: int = 0
    aboard: int | None = None


def ventures(view: View) -> list[Venture]:
    """List marches, the best first. Some may be illegal."""
    found = [
        venture
        for space, stack in view.stacks(view.side)
        if stack.generals
        for venture in _of_army(view, space, stack)
        if venture.value > 0
    ]
    return sorted(found, key=lambda venture: -venture.value)


def _objective(view: View, space: str, army: Troops) -> str:
    """Hannibal makes for Italia; anybody else for an invader of his side's home, or for the enemy's."""
    side = view.side
    if side == box.CARTHAGE and view.tutorial in _GOALS:
        return _GOALS[view.tutorial]
    if army.commander == box.HANNIBAL and box.REGION_OF[space] != box.ITALIA:
        return "Boii"
    if army.cus < 3:
        return max(
            view.forces[side],
            key=lambda at: 0 if view.field(side, at).generals else view.field(side, at).cus,
            default="",
        )
    home = (box.ITALIA,) if side == box.ROME else (box.AFRICA, box.IBERIA)
    invaders = [
        at for at, foes in view.forces[box.ENEMY[side]].items() if box.REGION_OF[at] in home and foes.cus > 1
    ]
    return next((at for at in invaders if box.REGION_OF[at] == box.REGION_OF[space]), "")


def _of_army(view: View, origin: str, stack: Troops) -> Iterator[Venture]:
    side, general = view.side, stack.commander
    army = Troops(min(stack.cus, forces.ON_THE_MARCH), stack.elephants, stack.generals)
    if view.is_inside(general, origin):
        return
    goal = _objective(view, origin, army)
    distances = {at: len(way) for at, way in routes.ways(view, side, goal, _FAR).items()} if goal else {}
    pull = 1.1 if general == box.HANNIBAL or view.tutorial else 0.35
    staying = _standing(view, origin, army)
    reach = 6 if any(card in box.FORCED_MARCHES for card in (*view.hands[side], view.acting.card)) else 4
    # Two consuls part only where each can have a full army.
    parts = stack.cus >= forces.ON_THE_MARCH + forces.CONSULAR_ARMY
    start = Activate(general, Detail(generals=() if parts else None, train=False if stack.train else None))
    if _can_besiege(view, origin, army):
        yield Venture(appraisal.siege(view, origin, army), general, (Activate(general), Besiege()))
    for space, route in routes.ways(view, side, origin, reach).items():
        if route and not forces.strays(Troops(generals=(general,)), space):
            value, legs, length = _journey(view, origin, route, army)
            value += pull * (distances.get(origin, _FAR) - distances.get(space, _FAR))
            yield Venture(value - staying, general, (start, *legs), length)
    if (
        origin in box.PORTS
        and army.cus >= 3
        and not view.tutorial
        and (general != box.HANNIBAL or goal == "Boii")
    ):
        yield from _voyages(view, origin, army, staying)


def _standing(view: View, space: str, army: Troops) -> float:
    """Return the worth of having the army there when the card is over."""
    side, value = view.side, appraisal.threat(view, space, army)
    if army.cus and view.is_hostile(side, space):
        is_late = view.held(side) <= 2
        value += -1.5 if is_late else 0.7 * appraisal.gain(view, space) if view.is_plain(space) else 0
    if space in view.sieges and view.sieges[space].side == side:
        value += view.sieges[space].points
    return value


def _can_besiege(view: View, space: str, army: Troops) -> bool:
    return (
        army.cus >= forces.CUS_TO_BESIEGE and not view.is_plain(space) and view.is_hostile(view.side, space)
    )


def _journey(view: View, origin: str, route: tuple[str, ...], army: Troops) -> tuple[float, list[Leg], int]:
    side, value, length, legs = view.side, 0.0, 0, list[Leg]()
    for before, space in zip((origin, *route), route, strict=False):
        way, foes, friends = (
            box.LINKS[before][space],
            view.field(box.ENEMY[side], space),
            view.field(side, space),
        )
        if _should_drop(view, before, army):
            legs.append(Drop(Detail(1)))
            army, value = army - Troops(1), value + 0.45 * appraisal.gain(view, before) - 0.3
        length += 1 if way == "road" else 2
        value -= {box.ALPS: 0.12, box.PASS: 0.05}.get(way, 0) * army.cus
        legs.append(Go(space))
        if encounters.is_overrun(army, foes):
            value += appraisal.CU
        elif foes.cus and not (
            view.holds_city(box.ENEMY[side], space) and foes.cus <= box.SPACES[space].city
        ):
            if space != route[-1]:
                return -99, legs, length
            relief = 4 * view.is_besieged(side, space) * (3 if space == box.CAPITALS[side] else 1)
            return value + appraisal.battle(view, space, army + friends, foes) + relief, [*legs, DONE], length
        is_idle = view.pcs.get(space) == side and (friends.cus > 2 or not box.SPACES[space].city)
        if is_idle and not friends.generals:
            joining = min(friends.cus, forces.ON_THE_MARCH - army.cus)
            legs += [PickUp(Detail(joining))] if joining > 0 and space != route[-1] else []
            army, value = army + Troops(joining), value + 0.4 * joining
    value += _standing(view, route[-1], army)
    if _can_besiege(view, route[-1], army) and (prize := appraisal.siege(view, route[-1], army)) > 0:
        return value + prize, [*legs, Besiege()], length
    return value, [*legs, DONE], length


def _should_drop(view: View, space: str, army: Troops) -> bool:
    """Say whether to leave a CU on an enemy PC, so that the next card can turn it."""
    is_worth = (
        view.pcs.get(space) == box.ENEMY[view.side]
        and view.is_plain(space)
        and appraisal.gain(view, space) > 1.5
    )
    return (
        is_worth
        and army.foot > 5
        and view.held(view.side) > 2
        and view.field(view.side, space).cus in (0, army.cus)
    )


def _voyages(view: View, origin: str, army: Troops, staying: float) -> Iterator[Venture]:
    side, general = view.side, army.commander
    calls = {
        region: _call(view, region, army.cus if region == box.REGION_OF[origin] else 0)
        for region in _THEATRES
    }
    for port in box.PORTS:
        draw = calls.get(box.REGION_OF[port], 0) - calls.get(box.REGION_OF[origin], 0)
        is_worth_a_look = draw > 0 or (
            draw == 0 and view.is_hostile(side, port) and box.REGION_OF[port] != box.REGION_OF[origin]
        )
        if (
            not is_worth_a_look
            or view.field(box.ENEMY[side], port).cus
            or forces.strays(army, port)[:1] == (general,)
        ):
            continue
        for cus in sorted({min(army.cus, naval.BY_SEA), army.cus}):
            party = Troops(cus, 0, (general,))
            value = _standing(view, port, party) - staying - 0.6 + draw * cus / 6
            if side == box.CARTHAGE:
                modifier = naval.modifier(view, origin, port, party)
                faces = [naval.result(view, die + modifier) for die in range(1, 7)]
                value = value * faces.count(naval.ARRIVES) / 6 - faces.count(naval.SUNK) * cus / 3
            yield Venture(
                value, general, (Activate(general, Detail(cus, generals=())), Sail(port), DONE), 3, cus
            )


def _call(view: View, region: str, leaving: int) -> float:
    """Return how badly a region needs another army, once these CUs have left it."""
    side = view.side
    ours, theirs = (
        sum(t.cus for at, t in view.stacks(each) if box.REGION_OF[at] == region)
        for each in (side, box.ENEMY[side])
    )
    if region == (box.ITALIA if side == box.ROME else box.AFRICA):
        return 4 if theirs and ours - leaving < theirs + 4 else 0
    return 2.5 if region != box.AFRICA and ours - leaving < 5 else 1
