"""The replay is a check that can fail: change one thing in a record or in the rules, and it says so."""

import pytest

from pbem.games.caesar.rules import control
from tests.games.caesar.replay import replay
from tests.games.recorded import Mismatch, first_with, needs_records, read_records, usual_file

GAME = "caesar"
pytestmark = needs_records(GAME)


@pytest.mark.parametrize("fact", ["influence", "closed", "links"])
def test_a_missing_fact_is_noticed(fact):
    record, step = first_with(GAME, lambda step: fact in step["then"])
    del step["then"][fact]

    with pytest.raises(Mismatch, match=f"{fact}: "):
        replay(record)


@pytest.mark.parametrize("field", ["winner", "closer"])
def test_a_province_given_to_the_other_side_is_noticed(field):
    record, step = first_with(GAME, lambda step: "closed" in step["then"])
    closing = next(iter(step["then"]["closed"].values()))
    closing[field] = 0 if closing[field] else 1

    with pytest.raises(Mismatch, match="closed: "):
        replay(record)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"by": 1}, "who is asked"),
        ({"draws": []}, "no result is listed"),
        ({"draws": ["wild 2/2", "wild 3/1"]}, "draws left over"),
        ({"token": "wild 3/1"}, "tokens: "),
        ({"values": [0, 4]}, "influence: "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_changed_placement_is_noticed(change, complaint):
    wanted = {"by": 0, "token": "wild 4/0", "values": [4, 0]}
    record, step = first_with(GAME, lambda step: wanted.items() <= step.items())
    step.update(change)

    with pytest.raises(Mismatch, match=complaint):
        replay(record)


def test_a_border_marker_that_was_not_due_is_noticed_even_in_the_winning_move():
    record, _ = first_with(GAME, lambda step: True)
    last = record["steps"][-1]
    last["then"]["links"] = {last["border"]: last["by"]}

    with pytest.raises(Mismatch, match="links: "):
        replay(record)


def _ties_go_to_the_closer(state, province, winner=control.winner):
    return winner(state, province) or state.turn.side


def _no_border_markers(play, side, province):
    pass


@pytest.mark.parametrize(
    ("rule", "fault", "complaint"),
    [("winner", _ties_go_to_the_closer, "closed: "), ("_mark_borders", _no_border_markers, "links: ")],
    ids=["ties", "borders"],
)
def test_a_fault_in_the_rules_is_noticed(monkeypatch, rule, fault, complaint):
    monkeypatch.setattr(control, rule, fault)

    with pytest.raises(Mismatch, match=complaint):
        for record in read_records(usual_file(GAME)):
            replay(record)
