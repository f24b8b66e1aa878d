"""A player's own lines beside a named plan's, and the words that narrow a standing order."""

import pytest

from pbem.engine.errors import BadOrder
from tests.games.hannibal.scenes import ONE, THREE, TITLE, C, R, position, said, tutorial, warned

PLAY = f"play {THREE}"


def upon_fabius(*orders, army="Fabius 3", their=(), dice=()):
    """Hannibal comes upon Fabius with his third MP."""
    game = position(
        THREE, their=their, carthage={"Boii": "Hannibal 10"}, rome={"Falerii": army}, discards=(7, 8)
    )
    for lines in orders:
        game.orders(R, *lines)
    game.play(C, PLAY, "move Hannibal to Mutina, Ariminum, Falerii", dice=dice)
    return game


def test_the_careful_plan_alone_avoids_and_spends_bad_weather_on_an_attack():
    assert upon_fabius(["plan careful"], dice=[1]).news("avoiding")
    assert upon_fabius(["plan careful"], their=[41]).at(C, "Ariminum") == "Hannibal 10"


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("own", ["ask play cards", "ask avoid"])
def test_an_own_order_to_ask_comes_before_the_plans_conditional_line(own, together):
    files = [["plan careful", own]] if together else [["plan careful"], [own]]

    game = upon_fabius(*files, their=[41])

    assert game.waiting == {R: "react"}
    assert not game.news("counter") and not game.news("avoiding")


def test_and_so_does_never_avoid():
    game = upon_fabius(["plan careful"], ["never avoid", "ask play cards"])

    assert (game.waiting, game.news("avoiding")) == ({R: "counter"}, [])


def test_check_says_which_of_the_plans_lines_it_comes_before():
    game = position(THREE).orders(R, "plan careful")

    assert "It comes before: Always: try to avoid battle" in said(game.check(R, "never avoid"))


def test_check_warns_of_a_line_that_beats_a_safety_order_and_shows_how_to_keep_it():
    game = position(THREE).orders(R, "always avoid when behind by 2")

    review = game.check(R, "for Fabius never avoid")

    assert "safety order 'always avoid when behind by 2'" in warned(review)
    assert "for Fabius always avoid when behind by 2" in str(review.warnings[0].error.hint)


def test_check_warns_of_a_line_that_another_always_comes_before():
    game = position(THREE).orders(R, "always intercept when ahead")

    assert "never followed" in warned(game.check(R, "never intercept when ahead by 3"))


@pytest.mark.parametrize("plan", ["careful", "bold"])
def test_a_plan_keeps_bad_weather_while_longus_walks_across_sicilia(plan):
    game = position(THREE, active=R, their=[41], rome={"Messana": "Longus 8"}, carthage={"Gades": "Mago 2"})

    game.orders(C, f"plan {plan}").play(R, PLAY, "move Longus to Syracusae, Enna, Lilybaeum, done")

    assert (game.at(R, "Lilybaeum"), 41 in game.state.hands[C]) == ("Longus 8", True)


@pytest.mark.parametrize("line", ["play Bad Weather when attacked", "always play 41 if attacked"])
@pytest.mark.parametrize(("held", "end"), [("Falerii", "Ariminum"), ("Capua", "Falerii")])
def test_bad_weather_can_be_kept_for_an_attack(line, held, end):
    game = position(THREE, their=[41], carthage={"Boii": "Hannibal 10"}, rome={held: "3"}).orders(R, line)

    game.play(C, PLAY, "move Hannibal to Mutina, Ariminum, Falerii, done")

    assert (game.at(C, end), game.waiting) == ("Hannibal 10", {R: "card"})


def test_an_overrun_is_an_attack_too():
    game = position(THREE, their=[41], carthage={"Boii": "Hannibal 10"}, rome={"Falerii": "1"})

    game.orders(R, "play 41 when attacked").play(C, PLAY, "move Hannibal to Mutina, Ariminum, Falerii, done")

    assert (game.at(R, "Falerii"), game.at(C, "Ariminum")) == ("1", "Hannibal 10")


def campaigning():
    carthage = {"Gergovia": "Hannibal 8", "Gades": "Mago 3"}
    game = position(37, THREE, their=[7, ONE], carthage=carthage, asked=True)
    marches = "move Hannibal to Allobroges, Taurini, Boii, done", "move Mago to Salaria, done"
    game.play(C, "event 37", *marches)
    return game.orders(C, "always lose infantry")


def test_no_counters_for_this_move_answers_the_question_and_all_others_about_that_march():
    game = campaigning()
    assert "no counters for this move" in TITLE.narrator().offers(game.view(R))[-1].orders

    game.play(R, "no counters for this move", dice=[1])

    assert (game.waiting, game.state.mover.general) == ({R: "counter"}, "Mago")
    assert not game.session.stored[R].standing


def test_no_counters_this_turn_reaches_the_next_march_too():
    game = campaigning()

    game.play(R, "no counters this turn", dice=[1])

    assert (game.waiting, game.at(C, "Salaria")) == ({R: "card"}, "Mago 3")


def test_no_counters_must_say_for_how_long():
    with pytest.raises(BadOrder) as error:
        campaigning().play(R, "no counters")

    assert "no counters for this move" in str(error.value.hint)


def test_an_order_for_this_turn_comes_first_and_ends_with_the_turn():
    game = position(THREE, carthage={"Emporiae": "Mago 4"}, rome={"Nemausus": "Nero 6"}, spare=False)
    game.orders(R, "always intercept", "this turn never intercept")
    stored = game.session.stored[R]
    assert any(order.span for order in stored.standing)

    game.play(C, PLAY, "move Mago to Narbo, Emporiae, done", "always remove cheapest")

    assert (game.news("intercepting"), game.state.turn) == ([], 2)
    assert not any(order.span for order in stored.standing)


@pytest.mark.parametrize(
    ("line", "tries"),
    [
        ("for all but Nero always intercept", False),
        ("for all but Fabius always intercept", True),
        ("at all but Narbo always intercept", False),
        ("always intercept in all but Etruria", True),
        ("always intercept when not Tolosa is empty", False),
        ("always intercept when Nemausus is not empty", True),
    ],
)
def test_all_but_and_not_narrow_an_order(line, tries):
    game = position(THREE, carthage={"Emporiae": "Mago 4"}, rome={"Nemausus": "Nero 6"})

    game.orders(R, "never intercept", line).play(C, PLAY, "move Mago to Narbo, done", dice=[6] * tries)

    assert (len(game.news("intercepting")), game.waiting) == (tries, {R: "card"})


@pytest.mark.parametrize("line", ["always retreat all but Massilia", "always retreat Roma or else Helvii"])
def test_all_but_and_or_else_in_a_list_of_places(line):
    game = position(THREE, carthage={"Narbo": "Mago 6"}, rome={"Nemausus": "Nero 3"})

    game.orders(R, "always avoid", line).play(C, PLAY, "move Mago to Nemausus, done", dice=[1])

    assert game.at(R, "Helvii") == "Nero 3"


@pytest.mark.parametrize(("kept", "end"), [("Bad Weather", "Salaria"), ("Hostile Tribes", "Corduba")])
def test_all_but_keeps_one_counter_card_back(kept, end):
    game = position(THREE, their=[41], carthage={"Gades": "Mago 3"}).orders(R, f"always play all but {kept}")

    game.play(C, PLAY, "move Mago to Salaria, done")

    assert game.at(C, end) == "Mago 3"


@pytest.mark.parametrize(
    "line",
    [
        "no counters this turn",
        "this turn play Bad Weather when attacked",
        "always play cards all but Hostile Tribes when not needless",
        "always remove Cosa, all but Pisae, Falerii",
        "for all but Fabius never avoid when Latium is not empty",
        "always intercept when not I lose at Capua and enemy attacks Etruria",
    ],
)
def test_each_is_spelled_as_a_line_that_means_the_same(line):
    game = position(THREE)

    (spelled,) = game.canonical(R, line)

    given, again = (game.check(R, each).filing.statements[0][1] for each in (line, spelled))
    assert (again.key, again.choice) == (given.key, given.choice)


def test_a_plan_does_spend_bad_weather_to_slow_a_tutorials_race():
    game = tutorial(4).orders(R, "plan careful", "never intercept")

    game.play(C, "play 68", "move Hasdrubal to Ariminum, Falerii, Tarquinii, done")

    assert game.at(C, "Falerii") == "Hasdrubal 6"
