"""`pbem rule`."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import click

from pbem.cli import console
from pbem.cli.console import LANGUAGE, PATH, next_step, result, typed
from pbem.cli.referee import tell
from pbem.engine.errors import Refusal
from pbem.orders.lines import MAX_BYTES, Line, as_text, split_lines
from pbem.referee import ruling as rulings
from pbem.referee.publishing import Layout
from pbem.reports import verdict
from pbem.saves import pace
from pbem.saves.folder import Folder
from pbem.saves.home import Home
from pbem.saves.reading import read_bytes
from pbem.saves.ruling import Ruling

_IMPLAUSIBLY_LATE = timedelta(days=180)
_seat = click.argument("seat", type=str.lower)
_reason = click.option(
    "--reason",
    default="",
    callback=lambda ctx, parameter, value: rulings.reason(value),
    help="Told to everybody with the ruling.",
)


@dataclass(frozen=True)
class _RulingOptions:
    folder: Path
    layout: Layout

    def rule(self, ruling: Ruling, orders: list[Line] | None = None) -> None:
        tell(rulings.rule(Home.default().identity(), self.folder, ruling, self.layout, orders), self.folder)


class _Rulings(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Refuse a command with no folder, in which the ruling's name would be taken for one."""
        if args and args[0] in self.commands and not Path(args[0]).exists():
            if not {"-h", "--help"} & set(args):
                raise click.UsageError(f"the game's folder comes first: pbem rule DIR {args[0]} ...", ctx)
            args = ["DIR", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Rulings, subcommand_metavar="RULING [ARGS]...")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--text-only", is_flag=True, help="Leave out the HTML reports and the maps.")
@click.option("--language", type=LANGUAGE, default="en", help="Of the public report.")
@console.own_templates
@click.pass_context
def rule(ctx: click.Context, folder: Path, text_only: bool, language: str, templates: Path | None) -> None:
    """Make a ruling: a signed save that reports and the audit show.

    \b
    Example:
      pbem rule rubicon take-back 6 --reason "Ann sent last week's file"
    """
    ctx.obj = _RulingOptions(folder, Layout(not text_only, language, templates))


@rule.command("take-back")
@click.argument("number", metavar="[SAVE-NUMBER]", type=click.IntRange(0, 10**9), required=False)
@_reason
@click.pass_obj
def take_back(options: _RulingOptions, number: int | None, reason: str) -> None:
    """Go back to an earlier save, with fresh dice.

    With no number, to the one before the newest. What the players have seen since, they still know.

    \b
    Example:
      pbem rule rubicon take-back 6
    """
    options.rule(Ruling("take-back", reason=reason, to=number))


@rule.command()
@_seat
@click.argument("who", required=False)
@click.option("--plain", is_flag=True, help="They will play by plain reply, with no key.")
@click.option("--cancel", is_flag=True, help="Withdraw an invitation that has not been answered.")
@_reason
@click.pass_obj
def replace(
    options: _RulingOptions, seat: str, who: str | None, plain: bool, cancel: bool, reason: str
) -> None:
    """Give a seat to another player or the bot, or to a new key.

    WHO is a name, an address or 'bot'. Leave it out for the same player, who has lost their key.

    \b
    Examples:
      pbem rule rubicon replace pompey --reason "Bob lost his key"
      pbem rule rubicon replace pompey "Cy <cy@example.org>" --plain
    """
    identity = Home.default().identity()
    if cancel:
        rulings.withdraw(identity, options.folder, seat)
        result(f"The invitation is withdrawn, and {seat} stays with its player.")
        next_step(f"carry on: pbem status {typed(options.folder)}")
        return
    outcome = rulings.replace(identity, options.folder, seat, who, plain, reason, options.layout)
    if outcome.advanced or outcome.refusals:
        tell(outcome, options.folder)
    if not outcome.ruled:
        result(options.folder / "invites" / f"{seat}.pbem")
        next_step(
            "send that invitation privately ('pbem mail run' does, if it has the address); "
            f"the ruling is made when you run: pbem resolve {typed(options.folder)} THEIR-ANSWER"
        )


@rule.command()
@_seat
@click.argument("file", type=PATH, required=False)
@_reason
@click.pass_obj
def move(options: _RulingOptions, seat: str, file: Path | None, reason: str) -> None:
    """Move for an absent player: with the orders in FILE, or else the bot's.

    \b
    Example:
      pbem rule rubicon move pompey --reason "Bob is in hospital"
    """
    orders = split_lines(as_text(read_bytes(file, MAX_BYTES)), str(file), as_typed=True) if file else None
    try:
        options.rule(Ruling("move", [seat], reason, dictated=file is not None), orders)
    except rulings.DictationRefused as refusal:
        click.echo(verdict.faults(refusal.review), err=True, nl=False)
        raise


@rule.command()
@_seat
@_reason
@click.pass_obj
def concede(options: _RulingOptions, seat: str, reason: str) -> None:
    """Give the game up for a seat.

    \b
    Example:
      pbem rule rubicon concede pompey --reason "Bob asked on the forum"
    """
    options.rule(Ruling("concede", [seat], reason))


@rule.command()
@_reason
@click.pass_obj
def draw(options: _RulingOptions, reason: str) -> None:
    """End the game in a draw. Players can also agree one themselves, with 'offer draw'.

    \b
    Example:
      pbem rule rubicon draw
    """
    options.rule(Ruling("draw", reason=reason))


@rule.command()
@click.argument("days")
@_reason
@click.pass_obj
def holiday(options: _RulingOptions, days: str, reason: str) -> None:
    """Count no time on these days, for this deadline and all later ones.

    \b
    Example:
      pbem rule rubicon holiday 2027-07-10..2027-07-24
    """
    options.rule(Ruling("holiday", reason=reason, days=pace.holiday(days)))


@rule.command()
@click.pass_obj
def deadline(options: _RulingOptions) -> None:
    """Do what the game's terms say of a missed deadline.

    Resolve every file that has come before you run this. 'pbem mail run' does both by itself.

    \b
    Example:
      pbem rule rubicon deadline
    """
    save = Folder.at(options.folder).newest()
    if (
        save
        and save.deadline
        and save.contents.clock
        and pace.present() > save.contents.clock.due + _IMPLAUSIBLY_LATE
    ):
        raise Refusal(
            f"the deadline was {save.deadline}, over {_IMPLAUSIBLY_LATE.days} days ago: a clock may be wrong",
            hint="check this machine's date; if it is right, rule yourself with 'move' or 'concede'",
            where=str(options.folder),
        )
    outcome = rulings.enforce_deadline(Home.default().identity(), options.folder, options.layout)
    if not outcome.advanced:
        terms, save = outcome.terms, outcome.save
        if not (terms.pace and save and save.contents.clock and save.deadline):
            why = "no deadline is running in this game"
        elif terms.pace.missed == "wait":
            why = "this game's terms are to wait for a late player"
        elif pace.present() <= save.contents.clock.due:
            why = f"the deadline is {save.deadline}, and has not passed"
        else:
            why = "the deadline is not enforced while a seat is changing hands"
        raise Refusal(why, hint="wait, or rule yourself with 'move' or 'concede'", where=str(options.folder))
    tell(outcome, options.folder)
