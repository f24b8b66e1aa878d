"""A legal line through each of the playbook's tutorials, with chosen dice."""

import pytest

from pbem.engine.errors import Refusal
from pbem.engine.game import Result
from tests.games.hannibal.scenes import TITLE, C, R, bcs, tutorial


def test_tutorial_1_political_control():
    game = tutorial(1)
    assert [game.state.provinces(side) for side in (C, R)] == [
        ["Baetica", "Orospeda", "Celtiberia"],
        ["Idubeda"],
    ]

    game.play(R, "event 4")
    assert game.state.share(C, "Celtiberia") == 0
    game.play(R, "event 67")
    assert game.owners("Hispalis", "Corduba", "Malaca", "Acci", "Gades") == [None] * 4 + [C]
    game.play(R, "play 71", "control Segovia, Cartala, Toletum")

    assert game.news("isolated") == []
    assert game.state.result == Result([R], "goal")


def test_tutorial_2_manoeuvre():
    game = tutorial(2)

    game.play(
        C,
        "play 48",
        "move Hannibal with 8 CUs without Mago to Cartala, drop 1, to Toletum, drop 1",
        "move to Budua, drop 1, to Salmantica",
    )
    assert (game.at(C, "Salmantica"), game.at(R, "Budua")) == ("Hannibal 5 2e", "")
    game.play(C, "play 45", "move Hannibal to Segovia, Cartala", "done")
    assert (game.at(C, "Cartala"), game.at(C, "Saguntum")) == ("Hannibal 6 2e", "Mago 2")
    game.play(C, "play 40", "control Cartala, Toletum, Budua")

    assert game.owners("Salmantica", "Segovia") == [R, R]
    assert game.state.result == Result([C], "goal")


@pytest.mark.parametrize(("die", "port"), [(5, "Nicaea"), (6, "Carthago Nova")])
def test_tutorial_3_the_voyage_is_at_minus_4(die, port):
    game = tutorial(3)

    game.play(C, "event 34", "sail Mago to Nicaea", dice=[die])

    assert game.news("voyage")[0]["modifier"] == -4
    assert game.at(C, port) == "Mago Bomilcar 10 2e"


def test_tutorial_3_the_sea_and_the_alps():
    game = tutorial(3).orders(C, "always lose infantry")

    game.play(C, "event 34", "sail Mago to Nicaea, drop 2 CUs, Bomilcar, to Druentia, done", "done", dice=[5])
    game.play(C, "play 45", "move Mago to Taurini, done", dice=[4])
    assert game.at(C, "Taurini") == "Mago 6 2e"
    game.play(C, "play 48", "control Taurini")

    assert game.at(C, "Nicaea") == "Bomilcar 2"
    assert game.state.result == Result([C], "goal")


def hasdrubal_at_beneventum():
    game = tutorial(4)
    game.play(C, "play 56", "move Hasdrubal to Ariminum, Falerii, Roma")
    game.play(R, "pass")
    game.play(R, "counter 41")
    assert game.at(C, "Falerii") == "Hasdrubal 6"
    game.play(R, "play 65", "move Livius to Terventum, done")
    game.play(C, "play 68", "move Hasdrubal to Roma, Capua")
    game.play(R, "shelter")
    assert game.inside("Roma") == "Flaccus 2"
    game.play(R, "intercept with Livius", dice=[2])
    assert "about 9 BCs to 13" in str(TITLE.narrator().offers(game.view(C))[0].note)
    game.play(C, "back up", "besiege", dice=[6])
    assert (game.at(C, "Roma"), game.state.sieges) == ("Hasdrubal 5", {})
    game.play(R, "discard 57")
    game.play(C, "play 86", "move Hasdrubal to Praeneste, Terventum, Beneventum, Paestum")
    game.play(R, "pass")
    game.play(R, "intercept with Livius", dice=[5])
    return game


def test_tutorial_4_hasdrubals_hopes():
    game = hasdrubal_at_beneventum()

    game.play(R, "intercept with Livius", dice=[3])

    assert game.at(C, "Paestum") == "Hasdrubal 5"
    assert game.state.result == Result([C], "goal")


def test_tutorial_4_an_interception_at_beneventum_wins_for_rome():
    game = hasdrubal_at_beneventum()

    game.play(R, "intercept with Livius", dice=[2])
    game.play(C, "back up", dice=[1])

    assert game.state.result == Result([R], "goal")


def test_tutorial_5_the_coast_road():
    game = tutorial(5, asked=False).orders(C, "always lose infantry")
    game.play(C, "event 61", "move Hannibal to Dertosa, Tarraco, Emporiae, Narbo, Nemausus")
    game.play(R, "intercept with Scipio", dice=[2])
    hands = bcs(
        "frontal*3 left*4 right probe*2 envelopment reserve frontal*4 left*2 right*2 probe*2 envelopment"
    )
    game.play(C, "fight", "charge", dice=[4, *hands])
    assert game.hands() == (12, 11)

    for tactic, die in (("left", 5), ("frontal", 3), ("left", 1)):
        game.play(C, f"lead {tactic}")
        game.play(R, "match", "counterattack", dice=[die])
    game.play(R, "withdraw", dice=[2])
    game.play(C, "block", "take over", "lead left", dice=[4])
    game.play(R, "yield", dice=[5, 3])
    game.play(R, "retreat to Massilia", "remove Pisae, Faesulae")

    assert (game.at(C, "Nemausus"), game.at(R, "Massilia")) == ("Hannibal 7 2e", "Scipio 6")
    game.play(R, "event 55", dice=[79])
    game.play(C, "discard 5")
    game.play(R, "discard 7", "discard 63", "discard 79")
    assert game.state.result == Result([R], "goal")


def test_tutorial_5_the_inland_road():
    game = tutorial(5).orders(C, "always lose infantry")

    game.play(C, "event 61", "move Hannibal to Dertosa, Ilerda, Tolosa, Arverni, Gergovia", dice=[3])
    assert game.at(C, "Gergovia") == "Hannibal 7 2e"
    game.play(R, "counter 7", dice=[6])
    assert game.at(C, "Gergovia") == "Hannibal 5 1e"
    game.play(R, "event 55", dice=[79])
    game.play(C, "event 5", "move Hannibal to Allobroges, Taurini", dice=[6])

    assert game.at(C, "Taurini") == "Hannibal 4 1e"
    assert game.state.result == Result([C], "goal")


@pytest.mark.parametrize(("winter", "left", "winner"), [(5, 3, C), (1, 5, R), (3, 4, C)])
def test_tutorial_6_the_siege_of_syracusae(winter, left, winner):
    game = tutorial(6)
    game.play(R, "go second")
    game.play(C, "event 52 Marcellus", dice=[3])
    game.play(R, "event 39", "move Marcellus, besiege", dice=[2])
    assert (game.at(R, "Syracusae"), game.state.sieges["Syracusae"].points) == ("Marcellus 5", 2)
    game.play(C, "event 2")
    assert game.owners("Lilybaeum", "Panormus", "Enna", "Messana") == [None, None, None, R]
    game.play(R, "event 54", "move Marcellus, besiege", dice=[2, 4])
    assert (game.owners("Syracusae"), game.state.garrisons) == ([R], {})
    game.play(C, "play 70", "control Lilybaeum, Panormus")
    game.play(R, "event 40", "move Marcellus to Enna, Agrigentum")
    game.play(C, "pass")
    game.play(C, "avoid with Gisgo to Lilybaeum", dice=[3])
    game.play(R, "pursue", dice=[4, winter])

    assert game.at(R, "Agrigentum") == f"Marcellus {left}"
    assert game.state.result == Result([winner], "goal")


def test_a_solo_player_who_misses_the_goal_leaves_no_winner():
    game = tutorial(1)

    game.play(R, "discard 4", "discard 67", "discard 71")

    assert game.state.result == Result([], "goal")
    assert str(TITLE.narrator().outcome(game.view(R))) == "Carthage wins the tutorial"


def test_the_unplayed_side_fights_on_by_itself():
    game = tutorial(2)
    hands = bcs("frontal*10")

    game.play(C, "play 40", "move Hannibal with 3 CUs, no elephants to Budua", dice=hands)
    game.play(C, "lead frontal")

    assert game.news("match")[0]["side"] == R


def test_a_tutorial_keeps_to_its_board_and_its_own_rules():
    assert "forbids" in tutorial(2).refusal(C, "play 40", "move Hannibal to Dertosa")
    assert "not on this tutorial's board" in tutorial(2).refusal(C, "play 40", "control Tolosa")
    game = tutorial(5)
    game.play(C, "discard 5")
    assert "forbids" in game.refusal(R, "play 55", "raise Scipio")
    assert "forbids" in game.refusal(R, "play 55", "sail Scipio with 5 to Cosa")


def test_the_sieges_option_goes_only_where_it_matters():
    with pytest.raises(Refusal, match="neither city"):
        TITLE.rulebook({"scenario": "tutorial-1", "sieges": "valley-games"})


def test_card_65_and_card_79_settle_an_interception_without_a_roll():
    game = tutorial(4, asked=False).orders(R, "always play 65", "always intercept")
    game.play(C, "play 56", "move Hasdrubal to Ariminum, Firmum")
    assert game.at(R, "Firmum") == "Livius 8"

    game = tutorial(5, asked=False).orders(C, "always play 79").orders(R, "always intercept")
    game.play(C, "event 61", "move Hannibal with 8 to Nemausus")
    assert (game.at(R, "Massilia"), game.waiting) == ("Scipio 8", {C: "elephants"})


def test_card_70_archimedes_and_card_71_gades():
    game = tutorial(6)
    game.play(R, "go second")
    game.play(C, "event 70")
    assert (game.at(R, "Syracusae"), game.state.sieges, game.state.removed) == ("Marcellus 7", {}, (70,))

    game = tutorial(1)
    assert game.refusal(R, "event 71").startswith("4.5")
    game.play(R, "event 67", "event 71")
    assert game.owners("Gades") == [R]


def test_card_86_raids_beside_an_army():
    game = tutorial(4)

    assert "another target" in game.refusal(C, "event 86 Cosa")
    game.play(C, "event 86")

    assert game.owners("Ariminum") == [None]
