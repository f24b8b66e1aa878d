"""Names of places and pieces: every spelling, any unambiguous short form, and never a guess."""

from collections.abc import Callable, Iterable, Mapping

from pbem.engine.errors import AmbiguousOrder, UnreadableOrder
from pbem.engine.text import Text, text
from pbem.language.words import UNITS, Words, arabic, words_of

SHORTEST_PREFIX = 3
_LIKENESS = 0.7


def _roman(word: str) -> str:
    return "x" * (int(word) // 10) + UNITS[int(word) % 10] if word.isdecimal() else word


class Names:
    """Finds which thing the next words of a line name."""

    def __init__(
        self,
        what: Text,
        spellings: Mapping[str, Iterable[str]],
        shown: Callable[[str], str] = str,
        owners: Mapping[str, str] | None = None,
    ) -> None:
        """`owners` gives the seat of each thing that has one. Another seat's is never suggested."""
        self._owners = owners or {}
        self._what = what
        self._shown = shown
        self._meanings: dict[tuple[str, ...], set[str]] = {}
        #: Without the forms that run words together, which would crowd out better suggestions.
        self._spaced: list[tuple[str, ...]] = []
        for thing, names in spellings.items():
            for name in names:
                parts = words_of(name)
                self._spaced.append(parts)
                self._meanings.setdefault(parts, set()).add(thing)
                if len(parts) > 1 and len(parts[0]) >= SHORTEST_PREFIX:
                    self._meanings.setdefault(("".join(map(_roman, parts)),), set()).add(thing)
        self._longest = max(map(len, self._meanings))
        self._by_start: dict[tuple[str, int], list[tuple[str, ...]]] = {}
        for parts in self._meanings:
            self._by_start.setdefault((parts[0][:SHORTEST_PREFIX], len(parts)), []).append(parts)

    def match(self, words: tuple[str, ...]) -> tuple[int, set[str]]:
        """Return how many of these words make a name, and all that it may mean. The longest name wins."""
        for length in range(min(self._longest, len(words)), 0, -1):
            typed = tuple(map(arabic, words[:length]))
            things = self._meanings.get(typed) or self._shortened(typed)
            if things:
                return length, things
        return 0, set()

    def _shortened(self, typed: tuple[str, ...]) -> set[str]:
        return {
            thing
            for name in self._by_start.get((typed[0][:SHORTEST_PREFIX], len(typed)), ())
            if all(map(_stands_for, typed, name))
            for thing in self._meanings[name]
        }

    def read(self, words: Words) -> str:
        length, things = self.match(words.left)
        if not things:
            raise self._unknown(words.left, words.seat)
        if len(things) > 1:
            raise ambiguous(" ".join(words.left[:length]), sorted(map(self._shown, things)))
        words.skip(length)
        return next(iter(things))

    def _unknown(self, words: tuple[str, ...], seat: str) -> UnreadableOrder:
        from difflib import SequenceMatcher

        if not words:
            return UnreadableOrder(
                text("the line stops short"), hint=text("{what} should come next", what=self._what)
            )

        def likeness(name: tuple[str, ...]) -> tuple[float, int]:
            typed = " ".join(map(arabic, words[: len(name)]))
            return SequenceMatcher(None, typed, " ".join(name)).ratio() + len(name) / 100, len(name)

        def own(name: tuple[str, ...]) -> list[str]:
            return [thing for thing in self._meanings[name] if seat in ("", self._owners.get(thing, seat))]

        nearest = max(filter(own, self._spaced), key=likeness)
        if likeness(nearest)[0] < _LIKENESS:
            why = text("'{words}' is not {what}", words=words[0], what=self._what)
            return UnreadableOrder(why, hint=text("the order form lists the names that you can use"))
        why = text("'{words}' is not {what}", words=" ".join(words[: len(nearest)]), what=self._what)
        meant = self._shown(min(own(nearest)))
        return UnreadableOrder(why, hint=text("did you mean {name}?", name=meant))


def _stands_for(typed: str, word: str) -> bool:
    return typed == word or (len(typed) >= SHORTEST_PREFIX and typed.isalpha() and word.startswith(typed))


def ambiguous(typed: str, candidates: list[str]) -> AmbiguousOrder:
    return AmbiguousOrder(
        text("'{words}' could be {names}", words=typed, names=candidates), hint=text("say which one you mean")
    )
