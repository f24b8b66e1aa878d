"""Typing, offline checks and orders ahead."""

import re
from pathlib import Path

import pytest

from pbem.engine.errors import AmbiguousOrder, UnreadableOrder
from pbem.orders.policy import LAPSED
from pbem.orders.statements import understand
from tests.games.hannibal.scenes import ONE, THREE, TITLE, TWO, C, R, position

ARMY = {"Saguntum": "Hannibal Mago 10 2e"}


def said(game, seat, *lines):
    review = game.check(seat, *lines)
    assert not review.errors
    return [str(effect) for _, effects in review.effects for effect in effects]


@pytest.mark.parametrize(
    "lines",
    [
        ("play 55", "move Hannibal with 8 CUs, 2 elephants, no subordinates to Carthago Nova, done"),
        ("PLAY Messenger Intercepted for ops: march hannib with 8 (2e) without Mago -> New Carthage", "done"),
        (
            "1. play Pojmany Posłaniec",
            "2. move Hannibal with 8 oddziałów without Magon to Nowa Kartagina",
            "done",
        ),
        (
            "play card 55 Messenger Intercepted",
            "activate Hannibal",
            "leave 2, Mago",
            "move via Dianium to Carthago Nova",
            "done",
        ),
    ],
)
def test_one_march_in_many_spellings(lines):
    game = position(THREE, carthage=ARMY)

    game.play(C, *lines)

    assert (game.at(C, "Carthago Nova"), game.at(C, "Saguntum")) == ("Hannibal 8 2e", "Mago 2")


@pytest.mark.parametrize(
    ("line", "kind", "hint"),
    [
        ("move Hanibal to Dertosa", UnreadableOrder, "did you mean Hannibal?"),
        ("move Hannibal to Dertossa", UnreadableOrder, "did you mean Dertosa?"),
        ("move Han to Dertosa", AmbiguousOrder, "say which one you mean"),
        ("mvoe Hannibal", UnreadableOrder, "did you mean 'move'?"),
        ("play 99", UnreadableOrder, "write it like 'play 35'"),
        ("reinforce 9 at Roma", UnreadableOrder, "write it like 'reinforce 3 at Roma, 2 with Scipio'"),
        ("always ask", UnreadableOrder, "write it like 'always intercept when ahead by 2'"),
        ("ask spend reserves", UnreadableOrder, "'ask match' asks you in every round"),
        ("always play Diplomacy", UnreadableOrder, "write it like 'always play Bad Weather'"),
        ("never retreat", UnreadableOrder, "write it like 'always retreat safest'"),
        ("if ahead", UnreadableOrder, "write it like 'if Hannibal at Taurini'"),
    ],
)
def test_an_unreadable_line_gets_a_hint(line, kind, hint):
    (fault, *_) = position(THREE, carthage=ARMY).check(C, line).errors

    assert (type(fault.error), str(fault.error.hint)) == (kind, hint)


def test_a_title_means_the_card_in_hand_unless_two_differ():
    game = position(38, 61, 62, carthage=ARMY)

    assert said(game, C, "event Kampania", "done")[0].startswith("Play 38 Minor Campaign")
    assert "more than one card" in game.refusal(C, "discard Forced March")


def test_a_fault_is_laid_at_its_own_line_of_the_march():
    lines = ("play 55", "move Hannibal to Dertosa", "drop 11", "move to Tarraco", "done")

    (fault,) = position(THREE, carthage=ARMY).check(C, *lines).errors

    assert (fault.line.text, fault.error.rule) == ("drop 11", "6.1")


def test_a_card_must_be_spent_and_a_march_must_have_a_card():
    game = position(4, THREE, carthage=ARMY)

    assert "say what card 4 is spent on" in game.refusal(C, "play 4")
    assert "no card is played" in game.refusal(C, "move Hannibal to Dertosa")
    assert "no general left" in game.refusal(C, "discard 4", "move Hannibal to Dertosa")
    assert "plays card 4 already" in game.refusal(C, "discard 4", "discard 4")


def test_check_spells_out_the_way_and_its_risks():
    game = position(THREE, carthage={"Helvii": "Hannibal 8"}, rome={"Boii": "Nero 5"})

    assert said(game, C, "play 55", "move Hannibal to Boii")[1:5] == [
        "From Helvii go: Hannibal, 8 CUs.",
        "March to Allobroges, Taurini, Boii; MP used: 4.",
        "The pass to Taurini takes an attrition roll.",
        "Nero may intercept at Taurini.",
    ]
    assert "turns back on 1 and sinks on 1" in " ".join(
        said(position(THREE, carthage={"Gades": "Mago 2"}), C, "play 55", "sail Mago to Dertosa")
    )


def test_a_way_that_is_not_spelled_out_keeps_clear_of_the_enemy():
    game = position(THREE, carthage={"Saguntum": "Mago 2"}, rome={"Dianium": "2"})

    game.play(C, "play 55", "move Mago to Carthago Nova, done")

    assert [move["space"] for move in game.news("move")] == ["Laminium", "Carthago Nova"]


def test_the_enemy_never_sees_the_rest_of_an_itinerary():
    games = [position(THREE, carthage=ARMY, rome={"Narbo": "Nero 5"}, asked=True) for _ in range(2)]
    for game, last in zip(games, ("Tarraco", "Ilerda"), strict=True):
        game.play(C, "play 55", f"move Hannibal to Dertosa, Tarraco, Emporiae, {last}")

    assert games[0].waiting == {R: "react"}
    assert games[0].view(C) != games[1].view(C)
    assert (games[0].view(R), games[0].news(seat=R)) == (games[1].view(R), games[1].news(seat=R))


def ahead(*lines):
    game = position(ONE, TWO, their=[THREE], carthage=ARMY, rome={"Massilia": "Nero 5"})
    game.play(C, f"play {ONE}", "control Taurini", *lines)
    return game


def test_the_next_card_can_go_in_the_same_file():
    game = ahead(f"play {TWO}", "place PCs in Dertosa, Tarraco")

    game.play(R, f"discard {THREE}")

    assert (game.owners("Dertosa", "Tarraco"), game.waiting) == ([C, C], {R: "card"})


@pytest.mark.parametrize(("ending", "waiting"), [("", C), (" anyway", R)])
def test_it_lapses_if_the_enemy_has_come_beside_a_place_that_it_names(ending, waiting):
    game = ahead(f"play {TWO}", f"control Dertosa, Tarraco{ending}")

    game.play(R, f"play {THREE}", "move Nero to Emporiae, done")

    assert (game.waiting, len(game.news(LAPSED, C))) == ({waiting: "card"}, waiting == C)


@pytest.mark.parametrize(
    ("reply", "taken"),
    [
        ("move Nero to Emporiae, done", "Dertosa"),
        ("control Verona, done", "Mutina"),
        ("move Nero to Helvii, done", "Ilerda"),
    ],
)
def test_the_first_condition_that_holds_picks_the_card(reply, taken):
    game = ahead(
        *("if Nero at Emporiae and enemy near Tarraco", f"play {TWO}", "control Tarraco, Dertosa"),
        *("if they control Verona and no enemy in Gallia Transalpina", f"play {TWO}", "control Mutina, done"),
        *("otherwise", f"play {TWO}", "control Ilerda, done"),
    )

    game.play(R, f"play {THREE}", reply)

    assert game.owners(taken) == [C]


def test_a_card_sent_out_of_turn_is_tried_on_the_board_as_it_is():
    (warning,) = ahead().check(C, f"play {TWO}", "move Hannibal to Nemausus").warnings

    assert "would lapse" in str(warning.error)


def test_the_rest_of_a_campaign_lapses_when_a_march_is_cut_short():
    game = position(37, carthage={"Druentia": "Hannibal 3", "Acci": "Mago"})

    game.play(
        C,
        "event 37",
        "move Hannibal to Taurini, drop 3, to Boii, done",
        "move Mago to Malaca, done",
        dice=[5],
    )

    assert (game.waiting, game.at(C, "Acci"), len(game.news(LAPSED, C))) == ({C: "march"}, "Mago", 1)


def test_reinforcements_can_be_given_with_the_last_card_of_the_turn_before():
    game = position(ONE, spare=False, pcs={"Syracusae": C}, rome={"Capua": "Nero 5"})

    game.play(C, f"discard {ONE}", "reinforce 2 at Carthago")

    assert (game.at(C, "Carthago"), game.waiting) == ("2", {R: "reinforce"})


def test_a_campaigns_second_march_is_tried_as_if_the_enemy_let_the_first_pass():
    game = position(37, carthage={"Gades": "Hannibal 3", "Acci": "Mago"})

    (warning,) = game.check(C, "event 37", "move Hannibal to Salaria, done", "move Mago to Narbo").warnings

    assert (warning.line.text, warning.error.rule) == ("move Mago to Narbo", "6.1")


def test_every_order_on_the_games_page_can_be_read():
    page = (Path(__file__).parents[3] / "docs" / "hannibal.md").read_text("utf-8")
    blocks = re.findall(r"```(\w*)\n(.*?)```", page, re.DOTALL)
    lines = [line for language, block in blocks if not language for line in block.splitlines()]
    asked = page[page.index("| When asked |") : page.index("The battle cards are")]
    lines += re.findall(r"`([^`]+)`", asked)

    assert len(lines) > 50
    assert all(understand(TITLE.rulebook(), C, line) for line in lines)


def test_a_change_of_command_keeps_its_place_among_the_legs_of_a_march():
    game = position(ONE, carthage={"Saguntum": "Hannibal Mago Gisgo 4"})

    game.play(C, "play 17", "move Hannibal alone to Dertosa", "command Gisgo", "move to Narbo")

    assert (game.at(C, "Saguntum"), game.at(C, "Narbo")) == ("Gisgo Mago 4", "Hannibal")
