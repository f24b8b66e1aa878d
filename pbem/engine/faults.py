"""Faults in pbem's own code, or in a game's, that must not stop the game."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec import Struct

from pbem.engine.errors import Refusal

LOG = logging.getLogger("pbem")
LOG.addHandler(logging.NullHandler())

_strict = ContextVar("strict", default=False)


class Attempt(Struct):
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
        _log_or_raise(error, what)
        attempt.error = error


def log_setback(what: str, error: BaseException) -> None:
    """Log the traceback of a foreseen error that pbem works around. The user is not warned of it."""
    LOG.info("pbem could not %s", what, exc_info=error)


@contextmanager
def tolerated(what: str, *kinds: type[Exception]) -> Iterator[None]:
    """Log an error of these kinds as a setback, and go on after the block."""
    try:
        yield
    except kinds as error:
        log_setback(what, error)


class OwnFault(Refusal):
    """pbem's code, or a game's, has failed. Neither a player nor the referee is to blame."""


@contextmanager
def refusing_on_fault(what: str, hint: str = "report this fault of pbem's") -> Iterator[None]:
    """Log an unforeseen exception of the block, and raise OwnFault in its place.

    Refusals and errors of the file system are foreseen, and pass through.
    """
    try:
        yield
    except (Refusal, OSError):
        raise
    except Exception as error:
        _log_or_raise(error, what)
        # Only the type: the exception's own words may hold a seat's secret.
        why = f"pbem failed on {what} ({type(error).__name__}); this is pbem's own fault"
        raise OwnFault(why, hint=hint) from error


def _log_or_raise(error: Exception, what: str) -> None:
    if _strict.get() or os.environ.get("PBEM_DEBUG"):
        raise error
    LOG.error("pbem failed on %s", what, exc_info=error)


@contextmanager
def strict() -> Iterator[None]:
    """Contain no fault in this block. Tests of a game use it, so that a broken report fails them."""
    token = _strict.set(True)
    try:
        yield
    finally:
        _strict.reset(token)
