"""The order of a turn: place, settle, use bonuses, refill."""

from collections.abc import Iterator

from msgspec.structs import replace

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import text
from pbem_old_caesar.actions import Action, Decline, PlaceFaceDown, Use
from pbem_old_caesar.components import SENATE, TACTICS, opponent
from pbem_old_caesar.names import bonus_name
from pbem_old_caesar.rules import bags, bonuses, control, placing, solo
from pbem_old_caesar.rules.endings import end_game
from pbem_old_caesar.state import Play, Turn
from pbem_old_caesar.view import View


def candidates(view: View) -> Iterator[Action]:
    if view.on_turn and view.turn.phase == "place":
        yield from placing.placements(view, view.camp.hand)
    elif view.on_turn:
        yield from bonuses.choices(view)


def validate(view: View, action: Action) -> None:
    if not view.on_turn:
        raise IllegalOrder(text("it is not your turn"))
    if isinstance(action, Use | Decline):
        bonuses.check(view, action)
    elif view.turn.phase != "place":
        held = [bonus_name(bonus) for bonus in view.turn.bonuses]
        raise IllegalOrder(
            text("you have placed this turn's token"),
            rule="2E",
            hint=text("use or decline: {bonuses}", bonuses=held),
        )
    else:
        placing.check_held(view.camp.hand, action.token)
        placing.check_space(view, action)


def begin_turn(play: Play, side: str, is_extra: bool = False) -> None:
    state = play.state
    state.turn = Turn(state.turn.number + 1, side, is_extra=is_extra)
    play.camp.rounds += not is_extra
    # That the game goes on shows that this hand has a token to place.
    play.tell("turn", round=play.camp.rounds, extra=is_extra).reveals = True
    if state.is_brutus(side):
        solo.take_turn(play)
        if not state.result:
            begin_turn(play, opponent(side))
    elif not placing.can_place(state, play.camp.hand):
        end_game(play, opponent(side), "no placement")


def carry_out(play: Play, action: Action) -> None:
    """With the end of the turn, if nothing in it is left to decide."""
    act(play, action)
    turn = play.state.turn
    if not (turn.bonuses or play.state.result):
        if turn.refill:
            bags.draw(play, turn.side)
        begin_turn(play, turn.side if turn.again else opponent(turn.side), turn.again)


def act(play: Play, action: Action) -> None:
    """Up to the turn's next decision, or to its refill."""
    state = play.state
    if isinstance(action, Use | Decline):
        bonuses.give_up(play, action.bonus)
        if isinstance(action, Use):
            bonuses.use(play, action)
        else:
            play.tell("decline", bonus=action.bonus)
    else:
        placing.place(play, action)
        if isinstance(action, PlaceFaceDown):
            _take_spare(play)
    _drop_useless(play)
    if state.turn.phase != "bonus" and not state.turn.bonuses:
        taken = control.settle(play)
        state.turn = replace(state.turn, phase="bonus", bonuses=() if state.result else tuple(taken))
        _drop_useless(play)


def _take_spare(play: Play) -> None:
    """Border Control: the spare tokens lie face down, so the choice is a draw. It is used at once."""
    bonus = play.dice.draw(play.state.spare)
    play.tell("spare", bonus=bonus)
    if bonus == SENATE:
        control.join_senate(play, won=False)
    else:
        play.state.turn = replace(play.state.turn, phase="spare", bonuses=(bonus,))


def _drop_useless(play: Play) -> None:
    for bonus in play.state.turn.bonuses:
        # Two Tactics tokens give one extra turn.
        second = bonus == TACTICS and play.state.turn.bonuses.count(bonus) > 1
        if second or not bonuses.can_work(play.state, bonus):
            bonuses.give_up(play, bonus)
            play.tell("useless", bonus=bonus)
