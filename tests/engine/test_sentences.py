"""Which sentence of a table an event takes, and what it names."""

import pytest

from pbem.api import Sentences, Text

DEALS = Sentences(
    {
        "deal if to is treasury": Text("to the treasury"),
        "deal if cards": Text("{cards}"),
        "deal if cards is known": Text("nothing"),
        "deal if many": Text("a handful"),
        "deal": Text("{n} card", plural="{n} cards"),
    },
    namers={"cards": lambda args: [card.upper() for card in args["cards"]]},
    tests={"many": lambda args: args["n"] > 4},
)


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ({"to": "treasury", "cards": ["a"]}, "to the treasury"),
        ({"to": "p1", "cards": ["a", "b"]}, "A, B"),
        ({"cards": []}, "nothing"),
        ({"n": 5}, "a handful"),
        ({"n": 2}, "2 cards"),
        ({"n": 1}, "1 card"),
    ],
)
def test_an_event_takes_the_first_sentence_that_fits(args, said):
    assert str(DEALS.tell("deal", args)) == said


def test_what_the_caller_names_goes_before_a_namer():
    assert str(DEALS.tell("deal", {"cards": ["a"]}, cards="some")) == "some"


def test_an_event_with_no_sentence_is_a_fault_only_if_one_is_required():
    assert DEALS.find("draw", {}) is None
    with pytest.raises(KeyError, match="draw"):
        DEALS.tell("draw", {})
