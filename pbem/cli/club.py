"""`pbem club`: what a club's organiser may do. None of it is needed from day to day."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pbem.cli.console import PATH, counting, next_step, result, typed
from pbem.cli.mailbox import referees_key
from pbem.engine.errors import Refusal
from pbem.saves.home import Home

if TYPE_CHECKING:
    from pbem.club.club import Club

club_argument = click.argument("root", metavar="CLUB", type=PATH)


@click.group()
def club() -> None:
    """Let members start games by mail, and play tournaments.

    \b
    Example:
      pbem mail setup club --address club@example.org --provider fastmail
      pbem club setup club --name "Rubicon Club"
      pbem mail run club --watch
    """


@contextmanager
def changing(root: Path) -> Iterator["Club"]:
    """Open a club for one change, which is kept whole or not at all."""
    from pbem.club.club import open_club

    with open_club(referees_key(), root) as opened, opened.register.transaction():
        yield opened


def mails_follow(root: Path) -> None:
    next_step(f"the mailbox does the rest: pbem mail run {typed(root)}")


@club.command()
@club_argument
@click.option("--name", help="As its mails and its site show it.")
@click.option("--membership", type=click.Choice(["open", "invitation"]), help="Open unless you say.")
@click.option("--deadline", metavar="TIME", help="For each move, where a challenge names none: 3d.")
@click.option("--missed", type=click.Choice(["wait", "bot", "forfeit"]), help="After a deadline: forfeit.")
@click.option("--away", metavar="DAYS", help="What each player may take off in a game: 21d.")
@click.option("--zone", help="Like Europe/Warsaw.")
@click.option(
    "--site", metavar="DIR", help="Have the mailbox keep a site there; inside CLUB, unless absolute."
)
@click.option("--publish", metavar="COMMAND", help="Run in the site's folder whenever it has changed.")
def setup(root: Path, **chosen: Any) -> None:
    """Make a mailbox's folder a club, or change its settings.

    \b
    Example:
      pbem club setup club --name "Rubicon Club" --membership invitation
    """
    from pbem.club.club import open_club
    from pbem.club.settings import FILE, ClubSettings
    from pbem.club.site import check_place
    from pbem.mail import settings as mailbox

    if not (root / mailbox.FILE).exists():
        hint = f"first run: pbem mail setup {typed(root)} --address ADDRESS"
        raise Refusal("a club needs a mailbox, and this folder has none", hint=hint, where=str(root))
    address = mailbox.Settings.of(root).address
    settings = ClubSettings.changed(root, {key: value for key, value in chosen.items() if value is not None})
    if settings.site:
        check_place(root, root / Path(settings.site).expanduser())
    elif settings.publish:
        raise Refusal("there is no site to publish", hint="add --site site")
    settings.write(root)
    with open_club(Home.default().ensure_identity(), root):
        result(root / FILE)
    next_step(
        f"run 'pbem mail run {typed(root)} --watch', and tell people to mail 'sign up NAME' to {address}"
    )


@club.command()
@club_argument
@click.argument("addresses", metavar="ADDRESS...", nargs=-1, required=True)
def invite(root: Path, addresses: tuple[str, ...]) -> None:
    """Mail people an invitation to sign up.

    \b
    Example:
      pbem club invite club ann@example.org bob@example.org
    """
    from pbem.club import members
    from pbem.saves.addresses import checked_address

    with changing(root) as opened:
        for address in dict.fromkeys(map(checked_address, addresses)):
            members.invite(opened, address)
    result(f"Invited: {', '.join(addresses)}.")
    mails_follow(root)


@club.command("members")
@club_argument
def list_members(root: Path) -> None:
    """List the members, with their addresses.

    \b
    Example:
      pbem club members club
    """
    with changing(root) as opened:
        found = opened.register.members()
    for member in found:
        result(f"{member.name} <{member.address}>, {'with a key' if member.has_key else 'by plain reply'}")
    next_step(f"invite {'more' if found else 'the first'}: pbem club invite {typed(root)} ADDRESS")


@club.command()
@club_argument
@click.argument("name")
@click.argument("address")
def address(root: Path, name: str, address: str) -> None:
    """Give a member a new address, in all their games.

    \b
    Example:
      pbem club address club Ann ann@example.net
    """
    from pbem.club import members
    from pbem.saves.addresses import checked_address

    with changing(root) as opened:
        members.change_address(opened, member := opened.member(name), checked_address(address))
    result(f"Mail for {member.name} now goes to {address}.")
    mails_follow(root)


@club.command()
@club_argument
@click.argument("name")
def remove(root: Path, name: str) -> None:
    """End a membership. Only an invitation lets them back in.

    \b
    Example:
      pbem club remove club Ann
    """
    from pbem.club import members

    with changing(root) as opened:
        members.remove(opened, member := opened.member(name))
    result(f"{member.name} is no longer a member. Their games outside tournaments go on.")
    mails_follow(root)


@club.command()
@club_argument
def service(root: Path) -> None:
    """Print a systemd service file that keeps the club running.

    \b
    Example:
      pbem club service club > pbem-club.service
    """
    from pbem.club.service_file import service_file

    with changing(root):
        click.echo(service_file(Home.default(), root), nl=False)
    next_step("save it as /etc/systemd/system/pbem-club.service, then: systemctl enable --now pbem-club")


@club.command()
@club_argument
@click.argument("file", type=PATH)
def backup(root: Path, file: Path) -> None:
    """Write the whole club and its secret key into one file.

    \b
    Example:
      pbem club backup club club-backup.zip
    """
    from pbem.club.backups import back_up
    from pbem.club.club import open_club

    with open_club(referees_key(), root):
        count = back_up(Home.default(), root, file, counting("Games packed"))
    result(f"{file} holds the club, with its games: {count}.")
    next_step("copy it to another machine, and keep it secret: it opens every hand.")


@club.command()
@click.argument("file", type=PATH)
@club_argument
def restore(file: Path, root: Path) -> None:
    """Make a new folder from a backup, and put its key in place.

    \b
    Example:
      pbem club restore club-backup.zip club
    """
    from pbem.club import backups

    backups.restore(Home.default(), file, root)
    result(f"The club is back in {root}.")
    next_step(f"see that the old one has stopped, then: pbem mail run {typed(root)}")
