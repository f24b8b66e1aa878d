"""What orders ahead, and the players' alliances, need: cities and cards."""

from collections.abc import Collection, Iterable

from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import CITY, CLASSIS, COLOUR, COLOURS, EVENTS, TRIBES
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.orders.lines import CARD_VERBS, TURN_VERBS
from pbem.games.fall_of_rome.view import View


def cities_of(view: View, orders: Iterable[Order]) -> set[str]:
    """Return the cities in which the seat's pawns stand, and those that these actions name."""
    named = {city for order in orders if order.verb in TURN_VERBS for city in (order.city, order.origin)}
    return (named | {pawn.city for pawn in view.pawns if pawn.seat == view.me}) - {""}


def could_spend(view: View, order: Order, card: str, cities: Collection[str]) -> bool:
    """Say whether an order names a card, or could pay with it in one of these cities."""
    if order.verb not in (*TURN_VERBS, *CARD_VERBS):
        return False
    if order.verb == "play":
        return card == order.subject or any(card in aim.card for aim in order.aims)
    if order.card or order.cards:
        return card in order.card + sum(order.cards, ())
    if card not in COLOUR:
        return False
    is_admiral = any(pawn.seat == view.me and pawn.role == CLASSIS for pawn in view.pawns)
    is_of_a_city = any(COLOUR[card] in COLOURS[city] for city in cities)
    return {
        "forge": COLOUR[card] == order.subject,
        "enlist": COLOUR[card] == order.subject,
        "sail": COLOUR[card] in COLOURS.get(order.city, ()) and (view.is_solo or not is_admiral),
        "travel": True,
        "fortify": CITY[card] in cities,
        "recruit": is_admiral and is_of_a_city and not order.tentative,
        "buy": is_of_a_city,
    }.get(order.verb, False)


def is_ordered(view: View, orders: Collection[Order], card: str) -> bool:
    """Say whether one of the seat's orders ahead may need a card."""
    cities = cities_of(view, orders)
    return any(could_spend(view, order, card, cities) for order in orders)


def _counts(view: View, card: str) -> tuple[int, int, int] | None:
    """Return how many of a card's colour the seat has with it, a partner at most, and an alliance takes."""
    tribe = COLOUR.get(card)
    if tribe is None or tribe in view.allies:
        return None
    theirs = max((len(view.cards_of(other, tribe)) for other in view.hands if other != view.me), default=0)
    return len({*view.cards_of(view.me, tribe), card}), theirs, TRIBES[tribe].alliance


def completes_own_set(view: View, card: str) -> bool:
    """Say whether the seat has just the cards for an alliance, and this is one of them."""
    counts = _counts(view, card)
    return counts is not None and counts[0] == counts[2]


def _completes_a_partners_set(view: View, card: str) -> bool:
    """Say whether a partner lacks one card of its colour, and this is the seat's only one or the nearest."""
    if not (counts := _counts(view, card)):
        return False
    mine, theirs, needed = counts
    is_at_hand = any(pawn.city == CITY[card] for pawn in view.pawns)
    return mine < needed == theirs + 1 and (mine == 1 or is_at_hand)


def is_needed(view: View, orders: Collection[Order], card: str) -> bool:
    """Say whether a card is too precious to give up without asking its player."""
    is_for_an_alliance = completes_own_set(view, card) or _completes_a_partners_set(view, card)
    return card in EVENTS or is_for_an_alliance or is_ordered(view, orders, card)


def usefulness_to_all(view: View, card: str) -> float:
    """Rate a card as `outlook.usefulness` does, but higher if a partner is collecting its colour."""
    own = outlook.usefulness(view, view.me, card)
    mine, theirs, needed = _counts(view, card) or (0, 0, 1)
    is_collected = mine < theirs < needed and own > outlook.SURPLUS
    return max(own, 0.9 * (theirs + 1) / needed) if is_collected else own
