"""`or else` and `same orders`."""

import pytest

from pbem.games import find
from pbem.games.dossier import Dossier
from pbem.reports.bundle import Report
from tests.orders.scenes import assault, card_phase, lapses, refusal, scene
from tests.orders.test_ahead import second_after

ROME_TAKEN = "move Legio 1 to Rome"


def report(game, seat="caesar", language="en"):
    return Report(Dossier.of(find("julius-caesar"), game.session, seat), language)


@pytest.mark.parametrize(
    ("theirs", "end"), [(ROME_TAKEN, "Lugdunum"), ("move Legio 5 to Bilbilis", "Asculum")]
)
def test_a_fallback_is_used_only_if_the_first_choice_has_become_illegal(theirs, end):
    game = second_after(theirs, "move Legio 8 to Asculum via Rome or else move Legio 8 to Lugdunum anyway")

    assert (game.where("Legio 8"), lapses(game, "caesar")) == (end, [])


@pytest.mark.parametrize("rest", ["Lugdunum", "to Lugdunum", "move Legio 8 to Lugdunum"])
def test_a_fallback_may_leave_out_what_it_shares(rest):
    lines = scene().canonical("caesar", f"move Legio 8 to Tarraco or else {rest}", "done")

    assert lines == ["move Legio 8 to Lugdunum", "done"]


def test_a_fallback_is_used_where_the_first_choice_would_lapse_for_the_enemy():
    game = second_after(ROME_TAKEN, "move Legio 11 to Genua or else Lugdunum")

    assert (game.where("Legio 11"), lapses(game, "caesar")) == ("Lugdunum", [])


def test_when_every_choice_fails_the_line_lapses():
    line = "move Legio 8 to Neapolis or else Brundisium anyway"
    game = second_after(ROME_TAKEN, line)

    assert [order for order, _ in lapses(game, "caesar")] == [line]
    assert (game.where("Legio 8"), game.waiting) == ("Genua", {"caesar": "command"})


def test_a_retreat_falls_back_on_firing():
    game = assault(["fire Legio 8 or else pass", "retreat Caesar to Genua or else fire"], ["always pass"])

    assert game.news("fire")[0]["block"] == "Caesar"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("move Legio 8 to Rome or else", "what follows 'or else' is not clear"),
        ("move Legio 8 to Rome or else Atlantis", "what follows 'or else' is not clear"),
        ("move Legio 8 to Rome via Ravenna or else Asculum", "what follows 'or else' is not clear"),
        ("move Legio 8 to Rome or else disband Legio 8", "not for the same time"),
        ("always fight or else always stay", "adds to a list of choices"),
    ],
)
def test_an_unclear_fallback_is_refused(line, why):
    assert why in refusal(scene(), "caesar", line, "done")


def test_in_a_standing_order_a_fallback_lengthens_the_list():
    game = card_phase()

    assert game.canonical("caesar", "at Rome retreat to Genua or else Neapolis") == game.canonical(
        "caesar", "at Rome retreat to Genua, Neapolis"
    )


def test_same_orders_sends_again_all_that_lapsed():
    game = second_after(ROME_TAKEN, "move Legio 8 to Lugdunum", "levy Auxilia 1 in Genua")
    assert "write 'same orders'" in " ".join(report(game).text().split())

    game.play("caesar", "same orders")

    assert (game.where("Legio 8"), game.where("C Auxilia 1")) == ("Lugdunum", "Genua")


def test_orders_that_have_become_illegal_are_not_offered_again_and_are_refused():
    game = second_after(ROME_TAKEN, "move Legio 8 to Asculum via Rome")

    assert "same orders" not in " ".join(report(game).text().split())
    assert "must stop where they meet the enemy" in refusal(game, "caesar", "same orders")


def test_same_orders_is_refused_once_the_decision_has_passed():
    game = second_after(ROME_TAKEN, "move Legio 8 to Lugdunum")
    game.play("caesar", "done")

    assert "no order of yours has just lapsed" in refusal(game, "caesar", "same orders")


@pytest.mark.parametrize("card", ["3/2", "1/2"])
def test_same_moves_repeats_the_section_above(card):
    game = card_phase()
    game.play(
        "caesar", f"play {card}", "if first", "move Legio 8 to Lugdunum", "done", "if second: same moves"
    )
    game.play("pompey", "play 2/2", "done")

    assert (game.where("Legio 8"), game.view(None).turn) == ("Lugdunum", 2)
