"""Caesar!'s orders as players write them."""

import pytest

from tests.games.caesar.positions import CLOSE, closing_syria, position
from tests.orders.prose.reading import Reader


@pytest.mark.parametrize(
    ("typed", "exact"),
    [
        ("sword 5/1 Italia-Sicilia", "place sword 5/1 on Italia-Sicilia"),
        ("place sword on Italia-Sicilia with 5 facing Sicilia", "place sword 1/5 on Italia-Sicilia"),
        ("Wyślij legion miecz 5/1: Sycylia 5, Italia 1", "place sword 1/5 on Italia-Sicilia"),
        ("połóż miecz między Italią a Sycylią, piątką do Italii", "place sword 5/1 on Italia-Sicilia"),
        (
            "sword 5/1 Italia-Sicilia\nif they play in Syria, place ship 3/3 on Creta-Aegyptus",
            "place sword 5/1 on Italia-Sicilia; if they play in Syria; place ship 3/3 on Creta-Aegyptus",
        ),
        (
            "Miecz 5/1 Italia-Sycylia. Jeśli rywal zagra w Syrii, statek na Kreta-Egipt. "
            "Zawsze używaj Bogactwa.",
            "place sword 5/1 on Italia-Sicilia; if they play in Syria; place ship 3/3 on Creta-Aegyptus; "
            "always use wealth",
        ),
    ],
)
def test_placements(typed, exact):
    Reader("caesar", position(("sword 5/1", "ship 3/3")), "caesar").means(typed, exact)


def test_spain_is_the_hispania_that_the_border_names():
    reader = Reader("caesar", position(("sword 5/1",)), "caesar")

    reader.means(
        "sword on Gallia-Hispania Citerior, five in Spain", "place sword 5/1 on Hispania Citerior-Gallia"
    )
    assert reader.refusal("sword between Hispania Ulterior and Hispania Citerior, five in Spain")


def test_spain_by_itself_is_no_province():
    reader = Reader("caesar", position(("sword 5/1", "ship 3/3")), "caesar")

    assert reader.refusal("sword 5/1 Italia-Sicilia\nShould he play five in Spain, ship on Creta-Aegyptus.")
    assert with_bonus("might").refusal("Flip five in Spain")


def with_bonus(bonus):
    game = closing_syria(bonus, board={"Italia-Achaia": ("pompey", 4, 2)})
    game.play("caesar", CLOSE)
    return Reader("caesar", game, "caesar")


@pytest.mark.parametrize(
    ("bonus", "typed", "exact"),
    [
        ("might", "flip Italia-Achaia", "might Italia-Achaia"),
        ("might", "Siłą obracam legion między Italią a Achają", "might Italia-Achaia"),
        ("tactics", "yes", "use tactics"),
        ("tactics", "No, thanks.", "decline tactics"),
        ("tactics", "Nie używam Taktyki.", "decline tactics"),
    ],
)
def test_bonuses(bonus, typed, exact):
    with_bonus(bonus).means(typed, exact)


def test_a_token_whose_facing_is_left_open_is_refused_with_both():
    part = Reader("caesar", position(("sword 5/1", "ship 3/3")), "caesar").refusal(
        "my sword goes between Italy and Sicily"
    )
    assert part.options == (("place sword 5/1 on Italia-Sicilia",), ("place sword 1/5 on Italia-Sicilia",))


def test_i_might_is_a_supposition_and_not_the_bonus():
    assert with_bonus("might").review("I might flip Italia-Achaia").lines == []


@pytest.mark.parametrize(
    "typed",
    [
        "Daję miecz 5/1 między Italią a Sycylią, tak żeby piątka liczyła się na Sycylii.",
        "Sword between Italy and Sicily, one to the former and five to the latter.",
        "Put the 5/1 sword on Italia-Sicilia, turned so the five counts for Sicily.",
    ],
)
def test_words_that_turn_a_token_round(typed):
    Reader("caesar", position(("sword 5/1", "ship 3/3")), "caesar").means(
        typed, "place sword 1/5 on Italia-Sicilia"
    )


def test_a_purpose_that_names_a_value_is_not_passed_over():
    reader = Reader("caesar", position(("sword 5/1", "ship 3/3")), "caesar")
    assert reader.refusal("Daję miecz 5/1 między Italią a Sycylią, żeby piątka wylądowała na Sycylii.")


def test_ship_names_the_token_and_is_not_only_a_verb():
    reader = Reader("caesar", position(("wild 2/2", "ship 3/3")), "caesar")
    reader.means("ship Creta-Aegyptus", "place ship 3/3 on Creta-Aegyptus")


def test_a_token_that_is_covered_goes_face_down():
    game = position(("wild 3/1", "ship 3/3"), spare=["senate"], border_control="yes")
    Reader("caesar", game, "caesar").means(
        "Zakrywam 3/1 i kładę na Gallia-Sardinia.", "place wild 3/1 face down on Gallia-Sardinia"
    )
