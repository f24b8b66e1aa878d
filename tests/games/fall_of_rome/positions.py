"""Positions with only what matters. The invariants are checked after every file."""

from pbem.engine.dice import ListedDice, SeededDice
from pbem.engine.text import worded
from pbem.games.fall_of_rome.components import ABUNDANS, CARDS, CONSUL, EVENTS, MAGISTER, REVOLT, TREASURY
from pbem.games.fall_of_rome.rules import decks, pieces, turns
from pbem.games.fall_of_rome.state import Layer, Pawn, Playing, Turn
from pbem.games.fall_of_rome.title import TITLE
from pbem.orders.session import Session
from pbem.orders.stored import StoredOrders
from tests.games import table
from tests.games.fall_of_rome.invariants import check

#: Two player cards and two barbarian cards that change nothing near most scenes.
DRAW = ["black Tingi", "black Cesarea"]
CALM = ["orange Gesoriacum", "orange Londinium"]
WHITE = ["white Athenae", "white Corduba", "white Genua", "white Narona", "white Patrae"]
GREEN = ["green Brundisium", "green Iuvavum", "green Lugdunum", "green Lutetia"]
SEVEN = [*WHITE[:4], *GREEN[:3]]


class Cards(ListedDice):
    """A test lists the card that is drawn, and not the steps that lead to it."""

    def pick(self, choices):
        card = self.results[0] if self.results else None
        if REVOLT in choices and card != REVOLT:
            return choices[choices.index(decks.NO_REVOLT)]
        if card in EVENTS and decks.AN_EVENT in choices:
            return decks.AN_EVENT
        return super().pick(choices)


class Game(table.Table):
    def play(self, seat, *lines, dice=()):
        review = super().play(seat, *lines, dice=list(dice))
        check(self.state)
        return review

    def refusal(self, seat, *lines):
        (fault, *_) = self.check(seat, *lines).errors
        return fault.error

    def effects(self, seat, *lines):
        review = self.check(seat, *lines)
        assert not review.errors, review.errors[0].error
        return [worded(effect) for _, effects in review.effects for effect in effects]

    def cubes(self, city):
        return list(self.state.cubes_in(city))

    def legions(self, city):
        return self.state.legions_in(city)

    def hand(self, seat="p1"):
        return list(self.state.hands[seat])

    @property
    def cities(self):
        return [pawn.city for pawn in self.state.pawns]


def rulebook(**options):
    return TITLE.rulebook({name.replace("_", "-"): str(value) for name, value in options.items()})


def new_game(dice=None, seed=b"any", **options):
    return Game(Session.begin(rulebook(**options), Cards(dice) if dice else SeededDice(seed)))


def position(
    role=CONSUL,
    city="Roma",
    hand=(),
    *,
    others=((MAGISTER, "Genua", ()),),
    treasury=None,
    cubes=None,
    legions=None,
    forts=(),
    discards=(),
    layers=None,
    lone_frank=True,
    **fields,
):
    """p1 is to act. A Frank in Eburacum keeps the game from being won by accident."""
    people = [(role, city, hand), *others]
    solo = treasury is not None
    book = rulebook(
        players=1 if solo else len(people), caput_mundi="yes" if fields.get("caput_mundi") else "no"
    )
    state, _ = book.game.set_up(SeededDice(b"any"))
    for place in list(state.cubes):
        pieces.remove_cubes(state, place, *state.cubes[place])
    for place in state.forts:
        pieces.remove_fort(state, place)
    state.pawns = tuple(Pawn("p1" if solo else f"p{n}", *person[:2]) for n, person in enumerate(people, 1))
    hands = {"p1": hand, TREASURY: treasury} if solo else {f"p{n}": p[2] for n, p in enumerate(people, 1)}
    state.hands = {seat: pieces.with_(cards) for seat, cards in hands.items()}
    state.discards = pieces.with_(discards)
    out = {*discards, *(card for cards in hands.values() for card in cards)}
    state.city_cards = tuple(card for card in CARDS if card not in out)
    state.unseen_events = tuple(e for e in (state.unseen_events if solo else EVENTS) if e not in out)
    state.events_in_deck = min(4, len(state.unseen_events))
    state.revolt_cards = 7 if fields.get("revolts") else 5
    state.revolt_cards -= fields.get("revolts", 0)
    decks.stack_piles(state)
    state.revolt_cards += fields.get("revolts", 0)
    state.layers = tuple(Layer(pieces.with_(cards)) for cards in ([CARDS] if layers is None else layers))
    state.barbarian_discards = tuple(c for c in CARDS if not any(c in layer.cards for layer in state.layers))
    for place, tribes in ({"Eburacum": "orange"} if lone_frank else {}).items() | (cubes or {}).items():
        pieces.add_cubes(state, place, *tribes.split())
    for place, count in (legions or {}).items():
        pieces.add_legions(state, place, count)
    for place in forts:
        pieces.build_fort(state, place)
    for name, value in fields.items():
        setattr(state, name, value)
    state.turn, state.steps = Turn(1, 0), []
    Playing(state, ListedDice()).then(*turns.turn_steps(state))
    session = Session(book, state, {seat: StoredOrders() for seat in book.game.seats}, Cards())
    session.play_on()
    check(state)
    return Game(session)


def with_deck(game, *cards):
    """Leaves just these city cards in the player deck, with no revolt to come."""
    state = game.state
    state.discards = pieces.with_(state.discards, *pieces.without(state.city_cards, *cards))
    state.city_cards, state.events_in_deck, state.revolt_cards = pieces.with_(cards), 0, state.revolts
    state.piles = (decks.Pile(len(cards), False),) * bool(cards)
    return game


def invaded(*cards, **setting):
    """A game after a turn of no actions, with these two barbarian cards, or this one and a calm one."""
    game = position(**setting)
    game.play("p1", "done", dice=[*DRAW, *cards, *CALM[len(cards) :]])
    return game


def out_of_ostrogoths(cards=(ABUNDANS,), role=MAGISTER, **setting):
    """All 14 are on the board, and the next invasion could be theirs."""
    cubes = dict.fromkeys(
        ["Sinope", "Chersonesus", "Tingi", "Corduba", "Narbo", "Lutetia", "Athenae"], "blue blue"
    )
    return position(others=[(role, "Genua", cards)], cubes=cubes, layers=[["blue Sinope", *CALM]], **setting)
