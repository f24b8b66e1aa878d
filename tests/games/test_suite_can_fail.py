"""The shared suite must catch the faults that it is there for."""

from dataclasses import replace
from random import Random

import pytest
from msgspec.structs import asdict

from pbem import games
from pbem.engine import faults
from pbem.engine.events import Event
from pbem.engine.game import Decision
from pbem.games.caesar import game as caesar
from pbem.games.fall_of_rome import game as fall_of_rome
from pbem.games.hannibal import game as hannibal
from pbem.games.julius_caesar import actions
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.games.julius_caesar.view import View, view_of
from pbem.orders.session import Session
from pbem.saves import record
from pbem.testing import GameSuite
from pbem.testing.post import Post
from tests.sizes import THOROUGH

TITLE = games.find("julius-caesar")
#: The event that tells a seat its cards. Fall of Rome deals face up, and hides only Melius Cavere's cards.
DEALS = {"julius-caesar": "deal", "caesar": "draw", "fall-of-rome": "foresee", "hannibal": "deal"}
OTHER_SECRET_EVENTS = [
    *[("julius-caesar", kind, {}) for kind in ("discard", "levy", "move")],
    ("caesar", "face_down", {"centurion": "yes", "poison": "yes", "border-control": "yes"}),
    ("fall-of-rome", "arrange", {}),
    *[("hannibal", kind, {}) for kind in ("battle_hand", "stolen")],
]
if THOROUGH:
    _LATE = ("disband", "jupiter", "regroup", "sail", "to_port", "vulcan")
    OTHER_SECRET_EVENTS += [("julius-caesar", kind, {}) for kind in _LATE]


def seed_for(options):
    """The seed that the suite's fixture gives these options."""
    return Random(str(sorted(options.items()))).randrange(10**6)


def run_secrecy_test(name, options=None):
    """Run the suite's test of the rules just as `test_every_game.py` does."""
    book = games.find(name).rulebook(options)
    GameSuite().test_the_rules_keep_secrets(book, seed_for(book.game.options))


def publish_secrets(monkeypatch, kind):
    """Make each event of this kind tell everybody what it should confide to one seat."""
    confide = Event.confide

    def leak(event, seat, **secrets):
        confide(event, seat, **secrets)
        if event.kind == kind:
            event.args[f"secrets of {seat}"] = secrets

    monkeypatch.setattr(Event, "confide", leak)


class ViewWithBothHands(View, kw_only=True):
    hands: dict[str, list[str]]


@pytest.mark.parametrize("name", DEALS)
def test_a_deal_that_tells_both_hands_is_caught(monkeypatch, name):
    publish_secrets(monkeypatch, DEALS[name])

    with pytest.raises(AssertionError, match="an event tells a secret"):
        run_secrecy_test(name)


@pytest.mark.parametrize("name", DEALS)
def test_a_deal_that_tells_both_hands_is_caught_in_the_saves(monkeypatch, tmp_path, name):
    publish_secrets(monkeypatch, DEALS[name])
    seed = seed_for(games.find(name).rules().options)
    post = Post(tmp_path, name, {}, seed).begin()

    with pytest.raises(AssertionError, match="save turns on a secret"):
        GameSuite().test_saves_and_reports_keep_secrets(post, seed)


@pytest.mark.parametrize("name", DEALS)
def test_a_view_that_holds_both_hands_is_caught(monkeypatch, name):
    def with_both_hands(game, state, seat):
        hands = {side: list(hand) for side, hand in state.hands.items()}
        return ViewWithBothHands(**asdict(view_of(state, seat)), hands=hands)

    monkeypatch.setattr(JuliusCaesar, "view", with_both_hands)
    for module in (caesar, fall_of_rome, hannibal):
        monkeypatch.setattr(
            module,
            "view_of",
            lambda state, seat, view_of=module.view_of: view_of(state, seat, all_shown=True),
        )

    with pytest.raises(AssertionError, match="a view shows a secret"):
        run_secrecy_test(name)


@pytest.mark.parametrize(("name", "kind", "options"), OTHER_SECRET_EVENTS, ids=str)
def test_any_other_event_that_tells_its_secret_is_caught(monkeypatch, name, kind, options):
    publish_secrets(monkeypatch, kind)

    with pytest.raises(AssertionError, match="an event tells a secret"):
        run_secrecy_test(name, options)


def test_a_deal_that_is_confided_to_the_opponent_too_is_caught(monkeypatch):
    def confide_to_both(event, seat, confide=Event.confide, **secrets):
        for side in ("carthage", "rome"):
            confide(event, side, **secrets)

    monkeypatch.setattr(Event, "confide", confide_to_both)

    with pytest.raises(AssertionError, match="an event tells a secret"):
        run_secrecy_test("hannibal")


def test_a_question_that_turns_on_a_hand_is_caught(monkeypatch):
    def pending(game, state, pending=JuliusCaesar.pending):
        return [
            Decision(each.seat, each.kind + " a god" if "Mars" in state.hands[each.seat] else each.kind)
            for each in pending(game, state)
        ]

    monkeypatch.setattr(JuliusCaesar, "pending", pending)

    with pytest.raises(AssertionError, match="who is asked turns on a secret"):
        run_secrecy_test("julius-caesar")


def test_a_save_that_gives_the_public_a_seats_view_is_caught(monkeypatch, post):
    monkeypatch.setattr(Session, "view", lambda session, seat: view_of(session.state, seat or "caesar"))

    with pytest.raises(AssertionError, match="the save turns on a secret"):
        GameSuite().test_saves_and_reports_keep_secrets(post, 1)


class TestAGameWithoutAScrambler(GameSuite):
    @pytest.fixture
    def title(self):
        return replace(games.find("hannibal"), scrambler=None)

    @pytest.fixture
    def options(self):
        return {"scenario": "tutorial-1"}

    def test_the_suite_contains_no_fault(self):
        with pytest.raises(ZeroDivisionError), faults.contained("a test"):
            raise ZeroDivisionError


def test_a_view_that_shows_the_enemys_strength_is_caught(monkeypatch):
    def view(game, state, seat):
        seen = view_of(state, seat)
        seen.points["strength"] = sum(block.strength for block in state.blocks.values())
        return seen

    monkeypatch.setattr(JuliusCaesar, "view", view)

    with pytest.raises(AssertionError):
        GameSuite().test_the_rules_keep_secrets(TITLE.rulebook(), 1)


def test_a_decision_skipped_for_a_secret_reason_is_caught(monkeypatch):
    def forced(game, view):
        return actions.Discard("Mars") if view.decision == "discard" and "2/2" in view.hand else None

    monkeypatch.setattr(JuliusCaesar, "forced", forced)

    with pytest.raises(AssertionError, match="turns on a secret"):
        GameSuite().test_the_rules_keep_secrets(TITLE.rulebook(), 1)


def test_a_box_whose_length_follows_its_content_is_caught(monkeypatch, post):
    monkeypatch.setattr(
        record.boxes,
        "seal",
        lambda data, key, purpose, size, seal=record.boxes.seal: seal(data, key, purpose, len(data)),
    )

    with pytest.raises(AssertionError, match="the save turns on a secret"):
        GameSuite().test_saves_and_reports_keep_secrets(post, 1)


def test_a_legal_action_that_is_not_listed_is_caught(monkeypatch):
    listed = JuliusCaesar.legal_actions
    monkeypatch.setattr(
        JuliusCaesar,
        "legal_actions",
        lambda *args: [a for a in listed(*args) if not isinstance(a, actions.Levy)],
    )

    with pytest.raises(pytest.fail.Exception, match="DID NOT RAISE"):
        GameSuite().test_listed_actions_are_accepted_and_unlisted_ones_refused(TITLE.rulebook(), 1)
