"""Play that seeks out every kind of event, to compare other worlds there."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import chain
from typing import Any

from pbem.games.title import Bot
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.vocabulary import Rulebook
from pbem.testing.random_play import MAX_ACTIONS, random_action
from pbem.testing.worlds import LoadedDice, Move, Pair, World, Worlds, field_names

#: Random games are played, up to so many, until so many actions have been taken. One game can end before a
#: rare event has come up.
_GAMES, _ACTIONS = 4, 1500
_BOTS_ACTIONS = 200
#: Worlds are compared the first few times that an event occurs, and at one other action in so many.
_FIRST_TIMES, _OTHERS = 2, 25
#: How many untried actions are looked at for one decision.
_LOOKS = 10


def explore(worlds: Worlds, book: Rulebook, bot: Bot) -> Iterator[Pair]:
    """Yield the pairs of worlds met in random play, and then in the bots' play, which has more battles."""
    met = Counter[Hashable]()
    for move, world in chain(_random_moves(worlds, met), _bots_moves(worlds, book, bot, met)):
        shapes = _shapes(worlds, move, world) if move else set()
        met.update(shapes)
        is_rare = any(met[shape] <= _FIRST_TIMES for shape in shapes)
        if move is None or is_rare or worlds.chance.randrange(_OTHERS) == 0:
            yield from worlds.pairs(move, world)


def _random_moves(worlds: Worlds, met: Counter[Hashable]) -> Iterator[tuple[Move | None, World]]:
    """Yield the set-up (None) and each move of a few games, with the world after it."""
    game, tried, actions = worlds.game, set[str](), 0
    for _ in range(_GAMES):
        world = worlds.play(None)
        yield None, world
        while decisions := game.pending(world.state):
            actions += 1
            assert actions <= _ACTIONS + MAX_ACTIONS, "the game does not end"
            state, seat = world.state, worlds.chance.choice(decisions).seat
            if novel := _novel_move(worlds, state, seat, met, tried):
                move, world = novel
            else:
                move = Move(state, seat, random_action(game, game.view(state, seat), worlds.chance))
                world = worlds.play(move)
            yield move, world
        if actions >= _ACTIONS:
            return


def _bots_moves(
    worlds: Worlds, book: Rulebook, bot: Bot, met: Counter[Hashable]
) -> Iterator[tuple[Move, World]]:
    """Yield each move of the first part of a game between bots, and any novel move that they pass by."""
    dice = LoadedDice(worlds.chance, favoured=worlds.scrambler.favoured)
    session, bots_dice = Session.begin(book, dice), LoadedDice(worlds.chance)
    while session.questions and len(session.actions) < _BOTS_ACTIONS:
        for seat in [question.seat for question in session.questions]:
            lines = bot(book, session.view(seat), session.stored[seat], bots_dice, "plans")
            review = session.review(seat, split_lines("\n".join(lines)))
            assert review.answers and not review.errors, f"the bot's orders are refused: {lines}"
            session.file(review.filing)
        session.play_on()
    # The session took many actions at a time, so they are played again one by one.
    results = [result for _, result in dice.draws]
    world, tried = worlds.play(None, results), set[str]()
    for seat, action in session.actions:
        if novel := _novel_move(worlds, world.state, seat, met, tried):
            yield novel
        results = results[len(world.draws) :]
        move = Move(world.state, seat, action)
        world = worlds.play(move, results)
        yield move, world


def _novel_move(
    worlds: Worlds, state: Any, seat: str, met: Counter[Hashable], tried: set[str]
) -> tuple[Move, World] | None:
    """A move that leads to an event not yet met, if a short search of the untried actions finds one."""
    game, view = worlds.game, worlds.game.view(state, seat)
    untried = {key: action for action in game.candidates(view) if (key := _key(action)) not in tried}
    for key in worlds.chance.sample(list(untried), min(len(untried), _LOOKS)):
        if game.allows(view, untried[key]):
            tried.add(key)
            move = Move(state, seat, untried[key])
            world = worlds.play(move)
            if any(shape not in met for shape in _shapes(worlds, move, world)):
                return move, world
    return None


def _key(action: Any) -> str:
    """Return an action's class and first field, which is commonly the card or the piece."""
    return repr([type(action), *(getattr(action, name) for name in field_names(action)[:1])])


def _shapes(worlds: Worlds, move: Move, world: World) -> set[Hashable]:
    """Return the move's class, its events without their values, and what it showed, to steer the search."""
    shapes: set[Hashable] = {
        (move.seat, type(move.action)),
        *((event.kind, tuple(event.args), tuple(event.secrets), event.audience) for event in world.events),
    }
    return shapes.union(map(repr, worlds.shown(world)))
