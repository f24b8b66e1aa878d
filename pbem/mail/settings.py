"""`mail.yaml`: which mailbox serves a folder of games. It never holds a password."""

import os
import ssl
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import unquote, urlsplit

from msgspec import Struct
from msgspec.structs import replace

from pbem import __version__
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.engine.text import printable
from pbem.orders.lines import as_text
from pbem.saves import files
from pbem.saves.addresses import checked_address
from pbem.saves.handwritten import read_settings
from pbem.saves.pace import Span
from pbem.saves.reading import FORMAT, about, typed

FILE = "mail.yaml"
TIMEOUT = 60
PROVIDERS = {
    "gmail": ("imaps://imap.gmail.com", "smtps://smtp.gmail.com"),
    "fastmail": ("imaps://imap.fastmail.com", "smtps://smtp.fastmail.com"),
    "icloud": ("imaps://imap.mail.me.com", "smtp://smtp.mail.me.com"),
    "outlook": ("imaps://outlook.office365.com", "smtp://smtp-mail.outlook.com"),
    "yahoo": ("imaps://imap.mail.yahoo.com", "smtps://smtp.mail.yahoo.com"),
}
_PORTS = {"imaps": 993, "imap": 143, "imap+plain": 143, "smtps": 465, "smtp": 587, "smtp+plain": 25}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: Literal["tls", "starttls", "none"]
    folder: str

    @classmethod
    def at(cls, url: str, protocol: str) -> "Server":
        hint = f"write it like {protocol}s://{protocol}.example.org, or {protocol}://... for STARTTLS"
        try:
            parts = urlsplit(url)
            port, host = parts.port, (parts.hostname or "").encode("idna").decode()
        except ValueError as error:
            raise Refusal(f"the {protocol} setting is not a server's address", hint=hint) from error
        if parts.username or parts.password:
            why = f"the {protocol} setting holds a user or a password"
            raise Refusal(why, hint="give the user as 'user', and the password in PBEM_MAIL_PASSWORD")
        if not (host and parts.scheme in _PORTS and parts.scheme.startswith(protocol)):
            raise Refusal(f"the {protocol} setting is not a server's address", hint=hint)
        port, folder = port or _PORTS[parts.scheme], unquote(parts.path.strip("/")) or "INBOX"
        if not parts.scheme.endswith("+plain"):
            return cls(host, port, "tls" if parts.scheme.endswith("s") else "starttls", folder)
        if host not in _THIS_MACHINE:
            raise Refusal("mail without TLS is only for a server on this machine", hint=hint)
        return cls(host, port, "none", folder)

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class Settings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    address: str = "referee@localhost"
    imap: str = ""
    smtp: str = ""
    #: Else the address.
    user: str = ""
    oauth: bool = False
    #: Prints the password or the token.
    secret_command: str = ""
    #: Certificates to trust instead of the system's.
    ca_file: str = ""
    #: These two stand in for servers that are not given.
    maildir: str = "Maildir"
    outbox: str = "outbox"
    #: How long a finished game stays open to a take-back; None leaves revealing it to the referee.
    reveal_after: Span | None = "3d"
    #: Where SMTP wants another login name than IMAP.
    smtp_user: str = ""

    @classmethod
    def of(cls, root: Path) -> "Settings":
        path = root / FILE
        if not path.exists():
            return cls()
        with about(str(path), "correct it, or write it again with 'pbem mail setup'"):
            return typed(read_settings(path), cls).checked()

    def checked(self) -> "Settings":
        address = checked_address(self.address)
        for url, protocol in ((self.imap, "imap"), (self.smtp, "smtp")):
            if url:
                Server.at(url, protocol)
        return replace(self, address=address)

    def write(self, root: Path) -> None:
        data = {"format": FORMAT, "pbem": __version__, **plain(self.checked())}
        files.write(root / FILE, strict_yaml.dump(data, inline=False), private=True)

    @property
    def imap_login(self) -> str:
        return self.user or self.address

    @property
    def smtp_login(self) -> str:
        return self.smtp_user or self.imap_login

    @property
    def variable(self) -> str:
        return "PBEM_MAIL_TOKEN" if self.oauth else "PBEM_MAIL_PASSWORD"

    @property
    def has_secret(self) -> bool:
        return bool(os.environ.get(self.variable) or self.secret_command)

    def secret(self) -> str:
        """Return the password or token. It is fetched at each login, because a token lasts about an hour."""
        if not self.has_secret:
            raise Refusal(
                f"the mailbox's {'token' if self.oauth else 'password'} is not given",
                hint=f"set {self.variable}, or name a secret_command in {FILE}",
            )
        # A terminal that is not set to UTF-8 leaves bytes that are no text.
        given = os.environ.get(self.variable, "").encode(errors="surrogateescape")
        return as_text(given) if given else self._from_command()

    def _from_command(self) -> str:
        hint = "run it by hand: it must print the secret on its first line"
        try:
            ran = subprocess.run(self.secret_command, shell=True, capture_output=True, timeout=TIMEOUT)
        except subprocess.TimeoutExpired as error:
            raise Refusal(f"secret_command took more than {TIMEOUT} seconds", hint=hint) from error
        lines = as_text(ran.stdout).splitlines()
        if ran.returncode or not (lines and lines[0]):
            said = printable(as_text(ran.stderr).strip()[-200:]) or "it printed nothing"
            raise Refusal(f"secret_command failed: {said}", hint=hint)
        return lines[0]

    def tls(self, root: Path) -> ssl.SSLContext:
        try:
            return ssl.create_default_context(cafile=root / self.ca_file if self.ca_file else None)
        except OSError as error:
            hint = f"ca_file in {FILE} must name a PEM file"
            raise Refusal("no certificate can be read from it", hint=hint, where=self.ca_file) from error
