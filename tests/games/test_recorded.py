"""How the files of recorded games are found and read."""

import gzip
import json

import pytest

from tests.games import recorded
from tests.games.recorded import VARIABLE, cases, read_records

SHAPES = {
    "julius-caesar": {"id": "A", "deployment": "free", "events": []},
    "caesar": {"id": 1, "setup": [], "steps": []},
    "fall-of-rome": {"id": 2, "setup": {}, "steps": []},
}


@pytest.fixture
def named(tmp_path, monkeypatch):
    """The file that the variable names. It is not yet written."""
    monkeypatch.setenv(VARIABLE, str(tmp_path / "games"))
    return tmp_path / "games"


def only_case(game):
    """The game's one test parameter, and the reason for skipping it, if any."""
    (case,) = cases(game)
    return case.values[0], next((mark.kwargs["reason"] for mark in case.marks), None)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_is_read_gzipped_or_not_whatever_its_name(named, pack):
    named.write_bytes(pack(b'{"id": "A"}\r\n\n{"id": "B"}'))

    assert read_records(named) == [{"id": "A"}, {"id": "B"}]


@pytest.mark.parametrize(
    "content", [None, b"\n", b"{", b"{}", b"[]", gzip.compress(b"{}")[:-4]], ids=range(6)
)
def test_a_named_file_that_is_missing_empty_or_damaged_is_an_error_and_not_a_skip(named, content):
    if content:
        named.write_bytes(content)

    value, reason = only_case("caesar")

    assert isinstance(value, Exception) and reason is None


@pytest.mark.parametrize("game", SHAPES)
def test_a_named_file_is_replayed_by_its_own_game_and_skipped_by_the_others(named, game):
    named.write_text(json.dumps(SHAPES[game]))

    for other in SHAPES:
        skipped = (None, f"{VARIABLE} names the records of another game")
        assert only_case(other) == ((SHAPES[game], None) if other == game else skipped)


def test_a_record_of_no_known_shape_is_not_skipped(named):
    named.write_text('{"id": 1}')

    assert only_case("caesar") == ({"id": 1}, None)


def test_with_no_file_named_the_usual_one_is_read_if_it_is_there(tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setattr(recorded, "SHARED", tmp_path)
    assert "is not set" in only_case("caesar")[1]

    (tmp_path / "caesar").mkdir()
    (tmp_path / "caesar" / "recorded-games.jsonl.gz").write_text(json.dumps(SHAPES["caesar"]))
    assert only_case("caesar") == (SHAPES["caesar"], None)
