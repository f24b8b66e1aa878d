"""Nobody loses, and nothing sticks, by a fault of the club's machine or of the mail."""

import shutil
from datetime import timedelta

import pytest

from tests.club.tournaments import GAME, NEW, open_games, play_round, table
from tests.mail.club import body


def test_who_drops_out_after_a_semi_final_does_not_win_the_tournament(start):
    house = start("--rounds 1 --knockout 4")
    play_round(house)
    leader = next(iter(table(house)))
    first, second = sorted(open_games(house), key=lambda one: leader not in one.players)
    house.resigns(*{*first.players} - {leader}, first.game)
    house.run()
    house.says(leader, "drop out of spring")

    house.resigns(second.players[0], second.game)
    house.run()

    assert list(table(house))[:2] == [second.players[1], leader]
    assert f"{second.players[1]} has won it" in house.told(leader)


def test_a_win_stands_though_the_winner_drops_out_in_the_same_pass(start):
    house = start("--knockout 0")
    pairing = open_games(house)[0]
    winner, loser = pairing.players

    house.resigns(loser, pairing.game)
    house.says(winner, "drop out of spring")

    assert (table(house)[winner].won, table(house)[loser].won) == (1, 0)


def test_resigning_at_once_opens_one_round_of_a_ladder_a_day(five, organiser):
    organiser(NEW, GAME, "--system", "ladder")
    five.run()
    five.all_say(["Ann", "Bob"], "enter spring")

    play_round(five)
    assert len(five.games()) == 1

    five.run(timedelta(days=1))
    assert len(five.games()) == 2


def test_a_clock_that_jumps_past_the_closing_date_decides_no_game(start):
    house = start("--round 30d --knockout 0", players=2)

    house.run(timedelta(days=400))
    assert len(open_games(house)) == 1

    house.run(timedelta(days=-400))
    house.days_pass(31)
    assert house.tournament().ended


def test_nor_does_it_call_off_a_tournament_until_a_week_has_passed(five, organiser):
    organiser(NEW, GAME, "--starts", (five.now + timedelta(days=9)).date())
    five.run()

    five.run(timedelta(days=400))
    assert not five.tournament().ended

    five.days_pass(8)
    assert five.tournament().ended


def test_a_bounced_invitation_loses_no_game_and_a_new_address_starts_the_time(five, start, organiser):
    five.says("Bob", "use key")
    house = start("--knockout 0", players=2)
    invitation = next(mail for mail in house.mails("Bob") if "spring-r1-ann-bob:" in mail["Subject"])
    house.deliver(house.written("MAILER-DAEMON@home.test", "Undelivered Mail", body(invitation)))
    house.run(troubled=True)

    (problem,) = house.run(timedelta(days=8), troubled=True).problems
    assert "invitation to Bob bounced" in str(problem) and len(open_games(house)) == 1

    organiser("club address club Bob bob@new.test")
    house.run()
    house.days_pass(9)
    assert "Ann has won it" in house.told("Ann")


def test_a_missing_game_is_reported_and_not_made_a_draw(start, organiser, tmp_path):
    house = start("--round 5d --knockout 0", players=2)
    (pairing,) = open_games(house)
    shutil.move(house.root / pairing.game, tmp_path / "away")

    assert "is missing" in str(house.run(troubled=True).problems[0])
    house.run(timedelta(days=6), troubled=True)
    assert house.tournament().awards == {}

    organiser(f"tournament overrule club spring {pairing.game} --winner Bob")
    house.run()
    assert "Bob has won it" in house.told("Ann")


def test_standings_refuse_a_site_without_its_last_game(start, organiser, tmp_path):
    house = start("--knockout 0", players=2)
    play_round(house)
    organiser("site club --out site")
    shutil.rmtree(tmp_path / "site/games/spring-r1-ann-bob")

    assert "is missing" in organiser("standings site", ok=False).stderr


def test_a_damaged_game_does_not_keep_its_player_from_an_answer(five):
    game = five.play()
    (five.root / game / "saves/0000.yaml").write_text("damaged")

    assert game in five.says("Ann", "games")


def test_a_challenge_follows_its_member_to_a_new_address(five, organiser):
    five.says("Ann", "challenge Bob to caesar")
    organiser("club address club Bob bob@new.test")
    five.run()

    assert "is opened" in five.says("bob@new.test", "accept")


@pytest.mark.parametrize(("flag", "why"), [("--site .", "secrets"), ("--publish true", "no site")])
def test_setup_refuses_a_site_that_no_pass_could_keep(house, organiser, flag, why):
    assert why in organiser(f"club setup club {flag}", ok=False).stderr
