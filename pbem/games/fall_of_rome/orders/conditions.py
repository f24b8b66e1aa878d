"""What a line may depend on. It is judged when the line's time comes, and only from what is public."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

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
from pbem.games.fall_of_rome import outlook
from pbem.games.fall_of_rome.names import tribe_name
from pbem.games.fall_of_rome.orders import counting, lexicon
from pbem.games.fall_of_rome.orders.grammar import GRAMMAR
from pbem.games.fall_of_rome.state import Pawn
from pbem.games.fall_of_rome.view import View

_EXAMPLE = "battle if 2 barbarians"
_ME = "I"
_MEANINGLESS = ("at least", "or more", "there is", "there are", "is", "are", "here")


def _pawns(view: View, player: str) -> list[Pawn]:
    """List the pawns of a seat or a role. Alone, the player's own is the current one."""
    if player == _ME:
        return [view.pawn] if view.is_solo else [pawn for pawn in view.pawns if pawn.seat == view.me]
    return [pawn for pawn in view.pawns if player in (pawn.seat, pawn.role)]


def _read_player(words: Words) -> str:
    return _ME if words.take("i am", "im", "i") else lexicon.read_player(words)


def _sees_player(words: Words) -> bool:
    return bool(words.sees("p", "player", "treasury", "i am", "im", "i hold", "i have")) or lexicon.sees(
        lexicon.ROLE_NAMES, words
    )


def _read_about_player(words: Words) -> Condition:
    """Read where a player stands, or what they hold."""
    player = _read_player(words)
    if words.take(*lexicon.IN):
        return Condition("player", lexicon.CITY_NAMES.read(words), player)
    words.expect("holds", "hold", "has", "have", example="battle if I hold 3 white cards")
    return counting.read_hand(words, "" if player == _ME else player)


def _read_decline(words: Words) -> Condition:
    words.take("decline")
    at_most, number = counting.read_bound(words)
    if number is None:
        raise UnreadableOrder(text("a number is missing"), hint=for_example("when decline 5"))
    # pbem 0.1.0 read `decline 0` as `decline 1`.
    return (
        Condition("decline", n=1)
        if not (number or at_most)
        else Condition("low decline" if at_most else "decline", n=number)
    )


def _describe_place(condition: Condition) -> Text:
    if condition.piece == _ME:
        return text("you are in {city}", city=condition.place)
    return text("{player} is in {city}", player=condition.piece, city=condition.place)


def _could_be_lost(condition: Condition, view: View, situation: None) -> bool:
    from pbem.games.fall_of_rome import perils

    return bool(perils.of_invasions(view))


def _is_won(condition: Condition, view: View, situation: None) -> bool:
    return bool(view.turn.last_battle) and not view.cubes_in(view.turn.field)


_TESTS: dict[str, Callable[[Condition, View, None], bool]] = {
    "my turn": lambda c, view, _: view.pawn.seat == view.me,
    "turn": lambda c, view, _: c.piece in (view.pawn.seat, view.pawn.role),
    "decline": lambda c, view, _: view.decline >= c.n,
    "low decline": lambda c, view, _: view.decline <= c.n,
    "any danger": lambda c, view, _: bool(outlook.in_danger(view)),
    "peril": _could_be_lost,
    "allied": lambda c, view, _: c.piece in view.allies,
    "won": _is_won,
    "battle": counting.holds,
    "danger": lambda c, view, _: c.place in outlook.in_danger(view),
    "player": lambda c, view, _: any(pawn.city == c.place for pawn in _pawns(view, c.piece)),
    "count": counting.holds,
    "hand": counting.holds,
}
_FORMS = read_conditions(
    Path(__file__).parent,
    _TESTS,
    read={
        "decline": _read_decline,
        "battle": counting.read_battle,
        "player": _read_about_player,
        "count": counting.read,
    },
    spell={
        "player": lambda c: f"{'I am' if c.piece == _ME else c.piece} in {c.place}",
        **dict.fromkeys(counting.KINDS, counting.spell),
    },
    says={
        "allied": lambda c: text("the {tribe} are allies", tribe=tribe_name(c.piece)),
        "player": _describe_place,
        **dict.fromkeys(counting.KINDS, counting.describe),
    },
)
_TERMS = {
    "n": Term("n", lambda words: words.number("when decline 5")),
    "somebody": Term("piece", _read_player, sees=_sees_player),
    "count": Term("n", counting.read, sees=lambda words: True),
}
CONDITIONS = Conditions(_FORMS, {**GRAMMAR.terms, **_TERMS}, _EXAMPLE, negations=("nie",))


def implies(condition: Condition, other: Condition) -> bool:
    """Say whether the other condition holds whenever this one does."""
    if condition.negated and other.negated:
        return implies(replace(other, negated=False), replace(condition, negated=False))
    if condition.negated or other.negated:
        return False
    if (condition.kind, other.kind) == ("danger", "any danger"):
        return True
    if replace(condition, n=other.n) != other:
        return False
    is_ceiling = condition.kind == "low decline" or (
        condition.kind in counting.KINDS and condition.other.at_most
    )
    return condition.n <= other.n if is_ceiling else condition.n >= other.n


def _with_not_first(words: tuple[str, ...]) -> tuple[str, ...]:
    """Move the `not` of `Roma is not in danger` or `I am not in Roma` to the start of its condition."""
    for at in range(len(words)):
        rest = words[at:]
        length = {"i": 1, "p": 2, "player": 2}.get(rest[0], 0)
        length = length or lexicon.CITY_NAMES.match(rest)[0] or lexicon.ROLE_NAMES.match(rest)[0]
        if length and rest[length : length + 3] in (("is", "not", "in"), ("am", "not", "in")):
            return (*words[:at], "not", *rest[: length + 1], *_with_not_first(rest[length + 2 :]))
    return words


def remove_conditions(words: Words) -> tuple[Condition, ...]:
    """Read all from `if` or `when` to the end of the line, and leave the rest."""
    at = next((at for at, word in enumerate(words.left) if word in ("if", "when", "jesli", "gdy")), None)
    if at is None:
        return ()
    order, words.left = words.left[:at], _with_not_first(words.left[at + 1 :])
    while words.remove(*_MEANINGLESS):
        pass
    conditions, words.left = CONDITIONS.read(words), order
    return conditions
