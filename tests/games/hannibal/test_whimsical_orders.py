"""Wars in which the bot's files also have standing orders and conditions drawn at random."""

from random import Random

import pytest

from benchmarks.hannibal_players import next_card
from pbem.engine.loop import Ask
from pbem.games.hannibal.components import ENEMY
from pbem.games.hannibal.view import imagine, view_of
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.orders.stored import standing_orders
from pbem.testing.random_play import dice_for
from tests.games.hannibal.invariants import check
from tests.games.hannibal.scenes import TITLE

STANDING = (
    "plan careful",
    "plan bold",
    "ask play cards",
    "ask avoid when attacked",
    "this turn never intercept",
    "no counters this turn",
    "play Bad Weather when attacked",
    "always play all but Hostile Tribes when not needless",
    "for all but Hannibal, Fabius always intercept",
    "always remove all but Cosa, Zama",
    "always retreat Roma or else Saguntum or else safest",
    "never avoid when not I lose at Etruria",
)
HEADINGS = ("if attacked", "if not I win at Samnium", "if Apulia is empty", "if enemy attacks Etruria")


def war(seed):
    """The session at each wait. Every file is accepted, and answers what is asked."""
    book, bot, chance, whim = TITLE.rulebook(), TITLE.bot(), Random(seed), dice_for(-seed)
    session = Session.begin(book, dice_for(seed))
    while session.questions:
        yield session
        view = session.view(seat := session.questions[0].seat)
        lines = bot(book, view, session.stored[seat], whim, "plans")
        if (
            len(view.hands[seat]) > 1
            and view.asked == "card"
            and (ahead := next_card(book, view, lines, whim))
        ):
            lines += [chance.choice(HEADINGS), *ahead[ahead[0].startswith("if") :]]
        review = session.review(
            seat, split_lines("\n".join(["cancel ahead", chance.choice(STANDING), *lines]))
        )
        assert (review.errors, review.answers) == ([], True), lines
        session.file(review.filing)
        session.play_on()


@pytest.mark.parametrize("seed", range(1, 3))
def test_the_war_ends_and_no_pause_in_a_march_depends_on_the_players_hand(seed):
    for session in war(seed):
        check(session.state)
        seat, book = session.questions[0].seat, session.book
        if session.questions[0].kind in ("counter", "gates", "react", "intercepted", "pursuit", "remove"):
            standing = standing_orders(book, seat, session.stored[seat])
            other_hand = view_of(imagine(session.view(ENEMY[seat]), dice_for(0)), seat)
            other_hand.itinerary = session.view(seat).itinerary
            replies = (
                book.planner.follow(view, standing, False) for view in (session.view(seat), other_hand)
            )
            assert len({isinstance(reply, Ask) for reply in replies}) == 1

    assert session.state.result
