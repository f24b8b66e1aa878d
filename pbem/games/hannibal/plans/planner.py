"""The named plans, and the parts of this folder as the engine asks for them."""

from collections.abc import Mapping
from typing import ClassVar

from pbem.engine.loop import Answer, Ask
from pbem.engine.text import Text, text
from pbem.games.hannibal.components import ALLY_DESERTS, MAHARBAL
from pbem.games.hannibal.plans.conduct import Conduct
from pbem.games.hannibal.plans.describing import describe
from pbem.games.hannibal.plans.grammar import ASK
from pbem.games.hannibal.view import View
from pbem.language.standing import Plan, StandingOrders
from pbem.orders.vocabulary import Planner

_HOUSEKEEPING = (
    "always besiege",
    "always sortie",
    "always command best",
    "always change command",
    "always lose infantry",
    "always retreat safest",
    "always remove cheapest",
)
_ROUNDS = (
    "always charge",
    "always lead longest",
    "always match",
    "always spend reserves",
    "always counterattack when cards at least 2",
    "never counterattack",
    "always block when not behind",
    "never block",
)
_CAREFUL_MARCHES = (
    "always intercept when ahead by 2",
    "never intercept",
    "always avoid when behind by 2",
    "never avoid",
    "always shelter when behind and cus at most 2",
    "at Roma always shelter when behind and cus at most 5",
    "never shelter",
    "always back up when behind by 2",
    "always fight",
    "always pursue when ahead",
    "never pursue",
    "always play cards when enemy at least 5",
    "never play cards",
    *_HOUSEKEEPING,
)
_CAREFUL = (*_CAREFUL_MARCHES, *_ROUNDS, "always withdraw when behind by 4")
_BOLD = (
    "always intercept when not behind",
    "never intercept",
    "always avoid when behind by 5",
    "never avoid",
    "always shelter when behind by 3 and cus at most 2",
    "never shelter",
    "always fight",
    "always pursue",
    "always play cards",
    *_HOUSEKEEPING,
    *_ROUNDS,
)


class HannibalPlans(Planner[View]):
    named_plans: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "careful": _CAREFUL,
        "bold": _BOLD,
        "watchful": (*_CAREFUL, "ask once a battle"),
        "duel": _CAREFUL_MARCHES,
    }
    sensible_plan = "careful"
    spans = ("battle",)

    def span(self, view: View, name: str) -> str | None:
        if view.battle is None:
            return None
        return f"{view.turn} {sum(view.plays.values())} {len(view.acting.activated)}"

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        return Conduct(view, standing, just_heard).answer()

    def describe(self, plan: Plan, seat: str) -> Text:
        return describe(plan)

    def caution(self, plan: Plan) -> Text | None:
        if plan.choice.mode == ASK and {str(MAHARBAL), str(ALLY_DESERTS)} & set(plan.pieces):
            return text("to choose the round for this card, say 'ask lead' and 'ask match'")
        return None
