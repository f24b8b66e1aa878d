"""A full state that fits a view: the hidden blocks and cards are made up."""

from pbem.api import Dice, clone
from pbem.games.julius_caesar.components import CITIES, COLOURS, DECK, LABELS, SEAS, SIDES, Label, opponent
from pbem.games.julius_caesar.rules.blocks import waits_for_a_death
from pbem.games.julius_caesar.state import ELIMINATED, KILLED, POOL, Block, State
from pbem.games.julius_caesar.steps import CardPhase, Defection, Discarding
from pbem.games.julius_caesar.view import Backs, Face, View


def imagine(view: View, dice: Dice) -> State:
    view = clone(view)
    state = State(
        blocks=_blocks(view, dice),
        steps=view.steps,
        tournament=view.tournament,
        year=view.year,
        turn=view.turn,
        played=view.played,
        player1=view.player1,
        contests=view.contests,
        clock=view.clock,
        arrivals={view.enemy: view.enemy_arrivals} if view.seat else {},
        sightings=view.sightings,
        result=view.result,
        victors=view.victors,
        earlier_victors=view.earlier_victors,
        extra_levies=view.extra_levies,
    )
    _deal(state, view, dice)
    return state


def _blocks(view: View, dice: Dice) -> dict[str, Block]:
    known = dict(view.blocks)
    for place, names in ((POOL, view.pool), (ELIMINATED, view.eliminated), (KILLED, view.killed)):
        known |= {name: Block(LABELS[name].side, place, 0) for name in names}
    slots = [
        (place, backs)
        for place, stack in view.stacks.items()
        for backs in stack
        if backs.side != view.seat
        for _ in range(backs.count)
    ]
    for name, face in _faces(view, dice).items():
        if name not in known:
            fitting = [
                (place, backs)
                for place, backs in slots
                if (place, backs.side, backs.colour) == (face.place, face.owner, LABELS[name].colour)
            ]
            slot = min(fitting, key=lambda slot: slot[1].reserve)
            slots.remove(slot)
            known[name] = _block(*slot, face.strength)
    # The places that few blocks could fill go first, so that none runs short.
    for place, backs in sorted(slots, key=lambda slot: _how_many_fit(*slot)):
        label = dice.pick(
            [
                label
                for name, label in LABELS.items()
                if name not in known and _fits(view, label, place, backs)
            ]
        )
        known[label.id] = _block(place, backs, _strength(label, dice))
    return {name: known.get(name) or Block(label.side, POOL, 0) for name, label in LABELS.items()}


def _faces(view: View, dice: Dice) -> dict[str, Face]:
    """Return the faces that are known. Onlookers know whom Jupiter struck, but not how strong it is."""
    step = view.steps[-1] if view.steps else None
    if isinstance(step, Defection) and view.seat is None:
        return {step.block: Face(opponent(step.side), step.place, _strength(LABELS[step.block], dice))}
    return view.faces


def _strength(label: Label, dice: Dice) -> int:
    return dice.pick(range(1, label.steps + 1)) * label.per_step


def _block(place: str, backs: Backs, strength: int) -> Block:
    return Block(backs.side, place, strength, backs.moved, backs.came_from, backs.reserve)


def _how_many_fit(place: str, backs: Backs) -> int:
    if place in SEAS or backs.colour != COLOURS[backs.side]:
        return 0
    return 2 if CITIES[place].port else 1


def _fits(view: View, label: Label, place: str, backs: Backs) -> bool:
    if label.colour != backs.colour or waits_for_a_death(label, view.killed):
        return False
    if label.side != backs.side and (label.is_leader or label.is_navis):
        return False
    if place in SEAS:
        return label.is_navis
    return not label.is_navis or CITIES[place].port is not None


def _deal(state: State, view: View, dice: Dice) -> None:
    unseen = list(DECK)
    for card in (
        *view.hand,
        view.discard,
        view.face_down,
        *(c for cards in view.played for c in cards.values()),
    ):
        if card:
            unseen.remove(card)
    step = view.steps[-1] if view.steps else None
    for side in (side for side in SIDES if side in view.hand_sizes):
        own = side == view.seat
        if own and view.face_down:
            state.face_down[side] = view.face_down
        elif isinstance(step, CardPhase) and side not in step.waiting:
            state.face_down[side] = dice.pick([card for card in unseen if card != "Apollo" or view.turn > 1])
            unseen.remove(state.face_down[side])
        if not (isinstance(step, Discarding) and side in step.waiting):
            if not own:
                state.discards[side] = dice.draw(unseen)
            elif view.discard:
                state.discards[side] = view.discard
        hand = view.hand if own else [dice.draw(unseen) for _ in range(view.hand_sizes[side])]
        state.hands[side] = sorted(hand, key=DECK.index)
