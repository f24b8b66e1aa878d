"""A key and its memory in one text file, which moves them between computers and browsers."""

import re
from typing import Any

import msgspec
from msgspec import Struct

from pbem import __version__
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.player.memory import Memory
from pbem.saves import files
from pbem.saves.home import EXAMPLE, Home, key_text
from pbem.saves.reading import FORMAT, check_format, from_json, typed
from pbem.saves.terms import GameId
from pbem.sealing.identity import Identity, fingerprint

#: Only comments may come before the key, so that a key in somebody's message is never taken for one's own.
_KEY = re.compile(r"(?:\s*#[^\r\n]*[\r\n])*\s*PBEM-IDENTITY-1-(\S*)")
_SEED = re.compile(r"[0-9a-fA-F]{64}")
_HEAD = 2000


class _Remembered(Struct):
    #: For each game, the lines of its memory.
    games: dict[GameId, list[dict[str, Any]]] = {}


def is_backup(page: str) -> bool:
    return _KEY.match(page[:_HEAD]) is not None


def backup(home: Home, identity: Identity) -> str:
    """Write a key, and what this home remembers. The text also serves as an `identity.key`."""
    games = {game: Memory(home, game).as_plain() for game in Memory.games(home)}
    remembered = msgspec.json.encode({"format": FORMAT, "pbem": __version__, "games": games}).decode()
    is_example = home.identity() is not None and home.is_an_example
    return f"{key_text(identity, is_example)}{remembered}\n"


def restore(home: Home, page: str) -> Identity:
    """Take the key of a backup or of an `identity.key`, and add its memory to this home's."""
    found = _KEY.match(page[:_HEAD])
    if not (found and _SEED.fullmatch(found[1])):
        raise Refusal(
            text("this is not a pbem identity, or it is damaged"),
            hint=text("check that this is the right file"),
        )
    identity, own = Identity(bytes.fromhex(found[1])), home.identity()
    if own and own != identity:
        raise Refusal(
            text(
                "it holds the key {other}, but the key here is {own}",
                other=fingerprint(identity.key),
                own=fingerprint(own.key),
            ),
            hint=text(
                "a key is never overwritten; use another PBEM_HOME, "
                "or in a browser first forget the key that is there"
            ),
        )
    merged = [(Memory(home, game), lines) for game, lines in _remembered(page[found.end() :]).games.items()]
    additions = [(memory, memory.lacking(lines)) for memory, lines in merged]
    home.ensure_identity(identity)
    if own is None and page.startswith(EXAMPLE):
        files.write(home.identity_file, key_text(identity, is_example=True), private=True)
    for memory, facts in additions:
        memory.add(facts)
    return identity


def _remembered(rest: str) -> _Remembered:
    if not rest.strip():
        return _Remembered()
    try:
        data = from_json(rest.encode())
    except Refusal as refusal:
        hint = text("copy the whole file again; or delete all below the key's line, and lose only its memory")
        raise Refusal(refusal.why, hint=hint) from refusal
    check_format(data)
    return typed(data, _Remembered)
