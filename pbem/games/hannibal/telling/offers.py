"""What is wanted, the real choices, and a guide to the other orders."""

from collections.abc import Iterator

from pbem.engine.telling import Offer
from pbem.engine.text import Text, counted, text
from pbem.games.hannibal import actions as act
from pbem.games.hannibal.actions import USUAL, Action
from pbem.games.hannibal.cardtexts import card_effect, card_name
from pbem.games.hannibal.components import ENEMY, ROADS
from pbem.games.hannibal.names import tactic_name, troops_name
from pbem.games.hannibal.orders.spelling import spell
from pbem.games.hannibal.plans import situations
from pbem.games.hannibal.rules import counters, forces, interception, retreats, sequence
from pbem.games.hannibal.rules.reinforcement import ANYWHERE
from pbem.games.hannibal.telling import prospects
from pbem.games.hannibal.view import View

_WANTED = {
    "proconsul": text("Name a proconsul, or none."),
    "claim": text("Say whether you go first, with a Campaign card."),
    "first": text("Say who plays first."),
    "card": text("Play a strategy card."),
    "operations": text("Spend the card's operations points."),
    "control": text("Spend the card's operations points."),
    "target": text("Name the event's target."),
    "activate": text("Activate a general, or say 'done'."),
    "refuge": text("Say where your troops slip away to."),
    "commander": text("Say who commands."),
    "pursuit": text("The enemy has slipped away. Test your general to go on, or stop."),
    "join": text("Say whether the garrison joins the attack."),
    "swap": text("Say whether you roll for a change of consuls."),
    "elephants": text("Say whether the elephants charge."),
    "attack": text("Attack with a battle card, or try to withdraw."),
    "counterattack": text("Say whether you try to become the attacker."),
    "block": text("Say whether you try to stop the withdrawal."),
    "withdraw": text("Say where your army withdraws to."),
    "retreat": text("Say where your army retreats to."),
}


def wanted(view: View) -> Text:
    step = view.step
    match step.kind:
        case "reinforce":
            levies = [text("anywhere") if levy == ANYWHERE else levy for levy in step.names]
            return text("Place your reinforcements, one CU for each of these: {levies}.", levies=levies)
        case "post":
            return text("Place: {generals}.", generals=list(step.names))
        case "march":
            return text("Go on with the march of {general}, or end it.", general=view.mover.general)
        case "counter":
            cards = list(map(card_name, counters.playable(view, step)))
            return text(
                "Play a counter card, or pass. You are asked whether or not you hold one: {cards}.",
                cards=cards,
            )
        case "gates":
            return text("An enemy army has come to {space}. Say who goes inside the walls.", space=step.space)
        case "react":
            return text("The enemy has entered {space}. Intercept, avoid battle or pass.", space=step.space)
        case "intercepted":
            return text("You are intercepted at {space}. Fight, or back up.", space=step.space)
        case "defend":
            return text("Match {card}, or yield.", card=tactic_name(view.fight.tactic))
        case "losses":
            return text("CUs lost in {space}: {n}. Say which.", space=step.space, n=step.n)
        case "remove":
            return counted("Give up {n} plain PC.", "Give up {n} plain PCs.", step.n)
    return _WANTED[step.kind]


def shown(view: View) -> list[Action]:
    """The legal actions, without the samples of how troops can be divided."""
    return [action for action in sequence.legal(view) if getattr(action, "detail", USUAL) == USUAL]


def offers(view: View) -> Iterator[Offer]:
    legal = shown(view)
    if view.asked == "card":
        yield from _card(view, legal)
    elif view.asked in ("operations", "activate", "march"):
        yield from _marches(view)
        rest = [action for action in legal if not isinstance(action, act.Go | act.Sail | act.Activate)]
        yield Offer(text("Or:"), [spell(view, action) for action in rest])
    elif view.asked == "react":
        yield from _reactions(view, legal)
    elif view.asked == "retreat":
        costs = {act.Retreat(flight.route): flight.lost for flight in retreats.flights(view, view.side)}
        for lost in sorted({costs.get(action, 0) for action in legal if isinstance(action, act.Retreat)}):
            ways = [spell(view, a) for a in legal if isinstance(a, act.Retreat) and costs.get(a, 0) == lost]
            yield Offer(
                text("CUs lost on the way: {n}", n=lost) if costs else text("There is no way out:"), ways
            )
        if act.Shelter() in legal:
            yield Offer(text("First, as many as fit may go inside:"), ["shelter"])
    else:
        yield Offer(_note(view), [spell(view, action) for action in legal], routine=view.asked == "remove")


def _note(view: View) -> Text:
    if view.asked in ("gates", "intercepted", "pursuit", "join"):
        met = situations.present(view)
        return text(
            "A battle would give you about {ours} BCs to {theirs}.", ours=met.cards, theirs=met.their_cards
        )
    if view.asked == "reinforce":
        return text("Each line places 1 CU; 'reinforce 3 at Roma' places three.")
    if view.asked == "counter" and (view.mover.heading or view.mover.checkpoint):
        return _march_shown(view)
    return text("Your choices:")


def _march_shown(view: View) -> Text:
    """Rule 14.2: how far the enemy's march has come, and where Bad Weather would leave it."""
    march = view.mover
    if march.heading:
        shown = text("{general} is about to go to {space}.", general=march.general, space=march.heading)
    elif any(step.kind == "siege" for step in view.steps):
        shown = text(
            "{general} is about to make a siege roll at {space}.", general=march.general, space=march.space
        )
    else:
        shown = text("{general} has come to {space}.", general=march.general, space=march.space)
    if march.checkpoint is None:
        return shown
    return text(
        "{shown} Bad Weather would end his march in {space}.", shown=shown, space=march.checkpoint.space
    )


def _reactions(view: View, legal: list[Action]) -> Iterator[Offer]:
    side, space = view.side, view.mover.space
    for action in legal:
        if isinstance(action, act.Intercept):
            troops = interception.interceptors(view, side, action).troops
            needs = forces.needed(view, action.general, "intercept") - interception.penalty(view, side, space)
            met = situations.meeting(view, troops + view.field(side, space), 1)
        elif isinstance(action, act.Avoid):
            troops = interception.avoiders(view, side, action).troops
            needs, met = (
                forces.needed(view, action.general, "avoid"),
                situations.meeting(view, view.field(side, space)),
            )
        else:
            yield Offer(text("Or do nothing:"), [spell(view, action)])
            continue
        note = text(
            "{troops}: needs {needs} or less. A battle would give you about {ours} BCs to {theirs}.",
            troops=troops_name(troops),
            needs=needs,
            ours=met.cards,
            theirs=met.their_cards,
        )
        yield Offer(note, [spell(view, action)])


def _card(view: View, legal: list[Action]) -> Iterator[Offer]:
    playing = [spell(view, action) for action in legal if isinstance(action, act.Operate)]
    yield Offer(text("For operations, one of these, and below it a march, 'control' or 'raise':"), playing)
    for action in (action for action in legal if isinstance(action, act.Invoke)):
        note = text("{card}: {effect}", card=card_name(action.card), effect=card_effect(action.card))
        yield Offer(note, prospects.event_lines(view, action.card), routine=True)
    yield from _marches(view)
    if spaces := prospects.controls(view):
        yield Offer(text("One PC for each operations point:"), spaces, routine=True)
    if spaces := prospects.raisings(view):
        yield Offer(text("With a card worth 3, 1 CU:"), spaces)
    others = [spell(view, action) for action in legal if isinstance(action, act.Discard | act.Command)]
    yield Offer(text("Or:"), others, routine=True)


def _marches(view: View) -> Iterator[Offer]:
    for outing in prospects.outings(view):
        who = {"general": outing.general, "space": outing.origin}
        note = text("Marches of {general} from {space}:", **who)
        if view.asked == "card":
            note = text(
                "Marches of {general} from {space}, on a card worth {n} or more:", n=outing.strategy, **who
            )
        yield Offer(note, [line for _, line in outing.lines], routine=True)


def guide(view: View) -> Iterator[Offer]:
    general, space = next(iter(view.generals(view.side).items()), ("Hannibal", "Saguntum"))
    near = (*ROADS[space], "Dertosa")[0]
    yield Offer(
        text("A march can name its troops and its way. End it with 'done' or 'besiege'."),
        [
            f"move {general} with 5 CUs, no subordinates to {near}, drop 1, to {space}, done",
            "sail Mago with 5 CUs to Croton, to Bruttii, done",
        ],
    )
    foe = next(iter(view.generals(ENEMY[view.side]).items()), ("Scipio", "Roma"))
    yield Offer(
        text("Save a wait by sending your next card too. It lapses if the enemy comes near."),
        [f"if {foe[0]} at {foe[1]}", "play 35", "control Dertosa, Tarraco"],
    )
    yield Offer(
        text("Standing orders start with 'always', 'never' or 'ask'. The narrowest that fits is used."),
        [
            f"for {general} always intercept when ahead by 3",
            f"at {space} never avoid",
            "ask fight when against Hannibal",
            "always play Bad Weather when in Samnium",
            "always lead probe, longest",
            "always save reserves when round at most 2",
            "this battle always withdraw when behind by 2",
        ],
    )
