"""What a draft offers, and how `check --json` spells what it understood."""

import pytest

from pbem.games.fall_of_rome.components import CLASSIS, MAGISTER
from pbem.orders.canonical import skipped_lines
from tests.games.fall_of_rome.positions import position


def test_legions_just_recruited_can_march():
    game = position(forts=["Roma"])

    assert "march to Genua" in game.choices("p1")
    assert "march to Genua with 3 legions" in game.choices("p1", "recruit")
    assert [str(left) for left in game.draft("p1", "recruit").left_to_spend] == ["3 actions"]


def test_a_smaller_escort_or_another_fare_refines_a_move():
    game = position(hand=["white Narbo", "white Genua"], legions={"Roma": 1})
    (sail,) = [line for line in game.choices("p1") if line.startswith("sail to Narbo")]

    assert {sail, *game.choices("p1", sail, kind="refinement")} == {
        f"sail to Narbo{escort} using white {city}"
        for escort in ("", " with 1 legion")
        for city in ("Narbo", "Genua")
    }


def test_an_event_takes_its_targets_one_at_a_time():
    game = position(hand=["Mortui Non Mordent"], cubes={"Patrae": "green green blue"})
    begun = ("play Mortui Non Mordent", "target 1 Hun in Patrae")

    assert game.choices("p1", *begun) == ["target 1 Hun in Patrae", "finish"]


def test_half_a_swap_is_not_ready_and_is_no_dead_end():
    game = position(hand=["Do Ut Des", "white Narbo"], others=((MAGISTER, "Roma", ["green Patrae"]),))
    begun = ("play Do Ut Des", "target card white Narbo")

    assert not game.draft("p1", *begun).is_ready
    assert game.choices("p1", *begun) == ["target card green Patrae"]


def test_what_follows_a_battle_is_an_order_ahead():
    game = position(legions={"Roma": 3}, cubes={"Roma": "green green blue"})
    choices = game.draft("p1", "battle with 1 die").choices

    assert {"remove 1 Hun", "march to Genua with 3 legions", "done"} <= {choice.label for choice in choices}
    assert all(choice.is_ahead for choice in choices)


def test_the_next_turn_can_be_ordered_ahead_from_where_this_one_ends():
    game, turn = position(), ("march to Genua", "done")

    assert game.choices("p1", *turn, kind="heading") == ["next turn"]
    assert "march to Mediolanum" in game.choices("p1", *turn, "next turn")
    assert "march to Roma" in game.choices("p2", "next turn")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            ["go Genua, Mediolanum with legions"],
            ["march to Genua with 2 legions", "march to Mediolanum with 2 legions"],
        ),
        (["plyn do Narbo"], ["sail to Narbo"]),
        (
            ["play Mortui on 2 Huns in Roma"],
            ["play Mortui Non Mordent", "target 1 Hun in Roma", "target 1 Hun in Roma", "finish"],
        ),
        (
            ["fight", "idz do Genua z legionami if possible", "attack when there are two Huns"],
            ["battle with 2 dice", "try march to Genua with legions", "battle if 2 Huns"],
        ),
        (["zawsze odrzuc białe cards, Narbo"], ["always discard white card, Narbo card"]),
        (
            ["always ask me before the draw if there is danger"],
            ["always ask me before draw when a city in danger"],
        ),
    ],
)
def test_canonical_orders(typed, meant):
    game = position(CLASSIS, hand=["Mortui Non Mordent"], legions={"Roma": 2}, cubes={"Roma": "green green"})

    assert game.canonical("p1", *typed) == meant
    assert game.canonical("p1", *meant) == meant


def test_a_line_whose_condition_fails_is_listed_as_skipped():
    review = position().check("p1", "try battle", "recruit if 2 legions", "march to Genua")

    assert skipped_lines(review) == ["try battle", "recruit if 2 legions"]
