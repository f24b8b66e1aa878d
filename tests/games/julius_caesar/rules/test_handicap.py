"""The levy points of a handicap."""

import pytest

from pbem.engine.errors import IllegalOrder
from pbem.games import find
from pbem.games.dossier import Dossier
from pbem.reports.bundle import Report
from tests.games.julius_caesar.positions import new_game

DEAL = ["4/1", "3/2", "Mars", "2/3", "2/2", "2/1", "3/2", "3/1", "Pluto", "2/2", "Apollo", "1/2"]
FIVE_LEVIES = [
    "levy Auxilia 1 in Neapolis 2 times",
    "levy Auxilia 2 in Neapolis 2 times",
    "levy Ballista in Neapolis",
]


def begun(handicap="pompey:3"):
    game = new_game(DEAL, handicap=handicap, tournament="yes")
    game.play("caesar", "discard 2/1")
    game.play("pompey", "discard 3/1")
    return game


def cards(game, caesars, pompeys):
    game.play("caesar", f"play {caesars}")
    game.play("pompey", f"play {pompeys}")


def levies(game, side):
    return next(step.levies for step in game.state.steps if step.kind == "command" and step.side == side)


def test_the_points_add_to_the_first_command_card_of_that_side_alone():
    game = begun()
    cards(game, "2/2", "3/2")
    assert levies(game, "caesar") == 2
    game.play("caesar", "done")
    with pytest.raises(IllegalOrder, match="all spent"):
        game.play("pompey", *FIVE_LEVIES, "levy Ballista")
    game.play("pompey", *FIVE_LEVIES, "done")
    assert len(game.news("levy")) == 5


def test_points_that_are_not_spent_are_lost():
    game = begun()
    cards(game, "2/2", "3/2")
    game.play("caesar", "done")
    game.play("pompey", "done")
    cards(game, "4/1", "2/2")
    assert levies(game, "pompey") == 2


def test_the_points_wait_through_an_event_and_go_with_an_apollo_that_repeats_a_command_card():
    game = begun()
    cards(game, "2/3", "Pluto")
    assert levies(game, "pompey") == 0
    game.play("caesar", "done")
    game.play("pompey", "done")
    cards(game, "4/1", "Apollo")
    assert levies(game, "pompey") == 3 + 3 and game.state.extra_levies == {}


def test_the_points_wait_through_a_cancelled_turn():
    game = begun()
    cards(game, "Mars", "Pluto")
    cards(game, "4/1", "2/2")
    assert levies(game, "pompey") == 2 + 3


def test_the_points_can_be_spent_by_orders_ahead():
    game = begun()
    game.play("pompey", "play 3/2", *FIVE_LEVIES, "done")
    game.play("caesar", "play 2/2", "done")
    assert len(game.news("levy")) == 5


def test_the_reports_show_the_points():
    def report(game, seat):
        return " ".join(Report(Dossier.of(find("julius-caesar"), game.session, seat), "en").text().split())

    game = begun("caesar:1")
    assert "will add 1 levy to his first command card" in report(game, None)
    assert "Caesar adds 1 levy to his first command card" in report(game, None)
    cards(game, "2/2", "3/2")
    assert "Give your orders for 2/2: 2 moves and 3 levies." in report(game, "caesar")
