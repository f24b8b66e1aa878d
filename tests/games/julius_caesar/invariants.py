"""What is true at every decision."""

from collections import Counter

from pbem.games.julius_caesar.components import CITIES, DECK, LABELS, SEAS, SIDES
from pbem.games.julius_caesar.state import KILLED, OFF_MAP, WINTER, YEARS


def check(state):
    assert state.blocks.keys() == LABELS.keys()
    assert 0 <= state.year <= YEARS and 0 <= state.turn <= WINTER
    sides = {}
    for name, block in state.blocks.items():
        label = LABELS[name]
        assert block.owner in SIDES and (block.place != KILLED or label.is_leader), name
        if block.place in OFF_MAP:
            continue
        sides.setdefault(block.place, set()).add(block.owner)
        assert 0 < block.strength <= label.full_strength and block.strength % label.per_step == 0, name
        if label.is_navis:
            assert block.place in SEAS or CITIES[block.place].port, name
        else:
            assert block.place in CITIES, name
        if label.is_leader or label.is_navis:
            assert block.owner == label.side, name
        assert not block.reserve or block.place in state.contests, name
    contested = {place for place, present in sides.items() if len(present) == 2}
    assert state.result or contested <= state.contests.keys()
    cards = [*(card for hand in state.hands.values() for card in hand), *state.discards.values()]
    cards += [*state.face_down.values(), *(card for turn in state.played for card in turn.values())]
    assert not Counter(cards) - Counter(DECK)
