"""Refusals, and what a check of orders found, as a terminal shows them."""

from gettext import NullTranslations
from typing import Any

from pbem.engine.errors import Refusal
from pbem.engine.text import ENGLISH, printable, text, worded
from pbem.orders.canonical import canonical_orders, skipped_lines
from pbem.orders.checking import Review
from pbem.orders.filing import Fault
from pbem.orders.lines import Line
from pbem.orders.typed import TypedReview


def _lines(lines: list[str]) -> str:
    return "".join(f"{printable(line)}\n" for line in lines)


def refusal(refused: Refusal, language: NullTranslations = ENGLISH) -> str:
    error = text("error: {why}", why=refused.why).worded(language)
    hints = [text("hint: {hint}", hint=refused.hint).worded(language)] if refused.hint else []
    return _lines([f"{refused.where}: {error}" if refused.where else error, *(f"  {hint}" for hint in hints)])


def where(line: Line, language: NullTranslations) -> str:
    """Name a line by its file and number, or by its number alone."""
    return line.where if line.source else text("line {n}", n=line.number).worded(language)


def _fault(fault: Fault, is_error: bool, language: NullTranslations) -> list[str]:
    error, line = fault.error, fault.line
    why = error.why
    if error.rule:
        cited = (
            text("rule {rule}", rule=error.rule)
            if error.rule[0].isdigit() or error.rule[0] == "§"
            else text("card: {card}", card=error.rule)
        )
        why = text("{why} ({source})", why=why, source=cited)
    told = [text("error: {why}", why=why) if is_error else text("warning: {why}", why=why)]
    told += [text("hint: {hint}", hint=error.hint)] if error.hint else []
    sentences = [worded(sentence, language) for sentence in told]
    if line is None:
        return [sentences[0], *(f"  {sentence}" for sentence in sentences[1:])]
    if line.typed:
        sentences.insert(0, worded(text("read as: {order}", order=line.text), language))
    return [
        f"{where(line, language)}: {line.typed or line.text}",
        *(f"  {sentence}" for sentence in sentences),
    ]


def listed(errors: list[Fault], warnings: list[Fault], language: NullTranslations = ENGLISH) -> str:
    lines = [line for fault in errors for line in _fault(fault, True, language)]
    return _lines(lines + [line for fault in warnings for line in _fault(fault, False, language)])


def faults(review: Review, language: NullTranslations = ENGLISH) -> str:
    return listed(review.errors, review.warnings, language)


def effects(review: Review, language: NullTranslations = ENGLISH) -> str:
    lines = []
    for title, said in review.effects:
        lines += [f"{worded(title, language)}:", *(f"  {worded(effect, language)}" for effect in said)]
    return _lines(lines)


def corrected(review: TypedReview, language: NullTranslations = ENGLISH) -> str:
    lead = text("Here are all your orders, corrected as far as is safe:")
    return _lines([worded(lead, language), *(f"    {line}" for line in review.corrected)])


def in_full(review: Review, language: NullTranslations = ENGLISH) -> str:
    return faults(review, language) + ("" if review.errors else effects(review, language))


def as_json(review: Review, language: NullTranslations = ENGLISH) -> dict[str, Any]:
    """Return what `check --json` prints."""
    typed = review if isinstance(review, TypedReview) else None
    return {
        "orders": canonical_orders(review),
        "errors": [fault_as_json(fault, language) for fault in review.errors],
        "warnings": [fault_as_json(fault, language) for fault in review.warnings],
        "skipped": skipped_lines(review),
        "talk": typed.talk if typed else [],
        "corrected": "".join(f"{line}\n" for line in typed.corrected) if typed and typed.errors else None,
    }


def fault_as_json(fault: Fault, language: NullTranslations) -> dict[str, Any]:
    error, line = fault.error, fault.line
    return {
        "line": line.number if line else None,
        "text": line.typed or line.text if line else None,
        "why": worded(error.why, language),
        "rule": error.rule or None,
        "hint": worded(error.hint, language) if error.hint else None,
    }


def refusal_as_json(refused: Refusal, language: NullTranslations = ENGLISH) -> dict[str, Any]:
    """Return the refusal of a whole file in the shape of a fault."""
    hint = worded(refused.hint, language) if refused.hint else None
    return {"line": None, "text": None, "why": worded(refused.why, language), "rule": None, "hint": hint}
