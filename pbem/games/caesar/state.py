"""A game as plain data."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Event, Result, Unfolding
from pbem.games.caesar.components import AROUND, BORDERS, POMPEY, opponent

#: `spare` is the bonus for a face-down token, which comes before provinces are settled.
Phase = Literal["place", "spare", "bonus"]


class Laid(Struct, frozen=True, omit_defaults=True):
    """A token on a border space."""

    side: str
    #: Empty in a view, if it was played face down by another.
    token: str
    #: Its influence in the border's first and second province.
    values: tuple[int, int]
    #: Which of its side's rounds it was placed in.
    round: int
    face: Literal["up", "down", "turned"] = "up"
    #: The side whose control marker covers it.
    marker: str = ""

    @property
    def is_blank(self) -> bool:
        """Say whether a draft only supposes it, and so does not know its values."""
        return self.face == "up" and self.values == (0, 0)


class Outcome(Struct, frozen=True, omit_defaults=True):
    """How a closed province stands."""

    #: Empty after a tie.
    winner: str = ""
    #: Its control markers that are face up, and those that Might has turned.
    markers: int = 0
    turned: int = 0


class Camp(Struct):
    #: Sorted, so that their order tells nothing; but Auto-Brutus's hand is his row, from the left.
    hand: list[str]
    bag: list[str]
    centurions: list[str]
    pool: int
    #: For each Senate token, the markers under it.
    senate: list[int] = []
    #: A round is a turn with all its extra turns.
    rounds: int = 0


class Solo(Struct, frozen=True):
    level: str
    extra_hard: bool
    #: The orders on each letter in use, and which of those letters a components file gave.
    faces: dict[str, list[str]]
    corrected: str
    stack: str
    used: str = ""
    #: A draw has found his bag empty.
    ran_out: bool = False


class Turn(Struct, frozen=True, omit_defaults=True):
    number: int
    side: str
    phase: Phase = "place"
    is_extra: bool = False
    #: Where this turn's token went.
    border: str = ""
    #: Bonus tokens taken, and not yet used or declined.
    bonuses: tuple[str, ...] = ()
    again: bool = False
    refill: bool = True


class Step(Struct, frozen=True):
    kind: str
    seats: tuple[str, ...] = ()


class Position(Struct):
    """The board, which states and views both have."""

    borders: dict[str, Laid]
    #: The bonus token of each open province.
    open: dict[str, str]
    closed: dict[str, Outcome]
    #: Beside the board, face down. Which they are follows from those that were dealt face up.
    spare: list[str]
    border_control: bool
    solo: Solo | None
    turn: Turn
    result: Result | None

    @property
    def steps(self) -> list[Step]:
        """Return the step that comes next. It follows from `turn`, so this game stores no stack of them."""
        if self.is_brutus(self.turn.side):
            return [Step("command_tile")]
        if self.turn.bonuses:
            return [Step("bonus", (self.turn.side,))]
        return [Step("place", (self.turn.side,)) if self.turn.phase == "place" else Step("end_turn")]

    @property
    def winner(self) -> str:
        """Return the side that has won, if any. Auto-Brutus has no seat, so his result lists no winner."""
        return next(iter(self.result.winners), POMPEY) if self.result else ""

    def influence(self, side: str, province: str) -> int:
        laid = ((self.borders.get(border), end) for border, end in AROUND[province].items())
        return sum(token.values[end] for token, end in laid if token and token.side == side)

    def lead(self, side: str, province: str) -> int:
        return self.influence(side, province) - self.influence(opponent(side), province)

    def gaps(self, province: str) -> list[str]:
        return [border for border in AROUND[province] if border not in self.borders]

    def is_begun(self, province: str) -> bool:
        return any(border in self.borders for border in AROUND[province])

    def would_close(self, border: str) -> list[str]:
        """List the open provinces on this border that have no other empty space."""
        ends = BORDERS[border].between
        return [name for name in ends if name in self.open and self.gaps(name) in ([], [border])]

    def controller(self, province: str) -> str:
        outcome = self.closed.get(province)
        return outcome.winner if outcome and outcome.markers else ""

    def is_brutus(self, side: str) -> bool:
        return self.solo is not None and side == POMPEY


class State(Position):
    camps: dict[str, Camp]


class Play(Unfolding[State]):
    @property
    def side(self) -> str:
        return self.state.turn.side

    @property
    def camp(self) -> Camp:
        return self.state.camps[self.side]

    def tell(self, kind: str, **args: Any) -> Event:
        return self.record(kind, {"side": self.side, **args})

    def end(self, winner: str, by: str) -> None:
        """End the game by `markers`, `no placement` or `resignation`."""
        self.state.result = Result([] if self.state.is_brutus(winner) else [winner], by)
        self.state.turn = replace(self.state.turn, bonuses=())
        self.tell("end", side=winner, by=by)
