"""Rules 4.4, 4.5 and 6.9: what a strategy card is spent on."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from pbem.api import Text, UnfinishedOrders, Words, counted, passes, text
from pbem.games.hannibal.actions import DONE, Action, Activate, Control, Done, Raise, Target
from pbem.games.hannibal.components import ENEMY, PROVINCE_OF
from pbem.games.hannibal.decisions.base import FINISH, A, BaseDecision
from pbem.games.hannibal.decisions.marches import MOVE, TakingMarches
from pbem.games.hannibal.orders.grammar import Order, form, read_each
from pbem.games.hannibal.orders.marches import USES, spending
from pbem.games.hannibal.rules import events, forces, movement
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops
from pbem.games.hannibal.view import View

RAISING_OPS = 3

CONTROL = form(
    "(control|place pc|place pcs|place a pc) {space:place}",
    Control,
    read=partial(read_each, "control"),
    says=text("Take control of {space}."),
)
RAISE = form(
    "raise {space:place}", Raise, read=partial(read_each, "raise"), says=text("Place 1 CU in {space}.")
)


def check_control(position: Position, side: str, space: str) -> None:
    owner = position.pcs.get(space)
    movement.check_on_board(position, space)
    if owner == side:
        raise refusal(text("{space} is yours already", space=space), "4.4")
    if not position.is_plain(space):
        why = text("{space} is a city or a tribe, and changes hands only by siege or event", space=space)
        raise refusal(why, "1.3", text("bring an army of 3 CUs, and say 'besiege'"))
    if owner is None and position.field(ENEMY[side], space).cus:
        raise refusal(text("enemy CUs stand in {space}", space=space), "4.4")
    if owner and not position.field(side, space).cus:
        why = text("the enemy PC in {space} can be turned only where you have a CU", space=space)
        raise refusal(why, "4.4", text("leave a CU there with one card, and turn it with the next"))
    if owner and position.truce:
        raise refusal(text("no PC can be turned during the Truce"), "14.1")


def open_spaces(position: Position, side: str) -> list[str]:
    empty = position.board.difference(position.pcs, position.tribes)
    return [s for s in sorted({*empty, *position.forces[side]}) if passes(check_control, position, side, s)]


def check_raising(position: Position, side: str, space: str, ops: int) -> None:
    if "raising" in position.scenario.forbidden:
        raise refusal(text("this tutorial forbids it"), "4.4")
    if ops < RAISING_OPS:
        raise refusal(text("troops are raised only with a card worth 3"), "4.4")
    if not (
        position.force(side, space).generals
        and position.pcs.get(space) == side
        and position.controls(side, PROVINCE_OF[space])
    ):
        why = text("troops are raised with a general, on your PC, in a province that you control")
        raise refusal(why, "4.4")
    if not forces.capacity(position, side, space):
        raise refusal(text("{space} is besieged or full", space=space), "3.2")


class _Spending(BaseDecision[A]):
    """A decision that goes on with a card, and is answered by the lines below it."""

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        chosen = super().choose(view, orders, insist)
        return (
            spending(view, orders, chosen[0]) if chosen and self.answers(view, orders[chosen[0]]) else chosen
        )

    def closing(self, view: View, orders: Sequence[Order]) -> Any:
        done = super().closing(view, orders)
        if done is None and (orders[0].cards or orders[0].verb in USES) and not self.forced(view, view.step):
            raise self.unfinished(view, view.step)
        return done

    @abstractmethod
    def unfinished(self, view: View, step: Step) -> UnfinishedOrders:
        """Return the refusal of orders that stop short of this decision."""


def _points_left(step: Step) -> Text:
    return counted("{n} operations point is left", "{n} operations points are left", step.n)


@RUNNER.decision("operations", rule="4.4")
class Operating(TakingMarches, _Spending[Any]):
    prompt = text("Spend the card's operations points.")
    forms = (MOVE, CONTROL, RAISE, FINISH)

    def options(self, position: Position, step: Step) -> Iterator[Activate | Control | Raise | Done]:
        yield DONE
        yield from movement.activations(position, step.side)
        yield from map(Raise, sorted(set(position.generals(step.side).values())))
        yield from map(Control, open_spaces(position, step.side))

    def check(self, position: View, step: Step, action: Action) -> None:
        if isinstance(action, Control):
            check_control(position, step.side, action.space)
        elif isinstance(action, Raise):
            check_raising(position, step.side, action.space, step.n)
        else:
            super().check(position, step, action)

    def apply(self, play: Play, step: Step, action: Action) -> None:
        if isinstance(action, Raise):
            forces.recruit(play, step.side, action.space, Troops(1))
        elif isinstance(action, Control):
            _take_control(play, step, action.space)
        else:
            super().apply(play, step, action)

    def unfinished(self, view: View, step: Step) -> UnfinishedOrders:
        card = view.acting.card
        hint = text("add 'move', 'control' or 'raise'; for its event, write 'event {card}'", card=card)
        return UnfinishedOrders(text("say what card {card} is spent on", card=card), rule="4.4", hint=hint)

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [_points_left(step)]


def _take_control(play: Play, step: Step, space: str) -> None:
    events.convert(play, step.side, space)
    play.then(replace(step, kind="control", n=step.n - 1))


@RUNNER.decision("control", rule="4.4")
class Controlling(_Spending[Control | Done]):
    """The rest of a card's operations points, once one has gone on a PC."""

    prompt = Operating.prompt
    forms = (CONTROL, FINISH)

    def arises(self, position: Position, step: Step) -> bool:
        return step.n > 0

    def options(self, position: Position, step: Step) -> Iterable[Control | Done]:
        return DONE, *map(Control, open_spaces(position, step.side))

    def check(self, position: Position, step: Step, action: Control | Done) -> None:
        if isinstance(action, Control):
            check_control(position, step.side, action.space)

    def apply(self, play: Play, step: Step, action: Control | Done) -> None:
        if isinstance(action, Control):
            _take_control(play, step, action.space)

    def unfinished(self, view: View, step: Step) -> UnfinishedOrders:
        return UnfinishedOrders(_points_left(step), rule="4.4", hint=text("name more spaces, or say 'done'"))

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [_points_left(step)]


@RUNNER.decision("target", rule="4.5")
class Targeting(_Spending[Target | Done]):
    prompt = text("Name the event's target.")
    pattern, says = "target {name:target}", text("Its target: {name}.")
    other_forms = (FINISH,)

    def read(self, words: Words) -> Iterator[Order]:
        return read_each("target", words)

    def _targets(self, position: Position, step: Step) -> list[str]:
        return events.targets(position, step.side, position.acting.card, step.names)

    def arises(self, position: Position, step: Step) -> bool:
        return step.n > 0 and bool(self._targets(position, step))

    def options(self, position: Position, step: Step) -> Iterator[Target | Done]:
        yield from map(Target, self._targets(position, step))
        if step.names and events.HAPPENINGS[position.acting.card].is_optional:
            yield DONE

    def check(self, position: Position, step: Step, action: Target | Done) -> None:
        if action not in self.options(position, step):
            raise self.refusal(text("the event needs another target"), self._hint(position, step))

    def apply(self, play: Play, step: Step, action: Target | Done) -> None:
        if isinstance(action, Target):
            play.then(replace(step, n=step.n - 1, names=(*step.names, action.name)))
            events.HAPPENINGS[play.state.acting.card].effect(play, step.side, action.name)

    def unfinished(self, view: View, step: Step) -> UnfinishedOrders:
        return UnfinishedOrders(
            text("the event needs another target"), rule="4.4", hint=self._hint(view, step)
        )

    def _hint(self, position: Position, step: Step) -> Text:
        return text("name one of: {names}", names=self._targets(position, step))
