"""The registry of steps, and the order of a turn: place, score, use bonuses, refill."""

from typing import Any

from msgspec.structs import replace

from pbem.api import StepRunner
from pbem.games.caesar.components import CENTURION, MIGHT, POISON, TACTICS, WEALTH, opponent
from pbem.games.caesar.rules import bags, control
from pbem.games.caesar.state import Play, Position, State, Step, Turn

RUNNER: StepRunner[Play, Step, Any] = StepRunner()


def begin_turn(play: Play, side: str, is_extra: bool = False) -> None:
    play.state.turn = Turn(play.state.turn.number + 1, side, is_extra=is_extra)
    if not is_extra:
        play.camp.rounds += 1
    # That the game goes on shows that this hand has a token to place.
    play.tell("turn", round=play.camp.rounds, extra=is_extra).reveals = True


@RUNNER.procedure("end_turn")
def end_turn(play: Play, step: Step) -> None:
    """Refill the hand (step 3), and begin the next turn."""
    turn = play.state.turn
    if turn.refill:
        bags.draw(play, turn.side)
    begin_turn(play, turn.side if turn.again else opponent(turn.side), turn.again)


def score_when_due(play: Play) -> None:
    """Score the provinces that this turn has closed, once no spare bonus is left to use first."""
    state = play.state
    _drop_useless(play)
    if state.turn.phase != "bonus" and not state.turn.bonuses:
        taken = control.settle(play)
        state.turn = replace(state.turn, phase="bonus", bonuses=() if state.result else tuple(taken))
        _drop_useless(play)


def give_up(play: Play, bonus: str) -> None:
    held = list(play.state.turn.bonuses)
    held.remove(bonus)
    play.state.turn = replace(play.state.turn, bonuses=tuple(held))


def might_targets(position: Position, side: str) -> list[str]:
    """List the enemy's tokens and province markers that are face up."""
    enemy = opponent(side)
    tokens = [name for name, laid in position.borders.items() if (laid.side, laid.face) == (enemy, "up")]
    return tokens + [name for name in position.closed if position.controller(name) == enemy]


def _can_work(state: State, bonus: str) -> bool:
    """Say whether a bonus could do anything. Everybody can see that, so dropping it tells no secret."""
    side = state.turn.side
    if bonus == TACTICS:
        # Two Tactics tokens give one extra turn.
        return not state.turn.again and state.turn.bonuses.count(TACTICS) == 1
    if bonus == MIGHT:
        return bool(might_targets(state, side))
    camp = state.camps[side]
    return bool(
        {WEALTH: camp.bag, POISON: state.camps[opponent(side)].hand, CENTURION: camp.centurions}[bonus]
    )


def _drop_useless(play: Play) -> None:
    for bonus in play.state.turn.bonuses:
        if not _can_work(play.state, bonus):
            give_up(play, bonus)
            play.tell("useless", bonus=bonus)
