"""The events in hand that would win the game, or could keep it from being lost."""

from collections.abc import Iterator
from itertools import combinations

from pbem.api import ListedDice, passes
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.perils import Peril, still_loses
from pbem.games.fall_of_rome.rules import endings, events, targets
from pbem.games.fall_of_rome.state import PendingEvent, Playing, State

_REMOVERS = (box.MORS, box.MORTUI, box.VAE)
#: They can give the current player more to do.
SECOND_CHANCES = (box.CARPE, box.VENI)
_DEFENCES = (*_REMOVERS, box.HIC, box.FESTINA, box.SI_VIS)
#: Only the likeliest perils are tried against each event.
_MOST_TRIED = 12


def _after(state: State, pending: PendingEvent) -> State:
    game = Playing(state.copy(), ListedDice())
    try:
        events.resolve(game, pending)
    except endings.GameOver as ending:
        endings.end_game(game, ending.by)
    return game.state


def enemy_cubes(state: State) -> list[act.Cube]:
    """List the cubes that stand between the players and a win."""
    return [
        act.Cube(city, tribe)
        for city in box.CITIES
        for tribe in state.cubes_in(city)
        if tribe not in state.allies
    ]


def _clearings(state: State, seat: str) -> Iterator[PendingEvent]:
    """Yield each way in which a seat's events could remove enemies, the standard option first."""
    cubes = enemy_cubes(state)
    for play in (play for play in events.playable(state, seat) if play.event in _REMOVERS):
        bare = PendingEvent(seat, play)
        for size in range(min(targets.most(state, bare), len(cubes)), 0, -1):
            for aims in dict.fromkeys(combinations(cubes, size)):
                if all(
                    passes(targets.check, state, bare.aimed_at(*aims[:at]), aims[at]) for at in range(size)
                ):
                    yield bare.aimed_at(*aims)


def winning_event(state: State, seat: str) -> PendingEvent | None:
    """Return an event with which a seat wins now: by itself, or else with other events that are in hand."""
    held = [event for event in _REMOVERS if state.holder(event) in state.seats]
    reach = sum(targets.most(state, PendingEvent(seat, act.Play(event, corrupt=True))) for event in held)
    if not held or len(enemy_cubes(state)) > reach:
        return None
    tried = [(pending, _after(state, pending)) for pending in _clearings(state, seat)]
    for pending, after in tried:
        if after.result and after.result.winners:
            return pending
    for pending, after in tried:
        if not after.result and any(winning_event(after, other) for other in state.seats):
            return pending
    return None


def averts(state: State, seat: str, play: act.Play, perils: list[Peril]) -> bool:
    """Say whether an event that can be played now could take away one of these perils."""
    if play.event in (box.ABUNDANS, box.MELIUS):
        return not all(peril.is_revolt for peril in perils)
    if play.event in SECOND_CHANCES:
        return bool(perils)
    return play.event in _DEFENCES and any(
        _is_averted(state, PendingEvent(seat, play), peril) for peril in perils[:_MOST_TRIED]
    )


def _is_averted(state: State, bare: PendingEvent, peril: Peril) -> bool:
    """Try each target that bears on a peril, and with it as many more as the event takes."""
    for first in _bearing_on(state, bare, peril):
        pending = bare.aimed_at(first)
        while still_loses(_after(state, pending), peril):
            if not (more := _bearing_on(state, pending, peril)):
                break
            pending = pending.aimed_at(first if first in more else more[0])
        else:
            return True
    return False


def _bearing_on(state: State, pending: PendingEvent, peril: Peril) -> list[act.Target]:
    if len(pending.targets) >= targets.most(state, pending):
        return []
    near = {*peril.cities, *(other for city in peril.cities for other in box.NEIGHBOURS[city])}
    return act.fullest(
        target
        for target in targets.candidates(state, pending)
        if (getattr(target, "city", "") in near or getattr(target, "tribe", "") == peril.tribe)
        and passes(targets.check, state, pending, target)
    )
