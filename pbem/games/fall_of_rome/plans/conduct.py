"""Answering a decision from standing orders."""

from collections.abc import Iterator
from contextlib import suppress

from pbem.engine.errors import AmbiguousOrder
from pbem.engine.loop import Answer, Ask
from pbem.engine.text import text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.actions import Action
from pbem.games.fall_of_rome.components import AUDENTES
from pbem.games.fall_of_rome.orders import choosing, conditions
from pbem.games.fall_of_rome.plans.grammar import ASK, CONSENT, GIVE, MOVE, TAKE
from pbem.games.fall_of_rome.state import BEFORE_ACTIONS, Draft
from pbem.games.fall_of_rome.view import View
from pbem.language.standing import Plan, StandingOrders

_TOPICS = {
    "discard": "discard",
    "put back": "put back",
    "casualties": "remove",
    "replacements": "place",
    "draw": "draw",
}


def follow(view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
    if view.question == "window":
        return _in_a_window(view, standing, just_heard)
    if view.question == "consent":
        return _consent(view, standing)
    if view.question == "discard" and (played := _play(view, standing)):
        return played
    plans = _holding(view, standing, _TOPICS.get(view.question, ""))
    for plan, line in sorted(plans, key=lambda entry: (not entry[0].pieces, not entry[0].conditions)):
        if actions := _small_choice(view, plan):
            return Answer([(action, line) for action in actions])
    return Ask()


def _holding(view: View, standing: StandingOrders, topic: str) -> Iterator[tuple[Plan, str]]:
    for plan, line in standing.on(topic):
        if choosing.is_now(view, plan.place or "") and all(
            conditions.holds(c, view) for c in plan.conditions
        ):
            yield plan, line


def _play(view: View, standing: StandingOrders) -> Answer | None:
    refused = [old.play.event for old in view.turn.refused if isinstance(old, Draft)]
    for plan, line in _holding(view, standing, "play"):
        with suppress(AmbiguousOrder):
            if plan.choice.subject not in refused and (actions := choosing.tried(view, plan.choice)):
                return Answer([(action, line) for action in actions])
    return None


def _in_a_window(view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
    """Unlike other decisions, a window is passed unless its player has asked for it."""
    if played := _play(view, standing):
        return played
    if view.me in view.step.called and not just_heard:
        return Ask(text("the current player is waiting for you"))
    # A player who is about to be asked for actions can play events with them.
    is_needless = (
        just_heard or view.me in view.step.played or (view.on_turn and view.turn.moment == BEFORE_ACTIONS)
    )
    for _, line in () if is_needless else _holding(view, standing, ASK):
        return Ask(text("of your order '{order}'", order=line))
    return Answer([(act.Pass(), "")])


def request(view: View) -> tuple[str, tuple[str, ...]]:
    """What the seat is asked to agree to, and the card concerned."""
    proposal = view.step.proposal
    if isinstance(proposal, Draft):
        cards = [each.card for each in proposal.targets if isinstance(each, act.Card)]
        if not cards:
            return TAKE if proposal.play.event == AUDENTES else MOVE, ()
    else:
        assert proposal
        cards = [proposal.card]
    own = tuple(card for card in cards if card in view.hand)
    return (GIVE, own) if own else (TAKE, tuple(cards))


def _consent(view: View, standing: StandingOrders) -> Answer | Ask:
    what, cards = request(view)
    for plan, line in standing.applying(CONSENT, what, cards, lambda each: conditions.holds(each, view)):
        if plan.choice == "ask":
            return Ask(text("of your order '{order}'", order=line))
        return Answer([(act.Consent(plan.choice == "agree"), line)])
    return Ask()


def _small_choice(view: View, plan: Plan) -> list[Action]:
    if plan.topic in ("discard", "put back"):
        pile = view.hand if plan.topic == "discard" else view.step.cards
        wishes = (
            [tuple(card for card in pile if card in cards) for cards in plan.choice.cards]
            if plan.choice
            else [pile]
        )
        kind = act.Discard if plan.topic == "discard" else act.PutBack
        return [kind(outlook.least_useful(view, view.me, cards)) for cards in [*filter(None, wishes)][:1]]
    if plan.choice is None:
        return [act.Remove(outlook.most_dangerous(view, view.step.count))]
    return choosing.tried(view, plan.choice)
