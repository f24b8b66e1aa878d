"""Single orders, as the engine asks for them. What is not here is left to the decisions."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from pbem.api import (
    BadOrder,
    DecisionVocabulary,
    Plan,
    Text,
    Timing,
    UnreadableOrder,
    Words,
    for_example,
    text,
)
from pbem.games.julius_caesar.actions import Action
from pbem.games.julius_caesar.decisions.base import COMMAND_VERBS, BaseDecision
from pbem.games.julius_caesar.decisions.winter import navis_still_at_sea
from pbem.games.julius_caesar.orders import impossible, lapses, timeline
from pbem.games.julius_caesar.orders.board_conditions import ON_THE_BOARD, RESULTS, is_fighting
from pbem.games.julius_caesar.orders.conditions import GUARDS, Guard, implies, kinds_of, read_guard
from pbem.games.julius_caesar.orders.grammar import ALL, GRAMMAR, Order, spell, with_names
from pbem.games.julius_caesar.orders.lexicon import selector_name
from pbem.games.julius_caesar.orders.plans import STANDING_GRAMMAR
from pbem.games.julius_caesar.rules.runner import RUNNER, out_of_turn
from pbem.games.julius_caesar.steps import NavisToPort, Phase
from pbem.games.julius_caesar.view import View

_OF_ONE_BLOCK = ("fire", "pass", "retreat", "port")
_ENDED_BY_DONE = ("swap", "regroup", "disband")


class JuliusCaesarOrders(DecisionVocabulary[View, Action, Order]):
    runner, grammar, standing_grammar, guards = RUNNER, GRAMMAR, STANDING_GRAMMAR, GUARDS
    verbs = (*(form.pattern.openings[0] for form in GRAMMAR.forms.values()), *STANDING_GRAMMAR.first_words)
    now, when = staticmethod(timeline.now), staticmethod(timeline.when)
    foresee, is_far_off = staticmethod(timeline.foresee), staticmethod(timeline.is_far_off)
    openings, read_guard = staticmethod(timeline.openings), staticmethod(read_guard)
    spell = staticmethod(spell)

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        if plan := STANDING_GRAMMAR.read(words):
            return plan
        if words.sees("attack", "reinforce", "respond"):
            hint = for_example(GRAMMAR.forms["move"].example)
            raise UnreadableOrder(text("blocks attack or reinforce by moving"), hint=hint)
        if (form := GRAMMAR.form_of(words)) is None:
            return None
        orders = form.read(words)
        if words.sees("when", "if", "anywhere", "or"):
            why = text("only a standing order can have a condition or a choice of places")
            raise UnreadableOrder(
                why, hint=text("start it with 'always', 'this battle', or 'at' and a place")
            )
        words.end(form.example)
        return [replace(order, seat=seat) for order in orders]

    def spell_order(self, order: Order) -> str | None:
        if order.verb == "retreat" and order.block == ALL:
            # 'retreat all' would be a standing order.
            order = replace(order, block="")
        if order.but:
            order = replace(
                order, block=f"all but {', '.join(selector_name(b, order.seat) for b in order.but)}"
            )
        return super().spell_order(with_names(order, order.seat))

    def schedule(
        self, view: View, order: Order, earlier: list[tuple[Timing, Order]], next_turn: bool
    ) -> Timing | None:
        if not (next_turn or self.predates(2)) and timeline.is_for_this_winter(view, order, earlier):
            return timeline.now(view)
        return timeline.schedule(view, order, earlier, next_turn)

    def is_judged_late(self, guards: Sequence[Guard | None]) -> bool:
        return not kinds_of(guards).isdisjoint(ON_THE_BOARD)

    def governs(self, guards: Sequence[Guard | None], timing: Timing) -> bool:
        """Let the board govern any order, and the cards only what comes after they are shown."""
        return timing.conditional or (self.is_judged_late(guards) and kinds_of(guards) <= set(ON_THE_BOARD))

    def outlasts_turn(self, guards: Sequence[Guard | None]) -> bool:
        return not kinds_of(guards).isdisjoint(RESULTS)

    def can_judge(self, view: View, guards: Sequence[Guard | None], stage: int) -> bool:
        """Judge the board at the seat's first decision of that stage, and a battle's result once it is in."""
        if not self.is_judged_late(guards):
            return super().can_judge(view, guards, stage)
        awaited = [each.place for guard in guards for each in guard or () if each.kind in RESULTS]
        is_undecided = is_fighting(view) and any(place in view.contests for place in awaited)
        return bool(view.decision) and timeline.now(view).stage >= stage and not is_undecided

    def implies(self, guard: Guard, other: Guard) -> bool:
        return all(any(implies(own, one) for own in guard) for one in other)

    def spell_guard(self, guard: Guard) -> str:
        return " and ".join(GUARDS.spell([condition]) for condition in guard)

    def actions(self, view: View, order: Order) -> list[Action]:
        asked = RUNNER.asked(view)
        if order.verb != "done" and not (asked and order.verb in asked[0].verbs):
            raise out_of_turn()
        return super().actions(view, order)

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        return _open_decision(view).explain_answer(view, actions)

    def replaces(self, order: Order, older: Order) -> bool:
        """Say whether an order cancels an older one. New moves cancel all; others only their like."""
        if order.verb in _OF_ONE_BLOCK:
            same = order.block == older.block or ALL in (order.block, older.block)
            return same and older.verb in _OF_ONE_BLOCK
        if order.verb == "done":
            return older.verb in (*COMMAND_VERBS, *_ENDED_BY_DONE)
        if order.verb == "main attack" and order.place and older.place not in ("", order.place):
            return False
        is_reopened = older.verb == "done" and order.verb in _ENDED_BY_DONE
        return order.verb in (*COMMAND_VERBS, older.verb) or is_reopened

    def caution(self, stage: int, orders: Sequence[Order]) -> Text | None:
        """Warn of a lone `done`, which people write to say that their file is finished."""
        if timeline.phase_of(stage) is Phase.COMMAND and all(order.verb == "done" for order in orders):
            return text("this gives up every move and levy of the turn; leave it out to be asked for them")
        return None

    def lacking(self, view: View) -> BadOrder | None:
        return navis_still_at_sea(view) if view.decision == NavisToPort.kind else None

    def mark(self, view: View) -> int:
        return view.clock

    def danger_under(self, view: View, order: Order, mark: int, guard: Guard | None) -> Text | None:
        watch = lapses.all_around if self.predates(2) else lapses.bearing_on
        return lapses.enemy_arrival(view, watch(view, order), mark, guard)

    def impossible(
        self, view: View, stage: int, orders: Sequence[Order], earlier: timeline.Earlier
    ) -> Iterable[tuple[int, BadOrder]]:
        card = timeline.card_after_battles(view, stage, earlier)
        return () if card is None else impossible.faults(view, card, orders)

    def doubt(self, view: View, order: Order) -> None:
        timeline.decision_for(order).doubt(view, order)

    def is_face_down(self, order: Order) -> bool:
        return order.verb in ("play", "discard")

    def face_down(self, view: View, card: str, others: Sequence[Order]) -> str:
        discarding = view.decision == "discard" and all(order.verb != "discard" for order in others)
        return f"discard {card}" if discarding else f"play {card}"

    def so_far(self, view: View, orders: Sequence[Order]) -> View | None:
        return None if orders[-1].verb == "done" else view

    def waiver(self, view: View) -> Action | None:
        return _open_decision(view).waiver(view, view.steps[-1])


def _open_decision(view: View) -> BaseDecision[Any, Action]:
    decision: BaseDecision[Any, Action] = RUNNER.decisions[view.decision]
    return decision
