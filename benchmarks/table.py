"""Bots at a game in memory, by typed orders."""

from collections.abc import Iterator, Mapping

from pbem.engine.dice import SeededDice
from pbem.games import find
from pbem.games.title import Bot, Manner
from pbem.orders.lines import split_lines
from pbem.orders.session import Session


def bots_play(
    game: str, options: Mapping[str, str], seed: int, manner: Manner, bot: Bot | None = None
) -> Iterator[tuple[Session, int]]:
    """The session at each wait, with the number of files waited for; and at the end, with 0."""
    title = find(game)
    book, bot, whim = title.rulebook(options), bot or title.bot(), SeededDice(b"bots %d" % seed)
    session = Session.begin(book, SeededDice(b"game %d" % seed))
    while session.questions:
        yield session, len(session.questions)
        for seat in [question.seat for question in session.questions]:
            lines = bot(book, session.view(seat), session.stored[seat], whim, manner)
            review = session.review(seat, split_lines("\n".join(lines)))
            if review.errors or not review.answers:
                raise SystemExit(f"game {seed}, {manner}: the orders of {seat} were refused: {lines}")
            session.file(review.filing)
        session.play_on()
    yield session, 0
