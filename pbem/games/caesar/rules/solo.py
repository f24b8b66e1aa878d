"""The solo game: Auto-Brutus's turn, by the orders on a Command tile."""

from collections import Counter

from msgspec.structs import replace

from pbem.games.caesar.components import CAESAR, POISON, POMPEY
from pbem.games.caesar.rules import bags, control, placing, priorities
from pbem.games.caesar.rules.turns import RUNNER, begin_turn
from pbem.games.caesar.state import Play, Solo, Step

#: Each order that a tile can bear, as single tasks.
ORDERS = {
    "draw 1": ("draw",),
    "draw 2": ("draw", "draw"),
    "return 1": ("return",),
    "deploy 1": ("deploy",),
    "deploy 2": ("deploy", "deploy"),
    "take centurion": ("centurion",),
}


def tiles_left(solo: Solo) -> list[str]:
    """List the tiles in the stack. The used ones make a new stack when the old one is gone."""
    return sorted((Counter(solo.stack) - Counter(solo.used)).elements()) or sorted(solo.stack)


@RUNNER.procedure("command_tile")
def take_turn(play: Play, step: Step) -> None:
    state, solo = play.state, _solo(play)
    letter = play.dice.pick(tiles_left(solo))
    state.solo = replace(solo, used=(solo.used if len(solo.used) < len(solo.stack) else "") + letter)
    play.tell("tile", letter=letter)
    for task in (task for order in solo.faces[letter] for task in ORDERS[order]):
        if task == "deploy":
            _deploy(play)
        elif task == "return":
            _return(play)
        elif task == "centurion" and play.camp.centurions:
            bags.take(play, POMPEY, token := play.dice.draw(play.camp.centurions))
            play.tell("reinforce", token=token)
        elif not bags.draw(play, POMPEY):
            state.solo = replace(_solo(play), ran_out=True)
        if state.result:
            return
    begin_turn(play, CAESAR)


def _solo(play: Play) -> Solo:
    assert play.state.solo
    return play.state.solo


def _return(play: Play) -> None:
    if play.camp.hand and not _solo(play).ran_out:
        bags.put_back(play, POMPEY, token := play.camp.hand[0])
        play.tell("return", token=token)


def _deploy(play: Play) -> None:
    state = play.state
    chosen = priorities.choose(state, play.dice)
    if chosen is None:
        # He loses only if he has placed nothing this turn.
        if state.turn.border:
            play.tell("stuck")
        else:
            play.end(CAESAR, "no placement")
        return
    priority, aim = chosen
    placing.place(play, aim.placement)
    play.events[-1].args.update(priority=priority, province=aim.province)
    for bonus in control.settle(play):
        if state.result:
            return
        if bonus == POISON and state.camps[CAESAR].hand:
            bags.poison(play)
        else:
            play.tell("decline", bonus=bonus)
