"""The solo game: where Auto-Brutus places. A choice narrows to a province, a space, a value and a token."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pbem.api import Dice, ListedDice, clone
from pbem.games.caesar.actions import Place
from pbem.games.caesar.components import (
    AROUND,
    BORDERS,
    CAESAR,
    ITALIA,
    NEIGHBOURS,
    POISON,
    POMPEY,
    PROVINCES,
    SENATE,
    TOKENS,
    WILD,
)
from pbem.games.caesar.rules import control, placing
from pbem.games.caesar.state import Play, State

#: The priorities that spend as little as will do.
_SPENDING_LEAST = (1, 2)


class Aim(NamedTuple):
    """A placement, seen from one of its two provinces."""

    placement: Place
    province: str
    value: int


def choose(state: State, dice: Dice) -> tuple[int, Aim] | None:
    """Return the first priority that is possible, and its placement. None if no token fits."""
    legal = list(placing.face_up(state, state.camps[POMPEY].hand))
    after = {each: _tried(state, each) for each in legal if state.would_close(each.border)}
    safe = [each for each in legal if each not in after or after[each].winner != CAESAR]
    aims = [
        Aim(each, province, value)
        for each in safe or legal
        for province, value in zip(BORDERS[each.border].between, each.values, strict=True)
    ]
    lead = {name: state.lead(POMPEY, name) for name in state.open}
    for priority, fitting in enumerate(_priorities(state, aims, after, lead), start=1):
        if fitting:
            return priority, _narrowed(state, fitting, lead, priority in _SPENDING_LEAST, dice)
    return None


def _tried(state: State, placement: Place) -> State:
    play = Play(clone(state), ListedDice())
    placing.place(play, placement)
    control.settle(play)
    return play.state


def _priorities(
    state: State, aims: list[Aim], after: dict[Place, State], lead: dict[str, int]
) -> Iterator[list[Aim]]:
    closing = [aim for aim in aims if aim.placement in after and aim.province in after[aim.placement].closed]
    yield [aim for aim in closing if after[aim.placement].closed[aim.province].winner == POMPEY]
    yield closing
    adding = [aim for aim in aims if aim.value]
    yield _best([aim for aim in adding if lead[aim.province] < 0], lambda aim: -lead[aim.province])
    yield _best(
        [aim for aim in adding if lead[aim.province] >= 0 and _has_token(state, aim.province)],
        lambda aim: (-len(state.gaps(aim.province)), lead[aim.province]),
    )
    yield [aim for aim in aims if _beside_his_own(state, aim.province)]
    yield _best([aim for aim in aims if PROVINCES[aim.province].central], lambda aim: aim.province == ITALIA)
    yield _best(aims, lambda aim: aim.value)


def _narrowed(state: State, aims: list[Aim], lead: dict[str, int], least: bool, dice: Dice) -> Aim:
    """Pick one placement by the rulebook's detailed priorities."""

    def by_province(aim: Aim) -> tuple[bool, ...]:
        name, bonus = aim.province, state.open[aim.province]
        near_centre = any(PROVINCES[other].central for other in NEIGHBOURS[name])
        is_beside_his_own = _beside_his_own(state, name)
        return is_beside_his_own, bonus == SENATE, bonus == POISON, PROVINCES[name].central, near_centre

    def by_space(aim: Aim) -> tuple[int, bool]:
        # Every space left touches the chosen province, so only its far side can tell them apart.
        far = BORDERS[aim.placement.border].across(aim.province)
        return max(-lead[far], 0), PROVINCES[far].central

    def by_token(aim: Aim) -> tuple[int, ...]:
        token, sign = TOKENS[aim.placement.token], -1 if least else 1
        leftmost = -state.camps[POMPEY].hand.index(token.name)
        return sign * aim.value, token.symbol != WILD, sign * sum(token.values), leftmost

    aims = _at_random(_best(aims, by_province), lambda aim: aim.province, dice)
    aims = _at_random(_best(aims, by_space), lambda aim: aim.placement.border, dice)
    return max(aims, key=by_token)


def _best(aims: list[Aim], merit: Callable[[Aim], Any]) -> list[Aim]:
    merits = [merit(aim) for aim in aims]
    top = max(merits, default=None)
    return [aim for aim, its in zip(aims, merits, strict=True) if its == top]


def _at_random(aims: list[Aim], name: Callable[[Aim], str], dice: Dice) -> list[Aim]:
    names = sorted(set(map(name, aims)))
    chosen = dice.pick(names) if len(names) > 1 else names[0]
    return [aim for aim in aims if name(aim) == chosen]


def _has_token(state: State, province: str) -> bool:
    return any(laid.side == POMPEY for border, laid in state.borders.items() if border in AROUND[province])


def _beside_his_own(state: State, province: str) -> bool:
    return any(state.controller(other) == POMPEY for other in NEIGHBOURS[province])
