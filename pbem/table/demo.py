"""`demo`: bots play a whole game as people would, each with their own key, through files."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pbem.engine.errors import Refusal
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.player import joining, ordering
from pbem.player.seat import take_seat
from pbem.referee.chronicling import write_chronicle
from pbem.referee.opening import open_game
from pbem.referee.publishing import Layout
from pbem.referee.resolving import resolve
from pbem.referee.revealing import reveal
from pbem.reports.bundle import Report
from pbem.saves import files
from pbem.saves.folder import Folder, read_save
from pbem.saves.home import Home
from pbem.saves.record import dossier
from pbem.sealing.identity import Identity


@dataclass
class Demo:
    outcome: str
    waits: int
    turns: int
    files: int
    #: The most eventful report that asks something of its reader.
    report: Path
    chronicle: Path


def play_demo(
    game: str, path: Path, seed: int, options: Mapping[str, str], progress: Callable[[], None]
) -> Demo:
    def derived(name: str) -> bytes:
        return hashlib.sha256(f"demo {seed} {name}".encode()).digest()

    folder, referee = Folder.at(path), Identity(derived("referee"))
    terms = open_game(referee, game, path, {}, options, game_id=derived("game")[:16].hex(), unnamed="Bot")
    with TemporaryDirectory() as scratch:
        homes = {seat: Home(Path(scratch, seat)) for seat in terms.humans}
        for seat, home in homes.items():
            home.ensure_identity(Identity(derived(seat)))
            joining.join(home, joining.read_invitation(path / "invites" / f"{seat}.pbem"), folder.inbox)
        waits, sent, asked = 0, len(homes), list[Dossier]()
        while True:
            outcome = resolve(referee, path, [], Layout(pictures=False))
            if outcome.refusals or not outcome.advanced:
                raise Refusal("the bots' files did not move the game on", hint="report this fault of pbem's")
            waits += 1
            progress()
            save = read_save(path)
            if save.contents.result:
                break
            for seat in save.contents.waiting_for:
                player_seat = take_seat(homes[seat], save)
                ordering.seal(
                    player_seat,
                    {"orders": split_lines("\n".join(ordering.bot_orders(player_seat, seed)))},
                    folder.inbox,
                )
                asked.append(player_seat.dossier)
                sent += 1
    reveal(referee, path)
    best = max(asked, key=lambda known: len(known.news))
    reports = folder.reports(best.number) / str(best.seat)
    files.write_all(reports, Report(best).files(pictures=True), private=True)
    ending = best.title.narrator().outcome(dossier(save).view)
    return Demo(
        f"{ending}.",
        waits,
        save.contents.turns,
        sent,
        reports / "report.html",
        write_chronicle(folder, Layout()),
    )
