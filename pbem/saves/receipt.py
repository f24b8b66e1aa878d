"""In a blind game, what the referee has to say of a file is encrypted to its seat."""

from typing import Any

import msgspec
from msgspec import Struct

from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.saves.reading import Parcel, from_json, typed
from pbem.sealing import boxes
from pbem.sealing.identity import Identity, is_signed

_SIZE = 4096


class Receipt(Struct, frozen=True):
    game: str
    seat: str
    text: str

    def sealed(self, referee: Identity, recipient: str) -> Parcel:
        data = {"receipt": plain(self), "signature": referee.sign("receipt", plain(self))}
        return Parcel(
            "receipt", self.game, boxes.seal(msgspec.json.encode(data), recipient, "receipt", _SIZE)
        )

    @classmethod
    def opened(cls, parcel: Parcel, key: bytes, referee: str) -> "Receipt":
        data: dict[str, Any] = typed(from_json(boxes.unseal(parcel.body, key, "receipt")), dict[str, Any])
        if not is_signed(referee, str(data.get("signature")), "receipt", data.get("receipt")):
            raise Refusal(text("this receipt is not signed by the game's referee"))
        return typed(data["receipt"], cls)
