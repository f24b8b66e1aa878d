"""A recorded list of legal choices and the engine's legal actions, brought to one form.

Each function returns the two: ours, then the record's.
"""

from pbem.games.julius_caesar import actions as do
from pbem.games.julius_caesar.components import CITIES
from pbem.games.julius_caesar.decisions.winter import surplus
from pbem.games.julius_caesar.steps import Command


def _of(kind, legal):
    return [action for action in legal if isinstance(action, kind)]


def _plain_list(kind, attribute, field):
    def compare(view, legal, listed):
        return {getattr(action, attribute) for action in _of(kind, legal)}, set(listed[field])

    return compare


def _places_by_block(kind, attribute):
    def compare(view, legal, listed):
        ours = {(action.block, getattr(action, attribute)) for action in _of(kind, legal)}
        return ours, {(block, place) for block, places in listed["blocks"].items() for place in places}

    return compare


def _moves(view, legal, listed):
    ours = {("moves left", view.step(Command).moves)}
    ours |= {("move", move.block, *move.path) for move in _of(do.Move, legal)}
    ours |= {("sail", sail.block, sail.path[0], sail.path[-1]) for sail in _of(do.Sail, legal)}
    theirs = {("moves left", listed["moves_left"])}
    for group in listed["groups"]:
        for block in group["blocks"]:
            theirs |= {("move", block, group["from"], *path) for path in group["paths"]}
            theirs |= {("sail", block, group["from"], port) for port in group["amphibious"]}
    return ours, theirs


def _levies(view, legal, listed):
    ours = {("levies left", view.step(Command).levies)}
    for levy in _of(do.Levy, legal):
        ours.add(("new", levy.block, levy.city) if levy.block in view.pool else ("step", levy.block))
    theirs = {("levies left", listed["levies_left"]), *(("step", block) for block in listed["steps"])}
    for new in listed["new"]:
        theirs |= {("new", block, city) for block in new["blocks"] for city in new["cities"]}
    return ours, theirs


def _jupiter(view, legal, listed):
    """The records leave out the seas."""
    ours = {action.place for action in _of(do.Jupiter, legal)}
    return ours & CITIES.keys(), set(listed["cities"])


def _battle_turn(view, legal, listed):
    theirs = set()
    for block, may in listed["blocks"].items():
        turns = [do.Retreat(block, (view.battle.place, *path)) for path in may["retreats"]]
        turns += [kind(block) for kind, word in ((do.Fire, "fire"), (do.Pass, "pass")) if may[word]]
        theirs |= set(turns or [do.Perish(block)])
    return set(legal), theirs


def _disband(view, legal, listed):
    """While a city is over supply, the records list only the blocks in such cities."""
    excess = surplus(view)
    blocks = [action.block for action in _of(do.Disband, legal)]
    ours = {block for block in blocks if not excess or view.blocks[block].place in excess}
    ours |= {*excess.items(), ("may stop", do.Done() in legal)}
    return ours, {*listed["blocks"], *listed["excess"].items(), ("may stop", not listed["excess"])}


#: For each `what` of the records, the decision that must be open and the comparison.
LISTS = {
    "cards": ("card", _plain_list(do.PlayCard, "card", "cards")),
    "moves": ("command", _moves),
    "jupiter": ("jupiter", _jupiter),
    "vulcan": ("vulcan", _plain_list(do.Vulcan, "city", "cities")),
    "surprise": ("surprise", _plain_list(do.Surprise, "place", "places")),
    "levies": ("command", _levies),
    "battles": ("battle", _plain_list(do.Fight, "place", "places")),
    "battle_turn": ("battle_turn", _battle_turn),
    "hit": ("hit", _plain_list(do.Hit, "block", "blocks")),
    "regroup": ("regroup", _places_by_block(do.Regroup, "place")),
    "to_port": ("port", _places_by_block(do.ToPort, "port")),
    "disband": ("disband", _disband),
}
