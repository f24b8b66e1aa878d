"""Orders that send blocks somewhere: how they are written, and which way they mean."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from pbem.api import (
    ALL_BUT,
    AmbiguousOrder,
    Form,
    IllegalOrder,
    Text,
    UnreadableOrder,
    Words,
    for_example,
    text,
)
from pbem.games.julius_caesar.actions import Going, Move, Path, Retreat, Sail
from pbem.games.julius_caesar.orders.grammar import ALL, Order, all_but, blocks_meant, check_origin, form
from pbem.games.julius_caesar.orders.lexicon import read_place, read_some_blocks, sees_name
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.view import View

G = TypeVar("G", bound=Move | Sail | Retreat)


def route_form(verbs: str, action: type, example: str, **more: Any) -> Form:
    """Make the form of an order that sends blocks to a place. `verbs` are parted by `|`."""
    pattern = f"({verbs})" + " {block} [from {origin}] [to {place}] [via {via}] [by sea {by_sea}]"
    read = partial(_read_route, verbs.partition("|")[0], example)
    return form(pattern, action, example=example, read=read, **more)


def _read_route(verb: str, example: str, words: Words, phrase: str) -> list[Order]:
    but = read_some_blocks(words, example) if verb != "retreat" and words.take(*ALL_BUT) else ()
    blocks = (ALL,) if but or words.sees("from") or words.take("all") else read_some_blocks(words, example)
    origin = read_place(words) if words.take("from", "in", "at") else ""
    if blocks == (ALL,) and not origin and verb in ("move", "sail"):
        hint = for_example(f"{verb} all from Genua to Rome")
        raise UnreadableOrder(text("'all' needs a place to start from"), hint=hint)
    stops, via, by_sea = [], [], False
    while word := words.take("to", "via", "by"):
        if word == "to":
            stops.append(read_place(words))
        elif not words.take("sea"):
            via.append(read_place(words))
            while sees_name(words):
                via.append(read_place(words))
        elif verb in ("move", "sail"):
            verb = "sail"
        else:
            by_sea = True
    has_one_way = verb == "retreat" or (verb == "regroup" and bool(but))
    if not stops and (not has_one_way or via or by_sea):
        raise words.puzzled(["to"], example)
    order = Order(verb, "", stops[-1] if stops else "", origin, (*stops[:-1], *via), by_sea, but=but)
    return [
        replace(order, block=block, behind=blocks[:at] if verb == "retreat" else ())
        for at, block in enumerate(blocks)
    ]


def blocks_for_one_step(view: View, order: Order, among: Sequence[str]) -> list[str]:
    """List the blocks of an order that may name no way, such as a regroup."""
    check_origin(view, blocks := blocks_meant(view, order.block, all_but(order.but, among)), order)
    if order.via:
        raise IllegalOrder(
            text("with this order a block goes only one step"), hint=text("name just the place to go to")
        )
    return blocks


def possible_paths(paths: Iterable[Path], order: Order) -> list[Path]:
    """List the paths that end where the order says, and pass every place that it names."""
    return [path for path in paths if path[-1] == order.place and set(order.via) <= set(path[1:-1])]


def fitting_paths(paths: Iterable[Path], order: Order) -> list[Path]:
    """List the path that the order spells out in full, or else all that are possible."""
    possible = possible_paths(paths, order)
    return [path for path in possible if path[1:-1] == order.via] or possible


def the_one_way(view: View, ways: Sequence[G], others: Iterable[G] = ()) -> G:
    """Return the only legal one of these ways. If none is, the refusal points to the legal `others`."""
    legal = [way for way in ways if RUNNER.allows(view, way)]
    if len(legal) > 1:
        why = text("there is more than one way to {place}", place=legal[0].place)
        raise AmbiguousOrder(why, hint=_name_the_way(legal))
    if legal:
        return legal[0]
    try:
        RUNNER.validate(view, ways[0])
    except IllegalOrder as error:
        if open_ways := [way for way in others if RUNNER.allows(view, way)]:
            error.hint = _name_the_way(open_ways)
        raise
    return ways[0]


def _name_the_way(ways: Iterable[Going]) -> Text:
    return text("add one of {ways}", ways=[f"'via {', '.join(way.via)}'" for way in ways])
