"""The board in Chromium, used as a player uses it."""

from pathlib import Path
from random import Random

import pytest

from pbem import games
from pbem.board.calls import Board
from pbem.games.fall_of_rome.components import NEIGHBOURS
from pbem.saves.pace import Pace
from pbem.testing.post import Post
from tests.board.pages import DESKTOP, PHONE, board_of, local_board, play_by_bot
from tests.conftest import GAME, ROOT
from tests.referee.test_sides import Unseated
from tests.sizes import THOROUGH

MARKUP = '<img src=x onerror="alert(1)">'


def asked(kind):
    return lambda known: known.question.kind == kind


@pytest.fixture
def commanding(tmp_path):
    """Caesar is to move first in the first turn."""
    return play_by_bot(local_board(tmp_path, GAME, tournament="yes"), asked("command"))


def play_by_random_taps(page, seed=0):
    chance = Random(seed)
    while page.tap_at_random(chance):
        assert not page.page.locator("dialog, .fault.error").count(), page.text("body")
    assert not page.scrolls


WHOLE_GAMES = [(name, size) for name in games.names() for size in ("phone", "desktop")]


@pytest.mark.parametrize(("name", "size"), WHOLE_GAMES if THOROUGH else [("caesar", "phone")])
def test_a_whole_game_is_played_by_random_taps_with_no_refusal(show, tmp_path, name, size):
    # A second war would take minutes more, and meet little that the first does not.
    options = {"scenario": "tutorial-6"} if (name, size) == ("hannibal", "desktop") else {}
    board = local_board(tmp_path, name, **options)

    play_by_random_taps(show(board, PHONE if size == "phone" else DESKTOP))

    assert next(board.library.saves(board.start["game"])).contents.result


def test_a_third_partys_game_with_no_map_is_played(show, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests" / "samples" / "0.1.0" / "tribute")
    from pbem_tribute import TITLE

    monkeypatch.setattr(games, "find", lambda name: TITLE)
    board = local_board(tmp_path, "tribute")
    page = show(board)

    assert "Scores and cards" in page.text(".mapless") and page.text(".dock .choice") == "bid 1"
    play_by_random_taps(page)
    assert next(board.library.saves(board.start["game"])).contents.result


def test_blocks_move_together_and_the_move_is_undone_and_redone(show, commanding):
    page = show(commanding).tap("piece:Caesar", "piece:Legio 13")
    assert page.page.locator(".layer-rings .offered circle").count() > 0

    page.tap("place:Rome")

    assert page.draft == ["move Caesar to Rome", "move Legio 13 to Rome"]
    assert page.page.locator('[data-place="Rome"] [data-piece]').count() == 2
    assert page.press("Undo").draft == [] and len(page.press("Redo").draft) == 2


def test_a_place_that_is_not_offered_says_why(show, commanding):
    page = show(commanding).tap("piece:Caesar", "place:Athena")

    assert "out of reach" in page.text("#toast") and page.draft == []


def test_a_group_that_is_too_big_for_its_road_goes_as_far_as_is_legal(show, commanding):
    page = show(commanding).tap("piece:Antonius").press("All here").tap("place:Lugdunum")

    assert len(page.draft) == 2 and "road" in page.text("#toast")


def test_an_attack_is_marked_by_more_than_its_colour(show, commanding):
    page = show(commanding).tap("piece:Legio 7")

    assert page.page.locator(".layer-rings .attack path").count() == 1
    assert page.page.get_by_title("Attack Tarraco").count() == 1


def test_typing_moves_the_pieces_and_a_fault_names_its_line(show, commanding):
    page = show(commanding, DESKTOP).type("move Caesar to Rome")
    assert page.page.locator('[data-place="Rome"] [data-piece="Caesar"]').count() == 1

    page.type("move Caesar to Rome\ndance")
    assert "2: dance" in page.text(".fault.error") and page.page.locator('[data-key="send"]').is_disabled()


def test_a_move_is_made_by_the_keyboard_alone(show, commanding):
    page = show(commanding, DESKTOP)
    focused = page.page.locator(".dock :focus")

    for wanted in ("Move…", "Caesar", "Rome"):
        for _ in range(60):
            page.page.keyboard.press("Tab")
            if any(text.splitlines()[0] == wanted for text in focused.all_inner_texts()):
                break
        page.page.keyboard.press("Enter")
        page.settle()

    assert page.draft == ["move Caesar to Rome"]


def test_the_map_pans_and_zooms_and_its_names_can_be_read_on_a_phone(show, commanding):
    page = show(commanding)
    picture, seen = page.page.locator(".picture"), set()
    assert page.page.locator('g[data-place="Ravenna"] text').first.bounding_box()["height"] >= 12

    page.page.mouse.move(180, 300)
    page.page.mouse.down()
    page.page.mouse.move(100, 250, steps=4)
    page.page.mouse.up()
    seen.add(picture.get_attribute("style"))
    page.page.locator(".viewer").dispatch_event("wheel", {"deltaY": -100})
    seen.add(picture.get_attribute("style"))
    page.page.locator(".viewer").press("ArrowDown")
    seen.add(picture.get_attribute("style"))

    assert len(seen) == 3 and page.draft == [] and not page.scrolls


def test_a_pinch_zooms(show, commanding):
    page = show(commanding)
    before, touch = page.page.locator(".picture").bounding_box(), page.page.context.new_cdp_session(page.page)

    for kind, gap in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90)):
        points = [{"x": 180 + side * gap, "y": 300} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.page.wait_for_function(
        "(width) => document.querySelector('.picture').getBoundingClientRect().width > 2 * width",
        arg=before["width"],
    )


def test_an_army_is_split_in_hannibal(show, tmp_path):
    board = play_by_bot(local_board(tmp_path, "hannibal"), asked("card"))
    page = show(board)
    page.page.locator(".hand .offered").first.click()

    page.settle().press("For operations").tap("piece:Hannibal").press("CUs: fewer").press("CUs: fewer")
    page.tap("place:Dertosa")

    assert page.draft[1].startswith("move Hannibal with 8 CUs") and page.draft[2] == "move to Dertosa"
    assert "8" in page.page.locator('[data-place="Dertosa"] [data-piece="Hannibal"]').text_content()


def test_a_standing_order_is_built_in_words_and_taken_back(show, post):
    page = show(board_of(post, "caesar")).press("Plans")
    assert page.draft == []
    page.press("Plans").press("Add a standing order")

    page.page.get_by_label("What to do", exact=True).select_option("always retreat to Genua")
    page.page.get_by_label("What to do 1").select_option("Ravenna")
    page.page.get_by_label("When", exact=True).select_option("round 3")
    page.page.get_by_label("When 1").select_option("2")
    page.press("Add", "dialog")

    assert "Ravenna" in page.text(".removable") and "round 2 or later" in page.text(".removable")
    assert page.draft == ["always retreat to Ravenna when round 2"]
    assert page.press("Plans").press("Take back").draft == []


def test_orders_ahead_are_tapped_and_sent_from_the_save_to_the_referee(show, post, tmp_path):
    page = show(board_of(post, "caesar"))
    commands = [card for card in post.opened.state.hands["caesar"] if "/" in card]

    page.tap(f"card:{commands[0]}").press("Order ahead").tap(f"card:{commands[1]}").press("Player 1")
    page.tap("piece:Caesar", "place:Rome").press("Done").press("Send")
    with page.page.expect_download() as download:
        page.page.get_by_role("link", name="Save the file").click()
    download.value.save_as(sent := tmp_path / download.value.suggested_filename)

    assert page.press("Close").draft[-2:] == ["move Caesar to Rome", "done"]
    assert post.resolve(sent, post.seal("pompey", f"discard {post.opened.state.hands['pompey'][0]}")).advanced
    assert "move Caesar to Rome" in [one.line for one in post.player_seat("caesar").dossier.stored.ahead]


def test_a_draft_survives_a_reload_back_and_a_lost_server(show, post):
    page = show(board_of(post, "caesar"), DESKTOP).type("say one")

    page.page.reload()
    assert page.settle().press("Your games").page.locator(".game.due").count() == 1
    page.page.go_back()
    page.page.wait_for_selector(".screen")
    assert page.settle().draft == ["say one"]

    page.page.route("**/call", lambda route: route.abort())
    assert "Your draft is kept" in page.type("say two").text("body")
    page.page.unroute("**/call")
    page.trouble.clear()
    # A restart: the same port, with another token and nothing kept from before.
    page.server.board, page.server.token = board_of(post, "caesar"), "another"
    page.page.goto(page.server.address)
    assert page.settle().draft == ["say two"]


def test_players_text_stays_text(show, tmp_path):
    post = Post(tmp_path, GAME, players={"caesar": "Ann", "pompey": MARKUP}).begin()
    post.resolve(
        post.by_bot("caesar"),
        post.seal("pompey", f"say {MARKUP}", f"discard {post.opened.state.hands['pompey'][0]}"),
    )

    page = show(board_of(post, "caesar"), DESKTOP).press("Talk")

    assert page.text("blockquote").count(MARKUP) == 2 and not page.page.locator("img").count()
    assert MARKUP in page.press("Your games").text(".game") and not page.page.locator("img").count()


def test_a_file_is_chosen_from_the_list_and_a_wrong_one_is_refused(show, post, tmp_path):
    page = show(Board(post.home("caesar")))
    Path(wrong := tmp_path / "notes.txt").write_text("hello")

    page.page.locator("input[type=file]").set_input_files(wrong)
    assert "notes.txt: error: it holds no save" in page.text("dialog")
    page.press("Close").page.locator("input[type=file]").set_input_files(post.folder.save_file(0))

    assert "Discard a card" in page.text(".wanted")


def test_a_game_that_is_joined_is_listed_at_once(show, tmp_path):
    post = Post(tmp_path, GAME)
    page = show(Board(post.home("ann")))

    page.page.locator("input[type=file]").set_input_files(post.folder.path / "invites" / "caesar.pbem")
    page.press("Take the seat")

    assert "not yet sent" in page.text("dialog") and "No save is at hand" in page.text(".game")


def test_a_bid_is_chosen_before_the_seat_is_taken_and_reaches_the_referee(show, tmp_path):
    post = Unseated(tmp_path, "bid")
    page = show(Board(post.home("Ann")))

    page.page.locator("input[type=file]").set_input_files(post.folder.path / "invites" / "player-A.pbem")
    assert page.page.get_by_role("button", name="Take the seat").is_disabled()
    assert "the higher bid takes the side" in page.text("dialog")
    page.page.get_by_role("combobox", name="Your bid").select_option(label="Pompey: 2 levy points")
    with page.page.expect_response("**/call") as joined:
        page.press("Take the seat")

    (answer := tmp_path / "answer").write_text(joined.value.json()["sealed"]["file"])
    post.resolve(answer, post.answer("player-B", "1 for pompey"))
    assert post.names["pompey"] == "Ann" and post.save.options["handicap"] == "caesar:2"


def test_the_story_is_stepped_through_on_the_map_and_back_into_the_save_before(show, under_way):
    page = show(board_of(under_way, "caesar"), DESKTOP)
    now = page.page.locator(".picture").inner_html()

    page.press("Step through", ".side").press("Step back")
    assert "save 8 · 0/" in page.text(".step") and page.page.locator(".picture").inner_html() != now
    assert "save 7 · " in page.press("Step back").text(".step")


def test_a_partners_turn_is_tried_out_and_sent_as_advice_that_they_can_try(show, tmp_path):
    post = Post(tmp_path, "fall-of-rome").begin().play_on(1)
    (acting,) = post.save.contents.waiting_for
    (adviser,), goal = {"p1", "p2"} - {acting}, NEIGHBOURS[post.opened.state.here][0]
    page = show(board_of(post, adviser)).press("Talk").press(post.opened.state.pawn.role).tap(f"place:{goal}")
    if page.page.locator('.dock [data-key^="march to"]').count():
        page.page.locator('.dock [data-key^="march to"]').click()

    (advice,) = page.settle().press("Advise").draft
    assert advice.startswith(f"say to {acting}: Advice: march to {goal}")

    post.resolve(post.seal(adviser, f"{advice} resign;"), post.seal(acting, "march to " + goal))
    page = show(board_of(post, acting)).press("Talk").press("Try it")
    assert "resign" not in page.draft


def test_a_hot_seat_is_hidden_until_its_player_has_it(show, tmp_path):
    page = show(local_board(tmp_path, GAME, hot_seat=True))
    page.press("I am").page.locator(".hand .offered").first.click()

    page.settle().press("Play", ".bar")

    assert "Pompey" in page.text("dialog.curtain")


def test_it_is_in_polish_and_the_map_is_dark(show, commanding):
    page = show(commanding, color_scheme="dark").press("Polski")

    land = page.page.locator("[data-land]").evaluate("(node) => getComputedStyle(node).fill")

    assert sum(map(int, land[4:-1].split(","))) < 200
    assert "Zaciąg" in page.text(".dock") and "Przebieg" in page.text(".tabs")


def test_a_draw_is_accepted_and_days_away_are_taken_from_the_talk_tab(show, tmp_path):
    post = Post(tmp_path, GAME, pace=Pace.chosen("3d", away="9d")).begin()
    post.resolve(post.seal("caesar", "offer draw"))
    page = show(board_of(post, "pompey"))
    assert "offers a draw" in page.text(".prompt")

    page.press("Talk", ".tabs").page.get_by_label("Days away (you have 9 left)").fill("2")
    page.press("I will be away").press("Accept the draw")
    page.press("Send")

    assert "You accept the DRAW" in page.text("dialog")
    (tmp_path / "sealed").write_text(page.page.locator("dialog textarea").input_value())
    assert post.resolve(tmp_path / "sealed").save.is_agreed_draw and post.save.agreements.away
