"""`--option components=FILE`: YAML typed by the owner of a box, so every fault is given its line."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pbem.engine.errors import BadComponent, Refusal
from pbem.engine.game import AnyGame
from pbem.games.title import Title
from pbem.saves.handwritten import HandwrittenYaml

OPTION = "components"
_INTEGER = re.compile(r"-?[0-9]{1,9}")


def chosen_rules(title: Title, options: Mapping[str, str]) -> AnyGame:
    """Make the game that these `--option`s ask for."""
    others = {name: value for name, value in options.items() if name != OPTION}
    game = title.rules(others)
    if OPTION not in options:
        return game
    if not game.correctable:
        raise Refusal(f"{title.heading} takes no components file", hint=f"leave out --option {OPTION}")
    file = HandwrittenYaml(Path(options[OPTION]), unquoted=str)
    if not (isinstance(file.data, dict) and file.data):
        hint = "write what differs as 'name: value' lines; the game's page in the docs has an example"
        raise Refusal("it names no component", hint=hint, where=file.where())
    try:
        return title.rules(others, _with_numbers(file.data))
    except BadComponent as fault:
        raise Refusal(fault.why, hint=fault.hint, where=file.where(*fault.path)) from fault


def _with_numbers(data: Any) -> Any:
    """Turn every value that is all digits into a number, quoted or not. Keys stay strings."""
    if isinstance(data, dict):
        return {key: _with_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_numbers(item) for item in data]
    return int(data) if _INTEGER.fullmatch(data) else data
