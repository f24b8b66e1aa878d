"""Standing orders in words, and what their author should beware of."""

from pbem.engine.text import Text, text
from pbem.games.julius_caesar.components import SEAS, WATERS, adjacent
from pbem.games.julius_caesar.orders.lexicon import answers_to, selector_name
from pbem.games.julius_caesar.orders.misgivings import its_turn
from pbem.games.julius_caesar.plans import conditions
from pbem.games.julius_caesar.plans.grammar import ANYWHERE, ASK, OTHERS, Choice
from pbem.games.julius_caesar.rules.retreats import open_retreats
from pbem.games.julius_caesar.view import View
from pbem.language.standing import Plan


def describe(plan: Plan, seat: str) -> Text:
    scope = {"round": [text("this round")], "battle": [text("this battle")]}.get(plan.span, [])
    scope += [text("at {place}", place=plan.place)] if plan.place else []
    scope += (
        [text("for {blocks}", blocks=[selector_name(name, seat) for name in plan.pieces])]
        if plan.pieces
        else []
    )
    scope += [text("when {condition}", condition=conditions.describe(each)) for each in plan.conditions]
    what = _asking(plan.topic) if plan.choice == ASK else _doing(plan.topic, plan.choice, seat)
    return text("{order} ({scope}).", order=what, scope=scope) if scope else text("{order}.", order=what)


def _asking(topic: str) -> Text:
    return {
        "hit": text("Ask you who takes a hit"),
        "battle": text("Ask you the order of battles"),
        "main_attack": text("Ask you for the main attack"),
        "regroup": text("Ask you how to regroup"),
        "port": text("Ask you where Navis winter"),
        "disband": text("Ask you what to disband"),
    }[topic]


def _doing(topic: str, choice: Choice, seat: str) -> Text:
    if topic in ("hit", "disband"):
        blocks = [
            text("the others") if name == OTHERS else selector_name(name, seat) for name in choice.among
        ]
        if topic == "hit":
            return text("Among the strongest, take hits in this order: {blocks}", blocks=blocks)
        if not blocks:
            return text("Disband nothing, and ask you about any surplus")
        return text("Disband only the winter surplus, in this order: {blocks}", blocks=blocks)
    places = [text("the best place open") if place == ANYWHERE else place for place in choice.among]
    if topic == "battle":
        rest = {"best": [text("best odds first")], "worst": [text("worst odds first")]}.get(choice.verb, [])
        return text("Fight battles in this order: {places}", places=places + rest)
    if topic == "main_attack" and choice.among == (ANYWHERE,):
        return text("Make the strongest group the main attack")
    otherwise = text("ask you")
    if choice.or_else:
        otherwise = text("fire") if choice.verb == "retreat" else text("stay")
    return {
        "fire": text("Fire"),
        "pass": text("Pass"),
        "retreat": text("Retreat to {places}; failing that, {otherwise}", places=places, otherwise=otherwise),
        "regroup": text("Regroup to {places}; failing that, {otherwise}", places=places, otherwise=otherwise),
        "stay": text("Stay after a victory"),
        "main attack": text("Make the main attack from {places}", places=places),
        "port": text("Winter Navis in {places}", places=places),
        "block": text("Ask you at each block's battle turn"),
        "round": text("Ask you at the start of each round"),
        "battle": text("Ask you at the start of round 2"),
        "never": text("Do not stop a battle that your orders cover"),
        "together": text("Ask you at the start of each winter"),
        "after": text("Ask you in winter, once Caesar's Navis are in port"),
    }[choice.verb]


def caution(plan: Plan) -> Text | None:
    if plan.topic == "stop":
        return _gives_away(plan)
    if plan.topic == "port" and plan.place and plan.place not in SEAS:
        return text("{place} is not a sea, so this never applies; the port goes after 'to'", place=plan.place)
    if plan.place and plan.choice.verb in ("retreat", "regroup", "main attack", "port"):
        near = {*adjacent(plan.place), ANYWHERE}
        if plan.choice.verb == "retreat":
            near |= {port for sea in WATERS[plan.place] if sea in SEAS for port in SEAS[sea].ports}
        if far := [place for place in plan.choice.among if place not in near]:
            return text("{places}: out of reach of {place}, so never chosen", places=far, place=plan.place)
    return None


def doubt(view: View, plan: Plan) -> Text | None:
    battle = view.battle
    if not (battle and plan.span):
        return None
    if plan.place not in (None, battle.place):
        return text("this battle is at {place}", place=battle.place)
    blocks = [
        block
        for block in view.own_at(battle.place)
        if not plan.pieces or {*answers_to(block)} & {*plan.pieces}
    ]
    if not blocks:
        return text("no such block of yours is in this battle")
    if plan.choice.verb != "retreat":
        return None
    exits = {way.path[-1] for block in blocks for way in open_retreats(its_turn(view, battle, block), block)}
    if closed := [place for place in plan.choice.among if place not in (*exits, ANYWHERE)]:
        if not exits:
            return text("as things stand there is no way out of {place}", place=battle.place)
        return text(
            "as things stand there is no retreat to {closed}, only to {places}",
            closed=closed,
            places=sorted(exits),
        )
    return None


def _gives_away(plan: Plan) -> Text | None:
    """The enemy sees whom the game waits for. In round 1 that must not turn on a face-down reserve."""
    after_round_1 = any(each.kind == "round" and each.number > 1 for each in plan.conditions)
    by_block = plan.pieces or any(each.kind == "strength" for each in plan.conditions)
    secret = any(each.counts_reserves for each in plan.conditions) or (
        by_block and plan.choice.verb == "round"
    )
    if secret and plan.choice.verb != "battle" and not after_round_1:
        return text(
            "stopping, or not, in round 1 would give away what you hold in reserve; "
            "add the condition 'round 2' to keep that secret"
        )
    return None
