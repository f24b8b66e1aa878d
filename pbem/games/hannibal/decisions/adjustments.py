"""Rule 15: the PC adjustments that a handicap gives one side before the first deal."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from pbem.api import Offer, Text, UnfinishedOrders, Words, counted, text
from pbem.games.hannibal.actions import DONE, Adjust, Done
from pbem.games.hannibal.components import ENEMY
from pbem.games.hannibal.decisions.base import FINISH, BaseDecision
from pbem.games.hannibal.orders.grammar import Order, read_each
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step
from pbem.games.hannibal.view import View


def _left(step: Step) -> Text:
    return counted("{n} PC adjustment is left", "{n} PC adjustments are left", step.n)


@RUNNER.decision("adjust", rule="15")
class Adjusting(BaseDecision[Adjust | Done]):
    prompt = counted("Make {n} PC adjustment.", "Make {n} PC adjustments.", 0)
    pattern = "adjust {space:place}"
    other_forms = (FINISH,)

    def read(self, words: Words) -> Iterator[Order]:
        return read_each("adjust", words)

    def arises(self, position: Position, step: Step) -> bool:
        return step.n > 0

    def options(self, position: Position, step: Step) -> Iterable[Adjust | Done]:
        return DONE, *map(Adjust, sorted(position.board))

    def check(self, position: Position, step: Step, action: Adjust | Done) -> None:
        if isinstance(action, Done):
            return
        space = action.space
        if position.pcs.get(space) == step.side:
            raise self.refusal(text("{space} is yours already", space=space))
        if not position.is_plain(space):
            raise self.refusal(text("{space} is a city or a tribe, and cannot be adjusted", space=space))
        if position.field(ENEMY[step.side], space).cus:
            raise self.refusal(text("enemy CUs stand in {space}", space=space))

    def apply(self, play: Play, step: Step, action: Adjust | Done) -> None:
        if isinstance(action, Done):
            return
        if play.state.pcs.pop(action.space, None):
            play.tell("ousted", step.side, spaces=[action.space])
        else:
            play.state.pcs[action.space] = step.side
            play.tell("placed", step.side, spaces=[action.space])
        play.then(replace(step, n=step.n - 1))

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Take all the adjustments together, so that a file with too few or too many is refused."""
        chosen = [index for index, order in enumerate(orders) if self.answers(view, order)]
        return chosen or super().choose(view, orders, insist)

    def closing(self, view: View, orders: Sequence[Order]) -> Done:
        if all(order.verb != "done" for order in orders):
            hint = text("name more spaces, or say 'done'")
            raise UnfinishedOrders(_left(view.step), rule=self.rule, hint=hint)
        return DONE

    def explain(self, view: View, action: Adjust | Done) -> list[Text]:
        if isinstance(action, Done):
            return [text("Give up the adjustments that are left.")]
        if action.space in view.pcs:
            return [text("Remove the enemy PC from {space}.", space=action.space)]
        return [text("Place a PC in {space}.", space=action.space)]

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        legal = [action for action in self.legal(view, step) if isinstance(action, Adjust)]
        empty = [action for action in legal if action.space not in view.pcs]
        held = [action for action in legal if action.space in view.pcs]
        yield Offer(text("Place a PC in an empty space:"), self.lines(view, empty), routine=True)
        removing = text("Remove an enemy PC. Name its space twice to put yours there:")
        yield Offer(removing, self.lines(view, held), routine=True)
        yield Offer(text("To give up the adjustments that are left:"), ["done"])

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return [_left(step)]
