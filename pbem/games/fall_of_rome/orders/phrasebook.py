"""What the loose phrasings of phrasebook.yaml mean in a position."""

from collections import Counter
from pathlib import Path

from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.actions import Plot, Send
from pbem.games.fall_of_rome.names import PEOPLES, VOCABULARY
from pbem.games.fall_of_rome.orders.grammar import spell_cubes
from pbem.games.fall_of_rome.view import View
from pbem.games.phrasebooks import (
    Context,
    Meanings,
    NameTables,
    Readings,
    Values,
    line_of,
    listed,
    read_phrasebook,
)

meaning = Meanings()

_CARPE_DIEM = {"play": "2", "play corrupt": "4"}
_ALL, _ALONE = "all", "alone"
_AFTER_PAYING = ("after_sail", "after_travel", "after_fortify", "after_forge", "after_enlist", "after_buy")


def _names(view: View) -> NameTables:
    def spellings(table: str) -> dict[str, tuple[str, ...]]:
        return {name: (name, *others) for name, others in VOCABULARY[table].items()}

    roles = spellings("roles")
    own = [pawn.role for pawn in view.pawns if pawn.seat == view.seat and pawn.role]
    return {
        "city": {name: (name, *city.also) for name, city in box.CITIES.items()},
        "tribe": spellings("tribes"),
        "event_name": spellings("events"),
        "role": roles,
        "side": {role: roles[role] for role in own if role == view.pawn.role or not own[1:]},
        "foe": {pawn.role: roles[pawn.role] for pawn in view.pawns if pawn.role and pawn.role not in own},
    }


def _legions(count: str) -> str:
    return "legions" if count == _ALL else f"{count} legion" if count == "1" else f"{count} legions"


def _is_here(context: Context, *places: Values) -> bool:
    return all(place in ((), (context.view.here,)) for place in places)


def _using(payment: Values) -> str:
    return f"using {payment[0]}" if payment else ""


def _repeated(line: str, how_often: Values) -> list[str]:
    return [line] * min(int(how_often[0]) if how_often else 1, 2 * box.ACTIONS)


@meaning
def one_or(context: Context, number: Values) -> Readings:
    yield number or ("1",)


@meaning
def cubes_of(context: Context, amount: Values, number: Values, tribe: Values) -> Readings:
    """Yield a tribe once for each cube. With no number, it stands for one cube or for any number."""
    if (count := int(*(amount or number or "1"))) <= box.ESCORT * len(box.TRIBES):
        yield [one for one in tribe for _ in range(count)]


@meaning
def legions_going(context: Context, troops: Values, number: Values, figure: Values) -> Readings:
    yield (_legions(*(troops or number or figure or ("2",))),)


@meaning
def cubes_going(context: Context, barbarians: Values) -> Readings:
    yield (spell_cubes(barbarians),)


@meaning
def same_escort(context: Context, amount: Values) -> Readings:
    if amount:
        yield (_legions(*amount),)
    elif "after_reinforce" in context.occasions:
        yield (_legions("1"),)
    elif context.occasions & {"after_recruit", "after_enlist"}:
        yield from (
            (_legions(count),) for count in context.earlier.get("troops") or context.earlier.get("amount", ())
        )
    elif escort := context.earlier.get("escort"):
        yield escort


@meaning
def same_escort_or_all(context: Context, both: Values, number: Values) -> Readings:
    yield (_legions("2" if both else number[0] if number else _ALL),)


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
        escort = (f"all but {_legions(left_behind[0])}",)
    company = f"with {listed(escort)}" if escort not in ((), (_ALONE,)) else ""
    if "targets" in context.occasions and view.step.event.play.event in (box.VENI, box.FESTINA):
        # The move is the one that an event has just offered.
        yield (line_of("target to", stops[-1], company),)
    elif _is_here(context, origin):
        brought = (
            context.earlier.get("escort", (_ALONE,))
            if context.occasions & {"after_march", "after_sail"}
            else (_ALONE,)
        )
        if not (escort or left_behind) and brought != (_ALONE,):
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
) -> Readings:
    """A move that is paid for with a card is no march. One that only goes `on` keeps its escort."""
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
            context, verb, route, origin, escort, left_behind, _using(payment), condition, anyway
        )


@meaning
def marched_to(
    context: Context, stops: Values, escort: Values, left_behind: Values, payment: Values
) -> Readings:
    """A city with no verb is a march, if that is all that it takes to get there."""
    if payment or stops[0] in box.NEIGHBOURS[context.view.here]:
        yield from marched(context, stops, (), (), (), escort, (), ("move",), left_behind, payment, (), ())


@meaning
def legions_wanted(context: Context, troops: Values, place: Values) -> Readings:
    if _is_here(context, place):
        yield from legion_placed(context, troops, (), place)
    else:
        yield from marched_to(context, place, (_legions(*troops),), (), ())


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
    yield from _moves(context, "sail", goal, origin, escort, left_behind, _using(payment), condition, anyway)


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
            context, "travel", goal, origin, escort, left_behind, _using(payment), condition, anyway
        )
    else:
        yield from marched(
            context, goal, (), origin, (), escort, (), ("move",), left_behind, payment, condition, anyway
        )


@meaning
def fortified(
    context: Context,
    here: Values,
    place: Values,
    payment: Values,
    troops: Values,
    place2: Values,
    condition: Values,
) -> Readings:
    if _is_here(context, here, place):
        paid = "using legions" if troops else _using(payment)
        yield (line_of("fortify", paid, f"from {place2[0]}" if place2 else "", condition),)


@meaning
def recruited(
    context: Context,
    troops: Values,
    amount: Values,
    here: Values,
    payment: Values,
    how_often: Values,
    condition: Values,
) -> Readings:
    count = _legions(*troops, *amount) if (*troops, *amount) not in ((), (_ALL,)) else ""
    yield _repeated(
        line_of("recruit", count, f"in {here[0]}" if here else "", _using(payment), condition), how_often
    )


@meaning
def in_total(context: Context) -> Readings:
    """A total only sums up recruits that were ordered more than once."""
    if context.earlier.get("how_often"):
        yield ()


@meaning
def recruited_each(context: Context, number: Values, troops: Values, amount: Values) -> Readings:
    yield from recruited(context, troops, amount, (), (), number, ())


@meaning
def reinforced(
    context: Context, place: Values, troops: Values, amount: Values, condition: Values, how_often: Values
) -> Readings:
    if (*troops, *amount) in ((), ("1",)):
        yield _repeated(line_of("reinforce", place, condition), how_often)


@meaning
def legion_placed(context: Context, troops: Values, amount: Values, here: Values) -> Readings:
    """Legions are placed after a battle, by the Consul's own action, or else by recruiting."""
    (count,) = troops or amount or ("1",)
    if "start" in context.occasions:
        return
    if "replacements" in context.occasions:
        yield (f"place {_legions(count)}",)
    elif context.view.pawn.role == box.CONSUL and count == "1":
        yield (line_of("reinforce", here),)
    else:
        yield from recruited(context, (count,), (), here, (), (), ())


@meaning
def all_dice(context: Context, amount: Values) -> Readings:
    yield amount or (_ALL,)


@meaning
def battled(
    context: Context,
    barbarians: Values,
    here: Values,
    place: Values,
    throw: Values,
    faces: Values,
    how_often: Values,
    condition: Values,
    again: Values = (),
) -> Readings:
    """To attack one tribe of several is to remove its cubes first."""
    view: View = context.view
    present = set(view.cubes_in(view.here))
    # Dice that are named just after a battle which names none are that battle's.
    is_afterthought = "after_battle" in context.occasions and throw and not context.earlier.get("throw")
    if not set(barbarians) <= present or (is_afterthought and not again):
        return
    where = f"in {(*here, *place)[0]}" if here or place else ""
    dice = f"with {throw[0]} dice" if throw not in ((), (_ALL,)) else ""
    line = line_of("battle", where, dice, f"showing {listed(faces)}" if faces else "", condition)
    first = [f"remove {PEOPLES[barbarians[0]]} first"] if barbarians and len(present) > 1 else []
    yield *_repeated(line, how_often), *first


@meaning
def removed(context: Context, barbarians: Values, place: Values, first: Values, always: Values) -> Readings:
    """Tribes that are only named, and are fewer than the cubes to remove, are an order of preference."""
    view: View = context.view
    if not barbarians or not _is_here(context, place):
        return
    ranking = listed(PEOPLES[tribe] for tribe in dict.fromkeys(barbarians))
    is_counted = max(Counter(barbarians).values()) > 1 or (
        view.question == "casualties" and view.step.count == len(barbarians)
    )
    if always:
        yield (f"always remove {ranking}",)
    else:
        yield (
            f"remove {spell_cubes(barbarians)}" if is_counted and not first else f"remove {ranking} first",
        )


@meaning
def one_of_each(context: Context, number: Values) -> Readings:
    view: View = context.view
    tribes = [*dict.fromkeys(view.cubes_in(view.here))]
    yield (f"remove {spell_cubes(tribes * min(int(*number), box.MOST_CUBES))}",)


@meaning
def person(context: Context, role: Values, numeral: Values) -> Readings:
    yield role or (f"p{numeral[0]}",)


@meaning
def given(context: Context, city_card: Values, person: Values) -> Readings:
    yield (line_of("give", city_card, f"to {person[0]}" if person else ""),)


@meaning
def taken(context: Context, city_card: Values, person: Values) -> Readings:
    yield (line_of("take", city_card, f"from {person[0]}" if person else ""),)


@meaning
def taken_from(context: Context, city_card: Values, giver: Values) -> Readings:
    yield from taken(context, city_card, giver)


@meaning
def allied(context: Context, tribe: Values, city_card: Values, here: Values) -> Readings:
    for colour in (
        dict.fromkeys(tribe or box.TRIBES) if _is_here(context, here) and len(set(tribe)) < 2 else ()
    ):
        cards = [card if set(card.split()) & set(box.TRIBES) else f"{colour} {card}" for card in city_card]
        yield (line_of("forge alliance with", PEOPLES[colour], f"using {listed(cards)}" if cards else ""),)


@meaning
def enlisted(context: Context, barbarians: Values, here: Values, payment: Values, troops: Values) -> Readings:
    view: View = context.view
    for tribe in dict.fromkeys(barbarians or view.cubes_in(view.here)) if _is_here(context, here) else ():
        yield (
            line_of("enlist", PEOPLES[tribe], _using(payment), f"for {_legions(*troops)}" if troops else ""),
        )


@meaning
def cubes_aimed_at(context: Context, barbarians: Values, place: Values) -> Readings:
    yield (f"{spell_cubes(barbarians)} in {place[0]}",)


@meaning
def garrison(context: Context, troops: Values, place: Values) -> Readings:
    yield (f"{_legions(*troops)} in {place[0]}",)


@meaning
def sent(context: Context, person: Values, place: Values, escort: Values) -> Readings:
    yield (line_of(person, "to", place, f"with {listed(escort)}" if escort not in ((), (_ALONE,)) else ""),)


@meaning
def event_played(
    context: Context,
    event_name: Values,
    option: Values,
    aims: Values,
    moment: Values,
    condition: Values,
    amount: Values,
) -> Readings:
    verb = "play corrupt" if set(option) == {"corrupt"} else "play"
    # The number of actions that Carpe Diem gives tells its option.
    gain = _CARPE_DIEM[verb] if event_name == (box.CARPE,) else ""
    if len(set(option)) < 2 and amount in ((), (gain,)):
        yield (line_of(verb, event_name, f"on {listed(aims)}" if aims else "", moment, condition),)


@meaning
def targeted(context: Context, aims: Values) -> Readings:
    is_card = context.view.step.event.play.event in (box.DO_UT_DES, box.HOMO)
    yield [f"target card {aim}" if is_card else f"target {aim}" for aim in aims]


@meaning
def bought(context: Context, payment: Values, city_card: Values, moment: Values) -> Readings:
    yield (line_of("buy an event", _using(payment or city_card), moment),)


@meaning
def discarded(context: Context, any_card: Values) -> Readings:
    """Just after an action whose card is not named, a discard may be meant to pay for it."""
    is_paid = any(context.earlier.get(slot) for slot in ("payment", "city_card"))
    if is_paid or "discard" in context.occasions or context.occasions.isdisjoint(_AFTER_PAYING):
        yield [f"discard {card}" for card in any_card]


@meaning
def arranged(context: Context, ranked: Values, more: Values) -> Readings:
    yield (f"arrange {listed((*ranked, *more))}",)


@meaning
def left_as_they_are(context: Context) -> Readings:
    if not context.view.step.count:
        yield (f"arrange {listed(context.view.step.cards)}",)


@meaning
def roles(context: Context, role: Values) -> Readings:
    yield (f"role {listed(role)}",)


@meaning
def passing(context: Context) -> Readings:
    """To be done is to pass, unless it closes the actions above."""
    yield ("done" if any(one.startswith("after_") for one in context.occasions) else "pass",)


@meaning
def rolled(context: Context, throw: Values, here: Values, again: Values) -> Readings:
    """Just after a battle has been ordered, its dice are meant."""
    if again or "after_battle" not in context.occasions:
        yield from battled(context, (), here, (), throw, (), (), (), again)


@meaning
def left(context: Context, troops: Values, amount: Values, place: Values, behind: Values) -> Readings:
    """Legions that no line takes along stay. Those left behind a march must still be there."""
    start = context.earlier.get("escort") and behind and not place and context.asked_view.here
    count = (*troops, *amount, _ALL)[0]
    if not start or count == _ALL or context.view.legions.get(start, 0) >= int(count):
        yield ()


@meaning
def mentioned_city(context: Context) -> Readings:
    """Before any order, `there` is the one city that talk has just named."""
    cities = [name for name in context.earlier.get("mentioned", ()) if name in box.CITIES]
    if len(cities) == 1 and not any(occasion.startswith("after_") for occasion in context.occasions):
        yield cities


@meaning
def mentioned_card(context: Context) -> Readings:
    """`It` is the card that has just been discarded, or that of the one city that talk has just named."""
    if "after_discard" in context.occasions:
        yield ()
    elif set(context.earlier.get("mentioned", ())) <= set(box.CITIES):
        yield from ((f"discard {city}",) for (city,) in mentioned_city(context))


@meaning
def staying(context: Context, place: Values) -> Readings:
    if _is_here(context, place):
        yield ()


@meaning
def as_proposed(context: Context, city_card: Values, goal: Values) -> Readings:
    """To say what is proposed is to agree to it."""
    proposal = context.view.step.proposal
    if isinstance(proposal, Plot):
        is_same = not goal and all(
            set(card.split()) - {"card"} <= set(proposal.card.split()) for card in city_card
        )
    else:
        is_same = any(isinstance(one, Send) and goal == (one.city,) for one in proposal.targets)
    if is_same:
        yield ("agree",)


PHRASEBOOK = read_phrasebook(Path(__file__).parent, meaning, _names, lambda view: view.question)
