"""The shape of a decision. Each chapter of the rules supplies its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, TypeVar

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import Text, text
from pbem.games.hannibal.actions import DONE, Action, Do, Done
from pbem.games.hannibal.state import Play, Position, Step

A = TypeVar("A", bound=Action)
#: A step that needs no decision.
Procedure = Callable[[Play, Step], None]


class Choice(ABC, Generic[A]):
    """Its step has left the stack when it is carried out, so one that goes on puts itself back."""

    #: The kinds of action that answer it.
    takes: ClassVar[Any]
    rule: ClassVar[str]

    def is_secret(self, position: Position, step: Step) -> bool:
        """What can be done may turn on a hand, so it is never skipped as forced."""
        return False

    def is_always_asked(self, position: Position, step: Step) -> bool:
        """Whether it is asked even if `options` has just one that is legal."""
        return self.is_secret(position, step)

    def arises(self, position: Position, step: Step) -> bool:
        """False if the public can see that there is nothing to decide."""
        return True

    @abstractmethod
    def options(self, position: Position, step: Step) -> Iterable[A]:
        """Every legal kind of action, with a few of the ways in which troops can be divided."""

    def check(self, position: Position, step: Step, action: A) -> None:
        if action not in self.options(position, step):
            raise refusal(text("that is not one of your choices now"), self.rule)

    @abstractmethod
    def carry_out(self, play: Play, step: Step, action: A) -> None: ...


class Offer(Choice[Do | Done]):
    """One deed, which may be declined."""

    takes = Do | Done
    deed: ClassVar[str]

    def options(self, position: Position, step: Step) -> Iterable[Do | Done]:
        return Do(self.deed), DONE


def refusal(why: Text, rule: str, hint: Text | None = None) -> IllegalOrder:
    return IllegalOrder(why, rule=rule, hint=hint or text("the order form lists your choices"))
