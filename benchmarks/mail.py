"""What a pass of `mail run` costs with 100 and with 1,000 open games: `python -m benchmarks.mail`.

It needs what the mail tests need: Dovecot, and the `test` extra. The two folders take turns, so that a
busy machine slows both alike. A first round, which fills the caches, is not counted.
"""

import argparse
import logging
import os
import time
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pbem.mail import replies
from pbem.mail.answering import LAYOUT
from pbem.mail.game import MailGame
from pbem.mail.settings import Settings
from pbem.referee.inbox import Arrival
from pbem.referee.resolving import resolve
from pbem.reports.bundle import Report
from pbem.saves.pace import Pace
from tests.mail.club import BOB, Club
from tests.mail.servers import SECRET, Servers, serving

#: In each folder so many games get a mail in each round, and as many others miss a deadline.
BUSY = 5


class Office:
    """A folder of games that have begun, and whose players have had their first reports."""

    def __init__(self, path: Path, games: int, servers: Servers, address: str) -> None:
        self.club, self.servers, self.address = Club(path), servers, address
        club = self.club
        for number in range(games):
            pace = Pace.chosen("3h" if BUSY <= number < 2 * BUSY else "300d", missed="bot")
            club.open(f"game-{number}", plain=("caesar", "pompey"), pace=pace)
            game = MailGame(club.referee, club.root / f"game-{number}")
            joins = Arrival(path, False, [replies.joining(game, seat, "en") for seat in game.addresses])
            resolve(club.referee, game.folder.path, [], LAYOUT, posted=[joins], now=club.now)
        # The set-up is not timed, so it draws no maps and writes its mail to files.
        with patch.multiple(Report, svg="map", png=lambda report: b"map"):
            assert club.run().sent == 2 * games
        Settings(address, servers.url("imaps"), servers.url("smtp"), ca_file=str(servers.ca_file)).write(
            club.root
        )

    def timed(self, later: timedelta, read: int, sent: int, everything: bool = False) -> float:
        start = time.perf_counter()
        done = self.club.run(later, everything=everything)
        seconds = time.perf_counter() - start
        assert (done.read, done.sent) == (read, sent), done
        return seconds

    def round(self) -> dict[str, float]:
        club = self.club
        club.run()
        times = {"Nothing to do": self.timed(timedelta(), 0, 0)}
        for number in range(BUSY):
            code = MailGame(club.referee, club.root / f"game-{number}").code("pompey", 0)
            self.servers.append(self.address, bytes(club.written(BOB, "orders", f"plan bold\n{code.line}")))
        times[f"{BUSY} replies, each with its receipt"] = self.timed(timedelta(), BUSY, BUSY)
        missed = self.timed(timedelta(hours=4), 0, 2 * BUSY)
        return times | {f"{BUSY} deadlines: bots move, {2 * BUSY} reports with maps": missed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs=2, default=[100, 1000])
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd warns of itself at every login.
    os.environ["PBEM_MAIL_PASSWORD"] = SECRET
    addresses = ["few@club.test", "many@club.test"]
    with TemporaryDirectory() as scratch, serving(*addresses) as servers:
        offices = [
            Office(Path(scratch, address), games, servers, address)
            for games, address in zip(options.games, addresses, strict=True)
        ]
        rounds = [[office.round() for office in offices] for _ in range(options.rounds + 1)][1:]
        rows = {case: [median(one[side][case] for one in rounds) for side in (0, 1)] for case in rounds[0][0]}
        rows["`--all`, which opens every game (once)"] = [
            office.timed(timedelta(), 0, 0, everything=True) for office in offices
        ]
    print("| A pass with | {:,} games | {:,} games | Ratio |\n|---|--:|--:|--:|".format(*options.games))
    for case, (few, many) in rows.items():
        print(f"| {case} | {few * 1000:,.0f} ms | {many * 1000:,.0f} ms | {many / few:.2f} |")


if __name__ == "__main__":
    main()
