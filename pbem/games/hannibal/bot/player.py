"""The bot's orders: its own cards, marches and reinforcements, and the careful plan for the rest."""

from pbem.api import Answer, Dice, Manner, Rulebook, StoredOrders
from pbem.games.hannibal.actions import DONE, Action, Adjust, Besiege, Do, Keep, Post, Reinforce
from pbem.games.hannibal.bot import appraisal, cards, marches
from pbem.games.hannibal.components import AFRICANUS, HANNIBAL, IBERIA, ITALIA, PORTS, REGION_OF, ROME
from pbem.games.hannibal.decisions.base import merit
from pbem.games.hannibal.rules import attrition
from pbem.games.hannibal.rules.runner import RUNNER, after
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.view import View
from pbem.orders.stored import Standing, standing_orders

_PLANS = {"plans": "careful", "consulted": "watchful"}


def give_orders(book: Rulebook, view: View, stored: StoredOrders, dice: Dice, manner: Manner) -> list[str]:
    lines = _answer(book, view, dice, is_stepwise=manner == "stepwise")
    is_due = manner in _PLANS and not stored.standing
    return [*lines, f"plan {_PLANS[manner]}"] if is_due else lines


def _answer(book: Rulebook, view: View, dice: Dice, is_stepwise: bool) -> list[str]:
    match view.asked:
        case "card":
            actions = cards.play_card(view, dice)
        case "operations" | "activate":
            schemes: list[cards.Scheme] = [(0, [DONE]), *cards.spendings(view, marches.ventures(view))]
            actions = max(schemes, key=lambda scheme: scheme[0])[1]
        case "first":
            sequel = [] if is_stepwise else _answer(book, after(view, Do("go first")), dice, False)
            return ["go first", *sequel]
        case "reinforce" | "post" | "proconsul":
            actions = _muster(view, is_stepwise)
        case "adjust":
            actions = _adjustments(view, 1 if is_stepwise else view.step.n)
        case _:
            actions = _by_the_book(book, view)
    return [book.vocabulary.spell(view, action) for action in actions]


def _by_the_book(book: Rulebook, view: View) -> list[Action]:
    plan = StoredOrders([*map(Standing, book.planner.named_plans["careful"])])
    reply = book.planner.follow(view, standing_orders(book, view.side, plan), True)
    if isinstance(reply, Answer):
        return [action for action, _ in reply.actions]
    legal = RUNNER.legal(view)
    return [next((action for action in (Besiege(), DONE) if action in legal), legal[0])]


def _adjustments(view: View, count: int) -> list[Action]:
    actions: list[Action] = []
    for _ in range(count):
        lasting = {*attrition.supplied(view, view.side), *PORTS}
        worth = {
            action: appraisal.denial(view, action.space)
            if action.space in view.pcs
            else appraisal.gain(view, action.space) * (1 if action.space in lasting else 0.25)
            for action in RUNNER.legal(view)
            if isinstance(action, Adjust)
        }
        actions.append(best := max(worth, key=worth.__getitem__))
        view = after(view, best)
    return actions


def _muster(view: View, is_stepwise: bool) -> list[Action]:
    """Write all of the seat's Reinforcement Phase, up to the next draw."""
    actions, kind, consuls = list[Action](), view.asked, view.consuls
    while view.asked == kind or (view.asked in ("post", "proconsul") and not is_stepwise):
        best = max(RUNNER.legal(view), key=lambda action: _need(view, action))
        if best != DONE or not actions:
            actions.append(best)
        is_last = isinstance(best, Post) and best.general in consuls and len(view.step.names) == 1
        if view.asked == "proconsul" or is_last:
            break
        view = after(view, best)
        if view.consuls != consuls or any(view.hand_sizes.values()):
            break
    return actions


def _need(view: View, action: Action) -> float:
    if isinstance(action, Keep):
        battle, strategy = merit(view, action.general)
        return battle + 1 + strategy / 4
    if not isinstance(action, Reinforce | Post):
        return 0
    troops, region = view.force(view.side, action.space), REGION_OF[action.space]
    if isinstance(action, Reinforce):
        front = 4 * (HANNIBAL in troops.generals) + 2 * (region == ITALIA and view.side == ROME)
        return front + 2 * bool(troops.generals) + troops.cus / 10 - 7 * (troops.cus >= 10)
    if action.general == AFRICANUS:
        army = Troops(5, 0, (AFRICANUS,)) + troops
        return 3 * (region == IBERIA) + min(troops.cus, 5) / 2 + appraisal.threat(view, action.space, army)
    # An army with no general comes first, and a better general is left in command.
    outdone = any(merit(view, other) > merit(view, action.general) for other in troops.generals)
    return 3 * (not troops.generals) + (region == ITALIA) - outdone + troops.cus / 10
