"""A fault in a report, a form, a list of choices, a bot or the inbox blocks nothing."""

import errno
from pathlib import Path

import pytest

from pbem import games
from pbem.games.julius_caesar.bot import player as bot
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.mail.letters import LetterWriter
from pbem.reports import bundle
from pbem.reports.drawing import png, svg
from pbem.testing.post import Post
from tests.conftest import GAME, snapshot
from tests.mail.club import ANN, BOB, save_in, words
from tests.sizes import one_in
from tests.stuck.games import advice, assert_audit_passes, fail, report

NARRATOR, VOCABULARY = type(games.find(GAME).narrator()), type(games.find(GAME).vocabulary)
PARTS = ["date", "wanted", "headlines", "story", "position", "offers", "guide", "chart", "outcome"]
PLACES = [*((NARRATOR, part) for part in PARTS), (bundle, "render"), (svg, "draw"), (VOCABULARY, "explain")]


@pytest.mark.parametrize(("owner", "name"), one_in(3, PLACES), ids=[name for _, name in one_in(3, PLACES)])
def test_the_game_goes_on_whatever_part_of_a_report_fails(post, pbem, monkeypatch, owner, name):
    monkeypatch.setattr(png, "to_png", lambda drawing: b"\x89PNG")
    monkeypatch.setattr(owner, name, fail)
    said = ""
    for seat in post.terms.humans:
        for command in (["show", "game"], ["show", "game", "--out", "mine"], ["orders", "game"]):
            done = pbem(seat, *command)
            assert done.exit_code == 0 and done.stdout, done.output
            said += done.stderr
        sealed = pbem(seat, "seal", "game", "-", "--out", "game/inbox", input="\n".join(advice(post, seat)))
        assert sealed.exit_code == 0, sealed.output
        said += sealed.stderr

    assert pbem("referee", "resolve", "game").exit_code == 0
    assert pbem("referee", "rule", "--text-only", "game", "take-back").exit_code == 0

    assert post.save.number == 2 and report(post, "caesar") and report(post, "public")
    assert "Please report this fault of pbem's" in said and "planted" not in said
    assert "TypeError: a planted fault" in (post.home("caesar").path / "faults.log").read_text("utf-8")


def test_a_player_whose_choices_fail_is_given_the_legal_orders_and_the_other_loses_nothing(post, monkeypatch):
    offers = NARRATOR.offers
    monkeypatch.setattr(
        NARRATOR, "offers", lambda n, view: fail() if view.seat == "caesar" else offers(n, view)
    )
    post.play_on(1)
    while post.save.contents.waiting_for != post.terms.humans:
        post.play_on(1)

    card = post.player_seat("caesar").dossier.view.hand[0]
    assert "A fault in pbem" in report(post, "caesar") and f"play {card}" in report(post, "caesar")
    assert "A fault in pbem" not in report(post, "pompey")

    monkeypatch.setattr(NARRATOR, "offers", offers)
    post.resolve()
    assert "A fault in pbem" not in report(post, "caesar")


@pytest.mark.parametrize("broken", [fail, lambda *args: ["march on the moon"], lambda *args: []])
def test_a_bot_that_fails_makes_a_legal_move_all_the_same(tmp_path, pbem, monkeypatch, broken):
    post = Post(tmp_path, GAME, players={"pompey": "bot"}).begin()
    for _ in range(3):
        file = post.by_bot("caesar")
        with monkeypatch.context() as patch:
            patch.setattr(bot, "give_orders", broken)
            assert post.resolve(file).advanced
    with monkeypatch.context() as patch:
        patch.setattr(bot, "give_orders", broken)
        ruled = pbem("referee", "rule", "--text-only", "game", "move", "caesar")

    assert ruled.exit_code == 0 and "a legal move was made at random" in ruled.stderr
    assert_audit_passes(post)


def test_a_fault_in_the_rules_is_named_as_ours_and_leaves_a_way_out(post, pbem, monkeypatch):
    post.play_on(1)
    sealed, before = list(map(post.by_bot, post.save.contents.waiting_for)), snapshot(post.folder.saves)
    with monkeypatch.context() as patch:
        patch.setattr(JuliusCaesar, "apply", fail)
        done = pbem("referee", "resolve", "game", *sealed)
        assert done.exit_code == 1 and "pbem's own fault" in done.stderr and "take-back" in done.stderr
        assert snapshot(post.folder.saves) == before
        assert pbem("referee", "rule", "--text-only", "game", "take-back").exit_code == 0


def held_by_another_program(path, *args, **more):
    error = PermissionError(errno.EACCES, "The process cannot access the file", str(path))
    error.winerror = 32
    raise error


@pytest.mark.parametrize("orders", ["good", "refused"])
def test_a_file_that_cannot_leave_the_inbox_holds_up_nothing(post, pbem, monkeypatch, orders):
    stuck = post.folder.inbox / "stuck.pbem"
    stuck.write_bytes(post.by_bot("caesar").read_bytes() if orders == "good" else b"no orders")
    for method in ("unlink", "replace"):
        real = getattr(Path, method)

        def guarded(path, *args, real=real, **more):
            return (held_by_another_program if path.name == stuck.name else real)(path, *args, **more)

        monkeypatch.setattr(Path, method, guarded)

    for number in (1, 2):
        seats = [s for s in post.save.contents.waiting_for if (s, number, orders) != ("caesar", 1, "good")]
        done = pbem("referee", "resolve", "game", "--text-only", *map(post.by_bot, seats))
        assert post.save.number == number and report(post, "caesar")
        assert "open in another program" in done.output


def test_a_file_that_cannot_be_opened_stays_in_the_inbox_and_counts_later(post, pbem, monkeypatch):
    locked, real = post.folder.inbox / "locked.pbem", Path.open
    locked.write_bytes(post.by_bot("caesar").read_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(
            Path,
            "open",
            lambda p, *a, **k: (held_by_another_program if p.name == locked.name else real)(p, *a, **k),
        )
        done = pbem("referee", "resolve", "game", post.by_bot("pompey"))

    assert "close it in any other program" in done.stderr and "has been read" not in done.output
    assert post.resolve().advanced


def test_a_report_that_is_open_elsewhere_is_named_and_the_others_are_written(post, pbem, monkeypatch):
    real = Path.replace

    def replace(path, target):
        return held_by_another_program(path) if target.name == "report.html" else real(path, target)

    monkeypatch.setattr(Path, "replace", replace)

    done = pbem("caesar", "show", "game", "--out", "mine")

    assert done.exit_code == 1 and ".part-" not in done.stderr
    assert "report.html: error: it is open in another program" in done.stderr
    assert Path("mine/report.txt").exists()


def test_a_name_that_windows_forbids_is_named(pbem, monkeypatch):
    real = Path.replace

    def replace(path, target):
        if "?" not in target.name:
            return real(path, target)
        error = OSError(errno.EINVAL, "The filename syntax is incorrect", str(path), None, str(target))
        error.winerror = 123
        raise error

    monkeypatch.setattr(Path, "replace", replace)

    done = pbem("referee", "new", GAME, "what?")

    assert done.exit_code == 1 and "what?: error: Windows does not allow this name" in done.stderr
    assert ".part-" not in done.stderr and not list(Path().glob(".part-*"))


def test_a_mail_that_cannot_be_written_holds_up_no_other(club, monkeypatch):
    real = LetterWriter.report
    club.ann_plays()
    club.bob_plays()
    with monkeypatch.context() as patch:
        patch.setattr(
            LetterWriter,
            "report",
            lambda writer, *a, **k: fail() if writer.seat == "caesar" else real(writer, *a, **k),
        )
        club.run(troubled=True)
    assert (save_in(club.report(ANN)).number, save_in(club.report(BOB)).number) == (0, 1)

    club.run(everything=True)
    assert save_in(club.report(ANN)).number == 1 and "A fault" not in words(club.report(ANN))


def test_an_error_that_pbem_works_around_is_logged_with_its_traceback_and_not_shown(post, pbem):
    (post.folder.path / ".waiting").write_text("torn")

    done = pbem("caesar", "status", "game")

    logged = (post.home("caesar").path / "faults.log").read_text("utf-8")
    assert done.exit_code == 0 and "warning" not in done.stderr
    assert "pbem could not read .waiting" in logged and "Traceback" in logged


def test_an_ordinary_move_logs_nothing(post, pbem):
    for seat in post.terms.humans:
        pbem(seat, "seal", "game", "-", "--out", "game/inbox", input="\n".join(advice(post, seat)))

    assert pbem("referee", "resolve", "game", "--text-only").exit_code == 0
    assert post.save.number == 1 and not list(post.root.rglob("faults.log"))
