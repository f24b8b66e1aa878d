"""Random play that seeks out every kind of event, to compare other worlds there."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any

from pbem.testing.random_play import MAX_ACTIONS, random_action
from pbem.testing.worlds import Move, Pair, World, Worlds, field_names

#: Short games are played again, up to so many times, until so many actions have been taken.
_GAMES, _ACTIONS = 4, 200
#: Worlds are compared the first few times that an event occurs, and at one other action in so many.
_FIRST_TIMES, _OTHERS = 2, 25
#: How many untried actions are looked at for one decision.
_LOOKS = 10


def explore(worlds: Worlds) -> Iterator[Pair]:
    """The pairs of worlds met in one long game or a few short ones, those of the set-up first."""
    game, chance = worlds.game, worlds.chance
    met, tried, actions = Counter[Hashable](), set[str](), 0
    for _ in range(_GAMES):
        world = worlds.play(None)
        yield from worlds.pairs(None, world)
        while decisions := game.pending(world.state):
            actions += 1
            assert actions <= _ACTIONS + MAX_ACTIONS, "the game does not end"
            move, world = _next_move(worlds, world.state, chance.choice(decisions).seat, met, tried)
            shapes = _shapes(move, world)
            met.update(shapes)
            if any(met[shape] <= _FIRST_TIMES for shape in shapes) or chance.randrange(_OTHERS) == 0:
                yield from worlds.pairs(move, world)
        if actions >= _ACTIONS:
            return


def _next_move(
    worlds: Worlds, state: Any, seat: str, met: Counter[Hashable], tried: set[str]
) -> tuple[Move, World]:
    """A move that leads to an event not yet met, if one is found; else a random move."""
    game, view = worlds.game, worlds.game.view(state, seat)
    untried = {key: action for action in game.candidates(view) if (key := _key(action)) not in tried}
    for key in worlds.chance.sample(list(untried), min(len(untried), _LOOKS)):
        if game.allows(view, untried[key]):
            tried.add(key)
            move = Move(state, seat, untried[key])
            world = worlds.play(move)
            if any(shape not in met for shape in _shapes(move, world)):
                return move, world
    move = Move(state, seat, random_action(game, view, worlds.chance))
    return move, worlds.play(move)


def _key(action: Any) -> str:
    """An action's class and first field, which is commonly the card or the piece."""
    return repr([type(action), *(getattr(action, name) for name in field_names(action)[:1])])


def _shapes(move: Move, world: World) -> set[Hashable]:
    """The move's class and its events, without their values. They only steer the search."""
    return {
        (move.seat, type(move.action)),
        *((event.kind, tuple(event.args), tuple(event.secrets), event.audience) for event in world.events),
    }
