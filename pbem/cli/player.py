"""The commands with which a player joins and gives orders."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from pbem import __version__, games
from pbem.cli.console import (
    LANGUAGE,
    PATH,
    message,
    next_step,
    result,
    speak,
    speak_as_chosen,
    spoken,
    typed,
    user_language,
    warn,
)
from pbem.cli.seating import (
    as_seat,
    language_option,
    note_corrected_rules,
    save_argument,
    seat_option,
    seated,
    warn_of_other_rules,
)
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, printable, text
from pbem.games.catalogues import catalogue
from pbem.orders.lines import Line
from pbem.player import joining, ordering
from pbem.player.bidding import read_bid
from pbem.player.seat import PlayerSeat
from pbem.reports import drafts, notices, sides, verdict
from pbem.saves.home import Home
from pbem.saves.sides import is_stand_in
from pbem.saves.versions import UPGRADE, is_later
from pbem.sealing.identity import fingerprint


@click.command()
@user_language
def keygen(language: str | None) -> None:
    """Make your key, unless you have one, and show its fingerprint.

    One key serves for all your games. It is kept in PBEM_HOME, or else in your user data folder.

    \b
    Example:
      pbem keygen
    """
    speak_as_chosen(language)
    home = Home.default()
    known = home.identity() is not None
    result(fingerprint(home.ensure_identity().key))
    message(
        text("You already have a key, in {file}", file=str(home.identity_file))
        if known
        else text("Your new key is in {file}", file=str(home.identity_file))
    )
    next_step(text("keep a copy of that file somewhere safe; answer an invitation with: pbem join INVITE"))


@click.command()
@click.argument("invite", type=PATH)
@click.option(
    "--out", type=PATH, metavar="DIR", default=".", help="Where to write; '-' prints the text to paste."
)
@click.option("--language", type=LANGUAGE, default="en", help="Of your reports, and of what pbem tells you.")
@click.option(
    "--bid", metavar="BID", help="If the sides are bid for: an amount and a side, like '3 for caesar'."
)
def join(invite: Path, out: Path, language: str, bid: str | None) -> None:
    """Answer an invitation.

    \b
    Examples:
      pbem join caesar.pbem
      pbem join player-A.pbem --bid "3 for caesar"
    """
    speak(language)
    invitation, home = joining.read_invitation(invite), Home.default()
    terms = invitation.terms
    title = games.find(terms.game)
    if is_stand_in(invitation.seat):
        for sentence in sides.explained(terms.sides, title.rules(terms.options, terms.corrections)):
            message(sentence)
    with TemporaryDirectory() as scratch:
        path = joining.join(home, invitation, Path(scratch) if str(out) == "-" else out, language, bid)
        answer = path.read_text() if str(out) == "-" else f"{printable(str(path))}\n"
    options: list[Text | str] = [f"{key}={value}" for key, value in terms.options.items()]
    options += [text("with a components file")] if terms.corrections else []
    message(
        text(
            "You join '{name}', a game of {heading} ({options}), as {seat}.",
            name=terms.name,
            heading=title.heading,
            options=options,
            seat=invitation.seat,
        )
    )
    if offered := read_bid(terms, invitation.seat, bid):
        message(text("You bid {n} for {side}.", n=offered.amount, side=offered.side))
    if pace := terms.pace:
        message(notices.pace(pace.allow, pace.zone, pace.missed))
        if pace.away:
            message(notices.allowance(pace.days_away))
    for seat in (seat for seat, player in terms.players.items() if player.plain):
        message(text("{player} has no key: the referee seals their orders.", player=terms.who(seat)))
    message(
        text(
            "The referee's key is {referee}. Yours is {own}.",
            referee=fingerprint(terms.referee),
            own=fingerprint(home.ensure_identity().key),
        )
    )
    message(text("It was opened for {players}.", players=", ".join(map(terms.who, terms.players))))
    if terms.referee == home.ensure_identity().key and not terms.blind and len(terms.humans) > 1:
        warn(
            text(
                "you are the referee too, and will get every private "
                "report; a game opened with --blind spares you that"
            )
        )
    if home.is_an_example:
        warn(text("your key is an example's, which anybody can read; unset PBEM_HOME and join again"))
    message(text("Keep a copy of {file}: without it you cannot play on.", file=str(home.identity_file)))
    message(
        text(
            "The referee can read all that you send, and when the game "
            "is over and revealed, so can everybody."
        )
    )
    click.echo(answer, nl=False)
    next_step(
        text("send that to the referee; when the first save comes, run: pbem board SAVE, or pbem show SAVE")
    )


@click.command()
@save_argument
@seat_option
@language_option
def orders(save: Path, seat: str | None, language: str | None) -> None:
    """Print your order form, with your choices listed.

    \b
    Example:
      pbem orders 0007.yaml > orders.txt
    """
    from pbem.reports.bundle import Report

    with seated(save, seat, language) as player_seat:
        click.echo(Report(player_seat.dossier, language).form(), nl=False)
        warn_of_other_rules(player_seat.save)
    edit = text(
        "edit the form, then run: pbem seal {save} orders.txt{seat}", save=typed(save), seat=as_seat(seat)
    )
    next_step(text("get the form of the newest save instead.") if player_seat.overtaken else edit)


def _words(player_seat: PlayerSeat, language: str | None) -> NullTranslations:
    return catalogue(language or player_seat.language, player_seat.dossier.title.folder)


def _reviewed(
    player_seat: PlayerSeat, parts: dict[ordering.Kind, list[Line]], language: str | None, sealing: bool
) -> list[Line]:
    """Show what the check finds, and return the order file's exact lines. It exits if they are refused."""
    review = ordering.check_files(player_seat, parts)
    note_corrected_rules(player_seat.save)
    words = _words(player_seat, language)
    click.echo(verdict.faults(review, words), err=True, nl=False)
    if review.errors:
        if any(part.error and part.lines for part in review.parts):
            click.echo(verdict.corrected(review, words), err=True, nl=False)
        if is_later(theirs := player_seat.save.contents.pbem):
            message(
                text(
                    "The referee has pbem {theirs}, which may know orders that pbem {ours} "
                    "does not: {upgrade}, or seal them with --unchecked.",
                    theirs=theirs,
                    ours=__version__,
                    upgrade=UPGRADE,
                )
            )
        message(text("No orders were sealed."))
        raise click.exceptions.Exit(1)
    click.echo(verdict.effects(review, words), err=sealing, nl=False)
    return review.lines


@contextmanager
def _refusing_in_json(as_json: bool, **empty: Any) -> Iterator[None]:
    """Print JSON for a file that is refused as a whole too, so that a script always has some to read."""
    try:
        yield
    except Refusal as refusal:
        if as_json:
            click.echo(
                json.dumps({**empty, "errors": [verdict.refusal_as_json(refusal, spoken())], "warnings": []})
            )
        raise


@click.command()
@save_argument
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=PATH)
@click.option("--json", "as_json", is_flag=True, help="For scripts: what was understood, and each fault.")
@seat_option
@language_option
def check(save: Path, paths: tuple[Path, ...], as_json: bool, seat: str | None, language: str | None) -> None:
    """Check your orders, and say in words what they will do.

    \b
    Example:
      pbem check 0007.yaml orders.txt
    """
    with (
        _refusing_in_json(as_json, orders=[], skipped=[], talk=[], corrected=None),
        seated(save, seat, language) as player_seat,
    ):
        lines = ordering.read_orders(player_seat, list(paths))
        if as_json:
            review = ordering.check(player_seat, lines)
            click.echo(json.dumps(verdict.as_json(review, _words(player_seat, language))))
            raise click.exceptions.Exit(1 if review.errors else 0)
        _reviewed(player_seat, {"orders": lines}, language, sealing=False)
    next_step(f"pbem seal {typed(save)} {' '.join(map(typed, paths))}{as_seat(seat)}")


@click.command()
@save_argument
@click.argument("path", metavar="[FILE]", required=False, type=PATH)
@click.option(
    "--json", "as_json", is_flag=True, help="For scripts: each choice, with the draft that it gives."
)
@seat_option
@language_option
def choices(save: Path, path: Path | None, as_json: bool, seat: str | None, language: str | None) -> None:
    """List the lines that can come next in your orders, or begin them.

    \b
    Example:
      pbem choices 0007.yaml orders.txt
    """
    with _refusing_in_json(as_json, ready=False, choices=[]), seated(save, seat, language) as player_seat:
        draft, words = ordering.read_draft(player_seat, path), _words(player_seat, language)
        if as_json:
            click.echo(json.dumps(drafts.as_json(draft, words)))
        else:
            click.echo(verdict.listed(draft.mistakes, draft.warnings, words), err=True, nl=False)
            click.echo(drafts.listed(draft, words), nl=False)
        if draft.mistakes:
            raise click.exceptions.Exit(1)
    file = typed(path) if path else "orders.txt"
    if draft.is_ready and not as_json:
        next_step(
            text(
                "add more, or send these: pbem seal {save} {file}{seat}",
                save=typed(save),
                file=file,
                seat=as_seat(seat),
            )
        )
    elif draft.choices and not as_json:
        next_step(
            text(
                "add a line to {file}, then run: pbem choices {save} {file}{seat}",
                file=file,
                save=typed(save),
                seat=as_seat(seat),
            )
        )


@click.command()
@save_argument
@click.argument("paths", metavar="[FILE]...", nargs=-1, type=PATH)
@click.option("--card", help="Your face-down card, as a card file of its own.")
@click.option(
    "--out", type=PATH, metavar="DIR", default=".", help="Where to write; '-' prints the text to paste."
)
@click.option("--unchecked", is_flag=True, help="Skip the check, when your pbem and the referee's differ.")
@seat_option
@language_option
def seal(
    save: Path,
    paths: tuple[Path, ...],
    card: str | None,
    out: Path,
    unchecked: bool,
    seat: str | None,
    language: str | None,
) -> None:
    """Check, sign and encrypt your card, your orders, or both.

    \b
    Examples:
      pbem seal 0007.yaml orders.txt
      pbem seal 0007.yaml --card 3/2
    """
    if not paths and not card:
        raise click.UsageError("give a file of orders, or --card, or both")
    with seated(save, seat, language) as player_seat:
        lines = ordering.read_orders(player_seat, list(paths))
        parts: dict[ordering.Kind, list[Line]] = (
            {"card": [ordering.card_line(player_seat, card, lines)]} if card else {}
        )
        parts |= {"orders": lines} if paths else {}
        if not unchecked:
            exact = _reviewed(player_seat, parts, language, sealing=True)
            parts |= {"orders": exact} if paths else {}
    earlier = [
        file
        for file in player_seat.memory.sealed(player_seat.seat)
        if file.number >= player_seat.save.open_since and file.kind in parts
    ]
    for path, content in ordering.seal(player_seat, parts, None if str(out) == "-" else out):
        if str(out) == "-":
            click.echo(content, nl=False)
        else:
            result(path)
    # A referee with pbem 0.1.0 takes any file in place of the one before.
    is_talk = (
        ordering.is_only_talk(player_seat, parts.get("orders", []))
        and player_seat.save.contents.pbem != "0.1.0"
    )
    for file in earlier:
        message(
            text(
                "Your file {counter} still counts. To withdraw it, seal 'cancel ahead'.", counter=file.counter
            )
            if is_talk and file.kind == "orders"
            else text(
                "If it arrives in time, this replaces all of your file {counter} for this save.",
                counter=file.counter,
            )
        )
    next_step(text("send it to the referee, as an attachment or pasted as text."))


@click.command()
@save_argument
@click.option("--seed", type=int, help="The same seed gives the same orders.")
@seat_option
@language_option
def bot(save: Path, seed: int | None, seat: str | None, language: str | None) -> None:
    """Print the orders that a bot would give in your place.

    It sees only what you see.

    \b
    Example:
      pbem bot 0007.yaml > orders.txt
    """
    with seated(save, seat, language) as player_seat:
        lines = ordering.bot_orders(player_seat, seed)
    for line in lines or [f"# {text('Nothing is wanted of you now.').worded(spoken())}"]:
        result(line)
    next_step(
        text("to send them: pbem seal {save} orders.txt{seat}", save=typed(save), seat=as_seat(seat))
        if lines
        else text("wait for the next save.")
    )
