"""A typed file, part by part, with what each was taken for."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.errors import BadOrder
from pbem.orders.lines import Line


class Part(Struct, frozen=True):
    """A line, a sentence or a part of one. It is talk unless it is an order, or has been refused."""

    #: Its text is the part as it was typed.
    line: Line
    #: The exact lines that it means. Beside an error, they are a correction that is safe to offer.
    lines: tuple[str, ...] = ()
    #: It is an order in other words than the exact ones.
    is_loose: bool = False
    error: BadOrder | None = None
    #: What a refused part may have been meant as.
    options: tuple[tuple[str, ...], ...] = ()
    #: It is taken for talk only because it has no word of the game's.
    is_bare: bool = False
    #: It is talk that asks something, or puts off the answer.
    is_hesitant: bool = False
    #: It is talk that says what the player will not do.
    is_negation: bool = False
    #: It is talk that may correct an order, or count its pieces or dice.
    may_change_an_order: bool = False
    #: It is talk that makes the next sentence somebody else's move, or one for later.
    disowns_what_follows: bool = False
    #: It was not understood, but is talk if the rest of the file answers what is asked.
    is_excusable: bool = False

    @property
    def is_talk(self) -> bool:
        return not (self.lines or self.is_loose or self.error)

    @property
    def corrected(self) -> tuple[str, ...]:
        if self.is_talk:
            return (f"# {self.line.text}",)
        return self.lines or ((self.line.text,) if self.error else ())

    @property
    def exact_lines(self) -> list[Line]:
        if not self.is_loose:
            return [self.line] if self.lines else []
        return [replace(self.line, text=line, uncut="", typed=self.line.text) for line in self.lines]


def exact_lines(parts: Sequence[Part]) -> list[Line]:
    return [line for part in parts for line in part.exact_lines]
