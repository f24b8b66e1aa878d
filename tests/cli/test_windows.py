"""What only Windows forbids: some names, and deleting or replacing a file that is open or read-only."""

import os
import shutil
import stat
from pathlib import Path

import pytest

from tests.conftest import PLAYERS

pytestmark = pytest.mark.skipif(os.name != "nt", reason="only Windows refuses these")


@pytest.fixture
def arrived(post):
    """One of the files in an inbox that holds everybody's orders."""
    post.folder.inbox.mkdir(exist_ok=True)
    return [Path(shutil.copy(post.by_bot(seat), post.folder.inbox)) for seat in PLAYERS][-1]


def check_that_the_game_goes_on(post, pbem):
    """Two runs, of which the second must take nothing a second time."""
    for _ in range(2):
        result = pbem("referee", "resolve", "game", "--text-only")
        assert (result.exit_code, post.save.number) == (0, 1), result.stderr
        assert (post.folder.reports(1) / "caesar" / "report.txt").exists()
    return result


def test_a_read_only_file_in_the_inbox_stops_nothing(post, pbem, arrived):
    arrived.chmod(stat.S_IREAD)

    check_that_the_game_goes_on(post, pbem)

    assert not arrived.exists()


def test_an_open_file_in_the_inbox_stops_nothing(post, pbem, arrived):
    with arrived.open("rb"):
        assert arrived.name in check_that_the_game_goes_on(post, pbem).stderr

    check_that_the_game_goes_on(post, pbem)
    assert not arrived.exists()


def test_an_open_report_is_named_with_the_cause(post, pbem, no_maps):
    pbem("caesar", "show", "game", "--out", "report")

    with Path("report/report.html").open("rb"):
        result = pbem("caesar", "show", "game", "--out", "report")

    assert result.exit_code == 1
    assert "report.html: error: it is open in another program" in result.stderr


@pytest.mark.parametrize("name", ["what?", "what?/game"])
def test_a_forbidden_name_is_named_with_the_cause(pbem, name):
    result = pbem("referee", "new", "julius-caesar", name)

    assert result.exit_code == 1
    assert f"{Path(name)}: error: Windows does not allow this name" in result.stderr
