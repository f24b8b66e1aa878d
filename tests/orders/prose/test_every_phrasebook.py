"""What holds for the phrasebook of every game."""

from dataclasses import replace
from random import Random

import pytest

from pbem import games
from pbem.engine.faults import strict
from pbem.engine.plain import clone
from pbem.engine.text import worded
from pbem.orders.canonical import canonical_orders
from pbem.testing.drafts import empty_drafts

GAMES = ["julius-caesar", "caesar", "fall-of-rome", "hannibal"]


@pytest.fixture(scope="module", params=GAMES)
def drafts(request):
    title = games.find(request.param)
    found = empty_drafts(title.rulebook(), seed=3, visits=1)
    return [replace(draft, phrasebook=title.phrasebook, stored=clone(draft.stored)) for draft in found]


def told(draft, choice, language):
    return " ".join(
        worded(one, language) for one in draft.book.vocabulary.explain(choice.view, [choice.action])
    )


def some_choices(draft, chance):
    choices = [choice for choice in draft.next_choices if choice.action is not None]
    return chance.sample(choices, min(2, len(choices)))


def test_no_phrasing_names_a_class_a_slot_or_a_meaning_that_does_not_exist(drafts):
    assert list(drafts[0].phrasebook().mistakes(drafts[0].view)) == []


def test_what_pbem_says_of_a_choice_can_be_typed_back_in_either_language(drafts):
    chance = Random(1)
    for draft in drafts:
        for choice in some_choices(draft, chance):
            for language in draft.phrasebook().languages:
                typed = draft.rewritten(told(draft, choice, language) or choice.label)
                meant = canonical_orders(draft.rewritten(choice.label).review)
                assert canonical_orders(typed.review) == meant, typed.text


@pytest.mark.parametrize("frame", ["Do not {}", "Should I {}?", "Maybe {}", "Last turn: {}", "Czy {}?"])
def test_no_choice_is_taken_from_a_sentence_that_denies_or_doubts_it(drafts, frame):
    chance = Random(2)
    for draft in drafts:
        for choice in some_choices(draft, chance):
            typed = draft.rewritten(frame.format(choice.label))
            meant = canonical_orders(draft.rewritten(choice.label).review)
            is_refusal = choice.label.split()[0] in ("no", "pass", "done")
            assert is_refusal or canonical_orders(typed.review) != meant, typed.text


def test_no_jumble_of_a_games_words_makes_the_reader_fail(drafts):
    chance = Random(3)
    phrasebook = drafts[0].phrasebook()
    known = sorted(word for one in phrasebook.lexicons.values() for word in one.first_words(one.classes))
    with strict():
        for draft in drafts:
            words = [word for choice in some_choices(draft, chance) for word in choice.label.split()]
            for _ in range(6):
                jumble = chance.sample(words, min(4, len(words))) + chance.sample(known, 2) + [",", "0"]
                typed = " ".join(chance.sample(jumble, chance.randint(1, len(jumble))))
                review = draft.rewritten(typed).review
                assert review.errors or not draft.exact().review_of(review.lines).errors, typed
