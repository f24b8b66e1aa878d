"""Orders that are for another time than they seem, that nothing can make legal, or that should not lapse."""

import pytest

from tests.games.table import as_revision
from tests.orders.scenes import card_phase, lapses, scene, told, warning, winter


def wintering(revision=2):
    """Pompey has two Navis at sea, and no surplus. Caesar has nothing to decide."""
    pompey = {"Syracuse": ["Pompey"], "Brundisium": ["Legio 3"], "Internum": ["Navis 2", "Navis 3"]}
    game = as_revision(scene({"Genua": ["Caesar"]}, pompey, turn=5), revision)
    game.play("caesar", "done", "plan bold")
    game.play("pompey", "done")
    return game


PORTS = ("port Navis 2 to Brundisium", "port Navis 3 to Syracuse")


def test_8_2_ports_with_no_surplus_end_the_winter():
    game = wintering()
    game.play("pompey", *PORTS)

    assert (game.view(None).year, game.waiting) == (2, {"caesar": "discard", "pompey": "discard"})


def test_8_2_under_revision_1_the_player_was_asked_again():
    game = wintering(revision=1)
    game.play("pompey", *PORTS)

    assert game.waiting == {"pompey": "disband"}


def test_8_5_a_player_can_still_disband_with_the_ports_or_ask_to():
    disbanding, asking = wintering(), wintering()

    disbanding.play("pompey", *PORTS, "disband Legio 3")
    asking.play("pompey", *PORTS, "ask disbanding")
    asking.play("pompey", "disband Legio 3")

    assert (disbanding.where("Legio 3"), asking.where("Legio 3")) == ("pool", "pool")


def test_8_3_a_surplus_is_still_asked_about():
    game = winter(pompey=["plan bold"])
    game.play("caesar", "port Navis 1 to Massilia")

    assert game.waiting == {"caesar": "disband"}


@pytest.mark.parametrize("line", ["disband none", "disband nothing"])
def test_disbanding_nothing_is_for_this_winter_even_below_an_order_for_next_year(line):
    game = wintering()
    game.play("pompey", *PORTS, "move Legio 3 to Neapolis", line)

    assert game.view(None).year == 2
    assert [ahead.line for ahead in game.session.stored["pompey"].ahead] == ["move Legio 3 to Neapolis"]


def test_a_move_in_winter_is_warned_of_as_being_for_next_year():
    found = told(wintering().check("pompey", *PORTS, "move Legio 3 to Neapolis").warnings)

    assert ["it is kept for: Year 2, turn 1, your command phase" in said for said in found] == [True]


def test_a_winter_order_early_in_the_year_is_warned_of():
    said = warning(card_phase(), "caesar", "play 3/2", "disband Legio 8")

    assert "it is kept for: Year 1, winter" in said


def test_a_winter_order_in_the_last_turn_is_not():
    assert scene(turn=5).check("caesar", "done", "disband Legio 8").warnings == []


def in_battle():
    caesar = {
        "Genua": ["Caesar", "Legio 8"],
        "Narbo": ["Legio 7"],
        "Lugdunum": ["Legio 9"],
        "Ravenna": ["Legio 13"],
        "Massilia": ["Legio 11"],
    }
    game = scene(caesar, {"Rome": ["Legio 1", "Legio 3"]}, hands=[["4/1", "2/3", "Vulcan"], ["1/2"]])
    game.play("caesar", "move all from Genua to Rome", "done")
    game.play("pompey", "done")
    return game


def warned(*lines):
    review = in_battle().check("caesar", "fight", *lines)
    assert not review.errors
    return {fault.line.text: str(fault.error.why) for fault in review.warnings}


def test_in_a_battle_moves_that_no_outcome_makes_legal_are_warned_of():
    far, *others = moves = [
        "move Legio 7 to Antioch",
        "move Legio 9 to Cenabum",
        "move Legio 13 to Aquileia",
        "move Legio 11 to Genua",
    ]
    found = warned("play 2/3", *moves)

    assert list(found) == [far, *others[1:]]
    assert "whatever happens before then, this will lapse: Antioch is out of reach" in found[far]
    assert "the moves of your 2/3 are all spent" in found[others[-1]]


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["play Vulcan", "move Legio 7 to Tarraco"], "Vulcan allows no such order"),
        (["play 2/3", "levy Auxilia 1 in Narbo x4"], "the levies of your 2/3 are all spent"),
    ],
)
def test_so_are_orders_that_the_card_does_not_allow(lines, why):
    assert why in warned(*lines)[lines[-1]]


@pytest.mark.parametrize("goal", ["Brundisium", "Cenabum"])
def test_a_move_that_a_victory_or_a_retreat_would_allow_is_not(goal):
    assert warned("play 2/3", f"move Caesar to {goal}", "move Legio 7 to Tarraco") == {}


def march_to_rhegium(theirs, revision=2, block="Legio 8"):
    hands = [["1/2"], ["3/1"]]
    pompey = {"Syracuse": ["Navis 1", "Legio 1"]}
    game = scene({"Neapolis": ["Legio 8", "Navis 1"]}, pompey, cards=None, hands=hands)
    as_revision(game, revision).play("caesar", "play 1/2", f"move {block} to Rhegium", "done")
    game.play("pompey", "play 3/1", theirs, "done")
    return [why for _, why in lapses(game, "caesar")]


def test_a_fleet_in_the_sea_beside_a_march_does_not_bear_on_it():
    assert march_to_rhegium("move Navis 1 to Internum") == []
    assert march_to_rhegium("move Navis 1 to Internum", revision=1) == [
        "the enemy has since come to Internum, beside Rhegium"
    ]


def test_it_does_bear_on_a_navis():
    assert march_to_rhegium("move Navis 1 to Internum", block="Navis 1") == [
        "the enemy has since come to Internum, beside Rhegium"
    ]


def test_a_legion_across_the_strait_bears_on_a_march():
    assert march_to_rhegium("move Legio 1 to Messana") == [
        "the enemy has since come to Messana, beside Rhegium"
    ]
