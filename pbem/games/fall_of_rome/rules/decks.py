"""The three decks. A card is chosen only when it is drawn, from all that could lie there."""

from pbem.games.fall_of_rome.components import REVOLT
from pbem.games.fall_of_rome.rules.pieces import with_, without
from pbem.games.fall_of_rome.state import Layer, Pile, Playing, State

#: Outcomes on the way to a card.
NO_REVOLT, AN_EVENT = "no revolt", "an event"


def stack_piles(state: State) -> None:
    """Set-up: near-equal piles with a revolt in each, the smallest lowest."""
    size, larger = divmod(len(state.city_cards) + state.events_in_deck, state.revolt_cards)
    state.piles = tuple(Pile(size + 1 + (at < larger), True) for at in range(state.revolt_cards))


def deal(game: Playing) -> str:
    """Draw a city card or an event from the player deck."""
    state = game.state
    card = game.dice.pick(state.city_cards + (AN_EVENT,) * state.events_in_deck)
    if card == AN_EVENT:
        state.events_in_deck -= 1
        return draw_event(game)
    state.city_cards = without(state.city_cards, card)
    return card


def draw_event(game: Playing) -> str:
    event = game.dice.pick(game.state.unseen_events)
    game.state.unseen_events = without(game.state.unseen_events, event)
    return event


def draw_player_card(game: Playing) -> str:
    state = game.state
    if state.on_top:
        card, state.on_top = state.on_top, ""
        return card
    pile = state.piles[0]
    is_revolt = pile.revolt and game.dice.pick((REVOLT,) + (NO_REVOLT,) * (pile.size - 1)) == REVOLT
    left = Pile(pile.size - 1, pile.revolt and not is_revolt)
    state.piles = (left, *state.piles[1:]) if left.size else state.piles[1:]
    return REVOLT if is_revolt else deal(game)


def draw_barbarian(game: Playing, bottom: bool = False) -> str:
    """Draw a barbarian card, and discard it at once: nothing that resolves it looks at the discards."""
    state = game.state
    if not state.layers:
        intensify(state)
    at = len(state.layers) - 1 if bottom else 0
    layer = state.layers[at]
    loose = without(layer.cards, *layer.arranged)
    if loose and (bottom or not layer.arranged):
        card = game.dice.pick(loose)
    else:
        card = layer.arranged[-1 if bottom else 0]
    state.layers = (*state.layers[:at], *_less(layer, card), *state.layers[at + 1 :])
    state.barbarian_discards = with_(state.barbarian_discards, card)
    return card


def _less(layer: Layer, card: str) -> list[Layer]:
    left = Layer(without(layer.cards, card), tuple(other for other in layer.arranged if other != card))
    return [left] if left.cards else []


def intensify(state: State) -> None:
    state.layers, state.barbarian_discards = (Layer(state.barbarian_discards), *state.layers), ()


def foresee(game: Playing, count: int) -> tuple[str, ...]:
    """Look at the top cards. Their layers become one, as the public cannot tell how they are mixed."""
    state, seen, cards = game.state, list[str](), list[str]()
    if not state.layers:
        intensify(state)
    while state.layers and len(seen) < count:
        loose = list(state.layers[0].cards)
        cards += loose
        seen += [game.dice.draw(loose) for _ in range(min(len(loose), count - len(seen)))]
        state.layers = state.layers[1:]
    state.layers = (Layer(with_(cards), tuple(seen)), *state.layers)
    return tuple(seen)


def arrange(state: State, cards: tuple[str, ...], removed: str) -> None:
    kept = tuple(card for card in state.layers[0].cards if card != removed)
    state.layers = (Layer(kept, cards), *state.layers[1:]) if kept else state.layers[1:]
    state.banished = removed
