"""What the commands that open a save for a player share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from pbem import __version__
from pbem.cli.console import LANGUAGE, PATH, message
from pbem.engine.errors import Refusal
from pbem.player.library import Library
from pbem.player.seat import PlayerSeat, take_seat
from pbem.saves.folder import ASK_AGAIN, read_save
from pbem.saves.home import Home
from pbem.saves.reading import about
from pbem.saves.save import Save
from pbem.saves.versions import refusing_bad_contents

save_argument = click.argument("save", type=PATH)
seat_option = click.option(
    "--seat", type=str.lower, metavar="SEAT", help="Which seat, if your key holds several."
)
language_option = click.option(
    "--language", type=LANGUAGE, help="Instead of the one that you chose for this game."
)


@contextmanager
def seated(path: Path, seat: str | None) -> Iterator[PlayerSeat]:
    save = read_save(path)
    with about(str(path), ASK_AGAIN):
        player_seat = warned(take_seat(Home.default(), save, seat))
    with refusing_bad_contents(save.contents.pbem):
        yield player_seat


def warn_of_other_rules(save: Save) -> None:
    try:
        save.check_same_rules()
    except Refusal as refusal:
        message(f"warning: {refusal}; {refusal.hint}")


def note_corrected_rules(save: Save) -> None:
    """Say that orders were checked under a later revision than the save's."""
    if (theirs := save.contents.rules) != (ours := save.book.game.revision):
        message(
            f"This save is from pbem {save.contents.pbem} (rules revision {theirs}), and your orders were "
            f"checked under the corrected revision {ours}. The referee needs pbem {__version__} too."
        )


def warned(player_seat: PlayerSeat) -> PlayerSeat:
    """Show a seat's warnings, and keep its save at hand for the board."""
    Library(Home.default()).keep(player_seat.save)
    for warning in player_seat.warnings():
        message(f"warning: {warning}")
    return player_seat


def as_seat(seat: str | None) -> str:
    return f" --seat {seat}" if seat else ""
