"""What actions will do, in words."""

from collections.abc import Iterator
from itertools import groupby

from pbem.engine.dice import imaginary_dice
from pbem.engine.text import Text, text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal.actions import Action
from pbem.games.hannibal.cardtexts import card_effect, card_name
from pbem.games.hannibal.components import ALPS, CAMPAIGNS, ENEMY, LINKS, PASS, ROADS
from pbem.games.hannibal.names import tactic_name, troops_name
from pbem.games.hannibal.orders.spelling import spell
from pbem.games.hannibal.rules import battles, encounters, interception, naval, retreats, sequence
from pbem.games.hannibal.rules.itineraries import Projection
from pbem.games.hannibal.state import Play, Position
from pbem.games.hannibal.view import View, imagine, view_of

DEEDS = {
    "go first": text("Play first."),
    "go second": text("Let Rome play first."),
    "pursue": text("Test your general, to go on."),
    "fight": text("Stand and fight."),
    "back up": text("Back up one space, and end the move."),
    "change command": text("Roll for the other consul to take command."),
    "charge": text("Charge with the elephants."),
    "withdraw": text("Try to withdraw."),
    "yield": text("Give up the battle."),
    "counterattack": text("Try to become the attacker."),
    "block": text("Try to stop the withdrawal."),
}


def campaign_warning(card: int) -> Text:
    """Rule 4.2: what a player gives up by marching on a Campaign card's operations."""
    return text(
        "'play {card}' moves only one general, with no Campaign bonus for Nero, Marcellus or a voyage; "
        "write 'event {card}' for the whole Campaign",
        card=card,
    )


def warning(actions: list[Action]) -> Text | None:
    """Says so if these actions spend a Campaign card on one march, which its event would give too."""
    match actions:
        case [act.Operate(card), act.Activate() | act.Itinerary(), *_] if card in CAMPAIGNS:
            return campaign_warning(card)
    return None


def explain(view: View, actions: list[Action]) -> Iterator[Text]:
    for action in actions:
        if view.asked in sequence.MARCH_STEPS and isinstance(action, act.Itinerary | act.Leg):
            yield from _march(view, action.legs if isinstance(action, act.Itinerary) else (action,))
        else:
            yield sentence(view, action)
        if action is not actions[-1]:
            # No die comes between the actions of one answer.
            play = Play(imagine(view, imaginary_dice()), imaginary_dice())
            sequence.carry_out(play, action)
            sequence.run(play)
            view = view_of(play.state, view.seat)


def sentence(view: View, action: Action) -> Text:
    match action:
        case act.Do():
            return DEEDS[action.deed]
        case act.Operate():
            return text("Play {card} for operations.", card=card_name(action.card))
        case act.Invoke():
            return text("Play {card}: {effect}", card=card_name(action.card), effect=card_effect(action.card))
        case act.Discard():
            return text("Discard {card}.", card=card_name(action.card))
        case act.Reinforce() | act.Raise():
            return text("Place 1 CU in {space}.", space=action.space)
        case act.Post():
            return text("Place {general} in {space}.", general=action.general, space=action.space)
        case act.Keep():
            return text("Keep {general} as proconsul.", general=action.general)
        case act.Control():
            return text("Take control of {space}.", space=action.space)
        case act.Remove():
            return text("Give up your PC in {space}.", space=action.space)
        case act.Target():
            return text("Its target: {name}.", name=action.name)
        case act.Intercept():
            troops = interception.interceptors(view, view.side, action).troops
            return text("Try to intercept: {troops}.", troops=troops_name(troops))
        case act.Avoid():
            troops = interception.avoiders(view, view.side, action).troops
            return text("Try to avoid battle: {troops}.", troops=troops_name(troops))
        case act.Lead():
            return text("Attack with {card}.", card=tactic_name(action.tactic))
        case act.Match():
            return text("Match with {card}.", card=tactic_name(action.card))
        case act.Retreat(route=route) if route and view.asked == "retreat":
            lost = next(flight.lost for flight in retreats.flights(view, view.side) if flight.route == route)
            return text("Retreat by {spaces}; CUs lost on the way: {n}.", spaces=list(route), n=lost)
    return text("Carry out: {order}", order=spell(view, action))


def _march(view: View, legs: tuple[act.Leg, ...]) -> Iterator[Text]:
    if view.asked != "march" and legs == (act.DONE,):
        yield text("Give up what is left of the card.")
        return
    projection = Projection(view)
    position = projection.position
    for is_road, run in groupby(legs, lambda leg: isinstance(leg, act.Go)):
        route, risks = [], list[Text]()
        for leg in run:
            if isinstance(leg, act.Go | act.Sail):
                route.append(leg.space)
                risks += risks_of(position, leg)
            projection.add(leg)
            if not is_road:
                yield _leg(view, position, leg)
        if is_road:
            yield text("March to {spaces}; MP used: {n}.", spaces=route, n=position.mover.spent)
        yield from risks
    if not projection.is_over and sequence.forced(position) is None:
        yield text("The march is left open. End it with 'done' or 'besiege' to save a wait.")


def _leg(view: View, position: Position, leg: act.Leg) -> Text:
    march = position.mover
    match leg:
        case act.Activate() | act.PickUp() | act.Drop() | act.Sortie():
            return text("From {space} go: {troops}.", space=march.space, troops=troops_name(march.party))
        case act.Sail():
            return text("Sail to {space}.", space=leg.space)
        case act.Oust():
            return text("Remove the Roman PC in {space}.", space=march.space)
        case act.Besiege():
            return text("Make a siege roll at {space}.", space=march.space)
        case act.Done():
            return text("End the march in {space}.", space=march.space)
    return sentence(view, leg)


def risks_of(position: Position, leg: act.Go | act.Sail) -> Iterator[Text]:
    march, side, space = position.mover, position.acting.side, leg.space
    enemy, party = ENEMY[side], march.party
    if isinstance(leg, act.Sail) and naval.must_roll(position, march.space, space, party):
        modifier = naval.modifier(position, march.space, space, party)
        results = [naval.result(position, die + modifier) for die in range(1, 7)]
        yield text(
            "Of the naval die's 6 faces, {back} turn back and {sunk} sink.",
            back=results.count(naval.RETURNS),
            sunk=results.count(naval.SUNK),
        )
    elif isinstance(leg, act.Go) and LINKS[march.space][space] in (PASS, ALPS) and party.cus:
        yield text("The pass to {space} takes an attrition roll.", space=space)
    if (foes := position.field(enemy, space)).cus and not encounters.is_overrun(party, foes):
        yield text(
            "If the enemy stands in {space}, a battle ends the march: about {ours} BCs to {theirs}.",
            space=space,
            ours=battles.strength(position, side, space, party + position.field(side, space)),
            theirs=battles.strength(position, enemy, space, foes),
        )
    near = (position.field(enemy, other) for other in ROADS[space])
    if (watching := [army.commander for army in near if army.cus and army.generals]) and not (
        position.force(side, space).cus or position.truce
    ):
        yield text("{generals} may intercept at {space}.", generals=watching, space=space)
