"""Whole games from another implementation. PBEM_RECORDED_GAMES names the file of records."""

import pytest

from tests.games.julius_caesar.recorded.replay import replay
from tests.games.recorded import cases


@pytest.mark.parametrize("record", cases("julius-caesar"))
def test_recorded_game(record):
    if isinstance(record, Exception):
        raise record
    replay(record)
