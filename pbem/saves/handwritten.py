"""YAML files that people type: tidied of what editors add, and refused with the line at fault."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.orders.lines import as_text
from pbem.saves.reading import about, check_format, read_bytes, typed

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8

#: What word processors put in place of YAML's own signs.
_RETYPED = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "•": "-"})


class HandwrittenYaml:
    """A file's `data`, and the way back from a value to its line."""

    def __init__(self, path: Path, unquoted: Callable[[str], Any]) -> None:
        self._path, self._text = path, _tidied(as_text(read_bytes(path, MAX_BYTES)))
        with about(str(path), "check that this is the right file"):
            try:
                self.data = strict_yaml.load(self._text, unquoted, MAX_DEPTH)
            except strict_yaml.BadYaml as fault:
                raise Refusal(fault.problem, hint=fault.fix, where=f"{path}:{fault.line}") from fault

    def where(self, *keys: str | int) -> str:
        """Name the file and the line that these keys and list indexes lead to."""
        return f"{self._path}:{strict_yaml.line_of(self._text, keys)}"


def _tidied(written: str) -> str:
    plain = unicodedata.normalize("NFKC", written).translate(_RETYPED).expandtabs(4)
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    # A forum's code fence goes, but its line stays, so that the others keep their numbers.
    return re.sub(r"(?m)^```.*", "", re.sub(r"\r+\n", "\n", visible))


def read_settings(path: Path) -> dict[str, Any]:
    """Read a file of settings. People write these too, and may leave the format out."""
    data = typed(HandwrittenYaml(path, unquoted=_setting).data or {}, dict[str, Any])
    number, release = data.pop("format", 1), data.pop("pbem", "of a later release")
    check_format({"format": int(number) if number == "1" else number, "pbem": release})
    return data


def _setting(word: str) -> Any:
    """Read an unquoted word. People write `true` and `false` with capitals too."""
    return strict_yaml.plain_value(word.lower() if word.lower() in ("true", "false") else word)
