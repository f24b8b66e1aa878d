"""The games, ours and those that other packages add."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import cast

from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.games.title import Title

#: Finding entry points is slow, so our own games are found by their folders. A browser has only bytecode.
_OURS = {
    path.parent.name.replace("_", "-"): f"pbem.games.{path.parent.name}.title"
    for path in sorted(Path(__file__).parent.glob("*/title.py*"))
}
#: The one that is listed first, and that the demo plays.
_FLAGSHIP = "julius-caesar"
_GROUP = "pbem.games"


def names() -> list[str]:
    from importlib.metadata import entry_points

    return list(dict.fromkeys([_FLAGSHIP, *_OURS, *sorted(entry_points(group=_GROUP).names)]))


@cache
def find(name: str) -> Title:
    if name in _OURS:
        return cast(Title, import_module(_OURS[name]).TITLE)
    from importlib.metadata import entry_points

    for entry_point in entry_points(group=_GROUP, name=name):
        return cast(Title, entry_point.load())
    raise Refusal(
        text("no game called '{name}' is installed", name=name),
        hint=text("the games are: {games}", games=", ".join(names())),
    )
