"""Rule 5.4 where an army divides at a city: Rome may never by choice leave a consul with fewer than 5 CUs."""

import pytest

from tests.games.hannibal.scenes import THREE, C, R, bcs, position
from tests.games.hannibal.test_battles import PLAY, plain


def lost_at_capua(army, cards, consuls=("Varro",), **more):
    """The retreat roll has cost this army 1 CU."""
    game = position(THREE, carthage={"Beneventum": "Mago 2"}, rome={"Capua": army}, consuls=consuls, **more)
    game.orders(R, "never shelter", "never avoid")
    game.play(C, PLAY, "move Mago to Capua", "lead probe", dice=bcs(f"probe*4 {plain(0, cards)[1]}"))
    game.play(R, "yield", dice=[1, 1])
    assert game.waiting == {R: "retreat"}
    return game


@pytest.mark.parametrize(
    "orders", [("shelter 2, Varro", "retreat to Roma"), ("shelter 2",), ("shelter",), ("retreat inside",)]
)
def test_a_beaten_consul_with_6_cus_may_not_put_2_inside(orders):
    assert lost_at_capua("Varro 7", 10).refusal(R, *orders).startswith("5.4")


def test_he_may_put_in_what_he_has_over_5():
    game = lost_at_capua("Varro 7", 10)

    game.play(R, "shelter 1", "retreat to Roma")

    assert (game.inside("Capua"), game.at(R, "Roma")) == ("1", "Varro 5")


def test_a_consul_who_is_short_already_leaves_no_cu_behind():
    assert lost_at_capua("Varro 4", 7).refusal(R, "shelter 1").startswith("5.4")


def test_a_consul_whose_whole_army_fits_may_go_inside():
    game = lost_at_capua("Varro 2", 5)

    game.play(R, "shelter")

    assert game.inside("Capua") == "Varro 2"


def test_an_army_with_no_way_out_saves_what_fits():
    game = position(THREE, carthage={"Nemausus": "Mago 2"}, rome={"Massilia": "Varro 7"}, consuls=("Varro",))
    game.orders(R, "never shelter", "never avoid")
    game.play(C, PLAY, "move Mago to Massilia", "lead frontal", dice=bcs(" ".join(plain(4, 8))))
    game.play(R, "yield", dice=[1, 1])

    game.play(R, "shelter 2, Varro")

    assert game.inside("Massilia") == "Varro 2"


def test_a_relieving_consul_keeps_the_sortie_that_makes_up_his_5():
    game = position(
        THREE,
        active=R,
        carthage={"Capua": "2"},
        inside={"Capua": "Nero 2"},
        rome={"Roma": "Varro 5"},
        sieges={"Capua": (C, 1)},
        consuls=("Varro",),
    )
    game.play(R, PLAY, "move Varro to Capua")
    game.play(R, "sortie", "lead envelopment", dice=bcs("envelopment frontal*9 envelopment left"))
    game.play(C, "match", "take over", "lead left")
    game.play(R, "yield", dice=[1, 1])
    game.play(R, "lose 1 sortied")

    assert game.refusal(R, "shelter").startswith("5.4")


@pytest.mark.parametrize(("loss", "is_allowed"), [("lose 1 sortied", True), ("lose no elephants", False)])
def test_a_relieving_consul_who_withdraws_sends_the_sortie_back_only_if_he_keeps_5(loss, is_allowed):
    game = position(
        THREE,
        active=R,
        carthage={"Capua": "2"},
        inside={"Capua": "Nero 2"},
        rome={"Roma": "Varro 5"},
        sieges={"Capua": (C, 1)},
        consuls=("Varro",),
    )
    game.play(R, PLAY, "move Varro to Capua")
    game.play(R, "sortie", "lead frontal", dice=bcs("envelopment frontal*9 frontal left"))
    game.play(C, "match", "no counterattack")
    game.play(R, "withdraw", dice=[1, 6])
    game.play(R, loss)

    errors = game.check(R, "shelter", "retreat to Roma").errors

    assert [fault.error.rule for fault in errors] == ([] if is_allowed else ["5.4"])


@pytest.mark.parametrize(("cus", "is_allowed"), [(6, False), (7, True)])
def test_a_consul_withdraws_from_his_garrison_only_with_5(cus, is_allowed):
    game = position(
        THREE, carthage={"Beneventum": "Mago 2"}, rome={"Capua": f"Varro {cus}"}, consuls=("Varro",)
    )
    game.orders(R, "never avoid")
    game.play(C, PLAY, "move Mago to Capua")
    game.play(R, "shelter 2", dice=bcs(f"envelopment frontal*3 envelopment left*{cus}"))
    game.play(C, "lead envelopment")
    game.play(R, "match", "take over")

    errors = game.check(R, "withdraw").errors

    assert [fault.error.rule for fault in errors] == ([] if is_allowed else ["5.4"])


def test_a_consul_intercepted_on_landing_does_not_split_his_5_between_the_city_and_the_ships():
    game = position(
        THREE, active=R, carthage={"Cannae": "Mago 3"}, rome={"Roma": "Varro 5"}, consuls=("Varro",)
    )
    game.play(R, PLAY, "sail Varro to Tarentum")
    game.play(C, "intercept with Mago", dice=[1])

    assert game.refusal(R, "shelter 2").startswith("5.4")
    assert game.refusal(R, "shelter 2, Varro").startswith("5.4")
