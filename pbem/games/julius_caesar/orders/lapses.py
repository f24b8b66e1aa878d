"""Which of the enemy's moves bear on an order that was written before them."""

from collections.abc import Iterator

from pbem.api import Text, text
from pbem.games.julius_caesar.components import LABELS, ROADS, SEAS, adjacent
from pbem.games.julius_caesar.orders.board_conditions import FORESEEING, places_of
from pbem.games.julius_caesar.orders.conditions import Guard
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.view import View

#: Orders that change which places a side's blocks stand in.
_SHIFTING = ("move", "sail", "regroup", "disband")
#: Places in which an enemy bears on an order, each with the place of the order's that it is, or is beside.
Watched = Iterator[tuple[str, str]]


def enemy_arrival(view: View, watched: Watched, mark: int, guard: Guard | None) -> Text | None:
    """Say if the enemy has come to a watched place since the mark, and the order's `if` did not expect it."""
    expected = [each for each in guard or () if each.kind in FORESEEING and not each.negated]
    foreseen = {place for each in expected for place in places_of(each)}
    for near, place in watched:
        if (
            near not in foreseen
            and view.enemy_arrivals.get(near, -1) >= mark
            and view.count(near, view.enemy)
        ):
            if near == place:
                return text("the enemy has since come to {place}", place=place)
            return text("the enemy has since come to {near}, beside {place}", near=near, place=place)
    return None


def _stands(view: View, order: Order) -> str:
    return view.blocks[order.block].place if order.block in view.blocks else order.origin


def bearing_on(view: View, order: Order) -> Watched:
    """Watch the places that an order names, and the neighbours of those that it fills or leaves.

    Land blocks look along the roads only. A Navis also looks to the seas.
    """
    if order.verb not in (*_SHIFTING, "levy", "jupiter"):
        return
    ends = [place for place in (order.place, _stands(view, order)) if place]
    yield from ((place, place) for place in (*ends, *order.via))
    by_sea = order.block == "navis" or (order.block in LABELS and LABELS[order.block].is_navis)
    for place in ends if order.verb in _SHIFTING else ():
        for near in adjacent(place):
            if near in ROADS[place] or (near in SEAS and (by_sea or place in SEAS)):
                yield near, place


def all_around(view: View, order: Order) -> Watched:
    """Watch every place that an order names, and all beside it, as rules revision 1 did."""
    if order.verb in (*_SHIFTING, "levy", "jupiter", "vulcan"):
        for place in filter(None, (order.place, *order.via, _stands(view, order))):
            yield from ((near, place) for near in (place, *adjacent(place)))
