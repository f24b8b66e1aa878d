"""The parts of this folder, as the engine asks for them."""

from collections.abc import Sequence

from pbem.engine.errors import BadOrder
from pbem.engine.text import Text
from pbem.games.julius_caesar.actions import Action
from pbem.games.julius_caesar.orders import expansion, grammar, misgivings, spelling, timeline
from pbem.games.julius_caesar.orders.grammar import Guard, Order
from pbem.games.julius_caesar.plans.grammar import read_plan
from pbem.games.julius_caesar.rules.winter import check_all_in_port
from pbem.games.julius_caesar.view import View
from pbem.language.standing import Plan
from pbem.language.words import Words
from pbem.orders.vocabulary import Forecast, Timing, Vocabulary


class JuliusCaesarOrders(Vocabulary[View, Action, Order]):
    verbs = (*grammar.VERBS, "always", "at", "this", "for", "ask", "fight", "hits", "stay")

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        return read_plan(words, seat) or grammar.read_orders(words, seat)

    def read_guard(self, words: Words) -> Guard:
        return grammar.read_guard(words)

    def holds(self, guard: Guard, view: View) -> bool:
        return timeline.holds(guard, view)

    def implies(self, guard: Guard, other: Guard) -> bool:
        return timeline.implies(guard, other)

    def now(self, view: View) -> Timing:
        return timeline.now(view)

    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool
    ) -> Timing | None:
        return timeline.schedule(view, order, earlier, next_turn)

    def replaces(self, order: Order, older: Order) -> bool:
        return expansion.replaces(order, older)

    def caution(self, stage: int, orders: Sequence[Order]) -> Text | None:
        return misgivings.caution(stage, orders)

    def when(self, stage: int) -> Text:
        return timeline.when(stage)

    def foresee(
        self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        return timeline.foresee(view, stage, guard, earlier)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        return expansion.choose(view, orders, insist)

    def actions(self, view: View, order: Order) -> list[Action]:
        return expansion.actions(view, order)

    def closing(self, view: View, orders: Sequence[Order]) -> Action | None:
        return expansion.closing(view, orders)

    def lacking(self, view: View) -> BadOrder | None:
        try:
            if view.decision == "port":
                check_all_in_port(view)
        except BadOrder as error:
            return error
        return None

    def mark(self, view: View) -> int:
        return view.clock

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        return misgivings.danger(view, order, mark)

    def doubt(self, view: View, order: Order) -> None:
        misgivings.doubt(view, order)

    def is_face_down(self, order: Order) -> bool:
        return order.verb in ("play", "discard")

    def face_down(self, view: View, card: str, others: Sequence[Order]) -> str:
        discarding = view.decision == "discard" and all(order.verb != "discard" for order in others)
        return f"discard {card}" if discarding else f"play {card}"

    def spell(self, view: View, action: Action) -> str:
        return spelling.spell(view, action)

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        return spelling.explain(view, actions)
