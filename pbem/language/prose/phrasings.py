"""A phrasing: the words of a loose order, and the exact lines that they stand for.

    move? & blocks & to place & [via way:place+]  =>  move {blocks} to {place} [via {way}]

docs/phrasebooks.md describes both sides.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

#: What a slot holds: one name or several; for a whole order, its lines.
Values = tuple[str, ...]

_PATTERN_TOKEN = re.compile(r"[\w:]+|\S")
_SLOT = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


class Word(Struct, frozen=True, eq=False):
    """A word of a class, or a phrase of that name. Its value goes into the slot."""

    name: str
    slot: str


class InOrder(Struct, frozen=True, eq=False):
    items: "tuple[Item, ...]"


class OneOf(Struct, frozen=True, eq=False):
    items: "tuple[Item, ...]"


class InAnyOrder(Struct, frozen=True, eq=False):
    items: "tuple[Item, ...]"


class Optional(Struct, frozen=True, eq=False):
    item: "Item"


class Listed(Struct, frozen=True, eq=False):
    """One or more, parted by commas and `and`."""

    item: "Item"


class Repeated(Struct, frozen=True, eq=False):
    """A part of `InAnyOrder` that may come any number of times, with other parts between."""

    item: "Item"
    is_needed: bool = False


Item = Word | InOrder | OneOf | InAnyOrder | Optional | Listed | Repeated


class Phrasing(Struct, frozen=True, eq=False):
    pattern: Item
    #: What it stands for: equally good readings, and after them any that count only if those are illegal.
    readings: tuple[tuple[str, ...], ...]
    #: If there are any, it is read only while a decision of one of these kinds is open.
    decisions: frozenset[str]
    #: It gives way to any other phrasing of the same words.
    is_unlikely: bool

    @classmethod
    def of(cls, written: str, decisions: str = "") -> "Phrasing":
        pattern, _, meaning = written.partition("=>")
        tokens = _PATTERN_TOKEN.findall(pattern.removeprefix("~"))[::-1]
        readings = tuple(tuple(map(str.strip, equals.split("|"))) for equals in meaning.split("||"))
        made = cls(_any_order(tokens), readings, frozenset(decisions.split()), pattern.startswith("~"))
        if tokens:
            raise ValueError(f"'{tokens[-1]}' is out of place in: {written}")
        return made

    def is_read_at(self, occasions: frozenset[str]) -> bool:
        """Say whether it could be read in a sentence that begins on these occasions."""
        return not self.decisions or any(
            one in occasions or one.startswith("after_") for one in self.decisions
        )

    def amid(self, phrase: str) -> "Phrasing":
        """Return this phrasing with room for a phrase before, between and after its parts."""
        parts = self.pattern.items if isinstance(self.pattern, InAnyOrder) else (self.pattern,)
        return replace(self, pattern=InAnyOrder((*parts, Repeated(Word(phrase, phrase)))))


def _any_order(tokens: list[str]) -> Item:
    parts = [_one_of(tokens)]
    while tokens and tokens[-1] == "&":
        tokens.pop()
        parts.append(_one_of(tokens))
    return InAnyOrder(tuple(parts)) if parts[1:] else parts[0]


def _one_of(tokens: list[str]) -> Item:
    choices = [_in_order(tokens)]
    while tokens and tokens[-1] == "|":
        tokens.pop()
        choices.append(_in_order(tokens))
    return OneOf(tuple(choices)) if choices[1:] else choices[0]


def _in_order(tokens: list[str]) -> Item:
    items: list[Item] = []
    while tokens and tokens[-1] not in "&|)]":
        item: Item
        if (token := tokens.pop()) in "([":
            item = _any_order(tokens) if token == "(" else Optional(_any_order(tokens))
            tokens.pop()
        else:
            slot, _, name = token.partition(":")
            item = Word(name or slot, slot)
        while tokens and tokens[-1] in _SUFFIXES:
            item = _SUFFIXES[tokens.pop()](item)
        items.append(item)
    return items[0] if len(items) == 1 else InOrder(tuple(items))


_SUFFIXES: dict[str, Callable[[Item], Item]] = {
    "?": Optional,
    "+": Listed,
    "*": Repeated,
    "!": partial(Repeated, is_needed=True),
}


@cache
def may_be_empty(item: Item) -> bool:
    match item:
        case InOrder() | InAnyOrder():
            return all(map(may_be_empty, item.items))
        case OneOf():
            return any(map(may_be_empty, item.items))
        case Repeated():
            return not item.is_needed
    return isinstance(item, Optional)


def words_in(item: Item) -> Iterator[Word]:
    if isinstance(item, Word):
        yield item
    else:
        for part in item.items if isinstance(item, InOrder | OneOf | InAnyOrder) else (item.item,):
            yield from words_in(part)


def slots_in(template: str) -> list[str]:
    return _SLOT.findall(template)


def filled(template: str, slots: Mapping[str, Values]) -> Values:
    """Fill a template. `;` parts its lines, and `[...]` is left out if a slot in it is empty."""
    kept = _OPTIONAL.sub(lambda part: part[1] if all(map(slots.get, slots_in(part[1]))) else "", template)
    values: list[str] = []
    for line in map(str.strip, kept.split(";")):
        if whole := _SLOT.fullmatch(line):
            values += slots.get(whole[1], ())
        elif line:
            values.append(" ".join(_SLOT.sub(lambda slot: ", ".join(slots.get(slot[1], ())), line).split()))
    return tuple(values)
