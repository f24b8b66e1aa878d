"""What the board shows of an invitation to a game whose sides are still to be settled."""

from typing import Any

from pbem import games
from pbem.engine.text import worded
from pbem.games.catalogues import catalogue
from pbem.reports.sides import explained
from pbem.saves.sides import Bid, is_stand_in
from pbem.saves.terms import Invitation


def sides_offered(invitation: Invitation, language: str) -> dict[str, Any]:
    """Return the sentences that explain it, and each bid that can be made, with its label."""
    terms, title = invitation.terms, games.find(invitation.terms.game)
    game, words = title.rules(terms.options, terms.corrections), catalogue(language, title.folder)
    told = explained(terms.sides, game) if is_stand_in(invitation.seat) else []
    bids = []
    if (offer := game.handicap_offer) and terms.asks_bid_of(invitation.seat):
        bids = [
            (
                str(Bid(side, n)),
                f"{worded(title.narrator().seat_name(side), words)}: {offer.amount(n).worded(words)}",
            )
            for side in game.seats
            for n in range(offer.most + 1)
        ]
    return {"sides": [sentence.worded(words) for sentence in told], "bids": bids}
