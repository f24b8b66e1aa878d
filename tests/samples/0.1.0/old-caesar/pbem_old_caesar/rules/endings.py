"""The end of the game."""

from msgspec.structs import replace

from pbem.engine.game import Result
from pbem_old_caesar.components import POMPEY
from pbem_old_caesar.state import Play, Position


def end_game(play: Play, winner: str, by: str) -> None:
    """`by` is `markers`, `no placement` or `resignation`. Auto-Brutus has no seat, so his win lists none."""
    state = play.state
    state.result = Result([] if state.is_brutus(winner) else [winner], by)
    state.turn = replace(state.turn, bonuses=())
    play.tell("end", side=winner, by=by)


def victor(position: Position) -> str:
    """The side that has won; empty while the game goes on."""
    return (*position.result.winners, POMPEY)[0] if position.result else ""
