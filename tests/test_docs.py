"""The guides' commands are run as they stand, and must print what the guides show."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "examples" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.skipif(os.name != "posix", reason="the guides are written for a POSIX shell")
@pytest.mark.parametrize(
    "page", ["player-guide.md", "referee-guide.md", "mail.md", "rulings.md", "sides.md", "club.md"]
)
def test_a_guide_can_be_followed(page, tmp_path):
    blocks = re.findall(r"```console\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    steps = [step.partition("\n") for step in re.split(r"^\$ ", "".join(blocks), flags=re.MULTILINE)[1:]]
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    script = "set -e\n" + "".join(f"{command}\necho =====\n" for command, _, _ in steps)
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]

    done = subprocess.run(
        ["sh", "-c", script], cwd=tmp_path, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
    for (command, _, shown), printed in zip(steps, done.stdout.split("=====\n")[:-1], strict=True):
        assert set(shown.splitlines()) <= set(printed.splitlines()), (command, printed)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|mailto:|#)([^)#]+)", page.read_text("utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_no_page_has_the_marks_of_an_unfinished_merge():
    assert [page for page in PAGES if re.search("(?m)^(<{7}|>{7}) ", page.read_text("utf-8"))] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [
        line for line in (ROOT / "README.md").read_text("utf-8").splitlines() if "bin/pytest" in line
    ]

    assert command in (ROOT / ".ci" / "run").read_text()
