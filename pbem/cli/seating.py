"""What the commands that open a save for a player share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from pbem import __version__
from pbem.cli.console import LANGUAGE, PATH, message, speak, speak_as_chosen, warn
from pbem.engine.errors import Refusal
from pbem.engine.text import text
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
def seated(path: Path, seat: str | None, language: str | None) -> Iterator[PlayerSeat]:
    speak_as_chosen(language)
    save = read_save(path)
    with about(str(path), ASK_AGAIN):
        player_seat = warned(take_seat(Home.default(), save, seat), language)
    with refusing_bad_contents(save.contents.pbem):
        yield player_seat


def warn_of_other_rules(save: Save) -> None:
    try:
        save.check_same_rules()
    except Refusal as refusal:
        warn(text("{why}; {hint}", why=refusal.why, hint=refusal.hint))


def note_corrected_rules(save: Save) -> None:
    """Say that orders were checked under a later revision than the save's."""
    if (theirs := save.contents.rules) != (ours := save.book.game.revision):
        message(
            text(
                "This save is from pbem {theirs} (rules revision {rules}), and your orders were "
                "checked under the corrected revision {revision}. The referee needs pbem {ours} too.",
                theirs=save.contents.pbem,
                rules=theirs,
                revision=ours,
                ours=__version__,
            )
        )


def warned(player_seat: PlayerSeat, language: str | None) -> PlayerSeat:
    """Take up a seat's language, show its warnings, and keep its save at hand for the board."""
    speak(language or player_seat.language)
    Library(Home.default()).keep(player_seat.save)
    for warning in player_seat.warnings():
        warn(warning)
    return player_seat


def as_seat(seat: str | None) -> str:
    return f" --seat {seat}" if seat else ""
