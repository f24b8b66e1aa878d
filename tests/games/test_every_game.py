"""The shared suite, for each installed game.

By default it runs on enough combinations of options to meet every value, and each slow test takes one of
them in turn. With PBEM_THOROUGH=1, every test runs on every combination.
"""

from itertools import combinations

import pytest

from pbem import games
from pbem.testing import GameSuite, every_option, every_pair
from tests.sizes import THOROUGH


def every_value(name):
    chosen = every_option(name)[:1]
    unmet = {value for options in every_option(name) for value in options.items()} - chosen[0].items()
    while unmet:
        chosen.append(max(every_option(name), key=lambda options: len(unmet & options.items())))
        unmet -= chosen[-1].items()
    return chosen


#: Most of these would take a second or more for each set of options.
SLOW = [
    "test_saves_and_reports_keep_secrets",
    "test_every_report_can_be_written_in_every_language",
    "test_resolve_accepts_just_what_check_accepts",
    "test_bots_play_a_whole_game_that_passes_the_audit",
    "test_a_chain_of_choices_is_accepted_by_seal_and_resolve",
    "test_a_drafts_choices_reach_every_legal_action_and_no_dead_end",
    "test_the_rules_keep_secrets",
]
OPTIONS = {name: every_option(name) if THOROUGH else every_value(name) for name in games.names()}


def options_for(test, name):
    if THOROUGH or test not in SLOW:
        return OPTIONS[name]
    return [OPTIONS[name][SLOW.index(test) % len(OPTIONS[name])]]


def pytest_generate_tests(metafunc):
    if metafunc.cls is TestEveryGame:
        cases = [
            pytest.param(games.find(name), options, id="-".join([name, *options.values()]))
            for name in games.names()
            for options in options_for(metafunc.function.__name__, name)
        ]
        metafunc.parametrize(("title", "options"), cases)


class TestEveryGame(GameSuite):
    pass


@pytest.mark.parametrize("name", games.names())
def test_every_pair_meets_every_pair_of_values(name):
    def pairs(chosen):
        return {pair for options in chosen for pair in combinations(options.items(), 2)}

    assert pairs(every_pair(name)) == pairs(every_option(name))
    assert every_pair(name)[0] == every_value(name)[0] == games.find(name).rules().options
