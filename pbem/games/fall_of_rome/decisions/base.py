"""What Fall of Rome's decisions have in common."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence, Set
from typing import Any, TypeVar

from pbem.api import NEVER, Cited, OneFormDecision, Plans, Text, Unanswered, text
from pbem.games.fall_of_rome import actions as act
from pbem.games.fall_of_rome.components import REGINA
from pbem.games.fall_of_rome.moments import ACTION_STEP, AFTER_ACTION, AFTER_BATTLE, BEFORE_DRAW
from pbem.games.fall_of_rome.names import card_name
from pbem.games.fall_of_rome.orders.grammar import GRAMMAR, Order, spell_cubes
from pbem.games.fall_of_rome.orders.lines import CARD_VERBS, TURN_VERBS, is_now, is_skipped, tried
from pbem.games.fall_of_rome.orders.topics import narrowest_first
from pbem.games.fall_of_rome.rules import events
from pbem.games.fall_of_rome.rules.endings import check_victory
from pbem.games.fall_of_rome.state import Playing, State, Step
from pbem.games.fall_of_rome.view import View

A = TypeVar("A", bound=act.Action)


class BaseDecision(OneFormDecision[Playing, View, Step, A]):
    """A decision, or one kind of action among the parts of a compound decision."""

    grammar = GRAMMAR
    heading = text("Choose:")

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick the first line that is due, with the skipped ones above it, so that those are spent too."""
        in_step = view.on_turn and view.turn.moment in ACTION_STEP and view.turn.moment != BEFORE_DRAW
        skipped, held_up = list[int](), False
        for at, order in enumerate(orders):
            is_due = order.verb in self.verbs
            if is_due and order.verb in CARD_VERBS:
                # An event keeps its place among the actions, unless it names a moment.
                is_reached = is_now(view, order.moment) if order.moment else not held_up
                is_due = is_reached and (insist or not events.untimely(view, order.subject))
            if is_due and not is_skipped(view, order):
                return [*skipped, at]
            if is_due and view.question == "actions" and not order.moment:
                skipped.append(at)
            held_up |= in_step and order.verb in TURN_VERBS and not is_due
        return skipped

    def forced(self, view: View, step: Step) -> A | None:
        return None

    def follow(self, view: View, plans: Plans) -> Cited:
        """Answer by the narrowest standing order on its first topic that gives a legal action."""
        spared, sparing = set[str](), ""
        for plan, line in narrowest_first(plans, self.standing[0]) if self.standing else ():
            if more := plan.pieces if plan.choice == NEVER else plan.but_pieces:
                spared, sparing = spared | {*more}, line
            if plan.choice == NEVER:
                continue
            if plans.situation.looks_ahead and (plan.choice is None or plans.is_from_plan(line)):
                actions = self.prudent(view, plan.choice, spared, plans.standing.ahead)
            else:
                actions = self.planned(view, plan.choice, spared)
            if actions:
                return [(action, line) for action in actions]
        raise Unanswered.because_of(sparing) if sparing else Unanswered

    def planned(self, view: View, order: Any, spared: Set[str]) -> list[act.Action]:
        """Return the actions of a standing order's order, which is None if the choice is left to pbem.

        They leave alone the cards or tribes that are `spared`.
        """
        return tried(view, order)

    def prudent(self, view: View, order: Any, spared: Set[str], ahead: Sequence[Order]) -> list[act.Action]:
        """Do the same for an order that its player has not thought through, as a named plan's.

        It serves a win and the orders `ahead`, or raises Unanswered where no answer is plainly best.
        """
        return self.planned(view, order, spared)

    def explain(self, view: View, action: A) -> list[Text]:
        """Say only what the report's own sentences will not: the vocabulary adds those."""
        form = self.form_for(action)
        said = form.explain(view, action) if form else None
        return [said] if said else []

    def outline(self, action: A) -> Hashable:
        return act.outline(action)

    def details(self, view: View, step: Step, action: Any) -> list[tuple[Text, Text | str | int]]:
        found: list[tuple[Text, Text | str | int]] = []
        if hasattr(action, "legions"):
            found.append((text("Legions"), action.legions))
        if isinstance(action, act.Sail) and view.pawn.role == REGINA:
            found.append((text("Barbarians"), spell_cubes(action.cubes) or 0))
        if isinstance(action, act.Sail | act.Travel):
            found.append((text("Card"), card_name(action.card) or text("none")))
        return found


class DeedType(BaseDecision[A]):
    """One of the things that cost an action. The bot looks ahead with these, so they take any state."""

    @abstractmethod
    def options(self, state: State, step: Step) -> Iterable[A]: ...

    @abstractmethod
    def check(self, state: State, step: Step, action: A) -> None: ...

    @abstractmethod
    def carry_out(self, game: Playing, action: A) -> None:
        """Do what is particular to this deed."""

    def apply(self, game: Playing, step: Step, action: A) -> None:
        self.perform(game, action)

    def perform(self, game: Playing, action: A) -> None:
        """Spend an action on a deed, carry it out, and open the window after it."""
        turn, is_battle = game.state.turn, isinstance(action, act.Battle)
        moment = AFTER_BATTLE if is_battle else AFTER_ACTION
        actions = turn.actions if is_battle and turn.free_battle else turn.actions - 1
        game.update_turn(moment=moment, actions=actions, slain=0, waited=False, refused=())
        game.then(Step("open", moment=moment))
        self.carry_out(game, action)
        game.update_turn(free_battle="")
        check_victory(game.state)

    def touches(self, view: View, action: A) -> list[str]:
        place = f"place:{getattr(action, 'city', view.here)}"
        return list(dict.fromkeys([f"piece:{view.pawn.role}", place, *super().touches(view, action)]))
