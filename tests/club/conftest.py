import shutil

import pytest

from tests.club.people import NAMES, Clubhouse
from tests.club.tournaments import GAME, NEW
from tests.conftest import _skip_maps


@pytest.fixture
def house(tmp_path, no_maps):
    return Clubhouse(tmp_path)


@pytest.fixture(scope="session")
def _five(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        _skip_maps(monkeypatch)
        return Clubhouse(tmp_path_factory.mktemp("five")).sign_up(*NAMES[:5])


@pytest.fixture
def five(house, _five):
    """Ann, Bob, Cy, Di and Ed are members, and play by plain reply."""
    shutil.copytree(_five.path, house.path, dirs_exist_ok=True)
    house.now = _five.now
    return house


@pytest.fixture
def organiser(house, pbem, monkeypatch):
    """Runs a command as the club's organiser, by the test's clock."""
    monkeypatch.setattr("pbem.club.club.present", lambda: house.now)

    def run(line, *more, ok=True):
        ran = pbem("referee", *line.split(), *more)
        assert (ran.exit_code == 0) == ok, ran.output
        return ran

    return run


@pytest.fixture
def start(five, organiser):
    def start(options, players=4, game=GAME):
        organiser(NEW, game, "--places", players, *options.split())
        five.run()
        five.all_say(NAMES[:players], "enter spring")
        return five

    return start
