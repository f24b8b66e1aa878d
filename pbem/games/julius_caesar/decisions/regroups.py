"""Rules 7.7 and 7.83: the victor of a battle regroups."""

from collections.abc import Iterator

from msgspec.structs import replace

from pbem.api import AmbiguousOrder, Cited, Plan, Plans, Text, Unanswered, UnreadableOrder, Words, clone, text
from pbem.games.julius_caesar.actions import DONE, Action, Done, Regroup
from pbem.games.julius_caesar.components import adjacent, one_step
from pbem.games.julius_caesar.decisions.base import FINISH, BaseDecision, arrival_outlook
from pbem.games.julius_caesar.names import GUIDE, WORDING, block_name
from pbem.games.julius_caesar.orders import prudence, topics
from pbem.games.julius_caesar.orders.board_conditions import ON_THE_BOARD
from pbem.games.julius_caesar.orders.conditions import COUNTING_RESERVES
from pbem.games.julius_caesar.orders.grammar import Order, all_but, matching
from pbem.games.julius_caesar.orders.lexicon import read_places
from pbem.games.julius_caesar.orders.routes import blocks_for_one_step, route_form
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.roads import ROAD_LIMIT, check_link, check_open, check_room, use_road
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import Play
from pbem.games.julius_caesar.steps import Phase, Regrouping
from pbem.games.julius_caesar.view import View


def _actions(view: View, order: Order) -> list[Regroup]:
    here = all_but(order.but, view.own_at(place := view.step(Regrouping).place))
    order = order if order.place else replace(order, place=_only_destination(view, here))
    able = [block for block in here if order.place in one_step(block, place)]
    return [Regroup(block, order.place) for block in blocks_for_one_step(view, order, able or here)]


def _only_destination(view: View, blocks: list[str]) -> str:
    place = view.step(Regrouping).place
    ways = sorted({beyond for block in blocks for beyond in one_step(block, place) if view.is_open(beyond)})
    if len(ways) > 1:
        hint = text("add one of {ways}", ways=[f"'to {way}'" for way in ways])
        raise AmbiguousOrder(text("there is more than one place to regroup to"), hint=hint)
    return ways[0] if ways else place


REGROUP = route_form(
    "regroup",
    Regroup,
    "regroup Legio 13 to Neapolis",
    actions=_actions,
    says=text("Regroup {block} to {place}."),
)


class _RegroupTopic(BaseTopic):
    name, openings = "regroup", ("regroup", "stay")
    asked_as, link, fallback = "regroup", "to", "stay"
    samples = ("at Rome regroup Legio to Neapolis or stay", "always stay")
    limits = topics.EVERY_LIMIT
    says = WORDING["on regrouping"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        if phrase == "stay":
            return Instruction(phrase)
        if not words.take("to") or words.sees(topics.ANYWHERE):
            raise words.puzzled(["to"], self.samples[0])
        return Instruction(phrase, read_places(words))

    def check(self, plan: Plan) -> None:
        if any(each.kind not in ("strength", *COUNTING_RESERVES, *ON_THE_BOARD) for each in plan.conditions):
            hint = text("a regroup comes after the battle: use 'strength', 'force' or 'leader present'")
            raise UnreadableOrder(text("this condition can never hold"), hint=hint)


@RUNNER.decision(Regrouping.kind, rule="7.7")
class RegroupingVictors(BaseDecision[Regrouping, Regroup | Done]):
    prompt = text("You have won at {place}: regroup, or stay.")
    heading = text("Choose any; blocks that you do not name stay, and 'done' alone keeps them all:")
    forms = (REGROUP, FINISH)
    phase = Phase.BATTLE
    is_batch = True
    standing = (_RegroupTopic(),)
    says_done = text("Stay where you won.")
    guide = (GUIDE["battle"],)

    def options(self, view: View, step: Regrouping) -> Iterator[Regroup | Done]:
        for block in view.own_at(step.place):
            yield from (Regroup(block, place) for place in one_step(block, step.place))
        yield DONE

    def forced(self, view: View, step: Regrouping) -> Done | None:
        return None if any(map(view.is_open, adjacent(step.place))) else DONE

    def check(self, view: View, step: Regrouping, action: Regroup | Done) -> None:
        if isinstance(action, Done):
            return
        if own_block(view, action.block).place != step.place:
            why = text(
                "{block} is not at {place}", block=block_name(action.block, view.side), place=step.place
            )
            raise self.refusal(why, text("only the victors of this battle regroup"))
        check_link(action.block, step.place, action.place)
        check_open(view, action.place, self.rule, text("regroup to a Friendly or Vacant place"))
        hint = text("the others may stay, or take another road")
        check_room(step.traffic, step.place, action.place, ROAD_LIMIT, self.rule, hint)

    def apply(self, play: Play, step: Regrouping, action: Regroup | Done) -> None:
        if isinstance(action, Done):
            _end_regroup(play, step)
            return
        play.state.blocks[action.block].place = action.place
        play.state.note_arrival(step.side, action.place)
        use_road(step.traffic, step.place, action.place)
        event = play.tell("regroup", side=step.side, path=[step.place, action.place])
        event.confide(step.side, block=action.block)

    def is_due(self, view: View, order: Order) -> bool:
        place = view.step(Regrouping).place
        is_here = order.origin in ("", place) and bool(matching(order.block, view.own_at(place)))
        # One that leaves out a block of another battle is meant for that one.
        is_elsewhere = any(view.blocks[one].place in view.contests for one in order.but if one in view.blocks)
        return (is_here and not is_elsewhere) or order.verb == "done"

    def doubt(self, view: View, order: Order) -> None:
        if order.block in view.blocks and (place := view.blocks[order.block].place) in view.contests:
            check_link(order.block, place, order.place)

    def follow(self, view: View, plans: Plans) -> Cited:
        """Send off the blocks that the standing orders move. Staying is an answer once none is left."""
        view, moves = clone(view), Cited()
        step, plans = view.step(Regrouping), replace(plans, view=view)
        try:
            while isinstance(action := (cited := self._next(view, plans))[0], Regroup):
                moves.append(cited)
                view.blocks[action.block].place = action.place
                use_road(step.traffic, step.place, action.place)
        except Unanswered:
            if not moves:
                raise
        if not moves and prudence.is_left_to_plan(plans, cited[1]):
            here = view.own_at(step.place)
            in_reach = [action.place for action in self.legal(view, step) if isinstance(action, Regroup)]
            prudence.check_no_city_to_take(view, in_reach, len(here), left=step.place)
        # By destination: the enemy sees the order of these moves, and must not learn which was a leader's.
        return sorted(moves, key=lambda move: move[0].place) or [cited]

    def _next(self, view: View, plans: Plans) -> tuple[Action, str]:
        """Return the next block's move, or the order to stay. The orders must cover every block."""
        place, answers = view.step(Regrouping).place, Cited()
        for block in topics.leaders_first(view, view.own_at(place)):
            wish, line = self.standing[0].instruction(plans, place, block)
            moves = filter(plans.allows, (Regroup(block, to) for to in wish.names))
            answers += topics.first_of(
                [*moves, *([DONE] if wish.mode == "stay" or wish.or_else else [])], line
            )
        return min(answers, key=lambda answer: answer[0] == DONE, default=(DONE, ""))

    def outlook(self, view: View, action: Regroup | Done) -> list[Text]:
        return arrival_outlook(view, action.place) if isinstance(action, Regroup) else []


def _end_regroup(play: Play, step: Regrouping) -> None:
    # Dated to the battle, but noted only now:
    # a regroup ordered during the battle expects the loser to fall back nearby.
    for side, place in step.retreats:
        play.state.arrivals.setdefault(side, {})[place] = play.state.clock - 1
    play.state.clock += 1
    play.state.steps.pop()
    play.tell("regrouped", side=step.side, place=step.place, stayed=len(play.state.at(step.place)))
