"""What the loose phrasings for a battle turn, and for taking hits, mean in a position."""

from pbem.games.julius_caesar.components import SEAS
from pbem.games.julius_caesar.orders.block_phrases import (
    is_regrouping,
    last_named,
    own_ready,
    place_of,
    spelled,
    view_meant,
)
from pbem.games.julius_caesar.orders.grammar import ALL
from pbem.games.julius_caesar.orders.move_phrases import move_lines
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, listed

meaning = Meanings()

_AFTER_A_BATTLE_TURN = frozenset(("after_fire", "after_pass", "after_retreat"))


def _battle_line(
    context: Context, verb: str, blocks: Values, scope: str, when: Values, rest: str = ""
) -> str:
    view = view_meant(context)
    if view.battle and not scope and when == (f"round {view.battle.round}",):
        scope, when = "this round", ()
    if scope == "this round" and blocks not in ((), (ALL,)):
        scope = ""
    who = spelled(context, blocks) if blocks not in ((), (ALL,)) else "" if scope or when else ALL
    condition = f"when {' and '.join(when)}" if when else ""
    scope = scope or ("" if not when else "this battle" if view.battle else "always")
    return " ".join(filter(None, (scope, verb, who, rest, condition)))


def _is_battle_place(context: Context, named: Values) -> bool:
    return named == (place_of(view_meant(context), ALL),)


def _scope(context: Context, in_battle: Values, always: Values, this_battle: Values) -> str:
    if in_battle and (always or not _is_battle_place(context, in_battle)):
        return f"at {in_battle[0]}"
    return "always" if always else "this battle" if this_battle else ""


def _in_the_battle(context: Context, blocks: Values) -> bool:
    battle = view_meant(context).battle
    return not battle or all(place_of(view_meant(context), name) == battle.place for name in blocks)


def _is_said_twice(context: Context, verb: str, blocks: Values) -> bool:
    """Say whether a block would get a second battle turn from words that only single it out."""
    above = context.earlier.get("blocks", ()) if f"after_{verb}" in context.occasions else ()
    return len(set(blocks)) < len(blocks) or (bool(blocks) and set(blocks) < set(above))


def _is_elsewhere(context: Context, in_battle: Values) -> bool:
    """Say whether a place is named in which no battle is being fought."""
    return bool(in_battle) and (is_regrouping(context) or not _is_battle_place(context, in_battle))


def _said_to_stay(context: Context) -> Values:
    """In `Legio 17 stands and fires`, the second verb has the subject of the first."""
    stayers = context.earlier.get("stayers", ())
    return stayers if stayers == last_named(context) else ()


def _the_one_asked_about(context: Context) -> Values:
    """`I pass` is for the block whose turn it is. If it is the turn of several, it is for all."""
    ready = own_ready(view_meant(context))
    return () if ready[1:] else tuple(ready)


@meaning
def fired(
    context: Context,
    fight: Values,
    blocks: Values,
    in_battle: Values,
    when: Values,
    always: Values,
    this_battle: Values,
) -> Readings:
    scope = _scope(context, in_battle, always, this_battle)
    blocks = blocks or (() if scope else _said_to_stay(context))
    # With no other word, `the battle at Syracuse` gives no standing order.
    if _is_said_twice(context, "fire", blocks) or (
        fight and _is_elsewhere(context, in_battle) and not (blocks or always or when)
    ):
        return
    above = {"after_fire"} if fight else _AFTER_A_BATTLE_TURN
    if not (blocks or scope or when) and context.occasions & above:
        # A verb alone says again what the line above has said.
        yield from [()] if "after_fire" in context.occasions else ()
        return
    if scope or (_in_the_battle(context, blocks) and not is_regrouping(context)):
        yield (
            _battle_line(context, "fire", blocks, scope, when)
            if blocks or scope or when or not fight
            else "fight",
        )


@meaning
def passed(
    context: Context,
    hold_fire: Values,
    blocks: Values,
    in_battle: Values,
    when: Values,
    always: Values,
    this_battle: Values,
) -> Readings:
    scope = _scope(context, in_battle, always, this_battle)
    blocks = blocks or (() if scope else _said_to_stay(context))
    # Outside a battle, `hold at Alexandria` is to stay there.
    if _is_said_twice(context, "pass", blocks) or (
        hold_fire and _is_elsewhere(context, in_battle) and not (always or when)
    ):
        return
    if not (blocks or scope or when) and context.occasions & _AFTER_A_BATTLE_TURN:
        yield from [()] if "after_pass" in context.occasions else ()
    elif scope or (view_meant(context).battle and _in_the_battle(context, blocks)):
        blocks = blocks if blocks or scope or when or hold_fire else _the_one_asked_about(context)
        yield (_battle_line(context, "pass", blocks, scope, when),)


@meaning
def fired_or_passed_too(context: Context, blocks: Values) -> Readings:
    if view_meant(context).battle and _in_the_battle(context, blocks):
        yield (
            _battle_line(context, "fire" if "after_fire" in context.occasions else "pass", blocks, "", ()),
        )


@meaning
def retreated(
    context: Context,
    blocks: Values,
    escort: Values,
    origin: Values,
    town: Values,
    anywhere: Values,
    way: Values,
    by_sea: Values,
    when: Values,
    always: Values,
    this_battle: Values,
    fight: Values,
) -> Readings:
    view = view_meant(context)
    blocks += escort
    scope = _scope(context, origin if always or when else (), always, this_battle)
    if not (view.battle or scope or when):
        if blocks and town and (lines := move_lines(context, "move", blocks, origin, (*way, town[0]))):
            yield lines
    elif view.battle and not (blocks or scope or when) and not context.occasions & _AFTER_A_BATTLE_TURN:
        # It may be the block whose turn it is, or the whole army.
        army, ready = view.own_at(view.battle.place), own_ready(view)
        for meant in [(name,) for name in ready] + ([(ALL,)] if army != ready or army[1:] else []):
            yield from retreated(context, meant, (), origin, town, anywhere, way, by_sea, (), (), (), fight)
    elif scope or _in_the_battle(context, blocks):
        where = f"to {listed(town)}" if town else "anywhere" if anywhere or scope or when else ""
        line = _battle_line(context, "retreat", blocks, scope, when, where + (" by sea" if by_sea else ""))
        yield (f"{line} or fight" if fight else line,)


@meaning
def retreated_by_sea(context: Context, blocks: Values, start: Values, over: Values, town: Values) -> Readings:
    if over[0] in SEAS and _is_battle_place(context, start):
        yield from retreated(context, blocks, (), (), town, (), over, (), (), (), (), ())


@meaning
def in_the_next_round(
    context: Context,
    retreat: Values,
    fire: Values,
    attack: Values,
    fight: Values,
    blocks: Values,
    town: Values,
) -> Readings:
    """A block's order is for its next turn, which is in the next round once it has had this round's."""
    battle = view_meant(context).battle
    if not (battle and set(blocks) <= set(battle.acted)):
        return
    if retreat:
        yield from retreated(context, blocks, (), (), town, (), (), (), (), (), (), ())
    elif not town:
        yield (_battle_line(context, "fire" if fire or attack or fight else "pass", blocks, "", ()),)


@meaning
def never_retreating(context: Context, blocks: Values, in_battle: Values) -> Readings:
    yield (_battle_line(context, "fight", blocks, f"at {in_battle[0]}" if in_battle else "always", ()),)


@meaning
def hit_once(context: Context, blocks: Values, number: Values) -> Readings:
    """Read `Legio 13 -1`."""
    if set(number) == {"1"}:
        yield from hit(context, blocks)


@meaning
def hit(context: Context, blocks: Values) -> Readings:
    if _in_the_battle(context, blocks):
        yield (f"hit {spelled(context, blocks)}",)
