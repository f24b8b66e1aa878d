"""What the page shows of one reader's save, and of each draft that is made from it."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from pbem.board import catching_up, editing
from pbem.board.game_file import GameFile
from pbem.board.maps import LiveMap, Plain
from pbem.engine.chart import Chart
from pbem.engine.telling import Chapter, Table
from pbem.engine.text import Text
from pbem.games.catalogues import catalogue
from pbem.games.dossier import Dossier
from pbem.orders import statements as said
from pbem.orders.draft import Draft, NextChoice
from pbem.orders.filing import Fault
from pbem.orders.stored import StoredOrders
from pbem.reports import agreements, context, verdict
from pbem.reports.rendering import optional_part

_OF_THE_REPORT = (
    "title", "name", "number", "date", "reader", "waiting_for", "outcome", "headlines", "messages", "story",
    "dangers", "notices", "unused", "data",
)  # fmt: skip


class Screen:
    """It is made from a dossier alone, so it can show no secret. A fault in one part costs only that part."""

    def __init__(self, dossier: Dossier, language: str) -> None:
        self.dossier, self.narrator = dossier, dossier.title.narrator()
        self.language = catalogue(language, dossier.title.folder)
        self.words = context.Wording(dossier, self.language)
        self.game_file = GameFile.of(dossier.title.folder)
        self._parts = context.Parts()
        self._drafts: dict[str, Draft] = {}
        self._latest: LiveMap | None = None

    @cached_property
    def map(self) -> LiveMap | None:
        chart = self._chart(self.dossier.view)
        return self._parts.make("map", lambda: LiveMap(chart, self.language), None) if chart else None

    def _chart(self, view: Any, with_news: bool = True) -> Chart | None:
        return self._parts.make(
            "map", lambda: self.narrator.chart(view, self.dossier.news if with_news else []), None
        )

    def _live(self, chart: Chart | None) -> LiveMap | None:
        return (
            self._parts.make("map", lambda: LiveMap(chart, self.language, self._latest or self.map), None)
            if chart
            else None
        )

    def of_save(self, view_before: Any) -> Plain:
        """Describe all that does not turn on a draft. `view_before` is of the reader's last move."""
        dossier, told = self.dossier, context.context(self.dossier, self.language)
        anchors = self.map.anchors if self.map else {}
        story: list[Chapter] = self._parts.make(
            "story", lambda: self.narrator.story(dossier.view, dossier.news), []
        )
        self._latest = None
        before = self._live(self._chart(view_before, with_news=False)) if view_before is not None else None
        return {
            **{key: told[key] for key in _OF_THE_REPORT},
            "map": self.map and self.map.with_key(),
            "map_before": before and before.as_json(self.map),
            "steps": catching_up.steps(story, anchors, self.words),
            "others": [
                {"seat": seat, "name": name, "is_partner": self._partner_view(seat) is not None}
                for seat, name in zip(dossier.players, told["players"], strict=True)
                if seat != dossier.seat
            ],
            "deadline": dossier.deadline,
            "answers": told["answers"],
            "open_offers": len(dossier.agreements.offers),
            "proposals": [consent.line for consent in agreements.proposals(dossier)],
            "days_away": agreements.days_left(dossier),
            "key": optional_part(dossier.title, "key.txt", told, self.language),
            "colours": optional_part(dossier.title, "colours.css", told, self.language),
        }

    def _partner_view(self, seat: str) -> Any:
        return self.dossier.book.game.partner_view(self.dossier.view, seat) if self.dossier.seat else None

    def draft(self, text: str, partner: str = "") -> Draft:
        """Return the seat's draft; or with open hands, one for a partner, who has no stored orders."""
        if partner not in self._drafts:
            dossier = self.dossier
            if partner and partner in dossier.players and (view := self._partner_view(partner)) is not None:
                dossier = replace(dossier, seat=partner, view=view, question=None, stored=StoredOrders())
            self._drafts[partner] = dossier.draft()
        return self._drafts[partner].rewritten(text)

    def of_position(self, view: Any) -> Plain:
        """Describe a position: the map as far as it differs from the save's, the tables and the battle."""
        live = self._latest = self.map if view == self.dossier.view else self._live(self._chart(view))
        named = list(live.named_pieces()) if live else []
        tables: list[Table] = self._parts.make("position", lambda: self.narrator.position(view), [])
        return {
            "map": live and live.as_json(self.map),
            "tables": self.words.tables(tables),
            "pieces": {f"piece:{piece.id}": {"name": name, "place": place} for piece, name, place in named},
            "battle": {"place": live.chart.battle, "stacks": live.battle()}
            if live and live.chart.battle
            else None,
        }

    def of_draft(self, draft: Draft, wants_ahead: bool) -> Plain:
        is_ahead, say = wants_ahead or draft.looks_ahead, self.words.say
        choices = [*draft.next_choices, *(draft.later_choices if is_ahead else ())]
        orders = [one for one in choices if one.kind != "refinement" and (is_ahead or not one.is_ahead)]
        deciding = next((one.view for one in orders if one.view is not None), None)
        view = (
            deciding
            if deciding is not None
            else draft.position
            if is_ahead and draft.is_sound
            else draft.certain_position
        )
        refinements = [one for one in choices if one.kind == "refinement"]
        variants = [draft.last_choice, *refinements] if refinements and draft.last_choice else []
        is_asked = deciding is not None or (draft.question is not None and not draft.is_ready)
        return {
            **self.of_position(view),
            "text": draft.text,
            "ready": draft.is_ready and bool(draft.review.filing.lines),
            "sendable": not draft.review.errors,
            "is_ahead": is_ahead,
            "has_ahead": not is_ahead
            and (len(orders) + len(refinements) < len(choices) or draft.has_later_choices),
            "prompt": say(self._parts.make("question", lambda: self.narrator.wanted(view), None))
            if is_asked
            else "",
            "left": list(map(say, draft.book.vocabulary.left_to_spend(view))) if deciding is not None else [],
            "choices": [self._choice(draft, one) for one in orders],
            "variants": [self._variant(draft, one) for one in variants],
            "errors": list(map(self.fault, draft.mistakes)),
            "warnings": list(map(self.fault, draft.warnings if draft.review.filing.lines else [])),
            "effects": [
                {"title": say(title), "lines": list(map(say, lines))} for title, lines in draft.review.effects
            ],
            "said": [
                {"line": line.number, "to": one.to, "text": one.message}
                for line, one in draft.review.filing.statements
                if isinstance(one, said.Say)
            ],
            "consents": [
                {"line": line.number, "order": one.line, "text": say(one.effect)}
                for line, one in draft.review.filing.consents
            ],
        }

    def fault(self, fault: Fault) -> Plain:
        return verdict.fault_as_json(fault, self.language)

    def _choice(self, draft: Draft, choice: NextChoice) -> Plain:
        vocabulary, view, action = draft.book.vocabulary, choice.view, choice.action
        shown = {"line": choice.label, "verb": choice.verb, "touches": [], "attack": False, "outlook": ""}
        if action is None:
            caption = self.words.say(editing.meaning(draft, choice.label))
            return shown | {"verb": choice.label, "caption": caption, "is_heading": choice.kind == "heading"}
        outlook: list[Text] = self._parts.make("outlook", lambda: vocabulary.outlook(view, action), [])
        return shown | {
            "caption": self.words.say(Text(self.game_file.buttons.get(choice.verb, choice.verb))),
            "touches": vocabulary.touches(view, action),
            "attack": vocabulary.is_attack(view, action),
            "outlook": " ".join(map(self.words.say, outlook)),
        }

    def _variant(self, draft: Draft, choice: NextChoice) -> Plain:
        details = draft.book.vocabulary.details(choice.view, choice.action)
        return {
            "line": choice.label,
            "details": {
                self.words.say(name): value if isinstance(value, int) else self.words.say(value)
                for name, value in details
            },
        }
