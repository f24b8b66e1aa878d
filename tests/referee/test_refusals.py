"""Each bad input is refused with its cause named, and the game is untouched."""

import shutil

import msgspec
import pytest

from pbem.saves.reading import parcels_of
from pbem.saves.submission import Submission
from pbem.testing.post import Post
from tests.conftest import GAME, snapshot


@pytest.fixture
def refuses(pbem, post):
    def check(cause, *files):
        before = snapshot(post.folder.path)
        result = pbem("referee", "resolve", "game", *files, "--text-only")
        assert result.exit_code == 1
        assert cause in result.stderr
        assert "hint:" in result.stderr
        assert snapshot(post.folder.path) == before
        return result

    return check


def resealed(post, file, signer=None, **changes):
    """The file with its orders changed, signed afresh by `signer`, or else not."""
    old = Submission.opened(parcels_of("orders", file.read_bytes())[0], post.keys)
    orders = msgspec.structs.replace(old.orders, **changes)
    new = Submission.signed(signer, orders) if signer else Submission(orders, old.key, old.signature)
    file.write_text(new.sealed(post.terms).armoured())
    return file


def test_an_edited_save(post, refuses, pbem):
    file, save = post.by_bot("caesar"), post.folder.save_file(0)
    save.write_text(save.read_text().replace("points: {caesar: 1", "points: {caesar: 9"))

    refuses("this save has been edited", file)
    for command in ("show", "verify", "status", "orders", "bot"):
        result = pbem("caesar", command, save)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "this save has been edited" in result.stderr


def test_a_save_from_another_referee(post, refuses, tmp_path):
    other = Post(tmp_path / "other", GAME, seed=1).begin()
    shutil.copy(other.folder.save_file(0), post.folder.save_file(0))

    refuses("signed by another referee")


def test_a_save_from_another_game_of_the_same_referee(post, refuses, pbem):
    pbem("referee", "new", GAME, "pharsalus", "--player", "caesar=bot", "--player", "pompey=bot")
    pbem("referee", "resolve", "pharsalus", "--text-only")
    shutil.copy("pharsalus/saves/0000.yaml", post.folder.save_file(0))

    refuses("belongs to another game, 'pharsalus'")


def test_an_old_save_under_a_new_name(post, refuses):
    shutil.copy(post.folder.save_file(0), post.folder.save_file(1))

    refuses("it holds save 0, not save 1")


def test_another_referees_game(post, pbem):
    result = pbem("caesar", "resolve", "game")

    assert result.exit_code == 1
    assert "belongs to another referee" in result.stderr


def test_a_file_sealed_by_the_wrong_player(post, refuses):
    refuses("sealed by the wrong player", resealed(post, post.by_bot("caesar"), post.identity("pompey")))


def test_a_file_altered_after_it_was_signed(post, refuses):
    refuses("signature does not match", resealed(post, post.by_bot("caesar"), text="resign"))


def test_a_file_for_another_game(post, refuses, tmp_path):
    refuses("sealed for another game", Post(tmp_path / "other", GAME, seed=1).begin().by_bot("caesar"))


def test_a_file_for_another_game_in_this_games_wrapper(post, refuses):
    refuses("another game", resealed(post, post.by_bot("caesar"), post.identity("caesar"), game="f" * 32))


def test_a_file_for_a_fork_or_a_later_save(post, refuses):
    ann = post.identity("caesar")

    refuses(
        "sealed for a different copy of save 0", resealed(post, post.by_bot("caesar"), ann, save="f" * 64)
    )
    refuses("the newest here is save 0", resealed(post, post.by_bot("caesar"), ann, number=3))


def test_a_file_for_a_decision_that_has_closed(post, refuses):
    earlier, used, later = (post.by_bot("caesar") for _ in range(3))
    post.resolve(used, post.by_bot("pompey"))

    refuses("already been used, and the decision that it answered has closed", used)
    refuses("has closed: a later file was used", earlier)
    refuses("a decision of save 0, which has closed; the game is at save 1", later)


def test_a_truncated_file(post, refuses):
    file = post.by_bot("caesar")
    file.write_bytes(file.read_bytes()[:2000])

    refuses("it is truncated", file)


def test_an_illegal_order(post, refuses):
    result = refuses("illegal or unreadable", post.seal("caesar", "always fight", "discard Marz"))

    assert "line 2: discard Marz\n  error: 'marz' is not a card\n  hint: did you mean Mars?" in result.stderr


def test_a_card_file_with_more_than_a_card(post, refuses):
    card = post.player_seat("caesar").dossier.view.hand[0]

    refuses("nothing but the card", post.seal("caesar", f"discard {card}", "plan bold", kind="card"))


def test_orders_that_were_never_sealed_and_a_missing_file(post, refuses, tmp_path):
    (tmp_path / "orders.txt").write_text("discard 2/2")

    refuses("holds no sealed orders", "orders.txt")
    refuses("cannot be read", "nothing.pbem")


def test_a_file_after_the_end(post, refuses):
    late = post.by_bot("caesar")
    post.resolve(post.seal("pompey", "resign"))

    refuses("the game is over", late)


def test_a_refused_file_does_not_hold_up_the_other_players(post):
    outcome = post.resolve(post.seal("caesar", "gibberish"), post.by_bot("pompey"))

    assert (len(outcome.refusals), outcome.waiting_for) == (1, ["caesar"])
    assert post.resolve(post.by_bot("caesar")).advanced


def test_a_bad_file_out_of_turn_does_not_stop_the_save(post):
    post.play_on(1)
    (due,) = post.save.contents.waiting_for
    (idle,) = {"caesar", "pompey"} - {due}

    outcome = post.resolve(post.seal(idle, "gibberish"), post.by_bot(due))

    assert (len(outcome.refusals), outcome.advanced) == (1, True)


def test_a_refused_file_in_the_inbox_is_set_aside_once(post):
    for _ in range(2):
        (post.folder.inbox / "note.txt").write_text("hello")
        assert len(post.resolve().refusals) == 1

    assert sorted(path.name for path in (post.folder.inbox / "refused").iterdir()) == [
        "2-note.txt",
        "note.txt",
    ]
    assert post.resolve().refusals == []


def test_a_second_key_cannot_take_a_seat(tmp_path):
    post = Post(tmp_path, GAME)
    post.resolve(post.join("caesar"))

    (refusal,) = post.resolve(post.join("caesar", "stranger"), post.join("pompey")).refusals

    assert "already held" in str(refusal)
    assert post.save.contents.seats["caesar"].key == post.identity("caesar").key


def test_one_invitation_does_not_open_another_seat(tmp_path):
    from pbem.player.joining import join, read_invitation
    from pbem.saves.terms import Invitation

    post = Post(tmp_path, GAME)
    token = read_invitation(post.folder.path / "invites" / "caesar.pbem").token

    (refusal,) = post.resolve(
        join(post.home("ann"), Invitation(post.terms, "pompey", token), tmp_path)
    ).refusals

    assert "not invited to the seat pompey" in str(refusal)
