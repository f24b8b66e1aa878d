"""What `check` says of a file must be what then happens."""

import pytest

from pbem.engine.errors import UnreadableOrder
from pbem.games.caesar.orders.grammar import GRAMMAR
from pbem.games.caesar.title import TITLE
from pbem.language.words import Words
from tests.games.caesar.positions import CLOSE_BOTH, C, P, closing_both, position

read_guard, read_orders, offers = TITLE.vocabulary.read_guard, GRAMMAR.read, TITLE.narrator().offers


def said(review):
    return " ".join(str(effect) for _, effects in review.effects for effect in effects)


def test_an_extra_turn_lapses_with_the_placement_that_was_to_gain_it():
    game = position(
        ["sword 5/1", "ship 4/2", "wild 2/2"],
        ["sword 4/2", "wild 2/2", "wild 3/1"],
        board={"Asia-Syria": (C, 5, 1)},
        bonuses={"Syria": "tactics"},
    )
    game.play(P, "place sword 2/4 on Aegyptus-Syria", "then place wild 2/2 on Italia-Sicilia")
    game.play(C, "place ship 4/2 on Aegyptus-Asia")

    game.play(P, "plan usual")

    assert "Italia-Sicilia" not in game.state.borders
    assert list(game.waiting) == [P]
    assert len(game.news("orders.lapsed", P)[0]["orders"]) == 2


def test_an_extra_turn_is_not_forecast_from_before_a_might():
    game = closing_both("might", "tactics", board={"Asia-Syria": (P, 1, 5)}, pools=(5, 2))

    review = game.play(C, CLOSE_BOTH, "use tactics", "might Asia-Syria", "place wild 1/3 on Aegyptus-Syria")

    assert game.state.closed["Syria"].winner == C
    assert "LOSES" not in said(review)


def test_a_face_down_placement_says_what_it_closes_and_that_it_loses():
    board = {"Mauritania-Numidia": (P, 0, 6), "Numidia-Sicilia": (P, 6, 0)}
    game = position(["sword 6/0"], board=board, pools=(5, 1), spare=["senate"], border_control="yes")
    line = "place sword 6/0 face down on Numidia-Africa"

    (offer,) = [offer for offer in offers(game.view(C)) if line in offer.orders]
    review = game.play(C, line, dice=["senate"])

    assert "That LOSES the game." in str(offer.note)
    assert "That closes Numidia, which goes to Pompey" in said(review)
    assert game.state.result.winners == [P]


def test_a_might_with_no_target_is_pointed_out_below_a_draw():
    game = closing_both("might", "wealth", bags=(["ship 3/3", "ship 6/0"], []))

    (warning,) = game.check(C, CLOSE_BOTH, "use wealth", "might Italia-Sicilia").warnings

    assert "no face-up enemy token on Italia-Sicilia" in str(warning.error)


def test_no_second_placement_follows_a_declined_tactics():
    game = closing_both("might", "tactics", board={"Asia-Syria": (P, 1, 5)})

    review = game.check(
        C, CLOSE_BOTH, "decline tactics", "might Asia-Syria", "place wild 1/3 on Aegyptus-Syria"
    )

    assert "gains no Tactics" in str(review.errors[0].error)


@pytest.mark.parametrize(
    "condition", ["I hold ship or shield", "I hold ship 6/0 or they take Italia-Sicilia"]
)
def test_or_is_never_read_as_and(condition):
    with pytest.raises(UnreadableOrder, match="cannot have 'or'"):
        read_guard(Words(condition))
    with pytest.raises(UnreadableOrder):
        read_orders(Words("might Italia or Sicilia"))


@pytest.mark.parametrize(
    "clauses",
    [
        ("I hold ship", "I lead in Italia"),
        ("they play in Syria", "Italia-Sicilia is free"),
        ("they play in Italia", "Sicilia-Africa is free"),
        ("they take Italia-Achaia", "Sicilia-Africa is free"),
    ],
)
def test_conditions_joined_by_and_mean_what_each_does_alone(clauses):
    assert read_guard(Words(" and ".join(clauses))) == {
        c for each in clauses for c in read_guard(Words(each))
    }


def test_the_polish_and_is_not_a_one():
    polish, english = "place miecz 5/1 na Italia i Sycylia", "place sword 5/1 on Italia-Sicilia"

    assert read_orders(Words(polish)) == read_orders(Words(english))


def test_an_extra_turn_is_forecast_beyond_a_wealth_draw():
    game = closing_both("tactics", "wealth", board={"Asia-Syria": (P, 5, 1)}, bags=(["ship 6/0"], []))

    review = game.check(C, CLOSE_BOTH, "use wealth", "place wild 1/3 on Aegyptus-Syria")

    assert "That closes Syria, which goes to Caesar" in said(review)


@pytest.mark.parametrize(
    ("other", "lines", "warning", "waiting"),
    [
        ("might", ["use wealth"], "After the draw you will be asked about Might", {C: "bonus"}),
        ("tactics", ["use tactics", "use wealth"], "You will be asked for its placement", {C: "place"}),
        ("tactics", ["plan usual"], "After the draw you will be asked about Tactics, unless", {C: "place"}),
        ("senate", ["use wealth"], None, {P: "place"}),
    ],
)
def test_check_says_what_is_left_to_decide_after_a_draw(other, lines, warning, waiting):
    game = closing_both(other, "wealth", bags=(["ship 6/0"], []))

    review = game.play(C, CLOSE_BOTH, *lines, dice=["ship 6/0"])

    assert warning in said(review) if warning else "asked" not in said(review)
    assert game.waiting == waiting


def test_check_says_that_a_spare_bonus_may_be_asked_about():
    game = position(spare=["tactics"], border_control="yes")

    review = game.play(C, "place wild 2/2 face down on Numidia-Africa", dice=["tactics"])

    assert "You will be asked about any bonus that this brings" in said(review)
    assert game.waiting == {C: "bonus"}
