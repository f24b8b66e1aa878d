"""Reading loose text in a test's position."""

from pbem import games
from pbem.games.dossier import Dossier
from pbem.orders.canonical import canonical_orders


class Reader:
    def __init__(self, game, table, seat):
        self.dossier = Dossier.of(games.find(game), table.session, seat)

    def review(self, typed):
        return self.dossier.draft(typed).review

    def lines(self, typed):
        """What the text comes to. It may leave points unspent, but nothing in it may be refused."""
        draft = self.dossier.draft(typed)
        assert not draft.mistakes, draft.mistakes[0].error
        assert not any(part.error for part in draft.review.parts), draft.review.errors[0].error
        return canonical_orders(draft.review)

    def means(self, typed, exact):
        assert self.lines(typed) == self.lines(exact.replace("; ", "\n")) != []

    def refusal(self, typed):
        (part,) = [part for part in self.review(typed).parts if part.error]
        assert self.review(typed).errors
        return part
