"""Orders for the next command phase that no outcome of this turn's battles could make legal."""

from collections.abc import Iterator, Sequence

from pbem.api import BadOrder, text
from pbem.games.julius_caesar.components import CARDS, LABELS
from pbem.games.julius_caesar.decisions import moves
from pbem.games.julius_caesar.decisions.retreats import retreat_routes
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.orders.routes import possible_paths
from pbem.games.julius_caesar.rules.runner import refusal
from pbem.games.julius_caesar.rules.turns import levies_of
from pbem.games.julius_caesar.steps import Regrouping
from pbem.games.julius_caesar.view import View

_STRIKES = {"Jupiter": "jupiter", "Vulcan": "vulcan"}


def faults(view: View, card: str, orders: Sequence[Order]) -> Iterator[tuple[int, BadOrder]]:
    """Yield the index and the fault of each such order. `card` is the one in effect, if it is known."""
    for index, order in enumerate(orders):
        if error := _unsuited(card, order) or _out_of_reach(view, card, order):
            yield index, error
    if card and card not in _STRIKES:
        yield from _beyond_moves(view, card, orders)
        levies = [index for index, order in enumerate(orders) if order.verb == "levy"]
        for index in levies[levies_of(view, view.side, card) :]:
            why = text("the levies of your {card} are all spent", card=card)
            yield index, refusal(why, "6.4", text("each new block costs a levy, and so does each step"))


def _unsuited(card: str, order: Order) -> BadOrder | None:
    if not card or order.verb not in ("move", "sail", "levy", *_STRIKES.values()):
        return None
    is_suited = order.verb == _STRIKES[card] if card in _STRIKES else order.verb not in _STRIKES.values()
    if is_suited and not (CARDS[card].is_event and order.verb == "levy"):
        return None
    return refusal(text("{card} allows no such order", card=card), "2.2", text("leave this line out"))


def _origins(view: View, order: Order) -> set[str]:
    """Return the places from which an order's blocks could set out; none if that cannot be told."""
    if order.origin or order.block not in view.blocks:
        return {order.origin} - {""}
    place = view.blocks[order.block].place
    regrouping = [step.place for step in view.steps if isinstance(step, Regrouping)]
    is_engaged = place in (*view.contests, *regrouping)
    return {place, *(path[-1] for path in retreat_routes(order.block, place) if is_engaged)}


def _out_of_reach(view: View, card: str, order: Order) -> BadOrder | None:
    if order.verb != "move" or order.block not in view.blocks:
        return None
    steps = moves.reach(card or "Mercury")
    if any(possible_paths(moves.routes(order.block, at, steps), order) for at in _origins(view, order)):
        return None
    why = text(
        "{place} is out of reach of {block} in {origin}",
        place=order.place,
        block=block_name(order.block, view.side),
        origin=view.blocks[order.block].place,
    )
    return refusal(why, "6.1", text("go part of the way this turn"))


def _beyond_moves(view: View, card: str, orders: Sequence[Order]) -> Iterator[tuple[int, BadOrder]]:
    """Yield the orders that need more moves than the card has, even if all that can join one group do."""
    groups: list[set[str]] = []
    sailing = 0
    for index, order in enumerate(orders):
        origins = _origins(view, order)
        if order.verb == "sail" and order.block in LABELS and not LABELS[order.block].is_navis:
            sailing += 1
        elif order.verb == "move" and origins and all(map(origins.isdisjoint, groups)):
            groups.append(origins)
        else:
            continue
        if sailing + len(groups) > (CARDS[card].moves or 1):
            hint = text("each place that blocks leave costs a move, and so does each block that sails")
            yield index, refusal(text("the moves of your {card} are all spent", card=card), "6.1", hint)
