"""Fall of Rome's waits, and the bot's wins: `python -m benchmarks.fall_of_rome [GAMES]`.

The bot plays every seat through typed orders. Each row plays the same seeds.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Mapping
from math import sqrt

from benchmarks.table import bots_play
from pbem.games.title import Manner
from pbem.orders.policy import LAPSED

TARGET = 1.5
DIFFICULTIES = ("introductory", "standard", "heroic")


def tally(games: int, options: Mapping[str, str], manner: Manner = "plans") -> Counter[str]:
    total = Counter[str]()
    for seed in range(games):
        *waited, (session, _) = bots_play("fall-of-rome", options, seed, manner)
        end = session.view(None)
        total.update(
            {end.result.by: 1},
            waits=len(waited),
            turns=end.turn.number,
            allies=len(end.allies),
            lapses=sum(event.kind == LAPSED for event in session.events),
        )
    return total


def row(games: int, label: str, options: Mapping[str, str], manner: Manner = "plans") -> float:
    """Returns the waits a turn."""
    total = tally(games, options, manner)
    won, waits = total["peace"] / games, total["waits"] / total["turns"]
    means = "".join(f"{total[name] / games:8.1f}" for name in ("allies", "turns", "lapses"))
    lost = "/".join(str(total[by]) for by in ("cards", "decline", "cubes", "sack"))
    print(
        f"{label:34}{won:6.0%} ± {100 * sqrt(won * (1 - won) / games):2.0f}{means}{waits:8.2f}  {lost}",
        flush=True,
    )
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="?", type=int, default=100, help="for two players; a quarter for the rest"
    )
    games = parser.parse_args().games
    few = max(games // 4, 1)
    print(f"{'':34}{'won':>11}  allies   turns  lapses   waits  lost to cards/decline/cubes/sack")
    waits = [row(games, f"2 players, {level}", {"difficulty": level}) for level in DIFFICULTIES]
    waits += [row(few, f"{n} players, introductory", {"players": n}) for n in "1345"]
    waits.append(
        row(few, "2 players, Caput Mundi legendary", {"difficulty": "legendary", "caput-mundi": "yes"})
    )
    row(few, "2 players, asked after each battle", {}, "consulted")
    row(few, "2 players, a decision to a file", {}, "stepwise")
    sys.exit(0 if max(waits) <= TARGET else 1)


if __name__ == "__main__":
    main()
