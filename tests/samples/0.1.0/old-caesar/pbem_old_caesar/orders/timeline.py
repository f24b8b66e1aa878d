"""When orders apply. A stage is one of the seat's rounds: a turn, its bonuses and its extra turns."""

from collections import Counter
from itertools import takewhile

from msgspec.structs import replace

from pbem.engine.errors import IllegalOrder
from pbem.engine.text import Text, text
from pbem_old_caesar.actions import Use
from pbem_old_caesar.components import BORDERS, CENTURION, MIGHT, POISON, TACTICS, WEALTH
from pbem_old_caesar.names import bonus_name, token_name
from pbem_old_caesar.orders.expansion import placement
from pbem_old_caesar.orders.grammar import Again, Order, Put, Spend
from pbem_old_caesar.rules import bonuses
from pbem_old_caesar.rules.placing import check_space
from pbem_old_caesar.state import Turn
from pbem_old_caesar.view import View, imagine
from pbem.orders.trial import make_believe
from pbem.orders.vocabulary import Forecast, Slot


def now(view: View) -> Slot:
    number = view.camp.rounds + (not view.on_turn)
    return Slot(number, number, conditional=view.on_turn)


def schedule(view: View, order: Order, earlier: list[tuple[Slot, Order]], next_turn: bool) -> Slot | None:
    """It refuses what no draw and no enemy move could make legal."""
    number = earlier[-1][0].stage if earlier else now(view).stage
    number += next_turn and (bool(earlier) or view.on_turn)
    is_now = view.on_turn and number == view.camp.rounds
    puts = [old for slot, old in earlier if slot.stage == number and isinstance(old, Put)]
    has_placed = is_now and view.turn.phase != "place"
    if isinstance(order, Again):
        # Its own placement is the last of `puts`, unless that was refused.
        is_extra = len(puts) + has_placed > 1 and isinstance(earlier[-1][1], Put)
        return Slot(number, number) if is_extra else None
    gains = _gains(view, puts, is_now)
    latest = takewhile(
        lambda old: not isinstance(old, Put), (o for s, o in earlier[::-1] if s.stage == number)
    )
    spent = [old for old in latest if isinstance(old, Spend)]
    if Spend(TACTICS, declined=True) in spent:
        del gains[TACTICS]
    if isinstance(order, Spend):
        _check_gained(order.bonus, gains, spent)
    if isinstance(order, Put):
        if (puts or has_placed) and TACTICS not in gains:
            raise IllegalOrder(
                text("a turn places one token, and this one gains no Tactics for an extra turn"),
                rule="1",
                hint=text("for your turn after the opponent's, put 'next turn' or an 'if' above this line"),
            )
        current = [old for slot, old in earlier if slot.stage == view.camp.rounds and isinstance(old, Put)]
        if puts or has_placed or not is_now:
            _check_possible(view, order, puts if is_now else current + puts)
    return Slot(number, number)


def _gains(view: View, puts: list[Put], is_now: bool) -> Counter[str]:
    """The bonuses that the latest placement may bring."""
    if not puts:
        if not is_now or view.turn.phase == "place":
            return Counter()
        unsettled = [view.open[name] for name in view.would_close(view.turn.border)]
        return Counter([*view.turn.bonuses, *unsettled, *[TACTICS] * view.turn.again])
    filled = {put.border for put in puts}
    ends = [name for name in BORDERS[puts[-1].border].between if name in view.open]
    closed = [name for name in ends if not is_now or filled.issuperset(view.gaps(name))]
    spare = set(view.spare if puts[-1].values is None else ())
    return Counter([*(view.open[name] for name in closed), *spare])


def _check_gained(bonus: str, gains: Counter[str], spent: list[Spend]) -> None:
    if not gains[bonus]:
        raise IllegalOrder(
            text("you will have no {bonus} token to use here", bonus=bonus_name(bonus)),
            rule="2E",
            hint=text("a bonus goes below the placement that closes its province"),
        )
    if sum(old.bonus == bonus for old in spent) >= gains[bonus]:
        raise IllegalOrder(
            text("every {bonus} token that you can have here has an order already", bonus=bonus_name(bonus)),
            rule="2E",
            hint=text("give one order for each token"),
        )


def _check_possible(view: View, order: Put, before: list[Put]) -> None:
    check_space(view, placement(order, order.tokens[0]))
    if any(put.border == order.border for put in before):
        why = text("a line above puts a token on {border} already", border=order.border)
        raise IllegalOrder(why, rule="1", hint=text("the order form lists the empty spaces"))
    camp = view.camp
    left = Counter(camp.hand + camp.unseen + camp.centurions)
    left -= Counter(put.tokens[0] for put in before if len(put.tokens) == 1)
    if not any(left[token] for token in order.tokens):
        why = text("you will have no {token} left to place", token=token_name(order.tokens[0]))
        raise IllegalOrder(why, rule="1", hint=text("use another token"))


def foresee(view: View, stage: int) -> Forecast | None:
    """The extra turn that is about to begin, less its draws. The opponent's move cannot be foreseen."""
    turn = view.turn
    others = [bonus for bonus in turn.bonuses if bonus != TACTICS]
    is_last = turn.phase == "bonus" and others in ([], [WEALTH], [POISON])
    if not (
        view.on_turn and stage == view.camp.rounds and is_last and (turn.again or TACTICS in turn.bonuses)
    ):
        return None
    state = imagine(view, make_believe())
    state.turn = Turn(turn.number + 1, turn.side, is_extra=True)
    return Forecast(state, sure=False)


def doubt(view: View, order: Order) -> None:
    if isinstance(order, Spend) and order.bonus in (MIGHT, CENTURION) and not order.declined:
        holding = replace(view, turn=replace(view.turn, bonuses=(order.bonus,)))
        named = [target for target in order.targets if target in view.camp.centurions]
        bonuses.check(holding, Use(order.bonus, (*named, *order.targets)[0]))
    if isinstance(order, Put) and not {*order.tokens} & {*view.camp.hand, *view.camp.centurions}:
        why = text("{token} is not in your hand", token=token_name(order.tokens[0]))
        raise IllegalOrder(why, hint=text("it counts only if you have drawn that token by then"))


def replaces(order: Order) -> bool:
    """A new placement starts the round afresh.

    A new order for a bonus only goes in front of the older ones, which may be meant for another token.
    """
    return not isinstance(order, Spend)


def mark(view: View, foreseen: set[str]) -> int:
    """A bit for each border on which the enemy's work is known or expected."""
    return sum(1 << bit for bit, name in enumerate(BORDERS) if name in foreseen or _is_enemy_work(view, name))


def _is_enemy_work(view: View, border: str) -> bool:
    laid = view.borders.get(border)
    return laid is not None and (laid.side != view.side or laid.face == "turned")


def danger(view: View, order: Order, known: int) -> Text | None:
    if not isinstance(order, Put) or order.border in view.borders:
        return None
    for bit, (name, border) in enumerate(BORDERS.items()):
        beside = {*border.between} & {*BORDERS[order.border].between}
        if beside and not known >> bit & 1 and _is_enemy_work(view, name):
            return text("the enemy has since played on {border}, beside it", border=name)
    return None
