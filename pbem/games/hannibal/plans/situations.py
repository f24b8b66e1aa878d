"""What a standing order's conditions are judged on."""

from msgspec.structs import replace

from pbem.games.hannibal.components import ENEMY, SPACES
from pbem.games.hannibal.orders.conditions import Situation
from pbem.games.hannibal.rules import battles, weather
from pbem.games.hannibal.state import Troops
from pbem.games.hannibal.view import View


def meeting(view: View, ours: Troops, bonus: int = 0) -> Situation:
    """If these troops fought in the mover's space. `bonus` is the inactive side's."""
    side, space = view.side, view.mover.space
    theirs = view.field(ENEMY[side], space)
    cards = (
        battles.strength(view, each, space, troops) + bonus * (each != view.acting.side)
        for each, troops in ((side, ours), (ENEMY[side], theirs))
    )
    return Situation(space, ours, theirs, *cards)


def present(view: View) -> Situation:
    side, enemy, step, march = view.side, ENEMY[view.side], view.step, view.march
    if march is None:
        return Situation(step.space, view.force(side, step.space) if step.space in SPACES else step.troops)
    space = march.space
    if view.battle and view.battle_hand_sizes:
        held = view.battle_held(side), view.battle_held(enemy)
        return Situation(space, view.field(side, space), view.field(enemy, space), *held, view.battle.rounds)
    if step.kind == "counter" and march.heading:
        return Situation(march.heading, view.force(side, march.heading), march.party)
    if step.kind == "counter" and weather.WEATHER in step.names:
        # The card strikes the party, and not the friends among whom it has halted.
        return replace(meeting(view, view.force(side, space)), theirs=march.party)
    if step.kind == "pursuit" and march.quarry != space:
        theirs = view.field(enemy, march.quarry)
        cards = (
            battles.strength(view, *who)
            for who in ((side, march.quarry, march.party), (enemy, march.quarry, theirs))
        )
        return Situation(space, march.party, theirs, *cards)
    bonus = march.intercepted - march.cornered
    ours = view.force(side, space) if step.kind in ("gates", "join") else view.field(side, space)
    return meeting(view, ours, bonus)
