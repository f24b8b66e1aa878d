"""What each command costs in each game, in ratios: `python -m benchmarks.speed [GAME]...`."""

import argparse
import os
import shutil
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.table import bots_play
from benchmarks.timing import IMPORT, PBEM, Cost, cost, least, progress
from pbem import games
from pbem.engine.dice import SeededDice
from pbem.player import ordering
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.referee.ruling import rule
from pbem.saves.folder import Folder
from pbem.saves.ruling import Ruling
from pbem.testing.post import Post

COMMAND, RESOLVE, AUDIT, SAVE_KB = 1.5, 2.5, 10, 25
#: Of so many bot games, the one with the most saves is timed.
TRIED = 3


class Played:
    """A whole game by sealed files, with what was sent at each save."""

    def __init__(self, scratch: Path, game: str, seed: int) -> None:
        self.scratch, self.post = scratch, Post(scratch / f"{game}-{seed}", game, seed=seed).begin()
        self.typed: dict[int, dict[str, list[str]]] = {}
        self.sent: dict[int, list[Path]] = {}
        self.play()

    def play(self, until: int = sys.maxsize) -> None:
        post = self.post
        while (save := post.save).number < until and (waiting := save.contents.waiting_for):
            progress(f"{save.terms.game}: playing save {save.number}")
            typed = self.typed[save.number] = {
                s: ordering.bot_orders(post.player_seat(s), 0) for s in waiting
            }
            self.sent[save.number] = [post.seal(seat, *lines) for seat, lines in typed.items()]
            assert post.resolve(*self.sent[save.number]).advanced

    def pbem(self, who: str, *args: object) -> Cost:
        return cost([*PBEM, *args], self.post.home(who).path, self.scratch)

    def as_it_stood(self, number: int) -> Folder:
        folder, copy = self.post.folder, Folder.at(self.post.root / f"at-{number}")
        shutil.rmtree(copy.path, ignore_errors=True)
        shutil.copytree(folder.reports(number), copy.reports(number))
        shutil.copy(folder.terms_file, copy.path)
        copy.saves.mkdir()
        for earlier in range(number + 1):
            shutil.copy(folder.save_file(earlier), copy.saves)
        return copy

    def resolving(self, number: int, *flags: str) -> Callable[[], Cost]:
        copy = self.as_it_stood(number)

        def run() -> Cost:
            # Or the run's first flush would pay for writing out the copy.
            if hasattr(os, "sync"):
                os.sync()
            taken = self.pbem("referee", "resolve", copy.path, *self.sent[number], *flags)
            copy.save_file(number + 1).unlink()
            shutil.rmtree(copy.reports(number + 1))
            return taken

        return run

    def ordering(self, number: int, command: str, *flags: object, part: float = 1) -> Callable[[], Cost]:
        """Time a command on part of a save's longest orders, by a player who has seen no later save."""
        seat, lines = max(self.typed[number].items(), key=lambda entry: len(entry[1]))
        file = self.post.root / f"orders-{number}-{part}.txt"
        file.write_text("\n".join(lines[: int(len(lines) * part)]), "utf-8")
        self.post.home(f"{seat}-{number}").ensure_identity(self.post.identity(seat))
        return lambda: self.pbem(
            f"{seat}-{number}", command, self.post.folder.save_file(number), file, *flags
        )

    def auditing(self) -> Callable[[], Cost]:
        copy = self.as_it_stood(self.post.save.number)
        reveal(self.post.referee, copy.path)
        return lambda: self.pbem("anyone", "audit", copy.path)


def commands(played: Played, runs: int) -> bool:
    folder, name = played.post.folder, played.post.terms.game
    middle = len(played.sent) // 2
    wordiest = max(played.typed, key=lambda number: max(map(len, played.typed[number].values())))
    busiest = max(played.sent, key=lambda number: len(folder.read(number + 1).contents.log))
    cases = {
        "import our dependencies": lambda: cost([*IMPORT], played.scratch, played.scratch),
        "status": lambda: played.pbem("anyone", "status", folder.path),
        "check, the longest orders": played.ordering(wordiest, "check"),
        "choices, before any order": played.ordering(wordiest, "choices", "--json", part=0),
        "choices, halfway through them": played.ordering(wordiest, "choices", "--json", part=0.5),
        "seal, the longest orders": played.ordering(wordiest, "seal", "--out", played.scratch / "sealed"),
        "resolve --text-only, in mid-game": played.resolving(middle, "--text-only"),
        "resolve --text-only, the most events": played.resolving(busiest, "--text-only"),
        "resolve with all pictures": played.resolving(middle),
        "audit": played.auditing(),
    }
    costs = least(cases, runs, name)
    ratios = {case: each.seconds / costs["import our dependencies"].seconds for case, each in costs.items()}
    size = median(path.stat().st_size for path in folder.saves.iterdir()) / 1000
    print(
        f"\n{name}, {len(folder.numbers())} saves, median {size:.1f} KB".ljust(49) + f"{'ms':>6}{'ratio':>7}"
    )
    for case, each in costs.items():
        print(f"  {case:46}{each.seconds * 1000:6.0f}{ratios[case]:7.2f}")
    del ratios["resolve with all pictures"]
    small = name != "julius-caesar" or size < SAVE_KB
    targets = {"audit": AUDIT, "resolve": RESOLVE}
    return small and all(ratio <= targets.get(case.split()[0], COMMAND) for case, ratio in ratios.items())


def engine(name: str) -> None:
    """Bot games played again from their actions: each is viewed, validated and applied."""
    rates, game = [], games.find(name).rules()
    played = [list(bots_play(name, {}, seed, "plans"))[-1][0].actions for seed in range(TRIED)]
    for _ in range(5):
        start = time.perf_counter()
        for seed, actions in enumerate(played):
            state, _ = game.set_up(dice := SeededDice(b"game %d" % seed))
            for seat, action in actions:
                game.validate(game.view(state, seat), action)
                game.apply(state, seat, action, dice)
        rates.append(sum(map(len, played)) / (time.perf_counter() - start))
    print(f"  {'the engine, in actions a second':46}{max(rates):6,.0f}", flush=True)


def long_game(played: Played, runs: int) -> None:
    """The referee takes the game back to its start again and again, so late steps are like early ones."""
    post, usual = played.post, played.post.save.number + 1
    short_audit = played.auditing()

    def take_back() -> int:
        rule(post.referee, post.folder.path, Ruling("take-back", to=0), Layout(pictures=False))
        played.play()
        return max(number for number in played.sent if number - 1 not in played.sent)

    late = next(start for _ in count() if (start := take_back()) >= 10 * usual)
    saves = post.save.number + 1
    cases = {
        "resolve, save 0": played.resolving(0, "--text-only"),
        f"resolve, the same position at save {late}": played.resolving(late, "--text-only"),
        f"audit of {usual} saves": short_audit,
        f"audit of {saves} saves": played.auditing(),
    }
    early, later, short, long = (costs := least(cases, runs // 3 + 1, "a long game")).values()
    print(f"\n{post.terms.game}, ten times as long".ljust(49) + f"{'ms':>6}{'MB':>7}")
    for case, each in costs.items():
        print(f"  {case:46}{each.seconds * 1000:6.0f}{each.megabytes:7.1f}")
    print(f"  a resolve, late to early: {later.seconds / early.seconds:.2f}")
    print(f"  a save of the audit, long to short: {long.seconds / saves / (short.seconds / usual):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*", default=games.names())
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--short", action="store_true", help="leave out the long game")
    asked, met = parser.parse_args(), True
    for name in asked.names:
        with TemporaryDirectory() as scratch:
            tried = [Played(Path(scratch), name, seed) for seed in range(TRIED)]
            played = max(tried, key=lambda each: len(each.sent))
            met &= commands(played, asked.runs)
            engine(name)
            if name == asked.names[0] and not asked.short:
                long_game(played, asked.runs)
    print(f"\nAt most {COMMAND} for a player's command, {RESOLVE} for resolve, {AUDIT} for an audit:")
    print("met." if met else "MISSED.")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
