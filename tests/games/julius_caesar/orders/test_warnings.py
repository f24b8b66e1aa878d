"""Warnings about retreats that are given before their blocks' turns."""

from tests.games.julius_caesar.positions import position
from tests.games.julius_caesar.rules.scenes import BOTH_MOVE, command, pass_to_round

LEGIONS = ["Legio 1", "Legio 2", "Legio 3"]


def rome_in_round_2(*others):
    """Antonius has the first turn, and Equitatus 1 comes between Pompey and the legions."""
    pompey = {"Rome": [*LEGIONS, *others], "Tyrrhenum": ["Navis 1"], "Utica": ["Legio 39"]}
    game = position({"Genua": ["Antonius", "Equitatus 1"]}, pompey, cards=BOTH_MOVE)
    pass_to_round(command(game, "move all from Genua to Rome"), 2)
    return game


def warnings(game, *lines):
    review = game.check("pompey", *lines)
    assert review.errors == []
    return [str(warning.error) for warning in review.warnings]


def test_7_61_a_retreat_ahead_is_warned_of_the_road_limit_that_then_stops_it():
    game, line = rome_in_round_2(), "retreat Legio 1, 2, 3 to Ravenna"
    (warning,) = warnings(game, line)

    game.play("pompey", line)
    game.play("caesar", "pass Antonius", "pass Equitatus 1")

    assert "would lapse: the Rome-Ravenna road takes only 2 blocks" in warning
    assert game.blocks_in("Ravenna") == ["Legio 1", "Legio 2"]


def test_7_61_retreats_ahead_that_fit_the_road_get_no_warning():
    assert warnings(rome_in_round_2(), "retreat Legio 1, 2 to Ravenna") == []
    assert warnings(rome_in_round_2(), "retreat Legio 1, 2, 3 to Neapolis") == []


def test_7_61_a_block_that_leaves_now_counts_against_those_that_leave_later_in_the_round():
    game = rome_in_round_2("Pompey")
    game.play("caesar", "pass Antonius")

    (warning,) = warnings(game, "retreat Pompey to Ravenna", "retreat Legio 1, 2 to Ravenna")

    assert "takes only 2 blocks" in warning


def test_7_61_a_block_that_has_had_its_turn_leaves_in_the_next_round_and_takes_no_room_in_this():
    game = rome_in_round_2("Pompey")
    game.play("caesar", "pass Antonius")
    game.play("pompey", "pass Pompey")

    assert warnings(game, "retreat Pompey, Legio 1, Legio 2 to Ravenna") == []


def test_7_64_a_second_sea_retreat_ahead_is_warned_of():
    (warning,) = warnings(rome_in_round_2(), "retreat Legio 1, 2 to Utica by sea")

    assert "only one of your blocks may retreat by sea" in warning
