"""What a named plan does not decide by itself, and the dangers with which a report begins."""

import pytest

from pbem.games.dossier import Dossier
from pbem.games.hannibal.components import MEMBERS
from pbem.reports.bundle import Report
from tests.games.hannibal.scenes import ONE, THREE, TITLE, TWO, C, R, battle, bcs, position, whole

PLAY = f"play {THREE}"
_START = position(THREE).state


def only(side, *kept):
    """Take away the side's plain PCs, but for these."""
    return {space: None for space in _START.plain_pcs(side) if space not in kept}


def why_asked(game):
    return str(game.session.questions[0].why)


@pytest.mark.parametrize("plan", ["careful", "bold"])
def test_a_plan_asks_before_it_lets_a_march_reach_a_capital_that_could_fall(plan):
    game = position(
        THREE, carthage={"Roma": "3", "Mutina": "Hannibal 4"}, sieges={"Roma": (C, 2)}, their=[ONE]
    ).orders(R, f"plan {plan}")

    game.play(C, PLAY, "move Hannibal to Roma, besiege")

    assert game.waiting == {R: "counter"}
    assert "Roma could fall to this march" in why_asked(game)


def test_it_does_not_ask_if_one_roll_cannot_take_the_capital():
    game = position(THREE, carthage={"Mutina": "Hannibal 4"}).orders(R, "plan careful")

    game.play(C, PLAY, "move Hannibal to Roma, besiege", dice=[3])

    assert game.waiting == {R: "card"}


def upon_nero(*orders, kept=(), dice=()):
    game = position(THREE, carthage={"Emporiae": "Mago 6"}, rome={"Narbo": "Nero 6"}, pcs=only(R, *kept))
    game.orders(R, *orders).play(C, PLAY, "move Mago to Narbo", dice=dice)
    return game


def test_a_plan_asks_before_a_battle_that_could_cost_more_pcs_than_are_left():
    game = upon_nero("plan careful", kept=["Cosa", "Pisae"])

    assert game.waiting == {R: "react"}
    assert "this battle could end the war" in why_asked(game)
    assert upon_nero(
        "plan careful", kept=["Cosa", "Pisae", "Falerii"], dice=bcs("left*8 right*8")
    ).state.battle


def test_the_players_own_order_is_followed_even_then():
    game = upon_nero("plan careful", "always avoid", "never play cards", "always retreat Nemausus", dice=[1])

    assert game.at(R, "Nemausus") == "Nero 6"


def test_continue_leaves_it_to_the_plan_after_all():
    game = upon_nero("plan bold", "never play cards")

    game.play(R, "continue", dice=bcs("left*8 right*8"))

    assert game.waiting == {C: "attack"}


def test_a_plan_does_not_back_away_from_a_battle_that_could_win_the_war():
    game = position(THREE, carthage={"Emporiae": "Mago 3"}, rome={"Nemausus": "Nero 6"}, pcs=only(R))
    game.orders(R, "always intercept").orders(C, "plan careful")

    game.play(C, PLAY, "move Mago to Narbo, done", dice=[1])

    assert game.waiting == {C: "intercepted"}


@pytest.mark.parametrize("plan", ["careful", "bold"])
def test_a_plan_does_not_stake_hannibal_with_the_remnant_of_an_army(plan):
    game = position(THREE, active=R, rome={"Nemausus": "Nero 3"}, carthage={"Narbo": "Hannibal 2"})

    game.orders(C, f"plan {plan}").play(R, PLAY, "move Nero to Narbo")

    assert game.waiting == {C: "react"}
    assert "Hannibal is unlikely to survive" in why_asked(game)


def test_a_lone_general_tries_to_slip_away_even_under_the_bold_plan():
    game = position(THREE, active=R, rome={"Nemausus": "Nero 1"}, carthage={"Narbo": "Mago"})

    game.orders(C, "plan bold").play(R, PLAY, "move Nero to Narbo, done", dice=[1])

    assert "Mago" in game.state.generals(C)


@pytest.mark.parametrize(
    ("ahead", "asked"), [("move Nero to Massilia, done", True), ("control Verona", False)]
)
def test_a_plan_does_not_intercept_with_a_general_for_whom_an_order_waits(ahead, asked):
    game = position(THREE, their=[TWO], carthage={"Emporiae": "Mago 4"}, rome={"Nemausus": "Nero 6"})
    game.orders(R, "plan bold", f"play {TWO}", ahead)

    game.play(C, PLAY, "move Mago to Narbo, done", dice=[6] * (not asked))

    assert (game.waiting == {R: "react"}, bool(game.news("intercepting"))) == (asked, not asked)


def test_nor_spend_a_counter_card_that_is_to_be_the_next_card():
    game = position(THREE, their=[41], carthage={"Boii": "Hannibal 10"}, rome={"Falerii": "1"})
    game.orders(R, "plan careful", "play 41", "control Taurini")

    game.play(C, PLAY, "move Hannibal to Mutina, Ariminum, Falerii, done")

    assert (game.at(C, "Falerii"), game.owners("Taurini")) == ("Hannibal 10", [R])


def test_nor_pursue_in_place_of_the_siege_that_the_march_was_to_end_with():
    game = position(THREE, carthage={"Nemausus": "Mago 6"}, rome={"Massilia": "Nero 3"})
    game.orders(R, "always avoid", "always retreat Nicaea", "never shelter").orders(C, "plan bold")

    game.play(C, PLAY, "move Mago to Massilia, besiege", dice=[1, 5])

    assert (game.at(C, "Massilia"), game.state.sieges["Massilia"].points) == ("Mago 6", 1)


def test_it_asks_before_a_pursuit_or_a_halt_would_cancel_a_drop():
    game = position(THREE, carthage={"Narbo": "Mago 6"}, rome={"Nemausus": "Nero 3"})
    game.orders(R, "always avoid", "always retreat Helvii").orders(C, "plan bold")

    game.play(C, PLAY, "move Mago to Nemausus, drop 1", dice=[1])

    assert game.waiting == {C: "pursuit"}
    assert "your march has more orders" in why_asked(game)


def test_and_before_a_general_for_whom_an_order_waits_joins_his_relief():
    game = position(
        THREE,
        37,
        active=R,
        rome={"Roma": "Nero 6"},
        carthage={"Capua": "Mago 4"},
        inside={"Capua": "Fabius 2"},
        sieges={"Capua": (C, 1)},
        consuls=("Nero",),
    )
    game.orders(C, "never avoid", "never intercept").orders(R, "plan bold")

    game.play(R, PLAY, "move Nero to Capua", "play 37", "move Fabius to Neapolis, done")

    assert game.waiting == {R: "join"}
    assert "is for Fabius" in why_asked(game)


def test_and_before_hannibal_intercepts_with_the_remnant_of_an_army():
    game = position(THREE, active=R, rome={"Massilia": "Varro 1"}, carthage={"Narbo": "Hannibal 2"})

    game.orders(C, "plan bold").play(R, PLAY, "move Varro to Nemausus, done")

    assert game.waiting == {C: "react"}
    assert "Hannibal is unlikely to survive" in why_asked(game)


def test_and_before_hannibal_is_left_outside_walls_that_could_save_him():
    game = position(
        THREE,
        active=R,
        rome={"Capua": "Nero 8"},
        carthage={"Neapolis": "Hannibal 8"},
        pcs={"Neapolis": C, "Bruttii": R},
    )
    game.orders(C, "plan bold", "never avoid", "never shelter", "never play cards")
    game.play(R, PLAY, "move Nero to Neapolis", dice=bcs("left*9 probe*3 right*9 frontal*3"))

    game.play(R, "lead left", dice=[1, 1])

    assert "Hannibal would not survive this retreat" in why_asked(game)
    game.play(C, "shelter 2, Hannibal")
    assert game.inside("Neapolis") == "Hannibal 2"


@pytest.mark.parametrize(("lost", "is_played"), [((), True), (("Baetica", "Orospeda", "Celtiberia"), False)])
def test_a_plan_keeps_a_desertion_that_would_cost_the_enemy_no_card(lost, is_played):
    pcs = whole(R, *lost)
    game = position(THREE, their=[31], carthage={"Tarraco": "Mago 5"}, rome={"Dertosa": "5"}, pcs=pcs)

    game.orders(R, "plan careful").play(C, PLAY, "move Mago to Dertosa", dice=bcs("left*7 right*5"))

    assert bool(game.news("counter")) == is_played


_ALLIES = ("Gallia Cisalpina", "Etruria", "Samnium", "Campania", "Apulia", "Lucania")


def test_a_plan_gives_up_a_province_elsewhere_and_keeps_carthages_win_in_italia():
    ours = ["Taurini", "Pisae", "Faesulae", "Cosa", "Ariminum", "Firmum", "Sena Gallica", "Capua", "Neapolis"]
    ours += ["Arpi", "Beneventum", "Cannae", "Paestum", "Heraclea", "Hispalis", "Corduba"]
    lost = ("Orospeda", "Idubeda", "Celtiberia", "Western Numidia", "Eastern Numidia", "Carthaginia")
    pcs = only(C) | whole(R, *lost) | dict.fromkeys(ours, C)
    game = position(spare=False, pcs=pcs, carthage={space: "1" for space in ours if space != "Cosa"})

    game.play(C, "plan careful")

    assert (game.owners("Hispalis", "Corduba"), game.state.result.winners) == ([None, None], [C])


def beaten_in_narbo(*ahead, **more):
    """Rome, under its plan, must give up a PC for a lost battle."""
    game = battle("Mago 6", "Nero 4", hands=("left*8", "right*6"), origin="Emporiae", their=[37], **more)
    game.orders(R, "plan bold", "never play cards", *ahead)
    game.play(C, "lead left", dice=[1, 3])
    return game


def test_it_asks_before_it_gives_up_a_province_in_the_last_turn():
    bare = ("Pisae", "Cosa", "Tarquinii", "Aleria", "Sassari", "Carales", "Panormus", "Lilybaeum")
    scene = {
        "pcs": only(R, *bare),
        "rome_also": {"Nemausus": "5"},
    }

    assert beaten_in_narbo(**scene, turn=8).waiting == {R: "card"}
    assert "you must give up a province" in why_asked(beaten_in_narbo(**scene, turn=9))


def test_it_keeps_the_pc_on_which_an_order_ahead_raises_troops():
    scene = {
        "pcs": only(R, *MEMBERS["Etruria"]),
        "rome_also": dict.fromkeys(("Nemausus", *MEMBERS["Etruria"]), "5"),
    }
    cheapest = beaten_in_narbo(**scene).news("removed")[0]["spaces"][0]
    scene["rome_also"] |= {cheapest: "Varro 5"}

    game = beaten_in_narbo("play 37", "raise Varro", **scene, consuls=("Varro",))

    assert game.at(R, cheapest) == "Varro 6"


@pytest.mark.parametrize(("army", "is_played"), [("Hannibal 2", True), ("Mago 4", False)])
def test_it_spends_a_card_that_it_would_otherwise_keep_to_save_hannibal(army, is_played):
    game = battle(army, "Nero 4", active=R, their=[6], hands=("envelopment*6", "left*6"), discards=(59,))
    game.orders(C, "plan careful")

    game.play(R, "lead envelopment", dice=[] if is_played else [1, 1])

    assert bool(game.news("match")) == is_played


def test_one_who_keeps_cards_in_hand_is_asked_before_a_battle_is_given_up():
    game = battle("Gisgo 1", "3", hands=("probe*2", "left*3"), discards=(6,))
    game.orders(R, "always match", "ask play cards")

    game.play(C, "lead probe")

    assert game.waiting == {R: "defend"}


def dangers(game, seat):
    return " ".join(map(str, TITLE.narrator().dangers(game.view(seat))))


def test_no_danger_is_reported_at_the_start_of_the_war():
    game = position(THREE, carthage={"Saguntum": "Hannibal 10"}, rome={"Roma": "Scipio 8"})

    assert dangers(game, C) == dangers(game, R) == ""


_BUT_LUCANIA = whole(C, *_ALLIES[:-1])


@pytest.mark.parametrize(
    ("scene", "danger"),
    [
        ({"carthage": {"Roma": "Hannibal 8"}, "sieges": {"Roma": (C, 2)}}, "gates of Roma, with 2 of 3"),
        ({"rome": {"Roma": "Scipio 8"}, "pcs": only(R, "Cosa")}, "One lost battle could cost Rome the war"),
        ({"pcs": only(R, "Cosa")}, "Rome loses at the end of this turn"),
        ({"turn": 9, "pcs": whole(C, "Etruria")}, "Rome loses on provinces"),
        ({"pcs": _BUT_LUCANIA}, "one more province of Italia"),
        ({"pcs": _BUT_LUCANIA | whole(C, "Lucania")}, "all of Italia but Latium"),
    ],
)
def test_a_side_is_told_of_each_way_in_which_it_may_soon_lose(scene, danger):
    game = position(THREE, **scene)

    assert danger in dangers(game, R)
    assert danger not in dangers(game, C)


def test_the_report_leads_with_the_danger():
    game = position(THREE, active=R, carthage={"Roma": "Hannibal 8"}, sieges={"Roma": (C, 2)})

    report = Report(Dossier.of(TITLE, game.session, R), "en").text()

    assert report.index("at the gates of Roma") < report.index("Play a strategy card")
