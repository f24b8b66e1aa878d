"""A named plan does the obvious thing or asks, and reports lead with a danger of losing."""

import pytest

from pbem.games import find
from pbem.games.dossier import Dossier
from pbem.reports.bundle import Report
from tests.games.julius_caesar.rules.test_victory import NINE_POINTS
from tests.games.table import as_revision
from tests.orders.scenes import scene, why_asked, winter

TITLE = find("julius-caesar")


def last_stand(*lines, turn=5, revision=2):
    """Caesar has 9 VP, and attacks Antioch at odds that make a careful Pompey retreat."""
    caesar = {**NINE_POINTS, "Tarsus": ["Caesar", "Legio 16", "Legio 17"]}
    game = scene(caesar, {"Antioch": ["Legio 1:2"], "Alexandria": ["Cleopatra"]}, turn=turn)
    as_revision(game, revision).play("caesar", "move all from Tarsus to Antioch", "done", "plan bold")
    game.play("pompey", "done", *lines)
    return game


def test_a_plan_does_not_give_up_the_city_that_loses_the_game():
    game = last_stand("plan careful")
    assert "the battle for Antioch may decide the game" in why_asked(game, "pompey")

    game.play("pompey", "this battle fight")

    assert (game.state.result, game.where("Legio 1")) == (None, "Antioch")


def test_under_revision_1_it_did():
    assert last_stand("plan careful", revision=1).state.result.winners == ["caesar"]


def test_told_to_go_on_it_retreats():
    game = last_stand("plan careful")
    game.play("pompey", "continue")

    assert game.where("Legio 1") == "Damascus"


def test_a_players_own_order_to_retreat_is_obeyed():
    assert last_stand("plan careful", "at Antioch retreat").where("Legio 1") == "Damascus"


def test_earlier_in_the_year_the_plan_retreats_unasked():
    assert last_stand("plan careful", turn=4).where("Legio 1") == "Damascus"


def test_a_plan_does_not_leave_a_leader_to_die_for_the_tenth_point():
    caesar = {**NINE_POINTS, "Tarsus": ["Legio 16"]}
    game = scene(caesar, {"Eusebia": ["Scipio:1", "Legio 1"], "Alexandria": ["Cleopatra"]}, turn=5)
    game.play("caesar", "move Legio 16 to Eusebia", "done", "plan bold")
    game.play("pompey", "done", "plan bold")

    assert "the death of Scipio may decide the game" in why_asked(game, "pompey")


def victory_beside_antioch(turn):
    caesar = {**NINE_POINTS, "Perga": ["Caesar", "Legio 16"]}
    game = scene(caesar, {"Tarsus": ["Legio 1:1"], "Alexandria": ["Cleopatra"]}, turn=turn)
    game.play("caesar", "move all from Perga to Tarsus", "done", "plan bold")
    game.play("pompey", "done", "plan bold", dice=[1, 6, 6])
    return game


def test_a_plan_does_not_stay_put_when_a_regroup_wins_the_game():
    game = victory_beside_antioch(turn=5)
    assert "taking Antioch may decide the game" in why_asked(game, "caesar")

    game.play("caesar", "regroup Legio 16 to Antioch")

    assert game.state.result.winners == ["caesar"]


def test_a_plan_does_not_fight_on_when_a_retreat_wins_the_game():
    game = scene(
        {**NINE_POINTS, "Tarsus": ["Legio 16"]}, {"Eusebia": ["Legio 1"], "Alexandria": ["Cleopatra"]}, turn=5
    )
    game.play("caesar", "done", "plan bold")
    game.play("pompey", "move Legio 1 to Tarsus", "done", "plan bold")
    assert "taking Antioch may decide the game" in why_asked(game, "caesar")

    game.play("caesar", "retreat Legio 16 to Antioch")

    assert game.state.result.winners == ["caesar"]


def test_earlier_in_the_year_it_stays_unasked():
    game = victory_beside_antioch(turn=4)

    assert (game.view(None).turn, game.blocks_in("Tarsus")) == (5, ["Caesar", "Legio 16"])


@pytest.mark.parametrize("kept", ["Legio 8", "Legio 12"])
def test_a_plan_does_not_disband_a_block_that_has_orders(kept):
    game = winter(["plan bold", "next turn", f"move {kept} to Rome", "move Auxilia 1 to Rome"], ["plan bold"])

    assert {kept, "C Auxilia 1"} < set(game.blocks_in("Genua"))
    assert len(game.blocks_in("Genua")) == 3


def test_it_asks_if_every_block_but_the_leader_has_orders():
    game = winter(["plan bold", "next turn", "move Legio 8, Legio 12, Auxilia 1 to Rome"], ["plan bold"])

    assert "would disband a block that has orders ahead" in why_asked(game, "caesar")


@pytest.mark.parametrize("port", ["Narbo", "Massilia"])
def test_a_plan_brings_a_navis_to_the_port_that_it_is_to_leave_from(port):
    game = winter(["plan bold", "next turn", f"move Navis 1 from {port} to Hispanum"], ["plan bold"])

    assert game.where("C Navis 1") == port


@pytest.mark.parametrize("spared", ["Legio 7", "Legio 8"])
def test_a_plan_does_not_put_the_last_hit_on_a_block_that_has_orders(spared):
    game = scene({"Genua": ["Legio 7:1", "Legio 8:1"]}, {"Rome": ["Pompey"]})
    game.play(
        "caesar",
        "move all from Genua to Rome",
        "done",
        "plan bold",
        "next turn",
        f"move {spared} to Massilia",
    )
    game.play("pompey", "done", "plan bold", dice=[1, 6, 6])

    assert game.blocks_in("Genua") == [spared]


@pytest.mark.parametrize(("goal", "way"), [("Brundisium", "Neapolis"), ("Aquileia", "Ravenna")])
def test_a_plan_retreats_to_where_the_next_move_can_be_made_from(goal, way):
    game = scene({"Genua": ["Caesar", "Legio 7", "Legio 8"]}, {"Rome": ["Legio 1:1"]})
    game.play("caesar", "move all from Genua to Rome", "done", "plan bold")
    game.play("pompey", "done", "plan careful", "next turn", f"move Legio 1 from {way} to {goal}")

    assert game.where("Legio 1") == way


def report(game, seat, language="en"):
    return Report(Dossier.of(TITLE, game.session, seat), language)


def test_a_report_leads_with_the_danger_of_losing_at_the_years_end():
    game = scene({**NINE_POINTS, "Antioch": ["Legio 16"]}, {"Alexandria": ["Cleopatra"]}, cards=None)
    danger = "Danger: as things stand, Caesar wins at the end of this year, with 10 VP to 2."
    told = report(game, "pompey")

    for page in (told.text(), told.html(), told.form()):
        said = " ".join(page.replace("#", "").split())
        assert 0 <= said.find(danger) < said.find("Play a card.")
    assert "Zagrożenie" in report(game, "pompey", "pl").text()
    assert ("Danger" in report(game, None).text(), "Danger" in report(game, "caesar").text()) == (True, False)


@pytest.mark.parametrize(("year", "is_danger"), [(4, False), (5, True)])
def test_fewer_points_are_a_danger_only_in_the_last_year(year, is_danger):
    game = scene(NINE_POINTS, {"Alexandria": ["Cleopatra"]}, cards=None, year=year)

    assert bool(TITLE.narrator().dangers(game.view("pompey"))) == is_danger


@pytest.mark.parametrize(
    ("queen", "holder"), [("Memphis", "Alexandria"), ("Memphis", "Pelusium"), ("Alexandria", "Pelusium")]
)
def test_8_1_the_danger_allows_for_cleopatras_going_home(queen, holder):
    caesar = {**NINE_POINTS, holder: ["Legio 16"]}
    game = scene(caesar, {queen: ["Cleopatra"]}, turn=5)
    is_foretold = bool(TITLE.narrator().dangers(game.view("pompey")))
    game.play("caesar", "done")
    game.play("pompey", "done")

    assert is_foretold == bool(game.state.result) == (holder == "Alexandria")
