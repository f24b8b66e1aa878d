"""Rule 15: the PC adjustments of a handicap."""

import pytest

from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders
from pbem.reports.bundle import Report
from tests.games.hannibal.scenes import TITLE, C, R, War


def war(handicap):
    return War(Session.begin(TITLE.rulebook({"handicap": handicap}), SeededDice(b"handicap")))


def test_15_the_adjustments_come_before_the_deal_and_take_one_file():
    game = war("rome:3")
    assert game.waiting == {R: "adjust"} and game.state.hands == {C: (), R: ()}
    assert game.owners("Taurini", "Malaca") == [None, C]

    game.play(R, "adjust Taurini, Verona", "adjust Malaca")

    assert game.owners("Taurini", "Verona", "Malaca") == [R, R, None]
    assert game.waiting == {R: "claim"} and game.state.turn == 1 and len(game.state.hands[C]) == 7


def test_15_turning_a_pc_takes_two_adjustments():
    game = war("carthage:2")
    assert game.owners("Cosa") == [R]
    game.play(C, "adjust Cosa, Cosa")
    assert game.owners("Cosa") == [C] and C not in game.waiting


@pytest.mark.parametrize(
    ("side", "space", "why"),
    [
        (R, "Gades", "a city or a tribe"),
        (R, "Boii", "a city or a tribe"),
        (C, "Capua", "a city or a tribe"),
        (R, "Saguntum", "a city or a tribe"),
        (C, "Agrigentum", "enemy CUs stand"),
        (R, "Cosa", "yours already"),
    ],
)
def test_15_cities_tribes_and_guarded_spaces_are_not_adjusted(side, space, why):
    refusal = war(f"{side}:1").refusal(side, f"adjust {space}")
    assert refusal.startswith("15: ") and why in refusal


def test_15_adjustments_are_given_up_only_by_done_and_none_can_be_added():
    game = war("rome:2")
    assert "1 PC adjustment is left" in game.refusal(R, "adjust Taurini")
    assert "more adjustments than your 2" in game.refusal(R, "adjust Taurini, Verona, Mutina")
    game.play(R, "adjust Taurini, done")
    assert game.waiting == {R: "claim"}
    assert "no PC adjustments" in game.refusal(R, "adjust Verona")


def test_15_a_done_after_the_last_adjustment_answers_nothing_else():
    game = war("rome:1")
    game.play(R, "adjust Taurini", "done")
    assert game.waiting == {R: "claim"}


def test_15_the_next_decision_can_be_answered_in_the_same_file():
    game = war("rome:1")
    game.play(R, "adjust Taurini", "go second")
    assert game.waiting == {C: "first"}


def test_the_order_for_a_cards_pcs_is_answered_with_the_right_one():
    (fault,) = war("rome:1").check(R, "control Taurini").errors
    assert str(fault.error.hint) == "write 'adjust Taurini'"


def loosely(typed):
    return Dossier.of(TITLE, war("rome:2").session, R).draft().review_of(split_lines(typed, as_typed=True))


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("I place PCs in Taurini and Verona", "adjust Taurini, Verona"),
        ("I remove the PC in Malaca and place a PC in Verona", "adjust Malaca; adjust Verona"),
        ("I will adjust Malaca and Verona", "adjust Malaca, Verona"),
    ],
)
def test_a_loose_sentence_is_read(typed, exact):
    review = loosely(typed)
    assert not review.errors and "; ".join(line.text for line in review.lines) == exact


@pytest.mark.parametrize(
    "typed", ["I place PCs in Malaca and Verona", "I remove the PCs in Malaca and Verona"]
)
def test_a_loose_sentence_is_never_read_as_the_opposite_adjustment(typed):
    assert loosely(typed).errors


def test_the_report_tells_the_handicap_and_lists_the_choices():
    report = " ".join(Report(Dossier.of(TITLE, war("rome:2").session, R), "en").text().split())
    assert "Make 2 PC adjustments." in report and "adjust Malaca" in report and "adjust Gades" not in report


@pytest.mark.parametrize("side", [C, R])
@pytest.mark.parametrize("amount", [1, 10])
def test_the_bot_makes_every_adjustment(side, amount):
    game = war(f"{side}:{amount}")
    book, dice = game.session.book, SeededDice(b"bot")
    game.play(side, *TITLE.bot()(book, game.view(side), StoredOrders(), dice, "plans"))
    assert len(game.news("placed") + game.news("ousted")) == amount


def test_a_tutorial_takes_no_handicap():
    with pytest.raises(Refusal, match="a tutorial takes no handicap"):
        TITLE.rules({"scenario": "tutorial-5", "handicap": "rome:1"})
