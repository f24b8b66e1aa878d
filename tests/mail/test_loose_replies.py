"""Plain replies in a player's own words."""

import re

import pytest

from tests.mail.club import BOB, body, words


def orders_run(club):
    club.ann_plays(), club.run()
    return club.bobs_orders()


def corrected_file(refusal):
    """As it would be copied from the mail, indented."""
    return re.search(r"corrected as far as is safe:\n((?:    .*\n)+)", body(refusal))[1]


@pytest.mark.parametrize("typed", ["I'll discard the {0} and play the {1}.", "Odrzucam {0} i zagrywam {1}."])
def test_a_loose_reply_is_run_as_exact_lines(club, typed):
    one, other = club.bobs_cards()[:2]

    (receipt,) = club.exchange(club.report(BOB), typed.format(one, other))

    assert f"as they were read: discard {one} play {other}" in words(receipt)
    assert orders_run(club) == [f"discard {one}", f"play {other}"]
    assert club.game.newest.dossier("pompey").view.discard == one


def test_the_receipt_names_what_was_taken_for_talk(club):
    card = club.bobs_cards()[0]

    (receipt,) = club.exchange(club.report(BOB), f"Ouch, what a hand! I'll discard the {card}.")

    assert "are accepted" in words(receipt) and "not read as orders: Ouch, what a hand!" in words(receipt)
    assert orders_run(club) == [f"discard {card}"]


def test_a_refusal_offers_the_corrected_file_and_it_can_be_sent_back(club):
    card = club.bobs_cards()[0]

    (refusal,) = club.exchange(
        club.report(BOB), f"What a hand! I'll discard the {card}.\nAt Tarako never retreat."
    )
    assert "Nothing in your mail was accepted" in words(refusal) and club.waiting == ["caesar", "pompey"]
    (receipt,) = club.exchange(refusal, corrected_file(refusal))

    assert "are accepted" in words(receipt)
    assert orders_run(club) == [f"discard {card}", "at Tarraco fight"]


def test_an_ambiguous_sentence_is_refused_with_both_its_lines(club):
    typed = f"I'll discard the {club.bobs_cards()[0]}. If I am first, a legion from Tarraco to Narbo."

    (refusal,) = club.exchange(club.report(BOB), typed)

    assert "'move Legio 5 to Narbo' or 'move Legio 6 to Narbo'" in words(refusal)
    assert club.waiting == ["caesar", "pompey"]


@pytest.mark.parametrize(
    ("typed", "receipt"),
    [
        ("Sure, I'm in!", "You have joined"),
        ("Sorry for the delay, I'm in too", "You have joined"),
        ("Jasne, wchodzę!", "Miejsce jest twoje"),
        ("Tak, proszę.", "Miejsce jest twoje"),
    ],
)
def test_a_yes_in_any_words_accepts_an_invitation_in_its_language(empty, typed, receipt):
    empty.open().run()

    (answer,) = empty.exchange(empty.last(BOB), typed)

    assert receipt in words(answer)
    assert empty.folder.waiting_for(empty.folder.terms(), None) == ["caesar"]


@pytest.mark.parametrize(
    "typed",
    [
        "Not sure, sorry.",
        "Sure, but only in May.",
        "OK, how long is a game?",
        "Nie gram.",
        "Thanks!",
        "Sorry, I'm in hospital.",
        "Jestem tak zajęty, odpadam.",
    ],
)
def test_a_no_a_doubt_or_a_question_takes_no_seat(empty, typed):
    empty.open().run()

    empty.exchange(empty.last(BOB), typed)

    assert empty.folder.waiting_for(empty.folder.terms(), None) == ["caesar", "pompey"]
