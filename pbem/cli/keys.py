"""`pbem key`: moving a key and its memory between computers and browsers."""

from pathlib import Path

import click

from pbem.cli.console import PATH, message, next_step, result, speak_as_chosen
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.orders.lines import as_text
from pbem.player import backup
from pbem.saves import files
from pbem.saves.home import Home
from pbem.saves.reading import about, read_bytes
from pbem.sealing.identity import fingerprint


@click.group()
def key() -> None:
    """Move your key and its memory to or from a browser or a computer.

    \b
    Examples:
      pbem key export my-key.txt
      pbem key import my-key.txt
    """
    speak_as_chosen()


@key.command()
@click.argument("file", type=PATH)
def export(file: Path) -> None:
    """Write your key, and what it remembers of your games, to a new file.

    \b
    Example:
      pbem key export my-key.txt
    """
    home = Home.default()
    if (identity := home.identity()) is None:
        raise Refusal(text("you have no key here"), hint=text("make one with: pbem keygen"))
    if str(file) == "-":
        click.echo(backup.backup(home, identity), nl=False)
        return
    if file.exists():  # It may be the only copy of another key.
        raise Refusal(text("File exists"), hint=text("name a new file"), where=str(file))
    files.write(file, backup.backup(home, identity), private=True)
    result(file)
    next_step(
        text(
            "keep that file secret; open it on the board in a browser, or run elsewhere: pbem key import FILE"
        )
    )


@key.command("import")
@click.argument("file", type=PATH)
def restore(file: Path) -> None:
    """Take the key in a file, and add its memory to yours.

    \b
    Example:
      pbem key import my-key.txt
    """
    home = Home.default()
    with about(str(file)):
        result(fingerprint(backup.restore(home, as_text(read_bytes(file))).key))
    message(text("That key is now in {file}", file=str(home.identity_file)))
    next_step(text("open your newest save: pbem board SAVE"))
