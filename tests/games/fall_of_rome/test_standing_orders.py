"""`never`, the words that all games share, conditions, lapses and warnings."""

import pytest

from pbem.engine.errors import AmbiguousOrder, UnreadableOrder
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.components import MAGISTER, MERCATOR, VESTALIS
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS
from pbem.language.standing import NEVER
from pbem.orders.policy import LAPSED
from pbem.orders.statements import understand
from pbem.referee.judging import rulebook_as
from tests.games.fall_of_rome.positions import CALM, DRAW, GREEN, SEVEN, WHITE, position, rulebook

BOOK = rulebook()
HUNS = "green green green"
BLUE_AND_WHITE = ["blue Sinope", "white Tyras"]


def lapses(game, seat):
    return [(news["order"], news["why"]["message"]) for news in game.news(LAPSED, seat)]


def warnings(game, seat, *lines):
    review = game.check(seat, *lines)
    assert not review.errors
    return [str(fault.error) for fault in review.warnings]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("ask me after a revolt", "Ask you after a revolt, if you could play an event."),
        ("zawsze pytaj mnie po grabieży", "Ask you after a sack"),
        ("never ask me before invasions", "Do not ask you about events before invasions"),
        ("never discard white", "never discard these without asking you: white."),
        ("never put back blue Roma, green", "put back these without asking you: green, blue Roma."),
        ("never remove Huns, Vandals", "remove these without asking you: Huns, Vandals."),
        ("always discard all but white", "alliance. At the hand limit, never discard these without"),
        ("always remove the most dangerous all but Huns", "first. Never remove these"),
        ("never agree to give white Narbo", "Refuse giving a card (white Narbo)."),
        ("always agree to give all but white", "Agree to giving a card (but not white)."),
        ("this turn ask me after the draw", "For this turn only: Ask you after the draw"),
        ("this move never discard white when not my turn", "For this move only: At the hand limit"),
        ("always discard blue or else black", "discard first: blue, black."),
    ],
)
def test_a_standing_order_is_described_and_can_be_typed_as_it_is_spelled(line, says):
    plan = understand(BOOK, "p2", line)

    assert says in str(BOOK.planner.describe(plan, "p2"))
    again = understand(BOOK, "p2", BOOK.planner.spell(plan, "p2"))
    assert (again.key, again.choice == NEVER) == (plan.key, plan.choice == NEVER)
    assert BOOK.planner.spell(again, "p2") == BOOK.planner.spell(plan, "p2")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("never march to Roma", "after 'never' comes"),
        ("never refuse", "not a standing order"),
        ("never discard the least useful", "name what"),
        ("never discard", "card"),
        ("march to Narbo via Genua with all but 1 legion", "a line for each city"),
        ("march to Genua with all but legions", "all but 1 legion"),
        ("battle if the battle lost", "battle lost 2 legions"),
        ("battle if fewer than 0 Huns", "at most 2"),
        ("battle if I hold white and Narbo is in danger", "on the hand last"),
    ],
)
def test_what_is_not_clear_is_refused(line, told):
    with pytest.raises((UnreadableOrder, AmbiguousOrder)) as refusal:
        understand(BOOK, "p1", line)

    assert told in f"{refusal.value} {refusal.value.hint}"


@pytest.mark.parametrize(
    ("line", "draw", "asked"),
    [
        ("ask me after a revolt", ["revolt", DRAW[0], "black Corduba", *BLUE_AND_WHITE], ["after the draw"]),
        ("ask me after a revolt", [*DRAW, *CALM], []),
        ("ask me after a sack", [*DRAW, "green Carnuntum", CALM[0]], ["between invasions"]),
        ("ask me after a sack", [*DRAW, CALM[0], "green Carnuntum"], ["after invasions"]),
    ],
)
def test_a_player_is_asked_once_after_a_revolt_or_a_sack(line, draw, asked):
    layers = [["black Corduba", "green Carnuntum", *CALM]]
    game = position(others=[(MAGISTER, "Genua", [box.FESTINA])], cubes={"Carnuntum": HUNS}, layers=layers)
    game.play("p2", line)
    game.session.dice.results += draw
    game.play("p1", "done")
    moments = []
    while game.waiting == {"p2": "window"}:
        moments.append(game.state.turn.moment)
        game.play("p2", "pass")

    assert (moments, game.waiting) == (asked, {"p2": "actions"})


@pytest.mark.parametrize(
    ("lines", "gone"),
    [
        (["plan usual"], DRAW),
        (["plan usual", "never discard black"], GREEN[:2]),
        (["always discard all but black, green"], WHITE[:2]),
        (["always discard the least useful", "never discard black if I hold 9 cards"], [DRAW[1], GREEN[0]]),
        (["never discard black", "this turn discard black"], DRAW),
        (["always discard black", "this turn discard white"], WHITE[:2]),
        (["plan usual", "always discard blue or else white"], WHITE[:2]),
    ],
)
def test_never_all_but_and_this_turn_at_the_hand_limit(lines, gone):
    game = position(hand=SEVEN)

    game.play("p1", *lines, "done", dice=[*DRAW, *CALM])

    assert sorted(game.state.discards) == sorted(gone)
    assert not any(order.span for order in game.session.stored["p1"].standing)


def test_a_player_who_spares_every_card_is_asked():
    game = position(hand=SEVEN)

    game.play("p1", "plan usual", "never discard white, green, black", "done", dice=DRAW)

    assert "never discard white" in str(game.session.question("p1").why)


@pytest.mark.parametrize(("dice", "left"), [([2, 1], ["green"] * 3), ([2, 2], ["blue", *["green"] * 3])])
def test_never_remove_leaves_a_tribe_alone_or_asks(dice, left):
    game = position(cubes={"Roma": f"{HUNS} blue"}, legions={"Roma": 2})

    game.play("p1", "plan usual", "never remove Huns", "battle", dice=dice)

    assert game.cubes("Roma") == left


def test_never_put_back_keeps_a_card_in_hand():
    game = position(VESTALIS, hand=GREEN[:1])

    game.play("p1", "plan usual", "never put back black", "done", dice=[*DRAW, GREEN[1], *CALM])

    assert game.state.on_top == GREEN[1]


@pytest.mark.parametrize(("spared", "waiting"), [("white", "p2"), ("blue", "p1")])
def test_what_all_but_leaves_out_is_not_agreed_to_by_a_wider_order(spared, waiting):
    game = position(city="Genua", others=[(MAGISTER, "Genua", ["white Genua"])])
    game.play("p2", "plan usual", f"always agree to give all but {spared}")

    game.play("p1", "take Genua")

    assert list(game.waiting) == [waiting]


@pytest.mark.parametrize(("legions", "taken"), [(1, 0), (3, 2), (6, 3)])
def test_a_move_can_take_all_but_some_legions(legions, taken):
    game = position(legions={"Roma": legions})

    game.play("p1", "march to Genua with all but 1 legion")

    assert game.legions("Genua") == taken


@pytest.mark.parametrize(
    ("line", "die", "city"),
    [
        ("march to Genua with 1 legion or else march to Ravenna", 2, "Genua"),
        ("march to Genua with 1 legion or else march to Ravenna", 1, "Ravenna"),
        ("try march to Genua with 1 legion or else march to Ravenna", 1, "Ravenna"),
        ("march to Genua if the battle was won or else march to Ravenna", 2, "Genua"),
        ("march to Genua if the battle was won or else march to Ravenna", 1, "Ravenna"),
        ("march to Tyras or else Genua", 1, "Genua"),
    ],
)
def test_or_else_takes_the_place_of_a_line_that_fails_or_is_skipped(line, die, city):
    game = position(cubes={"Roma": "green"}, legions={"Roma": 1})

    game.play("p1", "battle", line, dice=[die])

    assert (game.cities[0], game.state.turn.actions, lapses(game, "p1")) == (city, 2, [])


def test_of_two_lines_for_one_event_the_narrower_comes_first():
    game = position(others=[(MAGISTER, "Genua", [box.CARPE])], decline=3)
    game.play("p2", "always play Carpe Diem", "always play corrupt Carpe Diem when decline at most 3")

    game.play("p1", "march to Genua")

    assert game.state.turn.actions == 7


@pytest.fixture(scope="module")
def after_a_battle():
    """It has removed 2 Huns and cost a legion."""
    game = position(
        hand=[*WHITE[:3], box.CARPE],
        others=[(MAGISTER, "Genua", GREEN[:2])],
        cubes={"Roma": HUNS, "Sinope": "blue blue blue"},
        legions={"Roma": 2},
        forts=["Genua"],
        allies=("white",),
        decline=2,
        layers=[["blue Sinope", *CALM]],
    )
    game.play("p1", "battle with 1 die", dice=[5])
    return game.view("p1")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("11 Ostrogoths in supply", "12 Ostrogoths left in the supply"),
        ("at most 11 Ostrogoths in supply", "fewer than 11 Ostrogoths in supply"),
        ("11 or fewer barbarians in supply", "no barbarians in supply"),
        ("14 legions in supply", "more than 15 legions in supply"),
        ("5 forts in supply", "no forts in supply"),
        ("no Vandals on the board", "no Huns on the board"),
        ("5 barbarians on the board", "6 barbarians on the board"),
        ("a fort in Genua", "a fort here"),
        ("at most 1 Hun", "at most 0 Huns"),
        ("not 2 Huns", "not 1 Hun"),
        ("I hold 3 white cards", "I hold 4 white"),
        ("3 white cards in hand", "a green card"),
        ("I hold white Genua", "I have white Narbo"),
        ("I hold Carpe Diem", "not I hold Carpe Diem"),
        ("I hold an event", "I hold no events"),
        ("I hold at most 4 cards", "I hold 5 cards"),
        ("p2 holds 2 green cards", "Magister holds 3 green cards"),
        ("the Magister has no white cards", "p5 holds 1 card"),
        ("I am in Roma", "I am not in Roma"),
        ("p2 is in Genua", "the Consul is in Genua"),
        ("Roma is not in danger", "Sinope is not in danger"),
        ("allied with Visigoths", "allied with Huns"),
        ("not allied with Huns", "we could lose"),
        ("decline at most 2", "decline at most 1"),
        ("decline 2", "decline more than 2"),
        ("no revolts", "1 revolt"),
        ("40 cards in the deck", "at most 10 cards in the deck"),
        ("the battle removed 2", "the battle removed 3 barbarians"),
        ("the battle lost 1 legion", "the battle lost no legions"),
        ("not battle won", "I won the battle"),
        ("1 Hun and I hold white cards and not decline 3", "1 Hun and I hold green cards"),
    ],
)
def test_a_condition_holds_or_not_and_keeps_its_meaning_when_spelled(after_a_battle, true, false):
    for typed, expected in ((true, True), (false, False)):
        (order,) = understand(BOOK, "p1", f"recruit if {typed}").orders
        (again,) = understand(BOOK, "p1", BOOK.vocabulary.spell_order(order)).orders

        assert CONDITIONS.hold(order.conditions, after_a_battle) == expected, typed
        assert set(again.conditions) == set(order.conditions), typed
        assert all("{" not in str(CONDITIONS.fact(condition)) for condition in order.conditions)


def revolt_before_my_turn(card, *lines, revision=2, **setting):
    """p2, in Genua, has sent these lines ahead."""
    game = position(layers=[[card, *CALM]], **setting)
    game.session.book = rulebook_as(game.session.book, revision)
    game.play("p2", *lines)
    game.play("p1", "done", dice=["revolt", DRAW[0], card, "white Tyras", "black Tingi"])
    return game


@pytest.mark.parametrize(
    ("card", "line", "setting", "why"),
    [
        ("blue Sinope", "march to Narbo", {}, ""),
        ("white Narbo", "march to Narbo", {}, "a revolt in"),
        ("white Genua", "march to Narbo", {}, "a revolt in"),
        ("white Narbo", "march to Narbo anyway", {}, ""),
        ("black Burdigala", "march to Narbo", {"cubes": {"Burdigala": "black"}}, "has been sacked"),
        ("blue Sinope", "march to Narbo", {"decline": 7}, "could now be lost"),
        ("blue Sinope", "march to Narbo", {"revision": 1}, "a revolt or a sack"),
    ],
)
def test_a_turn_sent_ahead_lapses_only_after_trouble_that_bears_on_it(card, line, setting, why):
    game = revolt_before_my_turn(card, line, **setting)

    assert game.cities[1] == ("Genua" if why else "Narbo")
    assert [why in message for _, message in lapses(game, "p2")] == [True] * bool(why)


def test_same_orders_sends_a_lapsed_turn_again():
    game = revolt_before_my_turn("white Narbo", "march to Narbo", "march to Lugdunum")

    game.play("p2", "same orders")

    assert (game.cities[1], game.state.turn.actions) == ("Lugdunum", 2)


@pytest.mark.parametrize(("revision", "city"), [(2, "Narbo"), (1, "Genua")])
def test_ones_own_refusal_lets_no_order_lapse(revision, city):
    game = position(others=[(MAGISTER, "Genua", [box.FESTINA])])
    game.session.book = rulebook_as(game.session.book, revision)
    game.play("p2", "always play Festina on Consul to Tyras after an action")
    game.play("p1", "march to Genua", "march to Narbo")

    game.play("p1", "refuse", "always refuse")

    assert game.cities[0] == city


@pytest.mark.parametrize(
    ("line", "has_lapsed"),
    [("reinforce", False), ("try fortify", True), ("march to Genua", True), ("done", True)],
)
def test_anothers_refusal_lets_only_the_orders_lapse_that_count_on_the_proposal(line, has_lapsed):
    game = position(others=[(MERCATOR, "Roma", ["blue Roma"])])
    game.play("p2", "always refuse")

    game.play("p1", "take blue Roma", line)

    assert bool(lapses(game, "p1")) == has_lapsed


@pytest.mark.parametrize(
    ("lines", "warned"),
    [
        (["always discard white", "always discard white Narbo"], "never followed"),
        (["always discard white Narbo", "never discard white"], ""),
        (["always discard white, blue", "never discard white"], "never followed"),
        (["never discard white", "always discard white Narbo"], "never followed"),
        (["ask me when decline 3", "never ask me when decline 5"], "never followed"),
        (["ask me when decline 5", "never ask me when decline 3"], ""),
        (["ask me when in danger", "never ask me when Roma is in danger"], "never followed"),
        (["plan usual", "never ask me", "never discard white", "always refuse"], ""),
        (["always play Carpe Diem before invasions"], "cannot be played before invasions"),
        (["always play Mors Tua on 1 Hun in Roma"], "can no longer come"),
        (["always buy an event"], "only the Vestalis"),
        (["always play Abundans after a revolt"], ""),
    ],
)
def test_a_standing_order_that_is_shadowed_or_can_never_work_draws_a_warning(lines, warned):
    found = warnings(position(discards=[box.MORS]), "p2", *lines)

    assert [warned in warning for warning in found] == [True] * bool(warned)


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("try travel to Genua", "only the Praefectus Fabrum"),
        ("try march to Genua with 1 Hun", "only the Regina"),
        ("try sail to Lutetia", "not a port"),
        ("try march to Genua with 4 legions", "at most 3"),
        ("try march from Roma to Tyras", "no line joins"),
        ("try battle with 4 dice", "1 to 3"),
        ("try forge alliance with Visigoths", "allies already"),
        ("play Carpe Diem after invasions", "cannot be played after invasions"),
        ("try play Mors Tua", "can no longer come"),
        ("try march to Genua with up to 4 legions", ""),
        ("try forge alliance with Huns", ""),
    ],
)
def test_a_line_that_no_dice_can_make_legal_draws_a_warning(line, warned):
    game = position(
        hand=[box.CARPE], cubes={"Roma": HUNS}, legions={"Roma": 3}, allies=("white",), discards=[box.MORS]
    )

    found = warnings(game, "p1", "battle", "battle", line)

    assert [warned in warning and "whatever happens" in warning for warning in found] == [True] * bool(warned)
