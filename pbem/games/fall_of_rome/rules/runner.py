"""The registry of Fall of Rome's steps."""

from collections.abc import Sequence
from typing import Any

from pbem.api import StepRunner
from pbem.games.fall_of_rome.actions import Action
from pbem.games.fall_of_rome.rules.endings import GameOver, end_game
from pbem.games.fall_of_rome.state import Playing, Step


class _Runner(StepRunner[Playing, Step, Any]):
    def deciding(self, step: Step) -> Sequence[str]:
        return step.deciding


RUNNER = _Runner()


def carry_out(game: Playing, seat: str, action: Action) -> None:
    """Apply an action, and play on to the next decision or the end of the game."""
    game.seat = seat
    try:
        RUNNER.carry_out(game, action)
        RUNNER.run(game)
    except GameOver as ending:
        end_game(game, ending.by)
