"""Orders for a later card or march: their conditions, when they lapse, and what `check` says of them."""

import pytest

from pbem.orders.policy import LAPSED
from tests.games.hannibal.scenes import ONE, THREE, TWO, C, R, bcs, position, warned

PLAY = f"play {THREE}"
FIRST = (f"play {ONE}", "control Verona")


def against_nero(*ahead, nero="Nicaea"):
    """Carthage plays a quiet card, and sends these lines with it. Rome is to play."""
    carthage = {"Tarraco": "Hannibal 8", "Gades": "Mago 2"}
    game = position(ONE, TWO, their=[THREE], carthage=carthage, rome={nero: "Nero 5"})
    game.orders(R, "never intercept").play(C, *FIRST, *ahead)
    return game


def lapses(game, seat=C):
    return len(game.news(LAPSED, seat))


@pytest.mark.parametrize(
    ("move", "does_lapse"),
    [
        ("move Nero to Massilia, Nemausus, done", True),
        ("move Nero to Massilia, Nemausus, Narbo, done", True),
        ("move Nero to Massilia, done", False),
        ("sail Nero to Saguntum, done", False),
    ],
)
def test_a_march_lapses_only_for_an_enemy_who_stands_in_its_way_or_could_intercept_it(move, does_lapse):
    game = against_nero(f"play {TWO}", "move Hannibal to Narbo, done")

    game.play(R, PLAY, move)

    assert (lapses(game), bool(game.at(C, "Narbo"))) == (does_lapse, not does_lapse)


def test_an_enemy_beside_a_space_that_the_march_only_passes_makes_it_lapse_too():
    game = against_nero(f"play {TWO}", "move Hannibal to Arverni, done", nero="Helvii")

    game.play(R, PLAY, "move Nero to Nemausus, done")

    assert (lapses(game), game.waiting) == (1, {C: "card"})


def test_a_lone_general_beside_the_way_changes_nothing():
    game = against_nero(f"play {TWO}", "move Hannibal to Narbo, done")

    game.play(R, PLAY, "move Nero alone to Massilia, Nemausus, done")

    assert (lapses(game), game.at(C, "Narbo")) == (0, "Hannibal 8")


def test_same_orders_sends_a_lapsed_card_again():
    game = against_nero(f"play {TWO}", "move Hannibal to Narbo, done")
    game.play(R, PLAY, "move Nero to Massilia, Nemausus, done")

    game.play(C, "same orders")

    assert (game.at(C, "Narbo"), game.waiting) == ("Hannibal 8", {R: "card"})


@pytest.mark.parametrize(("taken", "ours"), [("Tolosa", "Narbo"), ("Helvii", "Tolosa")])
def test_or_else_names_another_space_for_one_that_the_enemy_has_taken(taken, ours):
    game = against_nero(f"play {TWO}", "control Tolosa or else Narbo", "done")

    game.play(R, PLAY, f"control {taken}", "done")

    assert [space for space in ("Tolosa", "Narbo") if game.owners(space) == [C]] == [ours]


@pytest.mark.parametrize(
    ("heading", "holds"),
    [
        ("if Massilia is empty", False),
        ("if Nicaea is empty", True),
        ("if Liguria is not empty", False),
        ("if not Nero at Nicaea and not attacked", True),
        ("if attacked", False),
        ("if not enemy near Nemausus", False),
    ],
)
def test_the_next_card_can_depend_on_the_board(heading, holds):
    game = against_nero(heading, f"play {TWO}", "control Taurini", "done")

    game.play(R, PLAY, "move Nero to Massilia, done")

    assert game.waiting == {R if holds else C: "card"}


@pytest.mark.parametrize(
    ("heading", "holds"),
    [
        ("if attacked", True),
        ("if not attacked", False),
        ("if enemy attacks Tarraco", True),
        ("if enemy attacks Gades", False),
    ],
)
def test_or_on_an_attack_during_the_enemys_card(heading, holds):
    game = against_nero(
        "never intercept",
        "always avoid",
        "always retreat Dertosa",
        heading,
        f"play {TWO}",
        "control Taurini",
        "done",
    )

    game.play(R, PLAY, "sail Nero to Emporiae, to Tarraco, done", dice=[1])

    assert game.waiting == {R if holds else C: "card"}


@pytest.mark.parametrize(("goal", "avoids"), [("Tarraco", True), ("Dertosa", False)])
def test_a_reaction_can_be_sent_ahead_for_an_attack_on_one_space(goal, avoids):
    game = against_nero("never intercept", "if enemy attacks Tarraco", "avoid with Hannibal to Dertosa")
    port = {"Tarraco": "Emporiae", "Dertosa": "Saguntum"}[goal]

    game.play(R, PLAY, f"sail Nero to {port}, to {goal}, done", dice=[1] * avoids)

    assert game.at(C, "Dertosa" if avoids else "Tarraco") == "Hannibal 8"
    assert game.waiting == {C: "card"}


@pytest.mark.parametrize(
    ("hands", "placed"), [("left*5 right*3", "Taurini"), ("envelopment left*4 envelopment right*2", "Verona")]
)
def test_the_next_card_can_depend_on_a_battles_result(hands, placed):
    game = position(ONE, THREE, carthage={"Emporiae": "Mago 3"}, rome={"Narbo": "3"})
    game.orders(C, "plan bold", "always lead envelopment, longest").orders(R, "plan bold")
    sections = ["if I win at Narbo", f"play {ONE}", "control Taurini"]
    sections += ["if I lose at Narbo", f"play {ONE}", "control Verona"]
    game.play(C, PLAY, "move Mago to Narbo", *sections, dice=[*bcs(hands), 1, 1])

    game.play(R, "discard 36")

    assert [space for space in ("Taurini", "Verona") if game.owners(space) == [C]] == [placed]


def test_a_counter_card_below_the_last_pass_of_a_march_is_the_next_card():
    game = position(THREE, their=[41], carthage={"Gades": "Mago 3"}, asked=True)
    game.play(C, PLAY, "move Mago to Salaria, done")

    game.play(R, "pass", "play 41", "control Verona")

    assert (game.at(C, "Salaria"), game.owners("Verona")) == ("Mago 3", [R])


def test_while_the_march_may_go_on_the_refusal_says_that_it_is_taken_as_a_counter_card():
    game = position(THREE, their=[7], carthage={"Gergovia": "Hannibal 8"}, asked=True)
    game.play(C, PLAY, "move Hannibal to Allobroges, Taurini, done")

    assert "taken as a counter card" in game.refusal(R, "pass", "play 7", "control Verona")


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ((f"play {TWO}", "sail Mago to Malaca, done"), "sails only on a card worth 3"),
        ((f"play {TWO}", "raise Mago"), "only with a card worth 3"),
        (("play 7", "move Gisgo to Zama, done"), "Gisgo needs a card worth 2"),
        (("event 43",), "not your side's"),
    ],
)
def test_check_warns_of_an_order_that_nothing_can_make_legal(lines, why):
    game = position(ONE, TWO, 7, 43, carthage={"Gades": "Mago 2", "Thapsus": "Gisgo 2"})

    assert why in warned(game.check(C, *FIRST, "if enemy near Gades", *lines))


def test_and_of_one_that_is_kept_for_the_next_turn():
    game = position(ONE, TWO, carthage={"Gades": "Mago 2"})

    assert "it is kept for: Turn 2" in warned(game.check(C, *FIRST, "reinforce 1 at Carthago"))


def electing(*lines):
    rome = {"Capua": "Nero 5", "Roma": "5", "Pisae": "5"}
    game = position(
        step="new_turn", spare=False, carthage={"Boii": "Hannibal 5"}, rome=rome, consuls=("Nero",)
    )
    game.orders(R, "reinforce 5 at Roma", "no proconsul", *lines)
    game.play(C, "always reinforce largest", dice=["Varro", "Marcellus", *range(1, 15)])
    return game


@pytest.mark.parametrize(
    ("lines", "marcellus", "varro"),
    [
        (["post consuls at Roma"], "Roma", "Roma"),
        (["post consuls at Capua, Pisae"], "Capua", "Pisae"),
        (["post worse consul at Pisae", "post better consul at Capua"], "Capua", "Pisae"),
        (["post other consul at Roma", "post best consul at Capua"], "Capua", "Roma"),
        (["post Fabius at Pisae", "post consuls at Roma", "post Varro at Capua"], "Roma", "Capua"),
    ],
)
def test_consuls_can_be_posted_before_they_are_drawn(lines, marcellus, varro):
    game = electing(*lines)

    assert game.state.generals(R) == {"Marcellus": marcellus, "Varro": varro}
    assert game.waiting == {R: "claim"}
