"""The map of a position."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from pbem.api import News, read_data, text
from pbem.engine import chart as draw
from pbem.games.hannibal import components as box
from pbem.games.hannibal.names import siege_points
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.telling.position import date, score
from pbem.games.hannibal.view import View
from pbem.games.maps import Drawing

#: Marches from more cards ago than this are not drawn.
_CARDS_SHOWN = 3


class _Map(Drawing):
    spaces: dict[str, draw.Spot]
    provinces: dict[str, draw.Spot]
    bearings: dict[str, int]
    outskirts: list[draw.Spot]
    ways: dict[str, draw.LinkKind]


_MAP = read_data(Path(__file__).with_name("map.yaml"), _Map)


@cache
def board(tutorial: int) -> draw.Board:
    spaces = box.BOARDS[tutorial]
    # Cities choose first where their names go.
    ordered = sorted(spaces, key=lambda name: (not box.SPACES[name].city, name))
    places = [draw.Place(name, _MAP.spaces[name], name_bearing=_MAP.bearings.get(name)) for name in ordered]
    links = [
        draw.Link((one, other), _MAP.ways[way])
        for one in ordered
        for other, way in box.LINKS[one].items()
        if one < other and other in spaces
    ]
    shown = [name for name, members in box.MEMBERS.items() if members[0] in spaces]
    provinces = [draw.Province(name, box.MEMBERS[name], _MAP.provinces.get(name)) for name in shown]
    return _MAP.board(places=places, links=links, provinces=provinces, outskirts=_MAP.outskirts)


def chart(view: View, news: list[News]) -> draw.Chart:
    return draw.Chart(
        title="Hannibal",
        board=board(view.tutorial),
        battle=view.battle.space if view.battle else "",
        notes=(date(view), score(view)),
        stacks=tuple(_stacks(view)),
        arrows=tuple(_arrows(news)),
        marks=tuple(_marks(view, news)),
        legend=_MAP.columns(),
        standings=tuple(
            draw.Standing(name, _MAP.looks[side].colour)
            for name in box.MEMBERS
            for side in box.SIDES
            if view.controls(side, name)
        ),
        holdings=tuple(_holding(view, space) for space in sorted(view.board)),
    )


def _holding(view: View, space: str) -> draw.Holding:
    look, has_port = _MAP.looks.get(view.pcs.get(space, "")), space in box.PORTS
    if box.SPACES[space].city:
        return draw.Holding(space, look, "city", has_port)
    return draw.Holding(space, look, "tribe" if space in view.tribes else "plain", has_port)


def _stacks(view: View) -> Iterator[draw.Stack]:
    for side in box.SIDES:
        for space, troops in sorted(view.forces[side].items()):
            yield draw.Stack(space, tuple(_pieces(view, side, troops)))
    for space, troops in sorted(view.garrisons.items()):
        yield draw.Stack(space, tuple(_pieces(view, view.pcs[space], troops)), text("inside"))


def _pieces(view: View, side: str, troops: Troops) -> Iterator[draw.Piece]:
    for name in troops.generals:
        general, cus = view.general(name), troops.cus if name == troops.commander and troops.cus else None
        is_marching = view.march is not None and view.march.general == name
        face = draw.Face(name, cus, f"{general.strategy}·{general.battle}", banded=name in view.consuls)
        yield draw.Piece(_MAP.looks[side], face, name if side == view.seat else "", is_marching)
    if troops.cus and not troops.generals:
        yield draw.Piece(_MAP.looks[side], count=troops.cus)
    if troops.elephants:
        yield draw.Piece(_MAP.looks["elephants"], count=troops.elephants)
    if troops.train:
        yield draw.Piece(_MAP.looks["train"])


def _arrows(news: list[News]) -> Iterator[draw.Arrow]:
    ago = sum(item.kind == "card" for item in news)
    for kind, args in ((item.kind, item.args) for item in news):
        ago -= kind == "card"
        if kind in ("move", "retreat") and ago < _CARDS_SHOWN:
            look, way = _MAP.looks[args["side"]], args.get("way", "")
            is_onward = way in (*_MAP.ways, "intercept")
            style: draw.ArrowKind = "voyage" if way == box.SEA else "advance" if is_onward else "retreat"
            for origin, end in pairwise([args["origin"], *args.get("route", [args.get("space")])]):
                yield draw.Arrow(origin, end, look.colour, style, earlier=ago > 0, shape=look.shape)


def _marks(view: View, news: list[News]) -> Iterator[draw.Mark]:
    marks = {
        item.args["space"]: draw.Mark(item.args["space"], "fought") for item in news if item.kind == "battle"
    }
    for space, siege in sorted(view.sieges.items()):
        marks[space] = draw.Mark(space, "siege", siege_points(space, siege.points))
    if view.battle:
        marks[view.battle.space] = draw.Mark(view.battle.space, "battle", text("battle"))
    yield from marks.values()
