"""What a club's pass and its site cost with 100 and with 1,000 open games: `python -m benchmarks.mail`.

It needs what the mail tests need: Dovecot, and the `test` extra. The two folders take turns, so that a
busy machine slows both alike. A first round, which fills the caches, is not counted.
"""

import argparse
import logging
import os
import sys
import time
from datetime import timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from pbem.club.register import Member
from pbem.club.site import update_site
from pbem.mail import replies
from pbem.mail.answering import LAYOUT
from pbem.mail.game import MailGame
from pbem.mail.settings import Settings
from pbem.referee.inbox import Arrival
from pbem.referee.resolving import resolve
from pbem.reports.bundle import Report
from pbem.saves.folder import Folder
from pbem.saves.pace import Pace
from tests.club.people import Clubhouse
from tests.mail.club import BOB
from tests.mail.servers import SECRET, Servers, serving

#: In each folder so many games get a mail in each round, as many miss a deadline, and as many get a move.
BUSY = 5
MEMBERS = [f"member{number}" for number in range(BUSY)]
MOVES = f"{BUSY} moves by reply: {BUSY} saves, {2 * BUSY} reports with maps"
SITE = "The pass's update of the site after those"


class Office:
    """A club whose games have begun, and whose players have had their first reports."""

    def __init__(self, path: Path, games: int, servers: Servers, address: str) -> None:
        self.club, self.servers, self.address = Clubhouse(path), servers, address
        club = self.club
        with club.opened() as opened:
            for name in MEMBERS:
                opened.register.put_member(Member(name, f"{name}@home.test"))
        for number in range(games):
            pace = Pace.chosen("3h" if BUSY <= number < 2 * BUSY else "300d", missed="bot")
            club.open(f"game-{number}", plain=("caesar", "pompey"), pace=pace)
            game = MailGame(club.referee, club.root / f"game-{number}")
            joins = Arrival(path, False, [replies.joining(game, seat, "en") for seat in game.addresses])
            resolve(club.referee, game.folder.path, [], LAYOUT, posted=[joins], now=club.now)
            if number % 50 == 49:
                print(f"Opened {number + 1} of {games} games", file=sys.stderr)
        # The set-up is not timed, so it draws no maps and writes its mail to files.
        with patch.multiple(Report, svg="map", png=lambda report: b"map"):
            assert club.run().sent == 2 * games
            self.site_update()
        Settings(address, servers.url("imaps"), servers.url("smtp"), ca_file=str(servers.ca_file)).write(
            club.root
        )

    def timed(self, later: timedelta, read: int, sent: int, everything: bool = False) -> float:
        start = time.perf_counter()
        done = self.club.run(later, everything=everything)
        seconds = time.perf_counter() - start
        assert (done.read, done.sent) == (read, sent), done
        return seconds

    def site_update(self, by_hand: bool = False) -> float:
        """Time an update as a pass makes it; or as `pbem site` does, which first looks at every folder."""
        start = time.perf_counter()
        with self.club.opened() as club:
            problems = club.summaries.refresh_all() if by_hand else []
            problems += update_site(
                club.root, self.club.path / "site", club.summaries, club.register
            ).problems
        assert not problems
        return time.perf_counter() - start

    def send(self, number: int, seat: str, typed: str) -> None:
        game = MailGame(self.club.referee, self.club.root / f"game-{number}")
        mail = self.club.written(BOB, "orders", f"{typed}\n{game.code(seat, game.number).line}")
        self.servers.append(self.address, bytes(mail))

    def move_in(self, number: int) -> int:
        """Mail the bot's orders for each seat that a game waits for, and return how many mails that is."""
        self.club.folder = Folder.at(self.club.root / f"game-{number}")
        for seat in (waiting := self.club.waiting):
            self.send(number, seat, self.club.advice_for_bob(seat))
        return len(waiting)

    def round(self) -> dict[str, float]:
        club = self.club
        club.run()
        times = {"A pass with nothing to do": self.timed(timedelta(), 0, 0)}
        for number in range(BUSY):
            self.send(number, "pompey", "plan bold")
        times[f"{BUSY} replies, each with its receipt"] = self.timed(timedelta(), BUSY, BUSY)
        for name in MEMBERS:
            self.servers.append(self.address, bytes(club.written(f"{name}@home.test", "games", "")))
        times[f"{BUSY} members ask for `games`"] = self.timed(timedelta(), BUSY, BUSY)
        missed = self.timed(timedelta(hours=4), 0, 2 * BUSY)
        times[f"{BUSY} deadlines: bots move, {2 * BUSY} reports with maps"] = missed
        times[f"`pbem site` after those {BUSY} saves"] = self.site_update(by_hand=True)
        mails = sum(map(self.move_in, range(2 * BUSY, 3 * BUSY)))
        times[MOVES] = self.timed(timedelta(), mails, 2 * BUSY)
        times[SITE] = self.site_update()
        return times | {"`pbem site` with nothing changed": self.site_update(by_hand=True)}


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
    print("| | {:,} games | {:,} games | Ratio |\n|---|--:|--:|--:|".format(*options.games))
    for case, (few, many) in rows.items():
        print(f"| {case} | {few * 1000:,.0f} ms | {many * 1000:,.0f} ms | {many / few:.2f} |")
    hourly = (BUSY * 3600 / (rows[MOVES][side] + rows[SITE][side]) for side in (0, 1))
    print("\nMoves an hour on one core, with the site: {:,.0f} and {:,.0f}.".format(*hourly))


if __name__ == "__main__":
    main()
