"""Rules 10.5 to 10.8: the rounds of a battle."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pbem.api import (
    ALWAYS,
    ASK,
    Cited,
    Plan,
    Plans,
    Preference,
    Term,
    Text,
    Topic,
    UnreadableOrder,
    Words,
    YesNo,
    for_example,
    text,
)
from pbem.games.hannibal import components as box
from pbem.games.hannibal.actions import DONE, Do, Done, Invoke, Lead, Match
from pbem.games.hannibal.decisions import counters
from pbem.games.hannibal.decisions.base import DECLINE, A, BaseDecision, YesOrNo
from pbem.games.hannibal.decisions.retreats import read_retreat
from pbem.games.hannibal.names import tactic_name
from pbem.games.hannibal.orders import lexicon
from pbem.games.hannibal.orders.grammar import Order, deed, form
from pbem.games.hannibal.rules import battles, cards, forces, prospects, retreats
from pbem.games.hannibal.rules.runner import RUNNER, refusal
from pbem.games.hannibal.state import Play, Position, Step
from pbem.games.hannibal.view import View

#: What Hannibal's Probe may stand in for.
FEINTS = (box.LEFT, box.RIGHT, box.ENVELOPMENT)
YIELD, WITHDRAW = Do("yield"), Do("withdraw")


class _AskingOnce(Topic):
    """`ask once a battle`."""

    name, openings = "battle", ("once a battle", "each battle")

    def read(self, words: Words, phrase: str, plan: Plan) -> Plan:
        if plan.choice.mode != ASK:
            raise UnreadableOrder(
                text("'{words}' makes no sense here", words=phrase), hint=for_example("ask once a battle")
            )
        return plan

    def spell(self, plan: Plan) -> str:
        return "ask once a battle"

    def describe(self, plan: Plan) -> Text:
        return text("fight a battle whose cards have just been dealt")

    def examples(self, view: View) -> list[str]:
        return ["ask once a battle"]


def _read_battle_card(words: Words) -> str:
    if (card := lexicon.tactics().read(words)) == box.CAVALRY:
        raise UnreadableOrder(text("that is a strategy card"), hint=for_example("always play Maharbal"))
    return card


ASKING_ONCE = _AskingOnce()
LEADING = Preference(
    "lead",
    text("choose the card to attack with"),
    {"longest": text("the type that you hold most of")},
    Term("card", _read_battle_card, shown=tactic_name),
)
WITHDRAWING = YesNo("withdraw", text("try to withdraw"))
MATCHING = YesNo("match", text("match an attack"), opposites=("yield",))
SPENDING_RESERVES = YesNo(
    "reserves",
    text("spend a Reserve to match"),
    ("spend reserves",),
    ("save reserves",),
    cannot_ask=(
        text("asking about Reserves would tell your opponent that you hold one"),
        text("'ask match' asks you in every round"),
    ),
)
_YIELD = deed("yield", text("Give up the battle."))


def may_feint(position: Position, side: str) -> bool:
    return battles.commander(position, side) == box.HANNIBAL and not position.fight.feinted


def _check_card(position: Position, side: str, card: str, tactic: str) -> None:
    """Rule 10.5, with Hannibal's ability and card 6."""
    if card == box.CAVALRY:
        cards.check_held(position, side, box.MAHARBAL)
        serves = side == box.CARTHAGE and tactic == box.ENVELOPMENT
    elif card not in position.battle_hands[side]:
        raise refusal(text("you hold no such battle card"), "10.5")
    else:
        serves = card in (tactic, box.RESERVE) or (
            card == box.PROBE and tactic in FEINTS and may_feint(position, side)
        )
    if not serves or tactic not in box.TACTICS:
        raise refusal(text("that card cannot serve as this type"), "10.5")


def _play_card(play: Play, side: str, kind: str, card: str) -> None:
    state, battle = play.state, play.state.fight
    if card == box.CAVALRY:
        cards.discard(state, side, box.MAHARBAL)
    battles.give_up(state, side, card)
    battle.played += ((side, card),)
    battle.feinted |= card == box.PROBE and battle.tactic != box.PROBE
    play.tell(kind, side, card=card, tactic=battle.tactic, round=battle.rounds).reveals = True


class _InRounds(BaseDecision[A]):
    """In the rounds, a side may play Ally Deserts at any of its decisions, and is then asked again."""

    def is_always_asked(self, position: Position, step: Step) -> bool:
        """Say whether, as far as the public knows, the side has something to play."""
        might_play = any(position.might_hold(step.side, card) for card in (box.MAHARBAL, box.ALLY_DESERTS))
        return might_play or position.battle_held(step.side) > 0


def _ask_at_first_round(view: View, plans: Plans) -> None:
    if all(side != view.side for side, _ in view.fight.played):
        plans.find(ASKING_ONCE)


def _last_resort(view: View, plans: Plans, cavalry: Lead | Match) -> Cited:
    """Play card 6 or 59, or else yield. A named plan plays them whenever the defeat would be grave."""
    picks = counters.desertions(view, view.side)
    desertion = next((pick for pick in picks if pick.taking in (view.fight.tactic, box.RESERVE)), picks[0])
    if not plans.situation.as_revision_1:
        _ask_before_yielding(view, plans, isinstance(cavalry, Lead) or view.fight.tactic == box.ENVELOPMENT)
    for card, action in ((box.MAHARBAL, cavalry), (box.ALLY_DESERTS, desertion)):
        found = replace(plans, just_heard=True).find(counters.PLAYING_COUNTERS, piece=str(card))
        if found and plans.allows(action):
            if counters.is_to_be_played(plans, card, *found):
                return [(action, found[1])]
            if plans.is_from_plan(found[1]) and prospects.is_defeat_grave(view, view.side):
                return [(action, "")]
    return [(YIELD, "")]


def _ask_before_yielding(view: View, plans: Plans, cavalry_serves: bool) -> None:
    """Ask a player who keeps card 6 or 59 in their own hands, whether or not they hold it.

    The pause shows only that the battle cards would not serve, as any answer to it must.
    """
    serves = {box.MAHARBAL: cavalry_serves, box.ALLY_DESERTS: view.battle_held(box.ENEMY[view.side]) > 0}
    for card in (card for card in serves if serves[card] and view.might_hold(view.side, card)):
        plans.find(counters.PLAYING_COUNTERS, piece=str(card))


def _read_lead(words: Words, phrase: str) -> Iterator[Order]:
    card = lexicon.tactics().read(words)
    if words.take("as") or card == box.RESERVE:
        yield Order("lead", card=card, tactic=lexicon.tactics().read(words))
    else:
        yield Order("lead", card=card, tactic=box.ENVELOPMENT if card == box.CAVALRY else card)


def _spell_lead(lead: Lead | Order) -> str:
    return (
        f"lead {lead.card}"
        if lead.card in (lead.tactic, box.CAVALRY)
        else f"lead {lead.card} as {lead.tactic}"
    )


def _read_withdrawal(words: Words, phrase: str) -> Iterator[Order]:
    yield Order("withdraw")
    if words:
        yield from read_retreat(words)


def _explain_lead(view: View, action: Lead) -> Text:
    card, tactic = tactic_name(action.card), tactic_name(action.tactic)
    if action.card == action.tactic:
        return text("Attack with {card}.", card=card)
    return text("Attack with {card} as {tactic}.", card=card, tactic=tactic)


@RUNNER.decision("attack", rule="10.5")
class Attacking(_InRounds[Lead | Do | Invoke]):
    prompt = text("Attack with a battle card, or try to withdraw.")
    forms = (
        form(
            "lead {card:battle_card} as {tactic}",
            Lead,
            read=_read_lead,
            spell=lambda view, action: _spell_lead(action),
            spell_order=_spell_lead,
            says=_explain_lead,
        ),
        deed("withdraw", text("Try to withdraw."), read=_read_withdrawal),
        _YIELD,
        counters.COUNTER,
    )
    standing = (LEADING, WITHDRAWING, ASKING_ONCE)

    def options(self, position: Position, step: Step) -> Iterator[Lead | Do | Invoke]:
        for card in dict.fromkeys(position.battle_hands[step.side]):
            tactics = (
                box.TACTICS if card == box.RESERVE else (box.PROBE, *FEINTS) if card == box.PROBE else (card,)
            )
            yield from (Lead(card, tactic) for tactic in tactics)
        yield Lead(box.CAVALRY, box.ENVELOPMENT)
        yield from (WITHDRAW, YIELD)
        yield from counters.desertions(position, step.side)

    def check(self, position: Position, step: Step, action: Lead | Do | Invoke) -> None:
        side = step.side
        if isinstance(action, Lead):
            _check_card(position, side, action.card, action.tactic)
        elif isinstance(action, Invoke):
            counters.check_desertion(position, side, action)
        elif action == WITHDRAW:
            if not (battles.commander(position, side) and position.battle_held(side)):
                raise refusal(text("a withdrawal takes a general, and a battle card in hand"), "10.8")
            retreats.check_withdrawal(position, side)
        elif action != YIELD or position.battle_held(side):
            raise refusal(text("the attacker must play a battle card, or try to withdraw"), self.rule)

    def apply(self, play: Play, step: Step, action: Lead | Do | Invoke) -> None:
        battle, side = play.state.fight, step.side
        if isinstance(action, Lead):
            battle.rounds, battle.tactic = battle.rounds + 1, action.tactic
            _play_card(play, side, "lead", action.card)
            play.then(Step("defend", box.ENEMY[side], step.space, note=action.card))
        elif isinstance(action, Invoke):
            counters.desert(play, side, action)
            play.then(step)
        elif action == YIELD:
            battle.tactic = ""
            retreats.defeat(play, side)
        elif forces.test(play, battles.commander(play.state, side), "withdraw"):
            play.then(Step("block", box.ENEMY[side], step.space))
        else:
            play.then(Step("counterattack", box.ENEMY[side], step.space, note="free"))

    def follow(self, view: View, plans: Plans) -> Cited:
        _ask_at_first_round(view, plans)
        if plans.allows(WITHDRAW) and (found := plans.find(WITHDRAWING)) and found[0].mode == ALWAYS:
            return [(WITHDRAW, found[1])]
        wish, line = plans.wish(LEADING)
        if not (hand := view.battle_hands[view.side]):
            return _last_resort(view, plans, Lead(box.CAVALRY, box.ENVELOPMENT))
        wanted = next((name for name in wish.names if name in (*hand, "longest")), "")
        return [(_longest(view, wanted if wanted in hand else ""), line)]


def _longest(view: View, wanted: str) -> Lead:
    """Pick the wanted type, or the one held most and least unaccounted for. Reserves go last."""
    hand = Counter(view.battle_hands[view.side])
    seen = hand + Counter(card for _, card in view.fight.played)
    exposed = Counter(view.fight.exposed.get(box.ENEMY[view.side], ()))

    def promise(tactic: str) -> tuple[int, int]:
        return hand[tactic] - exposed[tactic], seen[tactic] - box.COMPONENTS.battle_cards[tactic]

    if wanted == box.RESERVE or not any(hand[tactic] for tactic in box.TACTICS):
        return Lead(box.RESERVE, max(box.TACTICS, key=promise))
    tactic = wanted or max((tactic for tactic in box.TACTICS if hand[tactic]), key=promise)
    return Lead(tactic, tactic)


def _matched(view: View, order: Order) -> list[Match]:
    """Return the match that an order names; with no card named, the attack's own type, or else a Reserve."""
    tactic = view.battle.tactic if view.battle else ""
    return [Match(order.card or (tactic if tactic in view.battle_hands.get(view.side, ()) else box.RESERVE))]


def _read_match(words: Words, phrase: str) -> Iterator[Order]:
    words.take("with")
    yield Order("match", card=lexicon.tactics().read(words) if words else "")


@RUNNER.decision("defend", rule="10.5")
class Defending(_InRounds[Match | Do | Invoke]):
    forms = (
        form(
            "match [with {card:battle_card}]",
            Match,
            read=_read_match,
            actions=_matched,
            says=text("Match with {card}."),
        ),
        _YIELD,
        counters.COUNTER,
    )
    standing = (MATCHING, SPENDING_RESERVES, ASKING_ONCE)

    def options(self, position: Position, step: Step) -> Iterator[Match | Do | Invoke]:
        yield from map(Match, dict.fromkeys((position.fight.tactic, box.RESERVE, box.PROBE, box.CAVALRY)))
        yield YIELD
        yield from counters.desertions(position, step.side)

    def check(self, position: Position, step: Step, action: Match | Do | Invoke) -> None:
        if isinstance(action, Match):
            _check_card(position, step.side, action.card, position.fight.tactic)
        elif isinstance(action, Invoke):
            counters.check_desertion(position, step.side, action)
        elif action != YIELD:
            raise refusal(text("the defender must match the attack, or yield"), self.rule)

    def apply(self, play: Play, step: Step, action: Match | Do | Invoke) -> None:
        if isinstance(action, Match):
            _play_card(play, step.side, "match", action.card)
            is_free = play.state.fight.tactic == box.ENVELOPMENT and step.note != box.CAVALRY
            play.then(Step("counterattack", step.side, step.space, note="free" if is_free else ""))
        elif isinstance(action, Invoke):
            counters.desert(play, step.side, action)
            play.then(step)
        else:
            retreats.defeat(play, step.side)

    def wanted(self, view: View, step: Step) -> Text:
        return text("Match {card}, or yield.", card=tactic_name(view.fight.tactic))

    def follow(self, view: View, plans: Plans) -> Cited:
        _ask_at_first_round(view, plans)
        wish, line = plans.wish(MATCHING)
        if wish.mode != ALWAYS:
            return [(YIELD, line)]
        reserves, reserves_line = plans.find(SPENDING_RESERVES) or (wish, line)
        for action in filter(plans.allows, (Match(view.fight.tactic), Match(box.PROBE))):
            return [(action, line)]
        if reserves.mode == ALWAYS and plans.allows(Match(box.RESERVE)):
            return [(Match(box.RESERVE), reserves_line)]
        return _last_resort(view, plans, Match(box.CAVALRY))


@RUNNER.decision("counterattack", rule="10.6")
class Counterattacking(BaseDecision[Do | Done | Invoke]):
    """Rules 10.6 and 10.8. The step's note says if it takes no test."""

    prompt = text("Say whether you try to become the attacker.")
    forms = (
        deed("counterattack|counter attack|take over", text("Try to become the attacker.")),
        form("(no counterattack)", DONE),
        DECLINE,
        counters.COUNTER,
    )
    standing = (YesNo("counterattack", text("try to become the attacker")),)
    yes_and_no = Do("counterattack"), DONE

    def is_always_asked(self, position: Position, step: Step) -> bool:
        return position.might_hold(step.side, box.ALLY_DESERTS)

    def options(self, position: Position, step: Step) -> Iterator[Do | Done | Invoke]:
        if step.note or battles.commander(position, step.side):
            yield Do("counterattack")
        yield DONE
        yield from counters.desertions(position, step.side)

    def check(self, position: View, step: Step, action: Do | Done | Invoke) -> None:
        if isinstance(action, Invoke):
            counters.check_desertion(position, step.side, action)
        else:
            super().check(position, step, action)

    def apply(self, play: Play, step: Step, action: Do | Done | Invoke) -> None:
        battle, side = play.state.fight, step.side
        if isinstance(action, Invoke):
            counters.desert(play, side, action)
            play.then(step)
            return
        test = "regain" if side == battle.aggressor else "seize"
        if action == DONE or not (step.note or forces.test(play, battles.commander(play.state, side), test)):
            play.then(Step("attack", battle.attacker, step.space))
            return
        battle.attacker = side
        if step.note:
            play.tell("takes_over", side)
        play.then(
            Step("counter", box.ENEMY[side], step.space, names=("dealt",)), Step("attack", side, step.space)
        )


@RUNNER.decision("block", rule="10.8")
class Blocking(YesOrNo):
    prompt = text("Say whether you try to stop the withdrawal.")
    forms = (deed("block", text("Try to stop the withdrawal.")), form("(no block)", DONE), DECLINE)
    standing = (YesNo("block", text("try to stop a withdrawal")),)

    def options(self, position: Position, step: Step) -> Iterable[Do | Done]:
        return (Do("block"), DONE) if battles.commander(position, step.side) else (DONE,)

    def apply(self, play: Play, step: Step, action: Do | Done) -> None:
        if action != DONE and forces.test(play, battles.commander(play.state, step.side), "block"):
            play.then(Step("counterattack", step.side, step.space, note="free"))
        else:
            retreats.withdraw(play, box.ENEMY[step.side])
