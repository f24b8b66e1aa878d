import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from pbem.cli import cli
from pbem.reports.bundle import Report
from pbem.testing.post import Post
from tests.browsing import QUIET, find_chromium
from tests.mail.club import Club

ROOT = Path(__file__).parent.parent
GAME = "julius-caesar"
PLAYERS = {"caesar": "Ann", "pompey": "Bob"}


@pytest.fixture(autouse=True)
def no_real_home(tmp_path, monkeypatch):
    monkeypatch.setenv("PBEM_HOME", str(tmp_path / "homes" / "nobody"))
    monkeypatch.delenv("PBEM_TEMPLATES", raising=False)


@pytest.fixture(scope="session", autouse=True)
def cached_bytecode():
    """Or, where that is switched off, each command that a test starts would compile all of pbem."""
    with pytest.MonkeyPatch.context() as patch:
        if "PYTHONDONTWRITEBYTECODE" in os.environ:
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(ROOT / ".pytest_cache" / "bytecode"))
        yield


@pytest.fixture
def post(tmp_path):
    """A game at save 0, where both sides are to discard."""
    return Post(tmp_path, GAME, players=PLAYERS).begin()


@pytest.fixture
def pbem(tmp_path, monkeypatch):
    """Runs a command in this process as somebody, each with a home of their own."""
    monkeypatch.chdir(tmp_path)

    def run(who, *args, input=None):
        env = {"PBEM_HOME": str(tmp_path / "homes" / who)}
        return CliRunner().invoke(cli, list(map(str, args)), input=input, env=env, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def _played_out(tmp_path_factory):
    return Post(tmp_path_factory.mktemp("finished"), GAME, players=PLAYERS).begin().play_on(8)


@pytest.fixture
def under_way(_played_out, tmp_path):
    """A game at save 8."""
    post = Post(tmp_path, GAME, players=PLAYERS)
    for part in ("game", "homes"):
        shutil.copytree(_played_out.root / part, tmp_path / part, dirs_exist_ok=True)
    return post


@pytest.fixture
def finished(under_way):
    """The same game, ended by Pompey's resignation."""
    under_way.resolve(under_way.seal("pompey", "resign"))
    return under_way


def _skip_maps(monkeypatch):
    """Drawing is most of a mail's cost. The whole game over real servers draws every map."""
    monkeypatch.setattr(Report, "svg", "<svg/>")
    monkeypatch.setattr(Report, "png", lambda report: b"\x89PNG")


@pytest.fixture
def no_maps(monkeypatch):
    _skip_maps(monkeypatch)


@pytest.fixture(scope="session")
def _begun(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        _skip_maps(monkeypatch)
        return Club(tmp_path_factory.mktemp("begun")).begin()


@pytest.fixture
def empty(tmp_path, no_maps):
    return Club(tmp_path)


@pytest.fixture
def club(empty, _begun):
    """A game at save 0, where both sides are to discard."""
    shutil.copytree(_begun.path, empty.path, dirs_exist_ok=True)
    return empty


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != ".lock"}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if (path := find_chromium()) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)
