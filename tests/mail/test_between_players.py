"""Talk, offers and days away through a mailbox."""

from datetime import timedelta

import pytest

from pbem.referee.auditing import audit
from pbem.referee.opening import open_game
from pbem.referee.revealing import reveal
from pbem.saves.folder import Folder
from pbem.saves.pace import Pace
from tests.mail.club import ANN, BOB, attached, body, words

DAY = timedelta(days=1)


def bob(club, typed):
    """Bob's answer to his newest mail; then what he and Ann get."""
    sent = club.exchange(club.last(BOB), typed)
    return (" | ".join(words(mail) for mail in sent if mail["To"] == who) for who in (BOB, ANN))


def test_talk_is_mailed_in_the_same_pass_once_and_the_report_says_so(club):
    receipt, heard = bob(club, "say Good luck!")
    assert "This is passed on" in receipt and "Bob (pompey) says: Good luck!" in heard
    assert club.save.number == 0 and club.outcome(everything=True) == []

    club.bob_plays(), club.ann_plays(), club.run()

    assert "(already mailed to you): Good luck!" in words(club.report(ANN))
    assert sum("Good luck!" in body(mail) for mail in club.to(ANN)) == 2


def test_talk_that_comes_with_the_last_move_is_only_in_the_report(club):
    club.ann_plays(), club.run()

    _, heard = bob(club, f"say Good luck!\n{club.advice_for_bob()}")

    assert heard.count("Good luck!") == 1 and "already mailed" not in heard


def test_talk_after_a_move_leaves_the_move_standing(club):
    club.bob_plays(), club.run()
    _, heard = bob(club, "say One")
    _, again = bob(club, "say Two")

    assert "One" in heard and "Two" in again and "One" not in again and club.waiting == ["caesar"]


def test_in_a_blind_game_a_private_message_to_a_key_is_encrypted(empty, pbem):
    club = empty.begin(blind=True)

    _, heard = bob(club, "say to caesar: Yield.")

    assert "to you alone. Read it with" in heard and b"Yield" not in bytes(club.last(ANN))
    ((name, data),) = attached(club.last(ANN)).items()
    (club.path / name).write_bytes(data)
    assert "says to you alone: Yield." in pbem("ann", "show", name).stdout


def test_advice_reaches_its_reader_alone_before_they_move(empty):
    club, addresses = empty, {seat: f"{seat}@players.test" for seat in ("p1", "p2", "p3")}
    club.folder = Folder.at(club.root / "limes")
    open_game(
        club.referee, "fall-of-rome", club.folder.path, addresses, {"players": "3"}, plain=tuple(addresses)
    )
    club.run()
    for address in addresses.values():
        club.exchange(club.last(address), "join")
    while len(club.waiting) > 1:
        club.exchange(club.report(addresses[club.waiting[0]]), club.advice_for_bob(club.waiting[0]))
    (due,), number = club.waiting, club.save.number
    adviser = next(seat for seat in addresses if seat != due)

    _, advice = club.exchange(club.last(addresses[adviser]), f"Say to {due}: March to Roma. Then fortify.")

    assert advice["To"] == addresses[due] and "March to Roma. Then fortify." in words(advice)
    assert club.save.number == number
    club.exchange(advice, club.advice_for_bob(due))
    assert club.save.number == number + 1


@pytest.mark.parametrize(
    "typed",
    [
        "Say hi to Ann. I discard the {card}",
        "Say hi to Ann, and I'll discard the {card}.",
        "Say, I discard the {card}",
        "say hi to Ann. I discard the {card}",
        "Say to caesar: hi. I discard the {card}",
    ],
)
def test_a_message_that_runs_on_into_orders_is_not_sent(club, typed):
    receipt, heard = bob(club, typed.format(card=club.bobs_cards()[0]))

    assert "seems to run on into orders" in receipt and heard == ""


@pytest.mark.parametrize(
    "typed",
    [
        "say I discard the {card}",
        "say: Hi. I discard the {card}",
        "Say Good luck. Rome will be mine!",
        "Say Ok, done.",
    ],
)
def test_a_message_that_is_meant_is_sent_whole(club, typed):
    typed = typed.format(card=club.bobs_cards()[0])

    assert typed[4:].strip() in list(bob(club, typed))[1]


def test_a_draw_is_agreed_by_a_sealed_file_and_a_plain_reply(club, pbem):
    club.ann_plays("offer draw"), club.run()
    assert "To agree, write 'accept draw'" in words(club.last(BOB))
    assert "body=accept%20draw" in body(club.last(BOB), "html")

    assert "to agree, write 'accept draw'" in next(bob(club, "Yes, I accept."))
    for unsure in ("I might accept a draw.", "I accept the draw.\n\nJust kidding!", "check\naccept draw"):
        assert list(bob(club, unsure))[1] == "" and club.save.number == 1
    _, heard = bob(club, "Hi Ann,\n\nOK, I accept the draw. Good game!\n\nBob")

    assert club.save.is_agreed_draw and "Agreed by Ann (caesar), Bob (pompey)" in heard
    reveal(club.referee, club.folder.path)
    assert (
        "the referee seals for Bob (pompey), and could have forged"
        in pbem("ann", "audit", club.folder.path).stdout
    )


def test_a_footer_does_not_keep_an_exact_line_from_counting(club):
    footer = "If you are not the intended recipient, tell us, unless the law says otherwise."

    assert "offers a draw" in list(bob(club, f"offer draw\n\nBob\n\n{footer}"))[1]


def test_an_answer_to_no_offer_is_refused_and_harms_no_earlier_move(club):
    club.bob_plays(), club.run()

    receipt, heard = bob(club, "accept draw")

    assert "no offer of a draw stands" in receipt and heard == "" and club.waiting == ["caesar"]


def test_nobody_forfeits_while_a_player_is_away(empty):
    club = empty.begin(pace=Pace.chosen("48h", missed="forfeit", away="10d"))
    assert "away in the whole game: 10" in words(club.to(BOB)[0])
    club.ann_plays(), club.run()

    _, heard = bob(club, "I'll be away for 3 days.")
    club.ann_plays("away 3 days"), club.run()
    assert "Bob (pompey) is away from" in heard and set(club.save.away_until(club.now)) == {
        "caesar",
        "pompey",
    }
    assert "is away until" in next(bob(club, "status")) and "that you have left: 7" in next(bob(club, "help"))

    club.run(4 * DAY)
    assert club.save.contents.result is None
    club.run(2 * DAY)
    assert club.save.contents.result.winners == ["caesar"]
    reveal(club.referee, club.folder.path)
    assert audit(club.folder).unverified == []
