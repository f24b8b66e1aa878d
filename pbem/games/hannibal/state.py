"""The position, and the questions that every rule asks of it."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pbem.api import Event, Result, Unfolding, plain
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import Leg


class Troops(Struct, frozen=True, omit_defaults=True):
    #: Elephants included.
    cus: int = 0
    elephants: int = 0
    #: The first commands.
    generals: tuple[str, ...] = ()
    train: bool = False

    def __bool__(self) -> bool:
        return bool(self.cus or self.generals or self.train)

    def __add__(self, other: "Troops") -> "Troops":
        generals = self.generals + other.generals
        return Troops(
            self.cus + other.cus, self.elephants + other.elephants, generals, self.train or other.train
        )

    def __sub__(self, other: "Troops") -> "Troops":
        generals = tuple(name for name in self.generals if name not in other.generals)
        train = self.train and not other.train
        return Troops(self.cus - other.cus, self.elephants - other.elephants, generals, train)

    @property
    def commander(self) -> str:
        return self.generals[0] if self.generals else ""

    @property
    def foot(self) -> int:
        return self.cus - self.elephants


NOBODY = Troops()


class Step(Struct, frozen=True, omit_defaults=True):
    """Something still to be done or decided. All that it holds is public."""

    kind: str
    side: str = ""
    space: str = ""
    n: int = 0
    #: Its cause or occasion.
    note: str = ""
    names: tuple[str, ...] = ()
    troops: Troops = NOBODY
    #: Of losses, how many must be elephants.
    least: int = 0

    @property
    def seats(self) -> tuple[str, ...]:
        return (self.side,)


class Siege(Struct, frozen=True):
    side: str
    points: int


class Operation(Struct, omit_defaults=True):
    """The strategy card in play."""

    side: str
    card: int = 0
    is_event: bool = False
    activated: tuple[str, ...] = ()
    #: The general who has sailed, and the spaces that have suffered a siege roll.
    sailor: str = ""
    assailed: tuple[str, ...] = ()
    #: On a Campaign, the MP used by each general, and by each CU of a space that has used any.
    miles: dict[str, int] = {}
    worn: dict[str, tuple[int, ...]] = {}

    @property
    def event(self) -> int:
        return self.card if self.is_event else 0

    @property
    def benefit(self) -> int:
        """The card whose special terms hold for a march.

        A card gives them whenever it activates a general, but a Campaign does so only as an event (rule 4.2).
        """
        return self.event if self.card in box.CAMPAIGNS else self.card

    @property
    def is_campaign(self) -> bool:
        return self.event in box.CAMPAIGNS


class Attempt(Struct, frozen=True):
    """Troops named to avoid battle or to intercept, and where they stand."""

    space: str
    troops: Troops


class Clash(Struct, frozen=True, omit_defaults=True):
    """An attack on a space: on its troops, or by a siege roll."""

    space: str
    attacker: str
    #: `Position.plays` as it then stood.
    plays: dict[str, int]
    #: Set once a battle there has been won.
    winner: str = ""


class Checkpoint(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """All that a march can change without a die, as it was where 2 MP had brought the general (rule 14.2)."""

    space: str
    party: Troops
    spent: int
    origin: str
    way: str
    pcs: dict[str, str]
    forces: dict[str, dict[str, Troops]]
    garrisons: dict[str, Troops]
    sieges: dict[str, Siege]
    proconsul: str
    displaced: tuple[str, ...]
    sailor: str
    miles: dict[str, int]
    worn: dict[str, tuple[int, ...]]
    wilds: str = ""
    #: How many there had been.
    clashes: int = 0


class March(Struct, omit_defaults=True):
    """An activated general. His party is part of the stack in `space`."""

    general: str
    space: str
    party: Troops
    allowance: int
    spent: int = 0
    #: Where the last step began, and its kind; and where an announced step leads.
    origin: str = ""
    way: str = ""
    heading: str = ""
    #: He may move no further.
    stopped: bool = False
    #: He has backed up or failed to pursue, so his party is spent once the march is over.
    weary: bool = False
    #: What the enemy has declared against this step, and what has come of it.
    attempts: tuple[Attempt, ...] = ()
    intercepted: bool = False
    cornered: bool = False
    quarry: str = ""
    #: The interceptions of this march that failed.
    baffled: tuple[Attempt, ...] = ()
    #: The clock when an itinerary was cut short.
    broken: int = 0
    #: Set while Bad Weather could still send him back.
    checkpoint: Checkpoint | None = None
    #: The enemy has been asked about Bad Weather since his last step.
    weather_asked: bool = False
    #: The last space of Hostile Tribes that he has entered, until the enemy has been asked about them.
    wilds: str = ""


class Battle(Struct, omit_defaults=True):
    space: str
    #: The side that began it, and the side that now attacks.
    aggressor: str
    attacker: str
    #: Those of the aggressor's troops that came out of the city.
    sortie: Troops = NOBODY
    #: Each side's CUs at the start, and those that it has lost since.
    strength: dict[str, int] = {}
    lost: dict[str, int] = {}
    #: The strategy cards played, by side; and the BCs that the charge costs each.
    ploys: tuple[tuple[str, int], ...] = ()
    shaken: dict[str, int] = {}
    dealt: bool = False
    exposed: dict[str, tuple[str, ...]] = {}
    played: tuple[tuple[str, str], ...] = ()
    rounds: int = 0
    #: The type of the attack that is to be matched.
    tactic: str = ""
    #: Hannibal has used his Probe.
    feinted: bool = False
    #: PCs that Carthage owes for Hannibal's death.
    mourning: int = 0


class Corrections(Struct, frozen=True, omit_defaults=True):
    """What a components file replaces."""

    siege_dice: dict[str, tuple[str, ...]] = {}
    retreat_dice: dict[str, dict[str, tuple[int, ...]]] = {}
    naval_table: tuple[str, ...] = ()
    generals: dict[str, dict[str, int]] = {}
    cards: dict[str, dict[str, Any]] = {}
    tutorial_pcs: dict[str, tuple[str, ...]] = {}


class Position(Struct, omit_defaults=True, kw_only=True):
    #: 0 for the war, else the number of a tutorial.
    tutorial: int = 0
    older_sieges: bool = False
    corrections: Corrections = Corrections()
    turn: int
    #: Every space that belongs to a side: plain PCs, cities and Carthage's tribes.
    pcs: dict[str, str]
    tribes: tuple[str, ...]
    #: Outside any walls. Troops are in `garrisons` only while the enemy is at the gates.
    forces: dict[str, dict[str, Troops]]
    garrisons: dict[str, Troops] = {}
    sieges: dict[str, Siege] = {}
    consuls: tuple[str, ...] = ()
    proconsul: str = ""
    displaced: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    #: The deck is whatever is in neither of these, and in no hand.
    discards: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    #: The cards whose events are in force.
    effects: tuple[int, ...] = ()
    #: The last is next.
    steps: list[Step] = []
    operation: Operation | None = None
    march: March | None = None
    battle: Battle | None = None
    #: How often each side has been due to play a card this turn.
    plays: dict[str, int] = {}
    #: It ticks with each move, and `marched` has its reading at each general's latest.
    clock: int = 0
    marched: dict[str, int] = {}
    #: Those of this turn, for conditions to go by.
    clashes: tuple[Clash, ...] = ()
    result: Result | None = None
    #: The secrets. A view has only its seat's.
    hands: dict[str, tuple[int, ...]] = {}
    battle_hands: dict[str, tuple[str, ...]] = {}
    itinerary: tuple[Leg, ...] = ()

    def held(self, side: str) -> int:
        return len(self.hands[side])

    def battle_held(self, side: str) -> int:
        return len(self.battle_hands.get(side, ()))

    @property
    def scenario(self) -> box.Scenario:
        return box.COMPONENTS.scenarios[self.tutorial]

    @property
    def board(self) -> set[str]:
        return box.BOARDS[self.tutorial]

    @property
    def acting(self) -> Operation:
        assert self.operation
        return self.operation

    @property
    def mover(self) -> March:
        assert self.march
        return self.march

    @property
    def fight(self) -> Battle:
        assert self.battle
        return self.battle

    @property
    def truce(self) -> bool:
        return box.TRUCE in self.effects

    def card(self, number: int) -> box.Card:
        changes = self.corrections.cards.get(str(number))
        return replace(box.CARDS[number], **changes) if changes else box.CARDS[number]

    def general(self, name: str) -> box.General:
        changes = self.corrections.generals.get(name)
        return replace(box.GENERALS[name], **changes) if changes else box.GENERALS[name]

    def rank(self, general: str) -> int:
        """Rule 5.1."""
        return general == box.HANNIBAL or general in self.consuls

    def field(self, side: str, space: str) -> Troops:
        return self.forces[side].get(space, NOBODY)

    def garrison(self, side: str, space: str) -> Troops:
        return self.garrisons.get(space, NOBODY) if self.pcs.get(space) == side else NOBODY

    def force(self, side: str, space: str) -> Troops:
        inside = self.garrison(side, space)
        return self.field(side, space) + inside if inside else self.field(side, space)

    def stacks(self, side: str) -> Iterator[tuple[str, Troops]]:
        yield from self.forces[side].items()
        yield from ((space, troops) for space, troops in self.garrisons.items() if self.pcs[space] == side)

    def generals(self, side: str) -> dict[str, str]:
        """Return a side's generals on the map, and where."""
        return {name: space for space, troops in self.stacks(side) for name in troops.generals}

    def is_inside(self, general: str, space: str) -> bool:
        return general in self.garrisons.get(space, NOBODY).generals

    def stack_of(self, general: str, space: str) -> Troops:
        inside = self.is_inside(general, space)
        return self.garrisons[space] if inside else self.field(box.GENERALS[general].side, space)

    def holds_city(self, side: str, space: str) -> bool:
        return bool(box.SPACES[space].city) and self.pcs.get(space) == side

    def is_besieged(self, side: str, space: str) -> bool:
        """Rule 12.5."""
        return space in self.sieges and self.holds_city(side, space)

    def is_hostile(self, side: str, space: str) -> bool:
        """Say whether a space has an enemy PC or an unfriendly tribe."""
        owner = self.pcs.get(space)
        return owner != side and (owner is not None or space in self.tribes)

    def is_plain(self, space: str) -> bool:
        return not box.SPACES[space].city and space not in self.tribes

    def plain_pcs(self, side: str) -> list[str]:
        return [space for space, owner in self.pcs.items() if owner == side and self.is_plain(space)]

    def share(self, side: str, province: str) -> int:
        return [*map(self.pcs.get, box.MEMBERS[province])].count(side)

    def controls(self, side: str, province: str) -> bool:
        """Rule 1.4."""
        return 2 * self.share(side, province) > len(box.MEMBERS[province])

    def provinces(self, side: str, region: str | None = None) -> list[str]:
        """Return the politically significant provinces that a side controls."""
        return [
            name
            for name, province in box.PROVINCES.items()
            if not province.minor and region in (None, province.region) and self.controls(side, name)
        ]

    def might_hold(self, side: str, card: int) -> bool:
        """Say whether the public thinks a side could hold a card. So a pause for it shows no hand."""
        if self.tutorial:
            return card in self.hands[side]
        is_theirs = not box.CARDS[card].reconstructed and box.CARDS[card].is_for(side)
        return is_theirs and self.held(side) > 0 and card not in self.discards and card not in self.removed


class State(Position):
    pass


def public_parts(position: Position) -> dict[str, Any]:
    """Return all but the secrets, sharing nothing that the rules change in place."""
    operation, battle = position.operation, position.battle
    return {
        "tutorial": position.tutorial,
        "older_sieges": position.older_sieges,
        "corrections": position.corrections,
        "turn": position.turn,
        "pcs": position.pcs.copy(),
        "tribes": position.tribes,
        "forces": {side: position.forces[side].copy() for side in box.SIDES},
        "garrisons": position.garrisons.copy(),
        "sieges": position.sieges.copy(),
        "consuls": position.consuls,
        "proconsul": position.proconsul,
        "displaced": position.displaced,
        "dead": position.dead,
        "discards": position.discards,
        "removed": position.removed,
        "effects": position.effects,
        "steps": position.steps.copy(),
        "operation": operation and replace(operation, miles={**operation.miles}, worn={**operation.worn}),
        "march": position.march and replace(position.march),
        "battle": battle
        and replace(battle, lost={**battle.lost}, shaken={**battle.shaken}, exposed={**battle.exposed}),
        "plays": position.plays.copy(),
        "clock": position.clock,
        "marched": position.marched.copy(),
        "clashes": position.clashes,
        "result": position.result,
    }


class Play(Unfolding[State]):
    #: The seats are asked where revision 1 asked them. See `Hannibal.pausing_as`.
    pauses_as_revision_1 = False
    #: The enemy's march has gone on since the action that began this play.
    has_resumed = False

    def tell(self, kind: str, side: str, **args: Any) -> Event:
        if "troops" in args:
            args["troops"] = plain(args["troops"])
        return self.record(kind, {"side": side, **args})

    def end(self, winner: str, by: str) -> None:
        self.state.result = Result([winner] if winner in self.state.scenario.seats else [], by)
        self.tell("end", winner, by=by)
