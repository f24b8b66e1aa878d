"""Rule 6.9: on a Campaign, how far each CU and general has come, and what is spent."""

from pbem.api import text
from pbem.games.hannibal.rules.runner import refusal
from pbem.games.hannibal.state import Position, Troops

#: More MP than anybody has.
SPENT = 9


def _kinds(space: str, troops: Troops) -> tuple[tuple[str, int], ...]:
    return (space, troops.foot), (f"{space} elephants", troops.elephants)


def _divided(position: Position, space: str, party: Troops) -> list[tuple[list[int], list[int]]]:
    """Return for each kind of CU the MP used by those that go and by those that stay.

    The general takes the most worn of those that can keep up with him, which leaves the fresh for the next.
    """
    operation, divided = position.acting, []
    pace = operation.miles.get(position.mover.general, 0) if position.march else 0
    stack = position.force(operation.side, space)
    for (key, present), (_, going) in zip(_kinds(space, stack), _kinds(space, party), strict=True):
        used = [*operation.worn.get(key, ()), *[0] * present][:present]
        used.sort(key=lambda mp: (mp > pace, abs(mp - pace)))
        divided.append((used[:going], used[going:]))
    return divided


def check_stamina(position: Position, cost: int, limit: int) -> None:
    march, operation = position.mover, position.acting
    if not operation.is_campaign:
        return
    used = [mp for going, _ in _divided(position, march.space, march.party) for mp in going]
    if max(used + [operation.miles.get(name, 0) for name in march.party.generals]) + cost > limit:
        why = text("some of these troops are spent, or have gone as far as this card allows")
        raise refusal(why, "6.9", text("leave them behind"))


def carry(position: Position, origin: str, destination: str, party: Troops, cost: int) -> None:
    """Called before the party is moved."""
    operation = position.acting
    if not operation.is_campaign:
        return
    keys = zip(_kinds(origin, party), _kinds(destination, party), strict=True)
    for ((here, _), (there, _)), (going, staying) in zip(
        keys, _divided(position, origin, party), strict=True
    ):
        operation.worn[here] = tuple(mp for mp in staying if mp)
        operation.worn[there] = (*operation.worn.get(there, ()), *(min(mp + cost, SPENT) for mp in going))
    for general in party.generals:
        operation.miles[general] = min(operation.miles.get(general, 0) + cost, SPENT)


def spend(position: Position, space: str, troops: Troops) -> None:
    """Mark troops that have fought, besieged, backed up or failed to pursue, and so move no more."""
    carry(position, space, space, troops, SPENT)


def strike_off(position: Position, side: str, space: str, lost: Troops) -> None:
    operation = position.operation
    if operation and operation.is_campaign and operation.side == side:
        for key, count in _kinds(space, lost):
            operation.worn[key] = tuple(sorted(operation.worn.get(key, ()), reverse=True)[count:])


def unspent(position: Position, space: str, stack: Troops) -> Troops:
    operation = position.acting
    foot, elephants = (
        max(count - operation.worn.get(key, ()).count(SPENT), 0) for key, count in _kinds(space, stack)
    )
    generals = tuple(name for name in stack.generals if operation.miles.get(name, 0) < SPENT)
    return Troops(foot + elephants, elephants, generals, stack.train)
