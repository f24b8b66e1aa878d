"""From orders to actions: which orders answer the open decision, and what each comes to."""

from collections.abc import Sequence

from pbem.engine.errors import IllegalOrder, UnfinishedOrders
from pbem.engine.text import counted, text
from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar import steps
from pbem.games.julius_caesar.components import CITIES, LABELS, one_step
from pbem.games.julius_caesar.names import block_name, block_names
from pbem.games.julius_caesar.orders import routes
from pbem.games.julius_caesar.orders.grammar import ALL, Order
from pbem.games.julius_caesar.orders.lexicon import KINDS, selector_name
from pbem.games.julius_caesar.rules import attacks, battles, choices, winter
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.view import View
from pbem.language.names import ambiguous

#: Decisions of many actions. Their orders are carried out, or lapse, together.
_BATCHES = {
    "deploy": ("swap", "done"),
    "command": ("move", "sail", "levy", "jupiter", "vulcan", "done"),
    "regroup": ("regroup", "done"),
    "disband": ("disband", "done"),
}
_SINGLES = {
    "discard": ("discard",),
    "card": ("play",),
    "main_attack": ("main attack",),
    "surprise": ("surprise",),
    "jupiter": ("jupiter", "move", "sail", "levy", "vulcan", "done"),
    "defect": ("defect",),
    "vulcan": ("vulcan", "move", "sail", "levy", "jupiter", "done"),
    "battle": ("battle",),
    "battle_turn": ("fire", "pass", "retreat"),
    "hit": ("hit",),
    "port": ("port",),
}
_BY_BLOCK = (*_SINGLES["battle_turn"], "port")


def choose(view: View, orders: Sequence[Order], insist: bool) -> list[int]:
    verbs = _BATCHES.get(view.decision) or _SINGLES[view.decision]
    meant = [index for index, order in enumerate(orders) if order.verb in verbs]
    fitting = [index for index in meant if insist or _is_for_now(view, orders[index])]
    if view.decision in ("jupiter", "vulcan"):
        # An event is one order; any other that came with it is shown up by its refusal.
        return sorted(fitting, key=lambda index: orders[index].verb == "done")
    if view.decision == "hit" and choices.forced(view):
        return [index for index in fitting[:1] if _matches(orders[index].block, battles.strongest(view))]
    return fitting if view.decision in _BATCHES else fitting[:1]


def replaces(order: Order, older: Order) -> bool:
    """New moves cancel all that hung on the old ones. Other orders cancel only their like."""
    if order.verb in _BY_BLOCK:
        same = order.block == older.block or ALL in (order.block, older.block)
        return same and older.verb in _BY_BLOCK
    if order.verb == "done":
        return any(older.verb in verbs for verbs in _BATCHES.values())
    if order.verb in _BATCHES["command"]:
        return True
    if order.verb == "main attack":
        return older.verb == order.verb and ("" in (order.place, older.place) or order.place == older.place)
    return older.verb == order.verb or (older.verb == "done" and order.verb in ("swap", "regroup", "disband"))


def _is_for_now(view: View, order: Order) -> bool:
    """Several battles, or several blocks' turns, share a stage."""
    match view.decision:
        case "main_attack":
            return bool(_attacks_from(view, order))
        case "battle":
            return order.place in view.contests
        case "battle_turn":
            return bool(_matches(order.block, view.step(steps.Battle).ready))
        case "hit":
            return bool(_matches(order.block, view.own_at(view.step(steps.Hits).place)))
        case "regroup" if order.block:
            place = view.step(steps.Regrouping).place
            return order.origin in ("", place) and bool(_matches(order.block, view.own_at(place)))
    return True


def _attacks_from(view: View, order: Order) -> list[str]:
    places = attacks.undeclared(view.side, view.contests)
    if order.place:
        return [place for place in places if place == order.place]
    return [place for place in places if order.origin in view.contests[place].entries[view.side]]


def _matches(selector: str, blocks: Sequence[str]) -> list[str]:
    return [block for block in blocks if selector in (ALL, block, LABELS[block].type)]


def _named(view: View, selector: str, among: Sequence[str]) -> list[str]:
    """A kind will do for a name where only one block of that kind could be meant."""
    if selector not in (ALL, *KINDS):
        return [selector]
    blocks = _matches(selector, among)
    name = selector if selector == ALL else selector_name(selector, view.side)
    if not blocks:
        why = text("'{words}' fits no block that could do this", words=name)
        raise IllegalOrder(why, hint=text("your report lists your blocks"))
    if len(blocks) > 1 and selector != ALL:
        raise ambiguous(name, block_names(blocks, view.side))
    return blocks


def _check_origin(view: View, block: str, order: Order) -> None:
    place = own_block(view, block).place
    if order.origin not in ("", place):
        why = text("{block} is in {place}", block=block_name(block, view.side), place=place)
        raise IllegalOrder(why, hint=text("name the right place after 'from', or none"))


def actions(view: View, order: Order) -> list[do.Action]:
    match order.verb:
        case "done":
            return []
        case "disband" if not order.block:
            return []
        case "discard":
            return [do.Discard(order.what)]
        case "play":
            return [do.PlayCard(order.what)]
        case "swap":
            one, other = (_named(view, name, list(view.blocks))[0] for name in (order.block, order.what))
            return [do.Swap(one, other)]
        case "move" | "sail":
            return _moves(view, order)
        case "levy":
            return [_levy(view, order)]
        case "main attack":
            places = _attacks_from(view, order) or [
                order.place or attacks.undeclared(view.side, view.contests)[0]
            ]
            if len(places) > 1:
                raise ambiguous(f"from {order.origin}", places)
            return [do.MainAttack(places[0], order.origin)]
        case "jupiter":
            return [do.Jupiter(order.place, order.what or None)]
        case "surprise":
            return [do.Surprise(order.place)]
        case "defect":
            return [do.Defect(order.place)]
        case "vulcan":
            return [do.Vulcan(order.place)]
        case "battle":
            return [do.Fight(order.place)]
    return _block_actions(view, order)


def _moves(view: View, order: Order) -> list[do.Action]:
    choices.check_in_turn(view, do.Move)
    free = [
        name for name, block in view.blocks.items() if not block.moved and order.origin in ("", block.place)
    ]
    if order.verb == "sail" and order.block == ALL:
        free = [name for name in free if not LABELS[name].is_navis]
    elif order.verb == "move":
        free = [name for name in free if routes.paths_for(view, name, order)] or free
    moves: list[do.Action] = []
    for block in _named(view, order.block, free):
        _check_origin(view, block, order)
        amphibious = order.verb == "sail" and not LABELS[block].is_navis
        moves.append(routes.sail(view, block, order) if amphibious else routes.move(view, block, order))
    return moves


def _levy(view: View, order: Order) -> do.Levy:
    choices.check_in_turn(view, do.Levy)
    legal = [levy for levy in choices.possible_levies(view) if choices.is_legal(view, levy)]
    able = [levy.block for levy in legal if order.place in ("", levy.city)]
    block = _named(view, order.block, list(dict.fromkeys(able)))[0]
    if order.place:
        return do.Levy(block, order.place)
    if block not in view.pool:
        return do.Levy(block, own_block(view, block).place)
    cities = [levy.city for levy in legal if levy.block == block]
    if len(cities) > 1:
        raise ambiguous(f"levy {block_name(block)}", [f"in {city}" for city in cities])
    home = LABELS[block].levy
    # With no city that will do, a Friendly one brings out the true reason.
    nearest = home if home in CITIES else next(filter(view.is_friendly, CITIES), next(iter(CITIES)))
    return do.Levy(block, cities[0] if cities else nearest)


def _block_actions(view: View, order: Order) -> list[do.Action]:
    step = view.steps[-1]
    match step:
        case steps.Battle():
            among = step.ready
        case steps.Hits():
            among = battles.strongest(view)
        case steps.Regrouping():
            here = view.own_at(step.place)
            among = [block for block in here if order.place in one_step(block, step.place)] or here
        case steps.NavisToPort():
            among = [block for block, ports in winter.homeward(view).items() if order.place in ports]
        case _:
            among = list(view.blocks)
    blocks = _named(view, order.block, among)
    for block in blocks:
        _check_origin(view, block, order)
    if order.via and order.verb != "retreat":
        raise IllegalOrder(text("this order goes one step only"), hint=text("name just the place to go to"))
    match order.verb:
        case "fire":
            return [do.Fire(blocks[0])]
        case "pass":
            return [do.Pass(blocks[0])]
        case "hit":
            return [do.Hit(blocks[0])]
        case "retreat":
            return [routes.retreat(view, blocks[0], order)]
        case "regroup":
            return [do.Regroup(block, order.place) for block in blocks]
        case "port":
            return [do.ToPort(block, order.place) for block in blocks]
    return [do.Disband(block) for block in blocks]


def closing(view: View, orders: Sequence[Order]) -> do.Action | None:
    verbs = {order.verb for order in orders}
    if verbs == {"done"} or verbs & {"swap", "regroup", "disband"}:
        return do.Done()
    if not verbs & {"move", "sail", "levy"}:
        return None
    command = view.step(steps.Command)
    unspent = [counted("{n} move", "{n} moves", command.moves)] if command.moves else []
    unspent += [counted("{n} levy", "{n} levies", command.levies)] if command.levies else []
    if unspent and "done" not in verbs:
        raise UnfinishedOrders(
            text("these orders leave unspent: {points}", points=unspent),
            rule="2.1",
            hint=text("use them, or add the line 'done' to give them up"),
        )
    return do.Done()
