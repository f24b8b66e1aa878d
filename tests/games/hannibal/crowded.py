"""Positions with large armies under several generals, close together, for playing each event card."""

from pbem.games.hannibal.actions import Invoke, Lead, Match
from pbem.games.hannibal.components import (
    AFRICA,
    CARDS,
    CARTHAGE,
    CAVALRY,
    COMPONENTS,
    CONSUL_POOL,
    DECK,
    ENEMY,
    GENERALS,
    IBERIA,
    IBERIANS_DESERT,
    MAHARBAL,
    MEMBERS,
    NUMIDIANS_DESERT,
    PHILIP,
    PROVINCES,
    REGION_OF,
    ROADS,
    ROME,
    SIDES,
    SPACES,
)
from pbem.games.hannibal.rules import forces
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Siege, Step, Troops
from pbem.games.hannibal.title import TITLE
from pbem.testing.random_play import dice_for

EVENT_CARDS = tuple(CARDS)
#: Cards worth 3 that start the marches which a counter card answers.
_OPERATIONS = [card for card in DECK if CARDS[card].ops == 3 and CARDS[card].kind == "event"]
#: Mostly just over the 10 CUs that one general can lead.
_ARMY_SIZES = (11, 11, 12, 12, 15)
#: Cards that can be played only in a battle in one region.
_REGIONS = {IBERIANS_DESERT: IBERIA, NUMIDIANS_DESERT: AFRICA}


def plays(action, card):
    if isinstance(action, Lead | Match):
        return card == MAHARBAL and action.card == CAVALRY
    return isinstance(action, Invoke) and action.card == card


def needs_target(state):
    return not state.result and state.steps[-1].kind == "target"


def unoffered_lines(view):
    """Orders that split an army under a subordinate. The form offers only a commander's."""
    for space, stack in view.stacks(view.seat):
        for general in stack.generals[1:]:
            yield f"move {general}, besiege"
            yield f"move {general} with 3 CUs, no subordinates, besiege"
            yield f"move {general} with 3 CUs, no subordinates to {min(ROADS[space], default=space)}, done"


def crowded(card, chance):
    """A rulebook, and a state in which one side holds the card."""
    book = TITLE.rulebook({"scenario": _scenario(card)})
    state, _ = book.game.set_up(dice := dice_for(chance.random()))
    holder = chance.choice([side for side in book.game.seats if CARDS[card].is_for(side)])
    # A card from outside a tutorial could name a space that is not on its board.
    others = [each for hand in state.hands.values() for each in hand] if state.tutorial else _OPERATIONS
    first, second = chance.sample([other for other in others if other != card], 2)
    state.hands = {holder: tuple(sorted((card, first))), ENEMY[holder]: (second,)}
    state.effects = chance.choice([(), (PHILIP,)])
    _share_out_provinces(state, chance)
    _post_armies(state, holder, _REGIONS.get(card), chance)
    is_counter = CARDS[card].kind == "counter"
    state.steps = [Step("next_card", chance.choice(book.game.seats) if is_counter else holder)]
    RUNNER.run(Play(state, dice))
    return book, state


def _scenario(card):
    """The war, or else the tutorial that brings the card."""
    for number, scenario in enumerate(COMPONENTS.scenarios):
        if card not in DECK and any(card in hand for hand in scenario.hands.values()):
            return f"tutorial-{number}"
    return "war"


def _share_out_provinces(state, chance):
    for province in PROVINCES:
        side = chance.choice(SIDES)
        for space in MEMBERS[province]:
            if space in state.board and space not in (*state.tribes, "Roma", "Carthago"):
                state.pcs[space] = side if chance.random() < 0.8 else ENEMY[side]


def _post_armies(state, holder, region, chance):
    """The holder's army mostly stands at an enemy city or tribe, with the enemy's army next to it."""
    if not state.tutorial:
        *consuls, state.proconsul = chance.sample(CONSUL_POOL, 3)
        state.consuls = tuple(consuls)
    generals = {side: sorted(state.generals(side)) for side in SIDES}
    if not state.tutorial:
        generals[ROME] = [*state.consuls, state.proconsul]
    state.forces, state.garrisons, state.sieges = {side: {} for side in SIDES}, {}, {}
    board = sorted(state.board)
    theatre = [space for space in board if region in (None, REGION_OF[space])]
    strongholds = [space for space in theatre if not state.is_plain(space)]
    last = None
    for side in (holder, ENEMY[holder]):
        near = [space for space in ROADS.get(last, ()) if space in state.board]
        hostile = [space for space in strongholds if state.is_hostile(side, space)]
        space = last = chance.choice(near or chance.choice([hostile, hostile, hostile, theatre]) or theatre)
        names = chance.sample(generals[side], len(generals[side]))
        army = [name for name in names if not forces.strays(Troops(generals=(name,)), space)][:3]
        _post(state, side, space, army, chance.choice(_ARMY_SIZES), chance.randint(0, 4) * (side == CARTHAGE))
        if state.is_hostile(side, space) and space in strongholds and chance.random() < 0.5:
            state.sieges[space] = Siege(side, chance.randint(1, 2))
        generals[side] = [name for name in names if name not in army]
    for side in SIDES:
        for name in generals[side]:
            free = [space for space in board if not state.field(ENEMY[side], space)]
            allowed = [space for space in free if not forces.strays(Troops(generals=(name,)), space)]
            _post(state, GENERALS[name].side, chance.choice(allowed), [name], chance.randint(1, 10), 0)
    for space in sorted(state.sieges):
        if SPACES[space].city:
            state.garrisons[space] = Troops(chance.randint(1, SPACES[space].city))


def _post(state, side, space, generals, cus, elephants):
    there = state.field(side, space)
    ranked = sorted([*there.generals, *generals], key=state.rank, reverse=True)
    state.forces[side][space] = Troops(there.cus + cus, there.elephants + elephants, tuple(ranked))
