"""Games and templates that others wrote for 0.1.0 run unchanged. See tests/samples/0.1.0/README.md."""

import inspect
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest

from pbem import games
from pbem.engine import faults
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.referee.opening import open_game
from pbem.reports.bundle import Report
from pbem.testing.random_play import dice_for
from tests.mail.club import body
from tests.sizes import SUITE_SAMPLE, one_in

ROOT = Path(__file__).parent.parent
FROZEN = ROOT / "tests" / "samples" / "0.1.0"
TEMPLATES = FROZEN / "templates"
GAMES = ["julius-caesar", "caesar", "fall-of-rome", "hannibal"]
MARK = "Made by the club."
OLD_CAESAR_SUITE = """
import pytest
from pbem import games
from pbem.testing import GameSuite

class TestOldCaesar(GameSuite):
    @pytest.fixture
    def title(self):
        return games.find("old-caesar")
"""


def installed(name, folder):
    """Return a function that runs a Python module in `folder`, with this frozen package installed."""
    site = shutil.copytree(FROZEN / name, folder / "site")
    project = tomllib.loads((site / "pyproject.toml").read_text("utf-8"))["project"]
    (info := site / f"{project['name'].replace('-', '_')}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n")
    entry_point = project["entry-points"]["pbem.games"][name]
    (info / "entry_points.txt").write_text(f"[pbem.games]\n{name} = {entry_point}\n")
    # With PBEM_DEBUG, a fault in the game's code is raised and not contained.
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (site, ROOT))), "PBEM_DEBUG": "1"}

    def run(*args, input=None):
        command = [sys.executable, "-m", *args]
        done = subprocess.run(command, cwd=folder, env=env, input=input, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_tribute_passes_its_own_tests(tmp_path):
    assert " passed" in installed("tribute", tmp_path)("pytest", "-q", "site/tests", *SUITE_SAMPLE)


def test_tribute_is_played_at_the_keyboard(tmp_path):
    typed = "bid 9\nbid 1\nbid 2\nbid 3\nbid 4\n"

    shown = installed("tribute", tmp_path)("pbem", "play", "tribute", input=typed)

    assert "error: you have no 9" in shown
    assert "THE GAME IS OVER" in shown


def test_old_caesar_passes_the_shared_suite(tmp_path):
    (tmp_path / "test_old_caesar.py").write_text(OLD_CAESAR_SUITE)

    assert " passed" in installed("old-caesar", tmp_path)("pytest", "-q", "test_old_caesar.py", *SUITE_SAMPLE)


def test_old_caesar_is_played_by_the_command_and_passes_the_audit(tmp_path):
    run = installed("old-caesar", tmp_path)

    run("pbem", "demo", "old-caesar", "--seed", "1", "--out", "demo")

    (reveal,) = (tmp_path / "demo").rglob("reveal.yaml")
    run("pbem", "audit", str(reveal.parent))


def test_every_offered_name_is_still_there_and_takes_the_same_arguments():
    for line in (FROZEN / "offered-names.txt").read_text("utf-8").splitlines():
        name, *arguments = line.split()
        found = resolve_name(name)
        if arguments:
            parameters = inspect.signature(found).parameters.values()
            now = [each.name for each in parameters if each.name != "self" and not str(each).startswith("*")]
            assert now[: len(arguments)] == arguments, name


@pytest.mark.parametrize("game", GAMES)
@faults.strict()
def test_old_templates_write_every_report_file(game):
    title = games.find(game)
    book, written = title.rulebook(), set()
    session = Session.begin(book, dice_for(1))
    for _ in range(6):
        for question in session.questions:
            view, stored = session.view(question.seat), session.stored[question.seat]
            lines = ["say Good luck!", *title.bot()(book, view, stored, dice_for(2), "plans")]
            session.file(session.review(question.seat, split_lines("\n".join(lines))).filing)
        session.play_on()

    for reader, language in ((session.questions[0].seat, "en"), (None, "pl")):
        report = Report(Dossier.of(title, session, reader), language, TEMPLATES)
        written |= report.files(pictures=False, save="the save").keys()
        assert report.html()
        assert not reader or (report.choices() and report.choices(guide=True) and report.text(short=True))
        assert report.template_faults == {}

    assert written >= {"report.txt", "orders.txt", "report.md", "report.bbcode"}


@pytest.mark.parametrize("game", one_in(2, GAMES, start=1))
@faults.strict()
def test_old_templates_write_the_mail_and_the_chronicle(game, empty, pbem):
    seats, folder = games.find(game).rulebook().game.seats, empty.root / "game"
    addresses = {seat: f"{seat}@club.test" for seat in seats}
    players = {seat: f"{seat} <{address}>" for seat, address in addresses.items()}
    open_game(empty.referee, game, folder, players, {}, plain=seats)
    own = shutil.copytree(TEMPLATES, folder / "templates")
    # A mark at the end shows that these were used, and not pbem's.
    for name in ("mail.txt", "mail.html", "chronicle.html"):
        (own / name).write_text((own / name).read_text("utf-8") + MARK, "utf-8")

    empty.run()  # Each run asserts that there was no problem, such as a template's fault.
    for typed in ("join", "resign"):
        for address in addresses.values():
            empty.reply(empty.last(address), typed)
        empty.run()
        assert all(MARK in body(empty.report(address), kind) for kind in ("plain", "html"))

    assert pbem("referee", "reveal", folder).exit_code == 0
    assert MARK in (folder / "chronicle.html").read_text("utf-8")
