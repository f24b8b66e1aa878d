"""The parts of this folder, as the engine asks for them."""

from collections.abc import Sequence

from pbem.engine.text import Text
from pbem.games.hannibal.actions import Action
from pbem.games.hannibal.components import CAMPAIGNS
from pbem.games.hannibal.orders import conditions, expansion, explaining, grammar, spelling, timeline
from pbem.games.hannibal.orders.conditions import Condition, Situation
from pbem.games.hannibal.orders.grammar import Order
from pbem.games.hannibal.plans.grammar import OPENINGS, read_plan
from pbem.games.hannibal.view import View
from pbem.language.standing import Plan
from pbem.language.words import Words
from pbem.orders.vocabulary import Forecast, Timing, Vocabulary

Guard = tuple[Condition, ...]


class HannibalOrders(Vocabulary[View, Action, Order]):
    verbs = (*grammar.VERBS, *OPENINGS)
    replies = True

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        return read_plan(words) or grammar.read_orders(words)

    def spell(self, view: View, action: Action) -> str:
        return spelling.spell(view, action)

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        return list(explaining.explain(view, actions))

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        return expansion.choose(view, orders, insist)

    def actions(self, view: View, order: Order) -> list[Action]:
        return expansion.actions(view, order)

    def closing(self, view: View, orders: Sequence[Order]) -> Action | None:
        return expansion.closing(view, orders)

    def read_guard(self, words: Words) -> Guard:
        return conditions.read_guard(words)

    def holds(self, guard: Guard, view: View) -> bool:
        return all(conditions.holds(condition, view, Situation()) for condition in guard)

    def implies(self, guard: Guard, other: Guard) -> bool:
        return set(other) <= set(guard)

    def when(self, stage: int) -> Text:
        return timeline.when(stage)

    def now(self, view: View) -> Timing:
        return timeline.now(view)

    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool
    ) -> Timing:
        return timeline.schedule(view, order, earlier)

    def underpins(self, order: Order) -> bool:
        return order.verb in (*expansion.CARD_VERBS, "activate")

    def replaces(self, order: Order, older: Order) -> bool:
        return timeline.replaces(order, older)

    def caution(self, stage: int, orders: Sequence[Order]) -> Text | None:
        """Warns of one march on a Campaign card's operations. A title does not say which card to name."""
        if any(order.verb == "activate" for order in orders):
            for order in orders:
                if order.verb == "play" and len(order.cards) == 1 and order.cards[0] in CAMPAIGNS:
                    return explaining.campaign_warning(order.cards[0])
        return None

    def warning(self, actions: list[Action]) -> Text | None:
        return explaining.warning(actions)

    def mark(self, view: View) -> int:
        return view.clock

    def mark_under(self, view: View, guard: Guard | None) -> int:
        """Whoever says where the enemy will be has foreseen his coming."""
        foresees = any(
            each.kind in ("general", "enemy at", "enemy near") and not each.negated for each in guard or ()
        )
        return timeline.NEVER if foresees else view.clock

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        return timeline.danger(view, order, mark)

    def foresee(
        self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        return None if guard else timeline.foresee(view, stage, earlier)

    def doubt(self, view: View, order: Order) -> None:
        timeline.doubt(view, order)
