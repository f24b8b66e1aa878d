"""The forms that a word takes in English and in Polish. All are written without accents.

A verb's tense and person are kept apart, since only some of them can give an order.
"""

import re
from collections.abc import Iterator
from functools import cache

ENGLISH, POLISH = LANGUAGES = ("english", "polish")
#: What a form that gives no order is tagged as.
PAST, SUPPOSING, OPPONENT = "past", "supposing", "opponent"

_NOUN = (
    "", "a", "e", "i", "o", "u", "y", "ia", "ie", "ii", "iu", "ja", "je", "ji", "em", "iem", "om", "iom",
    "ow", "owi", "iowi", "owie", "ami", "iami", "mi", "ach", "iach", "ech", "ego", "iego", "emu", "iemu",
    "ej", "iej", "ym", "im", "ych", "ich", "ymi", "imi",
)  # fmt: skip
#: The first and third persons, the imperative, the infinitive, and the participle in -ąc.
_VERB = (
    "am", "amy", "aja", "aj", "ajmy", "ajcie", "ac", "ajac", "emy", "iemy", "imy", "ymy", "my", "ic", "yc",
    "ec", "iec", "c", "ij", "ijmy", "yj", "uje", "ujemy", "uja", "uj", "ujmy", "ujac", "owac", "iac", "jac",
    "anie", "ania", "aniem", "enie", "enia", "eniem", "iecie", "iecia", "owanie", "owania",
)  # fmt: skip
_BEFORE_PAST = ("", "a", "e", "i", "y", "ia", "ie", "owa")
_PAST = ("l", "la", "lo", "li", "ly", "lem", "lam", "les", "las", "lismy", "lysmy", "liscie")
_CONDITIONAL = tuple(f"{past}by{person}" for past in _PAST[:5] for person in ("", "m", "s", "smy", "scie"))
_SECOND_PERSON = ("asz", "esz", "iesz", "isz", "ysz", "ujesz", "acie", "ujecie")

#: What follows a Polish stem, each with its tag if it gives no order.
POLISH_ENDINGS: dict[str, str] = {
    **{vowel + ending: PAST for vowel in _BEFORE_PAST for ending in _PAST},
    **{vowel + ending: SUPPOSING for vowel in _BEFORE_PAST for ending in _CONDITIONAL},
    **dict.fromkeys(_SECOND_PERSON, OPPONENT),
    **dict.fromkeys((*_NOUN, *_VERB), ""),
}
#: The last sounds of a stem that change before an ending: Afryka, Afryce; Thabraca, Thabraki.
_SOFTENED = {"k": "c", "c": "k", "g": "dz", "t": "c", "st": "sc", "r": "rz", "d": "dz", "ch": "sz", "j": ""}
_NAME_ENDINGS = ("owie", "ae", "ie", "um", "us", "a", "e", "i", "o", "y")
_SHORTEST_STEM = 3
_POLISH_SPELLINGS = (
    ("qu", "kw"),
    ("v", "w"),
    ("ph", "f"),
    ("th", "t"),
    ("ae(?=.)", "e"),
    ("c(?=[aoulrt])", "k"),
    (r"([ls])\1", r"\1"),
)
_PAST_ENDING = re.compile(r"\w{2}(?:ed|[aeiyąę](?:ł[aoy]?|li)(?:e?m|e?ś|śmy|ście)?(?:by\w*)?)\Z")


def polonised(word: str) -> str:
    """Spell a Latin name as Polish does: Segovia, Segowia."""
    for latin, polish in _POLISH_SPELLINGS:
        word = re.sub(latin, polish, word) if len(word) > _SHORTEST_STEM else word
    return word


def looks_past(typed: str) -> bool:
    """Say whether a word that no phrasebook lists ends as a past or conditional verb does."""
    return bool(_PAST_ENDING.search(typed.lower()))


def english_forms(word: str) -> dict[str, str]:
    """Return a word's regular forms, each with its tag if it gives no order."""
    stems = (word, word.removesuffix("e"), word + word[-1])
    past = [f"{stem}ed" for stem in stems] + [f"{word.removesuffix('y')}ied"]
    present = [
        word,
        f"{word}s",
        f"{word}es",
        f"{word.removesuffix('y')}ies",
        *(f"{stem}ing" for stem in stems),
    ]
    return dict.fromkeys(past, PAST) | dict.fromkeys(present, "")


@cache
def forms_of(stem: str, language: str) -> dict[str, str]:
    """Return the forms of a word that a phrasebook marks with `~`, each with its tag."""
    if language == ENGLISH:
        return english_forms(stem)
    return {stem + ending: tag for ending, tag in POLISH_ENDINGS.items()}


@cache
def name_forms(word: str, language: str) -> frozenset[str]:
    """Return the forms of one word of a name: its cases in Polish; its plural or possessive in English."""
    if language == ENGLISH or not word.isalpha():
        return frozenset((word, f"{word}s", word.removesuffix("s") if len(word) > _SHORTEST_STEM else word))
    return frozenset((word, *(stem + ending for stem in _stems(word) for ending in _NOUN)))


def _stems(word: str) -> Iterator[str]:
    bare = next((word.removesuffix(ending) for ending in _NAME_ENDINGS if word.endswith(ending)), word)
    # The e of Kupiec and of statek is gone in the other cases.
    shortened = word[:-2].removesuffix("i") + word[-1] if word.endswith(("ec", "ek")) else word
    for stem in {word, bare, shortened, word.removesuffix("ia")}:
        if len(stem) >= _SHORTEST_STEM:
            yield stem
            yield from (
                stem.removesuffix(hard) + soft for hard, soft in _SOFTENED.items() if stem.endswith(hard)
            )
