"""What follows `if` in a reply, which is judged when its turn begins; or `when` in a standing order."""

from collections.abc import Callable, Iterable
from pathlib import Path

from pbem.api import (
    Condition,
    Conditions,
    Term,
    Text,
    UnreadableOrder,
    Words,
    for_example,
    read_conditions,
    text,
)
from pbem.games.caesar.components import AROUND, BORDERS, opponent
from pbem.games.caesar.names import place_name, token_names
from pbem.games.caesar.orders.grammar import TERMS
from pbem.games.caesar.orders.lexicon import PROVINCE, read_place, skip_links
from pbem.games.caesar.view import View

#: All of them must hold.
Guard = frozenset[Condition]

_OF_PROVINCE = ("closed", "open")
#: Conditions that say nothing of where the enemy has played.
_UNFORESEEING = ("free", "open")


def _subjects(condition: Condition) -> set[str]:
    """Return the tokens or the borders that a condition is about. A province stands for its borders."""
    return set(condition.other or AROUND.get(condition.place, [condition.place]))


def implies(condition: Condition, other: Condition) -> bool:
    """Say whether the other condition holds whenever this one does."""
    if (condition.kind, condition.negated) != (other.kind, other.negated):
        return False
    narrow, wide = (other, condition) if condition.negated else (condition, other)
    return _subjects(narrow) <= _subjects(wide)


def foreseen_borders(guard: Iterable[Condition]) -> set[str]:
    """Return the borders on which the author of an `if` has allowed for the enemy's play."""
    expecting = (c for c in guard if (c.kind in _UNFORESEEING) == c.negated or c.kind in ("lead", "trail"))
    return {name for condition in expecting for name in _subjects(condition)}


def _is_about_province(words: tuple[str, ...]) -> bool:
    """Say whether these words go on as `is closed` or `is not open` does."""
    rest = [word for word in words[:3] if word not in ("not", "still")]
    return rest[:1] == ["is"] and any(word in _OF_PROVINCE for word in rest[1:2])


def _sees_province_as_subject(words: Words) -> bool:
    length = PROVINCE.match(words.left)[0]
    return length > 0 and _is_about_province(words.left[length:])


def _read_open_or_closed(words: Words) -> Condition:
    province = PROVINCE.read(words)
    words.take("is")
    words.take("still")
    is_denied = bool(words.take("not"))
    is_closed = words.expect(*_OF_PROVINCE, example="if Syria is closed") == "closed"
    return Condition("open", province, negated=is_denied != is_closed)


def _read_place_taken(words: Words) -> str:
    """Read where the opponent plays. In 'they play in A and B-C is free', A and B are no border."""
    skip_links(words)
    ahead, provinces = words.left, 0
    while length := PROVINCE.match(ahead)[0]:
        ahead, provinces = ahead[length:], provinces + 1
    if ahead[:1] == ("is",) and provinces == (2 if _is_about_province(ahead) else 3):
        return PROVINCE.read(words)
    return read_place(words)


def _read_free_border(words: Words) -> str:
    if (place := read_place(words)) in BORDERS:
        return place
    raise UnreadableOrder(text("only a border can be free"), hint=for_example("if Italia-Sicilia is free"))


def _just_taken(view: View) -> set[str]:
    enemy = opponent(view.side)
    latest = enemy, view.camps[enemy].rounds
    return {border for border, laid in view.borders.items() if (laid.side, laid.round) == latest}


def _has_enemy(condition: Condition, view: View, met: None) -> bool:
    return any(view.borders[name].side != view.side for name in _subjects(condition) & view.borders.keys())


_TESTS: dict[str, Callable[[Condition, View, None], bool]] = {
    "theirs": lambda c, view, _: view.controller(c.place) == opponent(view.side),
    "enemy at": _has_enemy,
    "taken": lambda c, view, _: bool(_subjects(c) & _just_taken(view)),
    "mine": lambda c, view, _: view.controller(c.place) == view.side,
    "lead": lambda c, view, _: view.lead(view.side, c.place) > 0,
    "trail": lambda c, view, _: view.lead(view.side, c.place) < 0,
    "hold": lambda c, view, _: any(token in view.camp.hand for token in c.other),
    "open": lambda c, view, _: c.place in view.open,
    "free": lambda c, view, _: c.place not in view.borders,
}


class _NamingConditions(Conditions, frozen=True):
    def place_name(self, place: str) -> Text | str:
        return place and place_name(place)


_FORMS = read_conditions(
    Path(__file__).parent,
    _TESTS,
    read={"open": _read_open_or_closed},
    spell={
        "open": lambda c: f"{c.place} is {'closed' if c.negated else 'open'}",
        "taken": lambda c: f"they take {c.place}" if c.place in BORDERS else f"they play in {c.place}",
        "hold": lambda c: f"I hold {TERMS['token'].spell(c.other)}",
    },
    says={"hold": lambda c: text("you hold one of {tokens}", tokens=token_names(c.other))},
)
_TERMS = {
    "token": TERMS["token"],
    "province": Term("place", PROVINCE.read),
    "subject": Term("place", PROVINCE.read, sees=_sees_province_as_subject),
    "negated": Term.flag("negated"),
    "taken": Term("place", _read_place_taken),
    "free": Term("place", _read_free_border, sees=lambda words: bool(PROVINCE.match(words.left)[0])),
}
CONDITIONS = _NamingConditions(
    _FORMS, _TERMS, "if they take Italia-Sicilia and I lead in Italia", fillers=("i",)
)
