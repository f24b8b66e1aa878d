"""Where mail comes from: an IMAP folder or a Maildir. Neither is ever changed."""

import time
from pathlib import Path
from typing import Any, Protocol

from pbem.engine.errors import Refusal
from pbem.engine.faults import log_setback, tolerated
from pbem.mail.ledger import Ledger
from pbem.mail.settings import TIMEOUT, Server, Settings, connection_failed, login_refused
from pbem.saves.reading import MAX_FILE

_BATCH = 10


class Source(Protocol):
    def fetch(self, ledger: Ledger) -> None:
        """Put all new mail into the ledger, or raise a Refusal."""

    def describe(self) -> str:
        """Reach the source, and say what was found."""

    def wait(self, seconds: float) -> None:
        """Wait for so many seconds, or less if mail comes."""

    def close(self) -> None: ...


def source(root: Path, settings: Settings) -> Source:
    return Imap(root, settings) if settings.imap else Maildir(root / Path(settings.maildir).expanduser())


class Maildir:
    def __init__(self, path: Path) -> None:
        self.path = path

    def _mails(self) -> list[Path]:
        for name in ("tmp", "new", "cur"):
            (self.path / name).mkdir(mode=0o700, parents=True, exist_ok=True)
        # A mail program moves what it has shown to `cur`, perhaps before we have seen it.
        return [
            path for name in ("new", "cur") for path in (self.path / name).iterdir() if path.name[0] != "."
        ]

    def fetch(self, ledger: Ledger) -> None:
        try:
            fresh = []
            for path in self._mails():
                with tolerated("read a mail that another program has just moved", FileNotFoundError):
                    # People who drop files in by hand use the same name twice.
                    stat = path.stat()
                    mark = f"{path.name.partition(':')[0]!a} {stat.st_mtime_ns} {stat.st_size}"
                    if not ledger.mark(mark) and path.is_file():
                        fresh.append((stat.st_mtime_ns, path, mark))
            for _, path, mark in sorted(fresh):
                with path.open("rb") as file:
                    ledger.receive(file.read(MAX_FILE), mark, "read")
        except OSError as error:
            why = f"it cannot be read: {error.strerror}"
            raise Refusal(why, hint="check its permissions", where=str(error.filename)) from error

    def describe(self) -> str:
        return f"Mail is read from {self.path}, which holds {len(self._mails())}."

    def wait(self, seconds: float) -> None:
        time.sleep(min(seconds, 2))

    def close(self) -> None:
        pass


class Imap:
    def __init__(self, root: Path, settings: Settings) -> None:
        from imapclient.exceptions import IMAPClientError

        self.root, self.settings, self.server = root, settings, Server.at(settings.imap, "imap")
        self._client: Any = None
        self._failures = (IMAPClientError, OSError, UnicodeError)

    def _select(self) -> dict[bytes, Any]:
        from imapclient import IMAPClient
        from imapclient.exceptions import LoginError

        server, settings = self.server, self.settings
        if self._client is None:
            tls, secret = settings.tls(self.root), settings.secret()
            client = self._client = IMAPClient(
                server.host, server.port, ssl=server.security == "tls", ssl_context=tls, timeout=TIMEOUT
            )
            if server.security == "starttls":
                client.starttls(tls)
            try:
                (client.oauth2_login if settings.oauth else client.login)(
                    settings.user or settings.address, secret
                )
            except LoginError as error:
                self.close()
                raise login_refused(server, settings) from error
        found: dict[bytes, Any] = self._client.select_folder(server.folder, readonly=True)
        return found

    def fetch(self, ledger: Ledger) -> None:
        try:
            validity = self._select()[b"UIDVALIDITY"]
            # Under a new UIDVALIDITY all is fetched again, and the ledger knows what it has had.
            cursor = (
                f"{self.server}/{self.server.folder} {self.settings.user or self.settings.address} {validity}"
            )
            last = int(ledger.mark(cursor) or 0)
            # `n:*` gives the last mail even when its UID is below n.
            fresh = sorted(uid for uid in self._client.search(["UID", f"{last + 1}:*"]) if uid > last)
            for start in range(0, len(fresh), _BATCH):
                uids = fresh[start : start + _BATCH]
                # What was typed comes first, so the head of an outsize mail will do.
                mails = self._client.fetch(uids, [f"BODY.PEEK[]<0.{MAX_FILE}>"])
                for uid in filter(mails.__contains__, uids):
                    data = mails[uid].get(b"BODY[]<0>") or mails[uid].get(b"BODY[]") or b""
                    ledger.receive(data, cursor, str(uid))
        except self._failures as error:
            self.close()
            raise connection_failed(self.server, error) from error

    def describe(self) -> str:
        try:
            return f"Logged in to {self.server}: {self.server.folder} holds {self._select()[b'EXISTS']}."
        except self._failures as error:
            raise connection_failed(self.server, error) from error
        finally:
            self.close()

    def wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        try:
            if self._client and self._client.has_capability("IDLE"):
                self._client.idle()
                self._client.idle_check(timeout=seconds)
                self._client.idle_done()
                return
        except self._failures as error:
            log_setback("wait for mail on the IMAP connection", error)
            self.close()
        time.sleep(max(0, until - time.monotonic()))

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            # Nothing was changed, so there is nothing to say goodbye for on a line that may be dead.
            with tolerated("close the IMAP connection", *self._failures):
                client.shutdown()
