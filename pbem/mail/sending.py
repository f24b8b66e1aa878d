"""Where mail goes: to an SMTP server, or into a folder as `.eml` files."""

import smtplib
from base64 import b64encode
from pathlib import Path
from typing import Protocol

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.mail.ledger import Letter
from pbem.mail.server_refusals import (
    Declined,
    Reply,
    Throttled,
    connection_failed,
    login_refused,
    sender_refused,
)
from pbem.mail.settings import TIMEOUT, Server, Settings
from pbem.saves import files

_LOGGED_IN, _GO_ON, _OK, _TOO_LARGE = 235, 334, 250, 552
_UNKNOWN_MECHANISM = (500, 502, 504)
#: Connections in one pass. Providers lock an account that logs in again and again.
_MOST_CONNECTIONS = 3


class Sink(Protocol):
    def send(self, letter: Letter) -> None:
        """Send a letter. Raises Declined for this one, and any other Refusal if no letter can go."""

    def describe(self) -> str:
        """Reach the server or the folder, and say what was found."""

    def close(self) -> None: ...


def sink(root: Path, settings: Settings) -> Sink:
    return Smtp(root, settings) if settings.smtp else Outbox(root / Path(settings.outbox).expanduser())


class Outbox:
    def __init__(self, path: Path) -> None:
        self.path, self._swept = path, False

    def send(self, letter: Letter) -> None:
        """Write a letter as a file. Its name is fixed, so writing it again after a kill makes no second."""
        name = f"{letter.written:%Y%m%d-%H%M%S}-{letter.serial:06}-{files.slug(letter.to)}.eml"
        try:
            if not self._swept:
                files.remove_unfinished(self.path)
                self._swept = True
            files.write(self.path / name, letter.data, private=True)
        except OSError as error:
            why = f"it cannot be written: {error.strerror}"
            raise Refusal(
                why, hint="check its permissions and the free space", where=str(self.path)
            ) from error

    def describe(self) -> str:
        return f"Mail is written to {self.path}, as .eml files for you to send."

    def close(self) -> None:
        pass


class Smtp:
    def __init__(self, root: Path, settings: Settings) -> None:
        self.root, self.settings, self.server = root, settings, Server.at(settings.smtp, "smtp")
        self._client: smtplib.SMTP | None = None
        self._connections = 0

    def _connected(self) -> smtplib.SMTP:
        if self._client:
            return self._client
        server, tls = self.server, self.settings.tls(self.root)
        if self._connections == _MOST_CONNECTIONS:
            raise connection_failed(server, ConnectionError("the server keeps hanging up"))
        self._connections += 1
        try:
            client = self._client = (
                smtplib.SMTP_SSL(server.host, server.port, timeout=TIMEOUT, context=tls)
                if server.security == "tls"
                else smtplib.SMTP(server.host, server.port, timeout=TIMEOUT)
            )
            if server.security == "starttls":
                _greet(client)
                client.starttls(context=tls)
            _greet(client)
            # A relay on this machine needs no login.
            if client.has_extn("auth") and (server.security != "none" or self.settings.has_secret):
                self._log_in(client)
        except (Refusal, OSError, UnicodeError) as error:
            self.close()
            if isinstance(error, Refusal):
                raise
            raise connection_failed(server, error) from error
        return client

    def _log_in(self, client: smtplib.SMTP) -> None:
        """Log in with UTF-8 (RFC 4616). smtplib sends only ASCII, and repeats a login that was refused."""
        user, secret, oauth = self.settings.smtp_login, self.settings.secret(), self.settings.oauth
        offered = client.esmtp_features["auth"].upper().split()
        # XOAUTH2 sends its error as a challenge, and wants an empty line back.
        ways = {"XOAUTH2": [f"user={user}\1auth=Bearer {secret}\1\1", ""]}
        if not oauth:
            known = {"PLAIN": [f"\0{user}\0{secret}"], "LOGIN": [user, secret]}
            ways = {name: lines for name, lines in known.items() if name in offered}
        try:
            code, said = _authenticate(client, ways) if ways else client.login(user, secret)
        except smtplib.SMTPAuthenticationError as error:
            raise login_refused(self.server, user, oauth, Reply.within(error, secret)) from error
        if code != _LOGGED_IN:
            raise login_refused(self.server, user, oauth, Reply.of(code, said, secret))

    def send(self, letter: Letter) -> None:
        client, sender = self._connected(), self.settings.address
        options = [] if (sender + letter.to).isascii() else ["SMTPUTF8"]
        if options and not client.has_extn("smtputf8"):
            reply = Reply(553, "this server takes no address with accents before the @")
            if sender.isascii():
                raise Declined(letter.to, reply, for_its_address=True)
            raise sender_refused(self.server, sender, reply)
        try:
            client.sendmail(sender, [letter.to], letter.data, options)
        except (smtplib.SMTPRecipientsRefused, smtplib.SMTPResponseException) as error:
            self._reset(client)
            raise self._refusal(letter, error) from error
        except OSError as error:
            self.close()
            raise Declined(letter.to, Reply.of(0, f"the connection failed: {error}")) from error

    def _reset(self, client: smtplib.SMTP) -> None:
        """Keep the connection for the next letter, if the server still listens."""
        with tolerated("go on after a refused mail", OSError):
            if client.rset()[0] == _OK:
                return
        self.close()

    def _refusal(self, letter: Letter, error: Exception) -> Refusal:
        recipients = error.recipients if isinstance(error, smtplib.SMTPRecipientsRefused) else {}
        reply = Reply.of(*recipients[letter.to]) if recipients else Reply.within(error)
        if reply.is_limit:
            return Throttled(self.server, reply)
        # A refusal of the sender holds for every letter, unless it is for this one's size.
        if isinstance(error, smtplib.SMTPSenderRefused) and not (
            reply.code == _TOO_LARGE or reply.is_about_size
        ):
            return sender_refused(self.server, self.settings.address, reply)
        return Declined(letter.to, reply, for_its_address=bool(recipients))

    def describe(self) -> str:
        self._connected()
        return f"Connected to {self.server}, which is ready to send."

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            with tolerated("close the SMTP connection", OSError):
                client.quit()
            client.close()


def _greet(client: smtplib.SMTP) -> None:
    code, said = client.ehlo()
    if code // 100 == 4:
        raise smtplib.SMTPHeloError(code, said)


def _authenticate(client: smtplib.SMTP, ways: dict[str, list[str]]) -> tuple[int, bytes]:
    """Log in by the first mechanism that the server knows, given the lines of each. Return its last reply."""
    for mechanism, lines in ways.items():
        encoded = [b64encode(line.encode()).decode() for line in lines]
        code, said = client.docmd(
            "AUTH", mechanism if mechanism == "LOGIN" else f"{mechanism} {encoded.pop(0)}"
        )
        while code == _GO_ON and encoded:
            code, said = client.docmd(encoded.pop(0))
        if code not in _UNKNOWN_MECHANISM:
            break
    return code, said
