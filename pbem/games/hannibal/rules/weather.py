"""Rule 14.2: Bad Weather, which is played on a march that has been seen, and takes part of it back."""

from pbem.games.hannibal.components import BAD_WEATHER, ENEMY, SIDES
from pbem.games.hannibal.state import Checkpoint, Play, Position

WEATHER_POINTS = 2
#: The moment that the card answers, as a counter step names it.
WEATHER = "weather"


def note_step(position: Position, cost: int) -> None:
    """Records, before the step that passes 2 MP, the position to which the card would return."""
    march, operation = position.mover, position.acting
    march.weather_asked = False
    passes_the_limit = march.spent <= WEATHER_POINTS < march.spent + cost
    if passes_the_limit and position.might_hold(ENEMY[operation.side], BAD_WEATHER):
        march.checkpoint = Checkpoint(
            space=march.space,
            party=march.party,
            spent=march.spent,
            origin=march.origin,
            way=march.way,
            pcs=position.pcs.copy(),
            forces={side: position.forces[side].copy() for side in SIDES},
            garrisons=position.garrisons.copy(),
            sieges=position.sieges.copy(),
            proconsul=position.proconsul,
            displaced=position.displaced,
            sailor=operation.sailor,
            miles=operation.miles.copy(),
            worn=operation.worn.copy(),
            wilds=march.wilds,
            clashes=len(position.clashes),
        )


def is_due(position: Position) -> bool:
    """Say whether the card could be played on a step about which the enemy has not been asked."""
    march = position.march
    return march is not None and march.checkpoint is not None and not march.weather_asked


def close_window(position: Position) -> None:
    """Ends the chance to play the card on this march, since what comes next cannot be undone."""
    if position.march:
        position.march.checkpoint = None


def send_back(play: Play, checkpoint: Checkpoint) -> None:
    """Puts the general, and all that he has changed since, back as they were at the checkpoint."""
    state, march, operation = play.state, play.state.mover, play.state.acting
    if march.spent == checkpoint.spent:
        play.tell("weather", operation.side, general=march.general, space=checkpoint.space)
    else:
        play.tell(
            "weather", operation.side, general=march.general, space=checkpoint.space, origin=march.space
        )
    march.space, march.party, march.spent = checkpoint.space, checkpoint.party, checkpoint.spent
    march.origin, march.way, march.heading = checkpoint.origin, checkpoint.way, ""
    march.stopped, march.checkpoint = True, None
    state.pcs, state.sieges = checkpoint.pcs.copy(), checkpoint.sieges.copy()
    state.forces = {side: checkpoint.forces[side].copy() for side in SIDES}
    state.garrisons = checkpoint.garrisons.copy()
    state.proconsul, state.displaced = checkpoint.proconsul, checkpoint.displaced
    state.clashes = state.clashes[: checkpoint.clashes]
    operation.sailor = checkpoint.sailor
    operation.miles, operation.worn = checkpoint.miles.copy(), checkpoint.worn.copy()
    # The rest of the itinerary, even its `done` or `besiege`, was meant for another space.
    state.itinerary = ()
