"""Rules 7.6 to 7.64 and 7.82: a battle turn that is spent on a retreat."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from pbem.api import AmbiguousOrder, BadOrder, Text, passes, text
from pbem.games.julius_caesar.actions import Path, Perish, Retreat
from pbem.games.julius_caesar.components import LABELS, SEAS, WATERS, one_step, victory_value
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.grammar import Order, blocks_meant, check_origin, form
from pbem.games.julius_caesar.orders.routes import fitting_paths, possible_paths, route_form, the_one_way
from pbem.games.julius_caesar.orders.topics import ANYWHERE
from pbem.games.julius_caesar.rules import roads
from pbem.games.julius_caesar.rules.battles import check_battle_turn, must_retreat, note_sighting
from pbem.games.julius_caesar.rules.runner import choose_from, refusal
from pbem.games.julius_caesar.state import Play
from pbem.games.julius_caesar.steps import Battle
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View


def retreat_routes(block: str, place: str) -> Iterator[Path]:
    """Yield every way out on the map, open or not: one step first, then across one sea."""
    yield from ((place, beyond) for beyond in one_step(block, place))
    if not LABELS[block].is_navis:
        yield from ((place, sea, port) for sea in WATERS[place] for port in SEAS[sea].ports if port != place)


def open_retreats(view: View, block: str) -> list[Retreat]:
    retreats = [Retreat(block, path) for path in retreat_routes(block, view.step(Battle).place)]
    return [retreat for retreat in retreats if passes(check_retreat, view, retreat)]


def check_retreat(view: View, retreat: Retreat) -> None:
    battle, path = view.step(Battle), retreat.path
    if battle.round == 1:
        raise refusal(text("nobody retreats in round 1"), "7.6", text("fire or pass"))
    if len(path) == 2 and path[0] == battle.place:
        roads.check_link(retreat.block, *path)
    elif path not in retreat_routes(retreat.block, battle.place):
        why = text("a retreat is one step, or takes a land block across one sea")
        raise refusal(why, "7.6", text("name a place next to {place}", place=battle.place))
    roads.check_open(view, path[-1], "7.61", text("retreat to a place free of the enemy"))
    if len(path) == 3:
        _check_sea_retreat(view, battle, path)
    elif LABELS[retreat.block].is_navis:
        _check_navis_retreat(view, battle, path[1])
    else:
        _check_land_retreat(view, battle, path[1])


def _check_land_retreat(view: View, battle: Battle, city: str) -> None:
    if view.contests[battle.place].attacker == view.side:
        _check_attacker_goes_back(view, battle, city, "7.62")
    else:
        roads.check_not_enemy_entry(view, battle.place, city, "7.63")
    hint = text("the others may follow next round, or take another road")
    roads.check_room(battle.traffic, battle.place, city, roads.RETREAT_LIMIT, "7.61", hint)


def _check_navis_retreat(view: View, battle: Battle, place: str) -> None:
    """Rule 7.82: any Friendly sea or port will do, whoever came from it."""
    if view.is_friendly(place):
        return
    if view.contests[battle.place].attacker == view.side:
        _check_attacker_goes_back(view, battle, place, "7.82")
    elif place in SEAS:
        roads.check_not_enemy_entry(view, battle.place, place, "7.82")
    else:
        raise roads.not_allowed(view, place, "7.82", text("a defending Navis needs a Friendly port"))


def _check_attacker_goes_back(view: View, battle: Battle, place: str, rule: str) -> None:
    if place not in view.contests[battle.place].entries[view.side]:
        hint = text("an attacker retreats to a Friendly place, or back the way that his side came")
        roads.check_friendly(view, place, rule, hint)


def _check_sea_retreat(view: View, battle: Battle, path: Path) -> None:
    """Rule 7.64."""
    for place in path[1:]:
        roads.check_friendly(
            view, place, "7.64", text("a sea retreat needs a Friendly sea and a Friendly port")
        )
    if view.side in battle.shipped:
        why = text("only one of your blocks may retreat by sea in a round")
        raise refusal(why, "7.64", text("the others may follow next round, or take another road"))


def check_perish(view: View, action: Perish) -> None:
    """Rule 7.6: refuse to give up a block unless it must retreat, and cannot."""
    if not must_retreat(view) or open_retreats(view, action.block):
        why = text("{block} is not cut off", block=block_name(action.block, view.side))
        raise refusal(why, "7.6", text("only an attacker with nowhere to go in round 4 is lost"))


def _use_way(battle: Battle, path: Path) -> None:
    """Rules 7.61 and 7.64: count a retreat against this round's limits."""
    if len(path) == 3:
        battle.shipped.append(battle.side)
    else:
        roads.use_road(battle.traffic, *path)


def retreat(play: Play, battle: Battle, action: Retreat) -> None:
    play.state.blocks[action.block].place = action.path[-1]
    note_sighting(play.state, action.block)
    _use_way(battle, action.path)
    battle.retreats.append((battle.side, action.path[-1]))
    play.tell("retreat", side=battle.side, block=action.block, path=list(action.path))


def _retreat_meant(view: View, block: str, order: Order) -> Retreat | Perish:
    check_battle_turn(view, block)
    place = view.step(Battle).place
    routes = list(retreat_routes(block, place))
    if not order.place:
        return _only_way_out(view, block, routes)
    if order.by_sea and not LABELS[block].is_navis:
        routes = [path for path in routes if len(path) == 3]
        if not possible_paths(routes, order):
            why = text("{origin} and {place} are not on the same sea", origin=place, place=order.place)
            raise refusal(why, "7.64", text("name a Friendly port on the same sea"))
    paths = fitting_paths(routes, order) or [(place, *order.via, order.place)]
    others = [Retreat(block, path) for path in possible_paths(routes, order)]
    return the_one_way(view, [Retreat(block, path) for path in paths], others)


def _only_way_out(view: View, block: str, routes: list[Path]) -> Retreat | Perish:
    ways = open_retreats(view, block)
    name = block_name(block, view.side)
    if len(ways) > 1:
        places = list(dict.fromkeys(way.path[-1] for way in ways))
        raise AmbiguousOrder(text("{block} has more than one way out", block=name), hint=choose_from(places))
    if ways or view.step(Battle).round == 1:
        return ways[0] if ways else Retreat(block, routes[0])
    if not must_retreat(view):
        raise refusal(text("{block} has no way out", block=name), "7.6", text("fire or pass"))
    return Perish(block)


def _actions(view: View, order: Order) -> list[Retreat | Perish]:
    check_origin(view, blocks := blocks_meant(view, order.block, view.step(Battle).ready), order)
    return [_retreat_meant(view, blocks[0], order)]


def _explain(view: View, action: Retreat) -> Text:
    return text("Retreat {blocks} {route}.", blocks=[action.block], route=phrases.route(action.path))


RETREAT = route_form("retreat", Retreat, "retreat Legio 13 to Ravenna", actions=_actions, says=_explain)
PERISH = form("retreat {block}", Perish, verb="perish", says=text("Lose {block}, which has no way out."))


def preferred_ways(view: View, block: str, places: Sequence[str]) -> list[Retreat]:
    """List the open retreats to these places. Anywhere is: by land, to most friends, to the best city."""

    def merit(retreat: Retreat) -> tuple[int, int, int]:
        return len(retreat.path), -view.count(retreat.place, view.side), -victory_value(retreat.place)

    ways = sorted(open_retreats(view, block), key=merit) if places else []
    return [way for place in places for way in ways if place in (way.place, ANYWHERE)]


def doubt_retreat(view: View, battle: Battle, order: Order) -> None:
    """Refuse a retreat ahead that would fail, as when earlier blocks fill its way (7.61 and 7.64)."""

    def leaves_in(block: str) -> int:
        return max(battle.round + 1 if block in battle.acted else battle.round, 2)

    number = leaves_in(order.block)
    before = [
        block for block in view.own_at(battle.place) if block in order.behind and leaves_in(block) == number
    ]
    turn = Battle(view.side, battle.place, number, [*before, order.block])
    if number == battle.round:
        turn.traffic, turn.shipped = dict(battle.traffic), list(battle.shipped)
    then = replace(view, steps=[turn])
    for block in before:
        # Its own fault is found when its own order is looked at.
        with suppress(BadOrder):
            if isinstance(way := _retreat_meant(then, block, order), Retreat):
                _use_way(turn, way.path)
    _retreat_meant(then, order.block, order)


def doubt_places(view: View, blocks: list[str], places: Sequence[str]) -> Text | None:
    """Say which of these places none of the blocks could retreat to, as things stand."""
    battle = view.step(Battle)
    then = replace(view, steps=[Battle(view.side, battle.place, max(battle.round, 2), blocks)])
    exits = sorted({way.place for block in blocks for way in open_retreats(then, block)})
    if not (closed := [place for place in places if place not in (*exits, ANYWHERE)]):
        return None
    if not exits:
        return text("as things stand there is no way out of {place}", place=battle.place)
    return text(
        "as things stand there is no retreat to {closed}, only to {places}", closed=closed, places=exits
    )
