"""Games begun under rules revision 1: where `pausing_as(1)` asks, and how their saves go on."""

from dataclasses import replace

import pytest
from msgspec import to_builtins

from pbem.referee.judging import rulebook_as
from tests.games.hannibal.scenes import ONE, THREE, TITLE, TWO, C, R, battle, position
from tests.games.hannibal.test_battles import PLAY


def as_revision_1(game):
    book = game.session.book
    game.session.book = replace(book, game=book.game.pausing_as(1))
    return game


def asked_at_ariminum():
    game = as_revision_1(position(THREE, their=[41], carthage={"Boii": "Hannibal 8"}, asked=True))
    game.play(C, PLAY, "move Hannibal to Roma, done")
    return game


def test_bad_weather_is_asked_about_before_the_third_mp_and_adds_no_field():
    game = asked_at_ariminum()

    assert (game.waiting, game.at(C, "Ariminum")) == ({R: "counter"}, "Hannibal 8")
    assert not {"checkpoint", "weather_asked"} & to_builtins(game.state.march).keys()


@pytest.mark.parametrize(("answer", "end"), [("counter 41", "Ariminum"), ("pass", "Roma")])
def test_a_save_that_waits_there_goes_on_under_todays_rules(answer, end):
    game = asked_at_ariminum()
    game.session.book = TITLE.rulebook()

    game.play(R, answer)

    assert (game.at(C, end), game.waiting) == ("Hannibal 8", {R: "card"})


@pytest.mark.parametrize(("card", "start", "goal"), [(61, "Saguntum", "Narbo"), (28, "Insubres", "Falerii")])
def test_a_march_of_4_mp_on_operations_ends_unasked_though_the_card_now_offers_more(card, start, goal):
    today, then = (position(card, carthage={start: "Hannibal 3"}) for _ in range(2))

    for game in (today, as_revision_1(then)):
        game.play(C, f"play {card}", f"move Hannibal to {goal}")

    assert (today.waiting, then.waiting) == ({C: "march"}, {R: "card"})


def test_the_rules_themselves_are_todays():
    game = as_revision_1(position(18, carthage={"Cannae": "Hannibal 3"}))

    game.play(C, "play 18", "move Hannibal to Tarentum, besiege")

    assert game.owners("Tarentum") == [C]


def test_hostile_tribes_are_asked_about_at_each_step_and_such_a_save_goes_on_under_todays_rules():
    game = position(THREE, their=[7], carthage={"Narbo": "Hannibal 8"}, discards=(8, 41), asked=True)
    as_revision_1(game).play(C, PLAY, "move Hannibal to Tolosa, Arverni, Gergovia, done")
    game.play(R, "pass")
    assert (game.waiting, game.at(C, "Arverni")) == ({R: "counter"}, "Hannibal 8")
    game.session.book = TITLE.rulebook()

    game.play(R, "counter 7", dice=[5])

    assert (game.waiting, game.at(C, "Gergovia")) == ({R: "card"}, "Hannibal 6")


def as_audited(game):
    game.session.book = rulebook_as(game.session.book, 1)
    return game


def test_the_audit_has_the_plans_line_beat_the_players_and_spend_bad_weather_on_any_large_army():
    game = as_audited(position(THREE, their=[41], carthage={"Gades": "Mago 5"}))
    game.orders(R, "plan careful", "ask play cards")

    game.play(C, PLAY, "move Mago to Salaria, done")

    assert game.at(C, "Corduba") == "Mago 5"


def test_and_an_order_ahead_lapse_for_a_lone_general_beside_its_goal():
    game = position(ONE, TWO, their=[THREE], carthage={"Tarraco": "Hannibal 8"}, rome={"Massilia": "Nero"})
    as_audited(game).play(C, f"play {ONE}", "control Verona", f"play {TWO}", "move Hannibal to Narbo, done")

    game.play(R, PLAY, "move Nero to Nemausus, done")

    assert (game.at(C, "Tarraco"), game.waiting) == ("Hannibal 8", {C: "card"})


def test_and_a_battle_given_up_unasked_by_one_who_keeps_counter_cards_in_hand():
    game = as_audited(battle("Gisgo 1", "3", hands=("probe*2", "left*3"), discards=(6,)))
    game.orders(R, "always match", "ask play cards")

    game.play(C, "lead probe", dice=[1, 1])

    assert game.news("defeat")[0]["side"] == R
