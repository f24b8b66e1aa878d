"""The `pbem` command. Each command parses its arguments, calls the library and prints."""

import atexit
import errno
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from pbem import __version__

#: Each command's module, which is loaded only when it is needed.
_MODULES = {
    **dict.fromkeys(("games", "demo", "play"), "table"),
    **dict.fromkeys(("new", "resolve", "reveal"), "referee"),
    "rule": "rulings",
    "mail": "mailbox",
    "club": "club",
    "tournament": "tournaments",
    **dict.fromkeys(("site", "standings"), "publishing"),
    **dict.fromkeys(("keygen", "join"), "player"),
    "board": "board",
    "show": "showing",
    **dict.fromkeys(("orders", "choices", "check", "seal", "bot"), "player"),
    **dict.fromkeys(("status", "verify"), "anyone"),
    "audit": "auditing",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"pbem.cli.{_MODULES[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from pbem.cli.console import refuse
        from pbem.cli.fault_log import logging_faults
        from pbem.engine.errors import Refusal
        from pbem.saves.files import explained

        try:
            with logging_faults():
                return super().invoke(ctx)
        except Refusal as refusal:
            refuse(refusal)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            refuse(explained(error))
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="pbem")
def cli() -> None:
    """Play board games by email or on a forum, with the rules enforced.

    \b
    To watch a game:  pbem demo
    To learn one:     pbem play julius-caesar --board
    To referee one:   pbem new julius-caesar rubicon
    """


def main() -> None:
    # Start-up makes many objects and no garbage; looking for some would take a tenth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A redirected stream on Windows would otherwise use a code page that lacks Polish letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    cli(prog_name="pbem")
