"""Hannibal's waits for each strategy card: `python -m benchmarks.hannibal [GAMES]`.

The bot plays both seats through typed orders. Each row plays the same seeds.
"""

import argparse
import sys
from collections import Counter
from typing import get_args

from benchmarks.table import bots_play
from pbem.games.title import Manner
from pbem.orders.policy import LAPSED

TARGET = 1.5


def tally(games: int, manner: Manner) -> Counter[str]:
    total = Counter[str]()
    for seed in range(games):
        *waited, (session, _) = bots_play("hannibal", {}, seed, manner)
        kinds = Counter(event.kind for event in session.events)
        total.update(session.view(None).result.winners)
        total.update(waits=len(waited), cards=kinds["card"], battles=kinds["battle"], lapses=kinds[LAPSED])
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=20)
    games, columns = parser.parse_args().games, ("cards", "battles", "lapses", "waits")
    print(f"The mean of {games} wars, without the wait for joining")
    print(f"{'':12}" + "".join(f"{name:>9}" for name in (*columns, "a card", "Rome won")))
    rates = {}
    for manner in get_args(Manner):
        total = tally(games, manner)
        rates[manner] = total["waits"] / total["cards"]
        cells = "".join(f"{total[name] / games:9.1f}" for name in columns)
        print(f"{manner:12}{cells}{rates[manner]:9.2f}{total['rome']:9}", flush=True)
    sys.exit(0 if rates["plans"] <= TARGET else 1)


if __name__ == "__main__":
    main()
