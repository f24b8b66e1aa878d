"""Choosing, by the position, what a file's loose sentences mean.

Each sentence offers readings, and each reading is tried after those of the sentences above it. One that
is legal puts out those that are not. If several are left at the end, none is taken.
"""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.language.prose import talk
from pbem.language.prose.clauses import TaggedSentence
from pbem.language.prose.phrasebook import Phrasebook
from pbem.language.prose.tokens import Sentence, joined, sentences_of, tokens_of
from pbem.orders import unread
from pbem.orders.attempts import Attempt, Trials
from pbem.orders.draft import Draft
from pbem.orders.lines import Line
from pbem.orders.parts import Part
from pbem.orders.passages import Passage
from pbem.orders.quoting import quoted_choices
from pbem.orders.sentences import SentenceReader

#: Of a file's loose sentences, and of one of them.
MAX_WORDS, MAX_SENTENCE = 1500, 120


class _Step(Struct, frozen=True):
    """An exact line, or a loose sentence."""

    lines: tuple[Line, ...]
    is_exact: bool
    #: None for what is never read loosely, such as a message.
    sentence: Sentence | None


class _Progress(Struct, frozen=True):
    attempts: list[Attempt]
    #: The attempts before the last step, and that step: the next may turn out to be a part of it.
    earlier: list[Attempt]
    last: _Step | None


class Interpreter:
    def __init__(self, empty: Draft, phrasebook: Phrasebook) -> None:
        self._phrasebook, self._names = phrasebook, phrasebook.names(empty.view)
        self._trials = Trials(empty, phrasebook)
        self._reader = SentenceReader(empty, phrasebook, self._names, self._trials)
        self._tagged: dict[Sentence, TaggedSentence] = {}

    def read(self, passages: Sequence[Passage], rereads_exact: bool) -> list[Part]:
        """Read a file. With `rereads_exact`, an exact line that fails may mean what its words loosely do."""
        if sum(len(one.text.split()) for one in passages if not one.is_exact) > MAX_WORDS:
            why = text("a file holds at most {n} words of loose sentences", n=MAX_WORDS)
            raise Refusal(why, hint=text("start each line of talk with 'say', or leave it out"))
        progress = _Progress([Attempt()], [Attempt()], None)
        signature = self._signature(passages)
        for passage in passages[: len(passages) - len(signature)]:
            before = progress
            for step in self._steps(passage):
                progress = self._further(progress, step, rereads_exact)
            if not passage.is_exact and (
                quoted := self._quoted(before.attempts, passage, progress.attempts[0])
            ):
                progress = _Progress(quoted, before.attempts, None)
        attempts = progress.attempts
        parts = unread.with_doubtful_talk_refused(self._chosen(attempts))
        parts = unread.with_idle_ending_refused(parts, self._tag_text)
        if self._trials.draft(Attempt(tuple(parts))).review.answers:
            parts = [
                Part(part.line, is_negation=part.is_negation) if part.is_excusable else part for part in parts
            ]
        return unread.with_contradictions_refused(parts, self._tag_text) + signature

    def _signature(self, passages: Sequence[Passage]) -> list[Part]:
        """Return the last line as talk, if it is a signature."""
        if len(passages) < 2 or passages[-1].is_exact:
            return []
        above, last = passages[-2:]
        name, greeting = self._tag_text(last.text), self._tag_text(above.text)
        is_set_apart = last.lines[0].number > above.lines[-1].number + 1 and not above.text.endswith(":")
        is_signed = talk.is_signature(name, greeting if len(passages) > 2 else None, is_set_apart)
        return [Part(replace(last.lines[0], text=last.text, uncut=""))] if is_signed else []

    def gives_orders(self, typed: str) -> bool:
        """Say whether a line by itself reads as an order, whether or not the position allows it."""
        return any(map(talk.reads_as_an_order, self._each_sentence(typed)))

    def looks_like_an_order(self, typed: str) -> bool:
        """Say whether a line by itself is an order or a failed one, and so no part of a signature."""
        return any(map(talk.looks_like_an_order, self._each_sentence(typed)))

    def has_a_name(self, typed: str) -> bool:
        """Say whether a line names a piece, a place or a card, or has a number."""
        return any(
            one.is_content for tagged in self._each_sentence(typed) for tags in tagged.tags for one in tags
        )

    def _each_sentence(self, typed: str) -> list[TaggedSentence]:
        sentences = [one for one in sentences_of(typed) if len(one.tokens) <= MAX_SENTENCE]
        return [self._tag(one).answering(self._trials.occasions(Attempt())) for one in sentences]

    def _tag_text(self, typed: str) -> TaggedSentence:
        return self._tag(Sentence(tuple(tokens_of(typed)), typed))

    def _further(self, progress: _Progress, step: _Step, rereads_exact: bool) -> _Progress:
        read = self._after(progress.attempts, step, rereads_exact)
        if (
            progress.last
            and (faults := self._trials.faults(read[0]))
            and (both := self._as_one(progress.last, step))
        ):
            together = self._after(progress.earlier, both, rereads_exact)
            if self._trials.faults(together[0]) < faults:
                return _Progress(together, progress.earlier, both)
        return _Progress(read, progress.attempts, step)

    def _quoted(self, attempts: list[Attempt], passage: Passage, read: Attempt) -> list[Attempt]:
        """Read a passage as pbem's own words for a choice, if it has not been read as legal orders alone."""
        added = read.parts[len(attempts[0].parts) :]
        is_sound = self._trials.faults(read) == self._trials.faults(attempts[0])
        if is_sound and not any(part.is_talk for part in added):
            return []
        line = replace(passage.lines[0], text=" ".join(passage.text.split()), uncut="")
        return [
            before.then(Part(line, (label,), is_loose=True))
            for before in attempts
            for label in quoted_choices(self._trials.draft(before), passage.text, self._phrasebook.languages)
        ]

    def _steps(self, passage: Passage) -> list[_Step]:
        sentences = [] if passage.is_message else sentences_of(passage.text)
        is_short = all(len(sentence.tokens) <= MAX_SENTENCE for sentence in sentences)
        if passage.is_exact:
            return [_Step(passage.lines, True, sentences[0] if is_short and len(sentences) == 1 else None)]
        if not is_short:
            why = text("a sentence holds at most {n} words", n=MAX_SENTENCE)
            raise Refusal(why, hint=text("write one order to a line"))
        return [_Step(passage.lines, False, sentence) for sentence in sentences]

    def _tag(self, sentence: Sentence) -> TaggedSentence:
        if sentence not in self._tagged:
            self._tagged[sentence] = TaggedSentence.of(sentence, self._phrasebook, self._names)
        return self._tagged[sentence]

    def _as_one(self, above: _Step, below: _Step) -> _Step | None:
        """Join two steps, if they make a single order: `March to Roma. With both legions.`"""
        if not (above.sentence and below.sentence) or (above.is_exact and below.is_exact):
            return None
        sentence = joined(above.sentence, below.sentence)
        if len(sentence.tokens) > MAX_SENTENCE or talk.is_question(self._tag(above.sentence)):
            return None
        seam = len(above.sentence.tokens)
        clauses = self._tag(sentence).cuts[0]
        is_one = any(one.parses and one.start < seam < one.end - 1 for one in clauses)
        return _Step(above.lines, False, sentence) if is_one else None

    def _after(self, attempts: list[Attempt], step: _Step, rereads_exact: bool) -> list[Attempt]:
        if step.sentence and not step.is_exact:
            return self._reader.read(attempts, step.lines[0], self._tag(step.sentence))
        exact = [one.then(*(Part(line, (line.text,)) for line in step.lines)) for one in attempts]
        # One word alone may be an exact order for quite another decision than the open one.
        is_reread = step.sentence and (rereads_exact or len(step.sentence.tokens) == 1)
        if not (is_reread and step.sentence and len(step.lines) == 1):
            return self._trials.most_legal(exact)
        loose = [
            replace(attempt, fallbacks=attempt.fallbacks + 1)
            for before in attempts
            for attempt in self._reader.read([before], step.lines[0], self._tag(step.sentence))
            if all(part.lines and not part.error for part in attempt.parts[len(before.parts) :])
        ]
        played = [one for one in loose if not self._trials.faults(one) and self._trials.draft(one).is_played]
        return self._trials.most_legal(exact + played)

    def _chosen(self, attempts: list[Attempt]) -> list[Part]:
        """Return the one reading that is left; or refuse the part in which those that are left differ."""
        first, *others = attempts = self._trials.preferred(attempts)
        if not others:
            return list(first.parts)
        start = _shared([one.parts for one in attempts])
        end = _shared([one.parts[:start:-1] for one in attempts])
        middles = [one.parts[start : len(one.parts) - end] for one in attempts]
        options = tuple(tuple(line for part in middle for line in part.lines) for middle in middles)
        line = replace(middles[0][0].line, text=", ".join(part.line.text for part in middles[0]))
        refused = Part(line, (), True, unread.ambiguity(options), options)
        return [*first.parts[:start], refused, *first.parts[len(first.parts) - end :]]


def _shared(readings: Sequence[Sequence[Part]]) -> int:
    """Count the parts that all readings begin with."""
    rows = list(zip_longest(*readings))
    return next((at for at, row in enumerate(rows) if any(part != row[0] for part in row)), len(rows))
