"""A game in memory, played by typed orders with listed dice."""

from pbem.engine.events import news_for
from pbem.orders.canonical import canonical_orders
from pbem.orders.draft import Draft
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.referee.judging import rulebook_as


class Table:
    def __init__(self, session: Session):
        self.session = session

    @property
    def state(self):
        return self.session.state

    def view(self, seat):
        return self.session.view(seat)

    def check(self, seat, *lines):
        return self.session.review(seat, split_lines("\n".join(lines)))

    def draft(self, seat, *lines):
        session = self.session
        stored, question = session.stored[seat], session.question(seat)
        return Draft(session.book, seat, self.view(seat), stored, question, "\n".join(lines))

    def choices(self, seat, *lines, kind="order"):
        """The labels of what can follow these lines."""
        return [choice.label for choice in self.draft(seat, *lines).choices if choice.kind == kind]

    def canonical(self, seat, *lines):
        return canonical_orders(self.check(seat, *lines))

    def play(self, seat, *lines, dice=()):
        """Send one file, and play on if nobody else is waited for. `dice` lists every roll and draw."""
        review = self.check(seat, *lines)
        if review.errors:
            raise review.errors[0].error
        self.session.file(review.filing)
        if dice:
            self.session.dice.results += dice
        if not self.session.unanswered():
            self.session.play_on()
            assert not dice or not self.session.dice.results, "some of the listed dice were not rolled"
        return review

    @property
    def waiting(self):
        """For each seat that is asked, the kind of decision."""
        return {question.seat: question.kind for question in self.session.questions}

    def legal(self, seat):
        """Every legal action, as it would be typed."""
        book, view = self.session.book, self.view(seat)
        return [book.vocabulary.spell(view, action) for action in book.game.legal_actions(view)]

    def news(self, kind=None, seat=None):
        """The arguments of each event of this kind so far, as a seat (or the public) was told them."""
        return [news.args for news in news_for(seat, self.session.events) if kind in (None, news.kind)]


def as_revision(game, revision):
    """Go on as the audit replays a save of that rules revision."""
    game.session.book = rulebook_as(game.session.book, revision)
    return game
