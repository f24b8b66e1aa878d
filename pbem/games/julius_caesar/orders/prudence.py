"""What keeps a named plan from throwing the game away, or from undoing its player's orders ahead."""

from collections.abc import Iterable

from pbem.api import Plans, Text, Unanswered, text
from pbem.games.julius_caesar.components import LABELS, one_step, victory_value
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.rules.prospects import decides_game
from pbem.games.julius_caesar.view import Control, View


def is_left_to_plan(plans: Plans, line: str) -> bool:
    """Say whether a named plan is about to decide something that its player has not just been asked."""
    return plans.is_from_plan(line) and not plans.just_heard


def check_city_not_decisive(view: View, place: str) -> None:
    """Stop a retreat from a battle whose city may decide the game."""
    if decides_game(view, {place: view.side}, {place: view.enemy}):
        raise Unanswered(text("the battle for {place} may decide the game at the year's end", place=place))


def check_leader_not_decisive(view: View, block: str) -> None:
    """Stop a leader from fighting on if his death may decide the game."""
    if LABELS[block].is_leader and decides_game(view, {}, {}, trophy_for=view.enemy):
        name = block_name(block, view.side)
        raise Unanswered(text("the death of {block} may decide the game at the year's end", block=name))


def check_no_city_to_take(view: View, in_reach: Iterable[str], blocks: int, left: str = "") -> None:
    """Stop if so many blocks could change the game's result by entering Vacant cities in their reach.

    `left` is the city that they hold, and give up if all of them go.
    """
    vacant = [city for city in set(in_reach) if victory_value(city) and view.control(city) is Control.VACANT]
    best = sorted(vacant, key=lambda city: (-victory_value(city), city))
    ways = [dict.fromkeys(best[: blocks - bool(left)], view.side)]
    if left and len(best) >= blocks and victory_value(best[blocks - 1]) > victory_value(left):
        ways.append({left: "", **dict.fromkeys(best[:blocks], view.side)})
    for taken in ways:
        if taken and decides_game(view, {}, taken):
            cities: list[Text | str] = [city for city in taken if city != left]
            raise Unanswered(text("taking {cities} may decide the game at the year's end", cities=cities))


def orders_for(plans: Plans, block: str) -> list[Order]:
    """List the orders ahead that count on a block's being on the map."""
    counting = ("move", "sail", "regroup", "levy")
    return [order for order in plans.standing.ahead if order.block == block and order.verb in counting]


def suits_orders(plans: Plans, block: str, place: str) -> bool:
    """Say whether a block's next move could still be made from this place."""
    order = next((order for order in orders_for(plans, block) if order.verb == "move"), None)
    if order is None:
        return True
    near = set(one_step(block, place))
    in_reach = near.union(*(one_step(block, each) for each in near)) - {place}
    return order.origin in ("", place) and order.place in in_reach and near.issuperset(order.via[:1])
