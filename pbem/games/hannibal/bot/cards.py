"""Which card the bot plays, and on what."""

from collections.abc import Iterator

from pbem.api import Dice, passes
from pbem.games.hannibal import actions as act
from pbem.games.hannibal.bot import appraisal, marches
from pbem.games.hannibal.components import ENEMY, GENERALS, MEMBERS, PORTS, PROVINCE_OF, SIDES, SPACES
from pbem.games.hannibal.decisions.operations import open_spaces
from pbem.games.hannibal.rules import attrition, events, movement
from pbem.games.hannibal.rules.runner import RUNNER, after
from pbem.games.hannibal.state import Position
from pbem.games.hannibal.view import View

Scheme = tuple[float, list[act.Action]]
#: What a card's operations point would fetch on another play.
_KEEPING = 0.55
#: Events whose worth does not show in PCs and CUs.
_LASTING = {9: 1.8, 29: 0.6, 30: 0.5, 55: 2.5, 57: 0.4, 58: 0.4}


def play_card(view: View, whim: Dice) -> list[act.Action]:
    ventures, hand = marches.ventures(view), view.hands[view.side]
    schemes: list[Scheme] = []
    for card in {
        view.card(card).ops: card for card in sorted(hand, key=lambda c: _is_useful(view, c))[::-1]
    }.values():
        schemes += _schemes(view, act.Operate(card), ventures)
    for card in hand:
        schemes += _schemes(view, act.Invoke(card), ventures)
    schemes += [(-9.0, [action]) for card in hand for action in (act.Discard(card), act.Operate(card))]

    def merit(scheme: Scheme) -> float:
        value, (first, *_) = scheme
        assert isinstance(first, act.Operate | act.Invoke | act.Discard)
        return value - _KEEPING * view.card(first.card).ops + whim.pick(range(4)) / 10

    legal = [scheme for scheme in schemes if RUNNER.allows(view, scheme[1][0])]
    _, actions = max(legal, key=merit)
    return [*actions, act.DONE] if isinstance(actions[-1], act.Operate) else actions


def _is_useful(view: View, card: int) -> bool:
    """Say whether a card is worth keeping, and so the last of its value to be spent on operations."""
    is_counter = view.card(card).kind == "counter" and view.card(card).is_for(view.side)
    return is_counter or passes(events.check, view, view.side, act.Invoke(card))


def _schemes(
    view: View, action: act.Operate | act.Invoke, ventures: list[marches.Venture]
) -> Iterator[Scheme]:
    if not RUNNER.allows(view, action):
        return
    if isinstance(action, act.Invoke) and view.card(action.card).kind != "activation":
        yield _event(view, action)
        return
    begun = after(view, action)
    for value, actions in spendings(begun, ventures):
        yield value, [action, *actions]


def spendings(view: View, ventures: list[marches.Venture]) -> Iterator[Scheme]:
    """Yield ways to spend a card that has been played for operations, or for an event that activates."""
    if best := _march(view, ventures):
        value, actions = best.value, list[act.Action]([act.Itinerary(best.legs)])
        if view.asked == "activate" and view.step.n > 1:
            ends = {getattr(leg, "space", "") for leg in best.legs} - {""}
            others = [
                each
                for each in ventures
                if each.general != best.general
                and each.aboard is None
                and not ends
                & {view.generals(view.side)[each.general], *(getattr(leg, "space", "") for leg in each.legs)}
            ]
            if second := _march(view, others):
                value, actions = value + second.value, [*actions, act.Itinerary(second.legs)]
            actions += [act.DONE] if view.step.n > len(actions) else []
        yield value, actions
    if view.asked == "operations":
        yield _control(view)
        for space in sorted(set(view.generals(view.side).values())):
            if RUNNER.allows(view, act.Raise(space)):
                yield appraisal.CU, [act.Raise(space)]


def _march(view: View, ventures: list[marches.Venture]) -> marches.Venture | None:
    operation, spaces = view.acting, view.generals(view.side)
    for venture in ventures:
        general, ops = venture.general, view.card(operation.card).ops
        fits = movement.strategy(view, general, spaces[general]) <= ops and venture.length <= movement.points(
            view, general
        )
        if fits and (venture.aboard is None or ops == 3) and RUNNER.allows(view, act.Itinerary(venture.legs)):
            return venture
    return None


def _control(view: View) -> Scheme:
    spaces, chosen, value = open_spaces(view, view.side), list[str](), 0.0

    lasting = {*attrition.supplied(view, view.side), *PORTS}

    def worth(space: str) -> float:
        taken = sum(PROVINCE_OF[other] == PROVINCE_OF[space] for other in chosen)
        return appraisal.gain(view, space, taken) * (1 if space in lasting else 0.25)

    while spaces and len(chosen) < view.step.n:
        spaces.remove(best := max(spaces, key=worth))
        value += worth(best)
        chosen.append(best)
    return value, [*map(act.Control, chosen), *[act.DONE] * (len(chosen) < view.step.n)]


def _event(view: View, action: act.Invoke) -> Scheme:
    """Tried out on an imagined state, with made-up dice."""
    ahead, actions = after(view, action), list[act.Action]([action])
    while ahead.asked == "target" and ahead.acting.card == action.card:
        actions.append(target := best_target(ahead))
        ahead = after(ahead, target)
    if ahead.turn != view.turn or ahead.result:
        # The last card of a turn: what followed it is not its doing.
        return 1.5 + 0.3 * view.card(action.card).ops, actions
    return _score(ahead, view.side) - _score(view, view.side) + _LASTING.get(action.card, 0), actions


def best_target(view: View) -> act.Target:
    def worth(name: str) -> float:
        if name in GENERALS:
            return GENERALS[name].battle * (1 if view.side == GENERALS[name].side else -1)
        if name not in SPACES:
            return sum(view.pcs.get(space) == ENEMY[view.side] for space in MEMBERS[name])
        if name in view.sieges and view.acting.card in (17, 49, 53):
            return view.sieges[name].points * (-1 if view.sieges[name].side == view.side else 1)
        troops = view.force(view.side, name) + view.force(ENEMY[view.side], name)
        return troops.cus / 4 + appraisal.gain(view, name) * (view.pcs.get(name) != view.side)

    return act.Target(max(events.targets(view, view.side, view.acting.card, view.step.names), key=worth))


def _score(position: Position, side: str) -> float:
    scores = {
        each: appraisal.CU * sum(troops.cus for _, troops in position.stacks(each))
        + 0.7 * [*position.pcs.values()].count(each)
        + 2.5 * len(position.provinces(each))
        + sum(siege.points for siege in position.sieges.values() if siege.side == each)
        for each in SIDES
    }
    return scores[side] - scores[ENEMY[side]]
