"""Nobody loses on time through our fault or their provider's, and no machine is answered."""

from datetime import timedelta

import pytest

from pbem.mail.allowances import UNPROVED_LIMIT
from pbem.mail.automatic import Kind
from pbem.mail.codes import PATTERN
from pbem.mail.incoming import Incoming
from pbem.saves.pace import Pace
from tests.mail.club import ANN, BOB, REFEREE, body, save_in, words

HOUR = timedelta(hours=1)
DAEMON = "MAILER-DAEMON@mx.test"


def standard(report, action="failed", message_id=None):
    return (
        f"From: {DAEMON}\nTo: {REFEREE}\nSubject: About your mail\nReturn-Path: <>\n"
        "Content-Type: multipart/report; report-type=delivery-status; boundary=cut\n\n"
        "--cut\n\nSee below.\n--cut\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.test\n\n"
        f"Final-Recipient: rfc822; {BOB}\nAction: {action}\nDiagnostic-Code: smtp; 552 mailbox full\n"
        f"--cut\nContent-Type: text/rfc822-headers\n\n"
        f"Message-ID: {message_id or report['Message-ID']}\n--cut--\n"
    ).encode()


def plain(report, sender=DAEMON, subject="It came back", said="No such user.", more=""):
    return f"From: {sender}\nSubject: {subject}\n{more}\n{said}\n\n{body(report)}".encode()


def enclosing(report):
    head = "From: postmaster@two.test\nSubject: Sorry\nContent-Type: multipart/mixed; boundary=cut\n\n"
    return (
        f"{head}--cut\n\nNo.\n--cut\nContent-Type: message/rfc822\n\n".encode()
        + bytes(report)
        + b"\n--cut--\n"
    )


def unreadable(sender, more=""):
    nested = "".join(f"Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n" for n in range(100))
    return f"From: {sender}\n{more}{nested}".encode()


@pytest.fixture
def late(empty):
    """Bob has 48 hours, and forfeits if he misses them."""
    empty.begin(pace=Pace.chosen("48h", "UTC", "forfeit", "12h"))
    empty.ann_plays()
    empty.run()
    return empty


def has_his_whole_time_and_no_more(club):
    club.run(47 * HOUR)
    playing = club.save.contents.result is None
    club.run(2 * HOUR)
    return playing and club.save.contents.result.winners == ["caesar"]


@pytest.mark.parametrize(
    "bounce", [standard, plain, enclosing, lambda report: plain(report, "Mail System <MAILER-DAEMON>")]
)
def test_a_bounced_report_stops_the_time_and_the_referee_hears_of_it_again(late, bounce):
    before = len(late.sent())
    late.deliver(bounce(late.report(BOB)))

    done = late.run(troubled=True)
    late.run(40 * HOUR)
    (again,) = late.run(100 * HOUR, troubled=True).problems

    assert f"Bob (pompey) at {BOB} bounced" in str(done.problems[0]) and "a bounce from" in done.notes[0]
    assert "the game waits" in str(again) and late.run(HOUR).checked == 0
    assert late.save.number == 0 and len(late.sent()) == before


def test_a_bounce_is_told_under_quiet_in_the_servers_words(late, pbem):
    late.deliver(standard(late.report(BOB)))

    ran = pbem("referee", "mail", "run", "club", "--quiet")

    assert ran.exit_code == 1 and "552 mailbox full" in ran.stderr and "pbem mail address" in ran.stderr


@pytest.mark.parametrize("how", ["resend", "reply", "address"])
def test_a_stopped_time_starts_again_in_full(late, pbem, how):
    late.deliver(standard(late.report(BOB)))
    late.run(troubled=True)
    late.run(100 * HOUR, troubled=True)
    if how == "resend":
        late.deliver(late.written(BOB, "resend", ""))
    elif how == "reply":
        late.reply(late.report(BOB), "status")
    else:
        pbem("referee", "mail", "address", "club/rubicon", "pompey", "bob@new.test")

    late.run()

    assert has_his_whole_time_and_no_more(late)


def test_a_from_line_alone_does_not_start_a_stopped_time(late):
    late.deliver(standard(late.report(BOB)))
    late.deliver(late.written(BOB, "status", ""))
    late.run(troubled=True)

    late.run(100 * HOUR, troubled=True)

    assert late.save.number == 0


def test_no_delay_forgery_or_automatic_reply_stops_the_time(late):
    report = late.report(BOB)
    code = PATTERN.search(body(report))[0]
    for mail in (
        standard(report, "delayed"),
        standard(report, "relayed"),
        standard(report, message_id=f"<{code[:-20]}{'0' * 20}@club.test>"),
        standard(report, message_id="<other@club.test>"),
        plain(report, subject="Warning: message 1a delayed 24 hours"),
        plain(report, BOB, "Re: your mail", "I am away.", "Return-Path: <>\n"),
        unreadable(DAEMON),
    ):
        late.deliver(mail)

    done = late.run(troubled=True)

    assert len(done.notes) == 6 and done.sent == 0 and len(done.problems) == 1
    assert has_his_whole_time_and_no_more(late)


def test_a_bounce_from_a_closed_decision_is_told_but_stops_nothing(late):
    old = late.report(BOB)
    late.exchange(old, f"discard {late.bobs_cards()[0]}")
    late.deliver(standard(old))

    (problem,) = late.run(troubled=True).problems

    assert "bounced" in str(problem) and has_his_whole_time_and_no_more(late)


@pytest.mark.parametrize("known_by", ["code", "address"])
def test_an_unreadable_mail_stops_its_senders_time_until_they_write_again(late, known_by):
    header = f"In-Reply-To: {late.report(BOB)['Message-ID']}\n"
    late.deliver(unreadable("bob@work.test", header) if known_by == "code" else unreadable(BOB))

    (told,) = late.outcome(troubled=True)
    late.run(100 * HOUR, troubled=True)
    assert told["To"] == BOB and "could not be read" in words(told) and late.save.number == 0

    late.exchange(told, "status")
    assert has_his_whole_time_and_no_more(late)


def test_a_refusal_that_could_not_be_sent_starts_the_time_afresh_when_it_is(late):
    late.reply(late.report(BOB), "discard Nonesuch")
    (late.root / "outbox").rename(late.path / "away")
    (late.root / "outbox").touch()
    late.run(troubled=True)
    late.run(100 * HOUR, troubled=True)
    (late.root / "outbox").unlink()

    late.run(HOUR)

    assert has_his_whole_time_and_no_more(late)


def test_a_stranger_cannot_use_up_a_seats_answers(club):
    for _ in range(30):
        club.deliver(club.written(BOB, "status", ""))
    assert len(club.outcome()) == UNPROVED_LIMIT

    (errors,) = club.exchange(club.report(BOB), "discard Nonesuch")
    club.deliver(club.written(BOB, "resend", ""))

    assert "line 1: discard Nonesuch" in words(errors) and save_in(club.outcome()[0])


def test_nor_can_one_who_has_a_copy_of_a_sealed_file(club):
    copied = club.ann_seals("discard Nonesuch").read_text()
    for _ in range(UNPROVED_LIMIT + 2):
        club.deliver(club.written("eve@else.test", "again", copied))
    assert len(club.outcome()) == UNPROVED_LIMIT

    club.deliver(club.written(ANN, "my move", club.ann_seals("discard Nothing").read_text()))

    assert "line 1: discard Nothing" in words(club.outcome()[0])


@pytest.mark.parametrize(
    ("sender", "subject", "said", "kind"),
    [
        ("MAILER-DAEMON", "Hello", "", Kind.BOUNCE),
        ("Mail Delivery System <>", "Mail delivery failed: returning message", "", Kind.BOUNCE),
        ("exchange@two.test", "Unzustellbar: [pbem 15be5c] Delayed war", "", Kind.BOUNCE),
        ("exchange@two.test", "Nie można dostarczyć: raport", "", Kind.BOUNCE),
        ("exchange@two.test", "Non remis : rapport", "", Kind.BOUNCE),
        (DAEMON, "failure notice", "No.\n## pbem-1 ##\nAnn says: I will keep trying", Kind.BOUNCE),
        (DAEMON, "Unsuccessful delivery", "", Kind.BOUNCE),
        (DAEMON, "Delivery Status Notification (Delay)", "", Kind.DELAY),
        (DAEMON, "About your mail", "The server will keep\ntrying for two days.", Kind.DELAY),
        (DAEMON, "Successful Mail Delivery Report", "", Kind.NOTICE),
        (BOB, "Abwesenheitsnotiz: Bericht", "", Kind.REPLY),
        (BOB, "Respuesta automática: informe", "", Kind.REPLY),
        (BOB, "Автоматический ответ: ход", "", Kind.REPLY),
        (BOB, "自動応答: report", "", Kind.REPLY),
        ("no-reply@shop.test", "Offers", "", Kind.OTHER),
        (BOB, "Re: [pbem 15be5c] Undeliverable: Julius Caesar", "Sorry for the delay", None),
        (BOB, "Fwd: Undeliverable: my orders", "550 5.1.1 no such user", None),
        ("postmasterson@two.test", "Autumn orders", "", None),
    ],
)
def test_machines_are_known_in_their_common_forms(sender, subject, said, kind):
    mail = Incoming.parsed(f"From: {sender}\nSubject: {subject}\n\n{said}\n".encode())

    assert (mail.automatic and mail.automatic.kind) == kind
