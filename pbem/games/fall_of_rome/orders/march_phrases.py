"""What the loose phrasings for a pawn's move, and for its escort, mean in a position."""

from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.orders.grammar import spell_cubes
from pbem.games.fall_of_rome.view import View
from pbem.games.phrasebooks import (
    Context,
    Meanings,
    Readings,
    Values,
    line_of,
    listed,
)

meaning = Meanings()

ALL, ALONE = "all", "alone"


def spell_legions(count: str) -> str:
    return "legions" if count == ALL else f"{count} legion" if count == "1" else f"{count} legions"


def is_here(context: Context, *places: Values) -> bool:
    return all(place in ((), (context.view.here,)) for place in places)


def spell_payment(payment: Values) -> str:
    return f"using {payment[0]}" if payment else ""


@meaning
def legions_going(context: Context, troops: Values, number: Values, figure: Values) -> Readings:
    yield (spell_legions(*(troops or number or figure or ("2",))),)


@meaning
def cubes_going(context: Context, barbarians: Values) -> Readings:
    yield (spell_cubes(barbarians),)


@meaning
def same_escort(context: Context, amount: Values) -> Readings:
    if amount:
        yield (spell_legions(*amount),)
    elif "after_reinforce" in context.occasions:
        yield (spell_legions("1"),)
    elif context.occasions & {"after_recruit", "after_enlist"}:
        yield from (
            (spell_legions(count),)
            for count in context.earlier.get("troops") or context.earlier.get("amount", ())
        )
    elif escort := context.earlier.get("escort"):
        yield escort


@meaning
def same_escort_or_all(context: Context, both: Values, number: Values) -> Readings:
    yield (spell_legions("2" if both else number[0] if number else ALL),)


def _moves(
    context: Context,
    verb: str,
    stops: Values,
    origin: Values,
    escort: Values,
    left_behind: Values,
    *ending: str | Values,
) -> Readings:
    view: View = context.view
    stops = stops[1:] if stops[1:] and stops[0] == view.here else stops
    counts = [*(one.split()[0] for one in escort if "legion" in one), *left_behind]
    if counts[1:] and sum(map(int, filter(str.isdecimal, counts))) > view.legions.get(view.here, 0):
        return
    if left_behind and not escort and left_behind[0].isdecimal():
        escort = (f"all but {spell_legions(left_behind[0])}",)
    company = f"with {listed(escort)}" if escort not in ((), (ALONE,)) else ""
    if "targets" in context.occasions and view.step.event.play.event in (box.VENI, box.FESTINA):
        # The move is the one that an event has just offered.
        yield (line_of("target to", stops[-1], company),)
    elif is_here(context, origin):
        brought = (
            context.earlier.get("escort", (ALONE,))
            if context.occasions & {"after_march", "after_sail"}
            else (ALONE,)
        )
        if not (escort or left_behind) and brought != (ALONE,):
            # Those who came this far may be meant to go on, or to stay.
            yield from _moves(context, verb, stops, origin, brought, (), *ending)
        # The legions are left where the move starts, so further steps take all that came.
        onward = "with legions" if company.startswith("with all but") else company
        yield [
            line_of(f"{verb} to {city}", onward if at else company, *ending) for at, city in enumerate(stops)
        ]


@meaning
def marched(
    context: Context,
    goal: Values,
    towards: Values,
    origin: Values,
    way: Values,
    escort: Values,
    onward: Values,
    move: Values,
    left_behind: Values,
    payment: Values,
    condition: Values,
    anyway: Values,
    by_land: Values = (),
) -> Readings:
    """A move that is paid for with a card is no march. One that only goes `on` keeps its escort."""
    if by_land and payment:
        return
    goal = goal or towards
    if not (escort or left_behind) and (onward or not move) and "after_march" in context.occasions:
        escort = context.earlier.get("escort", ())
    route = (*goal[:-1], *way, goal[-1])
    is_by_sea = (
        context.view.pawn.role == box.CLASSIS
        and not route[1:]
        and route[0] not in box.NEIGHBOURS[context.view.here]
    )
    paid = ("sail", "travel") if context.view.pawn.role == box.FABRUM else ("sail",)
    for verb in paid if payment else ("sail",) if is_by_sea else ("march",):
        yield from _moves(
            context, verb, route, origin, escort, left_behind, spell_payment(payment), condition, anyway
        )


@meaning
def marched_to(
    context: Context, stops: Values, escort: Values, left_behind: Values, payment: Values
) -> Readings:
    """A city with no verb is a march, if that is all that it takes to get there."""
    if payment or stops[0] in box.NEIGHBOURS[context.view.here]:
        yield from marched(context, stops, (), (), (), escort, (), ("move",), left_behind, payment, (), ())


@meaning
def sailed(
    context: Context,
    goal: Values,
    origin: Values,
    escort: Values,
    left_behind: Values,
    payment: Values,
    condition: Values,
    anyway: Values,
) -> Readings:
    yield from _moves(
        context, "sail", goal, origin, escort, left_behind, spell_payment(payment), condition, anyway
    )


@meaning
def travelled(
    context: Context,
    goal: Values,
    origin: Values,
    escort: Values,
    left_behind: Values,
    payment: Values,
    condition: Values,
    anyway: Values,
) -> Readings:
    if context.view.pawn.role == box.FABRUM and (
        payment or goal[-1] not in box.NEIGHBOURS[context.view.here]
    ):
        yield from _moves(
            context, "travel", goal, origin, escort, left_behind, spell_payment(payment), condition, anyway
        )
    else:
        yield from marched(
            context, goal, (), origin, (), escort, (), ("move",), left_behind, payment, condition, anyway
        )


@meaning
def left(context: Context, troops: Values, amount: Values, place: Values, behind: Values) -> Readings:
    """Legions that no line takes along stay. Those left behind a march must still be there."""
    start = context.earlier.get("escort") and behind and not place and context.asked_view.here
    count = (*troops, *amount, ALL)[0]
    if not start or count == ALL or context.view.legions.get(start, 0) >= int(count):
        yield ()


@meaning
def mentioned_city(context: Context) -> Readings:
    """Before any order, `there` is the one city that talk has just named."""
    cities = [name for name in context.earlier.get("mentioned", ()) if name in box.CITIES]
    if len(cities) == 1 and not any(occasion.startswith("after_") for occasion in context.occasions):
        yield cities


@meaning
def staying(context: Context, place: Values) -> Readings:
    if is_here(context, place):
        yield ()
