"""A chart as SVG that can be inlined in a page: it has no script, style sheet, id or reference.

Whatever belongs to a place lies in an element with `data-place`: its marker and name, its tray, and a
sea's waters. A piece that the reader can order is a group with `data-piece`, inside its tray.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from gettext import NullTranslations

from pbem.engine.chart import Chart
from pbem.engine.text import ENGLISH, worded
from pbem.reports.drawing import arrows, symbols, trays
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.layout import MapLayout
from pbem.reports.drawing.lettering import FONTS, escaped

#: Longer than any tag that a layer leaves open.
_WORTH_SHARING = 80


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
    board = layout.backdrop
    if board.provinces:
        yield from board.provinces.tinted(chart.standings)
    yield board.ground
    yield from layout.regions.layers()
    if layout.height > board.height:
        shelf = Box(0, board.height, board.width, layout.height - board.height)
        yield symbols.tile(shelf, "square", symbols.PAPER, "none")
    yield '<g pointer-events="none">'
    yield from (symbols.burst(mark.kind, board.points[mark.place]) for mark in chart.marks)
    for place, (tray, box) in layout.trays.items():
        yield trays.leader_line(tray, box, board.points[place])
    yield from (arrows.drawn(arrow, line) for arrow, line in reversed(layout.arrows))
    yield from (arrows.badge(arrow, box) for arrow, box in layout.badges)
    yield "</g>"
    holdings = {holding.place: holding for holding in chart.holdings}
    for site in chart.board.places:
        yield board.place(site, halo=site.name in layout.crossed, holding=holdings.get(site.name))
    for place, (tray, box) in layout.trays.items():
        yield f'<g data-place="{escaped(place)}">{trays.drawn(tray, box, language)}</g>'
    yield from (panel.drawn for panel in layout.panels)
    yield symbols.tile(Box(2, 2, board.width - 4, layout.height - 4), "square", "none", symbols.FAINT_INK, 5)
