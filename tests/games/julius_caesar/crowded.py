"""Positions with every block on the map, in large stacks that face each other, for playing each god."""

from pbem.games.julius_caesar.actions import PlayCard
from pbem.games.julius_caesar.components import CARDS, CITIES, LABELS, ROADS, SIDES
from tests.games.julius_caesar.positions import position

EVENT_CARDS = tuple(name for name, card in CARDS.items() if card.is_event)


def plays(action, card):
    return action == PlayCard(card)


def needs_target(state):
    """Jupiter and Vulcan are aimed at a wait of their own."""
    return False


def crowded(card, chance):
    """A rulebook, and a state in which one side holds the card and the other has played a command card."""
    cities = [chance.choice([name for name, city in CITIES.items() if city.port and len(ROADS[name]) > 2])]
    while len(cities) < 8 or sum(bool(CITIES[city].port) for city in cities) < 2:
        cities += {chance.choice(list(ROADS[chance.choice(cities)]))} - {*cities}
    cities.sort(key=lambda city: not CITIES[city].port)
    armies = {side: {city: [] for city in cities[at::2]} for at, side in enumerate(SIDES)}
    for name, label in LABELS.items():
        if not label.third_leader:
            places = [city for city in armies[label.side] if CITIES[city].port or not label.is_navis]
            strength = chance.randint(1, label.steps) * label.per_step
            armies[label.side][chance.choice(places)].append(f"{name}:{strength}")
    hands = chance.sample([[card], ["2/2"]], 2)
    board = position(*armies.values(), cards=None, hands=hands, turn=2, played=[("3/1", "3/2")])
    book = board.session.book
    book.game.apply(board.state, SIDES[hands.index(["2/2"])], PlayCard("2/2"), board.session.dice)
    return book, board.state
