"""The registry of a game's steps, and the one runner of them.

What is half done in a game is a stack of plain steps in its state. A step is either a decision, which
waits for a seat, or a procedure, which plays itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from pbem.engine.dice import Dice
from pbem.engine.errors import IllegalOrder, passes
from pbem.engine.events import Event, Unfolding
from pbem.engine.game import Action, Decision, Game, Result, State, View
from pbem.engine.text import Text, text


class AnyStep(Protocol):
    @property
    def kind(self) -> str:
        """The name under which its decision or its procedure is registered."""

    @property
    def seats(self) -> Sequence[str]:
        """Those who must decide it."""


Step = TypeVar("Step", bound=AnyStep)
Play = TypeVar("Play", bound=Unfolding[Any])


class DecisionRules(ABC, Generic[Play, View, Step, Action]):
    """The rules of one kind of decision: when it comes, what may be done, and what that does."""

    #: Both are set when it is registered. `rule` is the section of the rulebook that a refusal cites.
    kind: str
    rule: str
    #: If true, its step is still on the stack when an action is applied, and the action must take it off.
    keeps_step: ClassVar[bool] = False
    #: The answer of `is_always_asked`, where that is the same in every position.
    always_asked: ClassVar[bool] = False

    def arises(self, position: Any, step: Step) -> bool:
        """Say whether there is anything to decide. It must go only by what the public can see."""
        return True

    def waits(self, play: Play, step: Step) -> bool:
        """Do what needs no decision, and say whether the step now waits for a seat."""
        if self.arises(play.state, step):
            return True
        play.state.steps.pop()
        self.finish(play, step)
        return False

    def finish(self, play: Play, step: Step) -> None:
        """Do what follows once there is nothing more to decide, and the step has left the stack."""
        return

    @abstractmethod
    def takes(self, action: object) -> bool:
        """Say whether an action is of a kind that answers this decision."""

    @abstractmethod
    def options(self, view: View, step: Step) -> Iterable[Action]:
        """List every legal action, and as many illegal ones as is convenient."""

    def check(self, view: View, step: Step, action: Action) -> None:
        """Raise IllegalOrder unless the action is legal. By default, the options are."""
        if action not in self.options(view, step):
            raise self.refusal(text("that is not one of your choices now"))

    @abstractmethod
    def apply(self, play: Play, step: Step, action: Action) -> None:
        """Carry out an action that has passed `check`, for `play.seat`."""

    def is_always_asked(self, view: View, step: Step) -> bool:
        """Say whether the seat is asked even if it has one legal action, as when that turns on its hand."""
        return self.always_asked

    def forced(self, view: View, step: Step) -> Action | None:
        """Return the seat's only course, if it need not be asked."""
        if self.is_always_asked(view, step):
            return None
        legal = list(islice(self.legal(view, step), 2))
        return legal[0] if len(legal) == 1 else None

    def allows(self, view: View, step: Step, action: Action) -> bool:
        return self.takes(action) and passes(self.check, view, step, action)

    def legal(self, view: View, step: Step) -> Iterator[Action]:
        return (action for action in self.options(view, step) if passes(self.check, view, step, action))

    def refusal(self, why: Text, hint: Text | None = None) -> IllegalOrder:
        return IllegalOrder(why, rule=self.rule, hint=hint or text("the order form lists your choices"))


Rules = TypeVar("Rules", bound=DecisionRules[Any, Any, Any, Any])
Registered = TypeVar("Registered", bound=type[DecisionRules[Any, Any, Any, Any]])


class StepRunner(Generic[Play, Step, Rules]):
    """Knows every kind of step of one game, and runs them up to the next decision."""

    def __init__(self) -> None:
        self.decisions: dict[str, Rules] = {}
        self.procedures: dict[str, Callable[[Play, Step], None]] = {}
        self._interruptions: list[Callable[[Play], None]] = []

    def decision(self, kind: str, rule: str = "") -> Callable[[Registered], Registered]:
        """Register a class as the decision for steps of this kind."""

        def register(rules: Registered) -> Registered:
            made: Any = rules()
            made.kind, made.rule = kind, rule
            self.decisions[kind] = made
            return rules

        return register

    def procedure(self, kind: str) -> Callable[[Callable[[Play, Step], None]], Callable[[Play, Step], None]]:
        """Register a function that plays steps of this kind, each once it has left the stack."""
        return lambda function: self.procedures.setdefault(kind, function)

    def interruption(self, function: Callable[[Play], None]) -> Callable[[Play], None]:
        """Register a function that is called before every step, and may put another in front of it."""
        self._interruptions.append(function)
        return function

    def next_step(self, position: Any) -> Step | None:
        """Return the step that comes next in a state or a view, or None once the game is over."""
        return position.steps[-1] if position.steps and not position.result else None

    def deciding(self, step: Step) -> Sequence[str]:
        """Return those who must decide a step now. Several decide at the same time."""
        return step.seats

    def asked(self, view: Any) -> tuple[Rules, Step] | None:
        """Return the decision that waits for the view's seat, with its step."""
        step = self.next_step(view)
        if step is None or view.seat not in self.deciding(step) or step.kind not in self.decisions:
            return None
        return self.decisions[step.kind], step

    def validate(self, view: Any, action: Any) -> None:
        if not (asked := self.asked(view)):
            raise IllegalOrder(text("it is not your decision now"), hint=text("wait for your next report"))
        decision, step = asked
        if not decision.takes(action):
            raise decision.refusal(text("this order does not answer the decision that is open"))
        decision.check(view, step, action)

    def allows(self, view: Any, action: Any) -> bool:
        return passes(self.validate, view, action)

    def legal(self, view: Any) -> list[Any]:
        asked = self.asked(view)
        return list(asked[0].legal(view, asked[1])) if asked else []

    def forced(self, view: Any) -> Any:
        asked = self.asked(view)
        return asked[0].forced(view, asked[1]) if asked else None

    def carry_out(self, play: Play, action: Any) -> None:
        """Apply an action to the open decision, and go no further."""
        step = self.next_step(play.state)
        assert step is not None
        decision = self.decisions[step.kind]
        if not decision.keeps_step:
            play.state.steps.pop()
        decision.apply(play, step, action)

    def run(self, play: Play) -> None:
        """Play steps until one waits for a seat, or the game is over."""
        while self.next_step(play.state) is not None:
            for interruption in self._interruptions:
                interruption(play)
            step = self.next_step(play.state)
            assert step is not None
            if step.kind in self.procedures:
                self.procedures[step.kind](play, play.state.steps.pop())
            elif self.decisions[step.kind].waits(play, step):
                return


class SteppedGame(Game[State, View, Action]):
    """A game whose decisions are registered with a runner."""

    runner: ClassVar[StepRunner[Any, Any, Any]]
    #: What this game's rules work with.
    play_type: ClassVar[type[Unfolding[Any]]] = Unfolding

    def begin_play(self, state: State, dice: Dice) -> Unfolding[State]:
        return self.play_type(state, dice)

    def pending(self, state: State) -> list[Decision]:
        step = self.runner.next_step(state)
        return [Decision(seat, step.kind) for seat in self.runner.deciding(step)] if step else []

    def validate(self, view: View, action: Action) -> None:
        self.runner.validate(view, action)

    def candidates(self, view: View) -> Iterable[Action]:
        asked = self.runner.asked(view)
        return asked[0].options(view, asked[1]) if asked else ()

    def forced(self, view: View) -> Action | None:
        action: Action | None = self.runner.forced(view)
        return action

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> list[Event]:
        play = self.begin_play(state, dice)
        play.seat = seat
        self.runner.carry_out(play, action)
        self.runner.run(play)
        return play.events

    def result(self, view: Any) -> Result | None:
        result: Result | None = view.result
        return result
