"""Rule 4.6: counter cards. A side that might hold one is asked, whether or not it does."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from pbem.api import ALWAYS, NEVER, Cited, Plan, Plans, Text, Topic, UnreadableOrder, Words, for_example, text
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import DONE, Done, Invoke
from pbem.games.hannibal.decisions.base import DECLINE, BaseDecision
from pbem.games.hannibal.decisions.cards import event_form
from pbem.games.hannibal.names import card_name
from pbem.games.hannibal.orders import lexicon, situations
from pbem.games.hannibal.orders.grammar import GRAMMAR, form
from pbem.games.hannibal.rules import attrition, battles, cards, movement, weather
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step
from pbem.games.hannibal.view import View

_STORM, _FRIGHTENED = 2, 2

_DESERTIONS = {box.IBERIA: (box.IBERIANS_DESERT,), box.AFRICA: (box.NUMIDIANS_DESERT,)}


class _PlayingCounters(Topic):
    """`always play Bad Weather`. The cards that it names are the plan's pieces."""

    name = "play"

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        example = "always play Bad Weather"
        titled = () if words.take("cards", "counters") else lexicon.read_cards(words, example)
        if any(box.CARDS[card].kind != "counter" for card in titled):
            why = text("only a counter card can be left to a standing order")
            raise UnreadableOrder(why, hint=for_example(example))
        if plan.pieces or words.sees("for", "with"):
            why = text("an order for cards cannot be kept to one general")
            raise UnreadableOrder(why, hint=for_example("always play 41"))
        return dataclasses.replace(plan, pieces=tuple(map(str, titled)))

    def spell(self, plan: Plan) -> str:
        card = GRAMMAR.terms["card"].spell(tuple(map(int, plan.pieces))) if plan.pieces else "cards"
        return f"{plan.choice.mode} play {card}"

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


def desert(play: Play, side: str, action: Invoke) -> None:
    state, enemy = play.state, box.ENEMY[side]
    cards.discard(state, side, box.ALLY_DESERTS)
    play.tell("counter", side, card=box.ALLY_DESERTS)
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
        cards.discard(state, side, card)
        play.tell("counter", side, card=card)
        if card == box.BAD_WEATHER and march.checkpoint:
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
            play.then(step)
            attrition.roll(
                play, box.ENEMY[side], march.space, march.party, "ambush", size=attrition.AMBUSH_COLUMN
            )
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

    def wanted(self, view: View, step: Step) -> Text:
        names = list(map(card_name, playable(view, step)))
        return text(
            "Play a counter card, or pass. You are asked whether or not you hold one: {cards}.", cards=names
        )

    def note(self, view: View) -> Text:
        return _march_shown(view) if view.mover.heading or view.mover.checkpoint else super().note(view)

    def situation(self, view: View) -> situations.Situation:
        march = view.mover
        if march.heading:
            return situations.Situation(march.heading, view.force(view.side, march.heading), march.party)
        if weather.WEATHER in view.step.names:
            # The card strikes the party, and not the friends among whom it has halted.
            return replace(situations.meeting(view, view.force(view.side, march.space)), theirs=march.party)
        return super().situation(view)

    def follow(self, view: View, plans: Plans) -> Cited:
        wishes = [
            (card, *plans.wish(PLAYING_COUNTERS, piece=str(card))) for card in playable(view, view.step)
        ]
        # Ally Deserts is kept for the round that would otherwise be lost.
        for card, wish, line in wishes:
            if wish.mode == ALWAYS and card != box.ALLY_DESERTS and plans.allows(Invoke(card)):
                return [(Invoke(card), line)]
        return [(DONE, "")]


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
