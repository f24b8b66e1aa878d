"""Charts of no game in particular, and checks that suit any chart."""

from itertools import combinations
from xml.etree import ElementTree

from pbem.engine.chart import Board, Chart, Link, Place
from pbem.engine.text import ENGLISH
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.layout import MapLayout

BOARD = Board(
    south_west=(0, 35),
    north_east=(30, 46),
    places=(
        Place("Roma", (12.5, 41.9), "port", 2),
        Place("Capua", (14.2, 41.1)),
        Place("Carthago", (10.3, 36.9), "great_port"),
        Place("Mare", (12, 39.5), "sea"),
    ),
    links=(Link(("Roma", "Capua"), "highway"),),
)


def small_chart(title="A war", board=BOARD, **parts):
    return Chart(title, board, **parts)


def elements(svg, tag="*"):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{tag}")


def words_in(svg):
    return [element.text for element in elements(svg, "text")]


def _assert_apart_and_within(boxes, frame):
    for box in boxes:
        assert 0 <= box.x <= frame.width - box.width and 0 <= box.y <= frame.height - box.height, box
    for a, b in combinations(boxes, 2):
        assert a.x + a.width <= b.x or b.x + b.width <= a.x or a.y + a.height <= b.y or b.y + b.height <= a.y


def assert_well_laid_out(chart, language=ENGLISH):
    """Every piece is shown, nothing covers anything else, and all is inside the picture."""
    layout = MapLayout(chart, language)
    frame = Box(0, 0, layout.backdrop.width, layout.height)
    _assert_apart_and_within(layout.boxes, frame)
    for _, line in layout.arrows:
        assert all(frame.distance(point) == 0 for point in line)
    for tray, box in layout.trays.values():
        _assert_apart_and_within([inner for _, inner in (*tray.pieces, *tray.captions)], box)
    shown = sum(len(tray.pieces) for tray, _ in layout.trays.values())
    assert shown == sum(len(stack.pieces) for stack in chart.stacks)
    return layout
