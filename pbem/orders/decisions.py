"""A decision with all that belongs to it, and the vocabulary, planner and narrator that follow from those."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import asdict

from pbem.engine.events import News
from pbem.engine.game import Action, AnyGame, View
from pbem.engine.loop import Answer, Ask
from pbem.engine.steps import DecisionRules, Play, Step, StepRunner
from pbem.engine.telling import Narrator, Offer
from pbem.engine.text import Text, text
from pbem.language.conditions import Conditions
from pbem.language.forms import Form, Grammar
from pbem.language.standing import MOVE, SHARED_SPANS, Plan, StandingOrders
from pbem.language.topics import StandingGrammar, Topic
from pbem.language.words import Words
from pbem.orders.plans import Cited, Plans, Unanswered
from pbem.orders.vocabulary import Order, Planner, Vocabulary

if TYPE_CHECKING:
    from pbem.engine.chart import Chart

AnyRunner = StepRunner[Any, Any, "DecisionType[Any, Any, Any, Any]"]


class DecisionType(DecisionRules[Play, View, Step, Action]):
    """One kind of decision: its rules, the orders that answer it, its wording and its standing answer."""

    #: The orders that answer it. An action is spelled by the first that gives it.
    forms: ClassVar[Sequence[Form]]
    #: What the player is asked. It may name its step's fields in braces.
    prompt: ClassVar[Text]
    #: What stands above its choices on the order form.
    heading: ClassVar[Text] = text("Your choices:")
    #: The topics of the standing orders that `follow` goes by.
    standing: ClassVar[Sequence[Any]] = ()
    #: If its first topic is a YesNo, the action for yes and the action for no.
    yes_and_no: ClassVar[tuple[Any, Any] | None] = None
    #: Its choices are many and alike, so at the keyboard a few stand for the rest.
    is_routine: ClassVar[bool] = False

    @cached_property
    def _action_types(self) -> tuple[type, ...]:
        return tuple({form.action_type for form in self.forms if form.action is not None})

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(form.verb for form in self.forms)

    def takes(self, action: object) -> bool:
        return isinstance(action, self._action_types)

    # From orders to actions

    def answers(self, view: View, order: Any) -> bool:
        """Say whether an order is meant for this decision."""
        return order.verb in self.verbs

    def choose(self, view: View, orders: Sequence[Any], insist: bool) -> list[int]:
        """Pick the orders that answer it together: by default, the first that is meant for it."""
        for index, order in enumerate(orders):
            if self.answers(view, order):
                return [index]
        return [0] if insist else []

    def closing(self, view: View, orders: Sequence[Any]) -> Action | None:
        """Return the action that ends it after these orders. Raises UnfinishedOrders if more is needed."""
        return None

    def follow(self, view: View, plans: Plans) -> Cited:
        """Answer it by standing orders. Raises Unanswered if the player must be asked."""
        if self.yes_and_no:
            return plans.either(self.standing[0], *self.yes_and_no)
        raise Unanswered

    # Wording

    def form_for(self, action: object) -> Form | None:
        return next((form for form in self.forms if form.gives(action)), None)

    def spell(self, view: View, action: Action) -> str:
        form = self.form_for(action)
        assert form, f"no form of '{self.kind}' gives {action}"
        return form.spell(view, action)

    def explain(self, view: View, action: Action) -> list[Text]:
        """Say what an action will do."""
        form = self.form_for(action)
        said = form.explain(view, action) if form else None
        return [said or text("Carry out: {order}", order=self.spell(view, action))]

    def wanted(self, view: View, step: Step) -> Text:
        fields: Any = step
        return self.prompt.filled(asdict(fields))

    def note(self, view: View) -> Text:
        """Return what stands above its choices on the order form."""
        return self.heading

    def lines(self, view: View, actions: Iterable[Action]) -> list[str]:
        return [self.spell(view, action) for action in actions]

    def offers(self, view: View, step: Step) -> Iterable[Offer]:
        """List the choices for an order form, in groups with a note each."""
        return [Offer(self.note(view), self.lines(view, self.first_choices(view, step)), self.is_routine)]

    # The draft

    def outline(self, action: Action) -> Hashable:
        """Return what an action shares with its variants. A draft offers one of them, and then the others."""
        return action

    def variants(self, view: View, step: Step, action: Action) -> Iterable[Action]:
        """List the actions with this one's outline that `options` leaves out, legal or not."""
        return ()

    def canonical(self, view: View, step: Step, action: Action) -> Action:
        """Return the one action that stands for all that do just the same as this legal one."""
        return action

    def first_choices(self, view: View, step: Step) -> list[Action]:
        firsts = (
            next(self._legal_among(view, step, alike), None) for alike in self._outlined(view, step).values()
        )
        return [action for action in firsts if action is not None]

    def refinements(self, view: View, step: Step, action: Action) -> list[Action]:
        """List the variants of an action, if it is the one that was offered for them all."""
        alike = self._outlined(view, step).get(self.outline(action), [])
        legal = list(dict.fromkeys(self._legal_among(view, step, alike))) if alike else []
        return legal[1:] if legal[:1] == [self.canonical(view, step, action)] else []

    def _outlined(self, view: View, step: Step) -> dict[Hashable, list[Action]]:
        groups: dict[Hashable, list[Action]] = {}
        for action in self.options(view, step):
            groups.setdefault(self.outline(action), []).append(action)
        return groups

    def _legal_among(self, view: View, step: Step, alike: list[Action]) -> Iterator[Action]:
        for action in chain(alike, self.variants(view, step, alike[0])):
            if self.allows(view, step, action):
                yield self.canonical(view, step, action)

    def touches(self, view: View, action: Action) -> list[str]:
        form = self.form_for(action)
        return form.touches(action) if form else []

    def details(self, view: View, step: Step, action: Action) -> list[tuple[Text, Text | str | int]]:
        return []

    def outlook(self, view: View, action: Action) -> list[Text]:
        return []

    def is_attack(self, view: View, action: Action) -> bool:
        return False

    def left_to_spend(self, view: View, step: Step) -> list[Text]:
        return []


def _asked(runner: AnyRunner, view: Any) -> tuple[DecisionType[Any, Any, Any, Any], Any]:
    asked = runner.asked(view)
    assert asked, "the view's seat has nothing to decide"
    return asked


class DecisionVocabulary(Vocabulary[View, Action, Order]):
    """The orders of a game whose decisions have forms. The game adds when each order applies."""

    runner: ClassVar[AnyRunner]
    grammar: ClassVar[Grammar]
    standing_grammar: ClassVar[StandingGrammar]
    #: What may follow `if`, where that differs from what may follow a standing order's `when`.
    guards: ClassVar[Conditions | None] = None

    def read(self, words: Words, seat: str) -> Sequence[Order] | Plan | None:
        return self.standing_grammar.read(words) or self.grammar.read(words)

    def read_guard(self, words: Words) -> Any:
        return self.standing_grammar.conditions.read(words)

    def holds(self, guard: Any, view: View) -> bool:
        return (self.guards or self.standing_grammar.conditions).hold(guard, view)

    def implies(self, guard: Any, other: Any) -> bool:
        return set(other) <= set(guard)

    def spell_guard(self, guard: Any) -> str | None:
        return self.standing_grammar.conditions.spell(guard)

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        return _asked(self.runner, view)[0].choose(view, orders, insist)

    def actions(self, view: View, order: Any) -> list[Action]:
        return self.grammar.forms[order.verb].actions(view, order)

    def closing(self, view: View, orders: Sequence[Order]) -> Action | None:
        """Ask the decision that is open once the orders' own actions have been taken."""
        asked = self.runner.asked(view)
        return asked[0].closing(view, orders) if asked else None

    def spell(self, view: View, action: Action) -> str:
        """Write an action for the open decision, or failing that for any."""
        asked = self.runner.asked(view)
        if asked and asked[0].form_for(action):
            return asked[0].spell(view, action)
        return self.grammar.form_for(action).spell(view, action)

    def spell_canonically(self, view: View, action: Action) -> list[str]:
        decision, step = _asked(self.runner, view)
        return [decision.spell(view, decision.canonical(view, step, action))]

    def spell_order(self, order: Any) -> str | None:
        return self.grammar.forms[order.verb].spell_order(order)

    def explain(self, view: View, actions: list[Action]) -> list[Text]:
        said = _asked(self.runner, view)[0].explain(view, actions[0]) if actions else []
        return said + self.explain(self.after(view, actions[0]), actions[1:]) if actions[1:] else said

    def after(self, view: View, action: Action) -> View:
        """Return the view in which the next action of the same answer is explained."""
        return view

    def first_choices(self, game: AnyGame, view: View) -> list[Action]:
        decision, step = _asked(self.runner, view)
        return decision.first_choices(view, step)

    def refinements(self, view: View, action: Action) -> list[Action]:
        decision, step = _asked(self.runner, view)
        return decision.refinements(view, step, action)

    def verb(self, view: View, action: Action) -> str:
        form = _asked(self.runner, view)[0].form_for(action)
        return form.verb if form else super().verb(view, action)

    def explain_guard(self, guard: Any) -> Text | None:
        conditions = self.guards or self.standing_grammar.conditions
        return Text("{conditions}", {"conditions": list(map(conditions.describe, guard))})

    def touches(self, view: View, action: Action) -> list[str]:
        return _asked(self.runner, view)[0].touches(view, action)

    def details(self, view: View, action: Action) -> list[tuple[Text, Text | str | int]]:
        decision, step = _asked(self.runner, view)
        return decision.details(view, step, action)

    def outlook(self, view: View, action: Action) -> list[Text]:
        return _asked(self.runner, view)[0].outlook(view, action)

    def is_attack(self, view: View, action: Action) -> bool:
        return _asked(self.runner, view)[0].is_attack(view, action)

    def left_to_spend(self, view: View) -> list[Text]:
        asked = self.runner.asked(view)
        return asked[0].left_to_spend(view, asked[1]) if asked else []


def topics_of(runner: AnyRunner) -> list[Topic]:
    """List the topics of all a game's decisions, each once."""
    return list({topic.name: topic for each in runner.decisions.values() for topic in each.standing}.values())


class DecisionPlanner(Planner[View]):
    """The standing orders of a game whose decisions have topics. The game adds its named plans."""

    runner: ClassVar[AnyRunner]
    grammar: ClassVar[StandingGrammar]
    shared_spans = SHARED_SPANS
    own_lines_first_since = 1

    def situation(self, view: View) -> Any:
        """Return what conditions are judged on besides the view. Its `place` and `pieces` are the scope."""
        return None

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        plans = Plans(self.runner, self.grammar.conditions, view, standing, just_heard, self.situation(view))
        try:
            return Answer(_asked(self.runner, view)[0].follow(view, plans))
        except Unanswered as unanswered:
            return Ask(unanswered.why)

    def describe(self, plan: Plan, seat: str) -> Text:
        if plan.span not in SHARED_SPANS:
            return self.grammar.describe(plan)
        order = self.grammar.describe(replace(plan, span=""))
        if plan.span == MOVE:
            return text("For this move only: {order}", order=order)
        return text("For this turn only: {order}", order=order)

    def spell(self, plan: Plan, seat: str) -> str | None:
        return self.grammar.spell(plan)

    def examples(self, view: View) -> list[str]:
        return [line for topic in self.grammar.topics for line in topic.examples(view)]


class DecisionNarrator(Narrator[View]):
    """A narrator that leaves what is wanted, and the choices, to the open decision."""

    runner: ClassVar[AnyRunner]
    #: The module whose `chart(view, news)` describes the map. It is imported only when a map is drawn.
    chart_module: ClassVar[str] = ""

    def chart(self, view: View, news: list[News]) -> "Chart | None":
        return import_module(self.chart_module).chart(view, news) if self.chart_module else None

    def wanted(self, view: View) -> Text:
        decision, step = _asked(self.runner, view)
        return decision.wanted(view, step)

    def offers(self, view: View) -> list[Offer]:
        decision, step = _asked(self.runner, view)
        return [offer for offer in decision.offers(view, step) if offer.orders]
