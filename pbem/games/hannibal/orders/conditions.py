"""What follows `if` in an order ahead, or `when` in a standing order. All of it is public knowledge."""

from msgspec import Struct

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.hannibal.components import ENEMY, GENERALS, LINKS, MEMBERS, SPACES
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.lexicon import areas, generals
from pbem.games.hannibal.state import NOBODY, Troops
from pbem.games.hannibal.view import View
from pbem.language.words import Words, for_example

_COUNTS = ("cus", "enemy", "cards", "round")
_ON_THE_MAP = ("enemy at", "enemy near", "mine", "theirs", "general")


class Condition(Struct, frozen=True):
    kind: str
    area: str = ""
    general: str = ""
    #: The least that will do.
    n: int = 0
    negated: bool = False


class Situation(Struct, frozen=True):
    """The meeting that a standing order is asked about."""

    space: str = ""
    ours: Troops = NOBODY
    theirs: Troops = NOBODY
    #: The battle cards that each side holds, or would be dealt.
    cards: int = 0
    their_cards: int = 0
    round: int = 0


def read_conditions(words: Words, example: str) -> tuple[Condition, ...]:
    found = [_read(words, example)]
    while words:
        found.append(_read(words, example))
    return tuple(found)


def _read(words: Words, example: str) -> Condition:
    words.take("i am")
    negated = bool(words.take("not", "no"))
    if kind := words.take("ahead", "behind"):
        return Condition(kind, n=words.number(example) if words.take("by") else 1, negated=negated)
    if not words.sees("enemy at least", "enemy at most"):
        for kind, phrases in {
            "enemy at": ("enemy at", "enemy in", "enemy is at", "enemy is in"),
            "enemy near": ("enemy near", "enemy is near"),
            "mine": ("i control", "we control"),
            "theirs": ("they control", "enemy controls"),
            "in": ("in",),
        }.items():
            if words.take(*phrases):
                return Condition(kind, areas().read(words), negated=negated)
    if kind := words.take(*_COUNTS):
        words.take(*lexicon.CUS)
        at_most = words.expect("at least", "at most", example=example) == "at most"
        return Condition(kind, n=words.number(example) + at_most, negated=negated != at_most)
    if words.take("against"):
        return Condition("against", general=generals().read(words), negated=negated)
    if not generals().match(words.left)[1]:
        raise words.puzzled(("ahead", "behind", "against", *_COUNTS), example)
    general = generals().read(words)
    words.take("is")
    negated ^= bool(words.take("not"))
    words.expect("at", "in", example=example)
    return Condition("general", areas().read(words), general, negated=negated)


def read_guard(words: Words) -> tuple[Condition, ...]:
    example = "if Hannibal at Taurini"
    guard = read_conditions(words, example)
    if any(condition.kind not in _ON_THE_MAP for condition in guard):
        raise UnreadableOrder(text("an 'if' can speak only of the map"), hint=for_example(example))
    return guard


def holds(condition: Condition, view: View, situation: Situation) -> bool:
    return _is_so(condition, view, situation) != condition.negated


def _is_so(condition: Condition, view: View, situation: Situation) -> bool:
    area, enemy = condition.area, ENEMY[view.side]
    spaces = (area,) if area in SPACES else MEMBERS.get(area, ())
    match condition.kind:
        case "enemy at":
            return any(view.force(enemy, space) for space in spaces)
        case "enemy near":
            return any(view.force(enemy, near) for space in spaces for near in (space, *LINKS[space]))
        case "mine" | "theirs":
            side = view.side if condition.kind == "mine" else enemy
            return view.pcs.get(area) == side if area in SPACES else view.controls(side, area)
        case "general":
            return view.generals(GENERALS[condition.general].side).get(condition.general) in spaces
        case "in":
            return situation.space in spaces
        case "against":
            return condition.general in situation.theirs.generals
    counts = {
        "ahead": situation.cards - situation.their_cards,
        "behind": situation.their_cards - situation.cards,
        "cus": situation.ours.cus,
        "enemy": situation.theirs.cus,
        "cards": situation.cards,
        "round": situation.round,
    }
    return counts[condition.kind] >= condition.n
