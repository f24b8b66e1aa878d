"""Players and referee run different releases. Whatever that may have caused names both."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.faults import LOG
from pbem.engine.text import Text, printable, text

UPGRADE = text("upgrade pbem on this machine")
#: What a game's code raises over a position that is well typed and yet makes no sense to it.
_GAME_CODE_ERRORS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    StopIteration,
    TypeError,
    ValueError,
)


class OtherRelease(Refusal):
    """A refusal that already names the release that wrote a file, and this one."""


class LaterRelease(OtherRelease):
    """The file is from a later release, which may well be why this one cannot use it."""


def is_later(version: str) -> bool:
    """Say whether a release is later than this one. Text that is not a version number is not."""
    from packaging.version import Version

    try:
        return Version(version) > Version(__version__)
    except ValueError:
        return False


def sealed_by(version: str) -> Text | None:
    """Say who should upgrade when a file is refused; None if its player runs the referee's release."""
    if version == __version__:
        return None
    return text(
        "It was sealed by pbem {theirs}, and the referee has pbem {ours}. "
        "If it passed the check there, {who} should upgrade.",
        theirs=printable(version)[:20],
        ours=__version__,
        who=text("the referee") if is_later(version) else text("the player"),
    )


@contextmanager
def written_by(version: object) -> Iterator[None]:
    """Name both releases in any refusal of the block, if `version` is not this one."""
    theirs = printable(str(version))[:20]
    try:
        yield
    except OtherRelease:
        raise
    except Refusal as refusal:
        if theirs == __version__:
            raise
        why = text(
            "{why} (it was written by pbem {theirs}, and this is pbem {ours})",
            why=refusal.why,
            theirs=theirs,
            ours=__version__,
        )
        if not is_later(theirs):
            raise OtherRelease(why, hint=refusal.hint, where=refusal.where) from refusal
        hint = (
            text("{upgrade}; if that does not help, {hint}", upgrade=UPGRADE, hint=refusal.hint)
            if refusal.hint
            else UPGRADE
        )
        raise LaterRelease(why, hint=hint, where=refusal.where) from refusal


@contextmanager
def refusing_bad_contents(version: str) -> Iterator[None]:
    """Turn a game's failure on what a save holds into a refusal.

    A signature shows who wrote a save, not that it is sound.
    """
    with written_by(version):
        try:
            yield
        except _GAME_CODE_ERRORS as error:
            if os.environ.get("PBEM_DEBUG"):
                raise
            LOG.exception("pbem failed on a save")
            raise Refusal(
                text(
                    "pbem cannot use what this save holds ({kind}: {detail})",
                    kind=type(error).__name__,
                    detail=str(error)[:80],
                ),
                hint=text(
                    "ask the referee for it again; if it is the same, report this, with PBEM_DEBUG=1 set"
                ),
            ) from error
