"""Sixteen bots sign up and play a Swiss tournament through Dovecot and aiosmtpd, with no organiser."""

import json
import os
import smtplib
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from itertools import count

import pytest

from pbem.mail.game import MailGame
from pbem.mail.settings import Settings
from pbem.orders.lines import split_lines
from pbem.player import ordering
from pbem.player.memory import Memory
from pbem.player.seat import PlayerSeat, take_seat
from pbem.saves.folder import Folder
from pbem.saves.record import Packet
from pbem.saves.terms import seat_key
from tests.club.people import NAMES, Clubhouse, address
from tests.conftest import ROOT
from tests.mail.club import REFEREE, attached, parsed, save_in, words
from tests.mail.servers import DOVECOT, HOST, SECRET, serving
from tests.mail.test_servers import eventually
from tests.sizes import THOROUGH

KEYED, AWAY, DROPS_OUT = NAMES[1::2], ("Ann", "Bob"), "Pam"
#: Longer than a deadline, after which the game would be forfeit.
DAYS_AWAY = 6


class OnlineClub(Clubhouse):
    def __init__(self, path, servers, smtp):
        super().__init__(path, site="site")
        self.servers, self.smtp = servers, smtp
        urls = servers.url("imaps"), servers.url("smtp")
        Settings(REFEREE, *urls, ca_file=str(servers.ca_file)).write(self.root)

    def deliver(self, mail):
        self.smtp.send_message(mail)

    @contextmanager
    def process(self):
        env = {"PBEM_HOME": str(self.home("referee").path), "PYTHONPATH": str(ROOT)}
        command = [sys.executable, "-m", "tests.club.one_pass", self.root, self.now.isoformat()]
        with subprocess.Popen(command, env=os.environ | env) as process:
            try:
                yield process
            finally:
                process.kill()

    def kill_while_sending(self):
        with self.process() as process:
            self.servers.faults[:] = [None, None, process.kill]
            assert process.wait() < 0

    def kill_when_it_writes(self, pattern):
        before = len(list(self.root.glob(pattern)))
        with self.process():
            eventually(lambda: len(list(self.root.glob(pattern))) > before)


class Member:
    """Reads their own mailbox and answers it. The bot stands in for thinking about a report."""

    def __init__(self, club, name, imap):
        self.club, self.name, self.imap, self.home = club, name, imap, club.home(name)
        self.seen, self.to_move, self.back_on, self.last_uid = {}, {}, None, 0
        club.deliver(
            club.written(address(name), f"sign up {name}{' with a key' if name in KEYED else ''}", "")
        )

    def read(self):
        self.imap.select_folder("INBOX")
        fresh = [uid for uid in self.imap.search(["UID", f"{self.last_uid + 1}:*"]) if uid > self.last_uid]
        self.last_uid = max([self.last_uid, *fresh])
        for _, data in sorted(self.imap.fetch(fresh, "RFC822").items()):
            # A mail program hides a second mail with the same id, as a kill may cause.
            if (mail := parsed.__wrapped__(data[b"RFC822"]))["Message-ID"] not in self.seen:
                self.seen[mail["Message-ID"]] = mail["Subject"]
                self._react(mail)

    def _react(self, mail):
        subject, said, club = mail["Subject"], words(mail), self.club
        assert "Not done" not in said and "Nothing in your mail was accepted" not in said, said
        if "please confirm" in subject:
            club.reply(mail, "yes")
        elif "Welcome to" in said:
            club.reply(mail, "enter spring")
        elif self.name == DROPS_OUT and subject.endswith("round 2"):
            club.reply(mail, "drop out of spring")
        elif save := save_in(mail):
            self.to_move[save.terms.id] = mail if "Your move" in subject else None
        elif "You are invited" in said and attached(mail):
            club.joins(self.home, mail)

    def move(self):
        """Answer each report that waits for them, and say whether there was one."""
        if self.back_on and self.club.now < self.back_on:
            return False
        reports, self.to_move = list(filter(None, self.to_move.values())), {}
        for report in reports:
            self._answer(report, save_in(report))
        return bool(reports)

    def _answer(self, report, save):
        seat = take_seat(self.home, save) if self.name in KEYED else self._plain_seat(save)
        if self.name in AWAY and self.back_on is None:
            lines, self.back_on = [f"away {DAYS_AWAY} days"], self.club.now + timedelta(days=DAYS_AWAY)
            self.to_move[save.terms.id] = report
        else:
            lines = ordering.bot_orders(seat, 0) if THOROUGH or save.number < 1 else ["resign"]
        if self.name in KEYED:
            ((file, _),) = ordering.seal(
                seat, {"orders": split_lines("\n".join(lines))}, self.club.path / "sealed"
            )
            self.club.reply(report, "My move.", [file])
        else:
            self.club.reply(report, "\n".join(lines))

    def _plain_seat(self, save):
        (seat,) = (seat for seat, player in save.players.items() if player.name == self.name)
        key = MailGame(self.club.referee, self.club.root / save.terms.name).plain_reply_key(seat)
        packet = Packet.opened(save, seat, seat_key(key, save.terms, save.joined_as(seat)))
        return PlayerSeat(key, Memory(self.home, save.terms.id), save, seat, packet)


@pytest.fixture
def online(tmp_path, no_maps, monkeypatch):
    if DOVECOT is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Dovecot is not installed")
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", SECRET)
    with ExitStack() as stack:
        servers = stack.enter_context(serving(REFEREE, *map(address, NAMES)))
        smtp = stack.enter_context(
            smtplib.SMTP_SSL(HOST, servers.ports["smtps"], "test", context=servers.trust)
        )
        club = OnlineClub(tmp_path, servers, smtp)
        yield club, [Member(club, name, stack.enter_context(servers.client(address(name)))) for name in NAMES]


def test_sixteen_members_play_a_swiss_to_its_end(online, pbem):
    club, members = online
    made = pbem("referee", "tournament", "new", "club", "spring", "--game", "caesar", "--places", 16)
    assert made.exit_code == 0
    kills = {
        0: club.kill_while_sending,
        2: lambda: club.kill_when_it_writes("spring-r1-*"),
        4: lambda: club.kill_when_it_writes("spring-r1-*/saves/*.yaml"),
        5: club.kill_while_sending,
    }

    for step in count():
        assert step < 600
        kills.pop(step, lambda: None)()
        done = club.run(timedelta(minutes=10))
        for member in members:
            member.read()
        if club.tournament().ended:
            break
        if not any([member.move() for member in members] + [done.read, done.sent]):
            club.now += timedelta(days=1)

    record, saves = club.tournament(), {name: club.save_of(name) for name in club.games()}
    assert not kills and [round_.knockout for round_ in record.rounds] == [False] * 4 + [True] * 2
    assert record.dropped == [DROPS_OUT] and [award.by for award in record.awards.values()] == ["drop-out"]
    assert [len(round_.byes) for round_ in record.rounds] == [0, 0, 1, 1, 0, 0]
    assert all(
        save.contents.result and not (save.contents.ruling and save.contents.ruling.missed)
        for save in saves.values()
    )
    assert record.rounds[1].began - record.rounds[0].began > timedelta(days=DAYS_AWAY)
    endings = Counter(save.contents.result.by for name, save in saves.items() if name not in record.awards)
    assert endings.total() == 32 and ("resignation" not in endings) == THOROUGH
    assert all(any(subject.endswith("finished") for subject in one.seen.values()) for one in members)

    club.days_pass(4)
    recomputed = json.loads(pbem("stranger", "standings", "club/site", "--json").stdout)
    assert recomputed == json.loads((club.root / "site/standings.json").read_text())
    final = saves[record.pairings[-1].game]
    winners = [final.players[seat].name for seat in final.contents.result.winners]
    assert recomputed["tournaments"]["spring"][0]["player"] in (winners or record.pairings[-1].players)
    assert Folder.at(club.root / "site/games" / final.terms.name).reveal_file.exists()
    assert pbem("stranger", "audit", f"club/site/games/{final.terms.name}").exit_code == 0
