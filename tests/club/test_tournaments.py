"""Tournaments, as their entrants and their organiser meet them."""

import json
from datetime import timedelta

import pytest

from tests.club.people import NAMES
from tests.club.tournaments import GAME, NEW, open_games, play_round, points, table


def test_a_round_robin_of_five_plays_every_pair_once(start):
    house = start("--system round-robin", players=5)
    for _ in range(5):
        play_round(house)

    assert house.tournament().ended and len(house.games()) == 10
    assert points(house) == {"Ann": 4, "Bob": 3, "Cy": 2, "Di": 1, "Ed": 0}
    assert "Ann has won it. 1. Ann: 4 pts (+4 =0 -0)" in house.told("Ed")


def test_a_swiss_gives_a_point_for_a_bye_and_its_knockout_decides(start):
    house = start("--rounds 2 --knockout 2", players=5)
    (sat_out,) = house.tournament().rounds[0].byes
    assert "You have a bye" in house.told(sat_out) and table(house)[sat_out].points == 1
    play_round(house), play_round(house)
    leader, second = list(table(house))[:2]
    assert [set(one.players) for one in open_games(house)] == [{leader, second}]

    play_round(house, loser=lambda players: leader)

    assert list(table(house))[:2] == [second, leader] and f"{second} has won it" in house.told(leader)


def test_after_a_draw_in_the_knockout_the_higher_seed_goes_on(start, organiser):
    house = start("--rounds 1 --knockout 2")
    play_round(house)
    leader, (final,) = next(iter(table(house))), open_games(house)

    organiser(f"tournament overrule club spring {final.game} --draw")
    house.run()

    assert f"{leader} has won it" in house.told(leader)
    assert house.save_of(final.game).contents.result.winners == []


def test_it_starts_at_its_date_with_those_who_have_entered(five, organiser):
    organiser(NEW, GAME, "--starts", (five.now + timedelta(days=2)).date())
    five.run()
    five.all_say(NAMES[:3], "enter spring")
    five.says("Cy", "drop out of spring")
    assert five.games() == []

    five.days_pass(4)

    assert five.games() == ["spring-r1-ann-bob"]
    assert "takes no more entries" in five.says("Di", "enter spring")


def test_with_one_entrant_it_is_not_played(five, organiser):
    organiser(NEW, GAME)
    five.run()
    five.says("Ann", "enter spring")
    organiser("tournament date club spring --now")
    five.run()

    assert "will not be played" in five.told("Ann")


def test_a_drop_out_loses_their_game_and_is_not_paired_again(start):
    house = start("--knockout 0")
    pairing = open_games(house)[0]
    gone, other = pairing.players

    house.says(gone, "drop out of spring")
    play_round(house)

    assert house.save_of(pairing.game).contents.ruling.kind == "concede" and table(house)[other].won == 1
    (again,), (bye,) = open_games(house), house.tournament().rounds[1].byes
    assert gone not in (*again.players, bye)


def test_in_a_round_robin_the_later_opponents_of_a_drop_out_win_without_a_game(start):
    house = start("--system round-robin")
    house.says("Ann", "drop out of spring")
    for _ in range(3):
        play_round(house)

    assert points(house) == {"Bob": 3, "Cy": 2, "Di": 1, "Ann": 0}
    assert len(house.games()) == 4


def test_who_forfeits_by_silence_is_dropped_and_can_come_back(start):
    house = start("--system round-robin", players=3, game="caesar, sides chosen, missed forfeit")
    (pairing,) = open_games(house)
    late, other = pairing.players

    house.days_pass(5)

    assert house.tournament().dropped == [late] and table(house)[other].won >= 1
    assert "is entered" in house.says(late, "enter spring")
    house.run(timedelta(hours=1))
    assert house.tournament().dropped == []


def test_who_does_not_join_loses_and_is_dropped(five, start):
    five.says("Bob", "use key")
    house = start("--knockout 0", players=2)

    house.days_pass(8)

    assert house.games() == [] and "Ann has won it" in house.told("Ann")
    assert house.tournament().dropped == ["Bob"]


def test_at_the_closing_date_the_slower_player_loses(start):
    house = start("--round 10d --knockout 0", players=2)
    (pairing,) = open_games(house)
    house.days_pass(9)
    assert open_games(house) == [pairing]

    house.days_pass(2)

    save = house.save_of(pairing.game)
    assert (
        save.contents.result.winners == ["pompey"] and save.contents.ruling.reason == "the round has closed"
    )
    assert f"{pairing.players[1]} has won it" in house.told("Ann")


def test_and_players_who_took_about_as_long_draw(start):
    house = start("--round 12h --knockout 0", players=2)

    house.run(timedelta(hours=13))

    assert [row.points for row in table(house).values()] == [0.5, 0.5]


def test_the_organiser_can_move_the_closing_date(start, organiser):
    house = start("--round 2d", players=2)
    organiser("tournament date club spring", (house.now + timedelta(days=9)).date())

    house.days_pass(8)

    assert len(open_games(house)) == 1 and "The round now closes" in house.told("Ann")


def test_the_organiser_can_overrule_a_result_and_withdraw_that(start, organiser):
    house = start("--knockout 0", players=2)
    (pairing,) = open_games(house)
    play_round(house)

    organiser(f"tournament overrule club spring {pairing.game} --winner bob --reason", "a <b>fault</b>")
    house.run()
    assert list(table(house)) == ["Bob", "Ann"] and "a <b>fault</b>" in house.told("Ann")

    organiser(f"tournament overrule club spring {pairing.game} --as-played")
    assert list(table(house)) == ["Ann", "Bob"]


def test_a_ladder_pairs_whoever_is_free_and_takes_entries_at_any_time(five, organiser):
    organiser(NEW, GAME, "--system", "ladder")
    five.run()
    five.all_say(["Ann", "Bob"], "enter spring")
    five.all_say(["Cy", "Di"], "enter spring")
    assert five.games() == ["spring-r1-ann-bob"]

    five.days_pass(8)
    assert five.games() == ["spring-r1-ann-bob", "spring-r2-cy-di"]
    play_round(five)

    assert [sorted(one.players) for one in open_games(five)] == [["Ann", "Cy"], ["Bob", "Di"]]
    rated = json.loads(organiser("standings club --json").stdout)["tournaments"]["spring"]
    assert [row["player"] for row in rated] == ["Ann", "Cy", "Bob", "Di"]
    assert rated[0]["rating"] == rated[1]["rating"] > 0 > rated[2]["rating"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("new club ../x --game caesar", "cannot be a tournament's name"),
        ("new club caesar --game caesar", "is taken"),
        ("new club x --game fall-of-rome", "two play against each other"),
        ("new club x --game caesar --places 1", "2 to 128 places"),
        ("new club x --game caesar --system ladder --knockout 4", "only a Swiss"),
        ("new club x --game caesar --starts 2001-01-01", "has passed"),
        ("new club x --game caesar --round soon", "not a length of time"),
        ("drop club x Ann", "no tournament is called"),
        ("new nowhere x --game caesar", "not a club"),
    ],
)
def test_an_organisers_mistake_is_named_and_changes_nothing(five, organiser, line, why):
    assert why in organiser(f"tournament {line}", ok=False).stderr
    assert five.outcome() == []
