"""The map of a position."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from pbem.api import News, Text, read_data, text
from pbem.engine import chart as draw
from pbem.games.hannibal import components as box
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.telling.position import date, score
from pbem.games.hannibal.view import View

LOOKS = {
    box.CARTHAGE: draw.Look("blue", "rounded", "triangle"),
    box.ROME: draw.Look("red", "square", "cross"),
}
_ELEPHANTS, _TRAIN = draw.Look("white", "disc"), draw.Look("tan", "rounded", "tower")
_WAYS: dict[str, draw.LinkKind] = {
    box.ROAD: "track",
    box.PASS: "pass",
    box.ALPS: "high_pass",
    box.STRAIT: "crossing",
}
#: Marches from more cards ago than this are not drawn.
_CARDS_SHOWN = 3


class _Sites(Struct):
    spaces: dict[str, draw.Spot]
    provinces: dict[str, draw.Spot]
    bearings: dict[str, int]
    outskirts: list[draw.Spot]


@cache
def board(tutorial: int) -> draw.Board:
    sites, spaces = read_data(Path(__file__).with_name("map.yaml"), _Sites), box.BOARDS[tutorial]
    # Cities choose first where their names go.
    ordered = sorted(spaces, key=lambda name: (not box.SPACES[name].city, name))
    return draw.Board(
        south_west=(-7.9, 33.0),
        north_east=(19.4, 47.1),
        places=tuple(
            draw.Place(name, sites.spaces[name], name_bearing=sites.bearings.get(name)) for name in ordered
        ),
        links=tuple(
            draw.Link((one, other), _WAYS[way])
            for one in ordered
            for other, way in box.LINKS[one].items()
            if one < other and other in spaces
        ),
        lenses=(draw.Lens((13.6, 41.4), 3.4, 1.7),),
        outskirts=tuple(sites.outskirts),
        provinces=tuple(
            draw.Province(name, members, sites.provinces.get(name))
            for name, members in box.MEMBERS.items()
            if members[0] in spaces
        ),
    )


def chart(view: View, news: list[News]) -> draw.Chart:
    return draw.Chart(
        title="Hannibal",
        board=board(view.tutorial),
        notes=(date(view), score(view)),
        stacks=tuple(_stacks(view)),
        arrows=tuple(_arrows(news)),
        marks=tuple(_marks(view, news)),
        legend=_LEGEND,
        standings=tuple(
            draw.Standing(name, LOOKS[side].colour)
            for name in box.MEMBERS
            for side in box.SIDES
            if view.controls(side, name)
        ),
        holdings=tuple(
            draw.Holding(
                name,
                LOOKS.get(view.pcs.get(name, "")),
                "city" if box.SPACES[name].city else "tribe" if name in view.tribes else "plain",
                name in box.PORTS,
            )
            for name in sorted(view.board)
        ),
    )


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
        face = draw.Face(name, cus, f"{general.strategy}·{general.battle}")
        yield draw.Piece(LOOKS[side], face, name if side == view.seat else "", is_marching)
    if troops.cus and not troops.generals:
        yield draw.Piece(LOOKS[side], count=troops.cus)
    if troops.elephants:
        yield draw.Piece(_ELEPHANTS, count=troops.elephants)
    if troops.train:
        yield draw.Piece(_TRAIN)


def _arrows(news: list[News]) -> Iterator[draw.Arrow]:
    ago = sum(item.kind == "card" for item in news)
    for kind, args in ((item.kind, item.args) for item in news):
        ago -= kind == "card"
        if kind in ("move", "retreat") and ago < _CARDS_SHOWN:
            look, way = LOOKS[args["side"]], args.get("way", "")
            is_onward = way in (*_WAYS, "intercept")
            style: draw.ArrowKind = "voyage" if way == box.SEA else "advance" if is_onward else "retreat"
            for origin, end in pairwise([args["origin"], *args.get("route", [args.get("space")])]):
                yield draw.Arrow(origin, end, look.colour, style, earlier=ago > 0, shape=look.shape)


def _marks(view: View, news: list[News]) -> Iterator[draw.Mark]:
    marks = {
        item.args["space"]: draw.Mark(item.args["space"], "fought") for item in news if item.kind == "battle"
    }
    for space, siege in sorted(view.sieges.items()):
        marks[space] = draw.Mark(space, "siege", text("siege {n}/3", n=siege.points))
    if view.battle:
        marks[view.battle.space] = draw.Mark(view.battle.space, "battle", text("battle"))
    yield from marks.values()


def _way(kind: draw.LinkKind, meaning: Text) -> draw.Key:
    return draw.Key(draw.Link(("", ""), kind), meaning)


_LEGEND = (
    (
        draw.Key(draw.Holding("", LOOKS[box.CARTHAGE]), text("Carthaginian PC")),
        draw.Key(draw.Holding("", LOOKS[box.ROME]), text("Roman PC")),
        draw.Key(draw.Holding("", LOOKS[box.ROME], "city"), text("walled city")),
        draw.Key(draw.Holding("", None, "tribe"), text("tribe")),
        draw.Key(draw.Holding("", has_port=True), text("port")),
    ),
    (
        draw.Key(
            draw.Piece(LOOKS[box.CARTHAGE], draw.Face("Hannibal", 10, "1·4")), text("CUs; strategy·battle")
        ),
        draw.Key(draw.Piece(LOOKS[box.ROME], count=2), text("CUs with no general")),
        draw.Key(draw.Piece(_ELEPHANTS, count=2), text("elephants among them")),
        draw.Key(draw.Piece(_TRAIN), text("the siege train")),
        draw.Key(draw.Mark("", "fought"), text("battle")),
    ),
    (
        _way("pass", text("pass")),
        _way("high_pass", text("Alpine pass")),
        _way("crossing", text("strait")),
        draw.Key(draw.Arrow("", "", "blue"), text("latest march")),
        draw.Key(draw.Arrow("", "", "blue", earlier=True), text("earlier march")),
        draw.Key(draw.Arrow("", "", "red", "retreat"), text("falling back")),
    ),
)
