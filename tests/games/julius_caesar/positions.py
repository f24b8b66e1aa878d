"""Positions that hold only the blocks that matter."""

from pbem.engine.dice import ListedDice
from pbem.games import find
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.components import DECK, LABELS, SIDES
from pbem.games.julius_caesar.state import OFF_MAP, POOL, Block, State
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders
from tests.games.table import Table

#: Twelve draws that deal a year's cards.
DEAL = ["4/1", "3/2", "3/1", "2/3", "2/2", "2/1", "3/2", "3/1", "2/3", "2/2", "2/1", "1/2"]


class Board(Table):
    def blocks_in(self, place, side=None):
        return self.state.at(place, side)

    def where(self, block):
        return self.state.blocks[block].place

    def strength(self, block):
        return self.state.blocks[block].strength


def position(
    caesar=None, pompey=None, *, cards=("4/1", "1/2"), hands=None, year=1, turn=1, played=(), **options
):
    """`caesar={"Genua": ["Legio 7", "Navis 1:1"]}` puts blocks there, at full strength or the one given.

    Both sides play `cards`. With `cards=None` the game waits in the card phase. `hands` gives each
    side's cards; the rest of a hand is filled from the deck. `played` lists the year's earlier cards.
    """
    blocks = {name: Block(label.side, POOL, 0) for name, label in LABELS.items()}
    for side, places in zip(SIDES, (caesar or {}, pompey or {}), strict=True):
        for place, names in places.items():
            for entry in names:
                name, _, strength = entry.partition(":")
                name = name if name in LABELS else f"{side[0].upper()} {name}"
                full = 0 if place in OFF_MAP else LABELS[name].full_strength
                blocks[name] = Block(side, place, int(strength or full))
    state = State(blocks, [steps.CardPhase(list(SIDES))], options.get("tournament") == "yes", year, turn)
    _deal(state, hands or [[card] for card in cards or ()] or [[], []], played)
    book = find("julius-caesar").rulebook(options)
    board = Board(Session(book, state, {side: StoredOrders() for side in SIDES}, ListedDice()))
    board.session.play_on()
    for side, card in zip(SIDES, cards or (), strict=False):
        if board.waiting.get(side) == "card":
            board.play(side, f"play {card}")
    return board


def _deal(state, hands, played):
    deck = list(DECK)
    for card in (card for cards in (*hands, *played) for card in cards):
        deck.remove(card)
    earlier = [[deck.pop(0), deck.pop(0)] for _ in range(state.turn - 1 - len(played))]
    state.played = [dict(zip(SIDES, cards, strict=True)) for cards in (*earlier, *played)]
    for side, hand in zip(SIDES, hands, strict=True):
        filled = [*hand, *(deck.pop(0) for _ in range(6 - state.turn - len(hand)))]
        state.hands[side] = sorted(filled, key=DECK.index)
        state.discards[side] = deck.pop(0)


def new_game(dice=DEAL, **options):
    return Board(Session.begin(find("julius-caesar").rulebook(options), ListedDice(dice)))
