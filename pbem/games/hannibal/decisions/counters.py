"""Rule 4.6: counter cards. A side that might hold one is asked, whether or not it does."""

import dataclasses
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from pbem.api import (
    ALL_BUT,
    ALWAYS,
    NEVER,
    Cited,
    Offer,
    Plan,
    Plans,
    Text,
    Topic,
    Unanswered,
    UnreadableOrder,
    Wish,
    Words,
    for_example,
    text,
)
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import DONE, Done, Invoke
from pbem.games.hannibal.decisions.base import DECLINE, A, BaseDecision, DividingTroops, is_counter
from pbem.games.hannibal.decisions.cards import CARD_VERBS, event_form
from pbem.games.hannibal.names import card_name
from pbem.games.hannibal.orders import counter_worth, lexicon, situations
from pbem.games.hannibal.orders.grammar import GRAMMAR, Order, form
from pbem.games.hannibal.rules import ambush, attrition, battles, cards, counter_moments, movement, weather
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step
from pbem.games.hannibal.view import View

NO_COUNTERS = "no counters for this move"
_STORM, _FRIGHTENED = 2, 2

_DESERTIONS = {box.IBERIA: (box.IBERIANS_DESERT,), box.AFRICA: (box.NUMIDIANS_DESERT,)}


class _PlayingCounters(Topic):
    """`always play Bad Weather`. The cards that it names are the plan's pieces."""

    name = "play"

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        example = "always play Bad Weather"
        is_any = words.take("cards", "counters")
        is_exception = words.take(*ALL_BUT)
        titled = () if is_any and not is_exception else lexicon.read_cards(words, example)
        if any(box.CARDS[card].kind != "counter" for card in titled):
            why = text("only a counter card can be left to a standing order")
            raise UnreadableOrder(why, hint=for_example(example))
        if plan.pieces or words.sees("for", "with"):
            why = text("an order for cards cannot be kept to one general")
            raise UnreadableOrder(why, hint=for_example("always play 41"))
        named = tuple(map(str, titled))
        return (
            dataclasses.replace(plan, but_pieces=named)
            if is_exception
            else dataclasses.replace(plan, pieces=named)
        )

    def spell(self, plan: Plan) -> str:
        named = plan.pieces or plan.but_pieces
        card = GRAMMAR.terms["card"].spell(tuple(map(int, named))) if named else "cards"
        return f"{plan.choice.mode} play {'all but ' if plan.but_pieces else ''}{card}"

    def describe(self, plan: Plan) -> Text:
        says, names = text("play a counter card"), [card_name(int(card)) for card in plan.pieces]
        return text("{deed} ({names})", deed=says, names=names) if names else says

    def examples(self, view: View) -> list[str]:
        held = [card for card in view.hands[view.side] if view.card(card).kind == "counter"]
        return [f"{mode} play {card}" for card in ("cards", *held) for mode in (ALWAYS, NEVER)]


COUNTER, PLAYING_COUNTERS = event_form("counter"), _PlayingCounters()


def _answering(position: Position, moment: str, space: str) -> tuple[int, ...]:
    march, battle = position.mover, position.battle
    has_cus = march.party.cus > 0
    return {
        weather.WEATHER: (box.BAD_WEATHER,) if march.checkpoint or march.heading else (),
        "storm": (box.STORMS,) if has_cus else (),
        ambush.TRIBES: box.HOSTILE_TRIBES if has_cus else (),
        # Revision 1 asked at each step.
        "ambush": box.HOSTILE_TRIBES if has_cus and box.PROVINCE_OF[space] in attrition.WILDS else (),
        "guile": (box.GUILE,),
        "lies": (box.LIES,),
        "battle": (box.SPY, *_DESERTIONS.get(box.REGION_OF[space], ())),
        "charge": (box.FRIGHT,),
        "dealt": (box.ALLY_DESERTS,) if battle and position.battle_held(battle.attacker) else (),
    }[moment]


def playable(position: Position, step: Step) -> list[int]:
    """List the cards that would answer this moment, and that the side might hold."""
    return [
        card
        for moment in step.names
        for card in _answering(position, moment, step.space)
        if position.might_hold(step.side, card) and position.card(card).is_for(step.side)
    ]


def desertions(position: Position, side: str) -> list[Invoke]:
    exposed = position.fight.exposed.get(box.ENEMY[side], ()) if position.battle else ()
    return [Invoke(box.ALLY_DESERTS, card) for card in ("", *dict.fromkeys(exposed))]


def check_desertion(position: Position, side: str, action: Invoke) -> None:
    """Card 59, which a side may play whenever it has a decision in the rounds of a battle."""
    cards.check_held(position, side, action.card)
    if action not in desertions(position, side) or not position.battle_held(box.ENEMY[side]):
        raise refusal(text("that card cannot be played in this way now"), "4.6")


def _announce(play: Play, side: str, card: int) -> None:
    cards.discard(play.state, side, card)
    play.tell("counter", side, card=card)


def _ambush(play: Play, side: str) -> None:
    march = play.state.mover
    attrition.roll(play, box.ENEMY[side], march.space, march.party, "ambush", size=attrition.AMBUSH_COLUMN)


def desert(play: Play, side: str, action: Invoke) -> None:
    state, enemy = play.state, box.ENEMY[side]
    _announce(play, side, box.ALLY_DESERTS)
    taken = action.taking or play.dice.pick(state.battle_hands[enemy])
    battles.give_up(state, enemy, taken)
    state.battle_hands[side] = tuple(sorted((*state.battle_hands[side], taken)))
    play.tell("deserter", side, tactic=taken)


@RUNNER.decision("counter", rule="4.6")
class Countering(BaseDecision[Invoke | Done]):
    forms = (COUNTER, DECLINE, form("(no card)", DONE))
    standing = (PLAYING_COUNTERS,)
    always_asked = True

    def arises(self, position: Position, step: Step) -> bool:
        return bool(step.names and playable(position, step))

    def options(self, position: Position, step: Step) -> Iterator[Invoke | Done]:
        yield DONE
        for card in playable(position, step):
            yield from desertions(position, step.side) if card == box.ALLY_DESERTS else [Invoke(card)]

    def check(self, position: Position, step: Step, action: Invoke | Done) -> None:
        if isinstance(action, Invoke):
            cards.check_held(position, step.side, action.card)
            if action not in self.options(position, step):
                raise refusal(
                    text("that card cannot be played in this way now"), self.rule, text("say 'pass'")
                )

    def apply(self, play: Play, step: Step, action: Invoke | Done) -> None:
        if isinstance(action, Done):
            return
        state, card, side = play.state, action.card, step.side
        if card == box.ALLY_DESERTS:
            desert(play, side, action)
            return
        march = state.mover
        _announce(play, side, card)
        if card == box.BAD_WEATHER and march.checkpoint:
            # He may still be ambushed on the part of his march that stands.
            march.wilds = march.checkpoint.wilds if ambush.TRIBES in step.names else ""
            weather.send_back(play, march.checkpoint)
            movement.finish(play)
            play.then(Step("march", box.ENEMY[side]))
        elif card == box.BAD_WEATHER:
            # Revision 1 asked before the step that passes 2 MP, so its saves have nothing to take back.
            play.tell("weather", box.ENEMY[side], general=march.general, space=march.space)
            movement.stop(state)
        elif card == box.STORMS:
            play.then(Step("storm_over", box.ENEMY[side]))
            attrition.roll(play, box.ENEMY[side], march.space, march.party, "storm", _STORM)
        elif card in box.HOSTILE_TRIBES:
            # The die ends the chance for Bad Weather.
            play.then(replace(step, names=tuple(name for name in step.names if name != weather.WEATHER)))
            _ambush(play, side)
        elif card in (box.GUILE, box.LIES):
            at = max(index for index, due in enumerate(state.steps) if due.kind == "try_intercept")
            state.steps[at] = replace(state.steps[at], note=step.names[0])
        elif card == box.FRIGHT:
            # The step beneath is the charge.
            state.steps.pop()
            state.fight.shaken[box.CARTHAGE] = _FRIGHTENED
        else:
            state.fight.ploys += ((side, card),)
            play.then(step)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        chosen = super().choose(view, orders, insist)
        if chosen and is_counter(view, orders[chosen[0]]):
            return _first_to_play(view, view.step, orders) or chosen
        return chosen

    def wanted(self, view: View, step: Step) -> Text:
        names = list(map(card_name, playable(view, step)))
        return text(
            "Play a counter card, or pass. You are asked whether or not you hold one: {cards}.", cards=names
        )

    def note(self, view: View) -> Text:
        return super().note(view) if view.battle else _march_shown(view)

    def offers(self, view: View, step: Step) -> Iterable[Offer]:
        waiver = Offer(text("To play none, and be asked no more during this move:"), [NO_COUNTERS])
        return [*super().offers(view, step), waiver]

    def situation(self, view: View) -> situations.Situation:
        return _struck(view, view.step)

    def follow(self, view: View, plans: Plans) -> Cited:
        return _by_standing_orders(view, view.step, plans) or [(DONE, "")]


def _first_to_play(view: View, step: Step, orders: Sequence[Order]) -> list[int]:
    """Pick, of the orders above any `pass`, the card that must go first: Bad Weather comes before a die."""
    above = list(takewhile(lambda order: order.verb != "pass", orders))
    for card in playable(view, step):
        for index, order in enumerate(above):
            if is_counter(view, order) and card in order.cards:
                return [index]
    return []


def _struck(view: View, step: Step) -> situations.Situation:
    """Return what the conditions of an order to play a card are judged on."""
    march = view.mover
    if march.heading:
        return situations.Situation(march.heading, view.force(view.side, march.heading), march.party)
    if weather.WEATHER in step.names or ambush.TRIBES in step.names:
        # The card strikes the party, and not the friends among whom it has halted.
        return replace(situations.meeting(view, view.force(view.side, march.space)), theirs=march.party)
    return situations.present(view, with_garrison=False)


def is_to_be_played(plans: Plans, card: int, wish: Wish, line: str) -> bool:
    """Say whether a standing order plays a card. A named plan leaves one that an order ahead will spend."""
    is_promised = any(order.verb in CARD_VERBS and card in order.cards for order in plans.standing.ahead)
    return wish.mode == ALWAYS and not (is_promised and plans.is_from_plan(line))


def _by_standing_orders(view: View, step: Step, plans: Plans, may_go_on: bool = False) -> Cited:
    """Return the card that the standing orders play, if any. Whether they ask does not depend on the hand.

    With `may_go_on`, a card that no order speaks of is kept.
    """
    met, played = _struck(view, step), []
    for card in playable(view, step):
        weighed = replace(met, is_needless=counter_worth.is_needless(view, card))
        found = plans.find(PLAYING_COUNTERS, weighed, piece=str(card))
        if found is None and not may_go_on:
            raise Unanswered
        # Ally Deserts is kept for the round that would otherwise be lost.
        if found and card != box.ALLY_DESERTS and is_to_be_played(plans, card, *found):
            played += [(Invoke(card), found[1])] if plans.allows(Invoke(card)) else []
    return [*played[:1]]


def open_cards(position: Position) -> list[int]:
    """List the cards that the enemy's march is open to, though nobody has been asked about them yet."""
    return playable(position, counter_moments.question(position))


def before_a_die(view: View, plans: Plans) -> Cited:
    """Return the card that the standing orders play before they roll for a reaction, if any."""
    try:
        return _by_standing_orders(view, counter_moments.question(view), plans, may_go_on=plans.just_heard)
    except Unanswered as unanswered:
        why = text(
            "your standing orders would now roll a die, which ends the chance for a counter card; "
            "say 'continue' to let them"
        )
        raise Unanswered(why) from unanswered


class FacingMarch(DividingTroops[A]):
    """A decision during the enemy's march, at which a counter card on that march may be played first."""

    def counter_options(self, position: Position) -> list[Invoke]:
        return list(map(Invoke, open_cards(position)))

    def check_counter(self, position: Position, action: Invoke) -> None:
        RUNNER.decisions["counter"].check(position, counter_moments.question(position), action)

    def play_counter(self, play: Play, step: Step, action: Invoke) -> None:
        """Play the card, and come back to this decision if the march still stands here."""
        play.then(step)
        if action.card == box.BAD_WEATHER:
            RUNNER.decisions["counter"].apply(play, counter_moments.question(play.state), action)
        else:
            _announce(play, step.side, action.card)
            _ambush(play, step.side)

    def takes_counter(self, view: View, cards: tuple[int, ...]) -> bool:
        return any(card in cards for card in open_cards(view))

    def answers(self, view: View, order: Order) -> bool:
        return self.takes_counter(view, order.cards) if order.cards else super().answers(view, order)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        card = _first_to_play(view, counter_moments.question(view), orders)
        return card or super().choose(view, orders, insist)

    def counter_offers(self, view: View) -> Iterator[Offer]:
        if cards := open_cards(view):
            note = text(
                "{march} You may first play a counter card: {cards}. "
                "You will be asked about it later, unless you try to intercept or avoid, "
                "or add the line '{waiver}'.",
                waiver=NO_COUNTERS,
                march=_march_shown(view),
                cards=list(map(card_name, cards)),
            )
            held = [action for action in self.legal(view, view.step) if isinstance(action, Invoke)]
            yield Offer(note, self.lines(view, held))

    def shown(self, view: View) -> list[A]:
        return [action for action in super().shown(view) if not isinstance(action, Invoke)]

    def offers(self, view: View, step: Step) -> Iterable[Offer]:
        return [*super().offers(view, step), *self.counter_offers(view)]


def _march_shown(view: View) -> Text:
    """Say how far the enemy's march has come, and where Bad Weather would leave it (rule 14.2)."""
    march = view.mover
    if march.heading:
        shown = text("{general} is about to go to {space}.", general=march.general, space=march.heading)
    elif any(step.kind == "siege" for step in view.steps):
        shown = text(
            "{general} is about to make a siege roll at {space}.", general=march.general, space=march.space
        )
    else:
        shown = text("{general} has come to {space}.", general=march.general, space=march.space)
    if march.checkpoint is None:
        return shown
    return text(
        "{shown} Bad Weather would end his march in {space}.", shown=shown, space=march.checkpoint.space
    )


@RUNNER.procedure("storm_over")
def storm_over(play: Play, step: Step) -> None:
    march = play.state.mover
    play.state.acting.sailor = march.general
    if not march.party.cus:
        play.tell("weather", step.side, general=march.general, space=march.space)
        movement.stop(play.state)
