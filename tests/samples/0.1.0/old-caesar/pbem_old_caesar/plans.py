"""Standing orders: what to do with a bonus token when the file says nothing of it."""

from collections.abc import Mapping
from typing import ClassVar

from pbem.engine.errors import UnreadableOrder
from pbem.engine.loop import Answer, Ask
from pbem.engine.text import Text, text
from pbem_old_caesar.actions import Decline, Use
from pbem_old_caesar.components import POISON, SENATE, TACTICS, WEALTH
from pbem_old_caesar.names import bonus_name
from pbem_old_caesar.orders.lexicon import BONUSES, take_one_of
from pbem_old_caesar.rules.placing import can_place
from pbem_old_caesar.view import View
from pbem.orders.standing import Plan, StandingOrders
from pbem.orders.vocabulary import Planner
from pbem.orders.words import Words

#: The bonuses that need no target, in the order in which to use them: draws first, to be seen.
_PLAIN = (WEALTH, POISON, TACTICS)
_EXAMPLE = "always use wealth"


def read_plan(words: Words) -> Plan | None:
    if not words.take("always"):
        return None
    choice = words.expect("use", "decline", "ask", example=_EXAMPLE)
    words.take("about")
    if not (bonus := take_one_of(words, BONUSES)):
        raise words.puzzled(BONUSES, _EXAMPLE)
    words.end(_EXAMPLE)
    if bonus == SENATE:
        why = text("a Senate token can only help you, so it is always kept")
        raise UnreadableOrder(why, hint=text("delete this line"))
    if choice == "use" and bonus not in _PLAIN:
        why = text("{bonus} needs a choice each time", bonus=bonus_name(bonus))
        raise UnreadableOrder(why, hint=text("a bonus goes below the placement that closes its province"))
    return Plan(bonus, choice)


class CaesarPlans(Planner[View]):
    named_plans: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "usual": tuple(f"always use {bonus}" for bonus in _PLAIN)
    }
    sensible_plan = "usual"

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        held, why = view.turn.bonuses, None
        for bonus in sorted(held, key=lambda bonus: (*_PLAIN, bonus).index(bonus)):
            for plan, line in standing.on(bonus):
                if plan.choice == "decline":
                    return Answer([(Decline(bonus), line)])
                if plan.choice == "use" and (bonus != TACTICS or can_place(view, view.camp.hand)):
                    return Answer([(Use(bonus), line)])
                if plan.choice == "use":
                    why = text("no token in your hand fits a space, so an extra turn could lose the game")
            if bonus == WEALTH and TACTICS in held:
                break  # Tactics waits for Wealth, and a typed second placement may be waiting with it.
        return Ask(why)

    def describe(self, plan: Plan, seat: str) -> Text:
        bonus = bonus_name(plan.topic)
        if plan.choice == "ask":
            return text("Ask you what to do with {bonus}.", bonus=bonus)
        if plan.choice == "decline":
            return text("Always decline {bonus}.", bonus=bonus)
        if plan.topic == TACTICS:
            return text("Use Tactics whenever you hold a token that fits a space; else ask you.")
        return text("Always use {bonus}.", bonus=bonus)
