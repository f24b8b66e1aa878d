import re
from pathlib import Path

import pytest

from pbem.player.ordering import bot_orders
from pbem.player.seat import take_seat
from pbem.saves.folder import read_save
from pbem.saves.home import Home
from pbem.table.play import Keyboard, sit_down
from tests.conftest import GAME
from tests.sizes import THOROUGH


def test_the_demo_is_a_whole_game_that_can_be_read_and_audited(pbem):
    result = pbem("ann", "demo", "--seed", "3" if THOROUGH else "2")  # The second game is short.

    waits = int(re.search(r"(\d+) waits for \d+ game turns", result.stdout)[1])
    assert waits == len(list(Path("pbem-demo/saves").iterdir()))
    pointed_to = [Path(line.rpartition(": ")[2]) for line in result.stdout.splitlines()[-3:]]
    assert "Battle at" in pointed_to[0].read_text("utf-8")
    assert all(path.is_file() for path in pointed_to)
    assert len(list(Path("pbem-demo").rglob("*.png"))) == 1
    assert pbem("bob", "audit", "pbem-demo").stdout.endswith("The audit has passed.\n")
    assert not Path("homes/ann").exists()


@pytest.fixture
def play(pbem):
    def run(*lines, how=("--option", "tournament=yes")):
        result = pbem("ann", "play", GAME, *how, input="".join(f"{line}\n" for line in lines))
        assert result.exit_code == 0, result.output
        return result.output

    return run


def view(seat="caesar"):
    return take_seat(Home(Path("homes/ann")), read_save(Path("pbem-play/julius-caesar")), seat).dossier.view


def command_card():
    return next(card for card in view().hand if "/" in card)


def to_first_command(play):
    play()
    spare = max(view().hand, key=lambda card: "/" not in card)
    play(f"discard {spare}")
    play(f"play {command_card()}" if any("/" in card for card in view().hand) else "resign")


def test_the_choices_are_shown_and_the_game_is_saved_as_it_goes(play):
    shown = play("quit")
    card = view().hand[0]

    assert f"discard {card}" in shown
    assert "Carrying on" in play(f"discard {card}")
    assert view().discard == card


def test_a_bad_line_is_explained_and_the_rest_stands_until_done(play):
    to_first_command(play)

    shown = play(
        "move Caesar to Rmoe", "move Antonius to Rome", "undo", "move Caesar to Asculum", "help", "done"
    )

    assert "did you mean Rome?" in shown
    assert "Taken back: move Antonius to Rome" in shown
    assert "Caesar: moves Caesar from Ravenna to Asculum" in shown
    assert "moves Antonius" not in shown


def test_a_loose_line_is_played_and_talk_is_not(play):
    to_first_command(play)

    shown = play("Ouch, those dice!", "March Caesar down to Asculum, please.", "That's all.")

    assert "taken for talk" in shown and "read as: move Caesar to Asculum" in shown
    assert "Caesar: moves Caesar from Ravenna to Asculum" in shown


def test_the_map_is_drawn_when_asked_for(play):
    assert "report.html" in play("map", "report", "choices")
    assert Path("pbem-play/julius-caesar/reports/0000/caesar/map.png").read_bytes().startswith(b"\x89PNG")


def test_hot_seat_shows_no_hand_until_the_keyboard_is_handed_over(play):
    assert "YOUR HAND" not in play(how=["--hot-seat"])

    shown = play("", f"discard {view().hand[0]}", how=())

    assert shown.count("YOUR HAND") == 1
    assert shown.index("Hand the keyboard to Pompey") > shown.index("YOUR HAND")


def test_a_game_by_mail_is_not_taken_over(post, pbem):
    assert (
        "not a game of julius-caesar at the keyboard" in pbem("referee", "play", GAME, "--out", "game").stderr
    )


def test_a_whole_game_can_be_typed_line_by_line(tmp_path):
    home, path, shown, pending = Home(tmp_path / "home"), tmp_path / "game", [], {}
    sit_down(home, GAME, path, "pompey", False, {}, "en")

    def read(prompt):
        player_seat = take_seat(home, read_save(path))
        if player_seat.save.number not in pending:
            plan = ["plan bold"] if player_seat.save.number == 0 else []
            pending[player_seat.save.number] = iter([*plan, *bot_orders(player_seat, 1, "stepwise"), "done"])
        return next(pending[player_seat.save.number])

    assert Keyboard(home, path, read, shown.append, lambda: None).play()
    assert "THE GAME IS OVER" in shown[-1]
    assert not any("error:" in text for text in shown)


def test_an_order_for_later_does_not_derail_the_turn(play):
    to_first_command(play)

    shown = play(f"play {view().hand[0]}", "if second", "move Caesar to Asculum", "done")

    assert "That order is for later" in shown
    assert "Caesar: moves Caesar from Ravenna to Asculum" in shown


def test_a_polish_report_has_a_polish_name_for_the_player(play):
    assert "Raport otrzymuje Gracz (Cezar)" in play("report", "quit", how=("--language", "pl"))
