"""Conditions on the map and on a battle's result. They are public, and serve after both `if` and `when`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pbem.api import Condition, Term, Words, read_conditions
from pbem.games.julius_caesar.components import adjacent
from pbem.games.julius_caesar.orders.lexicon import place_length, read_place
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.steps import Phase
from pbem.games.julius_caesar.view import Control, View

RESULTS = ("win", "lose")
#: These say where the enemy will be.
FORESEEING = ("attacked", "enemy at", "enemy near", "theirs")


def is_fighting(view: View) -> bool:
    """Say whether the turn has come to its battles."""
    return bool(view.steps) and RUNNER.decisions[view.steps[-1].kind].phase is Phase.BATTLE


def _victor(view: View, place: str) -> str:
    """Return who won there in this turn's battles; or outside those, in the last turn's."""
    return (view.victors if is_fighting(view) else view.earlier_victors).get(place, "")


def _is_attacked(condition: Condition, view: View, met: Any) -> bool:
    contest = view.contests.get(condition.place)
    return contest is not None and contest.attacker == view.enemy


def places_of(condition: Condition) -> tuple[str, ...]:
    return (
        (condition.place, *adjacent(condition.place))
        if condition.kind == "enemy near"
        else (condition.place,)
    )


def _has_enemy(condition: Condition, view: View, met: Any) -> bool:
    return any(view.count(place, view.enemy) for place in places_of(condition))


def _sees_subject(words: Words) -> bool:
    length = place_length(words)
    return length > 0 and words.left[length : length + 1] == ("is",)


_TESTS: dict[str, Callable[[Condition, View, Any], bool]] = {
    "empty": lambda c, view, _: view.control(c.place) is Control.VACANT,
    "mine": lambda c, view, _: view.is_friendly(c.place),
    "theirs": lambda c, view, _: view.control(c.place) is Control.ENEMY,
    "attacked": _is_attacked,
    "enemy at": _has_enemy,
    "enemy near": _has_enemy,
    "win": lambda c, view, _: _victor(view, c.place) == view.side,
    "lose": lambda c, view, _: _victor(view, c.place) == view.enemy,
}
ON_THE_BOARD = tuple(_TESTS)
BOARD_FORMS = read_conditions(Path(__file__).parent, _TESTS)
BOARD_TERMS = {
    "place": Term("place", read_place),
    "subject": Term("place", read_place, sees=_sees_subject),
    "negated": Term.flag("negated"),
}
