from benchmarks.fall_of_rome import TARGET, tally
from pbem.engine.dice import ListedDice
from pbem.games.fall_of_rome import components as box
from tests.games.fall_of_rome.positions import GREEN, TITLE, position
from tests.sizes import THOROUGH


def advice(game, seat="p1"):
    session = game.session
    lines = TITLE.bot()(session.book, game.view(seat), session.stored[seat], ListedDice(), "plans")
    assert not game.check(seat, *lines).errors
    return " | ".join(lines)


def test_the_bot_carries_a_full_set_to_the_tribe_and_forges_the_alliance():
    assert "forge alliance with Huns" in advice(position(hand=GREEN, cubes={"Patrae": "green"}))


def test_the_bot_goes_to_fight_where_a_sack_threatens():
    game = position(legions={"Roma": 3}, cubes={"Narona": "white white white"}, layers=[["white Narona"]])

    assert "march to Narona with 3 legions | battle" in advice(game)


def test_the_bot_hands_over_the_card_that_completes_a_partners_set():
    game = position(
        hand=["green Roma"], others=[(box.MAGISTER, "Roma", GREEN[:3])], cubes={"Patrae": "green"}
    )

    assert "give green Roma to p2" in advice(game)


def test_the_bot_aims_an_event_at_the_worst_city():
    game = position(hand=[box.MORTUI], cubes={"Tyras": "white white white", "Narbo": "black"})

    assert "Mortui Non Mordent on 2 Visigoths in Tyras" in advice(game)


def test_the_bots_games_keep_within_the_target_of_waits():
    total = tally(2 if THOROUGH else 1, {"players": "4"})

    assert total["waits"] / total["turns"] <= TARGET


def test_the_bot_finishes_an_event_that_an_absent_player_began():
    game = position(hand=[box.DO_UT_DES, "blue Roma"], others=[(box.MAGISTER, "Roma", ["white Tyras"])])
    game.play("p1", "play Do Ut Des")

    assert advice(game).endswith("target card blue Roma | target card white Tyras | finish")
