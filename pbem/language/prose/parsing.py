"""Finding the phrasings that fit a stretch of tagged words.

Each liberty that a parse takes has a cost, and only the cheapest parses of a stretch are kept. So which
words belong together is settled by the words alone, and never by which reading would be legal.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from pbem.language.prose import phrasings as kinds
from pbem.language.prose.phrasings import Item, Phrasing
from pbem.language.prose.tagging import COMMA, HARMLESS, Tag

AND, THEN, DASH, NOT = "and", "then", "dash", "not"

LINKING = "linking"

_SKIPPED = {HARMLESS: 1, LINKING: 9}
_UNLIKELY = 8
#: Of what stands between the items of a list, and between the parts of one order.
_IN_A_LIST = {COMMA: 0, AND: 0}
_NOTHING_IN_A_LIST = 24
_IN_AN_ORDER = {COMMA: 12, DASH: 12, AND: 14}
_NEARLY = 10
_MOST_TIES = 16


class Parse(Struct, frozen=True, eq=False):
    phrasing: Phrasing
    captures: "Captures"


#: Each slot, with the value of a word or the equally cheap parses of a phrase.
Captures = tuple[tuple[str, str | tuple[Parse, ...]], ...]
#: For each position at which a match can end: its least cost, and the matches that have it.
Matches = dict[int, tuple[int, list[Captures]]]


def _note(matches: Matches, end: int, cost: int, found: Iterable[Captures]) -> None:
    least, kept = matches.get(end, (cost + 1, []))
    if cost < least:
        matches[end] = cost, list(found)[:_MOST_TIES]
    elif cost == least:
        matches[end] = cost, list(dict.fromkeys([*kept, *found]))[:_MOST_TIES]


class Parser:
    """Matches patterns against one sentence."""

    def __init__(self, tags: Sequence[Sequence[Tag]], phrases: Mapping[str, Sequence[Phrasing]]) -> None:
        self._tags, self._phrases = [*tags, []], phrases
        self._matched: dict[tuple[object, int], Matches] = {}
        self._parsed: dict[tuple[str, int], dict[int, tuple[int, tuple[Parse, ...]]]] = {}
        self._past_harmless: list[dict[int, int]] = [{} for _ in self._tags]
        for at in reversed(range(len(self._tags))):
            self._past_harmless[at] = reached = {at: 0}
            for tag in self._tags[at]:
                if skipped := _SKIPPED.get(tag.word_class):
                    for end, cost in self._past_harmless[tag.end].items():
                        reached[end] = min(cost + skipped, reached.get(end, cost + skipped))

    def past_harmless(self, at: int) -> dict[int, int]:
        """Return the positions that harmless words lead to from here, each with its cost."""
        return self._past_harmless[at]

    def past(self, at: int, costs: Mapping[str, int]) -> dict[int, int]:
        """Return the positions after a run of words of these classes. The run costs as its cheapest word."""
        reached: dict[int, int] = {}
        for start, skipped in self._past_harmless[at].items():
            for tag in self._tags[start]:
                if (cost := costs.get(tag.word_class)) is not None:
                    further = {end: min(cost, more) for end, more in self.past(tag.end, costs).items()}
                    for end, total in (further | {tag.end: cost}).items():
                        reached[end] = min(total + skipped, reached.get(end, total + skipped))
        return reached

    def parses(self, name: str, at: int) -> dict[int, tuple[int, tuple[Parse, ...]]]:
        """Return, for each end, the cheapest parses of a phrase that starts here, with their cost."""
        if (name, at) not in self._parsed:
            self._parsed[name, at] = {}
            found: dict[int, list[tuple[int, Parse]]] = defaultdict(list)
            for phrasing in self._phrases[name]:
                for end, (cost, matches) in self._match(phrasing.pattern, at).items():
                    cost += _UNLIKELY if phrasing.is_unlikely else 0
                    found[end] += [(cost, Parse(phrasing, captures)) for captures in matches]
            self._parsed[name, at] = {end: _cheapest(parses) for end, parses in found.items() if end > at}
        return self._parsed[name, at]

    def _match(self, item: Item, at: int) -> Matches:
        key = (item.name, item.slot) if isinstance(item, kinds.Word) else item
        if (key, at) not in self._matched:
            matches: Matches = {}
            for end, cost, found in self._each_match(item, at):
                _note(matches, end, cost, found)
            self._matched[key, at] = matches
        return self._matched[key, at]

    def _each_match(self, item: Item, at: int) -> Iterator[tuple[int, int, list[Captures]]]:
        match item:
            case kinds.Word():
                yield from self._word(item, at)
            case kinds.OneOf():
                for choice in item.items:
                    yield from _flat(self._match(choice, at))
            case kinds.Optional():
                yield at, 0, [()]
                yield from _flat(self._match(item.item, at))
            case kinds.Repeated():
                yield from self._any_order([item], at)
            case kinds.InOrder():
                matches: Matches = {at: (0, [()])}
                for part in item.items:
                    matches = self._followed_by(matches, part)
                yield from _flat(matches)
            case kinds.Listed():
                yield from self._list(item, at)
            case kinds.InAnyOrder():
                yield from self._any_order(item.items, at)

    def _word(self, word: kinds.Word, at: int) -> Iterator[tuple[int, int, list[Captures]]]:
        if word.name in self._phrases:
            for end, (cost, parses) in self.parses(word.name, at).items():
                yield end, cost, [((word.slot, parses),)]
        for start, cost in self._past_harmless[at].items():
            for tag in self._tags[start]:
                if tag.word_class == word.name:
                    yield tag.end, cost, [((word.slot, tag.value),)]

    def _followed_by(
        self, matches: Matches, item: Item, gaps: Mapping[str, int] | None = None, no_gap: int = 0
    ) -> Matches:
        """Extend matches by an item. With `gaps`, such words may come first, and it may not be empty."""
        longer: Matches = {}
        for end, (cost, found) in matches.items():
            # In "No, pursue" the comma keeps the negation from the verb.
            is_open = gaps and not any(tag.word_class == NOT for tag in self._tags[end - 1])
            for start, gap in ((self.past(end, gaps) if gaps and is_open else {}) | {end: no_gap}).items():
                for further, (more, added) in self._match(item, start).items():
                    if gaps is None or further > start:
                        _note(longer, further, cost + gap + more, (a + b for a in found for b in added))
        return longer

    def _list(self, item: kinds.Listed, at: int) -> Iterator[tuple[int, int, list[Captures]]]:
        matches = self._match(item.item, at)
        while matches:
            yield from _flat(matches)
            matches = self._followed_by(matches, item.item, _IN_A_LIST, _NOTHING_IN_A_LIST)

    def _any_order(self, parts: Sequence[Item], at: int) -> Iterator[tuple[int, int, list[Captures]]]:
        needed = {index for index, part in enumerate(parts) if not kinds.may_be_empty(part)}
        level: dict[frozenset[int], Matches] = {frozenset(): {at: (0, [()])}}
        while level:
            longer: dict[frozenset[int], Matches] = {}
            for used, matches in level.items():
                if needed <= used:
                    yield from _flat(matches)
                for index, part in enumerate(parts):
                    if index not in used or isinstance(part, kinds.Repeated):
                        once = part.item if isinstance(part, kinds.Repeated) else part
                        for end, cost, found in _flat(
                            self._followed_by(matches, once, _IN_AN_ORDER if used else {})
                        ):
                            _note(longer.setdefault(used | {index}, {}), end, cost, found)
            level = longer


def _flat(matches: Matches) -> Iterator[tuple[int, int, list[Captures]]]:
    return ((end, cost, found) for end, (cost, found) in matches.items())


def _cheapest(parses: Sequence[tuple[int, Parse]]) -> tuple[int, tuple[Parse, ...]]:
    """Keep the cheapest parses; and any nearly as cheap for a kind of decision, which may be open."""
    least: dict[frozenset[str], int] = {}
    for cost, parse in parses:
        least[parse.phrasing.decisions] = min(cost, least.get(parse.phrasing.decisions, cost))
    overall = min(least.values())
    kept = (parse for cost, parse in parses if cost == least[parse.phrasing.decisions] <= overall + _NEARLY)
    return overall, tuple(kept)
