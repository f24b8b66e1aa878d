"""A game by mail, as its players see it."""

import html
import io
import mailbox
import os
import re
import subprocess
import sys
import zipfile
from datetime import timedelta
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from pbem.referee import ruling
from pbem.referee.resolving import resolve
from pbem.saves.ruling import Ruling
from tests.mail.club import ANN, BOB, REFEREE, attached, body, parsed, report_in, save_in, words

CY = "cy@three.test"


def links(mail):
    found = re.findall(r'<a href="(mailto:[^"]+)"[^>]*>([^<]+)</a>', body(mail, "html"))
    return {html.unescape(line): html.unescape(url) for url, line in found}


def tap(club, mail, line):
    url = urlsplit(links(mail)[line])
    fields = parse_qs(url.query)
    assert url.path == REFEREE
    club.deliver(club.written(BOB, fields["subject"][0], fields["body"][0]))


def test_a_report_has_text_html_the_map_the_save_and_the_form(club):
    mail = club.report(BOB)

    image = next(part for part in mail.walk() if part.get_content_type() == "image/png")
    assert f'src="cid:{image["Content-ID"].strip("<>")}"' in body(mail, "html")
    assert "YOUR HAND" in body(mail) and "Your hand" in body(mail, "html")
    assert list(attached(mail)) == ["0000.yaml", "orders.txt"] and save_in(mail).hash == club.save.hash
    assert "orders that the referee seals: Bob" in words(club.report(ANN))


def test_all_of_a_games_mail_is_one_thread(club):
    mails = club.to(BOB)

    assert len(mails) == len({mail["Message-ID"] for mail in mails}) == 2
    assert len({mail["References"].split()[0] for mail in mails}) == 1


def test_choices_and_plans_are_links_and_a_plan_does_not_undo_a_card(club):
    report, card = club.report(BOB), club.bobs_cards()[0]
    assert {f"discard {one}" for one in club.bobs_cards()} | {"plan bold", "plan careful"} <= set(
        links(report)
    )
    assert "plan careful" in body(report) and not links(club.report(ANN))

    for line in (f"discard {club.bobs_cards()[1]}", "plan bold", f"discard {card}", "plan careful"):
        tap(club, report, line)
    club.ann_plays()
    club.run()

    assert club.bobs_orders() == [f"discard {card}", "plan careful"]


def test_check_only_previews(club):
    card = club.bobs_cards()[0]

    (answer,) = club.exchange(club.report(BOB), f"check\ndiscard {card}")

    assert "only a preview" in words(answer) and f"Discard {card}." in words(answer)
    assert club.waiting == ["caesar", "pompey"]


def test_every_bad_line_is_listed_and_the_answer_can_be_replied_to(club):
    card = club.bobs_cards()[0]

    (errors,) = club.exchange(club.report(BOB), f"discrad {card}\n\nalways fihgt")
    assert "line 1: discrad" in words(errors) and "line 3: always fihgt" in words(errors)
    assert club.waiting == ["caesar", "pompey"]
    (receipt,) = club.exchange(errors, f"discard {card}\n\nBob Example\nExample Ltd")

    assert "accepted" in words(receipt) and "not read as orders: Bob Example" in words(receipt)
    assert club.waiting == ["caesar"]


def test_orders_for_a_closed_decision_are_not_run_on_the_next(club):
    old, card = club.report(BOB), club.bobs_cards()[0]
    club.reply(old, f"discard {card}")
    club.ann_plays()
    club.run()

    (answer,) = club.exchange(old, f"discard {card}\nplay {card}")

    assert "its decision has closed" in words(answer) and (club.save.number, club.waiting) == (1, ["pompey"])


def test_a_reply_that_was_overtaken_in_the_post_does_not_count(club):
    first, second = (club.answer(club.report(BOB), f"discard {card}") for card in club.bobs_cards()[:2])
    expected = [f"discard {club.bobs_cards()[1]}"]
    club.deliver(second), club.deliver(first), club.ann_plays()
    club.run()

    assert club.bobs_orders() == expected
    assert any("wrote later has already been taken" in words(mail) for mail in club.to(BOB))


def test_a_keyed_player_gets_receipts_and_errors_and_must_seal(club):
    (typed,) = club.exchange(club.report(ANN), "discard Mars")
    assert "only sealed orders count" in words(typed)
    armour = club.ann_seals("discard Nonesuch").read_text()
    (errors,) = club.exchange(club.report(ANN), armour)
    assert "line 1: discard Nonesuch" in words(errors)
    (damaged,) = club.exchange(club.report(ANN), armour[:900])
    assert "truncated" in words(damaged)

    # The signature proves the seat, so no code is needed; the bad block is now only quoted.
    club.deliver(club.written("ann@work.test", "my move", club.ann_seals().read_text()))
    (receipt,) = club.outcome()

    assert receipt["To"] == ANN and "accepted" in words(receipt)


def test_status_help_and_resend(club):
    for address in (ANN, BOB):
        report = club.report(address)
        status, helped, again = (club.exchange(report, word)[0] for word in ("status", "Help", "resend"))

        assert "at save 0, and waits for Ann (caesar), Bob (pompey)" in words(status)
        assert ("'check'" if address == BOB else "pbem seal") in words(helped)
        assert report_in(again) == report_in(report) and again["Message-ID"] != report["Message-ID"]


def test_a_keyed_players_resignation_by_mail_is_a_public_ruling(club):
    club.exchange(club.report(ANN), "resign")

    assert club.save.contents.result.winners == ["pompey"]
    assert "conceded for Ann (caesar). The reason given: asked for by mail" in words(club.last(BOB))


def test_a_finished_game_is_revealed_and_audits_from_the_mail_alone(club, pbem, tmp_path):
    club.exchange(club.report(BOB), "resign")
    club.run(timedelta(days=2))
    assert not club.folder.reveal_file.exists()

    club.run(timedelta(days=2))

    zipfile.ZipFile(io.BytesIO(attached(club.last(ANN))["game.zip"])).extractall(tmp_path)
    audit = pbem("ann", "audit", "game").stdout
    assert "has passed" in audit and "Bob (pompey): no key (plain reply" in audit


def test_a_player_joins_in_polish(empty):
    empty.open().run()
    empty.reply(empty.last(BOB), "Join pl")
    empty.ann_joins()
    empty.run()

    assert "Gotowe plany" in body(empty.report(BOB), "html") and "Miejsce jest twoje" in words(
        empty.to(BOB)[1]
    )


def test_two_friends_with_no_third_person_and_one_phone(empty, pbem):
    """Ann referees with the key that she plays with, and sees nothing of Bob's in her folder or her mail."""
    club, club.ann = empty, empty.home("referee")
    players = ["--player", f"caesar={ANN}", "--player", f"pompey={BOB}"]
    opened = pbem("referee", "new", "julius-caesar", "club/rubicon", *players, "--plain", "pompey", "--blind")
    assert "must use one that they do not read" in opened.stderr
    club.run()
    club.ann_joins()
    club.exchange(club.last(BOB), "join")
    club.reply(
        club.report(BOB), "always hits on Elephant, Navis\nsay to pompey: my secret\n" + club.advice_for_bob()
    )
    club.ann_plays()

    printed = pbem("referee", "mail", "run", "club").output

    assert club.save.number == 1 and "my secret" in words(club.report(BOB))
    kept = [path.read_bytes() for path in club.folder.path.rglob("*") if path.is_file()]
    kept += [(club.root / ".mail" / "ledger.sqlite").read_bytes(), printed.encode()]
    kept += [part.get_payload(decode=True) or b"" for mail in club.to(ANN) for part in mail.walk()]
    assert not any(secret in data for data in kept for secret in (b"my secret", b"YOUR HAND"))
    ((name, receipt),) = attached(club.to(ANN)[-2]).items()
    Path(name).write_bytes(receipt)
    assert "Discard" in pbem("referee", "show", name).stdout and "Discard" not in body(club.to(ANN)[-2])
    assert "Report for ann" in pbem("referee", "show", "club/rubicon").stdout
    assert "does not hold" in pbem("referee", "show", "club/rubicon", "--seat", "pompey").stderr
    assert "the referee alone chose it" in pbem("referee", "verify", "club/rubicon").stdout


def test_a_successor_is_invited_by_mail_and_the_old_code_dies(club):
    old, cy = club.report(BOB), club.home("cy")
    ruling.replace(club.referee, club.folder.path, "pompey", f"Cy <{CY}>")
    (invitation,) = club.outcome()
    assert invitation["To"] == CY and not re.search(r"pbem-\w+-", str(invitation))

    club.joins(cy, invitation)
    club.run()
    (answer,) = club.exchange(old, "resign")

    assert "passes to Cy" in words(club.report(CY)) and "YOUR HAND" in body(club.report(CY))
    assert club.save.contents.result is None and "could not tell whose seat" in words(answer)


def test_a_player_who_lost_their_key_goes_on_by_plain_reply(club):
    ruling.replace(club.referee, club.folder.path, "caesar", None, plain=True)
    club.run()

    club.exchange(club.report(ANN), "resign")

    assert club.save.contents.result.winners == ["pompey"] and club.save.contents.ruling is None


def test_what_the_referee_does_by_hand_is_mailed(club):
    club.bob_plays()
    club.run()
    resolve(club.referee, club.folder.path, [club.ann_seals()])
    ruling.rule(club.referee, club.folder.path, Ruling("take-back", to=0))

    assert [(mail["To"], save_in(mail).number) for mail in club.outcome()] == [
        (ANN, 1),
        (ANN, 2),
        (BOB, 1),
        (BOB, 2),
    ]


def test_resolve_takes_saved_mails_and_an_mbox(club, pbem):
    Path("bad.eml").write_bytes(bytes(club.answer(club.report(BOB), "discard Nonesuch")))
    refused = pbem("referee", "resolve", "club/rubicon", "bad.eml")
    assert refused.exit_code == 1 and "line 1: discard Nonesuch" in refused.stderr
    box = mailbox.mbox("all.mbox")
    box.add(club.written(CY, "lunch", "From here, at noon?"))
    box.add(club.answer(club.report(BOB), club.advice_for_bob()))
    box.add(club.answer(club.report(ANN), "Mine.", [club.ann_seals()]))
    box.close()

    for _ in range(2):
        assert pbem("referee", "resolve", "club/rubicon", "all.mbox", "--text-only").exit_code == 0
        assert club.save.number == 1


def test_resolve_takes_an_mbox_in_a_game_where_all_have_keys(post, empty):
    box = mailbox.mbox(post.root / "all.mbox")
    for seat in ("caesar", "pompey"):
        mail = empty.written(ANN, "orders", "Attached.")
        mail.add_attachment(post.by_bot(seat).read_bytes(), "application", "octet-stream", filename="x.pbem")
        box.add(mail)
    box.close()

    assert post.resolve(post.root / "all.mbox").advanced


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no ? in a folder's name")
def test_names_stay_text_in_headers_and_pages(empty):
    name = "Łódź & =?utf-8?q?x=0ABcc=3A_spy=40x.test?= 'i'"
    empty.open(name).run()
    empty.ann_joins()
    empty.exchange(empty.last(BOB), "join")
    empty.reply(empty.report(BOB), "say <script>alert(1)</script>\nresign")
    empty.run()

    mail = parsed(bytes(empty.report(ANN)))
    assert mail["Bcc"] is None and "Łódź & = ?utf-8" in mail["Subject"]
    assert "&lt;script&gt;" in body(mail, "html") and "<script" not in body(mail, "html")


def test_the_everyday_commands_load_no_mail_library(post):
    script = (
        "import sys; from pbem.cli import cli\n"
        "for line in ('status game', 'resolve game', 'check game x', 'seal game x'):\n"
        "    cli(line.split(), standalone_mode=False)\n"
        "print(sorted({'pbem.mail', 'imapclient', 'smtplib', 'sqlite3', 'email.message'} & set(sys.modules)))"
    )
    env = {"PBEM_HOME": str(post.home("referee").path), "PYTHONPATH": str(Path(__file__).parents[2])}

    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=post.root, env=os.environ | env, capture_output=True
    )

    assert ran.stdout.splitlines()[-1] == b"[]", ran
