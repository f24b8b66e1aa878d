"""What holds after every action."""

from collections import Counter

from pbem.games.fall_of_rome.components import CARDS, CITIES, DO_UT_DES, EVENTS, REVOLT, ROMA

CUBES = {"orange": 20, "black": 22, "green": 20, "white": 24, "blue": 14}
#: Decisions at which every hand is within the limit.
SETTLED = ("actions", "draw")


def check(state):
    _pieces(state)
    _player_cards(state)
    barbarians = [card for layer in state.layers for card in layer.cards] + list(state.barbarian_discards)
    assert sorted(filter(None, [*barbarians, state.banished])) == list(CARDS)
    for layer in state.layers:
        assert layer.cards and list(layer.cards) == sorted(layer.cards)
        assert not Counter(layer.arranged) - Counter(layer.cards)
    assert 0 <= state.decline <= 8 and (state.decline < 8 or state.result)
    assert state.turn.actions >= 0
    assert state.result or state.step.deciding


def _pieces(state):
    on_board = Counter(tribe for cubes in state.cubes.values() for tribe in cubes)
    assert {tribe: on_board[tribe] + state.supply[tribe] for tribe in CUBES} == CUBES
    assert sum(state.legions.values()) + state.supply["legions"] == 16
    assert len(set(state.forts)) == len(state.forts) == 6 - state.supply["forts"]
    assert min(state.supply.values()) >= 0 and all(count > 0 for count in state.legions.values())
    assert all(0 < max(Counter(cubes).values(), default=0) <= 3 for cubes in state.cubes.values())
    assert {*state.cubes, *state.legions, *state.forts} <= set(CITIES)
    assert not (state.caput_mundi and ROMA in {*state.cubes, *state.legions})


def _player_cards(state):
    loose = [card for step in state.steps for card in step.cards] + [state.on_top]
    held = [card for hand in state.hands.values() for card in hand]
    cards = [*held, *state.discards, *state.city_cards, *state.unseen_events, *loose]
    events = [event for event in EVENTS if not (state.is_solo and event == DO_UT_DES)]
    assert sorted(card for card in cards if card not in ("", REVOLT)) == sorted([*CARDS, *events])
    stacked = sum(pile.revolt for pile in state.piles)
    due = sum(step.kind == "revolt" for step in state.steps)
    assert state.revolts + stacked + due + loose.count(REVOLT) == state.revolt_cards
    assert sum(pile.size for pile in state.piles) == len(state.city_cards) + state.events_in_deck + stacked
    assert 0 <= state.events_in_deck <= len(state.unseen_events)
    if not state.result and state.step.kind in SETTLED:
        assert all(len(state.hands[seat]) <= 7 for seat in state.seats)
