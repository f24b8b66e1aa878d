"""How often a game of Julius Caesar waits for the mail: `python -m benchmarks.waits [GAMES]`.

A wait is one round in which files were needed, however many. Joining counts as one, with a file a seat.
"""

import argparse
import sys
from collections import Counter
from typing import get_args

from benchmarks.table import bots_play
from pbem.games.julius_caesar.components import SIDES
from pbem.games.julius_caesar.state import WINTER
from pbem.games.julius_caesar.view import View
from pbem.games.title import Manner
from pbem.orders.policy import LAPSED

WAITS_PER_TURN, WAITS_PER_BATTLE = 2.5, 1.0


def play(seed: int, manner: Manner) -> Counter[str]:
    tally = Counter(games=1, waits=1, files=len(SIDES))
    for session, files in bots_play("julius-caesar", {}, seed, manner):
        if files:
            tally.update(["waits", _occasion(session.view(None)), *["files"] * files])
    kinds, end = Counter(event.kind for event in session.events), session.view(None)
    tally.update(turns=session.book.game.turns(end), battles=kinds["battle"], lapses=kinds[LAPSED])
    tally.update(end.result.winners)
    return tally


def _occasion(view: View) -> str:
    if view.turn == WINTER:
        return "in winter"
    fighting = view.steps[-1].kind in ("battle", "battle_turn", "hit", "regroup")
    return "in battles" if fighting else "for cards and moves"


def report(totals: dict[Manner, Counter[str]]) -> bool:
    """Print the figures. True if both targets are met."""
    rows = {
        "game turns a game": ("turns", "games"),
        "battles a turn": ("battles", "turns"),
        "waits a game": ("waits", "games"),
        "waits a turn": ("waits", "turns"),
        "  for cards and moves": ("for cards and moves", "turns"),
        "  in battles": ("in battles", "turns"),
        "  in winter": ("in winter", "turns"),
        "  to join": ("games", "turns"),
        "waits in battles, a battle": ("in battles", "battles"),
        "files a game": ("files", "games"),
        "files a turn": ("files", "turns"),
        "lapses a game": ("lapses", "games"),
        "share won by Caesar": ("caesar", "games"),
    }
    print(f"{'':28}" + "".join(f"{manner:>11}" for manner in totals))
    for label, (count, per) in rows.items():
        print(f"{label:28}" + "".join(f"{_ratio(tally, count, per):11.2f}" for tally in totals.values()))
    plans, consulted = totals["plans"], totals["consulted"]
    per_turn = _ratio(plans, "waits", "turns")
    per_battle = _ratio(consulted, "in battles", "battles") - _ratio(plans, "in battles", "battles")
    all_extra = (consulted["waits"] - per_turn * consulted["turns"]) / max(consulted["battles"], 1)
    print(f"\nWaits a turn by plans: {per_turn:.2f} (target: at most {WAITS_PER_TURN})")
    print(
        f"Extra waits a battle when both are consulted: {per_battle:.2f} (target: at most {WAITS_PER_BATTLE})"
    )
    print(f"The same, with their stops in winter charged to the battles too: {all_extra:.2f}")
    return per_turn <= WAITS_PER_TURN and per_battle <= WAITS_PER_BATTLE


def _ratio(tally: Counter[str], count: str, per: str) -> float:
    return tally[count] / max(tally[per], 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=100, help="for each manner of play")
    games = parser.parse_args().games
    totals: dict[Manner, Counter[str]] = {manner: Counter() for manner in get_args(Manner)}
    for manner, total in totals.items():
        for seed in range(games):
            total.update(play(seed, manner))
            print(f"\r{manner}: game {seed + 1} of {games}", end="", file=sys.stderr, flush=True)
        print(file=sys.stderr)
    sys.exit(0 if report(totals) else 1)


if __name__ == "__main__":
    main()
