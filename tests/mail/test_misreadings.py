"""Replies in which an order could be lost, or given by mistake."""

from datetime import timedelta

import pytest

from pbem.mail.markup import from_html
from pbem.mail.quoting import Typed
from pbem.referee import ruling
from pbem.saves.ruling import Ruling
from tests.mail.club import ANN, BOB, words

HEADER = ["From: Club <referee@club.test>", "Sent: Friday", "To: Bob", "Subject: rubicon"]


def above_the_quote(body):
    return Typed.of(body).lines


def test_orders_with_colons_are_not_taken_for_a_quoted_header():
    orders = ["discard: 2/2", "at Rome: fight", "at Utica: fight", "plan: careful"]

    assert above_the_quote("\n".join(orders)) == orders
    assert above_the_quote("\n".join([*orders, "", *HEADER, "resign"])) == orders


@pytest.mark.parametrize("who", [ANN, BOB])
@pytest.mark.parametrize(
    "typed",
    [
        "Resign?",
        "Resign\n\nNever! Legions march at dawn.",
        f"say {'Well, ' * 10}do not think that I will\nresign",
    ],
)
def test_talk_of_resigning_does_not_resign(club, who, typed):
    (answer,) = club.exchange(club.report(who), typed)

    assert club.save.contents.result is None
    assert "reply with just 'resign'" in words(answer)


def test_a_damaged_new_file_above_a_quoted_old_one_is_reported(club):
    old = club.ann_seals()
    club.reply(club.report(ANN), "", [old]), club.bob_plays(), club.run()
    new = club.ann_seals("plan bold").read_text().splitlines(keepends=True)

    (answer,) = club.exchange(club.report(ANN), "".join(new[:8] + new[9:]) + old.read_text())

    assert "truncated or damaged" in words(answer)
    assert "accepted" not in words(answer)


def test_a_file_sent_again_after_a_take_back_is_not_said_to_count(club):
    old = club.ann_seals()
    club.reply(club.report(ANN), "", [old]), club.bob_plays(), club.run()
    ruling.rule(club.referee, club.folder.path, Ruling("take-back", to=0))
    club.run()

    (answer,) = club.exchange(club.report(ANN), "", [old])

    assert "cannot count again" in words(answer)
    assert "waits for Ann (caesar)" in words(answer)


@pytest.mark.parametrize("blind", [False, True])
def test_an_older_file_sent_after_a_newer_one_is_told_why_it_does_not_count(empty, blind):
    club = empty.begin(blind=blind)
    older = club.ann_seals("plan bold").read_text()
    club.ann_plays(), club.run()

    (answer,) = club.exchange(club.report(ANN), older)

    assert "a later file, which counts instead" in words(answer)
    assert "Mend your orders" not in words(answer) and club.waiting == ["pompey"]


def test_a_reply_from_a_fast_clock_does_not_shut_out_later_ones(club):
    club.now += timedelta(days=30)
    early = club.answer(club.report(BOB), "plan bold")
    club.now -= timedelta(days=30)
    club.deliver(early), club.run()

    club.exchange(club.report(BOB), f"discard {club.bobs_cards()[0]}")

    assert club.waiting == ["caesar"]


def test_tapping_a_discard_and_then_a_card_gives_both(club):
    first, second, third = club.bobs_cards()[:3]
    for line in (f"discard {first}", f"play {second}", f"discard {third}"):
        club.exchange(club.report(BOB), line)
    club.ann_plays(), club.run()

    assert sorted(club.bobs_orders()) == [f"discard {third}", f"play {second}"]


def test_preformatted_html_keeps_its_lines():
    assert from_html("<pre><span>say hello</span>\n<span>if first</span></pre>").split("\n")[:2] == [
        "say hello",
        "if first",
    ]


def test_an_indented_order_is_not_a_quotation():
    indented = (
        '<blockquote style="margin:0 0 0 40px;border:none;padding:0px">move Pompey to Rome</blockquote>'
    )
    html = f"<div>if first</div>{indented}<div>done</div><blockquote>resign</blockquote>"

    assert above_the_quote(from_html(html)) == ["if first", "move Pompey to Rome", "done"]


def test_check_is_not_taken_for_a_name_in_a_greeting(club):
    club.exchange(club.report(BOB), f"Hi, check\ndiscard {club.bobs_cards()[0]}")
    assert club.waiting == ["caesar", "pompey"]

    club.exchange(club.report(BOB), f"Hi Ann and all,\n\ndiscard {club.bobs_cards()[0]}")
    assert club.waiting == ["caesar"]


def test_a_remark_above_join_does_not_stop_it(empty):
    empty.open().run()

    (answer,) = empty.exchange(empty.last(BOB), "Sure!\n\njoin")

    assert "You have joined" in words(answer)
