"""A draft's next choices, for a terminal and for a script."""

from gettext import NullTranslations
from typing import Any

from pbem.engine.text import Text, printable, text, worded
from pbem.orders.draft import Draft, NextChoice
from pbem.reports.verdict import fault_as_json


def _outlook(draft: Draft, choice: NextChoice, language: NullTranslations) -> list[str]:
    if choice.action is None:
        return []
    return [worded(said, language) for said in draft.book.vocabulary.outlook(choice.view, choice.action)]


def _heading(choice: NextChoice) -> Text:
    if choice.kind == "refinement":
        return text("In place of your last line:")
    return text("Orders ahead, which may lapse:") if choice.is_ahead else text("Your next line:")


def listed(draft: Draft, language: NullTranslations) -> str:
    """List the choices under headings, each as the line to type, with what is known of its outcome."""
    groups: dict[str, list[str]] = {}
    for choice in draft.choices:
        outlook = " ".join(_outlook(draft, choice, language))
        line = f"  {choice.label}  # {outlook}" if outlook else f"  {choice.label}"
        groups.setdefault(worded(_heading(choice), language), []).append(line)
    lines = [worded(left, language) for left in draft.left_to_spend]
    for heading, choices in groups.items():
        lines += [heading, *choices]
    if not groups and draft.is_sound:
        lines.append(worded(text("There is nothing to add now."), language))
    return "".join(f"{printable(line)}\n" for line in lines)


def as_json(draft: Draft, language: NullTranslations) -> dict[str, Any]:
    """Return what `choices --json` prints."""
    vocabulary = draft.book.vocabulary
    return {
        "ready": draft.is_ready,
        "choices": [
            {
                "label": choice.label,
                "orders": choice.orders,
                "kind": choice.kind,
                "ahead": choice.is_ahead,
                "touches": [] if choice.action is None else vocabulary.touches(choice.view, choice.action),
                "outlook": _outlook(draft, choice, language),
            }
            for choice in draft.choices
        ],
        "left": [worded(left, language) for left in draft.left_to_spend],
        "errors": [fault_as_json(fault, language) for fault in draft.mistakes],
        "warnings": [fault_as_json(fault, language) for fault in draft.warnings],
    }
