"""Playing the Game: the steps of a turn that play themselves, with a window for events between each two."""

from pbem.games.fall_of_rome import moments
from pbem.games.fall_of_rome.rules import drawing, invasions
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import Playing, State, Step, Turn

#: What the hand limit does not interrupt.
_UNDER_WAY = ("casualties", "replacements", "targets", "consent", "arrange", "discard", "revolt")


def can_act(state: State) -> bool:
    """Say whether the current player has an action left, or a free battle that can be fought."""
    can_fight = state.cubes_in(state.here) and state.legions_in(state.here)
    return bool(state.turn.actions or (state.turn.free_battle and can_fight))


def turn_steps(state: State) -> tuple[Step, ...]:
    return Step("actions", (state.pawn.seat,)), Step("draw step"), Step("invasions"), Step("end")


@RUNNER.interruption
def _enforce_hand_limit(game: Playing) -> None:
    if game.state.step.kind not in _UNDER_WAY and (seat := drawing.over_the_limit(game.state)):
        game.then(Step("discard", (seat,)))


@RUNNER.procedure("open")
def _open_window(game: Playing, step: Step) -> None:
    game.then(Step("window", tuple(game.state.seats), moment=step.moment))


@RUNNER.procedure("draw step")
def _draw(game: Playing, step: Step) -> None:
    _forget_refusals(game)
    if can_act(game.state):
        # An event in the last window has given the player more to do.
        game.update_turn(moment=moments.AFTER_ACTION)
        game.then(Step("actions", (game.state.pawn.seat,)), step)
    else:
        drawing.begin(game)


@RUNNER.procedure("revolt")
def _revolt(game: Playing, step: Step) -> None:
    _forget_refusals(game)
    invasions.revolt(game)


@RUNNER.procedure("hand limit")
def _end_draw(game: Playing, step: Step) -> None:
    game.then(Step("open", moment=moments.BEFORE_INVASIONS))


@RUNNER.procedure("invasions")
def _invade(game: Playing, step: Step) -> None:
    _forget_refusals(game)
    if game.state.invasions_left:
        game.update_turn(invaded=game.state.turn.invaded + 1)
        invasions.invade(game)
    if game.state.invasions_left:
        game.then(Step("open", moment=moments.BETWEEN_INVASIONS), Step("invasions"))
    else:
        game.then(Step("open", moment=moments.AFTER_INVASIONS))


@RUNNER.procedure("end")
def _begin_next_turn(game: Playing, step: Step) -> None:
    state, turn = game.state, game.state.turn
    state.turn = Turn(turn.number + 1, (turn.pawn + 1) % len(state.pawns) if turn.number else turn.pawn)
    game.then(Step("open", moment=moments.BEFORE_ACTIONS), *turn_steps(state))


def _forget_refusals(game: Playing) -> None:
    """Let what was refused be proposed again, since what the cards bring may change a mind."""
    game.update_turn(refused=())
