"""Sentences kept as a message and its arguments, so that they are worded only when shown."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from gettext import NullTranslations
from typing import Any

from msgspec import Struct, convert

ENGLISH = NullTranslations()
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SURROGATE_OR_CONTROL = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class Text(Struct, frozen=True, omit_defaults=True):
    """`message` is the English wording, and the key in a message catalogue.

    An argument is a number, a name, another Text, or a list of those.
    """

    message: str
    args: dict[str, Any] = {}
    plural: str = ""

    def worded(self, language: NullTranslations = ENGLISH) -> str:
        if self.plural:
            message = language.ngettext(self.message, self.plural, self.args["n"])
        else:
            message = language.gettext(self.message)
        # Not str.format: a Text may come out of a save, and must not reach into attributes.
        return _PLACEHOLDER.sub(lambda found: worded(self.args.get(found[1], found[0]), language), message)

    @property
    def placeholders(self) -> list[str]:
        return _PLACEHOLDER.findall(self.message + self.plural)

    def filled(self, values: Mapping[str, Any]) -> "Text":
        """Return this sentence with those of `values` that it has a place for."""
        given = {name: values[name] for name in self.placeholders if name in values}
        return Text(self.message, self.args | given, self.plural)

    def __str__(self) -> str:
        return self.worded()


def text(message: str, /, **args: Any) -> Text:
    return Text(message, args)


def counted(singular: str, plural: str, n: int, /, **args: Any) -> Text:
    """Make a sentence whose wording follows the number `n`."""
    return Text(singular, {"n": n, **args}, plural)


def either(alternatives: Sequence[Text | str]) -> Text | str:
    """Join alternatives with `or`."""
    joined, *others = alternatives
    for other in others:
        joined = text("{one} or {other}", one=joined, other=other)
    return joined


def worded(value: Any, language: NullTranslations = ENGLISH) -> str:
    if isinstance(value, dict):
        value = convert(value, Text)
    if isinstance(value, Text):
        return value.worded(language)
    if isinstance(value, list | tuple):
        return ", ".join(worded(item, language) for item in value)
    return str(value)


def printable(untrusted: str) -> str:
    """Return one line of a user's text, with nothing left in it that a terminal would obey."""
    if untrusted.isprintable():
        return untrusted
    spaced = re.sub(r"\s", " ", untrusted)
    return "".join(char for char in spaced if unicodedata.category(char) not in _SURROGATE_OR_CONTROL)
