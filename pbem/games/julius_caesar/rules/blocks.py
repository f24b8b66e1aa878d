"""Rules 3 and 7.5: whose blocks are whose, and how they are lost."""

from typing import Any

from pbem.api import text
from pbem.games.julius_caesar.components import CLEOPATRA, LABELS, Label, opponent
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.rules.runner import refusal
from pbem.games.julius_caesar.state import ELIMINATED, KILLED, Block, State
from pbem.games.julius_caesar.view import View


def own_block(view: View, block: str) -> Block:
    """Return the viewer's block on the map. The refusal says nothing of where an enemy block is."""
    if block in view.blocks:
        return view.blocks[block]
    name = block_name(block, view.side)
    namesakes = [other for other in view.blocks if LABELS[other].name == LABELS[block].name]
    hint = text("did you mean {name}?", name=block_name(namesakes[0], view.side)) if namesakes else None
    if block in view.pool:
        why = text("{block} is in your Levy Pool", block=name)
        raise refusal(why, "5.2", hint or text("levy it first; it can move from the next turn"))
    if LABELS[block].side == view.side:
        _check_not_lost(view, block)
    why = text("{block} is not yours", block=name)
    raise refusal(why, "3.0", hint or text("your report lists your blocks"))


def _check_not_lost(view: View, block: str) -> None:
    name = block_name(block, view.side)
    if block in view.killed:
        raise refusal(text("{block} has been killed", block=name), "7.51", text("leave him out"))
    if block in view.eliminated:
        why = text("{block} was eliminated this year", block=name)
        raise refusal(why, "7.5", text("it can be levied again after the winter"))


def take_off_map(state: State, block: str, place: str) -> None:
    """Put a block off the map. A defector goes back to the side whose colour it wears."""
    state.blocks[block] = Block(LABELS[block].side, place, 0)


def lose_step(state: State, block: str) -> dict[str, Any]:
    """Take a step from a block, and return the loss as events tell it."""
    stood = state.blocks[block]
    if stood.strength == LABELS[block].per_step:
        return eliminate(state, block)
    stood.strength -= LABELS[block].per_step
    return {"side": stood.owner, "block": block, "strength": stood.strength}


def eliminate(state: State, block: str) -> dict[str, Any]:
    stood = state.blocks[block]
    if block == CLEOPATRA:
        # Rule 7.52: she is never lost, only won by the other side.
        state.blocks[block] = Block(opponent(stood.owner), stood.place, 1)
        return {"side": stood.owner, "block": block, "strength": 1, "outcome": "changes_side"}
    killed = LABELS[block].is_leader
    take_off_map(state, block, KILLED if killed else ELIMINATED)
    state.sightings.pop(block, None)
    return {
        "side": stood.owner,
        "block": block,
        "strength": 0,
        "outcome": "killed" if killed else "eliminated",
    }


def waits_for_a_death(label: Label, killed: list[str]) -> bool:
    """Rule 7.51: the third leader comes only when another of his side has been killed."""
    return label.third_leader and not any(LABELS[leader].side == label.side for leader in killed)
