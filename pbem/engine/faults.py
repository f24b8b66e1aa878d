"""Faults in pbem's own code, or in a game's, that must not stop the game."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

LOG = logging.getLogger("pbem")
LOG.addHandler(logging.NullHandler())

_strict = ContextVar("strict", default=False)


@dataclass
class Attempt:
    """How a contained block of code ended."""

    error: Exception | None = None


@contextmanager
def contained(what: str) -> Iterator[Attempt]:
    """Log any exception of the block with its traceback, and go on after the block.

    With PBEM_DEBUG set, or inside `strict`, the exception is raised instead.
    """
    attempt = Attempt()
    try:
        yield attempt
    except Exception as error:
        if _strict.get() or os.environ.get("PBEM_DEBUG"):
            raise
        LOG.exception("pbem failed on %s", what)
        attempt.error = error


@contextmanager
def strict() -> Iterator[None]:
    """Contain no fault in this block. Tests of a game use it, so that a broken report fails them."""
    token = _strict.set(True)
    try:
        yield
    finally:
        _strict.reset(token)
