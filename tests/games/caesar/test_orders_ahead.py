"""Extra turns, replies and standing orders."""

import pytest

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import worded
from pbem.orders.policy import LAPSED, UNUSED
from tests.games.caesar.positions import (
    CLOSE,
    CLOSE_BOTH,
    C,
    P,
    closing_both,
    closing_syria,
    position,
)

HAND = ["sword 5/1", "ship 4/2", "wild 2/2"]
OPENING = "place sword 5/1 on Dalmatia-Macedonia"
REPLY = "place ship 4/2 on Sicilia-Africa"


def test_a_turn_with_its_bonuses_and_an_extra_turn_fits_in_one_file():
    game = closing_both(
        "might", "tactics", board={"Asia-Syria": (P, 5, 1)}, bags=(["ship 3/3", "ship 6/0", "ship 5/1"], [])
    )
    extra = "then place wild 1/3 on Aegyptus-Syria"
    game.play(
        C,
        CLOSE_BOTH,
        "might Hispania Citerior",
        extra,
        "use wealth",
        dice=["ship 3/3", "ship 6/0", "ship 5/1"],
    )

    assert (game.state.controller("Syria"), game.state.controller("Hispania Citerior")) == (C, "")
    assert game.waiting == {P: "place"}


@pytest.mark.parametrize(("drawn", "waiting"), [("ship 6/0", P), ("ship 3/3", C)])
def test_an_extra_turn_may_count_on_the_refill_and_lapses_without_it(drawn, waiting):
    game = closing_syria("tactics", bags=(["ship 3/3", "ship 6/0"], []))
    dice = [drawn, "ship 3/3"] if waiting == P else [drawn]
    review = game.play(C, CLOSE, "place ship 6/0 on Italia-Achaia", dice=dice)

    assert "ship 6/0 is not in your hand" in str(review.warnings[0].error)
    assert (game.waiting, len(game.news(LAPSED, C))) == ({waiting: "place"}, waiting == C)


def test_an_extra_turn_is_not_risked_on_the_refill_alone():
    game = closing_syria("tactics", ["sword 4/2"], bags=(["ship 6/0"], []))

    with pytest.raises(IllegalOrder, match="could lose the game"):
        game.play(C, CLOSE, "place ship 6/0 on Italia-Achaia")


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([REPLY], "gains no Tactics"),
        (["use wealth"], "no Wealth token"),
        (["next turn", "place sword 5/1 on Italia-Sicilia"], "no sword 5/1 left"),
        (["next turn", "place wild 2/2 on Dalmatia-Macedonia"], "puts a token on Dalmatia-Macedonia already"),
        (["if they play in Italia", "place ship 4/2 on Italia-Sicilia"], "is a sword space"),
    ],
)
def test_an_order_ahead_that_can_never_work_is_refused_at_once(lines, why):
    with pytest.raises(IllegalOrder, match=why):
        position(HAND).play(C, OPENING, *lines)


def test_orders_for_a_spare_bonus_that_does_not_come_are_not_taken_for_a_later_one():
    game = closing_syria("might", spare=["might", "tactics"], border_control="yes")
    lines = ["place wild 2/2 face down on Gallia-Sardinia", "might Asia-Syria", CLOSE]
    game.play(C, *lines, dice=["tactics"])

    assert (game.waiting, game.state.borders["Asia-Syria"].face) == ({C: "bonus"}, "up")


REPLIES = [
    "if they take Italia-Sicilia, then place ship 4/2 on Sicilia-Africa",
    "if Pompey plays in Syria and I trail in Asia",
    "place ship 2/4 on Aegyptus-Asia",
    "if they play in Syria: place wild 2/2 on Creta-Asia",
]


@pytest.mark.parametrize(
    ("theirs", "mine"),
    [
        ("Italia-Sicilia", ["Africa-Sicilia"]),
        ("Asia-Syria", ["Aegyptus-Asia"]),
        ("Aegyptus-Syria", ["Creta-Asia"]),
        ("Gallia-Sardinia", []),
    ],
)
def test_the_first_reply_whose_condition_holds_is_played(theirs, mine):
    game = position(HAND)
    game.play(C, OPENING, *REPLIES)
    game.play(P, f"place wild 2/2 on {theirs}")

    assert list(game.state.borders)[2:] == mine
    assert game.waiting == {P if mine else C: "place"}
    assert (len(game.news(UNUSED, C)), game.news(UNUSED, P)) == (1, [])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("I lead in Dalmatia", True),
        ("I lead in Macedonia", False),
        ("I trail in Macedonia", True),
        ("I hold ship 4/2", True),
        ("I hold sword", False),
        ("Italia-Sicilia is free", True),
        ("Macedonia-Achaia is free", False),
        ("they take Asia-Syria", False),
    ],
)
def test_conditions_look_at_the_board_the_hand_and_only_the_latest_move(condition, holds):
    game = position(HAND, board={"Asia-Syria": (P, 3, 3)})
    game.play(C, OPENING, f"if {condition}", REPLY)
    game.play(P, "place wild 2/2 on Macedonia-Achaia")

    assert ("Africa-Sicilia" in game.state.borders) == holds


def test_a_reply_waits_for_the_opponent_and_is_not_taken_for_an_extra_turn():
    game = closing_syria("tactics", ["sword 4/2", *HAND])
    game.play(C, CLOSE, "use tactics", "next turn", REPLY)
    assert game.waiting == {C: "place"}

    game.play(C, OPENING)
    game.play(P, "place wild 2/2 on Gallia-Sardinia")
    assert "Africa-Sicilia" in game.state.borders


def test_a_reply_can_be_sent_out_of_turn_with_its_bonus():
    game = position(HAND, turn=P, bonuses={"Syria": "might"})
    game.play(C, "if they take Asia-Syria", "place sword 1/5 on Aegyptus-Syria", "might Asia-Syria")
    game.play(P, "place wild 2/2 on Asia-Syria")

    assert (game.state.controller("Syria"), game.state.borders["Asia-Syria"].face) == (C, "turned")


def test_replies_can_run_two_turns_ahead():
    game = position(HAND)
    game.play(
        C, OPENING, *REPLIES, "next turn", "if they take Asia-Syria", "place wild 2/2 on Aegyptus-Syria"
    )
    game.play(P, "place wild 2/2 on Italia-Sicilia")
    game.play(P, "place wild 3/1 on Asia-Syria")

    assert game.state.controller("Syria") == C


@pytest.mark.parametrize(
    ("theirs", "anyway", "why"),
    [
        ("Africa-Sicilia", " anyway", "already"),
        ("Italia-Sicilia", "", "has since played on Italia-Sicilia"),
        ("Italia-Sicilia", " anyway", None),
        ("Asia-Syria", "", None),
    ],
)
def test_a_reply_lapses_if_its_space_is_taken_or_the_enemy_comes_unforeseen(theirs, anyway, why):
    game = position(HAND)
    game.play(C, OPENING, "next turn", "place ship 2/4 on Sicilia-Africa" + anyway)
    game.play(P, f"place wild 2/2 on {theirs}")

    reasons = [worded(told["why"]) for told in game.news(LAPSED, C)]
    assert [why in reason for reason in reasons] == [True] * bool(why)
    assert game.waiting == {C if why else P: "place"}


def test_a_new_placement_takes_the_place_of_all_older_orders_for_that_round():
    game = position(HAND, turn=P, bonuses={"Syria": "might"})
    game.play(C, "place sword 1/5 on Aegyptus-Syria", "might Asia-Syria")
    game.play(C, "place wild 2/2 on Aegyptus-Syria anyway")
    game.play(P, "place wild 3/1 on Asia-Syria")

    assert game.waiting == {C: "bonus"}


def test_the_usual_plan_uses_wealth_first_so_that_its_draw_is_seen_before_might():
    game = closing_both("might", "wealth", bags=(["ship 6/0"], []))
    game.play(C, "plan usual", CLOSE_BOTH, dice=["ship 6/0"])

    assert (game.waiting, game.state.turn.bonuses) == ({C: "bonus"}, ("might",))
    assert game.news("wealth", C)[0]["order"] == "always use wealth"


@pytest.mark.parametrize(
    ("lines", "waiting"),
    [
        ([], {C: "bonus"}),
        (["plan usual"], {C: "place"}),
        (["plan usual", "decline tactics"], {P: "place"}),
        (["plan usual", "always ask tactics"], {C: "bonus"}),
        (["always decline tactics"], {P: "place"}),
    ],
)
def test_a_typed_order_comes_before_a_standing_one_and_without_either_the_player_is_asked(lines, waiting):
    game = closing_syria("tactics")
    game.play(C, CLOSE, *lines)

    assert game.waiting == waiting


def test_a_standing_order_for_tactics_asks_when_the_extra_turn_could_lose():
    game = closing_syria("tactics", ["sword 4/2"])
    game.play(C, "plan usual", CLOSE)

    assert "could lose the game" in str(game.session.question(C).why)


def test_answering_one_might_keeps_the_order_for_the_extra_turns_might():
    game = closing_both("might", "tactics", board={"Asia-Syria": (P, 5, 1)})
    game.state.open["Syria"] = "might"
    game.play(C, CLOSE_BOTH, "place wild 1/3 on Aegyptus-Syria", "might Asia-Syria")
    assert game.waiting == {C: "bonus"}

    game.play(C, "might Hispania Citerior")

    assert [told["target"] for told in game.news("might")] == ["Hispania Citerior", "Asia-Syria"]
    assert game.waiting == {P: "place"}


def test_a_new_order_for_a_bonus_comes_before_an_older_one():
    board = {"Mauritania-Numidia": (P, 0, 6), "Numidia-Sicilia": (P, 6, 0)}
    game = position(board=board, bonuses={"Numidia": "might"}, spare=["tactics"], border_control="yes")
    game.play(C, "place wild 2/2 face down on Numidia-Africa", "might Numidia", dice=["tactics"])

    game.play(C, "decline tactics", "might Numidia-Sicilia")

    assert [told["target"] for told in game.news("might")] == ["Numidia-Sicilia"]
    assert game.waiting == {P: "place"}


@pytest.mark.parametrize("second", ["might Hispania Citerior-Gallia", "decline might"])
@pytest.mark.parametrize("together", [True, False])
def test_two_orders_for_one_might_are_refused(second, together):
    game = closing_both("might", "senate")
    if not together:
        game.play(C, CLOSE_BOTH)

    (fault,) = game.check(C, *[CLOSE_BOTH] * together, "might Hispania Citerior", second).errors

    assert fault.line.text == second
    assert "every Might token that you can have here has an order already" in str(fault.error)


def test_a_spare_might_and_a_won_one_take_an_order_each():
    board = {"Mauritania-Numidia": (P, 0, 6), "Numidia-Sicilia": (P, 6, 0)}
    game = position(board=board, bonuses={"Numidia": "might"}, spare=["might"], border_control="yes")
    lines = ["place wild 2/2 face down on Numidia-Africa", "might Numidia-Sicilia", "might Numidia"]

    game.play(C, *lines, dice=["might"])

    assert [told["target"] for told in game.news("might")] == ["Numidia-Sicilia", "Numidia"]


def test_a_second_placement_waits_for_a_standing_wealth_order_and_may_use_its_draw():
    game = closing_both("tactics", "wealth", bags=(["ship 6/0"], []))
    game.state.camps[C].hand = ["shield 4/2"]

    game.play(C, "always use wealth", CLOSE_BOTH, "place ship 6/0 on Italia-Achaia", dice=["ship 6/0"])

    assert (game.state.borders["Italia-Achaia"].token, game.waiting) == ("ship 6/0", {P: "place"})


def test_a_second_placement_that_waits_for_wealth_still_beats_a_standing_order_for_tactics():
    game = closing_both("tactics", "wealth", bags=(["ship 6/0"], []))
    game.play(C, "always decline tactics", CLOSE_BOTH, "place wild 2/2 on Italia-Achaia")
    assert game.waiting == {C: "bonus"}

    game.play(C, "use wealth", dice=["ship 6/0"])

    assert ("Italia-Achaia" in game.state.borders, game.waiting) == (True, {P: "place"})


@pytest.mark.parametrize(("condition", "waiting"), [("I lead in Syria", P), ("I trail in Syria", C)])
def test_a_standing_order_with_a_condition_comes_before_one_without(condition, waiting):
    game = closing_syria("tactics")
    game.play(C, "always ask tactics", f"always decline tactics when {condition}", CLOSE)

    assert list(game.waiting) == [waiting]
