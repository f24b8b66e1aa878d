"""Looking up a seat's standing orders for the decision that is open."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from pbem.engine.errors import BadOrder
from pbem.engine.steps import StepRunner
from pbem.engine.text import Text, text
from pbem.language.conditions import Conditions
from pbem.language.standing import ALWAYS, ASK, Plan, StandingOrders, Wish
from pbem.language.topics import Preference, Topic

#: Actions, each with the standing order that the report names as its cause, if any.
Cited = list[tuple[Any, str]]


class Unanswered(Exception):
    """No standing order answers the decision, so its player is asked."""

    def __init__(self, why: Text | None = None) -> None:
        self.why = why

    @classmethod
    def because_of(cls, line: str) -> "Unanswered":
        return cls(text("of your order '{order}'", order=line))


class Plans(Struct, frozen=True):
    runner: StepRunner[Any, Any, Any]
    conditions: Conditions
    view: Any
    standing: StandingOrders
    #: The player has just been asked, so an order to ask them is passed over.
    just_heard: bool
    #: What conditions are judged on, as the game's planner gives it.
    situation: Any

    def applying(self, topic: Topic, situation: Any = None, piece: str = "") -> Iterator[tuple[Plan, str]]:
        """Yield the standing orders on a topic whose scope and conditions fit, the narrowest first."""
        met = situation or self.situation
        pieces = (piece,) if piece else getattr(met, "pieces", ())
        return self.standing.applying(
            topic.name,
            getattr(met, "place", None),
            pieces,
            lambda condition: self.conditions.hold([condition], self.view, met),
        )

    def find(self, topic: Topic, situation: Any = None, piece: str = "") -> tuple[Wish, str] | None:
        """Return the wish that applies, and its line. Raises Unanswered if it is to be asked."""
        for plan, line in self.applying(topic, situation, piece):
            if plan.choice.mode != ASK:
                return plan.choice, line
            if not self.just_heard:
                raise Unanswered.because_of(line)
        return None

    def wish(self, topic: Topic, situation: Any = None, piece: str = "") -> tuple[Wish, str]:
        """Return the wish that applies, and its line. Raises Unanswered if there is none."""
        if found := self.find(topic, situation, piece):
            return found
        raise Unanswered

    def is_from_plan(self, line: str) -> bool:
        """Say whether a standing order came with a named plan, and so must do the obvious thing or ask."""
        return line in self.standing.from_plan

    def allows(self, action: Any) -> bool:
        return self.runner.allows(self.view, action)

    def first_legal(self, line: str, actions: Iterable[Any]) -> Cited:
        for action in filter(self.allows, actions):
            return [(action, line)]
        raise Unanswered

    def either(self, topic: Topic, taking: Any, declining: Any) -> Cited:
        """Answer yes or no as the player wishes, or the other way if that alone is legal."""
        wish, line = self.wish(topic)
        return self.first_legal(line, [taking, declining] if wish.mode == ALWAYS else [declining, taking])

    def preferred(self, topic: Preference, ranked: Iterable[tuple[str, Any]]) -> Cited:
        """Answer by a list of preferences. `ranked` has each action with its name, the best first."""
        (wish, line), choices, usual = self.wish(topic), list(ranked), next(iter(topic.judgements))
        wanted = [topic.term.settle(self.view, name) for name in wish.names]
        unwanted = {*wish.but, *(_settled(topic, self.view, name) for name in wish.but)}
        choices = [(named, action) for named, action in choices if named not in unwanted]
        return self.first_legal(
            line, (action for name in wanted for named, action in choices if name in (named, usual))
        )


def _settled(topic: Preference, view: Any, name: str) -> Any:
    """Return what a name means in this position; the name itself if it is of nothing on the board."""
    try:
        return topic.term.settle(view, name)
    except BadOrder:
        return name
