"""When orders apply. In each turn, a seat's nth card is stage 2n, and the time after it stage 2n + 1."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from pbem.api import (
    BadOrder,
    Condition,
    DecisionVocabulary,
    Forecast,
    Opening,
    Text,
    Timing,
    UnreadableOrder,
    Words,
    for_example,
    imaginary_dice,
    text,
)
from pbem.games.hannibal.actions import DONE, Action, Activate, Do, Done, Invoke, Itinerary, Leg, Operate
from pbem.games.hannibal.components import CAMPAIGNS, ENEMY
from pbem.games.hannibal.decisions.base import is_counter
from pbem.games.hannibal.decisions.cards import CARD_VERBS, campaign_warning
from pbem.games.hannibal.decisions.march_warnings import march_warnings
from pbem.games.hannibal.decisions.operations import RAISING_OPS
from pbem.games.hannibal.orders import lapses
from pbem.games.hannibal.orders.conditions import CONDITIONS, FOR_ORDERS_AHEAD, OF_ATTACKS
from pbem.games.hannibal.orders.grammar import GRAMMAR, Order, held
from pbem.games.hannibal.orders.marches import LEGS, USES, gathered
from pbem.games.hannibal.orders.plans import STANDING_GRAMMAR
from pbem.games.hannibal.rules import cards, counter_moments, events, forces, movement, naval
from pbem.games.hannibal.rules.itineraries import project
from pbem.games.hannibal.rules.runner import RUNNER, after, refusal
from pbem.games.hannibal.state import Operation, Play, State, Step, public_parts
from pbem.games.hannibal.view import View, imagine

Guard = tuple[Condition, ...]
Earlier = list[tuple[Timing, Order]]

_TURN = 100
#: A reading that the clock does not reach.
_NEVER = 10**6
_BEFORE_THE_DEAL = ("reinforce", "post", "keep", "no proconsul", "go first", "go second")
#: Below the answer to one of these, `play 41` is for the next card.
_REACTIONS = ("gates", "react")
_GUARDS = replace(CONDITIONS, example="if Hannibal at Taurini")


class HannibalOrders(DecisionVocabulary[View, Action, Order]):
    runner, grammar, standing_grammar = RUNNER, GRAMMAR, STANDING_GRAMMAR
    verbs = (*GRAMMAR.first_words, *STANDING_GRAMMAR.first_words)
    replies = True
    after = staticmethod(after)

    def read_guard(self, words: Words) -> Guard:
        guard = _GUARDS.read(words)
        if any(condition.kind not in FOR_ORDERS_AHEAD for condition in guard):
            raise UnreadableOrder(
                text("an 'if' can speak only of the map, of attacks and of battles won or lost"),
                hint=for_example(_GUARDS.example),
            )
        return guard

    def closing(self, view: View, orders: Sequence[Order]) -> Action | None:
        if any(order.verb in LEGS for order in orders):
            return gathered(view, orders)
        return super().closing(view, orders)

    def spell_canonically(self, view: View, action: Action) -> list[str]:
        if not isinstance(action, Itinerary):
            return super().spell_canonically(view, action)
        lines: list[str] = []
        for count, leg in enumerate(action.legs):
            lines += super().spell_canonically(_marched(view, action.legs[:count]), leg)
        return lines

    def so_far(self, view: View, orders: Sequence[Order]) -> View | None:
        if orders[-1].verb == "done" or view.asked == "join":
            return None
        if not any(order.verb in LEGS for order in orders):
            return view
        march = gathered(view, orders)
        marched = _marched(view, march.legs if isinstance(march, Itinerary) else (march,))
        return marched if marched.asked == "march" else None

    def waiver(self, view: View) -> Action | None:
        return DONE if view.asked in ("counter", "gates", "react") else None

    def now(self, view: View) -> Timing:
        is_ours = view.operation is not None and view.operation.side == view.seat
        stage = view.turn * _TURN + 2 * view.plays.get(view.side, 0) + (0 if is_ours else 1)
        return Timing(stage, stage // 2, conditional=view.asked == "card")

    def when(self, stage: int) -> Text:
        turn, place = divmod(stage, _TURN)
        if place == 1:
            return text("Turn {turn}, before your first card", turn=turn)
        if place % 2:
            return text("Turn {turn}, after your card {n}", turn=turn, n=place // 2)
        return text("Turn {turn}, your card {n}", turn=turn, n=place // 2)

    def schedule(self, view: View, order: Order, earlier: Earlier, next_turn: bool) -> Timing:
        present = self.now(view)
        stage = max((timing.stage for timing, _ in earlier), default=present.stage)
        above = [old for timing, old in earlier if timing.stage == stage]
        # A card has been named for this stage, or is in play.
        is_begun = stage % 2 == 0 and (
            any(old.verb in CARD_VERBS for old in above)
            or (stage == present.stage and not present.conditional)
        )
        answers = bool(view.asked) and RUNNER.decisions[view.asked].answers(view, order)
        _check_adjustment(view, order, above)
        if answers and all(timing.stage > present.stage for timing, _ in earlier):
            stage = present.stage
        elif order.verb == "counter" or (is_counter(view, order) and not self._is_past_counters(view, above)):
            pass
        elif order.verb in CARD_VERBS or (order.verb == "command" and not is_begun):
            stage += 2 if is_begun else stage % 2
        elif order.verb in (*USES, *LEGS) and order.verb != "sortie":
            _check_card(order, above, is_begun)
        elif order.verb in ("intercept", "avoid"):
            stage += 1 - stage % 2
        elif view.plays and order.verb in _BEFORE_THE_DEAL:
            stage = (view.turn + 1) * _TURN + 1
        if order.cards:
            _check_held(view, order, earlier)
        is_conditional = stage % 2 == 0 and (stage > present.stage or present.conditional)
        return Timing(stage, stage // 2, is_conditional)

    def _is_past_counters(self, view: View, above: list[Order]) -> bool:
        """Say whether `play 41` below these orders is the seat's next card, and not a counter card."""
        if view.asked in _REACTIONS:
            return True
        has_passed = any(order.verb == "pass" for order in above)
        return has_passed and counter_moments.is_last_question(view) and not self.predates(2)

    def governs(self, guards: Sequence[Guard | None], timing: Timing) -> bool:
        """Let an `if` about an attack govern reactions too."""
        return timing.conditional or (timing.stage % 2 == 1 and self.is_judged_late(guards))

    def is_judged_late(self, guards: Sequence[Guard | None]) -> bool:
        conditions = (condition for guard in guards for condition in guard or ())
        return any(each.kind in OF_ATTACKS and not each.negated for each in conditions)

    def can_judge(self, view: View, guards: Sequence[Guard | None], stage: int) -> bool:
        """Judge at the seat's card; or for reactions, once the seat is asked and one of the lines holds."""
        if stage % 2 == 0:
            return self.now(view).conditional
        is_asked = bool(view.asked) and self.now(view).stage == stage
        return is_asked and any(guard is None or self.holds(guard, view) for guard in guards)

    def is_far_off(self, view: View, timing: Timing, earlier: Sequence[tuple[Timing, Order]]) -> bool:
        """Say whether an order waits for the next turn, though the file leaves cards to play in this one."""
        named = sum(order.verb in CARD_VERBS for _, order in earlier)
        return timing.stage // _TURN > view.turn and view.held(view.side) > named

    def impossible(
        self, view: View, stage: int, orders: Sequence[Order], earlier: list[tuple[int, Order]]
    ) -> Iterator[tuple[int, BadOrder]]:
        cards = [order for order in orders if order.verb in CARD_VERBS]
        for index, order in enumerate(orders if cards else ()):
            try:
                _check_possible(view, held(view, cards[0].cards), order)
            except BadOrder as error:
                yield index, error

    def underpins(self, order: Order) -> bool:
        return order.verb in (*CARD_VERBS, "activate")

    def replaces(self, order: Order, older: Order) -> bool:
        """Have a new card start its stage afresh, and a new march replace the marches still to come."""
        if order.verb in CARD_VERBS and older.verb in (*CARD_VERBS, *USES, *LEGS, "done", "command"):
            return True
        if order.verb == "activate":
            return older.verb in (*LEGS, "done")
        return _family(order) == _family(older) and order.verb not in (*LEGS, "done")

    def caution(self, stage: int, orders: Sequence[Order]) -> Text | None:
        """Warn of one march on a Campaign card's operations. A title does not say which card to name."""
        if any(order.verb == "activate" for order in orders):
            for order in orders:
                if order.verb == "play" and len(order.cards) == 1 and order.cards[0] in CAMPAIGNS:
                    return campaign_warning(order.cards[0])
        return None

    def warning(self, actions: list[Action]) -> Text | None:
        match actions:
            case [Operate(card), Activate() | Itinerary(), *_] if card in CAMPAIGNS:
                return campaign_warning(card)
        return None

    def warnings(self, view: View, actions: list[Action]) -> list[Text]:
        found: list[Text] = []
        for count, action in enumerate(actions):
            if isinstance(action, Itinerary | Leg) and (
                isinstance(action, Itinerary) or view.asked == "march"
            ):
                found += march_warnings(view, action.legs if isinstance(action, Itinerary) else (action,))
            if any(isinstance(later, Itinerary | Leg) for later in actions[count + 1 :]):
                view = after(view, action)
        return found

    def mark(self, view: View) -> int:
        return view.clock

    def mark_under(self, view: View, guard: Guard | None) -> int:
        """Treat one who says where the enemy will be as having foreseen his coming."""
        foresees = any(
            each.kind in ("general", "enemy at", "enemy near", *OF_ATTACKS) and not each.negated
            for each in guard or ()
        )
        return _NEVER if foresees else view.clock

    def danger(self, view: View, order: Order, mark: int) -> Text | None:
        return lapses.danger(view, order, mark, as_revision_1=self.predates(2))

    def foresee(
        self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]
    ) -> Forecast | None:
        """Foresee the rest of a Campaign, or the seat's next card, as if the enemy did nothing until then."""
        now = self.now(view).stage
        if stage == now and view.march and not view.asked and not guard:
            play = Play(imagine(view, imaginary_dice()), dice := imaginary_dice())
            while play.state.steps[-1].kind in ("counter", "react") and not play.state.result:
                RUNNER.carry_out(play, DONE)
                RUNNER.run(play)
            return None if dice.drawn else Forecast(play.state, sure=False)
        if guard or stage != now + 1 or stage % 2 or earlier or view.march:
            return None
        return Forecast(_at_card(view, stage), sure=False)

    def openings(self, view: View, orders: Sequence[tuple[Timing, Order]]) -> list[Opening]:
        """Open the seat's next card: as it is, or as a reply to an enemy near one of its generals."""
        named = {card for _, order in orders for card in order.cards}
        if not set(view.hands[view.side]) - named:
            return []
        last = max([self.now(view).stage, *(timing.stage for timing, _ in orders)])
        camps = sorted(set(view.generals(view.side).values()))
        lines = ["", *(f"if enemy near {space}" for space in camps)]
        return [Opening(last + 2 - last % 2, line) for line in lines]

    def suppose(self, view: View, stage: int, guard: Guard | None, earlier: list[tuple[int, Order]]) -> Any:
        if stage % 2 or stage // _TURN != view.turn or not view.hands[view.side]:
            return None
        return _at_card(
            replace(view, march=None, battle=None, itinerary=(), battle_hand_sizes={}, battle_hands={}), stage
        )

    def doubt(self, view: View, order: Order) -> None:
        if order.verb == "activate":
            forces.locate(view, view.side, order.general)


def _check_possible(view: View, number: int, order: Order) -> None:
    """Raise IllegalOrder if no position would let this card be spent on the order."""
    card = view.card(number)
    if order.verb == "event":
        events.check_kind(view, view.side, Invoke(number))
    elif order.verb == "sail" and card.ops < naval.SAILING_OPS:
        raise refusal(text("an army sails only on a card worth 3"), "7.1")
    elif order.verb == "raise" and card.ops < RAISING_OPS:
        raise refusal(text("troops are raised only with a card worth 3"), "4.4")
    elif order.verb == "activate":
        # No general is harder to activate in Iberia than elsewhere.
        movement.check_rating(view, order.general, "Gades", number, 0)


def _at_card(view: View, stage: int) -> State:
    """Return the position as it stands, with the seat about to play the card of this stage."""
    state = imagine(view, imaginary_dice())
    state.operation, state.plays[view.side] = Operation(view.side), stage % _TURN // 2
    state.steps = [Step("next_card", ENEMY[view.side]), Step("card", view.side)]
    return state


def _marched(view: View, legs: Iterable[Leg]) -> View:
    """Return the view after these legs, if no die did harm and every enemy stood aside."""
    return replace(view, **public_parts(project(view, legs).position))


def _family(order: Order) -> object:
    """Return what an order shares with those that it replaces: any deed another, and any refusal another."""
    action = GRAMMAR.forms[order.verb].action
    return type(action) if isinstance(action, Do | Done) and order.verb != "done" else order.verb


def _check_adjustment(view: View, order: Order, above: list[Order]) -> None:
    if order.verb == "adjust" and view.asked != "adjust":
        why = text("you have no PC adjustments to make")
        raise refusal(why, "15", text("to place PCs, play a card and write 'control' below it"))
    if order.verb == "adjust" and sum(old.verb == "adjust" for old in above) >= view.step.n:
        why = text("these are more adjustments than your {n}", n=view.step.n)
        raise refusal(why, "15", text("name fewer spaces"))
    if order.verb in ("control", "remove") and view.asked == "adjust":
        hint = text("write 'adjust {space}'", space=order.space)
        raise refusal(text("your PC adjustments come first"), "15", hint)


def _check_held(view: View, order: Order, earlier: Earlier) -> None:
    cards.check_held(view, view.side, card := held(view, order.cards))
    if len(order.cards) == 1 and any(old.cards == order.cards for _, old in earlier):
        raise refusal(text("a line above plays card {card} already", card=card), "4.4")


def _check_card(order: Order, above: list[Order], is_begun: bool) -> None:
    if not is_begun and any(old.verb in CARD_VERBS for old in above):
        why = text("the card above is taken as a counter card on this march")
        raise refusal(why, "4.6", text("to play it as your turn, send it when the march is over"))
    if not is_begun:
        why = text("no card is played for this")
        raise refusal(why, "4.4", text("put 'play' or 'event', with the card's number, above this line"))
    for card in (old for old in above if old.verb in CARD_VERBS and order.verb == "activate"):
        allowed = CAMPAIGNS.get(card.cards[0], 1) if card.verb == "event" else 1
        if len({order.general, *(old.general for old in above if old.verb == "activate")}) > allowed:
            raise refusal(text("this card has no general left to activate"), "4.4")
