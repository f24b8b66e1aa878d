"""What the loose phrasings of phrasebook.yaml mean in a position."""

from collections import Counter
from pathlib import Path

from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.names import PEOPLES, VOCABULARY
from pbem.games.fall_of_rome.orders import card_phrases, march_phrases
from pbem.games.fall_of_rome.orders.grammar import spell_cubes
from pbem.games.fall_of_rome.orders.march_phrases import (
    ALL,
    is_here,
    marched_to,
    spell_legions,
    spell_payment,
)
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
def legions_wanted(context: Context, troops: Values, place: Values) -> Readings:
    if is_here(context, place):
        yield from legion_placed(context, troops, (), place)
    else:
        yield from marched_to(context, place, (spell_legions(*troops),), (), ())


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
    if is_here(context, here, place):
        paid = "using legions" if troops else spell_payment(payment)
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
    count = spell_legions(*troops, *amount) if (*troops, *amount) not in ((), (ALL,)) else ""
    yield _repeated(
        line_of("recruit", count, f"in {here[0]}" if here else "", spell_payment(payment), condition),
        how_often,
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
        yield (f"place {spell_legions(count)}",)
    elif context.view.pawn.role == box.CONSUL and count == "1":
        yield (line_of("reinforce", here),)
    else:
        yield from recruited(context, (count,), (), here, (), (), ())


@meaning
def all_dice(context: Context, amount: Values) -> Readings:
    yield amount or (ALL,)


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
    dice = f"with {throw[0]} dice" if throw not in ((), (ALL,)) else ""
    line = line_of("battle", where, dice, f"showing {listed(faces)}" if faces else "", condition)
    first = [f"remove {PEOPLES[barbarians[0]]} first"] if barbarians and len(present) > 1 else []
    yield *_repeated(line, how_often), *first


@meaning
def battled_by_one(context: Context, number: Values, barbarians: Values, throw: Values) -> Readings:
    if {*number, *throw} <= {"1"}:
        yield from battled(context, barbarians, (), (), ("1",), (), (), ())


@meaning
def removed(context: Context, barbarians: Values, place: Values, first: Values, always: Values) -> Readings:
    """Tribes that are only named, and are fewer than the cubes to remove, are an order of preference."""
    view: View = context.view
    if not barbarians or not is_here(context, place):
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
def allied(context: Context, tribe: Values, city_card: Values, here: Values) -> Readings:
    tribe = tribe or tuple(word for card in city_card for word in card.split() if word in box.TRIBES)
    for colour in (
        dict.fromkeys(tribe or box.TRIBES) if is_here(context, here) and len(set(tribe)) < 2 else ()
    ):
        cards = [card if set(card.split()) & set(box.TRIBES) else f"{colour} {card}" for card in city_card]
        yield (line_of("forge alliance with", PEOPLES[colour], f"using {listed(cards)}" if cards else ""),)


@meaning
def enlisted(context: Context, barbarians: Values, here: Values, payment: Values, troops: Values) -> Readings:
    view: View = context.view
    for tribe in dict.fromkeys(barbarians or view.cubes_in(view.here)) if is_here(context, here) else ():
        yield (
            line_of(
                "enlist",
                PEOPLES[tribe],
                spell_payment(payment),
                f"for {spell_legions(*troops)}" if troops else "",
            ),
        )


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


PHRASEBOOK = read_phrasebook(
    Path(__file__).parent,
    [*meaning, *march_phrases.meaning, *card_phrases.meaning],
    _names,
    lambda view: view.question.replace(" ", "_"),
)
