"""Large attachments are passed over, and the orders beside them count."""

import tracemalloc
from contextlib import closing
from email import message_from_bytes, policy
from email.message import EmailMessage
from random import Random

import pytest

from pbem.mail import fetching
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import Ledger
from pbem.mail.settings import Settings
from pbem.mail.trimming import PIECE, trimmed
from pbem.saves.reading import MAX_FILE
from tests.mail.club import ANN, BOB, Club, words
from tests.mail.mocks import mocked_club

MB = 2**20


@pytest.fixture
def online(tmp_path, monkeypatch, no_maps):
    with mocked_club(tmp_path, monkeypatch) as club:
        yield club


@pytest.fixture(params=["imap", "maildir"])
def club(request, tmp_path, no_maps):
    return request.getfixturevalue("online") if request.param == "imap" else Club(tmp_path)


def sealed_behind_a_photo(club, size):
    mail, sealed = club.answer(club.report(ANN), "My move."), club.ann_seals()
    mail.add_attachment(bytes(size), "image", "jpeg", filename="table.jpg")
    mail.add_attachment(sealed.read_bytes(), "application", "octet-stream", filename=sealed.name)
    return mail


def in_pieces(data):
    return (data[start : start + PIECE] for start in range(0, len(data), PIECE))


def test_sealed_orders_behind_a_20_mb_photo_count_and_the_photo_is_never_in_memory(club, tmp_path):
    club.begin().deliver(sealed_behind_a_photo(club, 20 * MB))
    source = fetching.source(club.root, Settings.of(club.root))
    with closing(source), closing(Ledger(club.root / ".mail" / "ledger.sqlite")) as ledger:
        tracemalloc.start()
        try:
            source.fetch(ledger)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    club.run()

    assert "accepted" in words(club.last(ANN)) and club.waiting == ["pompey"]
    assert peak < 12 * MB


def test_a_large_mail_that_breaks_off_is_unread_and_not_taken_in_part(online):
    online.begin().deliver(sealed_behind_a_photo(online, 2 * MB))
    online.imap.faults[online.uid] = "break off"
    assert online.run(troubled=True).read == 0
    online.imap.faults.clear()

    assert online.run().read == 1 and online.waiting == ["pompey"]


def test_a_server_that_ignores_ranges_loses_no_orders(online):
    online.imap.serves_ranges = False
    online.begin().deliver(sealed_behind_a_photo(online, 2 * MB))

    assert online.run().read == 1 and online.waiting == ["pompey"]


def test_the_top_of_an_endless_text_is_read_and_the_referee_is_told(club):
    mail = club.begin().answer(club.report(BOB), club.advice_for_bob())
    club.deliver(bytes(mail) + (b"> " + b"x" * 70 + b"\n") * 70_000)

    (problem,) = club.run(troubled=True).problems

    assert "only a part" in str(problem) and club.waiting == ["caesar"]
    assert "too long to be read to its end" in words(club.last(BOB))


def test_a_text_that_was_left_out_on_fetching_is_known_when_the_mail_is_read():
    page = b"Content-Type: text/html\n\n" + (b"<p>" + b"x" * 70 + b"\n") * 70_000

    assert Incoming.parsed(trimmed([page]).data).typed.is_cut_short


@pytest.mark.parametrize("seed", range(6))
def test_every_small_part_survives_wherever_the_large_ones_are(seed):
    random, small = Random(seed), []

    def built(depth):
        mail = EmailMessage()
        small.append(f"line {len(small)}\n-- \nBob".encode())
        mail.set_content(small[-1], "text", "plain", cte="7bit")
        for kind in random.sample(["image/png", "application/pdf", "small", "mail"], 4):
            if kind == "small":
                small.append(random.randbytes(3000))
                mail.add_attachment(small[-1], "application", "octet-stream", filename="orders")
            elif kind != "mail":
                mail.add_attachment(bytes(PIECE + random.randrange(999)), *kind.split("/"), filename="large")
            elif depth:
                mail.add_attachment(built(depth - 1))
        return mail

    data = built(1).as_bytes(policy=random.choice([policy.SMTP, policy.default]))
    result = trimmed(in_pieces(data))

    parts = [part for part in message_from_bytes(result.data).walk() if not part.is_multipart()]
    bodies = [part.get_payload(decode=True) for part in parts if part.get_filename() != "large"]
    assert [body.replace(b"\r\n", b"\n") for body in bodies] == [one.replace(b"\r\n", b"\n") for one in small]
    assert result.all_text and len(result.data) < 20_000 and len(parts) == len(small) + 4


def test_many_middling_attachments_make_room_for_the_orders_behind_them():
    part = b"--b\nContent-Type: application/pdf\n\n" + (b"A" * 999 + b"\n") * 900
    data = b"Content-Type: multipart/mixed; boundary=b\n\n" + part * 15 + b"--b\n\nplan careful\n--b--\n"

    result = trimmed(in_pieces(data))

    assert result.all_text and len(result.data) <= MAX_FILE and b"plan careful" in result.data


@pytest.mark.parametrize("start", [b"", b"Subject: x\n\n", b"Content-Type: multipart/mixed; boundary=b\n\n"])
@pytest.mark.parametrize("filling", [b"x", b"--b\n" + b"y" * 96])
def test_a_shapeless_mail_is_kept_within_the_limit(start, filling):
    assert len(trimmed(in_pieces(start + filling * (10 * MB // len(filling)))).data) <= MAX_FILE
