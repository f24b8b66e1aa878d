"""Each of the 64 strategy cards, and rule 14."""

import pytest

from pbem.games.hannibal.components import MEMBERS
from tests.games.hannibal.scenes import ONE, THREE, TWO, C, R, battle, bcs, position, whole
from tests.games.hannibal.test_battles import HANDS, duel, plain

THREE_IN_ITALIA = whole(C, "Gallia Cisalpina", "Apulia", "Lucania")


def played(card, target="", dice=(), **more):
    game = position(card, **more)
    game.play(more.get("active", C), f"event {card} {target}", dice=dice)
    return game


def is_unplayable(card, **more):
    return position(card, **more).refusal(more.get("active", C), f"event {card}").startswith("4.5")


@pytest.mark.parametrize(
    ("card", "active", "province", "guard", "kept"),
    [
        (1, C, "Corsica and Sardinia", "Nuoro", ["Nuoro"]),
        (2, C, "Sicilia", "Agrigentum", ["Messana", "Agrigentum"]),
        (4, R, "Celtiberia", "Budua", ["Budua"]),
    ],
)
def test_cards_1_2_4_a_revolt_removes_unguarded_plain_pcs(card, active, province, guard, kept):
    enemy = R if active == C else C
    game = played(card, active=active, **{enemy: {guard: "1"}})

    assert [space for space in MEMBERS[province] if space in game.state.pcs] == kept
    assert is_unplayable(card, active=enemy)


def test_card_3_numidia_revolts():
    game = played(3, "Numidia Zachodnia", active=R)

    assert [game.state.share(C, f"{half} Numidia") for half in ("Western", "Eastern")] == [0, 5]


def test_card_5_native_guide():
    game = position(5, carthage={"Druentia": "Mago 10", "Zama": "Hanno"})
    assert game.refusal(C, "event 5", "move Hanno").startswith("4.4")
    assert is_unplayable(5, carthage={"Zama": "Hanno"})

    game.play(C, "event 5", "move Mago to Taurini, done", dice=[5])

    assert game.at(C, "Taurini") == "Mago 9"


def test_card_6_maharbal_is_an_envelopment_that_gives_no_free_counterattack():
    game = duel(6)
    game.play(C, "lead Maharbal")

    game.play(R, "match", "counterattack", dice=[6])

    assert (game.waiting, game.state.discards, game.state.battle_held(C)) == ({C: "attack"}, (6, THREE), 7)


def test_card_6_matches_an_envelopment_and_nothing_else():
    game = battle("Mago 1", "Nero 3", hands=(HANDS[1], "left*3"), active=R, their=[6])
    game.orders(C, "always match", "always play 6", "never counterattack")

    game.play(R, "lead envelopment")

    assert game.news("match")[0]["card"] == "cavalry"


@pytest.mark.parametrize("card", [7, 8])
def test_cards_7_8_hostile_tribes_strike_in_the_column_of_five(card):
    assert played(card, "Helvii", [5], rome={"Helvii": "2", "Roma": "2"}).at(R, "Helvii") == ""
    assert is_unplayable(card, rome={"Narbo": "2"})

    game = position(ONE, their=[card], carthage={"Narbo": "Hannibal 10"}, effects=(64,))
    game.orders(R, f"always play {card}").play(C, f"play {ONE}", "move Hannibal to Tolosa, done", dice=[6])
    assert (game.at(C, "Tolosa"), game.state.truce, game.waiting) == ("Hannibal 8", True, {R: "card"})


def test_card_9_philip_joins_carthage_and_then_leaves_the_game():
    assert is_unplayable(9, active=R) and is_unplayable(9, effects=(9,))

    allied = played(9, dice=[36])
    ended = played(9, active=R, effects=(9,), spare=False, carthage={}, dice=[])

    assert (allied.state.effects, allied.state.discards, allied.state.hands[R]) == ((9,), (9, 36), ())
    assert (ended.state.effects, ended.state.removed) == ((), (9,))


@pytest.mark.parametrize(
    ("card", "active", "space", "more", "arrived", "lacking"),
    [
        (10, C, "Croton", {"effects": (9,), "pcs": {"Croton": C}}, "2", {"effects": ()}),
        (11, C, "Gades", {}, "1", {"pcs": {"Baleares": R}}),
        (12, C, "Carthago", {}, "2 2e", {"rome": {"Carthago": "3"}, "sieges": {"Carthago": (R, 1)}}),
        (12, C, "Carthago", {"carthage": {"Zama": "3 3e"}}, "2 1e", None),
        (13, C, "Croton", {"carthage": {"Croton": "Mago"}}, "Mago 2", {"carthage": {"Cannae": "Mago"}}),
        (14, C, "Cosa", {"carthage": {"Cosa": "Mago"}}, "Mago 2", {"carthage": {"Helvii": "Mago"}}),
        (15, C, "Acci", {"carthage": {"Acci": "Mago"}}, "Mago 2", {"carthage": {"Ilerda": "Mago"}}),
        (16, C, "Helvii", {"carthage": {"Helvii": "Mago"}}, "Mago 2", {"carthage": {"Narbo": "Mago"}}),
        (22, C, "Enna", {}, "1", {"rome": dict.fromkeys(MEMBERS["Sicilia"][1:], "1")}),
        (22, C, "Enna", {"pcs": {"Enna": C}}, "1", None),
        (43, R, "Roma", {"pcs": THREE_IN_ITALIA}, "4", {"carthage": {"Roma": "1"}}),
        (43, R, "Roma", {"pcs": THREE_IN_ITALIA}, "4", {"pcs": {}}),
        *(
            (card, R, "Mutina", {"rome": {"Mutina": "Nero"}}, "Nero 2", {"pcs": whole(C, province)})
            for card, province in enumerate(("Apulia", "Etruria", "Samnium", "Lucania", "Campania"), start=44)
        ),
    ],
)
def test_cards_10_to_16_22_and_43_to_48_bring_cus(card, active, space, more, arrived, lacking):
    game = played(card, space, active=active, **more)

    assert game.at(active, space) == arrived
    assert card != 22 or game.owners(space) == [C]
    assert lacking is None or is_unplayable(card, active=active, **more | lacking)


@pytest.mark.parametrize(
    ("card", "space", "points", "other"),
    [(17, "Capua", 1, "Boii"), (49, "Neapolis", 0, "Capua"), (53, "Arverni", 0, "Capua")],
)
def test_cards_17_49_53_shed_siege_points(card, space, points, other):
    def under_siege(at):
        return {
            "carthage" if at != "Boii" else "rome": {at: "3"},
            "sieges": {at: (C if at != "Boii" else R, 2)},
        }

    game = played(card, active=R, **under_siege(space))

    assert sum(siege.points for siege in game.state.sieges.values()) == points
    assert is_unplayable(card, active=R, **under_siege(other))


def test_card_18_traitor_in_tarentum():
    game = position(18, carthage={"Cannae": "Mago 3"}, rome={"Tarentum": "2"}).orders(R, "always shelter")

    game.play(C, "event 18", "move Mago, besiege Tarentum")

    assert (game.owners("Tarentum"), game.state.force(R, "Tarentum").cus) == ([C], 0)


def test_card_19_the_senate_dismisses_the_proconsul():
    more = {"rome": {"Enna": "Marcellus 4", "Roma": "Nero 5"}, "consuls": ("Nero",)}
    for successor in ("Nero", "Fabius", "Africanus"):
        assert position(19, **more).refusal(C, f"event 19 {successor}").startswith("4.5")
    assert is_unplayable(19, rome={"Enna": "Africanus 4"})

    game = played(19, "Varro", **more)

    assert (game.at(R, "Enna"), game.state.proconsul) == ("Varro 4", "Varro")


def test_cards_20_and_59_a_spy_shows_half_the_hand_and_an_ally_deserts_from_it():
    game = position(THREE, 20, 59, carthage={"Nemausus": "Hannibal 3"}, rome={"Narbo": "Nero 3"})
    game.orders(R, "never avoid").orders(C, "always play Spy")
    game.play(C, f"play {THREE}", "move Hannibal to Narbo", dice=[*bcs(" ".join(HANDS)), "right", "reserve"])
    assert game.view(C).battle.exposed == {R: ("reserve", "right")}
    assert game.refusal(C, "counter 59 taking frontal").startswith("4.6")

    game.play(C, "counter 59 taking reserve")

    assert (game.state.battle_hands[C].count("reserve"), game.state.battle.exposed) == (2, {R: ("right",)})


@pytest.mark.parametrize("lines", [(), ("lead frontal",), ("lead frontal", "match")])
def test_card_59_is_played_at_the_deal_in_defence_or_before_the_next_round(lines):
    game = position(THREE, their=[59], carthage={"Nemausus": "Hannibal 3"}, rome={"Narbo": "Nero 3"})
    game.orders(R, "never avoid", *["ask play 59"] * (not lines))
    game.play(C, f"play {THREE}", "move Hannibal to Narbo", *lines[:1], dice=bcs(" ".join(HANDS)))

    game.play(R, *lines[1:], "play 59", dice=["left"])

    assert "left" in game.state.battle_hands[R] and "left" not in game.state.battle_hands[C]


@pytest.mark.parametrize("held", [59, ONE])
def test_card_59_may_answer_the_loss_of_the_attack_and_the_pause_shows_no_hand(held):
    game = battle("Mago 2", "2", held, hands=("envelopment frontal*3", "envelopment left"))
    game.orders(C, "ask play 59").play(C, "lead envelopment")
    game.play(R, "match", "take over", "lead left")
    assert game.waiting == {C: "counter"}

    if held == 59:
        game.play(C, "counter 59", dice=["left", 1, 1])
        assert game.news("defeat")[0]["side"] == R
    else:
        game.play(C, "pass")
        assert game.waiting == {C: "defend"}


def test_card_21_mercenaries_desert():
    stacks = {"Acci": "Mago 6", "Boii": "Hannibal 6", "Cirta": "6", "Gades": "6"}

    game = played(21, dice=[3, 5, 4, 2], active=R, carthage=stacks)

    assert [game.at(C, space) for space in stacks] == ["Mago 4", "Hannibal 6", "5", "6"]


def test_card_23_numidian_ally():
    game = position(23, active=R, carthage={"Cirta": "1"}, pcs={"Theveste": None})
    assert game.refusal(R, "event 23 Cirta").startswith("4.5")

    game.play(R, "event 23 Theveste, Sitifis, done")

    assert game.state.share(R, "Eastern Numidia") == 2


def test_card_24_sophonisba_keeps_to_one_numidia():
    game = position(24, pcs=whole(R, "Western Numidia", "Eastern Numidia"))
    assert game.refusal(C, "event 24 Cirta, Saldae").startswith("4.5")

    game.play(C, "event Piękna Sofonisba Uwodzi Numidyjskiego Władcę Cirta, Sitifis, Theveste")

    assert "Eastern Numidia" in game.state.provinces(C)


@pytest.mark.parametrize(("card", "city", "pcs"), [(25, "Capua", THREE_IN_ITALIA), (26, "Syracusae", {})])
def test_cards_25_26_a_city_changes_sides_once(card, city, pcs):
    game = played(card, pcs=pcs, carthage={city: "1"}, inside={city: "2"})

    assert (game.owners(city), game.state.garrisons, game.state.removed) == ([C], {}, (card,))
    assert played(card, pcs=pcs, rome={city: "3"}).at(R, city) == "3"
    assert is_unplayable(card, pcs=pcs | {city: C}) and is_unplayable(25)


def test_card_27_i_have_come_into_italy():
    game = played(27, "Cosa, Arpi", carthage={"Boii": "Hannibal"})

    assert game.owners("Cosa", "Arpi") == [C, C]
    assert is_unplayable(27, carthage={"Helvii": "Hannibal"})


def test_card_28_hannibal_charms_italy():
    game = position(28, carthage={"Pisae": "Hannibal Mago 5"}, rome={"Cosa": "1"})
    assert "only Hannibal" in game.refusal(C, "event 28", "move Mago")

    game.play(C, "event 28", "move Hannibal, oust, ousting to Cosa, Tarquinii, Roma, done")

    assert game.owners("Pisae", "Cosa", "Tarquinii", "Roma") == [None, None, None, R]
    assert (
        position(28, carthage={"Pisae": "Hannibal"}).refusal(C, "event 28", "move Hannibal, oust, to Capua")[
            :3
        ]
        == "6.1"
    )


@pytest.mark.parametrize(("card", "active"), [(29, C), (57, R), (58, C), (64, R)])
def test_cards_29_57_58_64_stay_in_force(card, active):
    assert played(card, active=active).state.effects == (card,)


def test_card_57_holds_carthaginian_cus_in_africa_but_not_a_lone_general():
    game = position(THREE, carthage={"Carthago": "Mago 3"}, effects=(57,))
    assert "card 57" in game.refusal(C, f"play {THREE}", "sail Mago to Gades")

    game.play(C, f"play {THREE}", "sail Mago alone to Gades, done", dice=[1])

    assert game.at(C, "Gades") == "Mago"


def test_card_30_the_one_siege_train():
    game = played(30, "Mago", carthage={"Acci": "Mago", "Boii": "Hannibal 2 train"})

    assert (game.at(C, "Acci"), game.at(C, "Boii")) == ("Mago train", "Hannibal 2")


@pytest.mark.parametrize(
    ("card", "space", "origin", "left"), [(31, "Acci", "Malaca", 4), (32, "Zama", "Thapsus", 6)]
)
def test_cards_31_32_allies_desert(card, space, origin, left):
    game = position(THREE, their=[card], carthage={origin: "Mago 2"}, rome={space: "2"})
    game.orders(R, "always play cards")

    game.play(C, f"play {THREE}", f"move Mago to {space}", dice=bcs(" ".join(plain(left, 2))))

    assert game.hands() == (left, 2)


@pytest.mark.parametrize(("card", "count"), [(33, 3), (34, 3), (37, 2), (38, 2), (39, 2), (40, 2)])
def test_cards_33_34_and_37_to_40_campaigns(card, count):
    game = position(card, carthage={"Zama": "Hanno", "Acci": "Mago", "Boii": "Gisgo", "Gades": "Hannibal"})
    orders = ["move Hanno to Thapsus, done", "move Mago to Malaca", "move Gisgo to Verona", "move Hannibal"]
    assert "no general left" in game.refusal(C, f"event {card}", *orders[: count + 1])

    game.play(C, f"event {card}", *orders[:count], "done")

    assert (len(game.news("move")), game.waiting) == (count, {R: "card"})


@pytest.mark.parametrize("card", [35, 36])
def test_cards_35_36_diplomacy(card):
    more = {"rome": {"Cosa": "1"}, "spare": False, "their": [ONE]}
    assert position(card, **more).refusal(C, f"event {card} Cosa").startswith("4.5")

    assert played(card, "Arpi", **more).owners("Arpi") == [C]


def test_card_42_elephant_fright():
    game = position(THREE, their=[42], carthage={"Tolosa": "Mago 3 2e"}, rome={"Narbo": "3"})
    game.orders(R, "always play 42")

    game.play(C, f"play {THREE}", "move Mago to Narbo", "charge", dice=bcs(" ".join(plain(3, 3))))

    assert (game.hands(), game.news("charge")) == ((3, 3), [])


@pytest.mark.parametrize(
    ("cus", "port", "dice"), [(3, "Croton", []), (4, "Croton", [1]), (3, "Dertosa", [1])]
)
def test_card_50_adriatic_pirates(cus, port, dice):
    game = position(50, carthage={"Gades": f"Mago {cus}"})

    game.play(C, "event 50", f"sail Mago to {port}, done", dice=dice)

    assert game.at(C, port) == f"Mago {cus}"


def test_cards_51_52_epidemic_and_pestilence():
    more = {"rome": {"Utica": "Nero 7", "Roma": "5"}}
    assert is_unplayable(51, rome={"Roma": "5"}) and is_unplayable(52, **more)

    assert played(51, "", [3], **more).at(R, "Utica") == "Nero 6"
    assert played(52, "Nero", [3], sieges={"Utica": (R, 1)}, **more).at(R, "Utica") == "Nero 5"


@pytest.mark.parametrize(
    ("order", "dice", "points"), [("besiege", [5, 5], 2), ("besiege with one die", [5], 1)]
)
def test_card_54_treachery_within_city(order, dice, points):
    game = position(54, carthage={"Capua": "Mago 3"})

    game.play(C, "event 54", "move Mago", order, dice=dice)

    assert game.state.sieges["Capua"].points == points


def test_card_55_takes_a_card_that_onlookers_do_not_see():
    game = played(55, dice=[ONE], their=[ONE])

    assert game.state.hands == {C: (ONE, 35), R: (36,)}
    assert [game.news("stolen", seat)[0].get("card") for seat in (C, R, None)] == [ONE, ONE, None]
    assert is_unplayable(55, spare=False)


def test_card_56_grain_shortage():
    game = played(56, "Cosa, Arpi, Nuoro", pcs=whole(C, "Sicilia"), rome={"Cosa": "1"})

    assert game.owners("Cosa", "Arpi", "Nuoro") == [None] * 3
    assert is_unplayable(56)


@pytest.mark.parametrize(("cus", "die", "port", "left"), [(5, 3, "Gades", "Nero 3"), (1, 4, "Roma", "Nero")])
def test_card_60_storms_at_sea(cus, die, port, left):
    game = position(THREE, active=R, their=[60], rome={"Roma": f"Nero {cus}"}).orders(C, "always play Storms")

    game.play(R, f"play {THREE}", "sail Nero to Gades, done", dice=[die])

    assert (game.at(R, port), game.waiting) == (left, {C: "card"})


@pytest.mark.parametrize(("card", "general"), [(61, "Nero"), (62, "Longus"), (63, "Paulus")])
def test_cards_61_62_63_forced_marches(card, general):
    game = position(card, active=R, rome={"Rhegium": f"{general} 5"})

    game.play(R, f"event {card}", f"move {general} to Falerii")

    assert (game.at(R, "Falerii"), game.waiting) == (f"{general} 5", {C: "card"})
    assert card == 63 or is_unplayable(card, active=R, rome={"Roma": "Paulus 5"})


def test_card_63_has_mp_for_two_voyages():
    game = position(63, active=R, rome={"Roma": "Nero 5"})

    game.play(R, "event 63", "sail Nero to Carales, drop 1, sail to Tarraco")

    assert (game.at(R, "Carales"), game.at(R, "Tarraco")) == ("1", "Nero 4")


def test_14_1_the_truce_bars_fighting_but_not_neutral_tribes_and_calms_the_sea():
    stacks = {"Capua": "Mago 3", "Arverni": "Gisgo 3", "Gades": "Hasdrubal 3", "Cosa": "1"}
    game = position(TWO, 33, carthage=stacks, rome={"Tolosa": "1"}, effects=(64,))
    for order in ("move Mago to Roma", "move Gisgo to Tolosa", "move Mago, besiege", "control Cosa"):
        assert game.refusal(C, f"play {TWO}", order).startswith("14.1")

    game.play(C, "event 33", "move Gisgo, besiege", "sail Hasdrubal to Nicaea, done", "done", dice=[4])

    assert (game.at(C, "Nicaea"), game.state.truce) == ("Hasdrubal 3", True)


def test_14_1_an_ordinary_event_ends_the_truce():
    assert not played(1, effects=(64,)).state.truce


def test_card_68_stand_in_costs_rome_two_reinforcements():
    game = position(step="new_turn", spare=False, effects=(68,), rome={"Capua": "Nero 5"})

    game.play(C, "reinforce 2 at Carthago")

    assert (game.state.steps[-1].names, game.state.effects) == (("Italia",) * 3, ())
