"""The marches that a report lists: making the list never fails, and each line of it is accepted."""

import shutil

import pytest

from pbem.testing.post import Post
from tests.games.hannibal.scenes import TITLE, C, R, position
from tests.test_samples import SAMPLES


def marches_offered(game, seat):
    offers = TITLE.narrator().offers(game.view(seat))
    return [line for offer in offers for line in offer.orders if line.startswith(("move", "sail"))]


def assert_all_accepted(game, seat, lines, *above):
    assert lines
    assert [line for line in lines if game.check(seat, *above, line).errors] == []


def test_where_the_commander_is_spent_the_next_general_is_offered():
    game = position(33, carthage={"Massilia": "Mago Gisgo Hasdrubal 12"})

    game.play(C, "event 33", "move Mago with 3, no subordinates, besiege", dice=[3])

    assert game.waiting == {C: "activate"}
    assert_all_accepted(game, C, marches_offered(game, C))


@pytest.mark.parametrize(
    ("side", "card", "space", "army", "general"),
    [
        (C, 33, "Massilia", "Hannibal Mago Gisgo Hasdrubal 12", "Mago"),
        (R, 37, "Syracusae", "Varro Marcellus 12", "Marcellus"),
    ],
)
def test_a_campaign_goes_on_after_a_siege_has_spent_part_of_a_large_army(side, card, space, army, general):
    more = {side: {space: army}, "pcs": {"Syracusae": C}, "consuls": ("Varro",) if side == R else ()}
    game = position(card, active=side, **more)

    game.play(side, f"event {card}", f"move {general}, besiege", dice=[5])

    assert game.waiting == {side: "activate"}
    assert_all_accepted(game, side, marches_offered(game, side))


def test_no_sortie_is_offered_to_a_general_with_no_cus():
    game = position(
        37, active=R, carthage={"Capua": "3"}, inside={"Capua": "Nero"}, rome={"Roma": "Africanus 1"}
    )

    assert_all_accepted(game, R, marches_offered(game, R), "play 37")


def test_the_marches_offered_for_any_card_do_not_count_on_a_forced_march():
    game = position(63, 64, spare=False, their=[17], carthage={"Saguntum": "Hannibal 3"})

    lines = [line for line in marches_offered(game, C) if line.startswith("move")]

    assert_all_accepted(game, C, lines, "play 64")


@pytest.fixture
def stuck(tmp_path):
    """A war that pbem 0.1.0 left stuck: Carthage has besieged Massilia on a Campaign, and is due to go on."""
    shutil.copytree(SAMPLES / "hannibal-stuck", tmp_path, dirs_exist_ok=True)
    return Post.resumed(tmp_path)


def test_a_game_stuck_by_0_1_0_is_shown_and_resolved(stuck, pbem):
    frozen = stuck.save
    assert frozen.contents.pbem == "0.1.0"

    assert "Activate a general" in pbem(C, "show", "game").stdout
    assert "sail Hannibal" in pbem(C, "orders", "game").stdout
    assert pbem("referee", "resolve", "game", "--text-only", stuck.seal(C, "done")).exit_code == 0

    assert (stuck.save.number, stuck.save.contents.waiting_for) == (frozen.number + 1, [R])


def test_a_game_stuck_by_0_1_0_takes_a_ruling(stuck, pbem):
    frozen = stuck.save

    ruled = pbem("referee", "rule", "--text-only", "game", "move", C)

    assert (ruled.exit_code, stuck.save.number) == (0, frozen.number + 1)
