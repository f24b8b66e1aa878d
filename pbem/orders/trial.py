"""Orders are tried on an imagined state before any is carried out."""

from typing import Any

import msgspec
from msgspec import Struct

from pbem.engine.dice import imaginary_dice
from pbem.engine.errors import BadOrder, IllegalOrder, UnfinishedOrders
from pbem.engine.plain import decoded
from pbem.engine.text import text
from pbem.orders.stored import Ahead, guard_of, order_of, statement_of
from pbem.orders.vocabulary import Rulebook


class Trial(Struct):
    orders: list[Ahead]
    #: The seat's view after the orders' own actions, and before their closing.
    view: Any
    #: Each with the line that it comes from, which is empty for the closing.
    actions: list[tuple[Any, str]] = []
    #: For each action, the view in which it is taken and the order that gives it.
    sources: list[tuple[Any, Ahead]] = []
    closing: Any = None
    faults: list[tuple[Ahead, BadOrder]] = []

    @property
    def is_unfinished(self) -> bool:
        """Say whether its only fault is that the decision needs more."""
        return bool(self.faults) and all(isinstance(error, UnfinishedOrders) for _, error in self.faults)


def try_out(book: Rulebook, seat: str, view: Any, chosen: list[Ahead]) -> Trial:
    """Turn orders for one decision into actions. The same orders are tried when checked, filed and played."""
    seen = msgspec.json.encode(view)
    return book.remembered((seat, seen, *chosen), lambda: _tried(book, seat, seen, list(chosen)))


def _tried(book: Rulebook, seat: str, seen: bytes, chosen: list[Ahead]) -> Trial:
    game, vocabulary = book.game, book.vocabulary
    orders, before = [order_of(book, seat, ahead) for ahead in chosen], decoded(seen, game.view_type)
    state, trial = game.imagine(before, imaginary_dice()), Trial(chosen, before)
    for ahead, order in zip(chosen, orders, strict=True):
        try:
            _check_safe(book, seat, before, ahead)
            for action in vocabulary.actions(trial.view, order):
                game.validate(trial.view, action)
                trial.actions.append((action, ahead.line))
                trial.sources.append((trial.view, ahead))
                game.apply(state, seat, action, imaginary_dice())
                trial.view = game.view(state, seat)
        except BadOrder as error:
            trial.faults.append((ahead, error))
    try:
        if not trial.faults and (closing := vocabulary.closing(trial.view, orders)) is not None:
            game.validate(trial.view, closing)
            trial.actions.append((closing, ""))
            trial.sources.append((trial.view, chosen[-1]))
            trial.closing = closing
    except BadOrder as error:
        trial.faults.append((chosen[error.part], error))
    return trial


def _check_safe(book: Rulebook, seat: str, view: Any, ahead: Ahead) -> None:
    if statement_of(book, seat, ahead).anyway:
        return
    order, guard = order_of(book, seat, ahead), guard_of(book, seat, ahead.under)
    if danger := book.vocabulary.danger_under(view, order, ahead.mark, guard):
        raise IllegalOrder(danger, hint=text("end a line with 'anyway' to have it carried out regardless"))


#: Kept for games written for pbem 0.1.0.
make_believe = imaginary_dice
