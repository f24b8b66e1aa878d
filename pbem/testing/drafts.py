"""Checks of a game's draft: its choices lead to orders that are accepted, and reach every legal action."""

from collections.abc import Iterator
from random import Random
from typing import Any

from pbem.engine.dice import imaginary_dice
from pbem.orders.canonical import canonical_orders
from pbem.orders.draft import Draft, NextChoice
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.stored import order_of
from pbem.orders.vocabulary import Rulebook
from pbem.testing.random_play import dice_for, random_action, random_answer

_LONGEST_CHAIN = 150
#: How many waits of each kind of decision are looked at in one game.
_VISITS = 2


def empty_drafts(book: Rulebook, seed: int, visits: int = _VISITS) -> Iterator[Draft]:
    """Play a game by random lines, and yield the empty draft at the first few waits of each kind."""
    session, chance, seen = Session.begin(book, dice_for(seed)), Random(seed), list[Any]()
    while session.questions:
        for question in session.questions:
            view = session.view(question.seat)
            if seen.count(question.kind) < visits:
                seen.append(question.kind)
                yield Draft(book, question.seat, view, session.stored[question.seat], question)
            lines = random_answer(book, question.seat, view, chance)
            session.file(session.review(question.seat, split_lines("\n".join(lines))).filing)
        session.play_on()


def random_chain(draft: Draft, chance: Random, going_on: float = 0.7) -> Draft:
    """Take choices at random until the draft is ready, and then each further one with this probability."""
    for _ in range(_LONGEST_CHAIN):
        if draft.is_ready and (not draft.choices or chance.random() > going_on):
            return draft
        assert draft.choices, f"a dead end:\n{draft.text}"
        draft = draft.rewritten(_at_random(draft.choices, chance).orders)
        assert draft.is_sound, f"a choice is refused:\n{draft.text}{draft.review.errors[0].error}"
    raise AssertionError(f"the choices never come to an end:\n{draft.text}")


def _at_random(choices: list[NextChoice], chance: Random) -> NextChoice:
    """Pick a verb, and then one of its choices, so that a lone `done` is reached."""
    by_verb: dict[tuple[str, str], list[NextChoice]] = {}
    for choice in choices:
        by_verb.setdefault((choice.kind, choice.label.split()[0]), []).append(choice)
    return chance.choice(chance.choice(list(by_verb.values())))


def check_canonical_orders_mean_the_same(draft: Draft) -> None:
    listed = canonical_orders(draft.review)
    again = draft.rewritten("\n".join(listed))
    assert again.is_ready and canonical_orders(again.review) == listed, (draft.text, listed)


def reach(draft: Draft, view: Any, action: Any) -> Draft:
    """Return the draft with this action added, by way of its choices alone."""
    spelled = draft.book.vocabulary.spell_canonically
    for wanted in spelled(view, action):
        alike = [one for one in draft.choices if one.kind == "order" and one.action is not None]
        alike.sort(key=lambda one: -_words_shared(one.label, wanted))
        found = (one for one in _with_refinements(draft, alike) if spelled(one.view, one.action) == [wanted])
        choice = next(found, None)
        assert choice, f"no choice leads to '{wanted}' after:\n{draft.text}"
        draft = draft.rewritten(choice.orders)
    return draft


def _with_refinements(draft: Draft, choices: list[NextChoice]) -> Iterator[NextChoice]:
    yield from choices
    for choice in choices:
        if draft.book.vocabulary.refinements(choice.view, choice.action):
            yield from (one for one in draft.rewritten(choice.orders).choices if one.kind == "refinement")


def _words_shared(line: str, other: str) -> int:
    return len(set(line.split()) & set(other.split()))


def check_random_actions_are_reached(draft: Draft, chance: Random, most: int = 6) -> None:
    """Take random legal actions, and find each among the draft's choices.

    It stops where a draft does: at a die, at the stage's end, and where the game lets orders lapse as unsafe.
    """
    game, seat, dice, view = draft.book.game, draft.seat, imaginary_dice(), draft.view
    state, now = game.imagine(view, imaginary_dice()), draft.book.vocabulary.now
    for _ in range(most):
        if all(one.seat != seat for one in game.pending(state)) or game.forced(view) is not None:
            return
        action = random_action(game, view, chance)
        if _would_lapse(draft, view, action):
            return
        draft = reach(draft, view, action)
        if any(event.reveals for event in game.apply(state, seat, action, dice)) or dice.drawn:
            return
        view = game.view(state, seat)
        if now(view).stage != now(draft.view).stage:
            return


def _would_lapse(draft: Draft, view: Any, action: Any) -> bool:
    """Say whether the game, in this view, holds the action unsafe if it was written with the draft."""
    vocabulary = draft.book.vocabulary
    if view == draft.view:
        return False
    filing = draft.followed_by(vocabulary.spell(view, action)).review.filing
    return any(
        vocabulary.danger(view, order_of(draft.book, draft.seat, last), last.mark)
        for last in filing.ahead[-1:]
    )
