"""Rule 10: battle."""

from collections.abc import Iterable, Iterator

from pbem.engine.text import text
from pbem.games.hannibal.actions import DONE, Do, Done, Invoke, Lead, Match, Sortie
from pbem.games.hannibal.components import (
    ALLY_DESERTS,
    BATTLE_DECK,
    CARTHAGE,
    CAVALRY,
    ENEMY,
    ENVELOPMENT,
    HANNIBAL,
    IBERIANS_DESERT,
    ITALIA,
    LEFT,
    MAHARBAL,
    NUMIDIANS_DESERT,
    NUMIDIAS,
    PROBE,
    PROVINCE_OF,
    PROVINCES,
    REGION_OF,
    RESERVE,
    RIGHT,
    ROME,
    SIDES,
    SPY,
    TACTICS,
)
from pbem.games.hannibal.rules import campaigns, cards, counters, forces, movement, retreats
from pbem.games.hannibal.rules.choice import A, Choice, Offer, refusal
from pbem.games.hannibal.state import Play, Position, Step, Troops

LARGEST_HAND, ROMAN_ALLIES, MILITIA, NEW_COMMAND = 20, 2, 2, 4
#: What Hannibal's Probe may stand in for.
FEINTS = (LEFT, RIGHT, ENVELOPMENT)
YIELD, WITHDRAW = Do("yield"), Do("withdraw")


def allies(position: Position, side: str, space: str) -> int:
    region = REGION_OF[space]
    deserted = [card for by, card in position.battle.ploys if by != side] if position.battle else []
    if IBERIANS_DESERT in deserted:
        return 0
    total = sum(
        province.allies
        for name, province in PROVINCES.items()
        if (province.region == region if region else name == PROVINCE_OF[space])
        and not (name in NUMIDIAS and NUMIDIANS_DESERT in deserted)
        and position.controls(side, name)
    )
    return min(total, ROMAN_ALLIES) if (side, region) == (ROME, ITALIA) else total


def entitlement(position: Position, side: str, space: str, troops: Troops) -> dict[str, int]:
    """Rule 10.3, but for what comes of interception and avoiding."""
    return {
        "general": position.general(troops.commander).battle if troops.generals else 0,
        "cus": troops.cus,
        "allies": allies(position, side, space) if troops.generals else 0,
        "tribe": int(space in position.tribes and position.pcs.get(space) == side),
        "militia": MILITIA * (side == ROME and space == "Roma"),
    }


def strength(position: Position, side: str, space: str, troops: Troops) -> int:
    return min(sum(entitlement(position, side, space, troops).values()), LARGEST_HAND)


def hand_for(position: Position, side: str) -> dict[str, int]:
    """Each reason for a BC in the battle at hand."""
    march = position.mover
    reasons = entitlement(position, side, march.space, position.field(side, march.space))
    if side != position.acting.side:
        reasons |= {"interception": int(march.intercepted), "cornered": -march.cornered}
    return {reason: count for reason, count in reasons.items() if count}


def commander(position: Position, side: str) -> str:
    return position.field(side, position.fight.space).commander


class Joining(Choice[Sortie | Done]):
    """Rule 12.7: a garrison may join the attack of a relieving army."""

    takes, rule = Sortie | Done, "12.7"

    def arises(self, position: Position, step: Step) -> bool:
        return not position.fight.sortie and bool(self._ready(position, step).cus)

    def _ready(self, position: Position, step: Step) -> Troops:
        return campaigns.unspent(position, step.space, position.garrison(step.side, step.space))

    def options(self, position: Position, step: Step) -> Iterable[Sortie | Done]:
        return Sortie(), DONE

    def check(self, position: Position, step: Step, action: Sortie | Done) -> None:
        ready = self._ready(position, step)
        if isinstance(action, Sortie) and not forces.detach(ready, action.detail, ready).cus:
            raise refusal(text("it takes at least 1 CU"), self.rule)

    def carry_out(self, play: Play, step: Step, action: Sortie | Done) -> None:
        if isinstance(action, Sortie):
            state, ready = play.state, self._ready(play.state, step)
            state.fight.sortie = troops = forces.detach(ready, action.detail, ready)
            forces.take(state, step.side, step.space, troops, inside=True)
            forces.put(state, step.side, step.space, state.forces[step.side].pop(step.space) + troops)
            play.tell("sortie", step.side, space=step.space, troops=troops)


def array(play: Play, step: Step) -> None:
    """Rule 10.1."""
    state, battle = play.state, play.state.fight
    space, defender = battle.space, ENEMY[battle.aggressor]
    battle.strength = {side: state.field(side, space).cus for side in SIDES}
    state.mover.weary = False
    play.then(
        Step("swap", CARTHAGE, space),
        Step("counter", battle.aggressor, space, names=("battle",)),
        Step("counter", defender, space, names=("battle",)),
        Step("elephants", CARTHAGE, space),
        Step("deal_battle"),
        Step("counter", defender, space, names=("dealt",)),
        Step("attack", battle.aggressor, space),
    )


class ChangingCommand(Offer):
    rule, deed = "10.2", "change command"

    def arises(self, position: Position, step: Step) -> bool:
        return sum(name in position.consuls for name in position.field(ROME, step.space).generals) > 1

    def options(self, position: Position, step: Step) -> Iterable[Do | Done]:
        return Do(self.deed), *[DONE] * (position.fight.aggressor == ROME)

    def carry_out(self, play: Play, step: Step, action: Do | Done) -> None:
        if action != DONE:
            die = play.dice.roll()
            play.tell("swap", CARTHAGE, die=die)
            if die >= NEW_COMMAND:
                movement.command(play, play.state.field(ROME, step.space).generals[1])


class Charging(Offer):
    rule, deed = "10.4", "charge"

    def arises(self, position: Position, step: Step) -> bool:
        return position.field(CARTHAGE, step.space).elephants > 0

    def carry_out(self, play: Play, step: Step, action: Do | Done) -> None:
        if action != DONE:
            play.tell("charging", CARTHAGE)
            play.then(Step("counter", ROME, step.space, names=("charge",)), Step("charge", space=step.space))


def charge(play: Play, step: Step) -> None:
    state, die = play.state, play.dice.roll()
    rating = state.general(roman).battle if (roman := commander(state, ROME)) else 1
    if die == 1:
        state.fight.shaken[CARTHAGE] = 1
    elif die > rating:
        state.fight.shaken[ROME] = state.field(CARTHAGE, step.space).elephants
    play.tell("charge", CARTHAGE, die=die, above=rating, n=state.fight.shaken.get(ROME, 0))


def deal(play: Play, step: Step) -> None:
    state, battle, deck = play.state, play.state.fight, list(BATTLE_DECK)
    for side in (battle.aggressor, ENEMY[battle.aggressor]):
        reasons, shaken = hand_for(state, side), battle.shaken.get(side, 0)
        count = max(min(sum(reasons.values()), LARGEST_HAND) - shaken, 0)
        hand = state.battle_hands[side] = tuple(sorted(play.dice.draw(deck) for _ in range(count)))
        reasons |= {"elephants": -shaken} if shaken else {}
        play.tell("battle_hand", side, n=count, reasons=reasons).confide(side, cards=list(hand))
    for spied in (ENEMY[side] for side, card in battle.ploys if card == SPY):
        hidden = list(state.battle_hands[spied])
        battle.exposed[spied] = tuple(sorted(play.dice.draw(hidden) for _ in range(len(hidden) // 2)))
        play.tell("exposed", spied, cards=list(battle.exposed[spied]))
    battle.dealt = True


def may_feint(position: Position, side: str) -> bool:
    return commander(position, side) == HANNIBAL and not position.fight.feinted


def _check_card(position: Position, side: str, card: str, tactic: str) -> None:
    """Rule 10.5, with Hannibal's ability and card 6."""
    if card == CAVALRY:
        cards.check_held(position, side, MAHARBAL)
        serves = side == CARTHAGE and tactic == ENVELOPMENT
    elif card not in position.battle_hands[side]:
        raise refusal(text("you hold no such battle card"), "10.5")
    else:
        serves = card in (tactic, RESERVE) or (
            card == PROBE and tactic in FEINTS and may_feint(position, side)
        )
    if not serves or tactic not in TACTICS:
        raise refusal(text("that card cannot serve as this type"), "10.5")


def _play_card(play: Play, side: str, kind: str, card: str) -> None:
    state, battle = play.state, play.state.fight
    if card == CAVALRY:
        cards.discard(state, side, MAHARBAL)
    counters.give_up(state, side, card)
    battle.played += ((side, card),)
    battle.feinted |= card == PROBE and battle.tactic != PROBE
    play.tell(kind, side, card=card, tactic=battle.tactic, round=battle.rounds).reveals = True


def _has_resort(position: Position, side: str) -> bool:
    """As far as the public knows, it has something to play."""
    return position.battle_held(side) > 0 or any(
        position.might_hold(side, c) for c in (MAHARBAL, ALLY_DESERTS)
    )


class _InRounds(Choice[A]):
    def is_secret(self, position: Position, step: Step) -> bool:
        return _has_resort(position, step.side)


class Attacking(_InRounds[Lead | Do | Invoke]):
    takes, rule = Lead | Do | Invoke, "10.5"

    def options(self, position: Position, step: Step) -> Iterator[Lead | Do | Invoke]:
        for card in dict.fromkeys(position.battle_hands[step.side]):
            tactics = TACTICS if card == RESERVE else (PROBE, *FEINTS) if card == PROBE else (card,)
            yield from (Lead(card, tactic) for tactic in tactics)
        yield Lead(CAVALRY, ENVELOPMENT)
        yield from (WITHDRAW, YIELD)
        yield from counters.desertions(position, step.side)

    def check(self, position: Position, step: Step, action: Lead | Do | Invoke) -> None:
        side = step.side
        if isinstance(action, Lead):
            _check_card(position, side, action.card, action.tactic)
        elif isinstance(action, Invoke):
            counters.check_desertion(position, side, action)
        elif action == WITHDRAW:
            if not (commander(position, side) and position.battle_held(side)):
                raise refusal(text("a withdrawal takes a general, and a battle card in hand"), "10.8")
            retreats.check_withdrawal(position, side)
        elif action != YIELD or position.battle_held(side):
            raise refusal(text("the attacker must play a battle card, or try to withdraw"), self.rule)

    def carry_out(self, play: Play, step: Step, action: Lead | Do | Invoke) -> None:
        battle, side = play.state.fight, step.side
        if isinstance(action, Lead):
            battle.rounds, battle.tactic = battle.rounds + 1, action.tactic
            _play_card(play, side, "lead", action.card)
            play.then(Step("defend", ENEMY[side], step.space, note=action.card))
        elif isinstance(action, Invoke):
            counters.desert(play, side, action)
            play.then(step)
        elif action == YIELD:
            battle.tactic = ""
            retreats.defeat(play, side)
        elif forces.test(play, commander(play.state, side), "withdraw"):
            play.then(Step("block", ENEMY[side], step.space))
        else:
            play.then(Step("counterattack", ENEMY[side], step.space, note="free"))


class Defending(_InRounds[Match | Do | Invoke]):
    takes, rule = Match | Do | Invoke, "10.5"

    def options(self, position: Position, step: Step) -> Iterator[Match | Do | Invoke]:
        yield from map(Match, dict.fromkeys((position.fight.tactic, RESERVE, PROBE, CAVALRY)))
        yield YIELD
        yield from counters.desertions(position, step.side)

    def check(self, position: Position, step: Step, action: Match | Do | Invoke) -> None:
        if isinstance(action, Match):
            _check_card(position, step.side, action.card, position.fight.tactic)
        elif isinstance(action, Invoke):
            counters.check_desertion(position, step.side, action)
        elif action != YIELD:
            raise refusal(text("the defender must match the attack, or yield"), self.rule)

    def carry_out(self, play: Play, step: Step, action: Match | Do | Invoke) -> None:
        if isinstance(action, Match):
            _play_card(play, step.side, "match", action.card)
            is_free = play.state.fight.tactic == ENVELOPMENT and step.note != CAVALRY
            play.then(Step("counterattack", step.side, step.space, note="free" * is_free))
        elif isinstance(action, Invoke):
            counters.desert(play, step.side, action)
            play.then(step)
        else:
            retreats.defeat(play, step.side)


class Counterattacking(Choice[Do | Done | Invoke]):
    """Rules 10.6 and 10.8. The step's note says if it takes no test."""

    takes, rule = Do | Done | Invoke, "10.6"

    def is_secret(self, position: Position, step: Step) -> bool:
        return position.might_hold(step.side, ALLY_DESERTS)

    def options(self, position: Position, step: Step) -> Iterator[Do | Done | Invoke]:
        yield from [Do("counterattack")] * bool(step.note or commander(position, step.side))
        yield DONE
        yield from counters.desertions(position, step.side)

    def check(self, position: Position, step: Step, action: Do | Done | Invoke) -> None:
        if isinstance(action, Invoke):
            counters.check_desertion(position, step.side, action)
        else:
            super().check(position, step, action)

    def carry_out(self, play: Play, step: Step, action: Do | Done | Invoke) -> None:
        battle, side = play.state.fight, step.side
        if isinstance(action, Invoke):
            counters.desert(play, side, action)
            play.then(step)
            return
        test = "regain" if side == battle.aggressor else "seize"
        if action == DONE or not (step.note or forces.test(play, commander(play.state, side), test)):
            play.then(Step("attack", battle.attacker, step.space))
            return
        battle.attacker = side
        if step.note:
            play.tell("takes_over", side)
        play.then(
            Step("counter", ENEMY[side], step.space, names=("dealt",)), Step("attack", side, step.space)
        )


class Blocking(Offer):
    rule, deed = "10.8", "block"

    def options(self, position: Position, step: Step) -> Iterable[Do | Done]:
        return *[Do(self.deed)] * bool(commander(position, step.side)), DONE

    def carry_out(self, play: Play, step: Step, action: Do | Done) -> None:
        if action != DONE and forces.test(play, commander(play.state, step.side), "block"):
            play.then(Step("counterattack", step.side, step.space, note="free"))
        else:
            retreats.withdraw(play, ENEMY[step.side])
