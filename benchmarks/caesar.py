"""Caesar!'s solo levels, and its waits: `python -m benchmarks.caesar [GAMES]`.

The bot plays every human seat through typed orders. Each row plays the same seeds.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from math import sqrt
from typing import get_args

from benchmarks.table import bots_play
from pbem.games.title import Manner
from pbem.orders.policy import LAPSED

LEVELS = ({"solo": "easy"}, {"solo": "medium"}, {"solo": "hard"}, {"solo": "hard", "extra-hard": "yes"})
MODES = {"base game": {}, "Border Control": {"border-control": "yes"}}


def tally(games: int, options: Mapping[str, str], manner: Manner) -> Counter[str]:
    total = Counter[str]()
    for seed in range(games):
        *waited, (session, _) = bots_play("caesar", options, seed, manner)
        end = session.view(None)
        total.update(end.result.winners)
        total.update(
            waits=len(waited),
            turns=end.turn.number,
            lapses=sum(event.kind == LAPSED for event in session.events),
        )
    return total


def levels(games: int) -> bool:
    """True if, in each mode, the bot wins less often at each of the three levels than at the one before."""
    print(f"Share of {games} solo games that the bot wins, with one standard error")
    print(f"{'':16}" + "".join(f"{name:>14}" for name in ("easy", "medium", "hard", "extra hard")))
    rising = True
    for mode, options in MODES.items():
        shares = [tally(games, options | level, "consulted")["caesar"] / games for level in LEVELS]
        cells = (f"{share:.1%} ± {100 * sqrt(share * (1 - share) / games):.1f}" for share in shares)
        print(f"{mode:16}" + "".join(f"{cell:>14}" for cell in cells), flush=True)
        rising &= all(easier > harder for easier, harder in pairwise(shares[:3]))
    return rising


def waits(games: int) -> None:
    print(f"\nTwo players, the mean of {games} games, without the wait for joining")
    print(f"{'':28}{'turns':>8}{'waits':>8}{'a turn':>8}{'lapses':>8}")
    for mode, options in MODES.items():
        for manner in get_args(Manner):
            total = tally(games, options, manner)
            figures = [total["turns"] / games, total["waits"] / games, total["waits"] / total["turns"]]
            cells = "".join(f"{figure:8.2f}" for figure in (*figures, total["lapses"] / games))
            print(f"{mode:16}{manner:12}{cells}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="?", type=int, default=400, help="for each level; a quarter as many for waits"
    )
    games = parser.parse_args().games
    rising = levels(games)
    waits(max(games // 4, 1))
    sys.exit(0 if rising else 1)


if __name__ == "__main__":
    main()
