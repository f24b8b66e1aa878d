"""Mail that the mailbox lists and does not hand over: telling the referee, and holding back deadlines."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pbem.engine.errors import Refusal
from pbem.mail.ledger import Ledger

#: How long an unread mail holds back the deadlines of all games. It may be anybody's orders.
HOLD = timedelta(days=1)
_MOST_NAMED = 10


@dataclass(frozen=True)
class Unread:
    #: The same in every pass.
    key: str
    where: str
    why: str
    #: Empty if it is not known.
    sender: str = ""


@dataclass
class Fetched:
    """What a source could not put into the ledger."""

    unread: list[Unread] = field(default_factory=list)
    #: Where the mails are whose text was too long to be taken whole.
    cut: list[str] = field(default_factory=list)


@dataclass
class Holds:
    """The games in which silence may not mean that nothing was sent."""

    everywhere: bool = False
    folders: set[str] = field(default_factory=set)

    def covers(self, folder: str) -> bool:
        return self.everywhere or folder in self.folders


def account_for(fetched: Fetched, ledger: Ledger, now: datetime, problems: list[Refusal]) -> Holds:
    """Add what was not read to the pass's problems, and return the games whose deadlines wait for it."""
    holds = Holds()
    for number, mail in enumerate(fetched.unread):
        until = _unread_since(mail, ledger, now) + HOLD
        theirs = {name for game, _ in ledger.seats_at(mail.sender) for name in ledger.folders_of(game)}
        holds.everywhere |= now < until
        holds.folders |= theirs
        if number < _MOST_NAMED:
            hint = _hint(until if now < until else None, theirs)
            problems.append(Refusal(f"this mail is unread: {mail.why}", hint=hint, where=mail.where))
    if (more := len(fetched.unread) - _MOST_NAMED) > 0:
        problems.append(Refusal(f"more mails are unread: {more}", hint="every pass tries them again"))
    for where in fetched.cut:
        why = "this mail has too much text, and only a part of it was read"
        problems.append(Refusal(why, hint="if it is a player's, ask them for a shorter one", where=where))
    return holds


def _unread_since(mail: Unread, ledger: Ledger, now: datetime) -> datetime:
    mark = f"unread {mail.key}"
    if (written := ledger.mark(mark)) and (since := datetime.fromisoformat(written)) <= now:
        return since
    ledger.set_mark(mark, now.isoformat())
    return now


def _hint(until: datetime | None, theirs: set[str]) -> str:
    deadlines = f"all deadlines wait until {until:%Y-%m-%d %H:%M} UTC" if until else "deadlines are enforced"
    if theirs:
        deadlines += f", but those of {', '.join(sorted(theirs))} wait as long as it is unread"
    return (
        f"every pass tries it again, and {deadlines}. "
        "If it stays unread, ask its sender to send it again, and then take it out of the mailbox"
    )
