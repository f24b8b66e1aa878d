"""Play many games quickly, and keep the few that between them run the most of a game's code."""

import sys
from collections import Counter
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from pbem.testing.random_play import random_answer
from tests.playthroughs.playing import Play

_LONGEST = 400
#: Meeting a kind of decision is worth as much as running so many lines of code.
_DECISION_WORTH = 40
#: Starting a further game costs as much as so many waits.
_GAME_COST = 10


class Script(NamedTuple):
    options: dict
    seed: int
    #: For each wait, the lines that each seat sent.
    files: list
    #: Each kind of decision that was asked and each line of code that ran, with the first wait at which.
    reached: dict


def scout(title, standing, waits):
    """Return games of about so many waits in all, in which the bot and chance take turns to decide."""
    scripts, combinations = [], list(title.rules.combinations())
    while sum(len(script.files) for script in scripts) < waits:
        seed = 200 + len(scripts)
        options = combinations[0] if seed % 3 == 0 else Random(seed).choice(combinations)
        scripts.append(_played(title, Script(options, seed, [], {}), standing))
    return scripts


def _played(title, script, standing):
    play, chance = Play({"game": title.name, **script._asdict()}), Random(script.seed)
    # The bot seeks battles, which random play seldom finds.
    by_bot, by_plans = chance.choice([0.2, 0.6, 0.9]), chance.choice([0, 0.2])
    while play.session.questions and play.number < _LONGEST:
        reached = {question.kind for question in play.session.questions}
        script.files.append(files := {})
        for seat in [question.seat for question in play.session.questions]:
            if chance.random() < by_bot:
                lines = play.bot_lines(seat, "stepwise")
            else:
                lines = random_answer(play.book, seat, play.session.view(seat), chance)
            tries = [lines, ["cancel ahead", *lines]]
            if chance.random() < by_plans:
                tries.insert(0, [*lines, chance.choice(standing)])
            files[seat] = next((lines for lines in tries if play.send_if_it_answers(seat, lines)), None)
            if files[seat] is None:
                script.files.pop()
                return script
        with _noting_lines_run(str(title.folder), reached):
            play.go_on()
        for each in reached:
            script.reached.setdefault(each, play.number - 1)
    return script


@contextmanager
def _noting_lines_run(folder, reached):
    def note(frame, event, argument):
        if not frame.f_code.co_filename.startswith(folder):
            return None
        reached.add((frame.f_code.co_filename, frame.f_lineno))
        return note

    before = sys.gettrace()
    sys.settrace(note)
    try:
        yield
    finally:
        sys.settrace(before)


def best(scripts, waits):
    """Choose openings of these games with at most so many waits in all.

    Each one's `reached` keeps only what no earlier choice reached.
    """
    chosen, covered = {}, set()

    def openings():
        for index, script in enumerate(scripts):
            worth, total = Counter(), 0
            have = len(chosen[index].files) if index in chosen else 0
            for each in script.reached.keys() - covered:
                worth[script.reached[each] + 1] += _DECISION_WORTH if isinstance(each, str) else 1
            for length in sorted(worth):
                total += worth[length]
                if length - have <= waits:
                    yield total / (length - have + _GAME_COST), index, length, have

    while found := max(openings(), default=None):
        _, index, length, have = found
        script = scripts[index]
        new = {each: at for each, at in script.reached.items() if at < length and each not in covered}
        earlier = chosen[index].reached if index in chosen else {}
        chosen[index] = script._replace(files=script.files[:length], reached=earlier | new)
        covered.update(new)
        waits -= length - have
    return list(chosen.values())
