"""Reading back a sentence that pbem itself prints for a choice, in any of its languages."""

from collections.abc import Iterator, Sequence
from gettext import NullTranslations
from itertools import accumulate

from pbem.engine.text import worded
from pbem.language.prose.tokens import sentences_of
from pbem.orders.draft import Draft, NextChoice

_Words = tuple[str, ...]

#: Of the choices most like what was typed, this many have their variants looked through too.
_MOST_REFINED = 5


def quoted_choices(draft: Draft, typed: str, languages: Sequence[NullTranslations]) -> list[str]:
    """List the lines of the next choices whose explanation is, or begins with, exactly these sentences."""
    words = tuple(word for sentence in _sentences(typed) for word in sentence)

    def likeness(choice: NextChoice) -> int:
        return max((len(set(words) & set(told)) for told in _tellings(draft, choice, languages)), default=0)

    choices = [
        choice for choice in draft.next_choices if choice.kind == "order" and choice.action is not None
    ]
    for near in sorted(choices, key=likeness, reverse=True)[:_MOST_REFINED]:
        choices += [one for one in draft.rewritten(near.orders).next_choices if one.kind == "refinement"]
    return list(dict.fromkeys(one.label for one in choices if words in _tellings(draft, one, languages)))


def _sentences(typed: str) -> list[_Words]:
    return [tuple(token.word for token in one.tokens if not token.is_sign) for one in sentences_of(typed)]


def _tellings(draft: Draft, choice: NextChoice, languages: Sequence[NullTranslations]) -> Iterator[_Words]:
    """Yield the words of a choice's explanation, up to the end of each of its sentences."""
    said = draft.book.vocabulary.explain(choice.view, [choice.action])
    for language in languages:
        yield from accumulate(_sentences(" ".join(worded(one, language) for one in said)))
