"""The installed command, with a home for each person and nothing shared but the files that they send."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.sizes import THOROUGH

PBEM = shutil.which("pbem", path=sysconfig.get_path("scripts"))


class Person:
    def __init__(self, root, name):
        self.folder = root / name
        self.folder.mkdir()
        self.environment = {**os.environ, "PBEM_HOME": str(self.folder / "home")}

    def run(self, *args):
        done = subprocess.run(
            [PBEM, *args], cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def send(self, name, to):
        return Path(shutil.copy(self.folder / name.strip(), to.folder)).name


def test_a_whole_game_from_the_invitations_to_the_audit(tmp_path):
    referee, ann, bob, onlooker = (Person(tmp_path, name) for name in ("referee", "ann", "bob", "onlooker"))
    players = {"caesar": ann, "pompey": bob}
    referee.run("new", "julius-caesar", "rubicon", "--player", "caesar=Ann", "--player", "pompey=Bob")
    files = [
        p.send(p.run("join", referee.send(f"rubicon/invites/{s}.pbem", p)), referee)
        for s, p in players.items()
    ]

    for number in range(100):
        referee.run("resolve", "rubicon", *files, *(["--text-only"] if number else []))
        status = json.loads(referee.run("status", "rubicon", "--json"))
        assert status["number"] == number
        if status["over"]:
            break
        files = []
        for player in map(players.get, status["waiting_for"]):
            save = referee.send(status["save"], player)
            # A whole game starts some 300 processes.
            orders = player.run("bot", save) if THOROUGH or number < 1 else "resign"
            (player.folder / "orders.txt").write_text(orders, "utf-8")
            files.append(player.send(player.run("seal", save, "orders.txt"), referee))

    assert status["over"]
    assert status["turns"] % 5 == 0 if THOROUGH else status["result"]["by"] == "resignation"
    assert "THE GAME IS OVER" in ann.run("show", referee.send(status["save"], ann))
    first = {path.name for path in (referee.folder / "rubicon/reports/0000/caesar").iterdir()}
    assert first >= {"report.html", "report.txt", "map.png", "orders.txt"}
    referee.run("reveal", "rubicon")
    for person in (bob, onlooker):
        shutil.copytree(referee.folder / "rubicon/saves", person.folder / "rubicon/saves")
        shutil.copy(referee.folder / "rubicon/reveal.yaml", person.folder / "rubicon")
        assert person.run("audit", "rubicon").endswith("The audit has passed.\n")


def test_light_commands_do_not_load_heavy_libraries(post, tmp_path):
    (tmp_path / "orders.txt").write_text("plan bold")
    environment = {**os.environ, "PBEM_HOME": str(post.home("caesar").path)}
    for command in (["status", "game"], ["check", "game", "orders.txt"], ["seal", "game", "orders.txt"]):
        line = [sys.executable, "-X", "importtime", PBEM if os.name == "posix" else "-mpbem", *command]
        done = subprocess.run(line, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
        loaded = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
        assert "msgspec" in loaded
        assert not loaded & {"jinja2", "resvg_py", "filelock", "importlib.metadata"}
