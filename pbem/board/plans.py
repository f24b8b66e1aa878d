"""A seat's standing orders and orders ahead in words, and the lines that the page lets it build more from."""

from pbem.board import editing
from pbem.board.maps import Plain
from pbem.board.screen import Screen
from pbem.orders.draft import Draft


def of_draft(screen: Screen, draft: Draft) -> Plain:
    """Describe the stored orders as they would be once the draft is sent."""
    filing, vocabulary = draft.review.filing, draft.book.vocabulary
    after, numbers = filing.added_to(draft.stored), {line.text: line.number for line in filing.lines}
    kept = [ahead for ahead in after.ahead if ahead not in filing.ahead and ahead.part == 0]
    return {
        "standing": [
            {**_worded(screen, draft, order.line), "is_new": order not in draft.stored.standing}
            # A line of the draft is taken back by deleting it, and any other by `forget`.
            | {"number": numbers.get(order.line, 0)}
            for order in after.standing
        ],
        "ahead": [
            {"when": screen.words.say(vocabulary.when(ahead.stage)), "guard": ahead.guard, "line": ahead.line}
            for ahead in kept
        ],
    }


def samples(screen: Screen) -> Plain:
    """List the named plans, and lines to start from: standing orders, their conditions, and `if` lines."""
    draft = screen.draft("")
    planner, given = draft.book.planner, screen.game_file
    return {
        "named": [
            {"line": f"plan {name}", "name": name, "orders": [_worded(screen, draft, line) for line in lines]}
            for name, lines in planner.named_plans.items()
        ],
        "orders": [_worded(screen, draft, line) for line in (*planner.examples(draft.view), *given.standing)],
        "names": given.names,
        "kinds": given.kinds,
        "scopes": given.scopes,
        "conditions": given.conditions,
        "headings": [_worded(screen, draft, line) for line in given.headings],
    }


def _worded(screen: Screen, draft: Draft, line: str) -> Plain:
    return {"line": line, "says": screen.words.say(editing.meaning(draft, line))}
