"""The bot. `bots_answer` also checks that each of its files answers, with no error and no warning."""

from collections import Counter

import pytest

from pbem.engine.dice import SeededDice
from pbem.engine.plain import clone
from pbem.games.julius_caesar.actions import Done
from tests.games.julius_caesar.orders.babble import TITLE, begin, bots_answer, game_by_plans, moments, review
from tests.orders.scenes import assault, scene, winter


def advice(game, seat="caesar", manner="plans"):
    session = game.session
    return TITLE.bot()(session.book, game.view(seat), session.stored[seat], SeededDice(b""), manner)


def files_of(seed, manner):
    session, dice, waits = begin(seed), SeededDice(b""), []
    while session.questions:
        waits.append(bots_answer(session, dice, manner))
    return session, waits


def test_by_plans_a_turn_takes_few_waits_and_the_game_has_a_bit_of_everything():
    games = [files_of(seed, "plans") for seed in (0, 2, 4, 6)]
    turns = sum(session.book.game.turns(session.view(None)) for session, _ in games)
    assert sum(1 + len(waits) for _, waits in games) <= 2.5 * turns
    kinds = Counter(event.kind for session, _ in games for event in session.events)
    assert all(kinds[kind] for kind in ("battle", "retreat", "sail", "levy", "to_port", "jupiter"))
    lines = {line for _, waits in games for files in waits for lines in files.values() for line in lines}
    assert {"plan careful", "if first"} <= lines
    assert not {"if second", "next turn"} & lines


def test_stepwise_it_leaves_no_order_standing_or_ahead():
    for session in game_by_plans(7, "stepwise", fickle=False):
        assert not any(stored.standing or stored.ahead for stored in session.stored.values())


def test_its_orders_follow_from_view_brief_and_dice_and_change_none_of_them():
    for session, seat in moments()[::3]:
        view, stored = session.view(seat), clone(session.stored[seat])
        first, again = (TITLE.bot()(session.book, view, stored, SeededDice(b""), "plans") for _ in range(2))
        assert (first, view, stored) == (again, session.view(seat), session.stored[seat])


def test_it_takes_a_victory_city_at_good_odds_with_one_line_for_the_group():
    game = scene({"Genua": ["Caesar", "Legio 10", "Legio 12"]}, {"Rome": ["Legio 1"]})
    assert "move Legio 10, Caesar, Legio 12 to Rome" in advice(game)


def test_it_does_not_attack_at_bad_odds():
    game = scene({"Genua": ["Legio 7:1"]}, {"Rome": ["Pompey", "Legio 1", "Legio 3"]})
    assert not any("to Rome" in line for line in advice(game))


def test_it_responds_to_an_attack():
    game = scene({"Genua": ["Legio 7", "Legio 9"]}, {"Rome": ["Legio 1"], "Neapolis": ["Legio 2", "Legio 3"]})
    game.play("caesar", "move all from Genua to Rome", "done")
    assert any(line.endswith("to Rome") for line in advice(game, "pompey"))


def test_it_spreads_out_before_winter():
    game = scene({"Creta": ["Legio 7", "Legio 8", "Legio 9", "Legio 10"], "Internum": ["Navis 1"]}, turn=5)
    game.play("caesar", *advice(game))
    assert len(game.blocks_in("Creta")) <= 3


def test_jupiter_comes_with_its_destination():
    game = scene({"Genua": ["Legio 7"]}, {"Rome": ["Legio 1"]}, cards=("Jupiter", "1/2"))
    assert "jupiter at Rome to Genua" in advice(game)


def test_consulted_it_answers_for_the_whole_battle_and_leaves_a_persons_plan_alone():
    game = assault(["plan watchful"], ["always fight", "ask once a battle"], defenders=["Legio 3"])
    assert advice(game, "caesar", "consulted")[0] == "this battle fight"
    assert advice(game, "pompey", "consulted") == ["this battle retreat anywhere or fight"]


def test_consulted_in_winter_it_answers_for_all_of_it():
    game = winter(["plan watchful"], ["plan watchful"])
    bots_answer(game.session, SeededDice(b""), "consulted")
    assert game.state.year == 2


def test_stepwise_with_no_navis_at_sea_it_goes_straight_to_the_surplus():
    game = scene({"Narbo": ["Legio 7", "Legio 8", "Legio 9", "Auxilia 1"]}, turn=5)
    game.play("caesar", "done")
    game.play("pompey", "done")
    assert advice(game, manner="stepwise") == ["disband Auxilia 1"]


def random_orders(session, seat, dice):
    game, view, lines = session.book.game, session.view(seat), []
    state, batch = game.imagine(view, dice), view.decision in ("command", "regroup", "disband")
    while actions := game.legal_actions(view):
        action = dice.pick(actions)
        # Giving up blocks for nothing would make it too easy.
        action = Done() if view.decision == "disband" and Done() in actions else action
        lines.append(session.book.vocabulary.spell(view, action))
        if action == Done() or not batch:
            break
        game.apply(state, seat, action, dice)
        view = game.view(state, seat)
    return lines or ["continue"]


@pytest.mark.parametrize(("seat", "other"), [("caesar", "pompey"), ("pompey", "caesar")])
@pytest.mark.parametrize("seed", [0, 2])
def test_it_beats_random_play(seed, seat, other):
    session, dice = begin(seed), SeededDice(b"random")
    while session.questions:
        if session.question(other):
            session.file(review(session, other, random_orders(session, other, dice)).filing)
        bots_answer(session, dice, "plans")
    assert session.view(None).result.winners == [seat]
