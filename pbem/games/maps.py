"""What every game's `map.yaml` holds. Like `pbem.engine.chart`, it is imported only when a map is drawn."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, convert

from pbem.engine import chart as draw
from pbem.engine.text import Text

#: What a legend can show: the class of each sample, and the fields that mean nothing there.
_SAMPLES: dict[str, tuple[Any, dict[str, Any]]] = {
    "piece": (draw.Piece, {}),
    "arrow": (draw.Arrow, {"origin": "", "destination": ""}),
    "mark": (draw.Mark, {"place": ""}),
    "place": (draw.Place, {"name": "", "spot": (0, 0)}),
    "link": (draw.Link, {"ends": ("", "")}),
    "holding": (draw.Holding, {"place": ""}),
    "space": (draw.BorderSpace, {"name": "", "between": ("", ""), "spot": (0, 0)}),
    "token": (draw.BorderToken, {"space": "", "values": None}),
    "border": (str, {}),
}


class Drawing(Struct, kw_only=True):
    """A game's subclass adds where its places lie."""

    south_west: draw.Spot
    north_east: draw.Spot
    lenses: tuple[draw.Lens, ...] = ()
    looks: dict[str, draw.Look] = {}
    #: Columns of meanings. Each has a kind of `sample`, and fields for it; a `look` goes by its name.
    legend: list[dict[str, dict[str, Any]]] = []

    def board(self, **parts: Any) -> draw.Board:
        """Make a board of these bounds and lenses. `parts` are its other fields, each as any iterable."""
        fields: dict[str, Any] = {"places": ()} | {name: tuple(part) for name, part in parts.items()}
        return draw.Board(self.south_west, self.north_east, lenses=self.lenses, **fields)

    def columns(self, **named: draw.Look | Text) -> tuple[tuple[draw.Key, ...], ...]:
        """Make the legend. `named` has looks that vary with the reader, and what meanings name in braces."""
        looks = self.looks | {name: look for name, look in named.items() if isinstance(look, draw.Look)}
        return tuple(
            tuple(draw.Key(_sample(entry, looks), Text(said).filled(named)) for said, entry in column.items())
            for column in self.legend
        )

    def sentences(self) -> Iterator[Text]:
        """Yield all that the message catalogues must translate."""
        for column in self.legend:
            yield from map(Text, column)
            yield from (Text(entry["face"]["name"]) for entry in column.values() if "face" in entry)


def _sample(entry: Mapping[str, Any], looks: Mapping[str, draw.Look]) -> Any:
    kind, blank = _SAMPLES[entry["sample"]]
    if kind is str:
        return entry["sample"]
    fields = blank | dict(entry)
    if "face" in entry:
        fields["face"] = entry["face"] | {"name": Text(entry["face"]["name"])}
    if "look" in entry:
        look = looks[entry["look"]]
        fields |= {"colour": look.colour, "shape": look.shape} if kind is draw.Arrow else {"look": look}
    return convert(fields, kind, strict=False)
