"""Who would win the game by one placement, as far as a view can tell."""

from collections.abc import Iterator

from pbem.api import imaginary_dice
from pbem.games.caesar.actions import Place, Placement
from pbem.games.caesar.components import BORDERS, opponent
from pbem.games.caesar.rules import control, placing
from pbem.games.caesar.state import Play, Turn
from pbem.games.caesar.view import View, imagine


def winner_after(view: View, side: str, placement: Placement) -> str:
    """Return the side that would place its last marker if this one placed a token now; empty if neither."""
    if not view.would_close(placement.border):
        return ""
    play = Play(imagine(view, imaginary_dice()), imaginary_dice())
    play.state.turn = Turn(view.turn.number, side)
    play.camp.hand.append(placement.token)
    placing.place(play, placement)
    control.settle(play)
    return play.state.winner


def winning_borders(view: View, side: str, tokens: list[str]) -> list[str]:
    """List the spaces on which one of these tokens would win the game for a side."""
    return list(
        dict.fromkeys(
            placement.border
            for placement in _unlike_placements(view, side, tokens)
            if winner_after(view, side, placement) == side
        )
    )


def _unlike_placements(view: View, side: str, tokens: list[str]) -> Iterator[Place]:
    """Yield one placement for each space that closes a province, and each way in which its two can go."""
    closing = {name for name in BORDERS if name not in view.borders and view.would_close(name)}
    seen: set[tuple[object, ...]] = set()
    for placement in placing.face_up(view, tokens):
        if placement.border in closing:
            ends = zip(BORDERS[placement.border].between, placement.values, strict=True)
            key = placement.border, *(max(-1, min(1, view.lead(side, name) + value)) for name, value in ends)
            if key not in seen:
                seen.add(key)
                yield placement


def room_for(view: View, tokens: list[str]) -> set[str]:
    """Return the empty spaces that one of these tokens could go on."""
    return {placement.border for placement in placing.placements(view, tokens)}


def is_extra_turn_safe(view: View) -> bool:
    """Say whether the seat can place so as to win, or so as not to lose and to have room next turn."""
    side, hand = view.side, view.camp.hand
    for placement in placing.placements(view, hand):
        left = hand + view.camp.unseen
        left.remove(placement.token)
        # The opponent will fill one space in between.
        has_next = len(room_for(view, left) - {placement.border}) > 1
        winner = winner_after(view, side, placement)
        if winner == side or (has_next and winner != opponent(side)):
            return True
    return False
