"""Rules 7.6 to 7.83: retreats, regroups and battles at sea."""

import pytest

from pbem.games.julius_caesar.actions import Perish
from tests.games.julius_caesar.positions import position
from tests.games.julius_caesar.rules.scenes import (
    BOTH_MOVE,
    command,
    pass_to_round,
    reach,
    refused,
    validate,
)

FIVE = ["Legio 1", "Legio 2", "Legio 3", "Legio 4", "Legio 5"]


def fighting(caesar, pompey, attack, response=(), in_round=2):
    game = command(position(caesar, pompey, cards=BOTH_MOVE), attack, response)
    pass_to_round(game, in_round)
    return game


def won(place, origin, victors, caesar=None, pompey=None):
    """Caesar's first block kills the one defender with its first die."""
    defender = "Navis 3:1" if "Navis" in victors[0] else "Legio 39:1"
    game = position({origin: victors, **(caesar or {})}, {place: [defender], **(pompey or {})})
    command(game, f"move all from {origin} to {place}")
    if "pompey" in game.waiting:
        game.play("pompey", "pass all")
    game.play("caesar", f"fire {victors[0].removesuffix(':1')}", dice=[1])
    return game


@pytest.mark.parametrize("order", ["retreat Legio 1 to Neapolis", "retreat Legio 1"])
def test_7_6_nobody_retreats_in_round_1(order):
    game = fighting({"Genua": ["Legio 7"]}, {"Rome": ["Legio 1"]}, "move Legio 7 to Rome", in_round=1)

    with refused("7.6", "nobody retreats in round 1"):
        game.play("pompey", order)


def test_7_6_a_retreat_is_one_step_and_the_side_that_stays_has_won():
    game = fighting({"Genua": ["Legio 7"]}, {"Rome": ["Legio 1"]}, "move Legio 7 to Rome")
    with refused("7.6", "a retreat is one step"):
        game.play("pompey", "retreat Legio 1 to Brundisium via Neapolis")

    game.play("pompey", "retreat Legio 1 to Neapolis")

    assert (game.where("Legio 1"), game.waiting) == ("Neapolis", {"caesar": "regroup"})


def cut_off(attacker):
    """Pompey takes Genua behind Caesar's attack on Rome."""
    caesar, pompey = {"Genua": attacker}, {"Rome": ["Legio 1"], "Massilia": ["Legio 2"]}
    return fighting(caesar, pompey, "move all from Genua to Rome", "move Legio 2 to Genua", in_round=4)


def test_7_6_an_attacker_with_no_way_out_in_round_4_is_eliminated():
    game = cut_off(["Legio 7", "Legio 8"])

    game.play("pompey", "pass Legio 1")

    assert game.view(None).eliminated == ["Legio 7", "Legio 8"]


def half_cut_off(in_round):
    """The Ballista and the Navis act together, and only the Navis has a way back."""
    caesar = {"Genua": ["Ballista"], "Tyrrhenum": ["Navis 1"]}
    pompey = {"Rome": ["Legio 1"], "Massilia": ["Legio 2"]}
    attack = ["move Ballista to Rome", "move Navis 1 to Rome"]
    game = position(caesar, pompey, cards=BOTH_MOVE)
    game.play("caesar", *attack, "done")
    game.play("caesar", "main attack on Rome from Genua")
    game.play("pompey", "move Legio 2 to Genua", "done")
    pass_to_round(game, in_round)
    game.play("pompey", "pass Legio 1")
    return game


def test_7_6_a_block_with_no_way_out_cannot_retreat_before_round_4():
    with refused("7.6", "Ballista has no way out"):
        half_cut_off(3).play("caesar", "retreat Ballista")


@pytest.mark.parametrize(
    "lines", [["retreat Ballista", "retreat Navis 1"], ["this battle retreat to Tyrrhenum or fight"]]
)
def test_7_6_in_round_4_one_block_gets_away_and_one_that_cannot_is_lost(lines):
    game = half_cut_off(4)

    game.play("caesar", *lines)

    assert (game.where("C Ballista"), game.where("C Navis 1")) == ("eliminated", "Tyrrhenum")


@pytest.mark.parametrize("in_round", [3, 4])
def test_7_6_a_block_that_need_not_go_or_can_is_not_lost(in_round):
    game = fighting(
        {"Genua": ["Caesar", "Antonius"]}, {"Rome": ["Legio 1"]}, "move all from Genua to Rome", (), in_round
    )

    with refused("7.6", "Caesar is not cut off"):
        validate(game, "caesar", Perish("Caesar"))


def test_b5_cleopatra_with_no_way_out_changes_sides_at_strength_1_and_her_turn_is_spent():
    game = cut_off(["Cleopatra", "Ballista"])

    game.play("pompey", "pass Legio 1")

    assert (game.blocks_in("Rome", "pompey"), game.strength("Cleopatra")) == (["Cleopatra", "Legio 1"], 1)
    assert (game.where("C Ballista"), game.waiting) == ("eliminated", {"pompey": "regroup"})


def test_example_pursuit_faster_and_equal_defenders_fire_before_the_attacker_leaves():
    game = fighting(
        {"Genua": ["Legio 7"]}, {"Rome": ["Scipio:1", "Legio 1:1", "Navis 1"]}, "move 7 to Rome", in_round=4
    )

    game.play("pompey", "fire Scipio", "fire Legio 1", dice=[1, 1])

    assert (game.where("Legio 7"), game.strength("Legio 7")) == ("Genua", 1)
    assert game.waiting == {"pompey": "regroup"}


@pytest.mark.parametrize(
    ("place", "origin", "way_out", "limit"),
    [
        ("Rome", "Genua", "Neapolis", 4),
        ("Rome", "Genua", "Asculum", 2),
        ("Messana", "Syracuse", "Rhegium", 1),
    ],
)
def test_7_61_road_limits_apply_afresh_in_each_round(place, origin, way_out, limit):
    game = fighting({origin: ["Legio 7"]}, {place: FIVE}, f"move Legio 7 to {place}")
    game.play("pompey", *(f"retreat {block} to {way_out}" for block in FIVE[:limit]))
    with refused("7.61", f"takes only {limit} block"):
        game.play("pompey", f"retreat Legio 5 to {way_out}")

    pass_to_round(game, 3)
    game.play("pompey", f"retreat Legio 5 to {way_out}")

    assert len(game.blocks_in(way_out)) == limit + 1


@pytest.mark.parametrize(("city", "control"), [("Asculum", "held by the enemy"), ("Neapolis", "Contested")])
def test_7_61_nobody_retreats_to_an_enemy_or_contested_city(city, control):
    game = position(
        {"Genua": ["Legio 7"], "Asculum": ["Legio 8"], "Rhegium": ["Legio 9"]},
        {"Rome": ["Legio 1"], "Neapolis": ["Legio 2"]},
    )
    command(game, ["move Legio 7 to Rome", "move Legio 9 to Neapolis"])
    game.play("caesar", "battle at Rome")
    pass_to_round(game, 2)

    with refused("7.61", f"{city} is {control}"):
        game.play("pompey", f"retreat Legio 1 to {city}")


def test_7_62_an_attacker_goes_back_by_any_of_his_side_s_roads_or_to_a_friendly_city():
    game = fighting(
        {"Genua": ["Caesar"], "Ravenna": ["Legio 7"], "Neapolis": ["Legio 8"]},
        {"Rome": ["Legio 1"]},
        ["move Caesar to Rome", "move Legio 7 to Rome", "main attack from Genua"],
    )

    assert reach(game, "caesar", "Caesar") == {"Genua", "Ravenna", "Neapolis"}
    with refused("7.62", "Asculum is Vacant"):
        game.play("caesar", "retreat Caesar to Asculum")


def test_7_63_a_defender_goes_anywhere_but_by_the_attacker_s_road_though_it_is_friendly_now():
    game = fighting(
        {"Genua": ["Legio 7"]},
        {"Rome": ["Legio 1"], "Massilia": ["Legio 2"], "Neapolis": ["Legio 3"]},
        "move Legio 7 to Rome",
        "move Legio 2 to Genua",
    )

    assert reach(game, "pompey", "Legio 1") == {"Ravenna", "Asculum", "Neapolis"}
    with refused("7.63", "the enemy entered Rome from Genua"):
        game.play("pompey", "retreat Legio 1 to Genua")


def test_7_63_after_a_change_of_roles_the_responders_road_is_the_closed_one():
    game = position({"Genua": ["Caesar:1"]}, {"Rome": ["Legio 1:1"], "Neapolis": ["Legio 2"]})
    command(game, "move Caesar to Rome", "move Legio 2 to Rome")

    game.play("caesar", "fire Caesar", dice=[1])
    assert reach(game, "caesar", "Caesar") == {"Genua", "Ravenna", "Asculum"}
    game.play("caesar", "pass Caesar")
    assert reach(game, "pompey", "Legio 2") == {"Neapolis"}


def test_b8_a_road_used_to_leave_a_battle_is_not_one_that_it_was_entered_by():
    game = position(
        {"Genua": ["Caesar:1"], "Ravenna": ["Antonius"]},
        {"Rome": ["Legio 1:1", "Legio 2:1"], "Neapolis": ["Legio 3"]},
        cards=BOTH_MOVE,
    )
    command(game, "move Caesar to Rome", ["move Legio 2 to Ravenna", "move Legio 3 to Rome"])
    game.play("caesar", "battle at Ravenna", "fire Antonius", dice=[1, 6])
    game.play("caesar", "done")

    game.play("caesar", "fire Caesar", dice=[1])

    assert game.view(None).contests["Rome"].attacker == "pompey"
    assert "Ravenna" in reach(game, "caesar", "Caesar")


BY_SEA = {"Rome": ["Legio 1", "Legio 2"], "Tyrrhenum": ["Navis 1"], "Utica": ["Legio 3"]}


def test_7_64_one_block_a_round_retreats_by_sea():
    game = fighting({"Genua": ["Legio 7"]}, BY_SEA, "move Legio 7 to Rome")
    game.play("pompey", "retreat Legio 1 to Utica")
    with refused("7.64", "only one of your blocks"):
        game.play("pompey", "retreat Legio 2 to Utica")

    pass_to_round(game, 3)
    game.play("pompey", "retreat Legio 2 to Utica")

    assert game.blocks_in("Utica") == ["Legio 1", "Legio 2", "Legio 3"]


@pytest.mark.parametrize(
    ("pompey", "order", "rule", "words"),
    [
        (BY_SEA, "to Aleria", "7.64", "Aleria is Vacant"),
        ({**BY_SEA, "Tyrrhenum": []}, "to Utica", "7.64", "Tyrrhenum is Vacant"),
        (
            {**BY_SEA, "Internum": ["Navis 2"], "Pylos": ["Legio 4"]},
            "to Pylos via Tyrrhenum, Internum",
            "7.6",
            "across one sea",
        ),
    ],
)
def test_7_64_it_crosses_one_friendly_sea_to_a_friendly_port(pompey, order, rule, words):
    game = fighting({"Genua": ["Legio 7"]}, pompey, "move Legio 7 to Rome")

    with refused(rule, words):
        game.play("pompey", f"retreat Legio 1 {order}")


def battle_of_utica():
    return fighting(
        {"Tacape": ["Legio 7", "Legio 8"], "Hispanum": ["Navis 1"], "Narbo": ["Legio 9"]},
        {"Utica": ["Legio 1", "Legio 2"], "Internum": ["Navis 1"], "Pylos": ["Legio 3"]},
        "move all from Tacape to Utica",
    )


def test_example_sea_retreats_from_utica_each_side_has_its_own_sea():
    game = battle_of_utica()

    assert "retreat Legio 1 to Pylos via Internum" in game.legal("pompey")
    game.play("pompey", "pass Legio 1, Legio 2")
    assert "retreat Legio 7 to Narbo via Hispanum" in game.legal("caesar")


def test_b4_both_sides_may_retreat_a_block_by_sea_in_one_round():
    game = battle_of_utica()

    game.play("pompey", "retreat Legio 1 to Pylos", "pass Legio 2")
    game.play("caesar", "retreat Legio 7 to Narbo")

    assert (game.where("Legio 1"), game.where("Legio 7")) == ("Pylos", "Narbo")
    assert game.view(None).battle.round == 2


def test_7_7_the_victor_sends_any_of_his_blocks_one_step():
    game = won("Rome", "Genua", ["Caesar:1", "Legio 7", "Legio 8"])

    game.play("caesar", "regroup Caesar to Genua", "regroup Legio 7 to Neapolis")

    assert [game.where(name) for name in ("Caesar", "Legio 7", "Legio 8")] == ["Genua", "Neapolis", "Rome"]
    assert game.state.turn == 2


@pytest.mark.parametrize(
    ("order", "rule", "words"),
    [
        ("regroup Caesar to Neapolis", "7.7", "Neapolis is held by the enemy"),
        ("regroup all to Asculum", "7.7", "takes only 2 blocks"),
        ("regroup Caesar to Rome", "4.1", "it would already be in Rome"),
        ("regroup Caesar to Massilia", "4.3", "no road joins Rome and Massilia"),
        ("regroup Caesar to Aleria", "4.3", "no road joins Rome and Aleria"),
    ],
)
def test_7_7_regroups_that_are_not_allowed(order, rule, words):
    game = won(
        "Rome",
        "Genua",
        ["Caesar:1", "Legio 7", "Legio 8"],
        {"Tyrrhenum": ["Navis 1"]},
        {"Neapolis": ["Legio 1"]},
    )

    with refused(rule, words):
        game.play("caesar", order)


def test_7_7_only_the_victors_of_that_battle_regroup():
    game = position(
        {"Genua": ["Caesar:1"], "Narbo": ["Legio 7"]}, {"Rome": ["Legio 1:1"], "Tarraco": ["Legio 2"]}
    )
    command(game, ["move Caesar to Rome", "move Legio 7 to Tarraco"])
    game.play("caesar", "battle at Rome", "fire Caesar", dice=[1])

    with refused("7.7", "Legio 7 is not at Rome"):
        game.play("caesar", "regroup Legio 7 to Narbo")


def test_7_7_reserves_that_never_fought_regroup_too_and_two_cross_a_strait():
    game = position({"Syracuse": ["Caesar:1"], "Lilybaeum": ["Legio 7"]}, {"Messana": ["Legio 1:1"]})
    command(game, ["move Caesar to Messana", "move Legio 7 to Messana", "main attack from Syracuse"])
    game.play("caesar", "fire Caesar", dice=[1])

    game.play("caesar", "regroup all to Rhegium")

    assert game.blocks_in("Rhegium") == ["Caesar", "Legio 7"]


def test_7_7_a_victor_with_the_enemy_on_every_side_is_not_asked():
    game = position({"Lugdunum": ["Caesar:1"]}, {"Treveri": ["Legio 1:1"], "Cenabum": ["Legio 2", "Legio 3"]})
    command(game, "move Caesar to Treveri", "move Legio 2 to Lugdunum")

    game.play("caesar", "fire Caesar", dice=[1])

    assert game.waiting == {"caesar": "card", "pompey": "card"}


def test_7_8_at_sea_the_defender_fires_first_and_the_attacker_leaves_in_round_4():
    game = command(position({"Hispanum": ["Navis 4"]}, {"Tyrrhenum": ["Navis 3"]}), "move Navis to Tyrrhenum")

    assert pass_to_round(game, 4) == ["P Navis 3", "C Navis 4"] * 3
    game.play("pompey", "pass Navis 3")
    assert game.where("C Navis 4") == "Hispanum"


def test_7_81_navis_and_land_blocks_hit_each_other_in_a_port():
    game = command(position({"Tyrrhenum": ["Navis 1"]}, {"Rome": ["Legio 1:2"]}), "move Navis 1 to Rome")

    game.play("pompey", "fire Legio 1", dice=[1, 6])
    game.play("caesar", "fire Navis 1", dice=[1])

    assert (game.strength("C Navis 1"), game.strength("Legio 1")) == (1, 1)


def test_7_82_an_attacking_navis_goes_back_or_to_a_friendly_sea_or_port():
    game = fighting(
        {"Pylos": ["Navis 1"], "Aegaeum": ["Navis 2"], "Cyrene": ["Legio 7"]},
        {"Internum": ["Navis 1"]},
        "move Navis 1 to Internum",
    )
    game.play("pompey", "pass Navis 1")

    assert reach(game, "caesar", "C Navis 1") == {"Pylos", "Aegaeum", "Cyrene"}
    with refused("7.82", "Egypticum is Vacant"):
        game.play("caesar", "retreat Navis 1 to Egypticum")


def test_7_82_a_defending_navis_goes_to_a_friendly_port_or_a_sea_that_the_enemy_did_not_come_from():
    game = fighting(
        {"Tyrrhenum": ["Navis 1"]},
        {"Internum": ["Navis 1"], "Aegaeum": ["Navis 2"], "Cyrene": ["Legio 1"]},
        "move Navis 1 to Internum",
    )

    assert reach(game, "pompey", "P Navis 1") == {"Aegaeum", "Egypticum", "Hadriaticum", "Cyrene"}
    with refused("7.82", "the enemy entered Internum from Tyrrhenum"):
        game.play("pompey", "retreat Navis 1 to Tyrrhenum")
    with refused("7.82", "Pylos is Vacant"):
        game.play("pompey", "retreat Navis 1 to Pylos")


def test_7_82_the_attacker_s_sea_will_do_once_it_is_friendly():
    game = fighting(
        {"Tyrrhenum": ["Navis 1"]},
        {"Internum": ["Navis 1"], "Neapolis": ["Navis 2"]},
        "move Navis 1 to Internum",
        "move Navis 2 to Tyrrhenum",
    )
    assert "Tyrrhenum" in reach(game, "pompey", "P Navis 1")


def test_7_82_from_a_port_a_navis_goes_only_to_sea():
    game = fighting(
        {"Genua": ["Ballista"]}, {"Rome": ["Navis 1"], "Neapolis": ["Legio 1"]}, "move Ballista to Rome"
    )

    assert reach(game, "pompey", "P Navis 1") == {"Tyrrhenum"}


def test_7_82_with_no_retreat_a_navis_wins_or_perishes():
    game = fighting(
        {"Tyrrhenum": ["Navis 1"]},
        {"Internum": ["Navis 1"], "Neapolis": ["Navis 2"]},
        "move Navis 1 to Internum",
        "move Navis 2 to Tyrrhenum",
        in_round=4,
    )

    game.play("pompey", "pass Navis 1")

    assert game.where("C Navis 1") == "eliminated"


def test_7_83_navis_regroup_to_a_friendly_or_vacant_sea_or_port():
    game = won("Propontis", "Aegaeum", ["Navis 1:1"], pompey={"Nicomedia": ["Legio 1"]})

    places = [order.removeprefix("regroup Navis 1 to ") for order in game.legal("caesar")]

    assert places == ["Aegaeum", "Pontus Euxinus", "Byzantium", "done"]
