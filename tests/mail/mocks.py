"""An IMAP and an SMTP server on loopback that misbehave as they are told to."""

import re
import socketserver
import threading
from base64 import b64decode
from contextlib import contextmanager, suppress

from pbem.mail.service import open_service
from pbem.mail.settings import Settings
from tests.mail.club import REFEREE, Club, parsed

HOST = "127.0.0.1"


class _HangUp(Exception):
    pass


class _Connection(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(_HangUp, ConnectionError):
            self.server.mock.talk(self)

    def say(self, line):
        self.wfile.write(line.encode() + b"\r\n")

    def hear(self):
        if not (line := self.rfile.readline()):
            raise _HangUp
        return line.decode().rstrip("\r\n")


@contextmanager
def listening(mock):
    with socketserver.ThreadingTCPServer((HOST, 0), _Connection) as server:
        server.mock, server.daemon_threads, mock.port = mock, True, server.server_address[1]
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield mock
        finally:
            server.shutdown()
            thread.join()


class MockImap:
    def __init__(self):
        self.mails, self.logins, self.asked = {}, [], []
        #: By UID: `refuse`, `omit`, `nil`, `hang up`, `unlisted`, or `break off` after its first piece.
        self.faults = {}
        self.capabilities, self.login_reply = "IMAP4rev1 AUTH=PLAIN", "OK Welcome"
        self.serves_headers, self.serves_ranges, self._last = False, True, 0

    def add(self, data):
        self._last += 1
        self.mails[self._last] = data
        return self._last

    def talk(self, line):
        line.say("* OK Ready")
        while True:
            tag, command, rest = [*line.hear().split(" ", 2), ""][:3]
            if command == "UID":
                command, rest = rest.split(" ", 1)
            line.say(f"{tag} {getattr(self, command.lower())(line, rest) or 'OK Done'}")

    def capability(self, line, rest):
        line.say(f"* CAPABILITY {self.capabilities}")

    def login(self, line, rest):
        user, password = rest.split(" ", 1)
        self.logins.append((user, password.strip('"')))
        return self.login_reply

    def authenticate(self, line, rest):
        line.say("+ ")
        self.logins.append(tuple(b64decode(line.hear()).decode().split("\0")[1:]))
        return self.login_reply

    def examine(self, line, rest):
        line.say(f"* {len(self.mails)} EXISTS\r\n* OK [UIDVALIDITY 7] Valid")

    def search(self, line, rest):
        first = int(re.search(r"\d+", rest)[0])
        self.listed = [uid for uid in self.mails if uid >= first and self.faults.get(uid) != "unlisted"]
        line.say(" ".join(["* SEARCH", *map(str, self.listed)]))

    def fetch(self, line, rest):
        for uid in map(int, rest.split()[0].split(",")):
            data, fault = self.mails[uid], self.faults.get(uid)
            if "HEADER" in rest:
                name, data = "BODY[HEADER.FIELDS (FROM DATE)]", re.split(rb"\n\r?\n", data)[0]
                fault = None if self.serves_headers else fault or "refuse"
            else:
                self.asked.append(uid)
                start, size = map(int, re.search(r"<(\d+)\.(\d+)>", rest).groups())
                name, data = (
                    (f"BODY[]<{start}>", data[start : start + size])
                    if self.serves_ranges
                    else ("BODY[]", data)
                )
                fault = "omit" if fault == "break off" and start else fault
            if fault == "hang up":
                line.say("* BYE This message is damaged")
                raise _HangUp
            if fault == "refuse":
                return "NO One of these messages is unreadable"
            if fault == "nil":
                line.say(f"* {uid} FETCH (UID {uid} {name} NIL)")
            elif fault != "omit":
                line.say(f"* {uid} FETCH (UID {uid} {name} {{{len(data)}}}")
                line.wfile.write(data + b")\r\n")
        return None


class MockSmtp:
    def __init__(self):
        self.taken, self.logins, self.connections = [], [], 0
        #: By `greeting`, a command or `mail text`: the reply, or a function of the recipient that gives one.
        self.replies = {}
        self.extensions = ["AUTH PLAIN LOGIN", "SMTPUTF8"]

    def _reply(self, line, step, usual, to=""):
        reply = self.replies.get(step)
        reply = (reply(to) if callable(reply) else reply) or usual
        if reply != "hang up":
            line.say(reply)
        if reply.startswith(("hang up", "421")):
            raise _HangUp
        return reply == usual

    def talk(self, line):
        self.connections += 1
        self._reply(line, "greeting", "220 Ready")
        while True:
            command, _, rest = line.hear().partition(" ")
            match command.upper():
                case "EHLO":
                    self._reply(
                        line,
                        "EHLO",
                        "".join(f"250-{one}\r\n" for one in ["mock", *self.extensions]) + "250 HELP",
                    )
                case "AUTH":
                    self.logins.append(self._login(line, *rest.split()))
                    self._reply(line, "AUTH", "235 Welcome")
                case "RCPT":
                    to = rest.partition("<")[2].rstrip(">")
                    self._reply(line, "RCPT", "250 OK", to)
                case "DATA":
                    if not self._reply(line, "DATA", "354 Go on"):
                        continue
                    data = b"".join(one.removeprefix(b".") for one in iter(line.rfile.readline, b".\r\n"))
                    if self._reply(line, "mail text", "250 OK", to):
                        self.taken.append((to, data))
                case other:
                    self._reply(line, other, "250 OK")

    def _login(self, line, mechanism, first=""):
        if mechanism == "PLAIN":
            return tuple(b64decode(first).decode().split("\0")[1:])
        answers = []
        for prompt in ("VXNlcm5hbWU6", "UGFzc3dvcmQ6"):
            line.say(f"334 {prompt}")
            answers.append(b64decode(line.hear()).decode())
        return tuple(answers)


class MockedClub(Club):
    def __init__(self, path, imap, smtp):
        super().__init__(path)
        self.imap, self.smtp = imap, smtp
        self.set_up()

    def set_up(self, address=REFEREE, **more):
        urls = f"imap+plain://{HOST}:{self.imap.port}", f"smtp+plain://{HOST}:{self.smtp.port}"
        Settings(address, *urls, **more).write(self.root)

    def any_run(self):
        """Make a pass that may have problems or not."""
        with open_service(self.referee, self.root) as service:
            return service.run(self.now)

    def deliver(self, mail):
        self.uid = self.imap.add(bytes(mail))
        return mail

    def sent(self):
        return [parsed(data) for _, data in self.smtp.taken]


@contextmanager
def mocked_club(path, monkeypatch):
    monkeypatch.setenv("PBEM_MAIL_PASSWORD", "made up for the test")
    with listening(MockImap()) as imap, listening(MockSmtp()) as smtp:
        yield MockedClub(path, imap, smtp)
