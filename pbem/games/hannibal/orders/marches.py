"""The orders for one general's march, gathered into one action."""

from collections.abc import Iterator, Sequence

from pbem.engine.errors import BadOrder, passes
from pbem.engine.text import text
from pbem.games.hannibal.actions import (
    DONE,
    USUAL,
    Action,
    Activate,
    Besiege,
    Drop,
    Go,
    Itinerary,
    Leg,
    Oust,
    PickUp,
    Sail,
    Sortie,
)
from pbem.games.hannibal.components import COSTS, LINKS, ROME
from pbem.games.hannibal.orders import routes
from pbem.games.hannibal.orders.grammar import Order
from pbem.games.hannibal.rules import movement
from pbem.games.hannibal.rules.choice import refusal
from pbem.games.hannibal.rules.itineraries import Projection
from pbem.games.hannibal.rules.sequence import MARCH_STEPS
from pbem.games.hannibal.state import Position
from pbem.games.hannibal.view import View

LEGS = ("activate", "go", "sail", "drop", "pick up", "sortie", "oust", "ousting", "besiege")


def run_of(orders: Sequence[Order], start: int, general: str) -> list[int]:
    """From `start`, the orders of one march. `general` is on the march already, if anybody is."""
    run: list[int] = []
    for index in range(start, len(orders)):
        order = orders[index]
        # A change of command is an action of its own, and the march goes on after it.
        if order.verb == "command" and run:
            break
        if order.verb == "activate":
            if order.name != general and any(orders[other].verb != "done" for other in run):
                break
            general = order.name
        if order.verb in (*LEGS, "done"):
            run.append(index)
        # With nobody on the march, a `done` before a further general was meant for the one before.
        is_stray = not general and any(later.verb == "activate" for later in orders[index:])
        if order.verb in ("done", "besiege") and not is_stray:
            break
    return run


def gathered(view: View, orders: Sequence[Order]) -> Action:
    """A fault is laid at the order that causes it."""
    first = next(index for index, order in enumerate(orders) if order.verb in LEGS)
    projection, legs = Projection(view), list[Leg]()
    is_ousting = any(order.verb == "ousting" for order in orders)

    def add(more: list[Leg]) -> None:
        for leg in more:
            projection.add(leg)
            legs.append(leg)

    for index in range(first, len(orders)):
        is_done = orders[index].verb == "done"
        try:
            if is_ousting and is_done:
                add(_last_ousting(projection, legs))
            # Hanno's removal of a PC has ended his march by itself.
            if is_done and projection.is_over:
                break
            if view.asked not in MARCH_STEPS:
                raise refusal(text("this card has no general left to activate"), "4.4")
            for leg in _legs(projection.position, orders[index]):
                add([leg])
                if is_ousting and isinstance(leg, Go | Sail):
                    add(_ousting_on_the_way(projection.position))
            if is_ousting and index == len(orders) - 1 and not is_done:
                add(_last_ousting(projection, legs))
        except BadOrder as error:
            error.part = index
            raise
    return legs[0] if len(legs) == 1 else Itinerary(tuple(legs))


def _ousting_on_the_way(position: Position) -> list[Leg]:
    """What `ousting` adds after a step. Only Hannibal, on card 28, may remove a PC and go on."""
    if movement.is_charming(position) and passes(movement.check_ousting, position):
        return [Oust()]
    return []


def _last_ousting(projection: Projection, legs: list[Leg]) -> list[Leg]:
    """What `ousting` adds where the march ends. It is refused if it meets Roman PCs and removes none."""
    position = projection.position
    if position.march is None or Oust() in legs:
        return []
    if not projection.is_over and passes(movement.check_ousting, position):
        return [Oust()]
    entered = [leg.space for leg in legs if isinstance(leg, Go | Sail)] or [position.mover.space]
    kept = [space for space in entered if space in position.plain_pcs(ROME)]
    if kept and position.acting.side != ROME:
        why = text("this march cannot remove the Roman PC in {space}", space=kept[0])
        hint = text(
            "Hanno removes a PC only where he stops, and Hannibal only in Italia with card 28; "
            "stop there, or leave out 'ousting'"
        )
        raise refusal(why, "6.1", hint)
    return []


def _legs(position: Position, order: Order) -> Iterator[Leg]:
    """Each is added to the projection before the next is asked for."""
    march = position.march
    match order.verb:
        case "activate" if not (march and (march.general, USUAL) == (order.name, order.detail)):
            yield Activate(order.name, order.detail)
        case "go":
            yield from map(Go, _route(position, order.name))
        case "sail":
            yield Sail(order.name, bool(order.names))
        case "drop" | "pick up" | "sortie":
            kinds: dict[str, type[Drop | PickUp | Sortie]] = {
                "drop": Drop,
                "pick up": PickUp,
                "sortie": Sortie,
            }
            yield kinds[order.verb](order.detail)
        case "oust":
            yield Oust()
        case "besiege":
            if march and order.name not in ("", march.space):
                yield from map(Go, _route(position, order.name))
            yield Besiege(bool(order.names))
        case "done":
            yield DONE


def _route(position: Position, goal: str) -> tuple[str, ...]:
    if not (march := position.march):
        return (goal,)
    if goal == march.space:
        raise refusal(text("{general} is in {space} already", general=march.general, space=goal), "6.2")
    route = routes.route(position, position.acting.side, march.space, goal)
    if len(route) > 1:
        cost = sum(COSTS[LINKS[one][other]] for one, other in zip((march.space, *route), route, strict=False))
        if cost > (left := march.allowance - march.spent):
            why = text(
                "this takes {n} MP, and {general} has {left} left", n=cost, general=march.general, left=left
            )
            raise refusal(why, "6.1", text("the shortest way is by {spaces}", spaces=list(route)))
    return route
