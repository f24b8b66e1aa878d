"""The example of docs/adding-a-game.md, built and installed as anybody's package would be."""

import ast
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from pbem import api
from tests.sizes import SUITE_SAMPLE

ROOT = Path(__file__).parent.parent
TRIBUTE = ROOT / "examples" / "tribute"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with the example's wheel unpacked on its path."""
    folder = tmp_path_factory.mktemp("tribute")
    (wheel,) = WheelBuilder(str(TRIBUTE)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    path = os.pathsep.join(map(str, (folder / "site", ROOT)))
    env = {**os.environ, "PYTHONPATH": path, "PBEM_HOME": str(folder / "home")}

    def run(*args, input=None):
        done = subprocess.run(
            [sys.executable, "-m", *map(str, args)],
            cwd=folder,
            env=env,
            input=input,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_passes_the_shared_suite(python):
    assert " passed" in python("pytest", "-q", "-p", "no:cacheprovider", TRIBUTE / "tests", *SUITE_SAMPLE)


def test_it_is_listed_and_plays_through_the_demo(python):
    assert "tribute: Tribute" in python("pbem", "games")
    assert "for 5 game turns" in python("pbem", "demo", "tribute", "--seed", 1, "--out", "demo")


def test_it_can_be_played_at_the_keyboard(python):
    shown = python("pbem", "play", "tribute", input="bid 9\nif first\nbid 1\nbid 2\nbid 3\nbid 4\n")

    assert "error: you have no 9" in shown
    assert "take no conditions" in shown
    assert "THE GAME IS OVER" in shown


def test_it_imports_only_the_public_api():
    trees = [ast.parse(path.read_text("utf-8")) for path in (TRIBUTE / "pbem_tribute").glob("*.py")]
    modules = {node.module for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}

    assert {module for module in modules if module.split(".")[0] == "pbem"} == {"pbem.api"}


def test_the_page_names_all_of_the_public_api():
    page = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("adding-a-game.md", "decisions.md"))

    assert [name for name in api.__all__ if f"`{name}`" not in page] == []
