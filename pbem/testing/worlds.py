"""Pairs of worlds that a reader must not be able to tell apart.

The game's scrambler alone decides which worlds those are: two states are alike to a reader if the same
dice scramble them into the same state. No view and no event's audience has a say in it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from pbem.engine.dice import Dice
from pbem.engine.events import Event
from pbem.engine.game import AnyGame
from pbem.engine.plain import clone, plain
from pbem.games.scrambler import Scramble, Scrambler

T = TypeVar("T")

#: How often a secret is scrambled in search of a world where an action has the same public result.
_TRIES = 6
#: How many of an action's draws are changed, each by itself.
_REDRAWS = 24


class LoadedDice(Dice):
    """Gives the results in `wanted`, in order; where one is not on offer, a favoured or a random one."""

    def __init__(self, chance: Random, wanted: Sequence[Any] = (), favoured: Sequence[Any] = ()) -> None:
        self._chance, self._wanted, self._favoured = chance, wanted, favoured
        #: Each draw so far: what was on offer, and the result.
        self.draws: list[tuple[list[Any], Any]] = []

    def pick(self, choices: Sequence[T]) -> T:
        at = len(self.draws)
        offered = [each for each in (*self._wanted[at : at + 1], *self._favoured) if each in choices]
        result = choices[choices.index(offered[0])] if offered else self._chance.choice(choices)
        self.draws.append((list(choices), result))
        return result


class _FirstChoices(Dice):
    def pick(self, choices: Sequence[T]) -> T:
        return choices[0]


@dataclass
class World:
    """A state, with the events and the draws of the set-up or the action that led to it."""

    state: Any
    events: list[Event] = field(default_factory=list)
    draws: list[tuple[list[Any], Any]] = field(default_factory=list)

    @property
    def results(self) -> list[Any]:
        return [result for _, result in self.draws]


@dataclass
class Pair:
    reader: str | None
    #: What was changed to get the other world, in words.
    change: str
    real: World
    other: World


@dataclass
class Move:
    state: Any
    seat: str
    action: Any


class Worlds:
    """Plays one game's set-up and actions, and finds the other worlds that a reader could be in."""

    def __init__(self, game: AnyGame, scrambler: Scrambler, chance: Random) -> None:
        self.game, self.scrambler, self.chance = game, scrambler, chance
        self.readers = (*game.seats, None)

    def play(self, move: Move | None, results: Sequence[Any] = (), chance: Random | None = None) -> World:
        """Return the world after a move, or after the set-up for None.

        The move's own state is left as it is. `chance` makes the draws for which no result is given.
        """
        dice = LoadedDice(chance or self.chance, results, self.scrambler.favoured)
        if move is None:
            state, events = self.game.set_up(dice)
        else:
            state = clone(move.state, self.game.state_type)
            events = self.game.apply(state, move.seat, move.action, dice)
        return World(state, events, dice.draws)

    def scrambled(self, state: Any, reader: str | None) -> Any:
        """Return a copy of the state with all that the reader may not know dealt afresh."""
        other = self._scrambled(state, reader, self.scrambler.scrambles, LoadedDice(self.chance))
        assert self._known(other, reader) == self._known(state, reader), (
            "the scrambler's result must depend only on its dice and on what the reader knows"
        )
        return other

    def pairs(self, move: Move | None, real: World) -> Iterator[Pair]:
        """Other worlds after the move: by a scrambled result, another draw, or other secrets before it."""
        known = {reader: self._outcome(real, reader) for reader in self.readers}
        for reader in self.readers:
            if (state := self.scrambled(real.state, reader)) != real.state:
                yield Pair(reader, "its secrets scrambled", real, World(state, real.events))
        for other in self._redrawn(move, real):
            # A draw that leaves no trace in the state, such as a die that misses, is no secret.
            if other.state != real.state:
                for reader in self.readers:
                    if self._outcome(other, reader) == known[reader]:
                        yield Pair(reader, "another private draw", real, other)
        if move is None:
            return
        for reader in self.readers:
            for change, moves in self._other_moves(move, reader):
                # Two other worlds that end alike are as good a pair as one with the real world.
                outcomes, worlds = [known[reader]], [real]
                # They must roll alike where the real world did not roll at all.
                seed = self.chance.random()
                for other in (self.play(each, real.results, Random(seed)) for each in moves):
                    if (outcome := self._outcome(other, reader)) in outcomes:
                        yield Pair(reader, change, worlds[outcomes.index(outcome)], other)
                        break
                    outcomes.append(outcome)
                    worlds.append(other)

    def shown(self, world: World) -> list[Any]:
        """Return what the rules have just shown everybody, and the state keeps no public trace of."""
        return [
            plain(event.args.get(name))
            for event in world.events
            for name in self.scrambler.shown.get(event.kind, ())
        ]

    def _scrambled(self, state: Any, reader: str | None, scrambles: Sequence[Scramble], dice: Dice) -> Any:
        other = clone(state, self.game.state_type)
        for scramble in scrambles:
            scramble(other, reader, dice)
        return other

    def _known(self, state: Any, reader: str | None) -> Any:
        """The same for any two states that differ only in what the reader may not know."""
        return self._scrambled(state, reader, self.scrambler.scrambles, _FirstChoices())

    def _outcome(self, world: World, reader: str | None) -> Any:
        """Return all that the reader is entitled to learn from the set-up or the move."""
        # With more or fewer draws, the public dice of two worlds would no longer be the same ones.
        return len(world.draws), self.shown(world), self._known(world.state, reader)

    def _redrawn(self, move: Move | None, real: World) -> Iterator[World]:
        """Yield the same move with one draw changed, for each draw in turn."""
        for at in self.chance.sample(range(len(real.draws)), min(len(real.draws), _REDRAWS)):
            choices, result = real.draws[at]
            if others := [choice for choice in choices if choice != result]:
                results = real.results
                results[at] = self.chance.choice(others)
                yield self.play(move, results)

    def _other_moves(self, move: Move, reader: str | None) -> Iterator[tuple[str, Iterator[Move]]]:
        """Yield for each kind of secret, moves that differ from this one in that secret."""
        if reader != move.seat and type(move.action) in self.scrambler.secret_fields:
            actions = (each for each in self._lookalikes(move, move.state) if each != move.action)
            yield "another secret choice", (Move(move.state, move.seat, each) for each in actions)
        for number, scramble in enumerate(self.scrambler.scrambles, start=1):
            yield f"secret {number} scrambled beforehand", self._after_scrambling(move, reader, scramble)

    def _after_scrambling(self, move: Move, reader: str | None, scramble: Scramble) -> Iterator[Move]:
        # One kind at a time, since an action that shows one secret seldom shows the same in another world.
        for _ in range(_TRIES):
            dice = LoadedDice(self.chance)
            state = self._scrambled(move.state, reader, [scramble], dice)
            if state == move.state:
                if not dice.draws:
                    return
            elif self.game.allows(self.game.view(state, move.seat), move.action):
                yield Move(state, move.seat, move.action)
            elif reader != move.seat and (action := next(self._lookalikes(move, state), None)) is not None:
                yield Move(state, move.seat, action)

    def _lookalikes(self, move: Move, state: Any) -> Iterator[Any]:
        """Some actions, legal in this state, that differ from the move's in their secret fields at most."""
        kind = type(move.action)
        if not (secret := self.scrambler.secret_fields.get(kind)):
            return
        public = [name for name in field_names(move.action) if name not in secret]
        view = self.game.view(state, move.seat)
        alike = [
            action
            for action in self.game.candidates(view)
            if type(action) is kind and all(getattr(action, n) == getattr(move.action, n) for n in public)
        ]
        tried = self.chance.sample(alike, min(len(alike), 4 * _TRIES))
        yield from (action for action in tried if self.game.allows(view, action))


def field_names(action: Any) -> Sequence[str]:
    """Return the fields of a Struct or a dataclass; none for a plain value."""
    return tuple(getattr(action, "__struct_fields__", None) or getattr(action, "__dataclass_fields__", ()))
