"""Rule 6.1: `ousting` removes the PCs that Hanno or Hannibal can remove, and is never dropped in silence."""

import pytest

from tests.games.hannibal.scenes import THREE, C, R, position
from tests.games.hannibal.test_battles import PLAY

ROMAN = {"Zama": R, "Thapsus": R}


@pytest.mark.parametrize(
    ("order", "owners"),
    [
        ("move Hanno to Zama ousting, done", [None, R]),
        ("move Hanno to Zama ousting", [None, R]),
        ("move Hanno ousting to Zama, drop 1, done", [None, R]),
        ("move Hanno to Zama, Thapsus ousting, done", [R, None]),
        ("move Hanno to Zama ousting, oust", [None, R]),
    ],
)
def test_hanno_removes_the_pc_where_he_stops(order, owners):
    game = position(THREE, carthage={"Carthago": "Hanno 4"}, pcs=ROMAN)

    game.play(C, PLAY, order)

    assert (game.owners("Zama", "Thapsus"), game.waiting) == (owners, {R: "card"})


def test_hanno_removes_it_where_he_stands_or_lands():
    standing = position(THREE, carthage={"Zama": "Hanno 4"}, pcs=ROMAN)
    landing = position(THREE, carthage={"Carthago": "Hanno 4"}, pcs={"Hadrumetum": R})

    standing.play(C, PLAY, "move Hanno ousting, done")
    landing.play(C, PLAY, "sail Hanno to Hadrumetum ousting, done", dice=[1])

    assert standing.owners("Zama") == landing.owners("Hadrumetum") == [None]


def test_on_a_campaign_the_next_general_follows():
    game = position(37, carthage={"Carthago": "Hanno 4", "Saguntum": "Mago 2"}, pcs=ROMAN)

    game.play(C, "event 37", "move Hanno to Zama ousting, done", "move Mago to Dertosa, done")

    assert (game.owners("Zama"), game.at(C, "Dertosa")) == ([None], "Mago 2")


def test_hannibal_removes_them_on_his_way_to_a_siege():
    game = position(28, carthage={"Cosa": "Hannibal 5"})

    game.play(C, "event 28", "move Hannibal ousting, besiege Roma", dice=[3])

    assert game.owners("Tarquinii") == [None]


@pytest.mark.parametrize(
    ("army", "order"),
    [
        ("Mago 4", "move Mago to Zama ousting, done"),
        ("Hanno 4", "move Hanno to Zama, Theveste ousting, done"),
    ],
)
def test_a_march_that_meets_a_roman_pc_and_can_remove_none_is_refused(army, order):
    game = position(THREE, carthage={"Carthago": army}, pcs=ROMAN)

    assert game.refusal(C, PLAY, order) == "6.1: this march cannot remove the Roman PC in Zama"
