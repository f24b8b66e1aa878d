"""Mail is easy to live with: its subjects, its number and its form."""

import re
from email import message_from_bytes, policy

import pytest

from pbem.mail.composing import Content, Envelope, composed
from pbem.mail.letters import LetterWriter
from pbem.reports.bundle import Report
from tests.mail.club import ANN, BOB, REFEREE, attached, body, save_in, words


def test_the_subject_says_the_game_and_whose_move_it_is(club):
    first = club.report(BOB)
    (refusal,) = club.exchange(first, "discard Nonesuch")
    (receipt,) = club.exchange(first, f"discard {club.bobs_cards()[0]}")
    club.ann_plays()
    club.run()
    mails = [first, refusal, receipt, club.report(BOB), club.report(ANN)]

    assert ["Your move" in mail["Subject"] for mail in mails] == [True, True, False, True, False]
    assert all("rubicon: Julius Caesar" in mail["Subject"] for mail in mails)
    assert "The game is over" in club.exchange(club.report(BOB), "resign")[0]["Subject"]


def test_a_receipt_and_the_report_that_follows_are_one_mail(club):
    card = club.bobs_cards()[0]
    club.ann_plays()
    club.run()
    reply = club.reply(club.report(BOB), f"discard {card}\n\nBob Example\nExample Ltd")

    (mail,) = [mail for mail in club.outcome() if mail["To"] == BOB]

    assert save_in(mail).number == 1 and mail["In-Reply-To"] == reply["Message-ID"]
    for page in (words(mail), body(mail, "html")):
        assert (
            "orders for save 0 are accepted" in page and "Bob Example" in page and f"Discard {card}" in page
        )
        assert "not this mail" not in page and page.count("Write above this line") == 1
    club.exchange(mail, club.advice_for_bob())
    assert club.save.number == 2


def test_a_sealed_receipt_comes_attached_to_the_report(empty):
    club = empty.begin(blind=True)
    club.bob_plays()
    club.ann_plays()

    (mail,) = [mail for mail in club.outcome() if mail["To"] == ANN]

    assert list(attached(mail)) == ["0001.yaml", "receipt-0000.pbem"]
    assert b"BEGIN PBEM" in attached(mail)["receipt-0000.pbem"]


def test_a_receipt_goes_alone_if_the_report_cannot_be_written(club, monkeypatch):
    club.bob_plays()
    club.ann_plays()
    monkeypatch.setattr(LetterWriter, "report", lambda *args, **more: 1 / 0)

    assert ["are accepted" in words(mail) for mail in club.outcome(troubled=True)] == [True, True]


def test_a_referees_template_cannot_drop_a_receipt(club, monkeypatch):
    club.bob_plays()
    club.ann_plays()
    monkeypatch.setattr(Report, "mail", lambda *args, **more: "Ave!")
    club.run()

    assert all("are accepted" in body(club.last(BOB), kind) for kind in ("plain", "html"))


def test_reports_follow_the_rfcs_and_no_two_maps_share_an_id(club):
    club.exchange(club.report(BOB), "resend")
    parts = [part for mail in club.sent() for part in mail.walk()]

    maps = [part["Content-ID"] for part in parts if part.get_content_type() == "image/png"]
    related = [part.get_param("type") for part in parts if part.get_content_type() == "multipart/related"]
    assert len(set(maps)) == 3 and related == ["text/html"] * 3
    encoded = [part.get_payload() for part in parts if not part.is_multipart()]
    assert max(len(line) for payload in encoded for line in payload.splitlines()) == 76


@pytest.mark.parametrize("subject", ["Twój ruch - " + "żółta łódź " * 12 + "x", "A long name " * 12 + "x"])
def test_a_long_subject_is_folded_and_a_long_id_is_not(empty, subject):
    answered = f"<{'a' * 150}@two.test>"

    data = composed(Envelope(REFEREE, BOB, subject, empty.now, "pbem", "x", "t", answered), Content("Hi"))

    assert message_from_bytes(data, policy=policy.default)["Subject"] == subject
    assert f"In-Reply-To: {answered}\r\n".encode() in data
    assert all(len(line) <= 76 for line in re.split(rb"\r\n", data) if answered.encode() not in line)


def test_a_plain_seats_invitation_lists_the_options(empty):
    empty.open().run()
    options = empty.folder.terms().options

    assert options and all(f"{key}={value}" in words(empty.last(BOB)) for key, value in options.items())
