"""Rules 6.1 to 6.3: a command phase's group moves, attacks, responses, Navis and amphibious moves."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pbem.api import Offer, Text, counted, text
from pbem.games.julius_caesar.actions import Move, Path, Sail
from pbem.games.julius_caesar.components import CARDS, CITIES, LABELS, SEAS, WATERS, one_step, opponent
from pbem.games.julius_caesar.names import block_name, block_names
from pbem.games.julius_caesar.orders.grammar import ALL, Order, all_but, blocks_meant, check_origin, spell
from pbem.games.julius_caesar.orders.routes import fitting_paths, possible_paths, route_form, the_one_way
from pbem.games.julius_caesar.rules import roads
from pbem.games.julius_caesar.rules.blocks import own_block
from pbem.games.julius_caesar.rules.runner import RUNNER, refusal
from pbem.games.julius_caesar.state import Contest, Play
from pbem.games.julius_caesar.steps import Command
from pbem.games.julius_caesar.telling import phrases
from pbem.games.julius_caesar.view import Control, View

LAND_EVENTS = ("Mars", "Mercury", "Pluto")


def reach(card: str) -> int:
    """Return the number of steps in a move that does not attack. An attack has one fewer."""
    return 3 if card == "Mercury" else 2


def routes(block: str, origin: str, steps: int) -> Iterator[Path]:
    """Yield every path of up to so many steps that does not turn straight back, shortest first."""
    paths: list[Path] = [(origin,)]
    for _ in range(steps):
        paths = [
            (*path, place) for path in paths for place in one_step(block, path[-1]) if (place,) != path[-2:-1]
        ]
        yield from paths


def sea_routes(view: View, port: str) -> Iterator[Path]:
    """Yield every path from a port, over a chain of Friendly seas, to a port."""
    chains: list[Path] = [(sea,) for sea in WATERS[port] if sea in SEAS and view.is_friendly(sea)]
    while chains:
        chain = chains.pop(0)
        sea = SEAS[chain[-1]]
        yield from ((port, *chain, landing) for landing in sea.ports)
        chains += [
            (*chain, beyond) for beyond in sea.adjacent if beyond not in chain and view.is_friendly(beyond)
        ]


def options(view: View, command: Command) -> Iterator[Move | Sail]:
    for name, block in view.blocks.items():
        if block.moved or command.levying:
            continue
        if command.moves or block.place in command.groups:
            yield from (Move(name, path) for path in _paths_of(view, name))
        if command.moves and not command.groups and not LABELS[name].is_navis:
            yield from (Sail(name, path) for path in sea_routes(view, block.place))


def _paths_of(view: View, block: str) -> Iterator[Path]:
    return routes(block, view.blocks[block].place, reach(view.step(Command).card))


def _check_may_move(view: View, block: str) -> str:
    """Refuse a block that cannot set out at all, and return where it stands."""
    stands, name = own_block(view, block), block_name(block, view.side)
    if view.step(Command).levying:
        raise refusal(text("moves come before levies"), "2.2", text("put this line above your first levy"))
    if stands.moved:
        why = text("{block} has already moved this turn", block=name)
        raise refusal(why, "6.1", text("give its whole move in one line, with 'via' for the way"))
    if view.control(stands.place) is Control.CONTESTED:
        _check_unpinned(view, stands.place)
    return stands.place


def _check_unpinned(view: View, place: str) -> None:
    """Rule 6.13: each block of the main attack pins one defender."""
    pinned = view.count_on_field(place, view.enemy)
    if view.count_on_field(place, view.side) <= pinned:
        why = counted("the attack on {place} pins {n} block", "the attack on {place} pins {n} blocks", pinned)
        why = why.filled({"place": place})
        raise refusal(why, "6.13", text("pinned blocks stay and fight; they may retreat from round 2"))


def _check_setting_out(view: View, block: str, path: Path) -> None:
    origin = _check_may_move(view, block)
    if len(path) < 2 or path[0] != origin:
        why = text("{block} is in {place}", block=block_name(block, view.side), place=origin)
        raise refusal(why, "6.1", text("name another place for it to go to"))
    roads.check_not_enemy_entry(view, origin, path[1], "6.13")


def _check_move_point(command: Command, rule: str) -> None:
    if command.moves:
        return
    if CARDS[command.card].is_event:
        why = text("{card} moves only one group", card=command.card)
        raise refusal(why, command.card, text("move blocks from one place only"))
    hint = text("each place that blocks leave costs a move, and so does each block that sails")
    raise refusal(text("the moves of your {card} are all spent", card=command.card), rule, hint)


def check_move(view: View, move: Move) -> None:
    command, path = view.step(Command), move.path
    _check_setting_out(view, move.block, path)
    _check_type(command.card, move.block)
    if path[0] not in command.groups:
        _check_move_point(command, "6.1")
    if path[0] in command.crossed and view.count(path[0], view.side) == 1:
        why = text("your last Navis in {sea} must stay, because blocks have sailed across it", sea=path[0])
        raise refusal(why, "6.3", text("bring another Navis into that sea first"))
    _check_length(command.card, path)
    for number, (origin, place) in enumerate(pairwise(path), start=1):
        roads.check_link(move.block, origin, place)
        if number < len(path) - 1:
            roads.check_open(view, place, "6.12", text("blocks must stop where they meet the enemy"))
        elif number == reach(command.card):
            roads.check_open(
                view, place, "6.12", text("that is too far to attack or reinforce: stop next to it")
            )
        limits = roads.ROAD_LIMIT
        if not view.is_open(place):
            limits = roads.PLUTO_ATTACK_LIMIT if command.card == "Pluto" else roads.ATTACK_LIMIT
        hint = text("send the others by another road, or next turn")
        roads.check_room(command.traffic, origin, place, limits, "6.11", hint)


def _check_type(card: str, block: str) -> None:
    if card in LAND_EVENTS and LABELS[block].is_navis:
        raise refusal(text("{card} moves no Navis", card=card), card, text("move land blocks only"))
    if card == "Neptune" and not LABELS[block].is_navis:
        raise refusal(text("Neptune moves only Navis"), card, text("leave the land blocks behind"))


def _check_length(card: str, path: Path) -> None:
    if len(path) - 1 > reach(card):
        why = text("a block moves at most {n} steps", n=reach(card))
        raise refusal(why, "6.1", text("go part of the way this turn"))
    if any(place == later for place, later in zip(path, path[2:], strict=False)):
        raise refusal(text("a block cannot turn straight back"), "6.1", text("leave it where it is instead"))


def _check_may_sail(view: View, block: str) -> str:
    """Rule 6.3: refuse a block that cannot sail by any route, and return where it stands."""
    command, port = view.step(Command), _check_may_move(view, block)
    if CARDS[command.card].is_event:
        why = text("{card} allows no amphibious move", card=command.card)
        raise refusal(why, command.card, text("make one group move instead"))
    if LABELS[block].is_navis:
        raise refusal(text("amphibious moves are for land blocks"), "6.3", text("use 'move' for a Navis"))
    if command.groups:
        why = text("amphibious moves come before all other moves")
        raise refusal(why, "6.3", text("put this line above your first 'move'"))
    _check_move_point(command, "6.3")
    _check_port(port)
    return port


def _check_port(place: str) -> None:
    if place not in CITIES or not CITIES[place].port:
        why = text("{city} is not a port", city=place)
        raise refusal(why, "6.3", text("blocks sail from one port to another"))


def check_sail(view: View, sail: Sail) -> None:
    _check_may_sail(view, sail.block)
    _check_setting_out(view, sail.block, sail.path)
    port, *seas, landing = sail.path
    _check_port(landing)
    if landing == port:
        raise refusal(text("it would land where it started"), "6.3", text("name another port"))
    chained = all(place in WATERS[origin] for origin, place in pairwise(sail.path))
    if not chained or len(set(seas)) < len(seas) or not all(sea in SEAS for sea in seas):
        why = text("that is no chain of seas from {origin} to {place}", origin=port, place=landing)
        raise refusal(why, "6.3", text("name each sea crossed, in order"))
    for sea in seas:
        roads.check_friendly(view, sea, "6.3", text("you need a Navis of yours in every sea crossed"))
    roads.check_open(view, landing, "6.3", text("land at a Friendly or Vacant port"))


def move(play: Play, command: Command, action: Move) -> None:
    if action.path[0] not in command.groups:
        command.groups.append(action.path[0])
        command.moves -= 1
    for origin, place in pairwise(action.path):
        roads.use_road(command.traffic, origin, place)
    _arrive(play, command.side, "move", action)


def sail(play: Play, command: Command, action: Sail) -> None:
    command.moves -= 1
    command.crossed += [sea for sea in action.path[1:-1] if sea not in command.crossed]
    _arrive(play, command.side, "sail", action)


def _arrive(play: Play, side: str, kind: str, action: Move | Sail) -> None:
    state, block = play.state, play.state.blocks[action.block]
    origin, place = action.path[-2:]
    block.place, block.moved = place, True
    state.note_arrival(side, place)
    event = play.tell(kind, side=side, path=list(action.path))
    event.confide(side, block=action.block)
    if not state.at(place, opponent(side)):
        return
    contest = state.contests.setdefault(place, Contest.begun_by(side))
    if origin not in contest.entries[side]:
        contest.entries[side].append(origin)
    if contest.attacker == side:
        block.came_from = origin
    else:
        block.reserve = True  # Rule 6.14
    event.args["joins"] = "attack" if contest.attacker == side else "response"


def _actions(view: View, order: Order) -> Iterator[Move | Sail]:
    free = [
        name for name, block in view.blocks.items() if not block.moved and order.origin in ("", block.place)
    ]
    free = all_but(order.but, free)
    if order.verb == "sail" and order.block == ALL:
        free = [name for name in free if not LABELS[name].is_navis]
    elif order.verb == "move":
        free = [name for name in free if possible_paths(_paths_of(view, name), order)] or free
    for block in blocks_meant(view, order.block, free):
        check_origin(view, [block], order)
        is_amphibious = order.verb == "sail" and not LABELS[block].is_navis
        yield _sail_meant(view, block, order) if is_amphibious else _move_meant(view, block, order)


def _move_meant(view: View, block: str, order: Order) -> Move:
    """Return the move by the shortest way. A longer one is taken only if the order says so."""
    origin, is_navis = _check_may_move(view, block), LABELS[block].is_navis
    if order.place == origin and not order.via:
        return Move(block, (origin,))
    possible = possible_paths(_paths_of(view, block), order)
    if paths := fitting_paths(possible, order):
        shortest = [Move(block, path) for path in paths if len(path) == len(paths[0])]
        return the_one_way(view, shortest, [Move(block, path) for path in possible])
    if order.via or (order.place in SEAS and not is_navis):
        return Move(block, (origin, *order.via, order.place))
    name = block_name(block, view.side)
    why = text("{place} is out of reach of {block} in {origin}", place=order.place, block=name, origin=origin)
    raise refusal(why, "6.2" if is_navis else "6.1", _within_reach(view, block, order))


def _within_reach(view: View, block: str, order: Order) -> Text:
    origin = view.blocks[block].place
    if not LABELS[block].is_navis and possible_paths(sea_routes(view, origin), order):
        return text("write 'sail' instead of 'move' for an amphibious move")
    places = sorted({path[-1] for path in _paths_of(view, block) if RUNNER.allows(view, Move(block, path))})
    if not places:
        return text("it has nowhere to move this turn")
    return text("from {origin} it can reach {places}", origin=origin, places=places)


def _sail_meant(view: View, block: str, order: Order) -> Sail:
    port = _check_may_sail(view, block)
    _check_port(order.place)
    paths = fitting_paths(sea_routes(view, port), order)
    if not paths and order.via:
        return Sail(block, (port, *order.via, order.place))
    if not paths:
        why = text("no chain of Friendly seas leads from {origin} to {place}", origin=port, place=order.place)
        raise refusal(why, "6.3", text("you need a Navis of yours in every sea crossed"))
    # A chain that only adds seas to another ties down more Navis for nothing.
    direct = [path for path in paths if not any(set(other) < set(path) for other in paths)]
    return the_one_way(view, [Sail(block, path) for path in direct])


MOVE = route_form("move|march", Move, "move Caesar, Legio 13 to Rome", actions=_actions)
SAIL = route_form("sail", Sail, "sail Legio 1 to Utica", actions=_actions)


def explain(view: View, party: list[Move | Sail]) -> Text:
    """Say in one sentence what these blocks, which all take the same path, will do."""
    sentence = {
        Control.ENEMY: text("ATTACK with {blocks} {route}."),
        Control.CONTESTED: text("Reinforce with {blocks} {route}."),
    }.get(view.control(party[0].place), text("Move {blocks} {route}."))
    if isinstance(party[0], Sail):
        sentence = text("Ship {blocks} {route}.")
    names = block_names([action.block for action in party], view.side)
    return sentence.filled({"blocks": names, "route": phrases.route(party[0].path)})


def offers(view: View, legal: list[Move | Sail]) -> Iterator[Offer]:
    """Say where each group can go, with one line as an example. Amphibious moves come first."""
    groups: dict[tuple[bool, str, bool], list[Move | Sail]] = {}
    for action in legal:
        key = isinstance(action, Move), action.path[0], LABELS[action.block].is_navis
        groups.setdefault(key, []).append(action)
    for (is_move, origin, _), group in sorted(groups.items()):
        blocks = block_names(list(dict.fromkeys(action.block for action in group)), view.side)
        places: list[Any] = sorted({action.place for action in group})
        note = text("From {origin}, {blocks} can sail, before other moves and for a move each, to {places}.")
        if is_move:
            note = text("From {origin}, {blocks} can move to {places}.")
            places = [way for place in places for way in _ways_to(view, place, group)]
        yield Offer(
            note.filled({"origin": origin, "blocks": blocks, "places": places}), [spell(view, group[0])]
        )


def _ways_to(view: View, place: str, group: list[Move | Sail]) -> list[Text | str]:
    """Name a place once for each shortest way to it, and say if a battle waits there."""
    ways = list(dict.fromkeys(action.via for action in group if action.place == place))
    shortest = [via for via in ways if len(via) == len(ways[0])]
    names = [f"{place} via {', '.join(via)}" for via in shortest] if len(shortest) > 1 else [place]
    marks = {Control.ENEMY: text("{place} (attack)"), Control.CONTESTED: text("{place} (battle)")}
    mark = marks.get(view.control(place))
    return [mark.filled({"place": name}) if mark else name for name in names]
