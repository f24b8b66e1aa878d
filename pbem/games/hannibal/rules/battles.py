"""Rules 10.1 and 10.3: the start of a battle, and each side's battle cards."""

from pbem.games.hannibal import components as box
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Play, Position, Step, Troops

LARGEST_HAND, ROMAN_ALLIES, MILITIA, NEW_COMMAND = 20, 2, 2, 4


def allies(position: Position, side: str, space: str) -> int:
    region = box.REGION_OF[space]
    deserted = [card for by, card in position.battle.ploys if by != side] if position.battle else []
    if box.IBERIANS_DESERT in deserted:
        return 0
    total = sum(
        province.allies
        for name, province in box.PROVINCES.items()
        if (province.region == region if region else name == box.PROVINCE_OF[space])
        and not (name in box.NUMIDIAS and box.NUMIDIANS_DESERT in deserted)
        and position.controls(side, name)
    )
    return min(total, ROMAN_ALLIES) if (side, region) == (box.ROME, box.ITALIA) else total


def entitlement(position: Position, side: str, space: str, troops: Troops) -> dict[str, int]:
    """Rule 10.3, but for what comes of interception and avoiding."""
    return {
        "general": position.general(troops.commander).battle if troops.generals else 0,
        "cus": troops.cus,
        "allies": allies(position, side, space) if troops.generals else 0,
        "tribe": int(space in position.tribes and position.pcs.get(space) == side),
        "militia": MILITIA if side == box.ROME and space == "Roma" else 0,
    }


def strength(position: Position, side: str, space: str, troops: Troops) -> int:
    return min(sum(entitlement(position, side, space, troops).values()), LARGEST_HAND)


def hand_for(position: Position, side: str) -> dict[str, int]:
    """Return each reason for a BC in the battle at hand."""
    march = position.mover
    reasons = entitlement(position, side, march.space, position.field(side, march.space))
    if side != position.acting.side:
        reasons |= {"interception": int(march.intercepted), "cornered": -march.cornered}
    return {reason: count for reason, count in reasons.items() if count}


def commander(position: Position, side: str) -> str:
    return position.field(side, position.fight.space).commander


@RUNNER.procedure("array")
def array(play: Play, step: Step) -> None:
    """Rule 10.1."""
    state, battle = play.state, play.state.fight
    space, defender = battle.space, box.ENEMY[battle.aggressor]
    battle.strength = {side: state.field(side, space).cus for side in box.SIDES}
    state.mover.weary = False
    play.then(
        Step("swap", box.CARTHAGE, space),
        Step("counter", battle.aggressor, space, names=("battle",)),
        Step("counter", defender, space, names=("battle",)),
        Step("elephants", box.CARTHAGE, space),
        Step("deal_battle"),
        Step("counter", defender, space, names=("dealt",)),
        Step("attack", battle.aggressor, space),
    )


@RUNNER.procedure("deal_battle")
def deal(play: Play, step: Step) -> None:
    state, battle, deck = play.state, play.state.fight, list(box.BATTLE_DECK)
    for side in (battle.aggressor, box.ENEMY[battle.aggressor]):
        reasons, shaken = hand_for(state, side), battle.shaken.get(side, 0)
        count = max(min(sum(reasons.values()), LARGEST_HAND) - shaken, 0)
        hand = state.battle_hands[side] = tuple(sorted(play.dice.draw(deck) for _ in range(count)))
        reasons |= {"elephants": -shaken} if shaken else {}
        play.tell("battle_hand", side, n=count, reasons=reasons).confide(side, cards=list(hand))
    for spied in (box.ENEMY[side] for side, card in battle.ploys if card == box.SPY):
        hidden = list(state.battle_hands[spied])
        battle.exposed[spied] = tuple(sorted(play.dice.draw(hidden) for _ in range(len(hidden) // 2)))
        play.tell("exposed", spied, cards=list(battle.exposed[spied]))
    battle.dealt = True


def give_up(position: Position, side: str, card: str) -> None:
    """Take a battle card out of a hand. Of two like cards, the exposed one goes."""
    for hands in (position.battle_hands, position.fight.exposed):
        if card in (hand := hands.get(side, ())):
            hands[side] = hand[: hand.index(card)] + hand[hand.index(card) + 1 :]


def charge_must_beat(position: Position, romans: Troops) -> int:
    """Rule 10.4: return the roll above which the elephants cost Rome its BCs."""
    return position.general(romans.commander).battle if romans.generals else 1
