"""A game's words and phrasings, and the exact lines that a parse stands for in a position."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations
from itertools import islice, product
from typing import Any

from msgspec import Struct

from pbem.engine.faults import contained
from pbem.language.prose.inflection import LANGUAGES
from pbem.language.prose.parsing import Parse
from pbem.language.prose.phrasings import Phrasing, Values, filled, slots_in, words_in
from pbem.language.prose.tagging import Lexicon, NameIndex, NameTables

ORDER = "order"
#: Readings of one phrase. A description that fits more things than this is refused as unclear.
MOST_READINGS = 48
_NUMBERS = ("number", "numeral", "ordinal", "pair", "roman")
_ASIDE = "aside"


class Pages(Struct, forbid_unknown_fields=True):
    """What a `phrasebook.yaml` holds. Each class of word has its English and its Polish, parted by commas."""

    verbs: dict[str, tuple[str, str]] = {}
    nouns: dict[str, tuple[str, str]] = {}
    words: dict[str, tuple[str, str]] = {}
    phrases: dict[str, list[str]] = {}
    orders: list[str] = []
    #: Phrasings by the kinds of decision for which alone they are read.
    answers: dict[str, list[str]] = {}
    #: The first words of exact lines that mean more when they are given twice. Others are only said again.
    repeatable: list[str] = []
    #: The decisions that one short order settles. Beside it, a remark that names nothing more is talk.
    simple: list[str] = []
    #: The decisions whose orders run from top to bottom, so that a late `first` contradicts the file.
    ordered: list[str] = []
    #: The decisions that are answered to a partner, so that the rest of that sentence may be said to them.
    addressed: list[str] = []
    #: The first words of exact lines that do nothing unless more follows. A loose last one is refused.
    never_last: list[str] = []
    #: The classes of word that count as names: a remark that has one is never passed over lightly.
    naming: list[str] = []
    #: The classes of word that only link the others. A sentence that fits no phrasing may do without them.
    linking: list[str] = []


@dataclass(frozen=True)
class Context:
    """Where an order stands among those of its file."""

    seat: str
    #: The seat's view, as the orders above would leave it.
    view: Any
    #: The view in which the file was written. Past a die, `view` only supposes how things stand.
    asked_view: Any
    #: The kinds of decision that it could answer; `after_` and the verb above it; `under_` and its heading.
    occasions: frozenset[str]
    #: What each slot held when it was last filled, with the latest last.
    earlier: Mapping[str, Values] = field(default_factory=dict)
    #: The exact lines that stand above it.
    above: Sequence[str] = ()


class Reading(Struct, frozen=True):
    values: Values
    #: How often it passes over a better reading of the same words.
    fallbacks: int = 0
    slots: Mapping[str, Values] = {}


#: Given a Context, and slots by name, it yields readings.
Meaning = Callable[..., Iterable[Iterable[str]]]


class Phrasebook:
    def __init__(
        self,
        pages: Sequence[Pages],
        meanings: Iterable[Meaning],
        names: Callable[[Any], NameTables],
        open_decision: Callable[[Any], str],
        languages: Sequence[NullTranslations],
    ) -> None:
        """`names` and `open_decision` are given a seat's view. `languages` are the game's catalogues."""
        self._names, self.open_decision, self.languages = names, open_decision, languages
        self._meanings = {meaning.__name__: meaning for meaning in meanings}
        classes = [
            row for page in pages for table in (page.verbs, page.nouns, page.words) for row in table.items()
        ]
        naming = frozenset(word_class for page in pages for word_class in page.naming)
        self.lexicons = {
            language: Lexicon(language, ((heading, words[column]) for heading, words in classes), naming)
            for column, language in enumerate(LANGUAGES)
        }
        self.verbs = frozenset(heading.partition("=")[0] for page in pages for heading in page.verbs)
        self.nouns = frozenset(heading.partition("=")[0] for page in pages for heading in page.nouns)
        self.repeatable = frozenset(verb for page in pages for verb in page.repeatable)
        self.simple = frozenset(kind for page in pages for kind in page.simple)
        self.ordered = frozenset(kind for page in pages for kind in page.ordered)
        self.addressed = frozenset(kind for page in pages for kind in page.addressed)
        self.never_last = frozenset(verb for page in pages for verb in page.never_last)
        self.linking = frozenset(word_class for page in pages for word_class in page.linking)
        self.phrases: dict[str, list[Phrasing]] = {ORDER: []}
        for page in pages:
            for name, written in page.phrases.items():
                self.phrases.setdefault(name, []).extend(map(Phrasing.of, written))
            for decisions, written in (("", page.orders), *page.answers.items()):
                self.phrases[ORDER] += [Phrasing.of(one, decisions).amid(_ASIDE) for one in written]

    def names(self, view: Any) -> NameIndex:
        return NameIndex(self._names(view))

    def mistakes(self, view: Any) -> Iterator[str]:
        """Name whatever a phrasing refers to that does not exist."""
        known = {*self.phrases, *_NUMBERS, *self._names(view)}.union(
            *(one.classes for one in self.lexicons.values())
        )
        for phrasing in (one for listed in self.phrases.values() for one in listed):
            words = list(words_in(phrasing.pattern))
            yield from (word.name for word in words if word.name not in known)
            slots = {word.slot for word in words}
            for template in (one for equals in phrasing.readings for one in equals):
                if template.startswith("@") and template[1:] not in self._meanings:
                    yield template
                yield from (slot for slot in slots_in(template) if slot not in slots)

    def readings(self, parses: Sequence[Parse], context: Context) -> list[Reading]:
        """List what these parses of the same words may mean. An answer to the open decision comes first."""
        answers = [one for one in parses if one.phrasing.decisions & context.occasions]
        orders = [one for one in parses if not one.phrasing.decisions]
        return self._distinct(answers, context) or self._distinct(orders, context)

    def _distinct(self, parses: Sequence[Parse], context: Context) -> list[Reading]:
        found: dict[Values, Reading] = {}
        for parse in parses:
            for reading in islice(self._readings(parse, context), MOST_READINGS + 1):
                if reading.fallbacks < found.setdefault(reading.values, reading).fallbacks:
                    found[reading.values] = reading
        return list(found.values())

    def _readings(self, parse: Parse, context: Context) -> Iterator[Reading]:
        each = [
            [Reading((held,))] if isinstance(held, str) else self.readings(held, context)
            for _, held in parse.captures
        ]
        for parts in product(*each):
            slots: dict[str, Values] = {}
            for (slot, _), part in zip(parse.captures, parts, strict=True):
                slots[slot] = slots.get(slot, ()) + part.values
            fallbacks = sum(part.fallbacks for part in parts)
            for rank, templates in enumerate(parse.phrasing.readings):
                for template in templates:
                    for values in self._meant(template, slots, context):
                        yield Reading(tuple(values), fallbacks + rank, slots)

    def _meant(self, template: str, slots: dict[str, Values], context: Context) -> Iterable[Iterable[str]]:
        if template.startswith("@"):
            meaning = self._meanings[template[1:]]
            wanted = meaning.__code__.co_varnames[1 : meaning.__code__.co_argcount]
            with contained("reading a loose sentence"):
                found = meaning(context, *(slots.get(slot, ()) for slot in wanted))
                return list(map(tuple, islice(found, MOST_READINGS + 1)))
            return []
        return [filled(template, slots)]
