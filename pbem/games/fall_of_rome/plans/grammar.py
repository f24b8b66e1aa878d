"""Reading a line that starts with `always`."""

from msgspec.structs import replace

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.conditions import remove_conditions
from pbem.games.fall_of_rome.orders.grammar import read_orders
from pbem.games.fall_of_rome.orders.order import CARD_VERBS
from pbem.language.standing import Plan
from pbem.language.words import Words

ASK, CONSENT = "ask", "consent"
#: What a player is asked to agree to.
GIVE, TAKE, MOVE = "give", "take", "move"
_VERBS = ("ask", "play", "buy", "agree", "refuse", "discard", "draw", "put back", "remove", "place")
_EXAMPLE = "always ask me before invasions when a city is in danger"


def read_plan(words: Words) -> Plan | None:
    """A plan's `place` is a moment, or what is agreed to. A choice of None leaves it to pbem's judgement."""
    if not words.take("always", "zawsze"):
        return None
    conditions = remove_conditions(words)
    words.remove("me", "mnie")
    if words.sees("agree", "refuse", "ask to"):
        choice = words.take("agree", "refuse", "ask")
        what = (
            words.expect(GIVE, TAKE, MOVE, example="always agree to give white") if words.take("to") else None
        )
        words.take("cards", "a card")
        cards = lexicon.read_card_list(words) if words and what in (GIVE, TAKE) else ()
        words.end("always agree to give white")
        return Plan(CONSENT, choice, what, sum(cards, ()), conditions)
    if words.take(ASK, "pytaj"):
        moment = lexicon.remove_moment(words)
        words.end(_EXAMPLE)
        return Plan(ASK, None, moment, conditions=conditions)
    if judged := words.take("discard least useful", "put back least useful", "remove most dangerous"):
        words.take("cards", "card", "first")
        words.end("always discard the least useful")
        return Plan(judged.rsplit(" ", 2)[0], None, conditions=conditions)
    if not (orders := read_orders(words)):
        raise words.puzzled(_VERBS, _EXAMPLE)
    order = orders[0]
    if order.verb not in _VERBS:
        hint = text("after 'always' comes one of {choices}", choices=list(_VERBS))
        raise UnreadableOrder(text("that is not a standing order"), hint=hint)
    if order.verb in ("agree", "refuse"):
        return Plan(CONSENT, order.verb, None, (), conditions)
    if order.verb in CARD_VERBS:
        return Plan("play", order, order.moment, (order.subject,), conditions)
    cards = tuple(cards for each in orders for cards in each.cards)
    return Plan(order.verb, replace(order, cards=cards), None, sum(cards, ()) + order.names, conditions)
