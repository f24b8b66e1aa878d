"""Rule 4.6: the enemy is asked about counter cards once for a march, as far as it has gone without a die."""

import pytest

from tests.games.hannibal.scenes import ONE, THREE, TITLE, C, R, position

PLAY = f"play {THREE}"
THROUGH_GAUL = "move Hannibal to Tolosa, Arverni, Gergovia, Helvii, done"
PAST_NERO = "move Hannibal to Mutina, Ariminum, Falerii, Tarquinii, done"


def marching(carthage, order, *their, orders=(), dice=(), **more):
    game = position(THREE, their=their, carthage=carthage, asked=True, **more)
    if orders:
        game.orders(R, *orders)
    game.play(C, PLAY, order, dice=dice)
    return game


def past_nero(*their, **more):
    """Nero can intercept at the third step and at the fourth."""
    return marching({"Boii": "Hannibal 8"}, PAST_NERO, *their, rome={"Faesulae": "Nero 5"}, **more)


def questions(game):
    """What Rome is asked until its own card, if it passes each time."""
    asked = []
    while game.waiting != {R: "card"}:
        asked.append(game.waiting[R])
        game.play(R, "pass")
    return asked


def test_four_steps_among_hostile_tribes_bring_one_question_about_both_kinds_of_card():
    game = marching({"Narbo": "Hannibal 8"}, THROUGH_GAUL)

    wanted = str(TITLE.narrator().wanted(game.view(R)))

    assert "41 Bad Weather, 7 Hostile Tribes, 8 Hostile Tribes" in wanted
    assert (game.at(C, "Helvii"), questions(game)) == ("Hannibal 8", ["counter"])


def test_chances_to_intercept_bring_no_question_of_their_own():
    assert questions(past_nero()) == ["react", "react", "counter"]
    assert questions(past_nero(orders=["never intercept"])) == ["counter"]


@pytest.mark.parametrize("gone", [{"discards": (7, 8, 41)}, {"discards": (7, 8), "removed": (41,)}])
def test_there_is_no_question_about_cards_that_the_public_has_seen_go(gone):
    assert questions(marching({"Narbo": "Hannibal 8"}, THROUGH_GAUL, **gone)) == []


def test_the_tribes_strike_an_army_that_has_since_left_their_land():
    game = marching({"Narbo": "Hannibal 8"}, "move Hannibal to Tolosa, Narbo, done", 7, discards=(8,))

    game.play(R, "counter 7", dice=[5])

    assert (game.at(C, "Narbo"), game.waiting) == ("Hannibal 6", {R: "card"})


def test_they_come_before_the_die_of_a_pass_and_end_the_chance_for_bad_weather():
    game = marching({"Gergovia": "Hannibal 8"}, "move Hannibal to Allobroges, Taurini, done", 7, 41)

    game.play(R, "counter 7", dice=[5])

    assert game.at(C, "Allobroges") == "Hannibal 6"
    assert game.refusal(R, "counter 41").startswith("4.6")


@pytest.mark.parametrize("cards", [(7, 41), (41, 7)])
def test_both_cards_in_one_file_are_played_with_bad_weather_first(cards):
    game = marching({"Narbo": "Hannibal 8"}, THROUGH_GAUL, 7, 41, discards=(8,), pcs={"Arverni": C})

    game.play(R, *(f"counter {card}" for card in cards), dice=[5])

    assert (game.at(C, "Arverni"), game.waiting) == ("Hannibal 6", {R: "card"})


def test_a_general_sent_back_to_where_no_tribes_were_is_safe_from_them():
    game = marching({"Tarraco": "Hannibal 8"}, "move Hannibal to Emporiae, Narbo, Tolosa, done", 7, 41)

    game.play(R, "counter 41")

    assert (game.at(C, "Narbo"), game.waiting) == ("Hannibal 8", {R: "card"})


@pytest.mark.parametrize(
    ("army", "order", "asked_at"),
    [
        ("Hannibal 8", "move Hannibal to Tolosa, drop 1, to Arverni, done", "Arverni"),
        ("Hannibal 4", "move Hannibal to Tolosa, drop 3, to Arverni, done", "Tolosa"),
        ("Hannibal 8 2e", "move Hannibal to Tolosa, drop 2 elephants, to Arverni, done", "Tolosa"),
        ("Hannibal 1", "move Hannibal to Tolosa, Aquitani, pick up 2, to Araceli, done", "Aquitani"),
    ],
)
def test_the_question_comes_before_a_change_of_troops_only_if_losses_could_bear_on_it(army, order, asked_at):
    game = marching({"Narbo": army, "Aquitani": "2"}, order, discards=(41,))

    assert (game.waiting, game.state.mover.space) == ({R: "counter"}, asked_at)


def test_a_drop_that_waited_is_made_after_a_pass_and_not_after_losses_that_forbid_it():
    order = "move Hannibal to Tolosa, drop 3, to Narbo, done"
    passed, struck = (marching({"Narbo": "Hannibal 4"}, order, 7, discards=(8,)) for _ in range(2))

    passed.play(R, "pass")
    struck.play(R, "counter 7", dice=[5])

    assert (passed.at(C, "Tolosa"), passed.at(C, "Narbo")) == ("3", "Hannibal 1")
    assert (struck.at(C, "Tolosa"), struck.waiting) == ("Hannibal 2", {C: "march"})


def test_an_ambush_comes_before_an_overrun_that_it_could_prevent():
    game = marching({"Narbo": "Hannibal 5"}, THROUGH_GAUL, 7, rome={"Arverni": "1"})

    assert (game.waiting, game.at(R, "Arverni")) == ({R: "counter"}, "1")


def test_an_ambush_can_be_laid_at_a_chance_to_react_and_the_chance_remains():
    game = marching({"Narbo": "Hannibal 8"}, THROUGH_GAUL, 7, rome={"Aquitani": "Nero 5"})

    game.play(R, "play Hostile Tribes", dice=[5])

    assert (game.at(C, "Tolosa"), game.waiting) == ("Hannibal 6", {R: "react"})


def test_the_form_for_a_reaction_offers_the_card_and_says_when_the_chance_ends():
    offer = TITLE.narrator().offers(past_nero(41).view(R))[-1]

    assert offer.orders == ["counter 41"]
    assert "Bad Weather would end his march in Ariminum" in str(offer.note)
    assert "unless you try to intercept" in str(offer.note)


def test_a_counter_card_below_the_answer_to_a_reaction_is_still_the_next_card():
    game = past_nero(41)

    game.play(R, "intercept with Nero", "pass", "play 41", "control Verona", dice=[6])

    assert (game.at(C, "Tarquinii"), game.owners("Verona")) == ("Hannibal 8", [R])


def test_a_standing_order_plays_the_card_before_another_rolls_to_intercept():
    game = past_nero(41, orders=["always intercept", "always play 41"])

    assert (game.at(C, "Ariminum"), game.news("intercepting")) == ("Hannibal 8", [])


@pytest.mark.parametrize("counters", [[], ["ask play cards"]])
def test_one_who_keeps_the_card_in_hand_is_asked_before_that_roll_whether_or_not_he_holds_it(counters):
    holding, lacking = (past_nero(card, orders=["always intercept", *counters]) for card in (41, ONE))

    assert holding.waiting == lacking.waiting == {R: "react"}
    assert (holding.view(C), holding.news(seat=C)) == (lacking.view(C), lacking.news(seat=C))
    assert "say 'continue'" in str(holding.session.questions[0].why)
    holding.play(R, "continue", dice=[6, 6])
    assert (len(holding.news("intercepting")), holding.waiting) == (2, {R: "card"})
