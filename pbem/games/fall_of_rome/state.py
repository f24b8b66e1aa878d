"""A game as plain data. Hands lie face up and no deck has an order, so nearly all of it is public."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Event, Result, Unfolding
from pbem.games.fall_of_rome.actions import Play, Plot, Target
from pbem.games.fall_of_rome.components import ACTIONS, COLOUR, COMPONENTS, DO_UT_DES, LEGIONS, ROMA, TREASURY
from pbem.games.fall_of_rome.moments import BEFORE_ACTIONS

Question = Literal[
    "role", "start", "actions", "window", "casualties", "replacements", "draw", "put back", "discard",
    "targets", "consent", "arrange",
]  # fmt: skip
#: Steps that play themselves.
Procedure = Literal["open", "draw step", "revolt", "hand limit", "invasions", "end"]


class Pawn(Struct, frozen=True, omit_defaults=True):
    seat: str
    role: str = ""
    city: str = ""


class Pile(Struct, frozen=True):
    """One of the piles that the player deck was stacked from."""

    size: int
    revolt: bool


class Layer(Struct, frozen=True, omit_defaults=True):
    """Barbarian cards that were shuffled together."""

    cards: tuple[str, ...]
    #: Those of them that Melius Cavere has set on top, in order. Blank in the views of all but its player.
    arranged: tuple[str, ...] = ()


class PendingEvent(Struct, frozen=True, tag="Draft", omit_defaults=True):
    """An event on its way to being played. Nothing is paid until all concerned have agreed."""

    seat: str
    play: Play
    targets: tuple[Target, ...] = ()

    @property
    def is_complete(self) -> bool:
        return len(self.targets) >= (2 if self.play.event == DO_UT_DES else 1)

    def aimed_at(self, *more: Target) -> "PendingEvent":
        return replace(self, targets=(*self.targets, *more))


class Step(Struct, frozen=True, omit_defaults=True):
    kind: Question | Procedure
    #: Who must answer, in order.
    seats: tuple[str, ...] = ()
    #: Cubes to remove, legions to place, or barbarian cards to take out of the game.
    count: int = 0
    cards: tuple[str, ...] = ()
    moment: str = ""
    proposal: Plot | PendingEvent | None = None
    #: In a window: who has been asked for, and who has already played in it.
    called: tuple[str, ...] = ()
    played: tuple[str, ...] = ()

    @property
    def deciding(self) -> tuple[str, ...]:
        """Return who must answer now: all choose their starting cities at once, and all else in turn."""
        return self.seats if self.kind == "start" else self.seats[:1]

    @property
    def event(self) -> PendingEvent:
        assert isinstance(self.proposal, PendingEvent)
        return self.proposal


class Refused(Struct, frozen=True):
    proposal: Plot | PendingEvent
    by: str


class Trouble(Struct, frozen=True, array_like=True):
    """A revolt or a sack."""

    turn: int
    #: The barbarian cards that the turn's invasions had turned over by then.
    invaded: int
    city: str
    is_sack: bool


class Fought(Struct, frozen=True):
    """What a battle cost each side."""

    barbarians: int
    legions: int


class Turn(Struct, frozen=True, omit_defaults=True):
    number: int
    pawn: int
    moment: str = BEFORE_ACTIONS
    actions: int = ACTIONS
    #: The role's once-a-turn ability is spent.
    used: bool = False
    #: Veni Vidi Vici's battle, which is `safe` if it costs no legions.
    free_battle: Literal["", "free", "safe"] = ""
    chosen_dice: Literal["", "once", "always"] = ""
    #: The barbarians that the battle just fought removed, and where.
    slain: int = 0
    field: str = ""
    #: Barbarian cards that this turn is spared, and those that it has turned over.
    spared: int = 0
    invaded: int = 0
    #: Another player has added to this turn's actions; and how often a player has refused something.
    gift: bool = False
    refusals: int = 0
    #: The others have been waited for since the last action.
    waited: bool = False
    #: Since the last action, draw, revolt or invasion.
    refused: tuple[Plot | PendingEvent, ...] = ()
    #: Since the turn began.
    all_refused: tuple[Refused, ...] = ()
    last_battle: Fought | None = None
    #: Its tribe and its city.
    last_invasion: tuple[str, str] = ("", "")


class State(Struct, kw_only=True):
    """Only its maps and its steps are mutable, so a copy is cheap. No rule turns on the order of a map."""

    caput_mundi: bool
    revolt_cards: int
    turn: Turn
    pawns: tuple[Pawn, ...]
    #: The treasury counts as one more hand.
    hands: dict[str, tuple[str, ...]]
    cubes: dict[str, tuple[str, ...]] = {}
    legions: dict[str, int] = {}
    forts: tuple[str, ...] = ()
    supply: dict[str, int] = {}
    allies: tuple[str, ...] = ()
    revolts: int = 0
    decline: int = 0
    sacks: int = 0
    #: The latest last. Those from before rules revision 2 are missing.
    troubles: tuple[Trouble, ...] = ()
    #: The player deck: its piles from the top, its city cards, and how many events it holds.
    piles: tuple[Pile, ...] = ()
    city_cards: tuple[str, ...] = ()
    events_in_deck: int = 0
    #: In the player deck, in the Vestalis's or in the box. Which is where is settled as each is drawn.
    unseen_events: tuple[str, ...] = ()
    #: What the Vestalis has put back on top of the piles.
    on_top: str = ""
    discards: tuple[str, ...] = ()
    #: The barbarian deck from the top.
    layers: tuple[Layer, ...] = ()
    barbarian_discards: tuple[str, ...] = ()
    banished: str = ""
    #: The seat that has played Melius Cavere.
    seer: str = ""
    #: What is under way, the innermost last.
    steps: list[Step] = []
    result: Result | None = None

    @property
    def step(self) -> Step:
        return self.steps[-1]

    @property
    def pawn(self) -> Pawn:
        return self.pawns[self.turn.pawn]

    @property
    def here(self) -> str:
        return self.pawns[self.turn.pawn].city

    @property
    def seats(self) -> list[str]:
        """List the seats from the current player, to the left."""
        return list(
            dict.fromkeys(p.seat for p in self.pawns[self.turn.pawn :] + self.pawns[: self.turn.pawn])
        )

    @property
    def is_solo(self) -> bool:
        return TREASURY in self.hands

    @property
    def invasion_rate(self) -> int:
        return COMPONENTS.invasion_rate[self.revolts]

    @property
    def recruitment_rate(self) -> int:
        return COMPONENTS.recruitment_rate[self.revolts]

    @property
    def invasions_left(self) -> int:
        return max(self.invasion_rate - self.turn.spared - self.turn.invaded, 0)

    @property
    def fresh_troubles(self) -> list[Trouble]:
        """List the revolts and sacks of this turn's draw; or, once invasions have begun, of the last one."""
        now = self.turn.number, self.turn.invaded
        return [trouble for trouble in self.troubles if (trouble.turn, trouble.invaded) == now]

    @property
    def deck_size(self) -> int:
        return sum(pile.size for pile in self.piles) + bool(self.on_top)

    def pawn_in_turn(self, number: int) -> Pawn:
        return self.pawns[(self.turn.pawn + number - max(self.turn.number, 1)) % len(self.pawns)]

    def pawn_of(self, role: str) -> Pawn | None:
        return next((pawn for pawn in self.pawns if pawn.role == role), None)

    def holder(self, card: str) -> str:
        return next((seat for seat, hand in self.hands.items() if card in hand), "")

    def cubes_in(self, city: str) -> tuple[str, ...]:
        return self.cubes.get(city, ())

    def legions_in(self, city: str) -> int:
        return self.legions.get(city, 0)

    def cards_of(self, seat: str, tribe: str = "") -> list[str]:
        """List a seat's city cards: all of them, or those of one tribe's colour."""
        return [card for card in self.hands[seat] if card in COLOUR and tribe in ("", COLOUR[card])]

    def is_barred(self, city: str) -> bool:
        """Say whether no legion or cube may stand in a city, as in Roma under Roma Caput Mundi."""
        return self.caput_mundi and city == ROMA

    def room_for(self, city: str, legions: int) -> int:
        """Return how many of these legions can come from the supply."""
        return 0 if self.is_barred(city) else min(legions, self.supply[LEGIONS])

    def copy(self, **changes: Any) -> "State":
        return replace(self, **(self.mutable_parts() | changes))

    def mutable_parts(self) -> dict[str, Any]:
        return {
            "hands": dict(self.hands),
            "cubes": dict(self.cubes),
            "legions": dict(self.legions),
            "supply": dict(self.supply),
            "steps": self.steps[:],
        }


class Playing(Unfolding[State]):
    """A state that the rules are changing, with its dice and the events so far."""

    def tell(self, kind: str, **args: Any) -> Event:
        """Record an event with its turn, since a report may start in the middle of one."""
        return self.record(kind, {"turn": self.state.turn.number, **args})

    def update_turn(self, **changes: Any) -> None:
        self.state.turn = replace(self.state.turn, **changes)
