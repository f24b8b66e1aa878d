"""Telling talk from an order that was not understood.

Talk is passed over, so to take an order for talk loses it. Wherever the words leave that open, the
sentence is held to be an order, and is refused.
"""

from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise

from pbem.language.prose.clauses import BUT, SO, Clause, Cut, TaggedSentence
from pbem.language.prose.inflection import OPPONENT, PAST, SUPPOSING
from pbem.language.prose.parsing import NOT
from pbem.language.prose.tagging import CHAT, HARMLESS, IF, REASON, STATING, Tag

RETRACTING, LIMITING = "retracting", "limiting"
#: The class of the names of what belongs to another seat.
FOE = "foe"
_SELF, _ASKING = "self", "asking"
#: A remark that begins with one of these belongs to the order before it.
_PREPOSITIONS = frozenset(("to", "from", "via", "with", "without", "at", "for", "using"))
_MARKS_OF_TALK = (CHAT, STATING, PAST, SUPPOSING, OPPONENT, FOE, NOT, REASON)
#: Among the occasions, it says that what was asked is one of the phrasebook's simple decisions.
SIMPLE = "simple"
_RELATIVE = "relative"
_LASTING = ("always", "never", "lasting")
_QUALIFYING = (IF, LIMITING, "ask", *_LASTING)
_MOST_DROPPED = 2
#: A remark of fewer words, none of them known, may be part of an order.
_SHORTEST_REMARK = 3


class Doubt(Enum):
    """Why a sentence is neither obeyed nor passed over."""

    UNREAD = auto()
    QUESTION = auto()
    CONDITION = auto()
    LASTING = auto()
    RETRACTION = auto()


class _Remark:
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
        self.names = [at for at in rest if any(_is_own_name(one) for one in tagged.tags[at])]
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
        is_marked = SUPPOSING in self.classes or self.leads_with(PAST, NOT, CHAT) or self.is_about_another
        return is_marked or self.begins_with(REASON)

    @property
    def is_talk(self) -> bool:
        if self.is_deferring:
            return True
        if self.is_empty:
            return not self.has_noun or not self.classes.isdisjoint(_MARKS_OF_TALK)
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
        """Say whether it has no condition or exception, no number of pieces, and no name that the orders lack."""
        if not self.plain_classes.isdisjoint(_QUALIFYING) or RETRACTING in self.classes or self.is_hesitant:
            return False
        if self.begins_with(*_PREPOSITIONS, "link") and not self.is_empty_of_things:
            return False
        if self.begins_with(_RELATIVE, PAST) and self.names:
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
        return is_counting and not (self.is_no_order or self.is_about_another or self.is_deferring)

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
        if self.begins_with(_RELATIVE, PAST) and self.names:
            return False
        if self.begins_with(REASON):
            return True
        if SUPPOSING in self.classes or LIMITING in self.plain_classes:
            return False
        if NOT in self.plain_classes and (self.names or self.end - self.start < _SHORTEST_REMARK):
            return False
        if self.names and self.verbs and not self.leads_with(PAST, STATING) and not self.is_about_another:
            return False
        if not self.classes.isdisjoint((CHAT, STATING, PAST, OPPONENT, FOE, NOT)):
            return self.is_talk
        is_long = self.end - self.start >= _SHORTEST_REMARK
        return self.is_empty and is_long and not self.has_noun and not self.begins_with(*_PREPOSITIONS)


def _is_own_name(one: Tag) -> bool:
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


def is_question(tagged: TaggedSentence) -> bool:
    return "?" in tagged.sentence.ending or (not tagged.sentence.ending and _ASKING in tagged.classes(0, 1))


def is_hesitant(tagged: TaggedSentence) -> bool:
    return is_question(tagged) or "hesitating" in tagged.classes(0, len(tagged.tags))


def is_excusable(tagged: TaggedSentence) -> bool:
    """Say whether an unread sentence may pass for talk, if it stands beside the answer to a simple decision."""
    is_simple = SIMPLE in (tagged.occasions or ())
    is_cry = "!" in tagged.sentence.ending and not tagged.has_verb(0, len(tagged.tags))
    named = {one.value for tags in tagged.tags for one in tags} if is_cry else set()
    return is_simple and all(_Remark(tagged, clause).adds_nothing_to(named) for clause in tagged.as_remarks)


def is_plainly_talk(tagged: TaggedSentence) -> bool:
    """Say whether a sentence is talk even if it begins with the first word of an exact order."""
    marks = tagged.classes(0, len(tagged.tags))
    return (
        is_question(tagged) or "!" in tagged.sentence.ending or not marks.isdisjoint((SUPPOSING, PAST, CHAT))
    )


def has_quantity(tagged: TaggedSentence) -> bool:
    """Say whether talk may be meant to say how many pieces or dice an order beside it uses."""
    is_open = SIMPLE not in (tagged.occasions or ()) and not is_question(tagged)
    return is_open and any(_Remark(tagged, clause).has_quantity for clause in tagged.as_remarks)


def is_assertive(tagged: TaggedSentence) -> bool:
    """Say whether each order in a sentence has a verb or two names, and nothing in it is only supposed."""
    clauses = [_Remark(tagged, clause) for clause in tagged.cuts[0]]
    is_supposed = any(
        SUPPOSING in one.classes
        for one, clause in zip(clauses, tagged.cuts[0], strict=True)
        if not clause.parses
    )
    orders = (one for one, clause in zip(clauses, tagged.cuts[0], strict=True) if clause.parses)
    return not is_supposed and all(one.verbs or len(one.names) != 1 for one in orders)


def is_negation(tagged: TaggedSentence) -> bool:
    """Say whether a sentence tells what its writer does not want done now."""
    remarks = (_Remark(tagged, clause) for clause in tagged.as_remarks)
    return not is_question(tagged) and any(
        one.verbs
        and NOT in one.plain_classes
        and not one.leads_with(PAST, SUPPOSING)
        and not one.is_about_another
        for one in remarks
    )


def bears_on(negation: TaggedSentence, order: TaggedSentence) -> bool:
    """Say whether both name the same thing; or have the same verb, where one of them names nothing in particular."""

    def values(tagged: TaggedSentence, wanted: Callable[[Tag], bool]) -> set[str]:
        return {one.value for tags in tagged.tags for one in tags if wanted(one)}

    named, ordered = (values(one, _is_own_name) for one in (negation, order))
    forbidden, done = (
        values(one, lambda tag: tag.word_class in order.phrasebook.verbs) for one in (negation, order)
    )
    is_general = not (named and ordered) or "all" in order.classes(0, len(order.tags))
    return bool(named & ordered or (forbidden & done and is_general))


def looks_like_an_order(tagged: TaggedSentence) -> bool:
    whole = _Remark(tagged, Clause(0, len(tagged.tags)))
    if whole.verbs:
        return any(gives_orders(tagged, cut) for cut in tagged.cuts) or doubt_of(tagged) is not None
    return tagged.left_over == 0 and not whole.classes.isdisjoint(("to", "link", "pair"))


def gives_orders(tagged: TaggedSentence, cut: Cut) -> bool:
    """Say whether the orders of a cut may be obeyed, with its remarks passed over."""
    return not _is_all_talk(tagged, cut) and _doubt_beside_orders(tagged, cut) is None


def doubt_of(tagged: TaggedSentence) -> Doubt | None:
    """Say why a sentence that has given no order cannot be passed over as talk; None if it can."""
    cut = tagged.cuts[0]
    if not any(clause.parses for clause in cut):
        return _doubt_as_talk(tagged)
    if _is_all_talk(tagged, cut):
        return None
    # It reads as an order, but the position has nothing that fits.
    return _doubt_beside_orders(tagged, cut) or (
        Doubt.UNREAD if tagged.left_over == 0 and _names_something(tagged) else _doubt_as_talk(tagged)
    )


def _names_something(tagged: TaggedSentence) -> bool:
    return not _Remark(tagged, Clause(0, len(tagged.tags))).is_empty


def _doubt_as_talk(tagged: TaggedSentence) -> Doubt | None:
    """Say why a sentence that gives no order cannot be passed over as talk; None if it can."""
    remarks = [_Remark(tagged, clause) for clause in tagged.as_remarks]
    is_bare_no = len(tagged.tags) == 1 and "no" in remarks[0].classes
    if is_bare_no or any(RETRACTING in remark.classes for remark in remarks):
        return Doubt.RETRACTION
    if is_question(tagged):
        return None
    if any(one.is_lasting for one in remarks):
        return Doubt.LASTING
    is_wished = any(
        not one.classes.isdisjoint((SUPPOSING, PAST)) or one.has_conditional_verb for one in remarks[1:]
    )
    if remarks[0].begins_with("opening_if") and not is_wished and any(one.verbs for one in remarks[1:]):
        return Doubt.CONDITION
    if any(IF in remark.plain_classes for remark in remarks):
        return None if _is_idle_condition(tagged, remarks) else Doubt.CONDITION
    for remark in remarks:
        if not remark.is_talk:
            return Doubt.UNREAD
        if remark.is_no_order and not remark.is_empty and not remark.leads_with(CHAT, REASON):
            # The negation or the `could` reaches over the rest of a list, but not past a `so` or a `but`.
            later = (
                one
                for one in remarks
                if one.start > remark.start and _starts_afresh(tagged, remark, one.start)
            )
            return None if all(one.is_talk for one in later) else Doubt.UNREAD
    return None


def _is_idle_condition(tagged: TaggedSentence, remarks: list[_Remark]) -> bool:
    """Say whether an `if` governs nothing that could be an order, here or on the lines below."""
    first = next(at for at, remark in enumerate(remarks) if IF in remark.plain_classes)
    if any(SUPPOSING in remark.classes for remark in remarks[first + 1 :]):
        return True
    main = [remark for remark in remarks if not remark.begins_with(IF)]
    if tagged.classes(0, 1) & {BUT, LIMITING} or not (main or tagged.sentence.ending):
        return False
    if not main:
        return not remarks[-1].classes.isdisjoint((SUPPOSING, PAST))
    return all(
        SUPPOSING in one.classes
        or one.leads_with(PAST)
        or (one.is_talk and not (one.verbs and one.names) and not _asks_for_a_stop(one))
        for one in main
    )


def _asks_for_a_stop(remark: _Remark) -> bool:
    return "ask" in remark.classes


def _starts_afresh(tagged: TaggedSentence, remark: _Remark, start: int) -> bool:
    return not tagged.classes(remark.end, start + 1).isdisjoint((SO, BUT, _SELF))


def is_bare(tagged: TaggedSentence) -> bool:
    """Say whether nothing shows a sentence to be talk, but that it has no word of the game's."""
    return (
        bool(tagged.unknown)
        and tagged.classes(0, len(tagged.tags)).isdisjoint(_MARKS_OF_TALK)
        and not is_question(tagged)
    )


def _is_all_talk(tagged: TaggedSentence, cut: Cut) -> bool:
    """Say whether what looks like orders in a sentence only goes on with a remark or a question."""
    orders = [clause for clause in cut if clause.parses]
    if not orders:
        return True
    if is_question(tagged):
        return not cut[0].parses and len(orders) < len(cut)
    for clause in cut[: cut.index(orders[0])]:
        remark = _Remark(tagged, clause)
        if (
            not remark.is_empty
            and not remark.begins_with(REASON)
            and not _starts_afresh(tagged, remark, orders[0].start)
        ):
            has_own_verb = any(tagged.has_verb(one.start, one.end) for one in orders)
            if SUPPOSING in remark.classes or (remark.verbs and remark.is_about_another):
                return IF not in remark.classes
            if (
                not has_own_verb
                and remark.leads_with(PAST, NOT)
                and _is_listed_with(tagged, remark, orders[0])
            ):
                return True
    return False


def _is_listed_with(tagged: TaggedSentence, remark: _Remark, order: Clause) -> bool:
    return "and" in tagged.classes(remark.end, order.start)


def _doubt_beside_orders(tagged: TaggedSentence, cut: Cut) -> Doubt | None:
    """Say why a sentence's orders cannot be obeyed with its remarks passed over; None if they can."""
    if is_question(tagged):
        return Doubt.QUESTION
    named = {
        one.value
        for clause in cut
        if clause.parses
        for tags in tagged.tags[clause.start : clause.end]
        for one in tags
    }
    for clause, following in pairwise((*cut, None)):
        if clause is None or clause.parses:
            continue
        remark = _Remark(tagged, clause)
        is_set_aside = following is not None and _starts_afresh(tagged, remark, following.start)
        if RETRACTING in remark.classes:
            return Doubt.RETRACTION
        if IF in remark.plain_classes:
            return Doubt.CONDITION
        between = tagged.classes(remark.end, following.start) if following else set()
        if (BUT in between and remark.is_talk) or (SO in between and remark.may_be_a_reason):
            continue
        is_simple = SIMPLE in (tagged.occasions or ())
        can_stand = remark.can_stand_beside_orders and not remark.has_quantity
        if not (can_stand or (is_simple and remark.adds_nothing_to(named))):
            return Doubt.UNREAD
        if following and following.parses and not is_set_aside and _governs(tagged, remark, following):
            return Doubt.UNREAD
    return None


def _governs(tagged: TaggedSentence, remark: _Remark, order: Clause) -> bool:
    """Say whether a remark may make the order after it a report, or a part of a negation."""
    is_introduced = any(token.word == ":" for token in tagged.sentence.tokens[remark.end : order.start])
    is_open = is_introduced or not remark.is_empty or not tagged.has_verb(order.start, order.end)
    return (
        is_open
        and not remark.begins_with(REASON)
        and (
            PAST in remark.classes
            or bool(remark.verbs and NOT in remark.classes)
            or (is_introduced and remark.is_about_another)
        )
    )
