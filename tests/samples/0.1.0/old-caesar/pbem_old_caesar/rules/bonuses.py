"""Step 2E: Tactics, Wealth, Might, Poison and Centurion. The Senate needs no decision: see `control`."""

from collections.abc import Iterator

from msgspec.structs import replace

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import text
from pbem_old_caesar.actions import Decline, Use
from pbem_old_caesar.components import BORDERS, CENTURION, MIGHT, POISON, TACTICS, WEALTH, opponent
from pbem_old_caesar.names import bonus_name, token_names
from pbem_old_caesar.rules import bags
from pbem_old_caesar.state import Play, Position, State
from pbem_old_caesar.view import View


def might_targets(position: Position, side: str) -> list[str]:
    """Enemy tokens and province markers that are face up."""
    enemy = opponent(side)
    tokens = [name for name, laid in position.borders.items() if (laid.side, laid.face) == (enemy, "up")]
    return tokens + [name for name in position.closed if position.controller(name) == enemy]


def _targets(view: View, bonus: str) -> list[str]:
    if bonus == MIGHT:
        return might_targets(view, view.side)
    return view.camp.centurions if bonus == CENTURION else [""]


def choices(view: View) -> Iterator[Use | Decline]:
    for bonus in dict.fromkeys(view.turn.bonuses):
        yield from (Use(bonus, target) for target in _targets(view, bonus))
        yield Decline(bonus)


def check(view: View, action: Use | Decline) -> None:
    if action.bonus not in view.turn.bonuses:
        held = [bonus_name(bonus) for bonus in view.turn.bonuses]
        raise IllegalOrder(
            text("you have no {bonus} token to use", bonus=bonus_name(action.bonus)),
            rule="2E",
            hint=text("you have: {bonuses}", bonuses=held) if held else text("place a token first"),
        )
    if isinstance(action, Decline) or action.target in (targets := _targets(view, action.bonus)):
        return
    if action.bonus == CENTURION:
        hint = text("you can take: {tokens}", tokens=token_names(targets))
        raise IllegalOrder(text("that is not one of your unused centurions"), rule="2E", hint=hint)
    why = (
        text("there is no face-up enemy token on {border}", border=action.target)
        if action.target in BORDERS
        else text("there is no face-up enemy marker in {province}", province=action.target)
    )
    raise IllegalOrder(why, rule="2E", hint=text("Might can turn: {targets}", targets=targets))


def can_work(state: State, bonus: str) -> bool:
    """It turns only on what everybody can see, so skipping a useless token tells nothing."""
    side = state.turn.side
    if bonus == MIGHT:
        return bool(might_targets(state, side))
    camp = state.camps[side]
    needs = {WEALTH: camp.bag, POISON: state.camps[opponent(side)].hand, CENTURION: camp.centurions}
    return not state.turn.again if bonus == TACTICS else bool(needs[bonus])


def give_up(play: Play, bonus: str) -> None:
    held = list(play.state.turn.bonuses)
    held.remove(bonus)
    play.state.turn = replace(play.state.turn, bonuses=tuple(held))


def use(play: Play, action: Use) -> None:
    state, side = play.state, play.side
    if action.bonus == POISON:
        token = play.dice.pick(state.camps[opponent(side)].hand)
        bags.put_back(play, opponent(side), token)
        play.tell(POISON, token=token)
        return
    play.tell(action.bonus, target=action.target)
    if action.bonus == TACTICS:
        state.turn = replace(state.turn, again=True)
    elif action.bonus == WEALTH:
        bags.draw(play, side)
    elif action.bonus == CENTURION:
        play.camp.centurions.remove(action.target)
        bags.take(play, side, action.target)
        state.turn = replace(state.turn, refill=False)
    elif action.target in BORDERS:
        state.borders[action.target] = replace(state.borders[action.target], values=(0, 0), face="turned")
    else:
        # A turned marker stays on the board, so it still counts as placed.
        old = state.closed[action.target]
        state.closed[action.target] = replace(old, markers=old.markers - 1, turned=old.turned + 1)
