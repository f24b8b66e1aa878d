"""Reading the bid for a side that a player gives with their answer to an invitation."""

import re

from pbem import games
from pbem.engine.errors import Refusal
from pbem.engine.text import either, text
from pbem.language.words import folded
from pbem.saves.sides import Bid
from pbem.saves.terms import Terms

#: How a bid is written in each place, with `{}` for the bid itself.
AS_FLAG, AS_REPLY = '--bid "{}"', "join, bid {}"
_AMOUNT = r"(?P<amount>[0-9]{1,6})(?: ?(?:(?:extra|levy|levies|points?|pcs?|adjustments?)\b ?)*)"
_LINK = r"(?:(?:for|on|as|to play|to be|za|na) )?"
_SIDE = r"(?P<side>[a-z][a-z0-9_-]*)"
_FORMS = (rf"{_AMOUNT} ?{_LINK}{_SIDE}", rf"{_LINK}{_SIDE}(?: ?[:=,] ?| ){_AMOUNT}")


def read_bid(terms: Terms, seat: str, typed: str | None, shown_as: str = AS_FLAG) -> Bid | None:
    """Read a bid like `3 for SIDE` or `SIDE:3`; None if none is due. A refusal shows the right line."""
    if not terms.asks_bid_of(seat):
        if typed is not None:
            raise Refusal(text("this invitation asks for no bid"), hint=text("join without a bid"))
        return None
    game = games.find(terms.game).rules(terms.options, terms.corrections)
    if game.handicap_offer is None:
        raise Refusal(text("this game has nothing to bid with"), hint=text("ask the referee"))
    most = game.handicap_offer.most
    hint = text(
        "name the side that you want, and from 0 to {most} that you would give for it, like: {examples}",
        most=game.handicap_offer.amount(most),
        examples=either([shown_as.format(Bid(side, 1)) for side in game.seats]),
    )
    if typed is None:
        raise Refusal(text("the sides of this game are bid for, and you gave no bid"), hint=hint)
    words = " ".join(folded(typed).split()).removeprefix("bid ")
    found = next(filter(None, (re.fullmatch(form, words) for form in _FORMS)), None)
    if found is None:
        why = text("your bid cannot be read as one side and one amount")
    elif found["side"] not in game.seats:
        why = text("this game has no side '{side}'", side=found["side"][:40])
    elif int(found["amount"]) > most:
        why = text("a bid can be {most} at most", most=most)
    else:
        return Bid(found["side"], int(found["amount"]))
    raise Refusal(why, hint=hint)
