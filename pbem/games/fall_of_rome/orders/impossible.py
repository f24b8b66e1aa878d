"""Orders that nothing can make legal: no die, no card and no other player."""

from collections.abc import Iterator, Sequence

from pbem.api import BadOrder, IllegalOrder, text
from pbem.games.fall_of_rome import components as box
from pbem.games.fall_of_rome import moments
from pbem.games.fall_of_rome.decisions import battles
from pbem.games.fall_of_rome.decisions.diplomacy import FORGE
from pbem.games.fall_of_rome.decisions.moves import MARCH, SAIL
from pbem.games.fall_of_rome.names import VOCABULARY, moment_name, tribe_name
from pbem.games.fall_of_rome.orders.grammar import Order
from pbem.games.fall_of_rome.orders.lines import MOVE_VERBS, TURN_VERBS
from pbem.games.fall_of_rome.rules import checks, events
from pbem.games.fall_of_rome.view import View

_ROLES = {"reinforce": box.CONSUL, "travel": box.FABRUM}
_BEFORE_DRAW = moments.ACTION_STEP, text("it is played before the draw")
_LATE = moments.BETWEEN_INVASIONS, moments.AFTER_INVASIONS
#: For an event that cannot be played at every moment: when it can, and a hint.
_TIMES = {
    box.ALEA: _BEFORE_DRAW,
    box.CARPE: _BEFORE_DRAW,
    box.VENI: _BEFORE_DRAW,
    box.ABUNDANS: (
        tuple(moment for moment in VOCABULARY["moments"] if moment not in _LATE),
        text("it is played before the turn's first invasion"),
    ),
    box.AUDENTES: (
        (moments.AFTER_DRAW, moments.AFTER_REVOLT, moments.AFTER_SACK),
        text("it is played just after the draw: write it below your last action"),
    ),
    box.VAE: (moments.ACTION_STEP[1:], text("it is played just after a battle that removed a barbarian")),
}


def faults(view: View, stage: int, orders: Sequence[Order]) -> Iterator[tuple[int, BadOrder]]:
    """Yield the index and the fault of each such order of one turn."""
    for index, order in enumerate(orders):
        try:
            _check_card(view, order)
            if order.verb in TURN_VERBS:
                _check_action(view, view.pawn_in_turn(stage).role, order)
        except IllegalOrder as fault:
            yield index, fault


def card_fault(view: View, order: Order) -> IllegalOrder | None:
    """Say why a standing order can never play or buy its event, if it cannot."""
    try:
        _check_card(view, order)
    except IllegalOrder as fault:
        return fault
    return None


def _check_card(view: View, order: Order) -> None:
    event, hint = order.subject, text("delete this line")
    roles = [pawn.role for pawn in view.pawns if pawn.seat == view.me]
    if order.verb == "buy" and all(roles) and box.VESTALIS not in roles:
        raise IllegalOrder(
            text("only the {role} can do that", role=box.VESTALIS), rule=box.VESTALIS, hint=hint
        )
    if order.verb != "play":
        return
    # Only city cards come back from the discards, or change hands.
    if event not in (*view.hand, *view.unseen_events):
        why = text("{event} can no longer come into your hand", event=event)
        raise IllegalOrder(why, rule=events.RULE, hint=hint)
    if event in _TIMES and order.moment not in ("", *_TIMES[event][0]):
        why = text("{event} cannot be played {moment}", event=event, moment=moment_name(order.moment))
        raise IllegalOrder(why, rule=event, hint=_TIMES[event][1])


def _check_action(view: View, role: str, order: Order) -> None:
    verb, hint = order.verb, text("delete this line")
    is_move = verb in MOVE_VERBS
    needed = box.REGINA if is_move and order.names else _ROLES.get(verb)
    if role and needed not in (None, role):
        raise IllegalOrder(text("only the {role} can do that", role=needed), rule=needed, hint=hint)
    least = order.amount.least
    if is_move:
        checks.check_law(view, order.city, least + len(order.names))
        if least + len(order.names) > box.ESCORT:
            why = text("at most {n} pieces go with a pawn", n=box.ESCORT)
            raise IllegalOrder(why, hint=text("write 'with legions' to take as many as can go"))
    if verb == "march" and order.origin and order.city not in box.NEIGHBOURS[order.origin]:
        why = text("no line joins {city} to {other}", city=order.origin, other=order.city)
        raise IllegalOrder(
            why, rule=MARCH, hint=text("choose from {choices}", choices=list(box.NEIGHBOURS[order.origin]))
        )
    if verb == "sail":
        checks.check_port(order.city, SAIL)
    if verb == "battle" and least > box.MOST_DICE:
        why = text("dice that can be rolled here: 1 to {n}", n=box.MOST_DICE)
        raise IllegalOrder(why, rule=battles.RULE, hint=text("one for each legion, and at most 3"))
    if verb == "forge" and order.subject in view.allies:
        why = text("the {tribe} are allies already", tribe=tribe_name(order.subject))
        raise IllegalOrder(why, rule=FORGE, hint=text("you can enlist them"))
