"""Sides that are drawn or bid for, through the mailbox."""

import pytest

from pbem.mail import ledger
from pbem.mail.accepting import bid_within
from pbem.player import joining
from pbem.referee import ruling
from pbem.referee.auditing import audit
from pbem.referee.publishing import Layout
from pbem.referee.revealing import reveal
from pbem.saves.sides import Bid
from tests.mail.club import ANN, BOB, Club, attached, body, words
from tests.reports.test_polish_player import polish
from tests.sizes import THOROUGH


def ann_joins(club, bid=None):
    ((name, data),) = attached(invitation := club.last(ANN)).items()
    (club.path / name).write_bytes(data)
    answer = joining.join(club.ann, joining.read_invitation(club.path / name), club.path, bid=bid)
    club.reply(invitation, "Here.", [answer])


def seat_of(club, address):
    return next(seat for seat, known in club.game.addresses.items() if known == address)


def play_and_audit(club, waits):
    bobs = seat_of(club, BOB)
    for _ in range(waits):
        if not (waiting := club.waiting):
            break
        before = club.save.number
        for seat in waiting:
            club.reply(club.report(BOB), club.advice_for_bob(bobs)) if seat == bobs else club.ann_plays()
        club.run()
        assert club.save.number > before
    if not club.save.contents.result:
        club.exchange(club.report(BOB), "resign")
        assert club.save.players[club.save.contents.result.winners[0]].name == "Ann"
    reveal(club.referee, club.folder.path)
    assert not audit(club.folder).unverified


@pytest.mark.parametrize("last", ["ann", "bob", "both at once"])
def test_a_keyed_and_a_plain_player_bid_in_one_wait_and_play_to_the_audit(empty, last):
    club = empty.open(sides="bid")
    club.run()
    assert "\n    join, bid 1 for pompey\n" in body(club.last(BOB)) and "higher bid" in words(club.last(BOB))
    assert 'pbem join player-A.pbem --bid "1 for caesar"' in words(club.last(ANN))
    answers = [
        lambda: ann_joins(club, "2 for caesar"),
        lambda: club.reply(club.last(BOB), "join, bid 3 for caesar"),
    ]
    for answer in reversed(answers) if last == "ann" else answers:
        answer()
        if last != "both at once":
            club.run()
    club.run()

    assert club.game.addresses == {"caesar": BOB, "pompey": ANN}
    assert club.save.players["caesar"].name == "Bob" and club.save.players["caesar"].plain
    for address in (ANN, BOB):
        assert "Bob plays caesar, Ann plays pompey. Ann gets 3 levy points." in words(club.last(address))
        assert len(club.to(address)) <= 3
    assert "You bid 3 for caesar." in "".join(map(words, club.to(BOB)))
    play_and_audit(club, 10_000 if THOROUGH and last == "bob" else 3)


def test_drawn_sides_take_the_addresses_with_them(tmp_path, no_maps):
    seats = set()
    for seed in range(4):
        club = Club(tmp_path / str(seed), seed).begin(sides="drawn")
        assert "are drawn from the game's seed" in words(club.to(BOB)[0])
        seats.add(seat := seat_of(club, BOB))
        assert club.save.players[seat].name == "Bob" and f"Bob plays {seat}" in words(club.last(ANN))
        play_and_audit(club, 1)
    assert seats == {"caesar", "pompey"}


@pytest.mark.parametrize(
    "typed", ["join", "Yes, gladly", "join, bid 30 for caesar", "join, bid 2 or 3 for caesar"]
)
def test_a_missing_or_bad_bid_is_answered_with_the_right_line(empty, typed):
    empty.open(sides="bid").run()
    (answer,) = empty.exchange(empty.last(BOB), typed)
    assert "You have not joined yet" in words(answer) and "join, bid 1 for caesar" in words(answer)
    assert "player-B" in empty.folder.waiting_for(empty.game.terms, None)
    assert "You have joined. You bid 0 for pompey." in words(empty.exchange(answer, "bid 0 for pompey")[0])


@pytest.mark.parametrize(
    "typed",
    [
        "Hi,\n\njoin\nbid 3 for Caesar\n\nBob",
        "I'm in! I bid 3 levy points for Caesar. Good luck.",
        "Join, bid 3 for caesar, please",
        "join pl, bid 3 for caesar",
        "Dołącz, licytuję 3 za caesar",
    ],
)
def test_a_bid_is_found_in_a_reply(empty, typed):
    empty.open(sides="bid").run()
    ann_joins(empty, "0 for caesar")
    empty.exchange(empty.last(BOB), typed)
    assert empty.save.contents.seats["caesar"].bid == Bid("caesar", 3)


def test_no_bid_is_taken_on_a_guess():
    assert bid_within("join. I won't bid 3 for caesar") == ""
    assert bid_within("bid 3 for caesar\nbid 1 for pompey") == "3 for caesar / 1 for pompey"
    assert bid_within("join. I bid you good luck") is None


def test_a_second_bid_and_a_bid_that_nobody_asked_for_are_refused(empty):
    empty.open(sides="bid").run()
    (receipt,) = empty.exchange(empty.last(BOB), "join, bid 1 for caesar")
    assert "the first bid stands" in words(empty.exchange(receipt, "join, bid 2 for caesar")[0])
    empty.open("other", sides="drawn").run()
    assert "asks for no bid" in words(empty.exchange(empty.last(BOB), "join, bid 2 for caesar")[0])


def test_a_kill_between_the_first_save_and_its_mail_loses_nothing(empty, monkeypatch):
    empty.open(sides="bid").run()
    ann_joins(empty, "0 for caesar")
    empty.run()
    empty.reply(empty.last(BOB), "join, bid 1 for caesar")

    def killed(*args):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ledger.Ledger, "answer", killed)
        empty.run()
    assert empty.save.number == 0

    sent = empty.outcome()
    assert not any("Nothing in your mail" in words(mail) for mail in sent)
    play_and_audit(empty, 1)


def test_a_plain_successor_takes_a_drawn_seat_and_the_old_codes_stop_working(empty):
    club = empty.begin(sides="drawn")
    seat, old = seat_of(club, BOB), club.report(BOB)
    ruling.replace(club.referee, club.folder.path, seat, "Cy <cy@three.test>", True, layout=Layout(False))
    club.run()
    club.exchange(old, "resign")
    assert club.game.addresses[seat] == "cy@three.test" and not club.save.contents.result
    assert "are accepted" in words(club.exchange(club.report("cy@three.test"), club.advice_for_bob(seat))[0])


def test_a_polish_bidder_is_answered_in_polish(empty):
    empty.open(sides="bid").run()
    ann_joins(empty, "0 for caesar")
    (answer,) = (mail for mail in empty.exchange(empty.last(BOB), "join pl") if mail["To"] == BOB)
    assert "Odpowiedz jeszcze raz" in polish(body(answer).replace("for", ""))
    empty.exchange(answer, "join pl, bid 2 for caesar")
    assert "Wygrywa wyższa oferta" in words(empty.last(BOB))


def test_resolve_takes_a_bid_from_a_saved_reply(empty, pbem):
    empty.open(sides="bid", plain=("caesar", "pompey")).run()
    for name, address, typed in (
        ("a", ANN, "join, bid 2 for pompey"),
        ("b", BOB, "join"),
        ("c", BOB, "bid 1 for pompey"),
    ):
        (empty.path / f"{name}.eml").write_bytes(bytes(empty.answer(empty.last(address), typed)))

    refused = pbem("referee", "resolve", empty.folder.path, "a.eml", "b.eml")
    assert refused.exit_code == 1 and "join, bid 1 for caesar" in refused.output
    assert (
        "Bob gets 2 levy points"
        in pbem("referee", "resolve", empty.folder.path, "c.eml", "--text-only").output
    )
