"""The legal choices as lines that taps on tokens, spaces and provinces write."""

from collections.abc import Iterator

from pbem.engine.telling import Choice, Menu
from pbem_old_caesar.actions import Action, Decline, Place, PlaceFaceDown, Use
from pbem_old_caesar.components import BORDERS, MIGHT, TACTICS
from pbem_old_caesar.orders.expansion import spell
from pbem_old_caesar.orders.explaining import tried
from pbem_old_caesar.rules import placing, turns
from pbem_old_caesar.view import View, view_of


def menus(view: View) -> list[Menu]:
    return [Menu(list(_choices(view, "")))]


def _choices(view: View, needs: str) -> Iterator[Choice]:
    """With what each opens up: a placement's bonuses, and the extra turn that Tactics gives."""
    for action in turns.candidates(view):
        line = spell(action)
        if isinstance(action, Use | Decline):
            # Two tokens of a kind take two lines.
            slot = action.bonus if view.turn.bonuses.count(action.bonus) == 1 else ""
            again = f"{needs} again" if action == Use(TACTICS) else ""
            yield Choice(line, _subjects(action), 1, slot, needs=needs, gives=again)
            yield from _extra_turn(view, again) if again else ()
        elif isinstance(action, Place) and view.would_close(action.border) and (play := tried(view, action)):
            yield Choice(line, _subjects(action), slot="place", gives=line)
            if play.state.turn.bonuses:
                yield from _choices(view_of(play.state, view.seat), line)
        else:
            yield Choice(line, _subjects(action), slot="place")


def _extra_turn(view: View, needs: str) -> Iterator[Choice]:
    for action in placing.placements(view, view.camp.hand):
        yield Choice(f"then {spell(action)}", _subjects(action), 2, "extra turn", needs=needs)


def _subjects(action: Action) -> tuple[str, ...]:
    if isinstance(action, Place | PlaceFaceDown):
        places = (action.border, *BORDERS[action.border].between)
        return f"card:{action.token}", *(f"place:{place}" for place in places)
    return (f"place:{action.target}",) if isinstance(action, Use) and action.bonus == MIGHT else ()
