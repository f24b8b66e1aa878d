"""The ways to read a file so far, and which of them the position leaves standing."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from pbem.engine.errors import IllegalOrder, Refusal, UnfinishedOrders
from pbem.language.prose.phrasebook import Context, Phrasebook
from pbem.language.prose.phrasings import Values
from pbem.orders import unread
from pbem.orders.canonical import canonical_orders
from pbem.orders.draft import Draft
from pbem.orders.parts import Part

_MOST_TRIALS = 600
_MOST_KEPT = 24


class Attempt(Struct, frozen=True):
    """One way to read the file so far."""

    parts: tuple[Part, ...] = ()
    #: How often it passes over a plainer reading of the same words.
    fallbacks: int = 0
    #: What each slot of a phrasing held when it was last filled.
    slots: Mapping[str, Values] = {}

    @property
    def lines(self) -> list[str]:
        return [line for part in self.parts for line in part.lines]

    def then(self, *parts: Part, fallbacks: int = 0, slots: Mapping[str, Values] | None = None) -> "Attempt":
        older = {slot: values for slot, values in self.slots.items() if slot not in (slots or ())}
        return Attempt((*self.parts, *parts), self.fallbacks + fallbacks, {**older, **(slots or {})})


class Rank(Struct, frozen=True, order=True):
    """What is wrong with an attempt, the worst first."""

    mistakes: int
    lapses: int
    is_last_unplayed: bool


class Trials:
    """Tries attempts as drafts, and compares them."""

    def __init__(self, empty: Draft, phrasebook: Phrasebook) -> None:
        self._empty, self._phrasebook = empty, phrasebook
        self._tried: set[str] = set()

    def draft(self, attempt: Attempt) -> Draft:
        draft = self._empty.rewritten("".join(f"{line}\n" for line in attempt.lines))
        self._tried.add(draft.text)
        if len(self._tried) > _MOST_TRIALS:
            raise Refusal(unread.TOO_MANY_READINGS, hint=unread.NAME_EACH)
        return draft

    def occasions(self, attempt: Attempt) -> frozenset[str]:
        """Name the decisions that a further order could answer, the verb above it, and its heading."""
        draft = self.draft(attempt)
        views = draft.next_views or ([] if draft.review.filing.ahead else [draft.view])
        after = [f"after_{line.split()[0].lower()}" for line in attempt.lines[-1:]]
        under = [f"under_{heading}" for heading in attempt.slots.get("heading", ())]
        return frozenset((*map(self._phrasebook.open_decision, views), *after, *under))

    def context(self, attempt: Attempt) -> Context:
        return Context(
            self._empty.seat,
            self.draft(attempt).position,
            self._empty.view,
            self.occasions(attempt),
            attempt.slots,
            attempt.lines,
        )

    def rank(self, attempt: Attempt) -> Rank:
        draft = self.draft(attempt)
        errors = (fault.error for fault in draft.review.warnings)
        lapses = sum(
            isinstance(one, IllegalOrder) and not isinstance(one, UnfinishedOrders) for one in errors
        )
        filing = draft.review.filing
        ends_with_order = any(ahead.position == len(filing.lines) - 1 for ahead in filing.ahead)
        return Rank(len(draft.mistakes), lapses, ends_with_order and not draft.is_played)

    def faults(self, attempt: Attempt) -> int:
        """Count its sentences that were not understood, and its lines that are refused."""
        return sum(part.error is not None for part in attempt.parts) + self.rank(attempt).mistakes

    def most_legal(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        """Keep the best of these by rank, and only the plainest of any that mean the same."""
        distinct: dict[tuple[str, ...], Attempt] = {}
        for one in sorted(attempts, key=lambda one: one.fallbacks):
            distinct.setdefault(tuple(one.lines), one)
        if len(distinct) < 2:
            return list(distinct.values())
        ranked = [(self.rank(one), one) for one in distinct.values()]
        least = min(rank for rank, _ in ranked)
        best = [one for rank, one in ranked if rank == least]
        meanings: dict[tuple[str, ...], Attempt] = {}
        for one in best[:1] if least.mistakes else best:
            meanings.setdefault(tuple(sorted(canonical_orders(self.draft(one).review))), one)
        if len(meanings) > _MOST_KEPT:
            raise Refusal(unread.TOO_MANY_READINGS, hint=unread.NAME_EACH)
        return list(meanings.values())

    def preferred(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        """Keep those that answer what is asked, if any does; and of them, the plainest readings.

        An `OK` is no answer beside a question, or beside `let me think`.
        """
        if len(attempts) < 2:
            return list(attempts)
        is_undecided = any(part.is_hesitant for part in attempts[0].parts)
        scores = [(not (is_undecided or self.draft(one).is_ready), one.fallbacks) for one in attempts]
        return [one for one, score in zip(attempts, scores, strict=True) if score == min(scores)]
