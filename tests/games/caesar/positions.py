"""Positions with only what matters. Bags are empty unless given, so that a turn needs no dice."""

from msgspec.structs import replace

from pbem.engine.dice import ListedDice, SeededDice
from pbem.games.caesar.components import AROUND, BORDERS, PROVINCES, TOKENS
from pbem.games.caesar.state import Laid, Outcome, Turn
from pbem.games.caesar.title import TITLE
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders
from tests.games.table import Table

C, P = "caesar", "pompey"
SPARE_HAND = ("wild 2/2", "wild 3/1")


def rulebook(tiles=None, **options):
    named = {name.replace("_", "-"): value for name, value in options.items()}
    return TITLE.rulebook(named, {"command_tiles": tiles} if tiles else None)


def new_game(dice=None, **options):
    return Table(Session.begin(rulebook(**options), ListedDice(dice) if dice else SeededDice(b"any")))


def position(
    caesar=SPARE_HAND,
    pompey=SPARE_HAND,
    *,
    board=None,
    bonuses=None,
    held=None,
    pools=(12, 12),
    bags=((), ()),
    turn=C,
    spare=(),
    tiles=None,
    **options,
):
    """`board` gives borders as (side, first value, second value). Other provinces hold Wealth.

    `tiles` go straight into the state, so that they can bear just the orders under test.
    """
    book = rulebook(**options)
    state, _ = book.game.set_up(SeededDice(b"any"))
    state.borders = {border: _laid(border, *token) for border, token in (board or {}).items()}
    state.closed = {name: Outcome(side, PROVINCES[name].markers) for name, side in (held or {}).items()}
    for name, outcome in state.closed.items():
        state.borders = {
            border: _laid(border, outcome.winner, 3, 3) for border in AROUND[name]
        } | state.borders
    state.open = {name: (bonuses or {}).get(name, "wealth") for name in PROVINCES if name not in state.closed}
    state.spare, state.turn = list(spare), Turn(1, turn)
    for (side, camp), hand, bag, pool in zip(state.camps.items(), (caesar, pompey), bags, pools, strict=True):
        camp.hand = list(hand) if state.is_brutus(side) else sorted(hand)
        camp.bag, camp.pool, camp.senate, camp.rounds = sorted(bag), pool, [], int(side in (turn, C))
    if state.solo:
        state.camps[P].centurions = state.camps[C].centurions[:]
        state.solo = replace(state.solo, used="", faces=state.solo.faces | (tiles or {}))
    session = Session(book, state, {seat: StoredOrders() for seat in book.game.seats}, ListedDice())
    session.play_on()
    return Table(session)


def _laid(border, side, first, second):
    """Values that no token has make a position simpler; it is then called a wild 2/2."""
    names = [
        n for n, token in TOKENS.items() if (first, second) in token.facings and token.fits(BORDERS[border])
    ]
    return Laid(side, (*names, "wild 2/2")[0], (first, second), 0)


def markers(game):
    """Each placing of markers so far, in order."""
    return [
        (
            event.args["side"],
            event.args.get("province") or event.args.get("border") or event.kind,
            event.args["count"],
        )
        for event in game.session.events
        if event.kind in ("control", "link", "senate", "shed") and event.args["count"]
    ]


def pools(game):
    return tuple(camp.pool for camp in game.state.camps.values())


def hand(game, side=C):
    return game.state.camps[side].hand


def closing_syria(bonus, caesar=("sword 4/2", *SPARE_HAND), **more):
    """CLOSE wins Syria for Caesar, 4 to 1."""
    board = {"Asia-Syria": (P, 5, 1)} | more.pop("board", {})
    return position(caesar, board=board, bonuses={"Syria": bonus}, **more)


def closing_both(first, second, **more):
    """CLOSE_BOTH wins Hispania Ulterior for Caesar, 4 to 1, and loses Citerior, 2 to 5."""
    board = {"Hispania Ulterior-Mauritania": (P, 1, 5), "Hispania Citerior-Gallia": (P, 5, 1)}
    bonuses = {"Hispania Ulterior": first, "Hispania Citerior": second}
    return position(("shield 4/2", *SPARE_HAND), board=board | more.pop("board", {}), bonuses=bonuses, **more)


CLOSE = "place sword 2/4 on Aegyptus-Syria"
CLOSE_BOTH = "place shield 4/2 on Hispania Ulterior-Hispania Citerior"
