"""Real IMAP and SMTP."""

import os
import smtplib
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest
from imapclient import IMAPClient

from pbem.mail.ledger import Letter
from pbem.mail.service import open_service
from pbem.mail.settings import Settings
from pbem.referee.auditing import audit
from pbem.referee.revealing import reveal
from pbem.saves.pace import Pace
from tests.mail.club import ANN, BOB, REFEREE, Club, parsed, save_in, words
from tests.mail.servers import ACCENTED_SECRET, ACCENTED_USER, DOVECOT, HOST, SECRET, serving
from tests.sizes import THOROUGH

#: With these keys and dice the bots' game is a short one.
SEED = 19


@pytest.fixture(scope="module")
def _running():
    if DOVECOT is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Dovecot is not installed")
    with serving(REFEREE, ANN, BOB) as servers:
        yield servers


@pytest.fixture
def servers(_running, monkeypatch):
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", SECRET)
    _running.faults.clear()
    _running.taken.clear()
    for user in _running.users:
        with _running.client(user) as client:
            client.select_folder("INBOX")
            client.delete_messages(client.search())
            client.expunge()
    return _running


class Online(Club):
    """The players, too, send by SMTP and read by IMAP."""

    def __init__(self, path, servers, seed=0):
        super().__init__(path, seed)
        self.servers, self._read = servers, {ANN: {}, BOB: {}}
        Settings(REFEREE, servers.url("imaps"), servers.url("smtp"), ca_file=str(servers.ca_file)).write(
            self.root
        )

    def deliver(self, mail):
        with smtplib.SMTP_SSL(
            HOST, self.servers.ports["smtps"], "test", context=self.servers.trust
        ) as client:
            client.send_message(mail)
        return mail

    def to(self, address):
        read = self._read[address]
        with self.servers.client(address) as client:
            client.select_folder("INBOX")
            fresh = [uid for uid in client.search() if uid not in read]
            read |= {
                uid: parsed(data[b"RFC822"]) for uid, data in sorted(client.fetch(fresh, "RFC822").items())
            }
        return list(read.values())

    @contextmanager
    def process(self, *options):
        env = {"PBEM_HOME": str(self.home("referee").path), "PYTHONPATH": str(Path(__file__).parents[2])}
        command = [sys.executable, "-m", "pbem", "mail", "run", "--quiet", self.root, *options]
        with subprocess.Popen(command, env=os.environ | env) as process:
            try:
                yield process
            finally:
                process.kill()


@pytest.fixture
def online(tmp_path, servers, no_maps):
    return Online(tmp_path, servers)


def eventually(holds):
    for _ in range(3000):
        if holds():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def test_a_whole_game_through_kills_and_refusals(tmp_path, servers):
    club = Online(tmp_path, servers, SEED).begin(pace=Pace.chosen("3d", missed="forfeit"))

    def kill_while_sending():
        with club.process() as process:
            servers.faults[:] = [None, process.kill]
            assert process.wait() < 0

    def kill_after_the_save():
        save = club.folder.save_file(club.save.number + 1)
        with club.process():
            eventually(save.exists)

    def refuse():
        servers.faults[:] = ["451 4.3.0 Try again later", "drop"]
        assert club.run(troubled=True).unsent >= 2

    def renumber():
        before, after = servers.renumber(REFEREE)
        assert before != after

    def deliver_twice():
        club.deliver(posted[-1])

    faults, posted = [kill_while_sending, refuse, kill_after_the_save, renumber, deliver_twice], []
    for number in count():
        assert save_in(club.report(ANN)).number == club.save.number == number
        if club.save.contents.result:
            break
        if faults or THOROUGH:
            posted += [club.ann_plays() if seat == "caesar" else club.bob_plays() for seat in club.waiting]
        else:
            posted.append(club.ann_plays("resign"))
        if faults:
            faults.pop(0)()
        assert club.run().unsent == 0

    assert not faults and (club.save.contents.result.by != "resignation") == THOROUGH
    reveal(club.referee, club.folder.path)
    assert len(audit(club.folder).files) == len(posted)
    # A kill may repeat the one mail that the server had just taken; the first kill is timed to.
    ids = [mail["Message-ID"] for mail in club.to(ANN) + club.to(BOB)]
    assert len(ids) - len(set(ids)) in (1, 2)
    answered = {}
    for address in (ANN, BOB):
        mails = {mail["Message-ID"]: mail for mail in club.to(address)}.values()
        assert sorted(save.number for save in map(save_in, mails) if save) == club.folder.numbers()
        answered |= {mail["In-Reply-To"]: words(mail) for mail in mails}
    assert all("accepted" in answered[mail["Message-ID"]] for mail in posted)
    assert (
        max(len(part.get_content()) for part in club.report(BOB).walk() if part.get_filename() == "map.png")
        > 10_000
    )


def test_a_connection_dropped_in_mid_fetch_loses_nothing_and_costs_no_forfeit(online, monkeypatch):
    online.begin(pace=Pace.chosen("1d", missed="forfeit"))
    online.ann_plays(), online.bob_plays()
    fetch = IMAPClient.fetch

    def cut(client, *args):
        client.socket().shutdown(2)
        return fetch(client, *args)

    with monkeypatch.context() as patch:
        patch.setattr(IMAPClient, "fetch", cut)
        assert "connection failed" in str(online.run(timedelta(days=5), troubled=True).problems[0])
    online.run()

    assert (online.save.number, online.save.contents.ruling) == (1, None)


def test_a_mail_refused_for_good_is_tried_again_and_holds_up_no_other(online):
    online.servers.faults[:] = ["550 5.7.1 Looks like spam"]
    done = online.open().run(troubled=True)
    assert (done.sent, done.unsent, online.run().sent) == (1, 1, 0)

    assert online.run(timedelta(hours=2)).sent == 1 and len(online.to(ANN)) == 1


def test_a_mail_too_large_for_the_server_holds_up_no_other(online):
    with open_service(online.open().referee, online.root) as service:
        service.ledger.queue(Letter("another game", "caesar", ANN, "big", online.now, b"x" * 2**22))
        done = service.run()

    assert "552" in str(done.problems[0]) and (done.sent, done.unsent) == (2, 1)


def test_orders_behind_a_photo_of_several_pieces_count(online):
    mail, sealed = online.begin().answer(online.report(ANN), "My move."), online.ann_seals()
    mail.add_attachment(bytes(9 * 2**20), "image", "jpeg", filename="table.jpg")
    mail.add_attachment(sealed.read_bytes(), "application", "octet-stream", filename=sealed.name)
    online.servers.append(REFEREE, bytes(mail))

    assert online.run().read == 1 and online.waiting == ["pompey"]


def test_watching_answers_mail_as_it_comes(online):
    online.open()
    with online.process("--watch"):
        eventually(lambda: len(online.servers.taken) == 2)
        online.reply(online.last(BOB), "join")
        eventually(lambda: len(online.servers.taken) == 4)

    assert "You have joined" in words(online.last(BOB))


def test_a_watcher_whose_line_is_cut_connects_again(online):
    online.open()
    with open_service(online.referee, online.root) as service:
        service.run()
        service.source._client.socket().shutdown(2)
        online.reply(online.last(BOB), "join")
        service.source.wait(0.01)

        assert service.run().read == 1


def set_up(pbem, servers, imap, smtp, *options):
    urls = ["--imap", servers.url(imap), "--smtp", servers.url(smtp)]
    assert pbem("referee", "mail", "setup", "club", "--address", REFEREE, *urls, *options).exit_code == 0
    return pbem("referee", "mail", "test", "club", "--to", ANN)


@pytest.mark.parametrize("schemes", [("imaps", "smtps"), ("imap", "smtp")])
def test_both_kinds_of_tls_work_and_are_verified(pbem, servers, schemes):
    untrusted = set_up(pbem, servers, *schemes)
    assert untrusted.stderr.count("certificate is not to be trusted") == 2 and not servers.taken

    trusted = set_up(pbem, servers, *schemes, "--ca-file", servers.ca_file)

    assert trusted.exit_code == 0 and [envelope.rcpt_tos for envelope in servers.taken] == [[ANN]]
    assert SECRET not in Path("club/mail.yaml").read_text()


def test_a_password_may_have_accents(pbem, servers, monkeypatch):
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", ACCENTED_SECRET)

    ran = set_up(pbem, servers, "imaps", "smtp", "--ca-file", servers.ca_file, "--user", ACCENTED_USER)

    assert ran.exit_code == 0 and len(servers.taken) == 1


def test_a_token_comes_from_a_command(pbem, servers, tmp_path):
    (tmp_path / "token").write_text(f"{SECRET}\n")

    ran = set_up(
        pbem,
        servers,
        "imaps",
        "smtp",
        "--ca-file",
        servers.ca_file,
        "--oauth",
        "--secret-command",
        "cat token",
    )

    assert ran.exit_code == 0, ran.output
    assert "method=XOAUTH2" in (servers.path / "log").read_text() and len(servers.taken) == 1


@pytest.mark.parametrize(
    ("password", "options", "why"),
    [
        ("wrong", [], "refused the login"),
        ("", [], "set PBEM_MAIL_PASSWORD"),
        ("", ["--secret-command", "exit 3"], "secret_command failed"),
    ],
)
def test_a_login_that_fails_says_why(pbem, servers, monkeypatch, password, options, why):
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", password)

    ran = set_up(pbem, servers, "imaps", "smtp", "--ca-file", servers.ca_file, *options)

    assert ran.exit_code == 1 and ran.stderr.count(why) == 2
