"""Refusals: what is wrong, and what to do next."""

from collections.abc import Callable

from pbem.engine.text import Text


class Refusal(Exception):
    """Input that pbem will not take. Nothing has been changed."""

    def __init__(self, why: Text | str, *, hint: Text | str | None = None, where: str = "") -> None:
        super().__init__(why)
        self.why = why
        self.hint = hint
        self.where = where

    def __str__(self) -> str:
        return str(self.why)


class BadComponent(Refusal):
    """A fault in a components file. `path` is the keys and list indexes that lead to it."""

    def __init__(self, why: str, *path: str | int, hint: str) -> None:
        super().__init__(why, hint=hint)
        self.path = path


class BadOrder(Refusal):
    """An order that cannot be carried out. It depends only on what its author may know."""

    #: Where several orders are closed together, the index of the one at fault.
    part = -1

    def __init__(self, why: Text, *, rule: str = "", hint: Text | None = None) -> None:
        super().__init__(why, hint=hint)
        self.rule = rule


class UnreadableOrder(BadOrder):
    """The words make no order."""


class AmbiguousOrder(BadOrder):
    """The words fit more than one name or route."""


class IllegalOrder(BadOrder):
    """The order is clear, and the rules forbid it."""


class UnfinishedOrders(IllegalOrder):
    """The orders are legal as far as they go, but the decision needs more."""


def passes(check: Callable[..., object], *args: object) -> bool:
    """Say whether the rules allow what a check is there to refuse."""
    try:
        check(*args)
    except IllegalOrder:
        return False
    return True
