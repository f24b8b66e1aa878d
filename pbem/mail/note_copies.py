"""Copies of the latest short letters to a plain-reply seat: receipts, refusals, messages and reminders.

They repeat orders. Where a reply quotes one with no mark, only a copy tells those from orders typed into it.
"""

from pathlib import Path

import msgspec
from msgspec import Struct

from pbem.engine.faults import tolerated
from pbem.mail.game import MailGame
from pbem.saves import files
from pbem.saves.reading import FORMAT
from pbem.sealing import SealError, boxes

_KEPT = 20
_PURPOSE, _SIZE = "note copies", 4096


class _Copies(Struct):
    #: The texts, as a JSON list that is encrypted to the referee.
    box: bytes
    format: int


def read(game: MailGame, seat: str) -> list[str]:
    """Return the texts of a seat's latest notes, the oldest first."""
    path = _path(game, seat)
    if path.exists():
        with tolerated("read the copies of a seat's notes", msgspec.DecodeError, SealError):
            copies = msgspec.json.decode(path.read_bytes(), type=_Copies)
            return msgspec.json.decode(boxes.unseal(copies.box, _key(game), _PURPOSE), type=list[str])
    return []


def keep(game: MailGame, seat: str, told: str) -> None:
    texts = [*(earlier for earlier in read(game, seat) if earlier != told), told][-_KEPT:]
    box = boxes.seal(msgspec.json.encode(texts), boxes.public_half(_key(game)), _PURPOSE, _SIZE)
    files.write(_path(game, seat), msgspec.json.encode(_Copies(box, FORMAT)), private=True)


def _path(game: MailGame, seat: str) -> Path:
    return game.folder.path / f".notes-{game.joined_as(seat)}"


def _key(game: MailGame) -> bytes:
    # Not the game's own key, which `reveal` publishes: refused and previewed orders stay private.
    return game.referee.derive("note copies' encryption key", game.terms.id)
