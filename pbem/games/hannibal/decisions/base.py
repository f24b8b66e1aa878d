"""What Hannibal's decisions have in common."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from pbem.api import Cited, IllegalOrder, Offer, OneFormDecision, Plans, Preference, Term, Text, text
from pbem.games.hannibal.actions import DONE, USUAL, Action, Command, Detail, Do, Done, Keep
from pbem.games.hannibal.orders import lexicon, situations
from pbem.games.hannibal.orders.grammar import GRAMMAR, Order, form
from pbem.games.hannibal.orders.marches import read_legs
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step, Troops
from pbem.games.hannibal.view import View, view_of

A = TypeVar("A", bound=Action)

#: It gives no action itself: `closing` adds one, after the orders that it ends.
FINISH = form(
    "done", DONE, read=lambda words, phrase: read_legs(words, "done"), actions=lambda view, order: ()
)
DECLINE = form("pass", DONE)


def is_counter(view: View, order: Order) -> bool:
    """Say whether an order plays a counter card. `play 41` does so while one may be played."""
    if order.verb in ("play", "event") and view.asked:
        return bool(RUNNER.decisions[view.asked].takes_counter(view, order.cards))
    return order.verb == "counter"


class BaseDecision(OneFormDecision[Play, View, Step, A]):
    """Its step has left the stack when an action is applied, so one that goes on puts itself back."""

    grammar = GRAMMAR
    #: Whether the order form shows how a battle would stand.
    shows_odds: ClassVar[bool] = False
    #: Whether the garrison counts among the troops that would fight it.
    counts_garrison: ClassVar[bool] = False

    def waits(self, play: Play, step: Step) -> bool:
        if not super().waits(play, step):
            return False
        if step.side in play.state.scenario.seats:
            return True
        # The side that a solo tutorial leaves unplayed takes its first choice, which is to fight on.
        RUNNER.carry_out(play, next(self.legal(view_of(play.state, step.side), step)))
        return False

    def takes_counter(self, view: View, cards: tuple[int, ...]) -> bool:
        """Say whether `play`, with one of these cards, is meant as a counter here."""
        return "counter" in self.verbs and view.card(cards[0]).kind == "counter"

    def answers(self, view: View, order: Order) -> bool:
        return order.verb in self.verbs or (order.verb != "counter" and is_counter(view, order))

    def closing(self, view: View, orders: Sequence[Order]) -> Any:
        verbs = [order.verb for order in orders]
        # A card that is spent to the last point has ended by itself, and its `done` is not for what follows.
        return DONE if verbs == ["done"] or ("done" in verbs and FINISH in self.forms) else None

    def situation(self, view: View) -> situations.Situation:
        """Return what the conditions of standing orders are judged on."""
        return situations.present(view, self.counts_garrison)

    def note(self, view: View) -> Text:
        if not self.shows_odds:
            return super().note(view)
        cards = situations.estimate(view, view.side, self.situation(view))
        return text("A battle would give you {cards}.", cards=cards)

    def shown(self, view: View) -> list[A]:
        """List the legal actions, without the samples of how troops can be divided."""
        return [action for action in self.legal(view, view.step) if getattr(action, "detail", USUAL) == USUAL]

    def offers(self, view: View, step: Step) -> Iterable[Offer]:
        return [Offer(self.note(view), self.lines(view, self.shown(view)), self.is_routine)]


class YesOrNo(BaseDecision[Do | Done]):
    """One deed, which may be declined. It is the first of its forms, and has one topic."""

    def options(self, position: Position, step: Step) -> Iterable[Do | Done]:
        return self.forms[0].action, DONE

    def follow(self, view: View, plans: Plans) -> Cited:
        return plans.either(self.standing[0], self.forms[0].action, DONE)


class DividingTroops(BaseDecision[A]):
    """A decision with actions that name troops. A draft offers the usual troops first, then every other."""

    @abstractmethod
    def troops(self, position: Position, step: Step, action: Any) -> Troops:
        """Return the troops that an action with a `detail` means. Raises IllegalOrder."""

    def outline(self, action: Any) -> Hashable:
        return replace(action, detail=USUAL) if hasattr(action, "detail") else (action,)

    def variants(self, view: View, step: Step, action: Any) -> Iterator[A]:
        if hasattr(action, "detail"):
            space = view.generals(step.side).get(getattr(action, "general", "")) or view.mover.space
            for detail in _divisions(view.force(step.side, space)):
                yield replace(action, detail=detail)

    def canonical(self, view: View, step: Step, action: Any) -> Any:
        """Return the action that names the same troops in the fewest words."""
        if not hasattr(action, "detail"):
            return action

        def meaning(detail: Detail) -> Troops | None:
            with suppress(IllegalOrder):
                troops = self.troops(view, step, replace(action, detail=detail))
                return replace(troops, generals=tuple(sorted(troops.generals)))
            return None

        troops = meaning(action.detail)
        if troops is None or meaning(USUAL) == troops:
            return replace(action, detail=USUAL) if troops else action
        leader = getattr(action, "general", "")
        others = tuple(name for name in troops.generals if name != leader)
        detail = Detail(troops.cus, troops.elephants, others, train=troops.train)
        for part in ("train", "generals", "elephants", "cus"):
            if meaning(shorter := replace(detail, **{part: None})) == troops:
                detail = shorter
        return replace(action, detail=detail)

    def details(self, view: View, step: Step, action: Any) -> list[tuple[Text, Text | str | int]]:
        if not hasattr(action, "detail"):
            return []
        troops = self.troops(view, step, action)
        return [
            (text("CUs"), troops.cus),
            (text("Elephants"), troops.elephants),
            (text("Generals"), ", ".join(sorted(troops.generals))),
            (text("Siege train"), int(troops.train)),
        ]


def _divisions(stack: Troops) -> Iterator[Detail]:
    """Yield every part of a stack, the largest first."""
    sizes = range(len(stack.generals), -1, -1)
    staffs = [staff for size in sizes for staff in combinations(stack.generals, size)]
    for foot, elephants, generals, train in product(
        range(stack.foot, -1, -1), range(stack.elephants, -1, -1), staffs, dict.fromkeys((stack.train, False))
    ):
        yield Detail(foot + elephants, elephants, generals, train=train)


def place_preference(name: str, says: Text, judgements: dict[str, Text], *links: str) -> Preference:
    """Make the topic of a list of spaces, in which one's own general stands for his."""
    term = Term.named(
        "space",
        lexicon.targets,
        settle=lambda view, name: view.generals(view.side).get(name, name),
        touches="place",
    )
    return Preference(name, says, judgements, term, ("to", "with", *links))


def general_preference(name: str, says: Text) -> Preference:
    return Preference(name, says, {"best": text("the best rated")}, GRAMMAR.terms["general"])


def merit(view: View, general: str) -> tuple[int, int]:
    return view.general(general).battle, -view.general(general).strategy


def best_first(view: View, actions: Iterable[Keep | Command]) -> list[tuple[str, Keep | Command]]:
    """Rank the choices of a general, for a standing order that leaves it to pbem."""
    ranked = sorted(actions, key=lambda action: merit(view, action.general), reverse=True)
    return [(action.general, action) for action in ranked]
