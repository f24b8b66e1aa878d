"""Standing orders as the engine asks for them, and in words."""

from collections.abc import Mapping
from typing import ClassVar

from pbem.engine.loop import Answer, Ask
from pbem.engine.text import Text, counted, text
from pbem.games.fall_of_rome.components import COLOUR
from pbem.games.fall_of_rome.names import card_name, colour_name, moment_name, tribe_name
from pbem.games.fall_of_rome.orders import conditions
from pbem.games.fall_of_rome.orders.lexicon import Cards
from pbem.games.fall_of_rome.orders.order import Order
from pbem.games.fall_of_rome.plans import conduct
from pbem.games.fall_of_rome.plans.grammar import ASK, CONSENT, GIVE, MOVE, TAKE
from pbem.games.fall_of_rome.view import View
from pbem.language.standing import Plan, StandingOrders
from pbem.orders.vocabulary import Planner

_ROUTINE = ("always remove the most dangerous", "always place legions", "always draw 3")
_SWIFT = (*_ROUTINE, "always agree", "always discard the least useful", "always put back the least useful")
_REQUESTS = {
    None: text("whatever another player proposes"),
    GIVE: text("giving a card"),
    TAKE: text("taking a card"),
    MOVE: text("a move of your pawn"),
}
_JUDGED = {
    "discard": text("At the hand limit, discard the card that is furthest from making an alliance."),
    "put back": text("Of three cards, put back a revolt, or else the one furthest from making an alliance."),
    "remove": text("After a battle, remove the most numerous barbarians first."),
}


class RomePlans(Planner[View]):
    named_plans: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "usual": (*_SWIFT, "always ask me before invasions when a city is in danger"),
        "swift": _SWIFT,
        "careful": (*_ROUTINE, "always ask me after the draw", "always ask me after a battle"),
    }
    sensible_plan = "usual"

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        return conduct.follow(view, standing, just_heard)

    def describe(self, plan: Plan, seat: str) -> Text:
        if not plan.conditions:
            return _describe(plan)
        when = list(map(conditions.describe, plan.conditions))
        return text("{sentence} Only when {conditions}.", sentence=_describe(plan), conditions=when)


def _describe(plan: Plan) -> Text:
    if plan.topic == ASK:
        return text("Ask you {moment}, if you could play an event.", moment=moment_name(plan.place or ""))
    if plan.topic == CONSENT:
        what = _REQUESTS[plan.place]
        if plan.pieces:
            what = text("{what} ({cards})", what=what, cards=_cards(plan.pieces))
        if plan.choice == "ask":
            return text("Ask you about {what}.", what=what)
        return (
            text("Agree to {what}.", what=what)
            if plan.choice == "agree"
            else text("Refuse {what}.", what=what)
        )
    return _ordered(plan.choice) if plan.choice else _JUDGED[plan.topic]


def _cards(cards: Cards) -> list[Text | str]:
    """A whole colour goes by its name."""
    whole = [
        colour
        for colour in dict.fromkeys(COLOUR.values())
        if all(card in cards for card, other in COLOUR.items() if other == colour)
    ]
    return [*map(colour_name, whole), *(card_name(card) for card in cards if COLOUR.get(card) not in whole)]


def _ordered(order: Order) -> Text:
    cards = [name for each in order.cards for name in _cards(each)]
    match order.verb:
        case "play":
            event = text("{event} (corrupt)", event=order.subject) if order.corrupt else order.subject
            moment = moment_name(order.moment)
            return text("Play {event} {moment}, the first time that you can.", event=event, moment=moment)
        case "buy":
            return text("Buy an event whenever you can {moment}.", moment=moment_name(order.moment))
        case "discard":
            return text("At the hand limit, discard first: {cards}.", cards=cards)
        case "put back":
            return text("Of three cards, put back first: {cards}.", cards=cards)
        case "remove":
            return text("After a battle, remove first: {tribes}.", tribes=list(map(tribe_name, order.names)))
        case "draw":
            return counted(
                "As the Vestalis, draw {n} card.", "As the Vestalis, draw {n} cards.", order.amount.of(3)
            )
    if order.amount.number is None:
        return text("As the Regina Foederata, place every legion that a battle offers.")
    return text("As the Regina Foederata, place so many legions after a battle: {n}.", n=order.amount.number)
