"""What one side, or an onlooker, can see."""

from collections import Counter
from enum import Enum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Result, SeatedView, clone
from pbem.games.julius_caesar.components import LABELS, opponent
from pbem.games.julius_caesar.state import ELIMINATED, KILLED, OFF_MAP, POOL, Block, Contest, Sighting, State
from pbem.games.julius_caesar.steps import Battle, Defection, ForSide, Step

S = TypeVar("S", bound=Step)
_COLOURS = {name: label.colour for name, label in LABELS.items()}


class Control(Enum):
    """Rules 4.2.1 and 4.4."""

    FRIENDLY = "Friendly"
    ENEMY = "Enemy"
    VACANT = "Vacant"
    CONTESTED = "Contested"


class Backs(Struct, frozen=True, omit_defaults=True):
    """Blocks in one place that look alike from behind. They have no identity that could be followed."""

    side: str
    colour: str
    count: int
    moved: bool = False
    came_from: str | None = None
    reserve: bool = False


class Face(Struct, frozen=True, array_like=True):
    """A block whose face the viewer is shown."""

    owner: str
    place: str
    strength: int


class View(Struct, SeatedView, omit_defaults=True):
    seat: str | None
    year: int
    turn: int
    points: dict[str, int]
    #: Every block on the map, the viewer's own too.
    stacks: dict[str, list[Backs]]
    hand_sizes: dict[str, int]
    played: list[dict[str, str]]
    steps: list[Step]
    tournament: bool = False
    player1: str | None = None
    contests: dict[str, Contest] = {}
    eliminated: list[str] = []
    killed: list[str] = []
    #: Blocks of either side in the battle being fought; at the end of the game, all on the map.
    faces: dict[str, Face] = {}
    clock: int = 0
    result: Result | None = None
    victors: dict[str, str] = {}
    earlier_victors: dict[str, str] = {}
    extra_levies: dict[str, int] = {}
    #: From here on, for a seat only: its blocks on the map, its upright pool, its cards, its memory.
    blocks: dict[str, Block] = {}
    pool: list[str] = []
    hand: list[str] = []
    discard: str | None = None
    face_down: str | None = None
    enemy_arrivals: dict[str, int] = {}
    sightings: dict[str, Sighting] = {}

    @property
    def enemy(self) -> str:
        return opponent(self.side)

    @property
    def decision(self) -> str:
        """The kind of decision that the viewer faces; empty if none."""
        return self.steps[-1].kind if self.steps and self.seat in self.steps[-1].seats else ""

    @property
    def battle(self) -> Battle | None:
        return next((step for step in self.steps if isinstance(step, Battle)), None)

    @property
    def own_steps(self) -> list[Step]:
        """The steps on the stack that are the viewer's alone, the next one last."""
        return [step for step in self.steps if isinstance(step, ForSide) and step.side == self.seat]

    def step(self, kind: type[S]) -> S:
        return next(step for step in reversed(self.steps) if isinstance(step, kind))

    def count(self, place: str, side: str) -> int:
        return sum(backs.count for backs in self.stacks.get(place, ()) if backs.side == side)

    def count_on_field(self, place: str, side: str) -> int:
        return sum(b.count for b in self.stacks.get(place, ()) if b.side == side and not b.reserve)

    def control(self, place: str) -> Control:
        stack = self.stacks.get(place)
        if not stack:
            return Control.VACANT
        # A stack is sorted by side.
        if stack[0].side != stack[-1].side:
            return Control.CONTESTED
        return Control.FRIENDLY if stack[0].side == self.seat else Control.ENEMY

    def is_friendly(self, place: str) -> bool:
        return self.control(place) is Control.FRIENDLY

    def is_open(self, place: str) -> bool:
        """Say whether a place is Friendly or Vacant."""
        return self.control(place) in (Control.FRIENDLY, Control.VACANT)

    def own_at(self, place: str) -> list[str]:
        return [name for name, block in self.blocks.items() if block.place == place]


def view_of(state: State, seat: str | None) -> View:
    view = View(
        seat=seat,
        year=state.year,
        turn=state.turn,
        points=state.victory_points(),
        stacks=_stacks(state),
        hand_sizes={side: len(hand) for side, hand in state.hands.items()},
        played=[dict(cards) for cards in state.played],
        steps=clone(state.steps, list[Step]),
        tournament=state.tournament,
        player1=state.player1,
        contests=clone(state.contests, dict[str, Contest]),
        eliminated=state.at(ELIMINATED),
        killed=state.at(KILLED),
        faces=_faces(state, seat),
        clock=state.clock,
        result=state.result,
        victors=dict(state.victors),
        earlier_victors=dict(state.earlier_victors),
        extra_levies=dict(state.extra_levies),
    )
    if seat is not None:
        view.blocks = {
            name: replace(block)
            for name, block in state.blocks.items()
            if block.owner == seat and block.place not in OFF_MAP
        }
        view.pool = state.at(POOL, seat)
        view.hand = list(state.hands.get(seat, ()))
        view.discard = state.discards.get(seat)
        view.face_down = state.face_down.get(seat)
        view.enemy_arrivals = dict(state.arrivals.get(opponent(seat), {}))
        view.sightings = {
            name: seen
            for name, seen in state.sightings.items()
            if seat not in (seen.owner, state.blocks[name].owner)
        }
    return view


def _stacks(state: State) -> dict[str, list[Backs]]:
    looks = Counter(
        (block.place, block.owner, _COLOURS[name], block.moved, block.came_from or "", block.reserve)
        for name, block in state.blocks.items()
        if block.place not in OFF_MAP
    )
    stacks: dict[str, list[Backs]] = {}
    # Sorted by what can be seen, or the order would tell which blocks these are.
    for (place, side, colour, moved, came_from, reserve), count in sorted(looks.items()):
        stacks.setdefault(place, []).append(Backs(side, colour, count, moved, came_from or None, reserve))
    return stacks


def _faces(state: State, seat: str | None) -> dict[str, Face]:
    shown = (
        [name for name, block in state.blocks.items() if block.place not in OFF_MAP] if state.result else []
    )
    for step in state.steps:
        if isinstance(step, Battle):
            shown = state.on_field(step.place)  # Rule 7.1: reserves stay upright.
        elif isinstance(step, Defection) and step.side == seat:
            shown = [step.block]
    blocks = state.blocks
    return {name: Face(blocks[name].owner, blocks[name].place, blocks[name].strength) for name in shown}
