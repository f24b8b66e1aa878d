"""The draft: what it offers next, what it knows of each choice, and how it spells what was typed."""

import pytest

from pbem.orders.canonical import canonical_orders
from pbem.orders.statements import understand
from tests.games.julius_caesar.positions import new_game
from tests.orders.scenes import assault, card_phase, scene, winter


def draft(game, *lines, seat="caesar"):
    return game.draft(seat, *lines)


def choices(game, *lines, seat="caesar"):
    written = draft(game, *lines, seat=seat)
    assert written.is_sound
    return {choice.label: choice for choice in written.choices}


def known(game, line, what, *above):
    choice = choices(game, *above)[line]
    return getattr(game.session.book.vocabulary, what)(choice.view, choice.action)


def test_6_4_no_levy_is_offered_in_a_city_just_vacated():
    game = scene({"Genua": ["Legio 8"], "Ravenna": ["Caesar"]})

    assert "levy Auxilia 1 in Genua" in choices(game)
    after = choices(game, "move Legio 8 to Rome")
    assert "levy Auxilia 1 in Genua" not in after
    assert "levy Auxilia 1 in Rome" in after


def test_6_11_no_fifth_block_is_offered_on_a_road_for_four():
    game = scene({"Genua": ["Caesar", "Legio 8", "Legio 11", "Legio 12", "Legio 13"]})

    assert "move Legio 13 to Rome" in choices(game, "move Caesar, Legio 8, 11 to Rome")
    after = choices(game, "move Caesar, Legio 8, 11, 12 to Rome")
    assert "move Legio 13 to Rome" not in after
    assert "move Legio 13 to Rome via Ravenna" in after


def test_2_2_no_move_is_offered_after_a_levy():
    assert not [line for line in choices(scene(), "levy Legio 13") if line.startswith(("move", "sail"))]


def test_a_longer_way_is_a_refinement_of_the_shortest():
    game, longer = scene(), "move Caesar to Rome via Genua"

    assert longer not in choices(game)
    choice = choices(game, "move Caesar to Rome")[longer]
    assert (choice.kind, choice.orders) == ("refinement", f"{longer}\n")


def test_2_1_a_card_cannot_be_both_discarded_and_played():
    game = new_game()

    after = choices(game, "discard 4/1")
    assert "play 3/2" in after and "play 4/1" not in after
    assert not draft(game, "discard 4/1", "play 4/1").is_sound


def test_moves_are_offered_ahead_for_being_first_and_second():
    game = card_phase()
    first = ("play 3/2", "if first", "move Caesar to Rome")

    assert set(choices(game, "play 3/2")) == {"if first", "if second"}
    assert choices(game, *first[:2])["move Caesar to Rome"].is_ahead
    assert [str(left) for left in draft(game, *first).left_to_spend] == ["2 moves", "2 levies"]
    assert not draft(game, *first).is_ready and draft(game, *first, "done").is_ready
    assert set(choices(game, *first, "done")) == {"if second"}
    assert set(choices(game, "play 3/2", "if i go first", "done")) == {"if second"}
    assert "move Caesar to Rome" in choices(game, *first, "done", "if second")


def test_2_1_an_event_is_never_second():
    assert set(choices(card_phase(), "play Mars")) == {"if first"}


def test_player_2_can_choose_moves_while_waiting():
    offered = choices(scene(), seat="pompey")

    assert offered["move Pompey to Rome"].is_ahead


def test_7_3_the_main_attack_is_offered_after_the_moves():
    game = scene(pompey={"Rome": ["Pompey"]})

    offered = choices(game, "move Caesar to Rome", "move Legio 8 to Rome", "done")
    assert {"main attack on Rome from Genua", "main attack on Rome from Ravenna"} <= set(offered)


def test_mars_offers_a_choice_of_battles_for_the_surprise():
    game = scene(pompey={"Rome": ["Pompey"], "Aquileia": ["Legio 1"]}, cards=("Mars", "1/2"))

    offered = choices(game, "move Caesar to Rome", "move Legio 13 to Aquileia", "done")
    assert {"surprise at Rome", "surprise at Aquileia"} <= set(offered)


def test_jupiter_offers_each_place_once_and_then_the_defectors_cities():
    game = scene(pompey={"Rome": ["Legio 1"]}, cards=("Jupiter", "1/2"))

    assert set(choices(game)) == {"jupiter at Rome", "done"}
    game.play("caesar", "jupiter at Rome")
    assert set(choices(game)) == {"defect to Genua", "defect to Ravenna"}


def test_both_sides_can_choose_battle_orders_when_consulted():
    game = assault(["plan watchful"], ["plan watchful"])

    assert "retreat Caesar to Genua" in choices(game)
    assert "retreat Pompey to Neapolis" in choices(game, seat="pompey")


def test_8_4_winter_offers_the_ports_and_then_the_surplus():
    game = winter()
    in_port = "port Navis 1 to Massilia"

    assert in_port in choices(game) and "done" not in choices(game)
    assert "disband Auxilia 1" in choices(game, in_port) and "done" not in choices(game, in_port)
    assert "port Navis 1 to Syracuse" in choices(game, seat="pompey")


def test_a_choice_names_what_is_tapped_as_the_chart_does():
    assert known(scene(), "move Navis 2 to Hadriaticum", "touches") == [
        "piece:C Navis 2",
        "place:Hadriaticum",
    ]
    assert known(scene(), "levy Auxilia 1 in Genua", "touches") == ["piece:C Auxilia 1", "place:Genua"]
    assert known(card_phase(), "play Mars", "touches") == ["card:Mars"]


def test_a_choice_says_what_comes_of_it():
    held = scene(pompey={"Rome": ["Pompey"]})

    assert known(held, "move Caesar to Rome", "is_attack")
    assert not known(scene(), "move Caesar to Rome", "is_attack")
    assert list(map(str, known(scene(), "move Caesar to Rome", "outlook"))) == ["You take Rome, worth 2 VP."]
    assert list(map(str, known(scene(), "move Caesar to Genua", "outlook"))) == [
        "In winter Genua supplies only 3 of your 4 blocks."
    ]


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("march L8, 12 -> Roma", ["move Legio 8 to Rome", "move Legio 12 to Rome"]),
        ("raise A1 x1 at Genua", ["levy Auxilia 1 in Genua"]),
    ],
)
def test_orders_are_listed_one_action_to_a_line(typed, canonical):
    assert canonical_orders(draft(scene(), typed, "done").review) == [*canonical, "done"]


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("always fire when outnumbered and round 2+", "always fight when odds below 1:1 and round 2"),
        (
            "always retreat Navis 1, 2 from Rome or fire",
            "at Rome for Navis 1, Navis 2 retreat anywhere or fight",
        ),
        ("hits A1, weakest", "always hits on Auxilia 1, others"),
        ("always battle Rome, best", "always battles at Rome, best odds first"),
        ("always main attack from Genua strongest", "always main attack from Genua, strongest"),
        ("always regroup to Rome or stay", "always regroup to Rome or stay"),
        ("ask me about ports", "always ask ports"),
        ("ask every battle", "always ask once a battle"),
        ("if i am player 2, opponent played an event or 3/2", "if second and enemy plays 3/2, event"),
        ("retreat from Rome to Utica by sea", "retreat from Rome to Utica by sea"),
        ("disband none", "disband nothing"),
    ],
)
def test_each_meaning_has_one_spelling(typed, canonical):
    for line in (typed, canonical):
        assert canonical_orders(draft(card_phase(), line).review) == [canonical]


@pytest.mark.parametrize("seat", ["caesar", "pompey"])
def test_every_example_of_a_standing_order_is_spelled_as_it_is_read(seat):
    game = card_phase()
    book = game.session.book

    for line in book.planner.examples(game.view(seat)):
        plan = understand(book, seat, line)
        assert understand(book, seat, book.planner.spell(plan, seat)) == plan


def test_an_order_to_all_blocks_is_spelled_with_its_span():
    review = draft(assault(), "fire all", seat="pompey").review

    assert canonical_orders(review) == ["this round fight"]
