"""A march given whole: judging it beforehand, and walking it leg by leg."""

from collections.abc import Iterable

from pbem.api import Event, IllegalOrder, ListedDice, plain, text
from pbem.games.hannibal.actions import Activate, Besiege, Go, Leg, Sail, Sortie
from pbem.games.hannibal.components import COSTS, ENEMY, LINKS, SEA
from pbem.games.hannibal.rules import forces, movement
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, State, public_parts


class Projection:
    """A march as it would go if no die did harm, and every enemy in its way stood aside."""

    def __init__(self, position: Position) -> None:
        self.position = State(**public_parts(position))
        self._play = Play(self.position, ListedDice())
        if self.position.march:
            self.position.march.wilds = ""

    @property
    def is_over(self) -> bool:
        return self.position.steps[-1].kind == "end_march"

    def add(self, leg: Leg) -> None:
        position, step = self.position, self.position.steps[-1]
        if self.is_over:
            raise refusal(
                text("the march has ended before this"), "6.7", text("put 'done' or 'besiege' last")
            )
        if (step.kind == "march") == isinstance(leg, Activate):
            why = text("a march begins by naming its general, and names him once")
            raise refusal(why, "6.1", text("write it like '{order}'", order="move Hannibal to Dertosa"))
        if isinstance(leg, Activate):
            movement.activate(self._play, leg)
            return
        RUNNER.decisions["march"].check(position, step, leg)
        if isinstance(leg, Besiege):
            movement.finish(self._play)
        elif isinstance(leg, Go | Sail):
            self._travel(leg)
        else:
            RUNNER.decisions["march"].apply(self._play, position.steps.pop(), leg)
            if isinstance(leg, Sortie):
                position.steps.pop()
                self._sweep()

    def _travel(self, leg: Go | Sail) -> None:
        march = self.position.mover
        cost = COSTS[SEA if isinstance(leg, Sail) else LINKS[march.space][leg.space]]
        march.spent += cost
        movement.shift(self._play, leg.space, cost, isinstance(leg, Sail) and leg.inside)
        if march.party.cus and not movement.is_inside(self.position):
            self._sweep()

    def _sweep(self) -> None:
        space = self.position.mover.space
        self.position.forces[ENEMY[self.position.acting.side]].pop(space, None)
        forces.open_gates(self._play, space)


def project(position: Position, legs: Iterable[Leg]) -> Projection:
    projection = Projection(position)
    for leg in legs:
        projection.add(leg)
    return projection


def walk(play: Play) -> None:
    """Makes the next leg. One that events have made illegal ends the itinerary, and the player decides."""
    state, step = play.state, play.state.steps[-1]
    leg, state.itinerary = state.itinerary[0], state.itinerary[1:]
    assert not isinstance(leg, Activate)
    try:
        RUNNER.decisions["march"].check(state, step, leg)
    except IllegalOrder as error:
        state.clock += 1
        state.itinerary, state.mover.broken = (), state.clock
        play.events.append(
            Event("cut_short", {"side": step.side, "why": plain(error.why)}, audience=(step.side,))
        )
    else:
        RUNNER.decisions["march"].apply(play, state.steps.pop(), leg)


@RUNNER.interruption
def note_resumption(play: Play) -> None:
    """Mark where a march goes on after the enemy's action. The rest of its itinerary was a secret to him."""
    step = play.state.steps[-1]
    if step.kind in ("march", "go_on") and play.seat == ENEMY[step.side] and not play.has_resumed:
        play.events.append(Event("resumed", {"side": step.side}, audience=(), reveals=True))
        play.has_resumed = True
