"""Who plays whom in a tournament's next round."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from pbem.club import standings
from pbem.club.standings import Games
from pbem.club.tournaments import Tournament
from pbem.sealing.canonical import digest

#: Stands for the bye in a matching. No member has an empty name.
_NOBODY = ""
#: What a second meeting, or a second bye, costs: more than all differences in points together.
_REPEAT = 10**12
#: The lot only tells equal matchings apart, so all of it is less than one unit of another cost.
_LOTS, _UNIT = 100, 10**4


@dataclass(frozen=True)
class Draw:
    pairs: list[tuple[str, str]]
    byes: list[str]
    knockout: bool = False


def next_draw(tournament: Tournament, find: Games) -> Draw | None:
    """Pair the next round; None if the tournament has no more. A ladder's may have no games."""
    if tournament.system == "ladder":
        return _ladder(tournament, find)
    if len(tournament.active) < 2:
        return None
    if tournament.system == "round-robin":
        return _round_robin(tournament)
    has_knockout_begun = any(round_.knockout for round_ in tournament.rounds)
    if len(tournament.rounds) < swiss_rounds(tournament) and not has_knockout_begun:
        return _swiss(tournament, find)
    return _knockout(tournament, find)


def swiss_rounds(tournament: Tournament) -> int:
    most = len(tournament.entrants) - 1
    return min(tournament.swiss_rounds or most.bit_length(), most)


def _round_robin(tournament: Tournament) -> Draw | None:
    """Pair by the circle method. Those who have dropped out keep their places, and lose there."""
    first, *rest = [*tournament.entrants, *[_NOBODY] * (len(tournament.entrants) % 2)]
    if (played := len(tournament.rounds)) == len(rest):
        return None
    circle = [first, *rest[played:], *rest[:played]]
    return _draw(tournament, [(circle[at], circle[-1 - at]) for at in range(len(circle) // 2)])


def _swiss(tournament: Tournament, find: Games) -> Draw:
    rows = {row.player: row for row in standings.seeded(tournament, find)}
    met = Counter(frozenset(pairing.players) for pairing in tournament.pairings)

    def cost(one: str, other: str) -> int:
        if other == _NOBODY:
            # The bye goes to the lowest, even if that pairs the others less evenly.
            return rows[one].byes * _REPEAT + int(2 * rows[one].points) * 1000 * _UNIT
        return (
            met[frozenset((one, other))] * _REPEAT
            + int(2 * (rows[one].points - rows[other].points)) ** 2 * _UNIT
        )

    return _draw(tournament, _matched(tournament, tournament.active, cost))


def _knockout(tournament: Tournament, find: Games) -> Draw | None:
    """Pair the best that are left against the worst."""
    seeds = [row.player for row in standings.seeded(tournament, find)]
    if tournament.rounds[-1].knockout:
        through = standings.survivors(tournament, len(tournament.rounds) - 1, seeds, find)
        left = [name for name in through if name in tournament.active]
    else:
        left = [name for name in seeds if name in tournament.active][: tournament.knockout]
    if len(left) < 2:
        return None
    # The best sit out, so that a power of two is left after this round.
    byes = 2 ** (len(left) - 1).bit_length() - len(left)
    playing = left[byes:]
    pairs = [(playing[at], playing[-1 - at]) for at in range(len(playing) // 2)]
    return Draw(_with_sides(tournament, pairs), left[:byes], knockout=True)


def _ladder(tournament: Tournament, find: Games) -> Draw:
    """Pair those who have no game of the ladder, by rating, and not with their last opponent if it can be."""
    busy = [one.players for one in tournament.pairings if not standings.outcome_of(tournament, one, find)]
    free = [name for name in tournament.active if not any(name in players for players in busy)]
    rating = {row.player: row.rating or 0 for row in standings.standings_of(tournament, find).rows}
    last = {name: frozenset(pairing.players) for pairing in tournament.pairings for name in pairing.players}
    sat_out = tournament.rounds[-1].byes if tournament.rounds else []

    def cost(one: str, other: str) -> int:
        if other == _NOBODY:
            return (one in sat_out) * _REPEAT
        is_repeat = frozenset((one, other)) in (last.get(one), last.get(other))
        return is_repeat * _REPEAT + round((rating[one] - rating[other]) ** 2) * _UNIT

    return _draw(tournament, _matched(tournament, free, cost))


def _matched(
    tournament: Tournament, players: list[str], cost: Callable[[str, str], int]
) -> list[tuple[str, str]]:
    """Pair everybody at the least cost. Of an odd number, one is paired with nobody."""
    import networkx

    names = [*players, *[_NOBODY] * (len(players) % 2)]
    graph: networkx.Graph[int] = networkx.Graph()
    for (at, one), (to, other) in combinations(enumerate(names), 2):
        lot = int(digest("pairing", [tournament.name, len(tournament.rounds), one, other]), 16) % _LOTS
        graph.add_edge(at, to, weight=cost(one, other) + lot)
    return [(names[at], names[to]) for at, to in sorted(map(sorted, networkx.min_weight_matching(graph)))]


def _draw(tournament: Tournament, pairs: list[tuple[str, str]]) -> Draw:
    byes = [one or other for one, other in pairs if not (one and other)]
    return Draw(_with_sides(tournament, [pair for pair in pairs if all(pair)]), byes)


def _with_sides(tournament: Tournament, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Put first whoever has had the first seat less; of equals, whoever had it longer ago."""
    turns = {
        name: [one.players[0] == name for one in tournament.pairings if name in one.players]
        for pair in pairs
        for name in pair
    }

    def firsts(name: str) -> tuple[int, list[bool]]:
        return 2 * sum(turns[name]) - len(turns[name]), turns[name][::-1]

    return [(other, one) if firsts(other) < firsts(one) else (one, other) for one, other in pairs]
