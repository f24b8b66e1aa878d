"""The named plans, and the moments at which both players can be consulted together."""

from pbem.engine.loop import Answer, Ask
from pbem.engine.text import Text, text
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.components import CAESAR, POMPEY
from pbem.games.julius_caesar.plans import conduct, describing
from pbem.games.julius_caesar.rules import winter
from pbem.games.julius_caesar.view import View
from pbem.language.standing import Plan, StandingOrders
from pbem.orders.vocabulary import Planner

_HOUSEKEEPING = (
    "always hits on Auxilia, others, leaders",
    "always main attack strongest",
    "always battles best odds first",
    "always stay",
)
_WINTERING = ("always port anywhere", "always disband Auxilia, others, leaders")
_BOLD = ("always fight", "always retreat anywhere when forced", *_HOUSEKEEPING)
_CAREFUL = (
    "always retreat leaders anywhere when leader in danger or fight",
    "always retreat anywhere when odds below 1:2 or fight",
    *_BOLD,
)
_NAMED_PLANS = {
    "bold": (*_BOLD, *_WINTERING),
    "careful": (*_CAREFUL, *_WINTERING),
    "watchful": (*_CAREFUL, "ask once a battle"),
}


class JuliusCaesarPlans(Planner[View]):
    named_plans = _NAMED_PLANS
    sensible_plan = "watchful"
    spans = ("round", "battle")

    def span(self, view: View, name: str) -> str | None:
        for step in view.steps:
            if isinstance(step, steps.Battle) or (isinstance(step, steps.Regrouping) and name == "battle"):
                battle = f"{view.year}.{view.turn} {step.place}"
                return (
                    f"{battle} {step.round}" if isinstance(step, steps.Battle) and name == "round" else battle
                )
        return None

    def consult(self, view: View, standing: StandingOrders, has_orders: bool) -> Ask | None:
        step = view.steps[-1]
        if isinstance(step, steps.Battle) and not step.acted:
            due = ("round", "battle") if step.round == 2 else ("round",)
            for block in view.own_at(step.place):
                for plan, line in conduct.stops(view, standing, block):
                    if plan.choice.verb in due:
                        return conduct.asked_to_stop(line)
        elif isinstance(step, steps.NavisToPort) and not step.begun:
            return _winter_stop(view, standing, step.side, has_orders)
        return None

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        match view.decision:
            case "battle_turn":
                return conduct.battle_turn(view, standing, just_heard)
            case "hit":
                return conduct.hit(view, standing)
            case "battle":
                return conduct.battle_order(view, standing)
            case "main_attack":
                return conduct.main_attack(view, standing)
            case "regroup":
                return conduct.regroup(view, standing)
            case "port":
                return conduct.port(view, standing, next(iter(winter.homeward(view))))
            case "disband":
                return conduct.disband(view, standing)
        return Ask()

    def describe(self, plan: Plan, seat: str) -> Text:
        return describing.describe(plan, seat)

    def caution(self, plan: Plan) -> Text | None:
        return describing.caution(plan)

    def doubt(self, view: View, plan: Plan) -> Text | None:
        return describing.doubt(view, plan)


def _winter_stop(view: View, standing: StandingOrders, in_turn: str, has_orders: bool) -> Ask | None:
    """Whoever would have to be asked later in the winter is asked at its start, along with the other."""
    for plan, line in standing.on("winter"):
        moment = POMPEY if plan.choice.verb == "after" else CAESAR
        return conduct.asked_to_stop(line) if in_turn == moment else None
    if in_turn != CAESAR or has_orders or not view.blocks:
        return None
    choosing = [block for block, ports in winter.homeward(view).items() if len(ports) > 1]
    replies = [*(conduct.port(view, standing, block) for block in choosing), conduct.disband(view, standing)]
    return next(
        (Ask(reply.why or text("winter has come")) for reply in replies if isinstance(reply, Ask)), None
    )
