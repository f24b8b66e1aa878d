"""Conditions that several actions and events share."""

from collections.abc import Sequence

from pbem.api import IllegalOrder, Text, text
from pbem.games.fall_of_rome.actions import Plot
from pbem.games.fall_of_rome.components import CITIES, CITY, COLOUR, COLOURS, ESCORT, FORTS, LEGIONS
from pbem.games.fall_of_rome.names import card_name, card_names, colours_of
from pbem.games.fall_of_rome.state import PendingEvent, State

CAPUT_MUNDI = "§ Roma Caput Mundi"


def check_held(state: State, seat: str, card: str, rule: str) -> None:
    if card not in (hand := state.hands[seat]):
        hint = text("you hold {cards}", cards=card_names(hand)) if hand else text("you hold no card")
        raise IllegalOrder(text("{card} is not in your hand", card=card_name(card)), rule=rule, hint=hint)


def check_city_card(state: State, seat: str, card: str, rule: str) -> None:
    if card not in CITY:
        raise IllegalOrder(text("this takes a city card"), rule=rule, hint=text("name one from your hand"))
    check_held(state, seat, card, rule)


def check_colour(card: str, city: str, rule: str) -> None:
    if COLOUR[card] not in COLOURS[city]:
        raise IllegalOrder(
            text("{card} is not of a colour of {city}", card=card_name(card), city=city),
            rule=rule,
            hint=colours_of(city),
        )


def check_role(state: State, role: str) -> None:
    if state.pawn.role != role:
        hint = text("this is the turn of the {role}", role=state.pawn.role)
        raise IllegalOrder(text("only the {role} can do that", role=role), rule=role, hint=hint)


def check_law(state: State, city: str, pieces: int) -> None:
    if pieces and state.is_barred(city):
        why = text("no legion or barbarian may stand in Roma")
        raise IllegalOrder(why, rule=CAPUT_MUNDI, hint=text("a pawn may enter alone"))


def check_escort(state: State, origin: str, city: str, legions: int, rule: str) -> None:
    check_law(state, city, legions)
    if legions > (most := min(ESCORT, state.legions_in(origin))):
        raise IllegalOrder(
            text("legions that can go from {city}: at most {n}", city=origin, n=most),
            rule=rule,
            hint=text("write 'with legions' to take as many as can go"),
        )


def check_levy(state: State, city: str, legions: int, most: int, rule: str, promised: int = 0) -> None:
    """Refuse legions that cannot be placed. `promised` legions of the supply are spoken for."""
    check_law(state, city, legions)
    if not (left := state.supply[LEGIONS] - promised):
        raise IllegalOrder(text("the supply has no legion"), rule=rule, hint=text("use those on the board"))
    if not 0 < legions <= min(most, left):
        raise IllegalOrder(
            text("legions that can be placed: 1 to {n}", n=min(most, left)),
            rule=rule,
            hint=text("leave out the number to place them all"),
        )


def check_site(state: State, city: str, origin: str, rule: str) -> None:
    if city in state.forts:
        why = text("{city} has a fort already", city=city)
        raise IllegalOrder(why, rule=rule, hint=text("a city holds only one"))
    if origin and state.supply[FORTS]:
        why = text("a fort is moved only when the supply has none")
        raise IllegalOrder(why, rule=rule, hint=text("leave out 'from {city}'", city=origin))
    if origin not in origins(state):
        hint = text("add 'from' and one of {cities}", cities=list(state.forts))
        raise IllegalOrder(text("all forts are out, so one must be moved"), rule=rule, hint=hint)


def check_not_refused(state: State, proposal: Plot | PendingEvent) -> None:
    """Refuse what another player has just refused, even with its targets in another order."""
    if any(_gist(proposal) == _gist(old) for old in state.turn.refused):
        hint = text("propose something else, or ask again after an action, a draw, an invasion or 'wait'")
        raise IllegalOrder(text("that has just been refused"), hint=hint)


def _gist(proposal: Plot | PendingEvent) -> object:
    return (proposal.play, {*proposal.targets}) if isinstance(proposal, PendingEvent) else proposal


def hint_if_awaited(state: State, event: str, otherwise: Text) -> Text:
    """Add to a hint that a line is checked as if the holder of an event did not play it."""
    if state.holder(event) in ("", state.pawn.seat):
        return otherwise
    return text(
        "{hint}; if you count on another player's {event}, start the line with 'try'",
        hint=otherwise,
        event=event,
    )


def origins(state: State) -> tuple[str, ...]:
    """Return where a new fort may come from; blank is the supply."""
    return ("",) if state.supply[FORTS] else state.forts


def most_escort(state: State, origin: str, city: str) -> int:
    return 0 if state.is_barred(city) else min(ESCORT, state.legions_in(origin))


def check_fort(state: State, city: str, rule: str) -> None:
    if city not in state.forts:
        hint = (
            text("forts stand in {cities}", cities=list(state.forts))
            if state.forts
            else text("build one first")
        )
        raise IllegalOrder(text("{city} has no fort", city=city), rule=rule, hint=hint)


def check_port(city: str, rule: str) -> None:
    if not CITIES[city].port:
        raise IllegalOrder(
            text("{city} is not a port", city=city), rule=rule, hint=text("ports have an anchor on the map")
        )


def check_listed(choice: str, choices: Sequence[str], why: Text, rule: str) -> None:
    if choice not in choices:
        raise IllegalOrder(why, rule=rule, hint=text("choose from {choices}", choices=list(choices)))


def check_placed(legions: int, most: int, rule: str) -> None:
    if legions > most:
        why = text("legions that can be placed: 0 to {n}", n=most)
        raise IllegalOrder(why, rule=rule, hint=text("leave out the number to place them all"))
