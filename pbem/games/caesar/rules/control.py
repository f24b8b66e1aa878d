"""Step 2: closing provinces, control markers and the Senate."""

from msgspec.structs import replace

from pbem.games.caesar.components import AROUND, BORDERS, PROVINCES, SENATE, SIDES, opponent
from pbem.games.caesar.state import Outcome, Play, State


def settle(play: Play) -> list[str]:
    """Score the provinces just closed (steps 2A to 2D, the Senate), and return the mover's other bonuses."""
    state, mover = play.state, play.side
    winners = {name: winner(state, name) for name in state.would_close(state.turn.border)}
    taken = {name: state.open.pop(name) for name in winners}
    for name, side in winners.items():
        state.closed[name] = Outcome(side)
        influence = {each: state.influence(each, name) for each in SIDES}
        play.tell("close", province=name, bonus=taken[name], influence=influence, winner=side)
    # Examples C and D: the mover goes first at each step, which decides a race for the last marker.
    for mark in (_mark_province, _mark_borders):
        for side in (mover, opponent(mover)):
            for name in winners:
                if winners[name] == side and not state.result:
                    mark(play, side, name)
    if _is_extra_hard(state):
        for _ in winners:
            _spend(play, mover, 1, "shed")
        return []
    # Of two Senate tokens, one that takes no markers goes first, and so raises the count for the other.
    for won in sorted(winners[name] == mover for name in winners if taken[name] == SENATE):
        join_senate(play, won)
    return [bonus for bonus in taken.values() if bonus != SENATE]


def _is_extra_hard(state: State) -> bool:
    return state.solo is not None and state.solo.extra_hard and state.is_brutus(state.turn.side)


def winner(state: State, province: str) -> str:
    """Return who wins a province. Step 2C: nobody on a tie; but Auto-Brutus wins the ties that he closes."""
    mover = state.turn.side
    lead = state.lead(mover, province)
    if lead > 0 or (lead == 0 and state.is_brutus(mover)) or _is_extra_hard(state):
        return mover
    return opponent(mover) if lead < 0 else ""


def _mark_province(play: Play, side: str, province: str) -> None:
    placed = _spend(play, side, PROVINCES[province].markers, "control", province=province)
    play.state.closed[province] = Outcome(side, placed)


def _mark_borders(play: Play, side: str, province: str) -> None:
    """Mark the borders with the side's other provinces. Step 2D: one each, whoever's token lies there."""
    state = play.state
    for border in AROUND[province]:
        joined = state.controller(BORDERS[border].across(province)) == side
        if joined and not state.borders[border].marker and _spend(play, side, 1, "link", border=border):
            state.borders[border] = replace(state.borders[border], marker=side)


def join_senate(play: Play, won: bool) -> None:
    """Keep a Senate token. Markers go under it only if its taker also won its province."""
    if not play.state.result:
        seats = len(play.camp.senate) + 1
        play.camp.senate.append(_spend(play, play.side, seats if won else 0, "senate", seats=seats))


def _spend(play: Play, side: str, due: int, why: str, **args: object) -> int:
    """Take markers from a pool, and end the game with the last. Returns how many were taken."""
    if play.state.result:
        return 0
    camp = play.state.camps[side]
    count = min(due, camp.pool)
    camp.pool -= count
    play.tell(why, side=side, count=count, **args)
    if not camp.pool:
        play.end(side, "markers")
    return count
