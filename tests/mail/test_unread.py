"""Every mail in the mailbox is read, or reported as unread. No mail blocks another."""

from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from pbem.saves.pace import Pace
from tests.mail.club import BOB, Club, words
from tests.mail.mocks import mocked_club

FAULTS = ["refuse", "omit", "nil", "hang up"]
FORFEIT = Pace.chosen("1d", missed="forfeit")
LATE = timedelta(days=2)


@pytest.fixture
def club(tmp_path, monkeypatch, no_maps):
    with mocked_club(tmp_path, monkeypatch) as club:
        yield club


def junk(club, fault=None):
    club.deliver(club.written("shop@three.test", "Offers", "Buy hats."))
    club.imap.faults[club.uid] = fault
    return club.uid


@pytest.mark.parametrize("fault", FAULTS)
def test_a_mail_that_is_not_served_is_reported_blocks_none_and_is_read_later(club, fault):
    club.begin(pace=FORFEIT).bob_plays()
    club.imap.faults[bobs := club.uid] = fault
    club.ann_plays()

    done = club.run(LATE, troubled=True)

    (problem,) = done.problems
    assert "unread" in str(problem) and f"UID {bobs}" in problem.where and "deadlines wait" in problem.hint
    assert (done.read, club.waiting, club.save.number) == (1, ["pompey"], 0)
    club.imap.faults.clear()
    assert club.run().read == 1
    assert (club.save.number, club.save.contents.ruling) == (1, None)


@pytest.mark.parametrize(
    ("fault", "said"),
    [("refuse", "One of these messages is unreadable"), ("hang up", "This message is damaged")],
)
def test_the_reason_for_an_unread_mail_is_the_servers_own(club, fault, said):
    junk(club, fault)

    assert said in str(club.run(troubled=True).problems[0])


def test_a_mail_that_is_never_served_holds_deadlines_for_a_day_and_is_reported_until_it_is_removed(club):
    club.begin(pace=FORFEIT).ann_plays()
    uid = junk(club, "refuse")
    club.run(LATE, troubled=True)
    club.run(timedelta(hours=23), troubled=True)
    assert not club.save.contents.result

    done = club.run(timedelta(hours=2), troubled=True)

    assert club.save.contents.result and "deadlines are enforced" in done.problems[0].hint
    del club.imap.mails[uid]
    club.run()


def test_an_unread_mail_holds_back_no_reminder(club):
    junk(club.begin(pace=FORFEIT), "refuse")

    club.run(club.save.contents.clock.due - club.now - timedelta(minutes=1), troubled=True)

    assert "A reminder" in words(club.last(BOB))


def test_an_unread_mail_known_to_be_a_players_holds_their_game_as_long_as_it_is_unread(club):
    club.begin(pace=FORFEIT).ann_plays()
    club.bob_plays()
    club.imap.faults[club.uid], club.imap.serves_headers = "refuse", True
    club.run(LATE, troubled=True)

    (problem,) = club.run(LATE, troubled=True).problems

    assert BOB in problem.where and "rubicon" in problem.hint and not club.save.contents.result


def test_a_mail_that_one_listing_left_out_is_read_in_the_next_pass(club):
    junk(club, "unlisted"), junk(club)
    assert club.run().read == 1
    club.imap.faults.clear()

    assert club.run().read == 1


def test_many_mails_that_cut_the_line_cost_few_logins_and_block_no_other(club):
    for _ in range(12):
        junk(club, "hang up")
    junk(club)

    # Of a pass's four connections one is lost on a batch, and three on single mails.
    passes = [club.run(troubled=True) for _ in range(5)]

    assert sum(done.read for done in passes) == 1 and len(club.imap.logins) <= 5 * 4
    assert "more mails are unread: 2" in str(passes[-1].problems[-1])


def test_a_quiet_pass_fetches_nothing_and_lists_only_the_newest_mails(club):
    for _ in range(60):
        junk(club)
    assert (club.run().read, club.run().read) == (60, 0)
    club.imap.asked.clear()

    club.run()

    assert (len(club.imap.listed), club.imap.asked) == (20, [])


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_server_does_each_mail_is_read_once_or_reported(club, seed):
    random, read = Random(seed), 0
    for _ in range(6):
        for _ in range(random.randrange(15)):
            junk(club)
        club.imap.faults = {uid: random.choice(FAULTS) for uid in club.imap.mails if random.random() < 0.2}
        done = club.any_run()
        read += done.read
        told = [str(problem) for problem in done.problems]
        unread = sum(int(why.split()[-1]) if why.startswith("more") else 1 for why in told)
        assert read + unread == len(club.imap.mails)
    club.imap.faults.clear()

    assert read + club.run().read == len(club.imap.mails)


def test_a_file_of_a_maildir_that_cannot_be_opened_is_reported_and_blocks_none(
    tmp_path, monkeypatch, no_maps
):
    club = Club(tmp_path).begin(pace=FORFEIT)
    club.bob_plays()
    bobs, opened = max((club.root / "Maildir" / "new").iterdir()), Path.open
    club.ann_plays()

    def refusing(path, *args, **more):
        if path == bobs:
            raise PermissionError(13, "Permission denied")
        return opened(path, *args, **more)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refusing)
        (problem,) = club.run(LATE, troubled=True).problems
    assert problem.where == str(bobs) and club.waiting == ["pompey"]

    club.run()
    assert (club.save.number, club.save.contents.ruling) == (1, None)
