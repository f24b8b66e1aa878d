"""A draft: a player's unsent orders, with the position that they lead to and every legal next choice."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Literal

from pbem.engine.errors import Refusal, UnfinishedOrders
from pbem.engine.faults import contained
from pbem.engine.loop import Question
from pbem.engine.text import Text
from pbem.orders import statements as said
from pbem.orders.checking import Review, review
from pbem.orders.filing import Fault, Filing
from pbem.orders.frontier import Frontier, Point
from pbem.orders.lines import split_lines
from pbem.orders.stored import StoredOrders
from pbem.orders.vocabulary import Rulebook


@dataclass(frozen=True)
class NextChoice:
    """One way to go on from a draft."""

    #: The line that it writes.
    label: str
    #: The whole draft once it is taken.
    orders: str
    #: A refinement takes the place of the last line. A heading, such as `if first`, opens a later stage.
    kind: Literal["order", "refinement", "heading"] = "order"
    #: It is given past a die or another seat's move, and so may lapse.
    is_ahead: bool = False
    #: The action, and the view in which it would be taken; None for a heading, and for `continue`.
    action: Any = None
    view: Any = field(default=None, repr=False)


@dataclass
class Draft:
    """What follows from a seat's view, its stored orders and a text. Each part is worked out on demand."""

    book: Rulebook
    seat: str
    view: Any
    stored: StoredOrders
    question: Question | None
    text: str = ""
    source: str = ""

    @cached_property
    def review(self) -> Review:
        lines = split_lines(self.text, self.source)
        return review(self.book, self.seat, self.view, self.stored, self.question, lines)

    @property
    def is_ready(self) -> bool:
        """Say whether it may be sealed as it is, and answers what is asked."""
        answers = self.question is None or self.review.answers or self.review.filing.has(said.RESIGN)
        return answers and not self.review.errors

    @property
    def mistakes(self) -> list[Fault]:
        """List the errors that no further line would mend."""
        if not self.review.filing.lines and self.book.game.result(self.view) is None:
            return []
        return [fault for fault in self.review.errors if not isinstance(fault.error, UnfinishedOrders)]

    @property
    def is_sound(self) -> bool:
        return not self.mistakes

    @property
    def warnings(self) -> list[Fault]:
        """List the warnings, and what the draft still lacks."""
        lacking = [fault for fault in self.review.errors if isinstance(fault.error, UnfinishedOrders)]
        return lacking + self.review.warnings

    @property
    def position(self) -> Any:
        """Return the seat's view as it would stand after these orders."""
        return self._frontier.position[0]

    @property
    def is_supposed(self) -> bool:
        """Say whether `position` supposes a die, or what another seat does."""
        return self._frontier.position[1]

    @property
    def closing_line(self) -> str:
        """Return the line, such as `done`, that is taken as said at the end of an answer that could go on."""
        for point in self._frontier.points:
            if point.closing is not None and self.book.game.allows(point.view, point.closing):
                return self.book.vocabulary.spell(point.view, point.closing)
        return ""

    @property
    def left_to_spend(self) -> list[Text]:
        return self.book.vocabulary.left_to_spend(self.position) if self._frontier.points else []

    @cached_property
    def choices(self) -> list[NextChoice]:
        """List what can come next. A draft with an error in it has nothing to go on from."""
        found: dict[str, NextChoice] = {}
        if self.is_sound:
            with contained("the choices of a draft"):
                for choice in self._all_choices():
                    found.setdefault(choice.orders, choice)
        return list(found.values())

    def rewritten(self, text: str) -> "Draft":
        return Draft(self.book, self.seat, self.view, self.stored, self.question, text, self.source)

    @cached_property
    def _frontier(self) -> Frontier:
        return Frontier(self.review.filing, self.stored, self.question is not None)

    def _all_choices(self) -> Iterator[NextChoice]:
        for point in self._frontier.points:
            yield from self._orders_at(point, self.book.vocabulary.first_choices(self.book.game, point.view))
        yield from self._refinements()
        if self.is_ready or self.question is None:
            yield from self._later_stages()
        elif not self.review.filing.ahead and (going_on := self._with(said.CONTINUE.word)).is_ready:
            yield NextChoice(said.CONTINUE.word, going_on.text)

    def _orders_at(self, point: Point, actions: list[Any], refines: bool = False) -> Iterator[NextChoice]:
        """Yield these legal actions as further lines, unless they would be taken for another decision."""
        # Which decision a line goes to turns on its verb, so one line is played through for each.
        is_played: dict[str, bool] = {}
        for action in actions:
            line = self.book.vocabulary.spell(point.view, action)
            longer, verb = self._with(line), line.partition(" ")[0]
            if not longer._is_filed_for(point.stage):
                continue
            if verb not in is_played:
                is_played[verb] = longer.is_sound and longer._frontier.is_played
            if is_played[verb]:
                kind: Any = "refinement" if refines else "order"
                yield NextChoice(line, longer.text, kind, point.is_ahead, action, point.view)

    def _is_filed_for(self, stage: int) -> bool:
        """Say whether every line can be filed, and the last is an order for this stage."""
        try:
            filing = Filing(self.book, self.seat, self.view, split_lines(self.text))
        except Refusal:
            # It has passed the limit on the length of a file.
            return False
        last = [ahead for ahead in filing.ahead if ahead.position == len(filing.lines) - 1]
        return not filing.faults and bool(last) and last[0].stage == stage

    def _refinements(self) -> Iterator[NextChoice]:
        """Yield the variants of the last line, such as the same march with other troops."""
        if not self.review.filing.ahead:
            return
        *above, last = self.text.strip().splitlines()
        vocabulary, before = self.book.vocabulary, self.rewritten("\n".join(above))
        if not before.is_sound:
            return
        for point in before._frontier.points:
            for action in vocabulary.first_choices(self.book.game, point.view):
                if vocabulary.spell(point.view, action) == last:
                    yield from before._orders_at(
                        point, vocabulary.refinements(point.view, action), refines=True
                    )

    def _later_stages(self) -> Iterator[NextChoice]:
        if self._frontier.ends_with_heading or self._frontier.stops_short:
            return
        meaning = partial(said.understand, self.book, self.seat)
        begun = [(ahead.stage, meaning(ahead.guard)) for ahead in self.review.filing.ahead if ahead.guard]
        for opening in self._frontier.openings:
            if opening.line and (opening.stage, meaning(opening.line)) in begun:
                continue
            if not opening.line:
                for point in self._frontier.later(opening.stage, ""):
                    yield from self._orders_at(
                        point, self.book.vocabulary.first_choices(self.book.game, point.view)
                    )
            elif opening.line in self.review.filing.headings:
                continue
            elif (headed := self._with(opening.line)).is_sound and headed._frontier.points:
                yield NextChoice(opening.line, headed.text, "heading", is_ahead=True)

    def _with(self, line: str) -> "Draft":
        return self.rewritten(f"{self.text.rstrip()}\n{line}\n" if self.text.strip() else f"{line}\n")
