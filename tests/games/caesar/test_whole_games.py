"""Seeded games from start to end."""

from random import Random

import pytest

from pbem.engine.dice import SeededDice
from pbem.games.caesar.title import TITLE
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders
from pbem.player import ordering
from pbem.player.seat import take_seat
from pbem.saves.folder import read_save
from pbem.saves.home import Home
from pbem.table.play import Keyboard, sit_down
from tests.games.caesar.positions import (
    C,
    P,
    rulebook,
)
from tests.games.table import Table
from tests.sizes import one_in


def bots_play(seed, manners, **options):
    game = Table(Session.begin(rulebook(**options), SeededDice(b"%d" % seed)))
    whim, chance, files = SeededDice(b"whim"), Random(seed), 0
    while game.waiting:
        (seat,), files = game.waiting, files + 1
        if manners[seat] == "random":
            game.play(seat, chance.choice(game.legal(seat)))
        else:
            game.play(
                seat,
                *TITLE.bot()(
                    game.session.book, game.view(seat), game.session.stored[seat], whim, manners[seat]
                ),
            )
    return game, files


@pytest.mark.parametrize("seed", range(4))
def test_a_game_played_by_orders_ahead_ends_as_if_each_action_were_sent_alone(seed):
    ahead, files = bots_play(seed, {C: "plans", P: "plans"}, border_control="yes")
    alone = Table(Session.begin(ahead.session.book, SeededDice(b"%d" % seed)))
    for seat, action in ahead.session.actions:
        alone.play(seat, ahead.session.book.vocabulary.spell(alone.view(seat), action))

    assert alone.state == ahead.state
    assert alone.session.stored[C] == StoredOrders()
    assert files < len(ahead.session.actions)


def test_the_bot_beats_random_play_from_either_seat():
    games = [
        (bot, bots_play(seed, {bot: "plans", other: "random"})[0])
        for seed in range(5)
        for bot, other in ((C, P), (P, C))
    ]

    assert sum(game.state.result.winners == [bot] for bot, game in games) >= 9


@pytest.mark.parametrize("seed", one_in(6, range(6)))
def test_any_jumble_of_orders_is_refused_or_moves_the_game_on_with_nothing_lost(seed):
    chance, game = (
        Random(seed),
        Table(Session.begin(rulebook(border_control="yes"), SeededDice(b"%d" % seed))),
    )
    known, accepted = ["next turn", "otherwise", "if they play in Italia", "if I hold ship", "plan usual"], 0
    known += [
        "use tactics",
        "decline tactics",
        "use wealth",
        "centurion wild",
        "might Italia",
        "cancel ahead",
    ]
    while game.waiting:
        (seat,) = game.waiting
        legal = game.legal(seat)
        known += chance.sample(legal, 1)
        for author in chance.choices([C, P], k=8):
            lines = [
                *chance.sample(legal, author == seat),
                *chance.choices([*known, *legal[:9]], k=chance.randint(1, 3)),
            ]
            soup = chance.choices(" ".join(known).split(), k=4)
            assert game.check(author, f"{lines[0].split()[0]} {' '.join(soup)} x").errors
            if not game.check(author, *lines).errors:
                accepted += len(game.play(author, *lines).filing.ahead) > 1
                break
        else:
            game.play(seat, "cancel ahead", legal[0])
        for side, camp in game.state.camps.items():
            laid = [token for token in game.state.borders.values() if token.side == side]
            won = sum(
                each.markers + each.turned for each in game.state.closed.values() if each.winner == side
            )
            links = sum(token.marker == side for token in game.state.borders.values())
            assert len(camp.hand + camp.bag + camp.centurions + laid) == 19
            assert camp.pool + won + links + sum(camp.senate) == 12
    assert accepted


@pytest.mark.parametrize("level", one_in(3, ["easy", "medium", "hard"]))
def test_a_solo_game_is_played_to_its_end_at_the_keyboard(tmp_path, level):
    home, path, shown = Home(tmp_path / "home"), tmp_path / "game", []

    def typed(prompt):
        return ordering.bot_orders(take_seat(home, read_save(path)), 1, "stepwise")[0]

    sit_down(home, "caesar", path, None, False, {"solo": level}, "en")

    assert Keyboard(home, path, typed, shown.append, list).play()
    assert "THE GAME IS OVER" in shown[-1]
    assert not [words for words in shown if "error:" in words]
