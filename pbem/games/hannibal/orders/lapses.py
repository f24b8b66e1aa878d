"""What makes an order ahead lapse though it is still legal: an enemy who has since come into its way."""

from pbem.api import Text, text
from pbem.games.hannibal.components import ENEMY, GENERALS, LINKS, ROADS
from pbem.games.hannibal.orders import routes
from pbem.games.hannibal.orders.grammar import Order
from pbem.games.hannibal.view import View


def danger(view: View, order: Order, mark: int, as_revision_1: bool) -> Text | None:
    """Say why an order that was given when the clock read `mark` is no longer safe."""
    if order.verb not in ("activate", "go", "sail", "besiege", "control"):
        return None
    if view.march and view.march.broken > mark:
        return text("the march before it was cut short")
    bears_on = _is_beside if as_revision_1 else _bears_on
    for general, at in view.generals(ENEMY[view.side]).items():
        if view.marched.get(general, 0) > mark and bears_on(view, order, at):
            return text("{general} has since come to {space}", general=general, space=at)
    return None


def _place(view: View, name: str) -> str:
    return view.generals(view.side).get(name, "") if name in GENERALS else name


def _is_beside(view: View, order: Order, at: str) -> bool:
    """Say whether a space is, or is next to, the one that an order names. Revision 1 asked no more."""
    return _place(view, order.general or order.space) in (at, *LINKS[at])


def _bears_on(view: View, order: Order, at: str) -> bool:
    """Say whether an enemy there stands in the order's way, could intercept it, or could reach its PC."""
    spaces = _spaces(view, order)
    if at in spaces:
        return True
    army = view.force(ENEMY[view.side], at)
    if order.verb == "activate" or not army.cus or view.truce:
        return False
    # An army cannot be intercepted where its own side has CUs already.
    return any(space in ROADS[at] and not view.force(view.side, space).cus for space in spaces)


def _spaces(view: View, order: Order) -> tuple[str, ...]:
    """List the space that an order names, and those on the way there, as the way would now go."""
    goal, start = _place(view, order.general or order.space), _place(view, order.start)
    if order.verb not in ("go", "besiege") or not goal or start in ("", goal):
        return (goal,)
    return routes.route(view, view.side, start, goal)
