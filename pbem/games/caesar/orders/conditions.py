"""What follows `if` in a reply, which is judged when its turn begins; or `when` in a standing order."""

from pbem.api import Condition, ConditionForm, Conditions, Term, UnreadableOrder, Words, for_example, text
from pbem.games.caesar.components import AROUND, BORDERS, opponent
from pbem.games.caesar.names import WORDING, token_names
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


_FORMS = (
    ConditionForm(
        "taken",
        "(they|he|she|opponent|enemy|caesar|pompey|auto brutus|brutus) "
        "(take|takes|play|plays|place|places|enter|enters) {place:taken}",
        lambda c, view, _: bool(subjects(c) & _just_taken(view)),
        spell=lambda c: f"they take {c.place}" if c.place in BORDERS else f"they play in {c.place}",
    ),
    ConditionForm(
        "lead",
        "lead [in] {place:province}",
        lambda c, view, _: view.lead(view.side, c.place) > 0,
        spell=lambda c: f"I lead in {c.place}",
    ),
    ConditionForm(
        "trail",
        "trail [in] {place:province}",
        lambda c, view, _: view.lead(view.side, c.place) < 0,
        spell=lambda c: f"I trail in {c.place}",
    ),
    ConditionForm(
        "hold",
        "hold {other:token}",
        lambda c, view, _: any(token in view.camp.hand for token in c.other),
        lambda c: text("you hold one of {tokens}", tokens=token_names(c.other)),
        spell=lambda c: f"I hold {TERMS['token'].spell(c.other)}",
    ),
    ConditionForm(
        "free",
        "{place:free} (is free|is empty|is still free)",
        lambda c, view, _: c.place not in view.borders,
    ),
)
CONDITIONS = Conditions(
    _FORMS,
    {
        "token": TERMS["token"],
        "province": Term("place", PROVINCE.read),
        "taken": Term("place", _read_place_taken),
        "free": Term("place", _read_free_border, sees=lambda words: bool(PROVINCE.match(words.left)[0])),
    },
    "if they take Italia-Sicilia and I lead in Italia",
    fillers=("i",),
    sentences=WORDING["conditions"],
)
