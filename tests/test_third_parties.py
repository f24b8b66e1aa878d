"""Games and templates that others wrote for 0.1.0 run unchanged. See tests/samples/0.1.0/README.md."""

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
from pbem.referee.chronicling import write_chronicle
from pbem.referee.publishing import Layout
from pbem.reports.bundle import Report
from pbem.testing.random_play import dice_for
from tests.mail.club import BOB, body

ROOT = Path(__file__).parent.parent
FROZEN = ROOT / "tests" / "samples" / "0.1.0"
TEMPLATES = FROZEN / "templates"
OLD_CAESAR_SUITE = """
import pytest
from pbem import games
from pbem.testing import QuickSuite

class TestOldCaesar(QuickSuite):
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

    def run(*args):
        command = [sys.executable, "-m", *args]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_tribute_passes_its_own_tests(tmp_path):
    assert " passed" in installed("tribute", tmp_path)("pytest", "-q", "site/tests")


def test_old_caesar_passes_the_shared_suite(tmp_path):
    (tmp_path / "test_old_caesar.py").write_text(OLD_CAESAR_SUITE)

    assert " passed" in installed("old-caesar", tmp_path)("pytest", "-q", "test_old_caesar.py")


def test_old_caesar_is_played_by_the_command_and_passes_the_audit(tmp_path):
    run = installed("old-caesar", tmp_path)

    run("pbem", "demo", "old-caesar", "--seed", "1", "--out", "demo")

    (reveal,) = (tmp_path / "demo").rglob("reveal.yaml")
    run("pbem", "audit", str(reveal.parent))


def test_every_name_that_a_game_imported_is_still_there():
    missing = []
    for name in (FROZEN / "imported-names.txt").read_text().split():
        try:
            resolve_name(name)
        except (ImportError, AttributeError):
            try:
                resolve_name(name.replace(":", "."))  # A submodule that nothing has imported yet.
            except (ImportError, AttributeError):
                missing.append(name)

    assert missing == []


@pytest.mark.parametrize("game", ["julius-caesar", "caesar", "fall-of-rome", "hannibal"])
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


def test_old_templates_write_the_chronicle(finished):
    assert write_chronicle(finished.folder, Layout(templates=TEMPLATES)).read_text("utf-8")


def test_old_templates_write_the_mail(empty):
    empty.open()
    folder = shutil.copytree(TEMPLATES, empty.folder.path / "templates")
    for name in ("mail.txt", "mail.html"):
        (folder / name).write_text((folder / name).read_text("utf-8") + "The club's own.", "utf-8")

    empty.run()  # Each run asserts that there was no problem, such as a template's fault.
    empty.ann_joins()
    empty.reply(empty.last(BOB), "join")
    empty.run()

    assert all("The club's own." in body(empty.report(BOB), kind) for kind in ("plain", "html"))
