"""The board on a static host, against its three targets: `python -m benchmarks.hosted_board [GAME]...`.

It needs Chromium, npm, the network and the `test` extra. The cases take turns in one browser.
"""

import argparse
import gzip
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.board import STOPWATCH, TAPS_IN_A_ROW, Position, busiest
from benchmarks.speed import Played
from benchmarks.timing import progress
from pbem import games
from pbem.board import building, links
from pbem.board.calls import Board
from pbem.player import backup
from pbem.referee.judging import Opened
from tests.board.hosting import Phone, hosted
from tests.board.pages import BoardPage, served
from tests.browsing import QUIET, find_chromium

START, TAP, MEGABYTES = 2, 3, 10
REPLY = links.Reply("referee@example.org", "Re: [pbem 15be5c] a game", f"## pbem-{'1' * 12}-7-{'2' * 20} ##")

#: Pyodide as npm ships it, with nothing to do.
BARE = """<!doctype html><script type="module">
import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
(await loadPyodide()).runPython("1");
window.started = performance.now();
</script>"""
#: Notes when the page first has a Send button and is not busy.
PLAYABLE = """
new MutationObserver(() => {
  if (document.querySelector('#page[aria-busy="false"] [data-key="send"]'))
    window.started ??= performance.now();
}).observe(document, {attributes: true, subtree: true});
"""


def install_bare_pyodide(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for path in (Path(building.__file__).parent / "toolchain").glob("package*.json"):
        shutil.copy(path, folder)
    subprocess.run(
        [shutil.which("npm") or "npm", "ci", "--silent", "--ignore-scripts"], cwd=folder, check=True
    )
    (folder / "index.html").write_text(BARE)


def cold_start(browser: Browser, address: str) -> float:
    """Return the seconds from asking for a page to its start, with nothing cached or stored."""
    with Phone.context(browser) as context:
        context.add_init_script(PLAYABLE)
        (page := context.new_page()).goto(address)
        return page.wait_for_function("() => window.started", polling=250, timeout=60_000).json_value() / 1000


def first_download(browser: Browser, server) -> tuple[float, float]:
    """Return the megabytes of a first visit, until it works offline: gzipped, and as the files are."""
    server.asked.clear()
    with Phone.context(browser) as context:
        Phone(context, f"{server.url}index.html#play=hannibal").wait_until_kept_for_offline()
    sent = [(server.folder / path[1:]).read_bytes() for path, status in server.asked if status == 200]
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in sent) / 1e6, sum(map(len, sent)) / 1e6


def time_taps(
    browser: Browser, url: str, played: Played, position: Position, wanted: int
) -> list[list[float]]:
    """Return the seconds of the same taps on the installed board and on the hosted one."""
    post, save = played.post, played.post.folder.save_file(position.number)
    (home := post.home("tapping")).ensure_identity(post.identity(position.seat))
    (board := Board(home)).start_at(save)
    with served(board) as server, Phone.context(browser) as context:
        context.add_init_script(STOPWATCH)
        phone = Phone(context, url).wait_until_kept_for_offline()
        phone.paste(backup.backup(home, post.identity(position.seat))).choose(save.name, save.read_bytes())
        pages = [BoardPage(context.new_page(), server.address), phone]
        taps: list[list[float]] = [[], []]
        for run in range(wanted):
            progress(f"{post.terms.game}: tap {len(taps[0])} of {wanted}")
            for page, timed in zip(pages, taps, strict=True):
                page.page.bring_to_front()
                # Opening the save again makes Python forget the drafts before.
                page.type(position.draft).press("Orders", ".tabs")
                page.page.evaluate("dispatchEvent(new Event('popstate'))")
                page.settle()
                chance = Random(run)
                for _ in range(TAPS_IN_A_ROW):
                    if not page.tap_at_random(chance, sending=None):
                        break
                    timed.append(page.page.evaluate("window.timed.pop()") / 1000)
            if len(taps[0]) >= wanted:
                break
    return taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*", default=games.names())
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--starts", type=int, default=3)
    parser.add_argument("--site", type=Path, help="A folder to keep the build in, from one run to the next.")
    asked = parser.parse_args()
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        site = asked.site or Path(scratch, "site")
        building.build(site / "board", lambda step: progress(str(step)))
        install_bare_pyodide(site / "bare")
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        with hosted(site) as server:
            compressed, plain = first_download(browser, server)
            met = {f"A first download of at most {MEGABYTES} MB": compressed <= MEGABYTES}
            print(f"First download: {compressed:.2f} MB gzipped, {plain:.2f} MB as the files are.")
            print(f"{'':18}bare, s   link  #play  installed tap, ms  median   95th")
            rows = [
                measure(browser, server.url, Played(Path(scratch), name, 0), asked) for name in asked.names
            ]
    met[f"A start from a link in at most {START} bare ones"] = all(row["link"] <= START for row in rows)
    met[f"A new game against the bot in at most {START}"] = all(row["play"] <= START for row in rows)
    met[f"A tap in at most {TAP} of the installed board's"] = all(row["tap"] <= TAP for row in rows)
    for target, is_met in met.items():
        print(f"{target}: {'met.' if is_met else 'MISSED.'}")
    sys.exit(0 if all(met.values()) else 1)


def measure(browser: Browser, url: str, played: Played, asked: argparse.Namespace) -> dict[str, float]:
    """Print a game's ratios, and return them."""
    post, position, name = played.post, busiest(played), played.post.terms.game
    opened = Opened.of(post.folder.read(position.number), post.keys)
    link = links.link_to(url, opened.save, links.report_of(opened.save, opened.dossier(position.seat), REPLY))
    addresses = (f"{url}../bare/", link, f"{url}#play={name}")
    progress(f"{name}: starting")
    runs = [[cold_start(browser, address) for address in addresses] for _ in range(asked.starts)]
    bare, linked, practice = map(min, zip(*runs, strict=True))
    installed, in_the_page = time_taps(browser, url, played, position, asked.taps)
    middle = median(in_the_page) / median(installed)
    slow = quantiles(in_the_page, n=20)[-1] / quantiles(installed, n=20)[-1]
    progress("")
    print(
        f"{name:16}{bare:9.2f}{linked / bare:7.2f}{practice / bare:7.2f}"
        f"{median(installed) * 1000:19.0f}{middle:8.2f}{slow:7.2f}",
        flush=True,
    )
    return {"link": linked / bare, "play": practice / bare, "tap": max(middle, slow)}


if __name__ == "__main__":
    main()
