"""The ways in which a reader may lose within a turn."""

from collections.abc import Iterator

from pbem.api import Text, text
from pbem.games.caesar.components import SIDES
from pbem.games.caesar.names import place_name, place_names, side_name
from pbem.games.caesar.rules.prospects import room_for, winning_borders
from pbem.games.caesar.view import View


def dangers(view: View) -> list[Text]:
    return [*_winning_spaces(view), *_lack_of_room(view)]


def _winning_spaces(view: View) -> Iterator[Text]:
    """Go by every token that the side may hold. Auto-Brutus draws before he places, so his bag counts too."""
    for side in SIDES:
        tokens = view.camps[side].hand + view.camps[side].unseen
        if side != view.seat and (borders := winning_borders(view, side, tokens)):
            yield text(
                "Danger: with the right token, {side} wins the game on {borders}.",
                side=side_name(view, side),
                borders=place_names(borders),
            )


def _lack_of_room(view: View) -> Iterator[Text]:
    """Warn a seat that waits for its turn. Only then is its hand the one that it will place from."""
    if view.seat is None or view.on_turn:
        return
    room = room_for(view, view.camp.hand)
    if not room:
        yield text("Danger: no token in your hand fits a space, so you will lose when your turn comes.")
    elif len(room) == 1:
        yield text(
            "Danger: your hand fits only {border}. If that space is taken, you lose.",
            border=place_name(room.pop()),
        )
