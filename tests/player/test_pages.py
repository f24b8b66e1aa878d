"""Saves, receipts and sealed files inside mails, threads and download folders."""

import shutil
from email.message import EmailMessage
from pathlib import Path

import pytest

from pbem.engine.errors import Refusal
from pbem.saves.reading import parcels
from pbem.saves.save import Save
from pbem.testing.post import Post
from tests.conftest import GAME, PLAYERS


def without_a_line(armour):
    lines = armour.splitlines(keepends=True)
    return "".join(lines[:8] + lines[9:])


@pytest.mark.parametrize("marker", ["END PBEM RECEIPT", "-----BEGIN PBEM SAVE-----", "END PBEM ORDERS"])
def test_a_message_cannot_pass_for_armour(post, pbem, marker):
    card = post.player_seat("caesar").dossier.view.hand[0]
    post.resolve(post.seal("caesar", f"discard {card}", f"say {marker}"), post.by_bot("pompey"))
    page = post.folder.reports(1) / "public" / "report.bbcode"

    for path in (post.folder.save_file(1), page):
        assert marker.replace("PBEM", "pbem") in pbem("pompey", "show", path).stdout
    Path("thread.txt").write_text(page.read_text("utf-8") + post.by_bot("caesar").read_text(), "utf-8")
    assert post.resolve(Path("thread.txt")).refusals == []


def test_a_late_file_in_a_mail_that_quotes_the_save_is_refused_and_kept(post):
    used, late = post.by_bot("caesar"), post.by_bot("caesar")
    quoted = post.save.armoured().replace("\n", "\n> ")
    post.resolve(used, post.by_bot("pompey"))
    (post.folder.inbox / "mail.txt").write_text(late.read_text() + quoted)

    (refusal,) = post.resolve().refusals

    assert "which has closed" in str(refusal)
    assert (post.folder.inbox / "refused" / "mail.txt").exists()


def test_a_threads_old_mishaps_are_passed_over_but_new_ones_are_not(post, tmp_path):
    stray = Post(tmp_path / "other", GAME, seed=1).begin()
    mishaps = without_a_line(post.by_bot("caesar").read_text()) + stray.by_bot("caesar").read_text()
    first, bad = post.save.armoured(), post.seal("caesar", "gibberish").read_text()
    old = stray.save.armoured() + first + mishaps + bad + post.play_on(1).save.armoured()
    page = tmp_path / "page.txt"

    page.write_text(old)
    assert post.resolve(page).refusals == []
    assert Save.parse(page.read_bytes()).hash == post.save.hash
    page.write_text(first + mishaps)
    assert len(post.resolve(page).refusals) == 2


def test_an_older_save_never_stands_in_for_a_damaged_one(post):
    page = post.save.armoured() + without_a_line(post.play_on(1).save.armoured())

    with pytest.raises(Refusal, match="truncated or damaged"):
        Save.parse(page.encode())


def test_a_yaml_save_is_found_in_a_mail_or_below_a_greeting(post):
    mail = EmailMessage()
    mail.set_content("The new save.")
    mail.add_attachment(post.save.to_yaml().encode(), "application", "yaml", filename="0000.yaml")

    for data in (mail.as_bytes(), f"Hi Ann: here it is.\n```yaml\n{post.save.to_yaml()}```\nBye".encode()):
        assert Save.parse(data).hash == post.save.hash


def test_a_mail_of_endless_parts_is_refused():
    with pytest.raises(Refusal, match="too many parts"):
        parcels(b"Content-Transfer-Encoding: base64\n\n" + b"\n--b\n" * 100_000)


def test_a_download_folder_gives_its_newest_save_whatever_the_browser_called_it(under_way, pbem):
    Path("downloads").mkdir()
    shutil.copy(under_way.folder.save_file(7), "downloads/0007.yaml")
    shutil.copy(under_way.folder.save_file(8), "downloads/0008 (1).yaml")

    assert "save 8" in pbem("caesar", "show", "downloads").stdout.splitlines()[0]


def test_each_player_finds_their_own_receipt_on_a_page(tmp_path, pbem):
    post = Post(tmp_path, GAME, players=PLAYERS, blind=True).begin()
    post.resolve(post.seal("caesar", "discard Marz"), post.by_bot("pompey"))
    receipts = "".join(path.read_text() for path in sorted((post.folder.path / "receipts").iterdir()))

    alone, on_page = (
        pbem("caesar", "show", "-", input=text) for text in (receipts, post.save.armoured() + receipts)
    )

    assert "did you mean Mars?" in alone.stdout
    assert "did you mean Mars?" in on_page.stderr
    assert "YOUR MOVE" in on_page.stdout


def test_an_answer_to_an_invitation_can_be_pasted(tmp_path, pbem):
    Post(tmp_path, GAME)

    pasted = pbem("ann", "join", "game/invites/caesar.pbem", "--out", "-").stdout

    assert "has joined" in pbem("referee", "resolve", "game", "-", input=pasted).stderr
    assert not Path("-").exists()
