"""Setting Up, and its changes in the Solo Challenge."""

from collections.abc import Mapping

from msgspec.structs import replace

from pbem.api import Dice
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome.rules import decks, pieces
from pbem.games.fall_of_rome.state import Layer, Pawn, Playing, State, Step, Turn

#: By the number of players: the events in the deck, and the cards in each hand.
DEALS = {1: (4, 3), 2: (4, 4), 3: (5, 3), 4: (6, 2), 5: (8, 2)}
#: Roma Caput Mundi takes one fewer.
REVOLTS = {"introductory": 5, "standard": 6, "heroic": 7, "legendary": 8}
OPENING_CUBES = (3, 3, 3, 2, 2, 2, 1, 1, 1)
SOLO_PAWNS = SOLO_TREASURY = 3


def set_up(
    seats: tuple[str, ...], options: Mapping[str, str], days: Mapping[str, int], dice: Dice
) -> Playing:
    """Set up a game, up to its first decision. `days` are the half days that a components file gives."""
    solo, caput_mundi = len(seats) == 1, options["caput-mundi"] == "yes"
    state = State(
        caput_mundi=caput_mundi,
        revolt_cards=REVOLTS[options["difficulty"]] - caput_mundi,
        turn=Turn(0, 0),
        pawns=tuple(map(Pawn, seats * SOLO_PAWNS if solo else seats)),
        hands=dict.fromkeys((*seats, box.TREASURY) if solo else seats, ()),
        supply={name: tribe.cubes for name, tribe in box.TRIBES.items()}
        | {box.LEGIONS: box.COMPONENTS.legions, box.FORTS: box.COMPONENTS.forts},
        city_cards=box.CARDS,
        unseen_events=pieces.without(box.EVENTS, box.DO_UT_DES) if solo else box.EVENTS,
    )
    game = Playing(state, dice)
    if not caput_mundi:
        pieces.build_fort(state, box.ROMA)
    _first_invasion(game)
    game.then(Step("start", seats), Step("end"))
    if options["roles"] == "chosen":
        game.then(*(Step("role", (pawn.seat,)) for pawn in state.pawns))
    else:
        for _ in state.pawns:
            give_role(game, dice.pick(free_roles(state)))
    _deal(game, seats)
    if not solo:
        _find_first_player(game, days)
    return game


def _first_invasion(game: Playing) -> None:
    """Place the opening cubes by the gold-bordered cards, which are those of each path's first city."""
    gold = [card for card in box.CARDS if len(box.PATHS[card]) == 1]
    game.state.barbarian_discards = out = pieces.with_(
        gold, *(card for card in box.CARDS if box.CITY[card] == box.ROMA)
    )
    game.state.layers = (Layer(pieces.without(box.CARDS, *out)),)
    for cubes in OPENING_CUBES:
        card = game.dice.draw(gold)
        pieces.add_cubes(game.state, box.CITY[card], *[box.COLOUR[card]] * cubes)
        game.tell("opening", card=card, cubes=cubes)


def _deal(game: Playing, seats: tuple[str, ...]) -> None:
    state = game.state
    events, hand = DEALS[len(seats)]
    sizes = dict.fromkeys(seats, hand) | ({box.TREASURY: SOLO_TREASURY} if state.is_solo else {})
    # Alone, the events go in only after the deal.
    state.events_in_deck = 0 if state.is_solo else events
    for holder, size in sizes.items():
        pieces.take_into_hand(state, holder, *(decks.deal(game) for _ in range(size)))
        game.tell("deal", to=holder, cards=list(state.hands[holder]))
    state.events_in_deck += events if state.is_solo else 0
    decks.stack_piles(state)


def _find_first_player(game: Playing, corrected: Mapping[str, int]) -> None:
    state, days = game.state, box.HALF_DAYS | dict(corrected)
    held = [[box.CITY[card] for card in state.cards_of(pawn.seat)] for pawn in state.pawns]
    farthest = [max((days[city] for city in cities), default=-1) for cities in held]
    tied = [at for at, far in enumerate(farthest) if far == max(farthest)]
    game.update_turn(pawn=game.dice.pick(tied) if tied[1:] else tied[0])
    guessed = {city for cities in held for city in cities} - {*box.COMPONENTS.printed, *corrected}
    city = max(held[state.turn.pawn], key=days.__getitem__, default="")
    game.tell("first", seat=state.pawn.seat, city=city, reconstructed=bool(guessed))


def free_roles(state: State) -> list[str]:
    return [
        role for role in box.ROLES if not (state.pawn_of(role) or (state.is_solo and role == box.MERCATOR))
    ]


def give_role(game: Playing, role: str) -> None:
    pawns = list(game.state.pawns)
    at = [pawn.role for pawn in pawns].index("")
    pawns[at] = replace(pawns[at], role=role)
    game.state.pawns = tuple(pawns)
    game.tell("role", seat=pawns[at].seat, role=role)
