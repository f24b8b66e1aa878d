"""Step 1: placing a token; and Border Control's way of placing one face down."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import text
from pbem_old_caesar.actions import Place, PlaceFaceDown, Placement
from pbem_old_caesar.components import BORDERS, TOKENS
from pbem_old_caesar.names import symbol_name, token_name, token_names
from pbem_old_caesar.state import Laid, Play, Position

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


def check_held(hand: list[str], token: str) -> None:
    if token not in hand:
        raise IllegalOrder(
            text("{token} is not in your hand", token=token_name(token)),
            rule="1",
            hint=text("you hold: {tokens}", tokens=token_names(hand)) if hand else None,
        )


def check_space(position: Position, action: Placement) -> None:
    border, token = BORDERS[action.border], TOKENS[action.token]
    if action.border in position.borders:
        raise IllegalOrder(
            text("there is a token on {border} already", border=action.border),
            rule="1",
            hint=text("the order form lists the empty spaces"),
        )
    if isinstance(action, PlaceFaceDown):
        _check_ringed(position, action.border)
    elif not token.fits(border):
        raise IllegalOrder(
            text(
                "{border} is a {symbol} space, which {token} does not fit",
                border=action.border,
                symbol=symbol_name(border.symbol),
                token=token_name(action.token),
            ),
            rule="1",
            hint=text("use a token with that symbol or a wild one, or choose another space"),
        )
    elif action.values not in token.facings:
        raise IllegalOrder(
            text("{token} does not have those values", token=token_name(action.token)), rule="1"
        )


def _check_ringed(position: Position, border: str) -> None:
    if not position.border_control:
        why = text("tokens go face down only under Border Control, which this game does not use")
        raise IllegalOrder(why, hint=text("leave out 'face down'"))
    if border not in RINGED:
        raise IllegalOrder(
            text("under Border Control a token goes face down only on a space with a double ring"),
            hint=text("those are {borders}", borders=RINGED),
        )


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
