"""End of the Game: all win or lose together."""

from pbem.api import Result
from pbem.games.fall_of_rome.components import LAST_DECLINE, TRIBES
from pbem.games.fall_of_rome.state import Playing, State

PEACE = "peace"
SACK_OF_ROMA, DECLINE, OVERRUN, EXHAUSTION, RESIGNATION = "sack", "decline", "cubes", "cards", "resignation"


class GameOver(Exception):
    """The game ends at once, in the middle of whatever was being resolved."""

    def __init__(self, by: str) -> None:
        self.by = by


def threats(state: State) -> list[str]:
    """List the tribes that are not allied and have a cube on the board."""
    return [
        name
        for name, tribe in TRIBES.items()
        if name not in state.allies and state.supply[name] < tribe.cubes
    ]


def check_victory(state: State) -> None:
    if not threats(state):
        raise GameOver(PEACE)


def decline(game: Playing) -> None:
    game.state.decline += 1
    game.tell("decline", to=game.state.decline)
    if game.state.decline == LAST_DECLINE:
        raise GameOver(DECLINE)


def end_game(game: Playing, by: str) -> None:
    game.state.result = Result(sorted(game.state.seats) if by == PEACE else [], by)
    game.tell("end", by=by)
