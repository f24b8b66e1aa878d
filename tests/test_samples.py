"""Files as a released pbem wrote them. They are never made afresh, and must open in every later release."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from pbem import games
from pbem.engine.plain import plain
from pbem.mail import note_copies
from pbem.mail.settings import Settings
from pbem.orders.lines import split_lines
from pbem.player import joining, ordering
from pbem.player.seat import take_seat
from pbem.saves.corrections import chosen_rules
from pbem.saves.folder import Folder
from pbem.testing.post import Post
from tests.board.pages import board_of, call
from tests.mail.club import Club, save_in, words
from tests.sizes import THOROUGH

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples" / "format-1"


@pytest.fixture
def half_played(tmp_path):
    """A blind game with free deployment, stopped at round 2 of a battle."""
    shutil.copytree(SAMPLES / "julius-caesar", tmp_path, dirs_exist_ok=True)
    return Post.resumed(tmp_path)


def test_saves_keys_and_memories_open_whole(half_played, pbem):
    shown = json.loads(pbem("pompey", "show", "game", "--format", "json").stdout)

    assert (shown["language"], shown["reader"][:6]) == ("pl", "Żaneta")
    assert "at Tarraco retreat to Bilbilis when odds below 1:2 or fight" in shown["standing"]
    assert pbem("caesar", "show", "save.txt").stdout == pbem("caesar", "show", "game").stdout != ""
    assert "was accepted" in pbem("caesar", "show", "receipt.pbem").stdout
    assert pbem("caesar", "verify", "game").exit_code == 0
    assert "replaces all of your file" in pbem("caesar", "seal", "game", "-", input="plan bold").stderr


def test_an_invitation_and_its_answer_open(half_played, pbem):
    shutil.rmtree("game/saves")

    assert pbem("caesar", "join", "game/invites/caesar.pbem").exit_code == 0
    assert (
        pbem("referee", "resolve", "game", "sent/join.pbem").stdout
        == "Still waiting for Żaneta (pompey) to join.\n"
    )


def test_a_revealed_game_audits(pbem):
    assert "The audit has passed" in pbem("anyone", "audit", SAMPLES / "revealed").stdout


@pytest.mark.parametrize("name", [name for name in games.names() if (ROOT / "docs" / f"{name}.md").exists()])
def test_a_half_played_game_of_each_title_opens_plays_to_its_end_and_audits(name, tmp_path, pbem):
    shutil.copytree(SAMPLES / name, tmp_path, dirs_exist_ok=True)
    post = Post.resumed(tmp_path)
    frozen = post.save
    for seat in frozen.contents.seats:
        shown = pbem(seat, "show", "game")
        assert (shown.exit_code, "warning" in shown.stderr) == (0, False), shown.stderr

    outcome = post.resolve(*Path("sent").glob("*-*.pbem"))
    assert (outcome.advanced, outcome.refusals) == (True, [])
    if THOROUGH or name == "caesar":
        assert post.play_on().save.contents.result.by != "resignation"
    else:
        seat = post.play_on(2).save.contents.waiting_for[0]
        pbem("referee", "rule", "--text-only", "game", "concede", seat)
    pbem("referee", "reveal", "game", "--text-only")

    assert "The audit has passed." in pbem(frozen.terms.humans[0], "audit", "game").stdout


def test_a_components_file_still_means_the_same():
    boxes = sorted(SAMPLES.glob("*/box.yaml"))
    for box in boxes:
        terms = Folder.at(box.with_name("game")).terms()
        game = chosen_rules(games.find(terms.game), {**terms.options, "components": str(box)})
        assert plain(game.corrections) == terms.corrections != {}
    assert boxes


def test_a_game_with_rulings_and_deadlines_audits(pbem):
    told = pbem("anyone", "audit", SAMPLES / "ruled").stdout

    assert "The audit has passed." in told and told.count("Ruling:") == 5


def test_a_game_with_agreed_rulings_audits(pbem):
    told = pbem("anyone", "audit", SAMPLES / "agreed").stdout

    assert "The audit has passed." in told and told.count("signed with their own key") == 2
    assert " is away from " in told


def test_a_mailbox_goes_on_where_it_stopped(tmp_path, no_maps):
    club = Club(tmp_path)
    shutil.copytree(SAMPLES / "mailbox", tmp_path, dirs_exist_ok=True)
    club.now = club.save.contents.clock.made + timedelta(hours=1)
    assert Settings.of(club.root).reveal_after == "5d" and club.waiting == ["caesar"]

    assert club.outcome() == [], "the ledger knows what has been sent"
    club.deliver((tmp_path / "bobs-reply.eml").read_bytes())
    assert "waits for Ann (caesar)" in words(club.outcome()[0])

    invitation = joining.read_invitation(club.folder.path / "invites" / "caesar.pbem")
    joining.join(club.home("cy"), invitation, club.folder.inbox)
    club.run(everything=True)
    player_seat = take_seat(club.home("cy"), save_in(club.report("cy@three.test")))
    ordering.seal(
        player_seat,
        {"orders": split_lines("\n".join(ordering.bot_orders(player_seat, 0)))},
        club.folder.inbox,
    )
    club.run(everything=True)
    assert club.save.number == 2 and club.bobs_orders()


def test_the_copies_of_a_seats_notes_open(tmp_path):
    club = Club(tmp_path)
    shutil.copytree(SAMPLES / "mailbox", tmp_path, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "notes-pompey.json", club.folder.path / ".notes-pompey")

    assert note_copies.read(club.game, "pompey") == [
        "Your orders for save 0 are accepted.\n\n    plan bold\n"
    ]


def test_settings_and_a_ledger_of_a_later_format_are_left_alone(tmp_path, pbem):
    shutil.copytree(SAMPLES / "mailbox", tmp_path, dirs_exist_ok=True)
    with closing(sqlite3.connect("club/.mail/ledger.sqlite")) as ledger:
        ledger.execute("PRAGMA user_version = 2")
    assert "in format 2; this is pbem" in pbem("referee", "mail", "run", "club").stderr

    Path("club/mail.yaml").write_text("format: 2\npbem: 9.0\npigeons: 3\n")
    assert "pbem 9.0 in format 2; this is pbem" in pbem("referee", "mail", "run", "club").stderr


def test_the_boards_notes_open_and_those_of_a_later_format_are_left_alone(half_played):
    board, frozen = board_of(half_played, "caesar"), (SAMPLES / "board.json").read_text("utf-8")
    notes = board.home.path / "saves" / half_played.terms.id / "board.json"

    notes.write_text(frozen, "utf-8")
    assert call(board, "open", **board.start)["draft"] == "say Żaneto, poddaj się!\nplan bold\n"
    assert call(board, "send", **board.start, text="resign")["sealed"]["address"] == "referee@example.org"

    notes.write_text(later := frozen.replace('"format":1', '"format":2'), "utf-8")
    assert "format 2" in call(board, "edit", **board.start, text="resign")["refusal"]
    assert notes.read_text("utf-8") == later
