"""Rules 8.1 to 8.3 and 9.1: the attempts to intercept an army, or to avoid it."""

from collections.abc import Iterator, Sequence
from typing import Any

from pbem.api import ALWAYS, Cited, Offer, Plans, Text, Unanswered, Words, YesNo, passes, text
from pbem.games.hannibal.actions import DONE, Avoid, Done, Intercept, Invoke
from pbem.games.hannibal.components import ENEMY, ROADS
from pbem.games.hannibal.decisions import counters
from pbem.games.hannibal.decisions.base import DECLINE, FINISH
from pbem.games.hannibal.decisions.retreats import read_retreat
from pbem.games.hannibal.names import troops_name
from pbem.games.hannibal.orders import lexicon, safeguards, situations
from pbem.games.hannibal.orders.grammar import Order, form
from pbem.games.hannibal.rules import clashes, counter_moments, encounters, forces, victory
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Attempt, Play, Position, Step, Troops
from pbem.games.hannibal.view import View

Reaction = Avoid | Intercept | Done | Invoke

AVOIDING = YesNo("avoid", text("try to avoid battle"), ("avoid", "avoid battle"))
INTERCEPTING = YesNo("intercept", text("try to intercept"))


def _detachment(position: Position, action: Avoid | Intercept, stack: Troops, pool: Troops) -> Troops:
    """Rules 8.2 and 9.1: a subordinate of any rank leaves the commander behind with a CU, a consul with 5."""
    general = action.general
    if general != stack.commander:
        kept = forces.CONSULAR_ARMY if forces.has_consul(position, stack) else 1
        usual = Troops(max(min(pool.cus, stack.cus - kept, forces.ON_THE_MARCH), 0))
    else:
        usual = Troops(min(pool.cus, forces.ON_THE_MARCH), pool.elephants, pool.generals, pool.train)
    party = forces.detach(pool, action.detail, usual, general)
    left = stack - party
    forces.check_rank(position, general, party)
    if stack.commander in party.generals[1:]:
        why = text("a subordinate who tries this leaves {general} behind", general=stack.commander)
        raise refusal(why, "8.2", text("give the order to {general}", general=stack.commander))
    forces.check_consuls(position, party, left)
    if stack.commander in left.generals and party.cus and not left.cus:
        raise refusal(
            text("{general} must keep a CU", general=stack.commander), "8.2", text("take fewer CUs")
        )
    return party


def interceptors(position: Position, side: str, action: Intercept) -> Attempt:
    march, enemy = position.mover, ENEMY[side]
    space = forces.locate(position, side, action.general)
    if position.truce:
        raise refusal(text("there is no fighting during the Truce"), "14.1")
    if space not in ROADS[march.space]:
        why = text("{general} is not one road away from {space}", general=action.general, space=march.space)
        raise refusal(why, "8.1")
    if position.force(enemy, march.space).cus > march.party.cus:
        raise refusal(text("the enemy already had CUs in {space}", space=march.space), "8.1")
    if forces.is_shut_in(position, side, space):
        raise refusal(text("a garrison cannot march away past enemy CUs"), "8.2")
    if any(attempt.space == space for attempt in march.attempts):
        raise refusal(text("only one attempt may be made from {space}", space=space), "8.2")
    stack = position.stack_of(action.general, space)
    party = _detachment(position, action, stack, stack)
    if not party.cus:
        raise refusal(text("it takes at least 1 CU"), "8.1")
    forces.check_confinement(party, march.space)
    return Attempt(space, party)


def _check_parting(position: Position, side: str, party: Troops) -> None:
    """Rule 5.4: those inside the walls are left behind too."""
    forces.check_consuls(position, party, position.force(side, position.mover.space) - party)


def refuges(position: Position, side: str, party: Troops) -> list[str]:
    """Rule 9.2. The space itself stands for the inside of its city."""
    march = position.mover
    spaces = [
        space
        for space in ROADS[march.space]
        if space != march.origin
        and encounters.is_clear(position, side, space)
        and not forces.strays(party, space)
    ]
    if not passes(_check_parting, position, side, party):
        spaces = []
    has_walls = position.holds_city(side, march.space) and party.cus <= forces.room(position, march.space)
    return [*spaces, march.space] if has_walls else spaces


def avoiders(position: Position, side: str, action: Avoid) -> Attempt:
    march = position.mover
    stack = pool = position.field(side, march.space)
    if action.general not in stack.generals or not march.party.cus:
        raise refusal(text("no enemy army has come upon {general}", general=action.general), "9.1")
    if any(attempt.space == march.space for attempt in march.attempts):
        raise refusal(text("only one attempt may be made from {space}", space=march.space), "9.1")
    for failed in (attempt.troops for attempt in march.baffled if attempt.space == march.space):
        foot, elephants = (
            min(pool.foot, stack.foot - failed.foot),
            min(pool.elephants, stack.elephants - failed.elephants),
        )
        foot, elephants = max(foot, 0), max(elephants, 0)
        pool = Troops(foot + elephants, elephants, (pool - failed).generals, pool.train)
    if action.general not in pool.generals:
        raise refusal(text("troops that failed to intercept an army cannot avoid it"), "8.7")
    party = _detachment(position, action, stack, pool)
    if not refuges(position, side, party):
        _check_parting(position, side, party)
        raise refusal(text("these troops have nowhere to go"), "9.2")
    return Attempt(march.space, party)


def penalty(position: Position, side: str, space: str) -> int:
    """Rule 8.3."""
    return int(position.pcs.get(space) == ENEMY[side] and not position.force(side, space).cus)


def _read_avoidance(words: Words, phrase: str) -> Iterator[Order]:
    words.take("battle")
    words.take("with")
    yield Order("avoid", lexicon.generals().read(words), detail=lexicon.read_detail(words))
    if words:
        yield from read_retreat(words)


@RUNNER.decision("react", rule="6.4")
class Reacting(counters.FacingMarch[Reaction]):
    """Every attempt is declared before any is rolled."""

    prompt = text("The enemy has entered {space}. Intercept, avoid battle or pass.")
    forms = (
        form("intercept [battle] (with|) {general} {detail:escort}", Intercept),
        form("avoid with {general} {detail:escort}", Avoid, read=_read_avoidance),
        FINISH,
        DECLINE,
        form("(no reaction)", DONE),
        counters.COUNTER,
    )
    standing = (INTERCEPTING, AVOIDING)

    def arises(self, position: Position, step: Step) -> bool:
        attempts = (
            action for action in self.options(position, step) if isinstance(action, Avoid | Intercept)
        )
        return bool(position.mover.attempts) or any(passes(self.check, position, step, a) for a in attempts)

    def options(self, position: Position, step: Step) -> Iterator[Reaction]:
        for space, stack in position.stacks(step.side):
            if space == step.space or space in ROADS[step.space]:
                kind = Avoid if space == step.space else Intercept
                yield from (kind(name, detail) for name in stack.generals for detail in forces.DIVISIONS)
        yield DONE
        yield from self.counter_options(position)

    def check(self, position: Position, step: Step, action: Reaction) -> None:
        if isinstance(action, Invoke):
            self.check_counter(position, action)
        elif not isinstance(action, Done):
            self._attempt(position, step.side, action)

    def _attempt(self, position: Position, side: str, action: Avoid | Intercept) -> Attempt:
        if isinstance(action, Avoid):
            return avoiders(position, side, action)
        return interceptors(position, side, action)

    def apply(self, play: Play, step: Step, action: Reaction) -> None:
        march, side = play.state.mover, step.side
        if isinstance(action, Invoke):
            self.play_counter(play, step, action)
            return
        if not isinstance(action, Done):
            attempt = self._attempt(play.state, side, action)
            counter_moments.close(play.state)
            march.attempts += (attempt,)
            kind = "avoiding" if isinstance(action, Avoid) else "intercepting"
            play.tell(kind, side, space=step.space, troops=attempt.troops)
            play.then(step)
            return
        rolls = [Step("try_avoid", side, troops=a.troops) for a in march.attempts if a.space == step.space]
        for attempt in (attempt for attempt in march.attempts if attempt.space != step.space):
            rolls += [
                Step("counter", side, step.space, names=("guile",)),
                Step("counter", ENEMY[side], step.space, names=("lies",)),
                Step("try_intercept", side, attempt.space, troops=attempt.troops),
            ]
        play.then(*rolls, Step("commander", side, step.space), Step("intercepted", ENEMY[side], step.space))

    def troops(self, position: Position, step: Step, action: Avoid | Intercept) -> Troops:
        return self._attempt(position, step.side, action).troops

    def choose(self, view: View, orders: Sequence[Order], insist: bool) -> list[int]:
        """Pick every attempt, since they are declared together."""
        chosen, together = super().choose(view, orders, insist), ("intercept", "avoid", "done")
        if chosen and orders[chosen[0]].verb in together:
            return [index for index, order in enumerate(orders) if order.verb in together]
        return chosen

    def closing(self, view: View, orders: Sequence[Order]) -> Any:
        return DONE if orders[0].verb in ("intercept", "avoid") else super().closing(view, orders)

    def spell(self, view: View, action: Reaction) -> str:
        return "pass" if action == DONE and not view.mover.attempts else super().spell(view, action)

    def explain(self, view: View, action: Reaction) -> list[Text]:
        if isinstance(action, Done | Invoke):
            return super().explain(view, action)
        troops = troops_name(self.troops(view, view.step, action))
        if isinstance(action, Avoid):
            return [text("Try to avoid battle: {troops}.", troops=troops)]
        return [text("Try to intercept: {troops}.", troops=troops)]

    def _meeting(self, view: View, action: Avoid | Intercept) -> situations.Situation:
        """Return the battle that an interception would bring, or that avoiding would spare."""
        there = view.field(view.side, view.mover.space)
        if isinstance(action, Avoid):
            return situations.meeting(view, there)
        return situations.meeting(view, self.troops(view, view.step, action) + there, 1)

    def outlook(self, view: View, action: Reaction) -> list[Text]:
        if isinstance(action, Done | Invoke):
            return []
        if isinstance(action, Avoid):
            needs = forces.needed(view, action.general, "avoid")
        else:
            needs = forces.needed(view, action.general, "intercept") - penalty(
                view, view.side, view.mover.space
            )
        met = self._meeting(view, action)
        return [
            text(
                "{troops}: needs {needs} or less. A battle would give you {cards}.",
                troops=troops_name(self.troops(view, view.step, action)),
                needs=needs,
                cards=situations.estimate(view, view.side, met),
            )
        ]

    def offers(self, view: View, step: Step) -> Iterator[Offer]:
        for action in self.shown(view):
            (note,) = self.outlook(view, action) or [text("Or do nothing:")]
            yield Offer(note, [self.spell(view, action)])
        yield from self.counter_offers(view)

    def _is_wanted(
        self, view: View, plans: Plans, attempt: Avoid | Intercept, is_ordered: bool, is_planned: bool
    ) -> bool:
        """Say whether to make an attempt. A named plan saves a lone general, and asks before a grave step."""
        if not is_planned:
            return is_ordered
        troops = self.troops(view, view.step, attempt)
        if isinstance(attempt, Avoid):
            is_alone = not view.field(view.side, view.mover.space).cus
            return not view.holds_city(view.side, view.mover.space) if is_alone else is_ordered
        why = safeguards.against_intercepting(view, troops, plans.standing.ahead) if is_ordered else None
        if why and not plans.just_heard:
            raise Unanswered(safeguards.left_to_player(why))
        return is_ordered

    def follow(self, view: View, plans: Plans) -> Cited:
        chosen: Cited = []
        for space, stack in sorted(view.stacks(view.side), key=lambda entry: entry[0]):
            avoids = space == view.mover.space
            attempt = Avoid(stack.commander) if avoids else Intercept(stack.commander)
            if stack.generals and plans.allows(attempt):
                wish, line = plans.wish(AVOIDING if avoids else INTERCEPTING, self._meeting(view, attempt))
                if self._is_wanted(view, plans, attempt, wish.mode == ALWAYS, plans.is_from_plan(line)):
                    chosen.append((attempt, line if wish.mode == ALWAYS else ""))
        if not (plans.standing.on("avoid") or plans.standing.on("intercept")):
            raise Unanswered
        if chosen and (card := counters.before_a_die(view, plans)):
            return card
        return [*chosen, (DONE, "")]


@RUNNER.procedure("try_avoid")
def try_avoid(play: Play, step: Step) -> None:
    """Rules 9.1 and 9.3."""
    march = play.state.mover
    clashes.note(play)
    if forces.test(play, step.troops.commander, "avoid"):
        play.then(Step("refuge", step.side, march.space, troops=step.troops))
    elif play.state.field(step.side, march.space).cus:
        march.cornered = True
    else:
        forces.destroy(play, step.side, march.space, step.troops, "caught")


@RUNNER.procedure("try_intercept")
def try_intercept(play: Play, step: Step) -> None:
    """Roll for an interception, unless an optional card has settled it, as the step's note."""
    state, march, side, party = play.state, play.state.mover, step.side, step.troops
    if step.note == "lies" or not (
        step.note == "guile"
        or forces.test(play, party.commander, "intercept", penalty(state, side, march.space))
    ):
        march.baffled += (Attempt(step.space, party),)
        return
    march.intercepted = True
    forces.take(state, side, step.space, party, state.is_inside(party.commander, step.space))
    forces.put(state, side, march.space, party)
    forces.stamp(state, party)
    play.tell("move", side, origin=step.space, space=march.space, way="intercept", troops=party)
    forces.open_gates(play, step.space)
    victory.check_arrival(play)
