"""What any line may have around its order: `try`, a moment and conditions."""

from msgspec.structs import replace

from pbem.api import AmbiguousOrder, BadOrder, UnreadableOrder, Words, for_example, text
from pbem.games.fall_of_rome.actions import Action, Target
from pbem.games.fall_of_rome.moments import (
    AFTER_ACTION,
    AFTER_BATTLE,
    AFTER_REVOLT,
    AFTER_SACK,
    BEFORE_INVASIONS,
)
from pbem.games.fall_of_rome.orders import lexicon
from pbem.games.fall_of_rome.orders.conditions import CONDITIONS, remove_conditions
from pbem.games.fall_of_rome.orders.grammar import GRAMMAR, Order
from pbem.games.fall_of_rome.rules.runner import RUNNER
from pbem.games.fall_of_rome.state import PendingEvent
from pbem.games.fall_of_rome.view import View

#: The verbs of the action step, which are carried out in the order written.
TURN_VERBS = (
    "march", "sail", "travel", "fortify", "recruit", "reinforce", "battle", "give", "take", "forge", "enlist",
    "wait", "done",
)  # fmt: skip
MOVE_VERBS, CARD_VERBS = TURN_VERBS[:3], ("play", "buy")


def read_orders(words: Words) -> list[Order] | None:
    tentative = bool(words.take("try to", "try", "sprobuj") or words.remove("if possible"))
    words.take("plot", "spisek")
    if (form := GRAMMAR.form_of(words)) is None:
        if lexicon.sees(lexicon.EVENT_NAMES, words):
            hint = for_example(f"play {lexicon.EVENT_NAMES.read(words)}")
            raise UnreadableOrder(text("an event needs 'play' before it"), hint=hint)
        return None
    conditions = remove_conditions(words)
    moment = lexicon.remove_moment(words) if form.verb in CARD_VERBS else ""
    if (tentative or conditions) and form.verb not in (*TURN_VERBS, *CARD_VERBS):
        raise UnreadableOrder(
            text("only an action or an event can be conditional"), hint=for_example(form.example)
        )
    orders = GRAMMAR.read(words) or ()
    return [replace(order, moment=moment, conditions=conditions, tentative=tentative) for order in orders]


def spell_order(order: Order) -> str:
    parts = ["try" if order.tentative else "", GRAMMAR.forms[order.verb].spell_order(order)]
    parts.append(lexicon.spell_moment(order.moment))
    if order.conditions:
        parts.append(f"if {CONDITIONS.spell(order.conditions)}")
    return " ".join(filter(None, parts))


def is_now(view: View, moment: str) -> bool:
    if moment in (AFTER_REVOLT, AFTER_SACK):
        is_fresh = any(trouble.is_sack == (moment == AFTER_SACK) for trouble in view.fresh_troubles)
        return is_fresh and view.turn.moment != BEFORE_INVASIONS
    return moment in ("", view.turn.moment) or (moment, view.turn.moment) == (AFTER_ACTION, AFTER_BATTLE)


def is_skipped(view: View, order: Order) -> bool:
    """Say whether a line's condition fails, or it begins with `try` and cannot be carried out."""
    if not CONDITIONS.hold(order.conditions, view):
        return True
    try:
        return order.tentative and not tried(view, order)
    except AmbiguousOrder:
        return False


def tried(view: View, order: Order) -> list[Action]:
    """Return an order's actions, or none if they are not legal. Raises AmbiguousOrder."""
    try:
        first, *rest = actions = GRAMMAR.forms[order.verb].actions(view, order)
        RUNNER.validate(view, first)
    except AmbiguousOrder:
        raise
    except BadOrder:
        return []
    aimed = tuple(action for action in rest if isinstance(action, Target))
    return [] if rest and not PendingEvent(view.me, first, aimed).is_complete else actions
