"""The parts of this folder, as the engine asks for them."""

from collections.abc import Sequence
from typing import Any

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import Text, text
from pbem.games.fall_of_rome.actions import Action, Consent, Finish, Pass
from pbem.games.fall_of_rome.orders import choosing, expansion, grammar, spelling, timeline
from pbem.games.fall_of_rome.orders.order import TURN_VERBS, Order
from pbem.games.fall_of_rome.plans.grammar import read_plan
from pbem.games.fall_of_rome.view import View
from pbem.language.standing import Plan
from pbem.language.words import Words, for_example
from pbem.orders.vocabulary import Forecast, Timing, Vocabulary

_PRESUMED: dict[str, Action] = {"window": Pass(), "consent": Consent(True)}


class RomeOrders(Vocabulary[View, Action, Order]):
    verbs = (*grammar.VERBS, "always", "try")

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        return read_plan(words) or grammar.read_orders(words)

    def spell(self, view: View, action: Action) -> str:
        return spelling.spell(view, action)

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        from pbem.games.fall_of_rome.orders.explaining import explain

        return list(explain(view, actions))

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        return choosing.choose(view, orders, insist)

    def actions(self, view: View, order: Order) -> list[Action]:
        return [] if choosing.is_skipped(view, order) else expansion.actions(view, order)

    def closing(self, view: View, orders: Sequence[Order]) -> Action | None:
        return Finish() if orders[-1].verb == "target" else None

    def presumed(self, view: View) -> Action | None:
        return _PRESUMED.get(view.question)

    def read_guard(self, words: Words) -> Any:
        why = text("in this game a condition goes at the end of its line")
        raise UnreadableOrder(why, hint=for_example("battle if 2 barbarians"))

    def holds(self, guard: Any, view: View) -> bool:
        return False

    def when(self, stage: int) -> Text:
        return text("Turn {n}", n=stage) if stage else text("Set-up")

    def now(self, view: View) -> Timing:
        return Timing(view.turn.number, view.turn.number)

    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool
    ) -> Timing:
        return timeline.schedule(view, order, earlier, next_turn)

    def underpins(self, order: Order) -> bool:
        return order.verb in TURN_VERBS

    def replaces(self, order: Order, older: Order) -> bool:
        return timeline.replaces(order, older)

    def mark(self, view: View) -> int:
        return timeline.mark(view)

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        return timeline.danger(view, order, mark)

    def foresee(
        self, view: View, stage: int, guard: Any, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        return timeline.foresee(view, stage)

    def doubt(self, view: View, order: Order) -> None:
        timeline.doubt(view, order)
