"""A mail that came back, or could not be read: its player's time stops, and the referee is told."""

from datetime import datetime
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import parseaddr

from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.mail import automatic
from pbem.mail.codes import Code
from pbem.mail.game import MailGame
from pbem.mail.ledger import Ledger, Letter
from pbem.mail.letters import LetterWriter

_LONGEST_HEAD, _SEARCHED = 64 * 1024, 1024 * 1024
_SEND_AGAIN = text(
    "A mail from you could not be read, so it may not have counted. Send your orders again as a short reply "
    "to your newest report, with no pictures. Your time does not run until you write."
)


def time_stopped(game: MailGame, seat: str, why: str) -> Refusal:
    """Tell the referee that a seat's time does not run, and how it starts again."""
    hint = (
        "their time is stopped. It starts again, in full, when they answer their newest mail or are sent "
        f"a report: ask them to write 'resend', or give {seat} a new address with 'pbem mail address'"
    )
    return Refusal(why, hint=hint, where=str(game.folder.path))


def bounced(game: MailGame, bounce: automatic.Automatic, ledger: Ledger) -> list[Refusal]:
    """Stop the time of each seat whose code a bounce carries. Anybody could have written one without."""
    problems, save = [], game.save
    numbers = {seat: code.number for code in bounce.codes if (seat := game.seat_of(code))}
    for seat, number in numbers.items():
        why = f"a mail to {(save or game.terms).who(seat)} at {game.addresses[seat]} bounced"
        why += f": {bounce.reason}" if bounce.reason else ""
        if save and number >= save.open_since and not save.contents.result:
            ledger.stop_time(game.terms.id, seat, game.addresses[seat], number)
            problems.append(time_stopped(game, seat, why))
        else:
            if save is None:
                ledger.set_mark(*_last_invitation(ledger, game.terms.id, seat))
            hint = "ask them to write 'resend', or use 'pbem mail address'"
            hint = f"no deadline depends on it; {hint}" if save else hint
            problems.append(Refusal(why, hint=hint, where=str(game.folder.path)))
    return problems


def is_uninvited(ledger: Ledger, game: str, seat: str) -> bool:
    """Say whether a seat's newest invitation has bounced."""
    mark, sent = _last_invitation(ledger, game, seat)
    return ledger.mark(mark) == sent


def _last_invitation(ledger: Ledger, game: str, seat: str) -> tuple[str, str]:
    """Return the name of the mark for a bounced invitation, and when the newest was sent."""
    return f"bounced {game} {seat}", str(ledger.sent_at(game, seat, "invitation"))


class Unreadable:
    """What can still be told of a mail that could not be taken apart, or dealt with."""

    def __init__(self, key: str, data: bytes) -> None:
        self.key, head = key, Message()
        for name, value in BytesHeaderParser().parsebytes(data[:_LONGEST_HEAD]).raw_items():
            # Whatever describes the parts may be what could not be read.
            if not name.lower().startswith("content-"):
                head[name] = value.encode(errors="replace").decode()[:2000]
        # Brackets nested deeply enough exhaust the parser of addresses.
        if head.get("from", "").count("(") + head.get("from", "").count(":") > 20:
            del head["from"]
        self.sender = parseaddr(head.get("from", ""))[1]
        self.automatic = automatic.recognised(head)
        self.codes = Code.all_in(data[:_SEARCHED].decode(errors="replace"))

    def games(self, ledger: Ledger) -> set[str]:
        """List the games that it may be for, by their ids or the beginnings of those."""
        return {code.game for code in self.codes} or {game for game, _ in ledger.seats_at(self.sender)}

    def seats(self, game: MailGame) -> list[str]:
        """List the seats that it may be from, or have bounced from.

        A sealed file needs no code, so the From line is believed: a forgery can only give a player time.
        """
        if self.automatic and self.automatic.kind is not automatic.Kind.BOUNCE:
            return []
        if self.codes or self.automatic:
            return sorted(set(filter(None, map(game.seat_of, self.codes))))
        return [seat for seat, address in game.addresses.items() if address.lower() == self.sender.lower()]

    def answer(self, game: MailGame, seat: str, sender: str, now: datetime) -> Letter:
        return LetterWriter(game, seat, sender, now).note(f"unread {self.key}", [_SEND_AGAIN])
