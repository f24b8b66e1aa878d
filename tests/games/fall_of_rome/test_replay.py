"""The replay is a check that can fail: change one thing in a record or in the rules, and it says so."""

import pytest

from pbem.games.fall_of_rome.rules import drawing, invasions
from tests.games.fall_of_rome.replay import SUDDEN_LOSSES, replay
from tests.games.recorded import Mismatch, first_with, needs_records, read_records, usual_file
from tests.sizes import one_in

GAME = "fall-of-rome"
pytestmark = needs_records(GAME)

FACTS = [
    "player", "actions", "pawns", "hands", "cubes", "legions", "forts", "allies", "supply", "decline",
    "revolts", "deck", "discards", "barbarian_discards", "over",
]  # fmt: skip


@pytest.mark.parametrize("fact", FACTS)
def test_a_wrong_fact_of_the_position_is_noticed(fact):
    record, step = first_with(GAME, lambda step: step["do"] != "start" and fact in step["then"])
    if fact == "over":
        step["then"]["over"] = "sack"
    else:
        del step["then"][fact]

    with pytest.raises(Mismatch, match=f"{fact}: "):
        replay(record)


@pytest.mark.parametrize(
    ("kind", "change", "complaint"),
    [
        ("march", {"to": "Eburacum"}, "Eburacum"),
        ("march", {"discard": ["black Roma"]}, "discard: "),
        ("battle", {"remove": []}, "remove: "),
        ("end", {"revolts": ["black Roma"]}, "black Roma"),
        ("end", {"invasions": []}, "no result is listed"),
        ("event", {"by": 1}, "who is asked|hold"),
        ("event", {"corrupt": True}, "decline: "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_changed_step_is_noticed(kind, change, complaint):
    record, step = first_with(GAME, lambda step: step["do"] == kind)
    step.update(change)

    with pytest.raises(Mismatch, match=complaint):
        replay(record)


def test_a_card_too_many_is_noticed():
    record, step = first_with(GAME, lambda step: step["do"] == "end")
    step["invasions"].append("black Tingi")

    with pytest.raises(Mismatch, match="invasions: "):
        replay(record)


@pytest.mark.parametrize(
    ("module", "rule", "fault"),
    [
        (invasions, "REVOLT_CUBES", 2),
        (invasions, "is_supported", lambda state, city: city in state.forts),
        (drawing, "HAND_LIMIT", 8),
    ],
    ids=["small revolts", "pawns give no support", "a hand of eight"],
)
def test_a_fault_in_the_rules_is_noticed(monkeypatch, module, rule, fault):
    monkeypatch.setattr(module, rule, fault)

    with pytest.raises(Mismatch):
        for record in read_records(usual_file(GAME)):
            replay(record)


def test_after_a_sudden_loss_only_what_a_sack_changes_is_different():
    """The other program finishes a sack after the game is lost, and counts no decline if cubes run out."""
    records = read_records(usual_file(GAME))
    lost = [record for record in records if record["steps"][-1]["then"].get("over") in SUDDEN_LOSSES]
    allowed = {"sack": set(), "cubes": {"decline"}, "decline": {"cubes", "legions", "supply", "decline"}}

    assert lost
    for record in one_in(5, lost):
        ours, recorded = replay(record)
        assert {fact for fact in FACTS if ours[fact] != recorded[fact]} <= allowed[ours["over"]], record["id"]
