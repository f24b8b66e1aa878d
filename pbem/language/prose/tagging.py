"""What each word of a sentence may be: a name, a number, or a word of one of a phrasebook's classes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from pbem.language.names import SHORTEST_PREFIX
from pbem.language.prose.inflection import (
    ENGLISH,
    LANGUAGES,
    PAST,
    POLISH,
    POLISH_ENDINGS,
    SUPPOSING,
    forms_of,
    looks_past,
    name_forms,
    polonised,
)
from pbem.language.prose.tokens import HYPHEN, WRAP, Token, tokens_of
from pbem.language.words import arabic

#: For each class, such as `place`: each thing of it, with its spellings.
NameTables = Mapping[str, Mapping[str, Iterable[str]]]

HARMLESS, COMMA, CHAT, STATING, IF = "harmless", "comma", "chat", "stating", "if"
REASON, FUTURE = "reason", "future"


_SIGN_CLASSES = {",": (COMMA,), WRAP: (COMMA, HARMLESS)}
#: These are lost inside a longer harmless phrase or greeting, as `might` is in `might as well`.
_MARKS = (PAST, SUPPOSING, IF, "not", "asking")
#: The verbs whose passive, as in `is played`, a phrasebook lists.
_PASSIVE = ("play", "sail", "move", "discard", "put", "remove", "levy")
_PARTICLES = ("up", "down", "back", "over", "along")
_LONGEST_ENDING = max(map(len, POLISH_ENDINGS))
_WITHIN_A_PHRASE = (HYPHEN, WRAP, "its", "his", "her", "their", "my", "our", "sie", "tam")
_WITHIN_A_NAME = (HYPHEN, WRAP, ",", "&", "the", "(", ")")


class Tag(Struct, frozen=True):
    """One reading of the tokens from some position up to `end`."""

    word_class: str
    value: str
    end: int
    #: It is a name or a number, and not only the first letters of one.
    is_content: bool = False


class _Entry(Struct, frozen=True):
    words: tuple[str, ...]
    word_class: str
    value: str


class Lexicon:
    """The words of one language. A class written `number=2` gives that value; `~` marks inflection."""

    def __init__(self, language: str, classes: Iterable[tuple[str, str]], naming: frozenset[str]) -> None:
        self.language, self._naming = language, naming
        self._by_first_word: dict[str, list[_Entry]] = defaultdict(list)
        for heading, phrases in classes:
            word_class, _, value = heading.partition("=")
            for phrase in filter(None, map(str.strip, phrases.split(","))):
                words = tuple(word for typed in phrase.split() for word in _written(typed))
                self._by_first_word[words[0].rstrip("~")].append(
                    _Entry(words, word_class, value or word_class)
                )

    @property
    def classes(self) -> set[str]:
        return {entry.word_class for entries in self._by_first_word.values() for entry in entries}

    def first_words(self, classes: Iterable[str]) -> set[str]:
        """Return the words, as they are listed, that alone make a phrase of one of these classes."""
        wanted = set(classes)
        return {
            word
            for word, entries in self._by_first_word.items()
            if any(entry.word_class in wanted and len(entry.words) == 1 for entry in entries)
        }

    def tags(self, tokens: Sequence[Token], at: int) -> list[Tag]:
        word = tokens[at].word
        stems = {word[: len(word) - cut] for cut in range(min(_LONGEST_ENDING, len(word) - 1) + 1)}
        stems |= {stem + last for stem in stems for last in "ey"} if self.language == ENGLISH else set()
        found = (
            self._matched(entry, tokens, at)
            for stem in sorted(stems)
            for entry in self._by_first_word.get(stem, ())
        )
        return list(dict.fromkeys(filter(None, found)))

    def _matched(self, entry: _Entry, tokens: Sequence[Token], at: int) -> Tag | None:
        mood = ""
        for index, word in enumerate(entry.words):
            if (
                index > 0
                and at < len(tokens)
                and tokens[at].word in _WITHIN_A_PHRASE
                and tokens[at].word != word
            ):
                at += 1
            forms = forms_of(word[:-1], self.language) if word.endswith("~") else {word: ""}
            if at == len(tokens) or tokens[at].word not in forms:
                return None
            mood, at = mood or forms[tokens[at].word], at + 1
        return (
            Tag(mood, mood, at)
            if mood
            else Tag(entry.word_class, entry.value, at, entry.word_class in self._naming)
        )


def _written(typed: str) -> list[str]:
    words = [token.word for token in tokens_of(typed.rstrip("~"))]
    return [*words[:-1], words[-1] + "~"] if typed.endswith("~") else words


class NameIndex:
    """Finds the names of a game's things in a sentence, in any of their forms."""

    def __init__(self, tables: NameTables) -> None:
        self._by_start: dict[str, list[_Entry]] = defaultdict(list)
        for word_class, things in tables.items():
            for thing, spellings in things.items():
                for spelling in spellings:
                    words = tuple(
                        token.word for token in tokens_of(spelling) if token.word not in _WITHIN_A_NAME
                    )
                    for way in dict.fromkeys((words, tuple(map(polonised, words)))):
                        self._by_start[way[0][:2]].append(_Entry(way, word_class, thing))

    def words_except(self, word_class: str) -> set[str]:
        entries = (entry for listed in self._by_start.values() for entry in listed)
        return {word for entry in entries if entry.word_class != word_class for word in entry.words}

    def tags(self, tokens: Sequence[Token], at: int, language: str) -> list[Tag]:
        """Tag the longest name that starts here. An exact spelling comes before an inflected one."""
        found: dict[tuple[int, bool], list[Tag]] = defaultdict(list)
        for entry in self._by_start.get(tokens[at].word[:2], ()):
            end, is_exact = at, True
            for word in entry.words:
                while at < end < len(tokens) and tokens[end].word in _WITHIN_A_NAME:
                    end += 1
                if end == len(tokens) or _as_number(tokens[end], word) not in name_forms(word, language):
                    break
                end, is_exact = end + 1, is_exact and tokens[end].word == word
            else:
                found[end, is_exact].append(Tag(entry.word_class, entry.value, end, is_content=True))
        return list(dict.fromkeys(found[max(found)])) if found else []

    def beginning_with(self, word: str, end: int) -> list[Tag]:
        entries = self._by_start.get(word[:2], ()) if len(word) >= SHORTEST_PREFIX else ()
        fitting = (one for one in entries if len(one.words) == 1 and one.words[0].startswith(word))
        return list(dict.fromkeys(Tag(entry.word_class, entry.value, end) for entry in fitting))


def _as_number(token: Token, wanted: str) -> str:
    return arabic(token.word) if wanted.isdecimal() else token.word


def tag(tokens: Sequence[Token], lexicons: Mapping[str, Lexicon], names: NameIndex) -> list[list[Tag]]:
    """List the tags that start at each token.

    The sentence is read in the language that knows more of its words. The other lends the rest.
    """
    known = {
        language: [lexicons[language].tags(tokens, at) for at in range(len(tokens))] for language in LANGUAGES
    }
    unnamed = [at for at in range(len(tokens)) if not names.tags(tokens, at, ENGLISH)]
    words_known = {language: sum(bool(known[language][at]) for at in unnamed) for language in LANGUAGES}
    words_known[POLISH] += any(
        token.typed == "i" or (token.kind == "word" and not token.typed.isascii() and token.typed.isalpha())
        for token in tokens[1:]
    )
    own, other = sorted(LANGUAGES, key=lambda language: -words_known[language])
    tags: list[list[Tag]] = []
    name_ends = 0
    for at, token in enumerate(tokens):
        if at < name_ends:
            tags.append([])
            continue
        # Without its accent, the Polish "that" would be "with".
        listed = [Tag(STATING, STATING, at + 1)] if token.typed.lower() == "że" else known[own][at]
        if token.typed.lower() == "its":
            listed = [one for one in listed if one.word_class != STATING]
        named = names.tags(tokens, at, own) or ([] if listed else names.tags(tokens, at, other))
        name_ends = max((one.end for one in named), default=0)
        found = named if name_ends > at + 1 else [*named, *(listed or ([] if named else known[other][at]))]
        if token.typed == "a" and at + 1 < len(tokens) and tokens[at + 1].start > token.end:
            # `a 3` is an article, or the Polish "and"; `a3` and `A 3` have an initial.
            found = [one for one in found if one.word_class != "initial"]
        found += _numbers(tokens, at, is_listed=bool(found))
        found += [Tag(word_class, word_class, at + 1) for word_class in _SIGN_CLASSES.get(token.word, ())]
        found = found or names.beginning_with(token.word, at + 1)
        tags.append(found or ([Tag(STATING, STATING, at + 1)] if looks_past(token.typed) else []))
    return _signed(_with_purposes(tokens, _without_covered_marks(_without_particles(tokens, tags))))


def _without_particles(tokens: Sequence[Token], tags: list[list[Tag]]) -> list[list[Tag]]:
    """Keep the `up` of `pick up` from being harmless, since `pick` alone means something else."""
    for at in range(1, len(tokens)):
        if tokens[at].word in _PARTICLES and any(one.end > at for one in tags[at - 1]):
            tags[at] = [one for one in tags[at] if one.word_class != HARMLESS]
    return tags


def _with_purposes(tokens: Sequence[Token], tags: list[list[Tag]]) -> list[list[Tag]]:
    """Let `to` begin a reason where a verb follows that is none of the game's: `to lick their wounds`."""
    for at, here in enumerate(tags[:-2]):
        if (
            not tags[at + 1]
            and tokens[at + 1].typed.islower()
            and any(one.word_class == "purpose" and one.end == at + 1 for one in here)
        ):
            here.append(Tag(REASON, REASON, at + 1))
    return tags


def _signed(tags: list[list[Tag]]) -> list[list[Tag]]:
    """Take a side's name after a closing greeting for a part of it: `Cheers, Caesar`."""
    last = len(tags) - 1
    greeted = last - any(one.word_class == COMMA for one in tags[last - 1])
    is_greeted = any(one.word_class == CHAT and one.end == greeted for here in tags for one in here)
    if is_greeted and any(one.word_class == "side" for one in tags[last]):
        tags[last] = [Tag(CHAT, CHAT, last + 1)]
    return tags


def _without_covered_marks(tags: list[list[Tag]]) -> list[list[Tag]]:
    """Let a phrase decide whether its words give an order: `might as well` does, `I might` does not."""

    def covered(*classes: str) -> set[int]:
        phrases = ((start, one) for start, here in enumerate(tags) for one in here if one.end > start + 1)
        return {at for start, one in phrases if one.word_class in classes for at in range(start, one.end)}

    plain = covered(HARMLESS, CHAT, "if_possible", "purpose", *_PASSIVE)
    marked, whole = covered(PAST, SUPPOSING) - plain, covered(FUTURE, "idiom")
    kept = [
        [one for one in here if (at not in plain if one.word_class in _MARKS else at not in marked)]
        for at, here in enumerate(tags)
    ]
    # The words of `next year` or `well done` mean nothing apart.
    return [[one for one in here if at not in whole or one.end > at + 1] for at, here in enumerate(kept)]


def _numbers(tokens: Sequence[Token], at: int, is_listed: bool) -> Iterator[Tag]:
    token = tokens[at]
    if token.kind in ("pair", "ordinal"):
        yield Tag(token.kind, token.word, at + 1, is_content=True)
    elif token.kind == "number":
        yield from (Tag(kind, token.word, at + 1, is_content=True) for kind in ("number", "numeral"))
    elif token.kind == "word" and (value := arabic(token.word)).isdecimal():
        # A Roman numeral is written in capitals, unless it can be nothing else. 'I' begins many a sentence.
        is_numeral = (token.typed.isupper() and (at > 0 or token.word != "i")) or not is_listed
        kinds = ("roman", "numeral") if is_numeral else ()
        yield from (Tag(kind, value, at + 1, token.word != "i") for kind in kinds)
