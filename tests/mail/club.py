"""A referee's mailbox and its players, on a Maildir and with a clock that the test turns."""

import time
from datetime import timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from functools import cache

from pbem.mail.game import MailGame
from pbem.mail.letters import END_OF_RECEIPT
from pbem.mail.service import open_service
from pbem.mail.settings import Settings
from pbem.orders.lines import split_lines
from pbem.player import joining, ordering
from pbem.player.memory import Memory
from pbem.player.seat import PlayerSeat, take_seat
from pbem.referee.opening import open_game
from pbem.saves.folder import Folder, read_save
from pbem.saves.home import Home
from pbem.saves.pace import present
from pbem.saves.record import Packet
from pbem.saves.save import Save
from pbem.saves.terms import seat_key
from pbem.sealing.canonical import digest
from pbem.sealing.identity import Identity

REFEREE, ANN, BOB = "referee@club.test", "ann@one.test", "bob@two.test"


@cache
def parsed(data):
    return message_from_bytes(data, policy=policy.default)


def body(mail, kind="plain"):
    return mail.get_body((kind,)).get_content().replace("\r\n", "\n")


def words(mail):
    """The text, however it was wrapped."""
    return " ".join(body(mail).split())


def report_in(mail):
    """The text below the code, and below the receipt if the report is headed by one."""
    return body(mail).split("\n\n", 1)[1].split(f"\n{END_OF_RECEIPT}\n\n", 1)[-1]


def attached(mail):
    return {part.get_filename(): part.get_payload(decode=True) for part in mail.iter_attachments()}


def save_in(mail):
    return next((Save.parse(data) for name, data in attached(mail).items() if name.endswith(".yaml")), None)


class Club:
    """Ann has a key and plays Caesar. Bob has a phone and plays Pompey."""

    def __init__(self, path, seed=0):
        self.path, self.root, self.seed, self.now = path, path / "club", seed, present()
        self.referee = self.identity("referee")
        self.ann = self.home("ann")
        self.identity("ann")
        self.folder = Folder.at(self.root / "rubicon")
        self._delivered = 0
        Settings(REFEREE).write(self.root)

    def home(self, who):
        return Home(self.path / "homes" / who)

    def identity(self, who):
        return self.home(who).ensure_identity(Identity(bytes.fromhex(digest("key", [self.seed, who]))))

    def open(self, name="rubicon", plain=("pompey",), **terms):
        players = {"caesar": f"Ann <{ANN}>", "pompey": f"Bob <{BOB}>"}
        game_id = digest("game", [self.seed, name])[:32]
        open_game(
            self.referee,
            "julius-caesar",
            self.root / name,
            players,
            {},
            game_id=game_id,
            plain=plain,
            **terms,
        )
        return self

    def begin(self, **terms):
        self.open(**terms).run()
        self.ann_joins()
        self.reply(self.last(BOB), "join")
        self.run()
        return self

    def run(self, later=timedelta(), troubled=False, **how):
        self.now += later
        with open_service(self.referee, self.root) as service:
            done = service.run(self.now, **how)
        assert bool(done.problems) == troubled, [str(problem) for problem in done.problems]
        return done

    def deliver(self, mail):
        self._delivered += 1
        new = self.root / "Maildir" / "new"
        new.mkdir(parents=True, exist_ok=True)
        (new / f"{time.time_ns()}.{self._delivered:04}").write_bytes(bytes(mail))
        return mail

    def sent(self):
        paths = sorted((self.root / "outbox").glob("*.eml"), key=lambda path: path.name.split("-")[2])
        return [parsed(path.read_bytes()) for path in paths]

    def to(self, address):
        return [mail for mail in self.sent() if mail["To"] == address]

    def last(self, address):
        return self.to(address)[-1]

    def report(self, address):
        return next(filter(save_in, reversed(self.to(address))))

    def written(self, sender, subject, text, **headers):
        self.now += timedelta(seconds=1)
        mail = EmailMessage(policy.default.clone(max_line_length=998))
        mail["From"], mail["To"], mail["Subject"] = sender, REFEREE, subject
        mail["Date"], mail["Message-ID"] = format_datetime(self.now), make_msgid(domain="phone.test")
        for name, value in headers.items():
            mail[name.replace("_", "-")] = value
        mail.set_content(text)
        return mail

    def answer(self, mail, typed, files=(), sender=None, **headers):
        quoted = "".join(f"> {line}\n" for line in body(mail).splitlines())
        text = f"{typed}\n\nOn Fri, 25 Dec 2026 at 10:00, pbem referee <{REFEREE}> wrote:\n{quoted}"
        reply = self.written(
            sender or mail["To"], f"Re: {mail['Subject']}", text, In_Reply_To=mail["Message-ID"], **headers
        )
        for path in files:
            reply.add_attachment(path.read_bytes(), "application", "octet-stream", filename=path.name)
        return reply

    def reply(self, *args, **more):
        return self.deliver(self.answer(*args, **more))

    def exchange(self, *args, **more):
        """Replies, runs, and returns what was sent because of it, the answer first."""
        asked = self.reply(*args, **more)["Message-ID"]
        return sorted(self.outcome(), key=lambda mail: mail["In-Reply-To"] != asked)

    def outcome(self, **how):
        before = len(self.sent())
        self.run(**how)
        return self.sent()[before:]

    def joins(self, home, invitation):
        ((name, data),) = attached(invitation).items()
        (self.path / name).write_bytes(data)
        self.reply(
            invitation, "Here.", [joining.join(home, joining.read_invitation(self.path / name), self.path)]
        )

    def ann_joins(self):
        self.joins(self.ann, self.last(ANN))

    def ann_seals(self, *lines):
        """From the save in her mail; with no lines, what the bot advises."""
        player_seat = take_seat(self.ann, save_in(self.report(ANN)))
        orders = split_lines("\n".join(lines or ordering.bot_orders(player_seat, self.seed)))
        return ordering.seal(player_seat, {"orders": orders}, self.path / "sealed")[0][0]

    def ann_plays(self, *lines):
        return self.reply(self.report(ANN), "My move.", [self.ann_seals(*lines)])

    def advice_for_bob(self, seat="pompey"):
        """The test's stand-in for a person who reads the report and thinks."""
        save, key = self.save, self.game.plain_reply_key(seat)
        packet = Packet.opened(save, seat, seat_key(key, save.terms, save.joined_as(seat)))
        player_seat = PlayerSeat(key, Memory(self.home("bob"), save.terms.id), save, seat, packet)
        return "\n".join(ordering.bot_orders(player_seat, self.seed))

    def bob_plays(self):
        return self.reply(self.report(BOB), self.advice_for_bob())

    @property
    def game(self):
        return MailGame(self.referee, self.folder.path)

    @property
    def save(self):
        return read_save(self.folder.path)

    @property
    def waiting(self):
        return self.folder.waiting_for(self.save.terms, self.save)

    def ann_cards(self):
        return take_seat(self.ann, self.save).dossier.view.hand

    def bobs_cards(self):
        """As his report lists them."""
        lines = report_in(self.report(BOB)).splitlines()
        return list(dict.fromkeys(line.split()[1] for line in lines if line.startswith("    discard ")))

    def bobs_orders(self):
        """As the newest save holds them, without the time of sealing."""
        files = [file.orders for file in self.game.newest.record.files if file.orders.seat == "pompey"]
        return [line for orders in files for line in orders.text.splitlines()[:-1] if line]
