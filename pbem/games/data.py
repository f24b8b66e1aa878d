"""Reading the data files that ship with a game."""

import re
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict

from pbem.engine import strict_yaml
from pbem.engine.telling import Offer
from pbem.engine.text import Text
from pbem.language.conditions import Condition, ConditionForm
from pbem.language.words import Words

T = TypeVar("T")
_FRACTION = re.compile(r"-?[0-9]+\.[0-9]+")


def read_data(path: Path, kind: type[T]) -> T:
    """Read a YAML file of a game's as an instance of `kind`."""
    source = path.read_text("utf-8")
    # The built board has its data as JSON, which is YAML too: a browser has only the slow reader of YAML.
    if sys.platform == "emscripten":
        return msgspec.convert(msgspec.json.decode(source), kind)
    return msgspec.convert(strict_yaml.load(source, _value), kind)


def _value(word: str) -> Any:
    """Read 12.5 as a number too. Only signed data must do without fractions."""
    return float(word) if _FRACTION.fullmatch(word) else strict_yaml.plain_value(word)


def read_wording(folder: Path) -> dict[str, dict[str, Text]]:
    """Read a `wording.yaml`: tables of sentences, each by its name. A pair is a singular and its plural."""
    tables = read_data(folder / "wording.yaml", dict[str, dict[str, str | tuple[str, str]]])
    return {name: {key: _sentence(said) for key, said in table.items()} for name, table in tables.items()}


def _sentence(said: str | tuple[str, str]) -> Text:
    return Text(said) if isinstance(said, str) else Text(said[0], plural=said[1])


class _Advice(msgspec.Struct):
    note: str
    lines: list[str] = []


def read_guide(folder: Path, **names: str) -> dict[str, Offer]:
    """Read a `guide.yaml`: notes for the order form, with lines as examples. `names` fill their braces."""
    return {
        key: Offer(Text(advice.note), [str(Text(line, names)) for line in advice.lines])
        for key, advice in _advice(folder).items()
    }


@cache
def _advice(folder: Path) -> dict[str, _Advice]:
    return read_data(folder / "guide.yaml", dict[str, _Advice])


def read_vocabulary(folder: Path) -> dict[str, dict[str, tuple[str, ...]]]:
    """Read a game's `vocabulary.yaml`: tables of the spellings of names, and of the lines of named plans."""
    return read_data(folder / "vocabulary.yaml", dict[str, dict[str, tuple[str, ...]]])


class _Condition(msgspec.Struct):
    pattern: str
    says: str = ""
    #: How it is written, where that is not as the pattern begins.
    spelled: str = ""

    def spell(self, condition: Condition) -> str:
        return self.spelled.format(**asdict(condition))


def read_conditions(
    folder: Path,
    tests: Mapping[str, Callable[[Condition, Any, Any], bool]],
    read: Mapping[str, Callable[[Words], Condition]] | None = None,
    spell: Mapping[str, Callable[[Condition], str]] | None = None,
    says: Mapping[str, Callable[[Condition], Text]] | None = None,
) -> tuple[ConditionForm, ...]:
    """Make a form for each kind that has a test, with its pattern and sentence from `conditions.yaml`.

    `read`, `spell` and `says` have functions for the kinds that the file cannot describe.
    """
    forms = []
    for kind, test in tests.items():
        entry = _conditions(folder)[kind]
        said = (says or {}).get(kind, Text(entry.says))
        speller = entry.spell if entry.spelled else (spell or {}).get(kind)
        forms.append(ConditionForm(kind, entry.pattern, test, said, (read or {}).get(kind), speller))
    return tuple(forms)


@cache
def _conditions(folder: Path) -> dict[str, _Condition]:
    return read_data(folder / "conditions.yaml", dict[str, _Condition])
