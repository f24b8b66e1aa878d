"""March and Sail, and the roles' own ways of moving."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from pbem.api import ALL_BUT, IllegalOrder, UnreadableOrder, Words, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.decisions.base import DeedType
from pbem.games.fall_of_rome.names import colours_of, tribe_name
from pbem.games.fall_of_rome.orders import grammar, lexicon
from pbem.games.fall_of_rome.rules import checks, pieces
from pbem.games.fall_of_rome.state import Playing, State, Step
from pbem.games.fall_of_rome.view import View

MARCH, SAIL = "§ March", "§ Sail"
M = TypeVar("M", bound=act.Move)
_WAY = "[from {origin}] to {city} [with {escort}] [using {card}]"


def _sees_payment(words: Words) -> bool:
    return bool(
        words.sees(*grammar.USING) or (words.sees("with") and lexicon.names_a_city_card(words.left[1:]))
    )


def _read_payment(words: Words, verb: str) -> lexicon.Cards:
    is_paid = verb != "march" and _sees_payment(words) and words.take(*grammar.USING, "with")
    return lexicon.read_cards(words) if is_paid else ()


def _read_way(words: Words, verb: str) -> list[str]:
    words.take(*lexicon.TO)
    cities = [lexicon.CITY_NAMES.read(words)]
    while verb == "march" and (words.take(*lexicon.TO) or lexicon.sees(lexicon.CITY_NAMES, words)):
        cities.append(lexicon.CITY_NAMES.read(words))
    if verb == "march" and words.take("via", "przez"):
        cities[-1:-1] = _read_way(words, verb)
    return cities


def _read_amount(words: Words) -> grammar.Amount:
    if not words.take(*ALL_BUT):
        return grammar.NONE if words.take("no") else grammar.take_amount(words)
    if (left := lexicon.take_number(words)) is None:
        raise words.puzzled((), "march to Roma with all but 1 legion")
    return grammar.Amount(but=left)


def _read_escort(words: Words, verb: str) -> tuple[grammar.Amount, tuple[str, ...]]:
    words.take(*grammar.WITH)
    legions, cubes = grammar.NONE, list[str]()
    while True:
        amount = _read_amount(words)
        if verb != "travel" and lexicon.sees(lexicon.TRIBE_NAMES, words):
            cubes += [lexicon.read_tribe(words)] * grammar.cube_count(amount)
        else:
            legions = grammar.legions_after(words, amount, grammar.GRAMMAR.forms[verb].example)
        if not words or words.sees(*lexicon.TO, "from") or _sees_payment(words):
            return legions, tuple(sorted(cubes))


class _Moving(DeedType[M]):
    def read(self, words: Words) -> list[grammar.Order]:
        """Read an order for each city on the way. The escort may stand before the way or after it."""
        verb = self.forms[0].verb
        escort = _read_escort(words, verb) if words.sees("with") or words.sees_digits() else None
        origin = lexicon.CITY_NAMES.read(words) if words.take("from") else ""
        cities, card = _read_way(words, verb), _read_payment(words, verb)
        if not escort and words.sees(*grammar.WITH):
            escort = _read_escort(words, verb)
        elif not escort:
            words.take("alone", "without legions", "bez legionow")
        legions, cubes = escort or (grammar.NONE, ())
        move = grammar.Order(verb, amount=legions, card=card or _read_payment(words, verb), names=cubes)
        if legions.but and cities[1:]:
            hint = text("write a line for each city on the way")
            raise UnreadableOrder(text("it is not clear in which city legions are to stay"), hint=hint)
        return [replace(move, city=city, origin="" if at else origin) for at, city in enumerate(cities)]

    def legions(self, view: View, order: grammar.Order) -> int:
        """Return how many legions an order takes along."""
        grammar.check_here(view, order.origin)
        room = max(box.ESCORT - len(order.names), 0)
        free = max(view.legions_in(view.here) - order.amount.but, 0)
        return order.amount.of(min(checks.most_escort(view, view.here, order.city), room, free))

    def spell(self, view: View, move: M) -> str:
        return self._spelled(asdict(move), grammar.as_amount(move.legions), getattr(move, "cubes", ()))

    def spell_order(self, order: grammar.Order) -> str:
        return self._spelled(asdict(order), order.amount, order.names)

    def _spelled(self, values: dict[str, Any], legions: grammar.Amount, cubes: tuple[str, ...]) -> str:
        escort = [
            "" if legions == grammar.NONE else grammar.spell_amount(legions),
            grammar.spell_cubes(cubes),
        ]
        return self.forms[0].pattern.spell(values | {"escort": ", ".join(filter(None, escort))})

    @abstractmethod
    def check_way(self, state: State, move: M) -> None:
        """Refuse a move that cannot be made this way, whoever goes along."""

    def escorts(self, state: State) -> list[tuple[int, tuple[str, ...]]]:
        """List each number of legions, the most first, with each set of cubes that could go along."""
        followers = state.cubes_in(state.here) if state.pawn.role == box.REGINA else ()
        return [
            (legions, cubes)
            for legions in range(min(box.ESCORT, state.legions_in(state.here)), -1, -1)
            for size in range(box.ESCORT - legions + 1)
            for cubes in dict.fromkeys(combinations(followers, size))
        ]

    def check(self, state: State, step: Step, move: M) -> None:
        if move.city == state.here:
            why = text("you are in {city} already", city=move.city)
            raise self.refusal(why, text("name another city"))
        self.check_way(state, move)
        checks.check_escort(state, state.here, move.city, move.legions, self.rule)
        if not isinstance(move, act.Travel) and move.cubes:
            _check_cubes(state, move)

    def carry_out(self, game: Playing, move: M) -> None:
        state, card, cubes = game.state, getattr(move, "card", ""), getattr(move, "cubes", ())
        pieces.discard(state, state.pawn.seat, card)
        origin = pieces.move_pawn(game, state.pawn.role, move.city, move.legions, cubes)
        way = {"origin": origin, "city": move.city, "legions": move.legions, "cubes": list(cubes)}
        game.tell(self.forms[0].verb, **way, card=card)


def _check_cubes(state: State, move: act.March | act.Sail) -> None:
    checks.check_role(state, box.REGINA)
    checks.check_law(state, move.city, len(move.cubes))
    if move.legions + len(move.cubes) > box.ESCORT:
        why = text("at most 3 legions and barbarians go with her in all")
        raise IllegalOrder(why, rule=box.REGINA, hint=text("take fewer"))
    for tribe in move.cubes:
        most = min(
            state.cubes_in(state.here).count(tribe), box.MOST_CUBES - state.cubes_in(move.city).count(tribe)
        )
        if move.cubes.count(tribe) > most:
            why = text(
                "{tribe} that can go to {city}: at most {n}", tribe=tribe_name(tribe), city=move.city, n=most
            )
            raise IllegalOrder(
                why, rule=box.REGINA, hint=text("they must be here, and no city holds 4 of a tribe")
            )


class Marching(_Moving[act.March]):
    rule = MARCH
    heading = text("March; take fewer legions or none if you like:")
    pattern = f"(march|move|go|marsz|idz|maszeruj) {_WAY}"
    example = "march to Ravenna with 2 legions"

    def meant(self, view: View, order: grammar.Order) -> act.March:
        return act.March(order.city, self.legions(view, order), order.names)

    def options(self, state: State, step: Step) -> Iterable[act.March]:
        return (
            act.March(city, *escort) for city in box.NEIGHBOURS[state.here] for escort in self.escorts(state)
        )

    def check_way(self, state: State, move: act.March) -> None:
        why = text("no line joins {city} to {other}", city=state.here, other=move.city)
        checks.check_listed(move.city, box.NEIGHBOURS[state.here], why, MARCH)


class Sailing(_Moving[act.Sail]):
    rule, is_routine = SAIL, True
    heading = text("Sail; any card of one of the port's colours will do, and any smaller escort:")
    pattern = f"(sail|zegluga|plyn) {_WAY}"
    example = "sail to Tyras with legions using white Narbo"

    def meant(self, view: View, order: grammar.Order) -> act.Sail:
        legions = self.legions(view, order)
        if view.pawn.role == box.CLASSIS and not order.card:
            return act.Sail(order.city, "", legions, order.names)
        for city in (view.here, order.city):
            checks.check_port(city, SAIL)
        if not (card := grammar.card_paid(view, order.card, grammar.cards_for_port(view, order.city))):
            why = text("you hold no card of a colour of {city}", city=order.city)
            raise self.refusal(why, colours_of(order.city))
        return act.Sail(order.city, card, legions, order.names)

    def options(self, state: State, step: Step) -> Iterator[act.Sail]:
        free, cards = [""] if state.pawn.role == box.CLASSIS else [], state.cards_of(state.pawn.seat)
        for city in box.PORTS if state.here in box.PORTS else ():
            fares = free + [card for card in cards if box.COLOUR[card] in box.COLOURS[city]]
            yield from (act.Sail(city, card, *escort) for card in fares for escort in self.escorts(state))

    def check_way(self, state: State, move: act.Sail) -> None:
        for city in (state.here, move.city):
            checks.check_port(city, SAIL)
        if move.card or state.pawn.role != box.CLASSIS:
            checks.check_city_card(state, state.pawn.seat, move.card, SAIL)
            checks.check_colour(move.card, move.city, SAIL)


class Travelling(_Moving[act.Travel]):
    rule, is_routine = box.FABRUM, True
    heading = text("Travel to or from a fort; any city card will do, and any smaller escort:")
    pattern = f"(travel|podroz) {_WAY}"
    example = "travel to Roma with legions using white Narbo"

    def meant(self, view: View, order: grammar.Order) -> act.Travel:
        legions = self.legions(view, order)
        checks.check_role(view, box.FABRUM)
        return act.Travel(order.city, grammar.card_paid(view, order.card, view.cards_of(view.me)), legions)

    def options(self, state: State, step: Step) -> Iterator[act.Travel]:
        if state.pawn.role == box.FABRUM:
            ends = box.CITIES if state.here in state.forts else state.forts
            for city, card, escort in product(ends, state.cards_of(state.pawn.seat), self.escorts(state)):
                yield act.Travel(city, card, escort[0])

    def check_way(self, state: State, move: act.Travel) -> None:
        checks.check_role(state, box.FABRUM)
        checks.check_city_card(state, state.pawn.seat, move.card, box.FABRUM)
        if state.here not in state.forts and move.city not in state.forts:
            why = text("neither {city} nor {other} has a fort", city=state.here, other=move.city)
            raise IllegalOrder(why, rule=box.FABRUM, hint=text("one end of the journey needs one"))
