"""What the referee keeps out of the saves: addresses, and invitations to take over a seat."""

import re

from msgspec import Struct

from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.engine.text import text
from pbem.orders.lines import as_text
from pbem.saves import files
from pbem.saves.folder import Folder
from pbem.saves.reading import FORMAT, about, check_format, read_bytes, typed
from pbem.saves.terms import Player

_ADDRESS = re.compile(r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@[A-Za-z0-9][A-Za-z0-9.-]{0,250}")


class Successor(Struct, frozen=True):
    """Somebody who has been asked to take over a seat."""

    player: Player
    address: str
    reason: str
    #: Makes this invitation unlike any other to the seat.
    nonce: str
    #: How often the seat had changed hands before.
    handovers: int


class Addresses(Struct, omit_defaults=True):
    format: int
    seats: dict[str, str] = {}
    successors: dict[str, Successor] = {}

    @classmethod
    def of(cls, folder: Folder) -> "Addresses":
        path = folder.path / "addresses.yaml"
        if not path.exists():
            return cls(FORMAT)
        with about(str(path), "mend it, or delete it and give the addresses with 'pbem mail address'"):
            document = strict_yaml.load(as_text(read_bytes(path)))
            check_format(document)
            return typed(document, cls)

    def write(self, folder: Folder) -> None:
        folder.mark_changed()
        files.write(folder.path / "addresses.yaml", strict_yaml.dump(plain(self)), private=True)


def is_address(address: str) -> bool:
    return _ADDRESS.fullmatch(address) is not None and "=?" not in address


def checked_address(address: str) -> str:
    if not is_address(address):
        raise Refusal(
            text("'{address}' is not an address that pbem can mail", address=address),
            hint=text("write it like ann@example.org, without accents"),
        )
    return address
