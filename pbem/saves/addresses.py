"""What the referee keeps out of the saves: addresses, and invitations to take over a seat."""

import re
import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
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
            read = typed(document, cls)
        seats = {seat: mailable(address) or address for seat, address in read.seats.items()}
        successors = {
            seat: replace(one, address=mailable(one.address) or one.address)
            for seat, one in read.successors.items()
        }
        return cls(read.format, seats, successors)

    def write(self, folder: Folder) -> None:
        folder.mark_changed()
        files.write(folder.path / "addresses.yaml", strict_yaml.dump(plain(self)), private=True)


def is_address(address: str) -> bool:
    """Say whether mail can go to an address as it is written. Its name may have accents (RFC 6531)."""
    name, at, domain = address.rpartition("@")
    if not name.isascii():
        name = "".join("a" if unicodedata.category(char)[0] in "LMN" else char for char in name)
    return _ADDRESS.fullmatch(name + at + domain) is not None and "=?" not in address


def mailable(address: str) -> str:
    """Return an address with its domain as servers spell it (RFC 5890), or "" if mail cannot go there."""
    if not address.isascii():
        # Python's own codec follows older rules, which turn straße.de into somebody else's strasse.de.
        import idna

        with tolerated("spell an address for the mail servers", UnicodeError):
            # The parser of mails leaves a header's UTF-8 undecoded.
            name, at, domain = address.encode(errors="surrogateescape").decode().rpartition("@")
            domain = domain if domain.isascii() else idna.encode(domain, uts46=True).decode()
            address = unicodedata.normalize("NFC", name) + at + domain
    return address if is_address(address) else ""


def checked_address(address: str) -> str:
    if not (spelt := mailable(address)):
        raise Refusal(
            text("'{address}' is not an address that pbem can mail", address=address),
            hint=text("write it like ann@example.org"),
        )
    return spelt
