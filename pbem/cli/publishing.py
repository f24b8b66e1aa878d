"""What anybody may know of a folder of games: `status` on it, `site` and `standings`."""

import json
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pbem.cli import console
from pbem.cli.console import PATH, counting, message, next_step, result, typed
from pbem.engine.errors import Refusal
from pbem.engine.plain import plain
from pbem.engine.text import text

if TYPE_CHECKING:
    from pbem.club.summaries import GameSummary


def status_of_all(root: Path, as_json: bool) -> None:
    """List every game of a folder, and exit with 1 if one cannot be read."""
    from pbem.club.settings import OWN
    from pbem.club.summaries import Summaries

    with closing(Summaries(root, on_disk=(root / OWN).is_dir())) as summaries:
        problems, games = summaries.refresh_all(counting("Games read")), summaries.every()
    if as_json:
        click.echo(json.dumps({"games": [_facts(root, game) for game in games]}))
    else:
        for game in games:
            result(
                text("{name} ({title}): {players}", name=game.name, title=game.heading, players=game.seating)
            )
            click.echo(
                f"  {console.said(game.state)}" + (f" {console.said(game.score)}" if game.score else "")
            )
    _refuse(problems)
    if games:
        next_step(text("read the report: pbem show {save}", save=typed(root / games[0].name)))
    else:
        message(text("No game is running."))


def _facts(root: Path, game: "GameSummary") -> dict[str, Any]:
    """Return what `status` says of one game, with its name, its players and its score."""
    return {
        "name": game.name,
        "game": game.game,
        "players": game.players,
        "number": game.number,
        "save": None if game.number is None else str(root / game.name / "saves" / f"{game.number:04}.yaml"),
        "turns": game.turns,
        "score": game.score and str(game.score),
        "waiting_for": game.waiting_for,
        "deadline": plain(game.deadline),
        "over": game.result is not None,
        "result": plain(game.result),
    }


def _refuse(problems: list[Refusal]) -> None:
    for problem in problems:
        console.refuse(problem)
    if problems:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("root", metavar="CLUB", type=PATH)
@click.option("--out", required=True, metavar="DIR", type=PATH, help="Where the site goes.")
@click.option(
    "--board", is_flag=True, help="Build the board into DIR/board too. This needs npm and the network."
)
def site(root: Path, out: Path, board: bool) -> None:
    """Write a static site of a club's games and standings.

    It holds no address and no secret. Only what has changed is written again.

    \b
    Example:
      pbem site club --out site
    """
    from pbem.club import register
    from pbem.club.site import check_place, update_site
    from pbem.club.summaries import Summaries
    from pbem.saves.folder import holds_games

    if not holds_games(root):
        raise Refusal(
            "this is not a folder of games", hint="name the folder that they are in", where=str(root)
        )
    check_place(root, out)
    if board:
        from pbem.board.building import build

        build(out / "board", message)
    with ExitStack() as stack:
        summaries = stack.enter_context(closing(Summaries(root)))
        own = (
            stack.enter_context(closing(register.Register(root))) if (root / register.FILE).exists() else None
        )
        problems = summaries.refresh_all(counting("Games read"))
        update = update_site(root, out, summaries, own, counting("Games written"))
    result(out / "index.html")
    message(f"Files written: {update.written}.")
    _refuse(problems + update.problems)
    next_step(f"put {typed(out)} on any static host.")


@click.command()
@click.argument("path", metavar="CLUB|SITE", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="As the site's standings.json.")
def standings(path: Path, as_json: bool) -> None:
    """Work out a club's standings from its signed saves.

    \b
    Example:
      pbem standings site
    """
    from pbem.club.recomputing import recompute
    from pbem.club.standings import as_data
    from pbem.sealing.identity import fingerprint

    tournaments, ratings, referee = recompute(path, counting("Games checked"))
    if as_json:
        click.echo(json.dumps(as_data(tournaments, ratings)))
    for table in () if as_json else (*tournaments, *ratings):
        for line in (table.about, *table.lines, ""):
            result(line)
    if not (tournaments or ratings):
        message("No rated game has ended yet.")
    next_step(f"all is signed by the referee {fingerprint(referee)}: see that your own games name the same.")
