"""Orders for decisions that are still to come."""

import pytest

from pbem.orders.policy import UNUSED
from tests.games.julius_caesar.positions import new_game
from tests.orders.scenes import (
    assault,
    card_phase,
    effects,
    lapses,
    refusal,
    scene,
    warning,
    why_asked,
    winter,
)

EITHER_WAY = ("if first", "move Legio 8 to Rome", "done", "if second", "move Legio 8 to Lugdunum", "done")


@pytest.mark.parametrize(("card", "place"), [("3/2", "Rome"), ("1/2", "Lugdunum")])
def test_the_card_comes_with_moves_for_going_first_and_second(card, place):
    game = card_phase()
    game.play("caesar", f"play {card}", *EITHER_WAY)
    game.play("pompey", "play 2/2")
    game.play("pompey", "done")
    assert game.where("Legio 8") == place
    assert game.waiting == {"caesar": "card", "pompey": "card"}


def test_check_tries_each_section_and_says_what_it_will_do():
    assert effects(card_phase().check("caesar", "play 3/2", *EITHER_WAY)) == [
        "Now: Play 3/2 face down.",
        "Year 1, turn 1, your command phase, if first: Move Legio 8 from Genua to Rome.",
        "Year 1, turn 1, your command phase, if second: Move Legio 8 from Genua to Lugdunum.",
    ]


def test_a_fault_is_an_error_if_first_and_a_warning_if_second():
    bad = ("move Legio 8 to Tarraco", "done")
    assert "out of reach" in refusal(card_phase(), "caesar", "play 3/2", "if first", *bad)
    assert "would lapse" in warning(card_phase(), "caesar", "play 3/2", "if second", *bad)


@pytest.mark.parametrize(
    ("card", "place"), [("2/2", "Rome"), ("1/3", "Rome"), ("Vulcan", "Lugdunum"), ("3/1", "Narbo")]
)
def test_the_first_section_that_fits_the_enemy_card_is_used(card, place):
    game = card_phase()
    game.play(
        "caesar", "play 4/1",
        "if first and enemy plays 2/2 or 1/3: move Legio 8 to Rome", "done",
        "if opponent plays an event: move Legio 8 to Lugdunum", "done",
        "otherwise: move Legio 8 to Narbo", "done",
    )  # fmt: skip
    game.play("pompey", f"play {card}", *(["vulcan at Ravenna"] if card == "Vulcan" else []))
    assert game.where("Legio 8") == place


def test_a_section_left_empty_asks_rather_than_falling_through():
    game = card_phase()
    game.play("caesar", "play 4/1", "if enemy plays 2/2", "otherwise", "move Legio 8 to Rome", "done")
    game.play("pompey", "play 2/2")
    assert game.waiting == {"caesar": "command"}


def test_one_condition_spelled_twice_is_one_section():
    game = card_phase()
    game.play("caesar", "play 4/1", *EITHER_WAY, "If I am first:", "move Caesar to Rome")
    game.play("pompey", "play 2/2")
    assert game.blocks_in("Rome") == ["Caesar", "Legio 8"]


@pytest.mark.parametrize("wider", ["if second", "otherwise", "if enemy plays event"])
def test_a_section_that_is_never_reached_is_warned_of(wider):
    lines = ("play 4/1", wider, "done", "if second and enemy plays Mars", "done")
    assert "never reached" in warning(card_phase(), "caesar", *lines)


@pytest.mark.parametrize("order", ["play 3/2", "resign", "disband Legio 8"])
def test_an_order_that_no_if_can_govern_is_not_taken_as_unconditional(order):
    assert "cannot depend on" in refusal(card_phase(), "caesar", "if enemy plays Vulcan", order)


def test_the_card_may_stand_below_its_moves():
    assert card_phase().check("caesar", *EITHER_WAY, "play 3/2").answers


def test_done_as_a_sign_off_is_warned_of():
    assert "gives up every move" in warning(card_phase(), "caesar", "play 3/2", "done")


def test_two_cards_for_one_turn_are_refused_but_next_turn_takes_the_second():
    game = card_phase()
    assert "already named a card" in refusal(game, "caesar", "play 3/2", "play 4/1")
    assert "do not hold 3/2" in refusal(game, "caesar", "play 3/2", "next turn", "play 3/2")
    game.play("caesar", "play 3/2", "if first: done", "next turn", "play 4/1")
    game.play("pompey", "play 2/2", "if second: done")
    assert game.waiting == {"pompey": "card"}


def test_the_discard_comes_with_the_first_card_and_its_moves():
    game = new_game()
    assert "do not hold 4/1" in refusal(game, "caesar", "discard 4/1", "play 4/1")
    game.play("caesar", "discard 2/1", "play 4/1", "if first", "move Caesar to Rome", "done")
    game.play("pompey", "discard 1/2", "play 3/2")
    assert game.where("Caesar") == "Rome"
    assert game.waiting == {"pompey": "command"}


def test_a_discard_in_the_middle_of_a_year_is_not_kept_for_the_next():
    assert "discard has been made" in refusal(card_phase(), "caesar", "discard 1/2", "play 3/2")


def test_a_regroup_comes_with_the_next_card_and_its_moves():
    game = assault(["always fight"], ["always fight", "always retreat when round 2"])
    assert game.waiting == {"caesar": "regroup"}
    card = game.view("caesar").hand[0]
    game.play(
        "caesar", "regroup Legio 8 to Asculum", f"play {card}", "if first", "move Legio 8 to Sipontum", "done"
    )
    assert game.waiting == {"pompey": "card"}
    game.play("pompey", f"play {game.view('pompey').hand[-1]}")
    assert game.where("Legio 8") == "Sipontum"


def test_the_winter_choices_come_with_a_discard_that_lapses_if_it_is_not_dealt():
    game = winter(pompey=["plan bold"])
    game.play("caesar", "port Navis 1 to Narbo", "disband Auxilia 1", "discard Vulcan")
    assert lapses(game, "caesar") == [("discard Vulcan", "you do not hold Vulcan")]
    assert game.waiting == {"caesar": "discard", "pompey": "discard"}


def second_after(pompeys_move, *orders):
    game = card_phase()
    game.play("caesar", "play 1/2", "if second", *orders, "done")
    game.play("pompey", "play 2/2", "if first", pompeys_move, "done")
    return game


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("move Legio 1 to Rome", "the enemy has since come to Rome, beside Genua"),
        ("move Legio 5 to Bilbilis", None),
        ("move Legio 5 to Narbo", None),
        ("move Navis 1 to Hispanum", None),
    ],
)
def test_orders_lapse_together_when_the_enemy_comes_near(move, why):
    game = second_after(move, "move Legio 8 to Lugdunum", "levy Auxilia 1 in Genua")
    assert lapses(game, "caesar") == ([("move Legio 8 to Lugdunum", why)] if why else [])
    assert game.where("C Auxilia 1") == ("pool" if why else "Genua")


def test_a_lapse_asks_its_author_and_does_not_fail_the_other_file():
    game = second_after("move Legio 1 to Rome", "move Legio 8 to Rome")
    assert (game.where("Legio 1"), game.where("Legio 8")) == ("Rome", "Genua")
    assert game.waiting == {"caesar": "command"}
    assert "lapsed" in why_asked(game, "caesar")
    game.play("caesar", "move Legio 8 to Rome", "done")
    assert game.where("Legio 8") == "Rome"


def test_anyway_braves_the_enemy_but_not_the_rules():
    assert second_after("move Legio 1 to Rome", "move Legio 8 to Rome anyway").where("Legio 8") == "Rome"
    game = second_after("move Legio 1 to Rome", "move Legio 11 to Rome anyway")
    assert lapses(game, "caesar") == [("move Legio 11 to Rome anyway", "Rome is held by the enemy")]


@pytest.mark.parametrize(
    "ahead", [("if first", "move Legio 8 to Rome"), ("if second", "move Legio 8 to Rome")]
)
def test_the_opponent_learns_nothing_of_unused_or_lapsed_orders(ahead):
    def seen_by_others(*orders):
        game = card_phase()
        game.play("caesar", "play 1/2", *orders)
        game.play("pompey", "play 2/2", "if first", "move Legio 1 to Rome", "done")
        return [(game.news(None, seat), game.view(seat), game.waiting) for seat in ("pompey", None)]

    assert seen_by_others(*ahead, "done") == seen_by_others()


def test_the_author_is_told_what_went_unused_and_which_order_did_what():
    game = card_phase()
    game.play("caesar", "play 3/2", *EITHER_WAY)
    game.play("pompey", "play 2/2")
    assert game.news(UNUSED, "caesar") == [{"orders": ["move Legio 8 to Lugdunum", "done"]}]
    assert game.news("move", "caesar")[0]["order"] == "move Legio 8 to Rome"
    assert "order" not in game.news("move", "pompey")[0]


def test_out_of_turn_orders_replace_earlier_ones_and_can_be_cancelled():
    game = scene()
    game.play("pompey", "move Legio 5 to Bilbilis", "done")
    review = game.play("pompey", "move Legio 6 to Bilbilis", "done")
    assert "Besides: Your earlier order is replaced: move Legio 5 to Bilbilis" in effects(review)
    game.play("caesar", "done")
    assert game.blocks_in("Bilbilis") == ["Legio 6"]

    game = scene()
    game.play("pompey", "move Legio 5 to Bilbilis", "done")
    game.play("pompey", "cancel ahead")
    game.play("caesar", "done")
    assert game.waiting == {"pompey": "command"}


def test_an_answer_in_battle_leaves_the_regroup_ordered_ahead_alone():
    game = assault(["regroup Legio 8 to Asculum"], ["always fight", "always retreat when round 2"])
    game.play("caesar", "fire Caesar", "this battle fight")
    assert game.where("Legio 8") == "Asculum"


def test_orders_that_are_doomed_alike_lapse_in_one_wait():
    game = assault(["plan bold"], ["plan watchful"], defenders=["Pompey", "Legio 1", "Legio 3", "Legio 4"])
    game.play("pompey", "retreat Pompey, Legio 1, Legio 3, Legio 4 to Asculum")
    assert len(lapses(game, "pompey")) == 2
    game.play("pompey", "retreat Legio 3, Legio 4 to Neapolis")
    assert game.state.turn == 2


def test_a_doomed_order_from_an_earlier_file_is_named_and_gives_way_to_a_new_one():
    game = assault(pompey=["plan bold"])
    game.play("caesar", "plan watchful", "fire Caesar", "retreat Caesar to Asculum")
    assert "'retreat Caesar to Asculum' cannot be carried out" in refusal(game, "caesar", "continue")
    game.play("caesar", "retreat Caesar to Genua")
    assert game.where("Caesar") == "Genua"


def test_orders_for_later_alone_do_not_pass_for_an_answer():
    game = scene()
    assert "nothing here answers" in refusal(game, "caesar", "next turn", "move Caesar to Rome", "done")
    assert "nothing here answers" in refusal(game, "caesar", "continue")
    assert "go on waiting" in warning(game, "caesar", "plan bold")
