"""What is half done. The game keeps a stack of these, and all that they hold is public."""

from collections.abc import Sequence
from enum import IntEnum
from typing import ClassVar

from msgspec import Struct


class Phase(IntEnum):
    """The stages that an order can be for. Saves hold these numbers."""

    DEPLOY = 0
    DISCARD = 1
    CARD = 2
    COMMAND = 3
    BATTLE = 4
    WINTER = 5


class _Step(Struct, tag_field="step", tag=str.lower, omit_defaults=True):
    #: The name under which its decision or its procedure is registered.
    kind: ClassVar[str]

    @property
    def seats(self) -> Sequence[str]:
        return ()


class Together(_Step):
    """Both sides choose in secret."""

    waiting: list[str]

    @property
    def seats(self) -> Sequence[str]:
        return self.waiting


class ForSide(_Step):
    side: str

    @property
    def seats(self) -> Sequence[str]:
        return (self.side,)


class Deployment(Together):
    kind = "deploy"


class Discarding(Together):
    kind = "discard"


class CardPhase(Together):
    kind = "card"


class Command(ForSide):
    kind = "command"
    #: The card in effect, after Apollo.
    card: str
    moves: int
    levies: int
    #: Places whose group has been paid for.
    groups: list[str] = []
    #: Blocks sent along each road, under `road_name`.
    traffic: dict[str, int] = {}
    #: Seas crossed by amphibious moves.
    crossed: list[str] = []
    levying: bool = False


class MainAttacks(ForSide):
    kind = "main_attack"


class SurpriseAttack(ForSide):
    kind = "surprise"


class JupiterEvent(ForSide):
    kind = "jupiter"


class Defection(ForSide):
    kind = "defect"
    block: str
    place: str


class VulcanEvent(ForSide):
    kind = "vulcan"


class BattlePhase(ForSide):
    kind = "battle"


class Battle(ForSide):
    """`side` is the one whose battle turn it is, and `ready` the blocks that may take it."""

    kind = "battle_turn"
    place: str
    round: int = 1
    ready: list[str] = []
    acted: list[str] = []
    #: This round's retreats along each road.
    traffic: dict[str, int] = {}
    #: The sides that have retreated a block by sea this round.
    shipped: list[str] = []
    #: Side and destination of every retreat so far.
    retreats: list[tuple[str, str]] = []
    #: The side of each block that has been lost in it.
    lost: list[str] = []


class Hits(ForSide):
    kind = "hit"
    place: str
    count: int


class Regrouping(ForSide):
    kind = "regroup"
    place: str
    retreats: list[tuple[str, str]] = []
    traffic: dict[str, int] = {}


class NavisToPort(ForSide):
    kind = "port"
    begun: bool = False


class Disbanding(ForSide):
    kind = "disband"

    #: The side has brought a Navis to port this winter.
    has_docked: bool = False


class NewYear(_Step):
    kind = "new_year"


class TurnEnd(_Step):
    kind = "turn_end"


Step = (
    Deployment | Discarding | CardPhase | Command | MainAttacks | SurpriseAttack | JupiterEvent | Defection
    | VulcanEvent | BattlePhase | Battle | Hits | Regrouping | NavisToPort | Disbanding | NewYear | TurnEnd
)  # fmt: skip


def road_name(one: str, other: str) -> str:
    """Return a road's name, the same whichever way it is travelled."""
    return "-".join(sorted((one, other)))
