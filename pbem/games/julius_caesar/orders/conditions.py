"""What follows `when` in a standing order, and `if` above orders ahead."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from pbem.api import Condition, Conditions, Term, UnreadableOrder, Words, for_example, read_conditions, text
from pbem.games.julius_caesar.components import CARDS, LABELS
from pbem.games.julius_caesar.orders.board_conditions import BOARD_FORMS, BOARD_TERMS
from pbem.games.julius_caesar.orders.grammar import GRAMMAR
from pbem.games.julius_caesar.orders.lexicon import read_card, selectors_of
from pbem.games.julius_caesar.rules.battles import LAST_ROUND, must_retreat
from pbem.games.julius_caesar.rules.turns import card_in_effect
from pbem.games.julius_caesar.steps import Battle
from pbem.games.julius_caesar.view import View

Guard = tuple[Condition, ...]
#: These count the reserves, which the enemy cannot see in round 1.
COUNTING_RESERVES = ("force", "leader", "danger")
#: What may end a standing order to retreat or to regroup.
OR_ELSE = ("or fight", "or fire", "or stay")
_EXAMPLE = "always retreat Caesar when round 3 and odds below 1:2"
_BELOW = ("below", "under", "less than", "worse than", "<")
# A '>' has been read as 'to'.
_ABOVE = ("above", "over", "more than", "better than", "to")
_UPWARD, _DOWNWARD = ("or later", "or more"), ("or less", "or earlier")
_CARDS_OF_KIND = {
    "event": [name for name, card in CARDS.items() if card.is_event],
    "command": [name for name, card in CARDS.items() if not card.is_event],
}


class Situation(NamedTuple):
    """What a standing order is looked up for: a place, and perhaps one block there."""

    place: str
    block: str = ""

    @property
    def pieces(self) -> tuple[str, ...]:
        return selectors_of(self.block) if self.block else ()


def _read_odds(words: Words) -> Condition:
    if words.take("outnumbered"):
        return Condition("below", n=1, other=1)
    words.take("odds are", "odds")
    kind = "below" if words.expect(*_BELOW, *_ABOVE, example=_EXAMPLE) in _BELOW else "above"
    words.left = (*"".join(words.left[:1]).replace(":", " ").replace("/", " ").split(), *words.left[1:])
    ours = words.number(_EXAMPLE)
    words.take("to")
    theirs = words.number(_EXAMPLE)
    if not (ours and theirs):
        raise UnreadableOrder(text("odds are two numbers above zero"), hint=for_example(_EXAMPLE))
    return Condition(kind, n=ours, other=theirs)


def _read_threshold(words: Words) -> Condition:
    """Read a round, which counts from its number up; or a strength, which counts from its number down."""
    kind = words.take("round", "strength", "force")
    words.take("is")
    comparison, bound = words.take(*_BELOW, *_ABOVE), words.take("at least", "at most")
    number = words.number(_EXAMPLE)
    if comparison:
        number += 1 if comparison in _ABOVE else -1
    said = {comparison, bound, words.take(*_UPWARD, *_DOWNWARD)}
    two_lines = text("write the other case first, as in '{first}', and then '{second}'")
    if kind == "round" and said & {*_BELOW, "at most", *_DOWNWARD}:
        hint = two_lines.filled({"first": "always retreat when round 3", "second": "always fight"})
        raise UnreadableOrder(text("'round' means that round or later"), hint=hint)
    if kind != "round" and said & {*_ABOVE, "at least", *_UPWARD}:
        hint = two_lines.filled({"first": f"always retreat when {kind} 2", "second": "always fight"})
        raise UnreadableOrder(text("'{word}' means that much or less", word=kind), hint=hint)
    if number < 1 or (kind == "round" and number > LAST_ROUND):
        raise UnreadableOrder(text("this condition can never hold"), hint=for_example(_EXAMPLE))
    return Condition(kind, n=number)


def _on_field(view: View, side: str) -> int:
    return sum(face.strength for face in view.faces.values() if face.owner == side)


def _lead(odds: Condition, view: View) -> int:
    """Return a number that is positive if the seat's odds are better than these, and negative if worse."""
    return _on_field(view, view.side) * int(odds.other) - _on_field(view, view.enemy) * odds.n


def _force(view: View, place: str) -> int:
    return sum(view.blocks[name].strength for name in view.own_at(place))


def _leader_strengths(view: View, place: str) -> list[int]:
    return [view.blocks[name].strength for name in view.own_at(place) if LABELS[name].is_leader]


def _is_weak(condition: Condition, view: View, met: Situation) -> bool:
    """Say whether the block is this weak; or, with none in question, whether any on the field is."""
    fielded = [name for name in view.own_at(met.place) if not view.blocks[name].reserve]
    return any(view.blocks[name].strength <= condition.n for name in ([met.block] if met.block else fielded))


def _is_leader_in_danger(condition: Condition, view: View, met: Situation) -> bool:
    leaders = _leader_strengths(view, met.place)
    return bool(leaders) and (1 in leaders or _on_field(view, view.enemy) >= 2 * _force(view, met.place))


def _faces_leader(condition: Condition, view: View, met: Situation) -> bool:
    """Say whether an enemy leader is on the field. One in reserve is still hidden."""
    return any(face.owner == view.enemy and LABELS[name].is_leader for name, face in view.faces.items())


def _attacker(view: View) -> str:
    return view.contests[view.step(Battle).place].attacker


class _BattleConditions(Conditions, frozen=True):
    def read_one(self, words: Words) -> Condition:
        if words.sees("or"):
            why = text("conditions cannot be joined by 'or'")
            raise UnreadableOrder(why, hint=text("write a line for each"))
        return super().read_one(words)


_TESTS: dict[str, Callable[[Condition, View, Situation], bool]] = {
    "round": lambda c, view, met: view.battle is not None and view.battle.round >= c.n,
    "strength": _is_weak,
    "force": lambda c, view, met: _force(view, met.place) <= c.n,
    "below": lambda c, view, met: _lead(c, view) < 0,
    "above": lambda c, view, met: _lead(c, view) > 0,
    "danger": _is_leader_in_danger,
    "leader": lambda c, view, met: bool(_leader_strengths(view, met.place)),
    "attacking": lambda c, view, met: _attacker(view) == view.side,
    "defending": lambda c, view, met: _attacker(view) == view.enemy,
    "forced": lambda c, view, met: must_retreat(view),
    "enemy leader": _faces_leader,
    "lost": lambda c, view, met: view.battle is not None and view.battle.lost.count(view.side) >= c.n,
}
_READERS = dict.fromkeys(("round", "strength", "force"), _read_threshold)
_READERS |= dict.fromkeys(("below", "above"), _read_odds)
_FORMS = read_conditions(Path(__file__).parent, _TESTS, _READERS)
_TERMS = {
    **BOARD_TERMS,
    "n": Term.number("n", _EXAMPLE),
    "count": Term("n", lambda words: words.number(_EXAMPLE), sees=Words.sees_digits),
}
CONDITIONS = _BattleConditions((*_FORMS, *BOARD_FORMS), _TERMS, _EXAMPLE, fillers=("my", "own"))


def _read_enemy_cards(words: Words) -> Condition:
    words.take("enemy", "opponent")
    words.expect("plays", "played", example=GUARDS.example)
    cards: list[str] = []
    while not cards or (words and not words.sees("move", "sail", "levy", "done") and not GUARDS.sees(words)):
        words.take("or")
        words.take("an", "a")
        if kind := words.take("event", "command"):
            words.take("card")
            cards += _CARDS_OF_KIND[kind]
        else:
            cards.append(read_card(words))
    return Condition("enemy", other=tuple(cards))


def _spell_enemy_cards(condition: Condition) -> str:
    names = set(condition.other)
    for kind, cards in _CARDS_OF_KIND.items():
        if names.issuperset(cards):
            names = names.difference(cards) | {kind}
    return f"enemy plays {', '.join(sorted(names))}"


def _enemy_plays(condition: Condition, view: View, met: None) -> bool:
    card = view.played[-1][view.enemy]
    return card in condition.other or card_in_effect(card, view.enemy, view.played[:-1]) in condition.other


_GUARD_TESTS: dict[str, Callable[[Condition, View, None], bool]] = {
    "first": lambda c, view, _: view.player1 == view.side,
    "second": lambda c, view, _: view.player1 != view.side,
    "enemy": _enemy_plays,
}
_GUARD_FORMS = read_conditions(
    Path(__file__).parent,
    _GUARD_TESTS,
    read={"enemy": _read_enemy_cards},
    spell={"enemy": _spell_enemy_cards},
)
GUARDS = _BattleConditions(
    (*BOARD_FORMS, *_GUARD_FORMS),
    BOARD_TERMS,
    "if second and enemy plays 3/2, event",
    fillers=("i am", "im", "i go"),
)
_OF_BATTLE = ("odds", "round", "strength", "force", "leader", "outnumbered", "attacking", "defending")


def implies(condition: Condition, other: Condition) -> bool:
    """Say whether the other condition holds whenever this one does."""
    if (condition.kind, condition.place, condition.negated) != (other.kind, other.place, other.negated):
        return False
    narrow, wide = (other, condition) if condition.negated else (condition, other)
    match condition.kind:
        case "round" | "lost":
            return narrow.n >= wide.n
        case "strength" | "force":
            return narrow.n <= wide.n
        case "below":
            return bool(narrow.n * wide.other <= wide.n * narrow.other)
        case "above":
            return bool(narrow.n * wide.other >= wide.n * narrow.other)
    return set(narrow.other or ()) <= set(wide.other or ())


def kinds_of(guards: Iterable[Guard | None]) -> set[str]:
    return {condition.kind for guard in guards for condition in guard or ()}


def read_guard(words: Words) -> Guard:
    """Read who is Player 1, what the enemy plays, and what is so on the board."""
    guard: Guard = ()
    while not guard or GUARDS.sees(words):
        if words.sees(*_OF_BATTLE, "enemy leader"):
            why = text("a condition of battle goes at the end of a standing order")
            raise UnreadableOrder(why, hint=for_example("always retreat anywhere when odds below 1:2"))
        guard += (GUARDS.read_one(words),)
    if {"first", "second"} <= {condition.kind for condition in guard if not condition.negated}:
        raise UnreadableOrder(text("this condition can never hold"), hint=for_example(GUARDS.example))
    if words.sees(*GRAMMAR.first_words):
        why = text("an order follows its 'if' on a new line, or after a colon")
        raise UnreadableOrder(why, hint=for_example("if first: move Caesar to Rome"))
    words.end(GUARDS.example)
    return guard
