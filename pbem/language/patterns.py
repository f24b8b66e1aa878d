"""Patterns of words and slots, which both read a line and spell it.

    post {general} (at|in|) {space}

| Written | Reads | Spells |
|---|---|---|
| `post` | That word | It |
| `(at|in)` | One of these phrases | The first |
| `(at|in|)` | One of these phrases, or none | The first |
| `[card|the card]` | One of these phrases, or none | Nothing |
| `{space}`, `{city:space}` | A value of the term `space`, for the slot `space` or `city` | The value |
| `{space}...` | One or more values | One |
| `[from {origin:space}]` | All of it, if its first word or value is next | All, if the slot is filled |
| `,` | Nothing, since commas are not words | A comma |
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from typing import Any

from msgspec import Struct

from pbem.language.names import Names
from pbem.language.words import Words

_TOKEN = re.compile(r"\[[^\[\]{}]*\]|\([^()]*\)|\{[^{}]*\}(?:\.\.\.)?|[\[\],]|[^\s\[\](){},]+")


class Term(Struct, frozen=True):
    """A kind of value that a slot can hold, such as a city or a card."""

    #: The field of an order, or of a condition, that keeps the value as it was typed.
    field: str
    read: Callable[[Words], Any]
    spell: Callable[[Any], str] = str
    #: Whether such a value comes next. By default, any word may begin one.
    sees: Callable[[Words], bool] = bool
    #: Given a view and the value as it was typed, what it means in that position.
    settle: Callable[[Any, Any], Any] = lambda view, value: value
    #: The value as a sentence names it.
    shown: Callable[[Any], Any] = lambda value: value
    #: What it is on the board: `place`, `piece` or `card`.
    touches: str = ""
    #: Whether an optional part with this value is left out when the line is spelled.
    is_blank: Callable[[Any], bool] = lambda value: not value

    @classmethod
    def named(cls, field: str, names: Callable[[], Names], **more: Any) -> "Term":
        """Make the term for one of these names, which are looked up only when a line needs them."""
        more.setdefault("sees", lambda words: bool(names().match(words.left)[1]))
        return cls(field, lambda words: names().read(words), **more)

    @classmethod
    def number(cls, field: str, example: str) -> "Term":
        return cls(field, lambda words: words.number(example), is_blank=lambda value: value is None)

    @classmethod
    def flag(cls, field: str) -> "Term":
        """Make the term for a slot that is true if the words before it are there: `[inside {inside}]`."""
        return cls(field, lambda words: True, spell=lambda value: "")


class Phrase(Struct, frozen=True):
    spellings: tuple[str, ...]
    is_optional: bool = False
    is_spelled: bool = True


class Slot(Struct, frozen=True):
    name: str
    term: Term
    repeats: bool = False


class Group(Struct, frozen=True):
    """Parts that are left out together."""

    parts: "tuple[Phrase | Slot | Group, ...]"


Part = Phrase | Slot | Group
#: For a phrase of a pattern, the others that are read as it.
Synonyms = Mapping[str, tuple[str, ...]]


class Pattern:
    def __init__(self, written: str, terms: Mapping[str, Term], synonyms: Synonyms | None = None) -> None:
        self.parts = _parts(iter(_TOKEN.findall(written)), terms, synonyms or {})
        self.slots = list(_slots(self.parts))
        first = self.parts[0]
        #: The phrases that a line may begin with; none if it begins with a slot.
        self.openings = first.spellings if isinstance(first, Phrase) else ()

    def sees(self, words: Words) -> bool:
        return _begins(self.parts, words)

    def read(self, words: Words, example: str) -> dict[str, Any]:
        """Take the pattern's words from a line, and return each slot's value; a list if the slot repeats."""
        return _read(self.parts, words, example)

    def read_line(self, words: Words, example: str) -> dict[str, Any]:
        """Read a whole line, in which the optional parts at the pattern's end may come in any order."""
        values = self.read(words, example)
        last = list(takewhile(lambda part: isinstance(part, Group), reversed(self.parts)))[::-1]
        for group in last * len(last):
            if words and not any(slot.name in values for slot in _slots((group,))):
                left, found = words.left, _read((group,), words, example)
                values, words.left = values | found, words.left if found else left
        return values

    def spell(self, values: Mapping[str, Any]) -> str:
        """Write the line with these values. An optional part is left out if its slots have none."""
        return " ".join(filter(None, _spelled(self.parts, values))).replace(" ,", ",")


def _parts(tokens: Iterator[str], terms: Mapping[str, Term], synonyms: Synonyms) -> tuple[Part, ...]:
    parts: list[Part] = []
    for token in tokens:
        if token == "]":
            break
        if token == "[":
            parts.append(Group(_parts(tokens, terms, synonyms)))
        elif token.startswith("{"):
            name, _, term = token.strip("{}.").partition(":")
            parts.append(Slot(name, terms[term or name], repeats=token.endswith("...")))
        else:
            written = token.strip("()[]").split("|")
            spellings = [*written, *(other for phrase in written for other in synonyms.get(phrase, ()))]
            is_spelled = not token.startswith("[")
            is_optional = not is_spelled or "" in spellings or token == ","
            parts.append(Phrase(tuple(filter(None, spellings)), is_optional, is_spelled))
    return tuple(parts)


def _slots(parts: tuple[Part, ...]) -> Iterator[Slot]:
    for part in parts:
        if isinstance(part, Slot):
            yield part
        elif isinstance(part, Group):
            yield from _slots(part.parts)


def _begins(parts: tuple[Part, ...], words: Words) -> bool:
    for part in parts:
        if isinstance(part, Slot):
            return part.term.sees(words)
        if _begins(part.parts, words) if isinstance(part, Group) else words.sees(*part.spellings):
            return True
        if isinstance(part, Phrase) and not part.is_optional:
            break
    return False


def _read(parts: tuple[Part, ...], words: Words, example: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for part in parts:
        if isinstance(part, Group):
            if _begins(part.parts, words):
                values |= _read(part.parts, words, example)
        elif isinstance(part, Phrase):
            longest_first = sorted(part.spellings, key=len, reverse=True)
            if not words.take(*longest_first) and not part.is_optional:
                raise words.puzzled(part.spellings, example)
        elif part.repeats:
            values[part.name] = [part.term.read(words)]
            while words and part.term.sees(words):
                values[part.name].append(part.term.read(words))
        else:
            values[part.name] = part.term.read(words)
    return values


def _spelled(parts: tuple[Part, ...], values: Mapping[str, Any]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Group):
            if not all(slot.term.is_blank(values.get(slot.name)) for slot in _slots(part.parts)):
                yield from _spelled(part.parts, values)
        elif isinstance(part, Slot):
            yield part.term.spell(values[part.name])
        elif part.is_spelled:
            yield part.spellings[0]
