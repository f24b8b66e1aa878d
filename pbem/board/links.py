"""A report in the fragment of a link: all that the board needs for a seat that plays by plain reply."""

import base64
import hashlib
import re
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_type_hints
from urllib.parse import unquote

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.engine.text import Text, text
from pbem.games.dossier import Dossier
from pbem.saves.addresses import is_address
from pbem.saves.reading import FEW_VALUES, check_format, from_json, typed
from pbem.saves.save import MAX_SAVE, Save, other_rules
from pbem.saves.submission import Count
from pbem.saves.terms import GameId, Name, SeatName
from pbem.saves.versions import written_by

FORMAT = 1
#: The longest link. Windows has long cut addresses at 2,083 characters, and a rewriter adds some hundreds.
MAX_LINK = 1600
#: In a game's folder: typical reports, from which zlib starts. A link opens only with the very same bytes.
DICTIONARY = f"link-dictionary-{FORMAT}.txt"
KEY = "report"

_START = re.compile(rf"(?:#|%23){KEY}(?:=|%3D)", re.IGNORECASE)
_WHOLE = re.compile(r"([0-9]{1,3})\.([A-Za-z0-9_-]+)\.([0-9a-f]{8})")
#: What wrapping and quoting put into a long line.
_INSERTED = re.compile(r"[\s>|\u200b\u00ad]+")
_MOST_IN_A_TEXT, _LONGEST = 20, 200_000


class Header(Struct, frozen=True, array_like=True):
    """What any release can read of a link, so as to find the build that fits it."""

    pbem: Name
    game: Name
    rules: int
    #: The beginning of the hash of the components.
    components: Name


class Reply(Struct, frozen=True, array_like=True):
    """Where the orders go."""

    address: Annotated[str, Meta(max_length=254)]
    subject: Annotated[str, Meta(max_length=400)]
    #: The line with the seat's code.
    code: Annotated[str, Meta(pattern=r"\A## pbem-[0-9a-f-]{30,50} ##\Z")]


class Report(Struct, frozen=True, omit_defaults=True):
    id: GameId
    seat: SeatName
    number: Count
    open_since: Count
    reply: Reply
    options: dict[str, str]
    #: The other fields of the reader's dossier.
    dossier: dict[str, Any]
    corrections: dict[str, Any] = {}
    #: How many events, from the first, did not fit into the link.
    left_out: Count = 0


def _dossier_fields() -> dict[str, Any]:
    """Return the type of each field that `Report.dossier` carries."""
    elsewhere = ("title", "book", "seat", "number")
    return {name: kind for name, kind in get_type_hints(Dossier).items() if name not in elsewhere}


def _dictionary(game: str) -> bytes:
    path = games.find(game).folder / DICTIONARY
    return path.read_bytes() if path.exists() else b""


def _checksum(words: str) -> str:
    """Return the digits that end a link, and tell a whole one from a cut one. They protect nothing."""
    return hashlib.sha256(words.encode()).hexdigest()[:8]


def report_of(save: Save, known: Dossier, reply: Reply) -> Report:
    assert known.seat
    terms, fields = save.terms, {name: plain(getattr(known, name)) for name in _dossier_fields()}
    return Report(
        terms.id, known.seat, save.number, save.open_since, reply, save.options, fields, terms.corrections
    )


def link_to(board_url: str, save: Save, report: Report, limit: int = _LONGEST) -> str:
    """Write a report as a link. The story loses as much of its start as the limit requires."""
    contents, news = save.contents, report.dossier["news"]
    header = Header(contents.pbem, contents.game, contents.rules, contents.components[:8])

    def without(count: int) -> str:
        shorter = replace(report, dossier={**report.dossier, "news": news[count:]}, left_out=count)
        return f"{board_url}#{KEY}={Link.of(header, shorter).words}"

    if len(whole := without(0)) <= limit:
        return whole
    return without(bisect_left(range(len(news)), True, key=lambda count: len(without(count)) <= limit))


@dataclass(frozen=True)
class Link:
    """A link that has arrived whole. Nothing in it is signed: it is as true as the mail that held it."""

    #: What follows `#report=`.
    words: str
    header: Header
    body: bytes

    @classmethod
    def of(cls, header: Header, report: Report) -> "Link":
        stream = zlib.compressobj(9, zdict=_dictionary(header.game))
        body = stream.compress(msgspec.json.encode(report)) + stream.flush()
        digits = base64.urlsafe_b64encode(msgspec.json.encode(header) + b"\n" + body).decode().rstrip("=")
        return cls(f"{FORMAT}.{digits}.{_checksum(digits)}", header, body)

    @classmethod
    def read(cls, words: str) -> "Link":
        """Read what follows `#report=`, even if it has been wrapped, quoted or percent-encoded."""
        found = _WHOLE.match(_INSERTED.sub("", unquote(words[:_LONGEST])))
        if not found or _checksum(found[2]) != found[3] or len(found[2]) % 4 == 1:
            raise Refusal(
                text("this link has been cut short or changed on its way"),
                hint=text(
                    "choose the mail's attachment that ends in .board, "
                    "or copy the mail's whole text and paste it here"
                ),
            )
        line, _, body = base64.urlsafe_b64decode(found[2] + "==").partition(b"\n")
        header: Header = typed(from_json(line, FEW_VALUES), Header)
        check_format({"format": int(found[1]), "pbem": header.pbem})
        return cls(found[0], header, body)

    @cached_property
    def report(self) -> Report:
        damaged = Refusal(text("its content is damaged"), hint=text("reply to the mail with your orders"))
        with written_by(self.header.pbem):
            stream = zlib.decompressobj(zdict=_dictionary(self.header.game))
            try:
                data = stream.decompress(self.body, MAX_SAVE)
            except zlib.error as error:
                raise damaged from error
            report: Report = typed(from_json(data), Report)
            if not (stream.eof and is_address(report.reply.address)):
                raise damaged
        return report

    @cached_property
    def dossier(self) -> Dossier:
        report, title = self.report, games.find(self.header.game)
        with written_by(self.header.pbem):
            book = title.rulebook(report.options, report.corrections)
            kinds = _dossier_fields() | {"view": book.game.view_type}
            fields = {
                name: typed(value, kinds[name]) for name, value in report.dossier.items() if name in kinds
            }
        return Dossier(title=title, book=book, seat=report.seat, number=report.number, **fields)

    @property
    def other_rules(self) -> Text | None:
        """Say how its rules differ from this pbem's, if they do."""
        header, title = self.header, games.find(self.header.game)
        game = title.rules()
        with suppress(Refusal):  # An option may be one that only the other release has.
            game = title.rules(self.report.options, self.report.corrections)
        return other_rules(game, header.pbem, header.rules, header.components)


def candidates(page: str) -> Iterator[str]:
    """Yield what follows each `#report=` in a text."""
    for found, _ in zip(_START.finditer(page), range(_MOST_IN_A_TEXT), strict=False):
        yield page[found.end() : found.end() + _LONGEST]
