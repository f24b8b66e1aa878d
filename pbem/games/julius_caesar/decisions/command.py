"""Rules 2.2 and 6: the command phase, in which a card's moves and levies are spent.

The two kinds of order are too long to share a file: see `moves` and `levies`.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby

from pbem.api import Offer, Text, UnfinishedOrders, text
from pbem.games.julius_caesar.actions import DONE, Done, Going, Levy, Move, Sail
from pbem.games.julius_caesar.components import victory_value
from pbem.games.julius_caesar.decisions import levies, moves
from pbem.games.julius_caesar.decisions.attacks import SURPRISE_EVENTS, attacks_by
from pbem.games.julius_caesar.decisions.base import COMMAND_VERBS, FINISH, BaseDecision, arrival_outlook
from pbem.games.julius_caesar.names import GUIDE
from pbem.games.julius_caesar.orders.grammar import Order
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import Play
from pbem.games.julius_caesar.steps import Command, MainAttacks, Phase, SurpriseAttack
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View

CommandAction = Move | Sail | Levy | Done


@RUNNER.decision(Command.kind, rule="2.2")
class Commanding(BaseDecision[Command, CommandAction]):
    forms = (moves.MOVE, moves.SAIL, levies.LEVY, FINISH)
    phase = Phase.COMMAND
    is_batch = True
    says_done = text("Make no move and no levy.")
    guide = (GUIDE["moves"], GUIDE["main attack"])

    def options(self, view: View, step: Command) -> Iterable[CommandAction]:
        return *moves.options(view, step), *levies.options(view), DONE

    def check(self, view: View, step: Command, action: CommandAction) -> None:
        match action:
            case Move():
                moves.check_move(view, action)
            case Sail():
                moves.check_sail(view, action)
            case Levy():
                levies.check_levy(view, action)

    def apply(self, play: Play, step: Command, action: CommandAction) -> None:
        match action:
            case Move():
                moves.move(play, step, action)
            case Sail():
                moves.sail(play, step, action)
            case Levy():
                levies.levy(play, step, action)
            case Done():
                play.state.steps.pop()
                play.state.clock += 1
                play.tell("done", side=step.side, moves=step.moves, levies=step.levies)
                if step.card in SURPRISE_EVENTS and attacks_by(step.side, play.state.contests):
                    play.state.steps.append(SurpriseAttack(step.side))
                play.state.steps.append(MainAttacks(step.side))

    def answers(self, view: View, order: Order) -> bool:
        return order.verb in COMMAND_VERBS

    def closing(self, view: View, orders: Sequence[Order]) -> Done | None:
        """End the phase, but give up no move or levy unless the player says `done`."""
        unspent = self.left_to_spend(view, view.step(Command))
        if unspent and all(order.verb != "done" for order in orders):
            why = text("these orders leave unspent: {points}", points=unspent)
            raise UnfinishedOrders(
                why, rule="2.1", hint=text("use them, or add the line 'done' to give them up")
            )
        return DONE

    def wanted(self, view: View, step: Command) -> Text:
        effect = phrases.card_effect(step.card, step.levies)
        return text("Give your orders for {card}: {effect}.", card=step.card, effect=effect)

    def explain_answer(self, view: View, actions: list[CommandAction]) -> list[Text]:
        going = [action for action in actions if isinstance(action, Move | Sail)]
        said = [moves.explain(view, list(party)) for _, party in groupby(going, lambda action: action.path)]
        said += levies.explain(view, [action for action in actions if isinstance(action, Levy)])
        return said or [self.says_done]

    def offers(self, view: View, step: Command) -> Iterator[Offer]:
        going = [action for action in moves.options(view, step) if self.allows(view, step, action)]
        yield from moves.offers(view, going)
        yield from levies.offers(view, {action.place for action in going})
        yield Offer(text("To give up whatever is unspent:"), ["done"])

    def outline(self, action: CommandAction) -> Hashable:
        """Offer a block's shortest way to a place first, and its other ways as refinements."""
        return (type(action), action.block, action.place) if isinstance(action, Going) else action

    def details(
        self, view: View, step: Command, action: CommandAction
    ) -> list[tuple[Text, Text | str | int]]:
        return [(text("Route"), phrases.route(action.path))] if isinstance(action, Going) else []

    def is_attack(self, view: View, action: CommandAction) -> bool:
        return isinstance(action, Move) and not view.is_open(action.place)

    def outlook(self, view: View, action: CommandAction) -> list[Text]:
        if isinstance(action, Levy):
            return arrival_outlook(view, action.city) if action.block in view.pool else []
        if isinstance(action, Done) or action.place == (origin := action.path[0]):
            return []
        said = arrival_outlook(view, action.place)
        if victory_value(origin) and view.count(origin, view.side) == 1:
            said.append(text("You give up {city}, worth {n} VP.", city=origin, n=victory_value(origin)))
        return said

    def left_to_spend(self, view: View, step: Command) -> list[Text]:
        return phrases.points(step.moves, step.levies)
