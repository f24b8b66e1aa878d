"""Rules 1 to 4, and 13: the turn around the cards."""

import pytest

from pbem.engine.dice import ListedDice, SeededDice
from pbem.engine.game import Result
from pbem.games.hannibal.actions import Operate
from pbem.games.hannibal.components import DECK, MEMBERS, SPACES
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Step, Troops
from pbem.orders.session import Session
from tests.games.hannibal.scenes import ONE, THREE, TITLE, TWO, C, R, War, position, whole

ITALIA = ("Gallia Cisalpina", "Etruria", "Samnium", "Campania", "Apulia", "Lucania")
DEAL = list(range(1, 15))


def reinforcing(turn=2, **more):
    return position(step="new_turn", turn=turn - 1, spare=False, **more)


def for_rome(**more):
    game = reinforcing(**more)
    game.play(C, "reinforce 2 at Carthago")
    return game


def turn_ends(**more):
    return position(spare=False, **more)


def test_2_1_the_war_opens_with_seven_cards_each_and_no_reinforcements():
    game = War(Session.begin(TITLE.rulebook(), SeededDice(b"1")))

    assert [len(game.state.provinces(side)) for side in (C, R)] == [7, 9]
    assert [game.state.held(side) for side in (C, R)] == [7, 7]
    assert game.at(C, "Saguntum") == "Hannibal Mago Gisgo 10 2e"
    assert (game.at(R, "Roma"), game.at(R, "Agrigentum")) == ("Scipio 8", "Longus 8")
    assert game.waiting == {R: "claim"}


def test_1_4_a_province_takes_more_than_half_of_all_its_spaces():
    game = position(ONE, pcs={"Numantia": C, "Iberus": C, "Bilbilis": C})
    assert "Idubeda" not in game.state.provinces(C)

    game.play(C, f"play {ONE}", "control Azaila")

    assert "Idubeda" in game.state.provinces(C)


def test_2_3_a_side_that_cannot_give_up_enough_pcs_loses():
    bare = {
        space: None for space, data in SPACES.items() if data.start == C and not (data.city or data.tribe)
    }

    assert turn_ends(pcs=bare | {"Baleares": C}).state.result == Result([R], "collapse")


def test_2_4_the_side_behind_gives_up_the_difference_in_plain_pcs():
    game = turn_ends()
    assert game.refusal(C, "remove Gades").startswith("2.3")
    assert game.refusal(C, "remove Boii").startswith("2.3")

    game.play(C, "remove Baleares, Acci")

    assert (game.owners("Baleares", "Acci"), game.state.turn) == ([None, None], 2)


def test_2_4_carthage_wins_with_six_provinces_of_italia():
    game = turn_ends(pcs=whole(C, *ITALIA) | whole(R, "Idubeda", "Baetica", "Celtiberia"))

    game.play(R, "remove Acci, Malaca, Budua, Iberus")

    assert game.state.result == Result([C], "italia")


@pytest.mark.parametrize(("pcs", "winner"), [({}, R), ({"Syracusae": C}, C)])
def test_2_5_after_the_last_turn_provinces_decide_and_a_tie_is_carthages(pcs, winner):
    game = turn_ends(turn=9, pcs=pcs)
    if game.waiting:
        game.play(C, "remove Baleares, Acci")

    assert game.state.result == Result([winner], "provinces")


def test_3_1_carthages_four_cus_each_have_their_region():
    game = reinforcing(carthage={"Boii": "Hannibal 3", "Zama": "Hanno 1"}, rome={"Capua": "Nero 5"})
    assert game.refusal(C, "reinforce 2 with Hannibal").startswith("3.2")
    assert game.refusal(C, "reinforce Gades").startswith("3.2")

    game.play(C, "reinforce Hannibal, Hanno")

    assert [game.at(C, at) for at in ("Boii", "Zama", "Carthago Nova")] == ["Hannibal 4", "Hanno 2", "2"]


def test_3_1_iberias_cus_need_carthago_nova_and_baetica():
    game = reinforcing(pcs={"Carthago Nova": R} | whole(R, "Baetica"), rome={"Capua": "Nero 5"})

    assert (game.at(C, "Carthago"), game.waiting) == ("2", {R: "reinforce"})


def test_3_1_only_two_of_romes_five_may_leave_italia():
    game = for_rome(rome={"Enna": "Nero 5"})
    assert game.refusal(R, "reinforce 3 with Nero").startswith("3.2")

    game.play(R, "reinforce Nero with 2 CUs")

    assert (game.at(R, "Enna"), game.at(R, "Roma")) == ("Nero 7", "3")


def test_3_2_a_besieged_city_takes_nothing_and_one_with_the_enemy_outside_only_what_fits():
    besieged = for_rome(carthage={"Roma": "4"}, inside={"Roma": "Nero 2"}, sieges={"Roma": (C, 1)})
    watched = for_rome(carthage={"Roma": "4"}, inside={"Roma": "Nero 2"})

    assert (besieged.inside("Roma"), watched.inside("Roma")) == ("Nero 2", "Nero 5")


def test_3_2_new_cus_displace_a_lone_enemy_general():
    game = for_rome(carthage={"Roma": "Mago"}, rome={"Enna": "Nero 5"})
    game.play(R, "reinforce 5 at Roma")

    assert game.state.displaced == ("Mago",)


def test_3_3_displaced_generals_return_to_a_force_and_hanno_to_africa():
    game = reinforcing(carthage={"Boii": "3"}, rome={"Capua": "Nero 5"}, displaced=("Hanno", "Mago"))
    game.play(C, "reinforce 2 at Carthago")
    assert game.refusal(C, "post Hanno at Boii").startswith("3.3")
    assert "not waiting" in game.refusal(C, "post Gisgo at Boii")

    game.play(C, "post Mago at Boii")

    assert (game.at(C, "Boii"), game.at(C, "Carthago")) == ("Mago 3", "Hanno 2")


def test_3_3_a_general_with_nowhere_to_go_waits():
    game = reinforcing(rome={"Carthago": "Nero 5"}, sieges={"Carthago": (R, 1)}, displaced=("Hanno",))

    assert (game.state.displaced, game.waiting) == (("Hanno",), {R: "reinforce"})


def test_3_4_rome_must_make_a_stack_of_five():
    game = for_rome(rome={"Capua": "Nero 1"})

    assert game.refusal(R, "reinforce 3 at Roma, 2 with Nero").startswith("3.4")
    game.play(R, "reinforce 1 at Roma, 4 with Nero")
    assert game.at(R, "Capua") == "Nero 5"


def test_3_5_africanus_comes_on_turn_6_and_stays():
    game = for_rome(turn=6, pcs={"Tarraco": R, "Ilerda": R}, carthage={"Cosa": "1"})
    for space in ("Ilerda", "Cosa", "Enna"):
        assert game.refusal(R, f"post Africanus at {space}").startswith("3.5")

    game.play(R, "post Scipio Africanus at Tarraco", dice=["Nero", "Varro"])

    assert game.at(R, "Tarraco") == "Africanus 5"


def test_3_6_rome_keeps_one_proconsul_and_two_consuls_are_drawn_from_the_rest():
    game = for_rome(
        rome={"Roma": "Scipio 5", "Enna": "Longus 5"}, consuls=("Scipio", "Longus"), displaced=("Nero",)
    )
    game.play(R, "reinforce 5 at Roma")
    assert game.refusal(R, "keep Varro").startswith("3.6")

    game.play(R, "keep Longus", "post consuls at Roma", dice=["Nero", "Scipio", *DEAL])

    assert (game.at(R, "Roma"), game.at(R, "Enna")) == ("Scipio Nero 10", "Longus 5")
    assert (game.state.consuls, game.state.proconsul) == (("Nero", "Scipio"), "Longus")


@pytest.mark.parametrize(
    ("more", "general", "spaces"),
    [
        ({"rome": {"Enna": "5", "Cosa": "4", "Arpi": "6"}}, "Nero", ["Arpi", "Enna"]),
        ({"rome": {"Enna": "5", "Cosa": "4", "Arpi": "1"}}, "Fabius", ["Arpi", "Cosa"]),
        ({"rome": {"Enna": "4", "Cosa": "4", "Arpi": "1"}}, "Nero", ["Cosa", "Enna"]),
        ({"rome": {"Enna": "4"}}, "Fabius", ["Roma"]),
        ({"inside": {"Roma": "5"}, "carthage": {"Roma": "3"}, "sieges": {"Roma": (C, 1)}}, "Nero", ["Roma"]),
    ],
)
def test_3_7_where_a_consul_may_go(more, general, spaces):
    game = position(ONE, **more)
    game.state.steps.append(Step("election"))
    RUNNER.run(Play(game.state, ListedDice([general, "Varro"])))

    assert [line.split(" at ")[1] for line in game.legal(R) if general in line] == spaces


def test_3_7_a_consul_is_posted_while_another_stands_outside_a_garrison_of_his_side():
    game = position(ONE, rome={"Roma": "5", "Capua": "Fabius"})
    game.state.garrisons["Capua"] = Troops(2)
    game.state.pcs["Capua"] = R
    game.state.steps.append(Step("post", R, names=("Nero",)))

    assert game.legal(R) == ["post Nero at Roma"]


@pytest.mark.parametrize(
    ("discards", "is_shuffled"), [(DECK[14:63], False), (DECK[12:63], True), ((64,), True)]
)
def test_4_1_the_discards_return_when_the_deck_is_short_or_the_truce_is_among_them(discards, is_shuffled):
    game = reinforcing(discards=discards, removed=(), effects=(29, 57, 58))

    assert (game.state.discards == (), game.state.effects) == (is_shuffled, () if is_shuffled else (57, 58))


def test_4_2_rome_may_open_with_a_campaign_card():
    game = position(ONE, their=[37, TWO], step="initiative")
    assert game.refusal(R, "go first", f"play {TWO}", "done").startswith("4.2")

    game.play(R, "go first", "play 37", "control Taurini, done")

    assert game.waiting == {C: "card"}


@pytest.mark.parametrize(("order", "first"), [("go first", C), ("go second", R)])
def test_4_2_otherwise_carthage_says_who_starts(order, first):
    game = position(ONE, step="initiative")
    assert game.refusal(R, "go first").startswith("4.2")
    game.play(R, "pass")

    game.play(C, order)

    assert game.waiting == {first: "card"}


def test_4_3_a_side_that_runs_out_leaves_the_other_to_play_on():
    game = position(ONE, TWO, spare=False)

    game.play(C, f"discard {ONE}")

    assert (game.waiting, game.state.discards) == ({C: "card"}, (ONE,))


def test_4_4_operations_place_pcs_and_turn_those_under_a_cu():
    game = position(TWO, carthage={"Cosa": "1"}, rome={"Verona": "1"})
    for space, why in (
        ("Verona", "enemy CUs"),
        ("Pisae", "where you have a CU"),
        ("Capua", "city or a tribe"),
        ("Arverni", "city or a tribe"),
        ("Acci", "yours already"),
    ):
        assert why in game.refusal(C, f"play {TWO}", f"control Taurini, {space}")
    assert "1 operations point is left" in game.refusal(C, f"play {TWO}", "control Cosa")

    game.play(C, f"play {TWO}", "control Cosa, Taurini")

    assert game.owners("Cosa", "Taurini") == [C, C]


def test_4_4_a_three_raises_one_cu_with_a_general_on_home_ground():
    game = position(
        TWO,
        THREE,
        carthage={"Acci": "Mago", "Boii": "Hannibal 2"},
        inside={"Gades": "Gisgo 1"},
        rome={"Gades": "3"},
        sieges={"Gades": (R, 1)},
    )
    assert "worth 3" in game.refusal(C, f"play {TWO}", "raise Mago")
    assert "province that you control" in game.refusal(C, f"play {THREE}", "raise Hannibal")
    assert game.refusal(C, f"play {THREE}", "raise Gisgo").startswith("3.2")

    game.play(C, f"play {THREE}", "raise with Mago")

    assert game.at(C, "Acci") == "Mago 1"


def test_4_4_the_choices_for_operations_include_raising_and_every_open_space():
    game = position(THREE, carthage={"Acci": "Mago", "Cosa": "1"})
    RUNNER.carry_out(Play(game.state, ListedDice()), Operate(THREE))

    choices = set(game.legal(C))

    assert {"done", "raise Acci", "control Cosa", "control Taurini"} <= choices
    assert not {"control Pisae", "control Arverni", "control Acci"} & choices


def test_4_4_a_general_needs_a_card_of_his_strategy_rating():
    game = position(TWO, active=R, rome={"Roma": "Scipio 5"})
    assert "needs a card worth 3" in game.refusal(R, f"play {TWO}", "move Scipio to Capua")

    in_iberia = position(TWO, active=R, rome={"Ilerda": "Scipio 5"})
    in_iberia.play(R, f"play {TWO}", "move Scipio to Azaila, done")
    assert in_iberia.at(R, "Azaila") == "Scipio 5"


def test_4_4_an_event_must_be_ones_own_and_4_6_a_counter_waits_for_its_moment():
    game = position(44, 41)

    assert "not your side's" in game.refusal(C, "event 44")
    assert game.refusal(C, "event 41").startswith("4.6")
    assert "not in your hand" in game.refusal(C, "play 1")
    game.play(C, "play 41", "control Taurini")
    assert game.owners("Taurini") == [C]


@pytest.mark.parametrize(("die", "left"), [(1, "Mago 6 2e"), (6, "Mago 4 1e")])
def test_13_1_and_13_2_winter_strikes_on_hostile_ground_and_a_six_takes_an_elephant(die, left):
    game = position(ONE, spare=False, carthage={"Cosa": "Mago 7 2e", "Taurini": "3", "Pisae": "Gisgo"})

    game.play(C, f"discard {ONE}", dice=[die])
    if die == 6:
        assert game.refusal(C, "lose no elephants").startswith("13.1")
    assert game.refusal(C, "lose 3 elephants").startswith("13.1")
    game.play(C, f"lose {int(die == 6)} elephants")

    assert (game.at(C, "Cosa"), game.at(C, "Taurini")) == (left, "3")


@pytest.mark.parametrize(
    ("more", "is_kept"),
    [
        ({}, False),
        ({"carthage": {"Faesulae": "1"}, "dice": [1]}, True),
        ({"carthage": {"Faesulae": "Mago"}}, False),
        ({"pcs": {"Ariminum": None}}, True),
        ({"pcs": {"Ariminum": None}, "rome": {"Mutina": "1"}}, False),
        ({"pcs": {"Ariminum": C}, "rome": {"Ariminum": "1"}, "dice": [1]}, True),
        ({"pcs": {"Faesulae": None}}, False),
        ({"pcs": {"Faesulae": None, "Cosa": C}}, True),
    ],
)
def test_13_3_a_pc_must_trace_a_path_with_no_pass_to_a_source(more, is_kept):
    game = turn_ends(**more | {"pcs": {"Falerii": C} | more.get("pcs", {})})

    assert (game.owners("Falerii") == [C]) == is_kept


def test_13_3_rome_removes_first_which_may_open_carthages_path():
    game = turn_ends(
        pcs={
            "Isara": C,
            "Allobroges": None,
            "Gergovia": C,
            "Helvii": R,
            "Massilia": C,
            "Nemausus": C,
            "Druentia": C,
        }
    )

    assert game.owners("Helvii", "Gergovia", "Isara") == [None, C, C]
    assert set(MEMBERS["Etruria"]) <= set(game.state.plain_pcs(R))
