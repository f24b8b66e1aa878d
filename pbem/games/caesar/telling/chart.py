"""The map of a view."""

from functools import cache
from pathlib import Path
from typing import cast

from msgspec import Struct

from pbem.api import Text, counted, read_data, text
from pbem.engine.chart import (
    Board,
    BorderSpace,
    BorderToken,
    Chart,
    Glyph,
    Key,
    Lens,
    Look,
    Piece,
    Region,
    Spot,
    Standing,
)
from pbem.games.caesar.components import AROUND, BORDERS, CAESAR, POMPEY, PROVINCES, SIDES
from pbem.games.caesar.names import bonus_name, side_name, symbol_name, token_names
from pbem.games.caesar.view import View

_LOOKS = {CAESAR: Look("red", "disc", "triangle"), POMPEY: Look("blue", "rounded", "diamond")}
_TO_A_LINE = 3


class _Drawing(Struct):
    borders: dict[str, list[Spot]]
    names: dict[str, Spot]
    rims: dict[str, list[Spot]]


@cache
def board(border_control: bool) -> Board:
    drawing = read_data(Path(__file__).with_name("map.yaml"), _Drawing)
    regions, spaces = list[Region](), list[BorderSpace]()
    for name, spot in drawing.names.items():
        lines = [*(drawing.borders[border] for border in AROUND[name]), drawing.rims.get(name, [])]
        regions.append(Region(name, spot, _joined(lines)))
    for name, border in BORDERS.items():
        line, glyph = drawing.borders[name], cast(Glyph, border.symbol)
        is_ringed = border.ringed and border_control
        spaces.append(BorderSpace(name, border.between, line[len(line) // 2], glyph, is_ringed))
    lens = Lens((15, 39.5), 9, 1.6)
    return Board((-10, 26.5), (40.5, 48.6), (), lenses=(lens,), regions=tuple(regions), spaces=tuple(spaces))


def _joined(lines: list[list[Spot]]) -> tuple[Spot, ...]:
    """Join lines that meet end to end into one outline."""
    outline, *rest = (line[:] for line in lines if line)
    while rest:
        rest.remove(line := next(line for line in rest if outline[-1] in (line[0], line[-1])))
        outline += line[1:] if line[0] == outline[-1] else line[-2::-1]
    return tuple(outline[:-1])


def chart(view: View, fresh: set[str]) -> Chart:
    """Draw the position. `fresh` are the borders played on since the reader last looked."""
    tokens = tuple(
        BorderToken(
            name,
            _LOOKS[laid.side],
            laid.values if laid.face == "up" else None,
            name in fresh,
            Piece(_LOOKS[laid.marker]) if laid.marker else None,
        )
        for name, laid in view.borders.items()
    )
    return Chart(
        text("Round {n}", n=max(camp.rounds for camp in view.camps.values())),
        board(view.border_control),
        _notes(view),
        legend=_legend(view),
        tokens=tokens,
        standings=tuple(_standing(view, name) for name in PROVINCES),
    )


def _notes(view: View) -> tuple[Text, ...]:
    notes = [
        counted(
            "{side}: {n} marker to place, Senate {seats}",
            "{side}: {n} markers to place, Senate {seats}",
            camp.pool,
            side=side_name(view, side),
            seats=len(camp.senate),
        )
        for side, camp in view.camps.items()
    ]
    hand = token_names(view.camp.hand) if view.seat else []
    lines = [hand[at : at + _TO_A_LINE] for at in range(0, len(hand), _TO_A_LINE)]
    notes += [text("Your hand: {tokens}", tokens=line) for line in lines[:1]]
    return (*notes, *(text("and {tokens}", tokens=line) for line in lines[1:]))


def _standing(view: View, province: str) -> Standing:
    tallies = tuple(
        (_LOOKS[side], view.influence(side, province)) for side in SIDES if view.is_begun(province)
    )
    if province in view.open:
        return Standing(province, prize=bonus_name(view.open[province]), tallies=tallies)
    outcome = view.closed[province]
    if not outcome.winner:
        return Standing(province, tallies=tallies)
    look = _LOOKS[outcome.winner]
    pieces = (Piece(look),) * outcome.markers + (_turned(look),) * outcome.turned
    return Standing(province, look.colour if outcome.markers else None, pieces=pieces)


def _turned(look: Look) -> Piece:
    return Piece(Look("white", look.shape, "cross"))


def _legend(view: View) -> tuple[tuple[Key, ...], ...]:
    def space(glyph: Glyph, meaning: Text, ringed: bool = False) -> Key:
        return Key(BorderSpace("", ("", ""), (0, 0), glyph, ringed), meaning)

    red, blue = _LOOKS.values()
    glyphs: tuple[Glyph, ...] = ("sword", "shield", "ship")
    ringed = [space("ship", text("open to a token face down"), True)] if view.border_control else []
    return (
        tuple(space(glyph, symbol_name(glyph)) for glyph in glyphs),
        (
            *(Key(BorderToken("", look, (5, 1)), side_name(view, side)) for side, look in _LOOKS.items()),
            Key(BorderToken("", red, (4, 2), lit=True), text("just placed")),
        ),
        (
            Key(BorderToken("", blue, None), text("face down: 0/0")),
            *ringed,
            Key(Piece(red), text("control marker")),
            Key(_turned(red), text("marker turned by Might")),
        ),
    )
