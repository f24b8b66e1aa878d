"""Keys, practice and other rules on the hosted board, with the page's Python and no browser."""

import base64
import json

import pytest
from msgspec.structs import replace

from pbem import __version__
from pbem.board import links
from pbem.player import backup
from pbem.saves.save import Save
from pbem.table.hosted_board import HostedBoard
from pbem.testing.post import Post
from tests.board.mailed import follow, take
from tests.board.pages import call
from tests.conftest import GAME, PLAYERS, ROOT

REPLY = links.Reply("referee@club.test", "Re: it", f"## pbem-{'1' * 12}-0-{'2' * 20} ##")


@pytest.fixture
def board(tmp_path):
    return HostedBoard(tmp_path / "browser")


def with_key(board, post, seat="caesar"):
    assert "key" in take(board, backup.backup(post.home(seat), post.identity(seat)))
    return board


def changed(post, **changes):
    return Save.signed(post.referee, replace(post.save.contents, **changes))


def test_nobody_joins_before_the_backup_of_their_key_has_been_opened(board, tmp_path):
    post = Post(tmp_path, GAME, players=PLAYERS)
    invitation = (post.folder.path / "invites" / "caesar.pbem").read_bytes()

    made = call(board, "key")["file"]
    assert take(board, invitation, join=True) == {"needs_key": True}
    assert call(board, "games")["key"] is None

    take(board, made)
    (answer := tmp_path / "answer").write_text(take(board, invitation, join=True)["sealed"]["bgg"])
    assert post.resolve(answer, post.join("pompey")).advanced


def test_a_key_in_a_message_is_not_taken_for_ones_own(board):
    assert "refusal" in take(board, f"Ann says:\n{call(board, 'key')['file']}")
    assert call(board, "games")["key"] is None


def test_forgetting_leaves_no_key_and_no_game(board, post):
    where = take(with_key(board, post), post.save.to_yaml())["open"]
    call(board, "open", **where)

    call(board, "key", forget=True)

    assert not board.home.path.exists()
    assert "not at hand" in call(board, "edit", **where, language="en")["refusal"]


def test_an_edited_save_is_refused_and_a_fork_only_taken_when_accepted(board, post):
    take(with_key(board, post), post.save.to_yaml())
    fork = changed(post, turns=7).to_yaml()

    assert "signature" in take(board, post.save.to_yaml().replace("turns: ", "turns: 1"))["refusal"]
    assert take(board, fork)["is_fork"]
    assert "open" in take(board, fork, accept_fork=True)


def test_the_saves_that_would_close_the_chain_are_asked_for(board, under_way):
    take(board, under_way.home("caesar").identity_file.read_bytes())
    saves = [under_way.folder.save_file(number).read_bytes() for number in range(9)]

    def skipped(data):
        return call(board, "skipped", data=base64.b64encode(data).decode())

    assert skipped(saves[3]) == {"skipped": []}
    take(board, saves[3])
    assert [skipped(saves[number])["skipped"] for number in (3, 4, 8)] == [[], [], [4, 5, 6, 7]]
    assert "refusal" in skipped(call(board, "key")["file"].encode())


def test_a_game_against_the_bot_is_carried_on_or_begun_again_and_uses_no_real_key(board, tmp_path):
    first = call(board, "play", title="caesar", seat="pompey")["open"]
    line = call(board, "edit", **first)["choices"][0]["line"]
    second = call(board, "send", **first, text=line)["open"]
    again = HostedBoard(tmp_path / "browser")

    assert (first["seat"], second["number"]) == ("pompey", 1)
    assert call(again, "open", **second)["is_local"]
    assert call(again, "play", title="caesar")["open"] == second
    assert call(again, "play", title="caesar", afresh=True)["open"]["game"] != first["game"]
    assert "no game called" in call(again, "play", title="../home")["refusal"]
    assert "refusal" in call(again, "play", title="hannibal", seat="nobody")
    assert (call(again, "games")["key"], call(again, "games")["begun"]) == (None, ["caesar"])


def hosting(tmp_path, running, **revisions):
    games = {name: {GAME: {"revision": revision, "components": "0"}} for name, revision in revisions.items()}
    builds = [{"format": 1, "name": name, "pbem": "9", "games": games[name]} for name in revisions]
    return HostedBoard(tmp_path / "browser", json.dumps({"format": 1, "builds": builds}), running)


def test_the_frozen_list_of_builds_is_still_read(tmp_path):
    listed = (ROOT / "tests/samples/format-1/builds.json").read_text()

    (build,) = HostedBoard(tmp_path, listed).builds.builds

    assert (build.pbem, build.games[GAME].revision) == ("0.2.0", 2) and "python.bin" in build.files


def link_of(post, save, **dossier):
    report = links.report_of(save, post.opened.dossier("caesar"), REPLY)
    return links.link_to("", save, replace(report, dossier=report.dossier | dossier))


def test_a_link_for_a_seat_that_the_key_holds_is_warned_of_and_hides_no_save(board, post):
    where = take(with_key(board, post), post.save.to_yaml())["open"]
    follow(board, link_of(post, post.save))
    later = follow(board, link_of(post, changed(post, number=900)))["open"]

    (warning,) = call(board, "open", **later)["warnings"]

    assert "with your key" in warning and REPLY.address in warning
    assert "sealed" in call(board, "send", **where, text="resign")


def test_a_save_or_a_link_is_sent_to_the_first_build_with_its_rules(post, tmp_path):
    board, save = hosting(tmp_path, "this", later=8, fits=7, older=7, this=2), changed(post, rules=7)
    where = take(with_key(board, post), save.to_yaml())["open"]

    assert call(board, "open", **where) == {"elsewhere": f"fits.html#game={post.terms.id}&save=0&seat=caesar"}
    assert follow(board, link_of(post, save)) == {"elsewhere": f"fits.html{link_of(post, save)}"}
    assert "open" in follow(board, link_of(post, post.save))
    assert "position" in call(hosting(tmp_path, "fits", later=8, fits=7, older=7), "open", **where)


@pytest.mark.parametrize("has_key", [True, False])
def test_with_no_such_build_both_versions_are_named_and_orders_go_unchecked(board, post, has_key):
    save = changed(post, rules=7, pbem="9.0.0")
    taken = take(with_key(board, post), save.to_yaml()) if has_key else follow(board, link_of(post, save))
    where = taken["open"]

    shown = call(board, "open", **where)
    sent = call(board, "send", **where, text="a new order", unchecked=True)

    assert "9.0.0" in shown["warnings"][0] and __version__ in shown["warnings"][0]
    assert shown["map"] and shown["is_unchecked"] and not shown["can_order"]
    assert (
        "BEGIN PBEM ORDERS" in sent["sealed"]["file"] if has_key else "a new order" in sent["reply"]["text"]
    )
    assert "no orders" in call(board, "send", **where, text=" ", unchecked=True)["refusal"]


def test_a_position_that_cannot_be_drawn_is_shown_as_it_is_stored(board, post):
    where = follow(board, link_of(post, changed(post, rules=7, pbem="9.0.0"), view={"legions": 3}))["open"]

    undrawn = call(board, "open", **where)["undrawn"]

    assert "9.0.0" in undrawn["why"] and "legions: 3" in undrawn["position"]
    assert call(board, "send", **where, text="resign", unchecked=True)["reply"]["fits"]
