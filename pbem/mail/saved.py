"""`resolve` for a game with plain-reply seats, whose replies may be among the saved mails."""

from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.engine.faults import log_setback
from pbem.mail import replies
from pbem.mail.game import MailGame
from pbem.mail.incoming import Incoming
from pbem.mail.plain_orders import PlainOrders
from pbem.mail.requests import Request
from pbem.referee import inbox
from pbem.referee.inbox import Arrival
from pbem.referee.judging import OrdersRefused, Outdated
from pbem.saves.mime import mails
from pbem.saves.pace import present
from pbem.saves.reading import SEND_AGAIN, about, read_bytes
from pbem.sealing.identity import Identity


def with_replies(identity: Identity | None, path: Path, named: list[Path]) -> list[Arrival]:
    """List all that has arrived, with each plain reply sealed."""
    game = MailGame(identity, path)
    arrivals = [arrival for arrival in inbox.listed(game.folder, named) if not arrival.was_held]
    for arrival in arrivals:
        try:
            with about(str(arrival.path), SEND_AGAIN):
                data = read_bytes(arrival.path)
                saved = mails(data)
                arrival.is_page = len(saved) > 1
                taken = [_take(game, arrival, mail) for mail in saved]
                if not (taken and all(taken)):
                    inbox.unpack(arrival, data, game.terms.id)
        except Refusal as refusal:
            arrival.refuse(refusal)
    return arrivals


def _take(game: MailGame, arrival: Arrival, data: bytes) -> bool:
    """Seal a saved mail that is a plain reply, and say whether it was one."""
    try:
        mail = Incoming.parsed(data)
    except Refusal as refusal:
        log_setback("read a saved mail as a plain reply", refusal)
        return False
    seat = None if mail.automatic else game.seat_of(mail.code)
    if seat is None or not game.players[seat].plain:
        return False
    mail = mail.not_after(present())
    request = replies.request_of(game, seat, mail)
    whose = f"the reply of {(game.save or game.terms).who(seat)}"
    try:
        if request.command == "join" and game.save is None:
            arrival.parcels.append(
                replies.joining(game, seat, request.language, replies.bid_in(game, seat, request))
            )
        elif request.command in ("orders", "resign") and game.save:
            typed, left_out = _exact(mail, request)
            arrival.parcels.append(replies.seal(game, seat, mail, typed))
            if left_out:
                named = f"lines: {len(left_out)}" if game.terms.blind else " / ".join(left_out)
                arrival.notes.append(f"In {whose}, this was not run, so tell them: {named}")
        elif not arrival.is_page:
            raise Refusal(f"{whose} gives no orders", hint="'pbem mail run' would answer it")
    except OrdersRefused as refusal:
        why = f"{whose} has orders that are illegal or unreadable"
        if game.terms.blind:
            arrival.refuse(Refusal(why, hint="the game is blind, so only 'pbem mail run' can tell them why"))
        else:
            arrival.refuse(OrdersRefused(refusal.submission, refusal.review, why))
    except Refusal as refusal:
        if not (arrival.is_page and isinstance(refusal, Outdated)):
            arrival.refuse(refusal)
    return True


def _exact(mail: Incoming, request: Request) -> tuple[str, list[str]]:
    """Return a reply's orders as exact lines, and what is left out. Raises OrdersRefused."""
    left_out = [*request.skipped, *request.misplaced, *mail.unopened]
    if request.draft is None:
        return request.text, left_out
    orders = PlainOrders.of(request)
    read = orders.review
    if any(part.error for part in read.parts):
        raise OrdersRefused(None, read)
    if orders.is_preview or orders.may_not_mean_to_resign:
        why = "a reply may only ask for a preview, or talk of resigning"
        raise Refusal(why, hint="'pbem mail run' would answer it")
    return replies.exact_text(read), [*read.talk, *left_out]
