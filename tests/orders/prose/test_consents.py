"""A draw, a take-back and days away in a player's own words, in every game."""

import pytest

from pbem import games
from pbem.games.dossier import Dossier
from pbem.orders.canonical import canonical_orders
from pbem.orders.session import Session
from pbem.testing.random_play import dice_for


@pytest.fixture(scope="module", params=["julius-caesar", "caesar", "fall-of-rome", "hannibal"])
def review(request):
    title = games.find(request.param)
    session = Session.begin(title.rulebook({}), dice_for(0))
    dossier = Dossier.of(title, session, session.questions[0].seat)
    return lambda typed: dossier.draft(typed).review


UNDERSTOOD = {
    "offer draw": ["Offer draw.", "I offer a draw.", "I'd like to offer you a draw", "Proponuję remis."],
    "accept draw": [
        "I accept the draw.",
        "Yes, I accept your draw offer. Good game!",
        "Hi Ann,\nDraw accepted.\n\nBob",
        "Przyjmuję remis.",
        "Zgadzam się na remis, dzięki za grę!",
    ],
    "decline draw": ["I won't accept a draw", "No thanks, I decline the draw.", "Nie zgadzam się na remis."],
    "withdraw draw": ["I withdraw my draw offer.", "Wycofuję propozycję remisu."],
    "ask take-back": [
        "ask takeback",
        "Oops, I'd like to take back my last move.",
        "Proszę o cofnięcie ruchu.",
    ],
    "ask take-back to 3": ["ask take-back to save 3", "I request a take-back to save 3."],
    "grant take-back": ["Sure, I grant the take-back.", "accept takeback", "Zgadzam się na cofnięcie."],
    "decline take-back": ["Sorry, no take-backs.", "Nie zgadzam się na cofnięcie ruchu."],
    "away 5 days": ["away 5d", "Away for 5 days.", "I'll be away for five days.", "Wyjeżdżam na 5 dni."],
    "away 7 days": ["away 1 week", "I am on holiday for a week.", "Nie będzie mnie przez tydzień."],
    "away until 2027-07-24": ["I'm away until 2027-07-24.", "Urlop do 2027-07-24"],
    "away 2027-07-10 to 2027-07-24": ["away 2027-07-10..2027-07-24", "away from 2027-07-10 to 2027-07-24"],
}


def test_the_obvious_sentences_are_understood(review):
    for line, sentences in UNDERSTOOD.items():
        for typed in (line, *sentences):
            found = review(typed)
            assert (canonical_orders(found), found.errors) == ([line], []), typed


#: Each with a line that its refusal must show.
UNSURE = {
    "accept draw": [
        "accept draw?",
        "Would you accept a draw?",
        "I would never accept a draw.",
        "I might accept a draw later.",
        "If you give up Rome, I accept a draw.",
        "I accept a draw if you pay for the beer.",
        "You said: I accept the draw.",
        "There is no way that I will\naccept draw",
        "I would never\naccept a draw",
        "I accept the draw\nwhen pigs fly.",
        "I accept the draw. Not!",
        "I accept the draw. Is that what you hoped to hear?",
        "I accept the draw. Just kidding.",
        "accept draw\nOnly joking, of course.",
        "say You have fought well all game, but you should not think for a moment I\naccept draw",
        "Nigdy nie przyjmę remisu.",
        "Może remis?",
    ],
    "offer draw": ["Draw?", "How about a draw?", "Shall we call it a draw?"],
    "ask take-back": ["Can I take back my last move?", "Czy mogę cofnąć ruch?"],
    "grant take-back": ["I would never grant a take-back."],
    "away 5 days": ["I'll be away for a few days.", "away until Monday", "Wyjeżdżam na kilka dni."],
}


def test_what_only_comes_near_is_refused_with_the_line_to_type(review):
    for line, sentences in UNSURE.items():
        for typed in sentences:
            found = review(typed)
            assert found.filing.consents == [], typed
            assert any(f"'{line}'" in str(fault.error.hint) for fault in found.errors), typed


def test_a_message_or_a_comment_gives_no_consent(review):
    found = review("say I accept the draw.\n# accept draw")

    assert (found.filing.consents, found.errors) == ([], [])
