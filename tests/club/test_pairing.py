"""Properties of whole tournaments with random results, and standings worked out by hand."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pbem.club.pairing import next_draw, swiss_rounds
from pbem.club.proposals import Proposal
from pbem.club.standings import seeded, standings_of
from pbem.club.tournaments import Award, Pairing, Round, Tournament
from pbem.saves.pace import Pace, present
from tests.sizes import one_in


def no_games(name):
    return None


def entered(system, players, **more):
    proposal = Proposal("caesar", {}, Pace.chosen("3d"), "chosen")
    return Tournament("t", "0" * 64, system, proposal, 128, None, "9d", entrants=list(players), **more)


def add_round(tournament, results, byes=(), knockout=False):
    """Each result is two players and the winner, who is empty for a draw."""
    tournament.rounds.append(round_ := Round(present(), None, [], list(byes), knockout))
    for one, other, winner in results:
        round_.pairings.append(Pairing(name := f"g{len(tournament.awards)}", "0" * 32, (one, other)))
        tournament.awards[name] = Award("organiser", winner, drawn=not winner)


def played(system, size, seed, **more):
    tournament, chance = entered(system, [f"p{n}" for n in range(size)], **more), Random(seed)
    while draw := next_draw(tournament, no_games):
        results = [(*pair, chance.choice([*pair, *pair, ""])) for pair in draw.pairs]
        add_round(tournament, results, draw.byes, draw.knockout)
    return tournament


@pytest.mark.parametrize("size", range(2, 17))
def test_in_a_round_robin_all_meet_once_and_take_the_sides_in_turn(size):
    tournament = played("round-robin", size, size)

    assert Counter(frozenset(one.players) for one in tournament.pairings) == Counter(
        map(frozenset, combinations(tournament.entrants, 2))
    )
    firsts = Counter(one.players[0] for one in tournament.pairings)
    assert all(abs(2 * firsts[name] - (size - 1)) <= 3 for name in tournament.entrants)


@pytest.mark.parametrize("size", one_in(3, range(2, 34)))
def test_in_a_swiss_nobody_meets_twice_or_sits_out_twice_and_one_comes_through(size):
    tournament = played("swiss", size, size, knockout=6)
    swiss = [round_ for round_ in tournament.rounds if not round_.knockout]

    assert len(swiss) == swiss_rounds(tournament)
    for round_ in swiss:
        assert sorted([*round_.byes, *(name for one in round_.pairings for name in one.players)]) == sorted(
            tournament.entrants
        )
    assert max(Counter(frozenset(one.players) for round_ in swiss for one in round_.pairings).values()) == 1
    assert max(Counter(name for round_ in swiss for name in round_.byes).values(), default=1) == 1
    first, second, *rest = standings_of(tournament, no_games).rows
    assert {first.player, second.player} == set(tournament.pairings[-1].players)
    assert first.knockout > second.knockout and sum(bool(row.knockout) for row in rest) == min(size, 6) - 2


def test_a_swiss_pairs_equal_points_and_the_bye_goes_to_the_lowest():
    tournament = entered("swiss", "abcdefg")
    add_round(tournament, ["aba", "cdc", "efe"], byes="g")

    draw = next_draw(tournament, no_games)

    assert draw.byes[0] in "bdf"
    assert all(set(pair) <= set("aceg") or set(pair) <= set("bdf") for pair in draw.pairs)


def test_ties_are_broken_by_the_opponents_points_then_by_the_beaten_ones_then_by_entry():
    tournament = entered("swiss", "fedcba")
    add_round(tournament, ["aba", "cdc", ("e", "f", "")])
    add_round(tournament, ["aca", "beb", "dfd"])

    rows = seeded(tournament, no_games)

    assert [(row.player, row.points, row.buchholz, row.sonneborn_berger) for row in rows] == [
        ("a", 2, 2, 2),
        ("c", 1, 3, 1),
        ("b", 1, 2.5, 0.5),
        ("d", 1, 1.5, 0.5),
        ("f", 0.5, 1.5, 0.25),
        ("e", 0.5, 1.5, 0.25),
    ]
