"""What holds for any orders, at any point of a game."""

from random import Random

import pytest

from pbem.engine.dice import SeededDice
from pbem.engine.errors import Refusal
from pbem.engine.loop import CONSULTATION
from pbem.games.julius_caesar.actions import Done
from pbem.orders.lines import as_text
from pbem.orders.policy import LAPSED, OrderPolicy
from pbem.orders.statements import understand
from tests.games.julius_caesar.orders.babble import (
    SINGLE,
    STANDING,
    TITLE,
    babble,
    begin,
    bots_answer,
    fork,
    game_by_plans,
    moments,
    review,
)
from tests.sizes import one_in

JUNK = [
    *"0179/:.,;#>-+×()<=\u0301\u200b\x00٣²ⅫİßŁ",
    "x",
    "i",
    "all",
    "to",
    "via",
    "from",
    "when",
    "or",
    "if",
    "at",
    "by sea",
]


@pytest.mark.parametrize(
    ("seed", "manner", "fickle"),
    one_in(
        5,
        [
            (10, "plans", False),
            (11, "consulted", False),
            (12, "plans", True),
            (13, "consulted", True),
            (14, "plans", True),
        ],
        start=3,
    ),
)
def test_a_game_played_by_plans_ends_as_one_typed_choice_by_choice(seed, manner, fickle):
    *_, planned = game_by_plans(seed, manner, fickle)
    typed, left = begin(seed), list(planned.actions)
    while typed.questions:
        for question in typed.questions:
            checked = review(typed, question.seat, next_choice(typed, question, left))
            assert not checked.errors
            typed.file(checked.filing)
        typed.actions.clear()
        typed.play_on()
        for action in typed.actions:
            left.remove(action)
    assert not left
    assert (typed.state, typed.dice.drawn) == (planned.state, planned.dice.drawn)
    assert not any(stored.standing for stored in typed.stored.values())


def next_choice(session, question, left):
    book, view, lines = session.book, session.view(question.seat), []
    if question.kind == CONSULTATION or book.game.forced(view):
        return ["continue"]
    for action in (action for seat, action in left if seat == question.seat):
        lines.append(book.vocabulary.spell(view, action))
        if action == Done() or question.kind not in ("deploy", "command", "regroup", "disband"):
            break
    return lines


def test_the_positions_cover_the_decisions():
    kinds = {session.question(seat).kind for session, seat in moments()}
    assert kinds >= {
        "deploy", "discard", "card", "command", "main_attack", "jupiter", "vulcan", "battle",
        "surprise", "defect", "battle_turn", "hit", "regroup", "port", "disband", CONSULTATION,
    }  # fmt: skip


def test_the_spelling_of_every_legal_action_reads_back_as_that_action():
    for session, seat in one_in(3, moments(), start=1):
        book, view = session.book, session.view(seat)
        vocabulary = book.vocabulary
        for action in book.game.legal_actions(view):
            (order,) = understand(book, seat, vocabulary.spell(view, action)).orders
            assert vocabulary.schedule(view, order, [], False).stage == vocabulary.now(view).stage
            assert vocabulary.choose(view, [order], False) == [0] or action == book.game.forced(view)
            assert (vocabulary.actions(view, order) or [vocabulary.closing(view, [order])]) == [action]


def mutated(random, line):
    words = line.split()
    for _ in range(random.randint(1, 2)):
        at = random.randrange(len(words) + 1)
        other = random.choice([*JUNK, *words, *random.choice(SINGLE + STANDING).split()])
        words[at : at + random.randrange(2)] = random.choice([[], [other], [other[:-1]]])
    return random.choice("    ,").join(words)


def random_file(random, session, seat):
    book, view = session.book, session.view(seat)
    lines = []
    if session.question(seat) and random.random() < 0.6:
        lines = TITLE.bot()(
            book, view, session.stored[seat], SeededDice(b""), random.choice(["plans", "stepwise"])
        )
    for _ in range(random.randint(1, 4)):
        line = babble(random, view, random.choice([SINGLE, SINGLE, STANDING]))
        lines.insert(random.randint(0, len(lines)), mutated(random, line) if random.random() < 0.2 else line)
    return lines


def worded(checked):
    faults = [(fault.error.why, fault.error.hint) for fault in checked.errors + checked.warnings]
    effects = [(title, *listed) for title, listed in checked.effects]
    return [str(part) for parts in faults + effects for part in parts]


def try_file(random, session, seat):
    """Send a random file, less its bad lines, and see that the game does as the review said."""
    lines = random_file(random, session, seat)
    checked = review(session, seat, lines)
    assert all(worded(checked)), lines
    assert all(fault.error.hint for fault in checked.errors), lines
    if checked.errors:
        bad = {fault.line.number for fault in checked.errors if fault.line}
        lines = [line for number, line in enumerate(lines, start=1) if number not in bad]
        checked = review(session, seat, lines)
    if checked.errors:
        return
    session.file(checked.filing)
    question = session.question(seat)
    assert checked.answers == bool(question and seat not in session.unanswered()), lines
    if checked.answers and question.kind != CONSULTATION:
        policy, view = OrderPolicy(session.book, seat, fork(session).stored[seat]), session.view(seat)
        policy.review(view)
        policy.answer(view, question)
        lapsed = [event.args["order"] for event in policy.remarks() if event.kind == LAPSED]
        assert set(lapsed).isdisjoint(line.text for line in checked.filing.lines), lines
    before = len(session.actions)
    bots_answer(session, SeededDice(b""), "consulted")
    # A stop that is added out of turn may apply at once.
    assert len(session.actions) > before or (not question and session.question(seat)), lines


@pytest.mark.parametrize("seed", one_in(2, range(2)))
def test_any_file_gets_a_clean_review_and_an_accepted_answer_moves_the_game_on(seed):
    random = Random(seed)
    for start, seat in one_in(3, moments()):
        session = fork(start)
        try_file(random, session, seat)
        if session.questions:
            try_file(random, session, random.choice(list(session.stored)))


def test_random_bytes_are_refused_cleanly():
    random, session = Random(0), begin(0)
    for _ in range(40):
        data = random.choice([b"", b"\xff\xfe", b"move "]) + random.randbytes(random.randrange(40))
        try:
            assert all(worded(review(session, "caesar", [as_text(data)])))
        except Refusal as refusal:
            assert refusal.hint
