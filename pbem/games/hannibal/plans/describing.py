"""A standing order in words."""

from pbem.engine.text import Text, text
from pbem.games.hannibal.cardtexts import card_name
from pbem.games.hannibal.names import tactic_name
from pbem.games.hannibal.orders.conditions import Condition
from pbem.games.hannibal.plans.grammar import ALWAYS, ASK
from pbem.language.standing import Plan

_TOPICS = {
    "intercept": text("try to intercept"),
    "avoid": text("try to avoid battle"),
    "shelter": text("go inside the walls when an enemy army comes"),
    "pursue": text("pursue an army that slips away"),
    "fight": text("stand and fight if intercepted"),
    "besiege": text("make the siege roll when a march can go no further"),
    "sortie": text("have a garrison join its relief"),
    "charge": text("charge with elephants"),
    "change command": text("roll for a change of consuls"),
    "match": text("match an attack"),
    "reserves": text("spend a Reserve to match"),
    "counterattack": text("try to become the attacker"),
    "withdraw": text("try to withdraw"),
    "block": text("try to stop a withdrawal"),
    "go first": text("play first in a turn"),
    "battle": text("fight a battle whose cards have just been dealt"),
    "play": text("play a counter card"),
    "lead": text("choose the card to attack with"),
    "retreat": text("choose where to fall back to"),
    "remove": text("choose the PCs to give up"),
    "lose": text("choose the CUs to lose"),
    "reinforce": text("place reinforcements"),
    "post": text("place generals"),
    "keep": text("name the proconsul"),
    "command": text("choose among equal generals"),
}
_LEFT_TO_US = {
    "longest": text("the type that you hold most of"),
    "safest": text("the safest space"),
    "inside": text("inside the walls"),
    "cheapest": text("those that matter least"),
    "infantry": text("elephants last"),
    "elephants": text("elephants first"),
    "largest": text("the largest force"),
    "best": text("the best rated"),
}


def describe(plan: Plan) -> Text:
    deed, wish = _TOPICS[plan.topic], plan.choice
    names: list[Text | str] = [
        _LEFT_TO_US.get(name) or (tactic_name(name) if plan.topic == "lead" else name) for name in wish.names
    ]
    names += [card_name(int(card)) for card in plan.pieces if plan.topic == "play"]
    deed = text("{deed} ({names})", deed=deed, names=names) if names else deed
    limits = [text("in this battle")] * bool(plan.span) + [text("in {area}", area=plan.place)] * bool(
        plan.place
    )
    limits += [
        text("with {general} in command", general=name) for name in plan.pieces if plan.topic != "play"
    ]
    limits += map(_condition, plan.conditions)
    deed = text("{deed}, {limits}", deed=deed, limits=limits) if limits else deed
    if wish.mode == ASK:
        return text("Ask you before this: {deed}.", deed=deed)
    return text("Always: {deed}.", deed=deed) if wish.mode == ALWAYS else text("Never: {deed}.", deed=deed)


def _condition(condition: Condition) -> Text:
    n, area, general = condition.n, condition.area, condition.general
    fact = {
        "ahead": text("you are ahead by at least {n} in BCs", n=n),
        "behind": text("you are behind by at least {n} in BCs", n=n),
        "cus": text("your CUs number at least {n}", n=n),
        "enemy": text("the enemy's CUs number at least {n}", n=n),
        "cards": text("your BCs number at least {n}", n=n),
        "round": text("round {n} has begun", n=n),
        "against": text("you face {general}", general=general),
        "in": text("it is in {area}", area=area),
        "enemy at": text("the enemy is in {area}", area=area),
        "enemy near": text("the enemy is in or beside {area}", area=area),
        "mine": text("you control {area}", area=area),
        "theirs": text("the enemy controls {area}", area=area),
        "general": text("{general} is in {area}", general=general, area=area),
    }[condition.kind]
    return text("unless {fact}", fact=fact) if condition.negated else text("if {fact}", fact=fact)
