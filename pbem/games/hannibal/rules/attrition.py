"""Rule 13: attrition, the choice of losses, and isolation."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pbem.engine.paths import distances
from pbem.engine.text import text
from pbem.games.hannibal.actions import Lose
from pbem.games.hannibal.components import ALPS, CARTHAGE, COMPONENTS, ENEMY, LINKS, PASS, ROME, SPACES
from pbem.games.hannibal.rules import campaigns, forces, weather
from pbem.games.hannibal.rules.choice import Choice, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops

ELEPHANT_ROW = 6
#: The causes that strike only the troops on the march.
_ON_THE_WAY = (PASS, ALPS, "storm", "ambush")
_IN_BATTLE = ("casualties", "rout")


def table(size: int, roll: int) -> int:
    row = COMPONENTS.attrition[min(max(roll, 1), len(COMPONENTS.attrition)) - 1]
    return row[bisect_right(COMPONENTS.attrition_columns, size) - 1]


def roll(
    play: Play, side: str, space: str, troops: Troops, cause: str, modifier: int = 0, size: int = 0
) -> None:
    """Rule 13.1. `size` picks a column other than the force's own."""
    if troops.cus:
        weather.close_window(play.state)
        die = play.dice.roll()
        lost = min(table(size or troops.cus, die + modifier), troops.cus)
        play.tell("attrition", side, space=space, cause=cause, die=die, modifier=modifier, n=lost)
        play.then(losses(side, space, troops, lost, cause, die + modifier >= ELEPHANT_ROW))


def losses(side: str, space: str, troops: Troops, count: int, cause: str, an_elephant: bool = False) -> Step:
    count = min(count, troops.cus)
    least = max(count - troops.foot, min(int(an_elephant), troops.elephants, count))
    return Step("suffer", side, space, count, cause, troops=Troops(troops.cus, troops.elephants), least=least)


def _ways_to_lose(position: Position, step: Step) -> list[Lose]:
    """Rule 12.7: the owner also shares out losses between a sortie and the army that it joined."""
    battle = position.battle
    sortie = battle.sortie.cus if battle and step.note in _IN_BATTLE and step.side == battle.aggressor else 0
    return [
        Lose(elephants, sortied)
        for elephants in range(step.least, min(step.n, step.troops.elephants) + 1)
        for sortied in range(max(step.n - (step.troops.cus - sortie), 0), min(step.n, sortie) + 1)
    ]


def suffer(play: Play, step: Step) -> None:
    first, *others = _ways_to_lose(play.state, step)
    if others:
        play.then(replace(step, kind="losses"))
    elif step.n:
        Losing().carry_out(play, step, first)


class Losing(Choice[Lose]):
    takes, rule = Lose, "13.1"

    def options(self, position: Position, step: Step) -> Iterable[Lose]:
        return _ways_to_lose(position, step)

    def check(self, position: Position, step: Step, action: Lose) -> None:
        if action.elephants < step.least:
            raise refusal(text("at least {n} of these losses must be elephants", n=step.least), self.rule)
        super().check(position, step, action)

    def carry_out(self, play: Play, step: Step, action: Lose) -> None:
        state, side, lost = play.state, step.side, Troops(step.n, action.elephants)
        on_the_way = step.note in _ON_THE_WAY
        inside = (
            state.is_inside(state.mover.party.commander, step.space)
            if on_the_way
            else not state.field(side, step.space).cus
        )
        forces.take(state, side, step.space, lost, inside)
        play.tell("loss", side, space=step.space, troops=lost)
        campaigns.strike_off(state, side, step.space, lost)
        if on_the_way:
            state.mover.party -= lost
        if battle := state.battle:
            battle.lost[side] = battle.lost.get(side, 0) + step.n
            battle.sortie -= Troops(action.sortied)
        else:
            forces.open_gates(play, step.space)


def winter(play: Play, step: Step) -> None:
    """Rule 13.2."""
    state = play.state
    play.tell("winter", "", turn=state.turn)
    play.then(
        *(
            Step("wintering", side, space)
            for side in (CARTHAGE, ROME)
            for space in sorted(state.forces[side])
            if state.is_hostile(side, space)
        )
    )


def wintering(play: Play, step: Step) -> None:
    roll(play, step.side, step.space, play.state.field(step.side, step.space), "winter")


def supplied(position: Position, side: str) -> set[str]:
    """Rule 13.3: the spaces from which a path can be traced."""
    sources = {space for space, troops in position.stacks(side) if troops.cus}
    sources |= {
        space
        for space, owner in position.pcs.items()
        if owner == side and (SPACES[space].port is not None or not position.is_plain(space))
    }

    def beyond(origin: str) -> Iterator[str]:
        for space, way in LINKS[origin].items():
            if way not in (PASS, ALPS) and space in position.board:
                is_open = not position.is_hostile(side, space) and not position.field(ENEMY[side], space).cus
                if is_open or position.pcs.get(space) == side:
                    yield space

    return set(distances(sources, beyond))


def isolated(position: Position, side: str) -> list[str]:
    return sorted({*position.plain_pcs(side)} - supplied(position, side))


def isolation(play: Play, step: Step) -> None:
    for side in (ROME, CARTHAGE):
        if spaces := isolated(play.state, side):
            for space in spaces:
                del play.state.pcs[space]
            play.tell("isolated", side, spaces=spaces)
