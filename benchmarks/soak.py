"""Thousands of random and bot games, watched at every action: `python -m benchmarks.soak [GAME]...`.

Then each event card is played in crowded positions. Game n is always the same game, so a failure can be
played again with `--first n --games 1 --positions 0`; and position n with `--games 0 --positions 1` instead.
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from pbem import games
from tests.games.soak import event_cards, soak, soak_card

#: Two in nine of Hannibal's are wars, and the rest short tutorials.
GAMES, OTHERS = {"julius-caesar": 3000, "hannibal": 4500}, 1000
POSITIONS = 50


def attempt(name: str, number: int) -> Counter[str]:
    try:
        return soak(name, number)
    except Exception:
        print(f"\n{name}, game {number}:\n{traceback.format_exc()}", flush=True)
        return Counter(["games", "failures"])


def attempt_cards(name: str, number: int) -> Counter[str]:
    """Play each event card in its crowded position of this number."""
    total = Counter[str]()
    for card in event_cards(name):
        try:
            total += soak_card(name, card, number)
        except Exception:
            print(f"\n{name}, card {card}, position {number}:\n{traceback.format_exc()}", flush=True)
            total.update(["crowded positions", "failures"])
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*", default=games.names())
    parser.add_argument("--games", type=int)
    parser.add_argument("--positions", type=int, default=POSITIONS, help="for each event card")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    asked, failures = parser.parse_args(), 0
    with ProcessPoolExecutor(asked.jobs) as pool:
        for name in asked.names:
            count = GAMES.get(name, OTHERS) if asked.games is None else asked.games
            total = Counter(failures=0)
            for tally in pool.map(partial(attempt, name), range(asked.first, asked.first + count)):
                total.update(tally)
                print(f"\r{name}: game {total['games']} of {count}", end="", file=sys.stderr, flush=True)
            positions = range(asked.first, asked.first + asked.positions)
            for tally in pool.map(partial(attempt_cards, name), positions):
                total.update(tally)
            print(f"\n{name}", *(f"  {what:32}{n:10,}" for what, n in sorted(total.items())), sep="\n")
            failures += total["failures"]
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
