from itertools import combinations
from xml.etree import ElementTree

from pbem.engine.chart import Board, Chart, Holding, Link, Look, Mark, Place, Province, Standing
from pbem.engine.text import ENGLISH
from pbem.reports.drawing.layout import MapLayout
from pbem.reports.drawing.svg import draw
from pbem.reports.drawing.symbols import LAND

BOARD = Board(
    (0, 38),
    (20, 48),
    (Place("Alba", (8, 45)), Place("Brixia", (9, 45)), Place("Cremona", (10, 45))),
    (Link(("Alba", "Brixia"), "high_pass"), Link(("Brixia", "Cremona"), "track")),
    provinces=(Province("West <&>", ("Alba", "Brixia"), (9, 45)), Province("East", ("Cremona",))),
)
RED = Look("red", emblem="cross")


def fills(chart):
    return [node.get("fill") for node in ElementTree.fromstring(draw(chart)) if node.tag.endswith("path")][:2]


def test_only_a_province_that_is_held_is_tinted():
    west, east = fills(Chart("t", BOARD, standings=(Standing("East", "red"),)))

    assert (west, fills(Chart("t", BOARD))) == (LAND, [LAND, LAND])
    assert east != LAND


def test_a_provinces_name_is_text_and_gives_way_to_a_place():
    chart = Chart("t", BOARD, marks=(Mark("Brixia", "siege", "1/3"),))

    assert "WEST <&>" in "".join(ElementTree.fromstring(draw(chart)).itertext())
    for one, other in combinations(MapLayout(chart, ENGLISH).boxes, 2):
        assert min(one.x + one.width, other.x + other.width) <= max(one.x, other.x) or min(
            one.y + one.height, other.y + other.height
        ) <= max(one.y, other.y)


def test_holdings_differ_in_more_than_colour():
    holdings = [
        Holding("Alba", look, kind, port)
        for look in (None, RED, Look("red", emblem="triangle"))
        for kind in ("plain", "city", "tribe")
        for port in (False, True)
    ]

    assert len({draw(Chart("t", BOARD, holdings=(holding,))) for holding in holdings}) == len(holdings)
