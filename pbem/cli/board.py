"""`pbem board`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pbem.cli.console import (
    PATH,
    message,
    next_step,
    result,
    speak_as_chosen,
    typed,
)
from pbem.cli.seating import seat_option
from pbem.engine.text import text
from pbem.saves.home import Home

if TYPE_CHECKING:
    from pbem.board.calls import Board


@click.command()
@click.argument("save", required=False, type=PATH)
@seat_option
@click.option("--no-browser", is_flag=True, help="Only print the board's address.")
@click.option(
    "--build", "directory", type=PATH, metavar="DIR", help="Write the board as files for a static host."
)
def board(save: Path | None, seat: str | None, no_browser: bool, directory: Path | None) -> None:
    """Make your move on a map, in your browser.

    With no save it lists your games, and takes a save, an invitation or a mail that you drop on it.

    \b
    Examples:
      pbem board 0007.yaml
      pbem board --build site/board
    """
    from pbem.board.calls import Board

    speak_as_chosen()
    if directory:
        if save or seat:
            raise click.UsageError("--build takes no save and no seat")
        _build(directory)
        return
    calls = Board(Home.default())
    if save:
        calls.start_at(save, seat)
        speak_as_chosen()  # Opening the seat has noted its language.
    serve(calls, no_browser)
    next_step(text("your draft is kept; to go on with it, run: pbem board"))


def _build(directory: Path) -> None:
    from pbem.board.building import build

    result(build(directory, message))
    next_step(
        text(
            "put that folder on a static host; to try it here, run: "
            "python3 -m http.server --bind 127.0.0.1 --directory {folder}",
            folder=typed(directory),
        )
    )


def serve(calls: "Board", no_browser: bool) -> None:
    """Serve a board until Ctrl-C."""
    import webbrowser
    from threading import Thread

    from pbem.board.server import BoardServer

    with BoardServer.listening(calls) as server:
        result(server.address)
        message(
            text("The board is at that address, for this computer alone. Ctrl-C stops it, and loses nothing.")
        )
        if not no_browser:
            # A browser in a terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
