"""What makes an action that was sent ahead lapse, although it is legal."""

from typing import NamedTuple

from pbem.api import Text, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import NEIGHBOURS
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.orders.lines import MOVE_VERBS
from pbem.games.fall_of_rome.state import Refused
from pbem.games.fall_of_rome.view import View

_TROUBLE = text("there has been a revolt or a sack since you wrote it")
_REFUSAL = text("a proposal has been refused since you wrote it")


class Seen(NamedTuple):
    """What the author of an order ahead had seen. The format of a save holds it as one number."""

    turn: int
    revolts_and_sacks: int
    refusals: int
    gift: int

    @classmethod
    def of(cls, view: View) -> "Seen":
        return cls(view.turn.number, view.revolts + view.sacks, view.turn.refusals, view.turn.gift)

    @classmethod
    def unpacked(cls, mark: int) -> "Seen":
        return cls(mark // 2_000_000, mark // 2000 % 1000, mark // 2 % 1000, mark % 2)

    def packed(self) -> int:
        return self.turn * 2_000_000 + self.revolts_and_sacks * 2000 + self.refusals * 2 + self.gift


def danger(view: View, order: Order, then: Seen, any_change_counts: bool) -> Text | None:
    """Say what has happened since an action was written that bears on it."""
    now, why = Seen.of(view), None
    if then.turn != now.turn:
        if troubles := now.revolts_and_sacks - then.revolts_and_sacks:
            why = _TROUBLE if any_change_counts else _trouble(view, order, troubles)
        then = then._replace(refusals=0, gift=False)
    if not why and (refusals := now.refusals - then.refusals) > 0:
        why = _REFUSAL if any_change_counts else _refusal(view, order, refusals)
    if not why and order.verb == "done" and view.turn.actions and now.gift > then.gift:
        return text("another player has given you more actions")
    return why


def _trouble(view: View, order: Order, count: int) -> Text | None:
    """Say which of the last revolts and sacks has changed a city of the order's, or put the game in peril."""
    from pbem.games.fall_of_rome import perils

    # A save of revision 1 does not say where they were.
    if count > len(view.troubles):
        return _TROUBLE
    cities = {view.here, order.city, order.origin}
    for trouble in view.troubles[-count:]:
        if trouble.is_sack and cities & {trouble.city, *NEIGHBOURS[trouble.city]}:
            return text("{city} has been sacked since you wrote it", city=trouble.city)
        if trouble.city in cities:
            return text("there has been a revolt in {city} since you wrote it", city=trouble.city)
    if perils.of_invasions(view):
        return text("there has been a revolt or a sack since you wrote it, and the game could now be lost")
    return None


def _refusal(view: View, order: Order, count: int) -> Text | None:
    refused = view.turn.all_refused
    if count > len(refused):
        return _REFUSAL
    if any(_counts_on(view, order, each) for each in refused[-count:] if each.by != view.me):
        return text("it counts on a proposal that has been refused")
    return None


def _counts_on(view: View, order: Order, refused: Refused) -> bool:
    """Say whether an order would have gone otherwise, had another player agreed."""
    from pbem.games.fall_of_rome.orders.needs import could_spend

    proposal, cities = refused.proposal, {view.here, order.city or view.here}
    if order.verb == "done":
        return bool(view.turn.actions) and (isinstance(proposal, act.Plot) or proposal.seat == view.me)
    if isinstance(proposal, act.Plot):
        # A move would part the two pawns before another card could be proposed.
        if order.verb in MOVE_VERBS:
            return True
        return proposal.to == view.me and could_spend(view, order, proposal.card, cities)
    for target in proposal.targets:
        if isinstance(target, act.Card):
            if target.card not in view.hand and could_spend(view, order, target.card, cities):
                return True
        elif target.city in cities or (isinstance(target, act.Send) and target.role == view.pawn.role):
            return True
    return False
