"""Choices among cards: the Vestalis's draw, the Hand Limit, and the cards that Melius Cavere shows."""

from collections.abc import Hashable, Iterable, Iterator, Sequence, Set
from itertools import permutations

from pbem.api import Cited, IllegalOrder, Offer, Plans, Text, counted, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import HAND_LIMIT, MELIUS, VESTALIS
from pbem.games.fall_of_rome.decisions.base import BaseDecision
from pbem.games.fall_of_rome.decisions.event_cards import EVENT_PLAYS, WithEvents
from pbem.games.fall_of_rome.names import card_name, card_names, cards_and_colours
from pbem.games.fall_of_rome.orders.grammar import Order, card_meant, spell_card
from pbem.games.fall_of_rome.orders.topics import RepeatedOrder
from pbem.games.fall_of_rome.rules import checks, decks, drawing, events, pieces
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import Playing, Step
from pbem.games.fall_of_rome.view import View

LIMIT = "§ Hand Limit"


def _describe_draw(order: Order) -> Text:
    return counted("As the Vestalis, draw {n} card.", "As the Vestalis, draw {n} cards.", order.count)


@RUNNER.decision("draw")
class Drawing(BaseDecision[act.Draw]):
    prompt = text("Draw 2 cards, or draw 3 and put one back.")
    pattern = "(draw|dobierz) {cards:count} [cards|karty]"
    example = "draw 3"
    standing = (RepeatedOrder("draw", _describe_draw, ("draw 3", "draw 2")),)

    def explain(self, view: View, action: act.Draw) -> list[Text]:
        return [counted("Draw {n} card.", "Draw {n} cards.", action.cards)]

    def options(self, view: View, step: Step) -> list[act.Draw]:
        return [act.Draw(drawing.VESTAL), act.Draw(drawing.USUAL)]

    def check(self, view: View, step: Step, action: act.Draw) -> None:
        if action.cards not in (drawing.USUAL, drawing.VESTAL):
            raise IllegalOrder(
                text("she draws 2 cards or 3"), rule=VESTALIS, hint=text("of 3, one goes back")
            )

    def apply(self, game: Playing, step: Step, action: act.Draw) -> None:
        cards = drawing.turn_up(game, action.cards)
        if action.cards == drawing.VESTAL:
            game.then(Step("put back", step.seats, cards=cards))
        else:
            drawing.keep(game, cards)


def _least_wanted(view: View, order: Order | None, pile: tuple[str, ...], spared: Set[str]) -> list[str]:
    """Return the least useful of the cards that a standing order names first, if it names any here."""
    pile = tuple(card for card in pile if card not in spared)
    named = [tuple(card for card in pile if card in cards) for cards in order.cards] if order else [pile]
    return [outlook.least_useful(view, view.me, cards) for cards in named if cards][:1]


def _least_needed(view: View, pile: tuple[str, ...], spared: Set[str], ahead: Sequence[Order]) -> list[str]:
    from pbem.games.fall_of_rome.orders import prudence

    allowed = [card for card in pile if card not in spared]
    return [prudence.spare_card(view, allowed, ahead)] if allowed else []


def _giving_up(verb: str, says: Text, judged: Text, spares: Text) -> RepeatedOrder:
    """Make the topic of a card that must go."""

    def describe(order: Order) -> Text:
        return says.filled({"cards": [name for cards in order.cards for name in cards_and_colours(cards)]})

    return RepeatedOrder(verb, describe, (f"{verb} white",), ("least useful", judged), spares)


@RUNNER.decision("put back")
class PuttingBack(BaseDecision[act.PutBack]):
    pattern = "(put back|return|odloz) {cards}"
    example = "put back white Narbo"
    standing = (
        _giving_up(
            "put back",
            text("Of three cards, put back first: {cards}."),
            text("Of three cards, put back a revolt, or else the one furthest from making an alliance."),
            text("Never put back these without asking you: {names}."),
        ),
    )

    def meant(self, view: View, order: Order) -> act.PutBack:
        named = next((cards for cards in order.cards if {*cards} & {*view.step.cards}), order.cards[0])
        return act.PutBack(card_meant(named, view.step.cards))

    def spell(self, view: View, action: act.PutBack) -> str:
        return self.written(action, cards=[action.card])

    def wanted(self, view: View, step: Step) -> Text:
        return text("Put one of these back on the deck: {cards}.", cards=card_names(step.cards))

    def options(self, view: View, step: Step) -> Iterable[act.PutBack]:
        return map(act.PutBack, dict.fromkeys(step.cards))

    def check(self, view: View, step: Step, action: act.PutBack) -> None:
        if action.card not in view.step.cards:
            why = text("{card} is not one of the cards just drawn", card=card_name(action.card))
            hint = text("choose from {choices}", choices=card_names(view.step.cards))
            raise IllegalOrder(why, rule=VESTALIS, hint=hint)

    def apply(self, game: Playing, step: Step, action: act.PutBack) -> None:
        game.state.on_top = action.card
        game.tell("put_back", card=action.card)
        drawing.keep(game, pieces.without(step.cards, action.card))

    def planned(self, view: View, order: Order | None, spared: Set[str]) -> list[act.Action]:
        return [act.PutBack(card) for card in _least_wanted(view, order, view.step.cards, spared)]

    def prudent(self, view: View, order: None, spared: Set[str], ahead: Sequence[Order]) -> list[act.Action]:
        return [act.PutBack(card) for card in _least_needed(view, view.step.cards, spared, ahead)]


class Discarding(BaseDecision[act.Discard]):
    pattern = "(discard|odrzuc) {card}..."
    example = "discard white Narbo"

    def meant(self, view: View, order: Order) -> act.Discard:
        return act.Discard(card_meant(order.card, view.hand))

    def spell_order(self, order: Order) -> str:
        return f"discard {', '.join(map(spell_card, order.cards or [order.card]))}"

    def options(self, view: View, step: Step) -> Iterable[act.Discard]:
        return map(act.Discard, view.hand)

    def check(self, view: View, step: Step, action: act.Discard) -> None:
        checks.check_held(view, view.me, action.card, LIMIT)

    def apply(self, game: Playing, step: Step, action: act.Discard) -> None:
        game.state.steps.pop()
        pieces.discard(game.state, game.seat, action.card)
        game.tell("discard", seat=game.seat, card=action.card)


@RUNNER.decision("discard")
class HandLimit(WithEvents):
    parts = (Discarding(), *EVENT_PLAYS)
    standing = (
        _giving_up(
            "discard",
            text("At the hand limit, discard first: {cards}."),
            text("At the hand limit, discard the card that is furthest from making an alliance."),
            text("At the hand limit, never discard these without asking you: {names}."),
        ),
    )

    def wanted(self, view: View, step: Step) -> Text:
        return text("Discard, or play events: {n} over the hand limit.", n=len(view.hand) - HAND_LIMIT)

    def follow(self, view: View, plans: Plans) -> Cited:
        return self.planned_event(view, plans) or super().follow(view, plans)

    def planned(self, view: View, order: Order | None, spared: Set[str]) -> list[act.Action]:
        return [act.Discard(card) for card in _least_wanted(view, order, view.hand, spared)]

    def prudent(self, view: View, order: None, spared: Set[str], ahead: Sequence[Order]) -> list[act.Action]:
        return [act.Discard(card) for card in _least_needed(view, view.hand, spared, ahead)]


@RUNNER.decision("arrange", MELIUS)
class Arranging(BaseDecision[act.Arrange]):
    pattern = "(arrange|uloz) [{cards}] [without {removed:card}]"
    example = "arrange white Narbo, green Patrae"

    def meant(self, view: View, order: Order) -> act.Arrange:
        """Put the named cards on top. The others follow in the order in which they lay."""
        seen = events.foreseen(view)
        removed, named = card_meant(order.card, seen), [card_meant(cards, seen) for cards in order.cards]
        return act.Arrange((*named, *(card for card in seen if card not in (*named, removed))), removed)

    def wanted(self, view: View, step: Step) -> Text:
        return text(
            "Arrange these, which lie so from the top: {cards}.", cards=card_names(events.foreseen(view))
        )

    def options(self, view: View, step: Step) -> Iterator[act.Arrange]:
        for cards in permutations(events.foreseen(view)):
            yield act.Arrange(cards[:-1], cards[-1]) if step.count else act.Arrange(cards)

    def check(self, view: View, step: Step, action: act.Arrange) -> None:
        if bool(action.removed) != bool(step.count):
            why = text("the corrupt option takes one card out of the game, and the standard option none")
            raise self.refusal(why, text("name that card after 'without'"))
        if sorted(filter(None, (*action.cards, action.removed))) != sorted(seen := events.foreseen(view)):
            why = text("name each card at most once, and only those that you saw")
            raise self.refusal(why, text("choose from {choices}", choices=card_names(seen)))

    def apply(self, game: Playing, step: Step, action: act.Arrange) -> None:
        decks.arrange(game.state, action.cards, action.removed)
        game.tell("arrange", seat=game.seat, removed=action.removed).confide(
            game.seat, cards=list(action.cards)
        )

    def offers(self, view: View, step: Step) -> list[Offer]:
        note = text("From the top; cards that you leave out follow as they lay.")
        return [Offer(note, [self.spell(view, next(self.options(view, step)))])]

    def outline(self, action: act.Arrange) -> Hashable:
        return action.removed or action.cards[:1]

    def details(self, view: View, step: Step, action: act.Arrange) -> list[tuple[Text, Text | str | int]]:
        return [(text("Card {n}", n=at), card_name(card)) for at, card in enumerate(action.cards, start=1)]
