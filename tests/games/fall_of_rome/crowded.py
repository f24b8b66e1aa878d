"""Positions with full hands and most pieces on the board, for playing each event card."""

from pbem.games.fall_of_rome.actions import Play
from pbem.games.fall_of_rome.components import CARDS, CITIES, COLOURS, EVENTS, HAND_LIMIT, ROLES
from tests.games.fall_of_rome.positions import position

EVENT_CARDS = EVENTS


def plays(action, card):
    return isinstance(action, Play) and action.event == card


def needs_target(state):
    return not state.result and state.step.kind == "targets"


def crowded(card, chance):
    """A rulebook, and a state in which one of three players holds the card."""
    cities = chance.sample(sorted(CITIES), 14)
    cards = chance.sample(CARDS, 3 * HAND_LIMIT + 4)
    hands = [[cards.pop() for _ in range(HAND_LIMIT)] for _ in range(3)]
    chance.choice(hands)[0] = card
    first, *others = zip(chance.sample(ROLES, 3), chance.choices(cities[:3], k=3), hands, strict=True)
    cubes = {city: " ".join([chance.choice(COLOURS[city])] * 3) for city in cities[:4]}
    cubes |= {city: " ".join(COLOURS[city]) for city in cities[4:]}
    game = position(
        *first,
        others=others,
        cubes=cubes,
        legions=dict.fromkeys(cities[:5], 3),
        forts=cities[2 : chance.randint(7, 8)],
        discards=cards,
        lone_frank=False,
    )
    return game.session.book, game.state
