"""Checking orders as a person typed them.

Loose sentences are put into exact lines here, on the player's side or at the referee's mailbox. Only those
lines are sealed, so no save, and no audit, depends on how a sentence is read.
"""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from pbem.engine.errors import BadOrder, UnfinishedOrders
from pbem.engine.text import text
from pbem.orders import loose_consents
from pbem.orders import statements as said
from pbem.orders.checking import Review, review
from pbem.orders.filing import Fault
from pbem.orders.lines import CITED_CARD, Line
from pbem.orders.parts import Part, exact_lines

if TYPE_CHECKING:
    from pbem.orders.draft import Draft
    from pbem.orders.interpreting import Interpreter


class Talk(BadOrder):
    """The warning that names what was taken for talk."""


@dataclass
class TypedReview(Review):
    #: The file as it was typed, with what each part was taken for.
    parts: list[Part] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        """List the exact lines that were understood. They are what is sealed."""
        return exact_lines([part for part in self.parts if not part.error])

    @property
    def corrected(self) -> list[str]:
        """Return the whole file to send again: exact where understood or safely mended, else as typed."""
        return [line for part in self.parts for line in part.corrected]

    @property
    def talk(self) -> list[str]:
        return [part.line.text for part in self.parts if part.is_talk]


def review_typed(empty: "Draft", lines: list[Line]) -> TypedReview:
    """Review a file for the seat of this empty draft."""
    uncited = [line for line in lines if not CITED_CARD.match(line.text)]
    found = _read(empty, uncited)
    if len(uncited) < len(lines) and empty.question and (found.errors or not found.answers):
        cited = _read(empty, lines)
        return cited if cited.answers and not cited.errors else found
    return found


def _read(empty: "Draft", lines: list[Line]) -> TypedReview:
    consents, has_consents = list[Part](), empty.phrasebook is not None and loose_consents.may_hold_one(lines)
    if has_consents:
        lines, consents = loose_consents.taken_out(lines, partial(_is_exact, empty))

    def reviewed(parts: Sequence[Part]) -> TypedReview:
        if has_consents:
            parts = loose_consents.with_doubtful_refused(_merged(parts, consents))
        return review_parts(empty, parts)

    as_typed = [Part(line, (line.text,)) for line in lines]
    is_exact = all(_is_exact(empty, line) for line in lines)
    found = reviewed(as_typed) if is_exact or not empty.phrasebook else None
    if not (lines and empty.phrasebook) or (found and _faults(empty, found) == (False, False, 0)):
        return found or reviewed(as_typed)

    from pbem.orders.interpreting import Interpreter
    from pbem.orders.passages import passages_of

    interpreter = Interpreter(empty.exact(), empty.phrasebook())
    passages = passages_of(lines, lambda line: _is_exact(empty, line))
    found = found or reviewed(interpreter.read(passages, rereads_exact=False))
    if any(_faults(empty, found)) and any(passage.is_exact for passage in passages):
        again = reviewed(interpreter.read(passages, rereads_exact=True))
        if not again.errors and _faults(empty, again) < _faults(empty, found):
            return again
    return found


def _merged(parts: Sequence[Part], consents: list[Part]) -> list[Part]:
    """Put the parts that were read apart from the game's own back among them, by their lines."""
    return list(heapq.merge(parts, consents, key=lambda part: part.line.number))


def _is_exact(empty: "Draft", line: Line) -> bool:
    if CITED_CARD.match(line.text):
        return False
    try:
        statement = said.understand(empty.book, empty.seat, line.text)
    except BadOrder:
        is_quoted = line.text.startswith(">") and not line.uncut.startswith("->")
        return is_quoted or line.text.lower().split()[0] == "say"
    return isinstance(statement, said.Say) or "?" not in line.text


def _faults(empty: "Draft", found: TypedReview) -> tuple[bool, bool, int]:
    """Say whether a line is refused, whether the question is passed by, and how many lines are warned of.

    An answer that is only unfinished is no reason to read its words another way.
    """
    now = found.previews[0] if found.previews else None
    is_begun = found.answers or bool(now and (now.answered or now.failed)) or found.filing.has(said.RESIGN)
    is_open = empty.question is not None and not is_begun and bool(found.filing.ahead or found.filing.decides)
    is_refused = any(not isinstance(fault.error, UnfinishedOrders) for fault in found.errors)
    return is_refused, is_open, sum(fault.line in found.filing.lines for fault in found.warnings)


def review_parts(empty: "Draft", parts: Sequence[Part]) -> TypedReview:
    """Review a file whose parts have been read."""

    def of(lines: list[Line]) -> Review:
        return review(empty.book, empty.seat, empty.view, empty.stored, empty.question, lines)

    found = TypedReview(
        **vars(of(exact_lines([part for part in parts if not part.error]))), parts=list(parts)
    )
    if refused := [Fault(part.line, part.error) for part in parts if part.error]:
        # The other lines are judged as they would stand once these are mended.
        mended = of(exact_lines(parts)) if any(part.error and part.lines for part in parts) else found
        others = [one for one in mended.errors if one.line and not isinstance(one.error, UnfinishedOrders)]
        found.errors = sorted(refused + others, key=lambda fault: fault.line.number if fault.line else 0)
        found.warnings = [fault for fault in mended.warnings if fault.line]
    why = text("this was taken for talk, and nothing is done about it")
    hint = text("to pass it on to the others, put 'say' in front")
    found.warnings += [Fault(part.line, Talk(why, hint=hint)) for part in parts if part.is_talk]
    return found


def loose_reader(empty: "Draft") -> "Interpreter | None":
    """Return what reads loose sentences for this empty draft; None if its game has no phrasebook."""
    from pbem.orders.interpreting import Interpreter

    return Interpreter(empty.exact(), empty.phrasebook()) if empty.phrasebook else None
