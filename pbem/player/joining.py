"""`join`: answering an invitation."""

from pathlib import Path

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.text import text
from pbem.player.bidding import read_bid
from pbem.player.memory import Memory
from pbem.saves import files
from pbem.saves.home import Home
from pbem.saves.reading import about, parcels_of, read_bytes
from pbem.saves.terms import Invitation, Joining, Seat
from pbem.saves.versions import written_by


def read_invitation(path: Path) -> Invitation:
    with about(str(path), text("ask the referee for your invitation again")):
        return invitation_in(read_bytes(path))


def invitation_in(data: bytes) -> Invitation:
    found = parcels_of("invitation", data)
    if len(found) != 1:
        raise Refusal(text("it holds more than one invitation") if found else text("it holds no invitation"))
    invitation = Invitation.opened(found[0])
    terms = invitation.terms
    # Better now than at the first save, when the others would be waiting.
    with written_by(found[0].pbem):
        games.find(terms.game).rules(terms.options, terms.corrections)
    return invitation


def join(home: Home, invitation: Invitation, out: Path, language: str = "en", bid: str | None = None) -> Path:
    """Remember the referee's key and the terms, and write the file to send back. `bid` is as typed."""
    terms, seat = invitation.terms, invitation.seat
    with about(terms.name):
        offered = read_bid(terms, seat, bid)
        taken = Seat.taken_by(home.ensure_identity(), terms, seat, language, bid=offered)
        parcel = Joining(seat, invitation.token, taken).sealed(terms)
        Memory(home, terms.id).pin(terms, seat)
    home.note_language(language)
    path = out / f"{files.slug(terms.name)}-{seat}-join.pbem"
    files.write(
        path,
        f"The answer of {seat} to an invitation, for the referee's 'pbem resolve'.\n\n{parcel.armoured()}",
    )
    return path
