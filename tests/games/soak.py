"""Numbered games, watched at every action and every wait. `benchmarks.soak` plays thousands, the tests a few.

A game's `invariants.py` has `check(state)`. A game with event cards also has a `crowded.py`, with its
`EVENT_CARDS`, `crowded(card, chance)` for a rulebook and a state, `plays(action, card)` and
`needs_target(state)`. It may have `unoffered_lines(view)`, with orders to try that the form does not list.
"""

from collections import Counter
from copy import deepcopy
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

from pbem import games
from pbem.engine import faults
from pbem.engine.loop import Question
from pbem.engine.plain import clone
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.statements import LANGUAGES
from pbem.orders.stored import StoredOrders
from pbem.reports.bundle import Report
from pbem.testing import secrecy
from pbem.testing.random_play import MAX_ACTIONS, dice_for, random_action, random_answer
from pbem.testing.worlds import Move, Worlds

#: Random actions; bots by typed orders; and bots that now and then type a random order instead.
KINDS = ("random", "bots", "mixed")
#: Secrecy is checked at one action in so many.
SECRECY = 25
#: A crowded position is played on at random for so many waits after its card.
WAITS_AFTER_CARD = 2
#: The search for a moment to play a card takes so many positions, and so many actions in each.
_POSITIONS, _ACTIONS = 2000, 30


@cache
def _options(name):
    every = games.find(name).rules.combinations()
    return Random(name).sample(every, len(every))


def _helper(name, module):
    return import_module(f"tests.games.{name.replace('-', '_')}.{module}")


def event_cards(name):
    has_some = (Path(__file__).with_name(name.replace("-", "_")) / "crowded.py").exists()
    return _helper(name, "crowded").EVENT_CARDS if has_some else ()


@faults.strict()
def soak(name, number):
    """Play a whole game. Raises if anything is amiss; returns what was counted."""
    title, every = games.find(name), _options(name)
    kind, options = KINDS[number % len(KINDS)], every[number // len(KINDS) % len(every)]
    watch = _Watch(title, title.rulebook(options), number)
    state = _at_random(watch) if kind == "random" else _by_mail(watch, kind)
    watch.invariants.check(state)
    result = watch.game.result(watch.game.view(state, None))
    assert result and not watch.game.pending(state), "nobody is to move, and the game has no result"
    return watch.tally + Counter(["games", f"{kind} games", f"ended by {result.by}"])


@faults.strict()
def soak_card(name, card, number, waits_after=WAITS_AFTER_CARD):
    """Play an event card in a crowded position. Try each kind of line then offered, and play on a little."""
    book, state, seat, action = _moment_to_play(name, card, Random(f"{card} {number}"))
    watch = _Watch(games.find(name), book, number)
    session = Session(book, state, {seat: StoredOrders() for seat in book.game.seats}, dice_for(number))
    watch.follow(session)
    _ask(session)
    watch.write_reports(session)
    session.events += book.game.apply(state, seat, action, session.dice)
    # A player names the targets in the same file as the card, so nobody waits in between.
    while _helper(name, "crowded").needs_target(state):
        target = random_action(book.game, session.view(seat), watch.chance)
        session.events += book.game.apply(state, seat, target, session.dice)
    session.play_on()
    watch.write_reports(session)
    if session.question(seat):
        for line in _answers_to_try(watch, session, seat):
            branch = _copy(session, watch.chance)
            _send(branch, seat, [line])
            branch.play_on()
            watch.invariants.check(branch.state)
            watch.write_reports(branch)
    for _ in range(waits_after):
        for seat in [question.seat for question in session.questions]:
            _send(
                session, seat, ["cancel ahead", *random_answer(book, seat, session.view(seat), watch.chance)]
            )
        session.play_on()
        watch.write_reports(session)
    watch.invariants.check(session.state)
    return watch.tally + Counter(["crowded positions"])


class _Watch:
    """Checks one game, and counts the checks."""

    def __init__(self, title, book, number):
        self.title, self.book, self.game, self.number = title, book, book.game, number
        self.invariants = _helper(title.name, "invariants")
        self.chance, self.tally = Random(number), Counter()
        # The checks have chance of their own, so that a change to them leaves game n the same game.
        self.worlds = Worlds(self.game, title.scrambler(), Random(number))

    def follow(self, session):
        """Check each action that the session takes."""
        apply = self.game.apply

        def watched(state, seat, action, dice):
            if state is session.state:
                self.before(state, seat, action)
            return apply(state, seat, action, dice)

        self.game.apply = watched

    def before(self, state, seat, action):
        self.tally["actions"] += 1
        assert self.tally["actions"] <= MAX_ACTIONS, "the game does not end"
        self.invariants.check(state)
        if self.worlds.chance.randrange(SECRECY) == 0:
            self.tally["secrecy checks"] += 1
            secrecy.check_rules_keep_secrets(self.game, state, seat, action, dice_for(self.number))
            move = Move(state, seat, action)
            for pair in self.worlds.pairs(move, self.worlds.play(move)):
                self.tally["pairs of worlds"] += 1
                secrecy.check_pair(self.game, pair)

    def write_reports(self, session):
        """Write the report, form and choices of each waiting seat; or everybody's report at the end."""
        self.tally["waits"] += bool(session.questions)
        for reader in [question.seat for question in session.questions] or [*self.game.seats, None]:
            dossier = Dossier.of(self.title, session, reader)
            report = Report(dossier, self.worlds.chance.choice(list(LANGUAGES)))
            assert report.text()
            if session.questions:
                assert report.form()
                report.choices()
                report.choices(guide=True)
                assert dossier.question is None or dossier.draft().choices
            self.tally["reports"] += 1
        session.events.clear()


def _at_random(watch):
    """Play by random actions. The game counts as waiting whenever another seat must act."""
    game, chance, dice = watch.game, watch.chance, dice_for(watch.number)
    state, events = game.set_up(dice)
    session = Session(watch.book, state, {seat: StoredOrders() for seat in game.seats}, dice, events=events)
    watch.follow(session)
    seat = None
    while questions := _ask(session):
        if seat not in [question.seat for question in questions]:
            watch.write_reports(session)
        seat = chance.choice(questions).seat
        session.events += game.apply(state, seat, random_action(game, session.view(seat), chance), dice)
    watch.write_reports(session)
    return state


def _ask(session):
    """Put each pending decision to its seat, and return the questions."""
    session.questions = [Question(each.seat, each.kind) for each in session.book.game.pending(session.state)]
    return session.questions


def _by_mail(watch, kind):
    book, chance, whim = watch.book, watch.chance, dice_for(-watch.number)
    session = Session.begin(book, dice_for(watch.number))
    watch.follow(session)
    manner = chance.choice(["plans", "plans", "consulted"])
    for _ in range(MAX_ACTIONS):
        watch.write_reports(session)
        if not session.questions:
            return session.state
        for seat in [question.seat for question in session.questions]:
            view = session.view(seat)
            lines = (
                ["cancel ahead", *random_answer(book, seat, view, chance)]
                if kind == "mixed" and chance.random() < 0.3
                else watch.title.bot()(book, view, session.stored[seat], whim, manner)
            )
            _send(session, seat, lines)
        session.play_on()
    raise AssertionError("the game does not end")


def _send(session, seat, lines):
    review = session.review(seat, split_lines("\n".join(lines)))
    assert review.answers and not review.errors, (lines, [str(fault.error) for fault in review.errors])
    session.file(review.filing)


def _moment_to_play(name, card, chance):
    """Play crowded positions at random until the card can be played: the rulebook, state, seat and action."""
    helper = _helper(name, "crowded")
    for _ in range(_POSITIONS):
        book, state = helper.crowded(card, chance)
        game, dice = book.game, dice_for(chance.random())
        for _ in range(_ACTIONS):
            if not (decisions := game.pending(state)):
                break
            view = game.view(state, seat := decisions[0].seat)
            ways = [
                way for way in game.candidates(view) if helper.plays(way, card) and game.allows(view, way)
            ]
            if ways:
                return book, state, seat, chance.choice(ways)
            game.apply(state, seat, random_action(game, view, chance), dice)
    raise AssertionError(f"no crowded position lets {card} be played")


def _answers_to_try(watch, session, seat):
    """Lines that answer by themselves: the form's, one for each verb and ending, and the game's own."""
    view, kinds = session.view(seat), {}
    for offer in watch.title.narrator().offers(view):
        for line in offer.orders:
            verb, ending = line.split()[0], line.rpartition(",")[2] if "," in line else ""
            kinds.setdefault((verb, " to " in line, ending), []).append(line)
    lines = [watch.chance.choice(alike) for alike in kinds.values()]
    if unoffered_lines := getattr(_helper(watch.title.name, "crowded"), "unoffered_lines", None):
        lines += unoffered_lines(view)
    for line in dict.fromkeys(lines):
        review = session.review(seat, split_lines(line))
        if review.answers and not review.errors:
            yield line


def _copy(session, chance):
    state, stored = clone(session.state, session.book.game.state_type), deepcopy(session.stored)
    return Session(session.book, state, stored, dice_for(chance.random()), session.questions)
