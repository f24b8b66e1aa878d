"""Rules 7.2 and 7.4: a block's battle turn, and where a player wants a battle to stop.

A block fires, passes or retreats. The rules of retreat are long, and have their own file.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from msgspec.structs import replace

from pbem.api import AmbiguousOrder, Cited, Condition, Offer, Plan, Plans, Text, Unanswered, Words, text
from pbem.games.julius_caesar.actions import Action, Fire, Pass, Perish, Retreat
from pbem.games.julius_caesar.components import LABELS, SEAS, WATERS, adjacent, opponent
from pbem.games.julius_caesar.decisions import retreats
from pbem.games.julius_caesar.decisions.base import BaseDecision, arrival_outlook
from pbem.games.julius_caesar.names import WORDING, block_name, block_names
from pbem.games.julius_caesar.orders import prudence, topics
from pbem.games.julius_caesar.orders.conditions import CONDITIONS, COUNTING_RESERVES, Situation
from pbem.games.julius_caesar.orders.grammar import Order, blocks_form, matching, spell
from pbem.games.julius_caesar.orders.lexicon import KINDS, selector_name, selectors_of
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction
from pbem.games.julius_caesar.rules.battles import advance, check_battle_turn, must_retreat, note_sighting
from pbem.games.julius_caesar.rules.blocks import eliminate
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.state import TURNS, Play
from pbem.games.julius_caesar.steps import Battle, Hits, Phase
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import View

TurnAction = Fire | Pass | Retreat | Perish
_EVERY_BLOCK, _EVERY_ROUND, _ONCE, _NEVER = (
    "ask every block",
    "ask once a round",
    "ask once a battle",
    "ask never",
)


class _FightingTopic(BaseTopic):
    name, openings = "battle_turn", ("fight", "fire", "pass", "retreat")
    link, fallback = "to", "fight"
    samples = ("at Rome retreat Caesar to Ravenna, Genua when strength 1", "always fight")
    limits = topics.EVERY_LIMIT
    says = WORDING["on fighting"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        if phrase == "retreat":
            return topics.read_destinations(words, phrase)
        return Instruction("fight" if phrase == "fire" else phrase)

    def in_reach(self, place: str) -> Collection[str]:
        return {*adjacent(place), *(port for sea in WATERS[place] if sea in SEAS for port in SEAS[sea].ports)}


class _StoppingTopic(BaseTopic):
    name, openings = "stop", ("ask",)
    samples = (_ONCE, _EVERY_ROUND, _EVERY_BLOCK, _NEVER)
    limits = topics.EVERY_LIMIT
    says = WORDING["on stopping in battle"]

    def read_instruction(self, words: Words, phrase: str) -> Instruction:
        if words.sees("when", "if"):
            return Instruction(_EVERY_BLOCK)
        modes = {mode.removeprefix("ask "): mode for mode in self.says}
        modes |= {"every round": _EVERY_ROUND, "every battle": _ONCE}
        return Instruction(modes[words.expect(*modes, example=_ONCE)])

    def caution(self, plan: Plan) -> Text | None:
        """Warn of a stop in round 1 that turns on a hidden reserve, as the enemy sees who is waited for."""
        kinds, mode = {each.kind for each in plan.conditions}, plan.choice.mode
        rounds = [each.n for each in plan.conditions if each.kind == "round" and not each.negated]
        after_round_1 = mode == _ONCE or max(rounds, default=1) > 1
        by_block = mode == _EVERY_ROUND and (plan.pieces or plan.but_pieces or "strength" in kinds)
        if after_round_1 or not (by_block or kinds.intersection(COUNTING_RESERVES)):
            return None
        return text(
            "stopping, or not, in round 1 would give away what you hold in reserve; "
            "add the condition 'round 2' to keep that secret"
        )


FIGHTING, STOPPING = _FightingTopic(), _StoppingTopic()


@RUNNER.decision(Battle.kind, rule="7.2")
class TakingBattleTurn(BaseDecision[Battle, TurnAction]):
    forms = (
        blocks_form("fire|fight", Fire, text("Fire with {block}.")),
        blocks_form("pass", Pass, text("Pass with {block}.")),
        retreats.RETREAT,
        retreats.PERISH,
    )
    phase = Phase.BATTLE
    standing = (FIGHTING, STOPPING)

    def waits(self, play: Play, step: Battle) -> bool:
        return not advance(play, step)

    def able_blocks(self, view: View) -> list[str]:
        return view.step(Battle).ready

    def options(self, view: View, step: Battle) -> Iterator[TurnAction]:
        for block in step.ready:
            yield from (Fire(block), Pass(block), Perish(block))
            yield from (Retreat(block, path) for path in retreats.retreat_routes(block, step.place))

    def forced(self, view: View, step: Battle) -> TurnAction | None:
        """Return the only way out in round 4. The order of turns is a choice, unless all blocks are lost."""
        if not must_retreat(view):
            return None
        legal = list(self.legal(view, step))
        return legal[0] if len(legal) == 1 or all(isinstance(action, Perish) for action in legal) else None

    def check(self, view: View, step: Battle, action: TurnAction) -> None:
        check_battle_turn(view, action.block)
        if isinstance(action, Retreat):
            retreats.check_retreat(view, action)
        elif isinstance(action, Perish):
            retreats.check_perish(view, action)
        elif must_retreat(view):
            raise self.refusal(text("the attacker must retreat in round 4"), text("order a retreat instead"))

    def apply(self, play: Play, step: Battle, action: TurnAction) -> None:
        step.acted.append(action.block)
        match action:
            case Fire():
                _fire(play, step, action.block)
            case Pass():
                play.tell("pass", side=step.side, block=action.block)
            case Retreat():
                retreats.retreat(play, step, action)
            case Perish():
                step.lost.append(step.side)
                play.tell("no_retreat", **eliminate(play.state, action.block))
                note_sighting(play.state, action.block)

    def is_due(self, view: View, order: Order) -> bool:
        return bool(matching(order.block, self.able_blocks(view)))

    def doubt(self, view: View, order: Order) -> None:
        if not view.battle:
            return
        blocks = matching(order.block, view.own_at(view.battle.place))
        if order.block in KINDS and len(blocks) > 1:
            kind, names = selector_name(order.block, view.side), block_names(blocks, view.side)
            hint = text("name one, or start the line with 'this battle' to mean them all")
            raise AmbiguousOrder(text("'{words}' could be {names}", words=kind, names=names), hint=hint)
        if order.verb == "retreat" and order.block in blocks:
            retreats.doubt_retreat(view, view.battle, order)

    def follow(self, view: View, plans: Plans) -> Cited:
        ready = topics.leaders_first(view, self.able_blocks(view))
        stops = {block: line for block in ready if (line := _stop_for(view, plans, block))}
        if plans.just_heard:
            for block in (*stops, *ready):
                with suppress(Unanswered):
                    return _turn_of(view, plans, block)
        elif stops:
            # Which block goes first is a choice too, so a stop for any of them comes before all.
            raise topics.stopped_by(next(iter(stops.values())))
        # For the same reason, none acts unless the orders cover them all.
        turns = [_turn_of(view, plans, block) for block in ready]
        return turns[0]

    def consult(self, view: View, plans: Plans, has_orders: bool) -> None:
        battle = view.step(Battle)
        due = (_EVERY_ROUND, _ONCE) if battle.round == 2 else (_EVERY_ROUND,)
        for block in () if battle.acted else view.own_at(battle.place):
            for plan, line in _stops(view, plans, block):
                if plan.choice.mode in due:
                    raise topics.stopped_by(line)

    def waiver(self, view: View, step: Battle) -> Action:
        return next(self.legal(view, step)) if must_retreat(view) else Pass(step.ready[0])

    def wanted(self, view: View, step: Battle) -> Text:
        if not view.decision or (step.round == 2 and not step.acted):
            return text("Round {n} at {place} begins: say how to fight on.", n=step.round, place=step.place)
        blocks, place = block_names(step.ready, view.side), step.place
        if must_retreat(view):
            return text("Round 4 at {place}: retreat {blocks}.", place=place, blocks=blocks)
        return text(
            "Round {n} at {place}: give orders for {blocks}.", n=step.round, place=place, blocks=blocks
        )

    def offers(self, view: View, step: Battle) -> Iterator[Offer]:
        """List the choices of every block of the seat's that has yet to act this round."""
        due = [name for name in view.own_at(step.place) if name in view.faces and name not in step.acted]
        turn = replace(step, side=view.side, ready=due)
        legal = list(self.legal(replace(view, steps=[turn]), turn))
        for block in sorted(due, key=lambda block: block not in step.ready):
            note = text("{block}, now:") if block in step.ready else text("{block}, later this round:")
            face = phrases.face(block, view.blocks[block].strength, view.side)
            lines = [spell(view, action) for action in legal if action.block == block]
            yield Offer(note.filled({"block": face}), lines)
        places = dict.fromkeys(action.place for action in legal if isinstance(action, Retreat))
        lines = [] if must_retreat(view) else ["this battle fight"]
        lines += [f"this battle retreat to {place} or fight" for place in places]
        yield Offer(text("Or for all your blocks, to the end of this battle:"), lines)
        yield Offer(text("Or, if your standing orders cover this:"), ["continue"])

    def is_attack(self, view: View, action: TurnAction) -> bool:
        return isinstance(action, Fire)

    def outlook(self, view: View, action: TurnAction) -> list[Text]:
        if isinstance(action, Fire):
            dice, firepower = view.blocks[action.block].strength, LABELS[action.block].firepower
            return [text("Dice: {n}. A roll of {firepower} or less is a hit.", n=dice, firepower=firepower)]
        return arrival_outlook(view, action.place) if isinstance(action, Retreat) else []


def _fire(play: Play, battle: Battle, block: str) -> None:
    """Rule 7.4: roll a die for each point of strength. The firepower or less is a hit."""
    dice = [play.dice.roll() for _ in range(play.state.blocks[block].strength)]
    firepower = LABELS[block].firepower
    hits = sum(die <= firepower for die in dice)
    play.tell("fire", side=battle.side, block=block, dice=dice, firepower=firepower, hits=hits)
    play.state.steps.append(Hits(opponent(battle.side), battle.place, hits))


def _stops(view: View, plans: Plans, block: str) -> Iterator[tuple[Plan, str]]:
    """Yield the orders that stop for a block: those with a condition, and the narrowest without one."""
    settled = False
    for plan, line in plans.applying(STOPPING, Situation(view.blocks[block].place, block)):
        if plan.choice.mode == _NEVER and not settled:
            return
        if plan.conditions or not settled:
            yield plan, line
        settled |= not plan.conditions


def _stop_for(view: View, plans: Plans, block: str) -> str | None:
    """Return the order that stops at a block's turn, unless an order for a shorter span has answered it."""
    length = (*plans.standing.spans, "").index
    orders = plans.applying(FIGHTING, Situation(view.blocks[block].place, block))
    answered = min((length(plan.span) for plan, _ in orders), default=length(""))
    for plan, line in _stops(view, plans, block):
        if plan.choice.mode == _EVERY_BLOCK and length(plan.span) <= answered:
            return line
    return None


def _turn_of(view: View, plans: Plans, block: str) -> Cited:
    """Return what the standing orders have one block do."""
    battle, must_go = view.step(Battle), must_retreat(view)
    found = list(plans.applying(FIGHTING, Situation(battle.place, block)))
    if must_go:
        if not retreats.open_retreats(view, block):
            return [(Perish(block), "")]
        # The block must go, so any list of places will serve, whatever it was waiting for.
        found += plans.standing.applying(FIGHTING.name, battle.place, selectors_of(block))
        found = [(plan, line) for plan, line in found if plan.choice.mode == "retreat"]
    elif battle.round == 1:
        found = [(plan, line) for plan, line in found if plan.choice.mode != "retreat" or plan.choice.or_else]
    if not found and plans.standing.on(FIGHTING.name):
        raise Unanswered(text("no standing order covers {block}", block=block_name(block, view.side)))
    wish, line = topics.narrowest(found)
    ways = [way for way in retreats.preferred_ways(view, block, wish.names) if way.place not in wish.but]
    if plans.is_from_plan(line):
        ways.sort(key=lambda way: not prudence.suits_orders(plans, block, way.place))
    if prudence.is_left_to_plan(plans, line) and view.turn == TURNS:
        _check_game_not_at_stake(view, block, ways[0] if ways else None)
    if wish.mode != "retreat":
        return [(Fire(block) if wish.mode == "fight" else Pass(block), line)]
    return topics.first_of([*ways, *([Fire(block)] if wish.or_else and not must_go else [])], line)


def _check_game_not_at_stake(view: View, block: str, retreat: Retreat | None) -> None:
    """Stop a named plan whose retreat, or whose fighting on, may decide the game."""
    exits = {way.place for way in retreats.open_retreats(view, block)}
    place = view.step(Battle).place
    if retreat and not must_retreat(view):
        prudence.check_city_not_decisive(view, place)
    if exits and not retreat and CONDITIONS.hold([Condition("danger")], view, Situation(place, block)):
        prudence.check_leader_not_decisive(view, block)
    prudence.check_no_city_to_take(view, exits - {retreat.place} if retreat else exits, blocks=1)
