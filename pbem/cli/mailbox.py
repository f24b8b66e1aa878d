"""`pbem mail`. The mail libraries are loaded only when a command runs."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from pbem.cli import console
from pbem.cli.console import PATH, message, next_step, result, typed
from pbem.engine.errors import Refusal
from pbem.engine.faults import tolerated
from pbem.saves.folder import CHANGED_GAMES, Folder
from pbem.saves.home import Home
from pbem.sealing.identity import Identity

if TYPE_CHECKING:
    from pbem.mail.passes import PassResult
    from pbem.mail.service import MailService

_root = click.argument("root", metavar="[GAMES]", type=PATH, default=".")


@click.group()
def mail() -> None:
    """Let a mailbox referee every game under one folder.

    \b
    Example:
      pbem mail setup club --address referee@example.org --provider fastmail
      pbem new julius-caesar club/rubicon
        --player caesar=ann@example.org --player pompey=bob@example.org
      pbem mail run club --watch
    """


def _games_folder(root: Path, must_exist: bool = True) -> None:
    if Folder.at(root).terms_file.exists():
        hint = f"name the folder that it is in: {typed(root.resolve().parent)}"
        raise Refusal("this is one game, not a folder of games", hint=hint, where=str(root))
    if must_exist and not root.is_dir():
        raise Refusal("there is no such folder", hint="'pbem mail setup' makes one", where=str(root))


def referees_key() -> Identity:
    if referee := Home.default().identity():
        return referee
    hint = "set PBEM_HOME to the folder that holds the referee's identity.key; 'pbem new' makes one"
    raise Refusal("there is no referee's key here", hint=hint)


@mail.command()
@_root
@click.option("--address", required=True, help="The mailbox's own.")
@click.option("--provider", type=click.Choice(["gmail", "fastmail", "icloud", "outlook", "yahoo"]))
@click.option(
    "--imap", metavar="URL", default="", help="Like imaps://imap.example.org; else a Maildir is read."
)
@click.option(
    "--smtp", metavar="URL", default="", help="Like smtps://smtp.example.org; else .eml files are written."
)
@click.option("--user", default="", help="For the login, if it is not the address.")
@click.option("--smtp-user", default="", help="For the SMTP login, if it differs from that.")
@click.option("--oauth", is_flag=True, help="Log in with an OAuth token, not a password.")
@click.option("--secret-command", metavar="COMMAND", default="", help="Prints the password or the token.")
@click.option(
    "--ca-file", type=click.Path(exists=True, dir_okay=False, resolve_path=True), help="Trust this authority."
)
@click.option("--board-url", metavar="URL", help="Where 'pbem board --build' is hosted; reports link to it.")
def setup(
    root: Path,
    address: str,
    provider: str | None,
    imap: str,
    smtp: str,
    user: str,
    smtp_user: str,
    oauth: bool,
    secret_command: str,
    ca_file: str | None,
    board_url: str | None,
) -> None:
    """Write GAMES/mail.yaml, which names the mailbox.

    The password is never stored: it comes from PBEM_MAIL_PASSWORD (a token, from PBEM_MAIL_TOKEN)
    or from --secret-command.

    \b
    Example:
      pbem mail setup club --address referee@example.org --provider gmail
    """
    from pbem.mail.settings import FILE, PROVIDERS, Settings

    _games_folder(root, must_exist=False)
    known = PROVIDERS.get(provider or "", ("", ""))
    oauth = oauth or provider == "outlook"
    settings = Settings(
        address,
        imap or known[0],
        smtp or known[1],
        user,
        oauth,
        secret_command,
        ca_file or "",
        smtp_user=smtp_user,
        board_url=board_url or "",
    )
    with tolerated("read the old mail.yaml", Refusal):
        old = Settings.of(root)
        settings = replace(settings, maildir=old.maildir, outbox=old.outbox, reveal_after=old.reveal_after)
        if board_url is None:
            settings = replace(settings, board_url=old.board_url)
    settings.write(root)
    (root / CHANGED_GAMES.parent).mkdir(mode=0o700, exist_ok=True)
    (root / CHANGED_GAMES).mkdir(exist_ok=True)
    result(root / FILE)
    lacks_secret = (settings.imap or settings.smtp) and not settings.has_secret
    next_step(
        f"{f'set {settings.variable}, then ' if lacks_secret else ''}try it: pbem mail test {typed(root)}"
    )


@mail.command()
@_root
@click.option("--to", metavar="ADDRESS", help="Also send a trial mail there.")
def test(root: Path, to: str | None) -> None:
    """Check that mail can be read and sent.

    \b
    Example:
      pbem mail test club --to ann@example.org
    """
    from pbem.mail import fetching, sending
    from pbem.mail.composing import Content, Envelope, composed
    from pbem.mail.ledger import Letter
    from pbem.mail.settings import Settings
    from pbem.saves.addresses import checked_address
    from pbem.saves.pace import present

    _games_folder(root)
    settings, failed, now = Settings.of(root), False, present()
    with closing(sending.sink(root, settings)) as sink:
        for end in (fetching.source(root, settings), sink):
            try:
                result(end.describe())
            except Refusal as refusal:
                console.refuse(refusal)
                failed = True
        if failed:
            raise click.exceptions.Exit(1)
        if to:
            to = checked_address(to)
            envelope = Envelope(settings.address, to, "pbem: a trial", now, "pbem", str(now))
            sink.send(
                Letter("", "", to, "trial", now, composed(envelope, Content("The referee can send mail.\n")))
            )
            result(f"Sent a trial to {to}: see that it is not taken for spam.")
    next_step(f"open games with 'pbem new GAME {typed(root / 'NAME')}', then: pbem mail run {typed(root)}")


@mail.command()
@_root
@click.option("--watch", is_flag=True, help="Keep running, and answer mail as it comes.")
@click.option("--all", "everything", is_flag=True, help="Look into every game, as after editing one by hand.")
@click.option("--quiet", is_flag=True, help="Print only what went wrong, as cron likes.")
def run(root: Path, watch: bool, everything: bool, quiet: bool) -> None:
    """Read new mail, play on, keep the deadlines, and send what is due.

    \b
    Examples:
      pbem mail run club
      pbem mail run club --watch
    """
    from pbem.club.upkeep import open_mailbox

    _games_folder(root)
    with open_mailbox(referees_key(), root) as service:
        if watch:
            _watch(service, everything, quiet)
            return
        done = service.run(everything=everything)
    _tell(done, quiet)
    if not quiet:
        if not service.settings.smtp and done.sent:
            outbox, inbox = root / service.settings.outbox, root / service.settings.maildir / "new"
            next_step(f"send the .eml files in {outbox}, and put the answers into {inbox}")
        else:
            next_step("run this every few minutes, or leave it running with --watch.")
    if done.problems:
        raise click.exceptions.Exit(1)


def _tell(done: "PassResult", quiet: bool) -> None:
    for problem in done.problems:
        console.refuse(problem)
    if not quiet:
        for note in done.notes:
            message(note)
        result(f"Mails read: {done.read}. Sent: {done.sent}. Still to send: {done.unsent}.")


def _watch(service: "MailService", everything: bool, quiet: bool) -> None:
    if not quiet:
        message(f"Watching {service.settings.address}. Ctrl-C stops it, and loses nothing.")
    try:
        while True:
            done, everything = service.run(everything=everything), False
            if done.read or done.sent or done.notes or done.problems:
                _tell(done, quiet)
            service.pause(troubled=bool(done.problems))
    except KeyboardInterrupt:
        next_step(f"carry on with: pbem mail run {typed(service.root)} --watch")


@mail.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.argument("seat", type=str.lower)
@click.argument("address")
def address(folder: Path, seat: str, address: str) -> None:
    """Give a seat its address, or a new one.

    Mails that went to the old address can no longer be answered.

    \b
    Example:
      pbem mail address club/rubicon pompey bob@example.net
    """
    from pbem.referee.readdressing import readdress

    who = readdress(Home.default().identity(), Folder.at(folder), seat, address)
    result(f"Mail for {who} now goes to {address}.")
    next_step(f"send them their newest mail: pbem mail run {typed(folder.resolve().parent)}")
