"""All that a player can do. Cards and cubes in a tuple are sorted, unless their order is the point."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace


class _Act(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class TakeRole(_Act, frozen=True):
    role: str


class Start(_Act, frozen=True):
    role: str
    city: str


class March(_Act, frozen=True):
    city: str
    legions: int = 0
    cubes: tuple[str, ...] = ()


class Sail(_Act, frozen=True):
    city: str
    #: The Praefectus Classis needs none.
    card: str = ""
    legions: int = 0
    cubes: tuple[str, ...] = ()


class Travel(_Act, frozen=True):
    """The Praefectus Fabrum's move to or from a fort."""

    city: str
    card: str
    legions: int = 0


class Fortify(_Act, frozen=True):
    #: Without one, the Praefectus Fabrum pays in legions.
    card: str = ""
    #: Where the fort comes from, if the supply has none.
    origin: str = ""


class Recruit(_Act, frozen=True):
    legions: int
    #: With one, it is the Praefectus Classis's levy in a port.
    card: str = ""


class Reinforce(_Act, frozen=True):
    """The Consul's legion."""

    city: str


class Battle(_Act, frozen=True):
    dice: int
    #: Chosen under Alea Iacta Est.
    faces: tuple[int, ...] = ()


class Plot(_Act, frozen=True):
    card: str
    #: The seat that gets it, or the treasury.
    to: str


class Forge(_Act, frozen=True):
    tribe: str
    cards: tuple[str, ...]


class Enlist(_Act, frozen=True):
    tribe: str
    legions: int
    #: The Regina Foederata needs none, once a turn.
    card: str = ""


class Done(_Act, frozen=True):
    pass


class Wait(_Act, frozen=True):
    """Has others asked whether they will play an event now: one seat, or all."""

    seat: str = ""


class Pass(_Act, frozen=True):
    pass


class Remove(_Act, frozen=True):
    cubes: tuple[str, ...]


class Replace(_Act, frozen=True):
    """The legions that the Regina Foederata places after a battle."""

    legions: int


class Draw(_Act, frozen=True):
    cards: int


class PutBack(_Act, frozen=True):
    card: str


class Discard(_Act, frozen=True):
    card: str


class Buy(_Act, frozen=True):
    """The Vestalis gives a city card for an event."""

    card: str


class Consent(_Act, frozen=True):
    given: bool


class Play(_Act, frozen=True):
    """An event that has targets takes effect only at the `Finish` after them."""

    event: str
    corrupt: bool = False


class Cube(_Act, frozen=True):
    city: str
    tribe: str


class Send(_Act, frozen=True):
    role: str
    city: str
    legions: int = 0


class Garrison(_Act, frozen=True):
    city: str
    legions: int


class Card(_Act, frozen=True):
    card: str


class Site(_Act, frozen=True):
    city: str
    origin: str = ""


class Finish(_Act, frozen=True):
    pass


class Arrange(_Act, frozen=True):
    #: From the top.
    cards: tuple[str, ...]
    removed: str = ""


Move = March | Sail | Travel
#: What the rulebook calls an action.
Deed = Move | Fortify | Recruit | Reinforce | Battle | Plot | Forge | Enlist
Target = Cube | Send | Garrison | Card | Site
Action = (
    TakeRole | Start | Deed | Done | Wait | Pass | Remove | Replace | Draw | PutBack | Discard | Buy | Consent
    | Play | Target | Finish | Arrange
)  # fmt: skip


def outline(action: Action) -> Hashable:
    """Return what an action shares with those that differ only in their legions, or in how they sail."""
    if isinstance(action, Sail | Travel):
        return type(action), action.city
    return replace(action, legions=0) if isinstance(action, March | Recruit | Enlist | Send) else action


A = TypeVar("A", bound=Action)


def fullest(actions: Iterable[A]) -> list[A]:
    """Keep the first action of each outline. The rules list the one with most legions first."""
    firsts: dict[Hashable, A] = {}
    for action in actions:
        firsts.setdefault(outline(action), action)
    return list(firsts.values())
