"""The link in a report, from the mail to the referee's receipt, with the page's Python and no browser."""

import json
import textwrap
from random import Random
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from pbem import games
from pbem.board import links
from pbem.board.links import Link
from pbem.engine.errors import Refusal
from pbem.mail.settings import Settings
from pbem.table.hosted_board import HostedBoard
from tests.board.hosting import mail_in
from tests.board.mailed import BOARD_URL, follow, invite_bob, link_in, post_link, post_to, take
from tests.board.pages import call
from tests.conftest import ROOT
from tests.mail.club import ANN, BOB, REFEREE, attached, body, words
from tests.sizes import THOROUGH

CUT = "this link has been cut short"


@pytest.fixture
def board(tmp_path):
    return HostedBoard(tmp_path / "browser")


@pytest.fixture
def report(club):
    """Bob's report of save 0, in a mailbox that names a board."""
    Settings(REFEREE, board_url=BOARD_URL).write(club.root)
    return club.exchange(club.report(BOB), "resend")[0]


def opened(link):
    return Link.read(link.partition("#report=")[2])


@pytest.mark.parametrize("game", games.names())
def test_the_link_holds_the_readers_dossier_and_its_reply_is_accepted(empty, board, game):
    seat = invite_bob(empty, game)
    for _ in range(6 if THOROUGH else 2):
        link, known = link_in(empty.report(BOB)), empty.game.newest.dossier(seat)
        where = follow(board, link)["open"]
        reply = call(board, "send", **where, text=empty.advice_for_bob(seat))["reply"]

        assert len(link) <= links.MAX_LINK
        assert vars(opened(attached(empty.report(BOB))[f"{known.number:04}.board"].decode()).dossier) | {
            "book": None
        } == vars(known) | {"book": None}
        assert call(board, "open", **where)["can_order"]
        assert "are accepted" in words(post_link(empty, reply["mailto"]))


def test_a_link_has_the_handicap_that_the_bids_gave(empty, board):
    Settings(REFEREE, board_url=BOARD_URL).write(empty.root)
    empty.open(sides="bid", plain=("caesar", "pompey")).run()
    for address, amount in ((ANN, 0), (BOB, 1)):
        empty.exchange(empty.last(address), f"join, bid {amount} for pompey")

    link = link_in(empty.report(BOB))

    assert opened(link).report.options == empty.save.options != empty.save.terms.options
    assert call(board, "open", **follow(board, link)["open"])["seat"] == "pompey"


def test_the_text_the_attachment_and_the_saved_mail_open_too(report, board):
    link, where = link_in(report), follow(board, link_in(report))
    quoted = "".join(f"> {line}\n" for line in body(report).splitlines() for line in textwrap.wrap(line, 70))
    rewritten = f"https://links.test/?url={quote(link, '')}&data=05"

    assert where["open"]["seat"] == "pompey"
    for content in (body(report), quoted, rewritten, attached(report)["0000.board"], bytes(report)):
        assert take(board, content) == where
    assert take(board, attached(report)["0000.yaml"]) == where


def test_the_save_alone_shows_a_plain_player_what_to_open(report, board):
    shown = call(board, "open", **take(board, attached(report)["0000.yaml"])["open"])

    assert shown["seat"] is None and ".board" in shown["warnings"][-1]


def test_a_link_that_is_cut_or_changed_anywhere_says_so(report, board):
    link, chance = link_in(report), Random(0)
    start = link.index("=") + 1
    for at in (start, start + 1, len(link) - 9, len(link) - 1, *chance.sample(range(start, len(link)), 20)):
        assert CUT in follow(board, link[:at])["refusal"]
        assert "refusal" in follow(board, link[:at] + "ab"[link[at] == "a"] + link[at + 1 :])
    assert CUT in take(board, link[:-20])["refusal"]
    assert "holds no link" in take(board, body(report).replace(link, ""))["refusal"]
    assert call(board, "games")["games"] == []


def test_a_long_story_loses_its_start_in_the_link_and_not_in_the_attachment(club, report, board):
    chance = Random(0)
    said = [f"say {chance.randbytes(200).hex()}" for _ in range(5)]
    club.ann_plays(*said, f"discard {club.ann_cards()[0]}")
    club.bob_plays()
    club.run()
    report = club.report(BOB)

    short = call(board, "open", **follow(board, link_in(report))["open"])
    whole = call(board, "open", **take(board, attached(report)["0001.board"])["open"])

    assert links.MAX_LINK - 400 < len(link_in(report)) <= links.MAX_LINK
    assert "no room" in short["warnings"][0] and whole["warnings"] == []
    assert len(short["messages"]) < len(whole["messages"]) == 5
    assert short["position"] == whole["position"] and short["can_order"]


def test_orders_too_long_for_a_mailto_are_given_to_copy(club, report, board):
    where = follow(board, link_in(report))["open"]
    typed = "".join(f"say {'żółw ' * 60}{n}\n" for n in range(2)) + f"discard {club.bobs_cards()[0]}"

    reply = call(board, "send", **where, text=typed)["reply"]

    address, subject, text = mail_in(reply["mailto"])
    assert (reply["fits"], text) == (False, "")
    assert "are accepted" in words(post_to(club, address, subject, reply["text"]))


def test_illegal_orders_and_an_earlier_link_give_no_mail(club, report, board):
    first = follow(board, link_in(report))["open"]
    assert "line 1: error" in call(board, "send", **first, text="dance")["refusal"]

    club.ann_plays()
    club.bob_plays()
    club.run()
    follow(board, link_in(club.report(BOB)))

    assert call(board, "open", **first)["later"] == 1
    assert "open the newest" in call(board, "send", **first, text="resign")["refusal"]


def test_a_draft_and_the_list_outlast_the_tab(report, board, tmp_path):
    where = follow(board, link_in(report))["open"]
    call(board, "edit", **where, note=["say hello"])
    call(board, "send", **where, text="say hello")

    again = HostedBoard(tmp_path / "browser")

    assert call(again, "open", **where)["draft"] == "say hello\n"
    assert [(game["name"], game["state"]) for game in call(again, "games")["games"]] == [
        ("rubicon", "your move")
    ]


def test_an_offer_that_was_sent_is_not_in_the_next_links_draft(club, report, board):
    where = follow(board, link_in(report))["open"]
    call(board, "edit", **where, note=["offer draw"])
    post_link(club, call(board, "send", **where, text="offer draw")["reply"]["mailto"])

    shown = call(board, "open", **follow(board, link_in(club.report(BOB)))["open"])

    assert (shown["number"], shown["draft"]) == (1, "")


@pytest.mark.parametrize("message", ["say hello there", "say to caesar: hello there"])
def test_only_a_message_that_was_not_told_is_in_the_next_links_draft(club, report, board, message):
    where = follow(board, link_in(report))["open"]
    sent = call(board, "edit", **where, note=[message, "offer draw"])["text"]
    post_link(club, call(board, "send", **where, text=sent)["reply"]["mailto"])
    call(board, "edit", **where, text=sent, note=["say and another thing"])

    shown = call(board, "open", **follow(board, link_in(club.report(BOB)))["open"])

    assert (shown["number"], shown["draft"]) == (1, "say and another thing\n")


@pytest.mark.parametrize("blind", [True, False])
def test_a_seat_with_a_key_gets_a_link_with_no_secret_in_it(empty, blind):
    Settings(REFEREE, board_url=BOARD_URL).write(empty.root)
    report = empty.begin(blind=blind).report(ANN)

    assert link_in(report) == f"{BOARD_URL}#referee=referee%40club.test"
    assert link_in(report) in body(empty.to(ANN)[0])
    assert "#report" not in body(report) and not any(name.endswith(".board") for name in attached(report))


def test_a_mailbox_that_names_no_board_links_to_none(club):
    assert "the board" not in body(club.report(BOB), "html") + body(club.report(BOB))


def forged(link, **changes):
    true = opened(link)
    report = replace(true.report, reply=replace(true.report.reply, **changes))
    return f"{BOARD_URL}#report={Link.of(true.header, report).words}"


def test_a_link_in_another_players_message_is_not_followed(report, board):
    other = forged(
        link_in(report),
        address=ANN,
        code=f"## pbem-{'0' * 12}-0-{'0' * 20} ##",
        subject=Random(0).randbytes(190).hex(),
    )

    where = take(board, f"{body(report)}\nAnn: {other}\n")["open"]

    assert len(other) > len(link_in(report))
    assert call(board, "send", **where, text="resign")["reply"]["address"] == REFEREE


def test_a_link_that_changes_the_referees_address_is_warned_of_and_a_bad_one_refused(club, report, board):
    follow(board, link_in(report))
    club.ann_plays()
    club.bob_plays()
    club.run()
    link = link_in(club.report(BOB))

    (warning,) = call(board, "open", **follow(board, forged(link, address=ANN))["open"])["warnings"]

    assert ANN in warning and REFEREE in warning
    assert "damaged" in follow(board, forged(link, address=f"{REFEREE}?bcc={ANN}"))["refusal"]


def test_a_link_that_replaces_the_only_one_with_another_address_is_warned_of(report, board):
    follow(board, link_in(report))

    for _ in range(2):
        (warning,) = call(board, "open", **follow(board, forged(link_in(report), address=ANN))["open"])[
            "warnings"
        ]
        assert ANN in warning and REFEREE in warning


def test_a_link_in_a_message_is_not_opened_in_place_of_the_save(club, report, board):
    true = opened(link_in(report))
    reply = links.Reply(BOB, "", f"## pbem-{'0' * 12}-0-{'0' * 20} ##")
    link = Link.of(true.header, replace(true.report, number=9, reply=reply, dossier={}))
    club.ann_plays()
    club.exchange(report, f"say #report={link.words}\ndiscard {club.bobs_cards()[0]}")
    club.run()
    mail, save = club.report(ANN), club.save.to_yaml()
    text = mail.get_body(("plain",))
    text.set_content(text.get_content(), cte="base64")  # As some mail servers recode it.

    for content in (f"\n{save}", save.partition("\n")[2], f"Here it is:\n{save}", bytes(mail)):
        assert take(board, content)["open"]["number"] == 1


def test_a_link_with_a_foreign_digit_does_not_spoil_the_list_of_games(report, board):
    link = link_in(report).replace("=1.", "=\N{ARABIC-INDIC DIGIT ONE}.")

    assert CUT in follow(board, link)["refusal"]
    assert call(board, "games")["games"] == []


@pytest.mark.parametrize("quoting", ["> ", ""])
def test_a_reply_that_quotes_the_link_is_read_as_any_other(club, report, quoting):
    quoted = "".join(
        f"{quoting}{part}\n" for line in body(report).splitlines() for part in textwrap.wrap(line, 76)
    )
    text = f"discard {club.bobs_cards()[0]}\n\n-----Original Message-----\nFrom: {REFEREE}\n\n{quoted}"

    receipt = words(post_to(club, REFEREE, "Re: it", text))

    assert "are accepted" in receipt and "report=" not in receipt and "board" not in receipt


def test_a_later_format_names_both_releases(report, board):
    assert "in format 2" in follow(board, link_in(report).replace("#report=1.", "#report=2."))["refusal"]


@pytest.mark.parametrize("game", games.names())
def test_a_frozen_link_still_opens(board, game):
    link = json.loads((ROOT / "tests/samples/format-1/links.json").read_text())[game]

    where = follow(board, link)["open"]

    assert call(board, "open", **where)["can_order"] and call(board, "edit", **where)["choices"]


def test_the_setting_takes_only_an_https_address_and_outlasts_another_setup(pbem, tmp_path):
    setup = ("referee", "mail", "setup", "club", "--address", REFEREE)
    pbem(*setup, "--board-url", "https://club.test/board")
    pbem(*setup)
    assert Settings.of(tmp_path / "club").board_url == BOARD_URL

    pbem(*setup, "--board-url", "")
    assert Settings.of(tmp_path / "club").board_url == ""
    for url in (
        "http://club.test/",
        "club.test",
        "javascript:alert(1)",
        "https://club.test/#x",
        'https://a/"',
    ):
        with pytest.raises(Refusal, match="board_url"):
            Settings(board_url=url).checked()
