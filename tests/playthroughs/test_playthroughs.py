"""The games play, and speak, as they did when `recorded/` was made; and a replay notices if they do not."""

from pathlib import Path

import pytest

from pbem import games
from pbem.engine.errors import IllegalOrder
from pbem.engine.loop import Ask
from pbem.engine.text import Text, text
from pbem.orders.session import Session
from tests.playthroughs import playing
from tests.playthroughs.replaying import NEW, ORDER, PLAY, WORDING, Replay, summary

RECORDED = Path(__file__).with_name("recorded")
PATHS = sorted(RECORDED.glob("*/*.json.gz"))


def test_each_of_our_games_is_recorded():
    assert {path.parent.name for path in PATHS} == {"caesar", "fall-of-rome", "hannibal", "julius-caesar"}


@pytest.mark.parametrize("path", PATHS, ids=lambda path: f"{path.parent.name}/{path.name.split('.')[0]}")
def test_a_game_goes_as_it_was_recorded(path):
    differences = Replay(playing.read(path), path.name).differences

    assert not [each for each in differences if each.kind in (PLAY, WORDING)], summary(differences)


def noticed(*players):
    """The sorts of difference in the Caesar! games of these players."""
    paths = [path for player in players for path in RECORDED.glob(f"caesar/*-{player}.json.gz")]
    return {(each.kind, each.what) for path in paths for each in Replay(playing.read(path)).differences}


def retype(monkeypatch, change):
    split_lines = playing.split_lines
    monkeypatch.setattr(playing, "split_lines", lambda typed: split_lines(change(typed)))


def test_a_changed_rule_is_noticed(monkeypatch):
    rules = games.find("caesar").rules
    validate = rules.validate

    def stricter(self, view, action):
        validate(self, view, action)
        if "Sicilia" in games.find("caesar").vocabulary.spell(view, action):
            raise IllegalOrder(text("Sicilia is closed"))

    monkeypatch.setattr(rules, "validate", stricter)

    assert (PLAY, "legal options") in noticed("random")


def test_an_extra_draw_is_noticed(monkeypatch):
    play_on = Session.play_on
    monkeypatch.setattr(Session, "play_on", lambda self: (self.dice.roll(), play_on(self)))

    assert (PLAY, "draws") in noticed("random")


def test_a_lost_synonym_is_noticed(monkeypatch):
    retype(monkeypatch, lambda typed: typed.replace("put ", "unheard ").replace("deploy ", "unheard "))

    assert (PLAY, "acceptance") in noticed("planned", "bad", "random")


def test_a_line_that_is_read_otherwise_is_noticed(monkeypatch):
    retype(monkeypatch, lambda typed: typed.replace("always ask", "always decline"))

    assert (PLAY, "read otherwise") in noticed("planned", "bad", "random")


def test_a_standing_order_that_no_longer_answers_is_noticed(monkeypatch):
    monkeypatch.setattr(type(games.find("caesar").planner), "follow", lambda *_, **__: Ask())

    assert PLAY in {kind for kind, _ in noticed("plans")}


def test_a_changed_sentence_is_only_wording(monkeypatch):
    worded = Text.worded
    monkeypatch.setattr(Text, "worded", lambda *args: worded(*args).replace("write it like", "try"))

    assert noticed("bad") == {(WORDING, "refusals")}


def test_options_in_another_order_are_only_that():
    playthrough = playing.read(next(RECORDED.glob("caesar/*-random.json.gz")))
    playthrough["waits"][0]["files"][0]["legal"].reverse()

    assert [each.kind for each in Replay(playthrough).differences] == [ORDER]


def test_a_line_that_is_newly_understood_is_only_listed():
    playthrough = playing.read(next(RECORDED.glob("caesar/*-random.json.gz")))
    file = playthrough["waits"][0]["files"][0]
    refused = playing.check(playing.Play(playthrough).session, file["seat"], ["unheard of"])
    file["probes"] = [{"lines": file["lines"], "check": refused}]

    assert [each.kind for each in Replay(playthrough).differences] == [NEW]
