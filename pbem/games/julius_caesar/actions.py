"""The small actions that every order comes down to. A path starts where the block stands."""

from msgspec import Struct

Path = tuple[str, ...]


class _Action(Struct, frozen=True, tag_field="do", tag=str.lower, omit_defaults=True):
    pass


class Swap(_Action, frozen=True):
    block: str
    other: str


class Discard(_Action, frozen=True):
    card: str


class PlayCard(_Action, frozen=True):
    card: str


class Going(_Action, frozen=True):
    """A block's way over the map."""

    block: str
    path: Path

    @property
    def place(self) -> str:
        return self.path[-1]

    @property
    def via(self) -> tuple[str, ...]:
        return self.path[1:-1]


class Move(Going, frozen=True):
    """One block of a group move."""


class Sail(Going, frozen=True):
    """An amphibious move: port, seas, port."""


class Levy(_Action, frozen=True):
    """One levy point: a step, or a new block."""

    block: str
    city: str


class MainAttack(_Action, frozen=True):
    place: str
    origin: str


class Surprise(_Action, frozen=True):
    place: str


class Jupiter(_Action, frozen=True):
    place: str
    colour: str | None = None


class Defect(_Action, frozen=True):
    city: str


class Vulcan(_Action, frozen=True):
    city: str


class Fight(_Action, frozen=True):
    """Player 1's choice of the next battle."""

    place: str


class Fire(_Action, frozen=True):
    block: str


class Pass(_Action, frozen=True):
    block: str


class Retreat(Going, frozen=True):
    """One step out of a battle, or across one sea to a port."""


class Perish(_Action, frozen=True):
    """An attacker's turn in round 4, with nowhere to go."""

    block: str


class Hit(_Action, frozen=True):
    block: str


class Regroup(_Action, frozen=True):
    block: str
    place: str


class ToPort(_Action, frozen=True):
    block: str
    port: str

    @property
    def place(self) -> str:
        return self.port


class Disband(_Action, frozen=True):
    block: str


class Done(_Action, frozen=True):
    pass


DONE = Done()
Action = (
    Swap | Discard | PlayCard | Move | Sail | Levy | MainAttack | Surprise | Jupiter | Defect | Vulcan
    | Fight | Fire | Pass | Retreat | Perish | Hit | Regroup | ToPort | Disband | Done
)  # fmt: skip
