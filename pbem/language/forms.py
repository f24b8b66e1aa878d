"""The form of an order: one pattern that reads its line, spells it, and says what it touches."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from types import UnionType
from typing import Any

from pbem.engine.text import Text
from pbem.language.patterns import Pattern, Slot, Synonyms, Term
from pbem.language.words import Words


class Form:
    """One way to give an order.

    Its slots are named for the fields of its `action`: a class, a union, or the one action that it gives.
    An order is of the grammar's own type, with this form's `verb`. Each function that is given takes the
    place of what the pattern would do.
    """

    def __init__(
        self,
        grammar: "Grammar",
        pattern: str,
        action: Any = None,
        *,
        verb: str = "",
        example: str = "",
        says: Text | Callable[[Any, Any], Text] | None = None,
        read: Callable[[Words, str], Iterable[Any]] | None = None,
        actions: Callable[[Any, Any], Iterable[Any]] | None = None,
        spell: Callable[[Any, Any], str] | None = None,
        spell_order: Callable[[Any], str] | None = None,
    ) -> None:
        self.pattern, self.action = Pattern(pattern, grammar.terms, grammar.synonyms), action
        self.action_type: Any = action if isinstance(action, type | UnionType) else type(action)
        self.verb = verb or self.pattern.openings[0]
        self.example = example or self.pattern.openings[0]
        self._order_type, self._says = grammar.order_type, says
        self._read, self._actions, self._spell, self._spell_order = read, actions, spell, spell_order

    def gives(self, action: object) -> bool:
        """Say whether this form is a way to write that action."""
        return isinstance(action, self.action_type) and (
            self.action is self.action_type or action == self.action
        )

    def read(self, words: Words) -> list[Any]:
        """Take a line's words, from its opening phrase on. A slot that repeats gives an order for each value.

        A reader written by hand is called after the opening phrase, with that phrase.
        """
        if self._read:
            return list(self._read(words, words.take(*sorted(self.pattern.openings, key=len, reverse=True))))
        values = self.pattern.read_line(words, self.example)
        filled = [slot for slot in self.pattern.slots if slot.name in values]
        each = [values[slot.name] if slot.repeats else [values[slot.name]] for slot in filled]
        return [
            self._order_type(
                self.verb, **{slot.term.field: one for slot, one in zip(filled, row, strict=True)}
            )
            for row in product(*each)
        ]

    def actions(self, view: Any, order: Any) -> list[Any]:
        """Return the actions that an order comes to in this position."""
        if self._actions:
            return list(self._actions(view, order))
        if not isinstance(self.action, type):
            return [] if self.action is None else [self.action]
        slots = self.pattern.slots
        return [self.action(**{s.name: s.term.settle(view, getattr(order, s.term.field)) for s in slots})]

    def spell(self, view: Any, action: Any) -> str:
        """Write the line that gives exactly this action."""
        if self._spell:
            return self._spell(view, action)
        return self.pattern.spell({slot.name: value for slot, value in self._values(action)})

    def spell_order(self, order: Any) -> str:
        """Write an order that has not yet come to an action."""
        if self._spell_order:
            return self._spell_order(order)
        return self.pattern.spell({slot.name: getattr(order, slot.term.field) for slot in self.pattern.slots})

    def explain(self, view: Any, action: Any) -> Text | None:
        """Say what the action does, with its slots filled into the sentence."""
        if isinstance(self._says, Text):
            return self._says.filled({s.name: s.term.shown(value) for s, value in self._values(action)})
        return self._says(view, action) if self._says else None

    def touches(self, action: Any) -> list[str]:
        """Name what the action touches on the board, as `place:NAME`, `piece:NAME` or `card:NAME`."""
        return [
            f"{slot.term.touches}:{value[-1] if isinstance(value, tuple) else value}"
            for slot, value in self._values(action)
            if slot.term.touches and value
        ]

    def _values(self, action: Any) -> Iterator[tuple[Slot, Any]]:
        return (
            (slot, getattr(action, slot.name)) for slot in self.pattern.slots if hasattr(action, slot.name)
        )


class Grammar:
    """A game's terms, its type of order, and every form that has been made with them."""

    def __init__(
        self, order_type: Callable[..., Any], terms: Mapping[str, Term], synonyms: Synonyms | None = None
    ) -> None:
        self.order_type, self.terms, self.synonyms = order_type, terms, synonyms
        self.forms: dict[str, Form] = {}
        self._openings: dict[str, Form] = {}

    def form(self, pattern: str, action: Any = None, **more: Any) -> Form:
        """Make a form, as `Form` describes it. Where two begin with the same phrase, the first reads it."""
        form = Form(self, pattern, action, **more)
        if self.forms.setdefault(form.verb, form) is not form:
            raise ValueError(f"two forms have the verb '{form.verb}'")
        for phrase in form.pattern.openings:
            self._openings.setdefault(phrase, form)
        return form

    @property
    def first_words(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(phrase.split()[0] for phrase in self._openings))

    def form_for(self, action: object) -> Form:
        """Return the first form that gives this action."""
        return next(form for form in self.forms.values() if form.gives(action))

    def form_of(self, words: Words) -> Form | None:
        """Return the form whose opening phrase, the longest that fits, comes next."""
        first = words.left[0] if words else ""
        phrases = [phrase for phrase in self._openings if phrase.partition(" ")[0] == first]
        if phrase := words.sees(*sorted(phrases, key=len, reverse=True)):
            return self._openings[phrase]
        if phrases:
            words.skip(1)
            raise words.puzzled([phrase.split()[1] for phrase in phrases], self._openings[phrases[0]].example)
        return None

    def read(self, words: Words) -> Sequence[Any] | None:
        """Read a whole line into orders; None if no form begins as it does."""
        if (form := self.form_of(words)) is None:
            return None
        orders = form.read(words)
        words.end(form.example)
        return orders
