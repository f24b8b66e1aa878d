"""Orders for a small game: a line is one action, and there are no conditions and no standing orders."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pbem.engine.errors import UnreadableOrder
from pbem.engine.game import Action, View
from pbem.engine.loop import Ask
from pbem.engine.text import Text, text
from pbem.language.standing import Plan, StandingOrders
from pbem.language.words import Words
from pbem.orders.vocabulary import Planner, Timing, Vocabulary


class SimpleVocabulary(Vocabulary[View, Action, Action]):
    """The first line answers the seat's next decision, and each further line the one after that."""

    @abstractmethod
    def read_action(self, words: Words) -> Action | None:
        """Read a line's action; None if it starts with no word of this game's."""

    @abstractmethod
    def decided(self, view: View) -> int:
        """Return how many actions the view's seat has taken so far."""

    def read(self, words: Words, seat: str) -> list[Action] | None:
        action = self.read_action(words)
        return None if action is None else [action]

    def read_guard(self, words: Words) -> Any:
        raise UnreadableOrder(text("this game's orders take no conditions"), hint=text("delete this line"))

    def holds(self, guard: Any, view: View) -> bool:
        return False

    def now(self, view: View) -> Timing:
        return Timing(self.decided(view), self.decided(view))

    def schedule(
        self, view: View, order: Action, earlier: list[tuple[Timing, Action]], next_turn: bool
    ) -> Timing:
        stage = self.decided(view) + len(earlier)
        return Timing(stage, stage)

    def when(self, stage: int) -> Text:
        return text("Your decision number {n}", n=stage + 1)

    def choose(self, view: View, orders: Sequence[Action], insist: bool) -> list[int]:
        return [0]

    def actions(self, view: View, order: Action) -> list[Action]:
        return [order]

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        return [text("Carry out: {order}", order=self.spell(view, action)) for action in actions]


class NoPlans(Planner[Any]):
    """The player is always asked."""

    named_plans: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    sensible_plan = ""

    def follow(self, view: Any, standing: StandingOrders, just_heard: bool) -> Ask:
        return Ask()

    def describe(self, plan: Plan, seat: str) -> Text:
        raise TypeError("a game whose vocabulary reads standing orders needs a Planner of its own")
