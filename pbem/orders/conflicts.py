"""Where a new standing order and the seat's others get in each other's way."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pbem.engine.errors import BadOrder
from pbem.engine.text import text
from pbem.language.standing import Plan, StandingOrders
from pbem.orders.vocabulary import Planner

Entry = tuple[Plan, str]


def conflicts(
    planner: Planner[Any], seat: str, view: Any, standing: StandingOrders, new: Plan
) -> Iterator[BadOrder]:
    """Yield a warning if another order always comes before this one, and for each safety order it beats."""
    if new.topic in planner.cumulative_topics:
        return
    if shadow := _shadow(planner, standing, new):
        yield shadow
        return
    for safety, line in standing.on(new.topic):
        if _overrides_safety(planner, view, standing, new, safety):
            why = text(
                "this comes before your safety order '{order}', which is then not followed", order=line
            )
            kept = planner.spell(_in_scope_of(safety, new), seat)
            hint = text("to keep it, add this line above: {order}", order=kept) if kept else None
            yield BadOrder(why, hint=hint)


def _shadow(planner: Planner[Any], standing: StandingOrders, new: Plan) -> BadOrder | None:
    def is_implied(condition: Any) -> bool:
        return any(planner.implies(own, condition) for own in new.conditions)

    def first(piece: tuple[str, ...]) -> Entry | None:
        for plan, line in standing.applying(new.topic, new.place, piece, is_implied):
            if plan == new:
                return None
            # One that leaves something out, or ends sooner than a plain order, leaves room for the new one.
            is_whole = set(plan.but_places + plan.but_pieces) <= set(new.but_places + new.but_pieces)
            if (is_whole or new.place or new.pieces) and (plan.span == new.span or new.conditions):
                return (plan, line) if plan.choice != new.choice else None
        return None

    firsts = [first(planner.names_of(piece)) for piece in new.pieces] or [first(())]
    if not (all(firsts) and (found := firsts[0])):
        return None
    plan, line = found
    if plan.span != new.span:
        why = text("this is not followed for as long as '{order}' lasts", order=line)
    else:
        why = text("this is never followed, because '{order}' comes first", order=line)
    return BadOrder(why, hint=text("to drop that order, add this line: forget {order}", order=line))


def _overrides_safety(
    planner: Planner[Any], view: Any, standing: StandingOrders, new: Plan, safety: Plan
) -> bool:
    if not planner.is_safety_order(safety) or new.mode == safety.mode or planner.is_stop(new):
        return False
    for place, piece in planner.meetings(view, new, safety):
        ranked = [plan for plan, _ in standing.applying(new.topic, place, piece, lambda condition: True)]
        at = ranked.index(new) if new in ranked else len(ranked)
        if safety in ranked[at:] and all(plan.mode != safety.mode for plan in ranked[:at]):
            return True
    return False


def _in_scope_of(safety: Plan, new: Plan) -> Plan:
    """Return a safety order narrowed so that it comes before the new order."""
    return replace(
        safety,
        span=new.span,
        place=new.place or safety.place,
        pieces=new.pieces or safety.pieces,
        but_places=new.but_places,
        but_pieces=() if safety.pieces else new.but_pieces,
    )


def outranked(planner: Planner[Any], view: Any, standing: StandingOrders, new: Plan) -> list[Plan]:
    """List the named plan's orders that one of the player's own leaves with nothing to decide."""
    if new.conditions or new.but_places or new.but_pieces or new.topic in planner.cumulative_topics:
        return []
    return [
        plan
        for plan, line in standing.on(new.topic)
        if line in standing.from_plan
        and plan.conditions
        and plan.choice != new.choice
        and planner.meetings(view, new, plan)
        and all(new.covers(plan.place, planner.names_of(piece)) for piece in plan.pieces or ("",))
    ]
