"""Wording events from a table of sentences."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct

from pbem.engine.text import Text

Args = dict[str, Any]


class Sentences(Struct, frozen=True, dict=True):
    """The sentences for a game's events. An event takes the first whose key fits it.

    `deal` fits every event of that kind. `deal if cards` wants an argument that is not blank,
    `deal if cards is known` one that the reader is told at all, and `deal if to is treasury` that value.
    """

    table: Mapping[str, Text]
    #: What a name in braces stands for, where that is not simply the event's argument of that name.
    namers: Mapping[str, Callable[[Args], Any]] = {}
    #: What else may follow `if` in a key.
    tests: Mapping[str, Callable[[Args], Any]] = {}

    @cached_property
    def _variants(self) -> dict[str, list[tuple[str, Text]]]:
        variants: dict[str, list[tuple[str, Text]]] = {}
        for key, sentence in self.table.items():
            kind, _, test = key.partition(" if ")
            variants.setdefault(kind, []).append((test, sentence))
        return variants

    def find(self, kind: str, args: Args, /, **named: Any) -> Text | None:
        """Word an event, if any sentence fits it. `named` goes before both namers and arguments."""
        for test, sentence in self._variants.get(kind, ()):
            if not test or self._passes(test, args):
                needed = [name for name in sentence.placeholders if name in self.namers and name not in named]
                return sentence.filled(args | {name: self.namers[name](args) for name in needed} | named)
        return None

    def tell(self, kind: str, args: Args, /, **named: Any) -> Text:
        """Word an event that must have a sentence."""
        if (sentence := self.find(kind, args, **named)) is None:
            raise KeyError(f"no sentence fits this event of the kind '{kind}'")
        return sentence

    def _passes(self, test: str, args: Args) -> bool:
        if test in self.tests:
            return bool(self.tests[test](args))
        name, _, value = test.partition(" is ")
        if value == "known":
            return name in args
        return str(args.get(name)) == value if value else bool(args.get(name))
