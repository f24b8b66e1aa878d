from datetime import timedelta

from pbem.referee import ruling
from pbem.saves.pace import Pace
from pbem.saves.ruling import Ruling
from tests.mail.club import ANN, BOB, words

HOUR = timedelta(hours=1)


def waiting_for_bob(club, missed):
    club.begin(pace=Pace.chosen("48h", "America/New_York", missed, "12h"))
    club.ann_plays()
    club.run()
    return club


def test_only_who_is_late_is_reminded_and_only_once(empty):
    club = waiting_for_bob(empty, "wait")
    assert f"Deadline: {club.save.deadline}" in words(club.report(BOB))
    assert club.outcome(later=35 * HOUR) == []

    (reminder,) = club.outcome(later=2 * HOUR)
    assert reminder["To"] == BOB and club.save.deadline in words(reminder)
    assert club.outcome(later=HOUR, everything=True) == []
    (overdue,) = club.outcome(later=12 * HOUR)
    assert "still waits" in words(overdue) and club.outcome(later=500 * HOUR) == []

    club.exchange(reminder, club.advice_for_bob())
    assert club.save.number == 1


def test_the_bot_moves_once_the_deadline_has_passed(empty):
    club = waiting_for_bob(empty, "bot")
    club.run(47 * HOUR)
    assert club.save.number == 0

    club.run(2 * HOUR)

    assert "for a missed deadline: the bot moves for Bob" in words(club.last(ANN))
    assert "These orders were given for you" in words(club.last(BOB))
    assert club.save.contents.clock.due == club.now + 48 * HOUR and club.outcome() == []


def test_a_mail_that_lay_in_the_box_is_read_before_anybody_forfeits(empty):
    club = waiting_for_bob(empty, "forfeit")
    club.bob_plays()

    club.run(100 * HOUR)

    assert (club.save.number, club.save.contents.ruling) == (1, None)


def test_nobody_forfeits_while_the_mailbox_cannot_be_read(empty):
    club = waiting_for_bob(empty, "forfeit")
    (club.root / "Maildir").rename(club.path / "away")
    (club.root / "Maildir").touch()
    club.run(100 * HOUR, troubled=True)
    assert club.save.number == 0

    (club.root / "Maildir").unlink()
    club.run()

    assert club.save.contents.result.winners == ["caesar"]


def test_a_report_that_could_not_be_sent_starts_its_time_when_it_is(empty):
    club = waiting_for_bob(empty, "forfeit")
    club.reply(club.report(BOB), f"discard {club.bobs_cards()[0]}")
    (club.root / "outbox").rename(club.path / "away")
    (club.root / "outbox").touch()
    club.run(troubled=True)
    club.run(100 * HOUR, troubled=True)
    (club.root / "outbox").unlink()
    club.run(HOUR)

    club.run(47 * HOUR)
    assert club.save.contents.result is None
    club.run(2 * HOUR)
    assert club.save.contents.result.winners == ["caesar"]


def test_a_holiday_moves_the_deadline_and_an_earlier_report_can_still_be_answered(empty):
    club = waiting_for_bob(empty, "forfeit")
    report, orders = club.report(BOB), club.advice_for_bob()
    days = f"{club.now:%Y-%m-%d}..{club.now + 240 * HOUR:%Y-%m-%d}"
    ruling.rule(club.referee, club.folder.path, Ruling("holiday", days=days), now=club.now)
    club.run()
    club.run(200 * HOUR)

    club.exchange(report, orders)

    assert (club.save.number, club.save.contents.ruling) == (2, None)


def test_a_pass_looks_only_into_games_with_mail_or_a_deadline(empty):
    club = waiting_for_bob(empty, "bot")
    for number in range(10):
        club.open(f"other-{number}", pace=Pace.chosen("9d"))
    report = club.report(BOB)
    assert club.run().checked == 10 and club.run().checked == 0

    assert club.run(40 * HOUR).checked == 1
    club.reply(report, f"discard {club.bobs_cards()[0]}")
    assert club.run().checked == 1 and club.run().checked == 0
