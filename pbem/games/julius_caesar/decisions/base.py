"""What Julius Caesar's decisions have in common."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from pbem.api import Offer, OneFormDecision, Plans, Text, text
from pbem.games.julius_caesar.actions import DONE, Action
from pbem.games.julius_caesar.components import SEAS, victory_value
from pbem.games.julius_caesar.orders.grammar import GRAMMAR, Order, form, spell, with_names
from pbem.games.julius_caesar.rules.roads import friendly_neighbours, supply
from pbem.games.julius_caesar.state import Play
from pbem.games.julius_caesar.steps import Phase, Step, Together
from pbem.games.julius_caesar.view import View

S = TypeVar("S", bound=Step)
A = TypeVar("A", bound=Action)
#: It gives no action itself: `closing` adds one, after the orders that it ends.
FINISH = form("done", DONE, actions=lambda view, order: ())
#: The orders for a played card. Those that do not suit the card are refused, and not passed over.
COMMAND_VERBS = ("move", "sail", "levy", "jupiter", "vulcan", "done")


class BaseDecision(OneFormDecision[Play, View, S, A]):
    grammar = GRAMMAR
    keeps_step = True
    heading = text("Choose one:")
    phase: ClassVar[Phase]
    #: It takes many actions, up to `done`. Its orders are carried out, or lapse, together.
    is_batch: ClassVar[bool] = False
    #: What `done` does, if nothing comes before it.
    says_done: ClassVar[Text]
    #: Examples for below its choices on the order form.
    guide: ClassVar[tuple[Offer, ...]] = ()

    def is_always_asked(self, view: View, step: S) -> bool:
        return self.is_batch

    def able_blocks(self, view: View) -> list[str]:
        """List the blocks that a kind, such as `Navis`, can stand for in an order."""
        return list(view.blocks)

    def is_due(self, view: View, order: Order) -> bool:
        """Say whether an order is for this very step, since several battles and turns share a stage."""
        return True

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        meant = [index for index, order in enumerate(orders) if self.answers(view, order)]
        due = [index for index in meant if insist or self.is_due(view, orders[index])]
        return due if self.is_batch else due[:1]

    def closing(self, view: View, orders: Sequence[Order]) -> Any:
        verbs = {order.verb for order in orders}
        return DONE if verbs == {"done"} or (self.is_batch and verbs <= self.verbs) else None

    def doubt(self, view: View, order: Order) -> None:
        """Raise BadOrder if an order ahead for this decision looks bound to lapse."""

    def consult(self, view: View, plans: Plans, has_orders: bool) -> None:
        """Raise Unanswered if the view's seat wants the game to stop here, whoever's decision it is."""

    def waiver(self, view: View, step: S) -> Action | None:
        """Return what the seat is supposed to do when its opponent's draft looks past this decision."""
        if isinstance(step, Together):
            return None
        return DONE if self.takes(DONE) else next(self.legal(view, step))

    def spell(self, view: View, action: A) -> str:
        return spell(view, action)

    def explain_answer(self, view: View, actions: list[A]) -> list[Text]:
        """Say what all the actions of one answer will do."""
        named = [with_names(action, view.side) for action in actions if action != DONE]
        return [said for action in named for said in self.explain(view, action)] or [self.says_done]

    def lines(self, view: View, actions: Iterable[A]) -> list[str]:
        return list(dict.fromkeys(super().lines(view, actions)))


def arrival_outlook(view: View, place: str) -> list[Text]:
    """Say what comes of one more block in a place: a battle, victory points, or a loss in winter."""
    ours, theirs = view.count(place, view.side) + 1, view.count(place, view.enemy)
    if theirs:
        return [text("Blocks in the battle: yours {ours}, the enemy's {theirs}.", ours=ours, theirs=theirs)]
    if place in SEAS:
        stranded = text("This sea has no Friendly port. A Navis that is here in winter is lost.")
        return [] if friendly_neighbours(view, place) else [stranded]
    if ours > supply(place):
        full = text("In winter {city} supplies only {n} of your {ours} blocks.")
        return [full.filled({"city": place, "n": supply(place), "ours": ours})]
    if ours == 1 and victory_value(place):
        return [text("You take {city}, worth {n} VP.", city=place, n=victory_value(place))]
    return []
