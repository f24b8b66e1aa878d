"""`--option components=FILE`: YAML typed by the owner of a box, so every fault is given its line."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from pbem.engine.errors import BadComponent, Refusal
from pbem.engine.game import AnyGame
from pbem.games.title import Title
from pbem.orders.lines import as_text
from pbem.saves.reading import read_bytes

OPTION = "components"
MAX_BYTES = 64 * 1024
MAX_DEPTH = 8

_INTEGER = re.compile(r"-?[0-9]{1,9}")
#: What word processors put in place of YAML's own signs.
_RETYPED = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "•": "-"})
_Path = tuple[str | int, ...]


def chosen_rules(title: Title, options: Mapping[str, str]) -> AnyGame:
    """The game that these `--option`s ask for."""
    others = {name: value for name, value in options.items() if name != OPTION}
    game = title.rules(others)
    if OPTION not in options:
        return game
    if not game.correctable:
        raise Refusal(f"{title.heading} takes no components file", hint=f"leave out --option {OPTION}")
    file = _File(Path(options[OPTION]))
    try:
        return title.rules(others, file.data)
    except BadComponent as fault:
        fault.where = file.where(file.lines.get(fault.path, 1))
        raise


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[_Path, int] = {}
        typed = _tidied(as_text(read_bytes(path, MAX_BYTES)))
        try:
            self.data = self._document(yaml.parse(typed, yaml.SafeLoader))
        except yaml.MarkedYAMLError as error:
            # An unclosed bracket is noticed only lines later; the context is where it opened.
            opened = "flow" in (error.context or "") or "scanning" in (error.context or "")
            mark = error.context_mark if opened and error.context_mark else error.problem_mark
            hint = "check the indentation, the colons and the brackets"
            raise self._fault(mark, f"this is not YAML: {error.problem}", hint) from error
        except yaml.YAMLError as error:
            raise Refusal(
                "it is not text", hint="check that this is the right file", where=str(path)
            ) from error

    def where(self, line: int) -> str:
        return f"{self.path}:{line}"

    def _fault(self, mark: Any, why: str, hint: str) -> Refusal:
        return Refusal(why, hint=hint, where=self.where(mark.line + 1 if mark else 1))

    def _document(self, events: Iterator[yaml.Event]) -> dict[str, Any]:
        documents = [
            (event, self._value(event, events, ())) for event in events if isinstance(event, yaml.NodeEvent)
        ]
        documents = [(event, data) for event, data in documents if data != ""]
        if documents[1:]:
            raise self._fault(documents[1][0].start_mark, "a second document starts here", "delete the '---'")
        start, data = documents[0] if documents else (None, None)
        if not (isinstance(data, dict) and data):
            hint = "write what differs as 'name: value' lines; the game's page in the docs has an example"
            raise self._fault(start and start.start_mark, "it names no component", hint)
        return data

    def _value(self, event: yaml.Event, events: Iterator[yaml.Event], path: _Path) -> Any:
        self.lines.setdefault(path, event.start_mark.line + 1 if event.start_mark else 1)
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise self._fault(event.start_mark, "aliases and tags are not taken", "write the value out")
        if isinstance(event, yaml.ScalarEvent):
            return int(event.value) if _INTEGER.fullmatch(event.value) else event.value
        if len(path) >= MAX_DEPTH:
            raise self._fault(
                event.start_mark, f"it is nested more than {MAX_DEPTH} deep", "check the brackets"
            )
        items: dict[Any, Any] = {}
        listed = isinstance(event, yaml.SequenceStartEvent)
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            key = len(items) if listed else self._key(inner, items, path)
            items[key] = self._value(inner if listed else next(events), events, (*path, key))
        return list(items.values()) if listed else items

    def _key(self, event: yaml.Event, items: dict[Any, Any], path: _Path) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            raise self._fault(event.start_mark, "a name is wanted before the colon", "check the brackets")
        if event.value in items:
            raise self._fault(event.start_mark, f"'{event.value[:40]}' is given twice", "keep one of them")
        self.lines[*path, event.value] = event.start_mark.line + 1 if event.start_mark else 1
        return str(event.value)


def _tidied(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).translate(_RETYPED).expandtabs(4)
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    # A forum's code fence goes, but its line stays, so that the others keep their numbers.
    return re.sub(r"(?m)^```.*", "", re.sub(r"\r+\n", "\n", visible))
