"""From words to standing orders."""

from dataclasses import dataclass, replace

from pbem.engine.errors import UnreadableOrder
from pbem.engine.text import text
from pbem.games.julius_caesar.orders.lexicon import read_blocks, read_place, read_places
from pbem.games.julius_caesar.plans.conditions import read_conditions
from pbem.language.standing import Plan
from pbem.language.words import Words, for_example

#: In a list of blocks, all that it does not name; in a list of places, whichever is best.
OTHERS, ANYWHERE = "others", "anywhere"


@dataclass(frozen=True)
class Choice:
    verb: str
    #: Places or blocks, the preferred first.
    among: tuple[str, ...] = ()
    #: If none of them will do, fight or stay rather than ask.
    or_else: bool = False


ASK = Choice("ask")
_EXAMPLES = {
    "battle_turn": "at Rome retreat Caesar to Ravenna, Genua when strength 1",
    "hit": "always hits on Auxilia, others, leaders",
    "battle": "always battles at Rome, Genua, then best odds first",
    "main_attack": "always main attack strongest",
    "regroup": "at Rome regroup Legio to Neapolis or stay",
    "port": "always port to Massilia, anywhere",
    "disband": "always disband Auxilia, others",
    "stop": "ask once a battle",
    "winter": "ask winter after Caesar",
}
_VERBS = (
    "fight", "fire", "pass", "retreat", "hits", "hit", "battles", "battle", "main attack",
    "regroup", "stay", "port", "disband", "ask",
)  # fmt: skip
_STOPS = {
    "every block": "block",
    "once a round": "round",
    "every round": "round",
    "once a battle": "battle",
    "every battle": "battle",
    "never": "never",
}
_ASKABLE = {
    "hits": "hit",
    "battle order": "battle",
    "main attack": "main_attack",
    "regroup": "regroup",
    "ports": "port",
    "disbanding": "disband",
}
_BY_BLOCK = ("battle_turn", "regroup", "port", "stop")
_CONDITIONAL = ("battle_turn", "hit", "regroup", "stop")
_BY_PLACE = (*_CONDITIONAL, "main_attack", "port", "disband")


def read_plan(words: Words, seat: str) -> Plan | None:
    """None, with the words untouched, if the line is no standing order."""
    scope = _scope(words, seat) or _implied_scope(words)
    if scope is None:
        return None
    plan = _body(words, seat, scope)
    example = _EXAMPLES[plan.topic]
    plan = _or_else(words, plan)
    if words.take("at", "in"):
        plan = _at(words, plan)
    if words.take("when", "if"):
        plan = _or_else(words, replace(plan, conditions=read_conditions(words)))
    words.end(example)
    if plan.topic == "regroup" and not all(condition.outlasts_battle for condition in plan.conditions):
        raise UnreadableOrder(
            text("this condition can never hold"),
            hint=text("a regroup comes after the battle: use 'strength', 'force' or 'leader present'"),
        )
    limits = (
        (plan.pieces, _BY_BLOCK),
        (plan.conditions, _CONDITIONAL),
        (plan.span, _CONDITIONAL),
        (plan.place, _BY_PLACE),
    )
    if any(limit and plan.topic not in topics for limit, topics in limits):
        raise UnreadableOrder(text("such an order cannot be narrowed in that way"), hint=for_example(example))
    return plan


def _or_else(words: Words, plan: Plan) -> Plan:
    if plan.choice.verb in ("retreat", "regroup") and words.take("or fight", "or fire", "or stay"):
        return replace(plan, choice=replace(plan.choice, or_else=True))
    return plan


def _at(words: Words, plan: Plan) -> Plan:
    place = read_place(words)
    if plan.place not in (None, place):
        raise UnreadableOrder(
            text("a standing order is for one place, or for all"), hint=text("write a line for each")
        )
    return replace(plan, place=place)


def _scope(words: Words, seat: str) -> Plan | None:
    scope, before = Plan("", None), words.left
    while word := words.take("always", "at", "for", "this battle", "this round"):
        if word == "at":
            scope = _at(words, scope)
        elif word == "for":
            scope = replace(scope, pieces=scope.pieces + _blocks_before_verb(words, seat))
        elif word != "always":
            scope = replace(scope, span=word.removeprefix("this "))
    return scope if words.left != before else None


def _blocks_before_verb(words: Words, seat: str) -> tuple[str, ...]:
    ends = (*_VERBS, "always", "at", "this", "main")
    length = next((index for index, word in enumerate(words.left) if word in ends), len(words.left))
    words.left, rest = words.left[:length], words.left[length:]
    blocks = read_blocks(words, seat)
    if words or not blocks:
        raise words.puzzled([], "for Caesar ask every block")
    words.left = rest
    return blocks


def _implied_scope(words: Words) -> Plan | None:
    """Some orders stand by their nature, and one to all blocks in a battle holds for a while."""
    verb, *rest = words.left or ("",)
    to_all = not rest or rest[0] in ("all", "to", "anywhere")
    if verb in ("ask", "hits", "battles") or words.sees("main attack strongest"):
        return Plan("", None)
    if verb in ("fire", "pass") and to_all:
        return Plan("", None, span="round")
    if verb == "stay" or (verb in ("fight", "retreat") and to_all):
        return Plan("", None, span="battle")
    return None


def _body(words: Words, seat: str, scope: Plan) -> Plan:
    verb = words.expect(*_VERBS, example="always fight")
    if verb == "ask":
        topic, choice = _ask(words)
    elif verb in ("hits", "hit", "disband"):
        words.take("on")
        topic = "disband" if verb == "disband" else "hit"
        choice = Choice(
            topic, () if topic == "disband" and words.take("nothing") else _ranking(words, seat, topic)
        )
    elif verb in ("battles", "battle"):
        topic, choice = "battle", _battle_order(words)
    elif verb == "main attack":
        origins = read_places(words) if words.take("from") else ()
        if not origins or words.sees("strongest"):
            words.expect("strongest", example=_EXAMPLES["main_attack"])
            origins += (ANYWHERE,)
        topic, choice = "main_attack", Choice("main attack", origins)
    else:
        blocks = () if words.take("all") else read_blocks(words, seat)
        scope = replace(scope, pieces=scope.pieces + blocks)
        scope = _at(words, scope) if words.take("from", "at", "in") else scope
        topic = {"regroup": "regroup", "stay": "regroup", "port": "port"}.get(verb, "battle_turn")
        choice = Choice("fire" if verb == "fight" else verb, _destinations(words, verb, topic))
    return replace(scope, topic=topic, choice=choice)


def _ask(words: Words) -> tuple[str, Choice]:
    words.take("me")
    words.take("about", "in")
    if words.take("winter"):
        return "winter", Choice("after" if words.take("after caesar") else "together")
    if topic := words.take(*_ASKABLE):
        return _ASKABLE[topic], ASK
    if words.sees("when", "if"):
        return "stop", Choice("block")
    return "stop", Choice(_STOPS[words.expect(*_STOPS, example=_EXAMPLES["stop"])])


def _ranking(words: Words, seat: str, topic: str) -> tuple[str, ...]:
    ranking = read_blocks(words, seat)
    if words.take("others", "weakest"):
        ranking += (OTHERS, *read_blocks(words, seat))
    if not ranking:
        raise UnreadableOrder(text("no block is named"), hint=for_example(_EXAMPLES[topic]))
    return ranking


def _battle_order(words: Words) -> Choice:
    words.take("at")
    places = () if words.sees("best", "worst") else read_places(words)
    odds = words.take("best", "worst")
    words.take("odds")
    words.take("first")
    return Choice(odds or "listed", places)


def _destinations(words: Words, verb: str, topic: str) -> tuple[str, ...]:
    if verb not in ("retreat", "regroup", "port"):
        return ()
    places = read_places(words) if words.take("to") and not words.sees(ANYWHERE) else ()
    if verb == "regroup":
        if not places:
            raise words.puzzled(["to"], _EXAMPLES[topic])
        return places
    return (*places, ANYWHERE) if words.take(ANYWHERE) or not places else places
