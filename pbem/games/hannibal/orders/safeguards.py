"""Where a named plan leaves a decision to its player: the war, Hannibal or another order is at stake.

No reason goes by a hidden card, so the pause shows no hand.
"""

from collections.abc import Sequence

from pbem.api import Text, text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal import components as box
from pbem.games.hannibal.orders import routes
from pbem.games.hannibal.orders.grammar import Order
from pbem.games.hannibal.rules import forces, movement, prospects, retreats
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.view import View

#: The decisions that meet the enemy's march, and those that settle whether a battle is fought to its end.
_AGAINST_A_MARCH = ("counter", "gates", "react")
_FOR_OR_AGAINST_BATTLE = (*_AGAINST_A_MARCH, "intercepted", "pursuit", "block")


def reason_to_ask(view: View, answer: Sequence[act.Action], ahead: Sequence[Order]) -> Text | None:
    """Say why the open decision should not be left to a named plan, which would give this answer."""
    if view.march is None:
        return None
    return _capital(view) or _collapse(view, answer) or _hannibal(view, answer) or _undone(view, ahead)


def _capital(view: View) -> Text | None:
    march, mover = view.mover, view.acting.side
    may_stop_it = mover != view.side and view.asked in _AGAINST_A_MARCH
    may_miss_it = view.asked in ("pursuit", "march") and movement.can_move(march)
    goes_on = any(step.kind in ("march", "siege") for step in view.steps)
    if not ((may_stop_it or may_miss_it) and goes_on and prospects.could_take_capital(view)):
        return None
    capital = box.CAPITALS[box.ENEMY[mover]]
    left = march.allowance - march.spent if movement.can_move(march) else 0
    if any(step.kind == "siege" for step in view.steps):
        left = 0
    if capital == march.heading or capital in routes.ways(view, mover, march.space, left):
        return text("{space} could fall to this march, which would end the war", space=capital)
    return None


def _engaged(view: View, side: str) -> Troops:
    """Return a side's troops at the mover's, with those that it could now bring up or catch up with."""
    march = view.mover
    troops = view.force(side, march.space)
    if view.asked == "pursuit" and side != view.side and march.quarry != march.space:
        troops += view.field(side, march.quarry)
    for space in box.ROADS[march.space] if (view.asked, side) == ("react", view.side) else ():
        if (army := view.force(side, space)).generals:
            troops += army
    return troops


def _collapse(view: View, answer: Sequence[act.Action]) -> Text | None:
    if view.asked not in _FOR_OR_AGAINST_BATTLE and act.Do("withdraw") not in answer:
        return None
    armies = {side: _engaged(view, side) for side in box.SIDES}
    # To withdraw is the obvious way to save oneself, but it lets the enemy off.
    at_risk = [box.ENEMY[view.side]] if view.asked == "attack" else box.SIDES
    if all(armies.values()) and any(prospects.could_collapse(view, side, armies[side]) for side in at_risk):
        return text("this battle could end the war, since one side has so few PCs left")
    return None


def _hannibal(view: View, answer: Sequence[act.Action]) -> Text | None:
    troops = view.field(view.side, view.mover.space)
    if box.HANNIBAL not in troops.generals:
        return None
    if view.asked == "retreat":
        return text("Hannibal would not survive this retreat") if _perishes(view, troops, answer[0]) else None
    is_attacked = view.asked in _AGAINST_A_MARCH and view.acting.side != view.side and not view.battle
    # A lone general tries to slip away, which is all that he can do.
    is_obvious = view.asked == "react" and not troops.cus
    must_choose = (is_attacked and view.mover.party.cus and not is_obvious) or act.Do("fight") in answer
    if must_choose and prospects.would_not_survive(view, troops):
        return text("Hannibal is unlikely to survive a defeat in {space}", space=view.mover.space)
    return None


def _perishes(view: View, troops: Troops, action: act.Action) -> bool:
    """Say whether Hannibal dies after this answer to a defeat."""
    if isinstance(action, act.Shelter):
        return troops.cus > forces.room(view, view.mover.space)
    routes_out = [
        flight for flight in retreats.flights(view, view.side) if act.Retreat(flight.route) == action
    ]
    return not any(flight.swept or flight.lost < max(troops.cus, 1) for flight in routes_out)


def _undone(view: View, ahead: Sequence[Order]) -> Text | None:
    if view.asked == "join":
        return has_orders(view.garrison(view.side, view.mover.space), ahead)
    return None


def has_orders(troops: Troops, ahead: Sequence[Order]) -> Text | None:
    """Say that an order ahead counts on one of these generals to be where he is, if one does."""
    for order in ahead:
        if (
            order.verb in ("activate", "raise")
            and (general := order.general or order.space) in troops.generals
        ):
            return text("one of your orders ahead is for {general}", general=general)
    return None


def against_intercepting(view: View, troops: Troops, ahead: Sequence[Order]) -> Text | None:
    """Say why a named plan should not intercept with these troops unasked."""
    if prospects.would_not_survive(view, troops + view.field(view.side, view.mover.space)):
        return text("Hannibal is unlikely to survive a defeat in {space}", space=view.mover.space)
    return has_orders(troops, ahead)


def left_to_player(why: Text) -> Text:
    return text("{why}; to leave it to your plan, say 'continue'", why=why)
