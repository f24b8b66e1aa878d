"""Rules 4.6 and 14.2: when the enemy is asked about the counter cards that answer a march.

He is asked once, about all of them, when the march has gone as far as it can without a die.
"""

from msgspec.structs import replace

from pbem.games.hannibal.components import ENEMY, SEA
from pbem.games.hannibal.rules import ambush, encounters, itineraries, movement, victory, weather
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step

_GOING_ON = ("march", "activate", "travel", "contact")


def question(position: Position) -> Step:
    """Return the question that would be put now. It names no moment if none is due."""
    due = {weather.WEATHER: weather.is_due(position), ambush.TRIBES: ambush.is_due(position)}
    names = tuple(name for name, is_due in due.items() if is_due)
    return Step("counter", ENEMY[position.acting.side], position.mover.space, names=names)


def is_last_question(position: Position) -> bool:
    """Say whether no step and no battle can follow the open question on this card."""
    return not position.battle and not any(step.kind in _GOING_ON for step in position.steps)


def ask(play: Play) -> None:
    """Put the question next. A question about other counter cards that is next already takes it in."""
    state, asked = play.state, question(play.state)
    state.mover.weather_asked |= weather.WEATHER in asked.names
    state.mover.wilds = ""
    if (step := state.steps[-1]).kind == "counter":
        state.steps[-1] = replace(step, names=(*asked.names, *step.names))
    else:
        play.then(asked)


def close(position: Position) -> None:
    """End the chance to play any card on the march so far."""
    weather.close_window(position)
    position.mover.wilds = ""


def _is_last_moment(position: Position, step: Step) -> bool:
    """Say whether this step brings a die, a battle, another counter card or the end of the march."""
    march = position.mover
    match step.kind:
        case "counter" if march.heading and encounters.takes_a_roll(position, step.note):
            return True
        case "counter":
            return bool(RUNNER.decisions[step.kind].arises(position, step))
        case "entered":
            return victory.has_arrived(position)
        case "contact":
            return encounters.meets_resistance(position)
        case "march":
            return not position.itinerary and not movement.can_move(march)
    return step.kind in ("siege", "end_march")


def _turns_on_losses(position: Position, step: Step) -> bool:
    """Say whether an ambush could change this step: a voyage, an overrun or the mover's next choice."""
    match step.kind:
        case "counter":
            return step.note == SEA
        case "contact":
            return bool(position.field(ENEMY[position.acting.side], position.mover.space))
    return step.kind == "march" and not position.itinerary


@RUNNER.interruption
def ask_if_due(play: Play) -> None:
    state, step = play.state, play.state.steps[-1]
    if not (weather.is_due(state) or ambush.is_due(state)):
        return
    if _is_last_moment(state, step) or (ambush.is_due(state) and _turns_on_losses(state, step)):
        # Whether the march stops here was a secret until now.
        itineraries.note_resumption(play)
        ask(play)
