"""Hannibal's orders as players write them."""

import pytest

from tests.games.hannibal.scenes import THREE, C, R, battle, position
from tests.orders.prose.reading import Reader


def to_play(*cards):
    carthage = {"Saguntum": "Hannibal Gisgo 6", "Carthago Nova": "Hasdrubal 4"}
    game = position(*cards, carthage=carthage, rome={"Tarraco": "Scipio 3"})
    return Reader("hannibal", game, C)


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("play 43 for PCs: Dertosa, Ilerda, Azaila", "play 43; control Dertosa, Ilerda, Azaila"),
        ("play #43\npc Dertosa\ndone", "play 43; control Dertosa; done"),
        ("#43 for ops: PC in Dertosa. Done.", "play 43; control Dertosa; done"),
        (
            "43 for ops. Hannibal: Dertosa (drop 2 CUs), Ilerda",
            "play 43; move Hannibal to Dertosa, drop 2, to Ilerda",
        ),
        (
            "With Two Legions of Slaves I activate Hannibal, who marches to Dertosa",
            "play 43; move Hannibal; move to Dertosa",
        ),
        ("play 43\nraise troops with Hasdrubal", "play 43; raise Hasdrubal"),
        ("play 43\nplace 1 CU in New Carthage", "play 43; raise Carthago Nova"),
        ("play 43\nattack Scipio with Hannibal", "play 43; move Hannibal to Tarraco"),
        (
            "play 43\nmove Hannibal to Dertosa\ndrop Gisgo and 1 CU at Dertosa",
            "play 43; move Hannibal to Dertosa, drop 1, Gisgo",
        ),
        (
            "43 for ops. Hannibal marches to Ilerda, leaving 2 CUs at Dertosa, and stops.",
            "play 43; move Hannibal to Dertosa, drop 2, to Ilerda, done",
        ),
        (
            "play Minor Campaign\nmove Hannibal to Dertosa, done\nmove Hasdrubal to Dianium, done",
            "event 37; move Hannibal to Dertosa, done; move Hasdrubal to Dianium, done",
        ),
        (
            "Kartą 43 ruszam Hannibala z czterema oddziałami do Dertosy i kończę.",
            "play 43; move Hannibal with 4 CUs to Dertosa, done",
        ),
    ],
)
def test_cards_and_marches(typed, exact):
    to_play(43, 37).means(typed, exact)


def test_a_comment_that_starts_with_a_number_stays_a_comment_beside_an_answer():
    to_play(43, 37).means("#37 for ops\ndiscard 43", "discard 43")


def test_a_card_with_no_word_of_its_use_is_refused_where_both_uses_are_legal():
    part = to_play(37).refusal("I play the Minor Campaign. Hannibal to Dertosa, done.")
    assert part.options == (("play 37",), ("event 37",))


def test_a_siege_by_a_general_who_stands_there():
    game = position(THREE, active=R, rome={"Saguntum": "Marcellus 6"})
    Reader("hannibal", game, R).means(
        f"play {THREE}\nbesiege with Marcellus", f"play {THREE}; move Marcellus, besiege"
    )


def met():
    game = position(THREE, carthage={"Emporiae": "Mago 4"}, rome={"Nemausus": "Nero 6"})
    game.play(C, f"play {THREE}", "move Mago to Narbo, done")
    return game


@pytest.mark.parametrize(
    ("typed", "exact"),
    [("intercept", "intercept with Nero"), ("yes", "intercept with Nero"), ("Nie przechwytuję.", "pass")],
)
def test_a_bare_answer_to_a_march(typed, exact):
    Reader("hannibal", met(), R).means(typed, exact)


@pytest.mark.parametrize("typed", ["stand", "I accept battle.", "Przyjmuję bitwę"])
def test_standing_when_intercepted(typed):
    game = met()
    game.play(R, "intercept with Nero", dice=[1])
    Reader("hannibal", game, C).means(typed, "fight")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("play frontal", "lead frontal"),
        ("lead Flank Right", "lead right"),
        ("Uderzam lewym skrzydłem", "lead reserve as left"),
    ],
)
def test_battle_cards(typed, exact):
    game = battle("Mago 2", "Nero 1", hands=("frontal right reserve probe", "left probe probe"))
    Reader("hannibal", game, C).means(typed, exact)


@pytest.mark.parametrize("card", [37, 64])
def test_an_exact_line_that_is_only_unfinished_is_not_read_another_way(card):
    review = to_play(card).review(f"play {card}")
    assert review.errors and [line.text for line in review.lines] == [f"play {card}"]


@pytest.mark.parametrize(
    "typed",
    [
        "Play 37. Not for the event.",
        "43 for ops, Hannibal to Dertosa, leave 3 CUs",
        "43 for ops, Hannibal to Dertosa. Not with the elephants.",
    ],
)
def test_an_afterthought_that_cannot_be_read_is_refused(typed):
    assert to_play(43, 37).refusal(typed)


def with_cus_in_dertosa():
    game = position(43, carthage={"Saguntum": "Hannibal 6", "Dertosa": "2"}, rome={"Tarraco": "Scipio 3"})
    return Reader("hannibal", game, C)


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Hannibal to Dertosa, takes 1 CU, and on to Ilerda", "to Dertosa, pick up 1, to Ilerda"),
        ("Hannibal to Dertosa, takes the CUs there, and on to Ilerda", "to Dertosa, pick up all, to Ilerda"),
        ("Hannibal do Dertosy, zabiera stamtąd 1 oddział", "to Dertosa, pick up 1"),
        ("Hannibal marches to Dertosa, taking 1 CU", "with 1 CU to Dertosa"),
        ("Hannibal marches to Dertosa and takes 4 CUs", "with 4 CUs to Dertosa"),
    ],
)
def test_cus_that_are_taken_on_the_way_are_picked_up(typed, exact):
    with_cus_in_dertosa().means(f"play 43\n{typed}", f"play 43; move Hannibal {exact}")


def test_cus_that_may_be_taken_from_either_end_of_a_march_are_asked_about():
    part = with_cus_in_dertosa().refusal("play 43\nHannibal marches to Dertosa and takes 1 CU")
    assert set(part.options) == {
        ("move Hannibal with 1 CUs to Dertosa",),
        ("move Hannibal to Dertosa, pick up 1 CUs",),
    }


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        (
            "Hannibal marches to Dertosa, leaving one CU there and another in Azaila",
            "to Dertosa, drop 1, to Azaila, drop 1",
        ),
        (
            "Hannibal marches via Dertosa and Azaila to Ilerda, leaving one CU each in Dertosa and Azaila",
            "to Dertosa, drop 1, to Azaila, drop 1, to Ilerda",
        ),
        ("Hannibal: Dertosa, drop 1 > Azaila", "to Dertosa, drop 1, to Azaila"),
        (
            "Hannibal marches through Dertosa to Ilerda and finishes at Emporiae",
            "to Dertosa, Ilerda, Emporiae, done",
        ),
    ],
)
def test_each_halt_of_a_march_is_made_where_it_is_said(typed, exact):
    to_play(43).means(f"play 43\n{typed}", f"play 43; move Hannibal {exact}")


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Hannibal moves just one space, to Dertosa, and no further.", "to Dertosa, done"),
        (
            "Hannibal marches by Dertosa, Ilerda and Emporiae and stops at Narbo",
            "to Dertosa, Ilerda, Emporiae, Narbo, done",
        ),
        ("Hannibal marches to Dertosa, past Ilerda and into Emporiae", "to Dertosa, Ilerda, Emporiae"),
        ("Hannibal idzie do Dertosy, potem przez Ilerdę do Emporiae", "to Dertosa, Ilerda, Emporiae"),
        (
            "Hannibal drops one CU at Dertosa and another at Ilerda, and ends his march in Emporiae",
            "to Dertosa, drop 1, to Ilerda, drop 1, to Emporiae, done",
        ),
        (
            "Hannibal marches through Dertosa and Ilerda, leaving a CU in each, and halts in Emporiae",
            "to Dertosa, drop 1, to Ilerda, drop 1, to Emporiae, done",
        ),
        ("Ruszam Hannibalem z całą armią z Saguntu i atakuję Scypiona w Tarraco", "to Tarraco"),
    ],
)
def test_the_spaces_of_a_march_are_taken_in_the_order_that_is_meant(typed, exact):
    to_play(43).means(f"play 43\n{typed}", f"play 43; move Hannibal {exact}")


def test_a_cry_to_an_enemy_general_is_no_march_upon_him():
    review = to_play(43).review("play 43\nHannibal marches to Dertosa. Here I go, Scipio!")
    assert not any("Tarraco" in line.text for line in review.filing.lines)


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("Za kartę 43 Hannibal rusza do Dertosy i staje.", "play 43; move Hannibal to Dertosa, done"),
        ("Raise a CU in New Carthage with no. 43.", "play 43; raise Carthago Nova"),
        ("I launch a Minor Campaign. Hannibal to Dertosa, done.", "event 37; move Hannibal to Dertosa, done"),
        (
            "I play the Minor Campaign and start with Hannibal, who marches to Dertosa and stops.",
            "event 37; move Hannibal to Dertosa, done",
        ),
        (
            "I play the Minor Campaign for ops and start with Hannibal, who marches to Dertosa and stops.",
            "play 37; move Hannibal to Dertosa, done",
        ),
    ],
)
def test_the_words_around_a_card_say_how_it_is_used(typed, exact):
    to_play(43, 37).means(typed, exact)


def test_the_cus_that_an_interception_leaves_behind_do_not_join_it():
    Reader("hannibal", met(), R).means(
        "Przechwytuję Neronem z czterema oddziałami, dwa zostawiam w Nemausus.", "intercept with Nero with 4"
    )


def test_the_card_that_is_named_after_a_match_is_not_led():
    game = battle("Mago 2", "Nero 2", hands=("frontal right reserve probe", "frontal probe probe left"))
    game.play(C, "lead frontal")
    Reader("hannibal", game, R).means("Odpowiadam tą samą kartą, czyli Frontal Assault.", "match")


@pytest.mark.parametrize("purpose", ["to intercept Scipio", "to take on Scipio"])
def test_the_purpose_of_a_march_is_no_order_of_its_own(purpose):
    assert to_play(43).refusal(f"43 for ops. Hannibal goes to Dertosa {purpose}.")


def test_a_general_who_stays_to_besiege_does_not_end_his_activation_first():
    game = position(THREE, active=R, rome={"Saguntum": "Marcellus 6"})
    Reader("hannibal", game, R).means(
        f"I activate Marcellus with card {THREE}; he stays where he is and rolls for the siege.",
        f"play {THREE}; move Marcellus, besiege",
    )


def test_rome_orders_no_elephant_charge():
    review = Reader("hannibal", met(), R).review("Nie przechwytuję, niech te słonie szarżują.")
    assert "charge" not in [line.text for line in review.filing.lines]


def test_would_rather_not_fight_is_no_supposition():
    game = position(THREE, carthage={"Emporiae": "Mago 4"}, rome={"Narbo": "Nero 2", "Nemausus": "1"})
    game.play(C, f"play {THREE}", "move Mago to Narbo, done")
    Reader("hannibal", game, R).means(
        "Nero would rather not fight and tries to slip away with all his men. That's it.", "avoid with Nero"
    )
