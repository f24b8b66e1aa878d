"""Games recorded by other programs: one JSON object a line, gzipped or not.

The records are not part of this repository.
"""

import gzip
import json
import os
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest

from tests.sizes import one_in

VARIABLE = "PBEM_RECORDED_GAMES"
SHARED = Path(__file__).parents[3] / "shared" / "games"


class Mismatch(AssertionError):
    """The record and the rules disagree."""


def usual_file(game):
    """Where a game's records lie, beside the repository."""
    return SHARED / game / "recorded-games.jsonl.gz"


def chosen_file(game):
    """The file that is named, or else the usual one. None if there is neither."""
    if VARIABLE in os.environ:
        return Path(os.environ[VARIABLE])
    return usual_file(game) if usual_file(game).exists() else None


@cache
def read_records(path):
    """Every game in a file. A file with none is an error."""
    data = path.read_bytes()
    if data.startswith(b"\x1f\x8b"):
        data = gzip.decompress(data)
    records = [json.loads(line) for line in data.splitlines() if line.strip()]
    if not records:
        raise ValueError(f"{path} holds no games")
    return records


def game_of(record):
    """Which game a record is of, by its shape. None if it has no known shape."""
    match record:
        case {"deployment": _, "events": _}:
            return "julius-caesar"
        case {"setup": list(), "steps": _}:
            return "caesar"
        case {"setup": dict(), "steps": _}:
            return "fall-of-rome"
    return None


def cases(game):
    """A test parameter for each record; or one that is skipped; or the error that reading them met.

    The default run takes a sample of the usual file, but all of a file that is named.
    """
    path = chosen_file(game)
    if path is None:
        return _skipped(f"{VARIABLE} is not set, and there is no {usual_file(game)}")
    try:
        records = read_records(path)
        found = [pytest.param(record, id=str(record["id"])) for record in records]
    except (OSError, EOFError, ValueError, LookupError, TypeError) as error:
        # Raised here, it would stop every other test from being collected.
        return [pytest.param(error, id="unreadable")]
    # One variable serves all the games, and the whole suite must be able to run with it set.
    if VARIABLE in os.environ and not {game, None} & {game_of(record) for record in records}:
        return _skipped(f"{VARIABLE} names the records of another game")
    return found if VARIABLE in os.environ else one_in(10, found)


def _skipped(reason):
    return [pytest.param(None, id="none", marks=pytest.mark.skip(reason=reason))]


def needs_records(game):
    """A mark that skips a test unless the game's usual file is there."""
    return pytest.mark.skipif(not usual_file(game).exists(), reason=f"there is no {usual_file(game)}")


def first_with(game, wanted):
    """A copy of the first usual record with a step for which `wanted` is true, and that step in it."""
    for record in read_records(usual_file(game)):
        for number, step in enumerate(record["steps"]):
            if wanted(step):
                copy = deepcopy(record)
                return copy, copy["steps"][number]
    raise LookupError("no recorded game has such a step")


def check_same(what, ours, recorded):
    """Raise Mismatch unless the two are equal. Of two maps, it shows only the entries that differ."""
    if ours == recorded:
        return
    if isinstance(ours, dict) and isinstance(recorded, dict):
        keys = [key for key in ours | recorded if ours.get(key) != recorded.get(key)]
        ours, recorded = ({key: each.get(key) for key in keys} for each in (ours, recorded))
    raise Mismatch(f"{what}: the rules give {ours}, the record has {recorded}")
