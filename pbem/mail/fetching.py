"""Where mail comes from: an IMAP folder or a Maildir. Neither is ever changed."""

import time
from collections.abc import Callable, Iterator
from email.parser import HeaderParser
from email.utils import parseaddr
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from pbem.engine.errors import Refusal
from pbem.engine.faults import log_setback, tolerated
from pbem.engine.text import printable
from pbem.mail.ledger import Ledger
from pbem.mail.server_refusals import Reply, connection_failed, login_refused
from pbem.mail.settings import TIMEOUT, Server, Settings
from pbem.mail.trimming import PIECE, Trimmed, trimmed
from pbem.mail.unread import Fetched, Unread
from pbem.saves.addresses import mailable

_BATCH = 10
#: So many mails that were read are listed again, in case the server had left out one among them.
_LOOK_BACK = 20
#: Connections that one pass may lose. Some servers hang up on a damaged mail.
_MOST_LOST = 4
_T = TypeVar("_T")


class _NotServed(Exception):
    """The server did not hand over what it was asked for. It may hand over other mails."""


class Source(Protocol):
    def fetch(self, ledger: Ledger) -> Fetched:
        """Put new mail into the ledger, and return what is left. Raises a Refusal if none can be listed."""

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

    def fetch(self, ledger: Ledger) -> Fetched:
        try:
            paths = self._mails()
        except OSError as error:
            why = f"it cannot be read: {error.strerror}"
            raise Refusal(why, hint="check its permissions", where=str(error.filename)) from error
        fetched, fresh = Fetched(), []
        for path in paths:
            try:
                # People who drop files in by hand use the same name twice.
                stat = path.stat()
                mark = f"{path.name.partition(':')[0]!a} {stat.st_mtime_ns} {stat.st_size}"
                if not ledger.mark(mark) and path.is_file():
                    fresh.append((stat.st_mtime_ns, path, mark))
            except OSError as error:
                fetched.unread.append(Unread(ascii(path.name), str(path), str(error.strerror)))
        for _, path, mark in sorted(fresh):
            try:
                with path.open("rb") as file:
                    mail = trimmed(iter(partial(file.read, PIECE), b""))
            except OSError as error:
                fetched.unread.append(Unread(mark, str(path), str(error.strerror)))
                continue
            ledger.receive(mail.data, mark, "read")
            if not mail.all_text:
                fetched.cut.append(str(path))
        return fetched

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
        self._failures = (IMAPClientError, OSError, ValueError)
        self._validity = self._lost = 0

    def _select(self) -> dict[bytes, Any]:
        from imapclient import IMAPClient

        server = self.server
        if self._client is None:
            tls, secret = self.settings.tls(self.root), self.settings.secret()
            self._client = IMAPClient(
                server.host, server.port, ssl=server.security == "tls", ssl_context=tls, timeout=TIMEOUT
            )
            if server.security == "starttls":
                self._client.starttls(tls)
            self._log_in(self.settings.imap_login, secret)
        found: dict[bytes, Any] = self._client.select_folder(server.folder, readonly=True)
        return found

    def _log_in(self, user: str, secret: str) -> None:
        from imapclient.exceptions import IMAPClientAbortError, LoginError

        client, oauth = self._client, self.settings.oauth
        try:
            if oauth:
                client.oauth2_login(user, secret)
            elif (user + secret).isascii():
                client.login(user, secret)
            elif client.has_capability("AUTH=PLAIN"):
                client.plain_login(user, secret)
            else:
                # LOGIN takes UTF-8 too (RFC 9051, 4.3), but imaplib has no public way to send it.
                client._imap._encoding = "utf-8"
                client.login(user, secret)
        except LoginError as error:
            self.close()
            reply = Reply.within(error, secret)
            if isinstance(error.__context__, IMAPClientAbortError):
                raise connection_failed(self.server, ConnectionError(reply.words)) from error
            raise login_refused(self.server, user, oauth, reply) from error

    def fetch(self, ledger: Ledger) -> Fetched:
        try:
            self._validity, self._lost = self._select()[b"UIDVALIDITY"], 0
            done = int(ledger.mark(self._cursor) or 0)
            # `n:*` gives the last mail even when its UID is below n.
            listed = sorted({uid for uid in self._client.search(["UID", f"{done + 1}:*"]) if uid > done})
            fresh = [uid for uid in listed if not ledger.mark(self._key(uid))]
            settled = (listed[: listed.index(fresh[0])] if fresh else listed)[:-_LOOK_BACK]
            if settled:
                ledger.set_mark(self._cursor, str(settled[-1]))
            return self._receive(fresh, ledger)
        except self._failures as error:
            self.close()
            raise connection_failed(self.server, error) from error

    @property
    def _cursor(self) -> str:
        """Name the mark of the UID up to which all is read.

        Under a new UIDVALIDITY all is fetched again, and the ledger knows what it has had.
        """
        return f"{self.server}/{self.server.folder} {self.settings.imap_login} {self._validity}"

    def _key(self, uid: int) -> str:
        return f"{self._cursor} {uid}"

    def _where(self, uid: int) -> str:
        return f"{self.server}/{self.server.folder}, UID {uid}"

    def _receive(self, uids: list[int], ledger: Ledger) -> Fetched:
        """Fetch mails in batches, and alone those that a batch lacks or that have failed before."""
        failures = {uid: int(ledger.mark(f"failed {self._key(uid)}") or 0) for uid in uids}
        # Those that failed most come last, so that they cannot use up the connections of every pass.
        untried, tried = [uid for uid in uids if not failures[uid]], filter(failures.get, uids)
        batches = [untried[start : start + _BATCH] for start in range(0, len(untried), _BATCH)]
        batches += [[uid] for uid in sorted(tried, key=failures.__getitem__)]
        fetched, reasons = Fetched(), {}
        for batch in batches:
            heads = {}
            if len(batch) > 1:
                with tolerated("fetch several mails at once", _NotServed):
                    heads = self._attempt(partial(self._ask, batch, 0))
            for uid in batch:
                is_tried = self._lost < _MOST_LOST
                try:
                    mail = self._attempt(partial(self._whole, uid, heads.pop(uid, {})))
                except _NotServed as error:
                    reasons[uid] = str(error)
                    if is_tried:
                        ledger.set_mark(f"failed {self._key(uid)}", str(failures[uid] + 1))
                    continue
                ledger.receive(mail.data, self._key(uid), "read")
                if not mail.all_text:
                    fetched.cut.append(self._where(uid))
        fetched.unread = [self._unread(uid, why, ledger) for uid, why in sorted(reasons.items())]
        return fetched

    def _attempt(self, ask: Callable[[], _T]) -> _T:
        """Ask the server something, on a new connection if the last was lost. A failure is `_NotServed`."""
        from imapclient.exceptions import IMAPClientAbortError

        if self._lost >= _MOST_LOST:
            raise _NotServed("the connection failed too often in this pass")
        if self._client is None and self._select()[b"UIDVALIDITY"] != self._validity:
            raise ConnectionError("the server renumbered its mails meanwhile")
        try:
            return ask()
        except (IMAPClientAbortError, OSError) as error:
            self.close()
            self._lost += 1
            raise _NotServed(f"the connection failed: {Reply.within(error).words}") from error
        except self._failures as error:
            raise _NotServed(Reply.within(error).words) from error

    def _ask(self, uids: list[int], start: int) -> dict[int, dict[bytes, Any]]:
        found: dict[int, dict[bytes, Any]] = self._client.fetch(uids, [f"BODY.PEEK[]<{start}.{PIECE}>"])
        return found

    def _whole(self, uid: int, head: dict[bytes, Any]) -> Trimmed:
        return trimmed(self._pieces(uid, head))

    def _pieces(self, uid: int, head: dict[bytes, Any]) -> Iterator[bytes]:
        """Yield a mail piece by piece. `head` is what a batch has already brought of it."""
        has_text = head.get(b"BODY[]<0>") or head.get(b"BODY[]")
        start, answer = 0, head if has_text else self._ask([uid], 0).get(uid, {})
        # A server may ignore the range that it was asked for, and send all.
        if answer.get(b"BODY[]") and len(answer[b"BODY[]"]) != PIECE:
            yield answer[b"BODY[]"]
            return
        while True:
            piece = answer.get(f"BODY[]<{start}>".encode(), answer.get(b"BODY[]"))
            if not isinstance(piece, bytes) or not (piece or start):
                raise _NotServed("the server lists it, but did not send it")
            yield piece
            if len(piece) < PIECE:
                return
            start += len(piece)
            answer = self._ask([uid], start).get(uid, {})

    def _unread(self, uid: int, why: str, ledger: Ledger) -> Unread:
        """Describe an unread mail by its sender and date, if the server has ever told those."""
        mark = f"headers {self._key(uid)}"
        if not ledger.mark(mark):
            with tolerated("fetch the headers of an unread mail", _NotServed):
                asked = ["BODY.PEEK[HEADER.FIELDS (FROM DATE)]"]
                answer = self._attempt(lambda: self._client.fetch([uid], asked)).get(uid, {})
                for name, value in answer.items():
                    if name.startswith(b"BODY[HEADER") and isinstance(value, bytes):
                        ledger.set_mark(mark, value[:2000].decode(errors="replace"))
        headers = HeaderParser().parsestr(ledger.mark(mark))
        sender, date = mailable(parseaddr(headers.get("from", ""))[1]), printable(headers.get("date", ""))
        where = ", ".join(filter(None, [self._where(uid), sender and f"from {sender}", date[:40]]))
        return Unread(self._key(uid), where, why, sender)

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
