"""A stretch of a sentence that gives no order, and what its words show of it."""

from difflib import get_close_matches

from pbem.language.prose.clauses import Clause, TaggedSentence
from pbem.language.prose.inflection import OPPONENT, PAST, SUPPOSING
from pbem.language.prose.parsing import NOT
from pbem.language.prose.tagging import CHAT, FUTURE, HARMLESS, IF, REASON, STATING, Tag
from pbem.language.words import folded

#: How alike a mistyped word is to the one that was meant.
LIKENESS = 0.75
RETRACTING, LIMITING, ADDRESSING = "retracting", "limiting", "addressing"
#: The class of the names of what belongs to another seat.
FOE = "foe"
MARKS_OF_TALK = (CHAT, STATING, PAST, SUPPOSING, OPPONENT, FOE, NOT, REASON)
#: A remark that begins with one of these belongs to the order before it.
_PREPOSITIONS = frozenset(("to", "from", "via", "with", "without", "at", "for", "using"))
_RELATIVE = "relative"
_LASTING = ("always", "never", "lasting")
_QUALIFYING = (IF, LIMITING, "ask", *_LASTING)
#: Alone, each of these says how the order before it is to be carried out.
_MODIFYING = ("alone", "repetitions", "number", "figure", "again", "reversed", "both", "by_sea", "by_land")
_MOST_DROPPED = 2
#: A remark of fewer words, none of them known, may be part of an order.
_SHORTEST_REMARK = 3


class Remark:
    def __init__(self, tagged: TaggedSentence, clause: Clause) -> None:
        self.tagged, self.start, self.end = tagged, clause.start, clause.end
        self.classes = tagged.classes(self.start, self.end)
        # What a longer phrase of talk covers is not a word of the game: the `move` of `your move`.
        talk = {
            at
            for start in range(self.start, self.end)
            for one in tagged.tags[start]
            if one.word_class in (CHAT, HARMLESS, REASON, PAST, SUPPOSING)
            for at in range(start, one.end)
        }
        rest = [at for at in range(self.start, self.end) if at not in talk]
        self.verbs = [at for at in rest if tagged.has_verb(at, at + 1)]
        self.names = [at for at in rest if any(is_own_name(one) for one in tagged.tags[at])]
        self.plain_classes = {one.word_class for at in rest for one in tagged.tags[at]}
        self.has_noun = not tagged.phrasebook.nouns.isdisjoint(self.plain_classes)
        self.unknown = [at for at in tagged.unknown if self.start <= at < self.end]
        self.is_empty = not (self.verbs or self.names)

    def leads_with(self, *classes: str) -> bool:
        """Say whether a word of these classes comes before any verb that could give an order."""
        return not self.tagged.classes(self.start, min(self.verbs, default=self.end)).isdisjoint(classes)

    def begins_with(self, *classes: str) -> bool:
        return not self.tagged.classes(self.start, self.start + 1).isdisjoint(classes)

    @property
    def is_about_another(self) -> bool:
        first = min((*self.verbs, *self.names), default=self.end)
        return not self.tagged.classes(self.start, first + (first in self.verbs)).isdisjoint((OPPONENT, FOE))

    @property
    def is_no_order(self) -> bool:
        """Say whether it is a supposition, a negation, a reason, or about the past or the opponent."""
        is_marked = SUPPOSING in self.classes or self.leads_with(PAST, NOT) or self.is_about_another
        return is_marked or self._leads_with_chat or self.begins_with(REASON)

    @property
    def _leads_with_chat(self) -> bool:
        """Say whether a greeting or the like comes before any verb, and before any noun of the game's."""
        nouns, positions = self.tagged.phrasebook.nouns, range(self.start, self.end)
        first = next((at for at in positions if nouns & self.tagged.classes(at, at + 1)), self.end)
        return self.leads_with(CHAT) and CHAT in self.tagged.classes(self.start, first + 1)

    @property
    def is_talk(self) -> bool:
        if self.is_deferring:
            return True
        if self.is_empty:
            return not self.has_noun or not self.classes.isdisjoint(MARKS_OF_TALK)
        if self.leads_with(CHAT) and not self.leads_with(PAST, NOT, SUPPOSING) and self._is_near_an_order():
            return self.is_about_another
        is_recalled = PAST in self.classes and (
            self.tagged.sentence.tokens[self.start].word.endswith("ing") or self.begins_with("at")
        )
        is_wordy = not self.verbs and len(self.unknown) >= _MOST_DROPPED
        return (
            self.is_no_order
            or is_recalled
            or ((self.leads_with(STATING) or is_wordy) and not self._is_near_an_order())
        )

    def _is_near_an_order(self) -> bool:
        """Say whether it would be an order but for a word or two."""
        if not self.names:
            return False
        clauses = without_unknown(self.tagged, self.start, self.end).cuts[0]
        if self.verbs:
            return any(one.parses for one in clauses)
        is_direction = not self.classes.isdisjoint(("to", "link", "pair"))
        return (
            all(one.parses for one in clauses)
            and (len(self.unknown) < _MOST_DROPPED or is_direction)
            and (is_direction or len(self.names) > 1)
        )

    def adds_nothing_to(self, named: set[str]) -> bool:
        """Say whether it has no condition, exception, number of pieces, or name that the orders lack."""
        if not self.plain_classes.isdisjoint(_QUALIFYING) or RETRACTING in self.classes or self.is_hesitant:
            return False
        if self.begins_with(*_PREPOSITIONS, "link") and not self.is_empty_of_things:
            return False
        if self._directs_a_number or (self.begins_with(_RELATIVE, PAST) and self.names):
            return False
        own = {one.value for at in self.names for one in self.tagged.tags[at] if one.is_content}
        return own <= named or not self.classes.isdisjoint(("keep", "stay"))

    @property
    def may_be_a_reason(self) -> bool:
        """Say whether it can be what a `so` after it follows from."""
        return self.is_talk or self.leads_with(STATING) or not self.names

    @property
    def has_conditional_verb(self) -> bool:
        return any(
            token.typed.endswith(("łby", "łbym", "łabym", "łaby"))
            for token in self.tagged.sentence.tokens[self.start : self.end]
        )

    @property
    def has_quantity(self) -> bool:
        """Say whether it counts something of the game's, in the present and of the player's own."""
        tagged = self.tagged
        counts = (at for at in range(self.start, self.end - 1) if "number" in tagged.classes(at, at + 1))
        is_counting = any(
            not tagged.phrasebook.nouns.isdisjoint(tagged.classes(at + 1, at + 2)) for at in counts
        )
        return is_counting and not (self.is_no_order or self.is_deferring)

    @property
    def may_change_an_order(self) -> bool:
        """Say whether it may correct the order before it, or be an afterthought to it: `Alone.`"""
        if self._says_where_a_number_counts:
            return True
        if self.is_deferring or self.is_about_another or self.leads_with(PAST, SUPPOSING):
            return False
        second = self.tagged.classes(self.start + 1, self.start + 2)
        if self.begins_with(NOT) and not second.isdisjoint((*_PREPOSITIONS, "as")):
            return self.has_noun or bool(self.names)
        if FUTURE in self.classes and self.begins_with(_RELATIVE, "pointing"):
            return self.is_empty
        is_fragment = not self.unknown and self.classes.isdisjoint(MARKS_OF_TALK)
        return is_fragment and (self.has_noun or not self.plain_classes.isdisjoint(_MODIFYING))

    @property
    def may_be_an_order(self) -> bool:
        """Say whether it has a verb and a name, no unknown word, and no sign of talk but such as `is`."""
        signs = {*MARKS_OF_TALK, "asking", "hesitating", "deferring"} - {STATING, NOT}
        # The `no` of `no card needed` is a part of that phrase.
        is_negated = any(
            NOT in self.tagged.classes(at, at + 1) and not self._begins_a_phrase(at)
            for at in range(self.start, self.end)
        )
        return bool(self.verbs and self.names) and not (self.unknown or is_negated or signs & self.classes)

    @property
    def _directs_a_number(self) -> bool:
        """Say whether it begins as `six on the left` does."""
        second = self.tagged.classes(self.start + 1, self.start + 2)
        return self.begins_with("number") and not second.isdisjoint(_PREPOSITIONS)

    @property
    def _says_where_a_number_counts(self) -> bool:
        """Say whether it is a purpose such as `so that the four counts in Egypt`."""
        has_place = any("number" not in self.tagged.classes(at, at + 1) for at in self.names)
        has_number = not self.plain_classes.isdisjoint(("number", "figure"))
        return self.begins_with("purpose", "so_that") and has_place and has_number

    @property
    def _is_a_direction(self) -> bool:
        """Say whether it leads to a name, as a move does whose verb passes for chat."""
        is_directed = self.names[1:] and "to" in self.tagged.classes(self.names[0], self.names[-1])
        first = self.names[0] if self.names else self.start
        before = self.tagged.classes(self.start, first)
        is_goal = "to" in self.tagged.classes(max(first - 1, self.start), first)
        is_directed = is_directed or (is_goal and not self.tagged.phrasebook.verbs.isdisjoint(before))
        is_told = self.leads_with(PAST, STATING) or self.is_about_another
        return bool(is_directed) and not is_told

    def _begins_a_phrase(self, at: int) -> bool:
        here = self.tagged.tags[at]
        return max(one.end for one in here) > max(one.end for one in here if one.word_class == NOT)

    @property
    def may_begin_with_if(self) -> bool:
        """Say whether its first word is unknown, and may be a mistyped `if`."""
        if {self.start, self.start + 1}.isdisjoint(self.unknown):
            return False
        lexicons = self.tagged.phrasebook.lexicons.values()
        words = sorted(word for lexicon in lexicons for word in lexicon.first_words([IF]))
        first = self.tagged.sentence.typed(self.start, self.end).split()[0]
        is_one_known_word = self.start not in self.unknown and first.isalpha()
        return not is_one_known_word and bool(get_close_matches(folded(first), words, 1, LIKENESS))

    @property
    def is_deferring(self) -> bool:
        """Say whether it only promises more: `moves to follow`."""
        return "deferring" in self.classes and not self.names

    @property
    def is_lasting(self) -> bool:
        """Say whether it may be meant as a standing order."""
        is_marked = "ask" in self.plain_classes or not self.classes.isdisjoint(_LASTING)
        return is_marked and not self.is_empty and not self.leads_with(PAST, SUPPOSING, OPPONENT, FOE)

    @property
    def is_hesitant(self) -> bool:
        return "hesitating" in self.classes or (SUPPOSING in self.classes and not self.is_about_another)

    @property
    def is_empty_of_things(self) -> bool:
        return not (self.names or self.has_noun or "number" in self.plain_classes)

    @property
    def can_stand_beside_orders(self) -> bool:
        if self.is_deferring:
            return True
        if IF in self.plain_classes or RETRACTING in self.classes or self.is_lasting:
            return False
        is_result = any(
            one.word_class == REASON and one.end > self.start + 1 for one in self.tagged.tags[self.start]
        )
        if self.begins_with(_RELATIVE, PAST) and self.names and not is_result:
            return False
        if self.begins_with(REASON):
            return True
        if SUPPOSING in self.classes or LIMITING in self.plain_classes:
            return False
        is_particular = self.names or (self.verbs and self.has_noun)
        if NOT in self.plain_classes and (is_particular or self.end - self.start < _SHORTEST_REMARK):
            return False
        if self._directs_a_number or self._is_a_direction:
            return False
        if self.names and self.verbs and not self.leads_with(PAST, STATING) and not self.is_about_another:
            return False
        if not self.classes.isdisjoint((CHAT, STATING, PAST, OPPONENT, FOE, NOT)):
            return self.is_talk
        is_long = self.end - self.start >= _SHORTEST_REMARK
        return self.is_empty and is_long and not self.has_noun and not self.begins_with(*_PREPOSITIONS)


def is_own_name(one: Tag) -> bool:
    return one.is_content and one.word_class != FOE


def without_unknown(tagged: TaggedSentence, start: int, end: int) -> TaggedSentence:
    """Return a part of a sentence with its talk and its unknown words made harmless."""
    tags = []
    for at in range(start, end):
        kept = [
            Tag(one.word_class, one.value, one.end - start, one.is_content)
            for one in tagged.tags[at]
            if one.end <= end
        ]
        is_dropped = at in tagged.unknown or any(one.word_class in (CHAT, STATING) for one in kept)
        tags.append([*kept, Tag(HARMLESS, "", at + 1 - start)] if is_dropped else kept)
    return TaggedSentence(tagged.sentence, tags, tagged.phrasebook, tagged.occasions)
