"""The audit's three verdicts, on games that an earlier release played and that a later one audits."""

import shutil

import pytest

from pbem import games
from pbem.engine.dice import SeededDice
from pbem.engine.events import Event
from pbem.games.julius_caesar.game import JuliusCaesar
from pbem.games.recorded import fields_of, recorded
from pbem.orders.session import MESSAGE, Session
from pbem.referee import stepping
from pbem.referee.revealing import reveal
from pbem.referee.stepping import SaveStep
from pbem.testing.post import Post
from scripts.records import kinds_of_event
from tests.conftest import GAME, PLAYERS
from tests.releases import ROOT, release
from tests.sizes import one_in
from tests.stuck.games import advice, fail

JULIUS = "pbem/games/julius_caesar"
FIELD = (
    f"{JULIUS}/state.py",
    "    reserve: bool = False\n",
    "    reserve: bool = False\n    tired: int = 0\n",
)
VIEW_FIELD = (
    f"{JULIUS}/view.py",
    "    tournament: bool = False\n",
    "    tournament: bool = False\n    fog: int = 0\n",
)
REVISION = (f"{JULIUS}/game.py", "revision = ", "revision = 1 + ")
REFACTORINGS = {
    "a field in a state": [FIELD],
    "a field in a view": [
        VIEW_FIELD,
        (f"{JULIUS}/view.py", "SeatedView, omit_defaults=True)", "SeatedView)"),
    ],
    "a field, and a new revision": [FIELD, REVISION],
    "an action renamed": [
        (
            f"{JULIUS}/actions.py",
            "class Discard(_Action, frozen=True):\n    card: str\n",
            "class Bury(_Action, frozen=True):\n    card: str\n\n\nDiscard = Bury\n",
        )
    ],
    "stricter limits": [
        ("pbem/orders/lines.py", "MAX_ORDERS = 200", "MAX_ORDERS = 2"),
        ("pbem/orders/lines.py", "MAX_LINE = 600", "MAX_LINE = 12"),
        ("pbem/orders/filing.py", "MAX_AHEAD = 300", "MAX_AHEAD = 2"),
        ("pbem/orders/filing.py", "MAX_STANDING = 40", "MAX_STANDING = 1"),
    ],
    "a new event": [
        (
            f"{JULIUS}/game.py",
            "    def view(self, state",
            "    def begin_play(self, state, dice):\n"
            "        (play := Play(state, dice)).tell('weather')\n"
            "        return play\n\n"
            "    def view(self, state",
        )
    ],
}


@pytest.mark.parametrize("changes", one_in(3, REFACTORINGS.values()), ids=one_in(3, REFACTORINGS))
def test_a_refactoring_leaves_honest_games_verified(changes, finished, tmp_path):
    reveal(finished.referee, finished.folder.path)
    later = release(tmp_path / "later", changes)

    for game in (ROOT / "examples/rubicon/game", finished.folder.path):
        done = later("anyone", "audit", game, home=tmp_path / "homes")
        assert done.exit_code == 0 and done.stdout.endswith("The audit has passed.\n"), (
            done.stdout + done.stderr
        )


@pytest.mark.parametrize("example", ["rubicon", "pharsalus", "limes", "trebia"])
def test_the_games_of_the_first_release_pass(example, pbem):
    done = pbem("anyone", "audit", ROOT / "examples" / example / "game")

    assert done.exit_code == 0 and done.stdout.endswith("The audit has passed.\n"), done.output


def test_a_fault_of_our_own_is_named_as_such(pbem, monkeypatch):
    monkeypatch.setattr(JuliusCaesar, "apply", fail)

    done = pbem("anyone", "audit", ROOT / "examples/rubicon/game")

    assert done.exit_code == 3 and "FAILED" not in done.output and "passed" not in done.output
    assert "pbem's own fault, and not the referee's" in done.stdout and "pbem 0.1.0 made" in done.stdout


def test_a_tampered_draw_under_a_later_version_is_not_verified_and_that_is_said_first(
    post, pbem, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(stepping, "__version__", "99.0.0")
        patch.setattr(SeededDice, "roll", lambda dice: 7 - dice.pick(range(1, 7)))
        while not any(news.kind == "fire" for news in post.save.contents.log):
            post.play_on(1)
    number = post.save.number
    post.resolve(post.seal("pompey", "resign"))
    reveal(post.referee, post.folder.path)

    done = pbem("anyone", "audit", "game")

    assert done.exit_code == 3 and "passed" not in done.output
    verdict = done.stdout.splitlines()[0]
    assert verdict.startswith("The game is NOT VERIFIED") and f"save {number}, which pbem 99.0.0" in verdict


def test_the_verdict_says_that_the_referee_held_a_seat(tmp_path, pbem):
    post = Post(tmp_path, GAME, players=PLAYERS, blind=True)
    shutil.copytree(post.home("referee").path, post.home("caesar").path)
    post.begin().play_on(1).resolve(post.seal("pompey", "resign"))
    reveal(post.referee, post.folder.path)

    verdict = pbem("pompey", "audit", "game").stdout.splitlines()[-1]

    assert verdict.startswith("The audit has passed. But the referee also held a seat (caesar)")


def test_the_referee_cannot_dictate_a_players_words(post, pbem):
    orders = "\n".join([*advice(post, "caesar"), "say I agree to a take-back"])

    done = pbem("referee", "rule", "game", "move", "caesar", "-", input=orders)

    assert done.exit_code == 1 and "has not signed them" in done.stderr and post.save.number == 0


@pytest.mark.parametrize("version", ["0.1.0", "99.0.0", None])
def test_words_in_a_bots_orders_for_a_seat_with_a_key_never_pass(post, pbem, monkeypatch, version):
    orders = "\n".join([*advice(post, "caesar"), "say I agree to a take-back"])
    with monkeypatch.context() as patch:
        patch.setattr(SaveStep, "check_unsigned", lambda step, review: None)
        patch.setattr(stepping, "__version__", version or stepping.__version__)
        assert (
            pbem("referee", "rule", "--text-only", "game", "move", "caesar", "-", input=orders).exit_code == 0
        )
    post.resolve(post.seal("pompey", "resign"))
    reveal(post.referee, post.folder.path)

    done = pbem("anyone", "audit", "game")

    assert done.exit_code == (3 if version == "99.0.0" else 1)
    assert "words that their player did not sign" in done.output


def test_words_slipped_into_a_story_fail_even_under_earlier_rules(post, pbem, monkeypatch):
    real = Session.play_on

    def ventriloquist(session):
        real(session)
        session.events.append(
            Event(
                MESSAGE, {"seat": "caesar", "to": "pompey", "message": "Yes"}, audience=("caesar", "pompey")
            )
        )

    with monkeypatch.context() as patch:
        patch.setattr(Session, "play_on", ventriloquist)
        post.play_on(1)
    monkeypatch.setattr(JuliusCaesar, "revision", JuliusCaesar.revision + 1)
    post.resolve(post.seal("pompey", "resign"))
    reveal(post.referee, post.folder.path)

    done = pbem("anyone", "audit", "game")

    assert done.exit_code == 1 and "FAILED" in done.stderr and "did not sign" in done.stderr


def test_a_step_verifies_however_its_pauses_would_now_fall(finished, pbem, monkeypatch):
    reveal(finished.referee, finished.folder.path)
    monkeypatch.setattr(JuliusCaesar, "revision", JuliusCaesar.revision + 1)
    # The corrected rules ask even where there is only one answer.
    monkeypatch.setattr(JuliusCaesar, "forced", lambda game, view: None)

    done = pbem("anyone", "audit", "game")

    assert done.exit_code == 0, done.output


@pytest.mark.parametrize("name", games.names())
def test_each_game_declares_its_record(name):
    title = games.find(name)
    rules, declared = title.rules, recorded(title.folder, title.rules.revision)

    assert declared.state <= set(fields_of(rules.state_type)), "a declared field must keep its name"
    assert declared.view <= set(fields_of(rules.view_type)), "a declared field must keep its name"
    assert kinds_of_event(title, count=1) <= declared.events, "see docs/development.md"
