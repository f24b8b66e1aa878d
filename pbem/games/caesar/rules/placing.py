"""Step 1: where tokens fit, and putting one down, for a player and for Auto-Brutus alike."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pbem.games.caesar.actions import Place, PlaceFaceDown, Placement
from pbem.games.caesar.components import BORDERS, TOKENS
from pbem.games.caesar.state import Laid, Play, Position

RINGED = [name for name, border in BORDERS.items() if border.ringed]
_FITS = {name: [b.name for b in BORDERS.values() if token.fits(b)] for name, token in TOKENS.items()}


def face_up(position: Position, hand: Iterable[str]) -> Iterator[Place]:
    for token in dict.fromkeys(hand):
        for border in _FITS[token]:
            if border not in position.borders:
                yield from (Place(token, border, values) for values in TOKENS[token].facings)


def placements(position: Position, hand: list[str]) -> Iterator[Placement]:
    yield from face_up(position, hand)
    for border in RINGED if position.border_control else ():
        if border not in position.borders:
            yield from (PlaceFaceDown(token, border) for token in dict.fromkeys(hand))


def can_place(position: Position, hand: list[str]) -> bool:
    return next(placements(position, hand), None) is not None


def place(play: Play, action: Placement) -> None:
    state, side = play.state, play.side
    play.camp.hand.remove(action.token)
    state.turn = replace(state.turn, border=action.border)
    when = {"round": play.camp.rounds, "extra": state.turn.is_extra}
    if isinstance(action, Place):
        state.borders[action.border] = Laid(side, action.token, action.values, play.camp.rounds)
        play.tell("place", token=action.token, border=action.border, values=list(action.values), **when)
    else:
        state.borders[action.border] = Laid(side, action.token, (0, 0), play.camp.rounds, "down")
        play.tell("face_down", border=action.border, **when).confide(side, token=action.token)
