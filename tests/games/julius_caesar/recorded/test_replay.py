"""The replay is a check that can fail: change one thing in a record, and it says so."""

from copy import deepcopy

import pytest

from tests.games.julius_caesar.recorded.replay import replay
from tests.games.recorded import Mismatch, needs_records, read_records, usual_file

pytestmark = needs_records("julius-caesar")


def first_with(**fields):
    """A copy of the first game that has such an event, and that event in it."""
    for record in read_records(usual_file("julius-caesar")):
        for number, event in enumerate(record["events"]):
            if fields.items() <= event.items():
                copy = deepcopy(record)
                return copy, copy["events"][number]
    raise LookupError(fields)


@pytest.mark.parametrize(
    ("event", "change", "complaint"),
    [
        ({"do": "cards", "player1": "caesar"}, {"player1": "pompey"}, "cards.player1"),
        ({"do": "command", "card": "2/2"}, {"card": "2/3"}, "command.card"),
        ({"do": "move", "side": "caesar"}, {"side": "pompey"}, "is refused"),
        ({"do": "move", "joins": "reserve"}, {"joins": "main"}, "move.joins"),
        ({"do": "levy", "new": True}, {"strength": 3}, "levy.strength"),
        ({"do": "fire", "hits": 0}, {"hits": 1}, "fire.hits"),
        ({"do": "hit", "outcome": "killed"}, {"outcome": "eliminated"}, "hit: "),
        ({"do": "disruption", "swap": True}, {"swap": False}, "disruption: "),
        ({"do": "checkpoint", "after": "turn"}, {"blocks": {}}, "checkpoint: "),
        ({"do": "checkpoint", "after": "winter"}, {"vp": {"caesar": 0, "pompey": 0}}, "checkpoint.vp"),
        ({"do": "disband", "stranded": []}, {"stranded": ["C Navis 1"]}, "disband.stranded"),
        ({"do": "result", "by": "ten_vp"}, {"by": "rome"}, "result"),
        ({"what": "moves"}, {"groups": []}, "legal moves"),
        ({"what": "levies"}, {"new": [{"blocks": ["Cleopatra"], "cities": ["Rome"]}]}, "legal levies"),
        ({"what": "battle_turn"}, {"blocks": {}}, "legal battle_turn"),
        ({"what": "surprise"}, {"places": []}, "legal surprise"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_changed_field_is_noticed(event, change, complaint):
    record, found = first_with(**event)
    found.update(change)

    with pytest.raises(Mismatch, match=complaint):
        replay(record)


@pytest.mark.parametrize(
    "kind", ["round", "hit", "disruption", "main_attack", "surprise", "winter", "result"]
)
def test_a_missing_event_is_noticed(kind):
    record, found = first_with(do=kind)
    record["events"].remove(found)

    with pytest.raises(Mismatch):
        replay(record)


def test_a_die_too_many_is_noticed():
    record, fire = first_with(do="fire")
    fire["dice"].append(6)

    with pytest.raises(Mismatch, match=r"fire\.dice"):
        replay(record)
