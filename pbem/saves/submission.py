"""A card file or an order file: order text, signed by its player and encrypted to the referee."""

import re
import time
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.orders.lines import MAX_BYTES
from pbem.saves.reading import FEW_VALUES, Parcel, from_json, typed
from pbem.saves.terms import GameId, Hex32, RefereeKeys, SeatName, Terms
from pbem.sealing import boxes
from pbem.sealing.canonical import digest
from pbem.sealing.identity import Identity, is_signed

#: Every file is this size, so its length tells nothing: not even whether it is only a card.
SIZE = 2560
#: The bytes of its text before it is compressed. The record keeps them all.
MAX_TEXT = 48 * 1024
MAX_COUNT = 10**9
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
#: The time of sealing ends the text as a comment, which a pbem that does not know it passes over.
_STAMP = re.compile(r"\n# sealed ([0-9]{1,15})\Z")


def stamped(text: str, after: int = 0) -> str:
    """Add the time of sealing, in milliseconds. Whatever the clock says, it is later than `after`."""
    return f"{text}\n# sealed {min(max(time.time_ns() // 10**6, after + 1), 10**15 - 1)}"


def next_counter(counters: list[int]) -> int:
    """Return one more than the highest of these. A count that nobody reaches honestly is passed over."""
    return max((counter for counter in counters if counter < MAX_COUNT // 2), default=0) + 1


class Orders(Struct, frozen=True):
    game: GameId
    seat: SeatName
    #: The number and the hash of the save that they were written against.
    number: Count
    save: Hex32
    #: It numbers the player's files, and decides between two that have the same `stamp`.
    counter: Count
    kind: Literal["card", "orders"]
    salt: Hex32
    text: str

    @property
    def stamp(self) -> int:
        """Return when it was sealed; 0 if it does not say."""
        found = _STAMP.search(self.text[-30:])
        return int(found[1]) if found else 0


def check_size(orders: str) -> None:
    """Refuse orders whose text, with its stamp, is more than a record has room for."""
    if len(msgspec.json.encode(orders)) > MAX_TEXT:
        raise Refusal(
            text(
                "these orders are longer than the limit of {size} KB for a sealed file", size=MAX_TEXT // 1024
            ),
            hint=text("shorten your messages, or give fewer orders ahead"),
        )


class Submission(Struct, frozen=True):
    orders: Orders
    key: Hex32
    signature: str

    @classmethod
    def signed(cls, player: Identity, orders: Orders) -> "Submission":
        return cls(orders, player.key, player.sign("orders", plain(orders)))

    @property
    def is_signed(self) -> bool:
        return is_signed(self.key, self.signature, "orders", plain(self.orders))

    @property
    def id(self) -> str:
        return digest("orders", plain(self.orders))[:16]

    def sealed(self, terms: Terms) -> Parcel:
        data = msgspec.json.encode(self)
        if not boxes.fits(data, SIZE):
            raise Refusal(
                text("these orders do not fit a sealed file ({size} bytes, compressed)", size=SIZE),
                hint=text("shorten your messages, or give fewer orders ahead"),
            )
        return Parcel("orders", terms.id, boxes.seal(data, terms.encrypt_to, "orders", SIZE))

    @classmethod
    def opened(cls, parcel: Parcel, keys: RefereeKeys) -> "Submission":
        return typed(from_json(boxes.unseal(parcel.body, keys.key, "orders", MAX_BYTES), FEW_VALUES), cls)
