"""Loading a game's phrasebook on top of the one that all games share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pbem.games.catalogues import catalogue
from pbem.games.data import read_data
from pbem.language import prose
from pbem.language.prose.phrasebook import Context, Meaning, Pages, Phrasebook
from pbem.language.prose.phrasings import Values
from pbem.language.prose.tagging import NameTables
from pbem.orders.statements import LANGUAGES

__all__ = ["Context", "Meanings", "NameTables", "Readings", "Values", "line_of", "listed", "read_phrasebook"]

M = TypeVar("M", bound=Meaning)
#: Each is one thing that a phrasing may mean: the exact lines of an order, or the values of a phrase.
Readings = Iterable[Iterable[str]]


class Meanings(list[Meaning]):
    """A decorator that gathers the functions which phrasings name after `@`."""

    def __call__(self, meaning: M) -> M:
        self.append(meaning)
        return meaning


def line_of(*parts: str | Values) -> str:
    """Join words and the values of slots into an exact line, leaving out the empty ones."""
    return " ".join(word for part in parts for word in ((part,) if isinstance(part, str) else part) if word)


def listed(names: Iterable[str]) -> str:
    return ", ".join(names)


def read_phrasebook(
    folder: Path,
    meanings: Iterable[Meaning],
    names: Callable[[Any], NameTables],
    open_decision: Callable[[Any], str],
) -> Phrasebook:
    """Read the `phrasebook.yaml` in a folder. `names` and `open_decision` are given a seat's view."""
    pages = [read_data(one / "phrasebook.yaml", Pages) for one in (Path(prose.__file__).parent, folder)]
    languages = [catalogue(code, folder.parent) for code in LANGUAGES]
    return Phrasebook(pages, meanings, names, open_decision, languages)
