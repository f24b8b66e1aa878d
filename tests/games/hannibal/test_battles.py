"""Rules 10 to 12: battle, retreat and siege."""

import pytest

from pbem.engine.game import Result
from tests.games.hannibal.scenes import THREE, C, R, battle, bcs, position, whole

PLAY = f"play {THREE}"
#: Hannibal and 3 CUs have 7 cards, and Nero and 3 CUs have 5.
HANDS = ("frontal*2 left probe*2 envelopment reserve", "frontal right probe envelopment reserve")


def duel(*cards, hands=HANDS, **more):
    return battle("Hannibal 3", "Nero 3", *cards, hands=hands, **more)


def plain(*counts):
    """Hands of these sizes, for a battle whose cards do not matter."""
    return [
        " ".join(bcs(run)[:count])
        for run, count in zip(("frontal*12 probe*8", "right*9 left*9 reserve*2"), counts, strict=True)
    ]


def beaten(carthage="Hannibal 3", rome="Nero 6", counts=(7, 8), dice=(1, 1), **more):
    """Rome, attacked in Narbo from Emporiae, has not matched a Frontal Assault."""
    game = battle(carthage, rome, hands=plain(*counts), **{"origin": "Emporiae"} | more)
    game.play(C, "lead frontal")
    game.play(R, "yield", dice=dice)
    return game


@pytest.mark.parametrize(("die", "commander", "cards"), [(3, "Varro", 6), (4, "Marcellus", 8)])
def test_10_2_carthage_must_roll_for_the_consuls_when_it_attacks(die, commander, cards):
    consuls = ("Varro", "Marcellus")
    game = battle("Mago 2", "Varro Marcellus 5", hands=plain(4, cards), before=[die], consuls=consuls)

    assert game.state.field(R, "Narbo").commander == commander


def test_10_2_and_may_when_it_is_attacked():
    game = battle("Mago 2", "Varro Nero 5", hands=(), active=R, consuls=("Varro", "Nero"))

    game.play(C, "no change", dice=bcs(" ".join(plain(6, 4))))

    assert game.hands() == (4, 6)


@pytest.mark.parametrize(
    ("space", "origin", "carthage", "rome", "pcs", "counts"),
    [
        ("Boii", "Verona", "Mago 2", "Nero 2", {"Verona": C}, (6, 6)),
        ("Zama", "Thapsus", "Mago 2", "Nero 2", {}, (10, 4)),
        ("Zama", "Thapsus", "Mago 2", "2", whole(R, "Eastern Numidia"), (8, 2)),
        ("Acci", "Malaca", "Mago 2", "Nero 2", whole(R, "Idubeda"), (7, 5)),
        ("Enna", "Panormus", "Mago 2", "Nero 2", {}, (4, 6)),
        ("Nuoro", "Carales", "Mago 2", "Nero 2", {}, (4, 5)),
        ("Roma", "Capua", "Mago 2", "6", {}, (4, 8)),
        ("Narbo", "Tolosa", "Mago 2", "Nero 20", {}, (4, 20)),
    ],
)
def test_10_3_generals_cus_tribes_allies_and_militia_give_cards(space, origin, carthage, rome, pcs, counts):
    game = position(THREE, carthage={origin: carthage}, rome={space: rome}, pcs=pcs)
    game.orders(R, "never shelter", "never avoid")

    game.play(C, PLAY, f"move Mago to {space}", dice=bcs(" ".join(plain(*counts))))

    assert game.hands() == counts


@pytest.mark.parametrize(
    ("rome", "die", "counts"),
    [("Nero 3", 1, (4, 5)), ("Nero 3", 2, (5, 5)), ("Nero 3", 3, (5, 3)), ("3", 2, (5, 1)), ("1", 6, (5, 0))],
)
def test_10_4_the_elephant_charge(rome, die, counts):
    game = position(THREE, carthage={"Tolosa": "Mago 3 2e"}, rome={"Narbo": rome}).orders(R, "never avoid")

    game.play(C, PLAY, "move Mago to Narbo", "charge", dice=[die, *bcs(" ".join(plain(*counts)))])

    assert game.hands() == counts


def test_10_5_the_defender_matches_the_type_or_spends_a_reserve():
    game = duel()
    assert game.refusal(C, "lead right").startswith("10.5")
    assert game.refusal(C, "lead frontal as left").startswith("10.5")
    assert game.refusal(C, "yield").startswith("10.5")
    game.play(C, "lead reserve as left")
    assert game.refusal(R, "match with frontal").startswith("10.5")
    assert game.legal(R) == ["match with reserve", "yield"]
    assert "must match" in game.refusal(R, "withdraw")
    assert "does not answer" in game.refusal(R, "lead right")

    game.play(R, "match", "no counterattack")

    assert (game.waiting, game.state.battle.rounds) == ({C: "attack"}, 1)


def test_hannibal_has_one_probe_a_battle_stand_for_a_flank():
    game = duel()
    assert game.refusal(C, "lead probe as frontal").startswith("10.5")
    game.play(C, "lead probe as right")
    game.play(R, "match", "no counterattack")

    assert game.refusal(C, "lead probe as left").startswith("10.5")


def test_hannibal_may_match_with_his_probe():
    game = battle("Hannibal 3", "Nero 3", hands=HANDS[::-1], active=R)
    game.play(R, "lead right")

    game.play(C, "match with probe")

    assert game.state.battle.feinted


@pytest.mark.parametrize(
    ("general", "active", "needs"),
    [("Nero", C, 2), ("Paulus", C, 3), ("Longus", C, 1), ("Paulus", R, 2), ("Longus", R, 2)],
)
def test_10_6_a_counterattack_is_a_test_that_longus_and_paulus_may_find_easier(general, active, needs):
    hands = {C: "envelopment frontal*3", R: "envelopment frontal*2" + " frontal" * (general != "Longus")}
    game = battle(
        "Mago 2", f"{general} 2", hands=(hands[active], hands[C if active == R else R]), active=active
    )
    if active == R:
        game.play(R, "lead envelopment")
        game.play(C, "match", "take over")
    game.play(C, "lead frontal")

    game.play(R, "match", "counterattack", dice=[needs])

    assert (game.news("test")[0]["needs"], game.waiting) == (needs, {R: "attack"})


def test_10_6_with_no_general_only_an_envelopment_hands_over_the_attack():
    game = battle("Mago 2", "2", hands=("envelopment frontal*3", "envelopment frontal"), discards=(59,))
    game.play(C, "lead frontal")
    game.play(R, "match")
    game.play(C, "lead envelopment")

    game.play(R, "match")

    assert game.legal(R) == ["counterattack", "no counterattack"]


def test_10_7_an_attacker_with_no_cards_loses_with_no_modifier():
    game = battle("Gisgo 1", "2", hands=("probe*2", "probe*2"), discards=(6, 59))
    game.orders(R, "always match", "never counterattack")

    game.play(C, "lead probe", "lead probe", dice=[1, 1])

    assert game.news("rout") == [{"side": C, "die": 1, "modifier": 0, "size": "small", "n": 1}]


@pytest.mark.parametrize(("dice", "answer"), [([5], []), ([4, 2], ["block"])])
def test_10_8_a_withdrawal_that_fails_or_is_stopped_offers_the_defender_the_attack(dice, answer):
    game = duel()
    game.play(C, "withdraw", dice=dice[:1])
    assert game.refusal(R, "yield")

    game.play(R, *answer, "take over", dice=dice[1:])

    assert (game.waiting, game.state.battle.rounds) == ({R: "attack"}, 0)


def test_10_8_a_withdrawal_brings_casualties_but_no_retreat_losses_and_no_politics():
    game = duel()
    game.play(C, "lead frontal")
    game.play(R, "match", "no counterattack")
    game.play(C, "withdraw", dice=[1])

    game.play(R, "block", dice=[3, 6])

    assert (game.at(C, "Nemausus"), game.at(R, "Narbo"), game.waiting) == (
        "Hannibal 2",
        "Nero 2",
        {R: "card"},
    )


def test_10_9_the_aggressor_withdraws_only_the_way_he_came():
    assert duel(pcs={"Nemausus": R}).refusal(C, "withdraw").startswith("10.9")


def test_10_9_and_the_other_side_any_other_way():
    game = duel()
    game.play(C, "lead envelopment")
    game.play(R, "match", "take over", "withdraw", dice=[1])
    game.play(C, "no block", dice=[1])
    assert game.refusal(R, "retreat to Nemausus").startswith("10.9")

    game.play(R, "retreat to Tolosa")

    assert game.at(R, "Tolosa") == "Nero 3"


def test_10_8_it_takes_a_general_and_a_force_with_none_cannot_stop_it():
    game = battle("Mago 2", "2", hands=("envelopment frontal*3", "envelopment frontal"))
    game.play(C, "withdraw", dice=[1])
    assert (game.at(C, "Nemausus"), game.news("casualties")) == ("Mago 2", [])

    game = battle("Mago 2", "2", hands=("envelopment frontal*3", "envelopment frontal"))
    game.play(C, "lead envelopment")
    game.play(R, "match", "take over")
    assert game.refusal(R, "withdraw").startswith("10.8")


@pytest.mark.parametrize(
    ("tactic", "rome", "die", "lost"),
    [
        ("frontal", 4, 3, 2),
        ("frontal", 5, 3, 3),
        ("probe", 5, 1, 1),
        ("envelopment", 6, 4, 5),
        ("envelopment", 9, 5, 9),
    ],
)
def test_11_2_retreat_losses_follow_the_size_and_the_deciding_card(tactic, rome, die, lost):
    game = battle("Hannibal 3", f"Nero {rome}", hands=(HANDS[0], plain(0, rome + 2)[1]), origin="Emporiae")
    game.play(C, f"lead {tactic}")

    game.play(R, "yield", dice=[1, die])

    assert (game.news("rout")[0]["n"], game.news("demand")[:1] and game.news("demand")[0]["n"]) == (
        lost,
        lost // 2 or [],
    )
    assert game.state.displaced == ("Nero",) * (lost == rome)


def test_11_2_the_first_cu_lost_in_retreat_is_an_elephant_and_the_train_goes_too():
    game = battle("Mago 4 2e train", "Nero 3", hands=plain(5, 6), active=R, pcs={"Emporiae": C})
    game.play(R, "lead frontal")

    game.play(C, "yield", dice=[1, 1])

    assert game.at(C, "Emporiae") == "Mago 3 1e"


def test_11_3_the_loser_takes_a_nearest_refuge_unless_a_longer_way_is_cheaper():
    game = beaten(pcs={"Nemausus": C, "Arverni": None, "Gergovia": R, "Helvii": R})

    assert game.legal(R) == [
        "retreat to Helvii via Nemausus",
        "retreat to Massilia via Nemausus",
        "retreat to Gergovia via Tolosa, Arverni",
    ]
    assert game.refusal(R, "retreat to Tolosa").startswith("11.3")
    assert game.refusal(R, "shelter").startswith("11.5")
    game.play(R, "retreat to Massilia")
    assert (game.at(R, "Massilia"), game.news("demand")[0]["n"]) == ("Nero 3", 1)


def test_11_3_a_larger_friendly_force_is_a_refuge_and_11_5_a_smaller_is_swept_along():
    assert beaten(rome_also={"Tolosa": "5"}).at(R, "Tolosa") == "Nero 9"
    assert beaten(rome_also={"Nemausus": "Africanus 4"}).at(R, "Massilia") == "Nero Africanus 8"


@pytest.mark.parametrize(("blockers", "left"), [("2", "Nero 2"), ("4", "")])
def test_11_4_each_enemy_cu_on_the_way_costs_one(blockers, left):
    game = beaten(carthage_also={"Nemausus": blockers})

    assert (game.at(R, "Massilia"), game.state.displaced) == (left, ("Nero",) * (not left))


def test_7_4_a_retreat_catches_a_lone_general_on_its_way_unless_he_has_walls():
    assert beaten(carthage_also={"Nemausus": "Mago"}).state.displaced == ("Mago",)

    more = {"space": "Nemausus", "origin": "Narbo", "pcs": {"Massilia": C, "Nicaea": R}}
    game = beaten(carthage_also={"Massilia": "Mago"}, **more)
    game.play(R, "retreat to Nicaea via Massilia")
    assert (game.at(R, "Nicaea"), game.at(C, "Massilia")) == ("Nero 3", "Mago")


def test_12_6_a_train_that_is_swept_into_a_retreat_is_lost():
    more = {"carthage_also": {"Emporiae": "1 train"}, "pcs": {"Tarraco": C}}
    game = battle("Mago 4", "Nero 3", hands=plain(5, 6), active=R, **more)
    game.play(R, "lead frontal")

    game.play(C, "yield", dice=[1, 1])

    assert game.at(C, "Tarraco") == "Mago 4"


def test_11_3_with_nowhere_to_go_the_force_is_destroyed_and_11_6_it_all_counts():
    game = beaten(pcs={"Massilia": C})

    assert (game.state.forces[R], game.news("demand")[0]["n"]) == ({}, 3)


def test_11_3_a_force_that_could_go_inside_may_perish_only_with_no_way_out():
    game = position(THREE, carthage={"Nemausus": "Mago 2"}, rome={"Massilia": "Nero 7"})
    game.orders(R, "never shelter", "never avoid")
    game.play(C, PLAY, "move Mago to Massilia", "lead frontal", dice=bcs(" ".join(plain(4, 9))))
    game.play(R, "yield", dice=[1, 1])
    more = {"space": "Nemausus", "origin": "Narbo", "pcs": {"Massilia": C, "Nicaea": R}}
    assert beaten(**more).refusal(R, "perish").startswith("11.3")

    game.play(R, "perish")

    assert (game.state.forces[R], game.state.garrisons) == ({}, {})


def test_11_5_an_aggressor_who_came_over_a_pass_has_no_retreat_and_hannibal_is_mourned():
    hands = ("left*7", "left frontal*6")
    game = battle("Hannibal 3", "Nero 3", hands=hands, origin="Druentia", space="Taurini", before=[1])
    game.play(C, "lead left")
    game.play(R, "match", "counterattack", "lead frontal", dice=[1])

    game.play(C, "yield", dice=[1, 1])

    assert game.news("demand") == [{"side": C, "n": 6, "cause": "battle"}]


def test_11_5_at_its_own_city_the_loser_may_divide():
    game = position(THREE, carthage={"Roma": "Mago 2"}, rome={"Capua": "Nero Africanus 6"})
    game.orders(R, "never shelter", "never avoid")
    game.play(C, PLAY, "move Mago to Capua", "lead frontal", dice=bcs(" ".join(plain(4, 10))))
    game.play(R, "yield", dice=[1, 1])

    game.play(R, "shelter 2, Nero", "retreat to Neapolis")

    assert (game.inside("Capua"), game.at(R, "Neapolis")) == ("Nero 2", "Africanus 2")


def test_11_5_a_general_whose_cus_all_fell_retreats_alone_but_not_through_the_enemy():
    assert beaten(rome="Nero 1", counts=(7, 3), dice=[6]).at(R, "Massilia") == "Nero"
    assert beaten(
        rome="Nero 1", counts=(7, 3), dice=[6], carthage_also={"Nemausus": "1"}
    ).state.displaced == ("Nero",)


def test_5_5_a_general_who_is_driven_over_his_border_is_displaced():
    more = {"space": "Pisae", "origin": "Cosa", "pcs": {"Eastern Ligures": R, "Faesulae": C}}
    game = beaten(rome="Fabius 6", counts=(7, 11), **more)

    assert (game.at(R, "Eastern Ligures"), game.state.displaced) == ("4", ("Fabius",))


def siege(side, stack, space, die, card=THREE, **more):
    game = position(card, active=side, **{side: {space: stack}}, **more)
    game.play(
        side, f"{'play' if card == THREE else 'event'} {card}", f"move {stack.split()[0]}, besiege", dice=die
    )
    points = game.state.sieges[space].points if space in game.state.sieges else 0
    return points, 5 - game.state.field(side, space).cus


def test_12_1_a_siege_takes_three_cus_and_an_enemy_city_or_tribe():
    game = position(
        THREE, carthage={"Capua": "Mago 2", "Cosa": "Gisgo 3", "Boii": "Hasdrubal 3", "Roma": "Hannibal 3"}
    )

    for general in ("Mago", "Gisgo", "Hasdrubal"):
        assert game.refusal(C, PLAY, f"move {general}, besiege").startswith("12.1")
    assert game.refusal(C, PLAY, "move Hannibal, besiege with one die").startswith("12.2")


RED = [(0, 1), (0, 0), (1, 1), (1, 0), (1, 0), (2, 0)]
WHITE = [(0, 1), (0, 1), (0, 0), (1, 1), (1, 0), (1, 0)]
OLDER = {"options": {"sieges": "valley-games"}}


@pytest.mark.parametrize(
    ("side", "stack", "space", "more", "faces"),
    [
        (R, "Nero 5", "Carthago", {}, RED),
        (R, "Nero 5", "Carthago", OLDER, WHITE),
        (R, "Nero 5", "Syracusae", OLDER | {"pcs": {"Syracusae": C}}, WHITE),
        (R, "Nero 5", "Utica", OLDER, RED),
        (R, "Marcellus 5", "Utica", {"card": 37}, [*RED[1:], RED[5]]),
        (R, "Marcellus 5", "Boii", {"card": 37}, RED),
        (C, "Mago 5", "Capua", {}, WHITE),
        (C, "Mago 5", "Roma", {}, [*WHITE[:5], (0, 1)]),
        (C, "Mago 5 train", "Roma", {}, WHITE),
        (C, "Mago 5 train", "Capua", {}, RED),
        (C, "Mago 5", "Arverni", {}, RED),
    ],
)
def test_12_2_and_12_6_the_siege_dice(side, stack, space, more, faces):
    assert [siege(side, stack, space, [die], **more) for die in range(1, 7)] == faces


def test_africanus_rolls_two_dice_on_a_forced_march_but_not_against_a_tribe():
    assert siege(R, "Africanus 5", "Utica", [3, 4], card=61) == (2, 1)
    assert siege(R, "Africanus 5", "Boii", [4], card=61) == (1, 0)


def test_12_3_three_points_take_a_city_with_all_inside_or_end_a_tribe():
    game = position(
        37,
        active=R,
        rome={"Utica": "Nero 3", "Boii": "Africanus 3"},
        inside={"Utica": "Mago 2"},
        sieges={"Utica": (R, 2), "Boii": (R, 2)},
    )

    game.play(R, "event 37", "move Nero, besiege", "done", "move Africanus, besiege", dice=[4, 4])

    assert (game.owners("Utica", "Boii"), game.state.displaced) == ([R, R], ("Mago",))
    assert "Boii" in game.state.plain_pcs(R)


def test_2_2_the_enemy_capital_wins_at_once():
    game = position(THREE, carthage={"Roma": "Mago 3"}, sieges={"Roma": (C, 2)})

    game.play(C, PLAY, "move Mago, besiege", dice=[5])

    assert game.state.result == Result([C], "capital")


@pytest.mark.parametrize(("taken", "points"), [(2, 2), (3, 0)])
def test_12_4_points_last_while_one_cu_stays(taken, points):
    game = position(THREE, carthage={"Capua": "Mago 3"}, sieges={"Capua": (C, 2)})

    game.play(C, PLAY, f"move Mago with {taken} to Roma, Capua, done")

    assert sum(siege.points for siege in game.state.sieges.values()) == points


def test_12_6_the_train_neither_sails_nor_crosses_the_alps_and_is_lost_alone():
    game = position(THREE, their=[17], carthage={"Nicaea": "Mago 3 train"}, rome={"Helvii": "Nero 1"})
    game.orders(R, "never intercept").orders(C, "never intercept")
    assert game.refusal(C, PLAY, "sail Mago to Gades").startswith("12.6")
    assert game.refusal(C, PLAY, "move Mago to Druentia, Taurini").startswith("12.6")
    game.play(C, PLAY, "move Mago to Druentia, drop train, to Taurini, done", dice=[1])

    game.play(R, "play 17", "move Nero to Druentia, done")

    assert game.at(C, "Druentia") == ""


def besieged(*, relief=None, besiegers="2", **more):
    return position(
        THREE,
        active=R,
        carthage={"Capua": besiegers},
        inside={"Capua": "Nero 2"},
        rome=relief or {},
        sieges={"Capua": (C, 1)},
        **more,
    )


def test_12_7_a_garrison_leaves_only_by_a_sortie():
    game = besieged(relief={"Roma": "Africanus 1"})
    assert game.refusal(R, PLAY, "move Nero to Roma").startswith("12.7")
    assert game.refusal(R, PLAY, "move Nero, sortie alone").startswith("12.7")
    assert game.refusal(R, PLAY, "move Africanus, sortie").startswith("12.7")
    assert besieged(effects=(64,)).refusal(R, PLAY, "move Nero, sortie").startswith("14.1")

    game.play(R, PLAY, "move Nero, sortie", "withdraw", dice=[*bcs(" ".join(plain(6, 2))), 1])

    assert (game.inside("Capua"), game.waiting) == ("Nero 2", {C: "card"})


def test_12_7_a_sortie_that_wins_lifts_the_siege():
    game = besieged()
    game.play(R, PLAY, "move Nero, sortie with 1", "lead frontal", dice=bcs(" ".join(plain(5, 2))))

    game.play(C, "yield", dice=[1, 3])

    assert (game.at(R, "Capua"), game.state.sieges) == ("Nero 2", {})


def test_12_7_a_garrison_joins_its_relief_shares_the_losses_and_alone_may_go_back_in():
    game = besieged(relief={"Roma": "Varro 6"}, consuls=("Varro",))
    game.play(R, PLAY, "move Varro to Capua")
    assert game.refusal(R, "sortie 0").startswith("12.7")
    game.play(R, "sortie", "lead envelopment", dice=bcs("envelopment frontal*10 envelopment left"))
    game.play(C, "match", "take over", "lead left")
    game.play(R, "yield", dice=[1, 1])
    game.play(R, "lose 1 sortied")
    assert "only 1 CU" in game.refusal(R, "shelter 2")

    game.play(R, "shelter")

    assert (game.inside("Capua"), game.at(R, "Roma")) == ("Nero 1", "Varro 5")


def test_12_7_the_garrison_may_stay_in():
    game = besieged(relief={"Roma": "Africanus 2"})

    game.play(R, PLAY, "move Africanus to Capua", "no sortie", dice=bcs(" ".join(plain(8, 2))))

    assert game.inside("Capua") == "Nero 2"


def test_10_9_only_a_sortie_may_withdraw_into_its_city():
    game = position(THREE, carthage={"Roma": "Mago 2", "Neapolis": "1"}, rome={"Capua": "Nero 3"})
    game.orders(R, "never shelter", "never avoid")
    game.play(
        C, PLAY, "move Mago to Capua", "lead envelopment", dice=bcs("envelopment left*3 envelopment right*6")
    )

    game.play(R, "match", "take over", "withdraw", dice=[1])
    game.play(C, "no block", dice=[1])

    assert game.legal(R) == ["retreat to Beneventum", "retreat to Terventum"]
