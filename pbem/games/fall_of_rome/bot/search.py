"""Looks through a turn's actions with the real rules, keeping the few best lines at each step."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from pbem.api import Dice, passes
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.bot.appraisal import WON, Appraiser, distances
from pbem.games.fall_of_rome.components import CITIES, CLASSIS, COLOUR, COLOURS, FABRUM, NEIGHBOURS, PORTS
from pbem.games.fall_of_rome.decisions import battles
from pbem.games.fall_of_rome.decisions.actions import DEEDS, LOCAL_DEEDS
from pbem.games.fall_of_rome.decisions.diplomacy import Plotting
from pbem.games.fall_of_rome.rules import checks, pieces, turns
from pbem.games.fall_of_rome.rules.endings import GameOver, threats
from pbem.games.fall_of_rome.state import Playing, State

T = TypeVar("T")
_BEAM = 6
#: Rolls that are close to the average, by the number of dice.
_TYPICAL = {1: (2,), 2: (2, 4), 3: (2, 4, 4)}
_BEST = {1: (5,), 2: (2, 5), 3: (2, 5, 5)}


class NoDice(Dice):
    def pick(self, choices: Sequence[T]) -> T:
        raise AssertionError("the bot's look-ahead leaves nothing to chance")


class Line(NamedTuple):
    worth: float
    state: State
    deeds: tuple[act.Deed, ...]


def best_line(state: State, judge: Appraiser) -> Line:
    best = Line(judge.worth(state), state, ())
    beam = [best]
    while beam and best.worth < WON:
        lines = [_after(line, deed, judge) for line in beam for deed in _options(line.state)]
        lines.sort(key=lambda line: -line.worth)
        # Lines that end in different cities keep the search from settling too early.
        distinct = {(line.state.here, len(line.state.allies)): line for line in lines[::-1]}
        beam = sorted(distinct.values(), key=lambda line: -line.worth)[:_BEAM]
        best = beam[0] if beam and beam[0].worth > best.worth - 0.2 else best
    return best


def _after(line: Line, deed: act.Deed, judge: Appraiser) -> Line:
    game = Playing(state := line.state.copy(), NoDice())
    try:
        if isinstance(deed, act.Battle):
            _fight(game, deed)
        else:
            next(kind for kind in DEEDS if kind.takes(deed)).perform(game, deed)
    except GameOver:
        return Line(WON, state, (*line.deeds, deed))
    return Line(judge.worth(state) if threats(state) else WON / 2, state, (*line.deeds, deed))


def _fight(game: Playing, battle: act.Battle) -> None:
    state = game.state
    slain, lost, _ = battles.toll(state, battle.faces or _TYPICAL[battle.dice])
    pieces.add_legions(state, state.here, -lost)
    pieces.remove_cubes(state, state.here, *outlook.most_dangerous(state, slain))
    is_spent = battle.faces and state.turn.chosen_dice == "once"
    actions = state.turn.actions - (not state.turn.free_battle)
    game.update_turn(actions=actions, free_battle="", chosen_dice="" if is_spent else state.turn.chosen_dice)


def _options(state: State) -> Iterator[act.Deed]:
    if not turns.can_act(state):
        return
    cubes = len(state.cubes_in(state.here))
    if cubes and (dice := min(battles.most_dice(state), cubes + 1)):
        yield act.Battle(dice, _BEST[dice] if state.turn.chosen_dice else ())
    if state.turn.actions:
        for kind in LOCAL_DEEDS:
            # After a refusal the bot does not press the others.
            if not (state.turn.refusals and isinstance(kind, Plotting)):
                deeds = act.fullest(kind.options(state, state.step))
                yield from (deed for deed in deeds if passes(kind.check, state, state.step, deed))
        yield from _moves(state)


def _moves(state: State) -> Iterator[act.Deed]:
    here, seat, role = state.here, state.pawn.seat, state.pawn.role
    for city in NEIGHBOURS[here]:
        yield act.March(city, checks.most_escort(state, here, city))
    cards = sorted(state.cards_of(seat), key=lambda card: outlook.usefulness(state, seat, card))
    far = distances(here)
    goals = {*state.cubes, *state.forts, *(pawn.city for pawn in state.pawns)}
    for city in (city for city in CITIES if far[city] > 1 and city in goals):
        legions = checks.most_escort(state, here, city)
        fare = next((card for card in cards if COLOUR[card] in COLOURS[city]), "")
        if here in PORTS and city in PORTS and (role == CLASSIS or fare):
            yield act.Sail(city, "" if role == CLASSIS else fare, legions)
        elif role == FABRUM and cards and (here in state.forts or city in state.forts):
            yield act.Travel(city, cards[0], legions)
