"""What follows `if` in an order ahead, or `when` in a standing order."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from pbem.engine.text import Text, text
from pbem.language.patterns import Pattern, Term
from pbem.language.words import Words


class Condition(Struct, frozen=True):
    """One thing that must hold. Its form gives meaning to the other fields."""

    kind: str
    place: str = ""
    piece: str = ""
    n: int = 1
    #: Whatever else its form needs, such as the other side of a ratio, or some cards.
    other: Any = None
    negated: bool = False


class ConditionForm(Struct, frozen=True):
    """How one kind of condition is written, judged and told. Slots are named for a Condition's fields."""

    kind: str
    pattern: str
    #: Given the condition, the seat's view, and the situation that a standing order is asked about.
    holds: Callable[[Condition, Any, Any], bool]
    says: Text | Callable[[Condition], Text]
    #: These take the place of the pattern. The reader is given the words from the condition's first.
    read: Callable[[Words], Condition] | None = None
    spell: Callable[[Condition], str] | None = None


class Conditions(Struct, frozen=True, dict=True):
    """All the conditions of one game, or of one kind of order. The first form that fits a line reads it."""

    forms: tuple[ConditionForm, ...]
    terms: Mapping[str, Term]
    example: str
    #: Words that may stand before a condition and mean nothing; and those besides `not` that turn it round.
    fillers: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()

    @cached_property
    def _patterns(self) -> dict[str, tuple[ConditionForm, Pattern]]:
        return {form.kind: (form, Pattern(form.pattern, self.terms)) for form in self.forms}

    def read(self, words: Words, until: Iterable[str] = ()) -> tuple[Condition, ...]:
        """Read one or more conditions, to the end of the line or to one of these phrases."""
        found = [self.read_one(words)]
        while words and not words.sees(*until):
            found.append(self.read_one(words))
        return tuple(found)

    def read_one(self, words: Words) -> Condition:
        words.take(*self.fillers)
        negated = bool(words.take("not", *self.negations))
        if negated:
            words.take(*self.fillers)
        for form, pattern in self._patterns.values():
            if pattern.sees(words):
                found = (
                    form.read(words)
                    if form.read
                    else Condition(form.kind, **pattern.read(words, self.example))
                )
                return replace(found, negated=found.negated != negated)
        openings = [pattern.openings[0] for _, pattern in self._patterns.values() if pattern.openings]
        if rests := [
            rest for first, _, rest in (one.partition(" ") for one in openings) if words.sees(first)
        ]:
            words.skip(1)
        raise words.puzzled(rests or openings, self.example)

    def sees(self, words: Words) -> bool:
        """Say whether a condition begins here."""
        opens = words.sees("not", *self.negations, *self.fillers)
        return bool(opens) or any(pattern.sees(words) for _, pattern in self._patterns.values())

    def has(self, kind: str) -> bool:
        return kind in self._patterns

    def hold(self, conditions: Iterable[Condition], view: Any, situation: Any = None) -> bool:
        return all(self._patterns[c.kind][0].holds(c, view, situation) != c.negated for c in conditions)

    def spell(self, conditions: Iterable[Condition]) -> str:
        """Write conditions in one fixed order, so that two spellings of the same come out alike."""
        return " and ".join(sorted(set(map(self._spelled, conditions))))

    def _spelled(self, condition: Condition) -> str:
        form, pattern = self._patterns[condition.kind]
        positive = replace(condition, negated=False)
        spell = form.spell or (lambda each: pattern.spell(asdict(each)))
        spelled = spell(positive)
        # A form may have words of its own for the opposite, such as `at most`.
        if (own := spell(condition)) != spelled:
            return own
        return f"not {spelled}" if condition.negated else spelled

    def fact(self, condition: Condition) -> Text:
        """Say what must be so for a condition to hold."""
        fact = self._positive_fact(condition)
        return text("it is not true that {fact}", fact=fact) if condition.negated else fact

    def _positive_fact(self, condition: Condition) -> Text:
        says = self._patterns[condition.kind][0].says
        if not isinstance(says, Text):
            return says(condition)
        return says.filled({**asdict(condition), "place": self.place_name(condition.place)})

    def place_name(self, place: str) -> Text | str:
        """Return what a sentence calls a condition's place."""
        return place

    def describe(self, condition: Condition) -> Text:
        fact = self._positive_fact(condition)
        return text("unless {fact}", fact=fact) if condition.negated else text("if {fact}", fact=fact)
