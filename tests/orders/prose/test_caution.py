"""What is never obeyed, what is talk, and what a refusal offers."""

import pytest

from pbem.engine.errors import Refusal
from pbem.orders.interpreting import MAX_SENTENCE, MAX_WORDS
from pbem.reports import verdict
from tests.orders.prose.test_julius_caesar import commanding

ORDER, EXACT = "Legio 8 to Rome. Done.", ["move Legio 8 to Rome", "done"]


@pytest.fixture(scope="module")
def caesar():
    return commanding("caesar")


@pytest.mark.parametrize(
    "typed",
    [
        "Don't move Legio 8 to Rome.",
        "Legio 8 does not go to Rome",
        "Not Legio 8 to Rome",
        "Should I move Legio 8 to Rome?",
        "Legio 8 to Rome?",
        "I could move Legio 8 to Rome.",
        "Maybe Legio 8 to Rome",
        "Last turn I moved Legio 8 to Rome.",
        "You move Legio 8 to Rome",
        "Pompey attacks Rome with Legio 1.",
        "Legio 8 to Rome unless it rains",
        "Legio 8 to Rome or Massilia",
        "Iff I am first, Legio 8 marches to Rome.",
        "Jesil będę pierwszy, legion 8 idzie do Rzymu.",
        "Je¶li będę pierwszy, legion 8 idzie do Rzymu.",
        "I won't be sending\nLegio 8 to Rome",
        "Za rok legion 8 idzie do Rzymu.",
        "Nie przesuwam legionu 8 do Rzymu.",
        "Czy legion 8 może iść do Rzymu?",
        "Przesunąłbym legion 8 do Rzymu.",
        "Przesunąłem legion 8 do Rzymu.",
        "Myślę, że legion 8 idzie do Rzymu.",
    ],
)
def test_a_negation_a_question_a_supposition_or_a_report_is_never_obeyed(caesar, typed):
    assert caesar.review(typed).lines == []


@pytest.mark.parametrize(
    "talk",
    [
        "Ouch, those dice!",
        "Sorry for the delay, I was away.",
        "Why did you attack Genua?",
        "I should have kept Legio 12 in Gaul.",
        "Cheers, Caesar",
        "Ale miałem pecha w tej bitwie.",
    ],
)
def test_talk_beside_orders_refuses_nothing_and_is_named(caesar, talk):
    review = caesar.review(f"{talk}\n{ORDER}")
    assert not review.errors and [line.text for line in review.lines] == EXACT
    assert review.talk == [talk] and talk in verdict.in_full(review)


@pytest.mark.parametrize(
    "beside",
    [
        "Legio 12 frobnicates Massilia.",
        "Don't move Legio 8.",
        "Scratch that.",
        "Never retreat from a fleet that is weak.",
        "If it rains, Legio 12 to Massilia.",
        "gibberish",
        "Cofam to.",
        "That's only a proposal.",
        "That's for next turn, not now.",
        "Nah, Legio 12 is better.",
        "Legio 8 stays.",
        "Twice.",
        "All there is to do is levy Legio 17.",
    ],
)
def test_what_may_be_an_order_or_may_undo_one_is_refused(caesar, beside):
    assert caesar.refusal(f"{ORDER}\n{beside}").line.text == beside


@pytest.mark.parametrize("heading", ["Here is my plan for next turn.", "A suggestion:", "As for you, Anna."])
def test_orders_under_talk_that_disowns_them_are_refused(caesar, heading):
    assert caesar.refusal(f"{heading}\n{ORDER}").line.text.startswith(heading)


@pytest.mark.parametrize("signature", ["Ave,\nCaesar", "\nCaesar", "Regards,\nAntonius"])
def test_a_signature_below_a_levy_levies_nothing(caesar, signature):
    review = caesar.review(f"Add a step to Legio 17.\n{signature}")
    assert [line.text for line in review.lines] == ["levy Legio 17"]
    assert review.talk[-1] == signature.split()[-1]


@pytest.mark.parametrize("typed", ["Please.", "Now, then.", "And so", "Tak też.", "I will"])
def test_a_sentence_of_harmless_words_alone_gives_no_order(caesar, typed):
    assert caesar.review(typed).lines == []


def test_two_legal_readings_are_both_offered(caesar):
    part = caesar.refusal("A legion from Genua to Rome")
    assert part.options == (("move Legio 8 to Rome",), ("move Legio 12 to Rome",))
    assert "'move Legio 8 to Rome' or 'move Legio 12 to Rome'" in str(part.error.hint)


def test_a_refusal_offers_the_whole_file_with_a_misspelling_mended(caesar):
    review = caesar.review("Hi!\nLegio 8 to Masilya\nthe cavalry to Cenabum\ndone")

    assert review.errors
    assert review.corrected == ["# Hi!", "move Legio 8 to Massilia", "move Equitatus 1 to Cenabum", "done"]
    assert not caesar.review("\n".join(review.corrected)).errors


def test_what_cannot_be_mended_safely_is_offered_as_it_was_typed(caesar):
    assert caesar.review("A legion from Genua to Rome\ndone").corrected == [
        "A legion from Genua to Rome",
        "done",
    ]


def test_a_fault_of_a_loose_order_shows_what_was_typed_and_how_it_was_read(caesar):
    told = verdict.faults(caesar.review("Legio 8 to Antioch. Done."))
    assert "line 1: Legio 8 to Antioch.\n  read as: move Legio 8 to Antioch\n  error:" in told


@pytest.mark.parametrize("typed", ["move Scipjo to Rome", "move troops to Rome", "I frob", "cancel it"])
def test_a_hint_is_never_the_word_typed_nor_a_far_one_nor_an_enemys_block(caesar, typed):
    hint = str(caesar.refusal(typed).error.hint)
    assert not any(word in hint for word in ("Scipio", "'if'", "'cancel'", "Tolosa"))


@pytest.mark.parametrize(
    ("typed", "limit"),
    [("Legio 8 and " * 45, MAX_SENTENCE), ("What a fine day for a war it is.\n" * 190, MAX_WORDS)],
)
def test_prose_past_a_limit_is_refused(caesar, typed, limit):
    with pytest.raises(Refusal, match=f"at most {limit} words"):
        caesar.review(typed)
