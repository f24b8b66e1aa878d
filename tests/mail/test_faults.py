"""Nothing lost, nothing twice."""

import shutil
from datetime import timedelta
from itertools import count

import pytest

from pbem.engine.errors import Refusal
from pbem.mail.ledger import Ledger
from pbem.mail.service import open_service
from pbem.saves import files
from tests.mail.club import ANN, BOB, save_in, words
from tests.sizes import THOROUGH


class Killed(BaseException):
    pass


def kill_at(monkeypatch, nth):
    """Just before the nth write of a file or of the ledger."""
    writes = count(1)

    def dying(write):
        def instead(*args, **more):
            if next(writes) >= nth:
                raise Killed
            return write(*args, **more)

        return instead

    monkeypatch.setattr(files, "write", dying(files.write))
    monkeypatch.setattr(Ledger, "_write", dying(Ledger._write))


def test_a_kill_before_any_write_loses_nothing_and_repeats_nothing(club):
    orders, before = club.advice_for_bob(), len(club.sent())
    club.reply(club.report(BOB), orders)
    club.ann_plays()
    shutil.copytree(club.root, club.path / "start")
    for nth in count(1, 1 if THOROUGH else 7):
        shutil.rmtree(club.root)
        shutil.copytree(club.path / "start", club.root)
        with pytest.MonkeyPatch.context() as patch:
            kill_at(patch, nth)
            try:
                club.run()
                break
            except Killed:
                pass

        assert club.run().unsent == 0

        assert club.folder.numbers() == [0, 1] and club.bobs_orders() == orders.splitlines(), nth
        sent = [(mail["To"], bool(save_in(mail))) for mail in club.sent()[before:]]
        assert sent == [(ANN, True), (BOB, True)], nth
        assert all("accepted" in words(mail) for mail in club.sent()[before:]), nth
    assert nth > 20


def test_a_mail_delivered_twice_is_taken_once(club):
    mail = club.bob_plays()
    club.run()
    club.deliver(b"Received: by another road\n" + bytes(mail))

    assert club.outcome() == []


def test_a_lost_ledger_changes_no_game(club):
    for _ in range(2):
        for seat in club.waiting:
            club.ann_plays() if seat == "caesar" else club.bob_plays()
        club.run()
    newest = club.save.hash
    shutil.rmtree(club.root / ".mail")
    shutil.rmtree(club.root / "outbox")

    club.run(timedelta(days=30))

    assert club.save.hash == newest and [save_in(mail).hash for mail in club.sent()] == [newest] * 2


def test_broken_mails_do_not_stop_the_rest(club):
    nested = "".join(f"Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n" for n in range(1500))
    for data in (
        b"",
        bytes(range(256)),
        b"From: <<@\nDate: 99 Zzz\nSubject: =?x?b?!?=\n\n\xff",
        nested.encode(),
    ):
        club.deliver(data)
    club.bob_plays()

    (problem,) = club.run(troubled=True).problems

    assert "set aside" in str(problem) and club.waiting == ["caesar"]
    assert club.run().read == 0


def test_a_broken_game_keeps_its_mail_and_stops_no_other(club):
    club.bob_plays()
    save = club.folder.save_file(0)
    good = save.read_bytes()
    save.write_bytes(good[:500])
    club.open("other")

    done = club.run(troubled=True)
    assert [problem.where for problem in done.problems] == [str(save)] and done.sent == 2
    save.write_bytes(good)

    assert "accepted" in words(club.outcome()[0])


def test_a_copy_of_a_game_is_not_played_beside_it(club):
    shutil.copytree(club.folder.path, club.root / "backup")
    club.bob_plays()

    (problem,) = club.run(troubled=True).problems

    assert "a copy of the game in rubicon" in str(problem) and club.waiting == ["caesar"]


def test_a_renamed_game_goes_on(club):
    club.bob_plays()
    club.folder.path.rename(club.root / "renamed")

    (receipt,) = club.outcome()

    assert "accepted" in words(receipt)


def test_two_runs_do_not_serve_one_folder(empty):
    with open_service(empty.referee, empty.root), pytest.raises(Refusal, match="another 'pbem mail run'"):
        empty.run()
