"""Results go to stdout and messages to stderr, with users' text made harmless."""

import re
import time
from collections.abc import Callable
from gettext import NullTranslations
from pathlib import Path

import click

from pbem.engine.errors import Refusal
from pbem.engine.text import Text, printable, text
from pbem.games.catalogues import catalogue
from pbem.orders.statements import LANGUAGES
from pbem.reports import verdict
from pbem.saves.home import Home

PATH = click.Path(path_type=Path, allow_dash=True, readable=False)
LANGUAGE = click.Choice(list(LANGUAGES))
_SPOKEN = "pbem.language"
_QUIET_SECONDS = 3


def speak(language: str) -> None:
    """Word all that the running command says from here on in this language. Until then it is English."""
    click.get_current_context().meta[_SPOKEN] = language


def speak_as_chosen(language: str | None = None) -> None:
    """Speak the language of `--language`, or else the one that this user last played in."""
    speak(language or Home.default().language)


def spoken() -> NullTranslations:
    """Return the catalogue of the running command's language."""
    context = click.get_current_context(silent=True)
    return catalogue(context.meta.get(_SPOKEN, "en") if context else "en")


def said(line: object) -> str:
    return printable(line.worded(spoken()) if isinstance(line, Text) else str(line))


def result(line: object) -> None:
    click.echo(said(line))


def message(line: Text | str) -> None:
    click.echo(said(line), err=True)


def warn(why: Text) -> None:
    message(text("warning: {why}", why=why))


def next_step(line: Text | str) -> None:
    message(text("Next: {step}", step=line))


def refuse(refusal: Refusal) -> None:
    click.echo(verdict.refusal(refusal, spoken()), err=True, nl=False)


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
user_language = click.option("--language", type=LANGUAGE, help="Instead of the one that you last played in.")
own_templates = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="PBEM_TEMPLATES",
    help="A folder of templates to use instead of pbem's own.",
)


def counting(what: str) -> Callable[[int, int], None]:
    """Return a function that says how far a long job has come, every few seconds."""
    last = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last > _QUIET_SECONDS:
            last = time.monotonic()
            message(f"{what}: {done} of {total}")

    return progress
