"""What a file of orders was understood as, in one spelling for each meaning."""

from collections.abc import Iterator

from pbem.language.standing import Plan
from pbem.language.words import words_of
from pbem.orders import statements as said
from pbem.orders.checking import Review
from pbem.orders.consents import Away, Consent
from pbem.orders.filing import Filing
from pbem.orders.lines import Line
from pbem.orders.stored import Ahead, order_of
from pbem.orders.trial import Trial

#: Where an order stands in its file: the line among those that hold orders, and its part of that line.
_Place = tuple[int, int]


def canonical_orders(review: Review) -> list[str]:
    """List one line for each single action, standing order or other statement that was understood.

    An order is spelled as the actions that it comes to, where those are certain. An order ahead keeps
    what it leaves open, since that is settled only when its time comes.
    """
    filing, played, spelled = review.filing, dict[_Place, list[str]](), list[str]()
    for trial in _certain_trials(review):
        played |= {_place(ahead): [] for ahead in trial.orders if _is_in(filing, ahead)}
        for (action, _), (view, ahead) in zip(trial.actions, trial.sources, strict=True):
            if _is_in(filing, ahead):
                played[_place(ahead)] += filing.book.vocabulary.spell_canonically(view, action)
    for position, line in enumerate(filing.lines):
        statement = next((statement for other, statement in filing.statements if other is line), None)
        if isinstance(statement, said.Orders) and statement.fallbacks:
            certain = [one for (at, _), lines in played.items() if at == position for one in lines]
            spelled += certain or [_with_fallbacks(filing, line, statement)]
        elif isinstance(statement, said.Orders):
            parts = range(len(statement.orders))
            given = filing.parts.get(position, parts)
            as_played = [played.get((position, part)) if part in given else [] for part in parts]
            spelled += _orders(filing, line, statement, as_played)
        elif statement is not None:
            spelled.append(_statement(filing, line, statement))
    return spelled


def skipped_lines(review: Review) -> list[str]:
    """List the lines that are due now and will be passed over, as their own condition does not hold."""
    filing, skipped = review.filing, dict[str, None]()
    for answered in review.previews[0].answered if review.previews else ():
        for ahead in answered.trial.orders if answered.trial else ():
            order = order_of(filing.book, filing.seat, ahead)
            if _is_in(filing, ahead) and filing.book.vocabulary.is_skipped(answered.view, order):
                skipped[ahead.line] = None
    return list(skipped)


def _certain_trials(review: Review) -> Iterator[Trial]:
    for played in review.previews:
        if not played.is_supposed:
            yield from (answered.trial for answered in played.answered if answered.trial)
            if played.failed and played.failed.is_unfinished:
                yield played.failed


def _place(ahead: Ahead) -> _Place:
    return ahead.position, ahead.part


def _is_in(filing: Filing, ahead: Ahead) -> bool:
    """Say whether an order comes from this file, and not from an earlier one."""
    return any(
        (own.line, own.position, own.stage) == (ahead.line, ahead.position, ahead.stage)
        for own in filing.ahead
    )


def _orders(
    filing: Filing, line: Line, statement: said.Orders, played: list[list[str] | None]
) -> Iterator[str]:
    spelled = [filing.book.vocabulary.spell_order(order) for order in statement.orders]
    if None in spelled and None in played:
        yield _as_typed(line)
        return
    # What is certain to be played comes before what is left of the line.
    for as_actions in played:
        yield from as_actions or ()
    for as_actions, as_order in zip(played, spelled, strict=True):
        if as_actions is None and as_order:
            yield f"{as_order} anyway" if statement.anyway else as_order


def _with_fallbacks(filing: Filing, line: Line, statement: said.Orders) -> str:
    """Spell a line with `or else`. One for several pieces stands or falls as a whole, and keeps its words."""
    alternatives = statement.orders, *statement.fallbacks
    spelled = [[filing.book.vocabulary.spell_order(order) for order in orders] for orders in alternatives]
    lines = [[one for one in each if one != ""] for each in spelled]
    if any(len(each) != 1 or each[0] is None for each in lines):
        return _as_typed(line)
    joined = " or else ".join(str(each[0]) for each in lines)
    return f"{joined} anyway" if statement.anyway else joined


def _statement(filing: Filing, line: Line, statement: said.Statement) -> str:
    vocabulary, planner = filing.book.vocabulary, filing.book.planner
    match statement:
        case Plan():
            return planner.spell(statement, filing.seat) or _as_typed(line)
        case said.Forget(plan):
            return f"forget {spelled}" if (spelled := planner.spell(plan, filing.seat)) else _as_typed(line)
        case said.Heading(None):
            return "otherwise"
        case said.Heading(guard):
            return f"if {spelled}" if (spelled := vocabulary.spell_guard(guard)) else _as_typed(line)
        case said.NamedPlan():
            return f"plan {statement.name}"
        case said.Say(to, message):
            return f"say to {to}: {message}" if to else f"say: {message}"
        case said.Language(code):
            return f"language {code}"
        case Consent() | Away():
            return statement.line
        case said.Keyword(word):
            return word
    return _as_typed(line)


def _as_typed(line: Line) -> str:
    return " ".join(words_of(line.text))
