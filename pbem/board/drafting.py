"""The answers about a draft that are the same for a seat with a key and for one without."""

from typing import Any

from pbem.board import editing, phrases, plans
from pbem.board import requests as ask
from pbem.board.maps import Plain
from pbem.board.screen import Screen
from pbem.engine import strict_yaml
from pbem.engine.errors import Refusal
from pbem.engine.text import Text, printable, text
from pbem.games.catalogues import catalogue
from pbem.orders.draft import Draft
from pbem.orders.filing import Fault
from pbem.orders.lines import Line, split_lines
from pbem.orders.session import MESSAGE
from pbem.orders.statements import Say
from pbem.orders.typed import TypedReview
from pbem.player.library import Library
from pbem.reports import verdict


def described(
    screen: Screen,
    language: str,
    view_before: Any,
    warnings: list[Text],
    can_order: bool,
    other_rules: Text | None,
) -> Plain:
    """Describe a save as far as one reader's screen tells it. `other_rules` says how the releases differ."""
    is_unchecked = can_order and other_rules is not None
    if other_rules:
        warnings = [*warnings, _cannot_check(other_rules) if can_order else other_rules]
    return {
        **screen.of_save(view_before),
        "position": screen.of_position(screen.dossier.view),
        "seat": screen.dossier.seat,
        "language": language,
        "phrases": phrases.translated(language),
        "warnings": [printable(one.worded(screen.language)) for one in warnings],
        "can_order": can_order and not is_unchecked,
        "is_unchecked": is_unchecked,
        "samples": plans.samples(screen) if can_order and not is_unchecked else None,
        "is_local": False,
    }


def kept(library: Library, screen: Screen, game: str, open_since: int) -> str:
    """Return the reader's draft. That of an earlier save loses what would otherwise be said twice."""
    seat = screen.dossier.seat or ""
    typed = library.draft(game, seat, open_since)
    if not typed or library.draft(game, seat, screen.dossier.number):
        return typed
    messages = (one.args for one in screen.dossier.news if one.kind == MESSAGE)
    told = [Say(one["to"], one["message"]) for one in messages if one["seat"] == seat]
    return editing.carried_over(screen.draft(typed), told)


def undrawn(request: ask.AtSave, other_rules: Text, view: dict[str, Any]) -> Plain:
    """Describe a save whose position this pbem cannot draw, with the position as it is stored."""
    why = printable(_cannot_check(other_rules).worded(catalogue(request.language)))
    return {"undrawn": {"why": why, "position": strict_yaml.dump(view)}}


def _cannot_check(other_rules: Text) -> Text:
    return text(
        "{why}. Your orders cannot be checked here, but you can send them unchecked.", why=other_rules
    )


def closed() -> Refusal:
    return Refusal(text("no orders can be given for this save"), hint=text("open the newest one"))


def edited(screen: Screen, request: ask.Edit) -> Plain:
    """Make the changes that are legal, and describe the draft. The first objection ends them."""
    draft = screen.draft(request.text, request.partner)
    objection: Fault | None = None
    if request.remove:
        draft = editing.without_line(draft, request.remove)
    for line in (*request.note, *request.add):
        if objection := editing.objection(draft, line, request.orders_only):
            break
        draft = editing.with_note(draft, line) if line in request.note else draft.followed_by(line)
    return {
        **screen.of_draft(draft, request.ahead),
        **plans.of_draft(screen, draft),
        "objection": objection and screen.fault(objection),
    }


def tried(screen: Screen, request: ask.Try) -> Plain:
    draft = screen.draft(request.text, request.partner)
    return {"lines": [_tried(screen, draft, line) for line in request.lines]}


def _tried(screen: Screen, draft: Draft, line: str) -> Plain:
    is_offered = any(choice.label == line for choice in draft.next_choices)
    objection = None if is_offered else editing.objection(draft, line)
    says = "" if objection else screen.words.say(editing.meaning(draft, line))
    return {"line": line, "says": says, "objection": objection and screen.fault(objection)}


def accepted_lines(screen: Screen, review: TypedReview) -> list[Line]:
    """Return the exact lines of a review, or refuse them for its first error."""
    for fault in review.errors:
        where = verdict.where(fault.line, screen.language) if fault.line else ""
        raise Refusal(fault.error.why, hint=fault.error.hint, where=where)
    return review.lines


def unchecked_lines(typed: str) -> list[Line]:
    if not (lines := split_lines(typed)):
        raise Refusal(text("you have typed no orders"), hint=text("write one order to a line"))
    return lines
