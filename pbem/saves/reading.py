"""The one way in for untrusted bytes, under limits of size and nesting."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.strict_yaml import MAX_DEPTH, MAX_VALUES
from pbem.engine.text import Text, text
from pbem.orders.lines import as_text
from pbem.saves import forum_pages, mime, parts
from pbem.saves.files import cause_of
from pbem.saves.versions import UPGRADE, LaterRelease
from pbem.sealing import SealError, armour

T = TypeVar("T")

FORMAT = 1
MAX_FILE = 8 * 1024 * 1024
MAX_BLOCKS = 500
#: Enough for a header or a sealed file, of which a page may hold hundreds.
FEW_VALUES = 100
SEND_AGAIN = text("ask for the file again, as an attachment or inside code tags")

SAVE_HEADING = "# A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE\n"
#: A player's words are always indented, in a save and in a report, so they cannot supply the last line.
SAVE_START = re.compile(r"# A pbem save[^\n]{0,100}\n(?:[^\n]{0,100}\n)?(?=format:)")

#: More bytes than the header of a part takes.
_HEADER_ROOM = 256
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_MAIL = re.compile(rb"^content-transfer-encoding:\s*base64", re.IGNORECASE | re.MULTILINE)


@contextmanager
def about(where: str, hint: Text | str | None = None) -> Iterator[None]:
    """Say which file any refusal is about."""
    try:
        yield
    except SealError as error:
        raise Refusal(Text(error.message, error.values), hint=hint or SEND_AGAIN, where=where) from error
    except Refusal as refusal:
        refusal.where, refusal.hint = refusal.where or where, refusal.hint or hint
        raise


class Unreadable(Refusal):
    """A file could not be opened, so nothing is known of what it holds."""


def read_bytes(path: Path, limit: int = MAX_FILE) -> bytes:
    """Read a file, and refuse one that is larger than the limit. A path of `-` is standard input."""
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        hint = text("check the path")
        if isinstance(error, PermissionError):
            hint = text("check its permissions, close it in any other program, and run the command again")
        raise Unreadable(
            text("it cannot be read: {cause}", cause=cause_of(error)), hint=hint, where=str(path)
        ) from error
    if len(data) > limit:
        why = text("it is larger than the limit of {size} KB", size=limit // 1024)
        raise Refusal(why, hint=text("check that this is the right file"), where=str(path))
    return data


def from_json(data: bytes, values: int = MAX_VALUES) -> Any:
    too_many = Refusal(text("it has more than {n} values", n=values))
    if data.count(b'"') > 4 * MAX_VALUES:
        raise too_many
    skeleton, depth = _without_strings(data), 0
    if sum(map(skeleton.count, b",[]{}")) > 4 * values:
        raise too_many
    for bracket in skeleton.translate(None, _NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_DEPTH:
            raise Refusal(text("it is nested more than {n} deep", n=MAX_DEPTH))
    try:
        return msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(text("its content is damaged")) from error


def _without_strings(encoded: bytes) -> bytes:
    """Put a comma in place of each JSON string, so that brackets inside strings are not counted."""
    return b",".join(encoded.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])


def typed(data: Any, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Refusal(text("it is incomplete or malformed: {detail}", detail=str(error))) from error


def check_format(data: Any) -> None:
    if not isinstance(data, dict) or not isinstance(data.get("format"), int) or data["format"] < 1:
        raise Refusal(
            text("it is not a file that pbem wrote"), hint=text("check that this is the right file")
        )
    if data["format"] > FORMAT:
        raise LaterRelease(
            text(
                "it was written by pbem {theirs} in format {format}; this is "
                "pbem {ours}, which reads format {known}",
                theirs=str(data.get("pbem"))[:20],
                format=data["format"],
                ours=__version__,
                known=FORMAT,
            ),
            hint=UPGRADE,
        )


class _Header(Struct):
    kind: str
    game: str
    pbem: str
    part: parts.Part | None = None


class Parcel(Struct, frozen=True):
    """What an armour holds: a line of JSON in clear, then the body."""

    kind: str
    #: The id of the game that it is for.
    game: str
    body: bytes
    pbem: str = __version__
    #: Set if the body is only a part of one. `parcels` gives none such: it puts them together.
    part: parts.Part | None = None

    def armoured(self) -> str:
        header = {"format": FORMAT, "pbem": self.pbem, "kind": self.kind, "game": self.game}
        header |= {"part": msgspec.to_builtins(self.part)} if self.part else {}
        return armour.wrap(self.kind, json.dumps(header, separators=(",", ":")).encode() + b"\n" + self.body)

    def armoured_within(self, limit: int) -> list[str]:
        """Return its armour; or, if that has more than `limit` characters, several that have not."""
        if len(whole := self.armoured()) <= limit:
            return [whole]
        cut = parts.cut(self.body, armour.capacity(limit) - _HEADER_ROOM)
        return [replace(self, body=body, part=part).armoured() for part, body in cut]


class Damaged(Refusal):
    """An armoured block that cannot be read."""

    def __init__(self, kind: str, cause: Refusal) -> None:
        super().__init__(cause.why, hint=cause.hint or SEND_AGAIN)
        self.kind = kind


def is_whole_save(page: str) -> bool:
    """Say whether a text is the YAML of a save, with nothing before or after it."""
    last_line = page.rstrip().rpartition("\n")[2]
    return bool(SAVE_START.match(page)) and last_line.startswith("signature: ")


def parcels(data: bytes) -> list[Parcel | Damaged]:
    """List every armoured block in a file, a pasted text, a saved page or a saved mail; each once."""
    found: dict[Parcel | Damaged, None] = {}
    for page in pages(data):
        if is_whole_save(page):
            continue  # Whatever looks like armour in it is a player's message.
        for count, (kind, block) in enumerate(armour.unwrap_all(page)):
            if count + len(found) > 2 * MAX_BLOCKS:
                raise Refusal(
                    text("it holds more than {n} sealed blocks", n=MAX_BLOCKS),
                    hint=text("give the newest page only"),
                )
            try:
                found[_parcel(block)] = None
            except Refusal as refusal:
                found[Damaged(kind, refusal)] = None
    return _put_together(list(found))


def _put_together(found: list[Parcel | Damaged]) -> list[Parcel | Damaged]:
    """Put each whole in the place of its last part; or, if some are missing, a refusal that names them."""
    groups: dict[tuple[str, str, int], parts.FoundParts] = {}
    placed: dict[object, Parcel | Damaged] = {}
    for each in found:
        if isinstance(each, Damaged) or each.part is None:
            placed[each] = each
            continue
        key = (each.kind, each.part.of, each.part.count)
        group = groups.setdefault(key, parts.FoundParts(each.part.count))
        group.bodies.setdefault(each.part.number, each.body)
        placed.pop(key, None)
        placed[key] = each
    wholes = (
        _whole(each, groups[key]) if isinstance(key, tuple) and isinstance(each, Parcel) else each
        for key, each in placed.items()
    )
    return list(dict.fromkeys(wholes))


def _whole(last: Parcel, found: parts.FoundParts) -> Parcel | Damaged:
    if not found.missing:
        return replace(last, body=found.whole, part=None)
    why = text(
        "the save was posted in {count} parts, and these are missing or damaged: {missing}",
        count=found.count,
        missing=", ".join(map(str, found.missing)),
    )
    hint = text("copy every part into one text file, and give that; a part may be on another page")
    return Damaged(last.kind, Refusal(why, hint=hint))


def _parcel(block: bytes | SealError) -> Parcel:
    if isinstance(block, SealError):
        raise Refusal(Text(block.message, block.values), hint=SEND_AGAIN)
    line, _, body = block.partition(b"\n")
    data = from_json(line, FEW_VALUES)
    check_format(data)
    header: _Header = typed(data, _Header)
    return Parcel(header.kind, header.game, body, header.pbem[:20], header.part)


def pages(data: bytes) -> Iterator[str]:
    """Yield the text itself, with a forum page's posts, and then what a saved mail holds in base64."""
    saved_page = forum_pages.single_file(data)
    yield forum_pages.readable(as_text(saved_page or data))
    if saved_page:
        return
    for mail in (mime.mails(data) or [data]) if _MAIL.search(data) else ():
        with mime.opened(mail) as message:
            encoded = [p for p in message.walk() if str(p["content-transfer-encoding"]).lower() == "base64"]
            contents = [part.get_payload(decode=True) for part in encoded]
        yield from (forum_pages.readable(as_text(each)) for each in contents if isinstance(each, bytes))


def parcels_of(kind: str, data: bytes) -> list[Parcel]:
    """List the blocks of one kind. A damaged last one is refused, so that no older one stands in for it."""
    found = [parcel for parcel in parcels(data) if parcel.kind == kind]
    if found and isinstance(found[-1], Damaged):
        raise found[-1]
    return [parcel for parcel in found if isinstance(parcel, Parcel)]
