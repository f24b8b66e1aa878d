"""A components file: the faces of the Command tiles, read from somebody's own box."""

from collections.abc import Mapping
from typing import Any

from pbem.api import BadComponent
from pbem.games.caesar.components import COMPONENTS
from pbem.games.caesar.rules.solo import ORDERS
from pbem.games.correcting import entries
from pbem.language.words import words_of

TILES = "command_tiles"
MAX_ORDERS = 6
_EXAMPLE = f"under '{TILES}:', write an indented line like 'B: [draw 2, return 1, deploy 1]'"


def checked(data: Mapping[str, Any]) -> dict[str, Any]:
    ((_, tiles, where),) = entries(data, [TILES], (), "section")
    faces = {
        letter: _face(orders, *at)
        for letter, orders, at in entries(tiles, COMPONENTS.command_tiles, where, "tile")
    }
    return {TILES: dict(sorted(faces.items()))}


def _face(orders: Any, *path: str | int) -> list[str]:
    found: list[tuple[Any, tuple[str | int, ...]]]
    if isinstance(orders, str) and orders:
        found = [(order, path) for order in orders.split(",")]
    else:
        found = [(order, (*path, at)) for at, order in enumerate(orders)] if isinstance(orders, list) else []
    if not 0 < len(found) <= MAX_ORDERS:
        raise BadComponent(f"a tile needs a list of 1 to {MAX_ORDERS} orders", *path, hint=_EXAMPLE)
    face = [_order(order, *where) for order, where in found]
    # Auto-Brutus would skip the turn, and with it the test of whether he can still place.
    if not any("deploy" in ORDERS[order] for order in face):
        raise BadComponent("this tile places no token", *path, hint="add 'deploy 1' or 'deploy 2'")
    return face


def _order(typed: Any, *path: str | int) -> str:
    order = " ".join(words_of(typed)) if isinstance(typed, str) else ""
    if order not in ORDERS:
        hint = f"the orders are: {', '.join(ORDERS)}"
        raise BadComponent(f"'{str(typed).strip()[:40]}' is not an order of a Command tile", *path, hint=hint)
    return order
