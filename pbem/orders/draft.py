"""A draft: a player's unsent orders, with the position that they lead to and every legal next choice."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

from pbem.engine.errors import UnfinishedOrders
from pbem.engine.faults import contained
from pbem.engine.loop import Question
from pbem.engine.text import Text
from pbem.orders import statements as said
from pbem.orders.filing import Fault
from pbem.orders.frontier import Frontier, Point
from pbem.orders.lines import MAX_ORDERS, Line, split_lines
from pbem.orders.stored import StoredOrders
from pbem.orders.typed import TypedReview, review_typed
from pbem.orders.vocabulary import Rulebook

if TYPE_CHECKING:
    from pbem.language.prose.phrasebook import Phrasebook

_MOST_KEPT = 400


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
    #: What it has in common with the other choices of its form, such as `move`.
    verb: str = ""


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
    #: Loads the game's phrasebook. Without one, only exact lines are read.
    phrasebook: "Callable[[], Phrasebook] | None" = field(default=None, repr=False, compare=False)
    #: The drafts that were rewritten from one another, by their text. Each step looks at its neighbours.
    _rewritten: dict[str, "Draft"] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def review(self) -> TypedReview:
        return self.review_of(split_lines(self.text, self.source, as_typed=True))

    def review_of(self, lines: list[Line]) -> TypedReview:
        """Review other lines than the draft's own, as a person typed them."""
        return review_typed(self, lines)

    def exact(self) -> "Draft":
        """Return an empty draft for the same decision that reads only exact lines."""
        return replace(self, text="", source="", phrasebook=None, _rewritten={})

    @property
    def next_views(self) -> list[Any]:
        """List the views in which a further line would be carried out: several, if a die decides."""
        return [point.view for point in self._frontier.points]

    @property
    def is_ready(self) -> bool:
        """Say whether it may be sealed as it is, and answers what is asked."""
        answers = self.question is None or self.review.answers or self.review.filing.has(said.RESIGN)
        filing = self.review.filing
        return (answers or (filing.is_only_talk and bool(filing.consents))) and not self.review.errors

    @property
    def mistakes(self) -> list[Fault]:
        """List the errors that no further line would mend."""
        is_empty = not self.review.filing.lines and not any(part.error for part in self.review.parts)
        if is_empty and self.book.game.result(self.view) is None:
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

    @property
    def certain_position(self) -> Any:
        """Return the seat's view after as much of the draft as no die and no other seat can change."""
        if self.is_sound and self.review.filing.ahead and not self.is_supposed:
            return self.position
        return self.review.previews[0].view if self.review.previews else self.view

    @property
    def is_played(self) -> bool:
        """Say whether the last order is carried out in at least one course of events."""
        return self._frontier.is_played

    @property
    def looks_ahead(self) -> bool:
        """Say whether the draft's last line is a heading, or an order that may lapse."""
        return self.is_sound and self._frontier.looks_ahead

    @property
    def choices(self) -> list[NextChoice]:
        """List what can come next. A draft with an error in it has nothing to go on from."""
        return list({choice.orders: choice for choice in (*self.next_choices, *self.later_choices)}.values())

    @cached_property
    def next_choices(self) -> list[NextChoice]:
        """List the lines that simply follow, and the refinements of the last one."""
        return self._listed(self._next_choices())

    @cached_property
    def later_choices(self) -> list[NextChoice]:
        """List the ways to go on to a later stage."""
        return self._listed(self._later_stages())

    @property
    def has_later_choices(self) -> bool:
        return bool(self._listed(islice(self._later_stages(), 1)))

    @cached_property
    def last_choice(self) -> NextChoice | None:
        """Return the choice that wrote the last line, if one did."""
        if not self.review.filing.ahead:
            return None
        before, last = self._without_last_line(), self.text.strip().splitlines()[-1]
        for point in before._frontier.points if before.is_sound else ():
            for action, line in before._offered(point):
                if line == last:
                    return NextChoice(line, self.text, "order", point.is_ahead, action, point.view)
        return None

    def rewritten(self, text: str) -> "Draft":
        if len(self._rewritten) > _MOST_KEPT:
            self._rewritten.clear()
        if text not in self._rewritten:
            self._rewritten[text] = replace(self, text=text)
        return self._rewritten[text]

    def followed_by(self, line: str) -> "Draft":
        return self.rewritten(self._text_with(line))

    @cached_property
    def _frontier(self) -> Frontier:
        return Frontier(self.review.filing, self.stored, self.question is not None)

    def _listed(self, choices: Iterable[NextChoice]) -> list[NextChoice]:
        found: dict[str, NextChoice] = {}
        if self.is_sound:
            with contained("the choices of a draft"):
                for choice in choices:
                    found.setdefault(choice.orders, choice)
        return list(found.values())

    def _next_choices(self) -> Iterator[NextChoice]:
        for point in self._frontier.points:
            yield from self._orders_at(point, self._offered(point))
        yield from self._refinements()
        is_stopped = not (self.is_ready or self.question is None or self.review.filing.ahead)
        if is_stopped and (going_on := self.followed_by(said.CONTINUE.word)).is_ready:
            yield NextChoice(said.CONTINUE.word, going_on.text, verb=said.CONTINUE.word)

    def _offered(self, point: Point) -> list[tuple[Any, str]]:
        """List the actions to offer at a point, each with its line."""
        if point.offered is None:
            point.offered = self._spelled(
                point, self.book.vocabulary.first_choices(self.book.game, point.view)
            )
        return point.offered

    def _spelled(self, point: Point, actions: list[Any]) -> list[tuple[Any, str]]:
        return [(action, self.book.vocabulary.spell(point.view, action)) for action in actions]

    def _orders_at(
        self, point: Point, lines: list[tuple[Any, str]], kind: Literal["order", "refinement"] = "order"
    ) -> Iterator[NextChoice]:
        """Yield these legal actions as further lines, unless they would be taken for another decision."""
        # Which decision a line goes to turns on its verb, so one line is played through for each.
        is_played: dict[str, bool] = {}
        for action, line in lines:
            if self.review.filing.stage_for(line) != point.stage:
                continue
            if (verb := self.book.vocabulary.verb(point.view, action)) not in is_played:
                is_played[verb] = self._can_play(line)
            if is_played[verb]:
                yield NextChoice(line, self._text_with(line), kind, point.is_ahead, action, point.view, verb)

    def _can_play(self, line: str) -> bool:
        if len(self.review.filing.lines) >= MAX_ORDERS:
            return False
        longer = self.followed_by(line)
        return longer.is_sound and longer.is_played

    def _refinements(self) -> Iterator[NextChoice]:
        """Yield the variants of the last line, such as the same march with other troops."""
        if last := self.last_choice:
            before = self._without_last_line()
            point = next(point for point in before._frontier.points if point.view is last.view)
            others = self.book.vocabulary.refinements(last.view, last.action)
            yield from before._orders_at(point, self._spelled(point, others), "refinement")

    def _without_last_line(self) -> "Draft":
        return self.rewritten("".join(f"{line}\n" for line in self.text.strip().splitlines()[:-1]))

    def _later_stages(self) -> Iterator[NextChoice]:
        if not (self.is_ready or self.question is None):
            return
        if self._frontier.ends_with_heading or self._frontier.stops_short:
            return
        meaning = partial(said.understand, self.book, self.seat)
        begun = [(ahead.stage, meaning(ahead.guard)) for ahead in self.review.filing.ahead if ahead.guard]
        for opening in self._frontier.openings:
            if opening.line and (opening.stage, meaning(opening.line)) in begun:
                continue
            if not opening.line:
                for point in self._frontier.later(opening.stage, ""):
                    yield from self._orders_at(point, self._offered(point))
            elif opening.line in self.review.filing.headings:
                continue
            elif (headed := self.followed_by(opening.line)).is_sound and headed._frontier.points:
                yield NextChoice(opening.line, headed.text, "heading", is_ahead=True)

    def _text_with(self, line: str) -> str:
        return f"{self.text.rstrip()}\n{line}\n" if self.text.strip() else f"{line}\n"
