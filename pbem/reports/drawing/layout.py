"""Where everything on a chart goes."""

from collections import Counter, defaultdict
from gettext import NullTranslations

from pbem.engine.chart import Arrow, Chart, Mark, Stack
from pbem.reports.drawing import arrows, panels, trays
from pbem.reports.drawing.backdrop import backdrop
from pbem.reports.drawing.geometry import Box
from pbem.reports.drawing.regions import Regions
from pbem.reports.drawing.space import CLEARANCE
from pbem.reports.drawing.trays import Tray

#: A tray with this much bulk, this far from its place, or as near to another, carries the place's name.
_BULKY, _FAR = 20, 70
_BESIDE = 10
_CLEAR_OF_A_BURST = 28


class MapLayout:
    def __init__(
        self, chart: Chart, language: NullTranslations, bare: bool = False, settled: "MapLayout | None" = None
    ) -> None:
        """Lay out a chart; if `bare`, with no title or legend. Trays stay where `settled` has them."""
        self.backdrop = board = backdrop(chart.board)
        self._language = language
        self._space = board.space.copy()
        self.height = board.height
        self.panels = [] if bare else [panels.title(chart, board.width, language)]
        if chart.legend and not bare:
            self.panels.append(panels.legend(chart, board.height, language))
        self.regions = Regions(chart, board, language)
        for box in (*(panel.box for panel in self.panels), *self.regions.boxes):
            self._space.take(box)
        self.arrows: list[tuple[Arrow, list[complex]]] = []
        self.badges: list[tuple[Arrow, Box]] = []
        self.trays: dict[str, tuple[Tray, Box]] = {}
        self._contents: dict[str, tuple[list[Stack], Mark | None]] = {}
        for mark in chart.marks:
            self._space.avoid_strongly([board.points[mark.place]], _CLEAR_OF_A_BURST - 6)
        self._lay_arrows(chart)
        self._lay_trays(chart, settled)
        #: Names that need a halo, since something runs under them.
        self.crossed = {name for name, box in board.labels.items() if self._space.is_crossed(box)}

    @property
    def boxes(self) -> list[Box]:
        """List all that must not be covered."""
        return [
            *self.backdrop.markers.values(),
            *self.backdrop.labels.values(),
            *(panel.box for panel in self.panels),
            *self.regions.boxes,
            *(self.backdrop.provinces.boxes if self.backdrop.provinces else ()),
            *(box for _, box in (*self.badges, *self.trays.values())),
        ]

    def _lay_arrows(self, chart: Chart) -> None:
        lanes: Counter[tuple[str, str]] = Counter()
        for arrow in sorted(chart.arrows, key=lambda arrow: arrow.earlier):
            way = arrow.origin, arrow.destination
            line = arrows.course(
                self.backdrop.route(*way), lanes[way], self.backdrop.labels[arrow.destination]
            )
            lanes[way] += 1
            self.arrows.append((arrow, line))
            self._space.avoid_strongly(line[-3:], 7)
            if arrow.earlier:
                self._space.avoid(line)
                continue
            self._space.avoid_strongly(line[::2])
            if arrow.count:
                self._lay_badge(arrow, line)

    def _lay_badge(self, arrow: Arrow, line: list[complex]) -> None:
        """Put a badge on an arrow's shaft, as near to its middle as there is room.

        A very short arrow gets none.
        """
        shaft = line[:-6]
        for at in sorted(range(len(shaft)), key=lambda at: abs(at - len(shaft) / 2)):
            box = Box.around(shaft[at], arrows.BADGE)
            if self._space.is_free(box):
                self._space.take(box)
                self.badges.append((arrow, box))
                return

    def _lay_trays(self, chart: Chart, settled: "MapLayout | None") -> None:
        marks = {mark.place: mark for mark in chart.marks}
        stacks: dict[str, list[Stack]] = defaultdict(list, {m.place: [] for m in chart.marks if m.caption})
        for stack in chart.stacks:
            if stack.pieces:
                stacks[stack.place].append(stack)
        self._contents = {place: (held, marks.get(place)) for place, held in stacks.items()}
        for place, (tray, box) in settled.trays.items() if settled else ():
            if settled and settled._contents[place] == self._contents.get(place):
                self.height = max(self.height, box.y + box.height + 12)
                self._put(place, tray, box)
        # Big trays go first, while there is room for them.
        for place in sorted(
            stacks.keys() - self.trays.keys(), key=lambda place: (-_bulk(stacks[place]), place)
        ):
            self._lay_tray(place, *self._contents[place])

    def _lay_tray(self, place: str, stacks: list[Stack], mark: Mark | None) -> None:
        home, space = self.backdrop.points[place], self._space
        clearance = _CLEAR_OF_A_BURST if mark else CLEARANCE + 4
        for name in (place,) if _bulk(stacks) >= _BULKY else ("", place):
            shapes = trays.arrangements(name, stacks, mark, self._language)
            options = [(t.width, t.height, t.awkwardness - shapes[0].awkwardness) for t in shapes]
            # Odd shapes are tried only if no good one fits anywhere.
            found = space.find(home, clearance, options[:4], 1.5) or space.find(home, clearance, options, 1.5)
            if found and self._is_plainly_at(place, found[1]):
                break
        if found is None:
            # The board is full, so the picture grows.
            index, flattest = min(enumerate(shapes), key=lambda shape: shape[1].height)
            x = min(round(home.real), self.backdrop.width - flattest.width - 12)
            found = index, Box(x, self.height + 4, flattest.width, flattest.height)
            self.height += flattest.height + 16
        self._put(place, shapes[found[0]], found[1])

    def _put(self, place: str, tray: Tray, box: Box) -> None:
        home = self.backdrop.points[place]
        self._space.take(box)
        self._space.avoid_strongly([home, box.nearest(home)], 2)
        self.trays[place] = tray, box

    def _is_plainly_at(self, place: str, box: Box) -> bool:
        """Say whether a box is near to a place, and not to another place or to another's name."""
        points, labels = self.backdrop.points, self.backdrop.labels
        reach = box.distance(points[place])
        return reach <= _FAR and all(
            box.distance(point) > reach + 4 and box.distance(labels[other].nearest(box.centre)) > _BESIDE
            for other, point in points.items()
            if other != place and abs(point - points[place]) < 400
        )


def _bulk(stacks: list[Stack]) -> int:
    return sum(4 if piece.face else 1 for stack in stacks for piece in stack.pieces)
