"""Moments of a bot's game to make reports of."""

from copy import deepcopy
from functools import cache

from pbem import games
from pbem.games.dossier import Dossier
from pbem.orders.lines import split_lines
from pbem.orders.session import Session
from pbem.testing.random_play import dice_for

TITLE = games.find("julius-caesar")


@cache
def dossiers(seed=1, manner="consulted", **options):
    """The dossier of each seat that is asked, at each wait."""
    session, whims, found = Session.begin(TITLE.rulebook(options), dice_for(seed)), dice_for(-seed), []
    while session.questions:
        for seat in [question.seat for question in session.questions]:
            known = Dossier.of(TITLE, session, seat)
            found.append(known)
            session.stored[seat] = deepcopy(known.stored)
            lines = TITLE.bot()(session.book, known.view, known.stored, whims, manner)
            session.file(session.review(seat, split_lines("\n".join(lines))).filing)
        session.events.clear()
        session.play_on()
    return found


def scene(name):
    known = dossiers()
    return {
        "opening": lambda: known[0],
        "crowded": lambda: max(
            (d for d in known if d.view.decision == "command"), key=lambda d: len(d.view.blocks)
        ),
        "battle": lambda: max((d for d in known if d.view.battle), key=lambda d: len(d.view.faces)),
        "winter": lambda: next(d for d in known if d.view.turn == 6),
    }[name]()


SCENES = ("opening", "crowded", "battle", "winter")
