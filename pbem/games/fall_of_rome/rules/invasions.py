"""Revolts, Invasions, Defending a City and Sacking Cities: the board's own play."""

from pbem.games.fall_of_rome.components import CITY, COLOUR, MOST_CUBES, NEIGHBOURS, PATHS, ROMA
from pbem.games.fall_of_rome.rules import decks, pieces
from pbem.games.fall_of_rome.rules.endings import OVERRUN, SACK_OF_ROMA, GameOver, decline
from pbem.games.fall_of_rome.state import Playing, State, Trouble

REVOLT_CUBES = 3


def invaded_city(state: State, card: str) -> str:
    """Back along the path, the first city that holds the tribe or comes next after one that does."""
    path, tribe = PATHS[card], COLOUR[card]
    for at in range(len(path) - 1, 0, -1):
        if tribe in state.cubes_in(path[at]) or tribe in state.cubes_in(path[at - 1]):
            return path[at]
    return path[0]


def is_supported(state: State, city: str) -> bool:
    return city in state.forts or any(pawn.city == city for pawn in state.pawns)


def invade(game: Playing) -> None:
    card = decks.draw_barbarian(game)
    city = invaded_city(game.state, card)
    game.tell("invasion", card=card, city=city).reveals = True
    game.update_turn(last_invasion=(COLOUR[card], city))
    assail(game, city, COLOUR[card], 1)


def revolt(game: Playing) -> None:
    state = game.state
    state.revolts += 1
    card = decks.draw_barbarian(game, bottom=True)
    state.troubles += (Trouble(state.turn.number, state.turn.invaded, CITY[card], is_sack=False),)
    game.tell("revolt", card=card, number=state.revolts).reveals = True
    assail(game, CITY[card], COLOUR[card], REVOLT_CUBES)
    game.tell("intensify", cards=len(state.barbarian_discards))
    decks.intensify(state)


def assail(game: Playing, city: str, tribe: str, cubes: int) -> None:
    """Bring cubes to a city. They arrive singly, and those still due after a sack are dropped."""
    if any(_overflows(game, city, tribe) for _ in range(cubes)):
        sacked = [city]
        # The list grows as the chain does.
        for fallen in sacked:
            _sack(game, fallen, tribe)
            for other in NEIGHBOURS[fallen]:
                if other not in sacked and _overflows(game, other, tribe):
                    sacked.append(other)


def _overflows(game: Playing, city: str, tribe: str) -> bool:
    """Place the one cube that is due, or have it fought off. Return True if it would be the fourth."""
    state = game.state
    if state.is_barred(city):
        game.tell("gates", tribe=tribe)
        decline(game)
    elif legions := state.legions_in(city):
        supported = is_supported(state, city)
        pieces.add_legions(state, city, -1 if supported else -legions)
        game.tell("attack" if supported else "ambush", city=city, legions=legions - state.legions_in(city))
    elif state.cubes_in(city).count(tribe) == MOST_CUBES:
        return True
    elif state.supply[tribe]:
        pieces.add_cubes(state, city, tribe)
        game.tell("cube", city=city, tribe=tribe, now=state.cubes[city].count(tribe))
    else:
        game.tell("overrun", tribe=tribe)
        raise GameOver(OVERRUN)
    return False


def _sack(game: Playing, city: str, tribe: str) -> None:
    game.tell("sack", city=city, tribe=tribe, fort=city in game.state.forts)
    game.state.sacks += 1
    turn = game.state.turn
    game.state.troubles += (Trouble(turn.number, turn.invaded, city, is_sack=True),)
    if city == ROMA:
        raise GameOver(SACK_OF_ROMA)
    if city in game.state.forts:
        pieces.remove_fort(game.state, city)
    decline(game)
