"""A line as plain words: no case, accents, commas or spacing."""

import re
import unicodedata
from collections.abc import Iterable

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import Text, text

# Letters and signs that Unicode does not take apart.
_PLAIN = str.maketrans({"ł": "l", "đ": "d", "ø": "o", "æ": "ae", "œ": "oe", "ı": "i", "⁄": "/", "∕": "/"})
_REWRITES = (
    (re.compile(r"<=|≤"), " at most "),
    (re.compile(r">=|≥"), " at least "),
    (re.compile(r"!=|<>"), " not "),
    (re.compile(r"(?<=\d)\+(?=\s*(?:$|[.,]|and\b|or\b))"), " or more "),
    (re.compile(r"[-=‐‑‒–—−]*>|[→⇒⟶➔➜➡⇨\uf0e0]"), " to "),
    (re.compile(r"\s*([/:])\s*(?=\d)"), r"\1"),
    (re.compile(r"(?<=\d)(?:st|nd|rd|th)\b"), ""),
    (re.compile(r"(?:(?<=\s)\+|×\s*|(?<=[\s\d(])x\s*)([1-4])\b(?!\s*(?:times|step))"), r" \1 times"),
    (re.compile(r"(?<=[a-z])['’‘`´](?=[a-z])"), ""),
)
# A fraction, or a digit in brackets, is kept whole, so that it is refused and not read as other numbers.
_WORD = re.compile(r"\d+[/:.]\d+|\(\d\)|\d+|[^\W\d_]+|<")
_ROMAN = re.compile(r"(x{0,3})(ix|iv|v?i{0,3})")
UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_FILLERS = {"and", "the", "then"}


def folded(typed: str) -> str:
    """Return text in lower case, with no accents and no invisible characters."""
    decomposed = unicodedata.normalize("NFKD", typed).casefold().translate(_PLAIN)
    return "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))


def words_of(line: str) -> tuple[str, ...]:
    """Split a line into plain words, with signs such as `->` and `>=` put into words too."""
    plain = folded(line.replace("≠", "!="))
    for pattern, replacement in _REWRITES:
        plain = pattern.sub(replacement, plain)
    return tuple(word for word in _WORD.findall(plain) if word not in _FILLERS)


def arabic(word: str) -> str:
    """Return the word as digits if it is a number, Roman (up to XXXIX) or not; else as it is."""
    if word.isdecimal():
        return str(int(word))
    roman = _ROMAN.fullmatch(word)
    return str(10 * len(roman[1]) + UNITS.index(roman[2])) if roman else word


def suggestion(typed: str, known: Iterable[str], otherwise: Text) -> Text:
    """Offer the nearest known word. A known word is no misspelling, and one letter is near to anything."""
    from difflib import get_close_matches

    close = get_close_matches(typed, list(known), n=1, cutoff=0.6) if len(typed) > 1 else []
    return text("did you mean {name}?", name=f"'{close[0]}'") if close and close[0] != typed else otherwise


class Words:
    """The words of one line, read from the left."""

    def __init__(self, line: str, seat: str = "") -> None:
        self.left = words_of(line)
        #: Whose line it is, for names that each side has one of.
        self.seat = seat

    def __bool__(self) -> bool:
        return bool(self.left)

    def skip(self, count: int) -> None:
        self.left = self.left[count:]

    def sees(self, *phrases: str) -> str:
        """Return the first of these phrases that comes next; empty if none does."""
        for phrase in phrases:
            wanted = tuple(phrase.split())
            if self.left[: len(wanted)] == wanted:
                return phrase
        return ""

    def sees_digits(self) -> bool:
        """Say whether a number comes next, and not as a Roman numeral."""
        return bool(self.left) and self.left[0].isdecimal()

    def sees_number(self) -> bool:
        return bool(self.left) and arabic(self.left[0]).isdecimal()

    def take(self, *phrases: str) -> str:
        phrase = self.sees(*phrases)
        self.skip(len(phrase.split()))
        return phrase

    def remove(self, *phrases: str) -> str:
        """Take a phrase out from wherever it stands in the line."""
        for phrase in phrases:
            wanted = tuple(phrase.split())
            for start in range(len(self.left)):
                if self.left[start : start + len(wanted)] == wanted:
                    self.left = self.left[:start] + self.left[start + len(wanted) :]
                    return phrase
        return ""

    def expect(self, *phrases: str, example: str) -> str:
        if phrase := self.take(*phrases):
            return phrase
        raise self.puzzled(phrases, example)

    def number(self, example: str) -> int:
        if not self.sees_number():
            raise UnreadableOrder(text("a number is missing"), hint=for_example(example))
        number = int(arabic(self.left[0]))
        self.skip(1)
        return number

    def end(self, example: str) -> None:
        if self.left:
            why = text("'{words}' makes no sense here", words=" ".join(self.left))
            raise UnreadableOrder(why, hint=for_example(example))

    def puzzled(self, expected: Iterable[str], example: str) -> UnreadableOrder:
        if not self.left:
            return UnreadableOrder(text("the line stops short"), hint=for_example(example))
        why = text("'{words}' makes no sense here", words=self.left[0])
        return UnreadableOrder(why, hint=suggestion(self.left[0], expected, for_example(example)))


def for_example(order: str) -> Text:
    return text("write it like '{order}'", order=order)
