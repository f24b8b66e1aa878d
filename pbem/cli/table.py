"""Commands for one keyboard: the list of games, the demo, and play."""

import secrets
import sys
from functools import partial
from itertools import count
from pathlib import Path
from textwrap import fill

import click

from pbem import games as library
from pbem.cli import console
from pbem.cli.console import (
    LANGUAGE,
    PATH,
    message,
    next_step,
    result,
    speak,
    speak_as_chosen,
    typed,
)
from pbem.engine.text import text
from pbem.saves.home import Home


@click.command()
def games() -> None:
    """List the games, with their seats and options.

    \b
    Example:
      pbem games
    """
    for name in library.names():
        title = library.find(name)
        result(f"{name}: {title.heading}")
        lines = [f"By {title.makers}.", f"Seats: {', '.join(title.rules().seats)}"]
        lines += [
            f"Option {offer.name}={'|'.join(offer.values)}: {offer.about}" for offer in title.rules.offers
        ]
        if offer := title.rules.handicap_offer:
            lines.append(
                f"Option handicap=SEAT:N: that side gets up to {offer.amount(offer.most)}. {offer.effect} "
                "With 'pbem new --sides bid', the players bid these."
            )
        if title.rules.correctable:
            lines.append(f"Option components=FILE: {title.rules.correctable}")
        for line in (*lines, f"Data: {title.data}"):
            click.echo(
                fill(
                    line,
                    78,
                    break_long_words=False,
                    break_on_hyphens=False,
                    initial_indent="  ",
                    subsequent_indent="    ",
                )
            )
    next_step(
        "watch one with 'pbem demo', learn one with 'pbem play GAME', or open one with 'pbem new GAME DIR'."
    )


@click.command()
@click.argument("game", required=False)
@click.option("--out", type=PATH, metavar="DIR", help="The game's folder.  [default: pbem-demo]")
@click.option("--seed", type=int, help="The same seed gives the same game.")
@console.game_options
def demo(game: str | None, out: Path | None, seed: int | None, options: dict[str, str]) -> None:
    """Let bots play a whole game through keys, sealed files and saves.

    \b
    Example:
      pbem demo --seed 7
    """
    from pbem.table.demo import play_demo

    names = (Path(f"pbem-demo-{number}" if number > 1 else "pbem-demo") for number in count(1))
    out = out or next(name for name in names if not name.exists())
    seed = secrets.randbelow(10**6) if seed is None else seed
    message(f"Bots are playing in {out}, with --seed {seed}.")
    shown = play_demo(
        game or library.names()[0], out, seed, options, lambda: click.echo(".", err=True, nl=False)
    )
    click.echo(err=True)
    result(shown.outcome)
    result(f"{shown.waits} waits for {shown.turns} game turns, with {shown.files} files sent.")
    result(f"Read a player's report: {shown.report.with_suffix('.txt')}")
    result(f"The same with its map: {shown.report}")
    result(f"The whole game, nothing hidden: {shown.chronicle}")
    next_step(f"open that report, or check every order and die: pbem audit {typed(out)}")


@click.command()
@click.argument("game")
@click.option(
    "--seat", type=str.lower, metavar="SEAT", help="Yours; bots take the others.  [default: the first]"
)
@click.option("--hot-seat", is_flag=True, help="People take every seat, in turns at this keyboard.")
@click.option("--out", type=PATH, metavar="DIR", help="Where it is saved.  [default: pbem-play/GAME]")
@click.option("--language", type=LANGUAGE, help="[default: en; for a saved game, its own]")
@console.game_options
@click.option("--board", "on_board", is_flag=True, help="On a map in your browser, in place of typing.")
@click.option("--no-browser", is_flag=True, help="With --board: only print its address.")
def play(
    game: str,
    seat: str | None,
    hot_seat: bool,
    out: Path | None,
    language: str | None,
    options: dict[str, str],
    on_board: bool,
    no_browser: bool,
) -> None:
    """Play at this keyboard, against the bot or in turns.

    The orders are those of a game by mail. The game is saved as it goes, and the same command carries it on.

    \b
    Examples:
      pbem play julius-caesar --board
      pbem play julius-caesar --seat pompey
    """
    from pbem.table.play import Keyboard, saved_language, sit_down

    if seat and hot_seat:
        raise click.UsageError("--seat and --hot-seat do not go together")

    def read(prompt: str) -> str | None:
        click.echo(prompt, nl=False)
        line = sys.stdin.buffer.readline(4096)
        return line.decode(sys.stdin.encoding or "utf-8", "replace") if line else None

    speak_as_chosen(language)
    home, out = Home.default(), out or Path("pbem-play", library.find(game).name)
    is_resumed = sit_down(home, game, out, seat, hot_seat, options, language or "en")
    speak(language or saved_language(home, out))
    if on_board:
        from pbem.cli.board import serve
        from pbem.table.board_play import LocalBoard

        serve(LocalBoard(home, out), no_browser)
        next_step(
            text(
                "the game is saved; carry on with: pbem play {game} --board --out {folder}",
                game=game,
                folder=typed(out),
            )
        )
        return
    if is_resumed:
        message(
            text(
                "Carrying on the game in {folder}, with its seats and options. For a new one, use --out.",
                folder=str(out),
            )
        )
    # A new game has stored the language, where an order can change it.
    override = language if is_resumed else None
    over = Keyboard(home, out, read, partial(click.echo, nl=False), click.clear, override).play()
    speak(override or saved_language(home, out))
    if over:
        next_step(text("see it all with nothing hidden: pbem reveal {folder}", folder=typed(out)))
    else:
        next_step(
            text(
                "the game is saved; carry on with: pbem play {game} --out {folder}",
                game=game,
                folder=typed(out),
            )
        )
