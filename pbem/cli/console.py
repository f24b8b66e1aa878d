"""Results go to stdout and messages to stderr, with users' text made harmless."""

import re
from pathlib import Path

import click

from pbem.engine.errors import Refusal
from pbem.engine.text import printable
from pbem.orders.statements import LANGUAGES
from pbem.reports import verdict

PATH = click.Path(path_type=Path, allow_dash=True, readable=False)
LANGUAGE = click.Choice(list(LANGUAGES))


def result(line: object) -> None:
    click.echo(printable(str(line)))


def message(line: str) -> None:
    click.echo(printable(line), err=True)


def next_step(line: str) -> None:
    message(f"Next: {line}")


def refuse(refusal: Refusal) -> None:
    click.echo(verdict.refusal(refusal), err=True, nl=False)


def typed(path: Path) -> str:
    """Write a path as it would be typed in a suggested command."""
    return str(path) if re.fullmatch(r"[\w@%+=:,./\\-]+", str(path)) else f'"{path}"'


def pairs(ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    found: dict[str, str] = {}
    for value in values:
        key, equals, rest = value.partition("=")
        key = key.strip().lower()
        if not (key and equals and rest.strip()):
            raise click.BadParameter(f"write it like {parameter.metavar}, not '{printable(value)}'")
        if key in found:
            raise click.BadParameter(f"'{printable(key)}' is given twice")
        found[key] = rest.strip()
    return found


game_options = click.option(
    "--option", "options", metavar="KEY=VALUE", multiple=True, callback=pairs, help="See 'pbem games'."
)
own_templates = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="PBEM_TEMPLATES",
    help="A folder of templates to use instead of pbem's own.",
)
