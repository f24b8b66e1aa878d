"""Seeded random play, by actions and by typed lines."""

from collections.abc import Iterator
from random import Random
from typing import Any

from pbem.engine.dice import SeededDice
from pbem.engine.game import AnyGame
from pbem.orders.at_random import random_action, random_answer

__all__ = ["MAX_ACTIONS", "dice_for", "random_action", "random_answer", "random_game"]

MAX_ACTIONS = 20_000


def dice_for(seed: int) -> SeededDice:
    return SeededDice(str(seed).encode())


def random_game(game: AnyGame, seed: int) -> Iterator[tuple[Any, str, Any, SeededDice]]:
    """Play a game to its end, and yield the state before each action, with seat, action and dice."""
    dice, chance = dice_for(seed), Random(seed)
    state, _ = game.set_up(dice)
    for _ in range(MAX_ACTIONS):
        decisions = game.pending(state)
        if not decisions:
            return
        seat = chance.choice(decisions).seat
        action = random_action(game, game.view(state, seat), chance)
        yield state, seat, action, dice
        game.apply(state, seat, action, dice)
    raise AssertionError(f"the game has not ended after {MAX_ACTIONS} actions")
