"""A short slice of `benchmarks.soak`, and proof that it would notice."""

from pathlib import Path

import pytest

from pbem import games
from pbem.engine import faults
from pbem.games.caesar import game as caesar
from pbem.games.caesar.rules import bags
from pbem.games.caesar.view import view_of
from pbem.reports.bundle import Report
from tests.games import soak as soaking
from tests.games.soak import event_cards, soak, soak_card
from tests.sizes import THOROUGH, one_in

#: Crowded positions for each card, and waits of random play after the card.
POSITIONS, WAITS = (4, soaking.WAITS_AFTER_CARD) if THOROUGH else (1, 0)
OURS = [name for name in games.names() if Path(__file__).with_name(name.replace("-", "_")).is_dir()]
#: By default one game of each title, and they take the kinds of play in turn.
GAMES = [(name, number) for turn, name in enumerate(OURS) for number in one_in(24, range(24), (turn + 2) % 3)]
CARDS = [(name, card) for name in OURS for card in one_in(4, event_cards(name))]


@pytest.mark.parametrize(("name", "number"), GAMES)
def test_a_watched_game_ends_with_every_invariant_held(name, number):
    assert soak(name, number)["actions"] > 0


@pytest.mark.parametrize(("name", "card"), CARDS)
def test_an_event_card_played_in_a_crowded_position_leaves_every_report_writable(name, card):
    for number in range(POSITIONS):
        assert soak_card(name, card, number, WAITS)["reports"] > 0


@pytest.mark.parametrize(("card", "number"), [(33, 3), (33, 6), (37, 1), (37, 4)])
def test_a_campaign_goes_on_after_part_of_a_large_army_has_laid_a_siege(card, number):
    """The commander who is left has more than 10 CUs in his stack, but fewer that can still march."""
    assert soak_card("hannibal", card, number, WAITS)["reports"] > 0


@pytest.mark.parametrize("number", range(len(soaking.KINDS)), ids=soaking.KINDS)
@pytest.mark.parametrize("part", ["text", "form", "choices"])
def test_a_fault_in_a_report_is_noticed_even_if_pbem_would_contain_it(monkeypatch, part, number):
    def fails(report, **_):
        with faults.contained("a report"):
            if report.dossier.question:
                raise ZeroDivisionError
        return "what can be shown"

    monkeypatch.setattr(Report, part, fails)

    with pytest.raises(ZeroDivisionError):
        soak("caesar", number)


def test_a_lost_piece_is_noticed(monkeypatch):
    monkeypatch.setattr(bags, "insort", lambda hand, token: hand or hand.append(token))

    with pytest.raises(AssertionError):
        soak("caesar", 0)


def test_a_secret_that_imagine_would_copy_is_noticed(monkeypatch):
    monkeypatch.setattr(soaking, "SECRECY", 1)
    monkeypatch.setattr(caesar, "view_of", lambda state, seat: view_of(state, seat, all_shown=True))

    with pytest.raises(AssertionError, match="a view shows a secret"):
        soak("caesar", 0)


@pytest.mark.parametrize(("name", "number"), [("hannibal", 2503), ("fall-of-rome", 481)])
def test_a_game_that_reaches_a_rare_corner(monkeypatch, name, number):
    """A pursuit that a secret itinerary answers; and a bot's card lost to the hand limit in mid-turn."""
    monkeypatch.setattr(soaking._Watch, "write_reports", lambda watch, session: session.events.clear())

    assert soak(name, number)["actions"] > 0
