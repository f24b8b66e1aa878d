import pytest

from pbem.games.dossier import Dossier
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.components import CONSUL, MAGISTER, MERCATOR, VESTALIS
from pbem.games.fall_of_rome.state import Pile
from pbem.reports.bundle import Report
from tests.games.fall_of_rome.positions import CALM, DRAW, SEVEN, TITLE, position, with_deck

HUNS = "green green green"
FORTS = ("Roma", "Narbo", "Tyras", "Sinope")
SIX = ["white Tyras", "blue Sinope", "black Tingi", "green Patrae", *CALM]


def held_by_p2(event, city="Genua", cards=(), **setting):
    return position(others=[(MAGISTER, city, [event, *cards])], **setting)


def test_event_cards_example_corrupt_mortui_before_the_first_invasion():
    game = position(hand=[box.MORTUI], cubes={"Burdigala": "black black", "Lugdunum": "black black black"})
    line = "play corrupt Mortui on 2 Vandals in Burdigala, 2 Vandals in Lugdunum before invasions"

    game.play("p1", line, "done", dice=[*DRAW, *CALM])

    assert (game.cubes("Burdigala"), game.cubes("Lugdunum"), game.state.decline) == ([], ["black"], 1)
    kinds = [event.kind for event in game.session.events]
    assert kinds[1:5] == ["draw", "event", "decline", "invasion"] and game.state.discards == (box.MORTUI,)


def test_event_cards_a_corrupt_option_that_would_lose_is_refused():
    assert "would lose the game" in str(
        position(hand=[box.CARPE], decline=7).refusal("p1", "play corrupt Carpe")
    )


def test_event_cards_can_win_the_game():
    game = position(hand=[box.MORTUI])

    game.play("p1", "play Mortui on 1 Frank in Eburacum")

    assert game.state.result.by == "peace"


def test_event_cards_targets_may_follow_in_a_later_file():
    game = position(hand=[box.MORTUI], cubes={"Patrae": HUNS})
    game.play("p1", "play corrupt Mortui")
    assert "lacks a target" in str(game.refusal("p1", "finish"))
    assert "no target of that kind" in str(game.refusal("p1", "target a fort in Roma"))

    game.play("p1", "target 1 Hun in Patrae", "target 1 Hun in Patrae")

    assert (game.cubes("Patrae"), game.waiting) == (["green"], {"p1": "actions"})


def test_event_cards_one_drawn_with_a_revolt_waits_until_it_is_over():
    game = position(layers=[["blue Sinope"]])
    game.play("p1", "always ask me after the draw", "done", dice=[box.MORTUI, "revolt", "blue Sinope"])

    assert (game.waiting, game.cubes("Sinope")) == ({"p1": "window"}, ["blue"] * 3)


@pytest.mark.parametrize(("option", "revolts", "cards"), [("", 0, 0), ("", 2, 1), ("corrupt", 4, 0)])
def test_abundans_cautela_spares_two_invasions_or_all(option, revolts, cards):
    game = position(hand=[box.ABUNDANS], revolts=revolts)

    game.play("p1", f"play {option} Abundans", "done", dice=[*DRAW, *CALM[:cards]])

    assert (game.waiting, game.state.invasions_left) == ({"p2": "actions"}, game.state.invasion_rate)


def test_abundans_cautela_comes_too_late_after_the_first_invasion():
    game = held_by_p2(box.ABUNDANS, cards=[box.FESTINA])
    game.play("p2", "always ask me between invasions")
    game.play("p1", "done", dice=[*DRAW, CALM[0]])

    assert game.waiting == {"p2": "window"} and "play Abundans Cautela Non Nocet" not in game.legal("p2")


@pytest.mark.parametrize(("option", "again"), [("", False), ("corrupt", True)])
def test_alea_iacta_est_chooses_the_faces_of_one_battle_or_of_all(option, again):
    game = position(hand=[box.ALEA], cubes={"Roma": f"{HUNS} blue"}, legions={"Roma": 2})
    game.play("p1", f"play {option} Alea")
    assert "1 to 2" in str(game.refusal("p1", "battle showing 2, 2, 2"))
    assert "from 1 to 6" in str(game.refusal("p1", "battle showing 7"))

    game.play("p1", "battle showing 6, 5", "remove Huns")

    assert (game.cubes("Roma"), game.legions("Roma")) == (["blue", "green"], 2)
    assert ("battle showing 5" in game.legal("p1")) == again


@pytest.mark.parametrize(("option", "extra"), [("", 2), ("corrupt", 4)])
def test_audentes_fortuna_draws_more_for_the_current_player_after_the_draw(option, extra):
    game, cards = held_by_p2(box.AUDENTES), SEVEN[:extra]
    game.play("p2", f"play {option} Audentes")
    game.play("p1", "done", dice=DRAW)

    game.play("p1", "agree", dice=[*cards, *CALM])

    assert game.hand() == sorted(DRAW + cards)


def test_audentes_fortuna_revolts_among_its_cards_come_before_the_hand_limit():
    game = position(hand=[*SEVEN[:6], box.AUDENTES], layers=[["blue Sinope"]])
    assert "cannot be played now" in str(game.refusal("p1", "play Audentes"))

    game.play("p1", "done", "play Audentes", dice=[*DRAW, "revolt", "white Tyras", "blue Sinope"])

    assert (game.waiting, len(game.hand()), game.state.revolts) == ({"p1": "discard"}, 9, 1)


def test_audentes_fortuna_at_the_hand_limit_both_its_revolts_come_before_the_discard():
    game = position(hand=[*SEVEN[:6], box.AUDENTES], layers=[["blue Sinope"], ["black Tingi"]])
    game.play("p1", "done", dice=DRAW)
    first, second, *rest = game.state.piles
    game.state.piles = (Pile(1, True), Pile(1, True), Pile(first.size + second.size - 2, False), *rest)

    game.play("p1", "play Audentes", dice=["revolt", "revolt", "black Tingi", "blue Sinope"])

    assert (game.waiting, game.state.revolts) == ({"p1": "discard"}, 2)


def test_audentes_fortuna_refused_is_not_offered_again_at_once():
    game = held_by_p2(box.AUDENTES)
    game.play("p2", "always ask me after the draw")
    game.play("p1", "always refuse", "done", dice=DRAW)

    game.play("p2", "play Audentes")

    assert "just been refused" in str(game.refusal("p2", "play Audentes"))


def test_audentes_fortuna_needs_the_cards_to_be_there():
    game = with_deck(position(hand=[box.AUDENTES]), *DRAW, *SEVEN[:3])
    game.play("p1", "always ask me after the draw", "done", dice=DRAW)

    assert "too few cards" in str(game.refusal("p1", "play corrupt Audentes"))


@pytest.mark.parametrize(("option", "actions"), [("", 6), ("corrupt", 8)])
def test_carpe_diem_adds_actions(option, actions):
    game = position(hand=[box.CARPE])

    game.play("p1", f"play {option} Carpe Diem")

    assert game.state.turn.actions == actions


def test_carpe_diem_in_the_last_window_reopens_the_actions_but_not_after_the_draw():
    game, late = held_by_p2(box.CARPE), held_by_p2(box.CARPE)
    game.play("p2", "always play Carpe Diem before the draw")
    late.play("p2", "always play Carpe Diem after the draw")

    game.play("p1", "done")
    late.play("p1", "done", dice=[*DRAW, *CALM])

    assert (game.waiting, game.state.turn.actions) == ({"p1": "actions"}, 2)
    assert late.hand("p2") == [box.CARPE]


def test_do_ut_des_swaps_city_cards_in_one_city_or_corruptly_anywhere():
    def scene(city):
        others = [(MAGISTER, city, ["white Tyras", box.VAE]), (MERCATOR, "Roma", ["blue Sinope"])]
        return position(city="Tingi", hand=[box.DO_UT_DES, "green Patrae"], others=others)

    near, far = scene("Roma"), scene("Genua")
    assert "no target now" in str(far.refusal("p1", "play Do Ut Des on Tyras, Sinope"))
    assert "in one city" in str(near.refusal("p1", "play Do Ut Des on Tyras, green Patrae"))
    assert "not a city card" in str(near.refusal("p1", "play Do Ut Des on Tyras, Vae Victis"))

    assert "anybody's hand" in str(near.refusal("p1", "play Do Ut Des on white Narbo, Tyras"))

    near.play("p1", "play Do Ut Des on Tyras for Sinope")
    near.play("p2", "agree")
    near.play("p3", "agree")
    far.play("p1", "play corrupt Do Ut Des on Tyras for Patrae")
    far.play("p2", "agree")

    assert (near.hand("p2"), near.hand("p3")) == ([box.VAE, "blue Sinope"], ["white Tyras"])
    assert (far.hand(), far.hand("p2"), far.state.decline) == (["white Tyras"], [box.VAE, "green Patrae"], 1)


@pytest.mark.parametrize("spare", [[], ["blue Sinope"]])
def test_do_ut_des_refused_leaves_only_the_other_swaps(spare):
    game = position(
        hand=[box.DO_UT_DES, "green Patrae"], others=[(MAGISTER, "Roma", ["white Tyras", *spare])]
    )
    game.play("p1", "play Do Ut Des on Patrae for Tyras")

    game.play("p2", "refuse")

    assert game.check("p1", "play Do Ut Des on Tyras for Patrae").errors
    assert ("play Do Ut Des" in game.legal("p1")) == bool(spare)


def test_festina_lente_moves_one_pawn_if_its_owner_agrees():
    game = position(hand=[box.FESTINA], legions={"Genua": 4})
    assert "at most 1" in str(game.refusal("p1", "play Festina on Magister to Tyras, Consul to Tyras"))
    assert "in Genua already" in str(game.refusal("p1", "play Festina on p2 to Genua"))

    game.play("p1", "play Festina Lente on Magister to Tyras with legions")
    game.play("p2", "agree")

    assert (game.cities, game.state.legions) == (["Roma", "Tyras"], {"Genua": 1, "Tyras": 3})


def test_festina_lente_refused_costs_neither_the_card_nor_decline():
    game = position(hand=[box.FESTINA])
    game.play("p1", "play corrupt Festina on Magister to Tyras")

    game.play("p2", "refuse")

    assert (game.hand(), game.state.decline, game.cities) == ([box.FESTINA], 0, ["Roma", "Genua"])
    assert "just been refused" in str(game.refusal("p1", "play corrupt Festina on Magister to Tyras"))


def test_festina_lente_refused_can_still_be_played_on_other_targets():
    game = position(hand=[box.FESTINA])
    game.play("p1", "always ask me before invasions", "done", dice=DRAW)
    game.play("p1", "play Festina on Magister to Tyras")
    game.play("p2", "refuse")

    game.play("p1", "play Festina on Consul to Tyras", dice=CALM)

    assert game.cities == ["Tyras", "Genua"]


def test_festina_lente_refused_can_be_proposed_again_once_a_card_is_turned():
    game = position(hand=[box.FESTINA])
    proposal = "play Festina on Magister to Tyras before invasions"
    game.play("p1", "always ask me between invasions", proposal, "done", dice=DRAW)
    game.play("p2", "refuse", dice=CALM[:1])

    game.play("p1", "play Festina on Magister to Tyras")

    assert game.waiting == {"p2": "consent"}


def test_festina_lente_refused_is_not_begun_again_by_a_standing_order():
    game = held_by_p2(box.FESTINA)
    game.play("p2", "always play Festina before the draw")
    game.play("p1", "done")
    game.play("p2", "target Consul to Tyras")

    game.play("p1", "refuse", dice=[*DRAW, *CALM])

    assert (game.waiting, game.hand("p2")) == ({"p2": "actions"}, [box.FESTINA])


def test_festina_lente_corrupt_gathers_pawns_in_one_city():
    game = position(city="Genua", hand=[box.FESTINA], legions={"Genua": 5})
    play = "play corrupt Festina on Consul to Tyras with 3 legions, "
    assert "one city" in str(game.refusal("p1", play + "Magister to Narbo"))
    assert "at most 2" in str(game.refusal("p1", play + "Magister with 3 legions"))
    assert "cannot be moved" in str(game.refusal("p1", play + "Consul"))

    game.play("p1", play + "Magister with legions")
    game.play("p2", "agree")

    assert (game.cities, game.state.legions) == (["Tyras", "Tyras"], {"Tyras": 5})


def test_hic_manebimus_puts_two_legions_in_three_forts_or_three_in_all():
    game, corrupt = (position(hand=[box.HIC], forts=FORTS, legions={"Tingi": 6}) for _ in range(2))
    everywhere = ", ".join(f"legions in {city}" for city in FORTS)
    assert "at most 3" in str(game.refusal("p1", f"play Hic on {everywhere}"))
    assert "1 to 2" in str(game.refusal("p1", "play Hic on 3 legions in Roma"))
    assert "no fort" in str(game.refusal("p1", "play Hic on Genua"))
    assert "named twice" in str(game.refusal("p1", "play Hic on Roma, Roma"))

    game.play("p1", "play Hic Manebimus on Roma, Narbo, 1 legion in Tyras")
    corrupt.play("p1", f"play corrupt Hic on {everywhere}")

    assert [game.legions(city) for city in FORTS] == [2, 2, 1, 0]
    assert [corrupt.legions(city) for city in FORTS] == [3, 3, 3, 1]


def test_homo_faber_gives_the_current_player_the_card_of_their_city_or_any():
    discards = ["blue Roma", "white Tyras", box.VAE]
    game, corrupt = (
        held_by_p2(box.HOMO, hand=SEVEN, discards=discards),
        position(hand=[box.HOMO], discards=discards),
    )
    assert "must be a card of Roma" in str(corrupt.refusal("p1", "play Homo Faber on Tyras"))
    assert "not a city card" in str(corrupt.refusal("p1", "play corrupt Homo Faber on Vae Victis"))

    game.play("p2", "play Homo Faber on Roma")
    game.play("p1", "wait", "agree")
    corrupt.play("p1", "play corrupt Homo Faber on Tyras")

    assert "blue Roma" in game.hand() and game.waiting == {"p1": "discard"}
    assert corrupt.hand() == ["white Tyras"]


def foreseen(option=""):
    game = position(hand=[box.MELIUS], layers=[SIX[:2], [*SIX[2:], "white Narbo"], ["black Corduba"]])
    game.play("p1", f"play {option} Melius Cavere", dice=SIX)
    return game


def test_melius_cavere_sets_the_order_of_the_next_six():
    game = foreseen()
    assert "only those that you saw" in str(game.refusal("p1", "arrange white Narbo"))
    assert "standard option none" in str(game.refusal("p1", "arrange Tingi without Tyras"))

    game.play("p1", "arrange Londinium, Tingi", "done", dice=DRAW)
    game.play("p2", "done", dice=SEVEN[:2])

    assert [args["card"] for args in game.news("invasion")] == [CALM[1], "black Tingi", *SIX[:2]]


def test_melius_cavere_corrupt_takes_one_out_of_the_game():
    game = foreseen("corrupt")
    assert "takes one card out" in str(game.refusal("p1", "arrange Tingi"))

    game.play("p1", "arrange without Tyras", "done", dice=DRAW)

    assert [args["card"] for args in game.news("invasion")] == SIX[1:3]
    assert game.state.banished == "white Tyras"


def test_melius_cavere_shows_the_cards_to_its_player_alone():
    def seen_by(seat, line):
        game = foreseen()
        game.play("p1", line)
        report = Report(Dossier.of(TITLE, game.session, seat))
        return game.view(seat), game.news(seat=seat), report.text()

    for seat in ("p1", "p2", None):
        assert (seen_by(seat, "arrange Tingi") == seen_by(seat, "arrange Patrae")) == (seat != "p1")


def test_melius_cavere_a_revolt_buries_the_arranged_cards_and_takes_the_last_if_no_other_is_left():
    game = position(hand=[box.MELIUS], layers=[SIX[:3]])
    game.play("p1", "play Melius", dice=SIX[:3])

    game.play("p1", "arrange Tingi, Tyras", "done", dice=["revolt", DRAW[0], *CALM])

    assert game.news("revolt")[0]["card"] == "blue Sinope"
    assert game.state.layers[1].arranged == ("black Tingi", "white Tyras")


def test_melius_cavere_with_an_empty_deck_looks_at_the_shuffled_discards():
    game = position(hand=[box.MELIUS], layers=[])

    game.play("p1", "play Melius", dice=SIX)

    assert game.news("foresee", "p1")[0]["cards"] == SIX


def test_mors_tua_replaces_one_barbarian_or_three_in_one_city():
    cubes = {"Patrae": "green green white", "Tyras": "white"}
    game, corrupt = (
        position(hand=[box.MORS], cubes=cubes),
        position(hand=[box.MORS], cubes=cubes, legions={"Roma": 14}),
    )
    assert "at most 1" in str(game.refusal("p1", "play Mors Tua on 2 Huns in Patrae"))
    assert "one city" in str(game.refusal("p1", "play corrupt Mors on 1 Hun in Patrae, 1 Visigoth in Tyras"))

    game.play("p1", "play Mors Tua on a Visigoth in Patrae")
    corrupt.play("p1", "play corrupt Mors Tua on 2 Huns in Patrae, 1 Visigoth in Patrae")

    assert (game.cubes("Patrae"), game.legions("Patrae")) == (["green", "green"], 1)
    assert (corrupt.cubes("Patrae"), corrupt.legions("Patrae")) == ([], 2)


def test_mortui_non_mordent_removes_two_of_one_tribe():
    game = position(hand=[box.MORTUI], cubes={"Patrae": f"{HUNS} white", "Tyras": "green"})
    assert "at most 2" in str(game.refusal("p1", "play Mortui on 3 Huns in Patrae"))
    assert "one tribe" in str(game.refusal("p1", "play Mortui on 1 Hun in Patrae, 1 Visigoth in Patrae"))
    assert "has only 1" in str(game.refusal("p1", "play Mortui on 2 Huns in Tyras"))

    game.play("p1", "play Mortui on 1 Hun in Patrae, 1 Hun in Tyras")

    assert (len(game.cubes("Patrae")), game.cubes("Tyras")) == (3, [])


def test_si_vis_pacem_builds_a_fort_and_corruptly_sends_a_pawn_there():
    game = position(hand=[box.SI_VIS], forts=[*FORTS, "Tingi", "Genua"])
    corrupt = position(hand=[box.SI_VIS], legions={"Roma": 2})
    assert "one city" in str(corrupt.refusal("p1", "play corrupt Si Vis on Patrae, Consul to Tyras"))

    game.play("p1", "play Si Vis Pacem on a fort in Patrae from Tingi")
    corrupt.play("p1", "play corrupt Si Vis on Patrae, Consul with legions")

    assert set(game.state.forts) == {*FORTS, "Genua", "Patrae"}
    assert (corrupt.state.forts, corrupt.cities[0], corrupt.legions("Patrae")) == (("Patrae",), "Patrae", 2)


def after_a_battle():
    game = position(hand=[box.VAE], cubes={"Roma": HUNS, "Patrae": "green white white"}, legions={"Roma": 2})
    assert "cannot be played now" in str(game.refusal("p1", "play Vae Victis on 1 Hun in Patrae"))
    game.play("p1", "battle", dice=[2, 3])
    return game


def test_vae_victis_removes_as_many_again_from_one_other_city():
    game = after_a_battle()
    assert "another city" in str(game.refusal("p1", "play Vae on 1 Hun in Roma"))
    assert "at most 2" in str(game.refusal("p1", "play Vae on 1 Hun in Patrae, 2 Visigoths in Patrae"))
    assert "one city" in str(game.refusal("p1", "play Vae on 1 Hun in Patrae, 1 Frank in Eburacum"))

    game.play("p1", "play Vae Victis on 1 Hun in Patrae, 1 Visigoth in Patrae")

    assert game.cubes("Patrae") == ["white"]


def test_vae_victis_corrupt_spreads_them_and_must_come_before_the_next_action():
    game, late = after_a_battle(), after_a_battle()

    game.play("p1", "play corrupt Vae on 1 Hun in Patrae, 1 Hun in Roma")
    late.play("p1", "march to Genua")

    assert (game.cubes("Roma"), game.cubes("Patrae")) == ([], ["white", "white"])
    assert "cannot be played now" in str(late.refusal("p1", "play Vae on 1 Hun in Patrae"))


@pytest.mark.parametrize(("option", "legions"), [("", 1), ("corrupt", 3)])
def test_veni_vidi_vici_moves_the_current_pawn_to_a_free_battle(option, legions):
    game = position(hand=[box.VENI], legions={"Roma": 3}, cubes={"Patrae": HUNS})
    assert "cannot be moved" in str(game.refusal("p1", "play Veni on Magister to Patrae"))

    game.play("p1", f"play {option} Veni Vidi Vici to Patrae with legions", "battle", dice=[1, 4, 2])

    assert (game.cubes("Patrae"), game.legions("Patrae"), game.state.turn.actions) == (["green"], legions, 4)


def test_veni_vidi_vici_its_battle_can_follow_the_last_action_but_no_later_move():
    game = held_by_p2(box.VENI, legions={"Roma": 1}, cubes={"Roma": HUNS})
    moved = position(hand=[box.VENI, box.FESTINA], legions={"Roma": 1}, cubes={"Patrae": HUNS})
    game.play("p2", "always play Veni to Roma before the draw")
    game.play("p1", "always agree", "done")
    assert game.legal("p1")[:2] == ["battle with 1 die", "done"]

    moved.play(
        "p1", "play Veni to Tyras with legions", "play Festina to Patrae with legions", "battle", dice=[2]
    )

    assert moved.state.turn.actions == 3


def test_solo_challenge_one_player_needs_nobodys_agreement():
    others = [(MAGISTER, "Genua", ()), (VESTALIS, "Lutetia", ())]
    game = position(CONSUL, hand=[box.FESTINA, "green Roma"], treasury=[], others=others)

    game.play("p1", "play Festina on Magister to Tyras", "buy using Roma", dice=[box.CARPE])

    assert (game.cities, game.hand()) == (["Roma", "Tyras", "Lutetia"], [box.CARPE])


def test_event_cards_a_target_below_finish_is_not_for_the_finished_event():
    game = position(hand=[box.MORTUI], cubes={"Patrae": HUNS})
    game.play("p1", "play Mortui")

    game.play("p1", "target 1 Hun in Patrae", "finish", "target 1 legion in Roma")

    assert game.cubes("Patrae") == ["green"] * (len(HUNS.split()) - 1)
