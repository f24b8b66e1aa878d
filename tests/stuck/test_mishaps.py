"""A lost memory, a restored backup, a wrong clock or a hostile predecessor costs no seat and no orders."""

import json
import shutil
import time
from datetime import timedelta

import pytest

from pbem.player import ordering
from pbem.referee.resolving import resolve
from pbem.saves import pace, submission
from pbem.saves.folder import read_save
from pbem.saves.pace import Pace
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS
from tests.mail.club import ANN, BOB, save_in, words
from tests.sizes import THOROUGH, one_in
from tests.stuck.games import TEXT, advice, assert_audit_passes, report

HOUR, YEAR = timedelta(hours=1), timedelta(days=365)


def discarded(post, seat):
    return post.opened.state.discards[seat]


@pytest.mark.parametrize("counter", one_in(3, [999_999_998, 499_999_998, 7]))
@pytest.mark.parametrize("taken_back", [False, True])
def test_a_replacement_plays_whatever_their_predecessor_sealed(post, pbem, monkeypatch, counter, taken_back):
    with monkeypatch.context() as patch:
        patch.setattr(ordering, "next_counter", lambda counters: counter + 1)
        patch.setattr(submission.time, "time_ns", lambda: 10**30)
        parting = post.by_bot("pompey")
    assert post.resolve(parting, post.by_bot("caesar")).advanced
    pbem("referee", "rule", "--text-only", "game", "replace", "pompey", "Cy")
    shutil.rmtree(post.home("pompey").path)
    post.resolve(post.join("pompey", "cy"))
    post.home("cy").path.rename(post.home("pompey").path)
    if taken_back:
        pbem("referee", "rule", "--text-only", "game", "take-back", 0)

    assert_audit_passes(post.play_on(5 if THOROUGH else 3))


def test_a_player_who_ran_up_their_own_counter_plays_on(post):
    post.by_bot("pompey")
    (memory,) = (post.home("pompey").path / "games").iterdir()
    facts = [json.loads(line) for line in memory.read_text().splitlines() if line]
    facts[-1]["counter"] = 999_999_999
    memory.write_text("\n".join(map(json.dumps, facts)))

    assert_audit_passes(post.play_on(5 if THOROUGH else 3))


@pytest.mark.parametrize("earlier_files", [1, 3])
@pytest.mark.parametrize("arrival", [1, -1], ids=["in order", "overtaken"])
def test_a_correction_sealed_after_the_memory_was_lost_counts(post, earlier_files, arrival):
    first, *_, last = post.player_seat("caesar").dossier.view.hand
    files = [post.seal("caesar", f"discard {first}") for _ in range(earlier_files)]
    shutil.rmtree(post.home("caesar").path / "games")
    time.sleep(0.01)
    files.append(post.seal("caesar", f"discard {last}"))

    for file in files[::arrival]:
        post.resolve(file)
    post.resolve(post.by_bot("pompey"))

    assert first != last == discarded(post, "caesar")
    assert_audit_passes(post)


def test_a_players_clock_that_was_fast_does_not_undo_their_correction(post, monkeypatch):
    first, *_, last = post.player_seat("caesar").dossier.view.hand
    with monkeypatch.context() as patch:
        patch.setattr(submission.time, "time_ns", lambda: 4 * 10**18)
        early = post.seal("caesar", f"discard {first}")

    post.resolve(early, post.seal("caesar", f"discard {last}"), post.by_bot("pompey"))

    assert discarded(post, "caesar") == last
    shutil.rmtree(post.home("caesar").path / "games")
    assert_audit_passes(post.play_on(4))


def test_reports_belong_to_their_save_after_a_backup_is_restored(post, pbem):
    post.resolve(post.seal("caesar", *advice(post, "caesar"), "say the lost words"), post.by_bot("pompey"))
    lost = post.save
    post.player_seat("pompey")
    post.folder.save_file(1).unlink()
    assert "a later save existed" in pbem("referee", "resolve", "game", "--text-only").output

    assert pbem("pompey", "show", "game", "--accept-fork").exit_code == 0
    files = [post.seal("caesar", *advice(post, "caesar"), "say the new words"), post.by_bot("pompey")]
    done = pbem("referee", "resolve", "game", "--text-only", *files)

    assert "a later save existed" in done.output
    assert "the new words" in report(post, "pompey") and "the lost words" not in report(post, "pompey")
    assert read_save(post.folder.path / "reports/lost/0001/public/save.txt").hash == lost.hash
    assert_audit_passes(post.play_on(2))


def test_a_player_who_saw_the_lost_save_is_told_how_to_go_on(post, pbem):
    files = list(map(post.by_bot, post.terms.humans))
    post.resolve(*files)
    post.player_seat("caesar")
    post.folder.save_file(1).unlink()
    post.resolve(*files)

    assert "--accept-fork" in pbem("caesar", "show", "game").stderr
    assert pbem("caesar", "show", "game", "--accept-fork").exit_code == 0
    assert_audit_passes(post.play_on(2))
    assert "you went on from a fork" in pbem("caesar", "audit", "game").stderr


def test_a_mailbox_sends_the_save_that_takes_the_place_of_a_lost_one(club):
    club.ann_plays()
    club.bob_plays()
    club.run()
    answered = club.report(BOB)
    club.folder.save_file(1).unlink()

    done = club.run(troubled=True, everything=True)

    assert "a later save existed" in str(done.problems[0])
    assert [save_in(club.report(who)).number for who in (ANN, BOB)] == [0, 0]
    assert "has lost save 1" in words(club.exchange(answered, "plan bold")[0])


@pytest.mark.parametrize("missed", one_in(3, ["forfeit", "bot", "wait"]))
def test_a_clock_that_jumps_forfeits_nobody_and_the_next_save_mends_the_deadline(empty, missed):
    club = empty.begin(pace=Pace.chosen("48h", "UTC", missed))
    club.run(YEAR)
    assert club.save.number == 0
    club.now -= YEAR
    club.ann_plays()
    club.bob_plays()
    club.run(YEAR)
    assert club.save.number == 1 and club.save.contents.ruling is None

    club.run(-YEAR)
    for seat in club.waiting:
        (club.ann_plays if seat == "caesar" else club.bob_plays)()
    club.run(HOUR)

    assert club.save.number == 2 and club.save.contents.clock.due == club.now + 48 * HOUR
    club.run(47 * HOUR)
    assert club.save.number == 2
    club.run(2 * HOUR)
    assert (club.save.contents.ruling is None) == (missed == "wait")


@pytest.mark.parametrize("ruling", [["take-back"], ["holiday", "2001-01-01"], ["replace", "pompey", "bot"]])
def test_a_ruling_mends_a_deadline_that_a_fast_clock_set(tmp_path, pbem, ruling):
    post = Post(tmp_path, GAME, players=PLAYERS, pace=Pace.chosen("48h", "UTC", "forfeit")).begin()
    files = list(map(post.by_bot, post.terms.humans))
    resolve(post.referee, post.folder.path, files, TEXT, now=pace.present() + YEAR)

    assert pbem("referee", "rule", "--text-only", "game", *ruling).exit_code == 0

    assert post.save.contents.clock.due <= pace.present() + 48 * HOUR
    assert_audit_passes(post)


def test_a_deadline_is_not_enforced_by_hand_under_a_clock_that_is_far_ahead(tmp_path, pbem, monkeypatch):
    post = Post(tmp_path, GAME, players=PLAYERS, pace=Pace.chosen("48h", "UTC", "forfeit")).begin()
    now = pace.present()
    monkeypatch.setattr(pace, "present", lambda: now + YEAR)

    done = pbem("referee", "rule", "game", "deadline")

    assert done.exit_code == 1 and "a clock may be wrong" in done.stderr and post.save.number == 0


@pytest.mark.parametrize("typed", one_in(2, ["say Only once.", "plan bold\nsay Only once."], start=1))
def test_no_reply_is_obeyed_twice_when_the_ledger_and_the_journal_are_lost(club, typed):
    club.reply(club.report(BOB), f"{club.advice_for_bob()}\n{typed}")
    club.ann_plays()
    club.run()
    if "pompey" not in club.waiting:
        club.reply(club.report(BOB), typed.replace("once", "once more"))
    club.run()

    def play():
        for seat in club.waiting:
            (club.ann_plays if seat == "caesar" else club.bob_plays)()
        club.run()

    play()
    shutil.rmtree(club.root / ".mail")
    (club.folder.path / ".replies-pompey").unlink()
    number = club.save.number
    club.run()
    assert club.save.number == number
    play()
    play()

    said = [news.args.get("message") for save in club.folder.chain() for news in save.contents.log]
    assert said.count("Only once.") == 1 and said.count("Only once more.") <= 1
