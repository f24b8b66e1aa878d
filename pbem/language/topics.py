"""How standing orders are written: a scope, a mode, a topic, and conditions.

at Capua   always   intercept   when ahead by 2
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import Text, text
from pbem.language.conditions import Condition, Conditions
from pbem.language.patterns import Term
from pbem.language.standing import ALWAYS, ASK, MODES, NEVER, Plan, Wish
from pbem.language.words import Words, for_example

ALL_BUT = ("all but", "all except")
#: Words that end a list of names.
_AFTER_NAMES = ("when", "if", "at", "in", "for")


def read_exceptions(words: Words, term: Term, until: Iterable[str] = ()) -> tuple[str, ...]:
    """Read `all but` and the names that follow it, up to one of these phrases. Empty if it is not next."""
    if not words.take(*ALL_BUT):
        return ()
    names = [term.read(words)]
    while words and term.sees(words) and not words.sees(*until):
        names.append(term.read(words))
    return tuple(names)


class Topic(ABC):
    """Something that a standing order can settle. A decision lists the topics that answer it."""

    name: str

    @property
    def openings(self) -> tuple[str, ...]:
        """The phrases that name it, after the mode."""
        return (self.name,)

    @abstractmethod
    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        """Read what follows the opening phrase. `plan` has the topic, the scope and a Wish with the mode."""

    @abstractmethod
    def spell(self, plan: Plan) -> str:
        """Write the mode and the topic, without scope or conditions."""

    @abstractmethod
    def describe(self, plan: Plan) -> Text:
        """Say what is done, without scope or conditions."""

    def examples(self, view: Any) -> list[str]:
        """List lines on this topic that a player could start from."""
        return []


@dataclass(frozen=True)
class YesNo(Topic):
    """Something that is either done or declined."""

    name: str
    says: Text
    #: If there are none, it goes by its name. `always` before an opposite means `never`.
    spellings: tuple[str, ...] = ()
    opposites: tuple[str, ...] = ()
    #: Why the player cannot be asked about it, if so, and what to write instead.
    cannot_ask: tuple[Text, Text] | None = None

    @property
    def openings(self) -> tuple[str, ...]:
        return *(self.spellings or (self.name,)), *self.opposites

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        if self.cannot_ask and plan.choice.mode == ASK:
            raise UnreadableOrder(self.cannot_ask[0], hint=self.cannot_ask[1])
        if phrase in self.opposites and plan.choice.mode != ASK:
            return replace(plan, choice=Wish(NEVER if plan.choice.mode == ALWAYS else ALWAYS))
        return plan

    def spell(self, plan: Plan) -> str:
        return f"{plan.choice.mode} {self.openings[0]}"

    def describe(self, plan: Plan) -> Text:
        return self.says

    def examples(self, view: Any) -> list[str]:
        return [f"{mode} {self.openings[0]}" for mode in MODES if mode != ASK or not self.cannot_ask]


@dataclass(frozen=True)
class Preference(Topic):
    """A choice among things, which are listed with the preferred first."""

    name: str
    says: Text
    #: Words that leave the choice to pbem, each with what it means. The first is the usual one.
    judgements: Mapping[str, Text]
    term: Term
    #: Words that may stand before the list.
    links: tuple[str, ...] = ("to", "with")

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        if plan.choice.mode == NEVER:
            raise UnreadableOrder(text("that cannot be declined"), hint=for_example(self.examples(None)[0]))
        if plan.choice.mode == ASK:
            return plan
        words.take(*self.links)
        names: list[str] = []
        while not names or (words and not words.sees(*_AFTER_NAMES)):
            if self.term.touches and (but := read_exceptions(words, self.term, _AFTER_NAMES)):
                return replace(plan, choice=Wish(ALWAYS, (*names, next(iter(self.judgements))), but))
            names.append(words.take(*self.judgements) or self.term.read(words))
        return replace(plan, choice=Wish(ALWAYS, tuple(names)))

    def spell(self, plan: Plan) -> str:
        names, but = plan.choice.names, plan.choice.but
        listed = [*names[:-1], f"all but {', '.join(but)}"] if but else names
        return f"{plan.choice.mode} {self.name} {', '.join(listed)}".strip()

    def describe(self, plan: Plan) -> Text:
        names = [self.judgements.get(name) or self.term.shown(name) for name in plan.choice.names]
        if but := list(map(self.term.shown, plan.choice.but)):
            names.append(text("but never {names}", names=but))
        return text("{deed} ({names})", deed=self.says, names=names) if names else self.says

    def examples(self, view: Any) -> list[str]:
        return [*(f"{ALWAYS} {self.name} {word}" for word in self.judgements), f"{ASK} {self.name}"]


class StandingGrammar(Struct):
    """Reads, spells and describes one game's standing orders. A game overrides a step where it differs."""

    topics: Iterable[Topic]
    conditions: Conditions
    example: str
    #: What `at` and `for` narrow an order to, if the game has them.
    place: Term | None = None
    piece: Term | None = None
    #: For each span, the phrases that ask for it.
    spans: Mapping[str, tuple[str, ...]] = {}
    #: The words that a standing order, and nothing else, begins with.
    first_words: tuple[str, ...] = MODES

    def topic(self, name: str) -> Topic:
        return next(topic for topic in self.topics if topic.name == name)

    def read(self, words: Words) -> Plan | None:
        """Read a whole line; None, with the words untouched, if it is no standing order."""
        if not words.sees(*self.first_words):
            return None
        span = next((span for span, phrases in self.spans.items() if words.take(*phrases)), "")
        scope = self.read_scope(words, Plan("", None, span=span))
        is_scoped = scope != Plan("", None)
        mode = words.take(*MODES) or (ALWAYS if is_scoped else words.expect(*MODES, example=self.example))
        words.take("about")
        # A topic that cannot be kept to some pieces refuses those that are left out, too.
        named = replace(scope, choice=Wish(mode), pieces=scope.pieces or scope.but_pieces)
        plan = self.read_topic(words, named)
        plan = self.read_scope(words, replace(plan, pieces=scope.pieces) if scope.but_pieces else plan)
        if words.take("when", "if"):
            plan = replace(plan, conditions=plan.conditions + self.conditions.read(words))
        words.end(self.example)
        return plan

    def read_scope(self, words: Words, plan: Plan) -> Plan:
        ends = (*_AFTER_NAMES, *MODES, *(phrase for topic in self.topics for phrase in topic.openings))
        while True:
            if self.place and words.take("at", "in"):
                but = read_exceptions(words, self.place, ends)
                plan = self._without_places(plan, but) if but else replace(plan, place=self.place.read(words))
            elif self.piece and words.take("for", "with"):
                if but := read_exceptions(words, self.piece, ends):
                    plan = replace(plan, but_pieces=plan.but_pieces + but)
                else:
                    plan = replace(plan, pieces=(*plan.pieces, self.piece.read(words)))
            else:
                return plan

    def _without_places(self, plan: Plan, places: tuple[str, ...]) -> Plan:
        """Take places out of a scope. A game's condition `in`, if it has one, knows which lie in which."""
        if not self.conditions.has("in"):
            return replace(plan, but_places=plan.but_places + places)
        elsewhere = tuple(Condition("in", place, negated=True) for place in places)
        return replace(plan, conditions=plan.conditions + elsewhere)

    def read_topic(self, words: Words, plan: Plan) -> Plan:
        topics = {phrase: topic for topic in self.topics for phrase in topic.openings}
        phrase = words.expect(*sorted(topics, key=len, reverse=True), example=self.example)
        return topics[phrase].read(words, phrase, replace(plan, topic=topics[phrase].name))

    def spell(self, plan: Plan) -> str:
        parts = [*self.spell_scope(plan), self.topic(plan.topic).spell(plan)]
        if plan.conditions:
            parts.append(f"when {self.conditions.spell(plan.conditions)}")
        return " ".join(parts)

    def spell_scope(self, plan: Plan) -> list[str]:
        parts = [self.spans.get(plan.span, (f"this {plan.span}",))[0]] if plan.span else []
        if self.place and plan.but_places:
            parts.append(f"at all but {', '.join(map(self.place.spell, sorted(plan.but_places)))}")
        if self.piece and plan.but_pieces:
            parts.append(f"for all but {', '.join(map(self.piece.spell, sorted(plan.but_pieces)))}")
        if self.place and plan.place:
            parts.append(f"at {self.place.spell(plan.place)}")
        if self.piece:
            parts += [f"for {self.piece.spell(piece)}" for piece in sorted(plan.pieces)]
        return parts

    def describe(self, plan: Plan) -> Text:
        deed = self.topic(plan.topic).describe(plan)
        limits = [*self.describe_scope(plan), *describe_exceptions(plan)]
        if limits := [*limits, *map(self.conditions.describe, plan.conditions)]:
            deed = text("{deed}, {limits}", deed=deed, limits=limits)
        if plan.choice.mode == ASK:
            return text("Ask you before this: {deed}.", deed=deed)
        return (
            text("Always: {deed}.", deed=deed)
            if plan.choice.mode == ALWAYS
            else text("Never: {deed}.", deed=deed)
        )

    def describe_scope(self, plan: Plan) -> list[Text]:
        return [text("in {area}", area=plan.place)] if plan.place else []


def describe_exceptions(plan: Plan) -> list[Text]:
    """Say what `all but` takes out of a standing order's scope."""
    places = [text("but not at {places}", places=list(plan.but_places))] if plan.but_places else []
    return places + ([text("but not for {pieces}", pieces=list(plan.but_pieces))] if plan.but_pieces else [])
