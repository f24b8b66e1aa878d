"""Telling the lines that came with a named plan from the player's own."""

from pbem.orders.vocabulary import Rulebook


def count_from_plan(book: Rulebook, lines: list[str]) -> int:
    """Return how many of these lasting standing orders, from the first, came with a named plan.

    It is for saves of pbem 0.1.0, which do not say. They hold what is left of the plan's lines, in the plan's
    order, and then the player's own. A few such lines may be the player's, so most of a plan must be there.
    """
    plans = {*book.planner.as_of(1).named_plans.values(), *book.planner.named_plans.values()}
    counts = [count for plan in plans if 2 * (count := _in_order(lines, plan)) > len(plan)]
    return max(counts, default=0)


def _in_order(lines: list[str], plan: tuple[str, ...]) -> int:
    left = iter(plan)
    return next((count for count, line in enumerate(lines) if line not in left), len(lines))
