"""All that a player can do."""

from msgspec import Struct


class Detail(Struct, frozen=True, omit_defaults=True):
    """Which troops are meant. Whatever is None is left to the usual choice."""

    #: Elephants included.
    cus: int | None = None
    elephants: int | None = None
    generals: tuple[str, ...] | None = None
    without: tuple[str, ...] = ()
    train: bool | None = None


USUAL = Detail()


class _Action(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Done(_Action, frozen=True):
    """Declines what is offered, or gives up what is left."""


class Do(_Action, frozen=True):
    """A choice with nothing to name, such as `pursue` or `yield`."""

    deed: str


class Reinforce(_Action, frozen=True):
    space: str


class Post(_Action, frozen=True):
    general: str
    space: str


class Keep(_Action, frozen=True):
    """Names the proconsul."""

    general: str


class Operate(_Action, frozen=True):
    card: int


class Invoke(_Action, frozen=True):
    """Plays a card for its event, on one's own turn or as a counter."""

    card: int
    #: For Ally Deserts, an exposed battle card.
    taking: str = ""


class Discard(_Action, frozen=True):
    card: int


class Target(_Action, frozen=True):
    name: str


class Control(_Action, frozen=True):
    space: str


class Raise(_Action, frozen=True):
    space: str


class Command(_Action, frozen=True):
    general: str


class Activate(_Action, frozen=True):
    general: str
    detail: Detail = USUAL


class Go(_Action, frozen=True):
    space: str


class Sail(_Action, frozen=True):
    space: str
    inside: bool = False


class PickUp(_Action, frozen=True):
    detail: Detail = USUAL


class Drop(_Action, frozen=True):
    detail: Detail


class Sortie(_Action, frozen=True):
    detail: Detail = USUAL


class Oust(_Action, frozen=True):
    """Removes the Roman PC under Hannibal (card 28) or Hanno."""


class Besiege(_Action, frozen=True):
    #: Where two are allowed.
    one_die: bool = False


Leg = Activate | Go | Sail | PickUp | Drop | Sortie | Oust | Besiege | Command | Done


class Itinerary(_Action, frozen=True):
    """Several legs of one march, judged together. The enemy learns of each only as it is made."""

    legs: tuple[Leg, ...]


class Shelter(_Action, frozen=True):
    """These go inside the walls."""

    detail: Detail = USUAL


class Avoid(_Action, frozen=True):
    general: str
    detail: Detail = USUAL


class Intercept(_Action, frozen=True):
    general: str
    detail: Detail = USUAL


class Retreat(_Action, frozen=True):
    """Also the way taken after avoiding battle or withdrawing."""

    route: tuple[str, ...]


class Lead(_Action, frozen=True):
    card: str
    tactic: str


class Match(_Action, frozen=True):
    card: str


class Lose(_Action, frozen=True):
    """How many of the CUs lost are elephants, and how many had sortied."""

    elephants: int = 0
    sortied: int = 0


class Remove(_Action, frozen=True):
    space: str


class Adjust(_Action, frozen=True):
    """Removes the enemy's PC from a space, or places one's own in an empty one."""

    space: str


CardPlay = Operate | Invoke | Discard
Reinforcement = Reinforce | Post | Keep
Spending = Target | Control | Raise | Itinerary
Response = Shelter | Avoid | Intercept | Retreat
Action = Leg | CardPlay | Do | Reinforcement | Spending | Response | Lead | Match | Lose | Remove | Adjust

DONE = Done()
