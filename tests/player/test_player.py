import json
import os
import shutil
from pathlib import Path
from textwrap import dedent

import msgspec
import pytest

from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.saves.save import Save
from pbem.saves.terms import Player
from pbem.sealing.identity import Identity
from pbem.testing.post import Post
from tests.conftest import GAME, snapshot


def opening(post, *lines):
    """Caesar's discard and first card, and these orders for being first."""
    hand = post.player_seat("caesar").dossier.view.hand
    orders = "\n".join([f"discard {hand[-1]}", f"play {hand[0]}", "if first", *lines])
    Path("orders.txt").write_text(orders, "utf-8")
    return "orders.txt"


def test_a_refused_order_says_where_why_and_what_next(post, pbem):
    orders = opening(
        post, "move Legio 8 to Lugdunum", "move Legio 12, Antonius to Lugdunum", "levy Legio 17 in Rom3"
    )

    result = pbem("caesar", "seal", "game", orders)

    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(
        dedent("""\
        orders.txt:5: move Legio 12, Antonius to Lugdunum
          error: the Genua-Lugdunum road takes only 2 blocks, and is full (rule 6.11)
          hint: """)
    )
    assert "\norders.txt:6: levy Legio 17 in Rom3\n" in result.stderr
    assert result.stderr.endswith("No orders were sealed.\n")
    assert list(Path().glob("*.pbem")) == []


def test_check_says_in_words_what_the_orders_will_do(post, pbem):
    result = pbem("caesar", "check", "game", opening(post, "move cezar, L13 -> Rzym", "done"))

    assert result.exit_code == 0
    assert "if first:\n  Move Caesar, Legio 13 from Ravenna to Rome.\n" in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1250", "iso-8859-2", "cp852"])
def test_an_order_file_means_the_same_in_any_encoding(post, pbem, encoding):
    path = Path(opening(post, "move Flota 1 to Morze Hiszpańskie", "done", "always hits on Słoń, dowódcy"))
    lines = path.read_text("utf-8")
    clean = pbem("caesar", "check", "game", path)
    path.write_bytes(lines.replace("\n", "\r\n").encode(encoding))

    assert clean.exit_code == 0
    assert pbem("caesar", "check", "game", path).stdout == clean.stdout


def test_the_form_filled_in_by_taking_away_hashes_is_accepted(post, pbem):
    form = pbem("caesar", "orders", "game").stdout
    assert "will go on waiting for you" in pbem("caesar", "check", "game", "-", input=form).stderr

    sealed = pbem("caesar", "seal", "game", "-", "--out", "-", input=form.replace("# discard", "discard", 1))

    assert (
        pbem("referee", "resolve", "game", "-", input=sealed.stdout).stdout
        == "Still waiting for Bob (pompey).\n"
    )


def test_seal_writes_a_card_file_an_order_file_or_both(post, pbem):
    hand = post.player_seat("caesar").dossier.view.hand
    Path("orders.txt").write_text(f"discard {hand[-1]}  # my secret remark\nif first\ndone")

    result = pbem("caesar", "seal", "game", "orders.txt", "--card", hand[0], "--out", "out")
    alone = pbem("pompey", "seal", "game", "--card", post.player_seat("pompey").dossier.view.hand[0])

    assert [Path(line).name for line in result.stdout.split()] == [
        f"game-0000-caesar-{k}.pbem" for k in ("card", "orders")
    ]
    post.resolve(*map(Path, (result.stdout + alone.stdout).split()))
    assert post.save.contents.waiting_for == ["pompey"]
    assert "remark" not in str(post.opened.record.files)


def test_a_card_that_contradicts_the_orders_is_refused(post, pbem):
    orders = opening(post, "done")
    other = next(
        card
        for card in post.player_seat("caesar").dossier.view.hand
        if f" {card}\n" not in Path(orders).read_text()
    )

    assert "name another for the same turn" in pbem("caesar", "seal", "game", orders, "--card", other).stderr


def test_others_get_the_public_report_and_cannot_give_orders(post, pbem):
    assert "Report for Ann (Caesar)" in pbem("caesar", "show", "game").stdout
    assert "Public report" in pbem("stranger", "show", "game").stdout
    assert json.loads(pbem("referee", "show", "game", "--format", "json").stdout)["view"].get("hand") is None
    assert "you hold no seat" in pbem("stranger", "seal", "game", "--card", "2/2").stderr
    assert "does not hold the seat caesar" in pbem("pompey", "show", "game", "--seat", "caesar").stderr


def test_show_gives_just_the_report_that_the_referee_wrote(under_way, pbem):
    for seat in ("caesar", "pompey"):
        folder = under_way.folder.reports(8) / seat
        assert pbem(seat, "show", "game").stdout == (folder / "report.txt").read_text("utf-8")
        assert pbem(seat, "orders", "game").stdout == (folder / "orders.txt").read_text("utf-8")


def test_one_key_may_hold_both_seats(tmp_path, pbem):
    post = Post(tmp_path, GAME)
    post.resolve(post.join("caesar", "solo"), post.join("pompey", "solo"))

    assert "choose one with --seat" in pbem("solo", "show", "game").stderr
    assert "(Pompey)" in pbem("solo", "show", "game", "--seat", "Pompey").stdout.splitlines()[1]


def test_a_save_signed_by_an_impostor_is_refused(post, pbem):
    impostor, contents = Identity(), post.save.contents
    terms = msgspec.structs.replace(contents.terms, referee=impostor.key)
    Path("0000.yaml").write_text(
        Save.signed(impostor, msgspec.structs.replace(contents, terms=terms)).to_yaml(), "utf-8"
    )

    for command in ("show", "orders", "verify", "status"):
        result = pbem("caesar", command, "0000.yaml")
        assert result.exit_code == 1
        assert "signed by another referee, so it is not from the game that you joined" in result.stderr


def test_a_player_notices_that_their_seat_went_to_another_key(tmp_path, pbem):
    post = Post(tmp_path, GAME)
    post.join("caesar")
    post.resolve(post.join("caesar", "stranger"), post.join("pompey"))

    assert "gives that seat to another key" in pbem("caesar", "show", "game").stderr


def test_a_player_notices_that_their_share_was_changed(post, pbem):
    contents = post.save.contents
    seats = {**contents.seats, "caesar": msgspec.structs.replace(contents.seats["caesar"], share="0" * 64)}
    Path("0000.yaml").write_text(
        Save.signed(post.referee, msgspec.structs.replace(contents, seats=seats)).to_yaml(), "utf-8"
    )

    assert "that you joined with" in pbem("caesar", "show", "0000.yaml").stderr
    assert "did not sign for that seat" in pbem("pompey", "show", "0000.yaml").stderr


def test_a_view_that_is_not_the_one_hashed_is_refused(post, pbem):
    contents = post.save.contents
    views = {**contents.views, "caesar": msgspec.structs.replace(contents.views["caesar"], hash="0" * 64)}
    Path("0000.yaml").write_text(
        Save.signed(post.referee, msgspec.structs.replace(contents, views=views)).to_yaml(), "utf-8"
    )

    assert "not the one that the referee signed for" in pbem("caesar", "show", "0000.yaml").stderr


def test_an_older_save_can_be_read_but_not_answered(under_way, pbem):
    old = under_way.folder.save_file(2)
    under_way.player_seat("caesar")

    shown, sealed = pbem("caesar", "show", old), pbem("caesar", "seal", old, "-", input="plan bold")

    assert (shown.exit_code, sealed.exit_code) == (0, 1)
    assert "this is save 2, and you have already seen save 8" in shown.stderr


def test_the_key_alone_is_enough_on_a_new_machine(under_way):
    for seat in ("caesar", "pompey"):
        shutil.rmtree(under_way.home(seat).path / "games")

    assert under_way.play_on(2).save.number == 10


def test_another_rules_revision_names_both_versions_and_seal_unchecked_goes_on(post, pbem, monkeypatch):
    orders = opening(post, "done")
    with monkeypatch.context() as patch:
        patch.setattr(JuliusCaesar, "revision", JuliusCaesar.revision + 1)
        refused, sealed = (
            pbem("caesar", "seal", "game", orders),
            pbem("caesar", "seal", "game", orders, "--unchecked"),
        )

    assert refused.exit_code == 1
    revisions = [f"revision {JuliusCaesar.revision + later}" for later in (0, 1)]
    assert all(part in refused.stderr for part in (*revisions, "the referee must upgrade", "--unchecked"))
    assert post.resolve(Path(sealed.stdout.strip())).waiting_for == ["pompey"]


def test_keygen_never_replaces_a_key(pbem, tmp_path):
    first = pbem("ann", "keygen")
    kept = snapshot(tmp_path / "homes" / "ann")

    assert pbem("ann", "keygen").stdout == first.stdout
    assert snapshot(tmp_path / "homes" / "ann") == kept
    if os.name == "posix":
        assert (tmp_path / "homes" / "ann" / "identity.key").stat().st_mode & 0o077 == 0


def test_a_damaged_key_is_left_alone(pbem, tmp_path):
    key = tmp_path / "homes" / "ann" / "identity.key"
    key.parent.mkdir(parents=True)
    key.write_text("PBEM-IDENTITY-1-abc")

    assert "damaged" in pbem("ann", "keygen").stderr
    assert key.read_text() == "PBEM-IDENTITY-1-abc"


def test_orders_that_are_too_long_are_refused_at_once(post, pbem):
    assert (
        "larger than the limit of 256 KB" in pbem("caesar", "check", "game", "-", input="x" * 300_000).stderr
    )
    talk = "".join(f"say {Identity(bytes([n])).derive('x').hex() * 2}\n" for n in range(70))
    assert "do not fit a sealed file" in pbem("caesar", "seal", "game", "-", input=talk).stderr


def test_show_never_overwrites_a_players_orders(post, pbem):
    Path("orders.txt").write_text("my orders")

    assert "left as it is" in pbem("caesar", "show", "game", "--out", ".").stderr
    assert Path("orders.txt").read_text() == "my orders"


def test_a_withdrawn_file_that_was_used_is_pointed_out(post, pbem):
    (due,) = post.play_on(1).save.contents.waiting_for
    (idle,) = {"caesar", "pompey"} - {due}
    withdrawn, last = post.seal(idle, "always pass"), post.seal(idle, "cancel ahead")
    post.resolve(withdrawn, post.by_bot(due))
    post.resolve(last, post.seal(due, "resign"))
    pbem("referee", "reveal", "game", "--text-only")

    for command in ("show", "audit"):
        assert (
            "file 2, sealed for save 1, was used although you had replaced it"
            in pbem(idle, command, "game").stderr
        )


def test_players_are_told_of_a_bot_and_of_a_referee_who_plays(tmp_path, pbem):
    pbem("referee", "new", GAME, "solo", "--player", "pompey=bot")
    assert "bot (pompey)" in pbem("ann", "join", "solo/invites/caesar.pbem").stderr
    assert "a bot, whose orders the referee gives" in pbem("ann", "verify", "solo").stdout
    with pytest.raises(ValueError, match="person's name"):
        Player("Bob", bot=True)

    pbem("referee", "new", GAME, "duel")
    assert "--blind" in pbem("referee", "join", "duel/invites/pompey.pbem", "--out", "duel/inbox").stderr
    pbem("ann", "join", "duel/invites/caesar.pbem", "--out", "duel/inbox")
    pbem("referee", "resolve", "duel", "--text-only")
    assert "the referee also plays pompey" in pbem("ann", "show", "duel").stderr
