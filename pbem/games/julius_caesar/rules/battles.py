"""Rules 7.1 to 7.3: whose battle turn it is, and how rounds begin and battles end."""

from typing import Any

from pbem.api import text
from pbem.games.julius_caesar.components import LABELS, SIDES
from pbem.games.julius_caesar.names import block_name, block_names
from pbem.games.julius_caesar.rules.blocks import lose_step, own_block
from pbem.games.julius_caesar.rules.runner import refusal
from pbem.games.julius_caesar.state import Play, Sighting, State
from pbem.games.julius_caesar.steps import Battle, Regrouping
from pbem.games.julius_caesar.view import View

LAST_ROUND = 4


def initiative(block: str, attacking: bool) -> str:
    """Rules 3.1.2 and 7.42."""
    label = LABELS[block]
    return label.attacking if attacking and label.attacking else label.initiative


def must_retreat(view: View) -> bool:
    """Rule 7.2: the attacker leaves in round 4."""
    battle = view.step(Battle)
    return battle.round == LAST_ROUND and view.contests[battle.place].attacker == view.seat


def check_battle_turn(view: View, block: str) -> None:
    battle, stands, name = view.step(Battle), own_block(view, block), block_name(block, view.side)
    if block in battle.ready:
        return
    hint = text("the turn belongs to {blocks}", blocks=block_names(battle.ready, view.side))
    if stands.place != battle.place:
        raise refusal(text("{block} is not in this battle", block=name), "7.2", hint)
    if stands.reserve:
        raise refusal(text("{block} is in reserve until round 2", block=name), "7.3", hint)
    raise refusal(text("it is not the battle turn of {block}", block=name), "7.2", hint)


def begin_round(play: Play, place: str, number: int, arriving: list[str]) -> None:
    state = play.state
    shown = [[state.blocks[name].owner, name, state.blocks[name].strength] for name in arriving]
    event = play.tell("round", number=number, attacker=state.contests[place].attacker, shown=shown)
    event.reveals = bool(shown)
    for name in arriving:
        note_sighting(state, name)


def note_sighting(state: State, name: str) -> None:
    block = state.blocks[name]
    if block.strength:
        state.sightings[name] = Sighting(block.owner, block.place, block.strength, state.year, state.turn)


def wound(state: State, block: str) -> dict[str, Any]:
    """Take a step from a block in the enemy's sight, and return the loss."""
    loss = lose_step(state, block)
    note_sighting(state, block)
    if "outcome" in loss:
        next(step for step in state.steps if isinstance(step, Battle)).lost.append(loss["side"])
    return loss


def advance(play: Play, battle: Battle) -> bool:
    """Take the battle one step further. Return False if it waits for a block's turn."""
    state = play.state
    present = [side for side in SIDES if state.at(battle.place, side)]
    routed = [side for side in SIDES if not state.on_field(battle.place, side)]
    if len(present) == 1:
        _end_battle(play, battle, present[0])
    elif routed:
        _disrupt(play, battle, routed[0])
    elif ready := _next_to_act(state, battle):
        battle.side, battle.ready = state.blocks[ready[0]].owner, ready
        return False
    else:
        _next_round(play, battle)
    return True


def _next_to_act(state: State, battle: Battle) -> list[str]:
    """Rule 7.2: by initiative, the defender first; but a surprise puts all attackers first in round 1."""
    contest = state.contests[battle.place]
    surprise = contest.surprise and battle.round == 1

    def rank(block: str) -> tuple[bool, str, bool]:
        attacking = state.blocks[block].owner == contest.attacker
        return surprise and not attacking, initiative(block, attacking), attacking

    ranks = {block: rank(block) for block in state.on_field(battle.place) if block not in battle.acted}
    return [block for block in ranks if ranks[block] == min(ranks.values())]


def _disrupt(play: Play, battle: Battle, side: str) -> None:
    """Rule 7.31: the main force is gone in round 1, and the reserves arrive a step weaker."""
    state, contest = play.state, play.state.contests[battle.place]
    swap = contest.attacker != side
    contest.attacker = side
    losses = [wound(state, block) for block in state.at(battle.place, side)]
    play.tell("disruption", side=side, swap=swap, losses=losses).reveals = True
    if state.at(battle.place, side):
        _next_round(play, battle)


def _next_round(play: Play, battle: Battle) -> None:
    state = play.state
    reserves = [name for name in state.at(battle.place) if state.blocks[name].reserve]
    for name in reserves:
        state.blocks[name].reserve = False
    battle.round += 1
    battle.acted, battle.traffic, battle.shipped = [], {}, []
    begin_round(play, battle.place, battle.round, reserves)


def _end_battle(play: Play, battle: Battle, victor: str) -> None:
    state = play.state
    for name in state.at(battle.place):
        state.blocks[name].reserve = False
    del state.contests[battle.place]
    state.victors[battle.place] = victor
    state.clock += 1
    state.steps[-1] = Regrouping(victor, battle.place, battle.retreats)
    play.tell("battle_end", place=battle.place, side=victor)
