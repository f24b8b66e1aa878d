import pytest

from pbem.games.fall_of_rome.components import CARDS, MAGISTER
from pbem.games.fall_of_rome.state import Pile
from tests.games.fall_of_rome.positions import CALM, DRAW, GREEN, SEVEN, invaded, position, with_deck

WHITE3, BLUE3 = "white white white", "blue blue blue"


def revolt(card, **setting):
    """The turn's two invasions then fall in Britain."""
    game = position(**setting, layers=[[card]])
    game.play("p1", "done", dice=["revolt", DRAW[0], card, *CALM])
    return game


def test_drawing_fewer_than_two_cards_left_loses():
    game = with_deck(position(), DRAW[0])
    assert "That LOSES the game." in game.effects("p1", "done")

    game.play("p1", "done")

    assert (game.state.result.winners, game.state.result.by, game.waiting) == ([], "cards", {})


def test_hand_limit_the_player_discards_to_seven_before_the_invasions():
    game = position(hand=SEVEN)
    game.play("p1", "done", dice=DRAW)
    assert game.waiting == {"p1": "discard"}
    assert "not in your hand" in str(game.refusal("p1", "discard Tyras"))

    game.play("p1", "discard Tingi, Genua", dice=CALM)

    assert (len(game.hand()), game.state.discards) == (7, ("black Tingi", "white Genua"))


def test_revolts_increase_then_three_cubes_from_the_bottom_card_then_intensify():
    game = position(layers=[["white Tyras"], ["black Corduba", "blue Sinope"]], revolts=1)

    game.play("p1", "done", dice=[DRAW[0], "revolt", "black Corduba", *CALM, "black Corduba"])

    assert (game.state.invasion_rate, game.state.recruitment_rate, game.hand()) == (3, 2, DRAW[:1])
    assert [args["city"] for args in game.news("sack")] == ["Corduba"]
    assert [len(layer.cards) for layer in game.state.layers] == [44, 1, 1]


def test_revolts_two_at_once_leave_only_the_second_card_on_top_with_a_window_between():
    game = position(
        others=[(MAGISTER, "Genua", ["Mortui Non Mordent"])],
        layers=[["black Corduba", "blue Sinope"]],
        cubes={"Tyras": "white"},
    )
    game.state.piles = (Pile(1, True), Pile(1, True), *[Pile(12, True)] * 3, Pile(20, False))
    game.play("p2", "always ask me between revolts")
    game.play("p1", "done", dice=["revolt", "revolt", "black Corduba"])
    assert (game.waiting, game.state.revolts) == ({"p2": "window"}, 1)

    game.play("p2", "play Mortui on 2 Vandals in Corduba", dice=["blue Sinope", "blue Sinope", *CALM])

    assert (game.cubes("Corduba"), game.news("sack")[0]["city"]) == (["black"], "Sinope")


@pytest.mark.parametrize(
    ("legions", "forts", "cubes", "left"), [(2, ["Narbo"], 1, 0), (4, ["Narbo"], 0, 1), (3, [], 2, 0)]
)
def test_revolts_cubes_meet_the_defence_one_at_a_time(legions, forts, cubes, left):
    game = revolt("white Narbo", legions={"Narbo": legions}, forts=forts)

    assert (len(game.cubes("Narbo")), game.legions("Narbo")) == (cubes, left)


def test_revolts_sack_a_city_only_once():
    game = revolt("blue Sinope", cubes={"Sinope": "blue blue"})

    assert (game.state.decline, game.cubes("Sinope"), game.cubes("Chersonesus")) == (
        1,
        ["blue"] * 3,
        ["blue"],
    )


@pytest.mark.parametrize(
    ("card", "cubes", "city", "count"),
    [
        ("black Lugdunum", {"Lugdunum": "black"}, "Lugdunum", 2),
        ("black Tingi", {"Corduba": "black"}, "Tingi", 1),
        ("white Patrae", {"Tyras": "white"}, "Constantinopolis", 1),
        ("white Patrae", {"Philippopolis": "white", "Athenae": "black"}, "Tyras", 1),
        ("black Roma", {"Mogontiacum": "black", "Tingi": "black"}, "Cesarea", 1),
    ],
)
def test_invasions_examples_of_which_city_is_invaded(card, cubes, city, count):
    game = invaded(card, cubes=cubes)

    assert (game.news("invasion")[0]["city"], len(game.cubes(city))) == (city, count)


def test_invasions_example_eburacum_falls_back_to_the_city_by_the_supply():
    game = invaded("orange Eburacum", "blue Sinope", lone_frank=False)

    assert game.state.cubes == {"Gesoriacum": ("orange",), "Chersonesus": ("blue",)}
    assert game.state.barbarian_discards == ("blue Sinope", "orange Eburacum")


@pytest.mark.parametrize(("revolts", "rate"), [(1, 2), (2, 3), (4, 4), (6, 4)])
def test_invasions_as_many_cards_as_the_rate(revolts, rate):
    game = position(revolts=revolts)

    game.play("p1", "done", dice=[*DRAW, *[*CALM, "white Tyras", "blue Sinope"][:rate]])

    assert game.waiting == {"p2": "actions"}


def test_invasions_an_empty_deck_is_made_anew_from_the_discards():
    game = invaded("white Tyras", "white Tyras", layers=[["white Tyras"]])

    assert (game.cubes("Tyras"), len(game.state.layers[0].cards)) == (["white", "white"], 48)


@pytest.mark.parametrize(
    ("card", "setting", "left"),
    [
        (
            "black Carthago",
            {"city": "Carthago", "legions": {"Carthago": 2}, "cubes": {"Cesarea": "black"}},
            1,
        ),
        (
            "orange Roma",
            {"city": "Tyras", "legions": {"Roma": 3}, "forts": ["Roma"], "cubes": {"Genua": "orange"}},
            2,
        ),
        ("green Philippopolis", {"legions": {"Philippopolis": 2}}, 0),
    ],
)
def test_defending_examples_of_a_pawn_a_fort_and_an_ambush(card, setting, left):
    game, city = invaded(card, **setting), card.split()[1]

    assert (game.cubes(city), game.legions(city)) == ([], left)


def test_defending_comes_before_a_sack_and_needs_a_legion():
    held = invaded("white Tyras", cubes={"Tyras": WHITE3}, legions={"Tyras": 1})
    bare = invaded("white Tyras", city="Tyras", forts=["Tyras"])

    assert (held.state.decline, held.legions("Tyras"), bare.cubes("Tyras")) == (0, 0, ["white"])


def test_sacking_example_sinope_and_the_chain_to_chersonesus():
    cubes = {"Sinope": BLUE3, "Chersonesus": BLUE3}
    game = invaded(
        "blue Sinope", cubes=cubes, legions={"Constantinopolis": 2}, forts=["Sinope"], allies=("blue",)
    )

    assert (game.state.decline, game.state.legions, game.state.forts) == (2, {}, ())
    assert [len(game.cubes(city)) for city in ("Sinope", "Chersonesus", "Tyras", "Constantinopolis")] == [
        3,
        3,
        1,
        0,
    ]


def test_sacking_a_city_beside_two_sacked_ones_is_hit_by_each():
    game = invaded("white Tyras", cubes={"Tyras": WHITE3, "Philippopolis": WHITE3})

    assert (game.state.decline, game.cubes("Constantinopolis")) == (2, ["white", "white"])


@pytest.mark.parametrize(
    ("card", "setting", "by"),
    [
        ("blue Roma", {"cubes": {"Roma": BLUE3}}, "sack"),
        ("blue Sinope", {"cubes": {"Sinope": BLUE3}, "decline": 7}, "decline"),
        (
            "blue Sinope",
            {"cubes": dict.fromkeys(["Tingi", "Narbo", "Genua", "Tyras"], BLUE3) | {"Sinope": "blue blue"}},
            "cubes",
        ),
    ],
)
def test_end_of_the_game_each_way_to_lose_stops_it_at_once(card, setting, by):
    game = position(**setting)

    game.play("p1", "done", dice=[*DRAW, card])

    assert (game.state.result.winners, game.state.result.by, game.waiting) == ([], by, {})


def test_end_of_the_game_example_the_last_tribe_is_allied_or_cleared():
    def scene():
        cubes = {"Aquileia": "blue green", "Ravenna": "blue"}
        hand = [*GREEN, "blue Roma", "blue Sinope", "blue Aquileia"]
        game = position(
            city="Aquileia",
            hand=hand,
            cubes=cubes,
            legions={"Aquileia": 1},
            allies=("black", "orange", "white"),
        )
        game.play("p1", "forge Huns")
        assert game.state.result is None
        return game

    allied, cleared = scene(), scene()
    assert "That WINS the game." in allied.effects("p1", "forge Ostrogoths")
    allied.play("p1", "forge Ostrogoths")
    cleared.play("p1", "battle", "remove Ostrogoths", "march to Ravenna with legions", "battle", dice=[2, 2])

    assert allied.state.result == cleared.state.result
    assert (allied.state.result.winners, allied.state.result.by) == (["p1", "p2"], "peace")


def test_end_of_the_game_a_resignation_loses_it_for_all():
    game = position()

    game.play("p2", "resign")

    assert (game.state.result.winners, game.state.result.by, game.waiting) == ([], "resignation", {})


def test_caput_mundi_each_cube_due_in_roma_is_a_step_of_decline():
    invasion = invaded("blue Roma", cubes={"Aquileia": "blue"}, caput_mundi=True)
    sack = invaded("blue Aquileia", cubes={"Aquileia": BLUE3}, caput_mundi=True)

    assert [game.state.decline for game in (invasion, sack, revolt("blue Roma", caput_mundi=True))] == [
        1,
        2,
        3,
    ]


def test_decks_keep_no_order():
    state = invaded("white Tyras").state

    assert state.layers[0].cards == tuple(card for card in CARDS if card not in state.barbarian_discards)
    assert list(state.city_cards) == sorted(state.city_cards) and not state.layers[0].arranged
