"""Where mail goes: to an SMTP server, or into a folder as `.eml` files."""

import smtplib
from pathlib import Path
from typing import Protocol

from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.engine.text import printable
from pbem.mail.ledger import Letter
from pbem.mail.settings import TIMEOUT, Server, Settings, connection_failed, login_refused
from pbem.saves import files

_TOO_LARGE = 552


class Declined(Refusal):
    """The server will not take this one letter. It may take others."""

    def __init__(self, letter: Letter, code: int, words: bytes | str) -> None:
        said = printable(words.decode(errors="replace") if isinstance(words, bytes) else words)[:200]
        said = f"{code} {said}" if code else said
        self.lasting = code >= 500
        hint = "it will be tried again" + ("; 'pbem mail address' mends an address" if self.lasting else "")
        super().__init__(f"a mail was not sent: {said}", hint=hint, where=letter.to)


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

    def _connected(self) -> smtplib.SMTP:
        if self._client:
            return self._client
        server, tls = self.server, self.settings.tls(self.root)
        try:
            client = self._client = (
                smtplib.SMTP_SSL(server.host, server.port, timeout=TIMEOUT, context=tls)
                if server.security == "tls"
                else smtplib.SMTP(server.host, server.port, timeout=TIMEOUT)
            )
            if server.security == "starttls":
                client.starttls(context=tls)
            client.ehlo()
            # A relay on this machine needs no login.
            if client.has_extn("auth") and (server.security != "none" or self.settings.has_secret):
                self._log_in(client)
        except (Refusal, OSError, UnicodeError) as error:
            self.close()
            if isinstance(error, smtplib.SMTPAuthenticationError):
                raise login_refused(server, self.settings) from error
            if isinstance(error, Refusal):
                raise
            raise connection_failed(server, error) from error
        return client

    def _log_in(self, client: smtplib.SMTP) -> None:
        user, secret = self.settings.user or self.settings.address, self.settings.secret()
        if not self.settings.oauth:
            client.login(user, secret)
            return

        def respond(challenge: bytes | None = None) -> str:
            """Answer the server's login challenge.

            XOAUTH2 sends its error as a challenge, and wants an empty line back.
            """
            return "" if challenge else f"user={user}\1auth=Bearer {secret}\1\1"

        client.auth("XOAUTH2", respond)

    def send(self, letter: Letter) -> None:
        client = self._connected()
        try:
            client.sendmail(self.settings.address, [letter.to], letter.data)
        except smtplib.SMTPRecipientsRefused as error:
            self.close()
            raise Declined(letter, *error.recipients[letter.to]) from error
        except smtplib.SMTPResponseException as error:
            self.close()
            # A refusal of the sender holds for every letter, unless it is for this one's size.
            if isinstance(error, smtplib.SMTPSenderRefused) and error.smtp_code != _TOO_LARGE:
                raise connection_failed(self.server, error) from error
            raise Declined(letter, error.smtp_code, error.smtp_error) from error
        except OSError as error:
            self.close()
            raise Declined(letter, 0, f"the connection failed: {error}") from error

    def describe(self) -> str:
        self._connected()
        return f"Connected to {self.server}, which is ready to send."

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            with tolerated("close the SMTP connection", OSError):
                client.quit()
            client.close()
