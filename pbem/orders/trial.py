"""Orders are tried on an imagined state before any is carried out."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from pbem.engine.dice import imaginary_dice
from pbem.engine.errors import BadOrder, IllegalOrder
from pbem.engine.plain import decoded
from pbem.engine.text import text
from pbem.orders.stored import Ahead, order_of, statement_of
from pbem.orders.vocabulary import Rulebook


class Trial(Struct, frozen=True):
    orders: list[Ahead]
    #: Each with the line that it comes from.
    actions: list[tuple[Any, str]]
    faults: list[tuple[Ahead, BadOrder]]


def try_out(book: Rulebook, seat: str, view: Any, chosen: list[Ahead]) -> Trial:
    return _tried(book, seat, msgspec.json.encode(view), tuple(chosen))


@lru_cache(maxsize=64)
def _tried(book: Rulebook, seat: str, seen: bytes, chosen: tuple[Ahead, ...]) -> Trial:
    """Remembered: the same orders are tried when they are checked, when filed and when played."""
    game, vocabulary, trial = book.game, book.vocabulary, Trial(list(chosen), [], [])
    orders = [order_of(book, seat, ahead) for ahead in chosen]
    before = view = decoded(seen, game.view_type)
    state = game.imagine(view, imaginary_dice())
    for ahead, order in zip(chosen, orders, strict=True):
        try:
            _check_safe(book, seat, before, ahead)
            for action in vocabulary.actions(view, order):
                game.validate(view, action)
                trial.actions.append((action, ahead.line))
                game.apply(state, seat, action, imaginary_dice())
                view = game.view(state, seat)
        except BadOrder as error:
            trial.faults.append((ahead, error))
    try:
        if not trial.faults and (closing := vocabulary.closing(view, orders)) is not None:
            game.validate(view, closing)
            trial.actions.append((closing, ""))
    except BadOrder as error:
        trial.faults.append((chosen[error.part], error))
    return trial


def _check_safe(book: Rulebook, seat: str, view: Any, ahead: Ahead) -> None:
    if statement_of(book, seat, ahead).anyway:
        return
    if danger := book.vocabulary.danger(view, order_of(book, seat, ahead), ahead.mark):
        raise IllegalOrder(danger, hint=text("end a line with 'anyway' to have it carried out regardless"))


#: Kept for games written for pbem 0.1.0.
make_believe = imaginary_dice
