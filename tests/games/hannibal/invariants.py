"""What is true of every state at which the game can stop."""

from collections import Counter

from pbem.games.hannibal.components import (
    BATTLE_DECK,
    CARDS,
    CAVALRY,
    DECK,
    ENEMY,
    GENERALS,
    SIDES,
    SPACES,
)
from pbem.games.hannibal.rules import forces
from pbem.games.hannibal.rules.runner import RUNNER


def check(state):
    _cards(state)
    _generals(state)
    _stacks(state)
    _control(state)
    if state.result is None:
        step = state.steps[-1]
        assert step.kind in RUNNER.decisions and step.side in state.scenario.seats, step
        assert state.march or not (state.itinerary or state.battle)
        if state.march is None:
            _at_rest(state)
        elif step.kind == "march":
            march = state.march
            left = state.stack_of(march.general, march.space) - march.party
            assert 0 <= left.elephants <= left.cus, "the party is not part of its stack"
            assert march.party.cus <= 10 and march.spent <= march.allowance


def _cards(state):
    placed = [*state.discards, *state.removed, *(card for hand in state.hands.values() for card in hand)]
    assert len(placed) == len(set(placed)), "a strategy card is in two places"
    assert set(placed) <= set(CARDS if state.tutorial else DECK)
    assert all(list(hand) == sorted(hand) for hand in (*state.hands.values(), *state.battle_hands.values()))
    assert state.battle or not state.battle_hands
    if state.battle:
        played = [card for _, card in state.battle.played if card != CAVALRY]
        held = [card for hand in state.battle_hands.values() for card in hand]
        assert not Counter(played + held) - Counter(BATTLE_DECK), "too many battle cards of a type"
        for side, exposed in state.battle.exposed.items():
            assert not Counter(exposed) - Counter(state.battle_hands[side])


def _generals(state):
    serving = [name for side in SIDES for _, troops in state.stacks(side) for name in troops.generals]
    everybody = [*serving, *state.displaced, *state.dead]
    assert len(everybody) == len(set(everybody)), "a general is in two places"
    assert not state.proconsul or state.proconsul in serving
    if not state.tutorial:
        assert {"Hannibal", "Hasdrubal", "Hanno", "Mago", "Gisgo"} <= set(everybody)
        assert set(state.generals("rome")) <= {*state.consuls, state.proconsul, "Africanus"}


def _stacks(state):
    stacks = [(side, space, troops) for side in SIDES for space, troops in state.stacks(side)]
    for side, space, troops in stacks:
        assert troops and 0 <= troops.elephants <= troops.cus, (space, troops)
        assert space in state.board and not forces.strays(troops, space)
        assert all(GENERALS[name].side == side for name in troops.generals)
        assert not any(state.rank(name) > state.rank(troops.commander) for name in troops.generals)
        assert side == "carthage" or not (troops.elephants or troops.train)
    assert sum(troops.elephants for *_, troops in stacks) <= 4
    assert sum(troops.train for *_, troops in stacks) <= 1
    for space, troops in state.garrisons.items():
        assert SPACES[space].city and troops.cus <= SPACES[space].city, (space, troops)


def _control(state):
    assert set(state.pcs) <= state.board
    assert all(space in state.pcs for space in state.board if SPACES[space].city)
    assert all(state.pcs.get(tribe) != "rome" for tribe in state.tribes)
    for space, siege in state.sieges.items():
        assert siege.points in (1, 2) and not state.is_plain(space) and state.pcs.get(space) != siege.side


def _at_rest(state):
    for side in SIDES:
        for space, troops in state.forces[side].items():
            assert not (troops and state.field(ENEMY[side], space).cus), f"both sides stand in {space}"
    for space in state.garrisons:
        assert state.field(ENEMY[state.pcs[space]], space), f"no enemy is at the gates of {space}"
    for space, siege in state.sieges.items():
        assert state.field(siege.side, space).cus, f"nobody besieges {space}"
