"""Rule 4.6: counter cards. A side that might hold one is asked, whether or not it does."""

from collections.abc import Iterator

from msgspec.structs import replace

from pbem.engine.text import text
from pbem.games.hannibal.actions import DONE, Done, Invoke
from pbem.games.hannibal.components import (
    AFRICA,
    ALLY_DESERTS,
    BAD_WEATHER,
    CARTHAGE,
    ENEMY,
    FRIGHT,
    GUILE,
    HOSTILE_TRIBES,
    IBERIA,
    IBERIANS_DESERT,
    LIES,
    NUMIDIANS_DESERT,
    PROVINCE_OF,
    REGION_OF,
    SPY,
    STORMS,
)
from pbem.games.hannibal.rules import attrition, cards, movement, weather
from pbem.games.hannibal.rules.choice import Choice, refusal
from pbem.games.hannibal.state import Play, Position, Step

WILDS = ("Gallia Transalpina", "Liguria")
AMBUSH_COLUMN, _STORM, _FRIGHTENED = 5, 2, 2
_DESERTIONS = {IBERIA: (IBERIANS_DESERT,), AFRICA: (NUMIDIANS_DESERT,)}


def _answering(position: Position, moment: str, space: str) -> tuple[int, ...]:
    march, battle = position.mover, position.battle
    has_cus = march.party.cus > 0
    return {
        weather.WEATHER: (BAD_WEATHER,) if march.checkpoint or march.heading else (),
        "storm": (STORMS,) * has_cus,
        "ambush": HOSTILE_TRIBES * (has_cus and PROVINCE_OF[space] in WILDS),
        "guile": (GUILE,),
        "lies": (LIES,),
        "battle": (SPY, *_DESERTIONS.get(REGION_OF[space], ())),
        "charge": (FRIGHT,),
        "dealt": (ALLY_DESERTS,) * bool(battle and position.battle_held(battle.attacker)),
    }[moment]


def playable(position: Position, step: Step) -> list[int]:
    """The cards that would answer this moment, and that the side might hold."""
    return [
        card
        for moment in step.names
        for card in _answering(position, moment, step.space)
        if position.might_hold(step.side, card) and position.card(card).is_for(step.side)
    ]


def desertions(position: Position, side: str) -> list[Invoke]:
    exposed = position.fight.exposed.get(ENEMY[side], ()) if position.battle else ()
    return [Invoke(ALLY_DESERTS, card) for card in ("", *dict.fromkeys(exposed))]


def check_desertion(position: Position, side: str, action: Invoke) -> None:
    """Card 59, which a side may play whenever it has a decision in the rounds of a battle."""
    cards.check_held(position, side, action.card)
    if action not in desertions(position, side) or not position.battle_held(ENEMY[side]):
        raise refusal(text("that card cannot be played in this way now"), "4.6")


def desert(play: Play, side: str, action: Invoke) -> None:
    state, enemy = play.state, ENEMY[side]
    cards.discard(state, side, ALLY_DESERTS)
    play.tell("counter", side, card=ALLY_DESERTS)
    taken = action.taking or play.dice.pick(state.battle_hands[enemy])
    give_up(state, enemy, taken)
    state.battle_hands[side] = tuple(sorted((*state.battle_hands[side], taken)))
    play.tell("deserter", side, tactic=taken)


def give_up(position: Position, side: str, card: str) -> None:
    """Of two like battle cards, the exposed one leaves the hand."""
    for hands in (position.battle_hands, position.fight.exposed):
        if card in (hand := hands.get(side, ())):
            hands[side] = hand[: hand.index(card)] + hand[hand.index(card) + 1 :]


class Countering(Choice[Invoke | Done]):
    takes, rule = Invoke | Done, "4.6"

    def is_secret(self, position: Position, step: Step) -> bool:
        return True

    def arises(self, position: Position, step: Step) -> bool:
        return bool(step.names and playable(position, step))

    def options(self, position: Position, step: Step) -> Iterator[Invoke | Done]:
        yield DONE
        for card in playable(position, step):
            yield from desertions(position, step.side) if card == ALLY_DESERTS else [Invoke(card)]

    def check(self, position: Position, step: Step, action: Invoke | Done) -> None:
        if isinstance(action, Invoke):
            cards.check_held(position, step.side, action.card)
            if action not in self.options(position, step):
                raise refusal(
                    text("that card cannot be played in this way now"), self.rule, text("say 'pass'")
                )

    def carry_out(self, play: Play, step: Step, action: Invoke | Done) -> None:
        if isinstance(action, Done):
            return
        state, card, side = play.state, action.card, step.side
        if card == ALLY_DESERTS:
            desert(play, side, action)
            return
        march = state.mover
        cards.discard(state, side, card)
        play.tell("counter", side, card=card)
        if card == BAD_WEATHER and march.checkpoint:
            weather.send_back(play, march.checkpoint)
            movement.finish(play)
            play.then(Step("march", ENEMY[side]))
        elif card == BAD_WEATHER:
            # Revision 1 asked before the step that passes 2 MP, so its saves have nothing to take back.
            play.tell("weather", ENEMY[side], general=march.general, space=march.space)
            movement.stop(state)
        elif card == STORMS:
            play.then(Step("storm_over", ENEMY[side]))
            attrition.roll(play, ENEMY[side], march.space, march.party, "storm", _STORM)
        elif card in HOSTILE_TRIBES:
            play.then(step)
            attrition.roll(play, ENEMY[side], march.space, march.party, "ambush", size=AMBUSH_COLUMN)
        elif card in (GUILE, LIES):
            at = max(index for index, due in enumerate(state.steps) if due.kind == "try_intercept")
            state.steps[at] = replace(state.steps[at], note=step.names[0])
        elif card == FRIGHT:
            # The step beneath is the charge.
            state.steps.pop()
            state.fight.shaken[CARTHAGE] = _FRIGHTENED
        else:
            state.fight.ploys += ((side, card),)
            play.then(step)


def storm_over(play: Play, step: Step) -> None:
    march = play.state.mover
    play.state.acting.sailor = march.general
    if not march.party.cus:
        play.tell("weather", step.side, general=march.general, space=march.space)
        movement.stop(play.state)
