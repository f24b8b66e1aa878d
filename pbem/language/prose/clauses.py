"""Cutting a sentence into orders, and the remarks between them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter

from msgspec import Struct

from pbem.language.prose.parsing import AND, DASH, LINKING, NOT, THEN, Parse, Parser
from pbem.language.prose.phrasebook import ORDER, Phrasebook
from pbem.language.prose.tagging import COMMA, HARMLESS, IF, REASON, NameIndex, Tag, tag
from pbem.language.prose.tokens import Sentence

SO, BUT, BREAK, IN_ORDER_TO = "so", "but", "break", "in_order_to"

#: What it costs to begin a new order after each kind of word. They are on the scale of `parsing`.
_BETWEEN_ORDERS = {THEN: 0, SO: 0, BREAK: 0, COMMA: 2, DASH: 2, BUT: 2, AND: 4}
_NOTHING_BETWEEN = 18
_NO_VERB = 20
_REMARK, _WORD_OF_A_REMARK = 60, 40
_MOST_CUTS = 6


class Clause(Struct, frozen=True):
    """A stretch of a sentence: an order, or a remark if it has no parses."""

    start: int
    end: int
    parses: tuple[Parse, ...] = ()


Cut = tuple[Clause, ...]


class TaggedSentence:
    """With `occasions`, it is read only as orders, and as answers to decisions of those kinds."""

    def __init__(
        self,
        sentence: Sentence,
        tags: Sequence[Sequence[Tag]],
        phrasebook: Phrasebook,
        occasions: frozenset[str] | None = None,
    ) -> None:
        self.sentence, self.tags, self.phrasebook, self.occasions = sentence, tags, phrasebook, occasions
        orders = [one for one in phrasebook.phrases[ORDER] if occasions is None or one.is_read_at(occasions)]
        self._answering = {occasions: self}
        self._parser = Parser(tags, phrasebook.phrases | {ORDER: orders})

    @classmethod
    def of(cls, sentence: Sentence, phrasebook: Phrasebook, names: NameIndex) -> "TaggedSentence":
        return cls(sentence, tag(sentence.tokens, phrasebook.lexicons, names), phrasebook)

    def answering(self, occasions: frozenset[str] | None) -> "TaggedSentence":
        if occasions not in self._answering:
            self._answering[occasions] = TaggedSentence(self.sentence, self.tags, self.phrasebook, occasions)
        return self._answering[occasions]

    def without_links(self) -> "TaggedSentence":
        """Return the same sentence, in which a phrasing need not have a place for each linking word."""
        linking, verbs = self.phrasebook.linking, self.phrasebook.verbs
        tags = []
        for at, here in enumerate(self.tags):
            # The `pick` of `pick up` is not the `pick` that means `choose`.
            longest = max((one.end for one in here if one.word_class in verbs), default=0)
            ends = {one.end for one in here if one.word_class in linking and one.end >= longest}
            # A side's name may be left out, but not where it may name a piece or a place.
            if any(one.is_content and one.word_class not in linking for one in here):
                ends = set()
            # An attack that is only the purpose of a move may be meant for later.
            if "purpose" in self.classes(at, at + 1) and "attack" in self.classes(at + 1, at + 2):
                ends = set()
            # In `the First fires`, the ordinal names a piece.
            is_after_the = at > 0 and self.sentence.tokens[at - 1].typed.lower() == "the"
            if is_after_the and "ordinal" in self.classes(at, at + 1) and self.has_verb(at + 1, at + 2):
                ends = set()
            tags.append([*here, *(Tag(LINKING, "", end) for end in sorted(ends))])
        return TaggedSentence(self.sentence, tags, self.phrasebook)

    def classes(self, start: int, end: int) -> set[str]:
        return {one.word_class for tags in self.tags[start:end] for one in tags}

    def has_verb(self, start: int, end: int) -> bool:
        return not self.phrasebook.verbs.isdisjoint(self.classes(start, end))

    @cached_property
    def unknown(self) -> list[int]:
        """List the positions of the words that no tag covers."""
        covered = {at for start, tags in enumerate(self.tags) for one in tags for at in range(start, one.end)}
        return [at for at in range(len(self.tags)) if at not in covered]

    @property
    def cuts(self) -> list[Cut]:
        """List the cheapest ways to cut the sentence. An order is always cheaper than a remark."""
        return self.all_cuts[0]

    @cached_property
    def all_cuts(self) -> list[list[Cut]]:
        """List `cuts`; then the best into more or fewer orders, in case the position has no fit."""
        first, *others = self._cheapest(with_orders=True)
        return [first, *(cuts for cuts in others if _remarks_of(cuts[0]) == _remarks_of(first[0]))]

    @property
    def left_over(self) -> int:
        """Count the tokens that belong to no order."""
        return sum(one.end - one.start for one in self.cuts[0] if not one.parses)

    @cached_property
    def as_remarks(self) -> Cut:
        """Cut the sentence at its punctuation alone."""
        return self._cheapest(with_orders=False)[0][0] or (Clause(0, len(self.tags)),)

    def _cheapest(self, with_orders: bool) -> list[list[Cut]]:
        """Find the cheapest cuts for each number of orders, and list them by their cost."""
        last = len(self.tags)
        best: list[dict[int, tuple[int, list[Cut]]]] = [{0: (0, [()])}, *({} for _ in self.tags)]
        for end in range(last):
            for added, to, more in self._next_clauses(end, with_orders) if best[end] else ():
                for orders, (cost, cuts) in best[end].items():
                    orders += any(clause.parses for clause in added)
                    least, kept = best[to].get(orders, (cost + more, []))
                    if cost + more <= least:
                        longer = [*(kept if cost + more == least else ()), *(cut + added for cut in cuts)]
                        best[to][orders] = cost + more, list(dict.fromkeys(longer))[:_MOST_CUTS]
        by_cost = groupby(sorted(best[last].values(), key=itemgetter(0)), itemgetter(0))
        return [[cut for _, cuts in equals for cut in cuts] for _, equals in by_cost] or [
            [(Clause(0, last),)]
        ]

    def _next_clauses(self, end: int, with_orders: bool) -> Iterator[tuple[Cut, int, int]]:
        """Yield what can follow a clause that ends here, with where that ends and what it costs."""
        for start, gap in self._starts(end).items():
            if start == len(self.tags):
                yield (), start, gap
                continue
            for clause, cost in (*(self._orders(start) if with_orders else ()), *self._remarks(start)):
                # A verb alone, with nothing before it to set it off, is a part of the order that it follows.
                if gap < _NOTHING_BETWEEN or clause.end > start + 1:
                    yield (clause,), clause.end, gap + cost

    def _starts(self, end: int) -> dict[int, int]:
        """Return where the next clause can start, after one that ends here, and what that costs."""
        starts, last = self._parser.past(end, _BETWEEN_ORDERS) | ({} if end else {0: 0}), len(self.tags)
        is_negated = NOT in self.classes(self._last_stop(end), end)
        for start, skipped in self._parser.past_harmless(end).items():
            first = self.classes(start, start + 1)
            # In "both legions stay", the verb belongs to the words before it.
            runs_on = self.has_verb(start, start + 1) and first.isdisjoint(("stay", "leave", "keep"))
            if start == last or REASON in first:
                starts.setdefault(start, skipped)
            elif (runs_on and not is_negated) or IF in first:
                starts.setdefault(start, skipped + (_NOTHING_BETWEEN if end else 0))
            if end and not is_negated and IN_ORDER_TO in first:
                verb = max(one.end for one in self.tags[start] if one.word_class == IN_ORDER_TO)
                if self.has_verb(verb, verb + 1):
                    starts.setdefault(verb, skipped + _NOTHING_BETWEEN)
        if ends := [cost for start, cost in starts.items() if last in self._parser.past_harmless(start)]:
            starts[last] = min(ends)
        return starts

    def _last_stop(self, end: int) -> int:
        """Return where the last comma or the like ends, before this position."""
        stops = (
            one.end
            for tags in self.tags[:end]
            for one in tags
            if one.word_class in (COMMA, DASH, BREAK, BUT, SO)
        )
        return max(stops, default=0)

    def _orders(self, start: int) -> Iterator[tuple[Clause, int]]:
        for end, (cost, parses) in self._parser.parses(ORDER, start).items():
            if not (self._begins_with_an_addition(start, end) or self._joins_unlike_parts(start, end)):
                yield Clause(start, end, parses), cost + (0 if self.has_verb(start, end) else _NO_VERB)

    def _begins_with_an_addition(self, start: int, end: int) -> bool:
        """Say whether a stretch opens with an addition to the order before it, and then has another subject.

        So do `Mago too, and Gisgo sails` and `Mago, while Gisgo sails`.
        """
        has_subject = is_likewise = is_closed = has_another = False
        for at in range(start, end):
            classes = self.classes(at, at + 1)
            if self.has_verb(at, at + 1) or not classes.isdisjoint(("to", "link")):
                return has_another
            is_likewise |= "likewise" in classes
            if not classes.isdisjoint((COMMA, AND)):
                is_contrast = COMMA in classes and self._is_contrast(at + 1)
                is_closed |= has_subject and (is_likewise or is_contrast)
                has_subject = is_likewise = False
            elif HARMLESS not in classes:
                has_subject, has_another = True, is_closed
        return False

    def _joins_unlike_parts(self, start: int, end: int) -> bool:
        """Say whether words that name nothing are joined to what is only added to them, or set against them.

        So they are in `gets a step, Legio 13 too` and `at strength II, while Legio 1 is raised`.
        """
        for comma in (at for at in range(start + 1, end) if COMMA in self.classes(at, at + 1)):
            if any(map(_names_a_thing, (one for tags in self.tags[start:comma] for one in tags))):
                return False
            if self._is_contrast(comma + 1) or "likewise" in self.classes(max(comma, end - 2), end + 1):
                return True
        return False

    def _is_contrast(self, at: int) -> bool:
        # `a także` only goes on with a list.
        return "whereas" in self.classes(at, at + 1) and "likewise" not in self.classes(at, at + 2)

    def _remarks(self, start: int) -> Iterator[tuple[Clause, int]]:
        """Yield the remarks that start here. One ends at punctuation, or before a word such as `so`."""
        is_set_off = start == 0 or any(
            one.end == start and one.word_class in _BETWEEN_ORDERS for tags in self.tags for one in tags
        )
        if not (is_set_off or REASON in self.classes(start, start + 1)):
            return
        for end in range(start + 1, len(self.tags) + 1):
            ahead = self.classes(end, end + 1)
            is_last = end == len(self.tags) or bool(ahead & {COMMA, DASH, BREAK, BUT})
            if is_last or ahead & {AND, THEN, SO}:
                words = sum(HARMLESS not in self.classes(at, at + 1) for at in range(start, end))
                yield Clause(start, end), _REMARK + _WORD_OF_A_REMARK * words + 2 * (end - start)
            if is_last:
                return


def _names_a_thing(one: Tag) -> bool:
    # `The third` and `trójka` name a legion.
    is_count = one.word_class in ("number", "numeral", "roman")
    return (one.is_content and not is_count) or one.word_class in ("ordinal", "figure")


def _remarks_of(cut: Cut) -> list[Clause]:
    return [clause for clause in cut if not clause.parses]
