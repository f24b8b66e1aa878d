"""The map of a view."""

from functools import cache
from pathlib import Path
from typing import cast

from pbem.api import News, Text, counted, read_data, text
from pbem.engine import chart as draw
from pbem.games.caesar.components import AROUND, BORDERS, POMPEY, PROVINCES, SIDES
from pbem.games.caesar.names import bonus_name, place_name, side_name, token_names
from pbem.games.caesar.view import View
from pbem.games.maps import Drawing

_TO_A_LINE = 3


class _Map(Drawing):
    borders: dict[str, list[draw.Spot]]
    names: dict[str, draw.Spot]
    rims: dict[str, list[draw.Spot]]


_MAP = read_data(Path(__file__).with_name("map.yaml"), _Map)


@cache
def board(border_control: bool) -> draw.Board:
    regions, spaces = list[draw.Region](), list[draw.BorderSpace]()
    for name, spot in _MAP.names.items():
        lines = [*(_MAP.borders[border] for border in AROUND[name]), _MAP.rims.get(name, [])]
        regions.append(draw.Region(name, spot, _joined(lines), place_name(name)))
    for name, border in BORDERS.items():
        line, glyph = _MAP.borders[name], cast(draw.Glyph, border.symbol)
        is_ringed = border.ringed and border_control
        spaces.append(draw.BorderSpace(name, border.between, line[len(line) // 2], glyph, is_ringed))
    return _MAP.board(regions=regions, spaces=spaces)


def _joined(lines: list[list[draw.Spot]]) -> tuple[draw.Spot, ...]:
    """Join lines that meet end to end into one outline."""
    outline, *rest = (line[:] for line in lines if line)
    while rest:
        rest.remove(line := next(line for line in rest if outline[-1] in (line[0], line[-1])))
        outline += line[1:] if line[0] == outline[-1] else line[-2::-1]
    return tuple(outline[:-1])


def chart(view: View, news: list[News]) -> draw.Chart:
    """Draw the position, and light up the opponent's tokens that are new to the reader."""
    placed = (item.args for item in news if item.kind in ("place", "face_down"))
    fresh = {args["border"] for args in placed if args["side"] != view.seat}
    tokens = tuple(
        draw.BorderToken(
            name,
            _MAP.looks[laid.side],
            laid.values if laid.face == "up" else None,
            name in fresh,
            draw.Piece(_MAP.looks[laid.marker]) if laid.marker else None,
        )
        for name, laid in view.borders.items()
    )
    return draw.Chart(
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


def _standing(view: View, province: str) -> draw.Standing:
    tallies = tuple(
        (_MAP.looks[side], view.influence(side, province)) for side in SIDES if view.is_begun(province)
    )
    if province in view.open:
        return draw.Standing(province, prize=bonus_name(view.open[province]), tallies=tallies)
    outcome = view.closed[province]
    if not outcome.winner:
        return draw.Standing(province, "grey", tallies=tallies, note=text("tied"))
    look, turned = _MAP.looks[outcome.winner], _MAP.looks[f"turned {outcome.winner}"]
    pieces = (draw.Piece(look),) * outcome.markers + (draw.Piece(turned),) * outcome.turned
    return draw.Standing(province, look.colour if outcome.markers else None, pieces=pieces)


def _legend(view: View) -> tuple[tuple[draw.Key, ...], ...]:
    *columns, last = _MAP.columns(opponent=side_name(view, POMPEY))
    unringed = tuple(key for key in last if not isinstance(key.sample, draw.BorderSpace))
    return *columns, last if view.border_control else unringed
