"""Legal orders chosen at random: for tests, and for a seat whose bot has failed."""

from random import Random
from typing import Any

from pbem.engine.dice import imaginary_dice
from pbem.engine.game import AnyGame
from pbem.orders.vocabulary import Rulebook


def random_action(game: AnyGame, view: Any, chance: Random) -> Any:
    """Pick a legal action. Each kind is as likely as the next, so that a lone `done` is reached."""
    kinds: dict[type, list[Any]] = {}
    for action in game.candidates(view):
        kinds.setdefault(type(action), []).append(action)
    for actions in chance.sample(list(kinds.values()), len(kinds)):
        for action in chance.sample(actions, len(actions)):
            if game.allows(view, action):
                return action
    raise AssertionError(f"a decision has no legal action: {view}")


def random_answer(book: Rulebook, seat: str, view: Any, chance: Random) -> list[str]:
    """List lines that answer the seat's open decision at random."""
    game, dice, lines = book.game, imaginary_dice(), []
    state = game.imagine(view, imaginary_dice())
    asked = [decision for decision in game.pending(state) if decision.seat == seat]
    while asked and asked[0] in game.pending(state) and game.forced(view) is None:
        action = random_action(game, view, chance)
        lines.append(book.vocabulary.spell(view, action))
        if any(event.reveals for event in game.apply(state, seat, action, dice)) or dice.drawn:
            break
        view = game.view(state, seat)
    return lines or ["continue"]
