"""Rule 14.2: Bad Weather answers a march that has been seen, and takes back all that lay past 2 MP."""

import pytest

from pbem.games.hannibal.state import Siege
from tests.games.hannibal.scenes import THREE, TITLE, C, R, bcs, position
from tests.games.hannibal.test_battles import PLAY, plain


def marching(carthage, *orders, card=THREE, dice=(), **more):
    """Rome holds Bad Weather, and answers every question by hand."""
    game = position(card, their=[41], carthage=carthage, asked=True, **more)
    game.play(C, f"{'play' if card == THREE else 'event'} {card}", *orders, dice=dice)
    return game


def note(game):
    return str(TITLE.narrator().offers(game.view(R))[0].note)


@pytest.mark.parametrize("ending", ["", ", done", ", besiege"])
def test_rome_sees_the_whole_march_and_sends_hannibal_back(ending):
    game = marching({"Boii": "Hannibal 8"}, f"move Hannibal to Roma{ending}")
    assert (game.waiting, game.at(C, "Roma")) == ({R: "counter"}, "Hannibal 8")
    assert "would end his march in Ariminum" in note(game)

    game.play(R, "counter 41")

    assert (game.at(C, "Ariminum"), game.at(C, "Roma"), game.waiting) == ("Hannibal 8", "", {R: "card"})


def test_rome_is_asked_whether_or_not_it_holds_the_card_and_the_siege_waits_for_its_answer():
    game = position(THREE, carthage={"Boii": "Hannibal 8"}, asked=True)
    game.play(C, PLAY, "move Hannibal to Roma, besiege")
    assert game.refusal(R, "counter 41").startswith("4.")

    game.play(R, "pass", dice=[5])

    assert game.state.sieges == {"Roma": Siege(C, 1)}


@pytest.mark.parametrize(("goal", "more"), [("Ariminum", {}), ("Roma", {"discards": (41,)})])
def test_nobody_is_asked_about_2_mp_or_about_a_card_that_is_gone(goal, more):
    game = position(THREE, carthage={"Boii": "Hannibal 8"}, asked=True, **more)

    game.play(C, PLAY, f"move Hannibal to {goal}, done")

    assert game.waiting == {R: "card"}


@pytest.mark.parametrize(
    ("rome", "stops_at", "asked"),
    [
        ({"Faesulae": "Nero 5"}, "Falerii", "react"),
        ({"Falerii": "2"}, "Falerii", "counter"),
        ({"Roma": "3"}, "Roma", "gates"),
    ],
)
def test_the_card_can_come_before_a_reaction_a_battle_or_the_manning_of_walls(rome, stops_at, asked):
    game = marching({"Boii": "Hannibal 8"}, "move Hannibal to Mutina, Ariminum, Falerii, Roma", rome=rome)
    assert (game.waiting, game.at(C, stops_at)) == ({R: asked}, "Hannibal 8")

    game.play(R, "counter 41")

    assert (game.at(C, "Ariminum"), game.waiting) == ("Hannibal 8", {R: "card"})


def test_rome_may_let_one_step_go_by_and_play_the_card_after_the_next():
    game = marching({"Boii": "Hannibal 8"}, "move Hannibal to Roma, done", rome={"Faesulae": "Nero 5"})
    game.play(R, "pass")

    game.play(R, "counter 41")

    assert game.at(C, "Ariminum") == "Hannibal 8"


def test_a_failed_interception_is_never_undone():
    game = marching({"Boii": "Hannibal 8"}, "move Hannibal to Roma, done", rome={"Faesulae": "Nero 5"})

    game.play(R, "intercept with Nero", dice=[6])

    assert (game.at(C, "Roma"), game.waiting) == ("Hannibal 8", {R: "card"})


def test_a_battle_that_rome_has_let_begin_is_fought():
    game = marching({"Boii": "Hannibal 3"}, "move Hannibal to Falerii", rome={"Falerii": "2"})

    game.orders(R, "never play cards").orders(C, "never play cards")
    game.play(R, "pass", dice=bcs(" ".join(plain(7, 2))))

    assert (game.waiting, game.state.mover.checkpoint) == ({C: "attack"}, None)


@pytest.mark.parametrize(
    ("order", "end"),
    [
        ("sail Mago to Gades", "Saguntum"),
        ("move Mago to Dertosa, sail to Gades", "Dertosa"),
        ("move Mago to Dertosa, Ilerda, Tolosa", "Ilerda"),
    ],
)
def test_the_card_comes_before_a_naval_or_pass_roll(order, end):
    game = marching({"Saguntum": "Mago 3"}, order)
    assert game.refusal(R, "counter 36").startswith("4.6")

    game.play(R, "play Bad Weather")

    assert (game.at(C, end), game.waiting) == ("Mago 3", {R: "card"})


def test_a_pass_roll_past_2_mp_ends_the_chance():
    game = marching({"Dertosa": "Mago 3"}, "move Mago to Ilerda, Tolosa, Narbo, done", discards=(7, 8))

    game.play(R, "pass", dice=[1])

    assert (game.at(C, "Narbo"), game.waiting) == ("Mago 3", {R: "card"})


def test_a_die_within_2_mp_stands_and_the_rest_of_the_march_is_undone():
    game = marching({"Boii": "Hannibal 10"}, "move Hannibal to Pisae, Cosa, Tarquinii, done", dice=[3])

    game.play(R, "counter 41")

    assert game.at(C, "Pisae") == "Hannibal 9"


def test_overruns_and_troops_dropped_past_2_mp_are_put_back():
    order = "move Hannibal to Mutina, drop 1, to Falerii, drop 2, to Tarquinii, done"
    game = marching({"Boii": "Hannibal 8"}, order, rome={"Falerii": "1"})
    assert game.at(R, "Falerii") == ""

    game.play(R, "counter 41")

    assert game.at(R, "Falerii") == "1"
    spaces = ("Mutina", "Ariminum", "Falerii", "Tarquinii")
    assert [game.at(C, space) for space in spaces] == ["1", "Hannibal 7", "", ""]


def test_pcs_removed_past_2_mp_come_back():
    game = marching({"Boii": "Hannibal 8"}, "move Hannibal to Tarquinii via Falerii ousting, done", card=28)
    assert game.owners("Ariminum", "Falerii", "Tarquinii") == [None, None, None]

    game.play(R, "counter 41")

    assert game.owners("Ariminum", "Falerii", "Tarquinii") == [None, R, R]


def test_a_siege_left_past_2_mp_keeps_its_points():
    order = "move Mago to Roma, Capua, pick up 3, to Beneventum, done"
    game = marching({"Falerii": "Mago 3", "Capua": "3"}, order, sieges={"Capua": (C, 2)})
    assert game.state.sieges == {}

    game.play(R, "counter 41")

    assert game.state.sieges == {"Capua": Siege(C, 2)}


def test_a_general_who_is_sent_back_moves_no_further_but_may_besiege():
    game = position(THREE, their=[41], carthage={"Falerii": "Mago 3"}).orders(R, "always play 41")
    game.play(C, PLAY, "move Mago to Roma, Capua, Beneventum, done")
    assert game.refusal(C, "move to Beneventum").startswith("6.4")

    game.play(C, "besiege", dice=[5])

    assert game.state.sieges["Capua"].points == 1


def test_on_a_campaign_it_hits_one_general_and_his_troops_have_used_only_2_mp():
    game = marching({"Boii": "Hannibal Mago 8"}, "move Hannibal to Roma, done", card=37)
    game.play(R, "counter 41")

    game.play(C, "move Mago with 3 to Tarquinii, done")

    assert (game.at(C, "Ariminum"), game.at(C, "Tarquinii")) == ("Hannibal 5", "Mago 3")


def test_a_roman_voyage_that_is_called_off_leaves_the_ships_to_another_general():
    armies = {"Roma": "Nero 5", "Cosa": "Africanus 5"}
    game = position(37, active=R, their=[41], rome=armies, discards=(60,), asked=True)
    game.play(R, "event 37", "sail Nero to Tarraco, done")
    game.play(C, "counter 41")

    game.play(R, "sail Africanus to Dertosa, done")

    assert (game.at(R, "Roma"), game.at(R, "Dertosa")) == ("Nero 5", "Africanus 5")
