"""A named plan does the obvious thing, or asks; and nobody is passed over when the game is at stake."""

import re

import pytest

from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.components import CONSUL, MAGISTER, REGINA, VESTALIS
from pbem.orders.policy import LAPSED
from pbem.referee.judging import rulebook_as
from tests.games.fall_of_rome.positions import (
    CALM,
    DRAW,
    GREEN,
    WHITE,
    out_of_ostrogoths,
    position,
    with_deck,
)

ALL_BUT_BLUE = ("black", "green", "orange", "white")
BLACK = ["black Burdigala", "black Carthago", "black Corduba"]


def why(game, seat):
    return str(game.session.question(seat).why)


def as_revision_1(game):
    game.session.book = rulebook_as(game.session.book, 1)
    return game


def last_ostrogoth(**more):
    cubes = {"Aquileia": "blue white white white"} | more
    return position(city="Aquileia", cubes=cubes, legions={"Aquileia": 2}, allies=ALL_BUT_BLUE)


def hun_and_visigoth():
    cubes = {"Patrae": "green white", "Tyras": "green"}
    return position(city="Patrae", hand=GREEN, cubes=cubes, legions={"Patrae": 1})


def partner_lacks_one_white():
    hand = [*BLACK, *GREEN[:2], "blue Roma", "blue Sinope"]
    return position(city="Narbo", hand=hand, others=[(MAGISTER, "Narbo", WHITE[:4])])


@pytest.mark.parametrize(
    "plan", ["plan usual", "plan swift", "plan careful", "always remove the most dangerous"]
)
def test_the_removal_that_wins_is_made(plan):
    game = last_ostrogoth()

    game.play("p1", plan, "battle", dice=[2, 2])

    assert game.state.result.by == "peace"


def test_the_players_own_ranking_is_followed_even_past_a_win():
    game = last_ostrogoth()

    game.play("p1", "plan usual", "always remove Visigoths first", "battle", dice=[2, 2])

    assert game.cubes("Aquileia") == ["blue", "white"]


def test_the_last_enemies_go_before_more_numerous_allies():
    game = last_ostrogoth(Ravenna="blue")

    game.play("p1", "plan usual", "battle with 1 die", dice=[2])

    assert game.cubes("Aquileia") == ["white"] * 3


def test_the_player_is_asked_to_choose_between_nearing_a_win_and_averting_a_loss():
    cubes = {"Roma": "blue white white white", "Ravenna": "blue"}
    game = position(cubes=cubes, legions={"Roma": 1}, allies=ALL_BUT_BLUE, layers=[["white Roma", *CALM]])

    game.play("p1", "plan usual", "battle", dice=[4])

    assert game.waiting == {"p1": "casualties"} and "decide whether you win" in why(game, "p1")


@pytest.mark.parametrize("forge", ["forge alliance with Huns", "try forge alliance with Huns"])
def test_the_removal_serves_the_alliance_below_it(forge):
    game = hun_and_visigoth()

    game.play("p1", "plan usual", "battle", forge, dice=[2])

    assert (game.state.allies, game.news(LAPSED, "p1")) == (("green",), [])


def test_the_removal_serves_an_enlistment_below_it():
    cubes = {"Patrae": "green white"}
    game = position(city="Patrae", hand=GREEN[:1], cubes=cubes, legions={"Patrae": 1}, allies=("green",))

    game.play("p1", "plan usual", "battle", "enlist Huns", dice=[2])

    assert (game.cubes("Patrae"), game.legions("Patrae")) == ([], 2)


def test_the_regina_is_asked_before_her_legion_empties_the_supply_that_an_order_needs():
    legions = {"Roma": 1, "Genua": 14}
    game = position(REGINA, cubes={"Roma": "green green"}, legions=legions, forts=["Roma"])

    game.play("p1", "plan usual", "battle with 1 die", "recruit", dice=[6])

    assert game.waiting == {"p1": "replacements"} and "undo an order" in why(game, "p1")


def test_the_card_that_a_partner_lacks_is_kept():
    game = partner_lacks_one_white()

    game.play("p1", "plan usual", "done", dice=["white Narbo", "orange Eburacum", *CALM])

    assert "white Narbo" in game.hand() and game.waiting == {"p2": "actions"}


def test_a_card_that_an_order_ahead_needs_is_kept():
    game = position(hand=[*WHITE[:3], *GREEN[:2], "blue Sinope", "orange Eburacum"])

    lines = ["plan usual", "done", "next turn", "sail to Londinium using orange Eburacum"]
    game.play("p1", *lines, dice=[*DRAW, *CALM])

    assert "orange Eburacum" in game.hand() and len(game.hand()) == 7


def test_the_player_is_asked_when_every_card_is_needed():
    game = position(hand=[*WHITE, box.CARPE, box.ALEA])

    game.play("p1", "plan swift", "done", dice=[box.VENI, box.VAE])

    assert game.waiting == {"p1": "discard"} and "needed for an alliance" in why(game, "p1")


def test_the_vestalis_keeps_two_cards_that_complete_a_set_together():
    game = position(VESTALIS, hand=[*GREEN[:2], "blue Roma"])

    game.play("p1", "plan usual", "done", dice=[*GREEN[2:], "blue Sinope", *CALM])

    assert game.state.on_top == "blue Sinope"


@pytest.mark.parametrize(
    ("cards", "lines", "asked"),
    [
        (["white Genua"], ["plan usual"], ""),
        (WHITE, ["plan usual"], "cost an alliance"),
        (["white Genua"], ["plan usual", "fortify"], "undo an order"),
        (WHITE, ["always agree"], ""),
    ],
)
def test_a_plan_gives_away_no_card_that_its_owner_needs(cards, lines, asked):
    game = position(city="Genua", others=[(MAGISTER, "Genua", cards)])
    game.play("p2", *lines)

    game.play("p1", "take Genua")

    assert asked in why(game, "p2") if asked else game.hand() == ["white Genua"]


def test_a_plan_does_not_let_its_pawn_be_moved_away_from_its_orders():
    game = position(hand=[box.FESTINA])
    game.play("p2", "plan usual", "march to Narbo")

    game.play("p1", "play Festina on Magister to Tyras")

    assert game.waiting == {"p2": "consent"} and "undo an order" in why(game, "p2")


def test_a_plan_does_not_agree_to_draw_the_last_cards():
    game = with_deck(position(others=[(MAGISTER, "Genua", [box.AUDENTES])]), *DRAW, *WHITE[:3])
    game.play("p2", "always play Audentes after the draw")

    game.play("p1", "plan usual", "done", dice=DRAW)

    assert game.waiting == {"p1": "consent"} and "is lost" in why(game, "p1")


@pytest.mark.parametrize("lines", [[], ["plan usual"], ["plan swift"], ["never ask me"]])
def test_the_holder_of_an_event_that_could_avert_a_loss_is_asked(lines):
    game = out_of_ostrogoths()
    if lines:
        game.play("p2", *lines)

    game.play("p1", "done", dice=DRAW)

    assert (game.waiting, game.state.turn.moment) == ({"p2": "window"}, "before invasions")
    assert "could prevent it with Abundans" in why(game, "p2")
    game.play("p2", "play Abundans")
    assert game.waiting == {"p2": "actions"}


def test_nobody_is_asked_whose_event_would_not_help():
    game = out_of_ostrogoths([box.HOMO], discards=["black Roma"])

    game.play("p1", "done", dice=[*DRAW, "blue Sinope"])

    assert game.state.result.by == "cubes"


def test_the_vestalis_is_asked_whether_to_buy_an_event_before_a_loss():
    game = out_of_ostrogoths(["white Genua"], VESTALIS)

    game.play("p1", "done", dice=DRAW)

    assert "could buy an event" in why(game, "p2")


def test_the_holder_of_an_event_that_wins_is_asked_and_shown_the_line():
    game = position(others=[(MAGISTER, "Genua", [box.MORS])], cubes={"Roma": "blue"}, legions={"Roma": 1})

    game.play("p1", "battle", "done", dice=[2])

    game.play("p2", why(game, "p2").split("'")[1])
    assert game.state.result.by == "peace"


def test_a_partner_with_carpe_diem_is_asked_before_the_draw_that_loses():
    game = with_deck(position(others=[(MAGISTER, "Genua", [box.CARPE])]), DRAW[0])

    game.play("p1", "done")

    assert (game.waiting, game.state.turn.moment) == ({"p2": "window"}, "before the draw")


def test_revision_1_is_replayed_with_its_own_plans():
    won, allied, kept, lost = (
        as_revision_1(game())
        for game in (last_ostrogoth, hun_and_visigoth, partner_lacks_one_white, out_of_ostrogoths)
    )

    won.play("p1", "plan usual", "battle", dice=[2, 2])
    allied.play("p1", "plan usual", "battle", "forge alliance with Huns", dice=[2])
    kept.play("p1", "plan usual", "done", dice=["white Narbo", "orange Eburacum", *CALM])
    lost.play("p1", "done", dice=[*DRAW, "blue Sinope"])

    assert (won.cubes("Aquileia"), allied.state.allies) == (["blue", "white"], ())
    assert ("white Narbo" in kept.hand(), lost.state.result.by) == (False, "cubes")


def at_the_keyboard(*lines, holder="p2", card=box.MORS):
    hands = {"p1": [], "p2": []} | {holder: [card]}
    game = position(
        CONSUL,
        hand=hands["p1"],
        others=[(MAGISTER, "Genua", hands["p2"])],
        cubes={"Roma": "green green", "Tyras": "white white", "Sinope": "blue"},
        legions={"Roma": 1},
    )
    game.session.stored[holder].at_keyboard = True
    if lines:
        game.play(holder, *lines)
    return game


def moments_offered(game, seat):
    game.session.dice.results += [2, *DRAW, *CALM]
    game.play("p1", "battle", "done")
    offered = []
    while game.waiting.get(seat) == "window":
        offered.append(game.state.turn.moment)
        game.play(seat, "pass")
    return offered


EVERY = [
    "after a battle",
    "before the draw",
    "after the draw",
    "before invasions",
    "between invasions",
    "after invasions",
]


@pytest.mark.parametrize(
    ("lines", "card", "offered"),
    [
        ([], box.MORS, EVERY),
        (["plan usual"], box.MORS, EVERY),
        ([], box.VAE, EVERY[:2]),
        (["never ask me"], box.MORS, []),
        (["never ask me after the draw"], box.MORS, EVERY[:2] + EVERY[3:]),
        (["never ask me", "ask me after the draw"], box.MORS, ["after the draw"]),
    ],
)
def test_at_a_keyboard_every_window_is_offered(lines, card, offered):
    assert moments_offered(at_the_keyboard(*lines, card=card), "p2") == offered


def test_at_a_keyboard_a_player_is_not_asked_twice_between_their_own_actions():
    game = at_the_keyboard(holder="p1")

    game.play("p1", "march to Genua")

    assert game.waiting == {"p1": "actions"}


def test_pbem_play_offers_a_bought_event_outside_the_actions(pbem):
    """The Vestalis can always buy an event with the card of the city that she starts in."""
    solo = ("ann", "play", "fall-of-rome", "--option", "players=1", "--option", "roles=chosen")
    pbem(*solo, input="role Vestalis\nrole Consul\nrole Regina\n")
    while starts := re.findall(r"start \w[\w ]* in \w[\w ]*", pbem(*solo, input="").stdout):
        pbem(*solo, input=starts[0] + "\n")

    assert "Play an event before the draw, or pass." in pbem(*solo, input="done\n").stdout
