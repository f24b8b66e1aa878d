"""Actions as a person would type them: one line for blocks that go together, and no needless `via`."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from pbem.games.julius_caesar.actions import Action, Disband, Move, Regroup, Sail, ToPort
from pbem.games.julius_caesar.decisions.moves import routes
from pbem.games.julius_caesar.names import block_names
from pbem.games.julius_caesar.orders.grammar import spell
from pbem.games.julius_caesar.view import View

#: Actions for which one line can name several blocks.
_JOINED = (Move, Sail, Regroup, ToPort, Disband)
_TIMES = {1: "", 2: " twice"}


def lines_for(view: View, actions: Sequence[Action]) -> list[str]:
    lines = []
    for _, run in groupby(actions, _without_block):
        group = list(run)
        first = group[0]
        if isinstance(first, Move) and _is_only_way(first):
            first = replace(first, path=(first.path[0], first.place))
        if isinstance(first, _JOINED):
            names = block_names([action.block for action in group if isinstance(action, _JOINED)], view.side)
            lines.append(spell(view, replace(first, block=", ".join(names))))
        else:
            lines.append(spell(view, first) + _TIMES.get(len(group), f" {len(group)} times"))
    return lines


def _without_block(action: Action) -> Action:
    return replace(action, block="") if isinstance(action, _JOINED) else action


def _is_only_way(move: Move) -> bool:
    paths = routes(move.block, move.path[0], len(move.path) - 1)
    return [path for path in paths if path[-1] == move.place] == [move.path]
