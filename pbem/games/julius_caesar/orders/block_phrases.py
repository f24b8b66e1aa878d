"""Which blocks a loose phrasing names or describes in a position."""

import re
from itertools import combinations, product

from pbem.games.julius_caesar.components import LABELS
from pbem.games.julius_caesar.names import block_names
from pbem.games.julius_caesar.orders.grammar import ALL
from pbem.games.julius_caesar.view import View
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, listed

meaning = Meanings()

#: No more blocks than this share a road, so a larger number before a kind is never a count.
_LARGEST_COUNT = 6


def view_meant(context: Context) -> View:
    """Return the position that an order speaks of. Orders for a battle speak of it as it now stands."""
    view: View = (
        context.asked_view
        if context.asked_view.battle and "command" not in context.occasions
        else context.view
    )
    return view


def is_regrouping(context: Context) -> bool:
    """Say whether the battle is surely over. Below an order to fire, it may be over or go on."""
    return "regroup" in context.occasions and context.occasions.isdisjoint(
        ("battle_turn", "hit", "after_fire")
    )


def spelled(context: Context, blocks: Values) -> str:
    return ALL if ALL in blocks else listed(block_names(list(blocks), context.seat))


def last_named(context: Context) -> Values:
    """Return the blocks that were last given an order, or said to stay."""
    named = [blocks for slot, blocks in context.earlier.items() if slot in ("blocks", "stayers")]
    return named[-1] if named else ()


def own_ready(view: View) -> list[str]:
    """List the player's blocks whose battle turn it is."""
    return [name for name in view.battle.ready if name in view.blocks] if view.battle else []


def _past_their_battle_turn(context: Context) -> Values:
    """Return the blocks that have had their turn in this round, or are given one by a line above."""
    view = view_meant(context)
    if (
        not view.battle
        or is_regrouping(context)
        or ("hit" in context.occasions and "after_fire" not in context.occasions)
    ):
        return ()
    # While the enemy is acting, orders may be meant for the next round.
    acted = view.battle.acted if own_ready(view) else ()
    above = "\n".join(line for line in context.above if line.startswith(("fire", "pass", "retreat")))
    return tuple(
        name
        for name in view.blocks
        if name in acted or re.search(rf"\b{re.escape(spelled(context, (name,)))}\b", above)
    )


def is_navis(block: str) -> bool:
    return block in LABELS and LABELS[block].is_navis


def place_of(view: View, block: str) -> str:
    if block == ALL and view.battle:
        return view.battle.place
    return view.blocks[block].place if block in view.blocks else ""


@meaning
def numbered(
    context: Context,
    colour: Values,
    kind: Values,
    initial: Values,
    numeral: Values,
    nth: Values,
    number: Values,
    roman: Values,
) -> Readings:
    """Yield the blocks of these numbers. A defector may be meant where its namesake is not on the map."""
    view = view_meant(context)
    # In `the first fleet sails here and the third there`, the kind is left out the second time.
    above = [LABELS[name].type for name in context.earlier.get("blocks", ())[-1:] if is_navis(name)]
    block_types = kind or initial or ("legion", *above)

    def called(wanted: str) -> list[str]:
        alike = [one for one in LABELS.values() if one.type in block_types and one.name.split()[-1] == wanted]
        own = [one.id for one in alike if (one.colour in colour if colour else one.side == context.seat)]
        own = [name for name in own if kind or initial or name in view.blocks or not is_navis(name)]
        defectors = [one.id for one in alike if one.id in view.blocks and not colour]
        return own if set(own) & set(view.blocks) else own + defectors

    yield from product(*map(called, (*numeral, *nth, *number, *roman)))


@meaning
def numbered_before(context: Context, numeral: Values, kind: Values) -> Readings:
    """Read `13 legion`. In `2 legions` the number is a count, which `described` reads."""
    if numeral[1:] or int(numeral[0]) > _LARGEST_COUNT:
        yield from numbered(context, (), kind, (), numeral, (), (), ())


@meaning
def described(
    context: Context,
    all: Values,
    everything: Values,
    both: Values,
    rest: Values,
    quantity: Values,
    where: Values,
    kind: Values,
    army: Values,
    article: Values = (),
) -> Readings:
    """Yield each set of blocks in one place that fits. With no number, a kind is one block or all."""
    view = view_meant(context)
    if (
        view.battle
        and (everything or (all and not (kind or quantity)))
        and where in ((), (view.battle.place,))
    ):
        yield (ALL,)
        return
    fitting = [name for name in view.blocks if not kind or LABELS[name].type in kind]
    named_above = context.earlier.get("stayers", ())
    if rest:
        named_above += (*context.earlier.get("blocks", ()), *_past_their_battle_turn(context))
    for place in where or dict.fromkeys(view.blocks[name].place for name in fitting):
        here = [name for name in fitting if view.blocks[name].place == place and name not in named_above]
        here = [name for name in here if not view.blocks[name].moved] or here
        if count := 2 if both else 1 if article else int(*quantity or "0"):
            yield from combinations(here, count) if len(here) == count or not (all or both or rest) else ()
        elif here:
            yield here
            if here[1:] and not (all or everything or army or rest):
                yield from ((name,) for name in here)


@meaning
def described_by_count(context: Context, number: Values) -> Readings:
    yield from described(context, ("all",), (), (), (), number or ("2",), (), (), ())


@meaning
def of_kind(context: Context, kind: Values, named: Values) -> Readings:
    """A name in brackets says which block of a kind is meant: `the archers (Auxilia 4)`."""
    if all(name in LABELS and LABELS[name].type in kind for name in named):
        yield named


@meaning
def named_at(context: Context, named: Values, where: Values) -> Readings:
    yield from party(context, named, (), where, ())


@meaning
def another_of_that_kind(context: Context, where: Values) -> Readings:
    """Polish says `that from Massilia` for a block of the kind that has just been named."""
    for name in context.earlier.get("blocks", ())[-1:]:
        if name in LABELS:
            yield from described(context, (), (), (), (), ("1",), where, (LABELS[name].type,), ())


@meaning
def described_one(context: Context, where: Values) -> Readings:
    yield from ((name,) for name in view_meant(context).own_at(*where))


@meaning
def named_above(context: Context, it: Values) -> Readings:
    if (blocks := last_named(context)) and bool(it) == (len(blocks) == 1):
        yield blocks


@meaning
def named_above_of_kind(context: Context, kind: Values) -> Readings:
    if len(blocks := last_named(context)) == 1:
        yield from of_kind(context, kind, blocks)


@meaning
def in_pool(context: Context, kind: Values) -> Readings:
    yield from ((name,) for name in view_meant(context).pool if LABELS[name].type in kind)


@meaning
def party(context: Context, group: Values, more: Values, where: Values, but: Values) -> Readings:
    if group == (ALL,) and but:
        group = tuple(view_meant(context).own_at(place_of(view_meant(context), ALL)))
    blocks = [name for name in (*group, *more) if name not in but]
    is_there = all(place_of(view_meant(context), name) == place for name in blocks for place in where)
    if blocks and is_there and set(but) <= set(group) and (ALL not in blocks or len(blocks) == 1):
        yield blocks


@meaning
def party_in_order(context: Context, whole: Values, group: Values, more: Values) -> Readings:
    """Read `both legions, first the 17th, then the 13th`."""
    yield from party_listed(context, whole, (*group, *more), ())


@meaning
def party_listed(context: Context, whole: Values, group: Values, where: Values) -> Readings:
    """A description may be followed by the names that it stands for: `the Genua group (Antony, 8, 12)`."""
    if set(whole) == set(group) or whole == (ALL,):
        yield from party(context, group, (), where, ())
