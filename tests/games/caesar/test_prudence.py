"""The words that all games share; lapses that matter; a plan that does not lose; and dangers."""

from random import Random

import pytest

from pbem.engine.dice import SeededDice
from pbem.engine.plain import clone
from pbem.engine.text import worded
from pbem.games.caesar.components import BORDERS, PROVINCES
from pbem.games.caesar.rules.prospects import winning_borders
from pbem.games.caesar.title import TITLE
from pbem.orders.policy import LAPSED
from tests.games.caesar.positions import (
    CLOSE,
    C,
    P,
    closing_syria,
    new_game,
    position,
    rulebook,
)
from tests.games.caesar.test_orders_ahead import HAND, OPENING, REPLY
from tests.games.caesar.test_reports import report
from tests.games.table import as_revision
from tests.sizes import one_in


def lapses(game):
    return [worded(told["why"]) for told in game.news(LAPSED, C)]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("they play in Syria", True),
        ("enemy attacks Syria", True),
        ("not they play in Syria", False),
        ("not they play in Italia", True),
        ("Syria is closed", True),
        ("Syria is open", False),
        ("Syria is not closed", False),
        ("Asia is still open", True),
        ("enemy controls Syria", True),
        ("enemy controls Gallia", False),
        ("I control Gallia", True),
        ("I control Syria", False),
        ("enemy at Asia", True),
        ("enemy at Dalmatia", False),
        ("Asia-Syria is not empty", True),
        ("Italia-Sicilia is not free", False),
        ("they play in Syria and Asia is open", True),
        ("they take Aegyptus-Syria and Asia is open", True),
        ("they play in Syria and Italia-Sicilia is free", True),
        ("I hold ship and I control Gallia", True),
    ],
)
def test_conditions_on_the_board_and_the_enemy(condition, holds):
    game = position(HAND, board={"Asia-Syria": (P, 3, 3)}, held={"Gallia": C}, bonuses={"Syria": "senate"})
    (spelled,) = game.canonical(C, f"if {condition}")
    assert (
        game.check(C, spelled).filing.statements[0][1]
        == game.check(C, f"if {condition}").filing.statements[0][1]
    )

    game.play(C, OPENING, f"if {condition}", REPLY)
    game.play(P, "place wild 2/2 on Aegyptus-Syria")

    assert ("Africa-Sicilia" in game.state.borders) == holds


@pytest.mark.parametrize(
    ("first", "second", "is_hidden"),
    [
        ("they play in Syria", "they take Asia-Syria", True),
        ("they play in Syria", "not they play in Syria", False),
        ("not they play in Syria", "not they take Asia-Syria", False),
        ("not they take Asia-Syria", "not they play in Syria", True),
    ],
)
def test_a_reply_that_is_never_reached_is_warned_of(first, second, is_hidden):
    review = position(HAND).check(C, OPENING, f"if {first}", REPLY, f"if {second}", REPLY)

    assert ["never reached" in str(fault.error) for fault in review.warnings] == [True] * is_hidden


@pytest.mark.parametrize("rest", ["Italia-Achaia", "on Italia-Achaia", "place ship 4/2 on Italia-Achaia"])
@pytest.mark.parametrize(
    ("theirs", "mine"), [("Sardinia-Sicilia", "Italia-Achaia"), ("Asia-Syria", "Sardinia-Sicilia")]
)
def test_a_placement_falls_back_if_its_space_is_taken(theirs, mine, rest):
    game = position(HAND)
    game.play(C, OPENING, "next turn", f"place ship 4/2 on Sardinia-Sicilia or else {rest}")
    game.play(P, f"place wild 2/2 on {theirs}")

    assert (game.state.borders[mine].side, game.state.borders[mine].values, lapses(game)) == (C, (4, 2), [])


def test_might_falls_back_on_another_target():
    game = closing_syria("might")
    game.play(C, CLOSE, "might Italia or else Asia-Syria")

    assert game.state.borders["Asia-Syria"].face == "turned"


@pytest.mark.parametrize("scope", ["this turn", "this move"])
def test_an_order_for_this_turn_can_be_sent_out_of_turn_and_ends_with_it(scope):
    game = closing_syria("tactics", turn=P)
    game.play(C, "always use tactics", f"{scope} decline tactics")
    game.play(P, "place wild 2/2 on Gallia-Sardinia")
    game.play(C, CLOSE)

    assert game.waiting == {P: "place"}
    assert [order.line for order in game.session.stored[C].standing] == ["always use tactics"]


@pytest.mark.parametrize(
    ("line", "waiting"), [("always use all but poison", "place"), ("always use all but tactics", "bonus")]
)
def test_all_but_leaves_a_bonus_to_the_player(line, waiting):
    game = closing_syria("tactics")
    game.play(C, line, CLOSE)

    assert (game.canonical(C, line), game.waiting) == ([line], {C: waiting})


def test_using_all_does_not_choose_a_target_for_might():
    game = closing_syria("might")
    game.play(C, "always use all but poison", CLOSE)

    assert game.waiting == {C: "bonus"}


def replying(reply, theirs, revision=2, **more):
    game = as_revision(position(HAND, ("wild 4/0", "wild 2/2"), **more), revision)
    game.play(C, OPENING, *reply)
    game.play(P, theirs)
    return game


@pytest.mark.parametrize(
    ("theirs", "lapsing"),
    [
        ("place wild 2/2 on Sicilia-Italia", False),
        ("place wild 0/4 on Africa-Cyrene", False),
        ("place wild 4/0 on Sicilia-Italia", True),
        ("place wild 2/2 on Africa-Cyrene", True),
    ],
)
def test_a_token_beside_a_reply_matters_if_it_keeps_the_reply_from_leading(theirs, lapsing):
    assert bool(lapses(replying(["next turn", REPLY], theirs))) == lapsing
    assert lapses(replying(["next turn", REPLY], theirs, revision=1))


def test_it_also_matters_if_the_reply_would_leave_one_space_to_close_the_province():
    game = replying(["next turn", "place ship 4/2 on Asia-Aegyptus"], "place wild 0/4 on Asia-Creta")

    assert lapses(game) == ["the enemy has since played on Creta-Asia, beside it"]


def test_a_token_of_ones_own_that_might_has_turned_matters_too():
    board = {"Italia-Sicilia": (C, 5, 1), "Italia-Sardinia": (P, 4, 2), "Asia-Syria": (P, 3, 3)}
    game = position(HAND, board=board, bonuses={"Syria": "might"})
    game.play(C, OPENING, "next turn", "place wild 2/2 on Italia-Achaia")
    game.play(P, "place wild 2/2 on Aegyptus-Syria", "might Italia-Sicilia")

    assert lapses(game) == ["the enemy has since played on Italia-Sicilia, beside it"]


def test_same_orders_sends_a_lapsed_reply_again():
    game = replying(["next turn", REPLY], "place wild 4/0 on Sicilia-Italia")
    game.play(C, "same orders")

    assert (game.state.borders["Africa-Sicilia"].side, game.waiting) == (C, {P: "place"})


@pytest.mark.parametrize(("ending", "revision", "winner"), [("", 2, ""), (" anyway", 2, P), ("", 1, P)])
def test_a_reply_that_has_come_to_lose_the_game_lapses(ending, revision, winner):
    reply = ["if they play in Syria", f"place wild 2/2 on Aegyptus-Syria{ending}"]
    game = replying(reply, "place wild 0/4 on Asia-Syria", revision, pools=(12, 1))

    assert (game.state.winner, lapses(game)) == (winner, [] if winner else ["it would now lose the game"])


def test_a_reply_that_would_pass_up_a_win_lapses():
    game = replying(["next turn", REPLY], "place wild 4/0 on Asia-Syria", pools=(1, 12))

    assert lapses(game) == ["you can now win the game with a token on Aegyptus-Syria"]


def test_a_placement_for_now_is_the_players_own_choice():
    game = position(HAND, board={"Asia-Syria": (P, 4, 0)}, pools=(1, 12))
    game.play(C, REPLY)

    assert game.waiting == {P: "place"}


def forced_to_lose(line, revision=2):
    """After CLOSE, Caesar's shield fits only a space that gives Pompey his last marker."""
    taken = {name: (C, 0, 0) for name, border in BORDERS.items() if border.symbol == "shield"}
    del taken["Hispania Ulterior-Hispania Citerior"], taken["Asia-Syria"]
    board = taken | {"Hispania Ulterior-Mauritania": (P, 6, 0)}
    game = closing_syria(
        "tactics", ["sword 4/2", "shield 3/3"], board=board, pools=(12, 1), bags=(["wild 2/2"], [])
    )
    as_revision(game, revision)
    game.session.dice = SeededDice(b"one token")
    game.play(C, line, CLOSE)
    return game


def test_the_usual_plan_asks_before_an_extra_turn_whose_every_placement_loses():
    game = forced_to_lose("plan usual")

    assert game.waiting == {C: "bonus"}
    assert "an extra turn could lose the game" in str(game.session.question(C).why)

    game.play(C, "continue")

    assert game.waiting == {C: "place"}


def test_the_players_own_order_takes_it_and_so_did_the_plan_under_revision_1():
    assert forced_to_lose("always use tactics").waiting == {C: "place"}
    assert forced_to_lose("plan usual", revision=1).waiting == {C: "place"}


def test_the_usual_plan_asks_before_spending_the_last_token():
    game = closing_syria("tactics", ["sword 4/2", "wild 2/2"])
    game.play(C, "plan usual", CLOSE)

    assert game.waiting == {C: "bonus"}


def test_but_not_if_that_token_wins():
    board = {"Hispania Ulterior-Mauritania": (C, 6, 0)}
    game = closing_syria("tactics", ["sword 4/2", "wild 2/2"], board=board, pools=(2, 12))
    game.play(C, "plan usual", CLOSE)

    assert game.waiting == {C: "place"}


def dangers(game, seat=C):
    return list(map(str, TITLE.narrator().dangers(game.view(seat))))


def test_a_report_leads_with_a_space_on_which_the_opponent_could_win():
    game = position(board={"Asia-Syria": (P, 1, 5)}, pools=(12, 1))
    danger = "Danger: with the right token, Pompey wins the game on Aegyptus-Syria."
    said = " ".join(report(game).text().split())

    assert (dangers(game), dangers(game, None), dangers(game, P)) == ([danger], [danger], [])
    assert 0 <= said.find(danger) < said.find("Place a token.")


def test_the_danger_does_not_tell_which_tokens_the_opponent_holds():
    for hand, bag in ((["sword 6/0"], ["ship 6/0"]), (["ship 6/0"], ["sword 6/0"])):
        game = position(pompey=hand, bags=([], bag), board={"Asia-Syria": (P, 1, 5)}, pools=(12, 1))
        assert len(dangers(game)) == 1


@pytest.mark.parametrize(("left", "words"), [(0, "no token in your hand fits"), (1, "fits only"), (2, "")])
def test_a_waiting_player_is_told_of_having_nowhere_to_place(left, words):
    ships = [name for name, border in BORDERS.items() if border.symbol == "ship"]
    game = position(["ship 3/3"], board=dict.fromkeys(ships[left:], (C, 0, 0)), turn=P)

    assert [words in danger for danger in dangers(game)] == [True] * bool(words)


def test_the_winning_spaces_are_those_on_which_the_rules_give_a_win():
    rules, wins = rulebook().game, 0
    for seed in range(4):
        random, dice = Random(seed), SeededDice(bytes([seed]))
        state, _ = rules.set_up(dice)
        while not state.result:
            side = state.turn.side
            view = rules.view(state, side)
            legal = rules.legal_actions(view)
            if not view.turn.bonuses:
                found = set()
                for action in (action for action in legal if view.would_close(action.border)):
                    rules.apply(after := clone(state), side, action, SeededDice(b"trial"))
                    if after.winner == side and after.result.by == "markers":
                        found.add(action.border)
                assert set(winning_borders(view, side, view.camp.hand)) == found
                wins += len(found)
            rules.apply(state, side, random.choice(legal), dice)
    assert wins


def random_line(random, view):
    free = [name for name in BORDERS if name not in view.borders] or list(BORDERS)
    border, other, province = random.choice(free), random.choice(free), random.choice(list(PROVINCES))
    token, bonus = (
        random.choice(view.camp.hand or ["wild 2/2"]),
        random.choice(["tactics", "wealth", "might"]),
    )
    condition = random.choice(
        [
            f"not they play in {province}",
            f"{province} is closed",
            f"enemy at {border}",
            f"{other} is not free",
        ]
    )
    return random.choice(
        [
            f"place {token} on {border} or else {other}",
            f"place {token} on {border} or else place {token} face down on {other}",
            f"might {province} or else {border}",
            f"use {bonus} or else decline",
            f"if {condition}",
            f"this turn decline {bonus} when {condition}",
            f"always ask all but {bonus}",
            *("next turn", "otherwise", "same orders", "plan usual"),
        ]
    )


@pytest.mark.parametrize("options", [{"border_control": "yes"}, {"solo": "hard"}])
@pytest.mark.parametrize("seed", one_in(4, range(8)))
def test_a_game_with_random_orders_ahead_comes_to_its_end(seed, options):
    random, game, sent = Random(seed), new_game(**options), 0
    session = game.session
    while session.questions:
        for seat in random.choices(list(session.stored), k=3):
            review = game.check(
                seat, *(random_line(random, game.view(seat)) for _ in range(random.randint(1, 3)))
            )
            assert all(fault.error.hint for fault in review.errors)
            assert not [fault for fault in review.warnings if "fault in pbem" in str(fault.error)]
            if not review.errors:
                session.file(review.filing)
                sent += 1
        for seat in session.unanswered():
            review = game.check(seat, "cancel ahead", random.choice(game.legal(seat)))
            assert review.answers
            session.file(review.filing)
        session.play_on()
    assert session.state.result
    assert sent
