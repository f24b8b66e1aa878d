"""Plot, Forge Alliance and Enlist Barbarians."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, permutations

from pbem.api import AmbiguousOrder, IllegalOrder, Words, ambiguous, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import CITY, MERCATOR, REGINA, TREASURY, TRIBES
from pbem.games.fall_of_rome.decisions.base import DeedType
from pbem.games.fall_of_rome.names import card_name, card_names, colour_name, holder_name, tribe_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.grammar import FROM, Order, card_meant, card_paid, form, seat_meant
from pbem.games.fall_of_rome.rules import checks, pieces
from pbem.games.fall_of_rome.state import Playing, State, Step
from pbem.games.fall_of_rome.view import View

PLOT, FORGE, ENLIST = "§ Plot", "§ Forge Alliance", "§ Enlist Barbarians"


def partners(state: State) -> list[str]:
    if state.is_solo:
        return [TREASURY]
    return [pawn.seat for pawn in state.pawns if pawn.city == state.here and pawn != state.pawn]


def partner_in(state: State, plot: act.Plot) -> str:
    return state.holder(plot.card) if plot.to == state.pawn.seat else plot.to


def _check_unused(state: State) -> None:
    if state.turn.used:
        why = text("the {role} can do that only once a turn", role=state.pawn.role)
        raise IllegalOrder(why, rule=state.pawn.role, hint=text("take the ordinary action instead"))


def _check_present(state: State, tribe: str, rule: str) -> None:
    if tribe not in state.cubes_in(state.here):
        why = text("{city} has no {tribe}", city=state.here, tribe=tribe_name(tribe))
        raise IllegalOrder(why, rule=rule, hint=text("go to a city that has one of their cubes"))


def _read_plot(verb: str, words: Words, phrase: str) -> list[Order]:
    """Read a card and a partner, in either order. The partner may be left out."""
    is_first = words.sees("p", "player") or lexicon.sees(lexicon.ROLE_NAMES, words)
    partner = lexicon.read_player(words) if is_first and not lexicon.sees(lexicon.CITY_NAMES, words) else ""
    card = lexicon.read_cards(words)
    if not partner and words.take(*(lexicon.TO if verb == "give" else FROM)):
        partner = lexicon.read_player(words)
    return [Order(verb, subject=partner, card=card)]


def _plot(view: View, order: Order) -> list[act.Plot]:
    others = [seat for seat in view.hands if seat != view.me]
    seats = [seat_meant(view, order.subject)] if order.subject else partners(view) or others
    cards = view.hand if order.verb == "give" else [card for seat in seats for card in view.hands[seat]]
    card = card_meant(order.card, [c for c in cards if c in order.card and CITY.get(c) == view.here] or cards)
    if order.verb == "give":
        if seats[1:] and partners(view):
            raise ambiguous("give", [f"give {card} to {seat}" for seat in seats])
        return [act.Plot(card, seats[0])]
    if order.subject and card not in cards:
        why = text("{player} does not hold {card}", player=holder_name(view, seats[0]), card=card_name(card))
        raise IllegalOrder(why, rule=PLOT, hint=text("your report lists every hand"))
    return [act.Plot(card, view.me)]


class Plotting(DeedType[act.Plot]):
    heading = text("Plot, to pass a card:")
    forms = tuple(
        form(pattern, act.Plot, example=example, read=partial(_read_plot, example.split()[0]), actions=_plot)
        for pattern, example in (
            ("(give|oddaj) {card} [to {to:player}]", "give white Narbo to p2"),
            ("(take|zabierz|wez) {card} [from {giver:player}]", "take white Narbo from p2"),
        )
    )

    def options(self, state: State, step: Step) -> Iterator[act.Plot]:
        for partner in partners(state):
            for giver, taker in permutations((state.pawn.seat, partner)):
                for card in state.cards_of(giver):
                    if CITY[card] == state.here or state.pawn.role == MERCATOR:
                        yield act.Plot(card, taker)

    def check(self, state: State, step: Step, plot: act.Plot) -> None:
        if plot.to != state.pawn.seat:
            checks.check_held(state, state.pawn.seat, plot.card, PLOT)
        if (partner := partner_in(state, plot)) not in partners(state):
            why = text("there is nobody here to pass {card} with", card=card_name(plot.card))
            if partner in state.seats[1:]:
                why = text("{player} is not in {city}", player=holder_name(state, partner), city=state.here)
            raise IllegalOrder(
                why, rule=PLOT, hint=text("both pawns must stand in one city; alone, use the treasury")
            )
        if CITY.get(plot.card) != state.here:
            if state.pawn.role != MERCATOR or plot.card not in CITY:
                why = text("in {city}, only a card of that city can change hands", city=state.here)
                raise IllegalOrder(why, rule=PLOT, hint=text("meet in the city that the card names"))
            checks.check_colour(plot.card, state.here, MERCATOR)
            _check_unused(state)
        checks.check_not_refused(state, plot)

    def apply(self, game: Playing, step: Step, plot: act.Plot) -> None:
        if (partner := partner_in(game.state, plot)) == TREASURY:
            self.perform(game, plot)
        else:
            game.then(Step("consent", (partner,), proposal=plot))

    def carry_out(self, game: Playing, action: act.Plot) -> None:
        state = game.state
        game.tell("plot", card=action.card, giver=state.holder(action.card), to=action.to)
        pieces.hand_over(state, action.card, action.to)
        game.update_turn(used=state.turn.used or CITY[action.card] != state.here)

    def spell(self, view: View, plot: act.Plot) -> str:
        give, take = self.forms
        return (take if plot.to == view.pawn.seat else give).spell(view, plot)


class Forging(DeedType[act.Forge]):
    heading = text("Forge an alliance:")
    pattern = (
        "(forge|ally|alliance|zawarcie przymierza|zawrzyj przymierze|przymierze) "
        "(alliance|an alliance|) (with|) {tribe} [using {cards}]"
    )
    example = "forge alliance with Huns"

    def meant(self, view: View, order: Order) -> act.Forge:
        held = view.cards_of(view.me, order.subject)
        if order.cards:
            return act.Forge(order.subject, tuple(sorted(card_meant(cards, held) for cards in order.cards)))
        if len(held) > TRIBES[order.subject].alliance and order.subject not in view.allies:
            why = text("you hold more cards than it takes: {cards}", cards=card_names(held))
            raise AmbiguousOrder(why, hint=text("name those to spend after 'using'"))
        return act.Forge(order.subject, tuple(held))

    def options(self, state: State, step: Step) -> Iterator[act.Forge]:
        for name, tribe in TRIBES.items():
            held = [] if name in state.allies else state.cards_of(state.pawn.seat, name)
            yield from (act.Forge(name, cards) for cards in combinations(held, tribe.alliance))

    def check(self, state: State, step: Step, action: act.Forge) -> None:
        tribe, needed = action.tribe, TRIBES[action.tribe].alliance
        if tribe in state.allies:
            why = text("the {tribe} are allies already", tribe=tribe_name(tribe))
            raise IllegalOrder(why, rule=FORGE, hint=text("you can enlist them"))
        held = state.cards_of(state.pawn.seat, tribe)
        if len(action.cards) != needed or len({*action.cards} & {*held}) != needed:
            raise IllegalOrder(
                text(
                    "this alliance takes {n} of your cards, all {colour}", n=needed, colour=colour_name(tribe)
                ),
                rule=FORGE,
                hint=text("you hold {n} of that colour", n=len(held)),
            )
        if state.pawn.role != MERCATOR:
            _check_present(state, tribe, FORGE)

    def carry_out(self, game: Playing, action: act.Forge) -> None:
        pieces.discard(game.state, game.state.pawn.seat, *action.cards)
        game.state.allies = pieces.with_(game.state.allies, action.tribe)
        game.tell("alliance", tribe=action.tribe, cards=list(action.cards))


def _most_enlisted(state: State, tribe: str) -> int:
    return state.room_for(state.here, state.cubes_in(state.here).count(tribe))


class Enlisting(DeedType[act.Enlist]):
    heading = text("Enlist allies, who become legions:")
    pattern = (
        "(enlist|werbowanie|werbuj) [barbarians|barbarzyncow] {tribe} [using {card}] [(for|as) {legions}]"
    )
    example = "enlist Huns using green Patrae for 2 legions"

    def meant(self, view: View, order: Order) -> act.Enlist:
        is_free = view.pawn.role == REGINA and not (view.turn.used or order.card)
        card = "" if is_free else card_paid(view, order.card, view.cards_of(view.me, order.subject))
        return act.Enlist(order.subject, order.amount.of(_most_enlisted(view, order.subject)), card)

    def options(self, state: State, step: Step) -> Iterator[act.Enlist]:
        for tribe in (tribe for tribe in TRIBES if tribe in state.allies):
            for card in ([""] if state.pawn.role == REGINA else []) + state.cards_of(state.pawn.seat, tribe):
                yield from (act.Enlist(tribe, n, card) for n in range(_most_enlisted(state, tribe), -1, -1))

    def check(self, state: State, step: Step, action: act.Enlist) -> None:
        if action.tribe not in state.allies:
            why = text("the {tribe} are not allies", tribe=tribe_name(action.tribe))
            raise IllegalOrder(why, rule=ENLIST, hint=text("forge an alliance first"))
        _check_present(state, action.tribe, ENLIST)
        if not action.card and state.pawn.role == REGINA:
            _check_unused(state)
        elif action.card not in state.cards_of(state.pawn.seat, action.tribe):
            why = text("this takes one of your cards that is {colour}", colour=colour_name(action.tribe))
            raise IllegalOrder(why, rule=ENLIST, hint=text("name one from your hand"))
        checks.check_placed(action.legions, _most_enlisted(state, action.tribe), ENLIST)

    def carry_out(self, game: Playing, action: act.Enlist) -> None:
        state = game.state
        cubes = [tribe for tribe in state.cubes[state.here] if tribe == action.tribe]
        pieces.discard(state, state.pawn.seat, action.card)
        pieces.remove_cubes(state, state.here, *cubes)
        pieces.add_legions(state, state.here, action.legions)
        game.update_turn(used=state.turn.used or not action.card)
        game.tell("enlist", city=state.here, cubes=cubes, legions=action.legions, card=action.card)
