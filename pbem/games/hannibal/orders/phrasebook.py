"""What the loose phrasings of phrasebook.yaml mean in a position."""

from pathlib import Path

from pbem.games.hannibal import components as box
from pbem.games.hannibal.orders import march_phrases
from pbem.games.hannibal.orders.march_phrases import space_of_general
from pbem.games.hannibal.view import View
from pbem.games.phrasebooks import (
    Context,
    Meanings,
    NameTables,
    Readings,
    Values,
    line_of,
    listed,
    read_phrasebook,
)

meaning = Meanings()

_SIDE_NAMES = {
    box.ROME: ("Rome", "Romans", "Roman", "Rzym", "Rzymianie", "rzymski"),
    box.CARTHAGE: ("Carthage", "Carthaginians", "Carthaginian", "Kartagina", "Kartagińczycy", "kartagiński"),
}
_NICKNAMES = {"Africanus": ("Afrykański", "Afrykańczyk", "Afrykanus"), "Gisgo": ("Gisgon",)}
_LONG_TITLES = {20: "Szpieg w Obozie Wroga"}
#: The cards whose event is only the activation that their points would buy (rule 4.4).
_ACTIVATING = (5, 18, 28, 50, 54, 61, 62, 63)
_MOST_POINTS = 3
_RESERVE = "reserve"


def _names(view: View) -> NameTables:
    def generals(side: str) -> dict[str, tuple[str, ...]]:
        return {
            name: (name, *general.also, *_NICKNAMES.get(name, ()))
            for name, general in box.GENERALS.items()
            if general.side == side
        }

    enemy = box.ENEMY[view.side]
    return {
        "space": {name: (name, *space.also) for name, space in box.SPACES.items()},
        "province": {
            name: (name, *one.also) for name, one in box.PROVINCES.items() if name not in box.SPACES
        },
        "general": generals(view.side),
        "foe": generals(enemy) | {enemy: _SIDE_NAMES[enemy]},
        "side": {view.side: _SIDE_NAMES[view.side]},
        "title": {
            str(n): {card.name, _title(n), card.polish, _LONG_TITLES.get(n, "")} - {""}
            for n, card in box.CARDS.items()
        },
    }


def _title(card: int) -> str:
    return box.CARDS[card].name.partition(" (")[0]


def _hand(context: Context) -> tuple[int, ...]:
    view: View = context.view
    return view.hands[view.side]


@meaning
def this_turn(context: Context, number: Values) -> Readings:
    if int(*number) == context.view.turn:
        yield ()


@meaning
def in_this_round(context: Context, number: Values, ordinal: Values) -> Readings:
    if context.view.battle and int(*number, *ordinal) == context.view.battle.rounds + 1:
        yield ()


@meaning
def starting(context: Context, go_second: Values, foe: Values, opponent: Values) -> Readings:
    yield ("go first" if bool(go_second) == bool(foe or opponent) else "go second",)


@meaning
def rolled(context: Context) -> Readings:
    """To roll is to try what is offered."""
    tried = {
        "block": "block",
        "pursuit": "pursue",
        "counterattack": "counterattack",
        "swap": "change command",
    }
    yield from ((line,) for kind, line in tried.items() if kind in context.occasions)


@meaning
def not_reacting(context: Context, intercept: Values, avoid: Values, counter: Values) -> Readings:
    """Below one reaction, to rule out others takes no line."""
    if intercept or avoid or counter:
        yield [] if {"after_intercept", "after_avoid"} & context.occasions else ["pass"]


@meaning
def with_general(context: Context, general: Values, place: Values) -> Readings:
    if place in ((), (space_of_general(context, *general),)):
        yield general


@meaning
def space_of(context: Context, enemy: Values, place: Values) -> Readings:
    if enemy[0] in box.GENERALS and (space := space_of_general(context, *enemy)) and place in ((), (space,)):
        yield (space,)


@meaning
def card_numbered(context: Context, numeral: Values, figure: Values, title: Values) -> Readings:
    number = int(*numeral, *figure)
    # A small number counts points or CUs, unless that card is in hand.
    is_points = number <= _MOST_POINTS and number not in _hand(context)
    if number in box.CARDS and not is_points and all(_title(int(one)) == _title(number) for one in title):
        yield (str(number),)


@meaning
def card_titled(context: Context, title: Values, numeral: Values) -> Readings:
    """Yield the card in hand that bears a title. Of two that are alike, either will do."""
    if numeral:
        yield from card_numbered(context, numeral, (), title)
    elif held := [card for card in _hand(context) if box.CARDS[card].name == box.CARDS[int(*title)].name]:
        yield (str(held[0]),)


@meaning
def card_about(context: Context, space: Values) -> Readings:
    """Yield each card in hand whose title names a space, as in `the Capua card`."""
    names = {space[0], *box.SPACES[space[0]].also}
    yield from ((str(card),) for card in _hand(context) if names & set(box.CARDS[card].name.split()))


@meaning
def card_numbered_about(context: Context, numeral: Values, space: Values) -> Readings:
    yield from (card for card in card_about(context, space) if card == numeral)


@meaning
def campaign_titled(context: Context, title: Values) -> Readings:
    if int(*title) in box.CAMPAIGNS:
        yield from card_titled(context, title, ())


@meaning
def campaign_launched(context: Context, strategy_card: Values) -> Readings:
    if int(*strategy_card) in box.CAMPAIGNS:
        yield (f"event {strategy_card[0]}",)


@meaning
def mentioned_card_discarded(context: Context) -> Readings:
    """Before any order, `it` is the one card that talk has just named."""
    if len(mentioned := context.earlier.get("mentioned", ())) == 1 and mentioned[0].isdecimal():
        yield from ((f"discard {card}",) for card in _hand(context) if str(card) == mentioned[0])


@meaning
def last_card(context: Context) -> Readings:
    if len(hand := _hand(context)) == 1:
        yield (str(*hand),)


@meaning
def campaign_held(context: Context) -> Readings:
    for card in set(_hand(context)) & set(box.CAMPAIGNS):
        yield from card_titled(context, (str(card),), ())


@meaning
def card_played(context: Context, strategy_card: Values) -> Readings:
    """A card that is only played may be meant for its points or for its event. What follows may tell."""
    yield (f"play {strategy_card[0]}",)
    if int(*strategy_card) not in _ACTIVATING:
        yield (f"event {strategy_card[0]}",)


@meaning
def event_played(context: Context, strategy_card: Values, targets: Values) -> Readings:
    if targets and int(*strategy_card) in (*_ACTIVATING, *box.CAMPAIGNS):
        return
    # A province that is named beside its spaces only says where they lie.
    spaces = [name for name in targets if name not in box.PROVINCES or name in box.SPACES] or targets
    yield f"event {strategy_card[0]}", *(f"target {name}" for name in spaces)


@meaning
def event_played_by_title(context: Context, titled_card: Values, targets: Values) -> Readings:
    yield from event_played(context, titled_card, targets)


@meaning
def played_for_pcs(context: Context, strategy_card: Values, places: Values) -> Readings:
    yield f"play {strategy_card[0]}", f"control {listed(places)}"


@meaning
def controlled(context: Context, places: Values) -> Readings:
    """Under an event, to place or turn a PC is to name a target."""
    yield (f"{'target' if 'target' in context.occasions else 'control'} {listed(places)}",)


@meaning
def adjusted_by_placing(context: Context, places: Values) -> Readings:
    """`adjust` removes a PC where there is one, so it stands for placing only in empty spaces."""
    if len(set(places)) == len(places) and all(_is_empty(context, name) for name in places):
        yield (f"adjust {listed(places)}",)


@meaning
def adjusted_by_removing(context: Context, place: Values) -> Readings:
    if len(set(place)) == len(place) and not any(_is_empty(context, name) for name in place):
        yield (f"adjust {listed(place)}",)


def _is_empty(context: Context, space: str) -> bool:
    return space not in context.view.pcs


@meaning
def targeted(context: Context, targets: Values) -> Readings:
    if context.occasions.isdisjoint(("activate", "march", "operations")):
        yield [f"target {name}" for name in targets]


@meaning
def the_only_counter(context: Context) -> Readings:
    yield from ((f"counter {card}",) for card in _hand(context))


@meaning
def drafted(context: Context, count: Values, how_often: Values, spot: Values) -> Readings:
    yield (f"{int(*(count or how_often or '1'))} at {spot[0]}",)


@meaning
def both_or(context: Context, both: Values, number: Values) -> Readings:
    yield from [number or ("2",)] if number or both else ()


@meaning
def drafted_each(context: Context, count: Values, spots: Values) -> Readings:
    yield [f"{count[0]} at {spot}" for spot in spots]


@meaning
def drafted_apart(context: Context, both: Values, count: Values, spot: Values, other: Values) -> Readings:
    """Two CUs that go to two places go one to each."""
    if both or count == ("2",):
        yield from drafted_each(context, ("1",), (*spot, *other))


@meaning
def drafted_with(context: Context, count: Values, general: Values, place: Values) -> Readings:
    if place == (space_of_general(context, *general),):
        yield from drafted(context, count, (), place)


@meaning
def reinforced(context: Context, draft: Values, reinforce: Values) -> Readings:
    """Outside the reinforcement phase, a CU comes only from a card."""
    occasions = context.occasions
    spots = [one.removeprefix("1 at ") for one in draft]
    is_spending = not occasions.isdisjoint(("operations", "target", "control", "activate", "after_play"))
    if "reinforce" in occasions or (reinforce and not is_spending):
        yield (f"reinforce {listed(draft)}",)
    elif "target" in occasions:
        yield [f"target {one.partition(' at ')[2]}" for one in draft]
    elif is_spending and not any(" at " in spot for spot in spots):
        yield (f"raise {listed(spots)}",)


@meaning
def raised(context: Context, count: Values, spot: Values) -> Readings:
    if count == ("1",):
        yield (f"raise {spot[0]}",)


@meaning
def raised_with(context: Context, count: Values, general: Values, place: Values) -> Readings:
    if place == (space_of_general(context, *general),):
        yield from raised(context, count or ("1",), place)


@meaning
def raised_by(context: Context, strategy_card: Values, draft: Values) -> Readings:
    count, _, spot = draft[0].partition(" at ")
    if count == "1" and not draft[1:]:
        yield f"play {strategy_card[0]}", f"raise {spot}"


@meaning
def one_drafted(context: Context, spot: Values, reinforce: Values) -> Readings:
    yield from reinforced(context, (f"1 at {spot[0]}",), reinforce)


@meaning
def targeted_by_troops(context: Context, draft: Values, spot: Values) -> Readings:
    """The card says how many CUs come, so only their place is a choice."""
    yield from targeted(context, spot or tuple(one.partition(" at ")[2] for one in draft))


@meaning
def standing(
    context: Context,
    always: Values,
    never: Values,
    intercept: Values,
    avoid: Values,
    pursue: Values,
    counterattack: Values,
    besiege: Values,
    shelter: Values,
    sortie: Values,
    charge: Values,
    block: Values,
    match: Values,
    hero: Values,
    place: Values,
    reaction_condition: Values,
) -> Readings:
    scope = line_of(f"for {hero[0]}" if hero else "", f"at {place[0]}" if place else "")
    deed = (*intercept, *avoid, *pursue, *counterattack, *besiege, *shelter, *sortie, *charge, *block, *match)
    yield (line_of(scope, always[:1], never, deed, reaction_condition),)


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


@meaning
def posted(context: Context, general: Values, spot: Values, other: Values = ()) -> Readings:
    general += other
    is_posting = any(occasion.endswith(("post", "reinforce")) for occasion in context.occasions)
    if not is_posting and len(general) == 1 and spot == (space_of_general(context, *general),):
        yield (f"command {general[0]}",)
    else:
        yield [f"post {name} at {spot[0]}" for name in general or ("consuls",)]


@meaning
def posted_there(context: Context, general: Values) -> Readings:
    for draft in context.earlier.get("draft", ())[-1:]:
        yield from posted(context, general, (draft.partition(" at ")[2],))


@meaning
def posted_too(context: Context, general: Values) -> Readings:
    if spot := context.earlier.get("spot"):
        yield from posted(context, general, spot)


@meaning
def named_above_kept(context: Context) -> Readings:
    """`He` is the commander who has just been reinforced."""
    view: View = context.view
    spots = {draft.partition(" at ")[2] for draft in context.earlier.get("draft", ())[-1:]}
    for name, space in view.generals(view.side).items():
        if spots & {name, space}:
            yield (f"keep {name}",)


@meaning
def heading(context: Context, guard: Values) -> Readings:
    yield (f"if {' and '.join(guard)}",)


PHRASEBOOK = read_phrasebook(
    Path(__file__).parent, [*meaning, *march_phrases.meaning], _names, lambda view: view.asked
)
