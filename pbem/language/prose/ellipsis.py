"""Supplying the verb that a clause leaves out: `Gisgo sails to Utica, and Mago to Gades`."""

from msgspec.structs import replace

from pbem.language.prose.clauses import TaggedSentence
from pbem.language.prose.tagging import NameIndex


def with_verbs_repeated(tagged: TaggedSentence, names: NameIndex) -> TaggedSentence | None:
    """Put a clause's verb before each verbless stretch that follows it; None if there is none."""
    tokens, added = list(tagged.sentence.tokens), 0
    verb: list[int] = []
    for clause in tagged.as_remarks:
        verbs = [
            (at, one.end)
            for at in range(clause.start, clause.end)
            for one in tagged.tags[at]
            if one.word_class in tagged.phrasebook.verbs
        ]
        if verbs:
            verb = list(range(*verbs[0]))
        elif "except" in tagged.classes(max(clause.start - 1, 0), clause.start):
            return None
        elif "order_word" in tagged.classes(clause.start, clause.end):
            # `Orders for the rest after that` has a subject of its own.
            return None
        elif verb and not any(one.parses and one.start < clause.start < one.end for one in tagged.cuts[0]):
            start = tagged.sentence.tokens[clause.start].start
            copies = [replace(tagged.sentence.tokens[at], typed="", start=start) for at in verb]
            tokens[clause.start + added : clause.start + added] = copies
            added += len(copies)
    sentence = replace(tagged.sentence, tokens=tuple(tokens))
    return TaggedSentence.of(sentence, tagged.phrasebook, names) if added else None
