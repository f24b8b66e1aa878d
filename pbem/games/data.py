"""Reading the data files that ship with a game."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from pbem.engine import strict_yaml
from pbem.engine.text import Text

T = TypeVar("T")
_FRACTION = re.compile(r"-?[0-9]+\.[0-9]+")


def read_data(path: Path, kind: type[T]) -> T:
    """Read a YAML file of a game's as an instance of `kind`."""
    return msgspec.convert(strict_yaml.load(path.read_text("utf-8"), _value), kind)


def _value(word: str) -> Any:
    """Read 12.5 as a number too. Only signed data must do without fractions."""
    return float(word) if _FRACTION.fullmatch(word) else strict_yaml.plain_value(word)


def read_wording(folder: Path) -> dict[str, dict[str, Text]]:
    """Read a game's `wording.yaml`: tables of sentences, each by its name."""
    tables = read_data(folder / "wording.yaml", dict[str, dict[str, str]])
    return {name: {key: Text(message) for key, message in table.items()} for name, table in tables.items()}


def read_vocabulary(folder: Path) -> dict[str, dict[str, tuple[str, ...]]]:
    """Read a game's `vocabulary.yaml`: tables of the spellings of names, and of the lines of named plans."""
    return read_data(folder / "vocabulary.yaml", dict[str, dict[str, tuple[str, ...]]])
