"""From a tap to the redrawn board, as a ratio: `python -m benchmarks.board [GAME]...`.

It needs Chromium, and the `test` extra. Each game is opened at the position with the most choices in a bots'
game, at a phone's size, and tapped at random. When nothing is left to tap, or after a few taps, the draft is
put back and the page is loaded again, so that Python remembers nothing of the taps before.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.speed import Played
from benchmarks.timing import IMPORT, cost, progress
from pbem import games
from pbem.board.calls import Board
from pbem.player.seat import take_seat
from tests.board.pages import PHONE, BoardPage, call, served
from tests.browsing import QUIET, find_chromium

TARGET, TAPS_IN_A_ROW = 1, 8

#: Times each tap in the page, until the frame after the page has stopped being busy is painted.
STOPWATCH = """
window.timed = [];
addEventListener("click", () => {
  const [start, page] = [performance.now(), document.querySelector("#page")];
  window.timed.push(new Promise((done) => {
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    const look = () => page.ariaBusy === "false" && (watcher.disconnect(), painted());
    const watcher = new MutationObserver(look);
    watcher.observe(page, {attributes: true});
    setTimeout(look);
  }));
}, true);
"""


class Position(NamedTuple):
    choices: int
    number: int
    seat: str
    draft: str


def busiest(played: Played) -> Position:
    """Return the position with the most choices, among all those that the bots' orders went through."""
    post, found = played.post, []
    for number, typed in played.typed.items():
        progress(f"{post.terms.game}: counting the choices at save {number}")
        for seat, lines in typed.items():
            (home := post.home(f"board-{seat}")).ensure_identity(post.identity(seat))
            empty = take_seat(home, post.folder.read(number), seat).dossier.draft()
            for count in range(len(lines)):
                text = "".join(f"{line}\n" for line in lines[:count])
                found.append(Position(len(empty.rewritten(text).next_choices), number, seat, text))
    return max(found)


def time_taps(browser: Browser, played: Played, position: Position, wanted: int) -> tuple[list[float], float]:
    """Return the seconds of each tap, and the least seconds of the import, which takes turns with them."""
    (home := played.post.home("tapping")).ensure_identity(played.post.identity(position.seat))
    board, chance, taps, imports = Board(home), Random(0), [], []
    board.start_at(played.post.folder.save_file(position.number))
    with served(board) as server, browser.new_context(**PHONE, reduced_motion="reduce") as context:
        context.add_init_script(STOPWATCH)
        page = BoardPage(context.new_page(), server.address)
        while len(taps) < wanted:
            progress(f"{played.post.terms.game}: tap {len(taps)} of {wanted}")
            imports.append(cost([*IMPORT], played.scratch, played.scratch).seconds)
            call(board, "edit", **board.start, text=position.draft)
            page.page.reload()
            page.settle()
            for _ in range(TAPS_IN_A_ROW):
                if not page.tap_at_random(chance, sending=None):
                    break
                taps.append(page.page.evaluate("window.timed.pop()") / 1000)
    return taps, min(imports)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*", default=games.names())
    parser.add_argument("--taps", type=int, default=120)
    asked, met = parser.parse_args(), True
    print(f"{'':16}{'choices':>9}{'import, ms':>12}{'median':>8}{'95th':>7}")
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        for name in asked.names:
            position = busiest(played := Played(Path(scratch), name, seed=0))
            taps, yardstick = time_taps(browser, played, position, asked.taps)
            middle, slow = median(taps) / yardstick, quantiles(taps, n=20)[-1] / yardstick
            progress("")
            print(
                f"{name:16}{position.choices:9}{yardstick * 1000:12.0f}{middle:8.2f}{slow:7.2f}", flush=True
            )
            met &= slow <= TARGET
    print(f"\nAt most {TARGET} at the 95th percentile: {'met.' if met else 'MISSED.'}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
