"""What a line may depend on. It is judged when the line's time comes, and only from what is public."""

from msgspec import Struct

from pbem.engine.text import Text, text
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.components import LEGIONS
from pbem.games.fall_of_rome.names import tribe_name
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.lexicon import CITY_NAMES, IN, TRIBE_NAMES
from pbem.games.fall_of_rome.view import View
from pbem.language.words import Words

_EXAMPLE = "battle if 2 barbarians"
_BARBARIANS, _DANGER, _DECLINE, _TURN = "barbarians", "danger", "decline", "turn"


class Condition(Struct, frozen=True):
    #: One of the above, legions, or a tribe.
    kind: str
    #: A city; or for a turn, a seat or role. Blank is here, any city, or oneself.
    subject: str = ""
    #: At least so many; but 0 is none at all.
    number: int = 1


def remove_conditions(words: Words) -> tuple[Condition, ...]:
    """Reads all from `if` or `when` to the end of the line, and leaves the rest."""
    at = next((at for at, word in enumerate(words.left) if word in ("if", "when", "jesli", "gdy")), None)
    if at is None:
        return ()
    order, words.left = words.left[:at], words.left[at + 1 :]
    while words.remove("at least", "or more", "there is", "there are", "is", "here"):
        pass
    conditions = [_read(words)]
    while words:
        conditions.append(_read(words))
    words.left = order
    return tuple(conditions)


def _read(words: Words) -> Condition:
    if words.take("my turn"):
        return Condition(_TURN)
    if words.take("turn of"):
        return Condition(_TURN, lexicon.read_player(words))
    if words.take("decline"):
        return Condition(_DECLINE, number=max(words.number("when decline 5"), 1))
    if words.take("a city in danger", "any city in danger", "in danger", "danger"):
        return Condition(_DANGER)
    if lexicon.sees(CITY_NAMES, words):
        city = CITY_NAMES.read(words)
        words.expect("in danger", example="when Roma is in danger")
        return Condition(_DANGER, city)
    number = 0 if words.take("no") else lexicon.take_number(words)
    if words.take(*lexicon.LEGION_WORDS):
        kind = LEGIONS
    elif lexicon.sees(TRIBE_NAMES, words):
        kind = lexicon.read_tribe(words)
    else:
        kind = _BARBARIANS
        words.expect(*lexicon.CUBE_WORDS, example=_EXAMPLE)
    city = CITY_NAMES.read(words) if words.take(*IN) else ""
    return Condition(kind, city, 1 if number is None else number)


def holds(condition: Condition, view: View) -> bool:
    kind, subject = condition.kind, condition.subject
    if kind == _TURN:
        return (subject or view.me) in (view.pawn.seat, view.pawn.role)
    if kind == _DANGER:
        return any(subject in ("", city) for city in outlook.in_danger(view))
    if kind == _DECLINE:
        return view.decline >= condition.number
    city = subject or view.here
    cubes = [tribe for tribe in view.cubes_in(city) if kind in (_BARBARIANS, tribe)]
    count = view.legions_in(city) if kind == LEGIONS else len(cubes)
    return count >= condition.number if condition.number else not count


def describe(condition: Condition) -> Text:
    kind, subject, number = condition.kind, condition.subject, condition.number
    if kind == _TURN:
        return text("it is the turn of {player}", player=subject) if subject else text("it is your turn")
    if kind == _DANGER:
        return text("the coming invasions could sack {city}", city=subject or text("a city"))
    if kind == _DECLINE:
        return text("decline is {n} or more", n=number)
    what = (
        text("legions")
        if kind == LEGIONS
        else text("barbarians")
        if kind == _BARBARIANS
        else tribe_name(kind)
    )
    city = subject or text("the current player's city")
    if number:
        return text("{city} has {what}: {n} or more", city=city, what=what, n=number)
    return text("{city} has {what}: none", city=city, what=what)
