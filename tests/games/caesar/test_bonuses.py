"""Step 2E, and the three expansions."""

import pytest

from pbem.engine.errors import IllegalOrder
from pbem.engine.game import Result
from pbem.games.caesar.actions import Use
from tests.games.caesar.positions import (
    CLOSE,
    CLOSE_BOTH,
    C,
    P,
    closing_both,
    closing_syria,
    hand,
    markers,
    pools,
    position,
)

BAG = (["ship 3/3", "ship 6/0", "shield 6/0"], [])
ELSEWHERE = "place wild 2/2 on Gallia-Sardinia"


def test_2e_a_bonus_may_be_declined_and_is_not_kept():
    game = closing_syria("tactics")
    game.play(C, CLOSE, "decline tactics")
    game.play(P, ELSEWHERE)

    with pytest.raises(IllegalOrder, match="no Tactics"):
        game.play(C, "place wild 2/2 on Italia-Sicilia", "use tactics")


@pytest.mark.parametrize(
    "orders", [("use tactics", "might Hispania Citerior"), ("might Hispania Citerior", "use tactics")]
)
def test_2e_two_bonuses_are_used_in_either_order(orders):
    game = closing_both("tactics", "might")
    game.play(C, CLOSE_BOTH, *orders)

    assert [
        game.session.book.vocabulary.spell(game.view(C), action) for _, action in game.session.actions[1:]
    ] == list(orders)


def test_tactics_gives_another_turn_after_the_refill():
    game = closing_syria("tactics", ["sword 4/2", "wild 2/2"], bags=BAG)
    game.play(C, CLOSE, "use tactics", dice=["ship 6/0"])

    assert (game.waiting, game.state.turn.is_extra, hand(game)) == (
        {C: "place"},
        True,
        ["ship 6/0", "wild 2/2"],
    )


def test_tactics_twice_in_a_turn_gives_one_extra_turn():
    game = closing_both("tactics", "tactics")
    game.play(C, CLOSE_BOTH, "use tactics")
    game.play(C, ELSEWHERE)

    assert game.waiting == {P: "place"}


def test_tactics_in_an_extra_turn_gives_another():
    game = closing_both("tactics", "wealth", board={"Asia-Syria": (P, 5, 1)})
    game.state.open["Syria"] = "tactics"
    game.play(C, CLOSE_BOTH, "use tactics")
    game.play(C, "place wild 2/2 on Aegyptus-Syria", "use tactics")

    assert (game.waiting, game.state.turn.number) == ({C: "place"}, 3)


def test_tactics_with_nothing_to_place_loses_and_check_says_so():
    game = closing_syria("tactics", ["sword 4/2"])
    review = game.play(C, CLOSE, "use tactics")

    assert "you LOSE the game" in str(review.effects[0][1][-1])
    assert game.state.result == Result([P], "no placement")


def test_wealth_draws_a_token_besides_the_refill():
    game = closing_syria("wealth", ["sword 4/2"], bags=BAG)
    game.play(C, CLOSE, "use wealth", dice=["ship 6/0", "ship 3/3"])

    assert hand(game) == ["ship 3/3", "ship 6/0"]


def test_wealth_with_an_empty_bag_does_nothing_and_costs_no_wait():
    game = closing_syria("wealth")
    game.play(C, CLOSE)

    assert (game.news("useless")[0]["bonus"], game.waiting) == ("wealth", {P: "place"})


def test_might_turns_a_token_to_nothing_but_it_still_fills_its_space():
    game = closing_syria("might", board={"Italia-Sicilia": (P, 5, 1)})
    game.play(C, CLOSE, "might Italia-Sicilia")

    assert (game.state.influence(P, "Italia"), game.state.influence(P, "Sicilia")) == (0, 0)
    assert not [line for line in game.legal(P) if "Italia-Sicilia" in line]


def test_might_comes_too_late_for_the_province_just_closed():
    game = closing_syria("might", board={"Asia-Syria": (P, 1, 5)})
    game.play(C, CLOSE, "might Asia-Syria")

    assert game.state.controller("Syria") == P


def test_might_on_a_marker_ends_control_for_border_markers_and_returns_nothing():
    game = closing_both("might", "wealth", held={"Asia": P}, pompey=["sword 6/0"])
    game.play(C, CLOSE_BOTH, "might Asia")
    game.play(P, "place sword 0/6 on Aegyptus-Syria")

    assert game.state.controller("Asia") == ""
    assert markers(game)[2:] == [(P, "Syria", 1)]
    assert pools(game) == (11, 10)


def test_might_must_turn_both_markers_to_take_italia_away():
    game = closing_both("might", "might", held={"Italia": P})
    game.play(C, CLOSE_BOTH, "might Italia")
    assert game.state.controller("Italia") == P

    game.play(C, "might Italia")
    assert game.state.controller("Italia") == ""


@pytest.mark.parametrize("target", ["Hispania Citerior-Gallia", "Hispania Citerior"])
def test_might_cannot_turn_anything_twice(target):
    game = closing_both("might", "might")

    with pytest.raises(IllegalOrder, match="no face-up enemy") as refusal:
        game.play(C, CLOSE_BOTH, f"might {target}", f"might {target}")

    assert refusal.value.rule == "2E"


@pytest.mark.parametrize("target", ["Aegyptus-Syria", "Syria", "Italia-Sicilia", "Italia"])
def test_might_turns_only_what_the_enemy_has_on_the_board(target):
    with pytest.raises(IllegalOrder, match="no face-up enemy"):
        closing_syria("might").play(C, CLOSE, f"might {target}")


def test_senate_example_one_marker_then_none_then_three():
    game = position(
        ["sword 4/2", "shield 5/1", "sword 6/0"],
        board={"Asia-Syria": (P, 5, 1), "Hispania Ulterior-Mauritania": (P, 6, 0)},
        bonuses=dict.fromkeys(["Syria", "Hispania Ulterior", "Hispania Citerior"], "senate"),
    )
    game.play(C, CLOSE)
    game.play(P, "place wild 2/2 on Italia-Sicilia")
    game.play(C, "place shield 5/1 on Hispania Ulterior-Hispania Citerior")
    game.play(P, "place wild 3/1 on Italia-Achaia")
    game.play(C, "place sword 6/0 on Hispania Citerior-Gallia")

    assert game.state.camps[C].senate == [1, 0, 3]
    assert pools(game) == (12 - 2 - 4, 11)


def test_senate_of_two_at_once_the_one_without_markers_counts_first():
    game = closing_both("senate", "senate")
    game.play(C, CLOSE_BOTH)

    assert game.state.camps[C].senate == [0, 2]


def test_senate_a_fifth_token_still_counts_and_can_win():
    game = closing_syria("senate", pools=(6, 12))
    game.state.camps[C].senate = [0] * 4
    game.play(C, CLOSE)

    assert (markers(game)[-1], game.state.result) == ((C, "senate", 5), Result([C], "markers"))


def test_poison_shows_a_random_token_and_puts_it_back_in_the_bag_for_good():
    game = closing_syria("poison", pompey=["ship 6/0", "wild 2/2", "wild 3/1"], poison="yes")
    game.play(C, CLOSE, "use poison", dice=["ship 6/0"])
    assert (game.news("poison")[0]["token"], game.state.camps[P].bag) == ("ship 6/0", ["ship 6/0"])

    game.play(P, ELSEWHERE, dice=["ship 6/0"])
    assert hand(game, P) == ["ship 6/0", "wild 3/1"]


def test_poison_that_leaves_nothing_to_place_wins():
    game = closing_syria("poison", pompey=["ship 6/0"], poison="yes")
    game.play(C, CLOSE, "use poison", dice=["ship 6/0"])

    assert game.state.result == Result([C], "no placement")


def test_centurion_is_chosen_openly_and_replaces_the_refill():
    game = closing_syria("centurion", ["sword 4/2"], bags=BAG, centurion="yes")
    game.play(C, CLOSE, "centurion sword 7/0")

    assert (hand(game), len(game.state.camps[C].bag)) == (["sword 7/0"], 3)
    assert game.view(P).camps[C].centurions == ["shield-ship 4/4", "wild 3/3"]


def test_centurion_declined_keeps_the_refill():
    game = closing_syria("centurion", ["sword 4/2"], bags=BAG, centurion="yes")
    game.play(C, CLOSE, "decline centurion", dice=["ship 6/0"])

    assert hand(game) == ["ship 6/0"]


def test_centurion_twice_gives_two_different_tokens():
    game = closing_both("centurion", "centurion", bags=BAG, centurion="yes")
    with pytest.raises(IllegalOrder, match="not one of your unused centurions"):
        game.play(C, CLOSE_BOTH, "centurion sword", "centurion sword")

    game.play(C, CLOSE_BOTH, "centurion sword", "centurion wild")
    assert hand(game) == ["sword 7/0", "wild 2/2", "wild 3/1", "wild 3/3"]


def test_centurion_with_two_symbols_fits_shields_and_ships():
    legal = position(["shield-ship 4/4"], centurion="yes").legal(C)

    assert len(legal) == 20
    assert "place shield-ship 4/4 on Italia-Sicilia" not in legal


def under_border_control(*spare, **more):
    return position(["sword 6/0", "ship 4/2"], spare=spare, border_control="yes", **more)


FACE_DOWN = "place sword 6/0 face down on Gallia-Sardinia"


def test_border_control_any_token_goes_face_down_as_nothing_and_stays_secret():
    game = under_border_control("tactics", "might")
    game.play(C, FACE_DOWN, dice=["tactics"])

    assert game.state.influence(C, "Gallia") == game.state.influence(C, "Sardinia") == 0
    assert [game.view(seat).borders["Gallia-Sardinia"].token for seat in (C, P, None)] == [
        "sword 6/0",
        "",
        "",
    ]
    assert "token" not in game.news("face_down", P)[0]
    assert (game.waiting, game.state.turn.bonuses, game.state.spare) == (
        {C: "bonus"},
        ("tactics",),
        ["might"],
    )


def test_border_control_only_on_ringed_spaces_and_only_in_that_expansion():
    with pytest.raises(IllegalOrder, match="double ring"):
        under_border_control("might").play(C, "place sword 6/0 face down on Italia-Sicilia")
    with pytest.raises(IllegalOrder, match="which this game does not use"):
        position(["sword 6/0"]).play(C, FACE_DOWN)


def test_border_control_a_ringed_space_also_takes_a_token_face_up_for_no_bonus():
    game = under_border_control("might")
    game.play(C, "place sword 6/0 on Numidia-Africa")

    assert (game.state.influence(C, "Numidia"), game.state.spare) == (6, ["might"])


GALLIA = {"Hispania Citerior-Gallia": (P, 1, 5), "Gallia-Gallia Cisalpina": (C, 2, 4)}


def test_border_control_a_spare_might_comes_before_the_province_is_settled():
    game = under_border_control("might", board=GALLIA)
    game.play(C, FACE_DOWN, "might Hispania Citerior-Gallia", dice=["might"])

    assert game.state.controller("Gallia") == C


def test_border_control_a_spare_may_be_declined():
    game = under_border_control("might", board=GALLIA)
    game.play(C, FACE_DOWN, dice=["might"])
    game.play(C, "decline might")

    assert game.state.controller("Gallia") == P


def test_border_control_a_spare_senate_counts_but_takes_no_markers():
    board = GALLIA | {"Hispania Citerior-Gallia": (P, 5, 1)}
    game = under_border_control("senate", board=board, bonuses={"Gallia": "senate"})
    game.play(C, FACE_DOWN, dice=["senate"])

    assert game.state.camps[C].senate == [0, 2]


def test_border_control_a_spare_tactics_and_a_won_one_give_one_extra_turn():
    game = under_border_control("tactics", board=GALLIA, bonuses={"Gallia": "tactics"})
    game.play(C, FACE_DOWN, "use tactics", dice=["tactics"])
    game.play(C, "place ship 4/2 on Italia-Achaia")

    assert game.waiting == {P: "place"}


def test_border_control_an_empty_ringed_space_is_a_placement_for_any_token():
    ships = [line.partition(" on ")[2] for line in position(["ship 3/3"]).legal(C)]
    game = under_border_control("might", pompey=["ship 6/0"], board=dict.fromkeys(ships, (C, 3, 3)))
    game.play(C, "place sword 6/0 on Numidia-Africa")

    assert game.legal(P) == ["place ship 6/0 face down on Gallia-Sardinia"]


def test_centurion_cannot_be_taken_twice():
    game = closing_syria("centurion", centurion="yes")
    game.state.camps[C].centurions.remove("sword 7/0")

    with pytest.raises(IllegalOrder, match="not one of your unused centurions"):
        game.play(C, CLOSE, "centurion sword 7/0")


def test_2e_a_bonus_that_was_not_gained_cannot_be_used():
    game = closing_syria("might")
    game.play(C, CLOSE)

    with pytest.raises(IllegalOrder, match="you have no Tactics token") as refusal:
        game.session.book.game.validate(game.view(C), Use("tactics"))

    assert str(refusal.value.hint) == "you have: Might"
