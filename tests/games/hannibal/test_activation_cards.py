"""A card that activates a general gives its benefit whether it is written as `play` or as `event`."""

import pytest

from tests.games.hannibal.scenes import ONE, THREE, C, R, position

either_verb = pytest.mark.parametrize("verb", ["play", "event"])


@either_verb
def test_card_5_guides_an_army_over_the_alps(verb):
    game = position(5, carthage={"Druentia": "Hannibal 10"})

    game.play(C, f"{verb} 5", "move Hannibal to Taurini, done", dice=[5])

    assert game.at(C, "Taurini") == "Hannibal 9"


@either_verb
def test_card_18_opens_tarentum(verb):
    game = position(18, carthage={"Cannae": "Hannibal 3"})

    game.play(C, f"{verb} 18", "move Hannibal to Tarentum, besiege")

    assert game.owners("Tarentum") == [C]


@either_verb
def test_card_28_lets_hannibal_remove_pcs_on_his_way(verb):
    game = position(28, carthage={"Pisae": "Hannibal 5"})

    game.play(C, f"{verb} 28", "move Hannibal to Cosa, Tarquinii ousting, done")

    assert game.owners("Pisae", "Cosa", "Tarquinii") == [R, None, None]


def test_card_28_gives_nothing_to_another_general():
    game = position(28, carthage={"Pisae": "Mago 5"})

    assert "only Hanno" in game.refusal(C, "play 28", "move Mago to Cosa, oust")


@either_verb
def test_card_50_spares_the_naval_roll(verb):
    game = position(50, carthage={"Gades": "Mago 3"})

    game.play(C, f"{verb} 50", "sail Mago to Croton, done")

    assert game.at(C, "Croton") == "Mago 3"


@either_verb
def test_card_54_rolls_two_siege_dice(verb):
    game = position(54, carthage={"Capua": "Mago 3"})

    game.play(C, f"{verb} 54", "move Mago, besiege", dice=[5, 5])

    assert game.state.sieges["Capua"].points == 2


@either_verb
@pytest.mark.parametrize("card", [61, 62, 63])
def test_a_forced_march_gives_6_mp_and_africanus_two_dice(verb, card):
    game = position(card, active=R, rome={"Massilia": "Africanus 5"})

    game.play(R, f"{verb} {card}", "move Africanus to Saguntum, besiege", dice=[4, 4])

    assert game.state.sieges["Saguntum"].points == 2


def test_a_march_on_a_campaign_cards_operations_is_told_what_the_event_would_give():
    game = position(37, THREE, active=R, rome={"Enna": "Marcellus 5"})

    def is_told(*lines):
        return any("write 'event 37'" in str(warning.error) for warning in game.check(R, *lines).warnings)

    assert is_told("play 37", "move Marcellus to Syracusae, done")
    assert is_told("play 37", "move Marcellus")
    assert not is_told("event 37", "move Marcellus to Syracusae, done")
    assert not is_told("play 37", "control Taurini, done")
    assert not is_told(f"play {THREE}", "move Marcellus to Syracusae, done")


@pytest.mark.parametrize(("verb", "count"), [("play", 1), ("event", 0)])
def test_the_same_in_orders_ahead_is_a_warning(verb, count):
    game = position(ONE, 37, active=R, rome={"Enna": "Marcellus 5"})

    review = game.check(R, f"discard {ONE}", f"{verb} 37", "move Marcellus to Syracusae, done")

    assert sum("write 'event 37'" in str(warning.error) for warning in review.warnings) == count
