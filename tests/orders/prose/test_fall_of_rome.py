"""Fall of Rome's orders as players write them."""

import pytest

from tests.games.fall_of_rome.positions import DRAW, new_game, position
from tests.orders.prose.reading import Reader

BLUE = ("blue Aquileia", "blue Roma", "blue Sinope")


def in_aquileia():
    game = position(
        city="Aquileia",
        hand=(*BLUE, "Carpe Diem"),
        others=(("Magister Militum", "Aquileia", ()),),
        cubes={"Aquileia": "blue blue green"},
        legions={"Aquileia": 2},
        forts=("Roma",),
    )
    return Reader("fall-of-rome", game, "p1")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Move to Roma with both legions", "march to Roma with 2 legions"),
        ("march to Roma leaving 1 legion", "march to Roma with 1 legion"),
        ("march to Roma; recruit", "march to Roma; recruit"),
        ("Attack the Ostrogoths", "battle; remove Ostrogoths first"),
        ("Battle. Battle again if any are left", "battle; battle if 1 barbarian"),
        ("battle x2", "battle; battle"),
        ("Battle. Roll one die.", "battle with 1 die"),
        ("March to Roma.\nWith both legions.", "march to Roma with 2 legions"),
        ("build fort here", "fortify"),
        ("place a legion in Roma", "reinforce Roma"),
        ("make alliance with blue", "forge alliance with Ostrogoths"),
        ("use Carpe Diem", "play Carpe Diem"),
        ("koniec tury", "done"),
        ("bitwa, usuń najpierw Hunów", "battle; remove Huns first"),
        ("zagraj Carpe Diem (wersja destabilizująca)", "play corrupt Carpe Diem"),
        ("oddaj kartę Aquileia graczowi p2", "give Aquileia to p2"),
        ("zbuduj fort", "fortify"),
        ("Roma needs help, so I go there with both legions.", "march to Roma with 2 legions"),
        ("March to Roma. A normal recruit.", "march to Roma; recruit"),
        ("marsz do Rzymu ze wszystkimi legionami", "march to Roma with legions"),
    ],
)
def test_actions(typed, exact):
    in_aquileia().means(typed, exact)


@pytest.mark.parametrize("typed", ["I start in {}", "zaczynam w {}"])
def test_the_start(typed):
    game = new_game()
    city = next(line for line in game.legal("p1")).removeprefix("start in ")
    Reader("fall-of-rome", game, "p1").means(typed.format(city), f"start in {city}")


def test_legions_that_came_along_may_be_meant_to_go_on_or_to_stay():
    part = in_aquileia().refusal("I take both legions to Roma, and walk to Genua.")
    assert set(part.options) == {("march to Genua",), ("march to Genua with 2 legions",)}


def test_a_remark_that_counts_dice_is_not_passed_over_beside_a_battle():
    assert in_aquileia().refusal("Na Ostrogotów wystarczy 1 kość. Atakuję.").line.text.startswith("Na ")


@pytest.mark.parametrize(
    "typed",
    [
        "Battle, but first march to Roma",
        "Battle with 2 dice. Build a fort first.",
        "March to Roma with 2 legions. Leave one behind.",
        "March to Roma. Then on your turn, march to Ravenna.",
    ],
)
def test_words_that_reorder_or_contradict_the_actions_are_refused(typed):
    assert in_aquileia().refusal(typed)


def test_well_done_does_not_end_the_turn():
    in_aquileia().means("March to Roma. Well done!", "march to Roma")


@pytest.mark.parametrize(
    "typed", ["I build a fort. I discard Aquileia.", "I build a fort; I discard Aquileia."]
)
def test_a_discard_after_an_action_that_needs_a_card_is_never_one_for_the_hand_limit(typed):
    assert not any(line.text.startswith("discard") for line in in_aquileia().review(typed).lines)


def test_legions_that_are_picked_up_go_with_the_move_after():
    reader = in_aquileia()

    reader.means("Pick up both legions and march to Roma", "march to Roma with 2 legions")
    assert reader.refusal("I march to Roma and pick up two legions.")


def test_a_move_whose_verb_is_also_chat_is_not_passed_over():
    assert in_aquileia().refusal("March to Roma, then Sinope to go on to Tyras from over yonder, and stop.")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Off to Rome to recruit two legions", "march to Roma; recruit 2 legions"),
        (
            "I play Carpe Diem, march to Roma with both legions",
            "play Carpe Diem; march to Roma with 2 legions",
        ),
        ("I discard blue Aquileia to put up a fort here.", "fortify using blue Aquileia"),
        (
            "Odrzucam niebieską Akwileję, Rzym i Synopę, zawieram przymierze z Ostrogotami",
            "forge alliance with Ostrogoths",
        ),
        ("Magister Militum dostaje ode mnie kartę tego miasta", "give blue Aquileia to p2"),
        ("Charge! I attack with one of my two legions.", "battle with 1 die"),
        ("1) Roma w/ 2 legions 2) recruit 1 legion", "march to Roma with 2 legions; recruit 1 legion"),
    ],
)
def test_each_card_and_city_goes_with_the_action_that_it_is_meant_for(typed, exact):
    in_aquileia().means(typed, exact)


@pytest.mark.parametrize(
    "typed", ["Na talię: bunt", "I keep the two others, and the revolt goes back on top"]
)
def test_a_card_to_put_back_is_read_as_an_answer(typed):
    game = position("Vestalis")
    game.play("p1", "done", "draw 3", dice=["revolt", *DRAW])
    Reader("fall-of-rome", game, "p1").means(typed, "put back the revolt")


def test_the_cards_of_do_ut_des_are_not_given_and_taken_as_actions():
    game = position(
        hand=["Do Ut Des", "blue Roma"], others=[("Magister Militum", "Roma", ["white Tyras", "white Narbo"])]
    )
    Reader("fall-of-rome", game, "p1").means(
        "Do Ut Des, wersja zwykła: daję niebieską Romę, biorę biały Tyras", "play Do Ut Des on Roma, Tyras"
    )


def test_her_is_the_player_who_has_just_been_named():
    game = position(others=[("Mercator", "Genua", ["Carpe Diem"]), ("Vestalis", "Genua", ["Festina Lente"])])
    Reader("fall-of-rome", game, "p1").means(
        "I'd like to hear from p2 first, so I'm waiting for her.", "wait for p2"
    )


def test_what_is_said_to_a_partner_beside_a_consent_is_no_order():
    game = position(hand=["green Roma"], others=[("Mercator", "Roma", ())], cubes={"Genua": "green"})
    game.play("p1", "give green Roma to p2")
    review = Reader("fall-of-rome", game, "p2").review(
        "Agreed, now go to Genua and make peace with the Huns."
    )
    assert {line.text for line in review.filing.lines} <= {"agree"}


def test_to_risk_a_legion_and_attack_is_one_battle():
    in_aquileia().means("Ryzykuję jeden legion i atakuję w Akwilei.", "battle with 1 die")


def test_a_march_that_begins_like_chat_is_not_passed_over():
    assert in_aquileia().refusal("March to Roma, carry on to Genua as fast as ever, and stop.")
