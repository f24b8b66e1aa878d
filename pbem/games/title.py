"""Everything that makes a game playable, as an entry point of the group `pbem.games` gives it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, Literal, Protocol

from pbem.engine.dice import Dice
from pbem.engine.game import AnyGame
from pbem.engine.telling import Narrator
from pbem.engine.text import Text
from pbem.games.scrambler import Scrambler
from pbem.orders.stored import StoredOrders
from pbem.orders.vocabulary import Planner, Rulebook, Vocabulary

if TYPE_CHECKING:
    from pbem.language.prose.phrasebook import Phrasebook

#: How a bot uses the mail: battles by standing orders; consulted in each; or one decision to a file.
Manner = Literal["plans", "consulted", "stepwise"]


class Bot(Protocol):
    def __call__(
        self, book: Rulebook, view: Any, stored: StoredOrders, dice: Dice, manner: Manner
    ) -> list[str]:
        """List lines that answer the question put to the view's seat."""


def late(package: str | None, name: str) -> Any:
    """Imports `.module:name` only now."""
    module, _, attribute = name.partition(":")
    return getattr(import_module(module, package), attribute)


@dataclass(frozen=True)
class Title:
    name: str
    #: The game's package, where its `locale` and `templates` folders are looked for.
    folder: Path
    #: As printed on the box.
    heading: str
    makers: str
    #: Where the component data comes from, and what of it is reconstructed.
    data: Text
    rules: type[AnyGame]
    vocabulary: Vocabulary[Any, Any, Any]
    planner: Planner[Any]
    #: These two are loaded when needed: most commands need neither.
    narrator: Callable[[], Narrator[Any]]
    bot: Callable[[], Bot]
    #: Only tests load it. Without one, they cannot catch a leak in a view or an event.
    scrambler: Callable[[], Scrambler] | None = None
    #: It is loaded only for a file with loose sentences. Without one, players write exact lines.
    phrasebook: "Callable[[], Phrasebook] | None" = None
    #: The players win or lose together, so a club neither rates the game nor holds tournaments of it.
    cooperative: bool = False

    def rulebook(
        self, options: Mapping[str, str] | None = None, corrections: Mapping[str, Any] | None = None
    ) -> Rulebook:
        return Rulebook(self.rules(options, corrections), self.vocabulary, self.planner)


def import_all(package: str) -> None:
    """Import every module of a package, so that the steps in them are registered."""
    for module in iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}")
