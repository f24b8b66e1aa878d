"""Five players at one mailbox: p1 has a key, and the others reply in plain words."""

from datetime import timedelta

from pbem.referee.auditing import audit
from pbem.referee.opening import open_game
from pbem.referee.revealing import reveal
from pbem.saves.pace import Pace
from tests.mail.club import ANN, words
from tests.sizes import THOROUGH

ADDRESSES = {"p1": ANN} | {f"p{n}": f"p{n}@two.test" for n in range(2, 6)}


def begin(club, **terms):
    options, plain = {"players": "5"}, list(ADDRESSES)[1:]
    open_game(
        club.referee,
        "fall-of-rome",
        club.folder.path,
        ADDRESSES,
        options,
        game_id="5" * 32,
        plain=plain,
        **terms,
    )
    club.run()
    club.ann_joins()
    for seat in plain:
        club.reply(club.last(ADDRESSES[seat]), "join")
    club.run()
    return club


def answer(club):
    for seat in club.waiting:
        if seat == "p1":
            club.ann_plays()
        else:
            club.reply(club.report(ADDRESSES[seat]), club.advice_for_bob(seat))
    club.run()


def test_five_play_talk_miss_a_deadline_and_give_up(empty):
    club = begin(empty, pace=Pace.chosen("1d", missed="bot"))
    assert len(club.waiting) > 1
    answer(club)

    # Out of turn, one leaves a standing order and a word for a single other player.
    idle, friend, other = [seat for seat in list(ADDRESSES)[1:] if seat not in club.waiting][:3]
    typed = f"always ask me after the draw\nsay to {friend}: Meet in Genua"
    receipt = club.exchange(club.report(ADDRESSES[idle]), typed)[0]
    answer(club)
    assert "Ask you after the draw" in words(receipt)
    assert "always ask me after the draw" in words(club.report(ADDRESSES[idle]))
    told = {seat: " ".join(map(words, club.to(ADDRESSES[seat]))) for seat in (friend, other)}
    assert "Meet in Genua" in told[friend] and "Meet in Genua" not in told[other]

    club.run(timedelta(days=3))
    assert club.save.contents.ruling.kind == "move" and not club.save.contents.result

    while club.save.contents.turns < (5 if THOROUGH else 2):
        number = club.save.number
        answer(club)
        assert club.save.number == number + 1
    club.ann_plays("resign")
    club.run()

    assert all("You all lose" in words(club.report(address)) for address in ADDRESSES.values())
    reveal(club.referee, club.folder.path)
    assert audit(club.folder).differences == []


def test_a_forfeit_by_some_loses_the_game_for_all(empty):
    club = begin(empty, pace=Pace.chosen("1d", missed="forfeit"))
    assert 1 < len(club.waiting) < 5

    club.run(timedelta(days=3))

    assert club.save.contents.result.winners == []
    assert all("You all lose" in words(club.report(address)) for address in ADDRESSES.values())
