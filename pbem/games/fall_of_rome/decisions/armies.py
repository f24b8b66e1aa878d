"""Fortify and Recruit Army, and the roles' own ways of doing the like."""

from collections.abc import Iterable, Iterator

from pbem.api import IllegalOrder, ambiguous, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import CITY, CLASSIS, CONSUL, FABRUM
from pbem.games.fall_of_rome.decisions.base import DeedType
from pbem.games.fall_of_rome.orders import grammar
from pbem.games.fall_of_rome.rules import checks, pieces
from pbem.games.fall_of_rome.state import Playing, State, Step
from pbem.games.fall_of_rome.view import View

FORTIFY, RECRUIT = "§ Fortify", "§ Recruit Army"
FORT_PRICE = PORT_LEVY = 2


class Fortifying(DeedType[act.Fortify]):
    heading = text("Build a fort:")
    pattern = (
        "(fortify|build a fort|build fort|umocnienie pozycji|umocnienie|umocnij) "
        "[[in] [{here}]] [using {card:price}] [from {origin}]"
    )
    example = "fortify using white Narbo"

    def meant(self, view: View, order: grammar.Order) -> act.Fortify:
        grammar.check_here(view, order.city)
        if order.card == grammar.IN_LEGIONS:
            checks.check_role(view, FABRUM)
            return act.Fortify("", order.origin)
        fitting = [card for card in view.hand if CITY.get(card) == view.here]
        if (
            view.pawn.role == FABRUM
            and fitting
            and not order.card
            and view.legions_in(view.here) >= FORT_PRICE
        ):
            raise ambiguous(
                "fortify", [f"fortify using {price}" for price in (*fitting, *grammar.IN_LEGIONS)]
            )
        return act.Fortify(grammar.card_paid(view, order.card, fitting), order.origin)

    def options(self, state: State, step: Step) -> Iterable[act.Fortify]:
        prices = [card for card in state.cards_of(state.pawn.seat) if CITY[card] == state.here]
        return (act.Fortify(card, origin) for card in (*prices, "") for origin in checks.origins(state))

    def check(self, state: State, step: Step, action: act.Fortify) -> None:
        checks.check_site(state, state.here, action.origin, FORTIFY)
        if action.card:
            checks.check_city_card(state, state.pawn.seat, action.card, FORTIFY)
        if not action.card and state.pawn.role == FABRUM:
            if state.legions_in(state.here) < FORT_PRICE:
                why = text("a fort costs 2 legions from {city}, or its card", city=state.here)
                raise IllegalOrder(why, rule=FABRUM, hint=text("bring more legions"))
        elif CITY.get(action.card) != state.here:
            why = text("a fort in {city} takes a card of that city", city=state.here)
            raise IllegalOrder(why, rule=FORTIFY, hint=text("any of its colours will do"))

    def carry_out(self, game: Playing, action: act.Fortify) -> None:
        state = game.state
        pieces.discard(state, state.pawn.seat, action.card)
        pieces.add_legions(state, state.here, 0 if action.card else -FORT_PRICE)
        pieces.build_fort(state, state.here, action.origin)
        game.tell("fortify", city=state.here, card=action.card, origin=action.origin)

    def spell(self, view: View, action: act.Fortify) -> str:
        return self.written(action, card=action.card or grammar.IN_LEGIONS)


class Recruiting(DeedType[act.Recruit]):
    heading = text("Recruit legions; any smaller number will do:")
    pattern = "(recruit|rekrutacja|rekrutuj) [an army|army|armii] {legions} [in {city}] [using {card}]"
    example = "recruit 2 legions"

    def meant(self, view: View, order: grammar.Order) -> act.Recruit:
        grammar.check_here(view, order.city)
        # A `try` may be counting on a fort that was not built, so it spends only a card that it names.
        is_levy = order.card or (
            view.pawn.role == CLASSIS and view.here not in view.forts and not order.tentative
        )
        card = grammar.card_paid(view, order.card, grammar.cards_for_port(view, view.here)) if is_levy else ""
        most = view.room_for(view.here, PORT_LEVY if card else view.recruitment_rate)
        return act.Recruit(order.amount.of(max(most, 1)), card)

    def options(self, state: State, step: Step) -> Iterator[act.Recruit]:
        if state.here in state.forts:
            yield from map(act.Recruit, range(state.recruitment_rate, 0, -1))
        for card in state.cards_of(state.pawn.seat) if state.pawn.role == CLASSIS else ():
            yield from (act.Recruit(count, card) for count in range(PORT_LEVY, 0, -1))

    def check(self, state: State, step: Step, action: act.Recruit) -> None:
        if action.card:
            checks.check_role(state, CLASSIS)
            checks.check_port(state.here, CLASSIS)
            checks.check_city_card(state, state.pawn.seat, action.card, CLASSIS)
            checks.check_colour(action.card, state.here, CLASSIS)
            checks.check_levy(state, state.here, action.legions, PORT_LEVY, CLASSIS)
        else:
            checks.check_fort(state, state.here, RECRUIT)
            checks.check_levy(state, state.here, action.legions, state.recruitment_rate, RECRUIT)

    def carry_out(self, game: Playing, action: act.Recruit) -> None:
        pieces.discard(game.state, game.state.pawn.seat, action.card)
        pieces.add_legions(game.state, game.state.here, action.legions)
        game.tell("recruit", city=game.state.here, legions=action.legions, card=action.card)


class Reinforcing(DeedType[act.Reinforce]):
    heading = text("Place one legion:")
    pattern = "(reinforce|wzmocnij) [1 legion|a legion|one legion] [in] [{city}]"
    example = "reinforce Roma"

    def meant(self, view: View, order: grammar.Order) -> act.Reinforce:
        return act.Reinforce(order.city or view.here)

    def options(self, state: State, step: Step) -> Iterable[act.Reinforce]:
        return map(
            act.Reinforce, dict.fromkeys((state.here, *state.forts)) if state.pawn.role == CONSUL else ()
        )

    def check(self, state: State, step: Step, action: act.Reinforce) -> None:
        checks.check_role(state, CONSUL)
        if action.city != state.here:
            checks.check_fort(state, action.city, CONSUL)
        checks.check_levy(state, action.city, 1, 1, CONSUL)

    def carry_out(self, game: Playing, action: act.Reinforce) -> None:
        pieces.add_legions(game.state, action.city, 1)
        game.tell("recruit", city=action.city, legions=1, card="")
