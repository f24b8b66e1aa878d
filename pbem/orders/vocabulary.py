"""What a game supplies so that its players can type orders, give them ahead and leave them standing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from pbem.engine.dice import Dice
from pbem.engine.errors import BadOrder, Refusal
from pbem.engine.game import Action, AnyGame, View
from pbem.engine.loop import Answer, Ask
from pbem.engine.text import Text, text
from pbem.language.conditions import Condition
from pbem.language.standing import ASK, MOVE, Plan, StandingOrders
from pbem.language.words import Words

Order = TypeVar("Order")
T = TypeVar("T")
_MOST_REMEMBERED = 2048


class Timing(Struct, frozen=True):
    """When an order applies. Stages and turns are numbers that rise through the game."""

    stage: int
    turn: int
    #: An `if` above it can be judged by then.
    conditional: bool = True


class Forecast(Struct, frozen=True):
    """A made-up state at the start of a later stage, in which orders ahead can be tried."""

    state: Any
    #: Nothing that bears on those orders can change before then, so a fault found here is an error.
    sure: bool


class Opening(Struct, frozen=True):
    """A later stage for which a draft could go on with orders ahead."""

    stage: int
    #: The line that must come first, such as `if first`; empty if the orders can simply follow.
    line: str = ""


class Revised:
    """What can behave as it did under an earlier rules revision, so that the audit can replay a save."""

    _replayed_revision: int | None = None

    def as_of(self, revision: int) -> Self:
        """Return a copy that files, lapses and follows orders as that revision did."""
        earlier = copy(self)
        earlier._replayed_revision = revision
        return earlier

    def predates(self, revision: int) -> bool:
        """Say whether this is a copy for a revision before that one."""
        return self._replayed_revision is not None and self._replayed_revision < revision


class Vocabulary(Revised, ABC, Generic[View, Action, Order]):
    """Orders that are used once."""

    #: The words that an order may start with, for suggestions.
    verbs: ClassVar[tuple[str, ...]]
    #: An `if` speaks of the opponent's coming move, so each one starts the next turn afresh.
    replies: ClassVar[bool] = False

    @abstractmethod
    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        """Read the orders or the plan on one line. None if it starts with no word of this game's."""

    @abstractmethod
    def read_guard(self, words: Words) -> Any:
        """Read what follows `if`."""

    @abstractmethod
    def holds(self, guard: Any, view: View) -> bool: ...

    def implies(self, guard: Any, other: Any) -> bool:
        """Whenever `guard` holds, so does `other`."""
        return bool(guard == other)

    def governs(self, guards: Sequence[Any], timing: Timing) -> bool:
        """Say whether an order for this time can depend on these `if` lines, of which the last is its own."""
        return timing.conditional

    def is_judged_late(self, guards: Sequence[Any]) -> bool:
        """Say whether the last of these `if` lines is judged only when its own orders are due."""
        return False

    def outlasts_turn(self, guards: Sequence[Any]) -> bool:
        """Say whether the last of these `if` lines reaches past the end of its first order's turn."""
        return False

    def can_judge(self, view: View, guards: Sequence[Any], stage: int) -> bool:
        """Say whether it is time to judge the last of these `if` lines, whose orders begin at that stage."""
        return self.now(view).conditional

    @abstractmethod
    def now(self, view: View) -> Timing:
        """Return the stage that the game is in."""

    @abstractmethod
    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool
    ) -> Timing | None:
        """Say when an order applies, given the lines above it. None if it changes nothing."""

    def replaces(self, order: Order, older: Order) -> bool:
        """Say whether an order cancels one for the same stage from an earlier file."""
        return True

    def caution(self, stage: int, orders: Sequence[Order]) -> Text | None:
        """Say why these orders, given ahead and under no `if`, may not be what their author means."""
        return None

    def is_far_off(self, view: View, timing: Timing, earlier: Sequence[tuple[Timing, Order]]) -> bool:
        """Say whether an order, with no `next turn` above it, is filed for much later than it seems."""
        return False

    def impossible(
        self, view: View, stage: int, orders: Sequence[Order], earlier: list[tuple[int, Order]]
    ) -> Iterable[tuple[int, BadOrder]]:
        """Yield the index and the fault of each order that no forecast covers, and nothing can make legal."""
        return ()

    def warning(self, actions: list[Action]) -> Text | None:
        """Say why these legal actions, for the decision that is open, may not be what their author means."""
        return None

    @abstractmethod
    def when(self, stage: int) -> Text:
        """Name a stage in words."""

    @abstractmethod
    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick those of this stage's orders that answer the open decision. They stand or lapse together.

        With `insist`, nothing else answers it: pick an order that was meant to, for its refusal.
        """

    @abstractmethod
    def actions(self, view: View, order: Order) -> list[Action]: ...

    def closing(self, view: View, orders: Sequence[Order]) -> Action | None:
        """Return the action that ends a decision of many actions.

        Raises UnfinishedOrders if more is needed.
        """
        return None

    def underpins(self, order: Order) -> bool:
        """Say whether the rest of its stage's orders count on this one, and so lapse with it."""
        return False

    def lacking(self, view: View) -> BadOrder | None:
        """Say what the open decision still needs, where a player could think it answered."""
        return None

    def mark(self, view: View) -> int:
        """Kept with an order ahead, so that `danger` can tell what its author had seen."""
        return 0

    def mark_under(self, view: View, guard: Any) -> int:
        """Return the mark of an order under an `if`, whose author has foreseen what that names."""
        return self.mark(view)

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        """Say why an order ahead is no longer safe."""
        return None

    def danger_under(self, view: View, order: Order, mark: int, guard: Any) -> Text | None:
        """Say the same of an order under an `if`, whose author foresaw what that names."""
        return self.danger(view, order, mark)

    def foresee(
        self, view: View, stage: int, guard: Any, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        return None

    def presumed(self, view: View) -> Action | None:
        """Return what the view's seat is taken to do when another's orders are checked, such as pass."""
        return None

    def doubt(self, view: View, order: Order) -> None:
        """Raise BadOrder if an order that no forecast covers looks bound to lapse."""
        return

    def is_face_down(self, order: Order) -> bool:
        """Say whether a card file may hold it."""
        return False

    def face_down(self, view: View, card: str, others: Sequence[Order]) -> str:
        """Return the line that `--card` stands for, beside these other orders."""
        raise Refusal(text("this game has no card to play face down"), hint=text("leave out --card"))

    def is_skipped(self, view: View, order: Order) -> bool:
        """Say whether an order that is due is passed over, as when its own condition does not hold."""
        return False

    @abstractmethod
    def spell(self, view: View, action: Action) -> str:
        """Write a line that gives exactly this action."""

    @abstractmethod
    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        """Say what these actions, all for one decision, will do."""

    # What follows serves the draft. A game that leaves it all out is offered its legal actions, one by one.

    def spell_canonically(self, view: View, action: Action) -> list[str]:
        """Write a line for each single action in this one, the same for any two that do the same."""
        return [self.spell(view, action)]

    def spell_order(self, order: Order) -> str | None:
        """Write an order ahead in its canonical spelling; None to keep the words that were typed.

        It is empty for an order that only comes with another, and has no words of its own.
        """
        return None

    def spell_guard(self, guard: Any) -> str | None:
        """Write what follows `if` in its canonical spelling; None to keep the words that were typed."""
        return None

    def first_choices(self, game: AnyGame, view: View) -> list[Action]:
        """List the legal actions to offer. Any other must be among the `refinements` of one of them."""
        return game.legal_actions(view)

    def refinements(self, view: View, action: Action) -> list[Action]:
        """List legal actions that could take the place of one just chosen, such as with other troops."""
        return []

    def verb(self, view: View, action: Action) -> str:
        """Name what an action has in common with the others of its form."""
        return self.spell(view, action).partition(" ")[0]

    def explain_guard(self, guard: Any) -> Text | None:
        """Say in words what follows `if`; None to show the line as it is."""
        return None

    def touches(self, view: View, action: Action) -> list[str]:
        """Name what is tapped for an action, in order: `card:NAME`, `piece:NAME`, `place:NAME`."""
        return []

    def details(self, view: View, action: Action) -> list[tuple[Text, Text | str | int]]:
        """List what tells an action from its refinements: each thing's name, and its value here."""
        return []

    def outlook(self, view: View, action: Action) -> list[Text]:
        """Say what is known of an action's outcome, such as its odds. It must be quick."""
        return []

    def is_attack(self, view: View, action: Action) -> bool:
        return False

    def left_to_spend(self, view: View) -> list[Text]:
        """List the moves, points or actions that the open decision still has."""
        return []

    def so_far(self, view: View, orders: Sequence[Order]) -> View | None:
        """Return the position for a further line that would join these orders; None if none can.

        It is asked only of orders that have a `closing`, or lack one. `view` is from just before it.
        """
        return view

    def waiver(self, view: View) -> Action | None:
        """Return what the view's seat is taken to do when another's draft looks past its decision."""
        return self.presumed(view)

    def past_draw(self, view: View, actions: list[Action], dice: Dice) -> Any:
        """Return a made-up state in which a draft goes on after actions that draw or reveal; or None.

        Leave out what is drawn, or draw it with these dice: the draft then tries each of up to six kinds.
        """
        return None

    def openings(self, view: View, orders: Sequence[tuple[Timing, Order]]) -> list[Opening]:
        """List where a draft with these orders could go on. `view` is the last that they make certain."""
        return []

    def suppose(self, view: View, stage: int, guard: Any, earlier: list[tuple[int, Order]]) -> Any:
        """Return a made-up state in which to choose orders for a later stage, or None."""
        forecast = self.foresee(view, stage, guard, earlier)
        return forecast.state if forecast else None


class Planner(Revised, ABC, Generic[View]):
    """Standing orders."""

    #: The lines that `plan NAME` stands for.
    named_plans: ClassVar[Mapping[str, tuple[str, ...]]]
    #: The one that a form offers to a player who has none.
    sensible_plan: ClassVar[str]
    #: The shortest first.
    spans: ClassVar[tuple[str, ...]] = ()

    #: The spans besides its own that a line may start with, as in `this turn`.
    shared_spans: ClassVar[tuple[str, ...]] = ()
    #: The first rules revision in which a player's own line beats a named plan's; None if it does not.
    own_lines_first_since: ClassVar[int | None] = None
    #: The topics on which an order with a condition keeps its player from harm.
    safety_topics: ClassVar[tuple[str, ...]] = ()
    #: The topics whose orders all count, and not only the narrowest.
    cumulative_topics: ClassVar[tuple[str, ...]] = ()

    @property
    def puts_own_lines_first(self) -> bool:
        return self.own_lines_first_since is not None and not self.predates(self.own_lines_first_since)

    def is_stop(self, plan: Plan) -> bool:
        """Say whether a standing order is one to ask the player."""
        return ASK in (plan.mode, plan.topic)

    def is_safety_order(self, plan: Plan) -> bool:
        return plan.topic in self.safety_topics and bool(plan.conditions)

    def supersedes(self, own: Plan, planned: Plan) -> bool:
        """Say whether the player's own order is a named plan's with other conditions, and so replaces it.

        It does if it changes only a condition's number, or puts conditions on a stop.
        """
        if (own.subject, own.mode) != (planned.subject, planned.mode):
            return False
        return _kinds(own) == _kinds(planned) if planned.conditions else self.is_stop(own)

    def implies(self, condition: Any, other: Any) -> bool:
        """Say whether the other condition of a standing order holds whenever this one does."""
        return bool(condition == other)

    def names_of(self, piece: str) -> tuple[str, ...]:
        """Return a name in a standing order's scope, and then the kind that it belongs to, if any."""
        return (piece,)

    def meetings(self, view: View, plan: Plan, other: Plan) -> list[tuple[str | None, tuple[str, ...]]]:
        """List places and pieces, as `applying` takes them, for which two standing orders may both count."""
        pieces = [self.names_of(piece) for piece in (*plan.pieces, *other.pieces)]
        return [(plan.place or other.place, piece) for piece in pieces or [()]]

    def span(self, view: View, name: str) -> str | None:
        """Tells the span of this name that is running from every other. None if none is."""
        return None

    def consult(self, view: View, standing: StandingOrders, has_orders: bool) -> Ask | None:
        """Say whether to stop here for this seat, whoever's decision it is. No stop outlasts an action."""
        return None

    @abstractmethod
    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        """Answer the seat's decision by its plans. One who has just been heard is not stopped again."""

    @abstractmethod
    def describe(self, plan: Plan, seat: str) -> Text: ...

    def spell(self, plan: Plan, seat: str) -> str | None:
        """Write a standing order in its canonical spelling; None to keep the words that were typed."""
        return None

    def examples(self, view: View) -> list[str]:
        """List standing orders that the view's seat could give, to choose from or to start from."""
        return []

    def caution(self, plan: Plan) -> Text | None:
        """Say what the author should know: that it cannot work, or would give a secret away."""
        return None

    def doubt(self, view: View, plan: Plan) -> Text | None:
        """Say why a plan for the running span cannot be carried out as things stand."""
        return None


def _kinds(plan: Plan) -> set[Any]:
    """Return what a standing order's conditions are about, without their numbers."""
    return {
        (each.kind, each.place, each.piece, each.negated) if isinstance(each, Condition) else each
        for each in plan.conditions
    }


@dataclass(frozen=True, eq=False)
class Rulebook:
    """A game with its options chosen, and the words to play it by."""

    game: AnyGame
    vocabulary: Vocabulary[Any, Any, Any]
    planner: Planner[Any]
    #: What has been worked out from players' orders. Kept here, it goes when this game's run ends.
    cache: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def spans(self) -> tuple[str, ...]:
        """All the spans of standing orders, the shortest first."""
        return tuple(dict.fromkeys((*self.planner.spans, *self.planner.shared_spans)))

    def running_span(self, view: Any, name: str) -> str | None:
        """Tell the span of this name that is running from every other. None if none is."""
        if name in self.planner.spans or name not in self.planner.shared_spans:
            return self.planner.span(view, name)
        return f"{name} {self.vocabulary.now(view).turn if name == MOVE else self.game.turns(view)}"

    def remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        if key not in self.cache:
            if len(self.cache) >= _MOST_REMEMBERED:
                self.cache.clear()
            self.cache[key] = work_out()
        found: T = self.cache[key]
        return found


#: Kept for games written for pbem 0.1.0.
Slot = Timing
