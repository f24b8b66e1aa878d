"""Standing orders: their scope, and the named plans. Each decision has its own topics."""

from dataclasses import replace

from msgspec import structs

from pbem.api import (
    ALL_BUT,
    ASK,
    Answer,
    Ask,
    Condition,
    DecisionPlanner,
    Plan,
    Plans,
    StandingGrammar,
    StandingOrders,
    Text,
    Unanswered,
    Words,
    describe_exceptions,
    text,
)
from pbem.games.julius_caesar.actions import DONE
from pbem.games.julius_caesar.components import LABELS
from pbem.games.julius_caesar.decisions import retreats, winter
from pbem.games.julius_caesar.decisions.battle_turns import STOPPING
from pbem.games.julius_caesar.orders import timeline
from pbem.games.julius_caesar.orders.conditions import CONDITIONS, OR_ELSE, Situation, implies
from pbem.games.julius_caesar.orders.grammar import ALL, GRAMMAR, matching
from pbem.games.julius_caesar.orders.lexicon import VOCABULARY, read_blocks, selector_name, selectors_of
from pbem.games.julius_caesar.orders.topics import BaseTopic, Instruction, read_scope_place, shown
from pbem.games.julius_caesar.rules.runner import RUNNER
from pbem.games.julius_caesar.steps import Battle, Regrouping
from pbem.games.julius_caesar.view import View

_SCOPES = ("always", "at", "for", "this battle", "this round")
_IN_BATTLE = ("round", "battle")
_TOPICS: dict[str, BaseTopic] = {
    topic.name: topic for each in RUNNER.decisions.values() for topic in each.standing
}


class _StandingGrammar(StandingGrammar):
    """Here `always` is only one more scope, and the topic's own verb says what to do."""

    def read(self, words: Words) -> Plan | None:
        scope = self.read_scope(words, Plan("", None)) if words.sees(*_SCOPES) else _implied_scope(words)
        if scope is None:
            return None
        plan = _read_or_else(words, self.read_topic(words, scope))
        if words.take("at", "in"):
            plan = read_scope_place(words, plan)
        if words.take("when", "if"):
            plan = _read_or_else(words, replace(plan, conditions=CONDITIONS.read(words, until=OR_ELSE)))
        topic = _TOPICS[plan.topic]
        words.end(topic.samples[0])
        topic.check(plan)
        return plan

    def read_scope(self, words: Words, plan: Plan) -> Plan:
        while word := words.take(*_SCOPES):
            if word == "at":
                plan = read_scope_place(words, plan)
            elif word == "for" and words.take(*ALL_BUT):
                plan = replace(plan, but_pieces=plan.but_pieces + _read_blocks_before_verb(words))
            elif word == "for":
                plan = replace(plan, pieces=plan.pieces + _read_blocks_before_verb(words))
            elif word != "always":
                plan = replace(plan, span=word.removeprefix("this "))
        return plan

    def read_topic(self, words: Words, plan: Plan) -> Plan:
        if not words.take("ask"):
            return super().read_topic(words, plan)
        words.take("me")
        words.take("about", "in")
        topic = next((one for one in _TOPICS.values() if one.asked_as and words.take(one.asked_as)), STOPPING)
        plan = replace(plan, topic=topic.name, choice=Instruction(ASK))
        return plan if ASK in topic.says else topic.read(words, "ask", plan)

    def spell_scope(self, plan: Plan) -> list[str]:
        blocks = [f"for {', '.join(sorted(set(plan.pieces)))}"] if plan.pieces else []
        blocks += [f"for all but {', '.join(sorted(set(plan.but_pieces)))}"] if plan.but_pieces else []
        return [*super().spell_scope(plan), *blocks] or ["always"]

    def describe(self, plan: Plan) -> Text:
        scope = {"round": [text("this round")], "battle": [text("this battle")]}.get(plan.span, [])
        scope += [text("at {place}", place=plan.place)] if plan.place else []
        scope += [text("for {blocks}", blocks=list(map(shown, plan.pieces)))] if plan.pieces else []
        scope += describe_exceptions(plan)
        scope += [text("when {condition}", condition=CONDITIONS.fact(each)) for each in plan.conditions]
        what = _TOPICS[plan.topic].describe(plan)
        return text("{order} ({scope}).", order=what, scope=scope) if scope else text("{order}.", order=what)


def _implied_scope(words: Words) -> Plan | None:
    """Return the scope of a standing order that names none, such as `fire all`; None for any other line."""
    verb, *rest = words.left or ("",)
    to_all = not rest or rest[0] in ("all", "to", "anywhere")
    if verb in ("ask", "hits", "battles") or words.sees("main attack strongest"):
        return Plan("", None)
    if verb in ("fire", "pass") and to_all:
        return Plan("", None, span="round")
    if verb == "stay" or (verb in ("fight", "retreat") and to_all):
        return Plan("", None, span="battle")
    return None


def _read_blocks_before_verb(words: Words) -> tuple[str, ...]:
    verbs = [phrase.split()[0] for topic in _TOPICS.values() for phrase in topic.openings]
    ends = (*verbs, "always", "at", "this", "for")
    length = next((index for index, word in enumerate(words.left) if word in ends), len(words.left))
    words.left, rest = words.left[:length], words.left[length:]
    blocks = read_blocks(words)
    if words or not blocks:
        raise words.puzzled([], "for Caesar ask every block")
    words.left = rest
    return blocks


def _read_or_else(words: Words, plan: Plan) -> Plan:
    if plan.choice.mode in ("retreat", "regroup") and words.take(*OR_ELSE):
        return replace(plan, choice=structs.replace(plan.choice, or_else=True))
    return plan


def _with_names(plan: Plan, seat: str) -> Plan:
    """Return a standing order with its blocks called as this seat calls them."""

    def named(selectors: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(selector_name(name, seat) for name in selectors)

    choice = structs.replace(plan.choice, names=named(plan.choice.names), but=named(plan.choice.but))
    return replace(plan, choice=choice, pieces=named(plan.pieces), but_pieces=named(plan.but_pieces))


STANDING_GRAMMAR = _StandingGrammar(
    _TOPICS.values(),
    CONDITIONS,
    "always fight",
    place=GRAMMAR.terms["place"],
    spans={"round": ("this round",), "battle": ("this battle",)},
    first_words=("always", "at", "this", "for", "ask", "fight", "hits", "stay"),
)


class JuliusCaesarPlans(DecisionPlanner[View]):
    runner, grammar = RUNNER, STANDING_GRAMMAR
    named_plans = VOCABULARY["plans"]
    sensible_plan = "watchful"
    spans = (*_IN_BATTLE, "move", "turn")
    own_lines_first_since = 2
    cumulative_topics = (STOPPING.name,)

    def span(self, view: View, name: str) -> str | None:
        if name not in _IN_BATTLE:
            return f"{name} {timeline.now(view).turn}"
        for step in view.steps:
            if name == "battle" and isinstance(step, Battle | Regrouping):
                return f"{view.year}.{view.turn} {step.place}"
            if isinstance(step, Battle):
                return f"{view.year}.{view.turn} {step.place} {step.round}"
        return None

    def consult(self, view: View, standing: StandingOrders, has_orders: bool) -> Ask | None:
        plans = Plans(RUNNER, CONDITIONS, view, standing, just_heard=False, situation=None)
        try:
            RUNNER.decisions[view.steps[-1].kind].consult(view, plans, has_orders)
        except Unanswered as unanswered:
            return Ask(unanswered.why)
        return None

    def follow(self, view: View, standing: StandingOrders, just_heard: bool) -> Answer | Ask:
        """End the winter of a player who has given ports and has no surplus, unless told to ask."""
        reply = super().follow(view, standing, just_heard)
        if reply == Ask() and winter.is_settled(view) and not self.predates(2):
            return Answer([(DONE, "")])
        return reply

    def is_stop(self, plan: Plan) -> bool:
        return bool(plan.mode.startswith(ASK))

    def is_safety_order(self, plan: Plan) -> bool:
        return plan.mode == "retreat" and bool(plan.conditions)

    def implies(self, condition: Condition, other: Condition) -> bool:
        return implies(condition, other)

    def names_of(self, piece: str) -> tuple[str, ...]:
        return selectors_of(piece) if piece in LABELS else (piece,)

    def meetings(self, view: View, plan: Plan, other: Plan) -> list[tuple[str | None, tuple[str, ...]]]:
        """Go by the blocks in the battle, for an order that ends with it.

        Whoever writes one has seen the odds, so an order for all blocks counts only if it holds already.
        """
        if Condition("forced") in other.conditions:
            return []
        if not (view.battle and plan.span in _IN_BATTLE):
            return super().meetings(view, plan, other)
        if plan.span == "round" and view.battle.round == 1:
            return []
        place = view.battle.place
        return [
            (place, selectors_of(block))
            for block in view.own_at(place)
            if other.pieces or CONDITIONS.hold(other.conditions, view, Situation(place, block))
        ]

    def describe(self, plan: Plan, seat: str) -> Text:
        return super().describe(_with_names(plan, seat), seat)

    def spell(self, plan: Plan, seat: str) -> str:
        return self.grammar.spell(_with_names(plan, seat))

    def caution(self, plan: Plan) -> Text | None:
        return _TOPICS[plan.topic].caution(plan)

    def doubt(self, view: View, plan: Plan) -> Text | None:
        if not (view.battle and plan.span in _IN_BATTLE):
            return None
        if plan.place not in (None, place := view.battle.place):
            return text("this battle is at {place}", place=place)
        blocks = [block for name in plan.pieces or (ALL,) for block in matching(name, view.own_at(place))]
        if not blocks:
            return text("no such block of yours is in this battle")
        return (
            retreats.doubt_places(view, blocks, plan.choice.names) if plan.choice.mode == "retreat" else None
        )
