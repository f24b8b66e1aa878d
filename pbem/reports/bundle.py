"""One reader's report, in each of its formats."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from gettext import NullTranslations
from itertools import takewhile
from pathlib import Path
from typing import Any

from markupsafe import Markup

from pbem.engine.errors import Refusal
from pbem.engine.faults import log_setback
from pbem.engine.text import text
from pbem.games.catalogues import catalogue
from pbem.games.dossier import Dossier
from pbem.reports import context, forum
from pbem.reports.drawing import png
from pbem.reports.rendering import bare_page, render

_AT_A_GLANCE = ("score", "hand", "battle", "forces")
_SAMPLES = 2


@dataclass
class Report:
    dossier: Dossier
    #: Else the reader's own.
    language: str | None = None
    #: A folder of templates that override ours.
    templates: Path | None = None
    parts: context.Parts = field(default_factory=context.Parts, init=False)
    #: For each of those templates that failed, why. pbem's own was used in its place.
    template_faults: dict[str, Refusal] = field(default_factory=dict, init=False)

    @cached_property
    def _code(self) -> str:
        return self.language or self.dossier.stored.language

    @cached_property
    def _catalogue(self) -> NullTranslations:
        return catalogue(self._code, self.dossier.title.folder)

    @cached_property
    def context(self) -> dict[str, Any]:
        return {**context.context(self.dossier, self._catalogue, self.parts), "language": self._code}

    def _render(self, name: str, **more: Any) -> str:
        values = {**self.context, **more}
        fill = partial(render, self.dossier.title, name, values, self._catalogue)
        if self.templates:
            try:
                return fill(self.templates)
            except Refusal as refusal:
                log_setback(f"use the template {name}", refusal)
                self.template_faults[name] = refusal
        page = self.parts.make(f"page {name}", fill, None)
        return self._bare(name, values) if page is None else page

    def _bare(self, name: str, values: dict[str, Any]) -> str:
        """Write the least that a page must say, for when pbem's own template fails."""
        said = [
            values.get("code", ""),
            *values["dangers"],
            values["wanted"],
            values["outcome"],
            *values["notices"],
        ]
        lines = [line for line in dict.fromkeys([*said, context.INCOMPLETE.worded(self._catalogue)]) if line]
        lines += [order for offer in values["offers"] for order in offer["orders"]]
        return bare_page(name, lines) + str(values.get("save", ""))

    def text(self, short: bool = False) -> str:
        """Write the report as text. `short` is for the keyboard, where the rest is one command away."""
        if not short:
            return self._render("report.txt")
        tables = [table for table in self.context["tables"] if table["key"] in _AT_A_GLANCE]
        offers = takewhile(lambda offer: not offer["opens_ahead"], self.context["offers"])
        return self._render(
            "report.txt", tables=tables, offers=list(map(self._abridged, offers)), standing=[], data=""
        )

    def _abridged(self, offer: dict[str, Any]) -> dict[str, Any]:
        left_out = len(offer["orders"]) - _SAMPLES
        if not offer["routine"] or left_out < 2:
            return offer
        more = text("... 'choices' lists the other {n}", n=left_out).worded(self._catalogue)
        return {**offer, "orders": [*offer["orders"][:_SAMPLES], more]}

    def choices(self, guide: bool = False) -> str:
        return self._render("choices.txt", offers=self.context["guide" if guide else "offers"])

    def form(self) -> str:
        return self._render("orders.txt")

    def mail(self, suffix: str, **more: Any) -> str:
        return self._render(f"mail.{suffix}", **more)

    def posts(self, markup: str, save: str | Sequence[str]) -> list[str]:
        """Write the report as posts in one of `forum.MARKUPS`. The save's armour, or armours, come last."""
        # Nothing that a player wrote may pass for the marker of an armour.
        before, _, after = self._render(f"report.{markup}", save="\0").replace("PBEM", "pbem").partition("\0")
        parts = [save] if isinstance(save, str) else save
        return forum.split(before + self._labelled(parts).strip() + after)

    def _labelled(self, parts: Sequence[str]) -> str:
        """Join the armours of a save, and number them if there are several."""
        if len(parts) == 1:
            return parts[0]
        labels = (
            text("Part {n} of {count} of the save. pbem needs them all.", n=number, count=len(parts))
            for number in range(1, len(parts) + 1)
        )
        return "".join(
            f"{label.worded(self._catalogue)}\n{part}" for label, part in zip(labels, parts, strict=True)
        )

    @cached_property
    def svg(self) -> str:
        from pbem.reports.drawing.svg import draw

        def drawn() -> str:
            chart = self.dossier.title.narrator().chart(self.dossier.view, self.dossier.news)
            return draw(chart, self._catalogue) if chart else ""

        return self.parts.make("map", drawn, "")

    def png(self) -> bytes:
        """Return the map as a picture; empty if it cannot be drawn."""
        return self.parts.make("picture", partial(png.to_png, self.svg), b"")

    def html(self) -> str:
        # A template written for pbem 0.1.0 asks for `taps`, and lists its choices as text without them.
        return self._render("report.html", map=Markup(self.svg), taps=None)

    def files(self, pictures: bool, save: str | Sequence[str] = "") -> dict[str, str | bytes]:
        """Return what goes into the reader's folder. Forum posts are for the public, and carry the `save`."""
        files: dict[str, str | bytes] = {"report.txt": self.text()}
        if self.dossier.seat:
            files["orders.txt"] = self.form()
        else:
            for markup in forum.MARKUPS:
                for number, post in enumerate(self.posts(markup, save), start=1):
                    files[f"report.{markup}" if number == 1 else f"report-{number}.{markup}"] = post
        if pictures:
            files |= self.web_files()
            if self.svg and (picture := self.png()):
                files["map.png"] = picture
        return files

    def web_files(self) -> dict[str, str]:
        """Return the HTML report and the map as SVG, which take far less time than the map as PNG."""
        return {"report.html": self.html()} | ({"map.svg": self.svg} if self.svg else {})
