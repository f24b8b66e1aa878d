"""A player's words are never taken for armour, a save or a mail's code."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.sealing import armour
from tests.mail.club import ANN, BOB, body, words
from tests.sizes import one_in
from tests.stuck.games import advice

SAYINGS = {
    "ends": ["say " + "END PBEM ORDERS " * 36] * 16,
    "beginnings": ["say " + "-----BEGIN PBEM SAVE----- " * 20] * 16,
    "heading": ["say # A pbem save"],
    "whole heading": [
        "say # A pbem save. It is signed, and safe to publish. Read it with: pbem show FILE",
        "say format: 1",
        "say signature: 00",
    ],
    "encoded": ["say " + "END P=42EM ORDERS END P&#66;EM ORDERS " * 15] * 18,
    "marked up": ["say " + "END P<b>B</b>EM ORDERS END P[i]BEM ORDERS " * 14] * 18,
    "code": ["say pbem-0123456789ab-0-0123456789abcdef", "say Content-Transfer-Encoding: base64"],
}


@pytest.mark.parametrize("lines", one_in(2, SAYINGS.values(), start=1), ids=one_in(2, SAYINGS, start=1))
def test_a_report_with_such_words_can_be_shown_and_answered(club, pbem, lines):
    club.ann_plays(f"discard {club.ann_cards()[0]}", *lines)
    club.bob_plays()
    club.run()
    assert club.save.number == 1

    for address in (ANN, BOB):
        Path("report.eml").write_bytes(bytes(club.report(address)))
        shown = pbem("ann", "show", "report.eml")
        assert shown.exit_code == 0 and "save 1" in shown.stdout, shown.output
    Path("pasted.txt").write_text(f"Hello!\n{body(club.report(BOB))}\n{club.save.to_yaml()}", "utf-8")
    assert pbem("ann", "show", "pasted.txt").exit_code == 0
    club.ann_plays()
    club.bob_plays()
    club.run()
    assert club.save.number == 2, words(club.last(BOB))


@pytest.mark.parametrize("lines", one_in(2, SAYINGS.values()), ids=one_in(2, SAYINGS))
def test_a_forum_post_with_such_words_can_be_quoted(post, pbem, lines):
    sealed = pbem(
        "caesar", "seal", "game", "-", "--out", "game/inbox", input="\n".join(advice(post, "caesar") + lines)
    )
    assert sealed.exit_code == 0 and post.resolve(post.by_bot("pompey")).advanced

    posts = sorted((post.folder.reports(1) / "public").glob("report*"))
    thread = "".join(path.read_text("utf-8") for path in posts if path.suffix in (".md", ".bbcode"))
    thread += "".join(post.by_bot(seat).read_text() for seat in post.save.contents.waiting_for)
    Path("thread.txt").write_text(thread, "utf-8")

    assert pbem("pompey", "show", "thread.txt").exit_code == 0
    outcome = post.resolve(Path("thread.txt"))
    assert outcome.advanced and not outcome.refusals


PIECES = [
    "END ",
    "BEGIN ",
    "PBEM",
    "P",
    "BEM",
    "=42",
    "EM",
    "&#66;",
    "<i>",
    "[b]",
    " ORDERS",
    "_HOME",
    "&amp;",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=6))
def test_no_text_once_defused_holds_a_marker(pieces):
    assert list(armour.unwrap_all(armour.without_markers(f"END {''.join(pieces)} ORDERS"))) == []
