"""What the loose phrasings for a march, and for a reaction to one, mean in a position."""

from itertools import pairwise

from pbem.games.hannibal import components as box
from pbem.games.hannibal.view import View
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, line_of, listed

meaning = Meanings()

_MOST_CUS = 10
_VIA = "via "
_ON_THE_MARCH = ("after_move", "after_sail", "after_drop", "after_pick")


def space_of_general(context: Context, general: str) -> str:
    view: View = context.view
    return view.generals(box.GENERALS[general].side).get(general, "")


@meaning
def all_elephants(context: Context) -> Readings:
    yield ()


@meaning
def subordinates_left(context: Context) -> Readings:
    yield ("subordinates",)


@meaning
def accompanied(context: Context, member: Values) -> Readings:
    # A larger number is a card's.
    is_small = all(int(one.split()[0]) <= _MOST_CUS for one in member if one[0].isdecimal())
    if is_small and (not member or _is_one_party(member)):
        yield [f"with {listed(member)}"] if member else []


@meaning
def unaccompanied(context: Context, left_out: Values) -> Readings:
    yield ["no subordinates" if one == "subordinates" else f"without {one}" for one in left_out]


@meaning
def members_or_all(context: Context, member: Values) -> Readings:
    yield member or ("all",)


@meaning
def dropped_at(context: Context, member: Values, place: Values) -> Readings:
    if _is_one_party(member):
        yield place[0], f"drop {listed(member)}"


def _is_one_party(member: Values) -> bool:
    """In `one CU here and another in Dertosa`, the two are left in different spaces."""
    return bool(member) and sum(one.endswith(" CUs") for one in member) < 2


@meaning
def dropped_at_each(context: Context, member: Values, place: Values) -> Readings:
    if member:
        yield [part for space in place for part in (space, f"drop {listed(member)}")]


@meaning
def garrisoned(context: Context, member: Values, place: Values, last_space: Values) -> Readings:
    yield from ((*halts, *last_space) for halts in dropped_at_each(context, member, place))


@meaning
def picked_up_at(context: Context, member: Values, place: Values) -> Readings:
    yield place[0], f"pick up {listed(member) or 'all'}"


def _activation(
    context: Context, general: Values, company: Values, origin: Values
) -> tuple[list[str], str, str] | None:
    """Return the lines that end another general's march, the words that name this one, and his space."""
    view: View = context.view
    mover = view.march.general if view.march and view.acting.side == view.side else ""
    name = general[0] if general else mover
    if not (name or company or origin) and not context.occasions.isdisjoint(_ON_THE_MARCH):
        # A die, or the enemy's answer, hides from the position that the march goes on.
        return [], "", ""
    if not name or origin not in ((), (space_of_general(context, name),)):
        return None
    if name == mover:
        assert view.march
        is_same = company in ((), (f"with {view.march.party.cus} CUs",))
        return ([], "", space_of_general(context, name)) if is_same else None
    return ["done"] if mover else [], line_of(name, company), space_of_general(context, name)


@meaning
def activated(context: Context, general: Values, company: Values, origin: Values) -> Readings:
    if activation := _activation(context, general, company, origin):
        yield *activation[0], f"move {activation[1]}"


@meaning
def activated_by(context: Context, general: Values, strategy_card: Values) -> Readings:
    yield f"play {strategy_card[0]}", f"move {general[0]}"


def _is_campaign_card_for_points(context: Context) -> bool:
    """Say whether a Campaign card is only supposed to be played for points, which no `first` general fits."""
    cards = map(int, context.earlier.get("strategy_card", ()))
    is_supposed = "after_play" in context.occasions and "as_ops" not in context.earlier
    return is_supposed and any(card in box.CAMPAIGNS for card in cards)


def _route(named: Values) -> list[str]:
    """List a march's spaces and halts in order. A `via` that follows them all leads to the last space."""
    goal = [one for one in named if not one.startswith(_VIA)]
    way = [space for one in named if one not in goal for space in one.removeprefix(_VIA).split(", ")]
    has_halts = not set(goal) <= {*box.SPACES, "done"}
    last = len(goal) - 1 - (goal[-1] == "done")
    return [*way, *goal] if has_halts or named[0] not in goal else [*goal[:last], *way, *goal[last:]]


@meaning
def passed_on_the_way(context: Context, place: Values, passed: Values, stops: Values) -> Readings:
    """In `to Dertosa, past Saguntum and into Dianium`, each space must lead to the next."""
    if all(to in box.LINKS[start] for start, to in pairwise((*place, *passed, stops[0]))):
        yield *place, *passed, *stops


@meaning
def reaching(context: Context, stops: Values, foe: Values) -> Readings:
    if foe[0] not in box.GENERALS or stops[-1] == space_of_general(context, *foe):
        yield stops


@meaning
def marched(
    context: Context,
    general: Values,
    hero: Values,
    company: Values,
    origin: Values,
    goal: Values,
    stops: Values,
    halt: Values,
    anyway: Values,
    taken: Values = (),
    taken_there: Values = (),
    activating_card: Values = (),
    start: Values = (),
    to_begin: Values = (),
) -> Readings:
    """Write a march as one line. A halt at a space off the route comes before the last space."""
    if (start or to_begin) and _is_campaign_card_for_points(context):
        return
    if taken and not company:
        party = () if taken == ("all",) else (f"with {listed(taken)}",)
        yield from marched(
            context, general, hero, party, origin, goal, stops, halt, anyway, (), (), activating_card
        )
    if not (activation := _activation(context, general or hero, company, origin)):
        return
    ending, who, here = activation
    route = _route(goal or stops)
    if route == [here]:
        return  # That is where he starts from, and his goal is yet to be named.
    route = route[1:] if route[0] == here else route
    halts = list(zip(halt[::2], halt[1::2], strict=True))
    route[-1:-1] = dict.fromkeys(space for space, _ in halts if space not in (here, *route))
    legs = [what for space, what in halts if space == here and here not in route]
    for space in route:
        # A route may hold a halt in brackets: `Bilbilis (+1 CU)`.
        leg = f"to {space}" if space in box.SPACES else space
        legs += [leg, *(what for where, what in halts if where == space)]
    if taken or taken_there:
        legs.append(f"pick up {listed(taken or taken_there)}")
    yield *ending, *(f"play {card}" for card in activating_card), line_of("move", who, listed(legs), anyway)


@meaning
def marched_on(context: Context, company: Values, origin: Values, goal: Values, halt: Values) -> Readings:
    """In `Varro, who marches with Scipio`, the general who has just been activated stays the subject."""
    if all(one.startswith("with ") for one in company) and (march := context.view.march):
        named = {name for one in company for name in one.removeprefix("with ").split(", ")}
        if named <= {*march.party.generals, f"{march.party.cus} CUs"}:
            yield from marched(context, (), (), (), origin, goal, (), halt, ())


@meaning
def marched_by(context: Context, way: Values) -> Readings:
    yield (f"move to {listed(way)}",)


@meaning
def ended_at(context: Context, hero: Values, place: Values) -> Readings:
    march = context.view.march
    if march and hero in ((), (march.general,)):
        yield ("done",) if place in ((), (march.space,)) else (f"move to {place[0]}", "done")
    elif not march and not hero and "after_move" in context.occasions:
        yield () if place in ((), _last_reached(context)) else (f"move to {place[0]}", "done")


def _last_reached(context: Context) -> Values:
    route = context.earlier.get("goal") or context.earlier.get("stops", ())
    return tuple(one for one in route if one in box.SPACES)[-1:]


@meaning
def attacking_there(context: Context, foe: Values, place: Values) -> Readings:
    """To enter an enemy's space is to attack him, so it takes a line only if he is yet to be reached."""
    last = _last_reached(context)
    (space,) = (
        place or (space_of_general(context, *foe),)
        if place or (foe and foe[0] in box.GENERALS)
        else last or ("",)
    )
    if space:
        yield () if (space,) == last else (f"move to {space}",)


@meaning
def sailed(
    context: Context,
    hero: Values,
    company: Values,
    origin: Values,
    goal: Values,
    walls: Values,
    anyway: Values,
) -> Readings:
    if activation := _activation(context, hero, company, origin):
        ending, who, start = activation
        port, *onward = goal[1:] if goal[1:] and goal[0] == start else goal
        legs = [f"to {port} inside" if walls else f"to {port}", *(f"to {space}" for space in onward)]
        yield *ending, line_of("sail", who, listed(legs), anyway)


def _halted(context: Context, what: str, place: Values) -> Readings:
    """A space that a march has left behind is not gone back to."""
    march = context.view.march
    if not place or (march and place == (march.space,)):
        yield (what,)
    elif march and not march.spent:
        yield (f"move to {place[0]}, {what}",)


@meaning
def dropped(context: Context, member: Values, place: Values) -> Readings:
    yield from _halted(context, f"drop {listed(member)}", place) if _is_one_party(member) else ()


@meaning
def staying_behind(context: Context, member: Values, place: Values) -> Readings:
    if member and not set(member) & set(box.GENERALS):
        yield from dropped(context, member, place)


@meaning
def picked_up(context: Context, member: Values, place: Values) -> Readings:
    yield from _halted(context, f"pick up {listed(member) or 'all'}", place)


@meaning
def besieged(context: Context, hero: Values, company: Values, place: Values, one_die: Values) -> Readings:
    siege = line_of("besiege", place, "with one die" if one_die else "")
    view: View = context.view
    if view.march and not hero:
        yield (siege,)
        return
    besiegers = [
        name
        for name, space in view.generals(view.side).items()
        if place in ((), (space,)) and view.stack_of(name, space).commander == name
    ]
    for general in hero or besiegers:
        if activation := _activation(context, (general,), company, ()):
            yield *activation[0], f"move {activation[1]}, {siege}" if activation[1] else siege


@meaning
def finished(context: Context, place: Values) -> Readings:
    march = context.view.march
    if not place or (march and place == (march.space,)):
        yield ("done",)


@meaning
def campaign_ended(context: Context) -> Readings:
    """To give up a campaign's next activation takes a `done` of its own, after that of a march."""
    yield ["done"] * (2 if context.view.march or "after_done" in context.occasions else 1)


@meaning
def halting(context: Context, hero: Values, place: Values) -> Readings:
    """For a general who is on the march, to stay is to stop. Any other stays without an order."""
    view: View = context.view
    if place in ((), (space_of_general(context, *hero),)):
        is_marching = view.march is not None and view.march.general in hero
        yield ["no pursuit" if "pursuit" in context.occasions else "done"] if is_marching else []


def _reactors(context: Context, hero: Values, company: Values, origin: Values) -> list[str]:
    """List who may be meant: the general who is named, or else each commander."""
    view: View = context.view
    commanders = [troops.commander for _, troops in view.stacks(view.side) if troops.commander]
    if not hero and any(name in words for name in box.GENERALS for words in company):
        return []
    return [name for name in hero or commanders if origin in ((), (space_of_general(context, name),))]


@meaning
def intercepted(context: Context, hero: Values, company: Values, origin: Values, move: Values) -> Readings:
    if move and "react" not in context.occasions:
        return  # `Goes to Dertosa to intercept Scipio` is a march, with its reason.
    march = context.view.march
    first, _, others = "".join(company).removeprefix("with ").partition(", ")
    if not hero and first in box.GENERALS and others:
        hero, company = (first,), (f"with {others}",)
    for general in _reactors(context, hero, company, () if march and origin == (march.space,) else origin):
        yield (line_of("intercept with", general, company),)


@meaning
def others_left(context: Context) -> Readings:
    """Once a reaction has said how many CUs go, those that stay take no line."""
    if any("CUs" in one for one in context.earlier.get("company", ())):
        yield ()


@meaning
def avoided(
    context: Context, hero: Values, company: Values, origin: Values, goal: Values, walls: Values
) -> Readings:
    for general in _reactors(context, hero, company, origin):
        yield (
            line_of("avoid with", general, company, f"to {goal[0]}" if goal else "inside" if walls else ""),
        )
