"""Conditions on the board, the enemy and a battle's result; `not`; and `all but`."""

import pytest

from tests.orders.scenes import CAESAR, assault, card_phase, lapses, refusal, scene, winter


def reply(condition, theirs):
    """Caesar is Player 2. Say whether his order under this condition is carried out."""
    game = card_phase(caesar=CAESAR | {"Narbo": ["Legio 7"]} if condition.endswith(" Narbo") else CAESAR)
    game.play("caesar", "play 1/2", f"if {condition}", "move Legio 13 to Aquileia anyway", "done")
    game.play("pompey", "play 2/2", theirs, "done")
    return game.where("Legio 13") == "Aquileia"


@pytest.mark.parametrize(
    ("condition", "making_true", "making_false"),
    [
        ("Rome is empty", "move Legio 1 to Rhegium", "move Legio 1 to Rome"),
        ("Rome is not empty", "move Legio 1 to Rome", "move Legio 1 to Rhegium"),
        ("not Rome is vacant", "move Legio 1 to Rome", "move Legio 1 to Rhegium"),
        ("enemy controls Rome", "move Legio 1 to Rome", "move Legio 1 to Rhegium"),
        ("enemy at Narbo", "move Legio 5 to Narbo", "move Legio 5 to Bilbilis"),
        ("enemy near Massilia", "move Legio 5 to Narbo", "move Legio 5 to Bilbilis"),
        ("enemy attacks Narbo", "move Legio 5 to Narbo", "move Legio 5 to Bilbilis"),
        ("I control Narbo", "move Legio 5 to Bilbilis", "move Legio 5 to Narbo"),
        ("second and Rome is empty", "move Legio 1 to Rhegium", "move Legio 1 to Rome"),
        ("enemy plays 2/2 and Rome is empty", "move Legio 1 to Rhegium", "move Legio 1 to Rome"),
    ],
)
def test_the_board_is_judged_after_the_enemys_moves(condition, making_true, making_false):
    assert (reply(condition, making_true), reply(condition, making_false)) == (True, False)


def answer_to_attack(theirs):
    hands = [["1/2"], ["3/1"]]
    caesar = {"Narbo": ["Legio 7"], "Massilia": ["Legio 11", "Legio 14"]}
    game = scene(caesar, {"Tarraco": ["Legio 5", "Legio 6"]}, cards=None, hands=hands)
    sections = [
        "if enemy attacks Narbo",
        "move Legio 11 to Narbo",
        "done",
        "otherwise",
        "move Legio 11 to Genua",
        "done",
    ]
    game.play("caesar", "play 1/2", *sections)
    game.play("pompey", "play 3/1", theirs, "done")
    return game


@pytest.mark.parametrize(("theirs", "end"), [("Narbo", "Narbo"), ("Bilbilis", "Genua")])
def test_an_attack_that_the_if_foresaw_does_not_make_its_orders_lapse(theirs, end):
    game = answer_to_attack(f"move Legio 5 to {theirs}")

    assert (game.where("Legio 11"), lapses(game, "caesar")) == (end, [])


def storming_tarraco(dice, *lines):
    """Caesar's next card depends on the battle. A 1 ends it in his favour; otherwise he must leave."""
    hands = [["4/1", "Jupiter", "2/3"], ["1/2", "2/2"]]
    game = scene({"Narbo": ["Caesar"]}, {"Tarraco": ["Legio 5:1"], "Carthago Nova": ["Legio 6"]}, hands=hands)
    game.play("caesar", "move Caesar to Tarraco", "done", "plan bold", *lines)
    game.play("pompey", "done", "plan bold", dice=dice)
    return game


@pytest.mark.parametrize(("dice", "card"), [([1, 6, 6], "Jupiter"), ([], "2/3")])
@pytest.mark.parametrize("other", ["otherwise", "if I lose at Tarraco"])
def test_the_next_card_can_depend_on_a_battle(other, dice, card):
    game = storming_tarraco(dice, "if I win at Tarraco: play Jupiter", f"{other}: play 2/3")
    game.play("pompey", "play 2/2")

    assert game.state.played[-1]["caesar"] == card


def test_if_the_battle_is_lost_and_nothing_is_said_the_player_is_asked():
    game = storming_tarraco([], "if I win at Tarraco then play Jupiter")

    assert game.waiting == {"caesar": "card", "pompey": "card"}


def test_a_regroup_can_depend_on_the_board():
    for place, end in (("Bilbilis", "Bilbilis"), ("Carthago Nova", "Tarraco")):
        line = f"at Tarraco regroup to Bilbilis when {place} is empty"
        assert storming_tarraco([1, 6, 6], line).where("Caesar") == end


@pytest.mark.parametrize(("defender", "rounds"), [("Pompey", 2), ("Legio 4", 4)])
def test_a_standing_order_can_look_for_an_enemy_leader(defender, rounds):
    lines = ["plan bold", "always retreat when enemy leader present"]
    game = assault(lines, ["plan bold"], defenders=(defender, "Legio 1"))

    assert (game.news("round")[-1]["number"], game.where("Caesar") != "Rome") == (rounds, True)


@pytest.mark.parametrize(("dice", "rounds"), [([1, 1, 6], 2), ([1, 6, 6], 4)])
def test_a_standing_order_can_count_the_blocks_lost(dice, rounds):
    caesar = {"Genua": ["Legio 7:1", "Legio 8:1", "Legio 9:1", "Legio 10:1"]}
    game = scene(caesar, {"Rome": ["Pompey"]})
    game.play(
        "caesar", "move all from Genua to Rome", "done", "plan bold", "always retreat when 2 blocks lost"
    )
    game.play("pompey", "done", "plan bold", dice=dice)

    assert game.news("round")[-1]["number"] == rounds


def test_not_turns_a_condition_of_battle_round():
    game = assault(["plan bold", "always pass when not round 3"], ["plan bold", "always pass"])

    assert (len(game.news("fire")), game.news("round")[-1]["number"]) == (4, 4)


def victors():
    caesar = {"Narbo": ["Caesar", "Legio 16", "Legio 7"]}
    game = scene(caesar, {"Tarraco": ["Legio 5:1"], "Carthago Nova": ["Legio 6"], "Bilbilis": ["Legio 1"]})
    game.play("caesar", "move all from Narbo to Tarraco", "done", "always fight")
    game.play("pompey", "done", "plan bold", dice=[1, 6, 6])
    return game


@pytest.mark.parametrize("line", ["regroup all but Legio 16", "regroup all but Legio 16 to Narbo"])
def test_all_but_leaves_a_block_behind(line):
    game = victors()
    game.play("caesar", line)

    assert (game.blocks_in("Tarraco"), game.blocks_in("Narbo")) == (["Legio 16"], ["Caesar", "Legio 7"])


def test_with_two_places_to_regroup_to_all_but_must_name_one():
    game = victors()
    game.state.blocks["Legio 1"].place = "Rome"

    assert "'to Bilbilis', 'to Narbo'" in refusal(game, "caesar", "regroup all but Legio 16")


def test_all_but_serves_a_move_and_takes_a_kind():
    game = scene()
    game.play("caesar", "move all but leaders from Genua to Rome", "done")

    assert (game.blocks_in("Genua"), game.blocks_in("Rome")) == (["Antonius"], ["Legio 8", "Legio 12"])


def test_all_but_narrows_the_blocks_of_a_standing_order():
    game = assault(["plan bold", "for all but Caesar pass"], ["plan bold", "always pass"])

    assert {told["block"] for told in game.news("fire")} == {"Caesar"}


@pytest.mark.parametrize(("place", "fires"), [("Rome", True), ("Genua", False)])
def test_all_but_narrows_its_places(place, fires):
    game = assault(["plan bold", f"at all but {place} pass"], ["plan bold", "always pass"])

    assert bool(game.news("fire")) == fires


@pytest.mark.parametrize(("port", "other"), [("Narbo", "Massilia"), ("Massilia", "Narbo")])
def test_all_but_strikes_a_choice_from_a_list(port, other):
    game = winter(["plan bold", f"always port anywhere but {port}, Genua"], ["plan bold"])

    assert game.where("C Navis 1") == other


@pytest.mark.parametrize(
    "line",
    [
        "if Messana is not empty and enemy near Rome",
        "if not I win at Tarraco",
        "this turn for all but Caesar, Navis retreat anywhere but Rome when 2 blocks lost and not attacking",
        "always hits on Auxilia, all but leaders",
        "at all but Rome, Genua stay",
        "move all but Caesar from Genua to Rome or else Ravenna",
    ],
)
def test_the_canonical_spelling_reads_back_as_itself(line):
    game = card_phase()
    (spelled,) = game.canonical("caesar", "next turn", line)[1:]

    assert game.canonical("caesar", "next turn", spelled)[1:] == [spelled]
    assert set(spelled.replace(",", "").split()) >= set(line.replace(",", "").split())
