"""What follows `if` in an order ahead, or `when` in a standing order. All of it is public knowledge."""

from collections.abc import Callable, Iterable

from pbem.api import Condition, ConditionForm, Conditions, Words
from pbem.games.hannibal.components import ENEMY, GENERALS, LINKS, MEMBERS, SPACES
from pbem.games.hannibal.names import WORDING
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.grammar import GRAMMAR
from pbem.games.hannibal.orders.situations import Situation
from pbem.games.hannibal.view import View

_EXAMPLE = "always intercept when ahead by 2"
#: The kinds that an `if` may use, since they need no meeting to be judged on.
ON_THE_MAP = ("enemy at", "enemy near", "mine", "theirs", "general")


def _count(kind: str, measure: Callable[[Situation], int], pattern: str = "") -> ConditionForm:
    """Make the form of `cus at least 3`. `at most 2` is kept as the same condition, negated."""

    def read(words: Words) -> Condition:
        words.take(kind)
        words.take(*lexicon.CUS)
        if words.expect("at least", "at most", example=_EXAMPLE) == "at most":
            return Condition(kind, n=words.number(_EXAMPLE) + 1, negated=True)
        return Condition(kind, n=words.number(_EXAMPLE))

    def spell(condition: Condition) -> str:
        if not condition.negated:
            return f"{kind} at least {condition.n}"
        return f"{kind} at most {condition.n - 1}" if condition.n else f"not {kind} at least 0"

    return ConditionForm(
        kind, pattern or kind, lambda c, view, met: measure(met) >= c.n, read=read, spell=spell
    )


def _spaces(condition: Condition) -> tuple[str, ...]:
    return (condition.place,) if condition.place in SPACES else MEMBERS.get(condition.place, ())


def _enemy_in(view: View, spaces: Iterable[str]) -> bool:
    return any(view.force(ENEMY[view.side], space) for space in spaces)


def _controls(view: View, side: str, area: str) -> bool:
    return view.pcs.get(area) == side if area in SPACES else view.controls(side, area)


_FORMS = (
    ConditionForm("ahead", "ahead [by {n}]", lambda c, view, met: met.cards - met.their_cards >= c.n),
    ConditionForm("behind", "behind [by {n}]", lambda c, view, met: met.their_cards - met.cards >= c.n),
    _count("cus", lambda met: met.ours.cus),
    _count("cards", lambda met: met.cards),
    _count("round", lambda met: met.round),
    _count(
        "enemy",
        lambda met: met.theirs.cus,
        f"({'|'.join(f'enemy {word}' for word in ('at least', 'at most', *lexicon.CUS))})",
    ),
    ConditionForm(
        "enemy at",
        "(enemy at|enemy in|enemy is at|enemy is in) {place:area}",
        lambda c, view, met: _enemy_in(view, _spaces(c)),
    ),
    ConditionForm(
        "enemy near",
        "(enemy near|enemy is near) {place:area}",
        lambda c, view, met: any(_enemy_in(view, (space, *LINKS[space])) for space in _spaces(c)),
    ),
    ConditionForm(
        "mine",
        "(i control|we control) {place:area}",
        lambda c, view, met: _controls(view, view.side, c.place),
    ),
    ConditionForm(
        "theirs",
        "(they control|enemy controls) {place:area}",
        lambda c, view, met: _controls(view, ENEMY[view.side], c.place),
    ),
    ConditionForm("in", "in {place:area}", lambda c, view, met: met.place in _spaces(c)),
    ConditionForm("against", "against {piece:general}", lambda c, view, met: c.piece in met.theirs.generals),
    ConditionForm(
        "general",
        "{piece:general} [is] [not {negated}] (at|in) {place:area}",
        lambda c, view, met: view.generals(GENERALS[c.piece].side).get(c.piece) in _spaces(c),
    ),
)
CONDITIONS = Conditions(
    _FORMS,
    GRAMMAR.terms,
    _EXAMPLE,
    fillers=("i am",),
    negations=("not", "no"),
    sentences=WORDING["conditions"],
)
