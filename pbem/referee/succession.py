"""Who may take a seat: by its first invitation, by a later one, or with a key that the referee keeps."""

import hmac
from textwrap import fill

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.reports.sides import explained
from pbem.saves import files
from pbem.saves.addresses import Addresses, Successor
from pbem.saves.folder import Folder
from pbem.saves.save import Save
from pbem.saves.sides import Bid, is_stand_in
from pbem.saves.terms import Invitation, Joining, Seat, Terms, seat_token
from pbem.sealing import boxes
from pbem.sealing.identity import Identity


def handovers_of(save: Save | None, seat: str) -> int:
    return sum(handover.seat == seat for handover in save.contents.handovers) if save else 0


def plain_reply_key(referee: Identity, terms: Terms, seat: str, handovers: int) -> Identity:
    """Derive the key with which the referee seals for a plain-reply seat."""
    return Identity(referee.derive("plain-reply seat", terms.id, seat, str(handovers)))


def invitation(referee: Identity, terms: Terms, seat: str, successor: Successor | None = None) -> str:
    token = seat_token(referee, terms, seat, *([successor.nonce] if successor else []))
    heading = games.find(terms.game).heading
    preface = f"A private invitation to {heading}, as {seat}. Answer with: pbem join FILE\n\n"
    if is_stand_in(seat):
        game = games.find(terms.game).rules(terms.options, terms.corrections)
        bid = f' --bid "{Bid(game.seats[0], 1)}"' if terms.asks_bid_of(seat) else ""
        told = [fill(str(one), 78) for one in explained(terms.sides, game)]
        lead = f"A private invitation to {heading}, for {terms.who(seat)}."
        preface = "\n\n".join([lead, *told, f"Answer like this: pbem join FILE{bid}", ""])
    return preface + Invitation(terms, seat, token).armoured(referee)


def invite(referee: Identity, folder: Folder, terms: Terms, seat: str, successor: Successor | None) -> None:
    path = folder.path / "invites" / f"{seat}.pbem"
    files.write(path, invitation(referee, terms, seat, successor), private=True)


def is_invited(referee: Identity, terms: Terms, joining: Joining, successor: Successor | None) -> bool:
    token = seat_token(referee, terms, joining.seat, *([successor.nonce] if successor else []))
    return (successor is not None or joining.seat in terms.humans) and hmac.compare_digest(
        joining.token, token
    )


def check_taken(terms: Terms, seat: str, taken: Seat, plain: bool) -> None:
    taken.check(terms, seat)
    boxes.seal(b"", taken.encrypt_to, "trial", 16)
    if taken.plain != plain:
        why = text("the invitation and the answer disagree on whether {seat} plays by plain reply", seat=seat)
        raise Refusal(why, hint=text("send the invitation again"))


def current_addresses(folder: Folder, save: Save | None) -> Addresses:
    """Return each seat's address.

    A successor's address takes the seat's place only once a save has given them the seat.
    """
    addresses = Addresses.of(folder)
    sides = save.contents.sides if save else {}
    sided = {seat: addresses.seats.pop(who) for seat, who in sides.items() if who in addresses.seats}
    addresses.seats |= sided
    seated = [
        seat for seat, next_ in addresses.successors.items() if handovers_of(save, seat) > next_.handovers
    ]
    for seat in seated:
        addresses.seats.pop(seat, None)
        if address := addresses.successors.pop(seat).address:
            addresses.seats[seat] = address
    # The bot and a plain-reply player are seated at once, so one who still waits is left from a killed run.
    left_over = [
        seat for seat, next_ in addresses.successors.items() if next_.player.bot or next_.player.plain
    ]
    for seat in left_over:
        del addresses.successors[seat]
    if sided or seated or left_over:
        addresses.write(folder)
    return addresses
