"""What is secret in Julius Caesar: a side's cards, and the faces of its upright blocks."""

from collections import Counter

from pbem.api import Dice, Scrambler
from pbem.games.julius_caesar import actions
from pbem.games.julius_caesar.components import CITIES, CLEOPATRA, DECK, LABELS, SEAS, SIDES
from pbem.games.julius_caesar.rules.blocks import waits_for_a_death
from pbem.games.julius_caesar.state import KILLED, OFF_MAP, POOL, Block, State
from pbem.games.julius_caesar.steps import Battle, Defection


def scramble_cards(state: State, reader: str | None, dice: Dice) -> None:
    """Deal afresh the other sides' hands, discards and face-down cards."""
    seen = [card for turn in state.played for card in turn.values()]
    if reader:
        seen += state.hands.get(reader, [])
        seen += [held[reader] for held in (state.discards, state.face_down) if reader in held]
    deck = list((Counter(DECK) - Counter(seen)).elements())
    for side in SIDES:
        if side == reader or side not in state.hands:
            continue
        if side in state.face_down:
            state.face_down[side] = dice.pick([card for card in deck if card != "Apollo" or state.turn > 1])
            deck.remove(state.face_down[side])
        if side in state.discards:
            state.discards[side] = dice.draw(deck)
        state.hands[side] = sorted((dice.draw(deck) for _ in state.hands[side]), key=DECK.index)


def scramble_blocks(state: State, reader: str | None, dice: Dice) -> None:
    """Change which of the other sides' upright blocks stands where, and how strong each is."""
    # Cleopatra and a defector can be told by their colour.
    named = {CLEOPATRA, *(step.block for step in state.steps if isinstance(step, Defection))}
    hidden = [name for name in _hidden_blocks(state, reader) if name not in named]
    for side in SIDES:
        _exchange(state, [n for n in hidden if state.blocks[n].owner == LABELS[n].side == side], dice)
    scramble_strengths(state, reader, dice)


def scramble_strengths(state: State, reader: str | None, dice: Dice) -> None:
    """Change only how strong those blocks are, which stays secret when a god names one of them."""
    for name in _hidden_blocks(state, reader):
        if state.blocks[name].place not in OFF_MAP:
            label = LABELS[name]
            state.blocks[name].strength = dice.pick(range(1, label.steps + 1)) * label.per_step


def _hidden_blocks(state: State, reader: str | None) -> list[str]:
    if state.result:
        return []
    face_up = set[str]()
    for step in state.steps:
        if isinstance(step, Battle):
            face_up.update(state.on_field(step.place))
        elif isinstance(step, Defection) and reader:
            face_up.add(step.block)
    return [name for name, block in state.blocks.items() if block.owner != reader and name not in face_up]


def _exchange(state: State, names: list[str], dice: Dice) -> None:
    """Stand any of these blocks, from the map or the pool, where those on the map now stand."""
    standing = sorted((state.blocks[n] for n in names if state.blocks[n].place not in OFF_MAP), key=_order)
    killed = state.at(KILLED)
    free = [
        name
        for name in names
        if state.blocks[name].place not in OFF_MAP
        or (state.blocks[name].place == POOL and not waits_for_a_death(LABELS[name], killed))
    ]
    for name in free:
        state.blocks[name] = Block(LABELS[name].side, POOL, 0)
    for block in standing:
        at_sea, in_port = block.place in SEAS, _is_port(block.place)
        name = dice.pick([name for name in free if in_port or LABELS[name].is_navis == at_sea])
        free.remove(name)
        state.blocks[name] = block


def _is_port(place: str) -> bool:
    return place in CITIES and CITIES[place].port is not None


def _order(block: Block) -> tuple[bool, str, bool, str, bool]:
    """Return a key by what shows from behind. Ports come last, since any block can stand in one."""
    return _is_port(block.place), block.place, block.moved, block.came_from or "", block.reserve


_OF_A_BLOCK = (actions.Move, actions.Sail, actions.Levy, actions.Regroup, actions.ToPort, actions.Disband)

SCRAMBLER = Scrambler(
    scrambles=(scramble_cards, scramble_blocks, scramble_strengths),
    secret_fields={
        actions.Swap: ("block", "other"),
        actions.Discard: ("card",),
        actions.PlayCard: ("card",),
        **dict.fromkeys(_OF_A_BLOCK, ("block",)),
    },
    shown={"jupiter": ("block",)},
    favoured=("Jupiter", "Vulcan"),
)
