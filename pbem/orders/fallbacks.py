"""Reading `or else`: what to do if an order cannot be carried out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from pbem.engine.errors import BadOrder, UnreadableOrder
from pbem.engine.text import text
from pbem.language.standing import Plan

Part = tuple[str, ...]
#: Reads some words as one of the game's lines.
Reader = Callable[[Part], Sequence[Any] | Plan | None]
#: The words that a place follows.
_LINKS = ("to", "at", "in", "on", "do", "w", "na")


def parted(words: Part) -> list[Part]:
    """Cut a line's words at each `or else`."""
    for at in range(len(words)):
        if words[at : at + 2] == ("or", "else"):
            return [words[:at], *parted(words[at + 2 :])]
    return [words]


def read_fallbacks(read: Reader, parts: list[Part], first: Sequence[Any]) -> tuple[tuple[Any, ...], ...]:
    """Return the orders of each part after the first. A part may leave out what it shares with that one."""
    return tuple(_fallback(read, parts[0], first, part) for part in parts[1:])


def _fallback(read: Reader, words: Part, orders: Sequence[Any], part: Part) -> tuple[Any, ...]:
    if not part:
        raise _not_understood()
    fault: BadOrder | None = None
    try:
        if (whole := read(part)) and not isinstance(whole, Plan):
            return tuple(whole)
    except BadOrder as error:
        fault = error
    for completed, is_other_verb in _completions(words, part):
        with suppress(BadOrder):
            found = read(completed)
            if found and not isinstance(found, Plan) and _is_variant(orders, found, is_other_verb):
                return tuple(found)
    raise fault or _not_understood()


def _completions(words: Part, part: Part) -> Iterator[tuple[Part, bool]]:
    """Yield the first order with this part in the place of its end, or of its verb."""
    links = [at for at, word in enumerate(words) if word in _LINKS]
    if part[0] in _LINKS:
        yield from (((*words[:at], *part), False) for at in links[-1:] if words[at] == part[0])
        return
    yield (*words[: links[-1] + 1 if links else 1], *part), False
    if len(part) == 1:
        yield (*part, *words[1 : links[0] if links else None]), True


def _is_variant(orders: Sequence[Any], others: Sequence[Any], is_other_verb: bool) -> bool:
    """Say whether no order has more than one thing changed, so that nothing else has been lost."""
    if len(orders) != len(others):
        return False
    changed = [(order, other) for order, other in zip(orders, others, strict=True) if order != other]
    return is_other_verb or (
        bool(changed)
        and all(type(one) is type(other) and _differences(one, other) == 1 for one, other in changed)
    )


def _differences(order: Any, other: Any) -> int:
    if not isinstance(order, Struct):
        return int(order != other)
    return sum(one != two for one, two in zip(astuple(order), astuple(other), strict=True))


def read_with_fallbacks(read: Reader, parts: list[Part], first: Plan) -> Plan:
    """Read a standing order in which each `or else` adds to its list of choices."""
    words, plan = parts[0], first
    for part in parts[1:]:
        words, plan = _lengthened(read, words, plan, _without_repetition(words, part))
    return plan


def _without_repetition(words: Part, part: Part) -> Part:
    """Leave out the start of `retreat to Genua`, where the line has said `retreat to` already."""
    at = next((at + 1 for at, word in enumerate(part) if word in _LINKS), 0)
    return part[at:] if set(part[:at]) <= set(words) else part


def _lengthened(read: Reader, words: Part, plan: Plan, part: Part) -> tuple[Part, Plan]:
    for joined in ((*words, "or", *part), (*words, *part)) if part else ():
        with suppress(BadOrder):
            longer = read(joined)
            keeps_limits = isinstance(longer, Plan) and plan.conditions in ((), longer.conditions)
            if isinstance(longer, Plan) and keeps_limits and longer.choice != plan.choice:
                return joined, longer
    raise UnreadableOrder(
        text("in a standing order, 'or else' adds to a list of choices"),
        hint=text("write the other order on a line of its own"),
    )


def _not_understood() -> UnreadableOrder:
    return UnreadableOrder(
        text("what follows 'or else' is not clear"), hint=text("write the whole order again after 'or else'")
    )
