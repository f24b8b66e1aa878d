"""March and Sail, and the roles' own ways of moving."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, product
from typing import Any

from msgspec.structs import replace

from pbem.api import Form, IllegalOrder, Words, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Move
from pbem.games.fall_of_rome.components import CLASSIS, ESCORT, FABRUM, MOST_CUBES, NEIGHBOURS, REGINA
from pbem.games.fall_of_rome.decisions.base import DeedType
from pbem.games.fall_of_rome.names import colours_of, tribe_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.grammar import (
    GRAMMAR,
    NONE,
    USING,
    WITH,
    Amount,
    Order,
    as_amount,
    card_paid,
    cards_for_port,
    check_here,
    cube_count,
    form,
    legions_after,
    spell_amount,
    spell_card,
    spell_cubes,
    take_amount,
)
from pbem.games.fall_of_rome.orders.lexicon import CITY_NAMES, TO, Cards
from pbem.games.fall_of_rome.rules import checks, pieces
from pbem.games.fall_of_rome.state import Playing, State, Step
from pbem.games.fall_of_rome.view import View

MARCH, SAIL = "§ March", "§ Sail"
Escort = tuple[Amount, tuple[str, ...]]


def _sees_payment(words: Words) -> bool:
    return bool(words.sees(*USING) or (words.sees("with") and lexicon.names_a_city_card(words.left[1:])))


def _read_payment(words: Words, verb: str) -> Cards:
    is_paid = verb != "march" and _sees_payment(words) and words.take(*USING, "with")
    return lexicon.read_cards(words) if is_paid else ()


def _read_move(verb: str, words: Words, phrase: str) -> list[Order]:
    """Read a move, with an order for each city on its way. The escort may stand before the way or after it."""
    escort = _read_escort(words, verb) if words.sees("with") or lexicon.sees_number(words) else None
    origin = CITY_NAMES.read(words) if words.take("from") else ""
    cities, card = _read_way(words, verb), _read_payment(words, verb)
    if not escort and words.sees(*WITH):
        escort = _read_escort(words, verb)
    elif not escort:
        words.take("alone", "without legions", "bez legionow")
    legions, cubes = escort or (NONE, ())
    move = Order(verb, amount=legions, card=card or _read_payment(words, verb), names=cubes)
    return [replace(move, city=city, origin="" if at else origin) for at, city in enumerate(cities)]


def _read_way(words: Words, verb: str) -> list[str]:
    words.take(*TO)
    cities = [CITY_NAMES.read(words)]
    while verb == "march" and (words.take(*TO) or lexicon.sees(CITY_NAMES, words)):
        cities.append(CITY_NAMES.read(words))
    if verb == "march" and words.take("via", "przez"):
        cities[-1:-1] = _read_way(words, verb)
    return cities


def _read_escort(words: Words, verb: str) -> Escort:
    words.take(*WITH)
    legions, cubes = NONE, list[str]()
    while True:
        amount = NONE if words.take("no") else take_amount(words)
        if verb != "travel" and lexicon.sees(lexicon.TRIBE_NAMES, words):
            cubes += [lexicon.read_tribe(words)] * cube_count(amount)
        else:
            legions = legions_after(words, amount, GRAMMAR.forms[verb].example)
        if not words or words.sees(*TO, "from") or _sees_payment(words):
            return legions, tuple(sorted(cubes))


def _spell_move(order: Order) -> str:
    escort = ["" if order.amount == NONE else spell_amount(order.amount), spell_cubes(order.names)]
    parts = {"from": order.origin, "to": order.city, "with": ", ".join(filter(None, escort))}
    parts["using"] = spell_card(order.card) if order.card else ""
    return " ".join([order.verb, *(f"{word} {part}" for word, part in parts.items() if part)])


def _move_form(
    spellings: str, kind: type[Move], example: str, move: Callable[[View, Order, int], Move]
) -> Form:
    """Make the form of a move. `move` is given the number of legions that the order comes to."""
    verb = spellings.partition("|")[0]

    def actions(view: View, order: Order) -> list[Move]:
        check_here(view, order.origin)
        most = min(checks.most_escort(view, view.here, order.city), max(ESCORT - len(order.names), 0))
        return [move(view, order, order.amount.of(most))]

    def spell(view: View, action: Any) -> str:
        card, cubes = getattr(action, "card", ""), getattr(action, "cubes", ())
        order = Order(
            verb, action.city, amount=as_amount(action.legions), card=(card,) if card else (), names=cubes
        )
        return _spell_move(order)

    return form(
        f"({spellings}) {{city}} {{card}}",
        kind,
        example=example,
        read=partial(_read_move, verb),
        actions=actions,
        spell=spell,
        spell_order=_spell_move,
    )


class _Moving(DeedType[Any]):
    @abstractmethod
    def check_way(self, state: State, move: Any) -> None:
        """Refuse a move that cannot be made this way, whoever goes along."""

    def escorts(self, state: State) -> list[tuple[int, tuple[str, ...]]]:
        """List each number of legions, the most first, with each set of cubes that could go along."""
        followers = state.cubes_in(state.here) if state.pawn.role == REGINA else ()
        return [
            (legions, cubes)
            for legions in range(min(ESCORT, state.legions_in(state.here)), -1, -1)
            for size in range(ESCORT - legions + 1)
            for cubes in dict.fromkeys(combinations(followers, size))
        ]

    def check(self, state: State, step: Step, move: Move) -> None:
        if move.city == state.here:
            why = text("you are in {city} already", city=move.city)
            raise self.refusal(why, text("name another city"))
        self.check_way(state, move)
        checks.check_escort(state, state.here, move.city, move.legions, self.rule)
        if not isinstance(move, act.Travel) and move.cubes:
            _check_cubes(state, move)

    def carry_out(self, game: Playing, move: Move) -> None:
        state, card, cubes = game.state, getattr(move, "card", ""), getattr(move, "cubes", ())
        pieces.discard(state, state.pawn.seat, card)
        origin = pieces.move_pawn(game, state.pawn.role, move.city, move.legions, cubes)
        way = {"origin": origin, "city": move.city, "legions": move.legions, "cubes": list(cubes)}
        game.tell(self.forms[0].verb, **way, card=card)


def _check_cubes(state: State, move: act.March | act.Sail) -> None:
    checks.check_role(state, REGINA)
    checks.check_law(state, move.city, len(move.cubes))
    if move.legions + len(move.cubes) > ESCORT:
        why = text("at most 3 legions and barbarians go with her in all")
        raise IllegalOrder(why, rule=REGINA, hint=text("take fewer"))
    for tribe in move.cubes:
        most = min(
            state.cubes_in(state.here).count(tribe), MOST_CUBES - state.cubes_in(move.city).count(tribe)
        )
        if move.cubes.count(tribe) > most:
            why = text(
                "{tribe} that can go to {city}: at most {n}", tribe=tribe_name(tribe), city=move.city, n=most
            )
            raise IllegalOrder(
                why, rule=REGINA, hint=text("they must be here, and no city holds 4 of a tribe")
            )


class Marching(_Moving):
    rule = MARCH
    heading = text("March; take fewer legions or none if you like:")
    forms = (
        _move_form(
            "march|move|go|marsz|idz|maszeruj",
            act.March,
            "march to Ravenna with 2 legions",
            lambda view, order, legions: act.March(order.city, legions, order.names),
        ),
    )

    def options(self, state: State, step: Step) -> Iterable[act.March]:
        return (act.March(city, *escort) for city in NEIGHBOURS[state.here] for escort in self.escorts(state))

    def check_way(self, state: State, move: act.March) -> None:
        why = text("no line joins {city} to {other}", city=state.here, other=move.city)
        checks.check_listed(move.city, NEIGHBOURS[state.here], why, MARCH)


def _sail(view: View, order: Order, legions: int) -> act.Sail:
    if view.pawn.role == CLASSIS and not order.card:
        return act.Sail(order.city, "", legions, order.names)
    for city in (view.here, order.city):
        checks.check_port(city, SAIL)
    if not (card := card_paid(view, order.card, cards_for_port(view, order.city))):
        why = text("you hold no card of a colour of {city}", city=order.city)
        raise IllegalOrder(why, rule=SAIL, hint=colours_of(order.city))
    return act.Sail(order.city, card, legions, order.names)


class Sailing(_Moving):
    rule, is_routine = SAIL, True
    heading = text("Sail; any card of one of the port's colours will do, and any smaller escort:")
    forms = (
        _move_form("sail|zegluga|plyn", act.Sail, "sail to Tyras with legions using white Narbo", _sail),
    )

    def options(self, state: State, step: Step) -> Iterator[act.Sail]:
        free, cards = [""] if state.pawn.role == CLASSIS else [], state.cards_of(state.pawn.seat)
        for city in box.PORTS if state.here in box.PORTS else ():
            fares = free + [card for card in cards if box.COLOUR[card] in box.COLOURS[city]]
            yield from (act.Sail(city, card, *escort) for card in fares for escort in self.escorts(state))

    def check_way(self, state: State, move: act.Sail) -> None:
        for city in (state.here, move.city):
            checks.check_port(city, SAIL)
        if move.card or state.pawn.role != CLASSIS:
            checks.check_city_card(state, state.pawn.seat, move.card, SAIL)
            checks.check_colour(move.card, move.city, SAIL)


def _travel(view: View, order: Order, legions: int) -> act.Travel:
    checks.check_role(view, FABRUM)
    return act.Travel(order.city, card_paid(view, order.card, view.cards_of(view.me)), legions)


class Travelling(_Moving):
    rule, is_routine = FABRUM, True
    heading = text("Travel to or from a fort; any city card will do, and any smaller escort:")
    forms = (
        _move_form("travel|podroz", act.Travel, "travel to Roma with legions using white Narbo", _travel),
    )

    def options(self, state: State, step: Step) -> Iterator[act.Travel]:
        if state.pawn.role == FABRUM:
            ends = box.CITIES if state.here in state.forts else state.forts
            for city, card, escort in product(ends, state.cards_of(state.pawn.seat), self.escorts(state)):
                yield act.Travel(city, card, escort[0])

    def check_way(self, state: State, move: act.Travel) -> None:
        checks.check_role(state, FABRUM)
        checks.check_city_card(state, state.pawn.seat, move.card, FABRUM)
        if state.here not in state.forts and move.city not in state.forts:
            why = text("neither {city} nor {other} has a fort", city=state.here, other=move.city)
            raise IllegalOrder(why, rule=FABRUM, hint=text("one end of the journey needs one"))
