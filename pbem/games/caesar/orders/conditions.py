"""What follows `if` in a reply, which is judged when its turn begins; or `when` in a standing order."""

from collections.abc import Callable
from pathlib import Path

from pbem.api import Condition, Conditions, Term, UnreadableOrder, Words, for_example, read_conditions, text
from pbem.games.caesar.components import AROUND, BORDERS, opponent
from pbem.games.caesar.names import token_names
from pbem.games.caesar.orders.grammar import TERMS
from pbem.games.caesar.orders.lexicon import PROVINCE, read_place, skip_links
from pbem.games.caesar.view import View


def subjects(condition: Condition) -> set[str]:
    """Return the tokens or the borders that a condition is about. A province stands for its borders."""
    return set(condition.other or AROUND.get(condition.place, [condition.place]))


def _read_place_taken(words: Words) -> str:
    """Read where the opponent plays. In 'they play in A and B-C is free', A and B are no border."""
    skip_links(words)
    ahead, provinces = words.left, 0
    while length := PROVINCE.match(ahead)[0]:
        ahead, provinces = ahead[length:], provinces + 1
    return PROVINCE.read(words) if provinces == 3 and ahead[:1] == ("is",) else read_place(words)


def _read_free_border(words: Words) -> str:
    if (place := read_place(words)) in BORDERS:
        return place
    raise UnreadableOrder(text("only a border can be free"), hint=for_example("if Italia-Sicilia is free"))


def _just_taken(view: View) -> set[str]:
    enemy = opponent(view.side)
    latest = enemy, view.camps[enemy].rounds
    return {border for border, laid in view.borders.items() if (laid.side, laid.round) == latest}


_TESTS: dict[str, Callable[[Condition, View, None], bool]] = {
    "taken": lambda c, view, _: bool(subjects(c) & _just_taken(view)),
    "lead": lambda c, view, _: view.lead(view.side, c.place) > 0,
    "trail": lambda c, view, _: view.lead(view.side, c.place) < 0,
    "hold": lambda c, view, _: any(token in view.camp.hand for token in c.other),
    "free": lambda c, view, _: c.place not in view.borders,
}
_FORMS = read_conditions(
    Path(__file__).parent,
    _TESTS,
    spell={
        "taken": lambda c: f"they take {c.place}" if c.place in BORDERS else f"they play in {c.place}",
        "hold": lambda c: f"I hold {TERMS['token'].spell(c.other)}",
    },
    says={"hold": lambda c: text("you hold one of {tokens}", tokens=token_names(c.other))},
)
_TERMS = {
    "token": TERMS["token"],
    "province": Term("place", PROVINCE.read),
    "taken": Term("place", _read_place_taken),
    "free": Term("place", _read_free_border, sees=lambda words: bool(PROVINCE.match(words.left)[0])),
}
CONDITIONS = Conditions(_FORMS, _TERMS, "if they take Italia-Sicilia and I lead in Italia", fillers=("i",))
