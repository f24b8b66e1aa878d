"""What a line may depend on. It is judged when the line's time comes, and only from what is public."""

from collections.abc import Callable
from pathlib import Path

from pbem.api import Condition, Conditions, Term, Text, Words, read_conditions, text
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import LEGIONS
from pbem.games.fall_of_rome.names import PEOPLES, tribe_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.grammar import GRAMMAR
from pbem.games.fall_of_rome.view import View

_EXAMPLE = "battle if 2 barbarians"
_BARBARIANS = "barbarians"


def _read_count(words: Words) -> Condition:
    """Read a number of legions, of barbarians or of one tribe. It means at least so many, or with 0 none."""
    number = 0 if words.take("no") else lexicon.take_number(words)
    if words.take(*lexicon.LEGION_WORDS):
        piece = LEGIONS
    elif lexicon.sees(lexicon.TRIBE_NAMES, words):
        piece = lexicon.read_tribe(words)
    else:
        piece = _BARBARIANS
        words.expect(*lexicon.CUBE_WORDS, example=_EXAMPLE)
    city = lexicon.CITY_NAMES.read(words) if words.take(*lexicon.IN) else ""
    return Condition("count", city, piece, 1 if number is None else number)


def _spell_count(condition: Condition) -> str:
    pieces = f"{condition.n or 'no'} {PEOPLES.get(condition.piece, condition.piece)}"
    return f"{pieces} in {condition.place}" if condition.place else pieces


def _count_holds(condition: Condition, view: View, situation: None) -> bool:
    city = condition.place or view.here
    cubes = [tribe for tribe in view.cubes_in(city) if condition.piece in (_BARBARIANS, tribe)]
    count = view.legions_in(city) if condition.piece == LEGIONS else len(cubes)
    return count >= condition.n if condition.n else not count


def _describe_count(condition: Condition) -> Text:
    what = {LEGIONS: text("legions"), _BARBARIANS: text("barbarians")}.get(condition.piece)
    names = {
        "city": condition.place or text("the current player's city"),
        "what": what or tribe_name(condition.piece),
    }
    if condition.n:
        return text("{city} has {what}: {n} or more", n=condition.n, **names)
    return text("{city} has {what}: none", **names)


_TESTS: dict[str, Callable[[Condition, View, None], bool]] = {
    "my turn": lambda c, view, _: view.pawn.seat == view.me,
    "turn": lambda c, view, _: c.piece in (view.pawn.seat, view.pawn.role),
    "decline": lambda c, view, _: view.decline >= c.n,
    "any danger": lambda c, view, _: bool(outlook.in_danger(view)),
    "danger": lambda c, view, _: c.place in outlook.in_danger(view),
    "count": _count_holds,
}
_FORMS = read_conditions(
    Path(__file__).parent,
    _TESTS,
    read={"count": _read_count},
    spell={"count": _spell_count},
    says={"count": _describe_count},
)
_TERMS = {
    "n": Term("n", lambda words: max(words.number("when decline 5"), 1)),
    "count": Term("n", _read_count, sees=lambda words: True),
}
CONDITIONS = Conditions(_FORMS, {**GRAMMAR.terms, **_TERMS}, _EXAMPLE)


def remove_conditions(words: Words) -> tuple[Condition, ...]:
    """Read all from `if` or `when` to the end of the line, and leave the rest."""
    at = next((at for at, word in enumerate(words.left) if word in ("if", "when", "jesli", "gdy")), None)
    if at is None:
        return ()
    order, words.left = words.left[:at], words.left[at + 1 :]
    while words.remove("at least", "or more", "there is", "there are", "is", "here"):
        pass
    conditions, words.left = CONDITIONS.read(words), order
    return conditions
