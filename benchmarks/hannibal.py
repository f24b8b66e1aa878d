"""Hannibal's waits for each strategy card: `python -m benchmarks.hannibal [GAMES]`.

The bot plays both seats through typed orders. Each row plays the same seeds.
"""

import argparse
import sys
from collections import Counter

from benchmarks.hannibal_players import EXPERT, Player
from benchmarks.table import bots_play
from pbem.games.title import Manner
from pbem.orders.policy import LAPSED

#: Each way of playing, with the most waits a card that it may take.
WAYS: dict[str, tuple[Manner, Player, float | None]] = {
    "careful": ("plans", Player(), 1.5),
    "careful, ahead": ("plans", Player(sends_ahead=True), 1.1),
    "watchful": ("consulted", Player(), None),
    "expert": ("plans", Player(EXPERT), 2.0),
    "expert, ahead": ("plans", Player(EXPERT, sends_ahead=True), 2.0),
    "stepwise": ("stepwise", Player(), None),
}
_KINDS = {"card": "for cards", "counter": "counters", "react": "reactions", "gates": "reactions"}


def tally(games: int, way: str) -> Counter[str]:
    total, (manner, player, _) = Counter[str](), WAYS[way]
    for seed in range(games):
        for session, files in bots_play("hannibal", {}, seed, manner, player):
            if files:
                total.update(["waits", _KINDS.get(session.questions[0].kind, "other")])
        kinds = Counter(event.kind for event in session.events)
        total.update(session.view(None).result.winners)
        total.update(cards=kinds["card"], battles=kinds["battle"], lapses=kinds[LAPSED])
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=20)
    games, is_met = parser.parse_args().games, True
    a_war, a_card = ("cards", "battles", "lapses", "waits"), ("for cards", "counters", "reactions", "other")
    print(f"The mean of {games} wars, without the wait for joining")
    print(f"{'':15}" + "".join(f"{name:>10}" for name in (*a_war, "a card", *a_card, "Rome won")))
    for way, (_, _, target) in WAYS.items():
        total = tally(games, way)
        cells = [f"{total[name] / games:10.1f}" for name in a_war]
        cells += [f"{total[name] / total['cards']:10.2f}" for name in ("waits", *a_card)]
        print(f"{way:15}{''.join(cells)}{total['rome']:10}", flush=True)
        is_met &= target is None or total["waits"] <= target * total["cards"]
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
