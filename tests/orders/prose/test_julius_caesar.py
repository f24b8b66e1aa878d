"""Julius Caesar's orders as players write them."""

import pytest

from tests.games.julius_caesar.positions import new_game, position
from tests.games.julius_caesar.rules.scenes import winter
from tests.orders.prose.reading import Reader

CAESAR = {
    "Genua": ["Antonius", "Legio 8", "Legio 12"],
    "Ravenna": ["Navis 2", "Legio 17:1"],
    "Lugdunum": ["Legio 16", "Equitatus 1"],
    "Rome": ["Caesar", "Legio 13"],
}
POMPEY = {
    "Antioch": ["Scipio", "Legio 34"],
    "Utica": ["Navis 1", "Elephant:2"],
    "Brundisium": ["Legio 3"],
    "Hadriaticum": ["Navis 3"],
    "Aegaeum": ["Navis 4"],
    "Internum": ["Navis 2"],
    "Neapolis": ["Legio 1"],
    "Tarraco": ["Legio 5:2", "Legio 6:2"],
}


def reader(game, seat):
    return Reader("julius-caesar", game, seat)


def commanding(seat):
    if seat == "caesar":
        return reader(position(CAESAR, {"Neapolis": ["Legio 1"]}, cards=("3/2", "1/2")), seat)
    return reader(position({"Genua": ["Caesar"]}, POMPEY, cards=("1/2", "3/2")), seat)


def in_battle():
    """Pompey defends Neapolis, and has the first battle turn."""
    game = position({"Rome": ["Legio 7"]}, {"Neapolis": ["Pompey", "Legio 1"]})
    game.play("caesar", "move Legio 7 to Neapolis", "done")
    game.play("pompey", "done")
    return game


@pytest.mark.parametrize(
    ("seat", "typed", "exact"),
    [
        ("pompey", "Scipio and the 34th to Tarsus", "move Scipio, Legio 34 to Tarsus"),
        ("caesar", "Antony + 8th + 12th Genua -> Rome", "move Antonius, Legio 8, Legio 12 to Rome"),
        ("caesar", "Navis 2 Ravenna - Adriatic", "move Navis 2 to Hadriaticum"),
        ("pompey", "Utica fleet to Mare Internum", "move Navis 1 to Internum"),
        ("caesar", "Attack Neapolis with Caesar and 13th", "move Caesar, Legio 13 to Neapolis"),
        ("pompey", "Ship Legio 3 from Brundisium to Athens", "sail Legio 3 to Athena"),
        ("caesar", "move everything in Lugdunum to Genua", "move all from Lugdunum to Genua"),
        ("caesar", "Both legions in Genua march to Massilia.", "move Legio 8, Legio 12 to Massilia"),
        ("pompey", "Add a step to the elephant", "levy Elephant"),
        ("caesar", "levy Legio 17 to strength 3", "levy Legio 17 twice"),
        ("pompey", "Levy 1 step each on Legio 5 and Legio 6", "levy Legio 5; levy Legio 6"),
        ("pompey", "Bring in Auxilia 1 at Antioch", "levy Auxilia 1 in Antioch"),
        ("caesar", "Cezar z trzynastym legionem atakuje Neapol.", "move Caesar, Legio 13 to Neapolis"),
        ("caesar", "Wzmacniam legion 17 o dwa stopnie, bez ruchów.", "levy Legio 17 twice; done"),
        ("caesar", "Ouch, those dice!\nLegio 8 to Rome. That's all.", "move Legio 8 to Rome; done"),
    ],
)
def test_moves_and_levies(seat, typed, exact):
    commanding(seat).means(typed, exact)


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Card: 3/1", "play 3/1"),
        ("I'll play the card with four moves and one levy, please.", "play 4/1"),
        ("Zagrywam Wulkana na Tarraco", "play Vulcan; vulcan at Tarraco"),
        ("play Vulcan on Tarraco", "play Vulcan; vulcan at Tarraco"),
        ("3/1. Next turn play 4/1", "play 3/1; next turn; play 4/1"),
        ("4/1, and if I am first, Legio 8 to Rome", "play 4/1; if first; move Legio 8 to Rome"),
        ("4/1. Legio 8 to Rome if I am first.", "play 4/1; if first; move Legio 8 to Rome"),
        ("I resign", "resign"),
    ],
)
def test_cards(typed, exact):
    game = position(CAESAR, POMPEY, cards=None, hands=[["3/1", "4/1", "Vulcan"], []])
    reader(game, "caesar").means(typed, exact)


@pytest.mark.parametrize("typed", ["Discard {0}, play {1}", "I'll discard the {0} and play the {1}."])
def test_a_discard_and_a_card_share_a_line(typed):
    game = new_game()
    one, other = list(dict.fromkeys(card for card in game.view("caesar").hand if "/" in card))[:2]
    reader(game, "caesar").means(typed.format(one, other), f"discard {one}; play {other}")


def test_jupiter_and_his_defector():
    game = position({"Tarraco": ["Legio 7"]}, {"Carthago Nova": ["Legio 4"]}, cards=("Jupiter", "1/2"))
    reader(game, "caesar").means(
        "jupiter on Carthago Nova, defector to Tarraco", "jupiter at Carthago Nova to Tarraco"
    )


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("fight on", "fire all"),
        ("Everyone fires", "fire all"),
        ("Wszyscy strzelają", "fire all"),
        ("Pompey fires, Pompey retreats to Sipontum", "fire Pompey; retreat Pompey to Sipontum"),
        ("Retreat Pompey if he is down to 1 step", "this battle retreat Pompey anywhere when strength 1"),
        ("At Tarraco never retreat", "at Tarraco fight"),
        (
            "Fire with everything in round 1, then withdraw to Sipontum",
            "this round fire; this battle retreat to Sipontum",
        ),
    ],
)
def test_battle_turns(typed, exact):
    reader(in_battle(), "pompey").means(typed, exact)


def test_a_regroup_that_names_no_block_takes_them_all():
    game = position({"Rome": ["Legio 7"]}, {"Neapolis": ["Legio 1:1"]})
    game.play("caesar", "move Legio 7 to Neapolis", "done", "always fight")
    game.play("pompey", "done", "always fight", dice=[6, 1, 6, 6])
    reader(game, "caesar").means("regroup to Rome", "regroup Legio 7 to Rome")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Navis 2 winters in Brundisium", "port Navis 2 to Brundisium"),
        ("Drugą flotę odsyłam na zimę do portu w Brundyzjum", "port Navis 2 to Brundisium"),
        ("move Navis 2 to Brundisium", "port Navis 2 to Brundisium"),
        ("Flota zimuje w Brundyzjum, niczego nie rozwiązuję", "port Navis 2 to Brundisium; disband nothing"),
        ("fleet to Syracuse, nothing to disband", "port Navis 2 to Syracuse; disband nothing"),
    ],
)
def test_winter(typed, exact):
    pompey = {"Internum": ["Navis 2"], "Brundisium": ["Legio 3"], "Syracuse": ["Legio 1"]}
    reader(winter({"Genua": ["Caesar"]}, pompey), "pompey").means(typed, exact)


def test_a_block_that_is_said_to_stay_is_left_out_of_a_later_description():
    commanding("caesar").means(
        "Antonius stays. Everything in Genua goes to Rome.", "move Legio 8, Legio 12 to Rome"
    )


def test_a_block_that_is_said_to_stay_after_it_has_been_moved_is_refused():
    assert commanding("caesar").refusal("Everything in Genua to Rome. Antonius stays.")


def test_what_follows_but_is_left_out_and_so_is_no_order():
    assert reader(in_battle(), "pompey").review("Everyone fires but Pompey").lines == []
    assert reader(new_game(), "caesar").review("Anything but 2/2").lines == []


def test_hold_your_fire_is_a_pass():
    reader(in_battle(), "pompey").means("Hold your fire", "pass all")


def three_defenders():
    game = position({"Rome": ["Legio 7"]}, {"Neapolis": ["Legio 1", "Legio 3", "Legio 4"]})
    game.play("caesar", "move Legio 7 to Neapolis", "done")
    game.play("pompey", "done")
    return reader(game, "pompey")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Legio 1 passes, Legio 3 too, and Legio 4 fires", "pass Legio 1; pass Legio 3; fire Legio 4"),
        ("Legio 1 passes, and so does Legio 3", "pass Legio 1; pass Legio 3"),
        ("Legio 1 passes. Legio 3 too, and Legio 4 fires", "pass Legio 1; pass Legio 3; fire Legio 4"),
        ("Legio 1 passes, also Legio 3, Legio 4 fires", "pass Legio 1; pass Legio 3; fire Legio 4"),
        ("Pierwszy legion czeka, trzeci też, a czwarty strzela", "pass Legio 1; pass Legio 3; fire Legio 4"),
        ("Legio 1 passes, Legio 3, and Legio 4 too, fire", "pass Legio 1; fire Legio 3, Legio 4"),
        ("Pierwszy legion czeka, trzeci, a także czwarty strzelają", "pass Legio 1; fire Legio 3, Legio 4"),
    ],
)
def test_a_block_that_does_so_too_shares_the_order_before_it(typed, exact):
    three_defenders().means(typed, exact)


def test_a_block_that_is_set_off_from_the_next_order_takes_no_part_in_it():
    assert three_defenders().refusal("Legio 1 passes and Legio 3, while Legio 4 fires")


def test_a_block_that_moves_too_goes_where_the_one_before_it_went():
    commanding("caesar").means(
        "Legio 8 to Massilia, Legio 12 too, and Legio 16 to Genua",
        "move Legio 8 to Massilia; move Legio 12 to Massilia; move Legio 16 to Genua",
    )


def test_a_step_for_one_block_is_not_given_to_the_block_that_gets_one_too():
    game = position(
        {"Genua": ["Caesar:1"], "Ravenna": ["Legio 13:1"]}, {"Neapolis": ["Legio 1"]}, cards=("3/2", "1/2")
    )
    reader(game, "caesar").means(
        "Caesar marches to Ravenna and gets one step, Legio 13 too",
        "move Caesar to Ravenna; levy Caesar; levy Legio 13",
    )


def test_a_strength_is_not_carried_past_a_contrast_to_the_next_block():
    game = position(
        {"Rome": ["Caesar"], "Genua": ["Antonius"]}, {"Neapolis": ["Legio 1"]}, cards=("2/3", "1/2")
    )
    reader(game, "caesar").means(
        "Wystawiam balistę w Genui, od razu z siłą II, a w Rzymie Auxilia 1.",
        "levy Ballista in Genua twice; levy Auxilia 1 in Rome",
    )


def test_to_hold_ones_ground_after_a_victory_is_to_stay():
    game = position({"Rome": ["Legio 7"]}, {"Neapolis": ["Legio 1:1"]})
    game.play("caesar", "move Legio 7 to Neapolis", "done", "always fight")
    game.play("pompey", "done", "always fight", dice=[6, 1, 6, 6])
    reader(game, "caesar").means("The Seventh holds its ground in Neapolis.", "done")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Genua: Antony and the 8th attack Massilia", "move Antonius, Legio 8 to Massilia"),
        ("Antony goes to Massilia and the 8th with him", "move Antonius, Legio 8 to Massilia"),
        (
            "Antony goes to Massilia, where I raise Auxilia 1",
            "move Antonius to Massilia; levy Auxilia 1 in Massilia",
        ),
        (
            "Cezar atakuje Neapol, a na jego miejsce Antoniusz",
            "move Caesar to Neapolis; move Antonius to Rome",
        ),
        ("Aux 1 in Rome", "levy Auxilia 1 in Rome"),
        ("Levy: Navis 1 in Ravenna (1 step), L17 (1 step)", "levy Navis 1 in Ravenna; levy Legio 17"),
        ("W Rzymie wystawiam balistę i od razu podnoszę do II", "levy Ballista in Rome twice"),
        ("Everyone holds position, and Rome gets a new block, Auxilia 1.", "levy Auxilia 1 in Rome"),
        (
            "Antony goes to Massilia, and in its place I raise Auxilia 1 in the capital",
            "move Antonius to Massilia; levy Auxilia 1 in Rome",
        ),
    ],
)
def test_a_clause_that_leans_on_the_one_before(typed, exact):
    commanding("caesar").means(typed, exact)


@pytest.mark.parametrize(
    "typed", ["Czwarta flota płynie do Aten, trzecia na Internum", "Flota 4 płynie do Aten, a 3 na Internum"]
)
def test_a_bare_number_after_a_fleet_may_be_a_fleet(typed):
    commanding("pompey").means(typed, "move Navis 4 to Athena; move Navis 3 to Internum")


def test_blocks_that_are_named_beside_the_main_attack_still_move():
    commanding("caesar").means(
        "I attack Neapolis with Caesar from Rome, which is the main attack",
        "move Caesar to Neapolis; main attack on Neapolis from Rome",
    )
    lines = (
        commanding("caesar")
        .review("With Antony from Genua, the Rome group being the main attack")
        .filing.lines
    )
    assert not lines


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Legio 1 stands its ground and fights.", "fire Legio 1"),
        ("One last charge: the First attacks!", "fire Legio 1"),
    ],
)
def test_an_order_that_is_said_twice_is_not_one_for_the_other_blocks(typed, exact):
    three_defenders().means(typed, exact)


def test_a_loose_pass_with_no_subject_is_for_the_block_whose_turn_it_is():
    reader(in_battle(), "pompey").means("I pass", "pass Pompey")


def test_a_condition_that_governs_a_remark_is_no_heading():
    assert commanding("caesar").refusal("Jeśli wygram w Neapolu, będzie pięknie.\nmove Caesar to Neapolis")


@pytest.mark.parametrize(
    "typed", ["Legio 1 stands and fires at the attackers.", "Pierwszy broni Neapolu i walczy."]
)
def test_a_block_that_stays_is_the_one_that_fires(typed):
    three_defenders().means(typed, "fire Legio 1")


def test_a_block_that_stays_is_the_one_that_gets_the_step():
    commanding("caesar").means(
        "Navis 2 sails to Hadriaticum, and the 17th stays in Ravenna and gets a step.",
        "move Navis 2 to Hadriaticum; levy Legio 17",
    )


def test_a_levy_between_two_moves_is_not_skipped():
    typed = (
        "The 17th goes to Rome and gets a step back there, while the 8th comes down from Genua to Massilia."
    )
    review = commanding("caesar").review(typed)
    assert any(part.error for part in review.parts) or "levy Legio 17" in [
        one.text for one in review.filing.lines
    ]


def test_several_swaps_in_one_sentence():
    reader(new_game(deployment="free"), "caesar").means(
        "Swap Legio 7 with the 8th, Antonius with Equitatus 1, then the 7th with the 9th.",
        "swap Legio 7 with Legio 8; swap Antonius with Equitatus 1; swap Legio 7 with Legio 9",
    )


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Caesar hurries from Rome to the battle at Neapolis.", "move Caesar to Neapolis"),
        ("The 17th is brought up to strength II.", "levy Legio 17"),
    ],
)
def test_a_move_to_a_battle_and_a_levy_in_the_passive(typed, exact):
    commanding("caesar").means(typed, exact)


def defending(*blocks):
    game = position({"Rome": ["Legio 7"]}, {"Neapolis": list(blocks)})
    game.play("caesar", "move Legio 7 to Neapolis", "done")
    game.play("pompey", "done")
    return reader(game, "pompey")


@pytest.mark.parametrize(
    "typed",
    [
        "The First fires, the Second fires, the rest pass.",
        "The First and Second fire and the other two pass.",
    ],
)
def test_the_rest_are_the_blocks_with_no_order_yet(typed):
    defending("Legio 1", "Legio 2", "Legio 4", "Legio 5").means(
        typed, "fire Legio 1, Legio 2; pass Legio 4, Legio 5"
    )


@pytest.mark.parametrize(
    "typed",
    [
        "The First fires and the other two pass.",
        "I pass with the Fourth and then fire with the Fifth; orders for the other two after that.",
        "The Fourth and Fifth pass. The Fifth passes.",
    ],
)
def test_no_block_gets_a_battle_turn_that_was_not_clearly_given(typed):
    assert defending("Legio 1", "Legio 2", "Legio 4", "Legio 5").review(typed).errors


@pytest.mark.parametrize(
    "typed",
    [
        "Fire with both legions, first the Second, then the First.",
        "Atakuję oboma legionami, najpierw drugim, potem pierwszym.",
    ],
)
def test_blocks_that_are_named_again_for_their_order_have_one_turn_each(typed):
    defending("Legio 1", "Legio 2").means(typed, "fire Legio 2; fire Legio 1")


@pytest.mark.parametrize("typed", ["Przejdźmy do bitwy o Syrakuzy.", "I hold at Alexandria."])
def test_a_place_with_no_battle_gets_no_standing_order_in_passing(typed):
    assert not commanding("pompey").review(typed).filing.lines


def test_the_first_is_a_legion_even_where_it_has_no_turn():
    assert defending("Legio 2", "Legio 4").review("The Second fires, the First fires.").errors
