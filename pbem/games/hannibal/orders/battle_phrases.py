"""What the loose phrasings for a battle, and for the way into or out of one, mean in a position."""

from pbem.games.hannibal import components as box
from pbem.games.hannibal.view import View
from pbem.games.phrasebooks import Context, Meanings, Readings, Values, line_of, listed

meaning = Meanings()

_RESERVE = "reserve"


@meaning
def in_this_round(context: Context, number: Values, ordinal: Values) -> Readings:
    if context.view.battle and int(*number, *ordinal) == context.view.battle.rounds + 1:
        yield ()


@meaning
def sheltered(context: Context, member: Values, place: Values) -> Readings:
    view: View = context.view
    if not view.asked or place in ((), (view.step.space,)):
        yield (line_of("shelter", listed(member)),)


@meaning
def sortied(context: Context, member: Values) -> Readings:
    yield (line_of("sortie", listed(member)),)


@meaning
def retreated(
    context: Context, hero: Values, company: Values, origin: Values, way: Values, stops: Values
) -> Readings:
    """To fall back is to withdraw in a round of battle, and to retreat once that is over."""
    occasions = context.occasions
    route = (*stops[:-1], *way, *stops[-1:])
    route = route[1:] if route[1:] and route[0] == context.view.step.space else route
    where = line_of(f"to {route[-1]}", f"via {listed(route[:-1])}" if route[:-1] else "") if route else ""
    if "attack" in occasions:
        yield (line_of("withdraw", where),)
    elif where and not occasions & {"activate", "operations", "march"}:
        yield (f"retreat {where}",)


@meaning
def led(context: Context, lone_tactic: Values, other: Values) -> Readings:
    """A Reserve stands in for a card that is not in hand (rule 10.5)."""
    view: View = context.view
    hand = view.battle_hands.get(view.side, ())
    if other:
        yield (f"lead {lone_tactic[0]} as {other[0]}",)
    elif lone_tactic[0] not in hand and _RESERVE in hand:
        yield (f"lead {_RESERVE} as {lone_tactic[0]}",)
    else:
        yield (f"lead {lone_tactic[0]}",)


@meaning
def matched(context: Context, lone_tactic: Values) -> Readings:
    """Of the cards that are named, as in `match the Probe with a Reserve`, the attacker's is not played."""
    view: View = context.view
    cards = [card for card in lone_tactic if not (view.battle and card == view.battle.tactic)] or lone_tactic
    if len(set(cards)) < 2:
        yield (f"match with {cards[0]}" if cards else "match",)


@meaning
def matched_already(context: Context, lone_tactic: Values) -> Readings:
    """The attacker's card, named with no verb after a `match`, is the one that matches it."""
    if (battle := context.asked_view.battle) and lone_tactic == (battle.tactic,):
        yield ()


@meaning
def matched_by_card(context: Context, strategy_card: Values) -> Readings:
    if strategy_card == (str(box.MAHARBAL),):
        yield ("match with cavalry",)


@meaning
def charged(context: Context) -> Readings:
    """Only Carthage has elephants: from Rome, `let them charge` is talk."""
    if context.view.side == box.CARTHAGE:
        yield ("charge",)


@meaning
def elephants_lost(context: Context, count: Values) -> Readings:
    yield count or ("1",)


@meaning
def lost(context: Context, casualty: Values) -> Readings:
    if casualty:
        yield (f"lose {sum(map(int, casualty))} elephants",)
