"""Mails and mbox files. The standard parser is slow or greedy on some shapes, so those are refused first."""

import codecs
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pbem.engine.errors import Refusal
from pbem.engine.faults import log_setback
from pbem.engine.text import text

if TYPE_CHECKING:
    from email.message import EmailMessage

MAX_MAILS = 2000
MAX_LINES = 200_000
MAX_PARTS = 2000
#: Parts that hold other parts, and the length of a header that describes one.
MAX_CONTAINERS, MAX_FIELD = 30, 2000
#: The length of all a file's `Content-` headers together.
MAX_FIELDS = 512 * 1024

_HEADER = re.compile(rb"[A-Za-z][\w-]*:")
_FIELD = re.compile(rb"[\r\n]content-[\w-]{1,30}:[^\r\n]*+(?:(?:\r\n?|\n)[ \t][^\r\n]*+)*+", re.IGNORECASE)
_CONTAINER = re.compile(rb"multipart/|message/", re.IGNORECASE)
_SMALLER = text("ask for the orders in a new mail, with nothing else attached")


def mails(data: bytes) -> list[bytes]:
    """Split an mbox into its mails. A saved mail gives one, and any other file none."""
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if not data.startswith(b"From "):
        return [data] if _HEADER.match(data) else []
    count = 1 + data.count(b"\nFrom ")
    if count > MAX_MAILS:
        raise Refusal(text("it holds more than {n} mails", n=MAX_MAILS), hint=text("give only the newest"))
    _check_size(data, count)
    from mailbox import mbox
    from tempfile import TemporaryDirectory

    # The library reads only from a path, and the data may have come from standard input.
    with TemporaryDirectory() as folder:
        path = Path(folder, "mbox")
        path.write_bytes(data)
        with closing(mbox(path, create=False)) as box:
            return [box.get_bytes(key) for key in box.iterkeys()]


@contextmanager
def opened(data: bytes) -> Iterator["EmailMessage"]:
    """Parse a mail. Use it inside the block: a header is parsed, and may fail, only when it is read."""
    from email import message_from_bytes, policy

    @cache
    def header(name: str, value: str) -> Any:
        # Of other headers only the words are wanted, and an odd one must not cost a player their move.
        parsed_as = name if name.lower().startswith("content-") else "comments"
        return policy.default.header_factory(parsed_as, value[:MAX_FIELD])

    _check_size(data, 1)
    try:
        yield message_from_bytes(data, policy=policy.default.clone(header_factory=header))
    except (LookupError, ValueError, AttributeError, RecursionError) as error:
        log_setback("parse a mail's headers", error)
        raise Refusal(text("it is a mail with damaged headers"), hint=_SMALLER) from error


def _check_size(data: bytes, count: int) -> None:
    fields = _FIELD.findall(b"\n" + data)
    parts = max(len(fields) // 4, data.count(b"\n--") + data.count(b"\r--"))
    joined = b"".join(fields)
    containers = len(_CONTAINER.findall(joined))
    if parts > MAX_PARTS + 4 * count or containers > MAX_CONTAINERS * count or len(joined) > MAX_FIELDS:
        raise Refusal(text("it is a mail with too many parts"), hint=_SMALLER)
    if data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n") > MAX_LINES:
        raise Refusal(text("it is a mail of more than {n} lines", n=MAX_LINES), hint=_SMALLER)
    # Splitting a header's parameters takes time by the square of their number.
    if any(len(field) > MAX_FIELD or field.count(b";") > 40 for field in fields):
        raise Refusal(text("it is a mail with an overlong header"), hint=_SMALLER)
