"""A body that is too long for one forum post, cut into parts and put together again."""

import hashlib
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Struct

MAX_PARTS = 200
_Number = Annotated[int, Meta(ge=1, le=MAX_PARTS)]


class Part(Struct, frozen=True):
    """Which part of which body an armour holds."""

    number: _Number
    count: _Number
    #: The start of the whole body's SHA-256. It tells one body's parts from another's, and protects nothing.
    of: str


def cut(body: bytes, size: int) -> list[tuple[Part, bytes]]:
    """Cut a body into the fewest parts of at most `size` bytes, of about equal length."""
    count, name = -(-len(body) // size), hashlib.sha256(body).hexdigest()[:16]
    ends = [len(body) * number // count for number in range(count + 1)]
    return [(Part(n, count, name), body[ends[n - 1] : ends[n]]) for n in range(1, count + 1)]


@dataclass
class FoundParts:
    """The parts of one body that a page holds, in any order."""

    count: int
    bodies: dict[int, bytes] = field(default_factory=dict)

    @property
    def missing(self) -> list[int]:
        return [number for number in range(1, self.count + 1) if number not in self.bodies]

    @property
    def whole(self) -> bytes:
        return b"".join(self.bodies[number] for number in range(1, self.count + 1))
