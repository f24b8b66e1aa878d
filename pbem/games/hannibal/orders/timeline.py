"""When orders apply. In each turn, a seat's nth card is stage 2n, and the time after it stage 2n + 1."""

from pbem.engine.dice import imaginary_dice
from pbem.engine.text import Text, text
from pbem.games.hannibal.actions import DONE
from pbem.games.hannibal.components import CAMPAIGNS, ENEMY, GENERALS, LINKS
from pbem.games.hannibal.orders.expansion import CARD_VERBS, USES, answers, held, is_counter
from pbem.games.hannibal.orders.grammar import Order
from pbem.games.hannibal.orders.marches import LEGS
from pbem.games.hannibal.rules import cards, forces, sequence
from pbem.games.hannibal.rules.choice import refusal
from pbem.games.hannibal.state import Operation, Play, Step
from pbem.games.hannibal.view import View, imagine
from pbem.orders.vocabulary import Forecast, Timing

#: A reading that the clock does not reach.
NEVER = 10**6
_TURN = 100
_BEFORE_THE_DEAL = ("reinforce", "post", "keep")
Earlier = list[tuple[Timing, Order]]


def now(view: View) -> Timing:
    is_ours = view.operation is not None and view.operation.side == view.seat
    stage = view.turn * _TURN + 2 * view.plays.get(view.side, 0) + (not is_ours)
    return Timing(stage, stage // 2, conditional=view.asked == "card")


def when(stage: int) -> Text:
    turn, place = divmod(stage, _TURN)
    if place == 1:
        return text("Turn {turn}, before your first card", turn=turn)
    if place % 2:
        return text("Turn {turn}, after your card {n}", turn=turn, n=place // 2)
    return text("Turn {turn}, your card {n}", turn=turn, n=place // 2)


def schedule(view: View, order: Order, earlier: Earlier) -> Timing:
    present = now(view)
    stage = max((slot.stage for slot, _ in earlier), default=present.stage)
    above = [old for slot, old in earlier if slot.stage == stage]
    # A card has been named for this stage, or is in play.
    is_begun = stage % 2 == 0 and (
        any(old.verb in CARD_VERBS for old in above) or (stage == present.stage and not present.conditional)
    )
    is_first = answers(view, order) and all(slot.stage > present.stage for slot, _ in earlier)
    if is_first or is_counter(view, order):
        stage = present.stage if is_first else stage
    elif order.verb in CARD_VERBS or (order.verb == "command" and not is_begun):
        stage += 2 if is_begun else stage % 2
    elif order.verb in (*USES, *LEGS) and order.verb != "sortie":
        _check_card(view, order, above, is_begun)
    elif order.verb in ("intercept", "avoid"):
        stage += 1 - stage % 2
    elif view.plays and (
        order.verb in _BEFORE_THE_DEAL or order.name in ("go first", "go second", "proconsul")
    ):
        stage = (view.turn + 1) * _TURN + 1
    if order.cards:
        _check_held(view, order, earlier)
    return Timing(stage, stage // 2, stage % 2 == 0 and (stage > present.stage or present.conditional))


def _check_held(view: View, order: Order, earlier: Earlier) -> None:
    cards.check_held(view, view.side, card := held(view, order))
    if len(order.cards) == 1 and any(old.cards == order.cards for _, old in earlier):
        raise refusal(text("a line above plays card {card} already", card=card), "4.4")


def _check_card(view: View, order: Order, above: list[Order], is_begun: bool) -> None:
    if not is_begun:
        why = text("no card is played for this")
        raise refusal(why, "4.4", text("put 'play' or 'event', with the card's number, above this line"))
    for card in (old for old in above if old.verb in CARD_VERBS and order.verb == "activate"):
        allowed = CAMPAIGNS.get(card.cards[0], 1) if card.verb == "event" else 1
        if len({order.name, *(old.name for old in above if old.verb == "activate")}) > allowed:
            raise refusal(text("this card has no general left to activate"), "4.4")


def replaces(order: Order, older: Order) -> bool:
    """A new card starts its stage afresh, and a new march takes the place of the marches still to come."""
    if order.verb in CARD_VERBS and older.verb in (*CARD_VERBS, *USES, *LEGS, "done", "command"):
        return True
    if order.verb == "activate":
        return older.verb in (*LEGS, "done")
    return order.verb == older.verb and order.verb not in (*LEGS, "done")


def danger(view: View, order: Order, mark: int) -> Text | None:
    if order.verb not in ("activate", "go", "sail", "besiege", "control"):
        return None
    if view.march and view.march.broken > mark:
        return text("the march before it was cut short")
    space = view.generals(view.side).get(order.name, "") if order.name in GENERALS else order.name
    for general, at in view.generals(ENEMY[view.side]).items():
        if view.marched.get(general, 0) > mark and space in (at, *LINKS[at]):
            return text("{general} has since come to {space}", general=general, space=at)
    return None


def foresee(view: View, stage: int, earlier: list[tuple[int, Order]]) -> Forecast | None:
    """The rest of a Campaign, or the seat's next card, as if the enemy did nothing until then."""
    if stage == now(view).stage and view.march and not view.asked:
        play = Play(imagine(view, imaginary_dice()), dice := imaginary_dice())
        while play.state.steps[-1].kind in ("counter", "react") and not play.state.result:
            sequence.carry_out(play, DONE)
            sequence.run(play)
        return None if dice.drawn else Forecast(play.state, sure=False)
    if stage != now(view).stage + 1 or stage % 2 or earlier or view.march:
        return None
    state = imagine(view, imaginary_dice())
    state.operation, state.plays[view.side] = Operation(view.side), stage % _TURN // 2
    state.steps = [Step("next_card", ENEMY[view.side]), Step("card", view.side)]
    return Forecast(state, sure=False)


def doubt(view: View, order: Order) -> None:
    if order.verb == "activate":
        forces.locate(view, view.side, order.name)
