"""The answers to the page's calls, without a browser."""

import json
import re
from email import message_from_string, policy
from email.message import EmailMessage
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from pbem import games
from pbem.board.calls import Board
from pbem.board.game_file import GameFile
from pbem.board.posting import ways_to_send
from pbem.board.screen import Screen
from pbem.games.dossier import Dossier
from pbem.orders.session import Session
from pbem.orders.statements import understand
from pbem.player.seat import seat_key
from pbem.reports.rendering import TEMPLATES
from pbem.testing.post import Post
from pbem.testing.random_play import dice_for
from tests.board.pages import board_of, call, local_board, play_by_bot
from tests.conftest import GAME, PLAYERS


def first_line(board):
    return call(board, "edit", **board.start)["choices"][0]["line"]


def in_a_mail(content, sender):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = sender, "Your move"
    mail.set_content("See the attachment.")
    mail.add_attachment(content, maintype="application", subtype="octet-stream", filename="a")
    return mail.as_bytes()


@pytest.mark.parametrize("way", ["file", "post", "bgg", "mail", "mailto"])
def test_each_way_of_sending_is_accepted_by_the_referee(post, tmp_path, way):
    board = board_of(post, "caesar")
    sealed = call(board, "send", **board.start, text=first_line(board), address="ref@example.org")["sealed"]
    link = urlsplit(sealed["mailto"])
    (sent := tmp_path / "orders.txt").write_text(
        parse_qs(link.query)["body"][0] if way == "mailto" else sealed[way]
    )

    assert link.path == message_from_string(sealed["mail"], policy=policy.default)["To"] == "ref@example.org"
    assert post.resolve(sent, post.by_bot("pompey")).advanced


def test_a_sealed_file_says_whether_its_link_may_be_cut():
    assert ways_to_send("a.orders", "short", "Orders", "ref@example.org")["fits"]
    assert not ways_to_send("a.orders", "long " * 400, "Orders", "ref@example.org")["fits"]


def test_the_mail_to_open_has_an_address_with_accents_as_it_is_written(post):
    board = board_of(post, "caesar")

    sealed = call(board, "send", **board.start, text="resign", address="żółw@example.org")["sealed"]

    assert "To: żółw@example.org" in sealed["mail"].splitlines()


@pytest.mark.parametrize("offer", ["offer draw", "I offer a draw."])
def test_an_offer_in_the_draft_is_not_carried_to_the_next_save_and_made_again(post, offer):
    board = board_of(post, "caesar")
    move = first_line(board)
    call(board, "edit", **board.start, text=f"{offer}\n{move}\n")
    assert offer in call(board, "open", **board.start)["draft"]
    post.resolve(post.seal("caesar", "offer draw"))
    post.resolve(post.seal("pompey", "decline draw"))

    board = board_of(post, "caesar")

    assert call(board, "open", **board.start)["draft"] == f"{move}\n"


def test_orders_with_a_fault_and_a_bad_address_are_not_sealed(post):
    board = board_of(post, "caesar")

    assert "line 1: error: no order starts" in call(board, "send", **board.start, text="dance")["refusal"]
    for address in ("a@b.org?bcc=c@d.org", "a@b.org\nBcc: c@d.org"):
        assert (
            "not an address" in call(board, "send", **board.start, text="resign", address=address)["refusal"]
        )
    assert post.player_seat("caesar").memory.sealed() == []


def test_no_answer_holds_a_key_or_the_other_hand(post):
    board, identity = board_of(post, "caesar"), post.identity("caesar")
    answers = [call(board, name, **board.start) for name in ("open", "edit")] + [call(board, "games")]
    answers.append(call(board, "send", **board.start, text=first_line(board)))
    hand = [
        row["label"]["text"]
        for table in answers[1]["tables"]
        if table["key"] == "hand"
        for row in table["rows"]
    ]

    assert identity.seed.hex() not in json.dumps(answers)
    assert seat_key(identity, post.terms, "caesar").hex() not in json.dumps(answers)
    assert sorted(hand) == sorted(post.opened.state.hands["caesar"]) and "Legio 39" not in json.dumps(answers)


def test_a_draft_survives_a_restart_and_is_dropped_with_its_save(post):
    board = board_of(post, "caesar")
    draft = call(board, "edit", **board.start, add=[first_line(board)])["text"]

    assert call(Board(post.home("caesar")), "open", game=post.terms.id)["draft"] == draft != ""
    board = board_of(post.play_on(1), "caesar")
    assert call(board, "open", **board.start)["draft"] == ""


def test_a_line_that_is_refused_is_not_added(post):
    board = board_of(post, "caesar")
    line = first_line(board)

    shown = call(board, "edit", **board.start, add=[line, "discard Legio 7", "say hello"])

    assert shown["text"] == f"{line}\n" and shown["objection"]["text"] == "discard Legio 7"


def test_messages_and_standing_orders_go_above_the_orders_and_can_be_taken_back(post):
    board = board_of(post, "caesar")
    line = first_line(board)

    shown = call(board, "edit", **board.start, text=line, note=["say: a\nresign", "always fight"])
    (order,) = shown["standing"]

    assert shown["text"].splitlines() == ["say: a resign", "always fight", line] and shown["ready"]
    assert call(board, "edit", **board.start, text=shown["text"], remove=order["number"])["standing"] == []


def test_the_list_has_the_games_in_which_it_is_the_players_move_first(tmp_path, pbem):
    posts = [Post(tmp_path, GAME, seed=n, players=PLAYERS, name=name).begin() for n, name in enumerate("abc")]
    posts[0].resolve(posts[0].seal("pompey", "resign"))
    for post in posts[:2]:
        pbem("caesar", "show", post.folder.path)

    listed = call(Board(posts[0].home("caesar")), "games")["games"]

    assert [(game["name"], game["state"]) for game in listed] == [
        ("b", "your move"),
        ("c", "no save"),
        ("a", "over"),
    ]


def test_a_game_is_joined_and_opened_from_mails(tmp_path):
    post = Post(tmp_path, GAME, players=PLAYERS)
    board, invitation = Board(post.home("ann")), (post.folder.path / "invites" / "caesar.pbem").read_bytes()
    mail = in_a_mail(invitation, "Referee <ref@example.org>")

    assert (
        call(board, "take", data=mail)["invitation"]["seat"] == "caesar" and not call(board, "games")["games"]
    )
    sealed = call(board, "take", data=mail, join=True)["sealed"]
    (answer := tmp_path / sealed["name"]).write_text(sealed["file"])
    post.resolve(answer, post.join("pompey"))
    forwarded = in_a_mail(post.folder.save_file(0).read_bytes(), "other@example.org")
    where = call(board, "take", data=forwarded)["open"]

    assert where == {"game": post.terms.id, "number": 0, "seat": "caesar"}
    assert call(board, "send", **where, text="resign")["sealed"]["address"] == "ref@example.org"


def test_a_save_is_taken_from_a_forum_page_and_an_onlooker_cannot_order(post):
    board, page = Board(post.home("onlooker")), f"<html><body><pre>{post.save.armoured()}</pre></body></html>"

    where = call(board, "take", data=page.encode())["open"]

    assert where["seat"] is None and not call(board, "open", **where)["can_order"]
    assert "no orders can be given" in call(board, "send", **where, text="resign")["refusal"]


@pytest.mark.parametrize(
    "damage", [lambda save: save[:900], lambda save: save.replace(b"Ann", b"Eve"), lambda _: b""]
)
def test_a_damaged_file_gets_the_refusal_of_the_command_line(post, pbem, damage):
    Path("x.yaml").write_bytes(data := damage(post.folder.save_file(0).read_bytes()))

    refusal = call(Board(post.home("caesar")), "take", data=data, name="x.yaml")["refusal"]

    assert refusal == pbem("caesar", "show", "x.yaml").stderr.strip()


def test_earlier_saves_beside_the_one_opened_can_be_read_but_not_answered(under_way):
    board = board_of(under_way, "caesar", 8)

    newest, earlier = (call(board, "open", **board.start | {"number": number}) for number in (8, 7))

    assert (newest["earlier"], newest["later"], earlier["earlier"], earlier["later"]) == (7, None, 6, 8)
    assert newest["map_before"] and not earlier["can_order"]


def test_trays_stay_where_they_are_when_another_block_moves(tmp_path):
    board = play_by_bot(local_board(tmp_path, GAME), lambda known: known.question.kind == "command")
    call(board, "open", **board.start)

    layers = call(board, "edit", **board.start, add=["move Caesar to Rome"])["map"]["layers"]

    assert {one["places"][0] for one in layers if one["kind"] == "tray" and "drawn" in one} == {
        "Ravenna",
        "Rome",
    }


@pytest.mark.parametrize("name", games.names())
def test_a_games_board_file_has_a_caption_for_its_verbs_and_samples_that_are_understood(name):
    title = games.find(name)
    given, book = GameFile.of(title.folder), title.rulebook({})
    seat, verbs = book.game.seats[0], title.vocabulary.grammar.forms
    order = (
        book.planner.examples(Session.begin(book, dice_for(1)).view(seat))[0]
        if name != GAME
        else "always pass"
    )
    limited = [
        *(f"{scope} {order}" for scope in given.scopes),
        *(f"{order} when {c}" for c in given.conditions),
    ]

    for line in (*given.standing, *given.headings, *limited):
        understand(book, seat, line)
    assert set(given.buttons) <= set(verbs) and len(set(verbs) - set(given.buttons)) <= 2


def test_each_colour_that_the_dark_map_changes_is_one_that_maps_have():
    drawn = ""
    for title in map(games.find, games.names()):
        screen = Screen(Dossier.of(title, Session.begin(title.rulebook({}), dice_for(1)), None), "en")
        drawn += json.dumps(screen.map.with_key())
    changed = set(re.findall(r'="(#\w+)"', (TEMPLATES / "map.css").read_text("utf-8")))

    assert {colour for colour in changed if colour not in drawn} <= {"#b71f1b", "#b2d1ea"}
