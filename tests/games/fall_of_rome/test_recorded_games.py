"""Whole games from another implementation. PBEM_RECORDED_GAMES names the file of records."""

import pytest

from tests.games.fall_of_rome.replay import replay
from tests.games.recorded import cases


@pytest.mark.parametrize("record", cases("fall-of-rome"))
def test_recorded_game(record):
    if isinstance(record, Exception):
        raise record
    replay(record)
