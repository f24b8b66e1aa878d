"""Rule 2.1: the discard, the card of each turn, and who is Player 1."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from pbem.api import Offer, Text, text
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.actions import Discard, PlayCard
from pbem.games.julius_caesar.components import CAESAR, CARDS, POMPEY, SIDES, opponent
from pbem.games.julius_caesar.decisions.base import BaseDecision
from pbem.games.julius_caesar.decisions.command import Commanding
from pbem.games.julius_caesar.names import GUIDE
from pbem.games.julius_caesar.orders.grammar import form
from pbem.games.julius_caesar.rules.runner import RUNNER, offers_at, refusal
from pbem.games.julius_caesar.rules.turns import card_in_effect, levies_of, next_turn
from pbem.games.julius_caesar.state import Play, State
from pbem.games.julius_caesar.steps import Phase
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View

C = TypeVar("C", Discard, PlayCard)


class _ChoosingCard(BaseDecision[steps.Discarding | steps.CardPhase, C]):
    """Both sides choose a card from their hands, in secret."""

    guide = (GUIDE["being second"], *Commanding.guide)

    def arises(self, state: State, step: steps.Together) -> bool:
        return bool(step.waiting)

    def is_always_asked(self, view: View, step: steps.Together) -> bool:
        """Ask even a seat whose cards are all alike, since to skip it would show that."""
        return len(view.hand) > 1

    def options(self, view: View, step: steps.Together) -> Iterable[C]:
        return map(self.forms[0].action, dict.fromkeys(view.hand))

    def check(self, view: View, step: steps.Together, action: C) -> None:
        if action.card not in view.hand:
            why = text("you do not hold {card}", card=action.card)
            raise self.refusal(why, text("your hand is {cards}", cards=view.hand))


@RUNNER.decision(steps.Discarding.kind, rule="2.1")
class DiscardingCard(_ChoosingCard[Discard]):
    prompt = text("Discard a card. Play your first card with it to save a wait.")
    forms = (form("discard [card] {card}", Discard, example="discard 1/2", says=text("Discard {card}.")),)
    phase = Phase.DISCARD

    def apply(self, play: Play, step: steps.Together, action: Discard) -> None:
        step.waiting.remove(side := play.seat)
        play.state.hands[side].remove(action.card)
        play.state.discards[side] = action.card
        play.tell("discard", side=side).confide(side, card=action.card)

    def finish(self, play: Play, step: steps.Together) -> None:
        next_turn(play)

    def offers(self, view: View, step: steps.Discarding | steps.CardPhase) -> Iterator[Offer]:
        yield Offer(text("Discard one:"), self.lines(view, self.legal(view, step)))
        yield from offers_at(replace(view, turn=1), steps.CardPhase([view.side]))


@RUNNER.decision(steps.CardPhase.kind, rule="2.1")
class PlayingCard(_ChoosingCard[PlayCard]):
    prompt = text("Play a card. Add your moves for being first to save a wait.")
    forms = (form("play [card] {card}", PlayCard, example="play 3/2", says=text("Play {card} face down.")),)
    phase = Phase.CARD

    def check(self, view: View, step: steps.Together, action: PlayCard) -> None:
        super().check(view, step, action)
        if action.card == "Apollo" and view.turn == 1:
            why = text("Apollo has nothing to copy in the first turn of a year")
            raise refusal(why, "Apollo", text("play another card, and keep Apollo for later"))

    def apply(self, play: Play, step: steps.Together, action: PlayCard) -> None:
        step.waiting.remove(side := play.seat)
        play.state.hands[side].remove(action.card)
        play.state.face_down[side] = action.card
        play.tell("face_down", side=side, card=action.card).audience = (side,)

    def finish(self, play: Play, step: steps.Together) -> None:
        """Turn both cards up, and begin the turn unless two events cancel it."""
        state = play.state
        cards = {side: state.face_down.pop(side) for side in SIDES}
        effects = {side: card_in_effect(card, side, state.played) for side, card in cards.items()}
        state.played.append(cards)
        state.steps.append(steps.TurnEnd())
        if not all(CARDS[card].is_event for card in cards.values()):
            first = state.player1 = _player1(state, effects)
            state.steps.append(steps.BattlePhase(first))
            for side in (opponent(first), first):
                state.steps.append(_step_for(state, side, effects[side]))
                if not CARDS[effects[side]].is_event:
                    state.extra_levies.pop(side, None)
        event = play.tell("cards", year=state.year, turn=state.turn, cards=dict(cards), player1=state.player1)
        event.reveals = True
        if state.player1 and effects != cards:
            event.args["apollo"] = next(effects[side] for side in SIDES if cards[side] == "Apollo")

    def offers(self, view: View, step: steps.Discarding | steps.CardPhase) -> Iterator[Offer]:
        cards = [action.card for action in self.legal(view, step)]
        yield Offer(text("Play one:"), self.lines(view, map(PlayCard, cards)))
        yield Offer(
            text("Orders under this line are carried out at once if you are Player 1:"),
            ["if first"],
            opens_ahead=True,
        )
        if command := next((card for card in cards if not CARDS[card].is_event), None):
            yield from offers_at(view, first_step(view, command))
        for card in (card for card in cards if card in ("Jupiter", "Vulcan")):
            (targets,) = offers_at(view, first_step(view, card))
            yield Offer(text("With {card}. {how}", card=card, how=targets.note), targets.orders)

    def outlook(self, view: View, action: PlayCard) -> list[Text]:
        card = card_in_effect(action.card, view.side, view.played)
        return [phrases.card_effect(card, levies_of(view, view.side, card))]


def _player1(position: State | View, cards: dict[str, str]) -> str:
    """Return who goes first: an event outranks any command card; then the higher move; Caesar wins ties."""
    if position.tournament and position.year == 1 and position.turn <= 1:
        return CAESAR
    rank = {side: (CARDS[card].is_event, CARDS[card].moves) for side, card in cards.items()}
    return POMPEY if rank[POMPEY] > rank[CAESAR] else CAESAR


def possible_first_players(view: View, card: str) -> set[str]:
    """Return the sides that could be Player 1 if the view's seat played this card."""
    effect = card_in_effect(card, view.side, view.played)
    others = [other for other in CARDS if not (CARDS[card].is_event and CARDS[other].is_event)]
    return {_player1(view, {view.side: effect, view.enemy: other}) for other in others}


def _step_for(position: State | View, side: str, card: str) -> steps.Step:
    """Rule 2.2: return the step that a card begins. An event takes the place of moves and levies."""
    if card == "Jupiter":
        return steps.JupiterEvent(side)
    if card == "Vulcan":
        return steps.VulcanEvent(side)
    return steps.Command(side, card, CARDS[card].moves or 1, levies_of(position, side, card))


def first_step(view: View, card: str) -> steps.Step:
    """Return the step that the view's seat would come to if it played this card next."""
    return _step_for(view, view.side, card_in_effect(card, view.side, view.played))
