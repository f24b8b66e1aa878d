"""Rules 4.3, 4.4, 6.11 and 8.4: what joins two places, and how many blocks a road or a city takes."""

from collections.abc import Mapping

from pbem.api import IllegalOrder, Text, counted, text
from pbem.games.julius_caesar.components import CITIES, LABELS, ROADS, SEAS, Road, one_step
from pbem.games.julius_caesar.names import control_name
from pbem.games.julius_caesar.rules.runner import refusal
from pbem.games.julius_caesar.steps import road_name
from pbem.games.julius_caesar.view import View

Limits = Mapping[Road, int]
ROAD_LIMIT: Limits = {"major": 4, "minor": 2, "strait": 2}
ATTACK_LIMIT: Limits = {"major": 4, "minor": 2, "strait": 1}
PLUTO_ATTACK_LIMIT: Limits = {"major": 6, "minor": 3, "strait": 2}
RETREAT_LIMIT: Limits = {"major": 4, "minor": 2, "strait": 1}
SUPPLY = 3


def check_link(block: str, origin: str, place: str) -> None:
    if place in one_step(block, origin):
        return
    exits = sorted(one_step(block, origin))
    hint = text("from {origin} it can reach {places}", origin=origin, places=exits)
    if place == origin:
        raise refusal(text("it would already be in {place}", place=place), "4.1", text("name another place"))
    if LABELS[block].is_navis:
        why = text("a Navis cannot get from {origin} to {place} in one step", origin=origin, place=place)
        raise refusal(why, "6.2", hint)
    if not exits:
        hint = text("land blocks leave an island by an amphibious move: use 'sail'")
    if place in SEAS:
        raise refusal(text("only a Navis can be at sea"), "4.4", hint)
    raise refusal(text("no road joins {origin} and {place}", origin=origin, place=place), "4.3", hint)


def check_open(view: View, place: str, rule: str, hint: Text) -> None:
    if not view.is_open(place):
        raise not_allowed(view, place, rule, hint)


def check_friendly(view: View, place: str, rule: str, hint: Text) -> None:
    if not view.is_friendly(place):
        raise not_allowed(view, place, rule, hint)


def not_allowed(view: View, place: str, rule: str, hint: Text) -> IllegalOrder:
    why = text("{place} is {control}", place=place, control=control_name(view.control(place)))
    return IllegalOrder(why, rule=rule, hint=hint)


def check_room(
    traffic: Mapping[str, int], origin: str, place: str, limits: Limits, rule: str, hint: Text
) -> None:
    """Refuse one more block on a road that is full. There is no limit at sea."""
    road = ROADS[origin].get(place)
    if road is None or traffic.get(road_name(origin, place), 0) < limits[road]:
        return
    if road == "strait":
        way = text("the {origin}-{place} strait", origin=origin, place=place)
    else:
        way = text("the {origin}-{place} road", origin=origin, place=place)
    why = counted(
        "{way} takes only {n} block, and is full",
        "{way} takes only {n} blocks, and is full",
        limits[road],
        way=way,
    )
    raise refusal(why, rule, hint)


def use_road(traffic: dict[str, int], origin: str, place: str) -> None:
    if place in ROADS[origin]:
        name = road_name(origin, place)
        traffic[name] = traffic.get(name, 0) + 1


def check_not_enemy_entry(view: View, origin: str, place: str, rule: str) -> None:
    """Refuse to leave a battle for a place from which the enemy entered it."""
    if origin in view.contests and place in view.contests[origin].entries[view.enemy]:
        why = text("the enemy entered {place} from {origin}", place=origin, origin=place)
        raise refusal(why, rule, text("leave by a way that the enemy did not use"))


def friendly_neighbours(view: View, place: str) -> list[str]:
    """List the Friendly cities a road away from a city, or on the shore of a sea."""
    return [city for city in (SEAS[place].ports if place in SEAS else ROADS[place]) if view.is_friendly(city)]


def supply(city: str) -> int:
    """Rule 8.4: a city supplies three blocks in winter, and one more for each point of its value."""
    return SUPPLY + CITIES[city].vp
