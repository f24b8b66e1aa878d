"""Setting Up: choosing roles, and where each pawn starts."""

from collections.abc import Iterable

from msgspec.structs import replace

from pbem.api import Words, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import CITIES, CITY
from pbem.games.fall_of_rome.decisions.base import BaseDecision
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.rules import checks, pieces, preparation
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import Playing, State, Step
from pbem.games.fall_of_rome.view import View

RULE = "§ Setting Up"
STARTING_LEGIONS = 2


@RUNNER.decision("role")
class ChoosingRole(BaseDecision[act.TakeRole]):
    prompt = text("Choose a role.")
    pattern = "(role|postac) {role}"
    example = "role Consul"

    def read(self, words: Words) -> Order:
        roles = [lexicon.ROLE_NAMES.read(words)]
        while words:
            words.take("or")
            roles.append(lexicon.ROLE_NAMES.read(words))
        return Order("role", names=tuple(roles))

    def meant(self, view: View, order: Order) -> act.TakeRole:
        free = preparation.free_roles(view)
        return act.TakeRole(next((role for role in order.names if role in free), order.names[0]))

    def spell_order(self, order: Order) -> str:
        return f"role {' or '.join(order.names)}"

    def options(self, view: View, step: Step) -> Iterable[act.TakeRole]:
        return map(act.TakeRole, preparation.free_roles(view))

    def check(self, view: View, step: Step, action: act.TakeRole) -> None:
        why = text("the {role} cannot be taken", role=action.role)
        checks.check_listed(action.role, preparation.free_roles(view), why, RULE)

    def apply(self, game: Playing, step: Step, action: act.TakeRole) -> None:
        preparation.give_role(game, action.role)


def unplaced(state: State, seat: str) -> list[str]:
    return [pawn.role for pawn in state.pawns if pawn.seat == seat and not pawn.city]


def _start_cities(view: View) -> list[str]:
    """List the cities of the seat's cards, one pawn to a card; with no city card, every city."""
    taken = [pawn.city for pawn in view.pawns if pawn.seat == view.me and pawn.city]
    cities = pieces.without((CITY[card] for card in view.cards_of(view.me)), *taken)
    return list(dict.fromkeys(cities or CITIES))


@RUNNER.decision("start")
class Starting(BaseDecision[act.Start]):
    prompt = text("Choose where to start.")
    pattern = "(start|zacznij) [with] [{role}] (in|) {city}"
    example = "start in Roma"

    def meant(self, view: View, order: Order) -> act.Start:
        return act.Start(order.subject or unplaced(view, view.me)[0], order.city)

    def options(self, view: View, step: Step) -> Iterable[act.Start]:
        return (act.Start(role, city) for role in unplaced(view, view.me) for city in _start_cities(view))

    def check(self, view: View, step: Step, action: act.Start) -> None:
        why = text("the {role} is not yours to place now", role=action.role)
        checks.check_listed(action.role, unplaced(view, view.me), why, RULE)
        why = text("a pawn starts in the city of one of your cards")
        checks.check_listed(action.city, _start_cities(view), why, RULE)

    def forced(self, view: View, step: Step) -> act.Start | None:
        first, *others = self.options(view, step)
        return None if others else first

    def apply(self, game: Playing, step: Step, action: act.Start) -> None:
        state = game.state
        state.pawns = tuple(replace(p, city=action.city) if p.role == action.role else p for p in state.pawns)
        legions = pieces.raise_legions(state, action.city, STARTING_LEGIONS)
        game.tell("start", seat=game.seat, role=action.role, city=action.city, legions=legions)
        if waiting := tuple(seat for seat in step.seats if unplaced(state, seat)):
            game.then(Step("start", waiting))

    def spell(self, view: View, action: act.Start) -> str:
        return self.written(action, role=action.role if view.is_solo else "")
