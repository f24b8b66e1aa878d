"""Telling talk from an order that was not understood.

Talk is passed over, so to take an order for talk loses it. Wherever the words leave that open, the
sentence is held to be an order, and is refused.
"""

from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise

from pbem.language.prose.clauses import BUT, SO, Clause, Cut, TaggedSentence
from pbem.language.prose.inflection import PAST, SUPPOSING
from pbem.language.prose.parsing import NOT
from pbem.language.prose.remarks import (
    ADDRESSING,
    LIMITING,
    MARKS_OF_TALK,
    RETRACTING,
    Remark,
    is_own_name,
)
from pbem.language.prose.tagging import CHAT, FUTURE, IF, REASON, Tag

_SELF, _ASKING = "self", "asking"
#: Among the occasions, it says that what was asked is one of the phrasebook's simple decisions.
SIMPLE = "simple"


class Doubt(Enum):
    """Why a sentence is neither obeyed nor passed over."""

    UNREAD = auto()
    QUESTION = auto()
    CONDITION = auto()
    LASTING = auto()
    RETRACTION = auto()


def is_question(tagged: TaggedSentence) -> bool:
    return "?" in tagged.sentence.ending or (not tagged.sentence.ending and _ASKING in tagged.classes(0, 1))


def is_hesitant(tagged: TaggedSentence) -> bool:
    is_asking = any(Remark(tagged, one).begins_with(_ASKING) for one in tagged.cuts[0] if not one.parses)
    is_asking = is_asking and not tagged.sentence.ending
    return is_question(tagged) or is_asking or "hesitating" in tagged.classes(0, len(tagged.tags))


def is_excusable(tagged: TaggedSentence) -> bool:
    """Say whether an unread sentence may pass for talk beside the answer to a simple decision."""
    is_simple = SIMPLE in (tagged.occasions or ())
    is_cry = "!" in tagged.sentence.ending and not tagged.has_verb(0, len(tagged.tags))
    named = {one.value for tags in tagged.tags for one in tags} if is_cry else set()
    return is_simple and all(Remark(tagged, clause).adds_nothing_to(named) for clause in tagged.as_remarks)


def is_plainly_talk(tagged: TaggedSentence) -> bool:
    """Say whether a sentence is talk even if it begins with the first word of an exact order."""
    marks = tagged.classes(0, len(tagged.tags))
    return (
        is_question(tagged) or "!" in tagged.sentence.ending or not marks.isdisjoint((SUPPOSING, PAST, CHAT))
    )


def may_change_an_order(tagged: TaggedSentence) -> bool:
    """Say whether talk may be meant to correct an order beside it, or to say how it is carried out."""
    remarks = [Remark(tagged, clause) for clause in tagged.as_remarks]
    is_simple = SIMPLE in (tagged.occasions or ())
    is_a_part = not is_simple and any(one.has_quantity or one.may_be_an_order for one in remarks)
    is_correcting = not tagged.classes(0, 1).isdisjoint(("no", "correcting")) and any(
        not one.plain_classes.isdisjoint(("number", "figure")) or one.names
        for one in remarks
        if not one.is_no_order
    )
    is_afterthought = remarks[0].may_change_an_order and (len(remarks) == 1 or FUTURE in remarks[0].classes)
    return not is_question(tagged) and (is_a_part or is_correcting or is_afterthought)


def disowns_what_follows(tagged: TaggedSentence) -> bool:
    """Say whether talk makes the sentence after it somebody else's move, or one for later."""
    last = Remark(tagged, tagged.as_remarks[-1])
    is_heading = tagged.sentence.tokens[-1].word == ":" and not tagged.sentence.ending
    if is_heading and not last.classes.isdisjoint(("advising", FUTURE, SUPPOSING)):
        return True
    is_announcing = FUTURE in last.classes and last.begins_with("pointing")
    return is_announcing or (ADDRESSING in tagged.classes(0, len(tagged.tags)) and not last.verbs)


def is_assertive(tagged: TaggedSentence) -> bool:
    """Say whether each order in a sentence has a verb or two names, and nothing in it is only supposed."""
    clauses = [Remark(tagged, clause) for clause in tagged.cuts[0]]
    is_supposed = any(
        SUPPOSING in one.classes
        for one, clause in zip(clauses, tagged.cuts[0], strict=True)
        if not clause.parses
    )
    orders = (one for one, clause in zip(clauses, tagged.cuts[0], strict=True) if clause.parses)
    return not is_supposed and all(one.verbs or len(one.names) != 1 for one in orders)


def says_who_stays(tagged: TaggedSentence, clause: Clause) -> bool:
    remark = Remark(tagged, clause)
    return not remark.is_empty_of_things and not remark.classes.isdisjoint(("stay", "leave"))


def is_a_wish(tagged: TaggedSentence, clause: Clause) -> bool:
    """Say whether a clause has no verb but `want` or `need`."""
    return "need" in tagged.classes(clause.start, clause.end) and not tagged.has_verb(
        clause.start, clause.end
    )


def is_negation(tagged: TaggedSentence) -> bool:
    """Say whether a sentence tells what its writer does not want done now."""
    remarks = (Remark(tagged, clause) for clause in tagged.as_remarks)
    return not is_question(tagged) and any(
        one.verbs
        and NOT in one.plain_classes
        and not one.leads_with(PAST, SUPPOSING)
        and not one.is_about_another
        for one in remarks
    )


def bears_on(negation: TaggedSentence, order: TaggedSentence) -> bool:
    """Say whether both name the same thing; or have the same verb, where one names nothing."""

    def values(tagged: TaggedSentence, wanted: Callable[[Tag], bool]) -> set[str]:
        return {one.value for tags in tagged.tags for one in tags if wanted(one)}

    named, ordered = (values(one, is_own_name) for one in (negation, order))
    forbidden, done = (
        values(one, lambda tag: tag.word_class in order.phrasebook.verbs) for one in (negation, order)
    )
    is_general = not (named and ordered) or "all" in order.classes(0, len(order.tags))
    return bool(named & ordered or (forbidden & done and is_general))


def reads_as_an_order(tagged: TaggedSentence) -> bool:
    """Say whether a sentence is orders and nothing else, and more than a lone name."""
    whole = Remark(tagged, Clause(0, len(tagged.tags)))
    is_directed = whole.verbs or not whole.classes.isdisjoint(("to", "link", "pair"))
    return bool(is_directed) and tagged.left_over == 0 and gives_orders(tagged, tagged.cuts[0])


def looks_like_an_order(tagged: TaggedSentence) -> bool:
    whole = Remark(tagged, Clause(0, len(tagged.tags)))
    if any(gives_orders(tagged, cut) for cut in tagged.cuts) and (whole.verbs or reads_as_an_order(tagged)):
        return True
    # A company's footer has verbs such as `use` too, among many words that are not the game's.
    is_foreign = len(whole.unknown) >= (max(3, len(tagged.tags) / 3) if whole.names else 2)
    return bool(whole.verbs) and not is_foreign and doubt_of(tagged) is not None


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
    return not Remark(tagged, Clause(0, len(tagged.tags))).is_empty


def _doubt_as_talk(tagged: TaggedSentence) -> Doubt | None:
    """Say why a sentence that gives no order cannot be passed over as talk; None if it can."""
    remarks = [Remark(tagged, clause) for clause in tagged.as_remarks]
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
    if remarks[0].begins_with("proviso"):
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


def _is_idle_condition(tagged: TaggedSentence, remarks: list[Remark]) -> bool:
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


def _asks_for_a_stop(remark: Remark) -> bool:
    return "ask" in remark.classes


def _starts_afresh(tagged: TaggedSentence, remark: Remark, start: int) -> bool:
    return not tagged.classes(remark.end, start + 1).isdisjoint((SO, BUT, _SELF))


def is_bare(tagged: TaggedSentence) -> bool:
    """Say whether nothing shows a sentence to be talk, but that it has no word of the game's."""
    return (
        bool(tagged.unknown)
        and tagged.classes(0, len(tagged.tags)).isdisjoint(MARKS_OF_TALK)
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
        remark = Remark(tagged, clause)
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


def _is_listed_with(tagged: TaggedSentence, remark: Remark, order: Clause) -> bool:
    return "and" in tagged.classes(remark.end, order.start)


def _doubt_beside_orders(tagged: TaggedSentence, cut: Cut) -> Doubt | None:
    """Say why a sentence's orders cannot be obeyed with its remarks passed over; None if they can."""
    if is_question(tagged):
        return Doubt.QUESTION
    if any(
        one.word_class == RETRACTING and one.end == len(tagged.tags) for here in tagged.tags for one in here
    ):
        return Doubt.RETRACTION
    if not cut[-1].parses and all(
        IF in tagged.classes(one.start, one.start + 1) for one in cut if one.parses
    ):
        # The condition governs the remark, and is no heading for the lines below.
        return Doubt.CONDITION
    if any(_is_exception(tagged, one) for one in cut) or _opens_with_first(tagged, cut):
        return Doubt.UNREAD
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
        remark = Remark(tagged, clause)
        is_set_aside = following is not None and _starts_afresh(tagged, remark, following.start)
        if RETRACTING in remark.classes:
            return Doubt.RETRACTION
        if IF in remark.plain_classes or (following and remark.may_begin_with_if):
            return Doubt.CONDITION
        if remark.begins_with(_ASKING) and not (remark.begins_with(CHAT, REASON) or tagged.sentence.ending):
            return Doubt.QUESTION
        if remark.may_change_an_order or (following and ADDRESSING in remark.classes):
            return Doubt.UNREAD
        between = tagged.classes(remark.end, following.start) if following else set()
        if (BUT in between and remark.is_talk) or (SO in between and remark.may_be_a_reason):
            continue
        is_simple = SIMPLE in (tagged.occasions or ())
        can_stand = remark.can_stand_beside_orders and not (remark.has_quantity or remark.may_be_an_order)
        if not (can_stand or (is_simple and remark.adds_nothing_to(named))):
            return Doubt.UNREAD
        if following and following.parses and not is_set_aside and _governs(tagged, remark, following):
            return Doubt.UNREAD
    return None


def _is_exception(tagged: TaggedSentence, clause: Clause) -> bool:
    """Say whether what looks like an order names what is left out: `anything but Rome`."""
    return (
        clause.start > 0
        and "except" in tagged.classes(clause.start - 1, clause.start)
        and not tagged.has_verb(clause.start, clause.end)
        and not tagged.classes(0, clause.start).isdisjoint(("none", "everything", "all"))
    )


def _opens_with_first(tagged: TaggedSentence, cut: Cut) -> bool:
    """Say whether a lone `first` only introduces a remark: `First, sorry for the delay.`"""
    is_lone = cut[0].parses and cut[0].end == 1 and "sooner" in tagged.classes(0, 1)
    return bool(is_lone and cut[1:] and not cut[1].parses and Remark(tagged, cut[1]).unknown)


def _governs(tagged: TaggedSentence, remark: Remark, order: Clause) -> bool:
    """Say whether a remark may make the order after it a report, or a part of a negation."""
    is_introduced = any(token.word == ":" for token in tagged.sentence.tokens[remark.end : order.start])
    is_open = is_introduced or not remark.is_empty or not tagged.has_verb(order.start, order.end)
    return (
        is_open
        and not remark.begins_with(REASON)
        and (
            PAST in remark.classes
            or bool(remark.verbs and NOT in remark.classes)
            or (
                is_introduced
                and (remark.is_about_another or not remark.classes.isdisjoint(("advising", FUTURE)))
            )
        )
    )


def is_signature(name: TaggedSentence, above: TaggedSentence | None, is_set_apart: bool) -> bool:
    """Say whether a last line is one name: any below a greeting, or the side's own if set apart."""
    if len(name.tags) != 1 or not name.sentence.tokens[0].typed.istitle() or name.has_verb(0, 1):
        return False
    is_greeted = above is not None and above.sentence.source.endswith(",") and CHAT in above.classes(0, 1)
    return is_greeted or (is_set_apart and "side" in name.classes(0, 1))
