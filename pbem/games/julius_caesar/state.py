"""The whole truth of a game, as only the referee knows it."""

from typing import Any

from msgspec import Struct

from pbem.api import Event, Result, Unfolding
from pbem.games.julius_caesar.components import LABELS, SIDES, opponent, victory_value
from pbem.games.julius_caesar.steps import Step

YEARS = 5
TURNS = 5
#: The value of `turn` during the winter; it is 0 until the year's discards are made.
WINTER = TURNS + 1

#: Upright in the Levy Pool (5.2), face up in it (7.5), and a trophy of the enemy (7.51).
POOL, ELIMINATED, KILLED = "pool", "eliminated", "killed"
OFF_MAP = (POOL, ELIMINATED, KILLED)


class Block(Struct, array_like=True):
    owner: str
    place: str
    strength: int
    moved: bool = False
    #: The place from which it attacked this turn.
    came_from: str | None = None
    reserve: bool = False


class Contest(Struct, omit_defaults=True):
    """A battle, from the move that starts it until it ends."""

    attacker: str
    #: For each side, the places from which its blocks entered.
    entries: dict[str, list[str]]
    main: str | None = None
    surprise: bool = False

    @classmethod
    def begun_by(cls, attacker: str) -> "Contest":
        return cls(attacker, {side: [] for side in SIDES})


class Sighting(Struct, frozen=True, array_like=True):
    """A block as it last showed its face in a battle."""

    owner: str
    place: str
    strength: int
    year: int
    turn: int


class State(Struct):
    blocks: dict[str, Block]
    steps: list[Step]
    tournament: bool = False
    year: int = 0
    turn: int = 0
    hands: dict[str, list[str]] = {}
    discards: dict[str, str] = {}
    face_down: dict[str, str] = {}
    #: This year's cards: each side's, for each game turn.
    played: list[dict[str, str]] = []
    player1: str | None = None
    contests: dict[str, Contest] = {}
    #: Counts finished command phases and battles.
    clock: int = 0
    #: For each side, the clock when one of its blocks last came to each place.
    arrivals: dict[str, dict[str, int]] = {}
    sightings: dict[str, Sighting] = {}
    result: Result | None = None
    #: Who has won each battle of this game turn, and of the one before.
    victors: dict[str, str] = {}
    earlier_victors: dict[str, str] = {}
    #: A handicap, until its side's first command card takes effect.
    extra_levies: dict[str, int] = {}

    def at(self, place: str, side: str | None = None) -> list[str]:
        return [
            name
            for name, block in self.blocks.items()
            if block.place == place and side in (None, block.owner)
        ]

    def on_field(self, place: str, side: str | None = None) -> list[str]:
        return [name for name in self.at(place, side) if not self.blocks[name].reserve]

    def note_arrival(self, side: str, place: str) -> None:
        self.arrivals.setdefault(side, {})[place] = self.clock

    def victory_points(self) -> dict[str, int]:
        """Rule 1.2: Friendly cities, and enemy leaders killed."""
        points = dict.fromkeys(SIDES, 0)
        held = {(block.owner, block.place) for block in self.blocks.values()}
        for side, place in held:
            if (opponent(side), place) not in held:
                points[side] += victory_value(place)
        for name, block in self.blocks.items():
            if block.place == KILLED:
                points[opponent(LABELS[name].side)] += 1
        return points


class Play(Unfolding[State]):
    def tell(self, kind: str, /, **args: Any) -> Event:
        return self.record(kind, args)
