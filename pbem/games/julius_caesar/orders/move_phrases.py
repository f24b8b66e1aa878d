"""What the loose phrasings for moving blocks, and for leaving them, mean in a position."""

from itertools import groupby

from pbem.games.julius_caesar.components import SEAS
from pbem.games.julius_caesar.orders.block_phrases import is_navis, place_of, spelled, view_meant
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, listed

meaning = Meanings()


def move_lines(
    context: Context, verb: str, blocks: Values, origin: Values, stops: Values, ending: str = ""
) -> list[str]:
    """Write a line for the blocks of each place. A route may start with the place where they stand."""
    lines = []
    if len(set(blocks)) < len(blocks):
        return []
    for place, group in groupby(blocks, lambda name: place_of(view_meant(context), name)):
        route = stops[1:] if stops[1:] and stops[0] == place else stops
        if origin not in ((), (place,)):
            return []
        via = f" via {listed(route[:-1])}" if route[:-1] else ""
        lines.append(f"{verb} {spelled(context, tuple(group))} to {route[-1]}{via}{ending}")
    return lines


def _route(way: Values, goal: Values) -> Values:
    return (*goal[:-1], *way, goal[-1])


@meaning
def moved(
    context: Context,
    blocks: Values,
    escort: Values,
    origin: Values,
    way: Values,
    goal: Values,
    main: Values,
    anyway: Values,
    retreat: Values = (),
) -> Readings:
    route = _route(way, goal)
    if route[-1] in SEAS and set(route) - set(SEAS) and not any(map(is_navis, blocks)):
        yield from shipped(context, blocks, escort, origin, way, goal, anyway)
        return
    by_sea = not set(route[:-1]).isdisjoint(SEAS) and not any(map(is_navis, blocks))
    if (retreat or by_sea) and view_meant(context).battle:
        return
    is_mixed = len({place_of(view_meant(context), name) for name in blocks + escort}) > 1
    if (is_mixed and (main or route[1:])) or (
        main and "main_attack" in context.occasions and "command" not in context.occasions
    ):
        return
    if lines := move_lines(context, "move", blocks + escort, origin, route, " anyway" if anyway else ""):
        if by_sea:
            lines = move_lines(context, "sail", blocks + escort, origin, route, " anyway" if anyway else "")
        last_step = (place_of(view_meant(context), blocks[0]), *route)[-2]
        yield *lines, *([f"main attack on {route[-1]} from {last_step}"] if main else [])


@meaning
def moved_too(context: Context, blocks: Values, escort: Values, origin: Values, way: Values) -> Readings:
    blocks += escort
    for goal in last_goal(context):
        if "after_regroup" in context.occasions:
            yield from regrouped(context, blocks, (), origin, tuple(goal), ())
        elif "after_sail" in context.occasions:
            yield from shipped(context, blocks, (), origin, way, tuple(goal), ())
        elif context.occasions & {"after_move", "after_main"}:
            yield from moved(context, blocks, (), origin, way, tuple(goal), (), ())


@meaning
def last_goal(context: Context) -> Readings:
    if goal := context.earlier.get("goal"):
        yield goal[-1:]


@meaning
def last_origin(context: Context) -> Readings:
    """Yield the place that the blocks of the move above have left."""
    left = {place_of(context.asked_view, name) for name in context.earlier.get("blocks", ())}
    if len(left) == 1 and "after_move" in context.occasions:
        yield tuple(left)


@meaning
def by_seas(context: Context, way: Values) -> Readings:
    """The seas may be named after the blocks that cross them. Any chain of Friendly ones does the same."""
    if set(way) <= set(SEAS):
        yield ()


@meaning
def attacked_from(context: Context, place_group: Values, goal: Values, way: Values, all: Values) -> Readings:
    if all and (blocks := tuple(view_meant(context).own_at(*place_group))):
        yield from moved(context, blocks, (), (), way, goal, (), ())


@meaning
def shipped(
    context: Context,
    blocks: Values,
    escort: Values,
    origin: Values,
    way: Values,
    goal: Values,
    anyway: Values,
) -> Readings:
    """A Navis sails by an ordinary move; any other block by an amphibious one (rule 6.3)."""
    is_fleet = all(is_navis(name) for name in blocks + escort)
    if not is_fleet and goal[-1] in SEAS:
        # The seas follow the port, as in "to Aenos (Egypticum, Aegaeum)".
        way, goal = (
            tuple(place for place in goal if place in SEAS),
            tuple(place for place in goal if place not in SEAS) or goal,
        )
    verb = "move" if is_fleet else "sail"
    if lines := move_lines(
        context, verb, blocks + escort, origin, _route(way, goal), " anyway" if anyway else ""
    ):
        yield lines


@meaning
def joined(context: Context, blocks: Values, origin: Values) -> Readings:
    for place in context.earlier.get("goal", ())[-1:] or view_meant(context).contests:
        if lines := move_lines(context, "move", blocks, origin, (place,)):
            yield lines


@meaning
def staying(context: Context, stayers: Values, town: Values) -> Readings:
    """Blocks that no line names stay, so it takes a line only to end a regroup. None may have moved."""
    places = [(place_of(view_meant(context), name), place_of(context.asked_view, name)) for name in stayers]
    if all(town == (now,) if town else before in (now, "") for now, before in places):
        is_last = "regroup" in context.occasions or ("command" in context.occasions and not stayers)
        yield ["done"] if is_last else []


@meaning
def main_attack(context: Context, target: Values, town: Values, blocks: Values) -> Readings:
    """Blocks that are named with it must have attacked already, or their move would be lost."""
    view = view_meant(context)
    if "command" not in context.occasions or all(place_of(view, name) in view.contests for name in blocks):
        yield (f"main attack on {target[0]} from {town[0]}" if target else f"main attack from {town[0]}",)


@meaning
def regrouped(
    context: Context, blocks: Values, escort: Values, origin: Values, goal: Values, retreat: Values
) -> Readings:
    if retreat and context.asked_view.decision != "regroup":
        return
    if not blocks:
        yield (f"regroup all to {goal[-1]}",)
    elif lines := move_lines(context, "regroup", blocks + escort, origin, goal):
        yield lines


@meaning
def to_port(context: Context, blocks: Values, origin: Values, goal: Values) -> Readings:
    view = view_meant(context)
    if not blocks and "after_disband" in context.occasions:
        return  # The port may be meant for the Navis that was just said to be sent away.
    at_sea = [(name,) for name, block in view.blocks.items() if block.place in SEAS]
    verb = "move" if "command" in context.occasions else "port"
    for fleet in [blocks] if blocks else at_sea:
        if all(is_navis(name) for name in fleet) and (
            lines := move_lines(context, verb, fleet, origin, goal)
        ):
            yield lines
