"""What may follow `when` in a standing order for battle."""

from msgspec import Struct

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import Text, text
from pbem.games.julius_caesar.components import LABELS
from pbem.games.julius_caesar.rules.battles import LAST_ROUND, must_retreat
from pbem.games.julius_caesar.steps import Battle
from pbem.games.julius_caesar.view import View
from pbem.language.words import Words, for_example

_EXAMPLE = "always retreat Caesar when round 3 and odds below 1:2"
_PLAIN = {
    "leader in danger": "danger",
    "leader is in danger": "danger",
    "leader present": "leader",
    "leader is present": "leader",
    "attacking": "attacking",
    "defending": "defending",
    "forced": "forced",
}
# A '>' has been read as 'to'.
_COMPARISONS = {
    "below": "below", "under": "below", "less than": "below", "worse than": "below", "<": "below",
    "above": "above", "over": "above", "more than": "above", "better than": "above", "to": "above",
}  # fmt: skip
_UPWARD, _DOWNWARD = ("or later", "or more"), ("or less", "or earlier")


class Condition(Struct, frozen=True):
    kind: str
    number: int = 0
    #: The enemy's side of a ratio.
    against: int = 0

    @property
    def counts_reserves(self) -> bool:
        """Then, in round 1, it turns on something that the enemy cannot see."""
        return self.kind in ("force", "leader", "danger")

    @property
    def outlasts_battle(self) -> bool:
        """It can still be judged when the victor regroups."""
        return self.kind in ("strength", "force", "leader", "danger")


def read_conditions(words: Words) -> tuple[Condition, ...]:
    conditions: list[Condition] = []
    while not conditions or (words and not words.sees("or fight", "or fire", "or stay")):
        if words.sees("or"):
            raise UnreadableOrder(
                text("conditions cannot be joined by 'or'"), hint=text("write a line for each")
            )
        conditions.append(_condition(words))
    return tuple(conditions)


def _condition(words: Words) -> Condition:
    words.take("my", "own")
    if phrase := words.take(*_PLAIN):
        return Condition(_PLAIN[phrase])
    if words.take("outnumbered"):
        return Condition("below", 1, 1)
    if words.take("odds"):
        return _odds(words)
    kind = words.take("round", "strength", "force")
    if not kind:
        raise words.puzzled(["round", "strength", "force", "odds", "outnumbered", *_PLAIN], _EXAMPLE)
    return _threshold(words, kind)


def _odds(words: Words) -> Condition:
    words.take("are")
    kind = _COMPARISONS[words.expect(*_COMPARISONS, example=_EXAMPLE)]
    words.left = (*"".join(words.left[:1]).replace(":", " ").replace("/", " ").split(), *words.left[1:])
    ours = words.number(_EXAMPLE)
    words.take("to")
    theirs = words.number(_EXAMPLE)
    if not (ours and theirs):
        raise UnreadableOrder(text("odds are two numbers above zero"), hint=for_example(_EXAMPLE))
    return Condition(kind, ours, theirs)


def _threshold(words: Words, kind: str) -> Condition:
    """A round counts from its number up, and a strength from its number down; never the other way."""
    rising = kind == "round"
    words.take("is")
    comparison = _COMPARISONS.get(words.take(*_COMPARISONS))
    bound = words.take("at least", "at most")
    number = words.number(_EXAMPLE) + {"above": 1, "below": -1, None: 0}[comparison]
    after = words.take(*_UPWARD, *_DOWNWARD)
    if {comparison, bound, after} & {
        *(("below", "at most", *_DOWNWARD) if rising else ("above", "at least", *_UPWARD))
    }:
        why = (
            text("'round' means that round or later")
            if rising
            else text("'{word}' means that much or less", word=kind)
        )
        raise UnreadableOrder(why, hint=text("give the opposite order, and make this one the general rule"))
    if number < 1 or (rising and number > LAST_ROUND):
        raise UnreadableOrder(text("this condition can never hold"), hint=for_example(_EXAMPLE))
    return Condition(kind, number)


def steps_on_field(view: View, side: str) -> int:
    return sum(face.strength for face in view.faces.values() if face.owner == side)


def holds(condition: Condition, view: View, place: str, block: str | None) -> bool:
    """With no block in question, `strength` holds if it does for any on the field."""
    here = {name: view.blocks[name] for name in view.own_at(place)}
    leaders = [stands.strength for name, stands in here.items() if LABELS[name].is_leader]
    ours, theirs = steps_on_field(view, view.side), steps_on_field(view, view.enemy)
    force, battle = sum(stands.strength for stands in here.values()), view.battle
    match condition.kind:
        case "strength":
            blocks = [block] if block else [name for name in here if not here[name].reserve]
            return any(here[name].strength <= condition.number for name in blocks)
        case "force":
            return force <= condition.number
        case "leader":
            return bool(leaders)
        case "danger":
            return bool(leaders) and (min(leaders) == 1 or theirs >= 2 * force)
        case "below":
            return ours * condition.against < theirs * condition.number
        case "above":
            return ours * condition.against > theirs * condition.number
        case "round":
            return isinstance(battle, Battle) and battle.round >= condition.number
        case "forced":
            return battle is not None and must_retreat(view)
    return battle is not None and (view.contests[place].attacker == view.side) == (
        condition.kind == "attacking"
    )


def describe(condition: Condition) -> Text:
    n, odds = condition.number, f"{condition.number}:{condition.against}"
    return {
        "round": text("it is round {n} or later", n=n),
        "strength": text("the block's strength is {n} or less", n=n),
        "force": text("your strength in the battle totals {n} or less", n=n),
        "below": text("the odds are below {odds}", odds=odds),
        "above": text("the odds are above {odds}", odds=odds),
        "leader": text("a leader of yours is there"),
        "danger": text("a leader of yours is in danger"),
        "attacking": text("you are the attacker"),
        "defending": text("you are the defender"),
        "forced": text("you must retreat"),
    }[condition.kind]
