"""Every kind of step, and the loop that runs them up to the next decision."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pbem.engine.errors import passes
from pbem.engine.events import Event
from pbem.engine.text import text
from pbem.games.hannibal.actions import Action, Activate, Itinerary, Oust
from pbem.games.hannibal.components import CHARM, ENEMY
from pbem.games.hannibal.rules import (
    attrition,
    battles,
    cards,
    counters,
    encounters,
    events,
    interception,
    itineraries,
    movement,
    reinforcement,
    retreats,
    sieges,
    strategy,
    victory,
    weather,
)
from pbem.games.hannibal.rules.choice import Choice, Procedure, refusal
from pbem.games.hannibal.state import Play, Position, Step

PROCEDURES: dict[str, Procedure] = {
    "new_turn": strategy.new_turn,
    "reinforcement": reinforcement.begin,
    "election": reinforcement.election,
    "deal": cards.deal,
    "initiative": strategy.initiative,
    "next_card": strategy.next_card,
    "desertion": events.desertion,
    "travel": encounters.travel,
    "storm_over": counters.storm_over,
    "entered": encounters.entered,
    "try_avoid": interception.try_avoid,
    "try_intercept": interception.try_intercept,
    "back_up": interception.back_up,
    "fell_back": interception.fell_back,
    "contact": encounters.contact,
    "go_on": interception.go_on,
    "siege": sieges.attempt,
    "end_march": movement.end_march,
    "array": battles.array,
    "charge": battles.charge,
    "deal_battle": battles.deal,
    "rout": retreats.rout,
    "flee": retreats.flee,
    "aftermath": retreats.aftermath,
    "suffer": attrition.suffer,
    "demand": victory.demand,
    "winter": attrition.winter,
    "wintering": attrition.wintering,
    "isolation": attrition.isolation,
    "victory_check": victory.victory_check,
    "verdict": victory.verdict,
}
CHOICES: dict[str, Choice[Any]] = {
    "reinforce": reinforcement.Reinforcing(),
    "post": reinforcement.Posting(),
    "proconsul": reinforcement.NamingProconsul(),
    "claim": strategy.Claiming(),
    "first": strategy.ChoosingFirst(),
    "card": strategy.PlayingCard(),
    "operations": strategy.Operating(),
    "control": strategy.Controlling(),
    "target": events.Targeting(),
    "activate": movement.Activating(),
    "march": movement.Marching(),
    "counter": counters.Countering(),
    "gates": encounters.ManningWalls(),
    "react": interception.Reacting(),
    "refuge": interception.Slipping(),
    "commander": interception.ChoosingCommander(),
    "intercepted": interception.Intercepted(),
    "pursuit": interception.Pursuing(),
    "join": battles.Joining(),
    "swap": battles.ChangingCommand(),
    "elephants": battles.Charging(),
    "attack": battles.Attacking(),
    "defend": battles.Defending(),
    "counterattack": battles.Counterattacking(),
    "block": battles.Blocking(),
    "withdraw": retreats.Withdrawing(),
    "retreat": retreats.Retreating(),
    "losses": attrition.Losing(),
    "remove": victory.Removing(),
}
#: The steps that carry on the play of a card. To the player they are one decision.
CARD_STEPS = ("card", "operations", "control", "target")
MARCH_STEPS = ("operations", "activate", "march")


def validate(position: Position, action: Action) -> None:
    step = position.steps[-1]
    choice = CHOICES[step.kind]
    if isinstance(action, Itinerary) and action.legs and step.kind in MARCH_STEPS:
        itineraries.project(position, action.legs)
    elif isinstance(action, choice.takes):
        choice.check(position, step, action)
    else:
        raise refusal(text("this order does not answer the decision that is open"), choice.rule)


def legal(position: Position) -> Iterator[Action]:
    step = position.steps[-1]
    choice = CHOICES[step.kind]
    return (
        action for action in choice.options(position, step) if passes(choice.check, position, step, action)
    )


def forced(position: Position, as_revision_1: bool = False) -> Action | None:
    """The only legal action, if the seat need not be asked. Revision 1 had no `oust` on `play 28`."""
    step = position.steps[-1]
    if CHOICES[step.kind].is_always_asked(position, step):
        return None
    actions = legal(position)
    if as_revision_1 and position.march and position.acting.card == CHARM and not position.acting.is_event:
        actions = (action for action in actions if action != Oust())
    first, *others = islice(actions, 2)
    return None if others else first


def carry_out(play: Play, action: Action) -> None:
    state = play.state
    if isinstance(action, Itinerary):
        state.itinerary = action.legs
        if not isinstance(action := action.legs[0], Activate):
            return
        state.itinerary = state.itinerary[1:]
    step = state.steps.pop()
    CHOICES[step.kind].carry_out(play, step, action)


def _is_moment_for_weather(position: Position, step: Step) -> bool:
    """Rule 14.2: whether this step brings a die, a chance to react, or the end of the march."""
    march = position.mover
    match step.kind:
        case "counter" if march.heading and encounters.takes_a_roll(position, step.note):
            return True
        case "counter" | "gates" | "react":
            return CHOICES[step.kind].arises(position, step)
        case "entered":
            return victory.has_arrived(position)
        case "contact":
            return encounters.meets_resistance(position)
        case "march":
            return not position.itinerary and not movement.can_move(march)
    return step.kind in ("siege", "end_march")


def run(play: Play, after: str = "") -> None:
    """`after` is the side whose action has led here."""
    state = play.state
    while state.result is None:
        if weather.is_due(state) and _is_moment_for_weather(state, state.steps[-1]):
            weather.ask(play)
        step = state.steps[-1]
        if step.kind in ("march", "go_on") and after == ENEMY[step.side]:
            # What comes next may be the rest of an itinerary, which that side could not know.
            play.events.append(Event("resumed", {"side": step.side}, audience=(), reveals=True))
            after = ""
        if procedure := PROCEDURES.get(step.kind):
            procedure(play, state.steps.pop())
        elif not CHOICES[step.kind].arises(state, step):
            state.steps.pop()
        elif step.kind == "march" and state.itinerary:
            itineraries.walk(play)
        elif step.side not in state.scenario.seats:
            # The side that a solo tutorial leaves unplayed takes its first choice, which is to fight on.
            carry_out(play, next(legal(state)))
        else:
            return
