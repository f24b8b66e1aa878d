"""Following standing orders: one action for the open decision, or the reason to ask."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pbem.engine.loop import Answer, Ask
from pbem.engine.plain import clone
from pbem.engine.text import text
from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.components import CITIES, CLEOPATRA, LABELS, victory_value
from pbem.games.julius_caesar.names import block_name
from pbem.games.julius_caesar.orders.lexicon import answers_to
from pbem.games.julius_caesar.plans import conditions
from pbem.games.julius_caesar.plans.grammar import ANYWHERE, ASK, OTHERS, Choice
from pbem.games.julius_caesar.rules import attacks, battles, retreats, roads, winter
from pbem.games.julius_caesar.rules.choices import is_legal
from pbem.games.julius_caesar.view import View
from pbem.language.standing import Plan, StandingOrders

Reply = Answer | Ask


def applying(
    view: View, standing: StandingOrders, topic: str, place: str, block: str | None = None
) -> Iterator[tuple[Plan, str]]:
    holds = partial(conditions.holds, view=view, place=place, block=block)
    return standing.applying(topic, place, answers_to(block) if block else (), holds)


def _by(plans: Iterator[tuple[Plan, str]], carry_out: Callable[[Choice], do.Action | None]) -> Reply:
    """Only the narrowest plan counts: if it cannot be carried out, no wider one steps in."""
    for plan, line in plans:
        if plan.choice == ASK:
            return asked_to_stop(line)
        action = carry_out(plan.choice)
        return Answer([(action, line)]) if action else _stuck(line)
    return Ask()


def asked_to_stop(line: str) -> Ask:
    return Ask(text("your standing order '{order}' stops the game here", order=line))


def _stuck(line: str) -> Ask:
    return Ask(text("your standing order '{order}' cannot be carried out", order=line))


def stops(view: View, standing: StandingOrders, block: str) -> Iterator[tuple[Plan, str]]:
    """When the player wants to be asked. Stops on a condition add to the narrowest without one."""
    settled = False
    for plan, line in applying(view, standing, "stop", view.blocks[block].place, block):
        if plan.choice.verb == "never" and not settled:
            return
        if plan.conditions or not settled:
            yield plan, line
        settled |= not plan.conditions


def _precedence(view: View, block: str) -> tuple[bool, int]:
    """Leaders first, as a road out may fill up; then the most dice."""
    return not LABELS[block].is_leader, -view.blocks[block].strength


def battle_turn(view: View, standing: StandingOrders, just_heard: bool) -> Reply:
    ready = sorted(view.step(steps.Battle).ready, key=partial(_precedence, view))
    replies = {block: _turn_of(view, standing, block) for block in ready}
    wanted = {block: line for block in ready if (line := _stop_for(view, standing, block))}
    if just_heard:
        answers = (replies[block] for block in (*wanted, *ready) if isinstance(replies[block], Answer))
        return next(answers, replies[ready[0]])
    # Which block goes first is a choice too, so a stop for any of them comes before all.
    if wanted:
        return asked_to_stop(next(iter(wanted.values())))
    return next((reply for reply in replies.values() if isinstance(reply, Ask)), replies[ready[0]])


def _stop_for(view: View, standing: StandingOrders, block: str) -> str | None:
    """An order for this round or this battle is the answer to a stop that lasts longer than it does."""
    length = (*standing.spans, "").index
    plans = applying(view, standing, "battle_turn", view.blocks[block].place, block)
    answered = min((length(plan.span) for plan, _ in plans), default=length(""))
    return next(
        (
            line
            for plan, line in stops(view, standing, block)
            if plan.choice.verb == "block" and length(plan.span) <= answered
        ),
        None,
    )


def _turn_of(view: View, standing: StandingOrders, block: str) -> Reply:
    battle, forced = view.step(steps.Battle), battles.must_retreat(view)
    plans = list(applying(view, standing, "battle_turn", battle.place, block))
    if forced:
        if not retreats.open_retreats(view, block):
            return Answer([(do.Perish(block), "")])
        # The block must go, so any list of places will serve, whatever it was waiting for.
        plans += standing.applying("battle_turn", battle.place, answers_to(block))
        plans = [(plan, line) for plan, line in plans if plan.choice.verb == "retreat"]
    elif battle.round == 1:
        plans = [(plan, line) for plan, line in plans if plan.choice.verb != "retreat" or plan.choice.or_else]

    def carry_out(choice: Choice) -> do.Action | None:
        if choice.verb != "retreat":
            return do.Fire(block) if choice.verb == "fire" else do.Pass(block)
        return _way_out(view, block, choice.among) or (
            do.Fire(block) if choice.or_else and not forced else None
        )

    reply = _by(iter(plans), carry_out)
    if reply == Ask() and standing.on("battle_turn"):
        return Ask(text("no standing order covers {block}", block=block_name(block, view.side)))
    return reply


def _way_out(view: View, block: str, places: Sequence[str]) -> do.Retreat | None:
    """Anywhere means: by land before by sea, to the most friends, to the most valuable city."""

    def merit(retreat: do.Retreat) -> tuple[int, int, int]:
        return len(retreat.path), -view.count(retreat.path[-1], view.side), -victory_value(retreat.path[-1])

    ways = sorted(retreats.open_retreats(view, block), key=merit)
    return next((way for place in places for way in ways if place in (way.path[-1], ANYWHERE)), None)


def _least_missed(view: View, ranking: Sequence[str], blocks: Sequence[str]) -> str | None:
    """The first that the ranking names. Among equals: no leader, the weakest, the poorest shot."""
    named = set(ranking)

    def worth(block: str) -> tuple[bool, int, int]:
        return LABELS[block].is_leader, view.blocks[block].strength, LABELS[block].firepower

    for selector in ranking:
        # A block that is named is placed by its name, not by its kind.
        fitting = [
            block
            for block in blocks
            if selector == next((name for name in answers_to(block) if name in named), OTHERS)
        ]
        if fitting:
            return min(fitting, key=worth)
    return None


def hit(view: View, standing: StandingOrders) -> Reply:
    def carry_out(choice: Choice) -> do.Action | None:
        block = _least_missed(view, choice.among, battles.strongest(view))
        return do.Hit(block) if block else None

    return _by(applying(view, standing, "hit", view.step(steps.Hits).place), carry_out)


def battle_order(view: View, standing: StandingOrders) -> Reply:
    def odds(place: str) -> float:
        return view.count(place, view.side) / view.count(place, view.enemy)

    def carry_out(choice: Choice) -> do.Action | None:
        places = [place for place in choice.among if place in view.contests]
        if choice.verb != "listed":
            places += sorted(sorted(view.contests), key=odds, reverse=choice.verb == "best")
        return do.Fight(places[0]) if places else None

    return _by(standing.applying("battle"), carry_out)


def main_attack(view: View, standing: StandingOrders) -> Reply:
    def strength(place: str, origin: str) -> int:
        return sum(
            view.blocks[name].strength for name in view.own_at(place) if view.blocks[name].came_from == origin
        )

    def carry_out(place: str, choice: Choice) -> do.Action | None:
        entries = sorted(view.contests[place].entries[view.side], key=partial(strength, place), reverse=True)
        origins = [entry for origin in choice.among for entry in entries if origin in (entry, ANYWHERE)]
        return do.MainAttack(place, origins[0]) if origins else None

    place = attacks.undeclared(view.side, view.contests)[0]
    return _by(standing.applying("main_attack", place), partial(carry_out, place))


def regroup(view: View, standing: StandingOrders) -> Reply:
    view = clone(view)
    step, moves = view.step(steps.Regrouping), list[tuple[do.Regroup, str]]()
    while isinstance(reply := _next_to_regroup(view, standing), Answer):
        ((action, line),) = reply.actions
        if not isinstance(action, do.Regroup):
            break
        moves.append((action, line))
        view.blocks[action.block].place = action.place
        roads.use_road(step.traffic, step.place, action.place)
    # By destination: the enemy sees the order of these moves, and must not learn which was a leader's.
    return Answer(sorted(moves, key=lambda move: move[0].place)) if moves else reply


def _next_to_regroup(view: View, standing: StandingOrders) -> Reply:
    place = view.step(steps.Regrouping).place

    def carry_out(block: str, choice: Choice) -> do.Action | None:
        moves = [do.Regroup(block, to) for to in choice.among if is_legal(view, do.Regroup(block, to))]
        return moves[0] if moves else do.Done() if choice.verb == "stay" or choice.or_else else None

    blocks = sorted(view.own_at(place), key=partial(_precedence, view))
    replies = [
        _by(applying(view, standing, "regroup", place, block), partial(carry_out, block)) for block in blocks
    ]
    answers = [reply for reply in replies if isinstance(reply, Answer)]
    if len(answers) < len(replies):
        return next(reply for reply in replies if isinstance(reply, Ask))
    if not answers:
        return Answer([(do.Done(), "")])
    return min(answers, key=lambda answer: answer.actions[0][0] == do.Done())


def port(view: View, standing: StandingOrders, block: str) -> Reply:
    """Anywhere means: where supply has most room, and then a major port."""

    def merit(city: str) -> tuple[int, bool]:
        return min(winter.supply(city) - view.count(city, view.side), 1), CITIES[city].port == "major"

    def carry_out(choice: Choice) -> do.Action | None:
        ports = sorted(winter.homeward(view)[block], key=merit, reverse=True)
        return next(
            (do.ToPort(block, to) for wish in choice.among for to in ports if wish in (to, ANYWHERE)), None
        )

    return _by(standing.applying("port", view.blocks[block].place, answers_to(block)), carry_out)


def disband(view: View, standing: StandingOrders) -> Reply:
    """A standing order only ever gives up the surplus."""

    def carry_out(city: str | None, choice: Choice) -> do.Action | None:
        if city is None:
            return do.Done()
        block = _least_missed(
            view, choice.among, [block for block in view.own_at(city) if block != CLEOPATRA]
        )
        return do.Disband(block) if block else None

    city = next(iter(winter.surplus(view)), None)
    return _by(standing.applying("disband", city), partial(carry_out, city))
