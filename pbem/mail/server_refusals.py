"""What a server says when it refuses, and what the referee can do about it.

The codes are those of RFC 3463 and RFC 4954 for SMTP, and of RFC 5530 for IMAP. Providers use them
loosely, so the words count too.
"""

import re
import smtplib
import ssl
from dataclasses import dataclass

from pbem.engine.errors import Refusal
from pbem.engine.text import printable
from pbem.mail.settings import FILE, Server

_LONGEST = 400
_BUSY = re.compile(
    r"\[(?:UNAVAILABLE|INUSE|LIMIT|SERVERBUG|THROTTLED|OVERQUOTA)\]|too many|throttl|temporar|\blater\b", re.I
)
_SWITCHED_OFF = re.compile(
    r"\b5\.7\.139\b|\[(?:CONTACTADMIN|AUTHORIZATIONFAILED)\]|disabled|switched off|not enabled|suspended"
    r"|blocked|\blocked",
    re.I,
)
_BROWSER = re.compile(r"\b5\.7\.14\b|WEBALERT|web ?browser|web login", re.I)
_LIMIT = re.compile(
    r"^421|\b(?:[45]\.4\.5|4\.3\.2|4\.7\.28|5\.1\.90|5\.7\.23[23])\b|quota|throttl|allowance|\brate\b|ratelimit"
    r"|too (?:many|much|fast|quickly)|limit (?:\w+ ){0,2}(?:exceeded|reached)"
    r"|(?:daily|hourly|sending|relay) (?:\w+ )?limit",
    re.I,
)
_TOO_LARGE = re.compile(r"\b5\.(?:3\.4|2\.3)\b|too (?:large|big|much mail data)|\bsize\b", re.I)
_THEIR_MAILBOX = re.compile(
    r"\b(?:4\.2\.1|[45]\.2\.2)\b|mailbox (?:is )?full|(?:user|mailbox) .*over ?quota", re.I
)
#: Microsoft gives the codes of a full mailbox for the sender's own too, with this word.
_OUR_MAILBOX = re.compile(r"submission", re.I)
_THEIR_ADDRESS = re.compile(r"\b[45]\.1\.(?:[1236]|10)\b")
_POLICY = re.compile(r"\b5\.7\.\d|spam|policy", re.I)


@dataclass(frozen=True)
class Reply:
    #: SMTP's; 0 where there is none.
    code: int
    #: One printable line, the code included.
    words: str

    @classmethod
    def of(cls, code: int, said: bytes | str, secret: str = "") -> "Reply":
        """Tidy a server's reply. Some repeat the command that they refuse, so the secret is blotted out."""
        words = said.decode(errors="replace") if isinstance(said, bytes) else said
        words = printable(words.replace(secret, "***") if secret else words)[:_LONGEST]
        return cls(code, f"{code} {words}" if code > 0 else words)

    @classmethod
    def within(cls, error: Exception, secret: str = "") -> "Reply":
        if isinstance(error, smtplib.SMTPResponseException):
            return cls.of(error.smtp_code, error.smtp_error, secret)
        # imaplib puts the server's bytes into its errors as Python would print them.
        said = re.sub(r"""(?:^|\[)b(['"])(.*)\1\]?$""", r"\2", str(error))
        return cls.of(0, said or type(error).__name__, secret)

    @property
    def is_lasting(self) -> bool:
        return self.code >= 500

    @property
    def is_busy(self) -> bool:
        return 400 <= self.code < 500 or bool(_BUSY.search(self.words))

    @property
    def is_about_size(self) -> bool:
        return self.is_lasting and bool(_TOO_LARGE.search(self.words))

    @property
    def is_about_their_mailbox(self) -> bool:
        return bool(_THEIR_MAILBOX.search(self.words)) and not _OUR_MAILBOX.search(self.words)

    @property
    def is_limit(self) -> bool:
        """Say whether this is a quota or a throttle on the referee's account, and so holds for all mail."""
        for_one = self.is_about_size or self.is_about_their_mailbox or _THEIR_ADDRESS.search(self.words)
        return bool(_LIMIT.search(self.words)) and not for_one


class Throttled(Refusal):
    """The server wants to be left alone for a while."""

    def __init__(self, server: Server, reply: Reply) -> None:
        hint = "nothing is lost: the provider is busy, or limits how much this account may do, so wait"
        super().__init__(f"it refuses for now: {reply.words}", hint=hint, where=str(server))
        self.lasting = reply.is_lasting


class Declined(Refusal):
    """The server will not take this one letter. It may take others."""

    def __init__(self, to: str, reply: Reply, for_its_address: bool = False) -> None:
        hint = "it will be tried again"
        if reply.is_about_size:
            hint += "; it is too large for this server, so send the player their report yourself"
        elif reply.is_about_their_mailbox:
            hint += "; the player's mailbox is full or busy"
        elif reply.is_lasting and _POLICY.search(reply.words):
            hint += "; it is against the provider's rules, so ask the provider"
        elif reply.is_lasting and (for_its_address or _THEIR_ADDRESS.search(reply.words)):
            hint += "; 'pbem mail address' mends an address"
        super().__init__(f"a mail was not sent: {reply.words}", hint=hint, where=to)
        self.lasting = reply.is_lasting


def connection_failed(server: Server, error: Exception) -> Refusal:
    """Put a failure of the network or the server into words."""
    if isinstance(error, ssl.SSLCertVerificationError):
        why = f"its certificate is not to be trusted: {error.verify_message}"
        hint = f"check the server's name; for a private authority, name its ca_file in {FILE}"
        return Refusal(why, hint=hint, where=str(server))
    reply = Reply.within(error)
    if reply.code and (reply.is_busy or reply.is_limit):
        return Throttled(server, reply)
    hint = "nothing is lost, and the next run tries again; 'pbem mail test' checks the settings"
    return Refusal(f"the connection failed: {reply.words}", hint=hint, where=str(server))


def login_refused(server: Server, user: str, oauth: bool, reply: Reply) -> Refusal:
    if reply.is_busy or reply.is_limit:
        return Throttled(server, reply)
    if _SWITCHED_OFF.search(reply.words):
        hint = "the provider does not allow this login: allow mail programs in the account's settings"
        hint += "" if oauth else f", or set 'oauth: true' in {FILE}"
    elif _BROWSER.search(reply.words):
        hint = "log in once in a web browser, and answer what the provider asks there"
    elif oauth:
        hint = "check the user, and that the token is fresh"
    else:
        hint = "check the user, and the password; most providers want an app password"
    return Refusal(f"it refused the login of {user}: {reply.words}", hint=hint, where=str(server))


def sender_refused(server: Server, address: str, reply: Reply) -> Refusal:
    if reply.is_busy:
        return Throttled(server, reply)
    hint = f"check that it is given a login, and that this login may send from the address in {FILE}"
    return Refusal(f"it refused to send mail from {address}: {reply.words}", hint=hint, where=str(server))
