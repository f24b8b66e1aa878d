"""Challenges, open seats, watching, and the list of a member's games."""

from datetime import timedelta

import pytest

from pbem.club.challenges import OFFERS_A_DAY, OUTSIDERS_EACH
from tests.club.people import address
from tests.mail.club import save_in, words

ZED = "zed@far.test"


def seated(house, game):
    return {seat: player.name for seat, player in house.save_of(game).players.items()}


def test_an_accepted_challenge_is_a_game_with_its_first_reports_in_the_same_pass(five):
    five.says(
        "Ann", "Please challenge bob to Julius Caesar as Pompey, 5 days, missed bot, zone Europe/Warsaw."
    )
    assert "Ann plays pompey" in five.told("Bob")

    five.says("Bob", "Count me in!")

    pace = five.save_of("ann-bob-1").terms.pace
    assert seated(five, "ann-bob-1") == {"caesar": "Bob", "pompey": "Ann"}
    assert (pace.allow, pace.missed, pace.zone) == ("5d", "bot", "Europe/Warsaw")
    assert all("Your move" in five.mails(name)[-1]["Subject"] for name in ("Ann", "Bob"))


def test_sides_are_drawn_unless_one_is_chosen(five):
    games = [five.play("Ann", name, "caesar") for name in ("Bob", "Cy", "Di", "Ed")]

    assert all(five.save_of(game).terms.sides == "drawn" for game in games)
    assert any(seated(five, game)["pompey"] == "Ann" for game in games)


def test_sides_can_be_bid_for_and_the_result_is_the_bidders(five):
    game = five.play(game="julius-caesar, sides bid")
    five.reply(five.mails("Ann")[-1], "join, bid 1 for caesar")
    five.reply(next(mail for mail in five.mails("Bob") if game in mail["Subject"]), "bid 2 for caesar")
    five.run()
    assert seated(five, game) == {"caesar": "Bob", "pompey": "Ann"}

    five.resigns("Ann", game)
    five.run()

    assert "1. Bob: rating" in five.says("Cy", "standings julius-caesar")


def test_terms_that_a_mail_program_has_wrapped_all_count(five):
    five.says("Ann", "challenge Bob to julius-caesar as pompey, missed forfeit, zone UTC\nand deadline 9d")

    assert "allows 9 days" in five.told("Bob")


def test_a_member_with_a_key_joins_by_invitation_and_the_other_need_not_answer_twice(five):
    five.says("Bob", "use key")
    game = five.play()
    assert "You have your seat" in words(five.mails("Ann")[-1])

    five.joins(
        five.home("bob"),
        next(mail for mail in five.mails("Bob") if "pbem join" in words(mail) and game in mail["Subject"]),
    )
    five.run()

    assert [player.plain for player in five.save_of(game).players.values()] == [True, False]


def test_a_game_that_is_not_joined_is_given_up(five):
    five.says("Bob", "use key")
    game = five.play()
    five.days_pass(6)
    assert five.games() == [game]

    five.days_pass(2)

    assert five.games() == [] and "had not joined: Bob" in five.told("Ann")
    assert "You have no games" in five.says("Ann", "games")


def test_a_game_of_three_waits_for_all_and_the_bot_for_nobody(five):
    five.says("Ann", "challenge Bob, Cy and bot to fall of rome")
    five.says("Bob", "accept")
    assert five.games() == []

    five.says("Cy", "accept 1")

    assert sorted(seated(five, "ann-bot-1").values()) == ["Ann", "Bob", "Cy", "bot"]


def test_declining_tells_the_challenger_and_keeps_them_off_for_a_week(five):
    five.says("Ann", "challenge Bob to caesar")
    five.says("Bob", "No thanks")

    assert "Bob has said no" in five.told("Ann")
    assert "lately declined" in five.says("Ann", "challenge Bob to hannibal")
    five.days_pass(8)
    assert "waits for Bob" in five.says("Ann", "challenge Bob to hannibal")


def test_only_who_was_asked_can_accept_or_decline(five):
    five.says("Ann", "challenge Bob to caesar")

    assert "no seat for you" in five.says("Cy", "accept 1")
    assert "no part in number 1" in five.says("Cy", "decline 1")
    assert "is off" in five.says("Ann", "withdraw 1")
    assert "is not open" in five.says("Bob", "accept")


def test_an_open_seat_goes_to_whoever_takes_it_first(five):
    five.says("Ann", "post caesar as pompey")
    assert "reply 'take 1'" in five.says("Cy", "seats")

    five.all_say(["Cy", "Di"], "take 1")

    assert seated(five, "ann-cy-1") == {"caesar": "Cy", "pompey": "Ann"}
    assert "is not open" in five.told("Di")


def test_a_challenge_lapses(five):
    five.says("Ann", "challenge Bob to caesar")
    five.days_pass(8)

    assert "not taken up in time" in five.told("Ann") and len(five.from_club("Bob")) == 3


def test_an_outsider_joins_the_club_and_the_game_with_one_reply(five):
    five.says("Ann", f"challenge {ZED} to caesar as caesar")
    assert "'accept 1 as Ann'" in five.says(ZED, "yes")

    assert "Welcome" in five.says(ZED, "accept as Zed")
    assert seated(five, "ann-zed-1") == {"caesar": "Ann", "pompey": "Zed"}


def test_an_outsider_who_is_silent_gets_one_challenge_a_month_and_after_stop_none(five):
    five.says("Ann", f"challenge {ZED} to caesar")
    five.days_pass(8)
    assert "cannot write to" in five.says("Bob", "challenge Z.ed+x@far.test to caesar")
    assert len(five.mails(ZED)) == 1

    five.says(ZED, "stop")
    five.days_pass(40)

    assert "cannot write to" in five.says("Cy", f"challenge {ZED} to caesar")


def test_a_refused_challenge_mails_nobody(five):
    assert len(five.exchange(five.from_club("Ann")[-1], f"challenge {ZED}, Nobody to fall-of-rome")) == 1


def test_nobody_but_the_challenger_is_shown_an_address(five):
    five.says("Ann", f"challenge Bob, {ZED} to fall-of-rome")

    assert ZED not in five.says("Bob", "accept\ngames") and ZED in five.says("Ann", "games")


def test_a_member_can_challenge_only_so_many_outsiders(five):
    for number in range(OUTSIDERS_EACH + 1):
        five.run(timedelta(days=1))
        told = five.says("Ann", f"challenge z{number}@far.test to caesar")

    assert "cannot write to" in told
    assert sum(mail["To"].endswith("far.test") for mail in five.sent()) == OUTSIDERS_EACH


@pytest.mark.parametrize(
    ("limit", "games", "why"),
    [
        ({}, OFFERS_A_DAY, "today"),
        ({"games_each": 2}, 2, "running or offered"),
        ({"most_games": 3}, 3, "can hold"),
    ],
)
def test_games_cannot_be_opened_without_limit(five, limit, games, why):
    five.set_up(**limit)
    for _ in range(OFFERS_A_DAY + 2):
        told = five.says("Ann", "challenge bot to caesar as caesar")

    assert why in told and len(five.games()) == games


@pytest.mark.parametrize("limit", [{"games_each": 2}, {"most_games": 2}])
def test_nor_in_one_mail(five, limit):
    five.set_up(**limit).says("Ann", "challenge bot to caesar\n" * 4)

    assert len(five.games()) == 2


def test_games_is_one_answer_with_your_move_first_even_in_reply_to_a_report(five):
    waiting, mine = five.play("Bob", "Ann"), five.play("Ann", "Cy")

    (answer,) = five.exchange(five.report_of("Ann", waiting), "games\n\nAnn")

    told = words(answer)
    assert (
        told.index("Your move:") < told.index(mine) < told.index("Waiting for others:") < told.index(waiting)
    )


def test_orders_beside_a_clubs_word_stay_the_games(five):
    game = five.play()

    (answer,) = five.exchange(five.report_of("Ann", game), "plan careful\ngames")

    assert game in answer["Subject"]


def test_a_watcher_gets_each_public_report_and_no_secret(five):
    game = five.play(game="julius-caesar as caesar")
    assert game in five.says("Cy", "watch")
    five.says("Cy", f"watch {game}")
    five.resigns("Bob", game)
    five.run()

    reports = [mail for mail in five.mails("Cy") if game in mail["Subject"]]
    assert [mail["Subject"][-6:] for mail in reports] == ["save 0", "save 1"]
    assert all("Public report" in words(mail) and not save_in(mail) for mail in reports)
    assert "YOUR HAND" in words(five.mails("Ann")[-2]) and "YOUR HAND" not in words(reports[0])
    assert "You watch" not in five.says("Cy", "games")


def test_unwatching_stops_the_reports(five):
    game = five.play()
    five.says("Cy", f"watch {game}")
    five.says("Cy", f"unwatch {game}")
    five.resigns("Bob", game)

    assert address("Cy") not in [mail["To"] for mail in five.outcome()]
