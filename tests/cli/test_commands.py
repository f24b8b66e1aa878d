import json
import shlex
import shutil
from pathlib import Path

import click
import pytest

from pbem.cli import cli
from pbem.saves.home import Home
from scripts.example import EXAMPLES
from tests.conftest import GAME, snapshot

COMMANDS = cli.list_commands(click.Context(cli))


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(pbem, command):
    shown = pbem("ann", command, "--help").stdout

    assert "Example" in shown
    assert f"  pbem {command}" in shown


def test_each_command_ends_by_saying_what_to_do_next(pbem):
    script = """
        ref games
        ref new julius-caesar g --player pompey=bot
        ann keygen
        ann join g/invites/caesar.pbem --out g/inbox
        ref resolve g --text-only
        ann show g
        ann orders g
        ann bot g
        ann check g orders.txt
        ann seal g orders.txt --out g/inbox
        ann status g
        ann verify g/saves/0000.yaml
        ref resolve g --text-only
        ref reveal g
        ann audit g
    """
    Path("orders.txt").write_text("resign")
    for line in script.strip().splitlines():
        result = pbem(*shlex.split(line))
        assert result.exit_code == 0, result.output
        assert result.stderr.splitlines()[-1].startswith("Next: "), line


def test_status_has_its_keys_from_the_invitations_to_the_end(finished, pbem):
    pbem("referee", "new", GAME, "fresh")

    fresh, over = (json.loads(pbem("anyone", "status", name, "--json").stdout) for name in ("fresh", "game"))

    assert fresh == {
        "game": GAME, "number": None, "save": None, "turns": 0,
        "waiting_for": ["caesar", "pompey"], "over": False, "result": None,
    }  # fmt: skip
    assert over == {
        "game": GAME, "number": 9, "save": str(Path("game/saves/0009.yaml")), "turns": over["turns"],
        "waiting_for": [], "over": True, "result": {"winners": ["caesar"], "by": "resignation"},
    }  # fmt: skip
    assert over["turns"] == finished.opened.state.turn + 5 * (finished.opened.state.year - 1)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("new chess g", 1, "no game called 'chess'"),
        ("new julius-caesar g --player crassus=Ann", 1, "its seats are: caesar, pompey"),
        ("new julius-caesar g --option speed=fast", 1, "it has: deployment, tournament"),
        ("new julius-caesar g --option deployment=wild", 1, "use historical or free"),
        ("new julius-caesar g --player Ann", 2, "write it like SEAT=WHO"),
        ("new julius-caesar g --player caesar=A --player caesar=B", 2, "given twice"),
        (f"new julius-caesar g --player caesar={'x' * 61}", 1, "1 to 60 characters"),
        ("new julius-caesar taken", 1, "not an empty folder"),
        ("new julius-caesar taken/file/g", 1, "check the path"),
        ("demo --out taken", 1, "not an empty folder"),
        ("play julius-caesar --out taken", 1, "not an empty folder"),
        ("resolve taken", 1, "not a game folder"),
        ("resolve missing", 1, "not a game folder"),
        ("audit taken/file", 1, "not a game folder"),
        ("show taken/file", 1, "it holds no save"),
        ("join taken/file", 1, "holds no invitation"),
        ("join taken", 1, "cannot be read"),
        ("seal taken/file", 2, "give a file of orders"),
    ],
)
def test_bad_arguments_are_refused_and_nothing_is_written(pbem, line, status, cause):
    Path("taken").mkdir()
    Path("taken/file").write_text("hello")

    result = pbem("ann", *shlex.split(line))

    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
    assert {path.name for path in Path().iterdir()} <= {"taken", "homes"}
    assert list(snapshot(Path("taken")).values()) == [b"hello"]


def test_a_game_can_be_opened_in_an_empty_folder(pbem):
    Path("empty").mkdir()

    assert pbem("ann", "new", GAME, "empty").exit_code == 0
    assert (
        "Waiting for Player A (caesar), Player B (pompey) to join." in pbem("ann", "status", "empty").stdout
    )


def test_joining_with_an_examples_key_is_warned_of(post, pbem, tmp_path):
    for key in EXAMPLES.glob("*/keys/*/identity.key"):
        assert Home(key.parent).is_an_example, key
    shutil.copytree(EXAMPLES / "rubicon" / "keys" / "caesar", tmp_path / "homes" / "reader")

    assert "anybody can read" in pbem("reader", "join", "game/invites/caesar.pbem").stderr
    assert "anybody can read" not in pbem("ann", "join", "game/invites/caesar.pbem").stderr


def test_a_report_given_for_a_save_is_called_no_save(post, pbem):
    assert "it holds no save" in pbem("caesar", "show", "game/reports/0000/caesar/report.txt").stderr


def test_the_saves_folder_stands_for_its_game(finished, pbem):
    pbem("referee", "reveal", "game", "--text-only")

    assert "The audit has passed." in pbem("anyone", "audit", "game/saves").stdout


def test_an_overtaken_save_points_to_the_newest(under_way, pbem):
    under_way.player_seat("caesar")

    for command in ("show", "orders"):
        assert "newest save" in pbem("caesar", command, "game/saves/0000.yaml").stderr.splitlines()[-1]


def test_play_keeps_a_folder_for_each_game_and_will_not_ignore_a_seat(pbem):
    for game in ("julius-caesar", "caesar"):
        assert pbem("ann", "play", game, input="quit\n").exit_code == 0

    assert "other seats or options" in pbem("ann", "play", "caesar", "--seat", "pompey").stderr
    assert "Carrying on" in pbem("ann", "play", "caesar", "--seat", "caesar", input="quit\n").stderr
