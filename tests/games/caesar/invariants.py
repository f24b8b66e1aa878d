"""What is true at every decision."""

from collections import Counter

from pbem.games.caesar.components import COMPONENTS, PROVINCES

TOKENS = Counter(token.name for token in COMPONENTS.tokens)
CENTURIONS = Counter(token.name for token in COMPONENTS.centurions)


def check(state):
    assert sorted([*state.open, *state.closed]) == sorted(PROVINCES)
    assert not any(state.gaps(province) for province in state.closed)
    for side, camp in state.camps.items():
        laid = [token.token for token in state.borders.values() if token.side == side]
        assert Counter(camp.hand + camp.bag + camp.centurions + laid) in (TOKENS, TOKENS + CENTURIONS)
        won = sum(each.markers + each.turned for each in state.closed.values() if each.winner == side)
        links = sum(token.marker == side for token in state.borders.values())
        shed = COMPONENTS.markers - camp.pool - won - links - sum(camp.senate)
        # At extra-hard, Auto-Brutus gives up a marker for each province that he closes.
        most = len(state.closed) if state.is_brutus(side) and state.solo.extra_hard else 0
        assert camp.pool >= 0 and 0 <= shed <= most
        assert camp.pool or state.result
