"""The parts of this folder, as the engine asks for them."""

from collections.abc import Sequence

from pbem.engine.text import Text, text
from pbem_old_caesar.actions import Action
from pbem_old_caesar.orders import conditions, expansion, explaining, grammar, timeline
from pbem_old_caesar.orders.conditions import Guard
from pbem_old_caesar.orders.grammar import Order
from pbem_old_caesar.plans import read_plan
from pbem_old_caesar.view import View
from pbem.orders.standing import Plan
from pbem.orders.vocabulary import Forecast, Slot, Vocabulary
from pbem.orders.words import Words


class CaesarOrders(Vocabulary[View, Action, Order]):
    verbs = (*grammar.VERBS, "always")
    replies = True

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        return read_plan(words) or grammar.read_orders(words)

    def spell(self, view: View, action: Action) -> str:
        return expansion.spell(action)

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        return [sentence for action in actions for sentence in explaining.explain(view, action)]

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        return expansion.choose(view, orders)

    def actions(self, view: View, order: Order) -> list[Action]:
        return expansion.actions(view, order)

    def read_guard(self, words: Words) -> Guard:
        return conditions.read_guard(words)

    def holds(self, guard: Guard, view: View) -> bool:
        return conditions.holds(guard, view)

    def implies(self, guard: Guard, other: Guard) -> bool:
        return conditions.implies(guard, other)

    def when(self, stage: int) -> Text:
        return text("Your turn in round {n}", n=stage)

    def now(self, view: View) -> Slot:
        return timeline.now(view)

    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Slot, Order]], next_turn: bool
    ) -> Slot | None:
        return timeline.schedule(view, order, earlier, next_turn)

    def underpins(self, order: Order) -> bool:
        return isinstance(order, grammar.Put)

    def replaces(self, order: Order, older: Order) -> bool:
        return timeline.replaces(order)

    def mark_under(self, view: View, guard: Guard | None) -> int:
        return timeline.mark(view, conditions.foreseen(guard))

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        return timeline.danger(view, order, mark)

    def foresee(
        self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        return timeline.foresee(view, stage)

    def doubt(self, view: View, order: Order) -> None:
        timeline.doubt(view, order)
