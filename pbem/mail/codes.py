"""The reply code at the top of every mail. It names the game and the save, and proves the seat."""

import re
from dataclasses import dataclass

from pbem.saves.terms import Terms
from pbem.sealing.identity import Identity

PATTERN = re.compile(r"pbem-([0-9a-f]{12})-([0-9]{1,9})-([0-9a-f]{20})", re.IGNORECASE)
_MOST = 20


@dataclass(frozen=True)
class Code:
    #: The beginning of the game's id.
    game: str
    number: int
    secret: str

    @classmethod
    def of(
        cls, referee: Identity, terms: Terms, seat: str, handovers: int, address: str, number: int
    ) -> "Code":
        """Derive a seat's reply code for a save. A new holder or a new address cancels the old codes."""
        secret = referee.derive("reply code", terms.id, seat, str(handovers), address, str(number))
        return cls(terms.id[:12], number, secret.hex()[:20])

    @classmethod
    def first_in(cls, text: str) -> "Code | None":
        found = PATTERN.search(text)
        return cls(found[1].lower(), int(found[2]), found[3].lower()) if found else None

    @classmethod
    def all_in(cls, text: str) -> tuple["Code", ...]:
        """List the first few different codes in a text."""
        found = list(dict.fromkeys(PATTERN.findall(text.lower())))[:_MOST]
        return tuple(cls(game, int(number), secret) for game, number, secret in found)

    def __str__(self) -> str:
        return f"pbem-{self.game}-{self.number}-{self.secret}"

    @property
    def line(self) -> str:
        """Return the code as a line, which the order language takes for a comment."""
        return f"## {self} ##"


def without_codes(page: str) -> str:
    """Blank every reply code in a page.

    A code in an opponent's message could make a trimmed reply pass for theirs, and go to them.
    """
    return PATTERN.sub("pbem-...", page)
