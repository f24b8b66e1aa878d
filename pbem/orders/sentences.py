"""Reading one loose sentence, after each way of reading what stands above it."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from pbem.engine.errors import AmbiguousOrder, BadOrder, UnreadableOrder
from pbem.engine.text import text
from pbem.language.prose import talk
from pbem.language.prose.clauses import BUT, Clause, Cut, TaggedSentence
from pbem.language.prose.ellipsis import with_verbs_repeated
from pbem.language.prose.parsing import THEN, Parse
from pbem.language.prose.phrasebook import MOST_READINGS, Phrasebook
from pbem.language.prose.phrasings import Values
from pbem.language.prose.tagging import IF, NameIndex
from pbem.language.words import Words
from pbem.orders import statements as said
from pbem.orders import unread
from pbem.orders.attempts import Attempt, Trials
from pbem.orders.draft import Draft
from pbem.orders.lines import Line
from pbem.orders.parts import Part

#: The exact verbs by which a player parts with something. `I want it` never means one of them.
_GIVING_UP = frozenset(("discard", "disband", "hit", "remove", "put", "lose"))
#: The occasion of a clause that says `there`, or follows `where`.
THERE = "there"
_IN_ORDER = text("write your orders in the order in which they are to be carried out")


class SentenceReader:
    def __init__(self, empty: Draft, phrasebook: Phrasebook, names: NameIndex, trials: Trials) -> None:
        self._empty, self._phrasebook, self._names, self._trials = empty, phrasebook, names, trials

    def read(self, attempts: Sequence[Attempt], line: Line, tagged: TaggedSentence) -> list[Attempt]:
        """Extend each attempt by the sentence: as orders, as talk, or as a refusal."""
        whole = replace(line, text=tagged.sentence.typed(), uncut="")
        simple = (
            () if self._phrasebook.simple.isdisjoint(self._trials.occasions(Attempt())) else (talk.SIMPLE,)
        )
        now = tagged.answering(frozenset(simple).union(*map(self._trials.occasions, attempts)))
        try:
            if read := self._as_any_variant(attempts, whole, tagged, now):
                return read
        except BadOrder as error:
            return [one.then(Part(whole, error=error)) for one in attempts]
        doubt, as_exact = talk.doubt_of(now), self._error_as_exact(whole)
        if doubt or (as_exact and not talk.is_plainly_talk(now)):
            return [
                one.then(self._refused(one, whole, now, doubt or talk.Doubt.UNREAD, as_exact))
                for one in attempts
            ]
        part = Part(
            whole,
            is_bare=talk.is_bare(now),
            is_hesitant=talk.is_hesitant(now),
            may_change_an_order=talk.may_change_an_order(now),
            disowns_what_follows=talk.disowns_what_follows(now),
            is_negation=talk.is_negation(now),
        )
        return [one.then(part, slots=_mentioned(now, 0, len(now.tags))) for one in attempts]

    def _as_any_variant(
        self, attempts: Sequence[Attempt], whole: Line, tagged: TaggedSentence, now: TaggedSentence
    ) -> list[Attempt]:
        """Read a sentence as it stands; or else with liberties, which must give legal orders."""
        read = self._answering(attempts, whole, tagged, now.occasions)
        if (read and self._is_sound(read[0], attempts[0])) or not (
            read or talk.doubt_of(now) is talk.Doubt.UNREAD
        ):
            return read
        full = with_verbs_repeated(now, self._names)
        for variant in (
            full,
            None if read else tagged.without_links(),
            full and not read and full.without_links(),
        ):
            if variant and _loses_nothing(variant, now) and talk.is_assertive(variant):
                again = self._answering(attempts, whole, variant, now.occasions)
                if again and self._is_sound(again[0], attempts[0]) and self._is_played(again[0], attempts[0]):
                    return again
        return read

    def _is_played(self, read: Attempt, before: Attempt) -> bool:
        return read.lines == before.lines or not self._trials.rank(read).is_last_unplayed

    def _is_sound(self, read: Attempt, before: Attempt) -> bool:
        return self._trials.rank(read).mistakes <= self._trials.rank(before).mistakes

    def _answering(
        self,
        attempts: Sequence[Attempt],
        whole: Line,
        tagged: TaggedSentence,
        occasions: frozenset[str] | None,
    ) -> list[Attempt]:
        """Read a sentence as orders. A clause may answer a decision that an earlier one brings about."""
        now = tagged.answering(occasions)
        first, second = (tagged, now) if tagged.left_over < now.left_over else (now, tagged)
        return self._as_orders(attempts, whole, first) or self._as_orders(attempts, whole, second)

    def _error_as_exact(self, line: Line) -> BadOrder | None:
        """Return what is wrong with a sentence as an exact line, if it begins like one."""
        if Words(line.text).sees(*self._empty.book.vocabulary.verbs, *said.VERBS):
            try:
                said.understand(self._empty.book, self._empty.seat, line.text)
            except BadOrder as error:
                return error
        return None

    def _as_orders(self, attempts: Sequence[Attempt], whole: Line, tagged: TaggedSentence) -> list[Attempt]:
        for equals in tagged.all_cuts:
            if not (cuts := [cut for cut in equals if talk.gives_orders(tagged, cut)]):
                break
            if read := [one for cut in cuts for one in self._cut(attempts, whole, tagged, cut)]:
                return self._trials.most_legal(read)
        return []

    def _cut(
        self, attempts: Sequence[Attempt], whole: Line, tagged: TaggedSentence, cut: Cut
    ) -> list[Attempt]:
        for clause in _condition_first(tagged, cut):
            line = replace(whole, text=tagged.sentence.typed(clause.start, clause.end)) if cut[1:] else whole
            if clause.parses:
                read = [one for before in attempts for one in self._order(before, line, tagged, clause)]
                attempts = self._trials.most_legal(read)
            else:
                remark = Part(line, is_hesitant=talk.is_hesitant(tagged))
                attempts = [
                    one.then(remark, slots=_mentioned(tagged, clause.start, clause.end)) for one in attempts
                ]
        return list(attempts)

    def _order(
        self, before: Attempt, line: Line, tagged: TaggedSentence, clause: Clause
    ) -> Iterator[Attempt]:
        """Extend an attempt by each reading of a clause."""
        context = self._trials.context(before)
        if not {"where", "there"}.isdisjoint(tagged.classes(max(clause.start - 1, 0), clause.end)):
            context = dataclasses.replace(context, occasions=context.occasions | {THERE})
        readings = self._phrasebook.readings(self._for_its_writer(before, tagged, clause), context)
        is_repeated = _is_repetition(tagged, clause)
        if self._is_out_of_order(before, tagged, clause):
            raise UnreadableOrder(text("this seems to belong elsewhere among your orders"), hint=_IN_ORDER)
        if talk.is_a_wish(tagged, clause):
            readings = [one for one in readings if _GIVING_UP.isdisjoint(" ".join(one.values).split()[:1])]
        is_answer = any(parse.phrasing.decisions for parse in clause.parses)
        may_be_said_again = (is_answer and not is_repeated) or not readings
        if may_be_said_again and self._says_again(before, tagged, clause, bool(readings)):
            yield before.then(Part(line, is_loose=True))
            return
        if len(readings) > MOST_READINGS:
            raise AmbiguousOrder(unread.TOO_MANY_READINGS, hint=unread.NAME_EACH)
        for reading in readings:
            lines = (
                reading.values
                if is_repeated and reading.values != ("done",)
                else self._without_repetition(before.lines, reading.values)
            )
            part = Part(line, lines, is_loose=True)
            yield before.then(part, fallbacks=reading.fallbacks, slots=reading.slots)

    def _for_its_writer(self, before: Attempt, tagged: TaggedSentence, clause: Clause) -> Sequence[Parse]:
        """Keep a clause's parses, unless it may be said to a partner: `Agreed, take it and go to Roma`."""
        asked = self._trials.occasions(Attempt()) & self._phrasebook.addressed
        if asked and before.lines and clause.start and "self" not in tagged.classes(0, clause.end):
            return [one for one in clause.parses if one.phrasing.decisions & asked]
        return clause.parses

    def _is_out_of_order(self, before: Attempt, tagged: TaggedSentence, clause: Clause) -> bool:
        """Say whether a clause says `first` below another order, or `last` with none above."""
        if not before.lines:
            return "postponing" in tagged.classes(clause.end, len(tagged.tags)) and len(tagged.cuts[0]) == 1
        is_first = any(
            one.end == clause.end or (at == clause.start and BUT in tagged.classes(max(at - 1, 0), at))
            for at in range(clause.start, clause.end)
            for one in tagged.tags[at]
            if one.word_class == "sooner"
        )
        open_now = self._trials.occasions(Attempt()) & self._trials.occasions(before)
        return is_first and not open_now.isdisjoint(self._phrasebook.ordered)

    def _says_again(self, before: Attempt, tagged: TaggedSentence, clause: Clause, means_more: bool) -> bool:
        """Say whether a clause answers the decision that the last order has closed, and in the same way."""
        given = [at for at, part in enumerate(before.parts) if part.lines]
        if not given:
            return False
        context = self._trials.context(replace(before, parts=before.parts[: given[-1]]))
        meant = {reading.values for reading in self._phrasebook.readings(clause.parses, context)}
        lines = before.parts[given[-1]].lines
        if means_more:
            return lines in meant and lines[0].split()[0] not in self._phrasebook.repeatable
        return (meant == {()} and not talk.says_who_stays(tagged, clause)) or lines in meant

    def _without_repetition(self, above: list[str], lines: Values) -> Values:
        """Drop a line that only says again what the line above has said: `No, I do not pursue`."""
        if lines and above[-1:] == [lines[0]] and lines[0].split()[0] not in self._phrasebook.repeatable:
            return lines[1:]
        return lines

    def _refused(
        self,
        before: Attempt,
        line: Line,
        tagged: TaggedSentence,
        doubt: talk.Doubt,
        as_exact: BadOrder | None,
    ) -> Part:
        """Refuse a sentence, with the lines that it would mean but for the words that stand in the way."""
        options, is_safe = self._nearest(before, line, tagged, doubt)
        correction = options[0] if is_safe and len(options) == 1 else ()
        is_conditional = doubt in (talk.Doubt.CONDITION, talk.Doubt.LASTING)
        is_plainer = (
            as_exact
            and (
                doubt is talk.Doubt.UNREAD or (is_conditional and (correction or not tagged.sentence.ending))
            )
            and (correction or not options)
        )
        error = as_exact if is_plainer else unread.error_for(tagged, doubt, options)
        is_excusable = doubt is talk.Doubt.QUESTION or (
            not (options or as_exact or doubt is talk.Doubt.RETRACTION) and talk.is_excusable(tagged)
        )
        return Part(
            line,
            correction,
            bool(options),
            error,
            options,
            is_excusable=is_excusable,
            is_negation=talk.is_negation(tagged),
        )

    def _nearest(
        self, before: Attempt, line: Line, tagged: TaggedSentence, doubt: talk.Doubt
    ) -> tuple[tuple[Values, ...], bool]:
        """Return what may have been meant, and whether it is safe to offer in the sentence's place."""
        mistakes = self._trials.rank(before).mistakes
        for nearest, is_safe in unread.nearest_sentences(tagged, doubt, self._names):
            cuts = [cut for cut in nearest.cuts if all(clause.parses for clause in cut)]
            with suppress(BadOrder):
                found = [one for cut in cuts for one in self._cut([before], line, nearest, cut)]
                legal = [
                    one
                    for one in self._trials.preferred(found)
                    if self._trials.rank(one).mistakes <= mistakes
                ]
                if options := tuple(filter(None, (tuple(one.lines[len(before.lines) :]) for one in legal))):
                    return options, is_safe
        return (), False


def _loses_nothing(variant: TaggedSentence, plain: TaggedSentence) -> bool:
    """Say whether a variant leaves no more words unread, and skips no order whole as linking words."""
    orders = [one for one in plain.cuts[0] if one.parses and plain.has_verb(one.start, one.end)]
    is_kept = len(orders) <= sum(bool(one.parses) for one in variant.cuts[0])
    return is_kept and variant.left_over <= plain.left_over


def _mentioned(tagged: TaggedSentence, start: int, end: int) -> dict[str, Values]:
    """Fill the slot `mentioned` with what talk has named, which a later `there` may mean."""
    named = (one.value for tags in tagged.tags[start:end] for one in tags if one.is_content)
    return {"mentioned": tuple(dict.fromkeys(named))}


def _condition_first(tagged: TaggedSentence, cut: Cut) -> Cut:
    """Put a closing `if ...` in front of the orders that it governs, where an exact file has it."""
    if not cut:
        return cut
    last = cut[-1]
    is_closing = IF in tagged.classes(last.start, last.start + 1) and last.parses
    return (last, *cut[:-1]) if is_closing and IF not in tagged.classes(0, last.start) else cut


def _is_repetition(tagged: TaggedSentence, clause: Clause) -> bool:
    """Say whether a clause follows `then`, or has an `again` that is no part of a name such as `go again`."""
    classes = tagged.classes(clause.start, clause.end)
    is_named = any(
        one.is_content and one.end > at + 1
        for at in range(clause.start, clause.end)
        for one in tagged.tags[at]
    )
    return THEN in tagged.classes(max(clause.start - 1, 0), clause.start) or (
        "again" in classes and not is_named
    )
