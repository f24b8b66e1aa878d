"""Messages that are passed on before a save tells them, in a game with no mailbox."""

from pbem.orders.session import MESSAGE
from pbem.player import ordering
from pbem.referee.talk import MAX_TALKING_FILES
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS
from tests.referee.test_agreements import move, passes, refused, send


def messages(post):
    return [news.args["message"] for news in post.save.contents.log if news.kind == MESSAGE]


def test_resolve_says_once_what_to_pass_on(post, pbem):
    file = post.seal("caesar", "say Good luck!", "say to pompey: Yield.")

    told = pbem("referee", "resolve", "game", file, "--text-only").stdout

    assert "Pass on to everybody: Ann (caesar) says: Good luck!" in told
    assert "Pass on to Bob (pompey) alone: Ann (caesar) says: Yield." in told
    assert "Pass on" not in pbem("referee", "resolve", "game", file, "--text-only").stdout
    assert post.save.number == 0


def test_in_a_blind_game_only_its_reader_can_open_a_private_message(tmp_path, pbem):
    post = Post(tmp_path, GAME, players=PLAYERS, blind=True).begin()

    told = pbem("referee", "resolve", "game", post.seal("caesar", "say to pompey: Yield."), "--text-only")

    (path,) = post.folder.path.glob("receipts/*message*")
    assert path.name in told.stdout and "Yield" not in told.output
    assert not any(b"Yield" in one.read_bytes() for one in post.folder.path.rglob("*") if one.is_file())
    assert "Ann (caesar) says to you alone: Yield." in pbem("pompey", "show", path).stdout
    assert pbem("caesar", "show", path).exit_code == 1


def test_a_later_file_neither_loses_a_message_nor_repeats_it(post, pbem):
    send(post, "caesar", "say One", "say Two", "plan bold")

    assert send(post, "caesar", "say Two", "say Three", *move(post, "caesar")).to_pass_on == [
        "Pass on to everybody: Ann (caesar) says: Three"
    ]
    post.resolve(post.by_bot("pompey"))

    assert messages(post) == ["One", "Two", "Three"]
    passes(post)
    assert "warning" not in pbem("caesar", "audit", "game").stderr


def test_talk_does_not_replace_a_move(post, pbem):
    post.resolve(post.by_bot("caesar"))
    assert (
        "file 1 still counts"
        in pbem("caesar", "seal", "game", "-", "--out", "game/inbox", input="say Hi").stderr
    )

    assert post.resolve().waiting_for == ["pompey"]
    post.resolve(post.by_bot("pompey"))

    assert messages(post) == ["Hi"] and "warning" not in pbem("caesar", "show", "game").stderr


def test_talk_that_an_earlier_pbem_sealed_replaces_a_move_as_that_pbem_said(post, monkeypatch):
    monkeypatch.setattr(ordering, "stamped", lambda text, after: text)
    post.resolve(post.by_bot("caesar"))

    assert send(post, "caesar", "say Wait.").waiting_for == ["caesar", "pompey"]


def test_talk_is_limited_until_the_game_moves_on_but_a_move_is_not(post):
    post.resolve(*(post.seal("caesar", f"say {n}") for n in range(MAX_TALKING_FILES)))

    flood = post.resolve(post.seal("caesar", "say more"))

    assert "at most 12 files with messages" in refused(flood) and flood.to_pass_on == []
    assert len(messages(post.play_on(1))) == MAX_TALKING_FILES
    assert send(post, "caesar", "say more").to_pass_on
    passes(post)
