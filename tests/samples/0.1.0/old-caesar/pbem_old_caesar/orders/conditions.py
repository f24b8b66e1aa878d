"""What a reply may depend on. It is judged when the turn that the reply is for begins."""

from typing import NamedTuple

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem_old_caesar.components import AROUND, BORDERS, TOKENS, opponent
from pbem_old_caesar.orders import lexicon
from pbem_old_caesar.view import View
from pbem.orders.words import Words, for_example

_EXAMPLE = "if they take Italia-Sicilia"
_THEY = ("they", "he", "she", "opponent", "enemy", "caesar", "pompey", "auto brutus", "brutus")
_TAKE = ("take", "takes", "play", "plays", "place", "places", "enter", "enters")


class Clause(NamedTuple):
    kind: str
    #: Borders for `taken` and `free`; a province for `lead` and `trail`; tokens for `hold`. Any one will do.
    subjects: tuple[str, ...]


#: All of them must hold.
Guard = frozenset[Clause]


def read_guard(words: Words) -> Guard:
    if "or" in words.left:
        raise UnreadableOrder(
            text("a condition cannot have 'or'"), hint=text("give each case an 'if' of its own")
        )
    clauses = [_clause(words)]
    while words:
        clauses.append(_clause(words))
    return frozenset(clauses)


def _clause(words: Words) -> Clause:
    if words.take(*_THEY):
        words.expect(*_TAKE, example=_EXAMPLE)
        place = _place_taken(words)
        return Clause("taken", (place,) if place in BORDERS else tuple(AROUND[place]))
    if words.take("i"):
        kind = words.expect("lead", "trail", "hold", example="if I lead in Italia")
        if kind == "hold":
            return Clause(kind, lexicon.read_token(words, list(TOKENS)))
        words.take("in")
        return Clause(kind, (lexicon.PROVINCE.read(words),))
    if not lexicon.PROVINCE.match(words.left)[0]:
        raise words.puzzled(_THEY, _EXAMPLE)
    place = lexicon.read_place(words)
    words.expect("is free", "is empty", "is still free", example="if Italia-Sicilia is free")
    if place not in BORDERS:
        raise UnreadableOrder(
            text("only a border can be free"), hint=for_example("if Italia-Sicilia is free")
        )
    return Clause("free", (place,))


def _place_taken(words: Words) -> str:
    """In 'they play in A and B-C is free', A and B are no border."""
    lexicon.skip_links(words)
    ahead, provinces = words.left, 0
    while length := lexicon.PROVINCE.match(ahead)[0]:
        ahead, provinces = ahead[length:], provinces + 1
    return (
        lexicon.PROVINCE.read(words) if provinces == 3 and ahead[:1] == ("is",) else lexicon.read_place(words)
    )


def holds(guard: Guard, view: View) -> bool:
    return all(any(_is_true(kind, subject, view) for subject in subjects) for kind, subjects in guard)


def _is_true(kind: str, subject: str, view: View) -> bool:
    enemy = opponent(view.side)
    if kind == "taken":
        laid = view.borders.get(subject)
        return laid is not None and (laid.side, laid.round) == (enemy, view.camps[enemy].rounds)
    if kind == "free":
        return subject not in view.borders
    if kind == "hold":
        return subject in view.camp.hand
    lead = view.influence(view.side, subject) - view.influence(enemy, subject)
    return lead > 0 if kind == "lead" else lead < 0


def foreseen(guard: Guard | None) -> set[str]:
    """The borders on which the author of this condition has reckoned with an enemy token."""
    borders: set[str] = set()
    for kind, subjects in guard or ():
        if kind == "taken":
            borders.update(subjects)
        elif kind in ("lead", "trail"):
            borders.update(AROUND[subjects[0]])
    return borders


def implies(guard: Guard, other: Guard) -> bool:
    return all(
        any(kind == wider.kind and {*subjects} <= {*wider.subjects} for kind, subjects in guard)
        for wider in other
    )
