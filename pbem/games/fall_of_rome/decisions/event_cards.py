"""Event Cards: playing one, the Vestalis's buying of one, and the windows in which either is done."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from pbem.api import (
    NEVER,
    AmbiguousOrder,
    Cited,
    CompoundDecision,
    Offer,
    Plan,
    Plans,
    Text,
    Topic,
    Unanswered,
    Words,
    text,
)
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.decisions.aiming import read_aims, spell_targets, targets_meant
from pbem.games.fall_of_rome.decisions.base import BaseDecision
from pbem.games.fall_of_rome.moments import ACTION_STEP, BEFORE_ACTIONS
from pbem.games.fall_of_rome.names import VOCABULARY, effect, moment_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.grammar import Aim, Order, card_paid
from pbem.games.fall_of_rome.orders.lines import TURN_VERBS, tried
from pbem.games.fall_of_rome.orders.topics import RepeatedOrder, holding, narrowest_first
from pbem.games.fall_of_rome.rules import checks, decks, events, pieces, targets, turns
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import PendingEvent, Playing, State, Step
from pbem.games.fall_of_rome.view import View

_SAMPLES, _CORRUPT_SAMPLES = 6, 2
ASKING_EXAMPLE = "always ask me before invasions when a city is in danger"


def spell_event(play: act.Play, aims: Iterable[act.Target | Aim] = ()) -> str:
    line = f"play corrupt {play.event}" if play.corrupt else f"play {play.event}"
    return f"{line} on {spelled}" if (spelled := spell_targets(aims)) else line


class PlayingEvent(BaseDecision[act.Play]):
    pattern = "(play|zagraj)"
    example = "play corrupt Mortui on 3 Huns in Patrae"

    def read(self, words: Words) -> Order:
        corrupt = bool(words.remove("corruptly", "corrupt", "destabilizujaco", "destabilizujace"))
        words.remove("standard")
        event = lexicon.EVENT_NAMES.read(words)
        words.take("on", "na", "to remove", "remove", "removing")
        return Order("play", subject=event, corrupt=corrupt, aims=read_aims(words, event))

    def meant(self, view: View, order: Order) -> list[act.Action]:
        play = act.Play(order.subject, order.corrupt)
        if not order.aims:
            return [play]
        events.check_play(view, view.me, play)
        return [play, *targets_meant(view, PendingEvent(view.me, play), order.aims), act.Finish()]

    def spell(self, view: View, action: act.Play) -> str:
        return spell_event(action)

    def spell_order(self, order: Order) -> str:
        return spell_event(act.Play(order.subject, order.corrupt), order.aims)

    def options(self, view: View, step: Step) -> Iterator[act.Play]:
        return events.playable(view, view.me)

    def check(self, view: View, step: Step, play: act.Play) -> None:
        events.check_play(view, view.me, play)
        checks.check_not_refused(view, PendingEvent(view.me, play))

    def apply(self, game: Playing, step: Step, action: act.Play) -> None:
        pending = PendingEvent(game.seat, action)
        if action.event in targets.AIMS:
            game.then(Step("targets", (game.seat,), proposal=pending))
        else:
            events.propose(game, pending, events.concerned(game.state, pending))

    def explain(self, view: View, play: act.Play) -> list[Text]:
        return (
            [text("Begin {event}; its targets come next.", event=play.event)]
            if play.event in targets.AIMS
            else []
        )

    def touches(self, view: View, play: act.Play) -> list[str]:
        return [f"card:{play.event}"]

    def outlook(self, view: View, play: act.Play) -> list[Text]:
        return [text("{event}: {effect}.", **_effect(play))]

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        for play in self.legal(view, step):
            if play.event in targets.AIMS:
                lines = dict.fromkeys(spell_event(play, each.targets) for each in _examples(view, play))
                yield Offer(
                    text("{event}: {effect}. For example:", **_effect(play)), list(lines), routine=True
                )
            else:
                yield Offer(self.outlook(view, play)[0], [spell_event(play)])


def _effect(play: act.Play) -> dict[str, Text | str]:
    name = text("{event} (corrupt: a step of decline)", event=play.event) if play.corrupt else play.event
    return {"event": name, "effect": effect(play.event, play.corrupt)}


def _examples(view: View, play: act.Play) -> Iterator[PendingEvent]:
    """Yield the event aimed where the barbarians are thickest, with as many targets as it takes."""
    firsts = act.fullest(targets.legal(view, PendingEvent(view.me, play)))
    firsts.sort(key=lambda each: 0 if isinstance(each, act.Card) else -len(view.cubes_in(each.city)))
    for first in firsts[: _CORRUPT_SAMPLES if play.corrupt else _SAMPLES]:
        pending = PendingEvent(view.me, play, (first,))
        while more := list(targets.legal(view, pending)):
            pending = pending.aimed_at(first if first in more else more[0])
        yield pending


def offerings(state: State, seat: str) -> list[act.Buy]:
    """List the cards that this seat's Vestalis could give for an event."""
    pawn = state.pawn_of(box.VESTALIS)
    if not pawn or pawn.seat != seat or len(state.unseen_events) == state.events_in_deck:
        return []
    return [
        act.Buy(card) for card in state.hands[seat] if box.COLOUR.get(card) in box.COLOURS.get(pawn.city, ())
    ]


class Buying(BaseDecision[act.Buy]):
    rule = box.VESTALIS
    heading = text("Buy an event, which is no action:")
    pattern = "(buy|kup) (an event|event|zdarzenie|) [(using|for|) [{card}]]"
    example, says = "buy an event using white Narbo", text("Give {card} for an event.")

    def meant(self, view: View, order: Order) -> act.Buy:
        return act.Buy(card_paid(view, order.card, [buy.card for buy in offerings(view, view.me)]))

    def options(self, view: View, step: Step) -> list[act.Buy]:
        return offerings(view, view.me)

    def check(self, view: View, step: Step, action: act.Buy) -> None:
        pawn, hint = view.pawn_of(box.VESTALIS), text("other events come from the player deck")
        if not pawn or pawn.seat != view.me:
            raise self.refusal(text("only the {role} can do that", role=box.VESTALIS), hint)
        if len(view.unseen_events) == view.events_in_deck:
            raise self.refusal(text("her deck of events is empty"), hint)
        checks.check_city_card(view, view.me, action.card, box.VESTALIS)
        checks.check_colour(action.card, pawn.city, box.VESTALIS)

    def apply(self, game: Playing, step: Step, action: act.Buy) -> None:
        events.reopen_window(game, "")
        pieces.discard(game.state, game.seat, action.card)
        pieces.take_into_hand(game.state, game.seat, event := decks.draw_event(game))
        game.tell("buy", seat=game.seat, card=action.card, event=event).reveals = True


def could_play(state: State, seat: str) -> bool:
    """Say whether a seat could play or buy an event. Hands lie face up, so that is no secret."""
    return bool(offerings(state, seat)) or any(events.playable(state, seat))


def _describe_play(order: Order) -> Text:
    moment = moment_name(order.moment)
    if order.verb == "buy":
        return text("Buy an event whenever you can {moment}.", moment=moment)
    event = text("{event} (corrupt)", event=order.subject) if order.corrupt else order.subject
    return text("Play {event} {moment}, the first time that you can.", event=event, moment=moment)


class _Asking(Topic):
    """When to ask about events. A plan's `place` is the moment; its `choice`, ALWAYS or NEVER."""

    name, openings = "ask", ("ask", "pytaj")

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        moment = lexicon.remove_moment(words)
        words.end(ASKING_EXAMPLE)
        return Plan(self.name, plan.choice, moment or None)

    def spell(self, plan: Plan) -> str:
        return f"{plan.choice} ask me {lexicon.spell_moment(plan.place or '')}".strip()

    def describe(self, plan: Plan) -> Text:
        moment = moment_name(plan.place or "")
        if plan.choice == NEVER:
            return text(
                "Do not ask you about events {moment}, unless one could win or save the game.", moment=moment
            )
        return text("Ask you {moment}, if you could play an event.", moment=moment)

    def examples(self, view: View) -> list[str]:
        return [
            ASKING_EXAMPLE,
            *(f"always ask me {moment}" for moment in VOCABULARY["moments"]),
            "never ask me",
        ]


EVENT_PLAYS = (PlayingEvent(), Buying())
_PLAYING, _ASKING = RepeatedOrder("play", _describe_play, ()), _Asking()


class WithEvents(CompoundDecision[Playing, View, Step, Any], BaseDecision[Any]):
    """A decision in which events may be played too. It stays open while one is aimed and agreed to."""

    keeps_step = True

    def planned_event(self, view: View, plans: Plans) -> Cited:
        """Return the first event that a standing order plays now, if there is one."""
        refused = [old.play.event for old in view.turn.refused if isinstance(old, PendingEvent)]
        found = holding(plans, _PLAYING)
        if plans.situation.looks_ahead:
            # The events keep the order in which they were written. Of the lines for one, the narrowest leads.
            written = [plan.pieces for plan, _ in found]
            found = sorted(narrowest_first(plans, _PLAYING), key=lambda entry: written.index(entry[0].pieces))
        for plan, line in found:
            with suppress(AmbiguousOrder):
                if plan.choice.subject not in refused and (actions := tried(view, plan.choice)):
                    return [(action, line) for action in actions]
        return []


class Passing(BaseDecision[act.Pass]):
    heading = text("Play nothing:")
    pattern = "(pass|pas)"

    def options(self, view: View, step: Step) -> list[act.Pass]:
        return [act.Pass()]

    def apply(self, game: Playing, step: Step, action: act.Pass) -> None:
        game.state.steps.pop()
        if step.seats[1:]:
            game.then(replace(step, seats=step.seats[1:]))

    def explain(self, view: View, action: act.Pass) -> list[Text]:
        if view.on_turn and view.turn.moment in ACTION_STEP:
            return []
        return [text("Play no event {moment}.", moment=moment_name(view.turn.moment))]


@RUNNER.decision("window")
class Window(WithEvents):
    """Each seat in turn may play an event. Unlike other decisions, it is passed unless it matters."""

    parts = (Passing(), *EVENT_PLAYS)
    standing = (_ASKING, _PLAYING)

    def wanted(self, view: View, step: Step) -> Text:
        return text("Play an event {moment}, or pass.", moment=moment_name(view.turn.moment))

    def waits(self, game: Playing, step: Step) -> bool:
        game.update_turn(moment=step.moment)
        if could_play(game.state, step.seats[0]):
            return True
        self.apply(game, step, act.Pass())
        return False

    def follow(self, view: View, plans: Plans) -> Cited:
        if played := self.planned_event(view, plans):
            return played
        if view.me in view.step.called and not plans.just_heard:
            raise Unanswered(text("the current player is waiting for you"))
        if not plans.just_heard:
            _stop_if_wished(view, plans)
            _stop_if_vital(view, plans)
        return [(act.Pass(), "")]


def _is_about_to_act(view: View, plans: Plans) -> bool:
    """Say whether the seat will next be asked for actions, and so can play events with them."""
    is_acting = view.on_turn and view.turn.moment in ACTION_STEP and turns.can_act(view)
    return is_acting and not any(order.verb in TURN_VERBS for order in plans.standing.ahead)


def _stop_if_wished(view: View, plans: Plans) -> None:
    wishes = narrowest_first(plans, _ASKING)
    if wishes and wishes[0][0].choice == NEVER:
        return
    is_next = view.on_turn and view.turn.moment == BEFORE_ACTIONS
    if wishes and not (view.me in view.step.played or is_next):
        raise Unanswered.because_of(wishes[0][1])
    if plans.standing.at_keyboard and not _is_about_to_act(view, plans):
        raise Unanswered(text("you could play an event; to be asked less, type 'never ask me'"))


def _stop_if_vital(view: View, plans: Plans) -> None:
    from pbem.games.fall_of_rome.orders.alarms import alarm

    if plans.situation.looks_ahead and not _is_about_to_act(view, plans) and (why := alarm(view)):
        raise Unanswered(why)
