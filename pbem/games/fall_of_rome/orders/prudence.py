"""The choices that are left to pbem: it makes the obvious one, or has the player asked."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pbem.api import Unanswered, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import outlook, perils
from pbem.games.fall_of_rome.orders import lookahead, needs
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.rules import drawing, events
from pbem.games.fall_of_rome.state import PendingEvent
from pbem.games.fall_of_rome.view import View


def removal(view: View, allowed: Sequence[act.Remove], ahead: Sequence[Order]) -> act.Remove:
    """Remove the most numerous barbarians, unless another choice is plainly better. Raises Unanswered."""
    usual = Counter(outlook.most_dangerous(view, view.step.count))
    ranked = sorted(allowed, key=lambda removal: (Counter(removal.cubes) - usual).total())
    return lookahead.obvious(view, ranked, ahead)


def check_no_worse(
    view: View, answer: act.Action, others: Iterable[act.Action], ahead: Sequence[Order]
) -> None:
    """Raise Unanswered if an answer is in any way worse than one of the others."""
    outcome = lookahead.outcome(view, answer, ahead)
    for other in others:
        if why := outcome.shortfall(lookahead.outcome(view, other, ahead)):
            raise Unanswered(why)


def check_agreement(view: View, given: Sequence[str], ahead: Sequence[Order]) -> None:
    """Raise Unanswered if agreeing, and so giving up these cards, could do harm."""
    proposal = view.step.proposal
    if isinstance(proposal, PendingEvent) and proposal.play.event == box.AUDENTES:
        if _could_lose_by_drawing(view, proposal.play):
            raise Unanswered(text("your answer could decide whether the game is lost"))
    elif any(needs.completes_own_set(view, card) for card in given):
        raise Unanswered(text("your answer could cost an alliance"))
    else:
        check_no_worse(view, act.Consent(True), [act.Consent(False)], ahead)


def _could_lose_by_drawing(view: View, play: act.Play) -> bool:
    """Say whether Audentes Fortuna could bring a fatal revolt, or take the cards of the next draw."""
    count = events.EXTRA[play.corrupt]
    after = view.copy(decline=view.decline + play.corrupt)
    is_last = view.deck_size - count < drawing.USUAL <= view.deck_size
    return is_last or bool(perils.of_revolt(after, count)) or perils.risk(after) > perils.risk(view)


def spare_card(view: View, cards: Sequence[str], ahead: Sequence[Order]) -> str:
    """Return the least useful of the cards that nothing needs. Raises Unanswered if all are needed."""
    # The Vestalis's three cards count together.
    view = replace(view, hands=view.hands | {view.me: view.hand + view.step.cards})
    spare = [card for card in cards if not needs.is_needed(view, ahead, card)]
    if not spare:
        raise Unanswered(
            text("each of the cards is an event, or is needed for an alliance or for your orders")
        )
    return min(spare, key=lambda card: needs.usefulness_to_all(view, card))
