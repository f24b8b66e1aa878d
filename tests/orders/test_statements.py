"""Lines that are the same in every game: say, language, resign, plan and forget."""

import pytest

from pbem.orders.session import MESSAGE
from tests.orders.scenes import assault, effects, refusal, round_of, scene, standing, warning


@pytest.mark.parametrize(
    ("line", "message", "public"),
    [
        ("say Alea iacta est #1!", "Alea iacta est #1!", True),
        ("Say: to arms", "to arms", True),
        ("say to all: Żółć", "Żółć", True),
        ("say to Pompey, yield\x1b", "yield", False),
    ],
)
def test_a_message_reaches_its_readers_as_typed(line, message, public):
    game = scene()
    game.play("caesar", line)
    assert [news["message"] for news in game.news(MESSAGE, "pompey")] == [message]
    assert bool(game.news(MESSAGE)) == public


def test_language_is_kept_for_the_seat():
    game = scene()
    game.play("pompey", "language Polski")
    assert [stored.language for stored in game.session.stored.values()] == ["en", "pl"]


def test_talk_alone_does_not_answer_a_stop():
    game = assault(["plan watchful"], ["plan watchful"])
    game.play("caesar", "continue")
    assert not game.play("pompey", "say I will answer tomorrow", "language en").answers
    assert (round_of(game), game.session.unanswered()) == (2, ["pompey"])


def test_resigning_ends_the_game_even_out_of_turn():
    game = scene()
    assert effects(game.play("pompey", "resign")) == ["Besides: You RESIGN. This cannot be undone."]
    assert game.view(None).result.winners == ["caesar"]
    assert "game is over" in refusal(game, "caesar", "done")


def test_a_named_plan_replaces_older_orders_but_not_its_own_exceptions():
    game = scene()
    game.play("pompey", "at Rome pass")
    game.play("pompey", "at Genua pass", "plan bold", "forget always stay")
    orders = standing(game, "pompey")
    assert {"at Genua pass", "always fight"} <= set(orders)
    assert not {"at Rome pass", "always stay"} & set(orders)
    assert not game.check("pompey", "plan bold", "forget always stay").warnings


def test_a_standing_order_takes_the_place_of_one_with_the_same_scope():
    game = scene()
    game.play("pompey", "always fight", "at Rome fight")
    assert "Standing orders: It takes the place of: Fire." in effects(game.play("pompey", "always pass"))
    assert standing(game, "pompey") == ["at Rome fight", "always pass"]
    assert "takes the place of 'always fight'" in warning(game, "pompey", "always fight", "always retreat")


def test_forget_drops_one_order_however_it_is_spelled():
    game = scene()
    game.play("pompey", "always fight", "at Rome retreat Pompey to Neapolis when strength 1")
    game.play("pompey", "forget for Pompejusz at Rzym retreat when strength I")
    assert standing(game, "pompey") == ["always fight"]
    assert "no such standing order" in warning(game, "pompey", "forget at Rome fight")
    assert "not a standing order" in refusal(game, "pompey", "forget move Pompey to Rome")


@pytest.mark.parametrize("line", ["forget all", "plan none"])
def test_forget_all_leaves_nothing_not_even_orders_for_this_battle(line):
    game = assault(pompey=["plan bold"])
    game.play("pompey", "this battle pass")
    game.play("pompey", line)
    assert standing(game, "pompey") == []
