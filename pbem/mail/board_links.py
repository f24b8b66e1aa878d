"""'Open the board' in a mail, for a mailbox whose settings name a board."""

from pathlib import Path
from urllib.parse import quote

from msgspec import Struct

import pbem
from pbem import games
from pbem.board import links
from pbem.engine.errors import Refusal
from pbem.engine.faults import contained, tolerated
from pbem.engine.text import Text, text
from pbem.mail.codes import Code
from pbem.mail.game import MailGame
from pbem.mail.settings import Settings


class BoardLink(Struct, frozen=True):
    """With no `address`, the mail says nothing of a board."""

    address: str = ""
    advice: Text | None = None
    attachments: dict[str, str] = {}


def _settings(game: MailGame) -> Settings | None:
    """Return the mailbox's settings, if they name a board that can play this game."""
    with tolerated("read the mailbox's settings", Refusal):
        settings = Settings.of(game.folder.path.absolute().parent)
        is_built_in = games.find(game.terms.game).folder.is_relative_to(Path(pbem.__file__).parent)
        return settings if settings.board_url and is_built_in else None
    return None


def _bare_link(settings: Settings) -> str:
    """Link to the board with no secret: only with the address that sealed files go to."""
    return f"{settings.board_url}#referee={quote(settings.address, '')}"


def for_invitation(game: MailGame) -> list[Text | str]:
    """Return the paragraphs that offer the board to somebody who is to join with a key."""
    if (settings := _settings(game)) is None:
        return []
    return [
        text("Or, with nothing installed, open the board and choose the attachment there:"),
        _bare_link(settings),
    ]


def for_report(game: MailGame, seat: str, code: Code, subject: str) -> BoardLink:
    """Link to the board. Only a seat with no key gets its report in the link."""
    if (settings := _settings(game)) is None:
        return BoardLink()
    if not game.players[seat].plain:
        advice = text("There, choose this mail's attachment {save}.", save=f"{code.number:04}.yaml")
        return BoardLink(_bare_link(settings), advice)
    with contained("the link to the board"):
        opened = game.opened(code.number)
        reply = links.Reply(settings.address, subject, code.line)
        report = links.report_of(opened.save, opened.dossier(seat), reply)
        whole = links.link_to(settings.board_url, opened.save, report)
        return BoardLink(
            links.link_to(settings.board_url, opened.save, report, links.MAX_LINK),
            text("The link holds your secrets: do not pass it on."),
            {f"{code.number:04}.board": f"{whole}\n"},
        )
    return BoardLink()
