"""`pbem tournament`: announcing one, and overruling what it does by itself."""

from datetime import datetime, time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pbem.cli.club import changing, club_argument, mails_follow
from pbem.cli.console import result
from pbem.engine.errors import Refusal

if TYPE_CHECKING:
    from pbem.club.tournaments import Tournament

_name = click.argument("name", type=str.lower)
_DAY = click.DateTime(["%Y-%m-%d"])


@click.group()
def tournament() -> None:
    """Hold a tournament in a club.

    \b
    Example:
      pbem tournament new club spring --game julius-caesar --places 16
    """


@tournament.command()
@club_argument
@_name
@click.option("--game", required=True, metavar="TERMS", help="As in a challenge: 'hannibal, sides bid'.")
@click.option(
    "--system", type=click.Choice(["swiss", "round-robin", "ladder"]), default="swiss", show_default=True
)
@click.option("--places", type=int, help="It starts when they are taken. 16 in a Swiss, 6 in a round robin.")
@click.option("--starts", type=_DAY, metavar="DATE", help="It starts after that day at the latest.")
@click.option("--round", "round_length", metavar="TIME", help="Until a round closes: 180d. In a ladder, 7d.")
@click.option("--rounds", type=click.IntRange(1, 20), help="Of a Swiss; else enough to find one leader.")
@click.option("--knockout", type=click.IntRange(0, 32), help="How many of a Swiss play on: 4; 0 for none.")
def new(root: Path, name: str, game: str, system: Any, starts: datetime | None, **chosen: Any) -> None:
    """Open a tournament for entries, and tell the members.

    \b
    Examples:
      pbem tournament new club spring --game julius-caesar --places 16
      pbem tournament new club ladder --game caesar --system ladder
    """
    from pbem.club import entries

    with changing(root) as club:
        made = entries.planned(club, name, game, system, **chosen)
        made.starts = _end_of(starts, made, club.now) if starts else None
        entries.announce(club, made)
    result(f"Members enter it by mailing: enter {name}")
    mails_follow(root)


def _end_of(day: datetime, of: "Tournament", now: datetime) -> datetime:
    moment = datetime.combine(day, time(23, 59), of.proposal.pace.local(now).tzinfo)
    if moment < now:
        raise Refusal(f"{day:%Y-%m-%d} has passed", hint="name today or a later day")
    return moment


@tournament.command()
@club_argument
@_name
@click.argument("member")
def enter(root: Path, name: str, member: str) -> None:
    """Enter a member, or take back one who has dropped out.

    \b
    Example:
      pbem tournament enter club spring Ann
    """
    from pbem.club import entries

    with changing(root) as club:
        (told,) = entries.enter(club, club.tournament(name), club.member(member).name)
    result(told)
    mails_follow(root)


@tournament.command()
@club_argument
@_name
@click.argument("member")
def drop(root: Path, name: str, member: str) -> None:
    """Take a player out. They lose the game that they have in it.

    \b
    Example:
      pbem tournament drop club spring Ann
    """
    from pbem.club import entries

    with changing(root) as club:
        (told,) = entries.drop_out(club, club.tournament(name), club.member(member).name)
    result(told)
    mails_follow(root)


@tournament.command()
@club_argument
@_name
@click.argument("day", metavar="[DATE]", type=_DAY, required=False)
@click.option("--now", is_flag=True, help="Start it, or close the round, at the next pass.")
def date(root: Path, name: str, day: datetime | None, now: bool) -> None:
    """Move the start; once it has started, the round's closing date.

    \b
    Example:
      pbem tournament date club spring 2030-06-30
    """
    from pbem.club import entries

    if (day is None) != now:
        raise click.UsageError("give a date or --now")
    with changing(root) as club:
        found = club.tournament(name)
        when = _end_of(day, found, club.now) if day else found.proposal.pace.local(club.now)
        entries.move_date(club, found, when)
    result(f"{'The round closes' if found.rounds else 'It starts by'} {found.proposal.pace.shown(when)}.")
    mails_follow(root)


@tournament.command()
@club_argument
@_name
@click.argument("game", type=str.lower)
@click.option("--winner", metavar="MEMBER")
@click.option("--draw", is_flag=True)
@click.option("--both-lose", is_flag=True)
@click.option("--as-played", is_flag=True, help="Withdraw an award: the game's own result counts.")
@click.option("--reason", default="", help="It is published.")
def overrule(
    root: Path,
    name: str,
    game: str,
    winner: str | None,
    draw: bool,
    both_lose: bool,
    as_played: bool,
    reason: str,
) -> None:
    """Give a game of a tournament its result. If it is running, that ends it.

    \b
    Example:
      pbem tournament overrule club spring spring-r1-ann-bob --draw
    """
    from pbem.club import entries
    from pbem.club.tournaments import Award
    from pbem.referee import ruling

    if [bool(winner), draw, both_lose, as_played].count(True) != 1:
        raise click.UsageError("give one of --winner, --draw, --both-lose and --as-played")
    with changing(root) as club:
        named = club.register.named(winner) if winner else None
        award = Award("organiser", named.name if named else winner or "", draw, ruling.reason(reason))
        entries.overrule(club, club.tournament(name), game, None if as_played else award)
    result(f"The result of {game} is overruled. Rounds that have been paired stay as they are.")
    mails_follow(root)


@tournament.command()
@club_argument
@_name
def end(root: Path, name: str) -> None:
    """End a tournament as it stands. Its running games go on.

    \b
    Example:
      pbem tournament end club ladder
    """
    from pbem.club import rounds

    with changing(root) as club:
        found = club.tournament(name)
        if found.ended:
            raise Refusal(f"{name} has ended already", hint="nothing need be done")
        rounds.end(club, found)
    result(f"{name} has ended.")
    mails_follow(root)
