"""The answer to a mail that proves no seat. It says nothing of any game, and is rationed."""

from datetime import datetime, timedelta

from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.games.catalogues import catalogue
from pbem.mail.answering import damaged
from pbem.mail.composing import Content, Envelope, composed
from pbem.mail.incoming import Incoming
from pbem.mail.ledger import Ledger, Letter
from pbem.mail.letters import wrapped
from pbem.mail.requests import Request
from pbem.orders.statements import LANGUAGES

#: In a day: to one address, and to all that are no player's. A From line may be forged.
EACH_LIMIT, ALL_LIMIT = 3, 30
_FRESH = timedelta(days=3)
_ADVICE = text(
    "This is an automatic referee of board games, and it could not tell whose seat your mail is for, "
    "so nothing was done. If you play here, reply to your newest report and leave its quoted text "
    "in place. To get that report again, write 'resend' from the address that it goes to."
)


def may_answer(mail: Incoming, now: datetime) -> bool:
    """Say whether a mail may be answered: not an automatic one, nor one that lay there before pbem came."""
    return bool(mail.sender) and not mail.automatic and (mail.date is None or mail.date > now - _FRESH)


def answer(
    mail: Incoming, refusals: list[Refusal], ledger: Ledger, sender: str, now: datetime
) -> tuple[list[Letter], list[str]]:
    """Return the letter that answers a stranger, if any, and those whose allowance it uses."""
    address, is_player = mail.sender.lower(), bool(ledger.seats_at(mail.sender))
    meant = mail.code or mail.parcels or mail.damage or is_player or "pbem" in mail.subject.lower()
    limits = {address: EACH_LIMIT} | ({} if is_player else {"strangers": ALL_LIMIT})
    if (
        not may_answer(mail, now)
        or not (meant or Request.of(mail).command not in ("", "orders"))
        or address == sender.lower()
        or any(ledger.answers_today(whom, now) >= limit for whom, limit in limits.items())
    ):
        return [], []
    reasons = [damaged(refusal) for refusal in (*refusals, mail.damage) if refusal][:1]
    # The sender's language is not known, and to use a player's would show that the address is one.
    told = [sentence.worded(catalogue(code)) for code in LANGUAGES for sentence in (*reasons, _ADVICE)]
    page = "\n\n".join(map(wrapped, told)) + "\n"
    envelope = Envelope(
        sender, mail.sender, "pbem: nothing was done", now, "pbem", mail.id, answers=mail.message_id
    )
    return [Letter("", "", mail.sender, mail.id, now, composed(envelope, Content(page)))], list(limits)
