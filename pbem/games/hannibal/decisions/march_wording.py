"""What a march will do, in words, and the marches that an order form offers."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from pbem.api import Offer, Text, passes, text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal.components import ALPS, ENEMY, LINKS, PASS, PIRATES, PORTS, ROADS, SPACES
from pbem.games.hannibal.names import troops_name
from pbem.games.hannibal.orders import routes, situations
from pbem.games.hannibal.rules import battles, campaigns, encounters, forces, movement, naval, sieges
from pbem.games.hannibal.rules.itineraries import Projection, project
from pbem.games.hannibal.rules.runner import RUNNER
from pbem.games.hannibal.state import Operation, Position, State, Step, public_parts
from pbem.games.hannibal.view import View


def told_march(view: View, legs: tuple[act.Leg, ...]) -> Iterator[Text]:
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
                yield _told_leg(position, leg)
        if is_road:
            yield text("March to {spaces}; MP used: {n}.", spaces=route, n=position.mover.spent)
        yield from risks
    if not projection.is_over and RUNNER.decisions["march"].forced(position, position.steps[-1]) is None:
        yield text("The march is left open. End it with 'done' or 'besiege' to save a wait.")


def _told_leg(position: Position, leg: act.Leg) -> Text:
    march = position.mover
    match leg:
        case act.Activate() | act.PickUp() | act.Drop() | act.Sortie():
            return text("From {space} go: {troops}.", space=march.space, troops=troops_name(march.party))
        case act.Sail():
            return text("Sail to {space}.", space=leg.space)
        case act.Oust():
            return text("Remove the Roman PC in {space}.", space=march.space)
        case act.Besiege() if not SPACES[march.space].city:
            return text("Make a subjugation roll at {space}.", space=march.space)
        case act.Besiege():
            return text("Make a siege roll at {space}.", space=march.space)
    return text("End the march in {space}.", space=march.space)


def _dice_risks(position: Position, leg: act.Go | act.Sail) -> Iterator[Text]:
    """Say what a voyage, a pass or a battle on this step could cost."""
    march, side, space = position.mover, position.acting.side, leg.space
    enemy, party = ENEMY[side], march.party
    if isinstance(leg, act.Sail) and (faces := naval.faces(position, space)):
        yield text(
            "The fleet arrives on {safe} of the die's 6 faces, turns back on {back} and sinks on {sunk}.",
            safe=faces.count(naval.ARRIVES),
            back=faces.count(naval.RETURNS),
            sunk=faces.count(naval.SUNK),
        )
    elif isinstance(leg, act.Go) and LINKS[march.space][space] in (PASS, ALPS) and party.cus:
        yield text("The pass to {space} takes an attrition roll.", space=space)
    if (foes := position.field(enemy, space)).cus and not encounters.is_overrun(party, foes):
        if isinstance(leg, act.Sail) and leg.inside:
            return
        ours = party + position.field(side, space)
        cards, their_cards = (
            battles.strength(position, each, space, army) for each, army in ((side, ours), (enemy, foes))
        )
        met = situations.Situation(space, ours, foes, cards, their_cards)
        yield text(
            "If the enemy stands in {space}, a battle ends the march: {cards}.",
            space=space,
            cards=situations.estimate(position, side, met),
        )


def risks_of(position: Position, leg: act.Go | act.Sail) -> Iterator[Text]:
    side, space = position.acting.side, leg.space
    enemy = ENEMY[side]
    yield from _dice_risks(position, leg)
    near = (position.field(enemy, other) for other in ROADS[space])
    if (watching := [army.commander for army in near if army.cus and army.generals]) and not (
        position.force(side, space).cus or position.truce
    ):
        yield text("{generals} may intercept at {space}.", generals=watching, space=space)


def march_offers(view: View) -> Iterator[Offer]:
    """Offer each commander's march to every space within reach, on the card in play or the best in hand."""
    position = State(**public_parts(view))
    if march := view.march:
        note = text("Marches of {general} from {space}:", general=march.general, space=march.space)
        yield from _by_risk(march.general, note, _lines(position, "move", "sail"))
        return
    if view.asked == "card":
        # The odds at sea must hold for the other cards too.
        best = max(view.hands[view.side], key=lambda card: (view.card(card).ops, card != PIRATES))
        position.operation = Operation(view.side, best)
        position.steps.append(Step("operations", view.side))
    for space, stack in sorted(view.stacks(view.side), key=lambda entry: entry[0]):
        general = campaigns.unspent(position, space, stack).commander
        if general and passes(movement.party_for, position, act.Activate(general)):
            begun = project(position, [act.Activate(general)]).position
            note = text("Marches of {general} from {space}:", general=general, space=space)
            if view.asked == "card":
                # These lines are offered for every card, so they cannot count on a Forced March.
                begun.mover.allowance = movement.MOVEMENT_POINTS
                note = text(
                    "Marches of {general} from {space}, on a card worth {n} or more:",
                    n=movement.strategy(view, general, space),
                    **note.args,
                )
            yield from _by_risk(general, note, _lines(begun, f"move {general}", f"sail {general}"))


def _by_risk(general: str, note: Text, lines: Iterable[tuple[str, list[Text]]]) -> Iterator[Offer]:
    """Group the lines that run the same risks, and name those. The marches that run none come first."""
    groups: dict[str, Offer] = {}
    for line, risks in lines:
        key = " ".join(map(str, risks))
        groups.setdefault(key, Offer(_in_a_row(general, risks) if risks else note, [], routine=True))
        groups[key].orders.append(line)
    return (groups[key] for key in sorted(groups))


def _in_a_row(general: str, risks: list[Text]) -> Text:
    said = Text("{general}:", {"general": general})
    for risk in risks:
        said = Text("{said} {risk}", {"said": said, "risk": risk})
    return said


def _lines(position: Position, moving: str, sailing: str) -> Iterator[tuple[str, list[Text]]]:
    """Yield the line of each march within reach, with the dice that it risks."""
    march, side = position.mover, position.acting.side
    if passes(sieges.check, position, act.Besiege()):
        yield f"{moving}, besiege" if moving != "move" else "besiege", []
    if moving != "move" and passes(Projection(position).add, act.Sortie()):
        yield f"{moving}, sortie", []
    reach = routes.ways(position, side, march.space, 0 if march.stopped else march.allowance - march.spent)
    for space, route in sorted(reach.items()):
        if route and (ending := _ending(position, tuple(map(act.Go, route)))):
            yield f"{moving} to {space}, {ending[0]}", ending[1]
    most = naval.BY_SEA_ON_CAMPAIGN if position.acting.is_campaign else naval.BY_SEA
    if march.party.cus > most and moving != "move":
        sailing += f" with {most} CUs"
        position = State(**public_parts(position))
        march = position.mover
        march.party = forces.detach(march.party, act.Detail(most), march.party)
    if passes(naval.check_departure, position):
        for port in sorted(PORTS):
            if port not in reach and (ending := _ending(position, (act.Sail(port),))):
                yield f"{sailing} to {port}, {ending[0]}", ending[1]


def _ending(position: Position, legs: tuple[act.Go | act.Sail, ...]) -> tuple[str, list[Text]] | None:
    """Return the word that ends these legs, and their risks; None if the march would be refused."""
    projection, risks = Projection(position), list[Text]()
    for leg in legs:
        risks += _dice_risks(projection.position, leg)
        if not passes(projection.add, leg):
            return None
    if passes(projection.add, act.Besiege()):
        return "besiege", risks
    return ("done", risks) if passes(projection.add, act.DONE) else None
