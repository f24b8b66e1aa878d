"""Standing orders, and that a pause shows no hand."""

import pytest

from pbem.orders.stored import Standing, plan_of
from tests.games.hannibal.scenes import ONE, THREE, TITLE, C, R, battle, bcs, position
from tests.games.hannibal.test_battles import HANDS, duel

PLAY = f"play {THREE}"


def passing(*plans, romans="Nero 6", dice=(), **more):
    """Mago marches past Nemausus, with 6 battle cards."""
    game = position(THREE, carthage={"Emporiae": "Mago 4"}, rome={"Nemausus": romans}, **more).orders(
        R, *plans
    )
    game.play(C, PLAY, "move Mago to Narbo, Tolosa, done", dice=dice)
    return game


@pytest.mark.parametrize(
    ("plan", "tries"),
    [
        ("always intercept when ahead by 3", True),
        ("always intercept when ahead by 4", False),
        ("always intercept when behind", False),
        ("at Narbo always intercept", True),
        ("always intercept in Idubeda", False),
        ("for Nero always intercept when against Mago and enemy at most 4 and cus at least 6", True),
        ("for Fabius always intercept", False),
        ("always intercept when I control Etruria and Hannibal not in Liguria", True),
    ],
)
def test_the_narrowest_standing_order_that_fits_decides(plan, tries):
    game = passing("never intercept", plan, dice=[6] * tries)

    assert (len(game.news("intercepting")), game.waiting) == (tries, {R: "card"})


def test_where_none_applies_or_one_says_so_the_player_is_asked():
    assert passing("always intercept when behind").waiting == {R: "react"}
    game = passing("never intercept", "ask intercept when ahead")
    assert "ask intercept when ahead" in str(game.session.questions[0].why)

    game.play(R, "continue")

    assert game.waiting == {R: "card"}


@pytest.mark.parametrize("plan", ["careful", "bold"])
def test_with_plans_a_march_its_interception_and_its_battle_take_one_file(plan):
    game = position(THREE, carthage={"Emporiae": "Hannibal 3"}, rome={"Nemausus": "Nero 6"})
    game.orders(R, f"plan {plan}").orders(C, "plan bold")
    dice = [1, *bcs("probe*7 left*9"), 6, 5]

    game.play(C, PLAY, "move Hannibal to Narbo, Tolosa, done", dice=dice)

    assert (game.at(R, "Massilia"), game.waiting) == ("Nero 2", {R: "card"})
    assert len(game.news("removed")) == 2


def test_a_pursuer_follows_by_standing_order_and_a_halted_march_besieges():
    game = position(THREE, carthage={"Narbo": "Mago 6"}, rome={"Nemausus": "Nero 3"})
    game.orders(C, "always pursue", "always besiege")
    game.orders(
        R,
        "always avoid",
        "always retreat Massilia, Helvii",
        "at Massilia always retreat Nicaea",
        "never shelter",
    )

    game.play(C, PLAY, "move Mago to Nemausus, done", dice=[1, 1, 1, 6, 5])

    assert (game.at(R, "Nicaea"), game.state.sieges["Massilia"].points) == ("Nero 3", 1)


@pytest.mark.parametrize(
    ("plan", "led"),
    [
        ("always lead longest", ("frontal", "frontal")),
        ("always lead right, left, longest", ("left", "left")),
        ("always lead reserve", ("reserve", "frontal")),
    ],
)
def test_a_battle_plan_says_what_to_lead(plan, led):
    game = duel(hands=("frontal*3 left probe envelopment reserve", HANDS[1]))

    game.play(C, plan)

    assert (game.news("lead")[0]["card"], game.news("lead")[0]["tactic"]) == led


@pytest.mark.parametrize(
    ("plan", "dice"), [("always spend reserves", []), ("always save reserves when round at most 1", [1, 1])]
)
def test_and_when_to_spend_reserves(plan, dice):
    game = duel(origin="Emporiae").orders(R, "always match", plan)

    game.play(C, "lead left", dice=dice)

    assert len(game.news("match")) == (not dice)


def test_and_when_to_withdraw_or_yield():
    game = duel().orders(R, "always yield when behind")
    game.play(C, "always withdraw when ahead by 2", dice=[6])
    assert game.waiting == {R: "counterattack"}

    game = duel(origin="Emporiae").orders(R, "always yield when behind")
    game.play(C, "lead frontal", dice=[1, 1])
    assert game.news("defeat")[0]["side"] == R


def test_ask_once_a_battle_shows_the_hand_and_orders_for_this_battle_end_with_it():
    game = position(THREE, carthage={"Emporiae": "Hannibal 3"}, rome={"Narbo": "Nero 3"})
    game.orders(C, "plan watchful").orders(R, "plan bold")
    game.play(C, PLAY, "move Hannibal to Narbo", dice=bcs(" ".join(("frontal*6 probe", "left*5"))))
    assert game.waiting == {C: "attack"}

    game.play(C, "this battle lead probe", dice=[1, 1])

    assert game.news("lead")[0]["card"] == "probe"
    assert not any(order.span for order in game.session.stored[C].standing)


def test_an_attacker_with_no_cards_falls_back_on_cards_6_and_59():
    game = battle("Gisgo 1", "3", 6, 59, hands=("probe*2", "probe*2 envelopment"))
    game.orders(R, "always match", "never counterattack")

    game.play(C, "always lead longest", "always play cards", dice=[1, 1])

    assert [news["card"] for news in game.news("lead")] == ["probe", "probe", "cavalry"]


@pytest.mark.parametrize(("plan", "left"), [("infantry", "Hannibal 8 2e"), ("elephants", "Hannibal 8")])
def test_losses_by_standing_order(plan, left):
    game = position(ONE, carthage={"Druentia": "Hannibal 10 2e"}).orders(C, f"always lose {plan}")

    game.play(C, f"play {ONE}", "move Hannibal to Taurini, done", dice=[4])

    assert game.at(C, "Taurini") == left


def test_the_pcs_given_up_are_those_named_and_then_those_that_cost_no_province():
    game = position(spare=False, pcs={"Acci": None, "Malaca": None}, rome={"Capua": "Nero 5"})

    game.play(C, "always remove Zama, cheapest")

    assert (game.owners("Zama", "Baleares"), len(game.state.provinces(C))) == ([None, None], 7)


def test_a_whole_reinforcement_phase_by_standing_orders():
    game = position(
        step="new_turn",
        spare=False,
        carthage={"Boii": "Hannibal 5"},
        rome={"Capua": "Nero Marcellus 5"},
        consuls=("Nero",),
    )
    game.orders(R, "always reinforce largest", "always keep best", "always post largest", "never go first")

    game.play(
        C, "always reinforce Hannibal, largest", "always go second", dice=["Varro", "Paulus", *range(1, 15)]
    )

    assert (game.at(C, "Boii"), game.at(R, "Capua")) == ("Hannibal 6", "Paulus Varro Marcellus 10")
    assert game.waiting == {R: "card"}


MOMENTS = {
    7: ({"Narbo": "Mago 3"}, {}, ["move Mago to Tolosa, done"]),
    41: ({"Gades": "Mago 3"}, {}, ["move Mago to Salaria, done"]),
    60: ({"Gades": "Mago 3"}, {}, ["sail Mago to Malaca, done"]),
    20: ({"Emporiae": "Mago 3"}, {"Narbo": "2"}, ["move Mago to Narbo"]),
    31: ({"Gades": "Mago 3"}, {"Malaca": "2"}, ["move Mago to Malaca"]),
    32: ({"Zama": "Mago 3"}, {"Thapsus": "2"}, ["move Mago to Thapsus"]),
    42: ({"Emporiae": "Mago 3 1e"}, {"Narbo": "2"}, ["move Mago to Narbo", "charge"]),
}


@pytest.mark.parametrize("card", MOMENTS)
def test_a_player_who_might_hold_a_counter_card_is_asked_whether_or_not_they_do(card):
    carthage, rome, lines = MOMENTS[card]
    seen = []
    for hand in (card, ONE):
        game = position(THREE, their=[hand], carthage=carthage, rome=rome).orders(R, f"ask play {card}")
        game.play(C, PLAY, *lines)
        seen.append((game.waiting, game.view(C), game.news(seat=C)))

    assert seen[0] == seen[1] and seen[0][0] == {R: "counter"}


@pytest.mark.parametrize("more", [{"discards": (41,)}, {"spare": False}])
def test_but_not_if_anybody_can_see_that_they_cannot(more):
    game = position(THREE, ONE, carthage={"Gades": "Mago 3"}, asked=True, **more)

    game.play(C, PLAY, "move Mago to Salaria, done")

    assert game.at(C, "Salaria") == "Mago 3"


@pytest.mark.parametrize("hand", ["frontal right*4", "reserve right*4", "right*5"])
def test_a_defender_is_asked_whether_or_not_they_can_match(hand):
    game = duel(hands=(HANDS[0], hand), discards=(59,))

    game.play(C, "lead frontal")

    assert game.waiting == {R: "defend"}


def test_one_with_no_battle_cards_is_asked_only_while_card_59_may_be_in_hand():
    asked = battle("Mago 3 1e", "1", hands=("left*5", "left")).orders(R, "never counterattack")
    asked.play(C, "lead left", "lead left")

    asked.play(R, "match")

    assert asked.waiting == {R: "defend"}


def test_every_named_plan_can_be_read_and_described():
    book = TITLE.rulebook()
    for line in {line for lines in book.planner.named_plans.values() for line in lines}:
        assert str(book.planner.describe(plan_of(book, R, Standing(line)), R)).startswith(
            ("Always", "Never", "Ask")
        )
