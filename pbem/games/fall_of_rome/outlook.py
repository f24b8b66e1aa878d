"""What anybody could work out from the board and the discards."""

from pbem.games.fall_of_rome.components import CITIES, COLOUR, MOST_CUBES, REVOLT, TRIBES
from pbem.games.fall_of_rome.rules.invasions import invaded_city
from pbem.games.fall_of_rome.state import State

#: The usefulness of a card beyond those that an alliance takes.
SURPLUS = 0.1


def coming(state: State, count: int) -> dict[str, float]:
    """Return each barbarian card's chance of being among the next so many, as the public can tell."""
    chances: dict[str, float] = {}
    for cards in (*(layer.cards for layer in state.layers), state.barbarian_discards):
        if count > 0 and cards:
            chances |= dict.fromkeys(cards, min(count / len(cards), 1))
        count -= len(cards)
    return chances


def invasions_to_come(state: State) -> int:
    """Return this turn's invasions that are left; or, once those are over, the next turn's."""
    is_over = state.turn.invaded and not state.invasions_left
    return state.invasion_rate if is_over else state.invasions_left


def would_fall(state: State, city: str, tribe: str) -> bool:
    """Say whether one more cube there would bring decline."""
    is_full = state.cubes_in(city).count(tribe) == MOST_CUBES
    return state.is_barred(city) or (is_full and not state.legions_in(city))


def at_risk(state: State) -> list[str]:
    """Undefended cities that hold three of a tribe."""
    return [city for city in CITIES if any(would_fall(state, city, tribe) for tribe in state.cubes_in(city))]


def in_danger(state: State) -> list[str]:
    """Cities that one card of the coming invasions could sack, or Roma if it could cost decline there."""
    if not (state.caput_mundi or at_risk(state)):
        return []
    cards = coming(state, invasions_to_come(state))
    hit = {city for card in cards if would_fall(state, city := invaded_city(state, card), COLOUR[card])}
    return [city for city in CITIES if city in hit]


def revolt_chance(state: State, cards: int = 2) -> float:
    """Return the chance of at least one revolt in the next so many player cards."""
    if state.on_top == REVOLT:
        return 1
    left, calm = cards - bool(state.on_top), 1.0
    for pile in state.piles:
        drawn = min(left, pile.size)
        calm *= 1 - pile.revolt * drawn / pile.size
        left -= drawn
    return 1 - calm


def usefulness(state: State, seat: str, card: str) -> float:
    """Rate a card: a revolt least, then an ally's card, then one of a colour far from an alliance."""
    if card not in COLOUR:
        return -1 if card == REVOLT else 2
    tribe = COLOUR[card]
    if tribe in state.allies:
        return 0
    held = {who: sum(COLOUR.get(other) == tribe for other in hand) for who, hand in state.hands.items()}
    mine, needed = held[seat] + (card not in state.hands[seat]), TRIBES[tribe].alliance
    if mine > needed:
        return SURPLUS
    to_come = sum(COLOUR[other] == tribe for other in state.city_cards)
    if sum(held.values()) + to_come < needed:
        return 0.05
    return mine / needed * (0.7 if mine < max(held.values()) else 1)


def least_useful(state: State, seat: str, cards: tuple[str, ...]) -> str:
    return min(cards, key=lambda card: usefulness(state, seat, card))


def most_dangerous(state: State, count: int) -> tuple[str, ...]:
    """Cubes to remove where the current player stands: always one of the most numerous, enemies first."""
    left, removed = list(state.cubes_in(state.here)), list[str]()
    for _ in range(count):
        removed.append(max(left, key=lambda tribe: (left.count(tribe), tribe not in state.allies)))
        left.remove(removed[-1])
    return tuple(sorted(removed))
