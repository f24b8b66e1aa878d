"""How long the link in a plain-reply report is: `python -m benchmarks.links [GAME]...`.

Bots play whole games, and every seat's link is made at every save.
"""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.timing import progress
from pbem import games
from pbem.board import links
from pbem.sealing.canonical import digest
from pbem.testing.post import Post

BOARD_URL = "https://rubicon-club.github.io/pbem/board/"


def lengths(scratch: Path, game: str, seed: int) -> list[tuple[int, int]]:
    """Return the characters of each link with its whole story, and as it is mailed."""
    post, found = Post(scratch / f"{game}-{seed}", game, seed=seed).begin(), []
    while True:
        opened = post.opened
        save, name = opened.save, post.terms.id
        progress(f"{game}: game {seed}, save {save.number}")
        for seat in save.terms.humans:
            code = f"## pbem-{name[:12]}-{save.number}-{digest(seat, save.number)[:20]} ##"
            subject = f"Re: [pbem {name[:6]}] {save.terms.name}: {games.find(game).heading}"
            report = links.report_of(
                save, opened.dossier(seat), links.Reply("referee@example.org", subject, code)
            )
            whole, mailed = (
                links.link_to(BOARD_URL, save, report),
                links.link_to(BOARD_URL, save, report, links.MAX_LINK),
            )
            found.append((len(whole), len(mailed)))
        if not save.contents.waiting_for:
            return found
        post.play_on(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*", default=games.names())
    parser.add_argument("--games", type=int, default=2)
    asked = parser.parse_args()
    print(f"{'':16}   links  median longest   whole shortened")
    with TemporaryDirectory() as scratch:
        for name in asked.names:
            found = [pair for seed in range(asked.games) for pair in lengths(Path(scratch), name, seed)]
            whole, mailed = zip(*found, strict=True)
            progress("")
            print(
                f"{name:16}{len(found):8}{median(mailed):8.0f}{max(mailed):8}{max(whole):8}"
                f"{sum(a != b for a, b in found):10}",
                flush=True,
            )


if __name__ == "__main__":
    main()
