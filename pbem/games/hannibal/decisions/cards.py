"""Rule 4.4: the play of a strategy card."""

from collections.abc import Iterator, Sequence

from pbem.api import Form, Offer, Text, Words, passes, text
from pbem.games.hannibal.actions import CardPlay, Command, Discard, Invoke, Operate
from pbem.games.hannibal.components import CAMPAIGNS
from pbem.games.hannibal.decisions.base import BaseDecision, is_counter
from pbem.games.hannibal.decisions.initiative import OPENING
from pbem.games.hannibal.decisions.march_wording import march_offers
from pbem.games.hannibal.decisions.marches import COMMAND
from pbem.games.hannibal.decisions.operations import check_raising, open_spaces
from pbem.games.hannibal.names import card_effect, card_name
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.grammar import GRAMMAR, Order, form, held, read_each
from pbem.games.hannibal.orders.marches import spending
from pbem.games.hannibal.rules import cards, events, forces, movement
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Operation, Play, Position, Step
from pbem.games.hannibal.view import View

CARD_VERBS = ("play", "event", "discard")
_AFTER_A_CARD = ("move", "march", "activate", "sail", "control", "raise", "target")


def read_card(words: Words, verb: str) -> Iterator[Order]:
    """Read a card, and what it is spent on if that is on the same line."""
    use = "event" if verb == "play" and words.take("event") else verb
    titled = lexicon.read_cards(words, f"{verb} 35")
    if verb == "play" and words.take("as event", "for event", "event"):
        use = "event"
    words.take("for operations", "for ops", "ops")
    yield Order(use, cards=titled, card=lexicon.tactics().read(words) if words.take("taking") else "")
    if words.sees(*_AFTER_A_CARD):
        yield from GRAMMAR.read(words) or ()
    elif words and use == "event":
        yield from read_each("target", words)


def event_form(verb: str) -> Form:
    pattern = verb + " {card} [taking {taking:battle_card}]"
    return form(pattern, Invoke, read=read_card, says=lambda view, action: _event_note(action.card))


def _event_note(card: int) -> Text:
    return text("Play {card}: {effect}", card=card_name(card), effect=card_effect(card))


def _played(view: View, order: Order) -> list[Invoke | Operate]:
    card = held(view, order.cards)
    return [Invoke(card, order.card) if is_counter(view, order) else Operate(card)]


def campaign_warning(card: int) -> Text:
    """Say what a player gives up by marching on a Campaign card's operations (rule 4.2)."""
    return text(
        "'play {card}' moves only one general, with no Campaign bonus for Nero, Marcellus or a voyage; "
        "write 'event {card}' for the whole Campaign",
        card=card,
    )


@RUNNER.decision("card", rule="4.4")
class PlayingCard(BaseDecision[CardPlay | Command]):
    prompt = text("Play a strategy card.")
    forms = (
        form(
            "play {card}", Operate, read=read_card, actions=_played, says=text("Play {card} for operations.")
        ),
        event_form("event"),
        form("discard {card}", Discard, read=read_card, says=text("Discard {card}.")),
        COMMAND,
    )
    always_asked = True

    def options(self, position: Position, step: Step) -> Iterator[CardPlay | Command]:
        for card in position.hands[step.side]:
            yield from (Operate(card), Invoke(card), Discard(card))
        yield from movement.commands(position, step.side)

    def check(self, position: Position, step: Step, action: CardPlay | Command) -> None:
        if isinstance(action, Command):
            forces.check_command(position, step.side, action.general)
            return
        cards.check_held(position, step.side, action.card)
        if step.note == OPENING and (action.card not in CAMPAIGNS or isinstance(action, Discard)):
            raise refusal(text("having claimed the first play, Rome must play a Campaign card"), "4.2")
        if isinstance(action, Invoke):
            events.check(position, step.side, action)

    def apply(self, play: Play, step: Step, action: CardPlay | Command) -> None:
        state, side = play.state, step.side
        if isinstance(action, Command):
            movement.command(play, action.general)
            play.then(step)
            return
        state.operation = Operation(side, action.card, isinstance(action, Invoke))
        use = {Operate: "operations", Invoke: "event", Discard: "discard"}[type(action)]
        play.tell("card", side, card=action.card, use=use)
        if isinstance(action, Invoke):
            events.begin(play, side, action.card)
        else:
            cards.discard(state, side, action.card)
        if isinstance(action, Operate):
            play.then(Step("operations", side, n=state.card(action.card).ops))

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick a card together with all that it is spent on."""
        chosen = super().choose(view, orders, insist)
        if chosen and orders[chosen[0]].verb in CARD_VERBS:
            return chosen + spending(view, orders, chosen[0] + 1)
        return chosen

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        legal = self.shown(view)
        playing = self.lines(view, (action for action in legal if isinstance(action, Operate)))
        yield Offer(
            text("For operations, one of these, and below it a march, 'control' or 'raise':"), playing
        )
        for action in (action for action in legal if isinstance(action, Invoke)):
            note = text("{card}: {effect}", card=card_name(action.card), effect=card_effect(action.card))
            yield Offer(note, _event_lines(view, action.card), routine=True)
        yield from march_offers(view)
        controls = [f"control {space}" for space in open_spaces(view, step.side)]
        yield Offer(text("One PC for each operations point:"), controls, routine=True)
        ops = max(view.card(card).ops for card in view.hands[step.side])
        camps = sorted(set(view.generals(step.side).values()))
        raisings = [f"raise {space}" for space in camps if passes(check_raising, view, step.side, space, ops)]
        yield Offer(text("With a card worth 3, 1 CU:"), raisings)
        others = self.lines(view, (action for action in legal if isinstance(action, Discard | Command)))
        yield Offer(text("Or:"), others, routine=True)


def _event_lines(view: View, card: int) -> list[str]:
    happening = events.HAPPENINGS.get(card)
    if not (happening and happening.targets):
        return [f"event {card}"]
    names = events.targets(view, view.side, card)
    if happening.count > 1:
        return [f"event {card}", *(f"target {name}" for name in names)]
    return [f"event {card} {name}" for name in names]
