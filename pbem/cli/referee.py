"""The referee's commands."""

from pathlib import Path

import click

from pbem import games
from pbem.cli import console
from pbem.cli.console import LANGUAGE, PATH, message, next_step, result, typed
from pbem.referee import resolving
from pbem.referee.intake import OWN_MAILBOX
from pbem.referee.judging import OrdersRefused
from pbem.referee.publishing import Layout
from pbem.referee.run import Resolution
from pbem.reports import verdict
from pbem.reports.agreements import happened
from pbem.reports.notices import ruling
from pbem.reports.sides import settled
from pbem.saves.folder import CHANGED_GAMES, Folder
from pbem.saves.home import Home
from pbem.saves.pace import Missed, Pace, present
from pbem.saves.sides import Sides
from pbem.sealing.identity import fingerprint


@click.command()
@click.argument("game")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "--player",
    "players",
    metavar="SEAT=WHO",
    multiple=True,
    callback=console.pairs,
    help="A name, an address, or 'bot'.",
)
@console.game_options
@click.option(
    "--sides",
    type=click.Choice(["chosen", "drawn", "bid"]),
    default="chosen",
    help="As --player gives them; drawn from the seed; or by sealed bids.  [default: chosen]",
)
@click.option(
    "--blind", is_flag=True, help="Write and print no secret: for a referee who plays, or works in public."
)
@click.option(
    "--plain",
    metavar="SEAT",
    type=str.lower,
    multiple=True,
    help="Its player installs nothing, and replies to the reports that 'pbem mail' sends.",
)
@click.option("--deadline", metavar="TIME", help="For each wait: days like 3d, or hours like 36h.")
@click.option("--zone", metavar="ZONE", help="Of the deadlines, like Europe/Warsaw.  [default: UTC]")
@click.option(
    "--missed",
    type=click.Choice(["wait", "bot", "forfeit"]),
    help="What a missed deadline brings.  [default: wait]",
)
@click.option("--remind", metavar="TIME", help="How long before a deadline to mail a reminder.")
@click.option(
    "--holiday",
    "holidays",
    metavar="DAYS",
    multiple=True,
    help="Not counted: sunday, 2027-05-01 or 2027-07-10..2027-07-24.",
)
@click.option("--away", metavar="DAYS", help="How many days each player may be away in all, like 14d.")
def new(
    game: str,
    folder: Path,
    players: dict[str, str],
    options: dict[str, str],
    sides: Sides,
    blind: bool,
    plain: tuple[str, ...],
    deadline: str | None,
    zone: str | None,
    missed: Missed | None,
    remind: str | None,
    holidays: tuple[str, ...],
    away: str | None,
) -> None:
    """Open a game, and write its invitations.

    \b
    Examples:
      pbem new julius-caesar rubicon --player caesar=Ann --player pompey=Bob
      pbem new julius-caesar club/rubicon --deadline 3d --missed bot --plain pompey
        --player caesar=ann@example.org --player pompey=bob@example.org
    """
    from pbem.referee.opening import open_game

    if not deadline and (zone or missed or remind or holidays or away):
        raise click.UsageError("--zone, --missed, --remind, --holiday and --away need a --deadline")
    pace = (
        Pace.chosen(deadline, zone or "UTC", missed or "wait", remind or "", holidays, away or "")
        if deadline
        else None
    )
    referee = Home.default().ensure_identity()
    terms = open_game(referee, game, folder, players, options, blind, plain=plain, pace=pace, sides=sides)
    message(
        f"Opened '{terms.name}', a game of {games.find(game).heading}. "
        f"Your key is {fingerprint(referee.key)}."
    )
    if sides != "chosen":
        message(
            f"The sides are {'drawn' if sides == 'drawn' else 'bid for'} as the players join. "
            f"Until then they are: {', '.join(map(terms.who, terms.players))}."
        )
    for seat in terms.humans:
        if not terms.players[seat].plain:
            result(folder / "invites" / f"{seat}.pbem")
    if plain:
        message(f"Note: {OWN_MAILBOX}.")
    if plain or (folder.parent / CHANGED_GAMES).is_dir():
        next_step(f"mail the invitations: pbem mail run {typed(folder.parent)}")
    elif terms.humans:
        next_step(
            f"send each invitation privately to its player, "
            f"then run: pbem resolve {typed(folder)} THEIR-ANSWERS"
        )
    else:
        next_step(f"let the bots play: pbem resolve {typed(folder)}")


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.argument("files", metavar="[FILE]...", nargs=-1, type=PATH)
@click.option("--text-only", is_flag=True, help="Leave out the HTML reports and the maps.")
@click.option("--language", type=LANGUAGE, default="en", help="Of the public report.")
@console.own_templates
def resolve(
    folder: Path, files: tuple[Path, ...], text_only: bool, language: str, templates: Path | None
) -> None:
    """Take the players' files and play on.

    Reads each FILE and all that is in DIR/inbox: sealed files, pasted text, saved mails or a saved
    forum page. Once everybody who is waited for has answered, it writes the next save and its reports.

    \b
    Example:
      pbem resolve rubicon rubicon-0007-caesar-orders.pbem
    """
    layout = Layout(not text_only, language, templates)
    identity, game, arrivals = Home.default().identity(), Folder.at(folder), []
    # Only a seat with an address can play by plain reply, and most games need not read a save to know.
    if (folder / "addresses.yaml").exists() and any(
        player.plain for player in (game.newest() or game.terms()).players.values()
    ):
        from pbem.mail.saved import with_replies

        arrivals = with_replies(identity, folder, list(files))
    tell(resolving.resolve(identity, folder, list(files), layout, posted=arrivals), folder)


def tell(outcome: Resolution, folder: Path) -> None:
    for note in outcome.notes:
        message(note)
    for refusal in outcome.refusals:
        console.refuse(refusal)
        if isinstance(refusal, OrdersRefused):
            click.echo(verdict.faults(refusal.review), err=True, nl=False)
    for line in (*outcome.to_pass_on, *map(happened, outcome.consents)):
        result(line)
    _sum_up(outcome, Folder.at(folder))
    if outcome.refusals:
        raise click.exceptions.Exit(1)


def _sum_up(outcome: Resolution, folder: Folder) -> None:
    save, waiting = outcome.save, ", ".join(map(outcome.who, outcome.waiting_for))
    if save and outcome.advanced and save.number == 0 and save.contents.sides:
        result(settled(save.sides_told, save.book.game))
    if ruled := outcome.ruled:
        result(ruling(ruled.ruling_told))
        if ruled.hash != (save or ruled).hash:
            result(f"Wrote {folder.save_file(ruled.number)}")
    if save and outcome.advanced:
        result(f"Wrote {folder.save_file(save.number)}")
        if folder.reports(save.number).exists():
            result(f"Reports are in {folder.reports(save.number)}")
    if save and save.contents.result:
        result("The game is over.")
        next_step(f"send everybody the last save, then publish the secrets: pbem reveal {typed(folder.path)}")
    elif save and outcome.advanced:
        result(f"Waiting for {waiting}.")
        if save.deadline:
            result(f"Deadline: {save.deadline}.")
        next_step(
            f"send the save to every player; when they answer, run: pbem resolve {typed(folder.path)} FILE..."
        )
    else:
        result(f"Still waiting for {waiting}{'' if save else ' to join'}.")
        if save and (clock := save.contents.clock) and (pace := outcome.terms.pace):
            passed = present() > clock.due
            result(f"The deadline {'was' if passed else 'is'} {save.deadline}.")
            if passed and pace.missed != "wait":
                next_step(f"if no file of theirs has come, run: pbem rule {typed(folder.path)} deadline")
                return
        next_step(f"when their files come, run: pbem resolve {typed(folder.path)} FILE...")


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--text-only", is_flag=True, help="Leave out the chronicle.")
@click.option("--language", type=LANGUAGE, default="en", help="Of the chronicle.")
@console.own_templates
def reveal(folder: Path, text_only: bool, language: str, templates: Path | None) -> None:
    """Publish the secrets of a finished game, and its chronicle.

    \b
    Example:
      pbem reveal rubicon
    """
    from pbem.referee import chronicling, revealing

    result(revealing.reveal(Home.default().identity(), folder))
    if not text_only:
        result(chronicling.write_chronicle(Folder.at(folder), Layout(True, language, templates)))
    next_step(
        f"give the players reveal.yaml and the saves; with those anyone can run: pbem audit {typed(folder)}"
    )
