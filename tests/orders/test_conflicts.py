"""A player's own standing orders beside a named plan's, and warnings of two that conflict."""

import pytest

from pbem.orders.stored import Standing, StoredOrders
from tests.games.julius_caesar.positions import position
from tests.games.julius_caesar.rules.scenes import BOTH_MOVE
from tests.games.table import as_revision
from tests.orders.scenes import Misses, assault, card_phase, effects, standing, told, warning

SAFETY = "always retreat leaders anywhere when leader in danger or fight"


def antonius_at_strength_1(*lines, before=lambda game: game):
    """Pompey attacks Genua, and passes. Antonius has the first battle turn of round 2."""
    caesar = {"Genua": ["Antonius:1", "Legio 8", "Legio 12"]}
    game = position(caesar, {"Rome": ["Legio 1", "Legio 3"]}, cards=BOTH_MOVE[::-1])
    game.session.dice = Misses()
    before(game)
    game.play(
        "pompey", "move all from Rome to Genua", "done", "plan bold", "ask once a round", "at Genua pass"
    )
    game.play("caesar", "done", *lines)
    game.play("pompey", "continue")
    return game


def round_2(game, *lines):
    for seat, answer in (("caesar", lines), ("pompey", ["continue"])):
        if seat in game.waiting:
            game.play(seat, *answer)
    return game.where("Antonius")


def test_a_named_plan_takes_a_leader_out_of_danger():
    assert round_2(antonius_at_strength_1("plan careful")) != "Genua"


@pytest.mark.parametrize("lines", [("plan careful", "at Genua fight"), ("at Genua fight", "plan careful")])
def test_a_players_own_line_beats_a_narrower_one_of_the_plan(lines):
    assert round_2(antonius_at_strength_1(*lines)) == "Genua"


def test_under_revision_1_the_plans_narrower_line_won():
    game = antonius_at_strength_1("plan careful", "at Genua fight", before=lambda game: as_revision(game, 1))

    assert round_2(game) != "Genua"


def test_a_plan_that_the_order_form_wrote_out_gives_way_too():
    plan = card_phase().session.book.planner.named_plans["careful"]

    assert round_2(antonius_at_strength_1(*plan, "at Genua fight")) == "Genua"


def test_the_plan_in_a_save_of_the_first_release_gives_way_too():
    def with_old_orders(game):
        lines = (*game.session.book.planner.named_plans["careful"], "at Genua fight")
        game.session.stored["caesar"] = StoredOrders([Standing(line) for line in lines])

    assert round_2(antonius_at_strength_1(before=with_old_orders)) == "Genua"


def test_among_a_players_own_lines_the_narrower_still_wins():
    assert round_2(antonius_at_strength_1("plan bold", SAFETY, "at Genua fight")) != "Genua"


def test_check_says_which_lines_of_the_plan_an_own_line_comes_before():
    said = effects(card_phase().check("caesar", "play 3/2", "plan careful", "always pass"))

    assert [line for line in said if "It comes before" in line and "for leaders" in line]


def test_overriding_a_safety_order_is_warned_of_with_the_line_that_keeps_it():
    heedless, heedful = antonius_at_strength_1("plan watchful"), antonius_at_strength_1("plan watchful")
    why, _, kept = warning(heedless, "caesar", "this battle fight").partition("add this line above: ")

    assert f"comes before your safety order '{SAFETY}'" in why
    assert heedful.check("caesar", kept, "this battle fight").warnings == []
    assert round_2(heedless, "this battle fight") == "Genua"
    assert round_2(heedful, kept, "this battle fight") != "Genua"


def test_the_board_has_the_same_warning():
    draft = antonius_at_strength_1("plan watchful").draft("caesar", "this battle fight")

    assert ["safety order" in said for said in told(draft.warnings)] == [True]


def test_a_safety_order_for_blocks_that_are_not_in_the_battle_is_not_overridden():
    game = assault(["plan watchful"], ["plan watchful"], defenders=("Legio 1", "Legio 3", "Legio 4"))

    assert game.check("pompey", "this battle fight").warnings == []


def test_a_players_own_stop_takes_the_place_of_the_plans():
    lines = ["plan watchful", "ask once a battle when odds below 1:3"]
    game = assault(lines, ["plan watchful"])

    assert "ask once a battle" not in standing(game, "caesar")
    assert list(game.waiting) == ["pompey"]


def test_so_does_one_in_a_later_file():
    game = card_phase()
    game.play("caesar", "play 3/2", "plan watchful")

    review = game.play("caesar", "ask once a battle when odds below 3:1")

    assert "Standing orders: It takes the place of: Ask you at the start of round 2." in effects(review)
    assert [line for line in standing(game, "caesar") if "ask" in line] == [
        "ask once a battle when odds below 3:1"
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("always retreat when round 2", "always pass when round 3"),
        ("always fight when strength 2", "always pass when strength 1 and attacking"),
        ("for Caesar fight when odds below 1:1", "for Caesar pass when odds below 1:2"),
    ],
)
def test_a_line_that_can_never_be_followed_is_warned_of(first, second):
    game = card_phase()
    why, _, cure = warning(game, "caesar", "play 3/2", first, second).partition("add this line: ")

    assert f"never followed, because '{first}' comes first" in why
    assert game.check("caesar", "play 3/2", first, second, cure).warnings == []


def test_the_narrower_case_on_top_shadows_nothing():
    lines = ["play 3/2", "always pass when round 3", "always fight when round 2"]

    assert card_phase().check("caesar", *lines).warnings == []


def test_an_order_for_this_turn_comes_first_and_ends_with_the_turn():
    game = assault(["plan bold", "this turn pass"], ["plan bold", "always pass"])

    assert (game.news("fire"), game.view(None).turn) == ([], 2)
    assert "this turn pass" not in standing(game, "caesar")


def test_this_turn_cannot_start_a_single_order():
    (error,) = told(card_phase().check("caesar", "this turn play 3/2").errors)

    assert "'play' makes no sense here" in error
