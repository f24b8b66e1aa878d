"""Dice and draws. The method is specified in docs/formats.md."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")

_LABEL = b"pbem/1 draw\x00"
_RANGE = 2**64


class Dice(ABC):
    """The only source of chance that rules and bots get."""

    @abstractmethod
    def pick(self, choices: Sequence[T]) -> T:
        """Return one of `choices`, each as likely as the next."""

    def roll(self) -> int:
        return self.pick(range(1, 7))

    def draw(self, pile: list[T]) -> T:
        """Take one at random out of `pile`."""
        drawn = self.pick(pile)
        pile.remove(drawn)
        return drawn


class SeededDice(Dice):
    """Draw n depends only on the seed, n and the number of take-backs."""

    def __init__(self, seed: bytes, drawn: int = 0, take_backs: int = 0) -> None:
        self._seed = seed
        self._take_backs = take_backs
        self.drawn = drawn

    def pick(self, choices: Sequence[T]) -> T:
        size = len(choices)
        # Numbers past the last whole multiple of `size` would favour the first choices.
        fair = _RANGE - _RANGE % size
        number = next(number for attempt in count() if (number := self._number(attempt)) < fair)
        self.drawn += 1
        return choices[number % size]

    def _number(self, attempt: int) -> int:
        message = b"".join(part.to_bytes(8, "big") for part in (self._take_backs, self.drawn, attempt))
        return int.from_bytes(hmac.digest(self._seed, _LABEL + message, "sha256")[:8], "big")


def imaginary_dice() -> SeededDice:
    """Return dice for an imagined state. Nothing real may depend on them."""
    return SeededDice(b"imagined")


class ListedDice(Dice):
    """Results given in advance, for tests and for replaying a game from its record."""

    def __init__(self, results: Iterable[Any] = ()) -> None:
        self.results = list(results)

    def pick(self, choices: Sequence[T]) -> T:
        if not self.results:
            raise LookupError(f"no result is listed for a draw from {list(choices)}")
        return choices[choices.index(self.results.pop(0))]
