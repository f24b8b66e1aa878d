"""Reading the line of a march, and gathering its orders into one action."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pbem.api import BadOrder, Words, passes, text
from pbem.games.hannibal.actions import DONE, USUAL, Activate, Besiege, Go, Itinerary, Leg, Oust, Sail, Sortie
from pbem.games.hannibal.components import COSTS, LINKS, ROME
from pbem.games.hannibal.orders import lexicon, routes
from pbem.games.hannibal.orders.grammar import GRAMMAR, Order
from pbem.games.hannibal.rules import movement
from pbem.games.hannibal.rules.itineraries import Projection
from pbem.games.hannibal.rules.runner import MARCH_STEPS, refusal
from pbem.games.hannibal.state import Position
from pbem.games.hannibal.view import View

_STOPS = ("to", "via", "sail", "drop", "leave", "pick up", "sortie", "ousting", "oust", "besiege", "done")
#: The words that begin a leg. Among troops, `siege` begins the siege train.
_LEG_WORDS = (*_STOPS, "siege")
_EXAMPLE = "move Hannibal with 8 CUs to Dertosa, Tarraco"
LEGS = ("activate", "go", "sail", "drop", "pick up", "sortie", "oust", "ousting", "besiege")
#: What a card is spent on, other than a march.
USES = ("control", "raise", "target")


def read_march(words: Words, phrase: str) -> Iterator[Order]:
    """Read what follows `move` or `sail`: perhaps a general with his troops, and then the legs."""
    start = ""
    if not words.sees(*_LEG_WORDS):
        start = lexicon.generals().read(words)
        yield Order("activate", start, detail=lexicon.read_detail(words, _STOPS))
    for leg in read_legs(words, "sail" if phrase == "sail" else ""):
        yield replace(leg, start=start) if leg.space else leg
        start = leg.space or start


def read_legs(words: Words, phrase: str) -> Iterator[Order]:
    """Read legs to the end of the line. `phrase` has begun the first, if anything has."""
    if phrase:
        yield from _leg(words, phrase)
    while words:
        yield from _leg(words, words.expect(*_LEG_WORDS, example=_EXAMPLE))


def _leg(words: Words, phrase: str) -> Iterator[Order]:
    if phrase in ("to", "via"):
        route = read_spaces(words)
        if phrase == "to" and words.take("via"):
            route[-1:-1] = read_spaces(words)
        yield from (Order("go", space=space) for space in route)
        return
    if phrase == "sail":
        words.take("to")
        yield Order("sail", space=lexicon.spaces().read(words), inside=bool(words.take("inside")))
    elif phrase in ("drop", "leave", "pick up", "sortie"):
        words.take("off")
        yield Order("drop" if phrase == "leave" else phrase, detail=lexicon.read_detail(words, _STOPS))
    elif phrase in ("besiege", "siege"):
        one_die = bool(words.remove("with one die", "with 1 die"))
        words.take("at")
        space = lexicon.spaces().read(words) if words and not words.sees("done") else ""
        yield Order("besiege", space=space, one_die=one_die)
    else:
        yield Order(phrase)
    if words and not words.sees(*_LEG_WORDS):
        yield from _leg(words, "to")


def read_spaces(words: Words) -> list[str]:
    route = [lexicon.spaces().read(words)]
    while words and not words.sees(*_LEG_WORDS):
        route.append(lexicon.spaces().read(words))
    return route


def _one_march(orders: Sequence[Order], start: int, general: str) -> list[int]:
    """Pick the orders of one march. `general` is on the march already, if anybody is."""
    run: list[int] = []
    for index in range(start, len(orders)):
        order = orders[index]
        # A change of command is an action of its own, and the march goes on after it.
        if order.verb == "command" and run:
            break
        if order.verb == "activate":
            if order.general != general and any(orders[other].verb != "done" for other in run):
                break
            general = order.general
        if order.verb in (*LEGS, "done"):
            run.append(index)
        # With nobody on the march, a `done` before a further general was meant for the one before.
        is_stray = not general and any(later.verb == "activate" for later in orders[index:])
        if order.verb in ("done", "besiege") and not is_stray:
            break
    return run


def spending(view: View, orders: Sequence[Order], start: int) -> list[int]:
    """Pick, from `start`, the orders that go on with the card in play: its PCs or targets, or one march."""
    uses = [index for index in range(start, len(orders)) if orders[index].verb in USES]
    return sorted(uses + _one_march(orders, start, view.march.general if view.march else ""))


def gathered(view: View, orders: Sequence[Order]) -> Leg | Itinerary:
    """Make one action of the orders for a march. A fault is laid at the order that causes it."""
    if [order.verb for order in orders] == ["sortie"]:
        return Sortie(orders[0].detail)
    first = next(index for index, order in enumerate(orders) if order.verb in LEGS)
    projection, legs = Projection(view), list[Leg]()
    is_ousting = any(order.verb == "ousting" for order in orders)

    def add(more: list[Leg]) -> None:
        for leg in more:
            projection.add(leg)
            legs.append(leg)

    for index in range(first, len(orders)):
        is_done = orders[index].verb == "done"
        try:
            if is_ousting and is_done:
                add(_last_ousting(projection, legs))
            # Hanno's removal of a PC has ended his march by itself.
            if is_done and projection.is_over:
                break
            if view.asked not in MARCH_STEPS:
                raise refusal(text("this card has no general left to activate"), "4.4")
            for leg in _legs(projection.position, orders[index]):
                add([leg])
                if is_ousting and isinstance(leg, Go | Sail):
                    add(_ousting_on_the_way(projection.position))
            if is_ousting and index == len(orders) - 1 and not is_done:
                add(_last_ousting(projection, legs))
        except BadOrder as error:
            error.part = index
            raise
    return legs[0] if len(legs) == 1 else Itinerary(tuple(legs))


def _ousting_on_the_way(position: Position) -> list[Leg]:
    """Return what `ousting` adds after a step. Only Hannibal, on card 28, may remove a PC and go on."""
    if movement.is_charming(position) and passes(movement.check_ousting, position):
        return [Oust()]
    return []


def _last_ousting(projection: Projection, legs: list[Leg]) -> list[Leg]:
    """Return what `ousting` adds at the end. It is refused if it meets Roman PCs and removes none."""
    position = projection.position
    if position.march is None or Oust() in legs:
        return []
    if not projection.is_over and passes(movement.check_ousting, position):
        return [Oust()]
    entered = [leg.space for leg in legs if isinstance(leg, Go | Sail)] or [position.mover.space]
    kept = [space for space in entered if space in position.plain_pcs(ROME)]
    if kept and position.acting.side != ROME:
        why = text("this march cannot remove the Roman PC in {space}", space=kept[0])
        hint = text(
            "Hanno removes a PC only where he stops, and Hannibal only in Italia with card 28; "
            "stop there, or leave out 'ousting'"
        )
        raise refusal(why, "6.1", hint)
    return []


def _legs(position: Position, order: Order) -> Iterator[Leg]:
    """Yield the legs of one order. Each is added to the projection before the next is asked for."""
    march = position.march
    if order.verb == "go" or (order.verb == "besiege" and march and order.space not in ("", march.space)):
        yield from map(Go, _route(position, order.space))
    match order.verb:
        case "activate" if not (march and (march.general, USUAL) == (order.general, order.detail)):
            yield Activate(order.general, order.detail)
        case "sail":
            yield Sail(order.space, order.inside)
        case "drop" | "pick up" | "sortie":
            yield GRAMMAR.forms[order.verb].action(order.detail)
        case "oust":
            yield Oust()
        case "besiege":
            yield Besiege(order.one_die)
        case "done":
            yield DONE


def _route(position: Position, goal: str) -> tuple[str, ...]:
    if not (march := position.march):
        return (goal,)
    if goal == march.space:
        raise refusal(text("{general} is in {space} already", general=march.general, space=goal), "6.2")
    route = routes.route(position, position.acting.side, march.space, goal)
    if len(route) > 1:
        cost = sum(COSTS[LINKS[one][other]] for one, other in zip((march.space, *route), route, strict=False))
        if cost > (left := march.allowance - march.spent):
            why = text(
                "this takes {n} MP, and {general} has {left} left", n=cost, general=march.general, left=left
            )
            raise refusal(why, "6.1", text("the shortest way is by {spaces}", spaces=list(route)))
    return route
