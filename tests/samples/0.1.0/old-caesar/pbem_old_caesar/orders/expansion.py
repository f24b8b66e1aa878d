"""From orders to actions, and from actions to order lines."""

from collections.abc import Sequence

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import text
from pbem_old_caesar.actions import Action, Decline, Place, PlaceFaceDown, Placement, Use
from pbem_old_caesar.components import CENTURION, MIGHT, TACTICS, TOKENS, WEALTH
from pbem_old_caesar.orders.grammar import Again, Order, Put, Spend
from pbem_old_caesar.rules.placing import can_place
from pbem_old_caesar.view import View
from pbem.orders.names import ambiguous


def choose(view: View, orders: Sequence[Order]) -> list[int]:
    """A round's orders are in the order written: each placement, then the bonuses that it may bring."""
    put = next((at for at, order in enumerate(orders) if isinstance(order, Put)), len(orders))
    again = [put + 1] if orders[put + 1 : put + 2] == [Again()] else []
    if view.turn.phase == "place":
        # What stands above was for bonuses that did not come, and must not be taken for later ones.
        return [*range(put), *again, put] if put < len(orders) else []
    for at, order in enumerate(orders[:put]):
        if isinstance(order, Spend) and order.bonus in view.turn.bonuses:
            return [at]
    # Wealth may draw the very token that makes the extra turn safe.
    return again if TACTICS in view.turn.bonuses and WEALTH not in view.turn.bonuses else []


def placement(order: Put, token: str) -> Placement:
    return Place(token, order.border, order.values) if order.values else PlaceFaceDown(token, order.border)


def actions(view: View, order: Order) -> list[Action]:
    if isinstance(order, Put):
        return [placement(order, _meant(order.tokens, view.camp.hand))]
    if view.turn.phase == "place":
        return []
    if isinstance(order, Again):
        if not can_place(view, view.camp.hand):
            why = text("no token in your hand fits a space, so an extra turn could lose the game")
            raise IllegalOrder(why, hint=text("say 'use tactics' to risk it, or 'decline tactics'"))
        return [Use(TACTICS)]
    return [
        Decline(order.bonus)
        if order.declined
        else Use(order.bonus, _meant(order.targets, view.camp.centurions))
    ]


def _meant(named: tuple[str, ...], at_hand: list[str]) -> str:
    found = [name for name in named if name in at_hand]
    if found[1:]:
        high, low = TOKENS[found[0]].values
        raise ambiguous(f"{high}/{low}", found)
    return (*found, *named)[0]


def spell(action: Action) -> str:
    match action:
        case Place(token, border, (first, second)):
            return f"place {TOKENS[token].symbol} {first}/{second} on {border}"
        case PlaceFaceDown(token, border):
            return f"place {token} face down on {border}"
        case Use(bonus, target):
            return f"{bonus} {target}" if bonus in (MIGHT, CENTURION) else f"use {bonus}"
        case _:
            assert isinstance(action, Decline)
            return f"decline {action.bonus}"
