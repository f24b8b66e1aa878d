"""Steps 1 to 3 of a turn, the rulebook's examples, and the endings."""

import pytest

from pbem.engine.errors import IllegalOrder
from pbem.engine.game import Result
from pbem.games.caesar.actions import Place
from pbem.games.caesar.components import AROUND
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


def test_1_example_five_to_sicilia_and_one_to_sardinia():
    game = position(["ship 5/1"])
    game.play(C, "place ship 5/1 on Sicilia-Sardinia")

    assert (game.state.influence(C, "Sicilia"), game.state.influence(C, "Sardinia")) == (5, 1)
    assert (hand(game), game.waiting) == ([], {P: "place"})


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("place sword 5/1 on Sardinia-Sicilia", "is a ship space"),
        ("place sword 5/1 on Italia-Sicilia", "a token on Italia-Sicilia already"),
        ("place sword 6/0 on Aegyptus-Syria", "not in your hand"),
    ],
)
def test_1_a_token_from_the_hand_goes_on_an_empty_space_with_its_symbol(order, why):
    game = position(["sword 5/1"], board={"Italia-Sicilia": (P, 3, 3)})

    with pytest.raises(IllegalOrder, match=why) as refusal:
        game.play(C, order)

    assert refusal.value.rule == "1"


def test_1_a_wild_token_fits_every_empty_space_either_way_round():
    assert len(position(["wild 3/1"]).legal(C)) == 30 * 2
    assert len(position(["ship 5/1"]).legal(C)) == 10 * 2


def test_2_nothing_happens_while_a_space_is_empty():
    game = position(["sword 4/2"])
    game.play(C, CLOSE)

    assert (game.state.closed, pools(game)) == ({}, (12, 12))


def example_a(**more):
    board = {"Achaia-Creta": (P, 1, 5), "Macedonia-Achaia": (C, 0, 6), "Italia-Achaia": (C, 4, 2)}
    game = position(
        pompey=["ship 3/3", "wild 2/2"], board=board, bonuses={"Achaia": "tactics"}, turn=P, **more
    )
    game.play(P, "place ship 3/3 on Africa-Achaia")
    return game


def test_2_example_a_the_closer_takes_the_bonus_and_the_stronger_the_province():
    game = example_a()

    assert game.news("close")[0]["influence"] == {C: 8, P: 4}
    assert markers(game) == [(C, "Achaia", 1)]
    assert (game.waiting, game.state.turn.bonuses) == ({P: "bonus"}, ("tactics",))


def test_2d_example_b_a_marker_covers_the_token_between_two_provinces_of_one_side():
    game = example_a(held={"Creta": C})

    assert markers(game) == [(C, "Achaia", 1), (C, "Achaia-Creta", 1)]
    covered = game.state.borders["Achaia-Creta"]
    assert (covered.side, covered.values, covered.marker) == (P, (1, 5), C)


def example_c(**more):
    board = {
        "Aegyptus-Syria": (P, 6, 0),
        "Aegyptus-Asia": (C, 2, 4),
        "Creta-Aegyptus": (C, 2, 2),
        "Cyrene-Creta": (C, 2, 4),
        "Africa-Cyrene": (C, 5, 1),
    }
    game = position(board=board, bonuses={"Aegyptus": "senate", "Cyrene": "might"}, turn=P, **more)
    game.play(P, "place wild 2/2 on Aegyptus-Cyrene")
    return game


def test_2_example_c_two_provinces_close_and_the_mover_marks_first():
    game = example_c()

    assert {told["province"]: told["influence"] for told in game.news("close")} == {
        "Aegyptus": {C: 4, P: 8},
        "Cyrene": {C: 3, P: 2},
    }
    assert markers(game) == [(P, "Aegyptus", 1), (C, "Cyrene", 1), (P, "senate", 1)]
    assert game.state.turn.bonuses == ("might",)


def test_2d_example_d_border_markers_follow_both_province_markers_the_movers_first():
    game = example_c(held={"Asia": P, "Creta": C})

    assert [placed[:2] for placed in markers(game)] == [
        (P, "Aegyptus"),
        (C, "Cyrene"),
        (P, "Aegyptus-Asia"),
        (C, "Cyrene-Creta"),
        (P, "senate"),
    ]


@pytest.mark.parametrize(
    ("left", "winner"), [((1, 1), P), ((1, 2), C), ((2, 2), P), ((2, 3), C), ((3, 3), P)]
)
def test_end_a_race_for_the_last_marker_follows_the_order_of_examples_c_and_d(left, winner):
    game = example_c(held={"Asia": P, "Creta": C}, pools=left)

    assert game.state.result == Result([winner], "markers")
    assert (sorted(pools(game))[0], sorted(pools(game))[1] > 0, game.waiting) == (0, True, {})


def closing_italia(**more):
    board = {border: (C, 3, 3) for border in AROUND["Italia"] if border != "Italia-Sicilia"}
    game = position(board=board, **more)
    game.play(C, "place wild 2/2 on Italia-Sicilia")
    return game


def test_2c_italia_takes_two_markers_and_its_border_one():
    game = closing_italia(held={"Dalmatia": C})

    assert markers(game) == [(C, "Italia", 2), (C, "Dalmatia-Italia", 1)]


def test_end_fewer_markers_than_are_due_is_a_win():
    assert closing_italia(pools=(1, 12)).state.result == Result([C], "markers")


@pytest.mark.parametrize(("theirs", "order"), [((2, 4), CLOSE), ((6, 0), "place wild 4/0 on Aegyptus-Syria")])
def test_2c_a_tie_leaves_the_province_empty_and_the_closer_keeps_the_bonus(theirs, order):
    game = closing_syria("might", ["sword 4/2", "wild 4/0"], board={"Asia-Syria": (P, *theirs)})
    game.play(C, order)

    assert (markers(game), game.state.controller("Syria"), game.state.turn.bonuses) == ([], "", ("might",))


def test_2d_winning_both_sides_at_once_puts_one_marker_between_them():
    game = closing_both("wealth", "wealth", board={"Hispania Citerior-Gallia": (P, 1, 5)})
    game.play(C, CLOSE_BOTH)

    assert pools(game) == (9, 12)
    assert markers(game)[-1] == (C, "Hispania Ulterior-Hispania Citerior", 1)


def test_2d_a_neighbour_of_the_other_side_gives_no_marker():
    game = closing_syria("wealth", held={"Asia": P})
    game.play(C, CLOSE)

    assert markers(game) == [(C, "Syria", 1)]


def test_3_a_turn_ends_with_one_token_from_the_bag():
    game = position(["sword 4/2"], bags=(["ship 6/0", "ship 3/3"], []))
    game.play(C, CLOSE, dice=["ship 6/0"])

    assert (hand(game), game.state.camps[C].bag) == (["ship 6/0"], ["ship 3/3"])


def test_3_with_an_empty_bag_the_game_goes_on():
    game = position(["sword 4/2", "wild 2/2"])
    game.play(C, CLOSE)

    assert (hand(game), game.waiting) == (["wild 2/2"], {P: "place"})


def test_end_the_last_marker_ends_the_turn_at_once():
    game = closing_syria("might", pools=(1, 12), bags=(["ship 6/0"], []))
    game.play(C, CLOSE)

    assert (game.state.result, game.waiting, game.state.camps[C].bag) == (
        Result([C], "markers"),
        {},
        ["ship 6/0"],
    )


def test_end_a_player_with_no_token_loses():
    game = position(["sword 4/2"], [])
    game.play(C, CLOSE)

    assert game.state.result == Result([C], "no placement")


def test_end_a_player_with_no_token_that_fits_loses():
    swords = [name for name in position(["sword 3/3"]).legal(C) if "Aegyptus-Syria" not in name]
    board = {line.partition(" on ")[2]: (C, 3, 3) for line in swords}
    game = position(["sword 4/2"], ["sword 6/0"], board=board)
    game.play(C, CLOSE)

    assert game.state.result == Result([C], "no placement")


def test_end_a_full_board_loses_for_the_player_due_to_move():
    held = {name: C for name in AROUND if name not in ("Syria", "Aegyptus")}
    game = position(["sword 4/2"], held=held, pools=(12, 12))
    game.play(C, CLOSE)

    assert (len(game.state.borders), game.state.result) == (30, Result([C], "no placement"))


def test_resigning_gives_the_game_to_the_other():
    game = position()
    game.play(P, "resign")

    assert (game.state.result, game.waiting) == (Result([C], "resignation"), {})


def validate(game, side, action):
    """For actions that no typed order comes to, though a save may hold them."""
    game.session.book.game.validate(game.view(side), action)


def test_1_a_token_has_only_its_own_values():
    with pytest.raises(IllegalOrder, match="wild 2/2 does not have those values"):
        validate(position(), C, Place("wild 2/2", "Italia-Sicilia", (6, 0)))


def test_1_nobody_acts_out_of_turn():
    game = position()

    with pytest.raises(IllegalOrder, match="not your decision now"):
        validate(game, P, Place("wild 2/2", "Italia-Sicilia", (2, 2)))
    assert list(game.session.book.game.candidates(game.view(P))) == []


def test_1_no_second_token_is_placed_while_a_bonus_waits():
    game = closing_syria("tactics")
    game.play(C, CLOSE)

    with pytest.raises(IllegalOrder, match="does not answer the decision that is open"):
        validate(game, C, Place("wild 2/2", "Italia-Sicilia", (2, 2)))


def test_the_open_view_shows_both_hands():
    game = position(["sword 6/0"], ["ship 3/3"])

    camps = game.session.book.game.open_view(game.state).camps

    assert (camps[C].hand, camps[P].hand) == (["sword 6/0"], ["ship 3/3"])
