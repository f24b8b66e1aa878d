"""Refusals in the server's own words, limits on sending, and logins and addresses with accents."""

from datetime import timedelta

import pytest

from pbem.engine.errors import Refusal
from pbem.mail.ledger import Letter
from pbem.mail.service import open_service
from pbem.mail.settings import Settings
from pbem.referee.opening import open_game
from pbem.saves.addresses import checked_address, mailable
from tests.mail.club import ANN, BOB, REFEREE, words
from tests.mail.mocks import mocked_club

QUOTA = "550 5.4.5 This account has used up today's sending allowance"
ACCENTED = "zażółć gęślą"


@pytest.fixture
def club(tmp_path, monkeypatch, no_maps):
    with mocked_club(tmp_path, monkeypatch) as club:
        yield club


def queue(club, *addresses):
    with open_service(club.referee, club.root) as service:
        for number, to in enumerate(addresses):
            service.ledger.queue(Letter("a game", "caesar", to, str(number), club.now, b"%d\r\n" % number))


@pytest.mark.parametrize(
    ("reply", "hint"),
    [
        ("454 4.7.0 Logins are throttled, come back later", "so wait"),
        ("535 5.7.139 SMTP logins are switched off for this mailbox", "does not allow this login"),
        ("534 5.7.14 Sign in on our site first", "web browser"),
        ("535 5.7.8 Wrong name or password", "app password"),
        ("NO [UNAVAILABLE] Maintenance, come back later", "so wait"),
        ("NO [LIMIT] Fifteen connections are open", "so wait"),
        ("NO [ALERT] IMAP is disabled for this account", "does not allow this login"),
        ("NO [AUTHENTICATIONFAILED] That isn't right", "app password"),
    ],
)
def test_a_refused_login_is_tried_once_and_shown_in_the_servers_words(club, reply, hint):
    if reply.startswith("NO"):
        club.imap.login_reply = reply
    else:
        club.smtp.replies["AUTH"] = reply
    queue(club, ANN, BOB)

    (problem,) = club.run(troubled=True).problems

    assert str(problem).endswith(reply.removeprefix("NO ")) and hint in problem.hint
    assert ("password" in problem.hint) == (hint == "app password")
    assert len(club.imap.logins) == len(club.smtp.logins) == 1


def test_a_password_that_the_server_repeats_is_not_shown(club):
    club.imap.login_reply = 'BAD Cannot parse "made up for the test"'

    assert str(club.run(troubled=True).problems[0]).endswith('Cannot parse "***"')


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        *((step, QUOTA) for step in ("MAIL", "RCPT", "DATA", "mail text")),
        ("greeting", "421 4.7.0 Not now"),
        ("EHLO", "421 4.7.0 Not now"),
        ("AUTH", "454 4.7.0 Logins are throttled, come back later"),
        ("RCPT", "421 4.7.0 Not now"),
        ("RCPT", "450 4.7.1 Too many messages from this account"),
        ("mail text", "451 4.7.1 Rate limit exceeded"),
        ("mail text", "554 5.2.2 mailbox full; Submission.Exception:QuotaExceededException"),
    ],
)
def test_a_quota_or_a_throttle_ends_the_sending_and_loses_no_mail(club, step, reply):
    queue(club, *[ANN] * 10)
    club.smtp.replies[step] = reply

    (problem,) = club.run(troubled=True).problems

    assert reply in str(problem) and "Sending starts again" in problem.hint and "address" not in problem.hint
    assert club.run(timedelta(minutes=4)).unsent == 10 and club.smtp.connections == 1
    club.smtp.replies.clear()
    club.run(timedelta(hours=1))
    assert [int(data) for _, data in club.smtp.taken] == list(range(10))


def test_the_pause_doubles_up_to_six_hours_and_starts_afresh_once_a_mail_has_gone(club):
    queue(club, ANN)
    club.smtp.replies["MAIL"], tried = QUOTA, []
    for hour in range(20):
        tried += [hour] if club.any_run().problems else []
        club.now += timedelta(hours=1)
    assert tried == [0, 1, 3, 7, 13, 19]

    club.smtp.replies.clear()
    assert club.run(timedelta(hours=5)).sent == 1
    queue(club, BOB)
    club.smtp.replies["MAIL"] = QUOTA
    club.run(troubled=True)
    club.run(timedelta(hours=1), troubled=True)


def test_one_mail_whose_refusal_looks_like_a_limit_does_not_block_the_others_for_good(club):
    queue(club, ANN, BOB)
    club.smtp.replies["RCPT"] = lambda to: to == ANN and "554 Too many hops"
    for _ in range(4):
        club.run(timedelta(hours=6), troubled=True)

    assert [to for to, _ in club.smtp.taken] == [BOB]


@pytest.mark.parametrize(
    ("step", "reply", "hint"),
    [
        ("RCPT", "550 5.1.1 No user quota@one.test", "mends an address"),
        ("RCPT", "550 Nobody of that name", "mends an address"),
        ("RCPT", "552 5.2.2 The recipient is over quota", "mailbox is full"),
        ("mail text", "552 5.3.4 Message size limit exceeded", "too large"),
        ("mail text", "550 5.7.1 Looks like spam", "provider's rules"),
        ("mail text", "451 4.3.0 A local error", "tried again"),
    ],
)
def test_a_refusal_of_one_mail_has_its_own_hint_and_the_others_go_on_the_same_login(club, step, reply, hint):
    queue(club, ANN, BOB)
    club.smtp.replies[step] = lambda to: to == ANN and reply

    done = club.run(troubled=True)

    (problem,) = done.problems
    assert reply in str(problem) and hint in problem.hint
    assert ("address" in problem.hint) == ("address" in hint)
    assert (done.sent, len(club.smtp.logins)) == (1, 1)


def test_a_refused_sender_is_not_blamed_on_the_player(club):
    queue(club, ANN, BOB)
    club.smtp.replies["MAIL"] = "553 5.7.1 Not your address"

    (problem,) = club.run(troubled=True).problems

    assert f"from {REFEREE}: 553 5.7.1 Not your address" in str(problem) and "mail.yaml" in problem.hint


def test_a_server_that_keeps_hanging_up_is_not_logged_in_to_for_each_mail(club):
    queue(club, *[ANN] * 10)
    club.smtp.replies["RCPT"] = "hang up"

    assert (club.run(troubled=True).unsent, len(club.smtp.logins)) == (10, 3)


@pytest.mark.parametrize(
    ("imap", "smtp"), [("IMAP4rev1 AUTH=PLAIN", "AUTH PLAIN"), ("IMAP4rev1", "AUTH LOGIN")]
)
def test_a_password_with_accents_is_sent_as_utf8(club, monkeypatch, imap, smtp):
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", ACCENTED)
    club.imap.capabilities, club.smtp.extensions = imap, [smtp]
    queue(club, ANN)

    club.run()

    assert club.imap.logins == club.smtp.logins == [(REFEREE, ACCENTED)]


def test_smtp_may_have_a_login_name_of_its_own(club, pbem):
    urls = Settings.of(club.root)
    options = ["--imap", urls.imap, "--smtp", urls.smtp, "--user", "referee", "--smtp-user", REFEREE]
    pbem("referee", "mail", "setup", club.root, "--address", REFEREE, *options)

    assert pbem("referee", "mail", "test", club.root).exit_code == 0
    assert (club.imap.logins[0][0], club.smtp.logins[0][0]) == ("referee", REFEREE)


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("ann@żółw.test", "ann@xn--w-uga1v8h.test"),
        ("ann@Straße.test", "ann@xn--strae-oqa.test"),
        ("z\u0307aneta@one.test", "żaneta@one.test"),
        ("Ann@One.test", "Ann@One.test"),
    ],
)
def test_an_address_is_spelt_as_servers_need_it(typed, spelt):
    assert checked_address(typed) == mailable(spelt) == spelt


@pytest.mark.parametrize(
    "typed", ["ż\n@one.test", "ż a@one.test", "a\u202e@one.test", "ann@ż..test", "\udcff@a.b", "ż"]
)
def test_accents_excuse_no_broken_address(typed):
    with pytest.raises(Refusal, match="not an address"):
        checked_address(typed)


def open_with(club, caesar, pompey):
    players = {"caesar": f"Ann <{caesar}>", "pompey": f"Bob <{pompey}>"}
    open_game(club.referee, "julius-caesar", club.folder.path, players, {}, plain=["pompey"])


def test_players_with_accents_in_their_addresses_are_invited_and_heard(club):
    club.set_up("referee@sędzia.test")
    open_with(club, "ann@żółw.test", "bożydar@two.test")

    club.run()

    assert [to for to, _ in club.smtp.taken] == ["ann@xn--w-uga1v8h.test", "bożydar@two.test"]
    assert "To: bożydar@two.test\r\n".encode() in club.smtp.taken[1][1]
    club.reply(club.sent()[1], "join", sender=BOB)
    club.deliver("From: ann@żółw.test\nSubject: status\n\nstatus\n".encode())
    club.run()
    assert [to for to, _ in club.smtp.taken[2:]] == ["bożydar@two.test", "ann@xn--w-uga1v8h.test"]
    assert "You have joined" in words(club.sent()[2])


def test_a_server_without_smtputf8_is_said_to_be_the_reason(club):
    club.smtp.extensions.remove("SMTPUTF8")
    open_with(club, "ann@żółw.test", "bożydar@two.test")

    done = club.run(troubled=True)

    assert done.sent == 1 and "no address with accents" in str(done.problems[0])
