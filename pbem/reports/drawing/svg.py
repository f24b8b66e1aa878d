"""A chart as SVG that can be inlined in a page: it has no script, style sheet, id or reference.

Whatever belongs to a place lies in an element with `data-place`: its marker and name, its tray, and a
sea's waters. A piece that the reader can order is a group with `data-piece`, inside its tray.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from gettext import NullTranslations
from itertools import groupby
from typing import NamedTuple

from pbem.engine.chart import Chart
from pbem.engine.text import ENGLISH, worded
from pbem.reports.drawing import arrows, symbols, trays
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.layout import MapLayout
from pbem.reports.drawing.lettering import FONTS, escaped

#: Longer than any tag that a layer leaves open.
_WORTH_SHARING = 80
#: The kinds of layer that a tap goes through.
INERT = ("mark", "leader", "arrow")


class Layer(NamedTuple):
    kind: str
    #: Those that it belongs to: none for the ground, and both ends for an arrow.
    places: tuple[str, ...]
    drawn: str


def draw(chart: Chart, language: NullTranslations = ENGLISH) -> str:
    layout = MapLayout(chart, language)
    return _picture(chart, layout, _layers(chart, layout, language), language)


def draw_series(charts: list[Chart], language: NullTranslations = ENGLISH) -> tuple[str, list[str]]:
    """Draw many maps for one page: a hidden SVG with all that they repeat, and maps that refer to it."""
    layouts = [MapLayout(chart, language) for chart in charts]
    drawn = [list(_layers(chart, layout, language)) for chart, layout in zip(charts, layouts, strict=True)]
    uses = Counter(layer for layers in drawn for layer in layers if len(layer) > _WORTH_SHARING)
    ids = {layer: f"m{number}" for number, (layer, count) in enumerate(uses.items()) if count > 1}
    shared = "".join(f'<g id="{name}">{layer}</g>' for layer, name in ids.items())
    maps = [
        _picture(chart, layout, (f'<use href="#{ids[x]}"/>' if x in ids else x for x in layers), language)
        for chart, layout, layers in zip(charts, layouts, drawn, strict=True)
    ]
    return (
        f'<svg width="0" height="0" aria-hidden="true" style="position:absolute"><defs>{shared}</defs></svg>',
        maps,
    )


def _picture(chart: Chart, layout: MapLayout, layers: Iterable[str], language: NullTranslations) -> str:
    title = ". ".join(worded(words, language) for words in (chart.title, *chart.notes))
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {layout.backdrop.width} {layout.height}"'
            f' role="img" font-family="{FONTS}" font-weight="600" stroke-linejoin="round">',
            f"<title>{escaped(title)}</title>",
            *layers,
            "</svg>\n",
        )
    )


def _layers(chart: Chart, layout: MapLayout, language: NullTranslations) -> Iterator[str]:
    for is_inert, alike in groupby(layers(chart, layout, language), lambda layer: layer.kind in INERT):
        drawn = [layer.drawn for layer in alike]
        yield from ('<g pointer-events="none">', *drawn, "</g>") if is_inert else drawn
    yield from (panel.drawn for panel in layout.panels)
    frame = Box(2, 2, layout.backdrop.width - 4, layout.height - 4)
    yield symbols.tile(frame, "square", "none", symbols.FAINT_INK, 5)


def layers(chart: Chart, layout: MapLayout, language: NullTranslations) -> Iterator[Layer]:
    """Yield all that is on the map itself, from the bottom up."""
    board = layout.backdrop
    if board.provinces:
        yield from (Layer("tint", (), drawn) for drawn in board.provinces.tinted(chart.standings))
    yield Layer("ground", (), board.ground)
    yield from (Layer("region", (place,) if place else (), drawn) for place, drawn in layout.regions.layers())
    if layout.height > board.height:
        shelf = Box(0, board.height, board.width, layout.height - board.height)
        yield Layer("shelf", (), symbols.tile(shelf, "square", symbols.PAPER, "none"))
    for mark in chart.marks:
        yield Layer("mark", (mark.place,), symbols.burst(mark.kind, board.points[mark.place]))
    for place, (tray, box) in layout.trays.items():
        yield Layer("leader", (place,), trays.leader_line(tray, box, board.points[place]))
    for arrow, line in reversed(layout.arrows):
        yield Layer("arrow", (arrow.origin, arrow.destination), arrows.drawn(arrow, line))
    for arrow, box in layout.badges:
        yield Layer("arrow", (arrow.origin, arrow.destination), arrows.badge(arrow, box))
    holdings = {holding.place: holding for holding in chart.holdings}
    for site in chart.board.places:
        drawn = board.place(site, halo=site.name in layout.crossed, holding=holdings.get(site.name))
        yield Layer("place", (site.name,), drawn)
    for place, (tray, box) in layout.trays.items():
        yield Layer(
            "tray", (place,), f'<g data-place="{escaped(place)}">{trays.drawn(tray, box, language)}</g>'
        )
