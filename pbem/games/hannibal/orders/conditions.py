"""What follows `if` in an order ahead, or `when` in a standing order. All of it is public knowledge."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from pbem.api import Condition, Conditions, Words, read_conditions
from pbem.games.hannibal.components import ENEMY, GENERALS, LINKS, MEMBERS, SIDES, SPACES
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.grammar import GRAMMAR
from pbem.games.hannibal.orders.situations import Situation
from pbem.games.hannibal.rules import clashes
from pbem.games.hannibal.view import View

_EXAMPLE = "always intercept when ahead by 2"
OF_ATTACKS = ("attacks", "attacked")
#: The kinds that an `if` may use, since they need no meeting to be judged on.
FOR_ORDERS_AHEAD = (
    "enemy at",
    "enemy near",
    "mine",
    "theirs",
    "general",
    "empty",
    "win",
    "lose",
    *OF_ATTACKS,
)
_COUNTS = ("cus", "cards", "round", "enemy")


def _read_count(kind: str, words: Words) -> Condition:
    """Read `cus at least 3`. `at most 2` is kept as the same condition, negated."""
    words.take(kind)
    words.take(*lexicon.CUS)
    if words.expect("at least", "at most", example=_EXAMPLE) == "at most":
        return Condition(kind, n=words.number(_EXAMPLE) + 1, negated=True)
    return Condition(kind, n=words.number(_EXAMPLE))


def _spell_count(count: Condition) -> str:
    if not count.negated:
        return f"{count.kind} at least {count.n}"
    return f"{count.kind} at most {count.n - 1}" if count.n else f"not {count.kind} at least 0"


def _spaces(condition: Condition) -> tuple[str, ...]:
    return (condition.place,) if condition.place in SPACES else MEMBERS.get(condition.place, ())


def _enemy_in(view: View, spaces: Iterable[str]) -> bool:
    return any(view.force(ENEMY[view.side], space) for space in spaces)


def _controls(view: View, side: str, area: str) -> bool:
    return view.pcs.get(area) == side if area in SPACES else view.controls(side, area)


def _has_attacked(view: View, spaces: tuple[str, ...]) -> bool:
    attacked = [clash.space for clash in clashes.recent(view, view.side) if clash.attacker != view.side]
    return any(space in spaces for space in (*attacked, clashes.under_attack(view, view.side)))


def _is_attacked(view: View) -> bool:
    """Judge the march that is being made; between marches, all since the seat's last card."""
    return clashes.is_attacked(view, view.side) if view.march else _has_attacked(view, tuple(SPACES))


_TESTS: dict[str, Callable[[Condition, View, Situation], bool]] = {
    "ahead": lambda c, view, met: met.cards - met.their_cards >= c.n,
    "behind": lambda c, view, met: met.their_cards - met.cards >= c.n,
    "cus": lambda c, view, met: met.ours.cus >= c.n,
    "cards": lambda c, view, met: met.cards >= c.n,
    "round": lambda c, view, met: met.round >= c.n,
    "enemy": lambda c, view, met: met.theirs.cus >= c.n,
    "enemy at": lambda c, view, met: _enemy_in(view, _spaces(c)),
    "enemy near": lambda c, view, met: any(_enemy_in(view, (space, *LINKS[space])) for space in _spaces(c)),
    "attacks": lambda c, view, met: _has_attacked(view, _spaces(c)),
    "win": lambda c, view, met: clashes.winner_at(view, view.side, _spaces(c)) == view.side,
    "lose": lambda c, view, met: clashes.winner_at(view, view.side, _spaces(c)) == ENEMY[view.side],
    "attacked": lambda c, view, met: _is_attacked(view),
    "needless": lambda c, view, met: met.is_needless,
    "mine": lambda c, view, met: _controls(view, view.side, c.place),
    "theirs": lambda c, view, met: _controls(view, ENEMY[view.side], c.place),
    "in": lambda c, view, met: met.place in _spaces(c),
    "against": lambda c, view, met: c.piece in met.theirs.generals,
    "general": lambda c, view, met: view.generals(GENERALS[c.piece].side).get(c.piece) in _spaces(c),
    "empty": lambda c, view, met: not any(view.force(side, at) for side in SIDES for at in _spaces(c)),
}
_READERS = {kind: partial(_read_count, kind) for kind in _COUNTS}
_FORMS = read_conditions(Path(__file__).parent, _TESTS, _READERS, spell=dict.fromkeys(_COUNTS, _spell_count))
CONDITIONS = Conditions(_FORMS, GRAMMAR.terms, _EXAMPLE, fillers=("i am",), negations=("not", "no"))


def implies(condition: Condition, other: Condition) -> bool:
    """Say whether the other condition holds whenever this one does, as `ahead` does if `ahead by 2` does."""
    if condition.kind not in ("ahead", "behind", *_COUNTS) or replace(condition, n=other.n) != other:
        return condition == other
    return condition.n <= other.n if condition.negated else condition.n >= other.n
